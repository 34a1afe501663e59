//! The pattern tool's buttons and timeline.

use egui::Ui;
use serde_json::json;
use voidbreaker_engine::balance::Series;
use voidbreaker_engine::content::{Action, BossPhase, Content, Kind, Pattern, Step, Value};
use voidbreaker_engine::math::Rect;
use voidbreaker_engine::rehearsal::{Act, performer_of};
use voidbreaker_engine::sim::{Sim, Start};

use super::fairness::FairnessReadout;
use super::presets::{new_step, presets, step_name};
use super::steps::WrittenSteps;
use crate::common::words;
use crate::game::theme;
use crate::tools::panels::Command;
use crate::tools::panels::preview::board::Board;
use crate::tools::panels::preview::editing::{dragged_secs, move_item, new_item, rounded};
use crate::tools::panels::preview::lanes::{Block, LaneAction, SequenceLane, SequenceLanes};
use crate::tools::panels::preview::tool::{RowTool, Workbench, duel_framing, picks};
use crate::tools::panels::preview::trails;
use crate::tools::widgets;

/// A new step's hits take about this share of the player's health, and at least 1.
const USUAL_HIT_SHARE: f32 = 0.1;
/// The index of the warning among a step's blocks. The action follows it.
const WARNING_BLOCK: usize = 0;

/// Shows a pattern against a stand-in, with a lane for each step.
#[derive(Default)]
pub struct PatternTool {
    lanes: SequenceLanes,
    fairness: FairnessReadout,
}

impl PatternTool {
    fn add_step(&mut self, bench: &mut Workbench, pattern: &Pattern, fields: &Value) {
        let mut written = WrittenSteps::of(bench.content, bench.key.path(), pattern);
        let mut step = new_item(bench.content, &bench.path("steps"), fields);
        if written.steps.is_empty() {
            step["wait_secs"] = 0.into();
        }
        written.steps.push(step);
        bench.commands.push(Command::EditTogether(written.edits()));
        self.lanes.selected = Some(pattern.steps.len());
        bench.show_form(pattern.step_path(&bench.key.path(), pattern.steps.len()));
    }
}

impl RowTool for PatternTool {
    fn script(&mut self, bench: &Workbench) -> anyhow::Result<(Series, Act)> {
        Ok((bench.home.clone(), Act::Pattern(bench.id()?)))
    }

    fn framing(&self, start: &Sim) -> Rect {
        duel_framing(start)
    }

