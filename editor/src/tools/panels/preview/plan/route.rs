//! The rows of a plan that say what comes when: stages, their encounters, bosses and bands.

use egui::{CursorIcon, Rangef, Rect, Ui};
use voidbreaker_engine::content::{Content, Director, Id, Leg, Path, Stage};

use super::axis::{RunAxis, chip_ui, dragged_x};
use crate::game::theme;
use crate::tools::panels::Command;
use crate::tools::panels::preview::editing::{changing_list, items_at, rounded, setting};
use crate::tools::panels::preview::tool::Workbench;

const ROW_HEIGHT: f32 = 17.0;
const MARKS_HEIGHT: f32 = 12.0;
/// The bands share this height, each with at most a row's.
const BANDS_HEIGHT: f32 = 44.0;
/// A mark is at least this wide, in points, however short its wave is on the axis.
const NARROWEST_MARK: f32 = 9.0;
/// Times on the clock are dragged in steps of this many seconds.
const SECS_STEP: f64 = 5.0;

/// A director, and where it is written.
#[derive(Clone)]
pub struct RunPlan<'a> {
    pub content: &'a Content,
    pub director: &'a Director,
    pub path: Path,
    pub axis: RunAxis,
}

/// The stage of a leg that the plan follows: one of those picked, or else its first.
pub fn branch_of(leg: &Leg, picked: &[Id<Stage>]) -> Option<Id<Stage>> {
    picked.iter().rev().find(|stage| leg.stages.contains(stage)).or(leg.stages.first()).copied()
}

