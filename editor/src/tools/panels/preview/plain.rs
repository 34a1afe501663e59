//! Rows with nothing to drag: each is shown in a run that has it.

use voidbreaker_engine::balance::{Series, Trial};
use voidbreaker_engine::content::{Holder, Kind};
use voidbreaker_engine::math::{Rect, Vec2};
use voidbreaker_engine::rehearsal::Act;
use voidbreaker_engine::sim::Sim;

use super::home::trying;
use super::tool::{RowTool, Workbench};

/// Shows a row of any kind that has no tool of its own.
pub struct PlainTool;

impl RowTool for PlainTool {
    fn script(&mut self, bench: &Workbench) -> anyhow::Result<(Series, Act)> {
        let (home, name) = (bench.home, bench.key.reference());
        let series = match bench.key.kind {
            Kind::Weapon => {
                // Dummies stand still, so that every shot can be followed.
                let dummies =
                    Trial::scenarios(home).last().map(|&id| bench.content.scenarios.reference(id));
                trying(home, Holder::Weapon(bench.id()?))?
                    .with_setup(|setup| setup.scenario = dummies)
            }
            Kind::Upgrade => trying(home, Holder::Upgrade(bench.id()?)),
            Kind::Character => {
                home.with_setup(|setup| (setup.character, setup.weapon) = (Some(name), None))
            }
            Kind::Modifier => home.with_setup(|setup| setup.modifiers = vec![name]),
            Kind::Scenario => home.with_setup(|setup| setup.scenario = Some(name)),
            _ => Ok(home.clone()),
        };
        Ok((series?, Act::Run))
    }

    fn framing(&self, start: &Sim) -> Rect {
        Rect {
            centre: start.world().player.position,
            half_size: Vec2::from(start.rules().book.view) * 0.6,
        }
    }

    fn hint(&self) -> &'static str {
        "Each edit of the row shows here at once."
    }
}
