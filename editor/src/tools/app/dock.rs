//! Drawing the docked panels.

use egui::{Color32, Frame, Response, Stroke, Ui, UiBuilder, Visuals, WidgetText};
use egui_tiles::{Behavior, SimplificationOptions, TabState, TileId, Tiles, Tree, UiResponse};

use crate::game::input::Controls;
use crate::game::theme;
use crate::tools::panels::balance::BalancePanel;
use crate::tools::panels::banners::Banners;
use crate::tools::panels::inbox::InboxPanel;
use crate::tools::panels::inspector::InspectorPanel;
use crate::tools::panels::lab::LabPanel;
use crate::tools::panels::preview::PreviewPanel;
use crate::tools::panels::profiler::ProfilerPanel;
use crate::tools::panels::replay::ReplayPanel;
use crate::tools::panels::scenario::ScenarioPanel;
use crate::tools::panels::search::SearchPanel;
use crate::tools::panels::story::StoryPanel;
use crate::tools::panels::tables::TablesPanel;
use crate::tools::panels::timeline::TimelinePanel;
use crate::tools::panels::trials::Trials;
use crate::tools::panels::tuning::TuningPanel;
use crate::tools::panels::weapons::WeaponsPanel;
use crate::tools::panels::{Pane, PanelContext, changes, viewport};

/// The panels that keep state between frames.
pub struct Panels {
    pub tuning: TuningPanel,
    pub balance: BalancePanel,
    pub lab: LabPanel,
    pub story: StoryPanel,
    pub profiler: ProfilerPanel,
    pub scenario: ScenarioPanel,
    pub inspector: InspectorPanel,
    pub weapons: WeaponsPanel,
    pub tables: TablesPanel,
    pub preview: PreviewPanel,
    pub trials: Trials,
    pub timeline: TimelinePanel,
    pub replay: ReplayPanel,
    pub inbox: InboxPanel,
    pub search: SearchPanel,
    pub banners: Banners,
}

impl Panels {
    pub fn new() -> Self {
        Self {
            tuning: TuningPanel::default(),
            balance: BalancePanel::new(),
            lab: LabPanel::new(),
            story: StoryPanel::default(),
            profiler: ProfilerPanel::new(),
            scenario: ScenarioPanel::default(),
            inspector: InspectorPanel::default(),
            weapons: WeaponsPanel::default(),
            tables: TablesPanel::default(),
            preview: PreviewPanel::default(),
            trials: Trials::default(),
            timeline: TimelinePanel::default(),
            replay: ReplayPanel::default(),
            inbox: InboxPanel::default(),
            search: SearchPanel::default(),
            banners: Banners::default(),
        }
    }

    /// Draws the panels as `tree` arranges them, and returns whether the game is in view.
    pub fn ui(
        &mut self,
        ui: &mut Ui,
        tree: &mut Tree<Pane>,
        context: &mut PanelContext,
        controls: &mut Controls,
    ) -> bool {
        let mut dock = Dock { panels: self, context, controls, is_game_shown: false };
        tree.ui(&mut dock, ui);
        dock.is_game_shown
    }
}

/// Everything that `egui_tiles` needs in order to draw the panels in one frame.
struct Dock<'a, 'w> {
    panels: &'a mut Panels,
    context: &'a mut PanelContext<'w>,
    controls: &'a mut Controls,
    is_game_shown: bool,
}

impl Behavior<Pane> for Dock<'_, '_> {
    fn pane_ui(&mut self, ui: &mut Ui, _: TileId, pane: &mut Pane) -> UiResponse {
        puffin::profile_scope!("panel", pane.title());
        let whole = ui.max_rect();
        ui.painter().add(Frame::NONE.fill(theme::PANEL).paint(whole));
        let margin = if matches!(pane, Pane::Game | Pane::Preview) { 0.0 } else { 7.0 };
        let ui = &mut ui.new_child(UiBuilder::new().max_rect(whole.shrink(margin)));
        ui.shrink_clip_rect(whole);
        match pane {
            Pane::Game => {
                self.is_game_shown = true;
                viewport::viewport_ui(ui, self.context, self.controls, &self.panels.inspector);
            }
            Pane::Tuning => self.panels.tuning.ui(ui, self.context, &mut self.panels.trials),
            Pane::Weapons => self.panels.weapons.ui(ui, self.context, &mut self.panels.trials),
            Pane::Tables => self.panels.tables.ui(ui, self.context),
            Pane::Preview => self.panels.preview.ui(ui, self.context),
            Pane::Scenario => self.panels.scenario.ui(ui, self.context),
            Pane::Inspector => self.panels.inspector.ui(ui, self.context),
            Pane::Changes => changes::changes_ui(ui, self.context),
            Pane::Balance => self.panels.balance.ui(ui, self.context),
            Pane::Lab => self.panels.lab.ui(ui, self.context),
            Pane::Story => self.panels.story.ui(ui, self.context),
            Pane::Profiler => self.panels.profiler.ui(ui, self.context),
            Pane::Timeline => {
                let found = self.panels.search.found(self.context.playback);
                self.panels.timeline.ui(ui, self.context, found);
            }
            Pane::Inbox => self.panels.inbox.ui(ui, self.context),
            Pane::Search => self.panels.search.ui(ui, self.context),
            Pane::Replay => self.panels.replay.ui(ui, self.context),
        }
        UiResponse::None
    }

    fn tab_title_for_pane(&mut self, pane: &Pane) -> WidgetText {
        match (pane, self.context.document.differences().len()) {
            (Pane::Changes, count @ 1..) => format!("Changes ({count})").into(),
            (Pane::Scenario, _) if self.context.choices.setup().is_staged() => {
                "Scenario (on)".into()
            }
            _ => pane.title().into(),
        }
    }

    fn on_tab_button(&mut self, tiles: &mut Tiles<Pane>, tile: TileId, tab: Response) -> Response {
        match tiles.get_pane(&tile) {
            Some(pane) => tab.on_hover_text(pane.purpose()),
            None => tab,
        }
    }

    fn simplification_options(&self) -> SimplificationOptions {
        SimplificationOptions { all_panes_must_have_tabs: true, ..Default::default() }
    }

    fn tab_title_spacing(&self, _: &Visuals) -> f32 {
        6.0
    }

    fn min_size(&self) -> f32 {
        64.0
    }

    fn gap_width(&self, _: &egui::Style) -> f32 {
        2.0
    }

    fn tab_bar_color(&self, _: &Visuals) -> Color32 {
        theme::SUNKEN
    }

    fn tab_outline_stroke(&self, _: &Visuals, _: &Tiles<Pane>, _: TileId, _: &TabState) -> Stroke {
        Stroke::NONE
    }

    fn tab_text_color(&self, _: &Visuals, _: &Tiles<Pane>, _: TileId, tab: &TabState) -> Color32 {
        if tab.active { Color32::WHITE } else { theme::DIM }
    }
}
