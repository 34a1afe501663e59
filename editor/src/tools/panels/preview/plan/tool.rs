//! The plan tool's buttons, and the order of its rows.

use anyhow::Context as _;
use egui::{Button, Ui};
use serde_json::json;
use voidbreaker_engine::balance::Series;
use voidbreaker_engine::content::{Director, Id, Kind, Leg, RowKey, Stage};
use voidbreaker_engine::math::Rect;
use voidbreaker_engine::rehearsal::Act;
use voidbreaker_engine::sim::{Setup, Sim, Start, WaveCount};

use super::axis::RunAxis;
use super::pace::PaceCurves;
use super::plot;
use super::route::{RunPlan, branch_of};
use crate::game::theme;
use crate::platform::jobs::{Job, pause};
use crate::tools::panels::preview::editing::{appending, changing_list, items_at};
use crate::tools::panels::preview::inquiry::Inquiry;
use crate::tools::panels::preview::tool::{RowTool, Workbench, arrival_framing, picks};
use crate::tools::widgets;

/// Shows a mode, a director, a stage or a band as the plan of a whole run.
#[derive(Default)]
pub struct PlanTool {
    /// The wave or the minute that was clicked, if any was.
    wave: Option<u32>,
    /// The stages that were clicked, by reference. At a fork the plan follows the latest of them.
    clicked: Vec<String>,
    counts: Inquiry<Series, Vec<WaveCount>>,
    pace: PaceCurves,
}

impl PlanTool {
    /// The stages to follow at forks: the one that is open, and then those clicked.
    fn picked(&self, bench: &Workbench) -> Vec<Id<Stage>> {
        let open = bench.id().ok().filter(|_| bench.key.kind == Kind::Stage);
        open.into_iter()
            .chain(self.clicked.iter().filter_map(|name| bench.content.named(name)))
            .collect()
    }

    /// The selected wave or minute, which is one that is played. At first it is where the row that is
    /// open begins.
    fn wave(&self, bench: &Workbench) -> u32 {
        let rules = bench.rules();
        let (director, open) = (rules.director(), self.picked(bench).first().copied());
        let leg = director
            .route()
            .unwrap_or_default()
            .iter()
            .find(|leg| open.is_some_and(|stage| leg.stages.contains(&stage)));
        let wave = self.wave.or(leg.map(|leg| leg.from_wave)).unwrap_or(1);
        let stride = rules.wave_stride();
        (wave.div_ceil(stride).min(director.length().ceil() as u32 / stride)).max(1) * stride
    }

    /// The branches that the plan follows, at the forks that `is_decided`.
    fn branches(&self, bench: &Workbench, is_decided: impl Fn(&Leg) -> bool) -> Vec<String> {
        let legs = bench.rules().director().route().unwrap_or_default();
        let picked = self.picked(bench);
        let forks = legs.iter().filter(|leg| leg.stages.len() > 1 && is_decided(leg));
        forks
            .filter_map(|leg| branch_of(leg, &picked))
            .map(|stage| bench.content.stages.reference(stage))
            .collect()
    }

    /// The stage that is open, if the route does not have it.
    fn stray_stage<'a>(bench: &Workbench<'a>) -> Option<&'a Stage> {
        let id = bench.id().ok().filter(|_| bench.key.kind == Kind::Stage)?;
        let is_routed = bench.rules().director().has_stage(id);
        (!is_routed).then(|| &bench.content.stages[id])
    }

    /// The setup of a run that starts at the selected wave, on the branch that the plan follows there.
    /// Later forks are left to the player.
    fn setup(&self, bench: &Workbench) -> Setup {
        let mut setup = bench.home.setup().clone();
        let wave = self.wave(bench);
        let director = bench.rules().director();
        setup.stages = self.branches(bench, |leg| {
            director.leg_at(wave).is_some_and(|present| std::ptr::eq(present, leg))
        });
        setup.map = Self::stray_stage(bench)
            .and_then(|stage| stage.map)
            .map(|map| bench.content.maps.reference(map));
        setup.start_at(Start::at_wave(director, wave));
        setup
    }

    /// Begins a leg of one stage at the selected wave. At a fork the stages that are there stay too.
    fn add_stage(&self, bench: &mut Workbench, stage: &str, is_fork: bool) {
        let (rules, wave, content) = (bench.rules(), self.wave(bench), bench.content);
        let director = director_key(bench);
        let legs = rules.director().route().unwrap_or_default();
        let list = director.path().join("route");
        let kept = rules
            .director()
            .leg_at(wave)
            .filter(|_| is_fork)
            .into_iter()
            .flat_map(|leg| &leg.stages);
        let kept = kept
            .map(|&id| content.stages.key(id).reference_from(&director.folder))
            .filter(|name| name != stage);
        let leg =
            json!({ "from_wave": wave, "stages": Vec::from_iter(kept.chain([stage.to_owned()])) });
        let replaced = legs.iter().filter(|leg| leg.from_wave < wave).count()
            ..legs.iter().filter(|leg| leg.from_wave <= wave).count();
        bench.edit(changing_list(content, &list, |legs| _ = legs.splice(replaced, [leg])));
    }
}

fn unit_of(director: &Director) -> &'static str {
    if director.is_timed() { "minute" } else { "wave" }
}

