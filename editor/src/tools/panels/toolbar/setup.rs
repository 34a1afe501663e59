//! The toolbar's choices for the next run.

use egui::containers::menu::{MenuButton, MenuConfig};
use egui::{ScrollArea, Ui};
use voidbreaker_engine::content::{Content, Mode};
use voidbreaker_engine::sim::{Setup, Start};

use crate::tools::panels::{Command, PanelContext};
use crate::tools::widgets::{NumberBox, Pick, picker_ui, section};

/// The height of the window that a long menu leaves for the toolbar, in points.
const MENU_MARGIN: f32 = 60.0;

/// Draws the choices of mode, weapon, loadout, scenario and seed. Changing any of them starts a new
/// run.
pub fn setup_ui(ui: &mut Ui, context: &mut PanelContext) {
    let content = context.document.content();
    let (chosen, mode_id) = (context.choices.setup(), context.choices.start().mode());
    let mut setup = chosen.clone();
    let (mode, folder) = (&content.modes[mode_id], &content.modes.key(mode_id).folder);

    let mode_pick =
        |id| Pick { value: content.modes.reference(id), label: content.modes[id].name.clone() };
    let modes = || content.modes.iter().map(|(id, _)| mode_pick(id)).collect();
    if let Some(reference) = picker_ui(ui, "Mode", 80.0, &mode_pick(mode_id), modes) {
        setup = Setup::new(&reference);
        setup.seed = chosen.seed;
    }

    // Any weapon works in any mode. The mode's own come first.
    let weapon_pick = |id| {
        let (key, name) = (content.weapons.key(id), &content.weapons[id].name);
        let is_own = mode.weapons.contains(&id);
        let label = if is_own { name.clone() } else { format!("{name} ({})", key.folder) };
        Pick { value: key.reference_from(folder), label }
    };
    let weapons = || {
        let foreign =
            content.weapons.iter().map(|(id, _)| id).filter(|id| !mode.weapons.contains(id));
        mode.weapons.iter().copied().chain(foreign).map(weapon_pick).collect()
    };
    let weapon = weapon_pick(context.choices.weapon());
    if let Some(reference) = picker_ui(ui, "Weapon", 135.0, &weapon, weapons) {
        setup.weapon = Some(reference);
    }

    let config = MenuConfig::new().close_behavior(egui::PopupCloseBehavior::CloseOnClickOutside);
    // A step changes every figure in the editor, so it must not hide in the menu.
    let label =
        if setup.ladder > 0 { format!("Ladder {}", setup.ladder) } else { "Loadout".into() };
    MenuButton::new(label).config(config).ui(ui, |ui| {
        let height = ui.content_rect().height() - MENU_MARGIN;
        let list = ScrollArea::vertical().min_scrolled_height(height).max_height(height);
        list.show(ui, |ui| loadout_ui(ui, content, mode, &mut setup))
    });

    let scenario = setup.scenario.as_ref().and_then(|id| content.find(folder, id).ok());
    let scenario_pick = |scenario: Option<_>| Pick {
        value: scenario
            .map_or(String::new(), |id| content.scenarios.key(id).reference_from(folder)),
        label: scenario.map_or("No scenario", |id| &content.scenarios[id].name).to_owned(),
    };
    let scenarios = || {
        let ids = content.scenarios.iter().map(|(id, _)| Some(id));
        [None].into_iter().chain(ids).map(scenario_pick).collect()
    };
    if let Some(reference) = picker_ui(ui, "Scenario", 120.0, &scenario_pick(scenario), scenarios) {
        setup.scenario = Some(reference).filter(|reference| !reference.is_empty());
        setup.start_at(Start::Beginning);
        setup.stages.clear();
    }

    ui.add(NumberBox::new("Seed", &mut setup.seed, 0..=u64::MAX).prefix("Seed ").speed(0.1));

    if setup != *chosen {
        context.commands.push(Command::Start(setup));
    }
}

/// Draws the Loadout menu. Everything is unlocked in it, because the editor ignores the player's
/// profile.
fn loadout_ui(ui: &mut Ui, content: &Content, mode: &Mode, setup: &mut Setup) {
    if !mode.characters.is_empty() {
        section(ui, "Character");
        ui.radio_value(&mut setup.character, None, "The mode's own character");
    }
    let folder = content.find_mode(&setup.mode).map_or("", |id| &content.modes.key(id).folder);
    let weapon = setup.weapon.as_ref().and_then(|id| content.find(folder, id).ok());
    for &id in &mode.characters {
        let (name, fit) = (
            content.characters.reference(id),
            content.may_equip(Some(id), weapon.unwrap_or(mode.baseline_weapon)),
        );
        let radio = egui::RadioButton::new(
            setup.character.as_ref() == Some(&name),
            &content.characters[id].name,
        );
        let reason = fit.as_ref().err().map(ToString::to_string).unwrap_or_default();
        if ui.add_enabled(fit.is_ok(), radio).on_disabled_hover_text(reason).clicked() {
            setup.character = Some(name);
        }
    }
    if !mode.modifiers.is_empty() {
        section(ui, "Modifiers");
    }
    for &id in &mode.modifiers {
        let name = content.modifiers.reference(id);
        let mut is_on = setup.modifiers.contains(&name);
        if ui.checkbox(&mut is_on, &content.modifiers[id].name).changed() {
            setup.modifiers.retain(|other| *other != name);
            setup.modifiers.extend(is_on.then_some(name));
        }
    }
    if !mode.ladder.is_empty() {
        section(ui, "Ladder of difficulty");
        ui.radio_value(&mut setup.ladder, 0, "No ladder");
    }
    for (step, &id) in (1..).zip(&mode.ladder) {
        let label = format!("Step {step}: {}", content.modifiers[id].name);
        ui.radio_value(&mut setup.ladder, step, label).on_hover_text("With every step before it");
    }
    section(ui, "What the player has bought and unlocked");
    let purchases = [
        ("Full Forge", &mut setup.forge, mode.full_forge(content)),
        ("Full grind", &mut setup.grind, mode.full_grind(content)),
        ("A new profile's cards and places", &mut setup.undone_feats, mode.all_locks(content)),
    ];
    for (label, bought, all) in purchases {
        let mut has_all = !bought.is_empty();
        if ui.add_enabled(!all.is_empty(), egui::Checkbox::new(&mut has_all, label)).changed() {
            *bought = if has_all { all } else { Vec::new() };
        }
    }
    section(ui, "Assists");
    ui.checkbox(&mut setup.assists.has_manual_fire, "Fire only with the left button");
    ui.checkbox(&mut setup.assists.has_steady_controls, "Never invert the controls");
}
