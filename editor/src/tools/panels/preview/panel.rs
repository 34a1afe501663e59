//! The Preview panel: which row is open, and how its parts are laid out.

use egui::{Align, CursorIcon, Frame, Layout, Margin, Panel, Popup, RichText, Ui};
use voidbreaker_engine::bot::Style;
use voidbreaker_engine::content::{Content, Kind, RowKey};
use voidbreaker_engine::math::{Circle, Rect, Vec2};

use super::board::{Board, FreeView};
use super::boss::BossTool;
use super::decor::DecorTool;
use super::encounter::EncounterTool;
use super::figure::FigureTool;
use super::home::home_of;
use super::map::MapTool;
use super::pattern::PatternTool;
use super::plain::PlainTool;
use super::plan::PlanTool;
use super::take::{Cast, Projector, Take};
use super::tool::{RowTool, Workbench};
use crate::common::words;
use crate::game::render::{self, Picture, RunInstant, SceneList};
use crate::game::settings::Look;
use crate::game::theme;
use crate::platform::clock;
use crate::tools::panels::{Command, NewRow, PanelContext};
use crate::tools::widgets::{self, Pick};

/// The kinds of row that are shaped by hand here, each with what one is called.
const DRAWN_KINDS: [(Kind, &str); 8] = [
    (Kind::Map, "Map"),
    (Kind::Pattern, "Pattern"),
    (Kind::Boss, "Boss"),
    (Kind::Encounter, "Encounter"),
    (Kind::Stage, "Stage"),
    (Kind::Director, "Plan"),
    (Kind::Decor, "Decor"),
    (Kind::Figure, "Figure"),
];

/// Whether rows of a kind are shaped by hand here.
pub fn is_drawn(kind: Kind) -> bool {
    DRAWN_KINDS.iter().any(|&(drawn, _)| drawn == kind)
}

/// The share of the panel's height that may lie under the picture.
const STRIP_SHARE: f32 = 0.55;

/// A row that is open, with all that belongs to the look at it.
struct Session {
    key: RowKey,
    tool: Box<dyn RowTool>,
    projector: Projector,
    view: Option<FreeView>,
}

impl Session {
    fn new(key: RowKey) -> Self {
        let (stand_in, bot) = (Cast::StandIn(None), Cast::Bot(Style::Expert));
        let (tool, cast): (Box<dyn RowTool>, _) = match key.kind {
            Kind::Map => (Box::<MapTool>::default(), stand_in),
            Kind::Pattern => (Box::<PatternTool>::default(), stand_in),
            Kind::Enemy | Kind::Boss => (Box::<BossTool>::default(), stand_in),
            Kind::Encounter => (Box::<EncounterTool>::default(), stand_in),
            Kind::Decor => (Box::<DecorTool>::default(), stand_in),
            Kind::Figure => (Box::<FigureTool>::default(), stand_in),
            Kind::Mode | Kind::Director | Kind::Stage | Kind::Band => {
                (Box::<PlanTool>::default(), bot)
            }
            _ => (Box::new(PlainTool), bot),
        };
        Self { key, tool, projector: Projector::new(cast), view: None }
    }
}

/// Shows whichever row was last opened. Before any is, it shows the plan of the toolbar's mode.
#[derive(Default)]
pub struct PreviewPanel {
    session: Option<Session>,
    /// The row before, so that coming back from one of its moves finds it as it was left.
    earlier: Option<Session>,
}

impl PreviewPanel {
    /// Turns to a row, unless it is open already.
    pub fn open(&mut self, key: RowKey) {
        if self.session.as_ref().is_none_or(|session| session.key != key) {
            let resumed = self.earlier.take().filter(|earlier| earlier.key == key);
            self.earlier = self.session.replace(resumed.unwrap_or_else(|| Session::new(key)));
        }
    }

