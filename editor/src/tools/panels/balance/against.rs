//! Choosing what the Compare view compares with: the saved content, a folder or a git revision.

use std::sync::Arc;

use egui::{Key, Role, TextEdit, Ui};
use voidbreaker_engine::content::{Content, ContentFolder};
use voidbreaker_engine::files::{MemoryStorage, StoragePath};

use crate::common::other_content::OtherContent;
use crate::game::theme;
use crate::platform::file_dialog::TAKES_TYPED_PATHS;
use crate::platform::jobs::{Job, JobNews};
use crate::tools::document::ContentShelf;
use crate::tools::panels::PanelContext;
use crate::tools::widgets;

#[derive(Clone, Copy, Default, PartialEq)]
enum Counterpart {
    #[default]
    Saved,
    Folder,
    Revision,
}

/// Other content that has been loaded, with its name.
#[derive(Clone)]
pub struct Rival {
    pub source: OtherContent,
    pub content: Arc<Content>,
}

#[derive(Default)]
pub struct AgainstPicker {
    counterpart: Counterpart,
    typed: String,
    loading: Option<Job<Rival>>,
    loaded: Option<anyhow::Result<Rival>>,
}

impl AgainstPicker {
    /// The content to compare with, unless that is the saved one.
    pub fn rival(&self) -> Option<&Rival> {
        self.loaded.as_ref()?.as_ref().ok()
    }

    /// Draws the choice, and returns whether there is something to compare with.
    pub fn ui(&mut self, ui: &mut Ui, context: &PanelContext) -> bool {
        ui.horizontal_wrapped(|ui| {
            let counterparts = [
                (Counterpart::Saved, "Against saved"),
                (Counterpart::Folder, "Against a folder"),
                (Counterpart::Revision, "Against a revision"),
            ];
            let is_offered =
                |counterpart| TAKES_TYPED_PATHS || counterpart != Counterpart::Revision;
            let options = (counterparts.into_iter())
                .filter(|&(counterpart, _)| is_offered(counterpart))
                .map(|(counterpart, label)| (counterpart, label.into()));
            if let Some(counterpart) =
                widgets::choice_ui(ui, "Against", 125.0, self.counterpart, options)
            {
                *self = Self { counterpart, ..Self::default() };
            }
            match self.counterpart {
                Counterpart::Saved => {}
                _ if TAKES_TYPED_PATHS => self.name_ui(ui, context),
                _ => self.shelf_ui(ui, context),
            }
        });
        if let Some(JobNews { mut results, ending }) = self.loading.as_mut().map(Job::news) {
            ui.request_repaint();
            self.loaded = results.pop().map(Ok).or(self.loaded.take());
            if let Some(ending) = ending {
                (self.loading, self.loaded) = (None, ending.err().map(Err).or(self.loaded.take()));
            }
        }
        if let Some(Err(error)) = &self.loaded {
            ui.colored_label(theme::DANGER, format!("{error:#}"));
        }
        self.counterpart == Counterpart::Saved || self.rival().is_some()
    }

    fn name_ui(&mut self, ui: &mut Ui, context: &PanelContext) {
        let is_folder = self.counterpart == Counterpart::Folder;
        let hint = if is_folder { "Its path, then Enter" } else { "HEAD~1, then Enter" };
        let field =
            ui.add(TextEdit::singleline(&mut self.typed).hint_text(hint).desired_width(150.0));
        let is_entered = field.lost_focus() && ui.input(|input| input.key_pressed(Key::Enter));
        widgets::named(field, Role::TextInput, "Content to compare with");
        let name = self.typed.trim().trim_matches('"');
        if is_entered && !name.is_empty() {
            let source = match is_folder {
                true => OtherContent::Folder(context.save_dir.with_path(name)),
                false => OtherContent::Revision(name.into()),
            };
            self.load(source, context);
        }
    }

    /// Where no path can be typed, offers the built-in content and the other folders on the shelf.
    fn shelf_ui(&mut self, ui: &mut Ui, context: &PanelContext) {
        const BUILT_IN: &str = "built-in";
        let open = context.document.folder().directory().map(StoragePath::path);
        let folders = ContentShelf::in_saves(context.save_dir).folders().into_iter();
        let others = folders.filter(|folder| Some(folder.path()) != open);
        ui.weak("Which?");
        for folder in [None].into_iter().chain(others.map(Some)) {
            let name = folder.as_ref().map_or(BUILT_IN.into(), StoragePath::name);
            if ui.radio(self.typed == name, &name).clicked() {
                self.typed = name;
                let folder = folder.unwrap_or_else(|| {
                    let copy = StoragePath::new(MemoryStorage::default(), BUILT_IN);
                    ContentFolder::init(copy.clone()).expect("empty memory takes any files");
                    copy
                });
                self.load(OtherContent::Folder(folder), context);
            }
        }
    }

    fn load(&mut self, source: OtherContent, context: &PanelContext) {
        let present = context.document.folder().clone();
        self.loaded = None;
        self.loading = Some(context.jobs.start(async move |reporter| {
            reporter.deliver(Rival { content: source.load(&present)?.into(), source });
            Ok(())
        }));
    }
}