impl RunPlan<'_> {
    /// Draws each leg's stages one above another, and returns the one that was clicked.
    pub fn stages_ui(
        &self,
        ui: &mut Ui,
        bench: &mut Workbench,
        picked: &[Id<Stage>],
    ) -> Option<Id<Stage>> {
        let (legs, mut clicked) = (self.director.route().unwrap_or_default(), None);
        let branches = legs.iter().map(|leg| leg.stages.len()).max()?;
        let row = self.axis.row(ui, "Stages", ROW_HEIGHT * branches as f32);
        for (index, leg) in legs.iter().enumerate() {
            let last = self.last_wave_of(index);
            let xs = self.axis.waves(leg.from_wave, last);
            let height = row.height() / leg.stages.len() as f32;
            for (branch, &id) in leg.stages.iter().enumerate() {
                let top = row.top() + branch as f32 * height;
                let rect = Rect::from_x_y_ranges(xs, top..=top + height);
                let is_followed = branch_of(leg, picked) == Some(id);
                clicked =
                    clicked.or(self.stage_ui(ui, (index, id), rect, is_followed).then_some(id));
            }
            let edge = Rect::from_x_y_ranges(Rangef::point(xs.min).expand(2.5), row.y_range());
            let edge = chip_ui(ui, edge, &format!("Start of leg {}", index + 1), "", theme::TEXT);
            if let Some(x) = dragged_x(&edge.on_hover_and_drag_cursor(CursorIcon::ResizeHorizontal))
            {
                let earliest = legs[..index].last().map_or(1, |before| before.from_wave + 1);
                let wave = (self.axis.progress(x).round() as u32 + 1).min(last).max(earliest);
                let path = self.path.join(format_args!("route.{index}.from_wave"));
                bench.drag(setting(self.content, &path, wave));
            }
        }
        clicked
    }

    /// Draws a stage of a leg, and returns whether it was clicked.
    fn stage_ui(
        &self,
        ui: &Ui,
        (leg, id): (usize, Id<Stage>),
        rect: Rect,
        is_followed: bool,
    ) -> bool {
        let stage = &self.content.stages[id];
        let colour =
            stage.map.map_or(theme::ACCENT, |map| theme::colour(self.content.maps[map].colour));
        let fill = colour.gamma_multiply(if is_followed { 0.45 } else { 0.14 });
        chip_ui(ui, rect, &format!("{} in leg {}", stage.name, leg + 1), &stage.name, fill)
            .clicked()
    }

    /// Draws the encounters of the stages that the plan follows. One that is outside its stage is red.
    pub fn encounters_ui(&self, ui: &mut Ui, bench: &mut Workbench, picked: &[Id<Stage>]) {
        let row = self.axis.row(ui, "Encounters", MARKS_HEIGHT);
        let mut stages = Vec::new();
        for leg in self.director.route().unwrap_or_default() {
            stages.extend(branch_of(leg, picked).filter(|stage| !stages.contains(stage)));
        }
        for stage in stages {
            for index in 0..self.content.stages[stage].encounters.len() {
                self.encounter_ui(ui, bench, picked, (stage, index), row.y_range());
            }
        }
    }

    /// Draws the encounter at an index of a stage. Dropping it in another stage moves it there.
    fn encounter_ui(
        &self,
        ui: &Ui,
        bench: &mut Workbench,
        picked: &[Id<Stage>],
        (stage, index): (Id<Stage>, usize),
        ys: Rangef,
    ) {
        let content = self.content;
        let list_of = |stage| content.stages.key(stage).path().join("encounters");
        let (entry, list) = (&content.stages[stage].encounters[index], list_of(stage));
        let (key, path) = (content.encounters.key(entry.encounter), list.join(index));
        let present_stage = self.stage_at(entry.wave, picked);
        let (colour, remark) = match present_stage == Some(stage) {
            true => (theme::GOLD, "Drag it along, or click to open it."),
            false => (
                theme::DANGER,
                "The run is in another stage then, so it never comes. Drag it to mend that.",
            ),
        };
        let name = format!("Encounter {} of {}", index + 1, content.stages.key(stage));
        let mark = chip_ui(ui, self.mark(entry.wave as f32 - 0.5, ys), &name, "", colour)
            .on_hover_text(format!("{}. {remark}", content.encounters[entry.encounter].name));
        let to_wave = |wave: u32| setting(content, &path.join("wave"), wave);
        if let Some(x) = dragged_x(&mark) {
            bench.drag(to_wave(self.axis.wave_at(x)));
        } else if let Some(other) =
            present_stage.filter(|&other| mark.drag_stopped() && other != stage)
        {
            let mut moved = items_at(content, &list).swap_remove(index);
            moved["encounter"] = key.reference_from(&content.stages.key(other).folder).into();
            // The first edit is the drag's own, which keeps the move in its undo step.
            bench.commands.push(Command::EditInGesture(vec![
                to_wave(entry.wave),
                changing_list(content, &list, |entries| _ = entries.remove(index)),
                changing_list(content, &list_of(other), |entries| entries.push(moved)),
            ]));
        } else if mark.clicked() {
            bench.commands.push(Command::Follow { from: path, to: key.path() });
        }
    }

    /// The stage that the plan follows in a wave.
    fn stage_at(&self, wave: u32, picked: &[Id<Stage>]) -> Option<Id<Stage>> {
        branch_of(self.director.leg_at(wave)?, picked)
    }

    /// The last wave of the leg at an index.
    fn last_wave_of(&self, leg: usize) -> u32 {
        let next = self.director.route().unwrap_or_default().get(leg + 1);
        next.map_or(self.axis.last_wave(), |next| next.from_wave - 1)
    }

    /// Draws the director's bosses, but for those of stages that the plan does not follow.
    pub fn bosses_ui(&self, ui: &mut Ui, bench: &mut Workbench, picked: &[Id<Stage>]) {
        let bosses = match self.director {
            Director::Waves(waves) => {
                let met = waves
                    .bosses
                    .iter()
                    .enumerate()
                    .filter(|(_, boss)| boss.comes_in(self.stage_at(boss.wave, picked)));
                Vec::from_iter(met.map(|(index, boss)| (index, boss.enemy, boss.wave as f32 - 0.5)))
            }
            Director::Onslaught(onslaught) => Vec::from_iter(
                onslaught
                    .bosses
                    .iter()
                    .enumerate()
                    .map(|(index, boss)| (index, boss.enemy, boss.at_secs / 60.0)),
            ),
            Director::Lessons { .. } | Director::Horde(_) | Director::Target { .. } => return,
        };
        let row = self.axis.row(ui, "Bosses", MARKS_HEIGHT);
        for (index, id, progress) in bosses {
            let (boss, path) = (&self.content.enemies[id], self.path.join("bosses").join(index));
            let (rect, name) = (self.mark(progress, row.y_range()), format!("Boss {}", index + 1));
            let mark = chip_ui(ui, rect, &name, "", theme::colour(boss.colour))
                .on_hover_text(format!("{}. Drag it along, or click to open it.", boss.name));
            match dragged_x(&mark) {
                Some(x) if self.director.is_timed() => {
                    bench.drag(setting(self.content, &path.join("at_secs"), self.secs_at(x)))
                }
                Some(x) => {
                    bench.drag(setting(self.content, &path.join("wave"), self.axis.wave_at(x)))
                }
                None if mark.clicked() => bench
                    .commands
                    .push(Command::Follow { from: path, to: self.content.enemies.key(id).path() }),
                None => {}
            }
        }
    }

    /// Draws an onslaught's own bands, and those of the stages that the plan follows.
    pub fn bands_ui(&self, ui: &mut Ui, bench: &mut Workbench, picked: &[Id<Stage>]) {
        let Director::Onslaught(onslaught) = self.director else { return };
        let mut bands = onslaught.bands.to_vec();
        for stage in onslaught.route.iter().filter_map(|leg| branch_of(leg, picked)) {
            let of_stage = self.content.stages[stage].bands.iter();
            bands.extend(of_stage.filter(|band| !onslaught.bands.contains(band)));
        }
        let height = (BANDS_HEIGHT / bands.len() as f32).min(ROW_HEIGHT);
        let row = self.axis.row(ui, "Bands", (height * bands.len() as f32).max(ROW_HEIGHT));
        for (index, id) in bands.into_iter().enumerate() {
            let band = &self.content.bands[id];
            let key = self.content.bands.key(id);
            let top = row.top() + index as f32 * height;
            let xs = self.axis.x(band.from_secs / 60.0)
                ..=self.axis.x(band.until_secs.unwrap_or(f32::MAX) / 60.0);
            let enemies = || band.mix.iter().map(|entry| &self.content.enemies[entry.enemy]);
            let colour = enemies().next().map_or(theme::DIM, |enemy| theme::colour(enemy.colour));
            let fill = if key == bench.key {
                theme::GOLD
            } else {
                colour.gamma_multiply(0.3 + 0.5 * band.share.min(1.0))
            };
            let rect = Rect::from_x_y_ranges(xs, top..=top + height);
            let chip = chip_ui(ui, rect, &format!("Band {}", index + 1), "", fill);
            let names = Vec::from_iter(enemies().map(|enemy| enemy.name.as_str())).join(", ");
            if chip.on_hover_text(format!("{}: {names}", key.id)).clicked() {
                bench.show_form(key.path());
            }
        }
    }

    /// The time on the clock at a place on the axis.
    pub fn secs_at(&self, x: f32) -> serde_json::Value {
        rounded(self.axis.progress(x) * 60.0, 1.0 / SECS_STEP)
    }

    fn mark(&self, progress: f32, ys: Rangef) -> Rect {
        Rect::from_x_y_ranges(Rangef::point(self.axis.x(progress)).expand(NARROWEST_MARK / 2.0), ys)
    }
}
