//! Staging a run: where it starts, with what build, and setups saved by name.

use egui::{Button, Key, Role, ScrollArea, TextEdit, Ui};
use voidbreaker_engine::content::{Content, RowKey};
use voidbreaker_engine::sim::{Setup, Start};

use super::{Command, PanelContext};
use crate::common::card_text::Phrasing;
use crate::common::words;
use crate::game::theme;
use crate::tools::widgets::{self, Icon, NumberBox, Stack};

const COUNT_WIDTH: f32 = 60.0;

/// Lets a designer choose where a run starts and with what build, and save that setup.
#[derive(Default)]
pub struct ScenarioPanel {
    /// The name being typed for a setup that is to be saved.
    name: String,
}

impl ScenarioPanel {
    /// Draws the panel. Changing any choice in it starts a new run.
    pub fn ui(&mut self, ui: &mut Ui, context: &mut PanelContext) {
        let mut setup = context.choices.setup().clone();
        ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
            self.saved_ui(ui, context, &mut setup);
            ui.separator();
            if ui.add_enabled(setup.is_staged(), Button::new("Clear all staging")).clicked() {
                setup.unstage();
            }
            start_ui(ui, context, &mut setup);
            ui.separator();
            build_ui(ui, context, &mut setup);
        });
        if setup != *context.choices.setup() {
            context.commands.push(Command::Start(setup));
        }
    }

    fn saved_ui(&mut self, ui: &mut Ui, context: &mut PanelContext, setup: &mut Setup) {
        widgets::section(ui, "Saved setups");
        for (name, saved) in &context.setups.by_name {
            ui.horizontal(|ui| {
                if widgets::icon_button(ui, Icon::Remove, &format!("Forget {name}")).clicked() {
                    context.commands.push(Command::ForgetSetup(name.clone()));
                }
                if ui.add(Button::selectable(saved == setup, name).truncate()).clicked() {
                    setup.clone_from(saved);
                }
            });
        }
        ui.horizontal(|ui| {
            let field = TextEdit::singleline(&mut self.name).hint_text("A name for this setup");
            let field = ui.add(field.desired_width(ui.available_width() - 100.0));
            let is_entered = field.lost_focus() && ui.input(|input| input.key_pressed(Key::Enter));
            widgets::named(field, Role::TextInput, "Setup name");
            let name = self.name.trim();
            let verb =
                if context.setups.by_name.contains_key(name) { "Replace" } else { "Save setup" };
            if (ui.add_enabled(!name.is_empty(), Button::new(verb)).clicked() || is_entered)
                && !name.is_empty()
            {
                context.commands.push(Command::SaveSetup(name.into()));
                self.name.clear();
            }
        });
    }
}

fn start_ui(ui: &mut Ui, context: &PanelContext, setup: &mut Setup) {
    widgets::section(ui, "Start at");
    let sim = context.choices.start();
    let mut starts = Start::all(sim.rules());
    let label = |start: &Start| words::start(start, sim);
    // A boss or an encounter that the mode never sends is listed only while it is the start.
    if starts.iter().all(|start| label(start) != label(&setup.start)) {
        starts.push(setup.start.clone());
    }
    let current = starts.iter().position(|start| label(start) == label(&setup.start));
    let options = starts.iter().map(label).enumerate().map(|(index, label)| (Some(index), label));
    ui.horizontal_wrapped(|ui| {
        if let Some(index) = widgets::choice_ui(ui, "Start", 170.0, current, options).flatten() {
            setup.start_at(starts[index].clone());
        }
        ui.checkbox(&mut setup.is_invulnerable, "Invulnerable");
    });
    let overrides = Vec::from_iter(words::overrides(setup)).join(", ");
    if !overrides.is_empty() {
        ui.horizontal_wrapped(|ui| {
            if widgets::icon_button(ui, Icon::Remove, "Leave the rest to the mode").clicked() {
                (setup.phase, setup.is_solo, setup.map, setup.stages) = Default::default();
            }
            ui.label(format!("Played {overrides}"));
        });
    }
}

