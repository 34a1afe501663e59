//! A row of decor, shown around the first map that has it.

use std::sync::Arc;

use anyhow::Context as _;
use egui::Ui;
use voidbreaker_engine::balance::Series;
use voidbreaker_engine::content::{Content, Decor, Edit, Problems};
use voidbreaker_engine::math::Rect;
use voidbreaker_engine::rehearsal::Act;
use voidbreaker_engine::sim::Sim;

use super::tool::{RowTool, Workbench, viewpoint_ui};
use crate::game::settings::Viewpoint;
use crate::tools::document::PerContent;

/// How much of the surroundings is in view beyond each edge.
const SURROUNDINGS: f32 = 260.0;

/// Shows decor around an empty arena.
#[derive(Default)]
pub struct DecorTool {
    viewpoint: Viewpoint,
    /// The content with the row on its map, which need not have it yet. It is kept, since another
    /// copy would start the rehearsal anew.
    dressed: PerContent<Result<Arc<Content>, Problems>>,
}

impl RowTool for DecorTool {
    fn script(&mut self, bench: &Workbench) -> anyhow::Result<(Series, Act)> {
        let (id, maps) = (bench.id::<Decor>()?, &bench.content.maps);
        let rank =
            |&(map, _): &_| (maps[map].decor != Some(id), maps.key(map).folder != bench.key.folder);
        let (map, _) = maps.iter().min_by_key(rank).context("there is no map to show it on")?;
        let on_map = bench.home.with_setup(|setup| setup.map = Some(maps.reference(map)))?;
        let dressed = self.dressed.get(bench.content, || {
            let path = maps.key(map).path().join("decor");
            let ron = format!("Some({:?})", bench.key.reference());
            bench.content.with_edits(&[Edit { path, ron }]).map(Arc::new)
        });
        Ok((on_map.with_content(dressed.clone()?)?, Act::Deserted))
    }

    fn framing(&self, start: &Sim) -> Rect {
        let middle = start.rules().arena() / 2.0;
        Rect { centre: middle, half_size: middle + SURROUNDINGS }
    }

    fn viewpoint(&self) -> Viewpoint {
        self.viewpoint
    }

    fn hint(&self) -> &'static str {
        "Each edit shows here at once. Zoom in and pan to see the depths move as they do in play."
    }

    fn bar_ui(&mut self, ui: &mut Ui, _: &mut Workbench) {
        viewpoint_ui(ui, &mut self.viewpoint);
    }
}