    pub fn ui(&mut self, ui: &mut Ui, context: &mut PanelContext) {
        let (content, choices) = (context.document.content(), context.choices);
        self.session.take_if(|session| content.row(&session.key).is_none());
        let plan =
            || Session::new(content.directors.key(choices.start().rules().mode.director).clone());
        let Session { key, tool, projector, view } = self.session.get_or_insert_with(plan);
        let home = &home_of(choices, key);
        let bench = &mut Workbench {
            key,
            content,
            home,
            projector,
            jobs: context.jobs,
            commands: context.commands,
        };
        let staged = tool.script(bench).map_err(|problem| problem.to_string());
        bench.projector.advance(staged, clock::frame_secs(ui));
        if bench.projector.is_playing {
            ui.request_repaint();
        }

        let frame = Frame::NONE.inner_margin(Margin::symmetric(7, 4));
        let strip_height = STRIP_SHARE * ui.available_height();
        Panel::top("preview bar").frame(frame).show(ui, |ui| {
            ui.horizontal(|ui| heading_ui(ui, bench, view));
            ui.horizontal_wrapped(|ui| tool.bar_ui(ui, bench));
        });
        Panel::bottom("preview strip").frame(frame).show(ui, |ui| {
            tool.strip_ui(ui, bench, strip_height);
            ui.horizontal(|ui| bench.projector.transport_ui(ui, tool.shows_run()));
            ui.add(
                egui::Label::new(RichText::new(tool.hint()).small().color(theme::DIM)).truncate(),
            );
        });
        let Some(framing) = bench.projector.start().map(|start| tool.framing(start)) else {
            let cause = bench.projector.take().err().unwrap_or_default();
            ui.centered_and_justified(|ui| ui.weak(format!("This row cannot be shown: {cause}")));
            return;
        };
        let board = Board::new(ui, view, following(framing, bench.projector), tool.viewpoint());
        if tool.shows_run() {
            paint_take(&board, bench.projector);
        }
        tool.board_ui(&board, bench);
        if tool.shows_run() {
            stand_in_ui(&board, bench.projector);
        }
    }
}

/// Draws the choice of a row, and the buttons that every tool has.
fn heading_ui(ui: &mut Ui, bench: &mut Workbench, view: &mut Option<FreeView>) {
    let current = row_pick(bench.content, bench.key);
    let options = || {
        let of_kind =
            |&(kind, _): &(Kind, _)| bench.content.rows().filter(move |(key, _)| key.kind == kind);
        DRAWN_KINDS.iter().flat_map(of_kind).map(|(key, _)| row_pick(bench.content, key)).collect()
    };
    if let Some(path) = widgets::picker_ui(ui, "Previewed row", 190.0, &current, options) {
        bench.commands.push(Command::Reveal(path.as_str().into()));
    }
    let folder = &bench.content.modes.key(bench.home.start().mode()).folder;
    Popup::menu(&ui.button("New…")).show(|ui| {
        for (kind, name) in DRAWN_KINDS.into_iter().filter(|&(kind, _)| kind != Kind::Director) {
            if ui.button(name).clicked() {
                bench.commands.push(Command::AskForId(NewRow::blank(folder, kind)));
            }
        }
    });
    ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
        let dock =
            ui.button("Dock").on_hover_text("Puts this panel beside the game, or back behind it");
        bench.commands.extend(dock.clicked().then_some(Command::DockPreview));
        let fit = ui.add_enabled(view.is_some(), egui::Button::new("Fit"));
        if fit
            .on_hover_text("Undoes panning (right or middle button) and zooming (wheel)")
            .clicked()
        {
            *view = None;
        }
    });
}

fn row_pick(content: &Content, key: &RowKey) -> Pick {
    let noun = DRAWN_KINDS.iter().find(|(kind, _)| *kind == key.kind);
    let noun =
        noun.map_or_else(|| words::field_label(key.kind.file_stem()), |(_, noun)| (*noun).into());
    let name =
        content.row(key).and_then(|row| row["name"].as_str()).filter(|name| !name.is_empty());
    Pick {
        value: key.to_string(),
        label: format!("{noun}: {} ({})", name.unwrap_or(&key.id), key.folder),
    }
}

fn paint_take(board: &Board, projector: &Projector) {
    let (Ok(take), look) = (projector.take(), Look::of(board.ui)) else { return };
    let moment = RunInstant {
        sim: take.sim(),
        feel: &take.feel,
        ticks_since_step: projector.tick_fraction(),
        look: &look,
    };
    render::paint(
        &board.painter,
        Picture::Preview,
        board.camera,
        SceneList::of(moment, board.camera),
        look.quality,
    );
}

/// Lets the stand-in be dragged.
fn stand_in_ui(board: &Board, projector: &mut Projector) {
    let (Cast::StandIn(_), Ok(take)) = (projector.cast, projector.take()) else { return };
    let ship =
        Circle { centre: take.sim().world().player.position, radius: board.units(9.0).max(20.0) };
    let grip = board
        .grip("Stand-in", ship, CursorIcon::Grab)
        .on_hover_text("The player's stand-in. Drag it anywhere.");
    board.ring(ship, (1.0, if grip.hovered() { theme::GOLD } else { theme::DIM }));
    if let Some(place) = board.dragged_to(&grip) {
        projector.cast = Cast::StandIn(Some(place));
    }
}

/// A framing moved along to where a bot has walked, as far as the arena goes.
fn following(framing: Rect, projector: &Projector) -> Rect {
    let Some(sim) = projector.take().ok().map(Take::sim).filter(|_| projector.has_bot()) else {
        return framing;
    };
    let middle = sim.rules().arena() / 2.0;
    let freedom = (middle - framing.half_size).max(Vec2::ZERO);
    Rect {
        centre: sim.world().player.position.clamp(middle - freedom, middle + freedom),
        ..framing
    }
}
