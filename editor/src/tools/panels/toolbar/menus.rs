//! The menu bar.

use egui::{Button, Ui};
use voidbreaker_engine::files::{StoragePath, Stored as _};

use crate::common::recordings::{self, RecentReplays};
use crate::tools::document::ContentShelf;
use crate::tools::panels::{Command, FileTask, PanelContext, Workspace};
use crate::tools::widgets;

const RECENT_RUNS: usize = 8;

/// A line of a menu.
#[allow(clippy::large_enum_variant, reason = "nearly every line is a command")]
enum MenuItem {
    Do(Command),
    /// A menu within the menu, by its title and the function that draws it.
    Submenu(&'static str, fn(&mut Ui, &mut PanelContext)),
    Separator,
    Zoom,
}

/// Each menu's title and lines.
fn menus() -> [(&'static str, Vec<MenuItem>); 5] {
    use MenuItem::{Do, Separator, Submenu, Zoom};
    let ask = |task| Do(Command::AskForPath(task));
    let file = vec![
        Do(Command::SaveContent),
        Submenu("Open content", contents_ui),
        ask(FileTask::ImportContent),
        ask(FileTask::ExportContent),
        Separator,
        ask(FileTask::OpenReplay),
        Submenu("Open recent", recent_ui),
        ask(FileTask::AddReports),
        ask(FileTask::SaveReplay),
        ask(FileTask::SaveClip),
        ask(FileTask::SaveGif),
        ask(FileTask::SaveTicket),
        Do(Command::AskForReport),
        Separator,
        Do(Command::Quit),
    ];
    let edit = [Command::Undo, Command::Redo, Command::RevertAll, Command::AskForNote].map(Do);
    let run = vec![
        Do(Command::TogglePause),
        Do(Command::PlayBackward),
        Do(Command::StepBack),
        Do(Command::StepForward),
        Do(Command::PreviousEvent),
        Do(Command::NextEvent),
        Separator,
        Do(Command::Restart),
        Do(Command::TakeControl),
        Do(Command::HandToBot),
        Do(Command::Branch),
        Do(Command::Rerun),
        Do(Command::PlayAsRecorded),
        Separator,
        Do(Command::MarkFromHere),
        Do(Command::MarkToHere),
        Do(Command::Mark(None)),
        Do(Command::ToggleLoop),
        Do(Command::RestoreEarlier),
    ];
    let mut view = Vec::from(Workspace::ALL.map(Command::ShowWorkspace).map(Do));
    view.extend([
        Do(Command::ResetLayout),
        Separator,
        Do(Command::SwitchView),
        Do(Command::ShowSettings),
        Zoom,
    ]);
    let help = vec![Do(Command::ShowPalette(String::new())), Do(Command::ShowKeys)];
    [("File", file), ("Edit", edit.into()), ("Run", run), ("View", view), ("Help", help)]
}

/// Every command that a menu has, in the menus' order.
pub fn menu_commands() -> impl Iterator<Item = Command> {
    menus().into_iter().flat_map(|(_, items)| items).filter_map(|item| match item {
        MenuItem::Do(command) => Some(command),
        MenuItem::Submenu(..) | MenuItem::Separator | MenuItem::Zoom => None,
    })
}

pub fn menus_ui(ui: &mut Ui, context: &mut PanelContext) {
    for (title, items) in menus() {
        ui.menu_button(title, |ui| items.into_iter().for_each(|item| item_ui(ui, context, item)));
    }
}

fn item_ui(ui: &mut Ui, context: &mut PanelContext, item: MenuItem) {
    match item {
        MenuItem::Do(command) => {
            let button = Button::new(command.label()).shortcut_text(command.keys_text(ui));
            if ui.add_enabled(context.allows(&command), button).clicked() {
                context.commands.push(command);
            }
        }
        MenuItem::Submenu(title, submenu_ui) => {
            _ = ui.menu_button(title, |ui| submenu_ui(ui, context))
        }
        MenuItem::Separator => _ = ui.separator(),
        MenuItem::Zoom => egui::gui_zoom::zoom_menu_buttons(ui),
    }
}

/// Draws the menu of the content that can be edited.
fn contents_ui(ui: &mut Ui, context: &mut PanelContext) {
    let mut folders = ContentShelf::in_saves(context.save_dir).folders();
    for known in [context.first_folder, context.document.folder().directory()] {
        let is_new = |known: &&StoragePath| folders.iter().all(|other| !other.is_same_file(known));
        folders.extend(known.filter(is_new).cloned());
    }
    let open = context.document.folder().directory().map(StoragePath::path);
    for folder in [None].into_iter().chain(folders.iter().map(Some)) {
        let name = folder.map_or("The built-in content".into(), |folder| folder.absolute().name());
        let path = folder.map(StoragePath::path);
        if ui.radio(path == open, name).clicked() && path != open {
            context.commands.push(Command::OpenContent(path.map(Into::into)));
        }
    }
    ui.weak("Unsaved changes wait with their content.");
}

/// Draws the menu of recent replays. The folders are read only while the menu is open.
fn recent_ui(ui: &mut Ui, context: &mut PanelContext) {
    let RecentReplays { files } =
        RecentReplays::read(&RecentReplays::file(context.save_dir)).unwrap_or_default();
    let opened = Vec::from_iter(files.into_iter().map(|file| context.save_dir.with_path(file)));
    let played = recordings::latest_automatic(context.save_dir).into_iter().take(RECENT_RUNS);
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
                context
                    .commands
                    .push(Command::DoWithPath(FileTask::OpenReplay, file.path().into()));
            }
        }
    }
}