    fn hint(&self) -> &'static str {
        "Drag a step for its wait, its white edges for its warning and length, and its name to reorder it."
    }

    fn bar_ui(&mut self, ui: &mut Ui, bench: &mut Workbench) {
        let (Ok(id), content) = (bench.id(), bench.content) else { return };
        let pattern = &content.patterns[id];
        ui.spacing_mut().item_spacing.x = 3.0;
        ui.weak("Add a step:");
        let damage = (bench.rules().book.player.health * USUAL_HIT_SHARE).max(1.0) as u32;
        for (name, fields) in presets(damage) {
            if ui.button(name).clicked() {
                self.add_step(bench, pattern, &fields);
            }
        }
        let button = ui.button("Pattern…").on_hover_text("Plays another pattern as a step");
        let others = || {
            picks(content, &bench.key.folder, Kind::Pattern)
                .into_iter()
                .filter(|other| other.value != bench.key.id)
                .collect()
        };
        if let Some(other) = widgets::picker_menu_ui(ui, &button, "Pattern to play", others) {
            let play = json!({ "variant": "Play", "pattern": other });
            self.add_step(bench, pattern, &new_step(0.0, play, 0.0));
        }

        let performer = performer_of(content, id)
            .filter(|&enemy| content.patterns_of(&content.enemies[enemy]).contains(&id));
        if let Some((enemy, boss)) =
            performer.and_then(|enemy| Some((enemy, content.enemies[enemy].boss.as_ref()?)))
        {
            ui.separator();
            let plays_it =
                |phase: &_| content.patterns_under(BossPhase::patterns(phase)).contains(&id);
            let phase = boss.phases.iter().position(plays_it).map(|index| index as u32 + 1);
            bench.play_button(ui, "Fight this now", |setup| {
                setup.start_at(Start::Boss(content.enemies.reference(enemy)));
                (setup.is_solo, setup.phase) = (true, phase);
            });
        }
    }

    fn strip_ui(&mut self, ui: &mut Ui, bench: &mut Workbench, most_height: f32) {
        let (Ok(id), content) = (bench.id(), bench.content) else { return };
        let pattern = &content.patterns[id];
        let mut written = WrittenSteps::of(content, bench.key.path(), pattern);
        let lanes = lanes_of(pattern, &written.steps, content);
        let action = self.lanes.ui(ui, "Step", &lanes, bench.projector, most_height);
        ui.horizontal(|ui| self.fairness.ui(ui, bench, id));

        let Some((index, action)) = action else { return };
        let (step, steps) = (&pattern.steps[index], &mut written.steps);
        match action {
            LaneAction::Select => {
                return bench.show_form(pattern.step_path(&bench.key.path(), index));
            }
            LaneAction::Remove => _ = steps.remove(index),
            LaneAction::MoveTo(to) => {
                move_item(steps, index, to);
                bench.show_form(pattern.step_path(&bench.key.path(), to));
            }
            LaneAction::Wait(secs) => steps[index]["wait_secs"] = dragged_secs(secs),
            LaneAction::Stretch(WARNING_BLOCK, secs) => {
                steps[index]["warning_secs"] = dragged_secs(secs)
            }
            LaneAction::Stretch(_, secs) => stretch_action(&mut steps[index], step, secs, content),
        }
        bench.commands.push(Command::EditInGesture(written.edits()));
    }

    fn board_ui(&mut self, board: &Board, bench: &mut Workbench) {
        if let Ok(take) = bench.projector.take() {
            trails::paint(board, take);
        }
    }
}

/// Makes a step's action take about `secs` in all: by the pauses between its rounds, or else by its
/// duration.
fn stretch_action(written: &mut Value, step: &Step, secs: f32, content: &Content) {
    let (rounds, round_secs) = (step.rounds() as f32, content.round_secs(step));
    if rounds > 1.0 {
        let every_secs = (secs - rounds * round_secs) / (rounds - 1.0);
        written["repeat"]["every_secs"] = rounded(every_secs.clamp(0.0, 60.0), 100.0);
    } else {
        written["duration_secs"] = dragged_secs(step.duration_secs + secs - round_secs);
    }
}

fn lanes_of(pattern: &Pattern, written: &[Value], content: &Content) -> Vec<SequenceLane> {
    let mut end_secs = 0.0;
    let lane = |(step, written): (&Step, &Value)| {
        let (free_secs, acting_secs) = (end_secs, step.acting_secs(content.round_secs(step)));
        end_secs += step.wait_secs + step.warning_secs + acting_secs;
        let colour = match step.action {
            Action::Move { .. } | Action::Vanish { .. } | Action::Nothing => theme::ACCENT,
            Action::Play { .. } => theme::NEON,
            _ => theme::DANGER,
        };
        let times =
            [("waits", step.wait_secs), ("warns", step.warning_secs), ("takes", acting_secs)];
        let times = times
            .into_iter()
            .filter(|&(_, secs)| secs > 0.0)
            .map(|(verb, secs)| format!("{verb} {} s", words::number(secs)));
        SequenceLane {
            label: step_name(step, written, content),
            free_secs,
            start_secs: free_secs + step.wait_secs,
            blocks: vec![
                Block {
                    secs: step.warning_secs,
                    colour: theme::GOLD,
                    edge: Some("warning"),
                    parts: 1,
                },
                Block { secs: acting_secs, colour, edge: Some("end"), parts: step.rounds() },
            ],
            remark: Vec::from_iter(times).join(", "),
        }
    };
    pattern.steps.iter().zip(written).map(lane).collect()
}
