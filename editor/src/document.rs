//! The content being edited: its changes, their undo history, and saving them.

use std::path::{self, PathBuf};
use std::sync::Arc;

use voidbreaker_engine::content::{Change, Content, Edit, Path, Problems, Source};

/// The content being edited. A live run and the balance plot both follow [`Self::content`].
pub struct Document {
    source: Source,
    saved: Arc<Content>,
    content: Arc<Content>,
    changes: Vec<Change>,
    undo: Vec<Arc<Content>>,
    redo: Vec<Arc<Content>>,
    /// The value being dragged or typed into. More edits of it join the same undo step.
    gesture: Option<Path>,
}

impl Document {
    pub fn open(source: Source) -> Result<Self, Problems> {
        let content = Arc::new(source.load()?);
        Ok(Self {
            source,
            saved: Arc::clone(&content),
            content,
            changes: Vec::new(),
            undo: Vec::new(),
            redo: Vec::new(),
            gesture: None,
        })
    }

    pub fn source(&self) -> &Source {
        &self.source
    }

    pub fn content(&self) -> &Arc<Content> {
        &self.content
    }

    pub fn saved(&self) -> &Arc<Content> {
        &self.saved
    }

    /// What differs from the saved content.
    pub fn changes(&self) -> &[Change] {
        &self.changes
    }

    pub fn edit(&mut self, edit: Edit) -> Result<(), Problems> {
        let edited = self.content.with_edits(std::slice::from_ref(&edit))?;
        if !self.content.changes_to(&edited).is_empty() {
            let before = self.replace_content(Arc::new(edited));
            if self.gesture.as_ref() != Some(&edit.path) {
                self.undo.push(before);
            }
            self.gesture = Some(edit.path);
            self.redo.clear();
        }
        Ok(())
    }

    /// Makes the next edit a new undo step.
    pub fn end_gesture(&mut self) {
        self.gesture = None;
    }

    pub fn can_undo(&self) -> bool {
        !self.undo.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.redo.is_empty()
    }

    pub fn undo(&mut self) {
        if let Some(earlier) = self.undo.pop() {
            let undone = self.replace_content(earlier);
            self.redo.push(undone);
            self.end_gesture();
        }
    }

    pub fn redo(&mut self) {
        if let Some(later) = self.redo.pop() {
            let before = self.replace_content(later);
            self.undo.push(before);
        }
    }

    /// Writes the changed values into their files, and returns those files.
    pub fn save(&mut self) -> Result<Vec<PathBuf>, Problems> {
        let edits: Vec<_> = self.changes.iter().map(|change| change.edit.clone()).collect();
        let files = self.source.save(&edits)?;
        self.saved = Arc::clone(&self.content);
        self.changes.clear();
        Ok(files)
    }

    /// Gives the built-in content a folder, and saves the changes there.
    pub fn save_into(&mut self, directory: &path::Path) -> Result<Vec<PathBuf>, Problems> {
        self.source = Source::init(directory)?;
        self.save()
    }

    fn replace_content(&mut self, content: Arc<Content>) -> Arc<Content> {
        self.changes = self.saved.changes_to(&content);
        std::mem::replace(&mut self.content, content)
    }
}
