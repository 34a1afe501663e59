//! Shaping a boss: its parts on its body, and its phases along its health bar. Any other enemy is
//! only shown.

use egui::{Align2, Color32, CursorIcon, Rangef, Role, Sense, Stroke, Ui, vec2};
use serde_json::json;
use voidbreaker_engine::balance::Series;
use voidbreaker_engine::content::{Boss, Content, Kind};
use voidbreaker_engine::math::{Circle, Rect, Vec2};
use voidbreaker_engine::rehearsal::Act;
use voidbreaker_engine::sim::{Sim, Start};

use super::board::Board;
use super::editing::{appending, changing_list, rounded, setting};
use super::hotspot::hotspot;
use super::tool::{RowTool, Workbench, duel_framing, picks};
use super::trails;
use crate::game::theme;
use crate::tools::panels::{Command, NewRow};
use crate::tools::widgets;

const BAR_HEIGHT: f32 = 26.0;
/// Phases are dragged in steps of this share of the health, and stay as far apart.
const SHARE_STEP: f32 = 0.01;

/// Shows an enemy against a stand-in, and a boss one phase at a time.
#[derive(Default)]
pub struct BossTool {
    /// The index of the phase that is shown.
    phase: usize,
}

fn boss_of<'a>(bench: &Workbench, content: &'a Content) -> Option<&'a Boss> {
    content.enemies[bench.id().ok()?].boss.as_ref()
}

/// The share of its health with which a boss begins a phase, or 0 after the last.
fn start_share(boss: &Boss, phase: usize) -> f32 {
    if phase == 0 { 1.0 } else { boss.phases.get(phase).map_or(0.0, |phase| phase.health_fraction) }
}

impl BossTool {
    /// The phase that is shown, counted from 1, unless the boss has no such one.
    fn phase_number(&self, bench: &Workbench) -> Option<u32> {
        (self.phase < boss_of(bench, bench.content)?.phases.len()).then_some(self.phase as u32 + 1)
    }

    /// Draws the health bar, which empties toward the left as the game's does.
    fn phases_ui(&mut self, ui: &mut Ui, bench: &mut Workbench, boss: &Boss) {
        let (bar, _) =
            ui.allocate_exact_size(vec2(ui.available_width(), BAR_HEIGHT), Sense::hover());
        let x_of = |share: f32| bar.left() + bar.width() * share;
        let grip = |name: &str, xs: Rangef, sense| {
            hotspot(ui, egui::Rect::from_x_y_ranges(xs, bar.y_range()), Role::Button, name, sense)
        };
        for index in 0..boss.phases.len() {
            let xs =
                Rangef::new(x_of(start_share(boss, index + 1)), x_of(start_share(boss, index)));
            let stretch = grip(&format!("Phase {}", index + 1), xs, Sense::CLICK);
            let strength = if index == self.phase {
                0.7
            } else if stretch.hovered() {
                0.4
            } else {
                0.25
            };
            let fill = theme::DANGER.gamma_multiply(strength);
            ui.painter().rect_filled(stretch.rect.shrink2(vec2(1.0, 0.0)), 2.0, fill);
            let text =
                format!("Phase {}, from {:.0}%", index + 1, 100.0 * start_share(boss, index));
            ui.painter_at(stretch.rect).text(
                stretch.rect.right_center() - vec2(8.0, 0.0),
                Align2::RIGHT_CENTER,
                text,
                theme::text_font(12.0),
                Color32::WHITE,
            );
            if stretch.clicked() {
                self.phase = index;
                bench.projector.rewind();
                bench.show_form(bench.path("boss.phases").join(index));
            }
        }
        for index in 1..boss.phases.len() {
            let x = x_of(start_share(boss, index));
            let name = format!("Start of phase {}", index + 1);
            let edge = grip(&name, Rangef::point(x).expand(5.0), Sense::DRAG)
                .on_hover_and_drag_cursor(CursorIcon::ResizeHorizontal);
            let colour = if edge.hovered() { theme::GOLD } else { Color32::WHITE };
            ui.painter().vline(x, bar.y_range(), Stroke::new(3.0, colour));
            if let Some(pointer) = edge.interact_pointer_pos() {
                let share = ((pointer.x - bar.left()) / bar.width())
                    .min(start_share(boss, index - 1) - SHARE_STEP)
                    .max(start_share(boss, index + 1) + SHARE_STEP);
                let path = bench.path(format_args!("boss.phases.{index}.health_fraction"));
                bench.drag(setting(bench.content, &path, rounded(share.min(1.0), 100.0)));
            }
        }
    }

    /// Draws a link to each pattern of the phase that is shown, and the ways to add one.
    fn moves_ui(&self, ui: &mut Ui, bench: &mut Workbench, boss: &Boss) {
        let (Some(phase), Ok(id)) = (boss.phases.get(self.phase), bench.id()) else { return };
        let content = bench.content;
        let list = bench.path(format_args!("boss.phases.{}.routines", self.phase));
        ui.weak("Moves:");
        let own = content.enemies[id].routines.iter().flat_map(|routine| routine.patterns());
        for key in own.chain(phase.patterns()).map(|pattern| content.patterns.key(pattern)) {
            if ui.link(&key.id).clicked() {
                bench.commands.push(Command::Follow { from: list.clone(), to: key.path() });
            }
        }
        let (button, folder) = (ui.button("Add move…"), &bench.key.folder);
        let patterns = || picks(content, folder, Kind::Pattern);
        if let Some(pattern) = widgets::picker_menu_ui(ui, &button, "Move to add", patterns) {
            bench.edit(appending(content, &list, &json!({ "pattern": pattern })));
        }
        let button = ui.button("New move…");
        if button.on_hover_text("Makes a pattern, and adds it to this phase").clicked() {
            bench.commands.push(Command::AskForId(NewRow {
                named_at: Some(list),
                ..NewRow::blank(folder, Kind::Pattern)
            }));
        }
    }

