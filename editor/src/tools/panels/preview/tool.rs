//! What the tools for each kind of row have in common.

use std::sync::Arc;

use egui::Ui;
use voidbreaker_engine::balance::Series;
use voidbreaker_engine::content::{Content, Edit, Id, Kind, Path, Problem, Row, RowKey, Value};
use voidbreaker_engine::math::{Rect, Vec2};
use voidbreaker_engine::rehearsal::Act;
use voidbreaker_engine::sim::{MusterGround, Setup, Sim};
use voidbreaker_engine::world::Rules;

use super::board::Board;
use super::take::Projector;
use crate::game::settings::Viewpoint;
use crate::platform::jobs::Jobs;
use crate::tools::panels::Command;
use crate::tools::widgets::Pick;

/// What a tool can read in a frame, and where it leaves its commands.
pub struct Workbench<'a> {
    /// The row that is open.
    pub key: &'a RowKey,
    pub content: &'a Arc<Content>,
    /// The toolbar's build, at the beginning of a mode that suits the row.
    pub home: &'a Series,
    pub projector: &'a mut Projector,
    pub jobs: &'a Jobs,
    pub commands: &'a mut Vec<Command>,
}

impl<'a> Workbench<'a> {
    /// The index of the row that is open.
    pub fn id<T: Row>(&self) -> Result<Id<T>, Problem> {
        self.content.find(&self.key.folder, &self.key.id)
    }

    /// The path of a field of the row.
    pub fn path(&self, field: impl std::fmt::Display) -> Path {
        self.key.path().join(field)
    }

    /// The rules of the mode that the row is shown in.
    pub fn rules(&self) -> Rules<'a> {
        self.home.start().rules()
    }

    /// The run at the moment on show.
    pub fn sim(&self) -> Option<&Sim> {
        self.projector.take().ok().map(|take| take.sim())
    }

    /// Makes an edit as part of a drag, all of which is one undo step.
    pub fn drag(&mut self, edit: Edit) {
        self.commands.push(Command::Edit(edit));
    }

    /// Makes an edit as an undo step of its own.
    pub fn edit(&mut self, edit: Edit) {
        self.commands.push(Command::EditTogether(vec![edit]));
    }

    /// Shows the form of a part of a row in the Tuning panel, and stays on the row that is open.
    pub fn show_form(&mut self, path: Path) {
        self.commands.push(Command::ShowForm(path));
    }

    /// Draws a button that starts a real run from home, as `change` sets that up.
    pub fn play_button(&mut self, ui: &mut Ui, label: &str, change: impl FnOnce(&mut Setup)) {
        let button = ui.button(label).on_hover_text(
            "You play a real run, with the build of the toolbar and the Scenario tab",
        );
        if button.clicked() {
            let mut setup = self.home.setup().clone();
            change(&mut setup);
            self.commands.push(Command::StartByHand(setup));
        }
    }
}

/// Shows one kind of row, and lets a person shape it.
pub trait RowTool {
    /// What the rehearsal is to show, and with which setup.
    fn script(&mut self, bench: &Workbench) -> anyhow::Result<(Series, Act)>;

    /// The part of the arena that is in view until someone pans or zooms. `start` is the run as the
    /// act begins.
    fn framing(&self, start: &Sim) -> Rect {
        Rect { centre: start.rules().arena() / 2.0, half_size: start.rules().arena() / 2.0 }
    }

    /// Whether the picture is of the rehearsal. If not, that only keeps the time, and the tool paints.
    fn shows_run(&self) -> bool {
        true
    }

    /// How the picture is seen.
    fn viewpoint(&self) -> Viewpoint {
        Viewpoint::Flat
    }

    /// One line on what the pointer does.
    fn hint(&self) -> &'static str;

    /// Draws the buttons above the picture.
    fn bar_ui(&mut self, _: &mut Ui, _: &mut Workbench) {}

    /// Draws what lies under the picture, in no more than `most_height`.
    fn strip_ui(&mut self, _: &mut Ui, _: &mut Workbench, _most_height: f32) {}

    /// Draws over the picture, and answers the pointer there.
    fn board_ui(&mut self, _: &Board, _: &mut Workbench) {}
}

/// Draws the choice between the two views.
pub fn viewpoint_ui(ui: &mut Ui, viewpoint: &mut Viewpoint) {
    ui.selectable_value(viewpoint, Viewpoint::Flat, "From above");
    ui.selectable_value(viewpoint, Viewpoint::Tilted, "At a tilt");
}

/// The ground around the player in which a fight with one enemy happens.
pub fn duel_framing(start: &Sim) -> Rect {
    let (world, view) = (start.world(), Vec2::from(start.rules().book.view));
    let enemy = world.enemies.position.first().copied().unwrap_or(world.player.position);
    Rect { centre: enemy.midpoint(start.rules().arena() / 2.0), half_size: view * 0.45 }
}

/// The ground that enemies arrive in.
pub fn arrival_framing(start: &Sim) -> Rect {
    const MARGIN: f32 = 60.0;
    let edges = MusterGround::around(start.rules().arena() / 2.0, start.rules()).edges;
    Rect { half_size: edges.half_size + MARGIN, ..edges }
}

/// The rows of a kind, as `folder` would refer to them, with any name that differs from the id.
pub fn picks(content: &Content, folder: &str, kind: Kind) -> Vec<Pick> {
    let rows = content.rows().filter(|(key, _)| key.kind == kind);
    let pick = |(key, row): (&RowKey, &Value)| {
        let value = key.reference_from(folder);
        let name = row["name"].as_str().filter(|name| !name.is_empty());
        let label = match name {
            Some(name) if name.eq_ignore_ascii_case(&value) => name.into(),
            Some(name) => format!("{name} ({value})"),
            None => value.clone(),
        };
        Pick { value, label }
    };
    rows.map(pick).collect()
}