fn build_ui(ui: &mut Ui, context: &PanelContext, setup: &mut Setup) {
    let sim = context.choices.start();
    let (content, mode, player) = (sim.content(), sim.rules().mode, &sim.world().player);
    let folder = &content.modes.key(sim.mode()).folder;
    ui.horizontal(|ui| {
        widgets::section(ui, "Build");
        let has_any = !setup.upgrades.is_empty() || !setup.more_weapons.is_empty();
        if ui.add_enabled(has_any, Button::new("Clear").small()).clicked() {
            setup.upgrades.clear();
            setup.more_weapons.clear();
        }
    });
    let has_room = player.weapons.len() < mode.weapon_slots as usize;
    let offered = mode.starting_weapons(content).filter(|_| mode.cards.weapon_weight > 0.0);
    let offered = Vec::from_iter(offered);
    let count = offered.len();
    Stack { id: ui.scope_id().with("weapons"), count, pinned: None }.show(ui, |ui, index| {
        let id = offered[index];
        let (row, slot) = (&content.weapons[id], player.slot_of(id));
        let least = u32::from(id == player.first_weapon());
        let level = slot.map_or(0, |slot| slot.levels + 1);
        let most = if slot.is_some() || has_room { row.levels.len() as u32 + 1 } else { 0 };
        if let Some(level) =
            count_ui(ui, &format!("{} level", row.name), level, [least, most], &row.description)
        {
            let key = content.weapons.key(id);
            set_count(&mut setup.more_weapons, content, folder, key, level - least);
        }
    });
    let count = mode.upgrades.len();
    Stack { id: ui.scope_id().with("upgrades"), count, pinned: None }.show(ui, |ui, index| {
        let id = mode.upgrades[index];
        let row = &content.upgrades[id];
        let rules = Phrasing::of(content).rules(&row.effects, &row.procs);
        if let Some(stacks) =
            count_ui(ui, &row.name, player.stacks_of(id), [0, row.max_stacks], &rules)
        {
            set_count(&mut setup.upgrades, content, folder, content.upgrades.key(id), stacks);
        }
    });
}

/// Draws a line with a count to drag or type. Returns the new count if it was changed.
fn count_ui(
    ui: &mut Ui,
    name: &str,
    old: u32,
    [least, most]: [u32; 2],
    tooltip: &str,
) -> Option<u32> {
    let mut new = old;
    let unit = format!("of {most}");
    ui.horizontal(|ui| {
        let number = NumberBox::new(name, &mut new, least..=most).speed(0.05).unit(&unit);
        let size = [COUNT_WIDTH, ui.spacing().interact_size.y];
        ui.add_enabled_ui(least < most, |ui| ui.add_sized(size, number));
        let colour = if old > 0 { theme::GOLD } else { theme::TEXT };
        ui.colored_label(colour, name).on_hover_text(tooltip);
    });
    (new != old).then_some(new)
}

/// Makes `names` name a row `count` times. A setup from the command line or from a replay may name
/// it by a bare id, as it is known in the mode's `folder`.
fn set_count(names: &mut Vec<String>, content: &Content, folder: &str, row: &RowKey, count: u32) {
    names.retain(|name| content.rows_named(folder, row.kind.table(), name) != [row]);
    names.extend(std::iter::repeat_n(row.reference(), count as usize));
}

#[cfg(test)]
mod tests {
    use voidbreaker_engine::content::ContentFolder;

    use super::*;

    #[test]
    fn a_count_replaces_a_card_however_the_setup_names_it() {
        let content = ContentFolder::built_in().load().unwrap();
        let mut cards = content.upgrades.iter().map(|(id, _)| content.upgrades.key(id));
        let (card, other) = (cards.next().unwrap(), cards.next().unwrap());
        let mut names = vec![card.id.clone(), other.reference(), card.reference()];
        set_count(&mut names, &content, &card.folder, card, 1);
        assert_eq!(names, [other.reference(), card.reference()]);
    }
}