    /// Halves the phase that is shown. The new one starts as a copy of it.
    fn split_phase(&mut self, bench: &mut Workbench, boss: &Boss) {
        let (list, index) = (bench.path("boss.phases"), self.phase);
        if boss.phases.is_empty() {
            return bench.edit(appending(bench.content, &list, &json!({ "health_fraction": 1 })));
        }
        bench.edit(changing_list(bench.content, &list, |phases| {
            let mut copy = phases[index].clone();
            copy["health_fraction"] =
                rounded(start_share(boss, index).midpoint(start_share(boss, index + 1)), 100.0);
            phases.insert(index + 1, copy);
        }));
        self.phase += 1;
    }
}

impl RowTool for BossTool {
    fn script(&mut self, bench: &Workbench) -> anyhow::Result<(Series, Act)> {
        let series = match self.phase_number(bench) {
            phase @ Some(_) => bench.home.with_setup(|setup| {
                (setup.start, setup.phase) = (Start::Boss(bench.key.reference()), phase)
            })?,
            None => bench.home.clone(),
        };
        Ok((series, Act::Enemy(bench.id()?)))
    }

    fn framing(&self, start: &Sim) -> Rect {
        duel_framing(start)
    }

    fn hint(&self) -> &'static str {
        "Drag the stand-in. For a boss, drag its parts, click a phase, or drag the edge between two."
    }

    fn bar_ui(&mut self, ui: &mut Ui, bench: &mut Workbench) {
        let content = bench.content;
        let Some(boss) = boss_of(bench, content) else { return };
        self.phase = self.phase.min(boss.phases.len().saturating_sub(1));
        let button = ui
            .button("Add part…")
            .on_hover_text("Fixes an enemy to the boss, with its own health and routines");
        let enemies = || picks(content, &bench.key.folder, Kind::Enemy);
        if let Some(enemy) = widgets::picker_menu_ui(ui, &button, "Part to add", enemies) {
            // Parts alternate between the sides, so that a new one does not hide the last.
            let right = if boss.parts.len().is_multiple_of(2) { 70 } else { -70 };
            let part = json!({
                "enemy": enemy,
                "right": right,
                "ahead": boss.parts.len() / 2 * 50,
                "from_phase": self.phase + 1,
            });
            bench.edit(appending(content, &bench.path("boss.parts"), &part));
            bench.show_form(bench.path("boss.parts").join(boss.parts.len()));
        }
        let button = ui.button("New part…");
        if button.on_hover_text("Makes an enemy, and fixes it to the boss").clicked() {
            let row = NewRow::blank(&bench.key.folder, Kind::Enemy);
            bench.commands.push(Command::AskForId(NewRow {
                named_at: Some(bench.path("boss.parts")),
                ..row
            }));
        }
        if ui.button("Add phase").on_hover_text("Halves the phase that is shown").clicked() {
            self.split_phase(bench, boss);
        }
        ui.separator();
        let (name, phase) = (bench.key.reference(), self.phase_number(bench));
        bench.play_button(ui, "Fight this now", |setup| {
            (setup.start, setup.is_solo, setup.phase) = (Start::Boss(name), true, phase);
        });
    }

    fn strip_ui(&mut self, ui: &mut Ui, bench: &mut Workbench, _: f32) {
        if let Some(boss) = boss_of(bench, bench.content) {
            self.phases_ui(ui, bench, boss);
            ui.horizontal_wrapped(|ui| self.moves_ui(ui, bench, boss));
        }
    }

    fn board_ui(&mut self, board: &Board, bench: &mut Workbench) {
        let Ok(take) = bench.projector.take() else { return };
        trails::paint(board, take);
        for PartPlace { entry, body, origin, bearing } in part_places(take.sim()) {
            let grip = board.grip(&format!("Part {}", entry + 1), body, CursorIcon::Grab);
            let colour = if grip.hovered() { theme::GOLD } else { theme::DIM };
            board.ring(Circle { radius: body.radius + 5.0, ..body }, (1.0, colour));
            let path = bench.path("boss.parts").join(entry);
            if let Some(to) = board.dragged_to(&grip) {
                // The boss holds still, so that the part stays under the pointer.
                bench.projector.is_playing = false;
                let offset = [("ahead", bearing), ("right", bearing.perp())];
                let edits = offset.map(|(field, axis)| {
                    setting(bench.content, &path.join(field), rounded(axis.dot(to - origin), 1.0))
                });
                bench.commands.push(Command::EditInGesture(edits.into()));
            } else if grip.clicked() || grip.drag_stopped() {
                bench.show_form(path);
            }
        }
    }
}

/// Where a part of a boss stands.
struct PartPlace {
    /// Its index among the boss's `parts`.
    entry: u16,
    body: Circle,
    /// The point and the direction that its place is measured from.
    origin: Vec2,
    bearing: Vec2,
}

/// The place of each part of the boss that still stands.
fn part_places(sim: &Sim) -> Vec<PartPlace> {
    let (world, enemies) = (sim.world(), &sim.world().enemies);
    let Some(boss) = enemies.boss_index() else { return Vec::new() };
    let parts = world.parts_of(sim.rules(), boss);
    parts
        .filter_map(|part| {
            let (body, origin) = (enemies.body(part.index?), enemies.position[boss]);
            Some(PartPlace { entry: part.entry, body, origin, bearing: part.bearing })
        })
        .collect()
}
