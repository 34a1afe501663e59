//! The menus, the choices for a run, and the transport buttons.

use egui::containers::menu::{MenuButton, MenuConfig};
use egui::{Button, Ui};
use voidbreaker_engine::bot::Style;
use voidbreaker_engine::content::{Content, Mode};
use voidbreaker_engine::files::{StoragePath, Stored as _};
use voidbreaker_engine::sim::{Setup, Start};

use super::{Arrangement, Command, FileTask, Workspace};
use crate::common::recordings::{self, RecentReplays};
use crate::game::playback::Driver;
use crate::tools::document::ContentShelf;
use crate::tools::widgets::{self, Icon, NumberBox, Pick, choice_ui, picker_ui};

const RECENT_RUNS: usize = 8;
const SPEEDS: [f32; 8] = [0.1, 0.25, 0.5, 1.0, 2.0, 4.0, 8.0, 16.0];

pub fn toolbar_ui(ui: &mut Ui, workspace: &mut Workspace) {
    ui.horizontal_wrapped(|ui| {
        ui.scope(|ui| {
            egui::containers::menu::menu_style(ui.style_mut());
            ui.spacing_mut().button_padding.x = 5.0;
            menus_ui(ui, workspace);
        });
        ui.separator();
        setup_ui(ui, workspace);
        ui.separator();
        transport_ui(ui, workspace);
        ui.separator();
        bot_ui(ui, workspace);
        ui.separator();
        arrangement_ui(ui, workspace);
    });
}

fn menus_ui(ui: &mut Ui, workspace: &mut Workspace) {
    use Command as C;
    let [open, save, clip, gif, ticket] = [
        FileTask::OpenReplay,
        FileTask::SaveReplay,
        FileTask::SaveClip,
        FileTask::SaveGif,
        FileTask::SaveTicket,
    ]
    .map(C::AskForPath);
    let [import, export] = [FileTask::ImportContent, FileTask::ExportContent].map(C::AskForPath);
    let menus = [
        (
            "File",
            vec![
                C::SaveContent,
                import,
                export,
                open,
                save,
                clip,
                gif,
                ticket,
                C::AskForReport,
                C::Quit,
            ],
        ),
        ("Edit", vec![C::Undo, C::Redo, C::RevertAll, C::AskForNote]),
        (
            "Run",
            vec![
                C::TogglePause,
                C::PlayBackward,
                C::StepBack,
                C::StepForward,
                C::PreviousEvent,
                C::NextEvent,
                C::Restart,
                C::TakeControl,
                C::HandToBot,
                C::Branch,
                C::MarkFromHere,
                C::MarkToHere,
                C::Mark(None),
                C::ToggleLoop,
                C::RestoreEarlier,
            ],
        ),
        (
            "View",
            vec![
                C::Arrange(Arrangement::Game),
                C::Arrange(Arrangement::Balance),
                C::Arrange(Arrangement::Story),
                C::Arrange(Arrangement::Inbox),
                C::SwitchView,
                C::ShowSettings,
                C::ResetLayout,
            ],
        ),
        ("Help", vec![C::ShowKeys]),
    ];
    for (title, commands) in menus {
        ui.menu_button(title, |ui| {
            for command in commands {
                let keys = command.shortcut().map(|keys| ui.format_shortcut(&keys));
                let button = Button::new(command.label()).shortcut_text(keys.unwrap_or_default());
                if ui.add_enabled(workspace.allows(&command), button).clicked() {
                    workspace.commands.push(command.clone());
                }
                if command == C::SaveContent {
                    ui.menu_button("Open content", |ui| contents_ui(ui, workspace));
                } else if command == C::AskForPath(FileTask::OpenReplay) {
                    ui.menu_button("Open recent", |ui| recent_ui(ui, workspace));
                }
            }
            if title == "View" {
                egui::gui_zoom::zoom_menu_buttons(ui);
            }
        });
    }
}

/// Draws the menu of the content that can be edited.
fn contents_ui(ui: &mut Ui, workspace: &mut Workspace) {
    let mut folders = ContentShelf::in_saves(workspace.save_dir).folders();
    for known in [workspace.first_folder, workspace.document.folder().directory()] {
        let is_new = |known: &&StoragePath| folders.iter().all(|other| !other.is_same_file(known));
        folders.extend(known.filter(is_new).cloned());
    }
    let open = workspace.document.folder().directory().map(StoragePath::path);
    for folder in [None].into_iter().chain(folders.iter().map(Some)) {
        let name = folder.map_or("The built-in content".into(), |folder| folder.absolute().name());
        let path = folder.map(StoragePath::path);
        if ui.radio(path == open, name).clicked() && path != open {
            workspace.commands.push(Command::OpenContent(path.map(Into::into)));
        }
    }
    ui.weak("Unsaved changes wait with their content.");
}

/// Draws the menu of recent replays. The folders are read only while the menu is open.
fn recent_ui(ui: &mut Ui, workspace: &mut Workspace) {
    let RecentReplays { files } =
        RecentReplays::read(&RecentReplays::file(workspace.save_dir)).unwrap_or_default();
    let opened = Vec::from_iter(files.into_iter().map(|file| workspace.save_dir.with_path(file)));
    let played = recordings::latest_automatic(workspace.save_dir).into_iter().take(RECENT_RUNS);
    for (title, files) in
        [("Opened or saved", opened), ("Latest runs", played.map(|(file, _)| file).collect())]
    {
        widgets::section(ui, title);
        if files.is_empty() {
            ui.weak("None yet");
        }
        for file in files {
            let button = Button::new(file.name());
            if ui
                .add_enabled(file.exists(), button.wrap_mode(egui::TextWrapMode::Extend))
                .on_hover_text(file.to_string())
                .on_disabled_hover_text(format!("{file} is no longer there."))
                .clicked()
            {
                workspace
                    .commands
                    .push(Command::DoWithPath(FileTask::OpenReplay, file.path().into()));
            }
        }
    }
}