impl RowTool for PlanTool {
    fn script(&mut self, bench: &Workbench) -> anyhow::Result<(Series, Act)> {
        if is_of_no_mode(bench) {
            // It is shown in a scenario that has it.
            let director = bench.id().ok();
            let staged =
                bench.content.scenarios.iter().find(|(_, scenario)| scenario.director == director);
            let name = staged.map(|(id, _)| bench.content.scenarios.reference(id));
            let name = name.context("no mode or scenario has this director")?;
            return Ok((bench.home.with_setup(|setup| setup.scenario = Some(name))?, Act::Run));
        }
        Ok((bench.home.with_setup(|setup| *setup = self.setup(bench))?, Act::Run))
    }

    fn framing(&self, start: &Sim) -> Rect {
        arrival_framing(start)
    }

    fn hint(&self) -> &'static str {
        "Click the plot to watch from there, and a branch to follow it. Stages, marks and points can be dragged."
    }

    fn bar_ui(&mut self, ui: &mut Ui, bench: &mut Workbench) {
        let Some(director) = planned(bench) else { return };
        let (wave, content, unit) = (self.wave(bench), bench.content, unit_of(director));
        let folder = &director_key(bench).folder;
        let ways =
            [(false, "Add stage…", "in place of"), (true, "Add fork…", "as a choice beside")];
        for (is_fork, label, how) in ways {
            let button = ui
                .button(label)
                .on_hover_text(format!("Begins a stage at {unit} {wave}, {how} what is there"));
            let stages = || picks(content, folder, Kind::Stage);
            if let Some(stage) = widgets::picker_menu_ui(ui, &button, label, stages) {
                self.add_stage(bench, &stage, is_fork);
            }
        }
        let stage = director
            .leg_at(wave)
            .and_then(|leg| branch_of(leg, &self.picked(bench)))
            .map(|id| content.stages.key(id));
        let button = ui
            .add_enabled(stage.is_some(), Button::new("Add encounter…"))
            .on_disabled_hover_text("Encounters belong to stages. Add a stage first.");
        if let Some(stage) = stage
            && let Some(encounter) =
                widgets::picker_menu_ui(ui, &button, "Encounter to add", || {
                    picks(content, &stage.folder, Kind::Encounter)
                })
        {
            let list = stage.path().join("encounters");
            bench.edit(appending(content, &list, &json!({ "encounter": encounter, "wave": wave })));
            bench.show_form(list.join(items_at(content, &list).len()));
        }
        ui.separator();
        let from_here = self.setup(bench);
        bench.play_button(ui, &format!("Play from {unit} {wave}"), |setup| *setup = from_here);
        if Self::stray_stage(bench).is_some() {
            ui.colored_label(theme::GOLD, "It is not in the route yet, so only its map shows.");
        } else if let Some(count) =
            self.counts.results().iter().flatten().find(|count| count.wave == wave)
        {
            ui.weak(plot::describe(count, unit));
        }
        self.counts.failure_ui(ui);
    }

    fn strip_ui(&mut self, ui: &mut Ui, bench: &mut Workbench, most_height: f32) {
        let Some(director) = planned(bench) else { return };
        let (content, picked) = (bench.content, self.picked(bench));
        let path = director_key(bench).path();
        let plan =
            RunPlan { content, director, path, axis: RunAxis::across(ui, director.length()) };
        if let Ok(series) =
            bench.home.with_setup(|setup| setup.stages = self.branches(bench, |_| true))
        {
            self.counts
                .ask(ui, series, |series| count_in_background(series.start().clone(), bench));
        }

        ui.spacing_mut().item_spacing.y = 3.0;
        if let Some(stage) = plan.stages_ui(ui, bench, &picked).map(|id| content.stages.key(id)) {
            self.clicked.retain(|name| *name != stage.reference());
            self.clicked.push(stage.reference());
            bench.show_form(stage.path());
        }
        plan.encounters_ui(ui, bench, &picked);
        plan.bosses_ui(ui, bench, &picked);
        plan.bands_ui(ui, bench, &picked);
        let height = (0.27 * most_height).clamp(62.0, 130.0);
        if let Director::Onslaught(onslaught) = director {
            self.pace.ui(ui, bench, &plan, onslaught, height);
        }
        let counts = self.counts.results().last().map_or(&[][..], Vec::as_slice);
        let selected = self.wave(bench);
        let pressed = plot::counts_ui(ui, plan.axis, counts, unit_of(director), selected, height);
        if let Some(wave) = pressed.filter(|&wave| wave != selected) {
            self.wave = Some(wave);
            bench.projector.rewind();
        }
    }
}

/// The director that the plan is of, unless the row that is open is one that has no plan.
fn planned<'a>(bench: &Workbench<'a>) -> Option<&'a Director> {
    let director = bench.rules().director();
    (director.route().is_some() && !is_of_no_mode(bench)).then_some(director)
}

/// The director of the mode that the row is shown in.
fn director_key<'a>(bench: &Workbench<'a>) -> &'a RowKey {
    bench.content.directors.key(bench.rules().mode.director)
}

/// Whether the row that is open is a director that no mode has.
fn is_of_no_mode(bench: &Workbench) -> bool {
    bench.key.kind == Kind::Director && director_key(bench) != bench.key
}

fn count_in_background(start: Sim, bench: &Workbench) -> Job<Vec<WaveCount>> {
    bench.jobs.start(async move |reporter| {
        let mut counts = Vec::new();
        for count in start.census() {
            counts.push(count);
            pause().await;
        }
        reporter.deliver(counts);
        Ok(())
    })
}
