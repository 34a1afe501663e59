//! The one place where commands change the editor.

use egui::{Context, ViewportCommand};
use voidbreaker_engine::content::{ContentFolder, Edit, Rename, RowKey};
use voidbreaker_engine::dialogue::{Backstory, Narrator};
use voidbreaker_engine::files::Stored as _;

use super::Editor;
use super::dialogs::Dialog;
use super::rename_prompt::RenamePrompt;
use crate::common::setups::Setups;
use crate::game::playback::Driver;
use crate::platform::file_dialog;
use crate::tools::panels::palette::Palette;
use crate::tools::panels::{Command, FileTask, Pane, Workspace, preview};

impl Editor {
    pub(super) fn apply(&mut self, ctx: &Context, command: Command) {
        let (tick, range) = (self.playback.position(), self.playback.range());
        if command.touches_run() {
            self.touch_run();
        }
        match command {
            Command::Edit(edit) if edit.is_removal() => {
                self.edit("Other rows still need this one", &[edit])
            }
            Command::Edit(edit) => match RowKey::of(&edit.path).zip(edit.new_key()) {
                Some((old, new)) => {
                    let renamed = self.document.rename(&edit.path, &new);
                    if self.or_show_error("The row was not renamed", renamed).is_some() {
                        self.panels.preview.open(new.clone());
                        self.panels.tuning.show_renamed(Rename { old, new });
                    }
                }
                None => self.edit("That value was not set", &[edit]),
            },
            Command::EditInGesture(edits) => self.edit("Those values were not set", &edits),
            Command::AskForNewId(row) => self.dialog = Some(Dialog::Rename(RenamePrompt::new(row))),
            Command::EditTogether(edits) => {
                let edited = self.document.edit_apart(&edits);
                self.or_show_error("Those values were not set", edited);
            }
            Command::RevertAll => self.edit(
                "Nothing was reverted",
                &self.document.content().renames_and_edits_to(self.document.saved()),
            ),
            Command::AskForId(row) => self.dialog = Some(Dialog::NewRow(row)),
            Command::AddRow(row) => {
                let added =
                    self.document.add(&row.key, row.original.as_ref(), row.named_at.as_ref());
                if self.or_show_error("The row was not added", added).is_some() {
                    let to = row.key.path();
                    let showing = match row.named_at {
                        Some(from) => Command::Follow { from, to },
                        None => Command::Reveal(to),
                    };
                    self.apply(ctx, showing);
                }
            }
            Command::Undo => {
                self.document.undo();
                self.announce_if_unseen("Undid an edit of the content");
            }
            Command::Redo => {
                self.document.redo();
                self.announce_if_unseen("Made an edit of the content again");
            }
            Command::SaveContent if self.document.folder().directory().is_none() => {
                match file_dialog::TAKES_TYPED_PATHS {
                    true => self.ask_for_path(FileTask::SaveContentInto),
                    false => self.save_content_on_shelf(),
                }
            }
            Command::SaveContent => {
                let saved = self.document.save();
                self.announce_saved(saved);
            }
            Command::OpenContent(directory) => {
                let directory = directory.map(|path| self.save_dir.with_path(path));
                self.open_content(directory.map_or_else(ContentFolder::built_in, ContentFolder::at))
            }
            Command::AskForPath(task) => self.ask_for_path(task),
            Command::DoWithPath(task, path) => {
                self.do_file_task(ctx, task, self.save_dir.with_path(path))
            }

            Command::AskForNote => self.pause_for(Dialog::Note(String::new())),
            Command::AddNote(text) => self.add_note(&text),
            Command::RemoveNote(index) => {
                self.change_notes(|annotations| _ = annotations.notes.remove(index))
            }
            Command::AskForReport => self.pause_for(Dialog::BugReport(String::new())),
            Command::ReportBug(text) => self.report_bug(&text),
            Command::Rerun => self.rerun(),
            Command::PlayAsRecorded => {
                if let Some(origin) = self.playback.origin().cloned() {
                    self.open(origin, Some(tick));
                }
            }
            Command::MarkReports(changes) => {
                let marked = self.panels.inbox.mark(&self.save_dir, &changes);
                self.or_alert("The marks were not changed", marked);
            }
            Command::DropReports(path) => {
                self.change_inbox(|sources| sources.retain(|source| source.path() != path))
            }
            Command::ListReportsAgain => self.change_inbox(|_| {}),

            Command::Start(setup) => {
                self.start(setup);
                self.pause_if_hidden();
            }
            Command::StartByHand(setup) => {
                self.start_with(setup, Driver::Person);
                self.layout.show(Pane::Game);
            }
            Command::StartWithBackstory(setup, backstory) => {
                self.apply(ctx, Command::StartByHand(setup));
                let Backstory { memory, told, .. } = *backstory;
                let narrator = Narrator::new(self.playback.sim().content(), memory, told);
                self.playback.narrate(narrator);
            }
            Command::Try(row) => self.try_row(&row),
            Command::Watch(series, seed) => self.watch(&series, seed),
            Command::WatchAt(link) => self.watch_at(&link),
            Command::Restart => self.apply(ctx, Command::Start(self.choices.setup().clone())),
            Command::SaveSetup(name) => {
                let setup = self.choices.setup().clone();
                self.change_setups(|setups| _ = setups.by_name.insert(name, setup));
            }
            Command::ForgetSetup(name) => {
                self.change_setups(|setups| _ = setups.by_name.remove(&name))
            }
            Command::TakeControl => {
                if !self.playback.plays_new_ticks() {
                    self.branch();
                }
                self.playback.hand_to(Driver::Person);
                self.playback.resume();
            }
            Command::HandToBot => self.playback.hand_to(Driver::bot(self.choices.style())),
            Command::SetBotStyle(style) => {
                self.choose(&self.choices.setup().clone(), style);
                if matches!(self.playback.driver(), Some(Driver::Bot(_))) {
                    self.playback.hand_to(Driver::bot(style));
                }
            }
            Command::Branch => self.branch(),

            Command::TogglePause if self.playback.is_paused() => self.playback.resume(),
            Command::TogglePause | Command::Pause => self.playback.pause(),
            Command::PlayBackward => self.playback.play_backward(),
            Command::StepForward => {
                let stepped = self.playback.step_once(&mut self.controls);
                self.or_show_error("The run cannot go on", stepped);
            }
            Command::StepBack => self.playback.seek_soon(tick.saturating_sub(1)),
            Command::Seek(tick) => self.playback.seek_soon(tick),
            Command::PreviousEvent | Command::NextEvent => {
                let is_ahead = |event_tick: &u32| {
                    if command == Command::NextEvent {
                        *event_tick > tick
                    } else {
                        *event_tick < tick
                    }
                };
                let nearest = self
                    .playback
                    .timeline()
                    .event_ticks()
                    .filter(is_ahead)
                    .min_by_key(|event_tick| event_tick.abs_diff(tick));
                self.playback.seek_soon(nearest.unwrap_or(tick));
            }
            Command::SetSpeed(speed) => self.playback.speed = speed,

            Command::Mark(ends) => self.playback.mark(ends),
            Command::MarkFromHere => self.playback.mark(Some([
                tick,
                range.map(|[_, to]| to).filter(|&to| to > tick).unwrap_or(u32::MAX),
            ])),
            Command::MarkToHere => self.playback.mark(Some([
                range.map(|[from, _]| from).filter(|&from| from < tick).unwrap_or(0),
                tick,
            ])),
            Command::ToggleLoop if self.playback.is_looping() => self.playback.stop_looping(),
            Command::ToggleLoop => self.playback.start_looping(),
            Command::RestoreEarlier => self.playback.restore_earlier(),

            Command::Reveal(path) => {
                // The run on screen and the list of changes may know a row by its old id.
                let is_known = self.document.content().get(&path).is_ok();
                let run = self.playback.sim().content().renames_to(self.document.content());
                let present = || self.document.present_path(&Rename::follow(&run, &path));
                let path = if is_known { path.clone() } else { present() };
                if let Some(row) = RowKey::of(&path) {
                    self.panels.preview.open(row);
                }
                self.apply(ctx, Command::ShowForm(path));
            }
            Command::ShowForm(path) => {
                self.panels.tuning.reveal(path);
                self.layout.show(Pane::Tuning);
            }
            Command::Follow { from, to } => {
                // A boss's part or a card's zone is best seen in the row that names it.
                let drawn = RowKey::of(&to).filter(|row| preview::is_drawn(row.kind));
                if let Some(row) = drawn {
                    self.panels.preview.open(row);
                }
                self.panels.tuning.follow(from, to);
            }
            Command::Preview(row) => self.panels.preview.open(row),
            Command::OpenInPreview(row) => {
                self.panels.preview.open(row);
                self.layout.show(Pane::Preview);
            }
            Command::DockPreview => self.layout.dock_preview(),
            Command::Sweep(path) => {
                self.panels.balance.sweep(path, &self.choices);
                self.layout.show(Pane::Balance);
            }
            Command::Inspect(entity) => {
                self.panels.inspector.select(entity);
                self.layout.show(Pane::Inspector);
            }
            Command::InspectAttacker(tick, hit) => {
                let timeline = self.playback.timeline();
                self.panels.inspector.select_attacker(timeline, tick, hit, &self.jobs);
                self.playback.seek_soon(tick);
                self.layout.show(Pane::Inspector);
            }
            Command::DismissAlert(index) => _ = self.alerts.remove(index),
            Command::CopyPath(file) => ctx.copy_text(file.display().to_string()),
            Command::CopyCommandLine(text) => {
                ctx.copy_text(text);
                self.notify("Copied. Add --check to have it guard the mode's goals.".into());
            }
            Command::ShowWorkspace(workspace) => {
                self.layout.workspace = workspace;
                self.pause_if_hidden();
            }
            Command::ShowPane(pane) => {
                self.layout.show(pane);
                self.pause_if_hidden();
            }
            Command::ShowPalette(typed) => self.dialog = Some(Dialog::Palette(Palette::new(typed))),
            Command::SwitchView => self.devices.settings.switch_view(),
            Command::ShowSettings => self.dialog = Some(Dialog::Settings(Default::default())),
            Command::ResetLayout => self.layout.reset(),
            Command::ShowKeys => self.dialog = Some(Dialog::Keys),
            // A browser leaves at once, with no request to close that could be refused.
            Command::Quit => match self.question_about_export() {
                Some(question) => self.dialog = Some(question),
                None => ctx.send_viewport_cmd(ViewportCommand::Close),
            },
        }
    }

    fn edit(&mut self, refusal: &'static str, edits: &[Edit]) {
        let edited = self.document.edit(edits);
        self.or_show_error(refusal, edited);
    }

    /// Says what has happened to the content, unless Tuning is in view to show it.
    fn announce_if_unseen(&mut self, text: &str) {
        if !self.layout.is_showing(Pane::Tuning) {
            self.notify(text.into());
        }
    }

    /// Pauses the run in a workspace that is not about it, where it would only take time.
    fn pause_if_hidden(&mut self) {
        if self.layout.workspace != Workspace::Game {
            self.playback.pause();
        }
    }

    /// Opens a dialog about the present tick, and pauses so that the run stays at that tick.
    fn pause_for(&mut self, dialog: Dialog) {
        self.playback.pause();
        self.dialog = Some(dialog);
    }

    fn change_setups(&mut self, change: impl FnOnce(&mut Setups)) {
        let changed = Setups::update(&Setups::file(&self.save_dir), change);
        if let Some(setups) = self.or_show_error("The setups were not changed", changed) {
            self.setups = setups;
        }
    }
}