/// Draws the choices of mode, weapon, loadout, scenario and seed. Changing any of them starts a new
/// run.
fn setup_ui(ui: &mut Ui, workspace: &mut Workspace) {
    let content = workspace.document.content();
    let (chosen, mode_id) = (workspace.choices.setup(), workspace.choices.start().mode());
    let mut setup = chosen.clone();
    let (mode, folder) = (&content.modes[mode_id], &content.modes.key(mode_id).folder);

    let mode_pick = |id| Pick {
        value: content.modes.key(id).reference(),
        label: content.modes[id].name.clone(),
    };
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
    let weapon = weapon_pick(workspace.choices.weapon());
    if let Some(reference) = picker_ui(ui, "Weapon", 135.0, &weapon, weapons) {
        setup.weapon = Some(reference);
    }

    let config = MenuConfig::new().close_behavior(egui::PopupCloseBehavior::CloseOnClickOutside);
    // A step changes every figure in the editor, so it must not hide in the menu.
    let label =
        if setup.ladder > 0 { format!("Ladder {}", setup.ladder) } else { "Loadout".into() };
    MenuButton::new(label).config(config).ui(ui, |ui| loadout_ui(ui, content, mode, &mut setup));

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
        workspace.commands.push(Command::Start(setup));
    }
}

/// Draws the Loadout menu. Everything is unlocked in it, because the editor ignores the player's
/// profile.
fn loadout_ui(ui: &mut Ui, content: &Content, mode: &Mode, setup: &mut Setup) {
    if !mode.characters.is_empty() {
        ui.radio_value(&mut setup.character, None, "The mode's own character");
    }
    let folder = content.find_mode(&setup.mode).map_or("", |id| &content.modes.key(id).folder);
    let weapon = setup.weapon.as_ref().and_then(|id| content.find(folder, id).ok());
    for &id in &mode.characters {
        let (name, fit) = (
            content.characters.key(id).reference(),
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
    ui.separator();
    for &id in &mode.modifiers {
        let name = content.modifiers.key(id).reference();
        let mut is_on = setup.modifiers.contains(&name);
        if ui.checkbox(&mut is_on, &content.modifiers[id].name).changed() {
            setup.modifiers.retain(|other| *other != name);
            setup.modifiers.extend(is_on.then_some(name));
        }
    }
    if !mode.ladder.is_empty() {
        ui.separator();
        ui.radio_value(&mut setup.ladder, 0, "No ladder");
    }
    for (step, &id) in (1..).zip(&mode.ladder) {
        let label = format!("Step {step}: {}", content.modifiers[id].name);
        ui.radio_value(&mut setup.ladder, step, label).on_hover_text("With every step before it");
    }
    ui.separator();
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
    ui.checkbox(&mut setup.assists.has_manual_fire, "Fire only with the left button");
    ui.checkbox(&mut setup.assists.has_steady_controls, "Never invert the controls");
}

fn transport_ui(ui: &mut Ui, workspace: &mut Workspace) {
    let playback = workspace.playback;
    let (play_icon, play_name) =
        if playback.is_paused() { (Icon::Play, "Play") } else { (Icon::Pause, "Pause") };
    let buttons = [
        (Icon::Restart, Command::Restart.label(), Command::Restart),
        (Icon::StepBack, Command::StepBack.label(), Command::StepBack),
        (Icon::PlayBackward, Command::PlayBackward.label(), Command::PlayBackward),
        (play_icon, play_name, Command::TogglePause),
        (Icon::StepForward, Command::StepForward.label(), Command::StepForward),
    ];
    for (icon, name, command) in buttons {
        let button = |ui: &mut Ui| widgets::icon_button(ui, icon, name);
        if ui.add_enabled(workspace.allows(&command), button).clicked() {
            workspace.commands.push(command);
        }
    }
    let speeds = SPEEDS.into_iter().map(|speed| (speed, format!("{speed}×")));
    workspace
        .commands
        .extend(choice_ui(ui, "Speed", 56.0, playback.speed, speeds).map(Command::SetSpeed));
}

fn bot_ui(ui: &mut Ui, workspace: &mut Workspace) {
    let is_bot = matches!(workspace.playback.driver(), Some(Driver::Bot(_)));
    let command = if is_bot { Command::TakeControl } else { Command::HandToBot };
    let toggle = Button::selectable(is_bot, "Bot").frame_when_inactive(true);
    if ui.add_enabled(workspace.allows(&command), toggle).on_hover_text(command.label()).clicked() {
        workspace.commands.push(command);
    }
    let styles = Style::ALL
        .into_iter()
        .map(|style| (style, crate::common::words::field_label(&style.to_string())));
    workspace.commands.extend(
        choice_ui(ui, "Bot style", 85.0, workspace.choices.style(), styles)
            .map(Command::SetBotStyle),
    );
}

fn arrangement_ui(ui: &mut Ui, workspace: &mut Workspace) {
    let others = [
        (Arrangement::Balance, "Balance"),
        (Arrangement::Story, "Story"),
        (Arrangement::Inbox, "Inbox"),
    ];
    for (arrangement, label) in others {
        let (is_shown, name) =
            (workspace.arrangement == arrangement, Command::Arrange(arrangement).label());
        let toggle = ui.add(Button::selectable(is_shown, label).frame_when_inactive(true));
        if widgets::named(toggle, egui::Role::Button, name).on_hover_text(name).clicked() {
            let other = if is_shown { Arrangement::Game } else { arrangement };
            workspace.commands.push(Command::Arrange(other));
        }
    }
}
