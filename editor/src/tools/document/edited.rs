//! The content being edited: its changes, their undo history, saving, and what changes on disk.

use std::cell::OnceCell;
use std::path::PathBuf;
use std::sync::Arc;

use voidbreaker_engine::content::{
    Change, Clash, Content, ContentDifference, ContentFolder, Edit, Merge, Path, Problem, Problems,
    Rename, RowKey, Shape,
};
use voidbreaker_engine::files::{MemoryStorage, StoragePath};

use super::baseline::Baseline;
use super::by_path::ByPath;
use super::merging::merge_across_renames;
use crate::common::page::Recipe;
use crate::common::{DEFAULT_DATA_DIR, archive};
use crate::platform::file_dialog::TAKES_TYPED_PATHS;

const MOST_UNDO_STEPS: usize = 500;

/// The content being edited. A live run and the balance plot both follow [`Self::content`].
pub struct Document {
    folder: ContentFolder,
    saved: Arc<Content>,
    baseline: Baseline,
    content: Arc<Content>,
    changes: Vec<Change>,
    changes_by_path: ByPath,
    /// These are worked out when first asked for, since a frame can have several edits.
    differences: OnceCell<Vec<ContentDifference>>,
    undo: Vec<Arc<Content>>,
    redo: Vec<Arc<Content>>,
    /// The path of the value being dragged or typed into. Further edits of it join the same undo
    /// step.
    gesture: Option<Path>,
    clashes: Vec<Clash>,
    disk_problems: Option<Problems>,
    /// The content when it was last reviewed, and the warnings that it had.
    review: Option<(Arc<Content>, Vec<Problem>)>,
    warnings_by_path: ByPath,
}

impl Document {
    /// Loads a folder's content, with no changes yet.
    pub fn open(folder: ContentFolder) -> Result<Self, Problems> {
        let content = Arc::new(folder.load()?);
        Ok(Self {
            folder,
            saved: Arc::clone(&content),
            baseline: Baseline::of(&content),
            content,
            changes: Vec::new(),
            changes_by_path: ByPath::default(),
            differences: OnceCell::new(),
            undo: Vec::new(),
            redo: Vec::new(),
            gesture: None,
            clashes: Vec::new(),
            disk_problems: None,
            review: None,
            warnings_by_path: ByPath::default(),
        })
    }

    /// Where the content is loaded from and saved to.
    pub fn folder(&self) -> &ContentFolder {
        &self.folder
    }

    /// Where the content is saved, in words, unless it is the built-in content.
    pub fn whereabouts(&self) -> Option<String> {
        self.folder.directory().map(|directory| match TAKES_TYPED_PATHS {
            true => directory.absolute().to_string(),
            false => format!("{}, in this browser", directory.name()),
        })
    }

    /// The content with its unsaved changes. Each edit replaces the `Arc`.
    pub fn content(&self) -> &Arc<Content> {
        &self.content
    }

    /// Returns the content as it was last loaded or saved. Files with problems do not replace it.
    pub fn saved(&self) -> &Arc<Content> {
        &self.saved
    }

    /// Returns the saved content with the ids that its rows have now, to compare runs with.
    pub fn baseline(&self) -> &Arc<Content> {
        &self.baseline.content
    }

    /// Returns the unsaved changes, which are the differences from the saved content.
    pub fn changes(&self) -> &[Change] {
        &self.changes
    }

    /// The unsaved change at exactly this path, if there is one.
    pub fn change_at(&self, path: &Path) -> Option<&Change> {
        self.changes_by_path.at(path).next().map(|index| &self.changes[index])
    }

    /// Whether there is an unsaved change at a path or inside it.
    pub fn is_changed(&self, path: &Path) -> bool {
        self.changes_by_path.within(path).len() > 0
    }

    /// Returns the unsaved changes as a person sees and counts them, with each list item by itself.
    pub fn differences(&self) -> &[ContentDifference] {
        self.differences.get_or_init(|| self.saved.differences_to(&self.content))
    }

    /// Unsaved values that have changed on disk too, and that nobody has decided about.
    pub fn clashes(&self) -> &[Clash] {
        &self.clashes
    }

    /// Whether closing this would lose anything: a change, or a clash that nobody has decided about.
    pub fn has_unsaved_work(&self) -> bool {
        !self.changes.is_empty() || !self.clashes.is_empty()
    }

    /// Why the files cannot be loaded as they are now, if they cannot.
    pub fn disk_problems(&self) -> Option<&Problems> {
        self.disk_problems.as_ref()
    }

    /// What is valid but cannot do what it says, as of the last [`Self::review`].
    pub fn warnings(&self) -> &[Problem] {
        self.review.as_ref().map_or(&[], |(_, warnings)| warnings)
    }

    /// The warnings at exactly this path.
    pub fn warnings_at(&self, path: &Path) -> impl Iterator<Item = &Problem> + use<'_> {
        self.warnings_by_path.at(path).map(|index| &self.warnings()[index])
    }

    /// The warnings at a path or inside it.
    pub fn warnings_within(
        &self,
        path: &Path,
    ) -> impl ExactSizeIterator<Item = &Problem> + use<'_> {
        self.warnings_by_path.within(path).map(|index| &self.warnings()[index])
    }

    /// Brings the warnings up to date with the content.
    pub fn review(&mut self) {
        if self.review.as_ref().is_none_or(|(seen, _)| !Arc::ptr_eq(seen, &self.content)) {
            let warnings = self.content.warnings();
            self.warnings_by_path = ByPath::of(warnings.iter().map(|warning| warning.path.clone()));
            self.review = Some((Arc::clone(&self.content), warnings));
        }
    }

    /// Makes the edits as one undo step. Setting a value that clashes decides the clash.
    pub fn edit(&mut self, edits: &[Edit]) -> Result<(), Problems> {
        // Taking the file's side of a clash can ask to remove a row that is already gone.
        let changes_something = |edit: &&Edit| self.content.edit_matching(&edit.path) != **edit;
        let mut edited = self
            .content
            .with_edits(&Vec::from_iter(edits.iter().filter(changes_something).cloned()))?;
        if edits.iter().any(|edit| edit.path.is_row()) {
            // A row that comes back must come back to its place, since pools follow that order.
            let reordered = self.saved.with_edits(&self.saved.renames_and_edits_to(&edited))?;
            edited = reordered.with_lineage_of(&edited);
        }
        self.clashes.retain(|clash| !edits.iter().any(|edit| edit.path.contains(&clash.mine.path)));
        if !self.content.changes_to(&edited).is_empty() {
            let before = self.replace_content(Arc::new(edited));
            let gesture = edits.first().map(|edit| edit.path.clone());
            if self.gesture != gesture {
                self.undo.drain(..self.undo.len().saturating_sub(MOST_UNDO_STEPS - 1));
                self.undo.push(before);
            }
            self.gesture = gesture;
            self.redo.clear();
        }
        Ok(())
    }

    /// Makes the edits as an undo step that joins neither the last nor the next.
    pub fn edit_apart(&mut self, edits: &[Edit]) -> Result<(), Problems> {
        self.end_gesture();
        let edited = self.edit(edits);
        self.end_gesture();
        edited
    }

    /// Adds a row, as a copy of any `original`. In the same undo step, a reference at `named_at`
    /// comes to name it, or a list there gains an item that does.
    pub fn add(
        &mut self,
        key: &RowKey,
        original: Option<&RowKey>,
        named_at: Option<&Path>,
    ) -> Result<(), Problems> {
        let mut edits = vec![self.content.edit_adding(key, original)?];
        if let Some(path) = named_at
            && let Ok((shape, value)) = self.content.get(path)
        {
            let reference = key.reference_from(path.steps()[0]);
            let naming = match (shape, value.as_array()) {
                (Shape::List(item), Some(items)) => {
                    items.iter().cloned().chain([item.start(&|_| reference.clone())]).collect()
                }
                _ => reference.into(),
            };
            edits.push(Edit { path: path.clone(), ron: shape.to_ron(&naming) });
        }
        self.edit(&edits)
    }

    /// Gives a row another id, and rewrites whatever names it, as one undo step.
    pub fn rename(&mut self, row: &Path, new: &RowKey) -> anyhow::Result<()> {
        let edits = self.content.edits_renaming(row, &new.id)?;
        if let Some(clash) = self.clashes.first() {
            let path = &clash.mine.path;
            anyhow::bail!("{path} has changed on disk too. Choose which value stays, then rename.");
        }
        // Saving would otherwise write this row's values under the other's comments, in its place.
        if let [owner] = self.saved.rows_named("", new.kind.table(), &new.reference())[..]
            && !edits.is_empty()
            && self.present_path(&owner.path()) != *row
        {
            anyhow::bail!("The saved content still has {owner}. Save, then rename.");
        }
        Ok(self.edit_apart(&edits)?)
    }

    /// Where a path of the saved content is now, after any unsaved rename of its row.
    pub fn present_path(&self, saved: &Path) -> Path {
        Rename::follow(&self.saved.renames_to(&self.content), saved)
    }

    /// The edit that gives a path its saved value, though its row may have been renamed since.
    fn edit_to_saved(&self, path: &Path) -> Edit {
        let renames = self.saved.renames_to(&self.content).into_iter();
        let back = Vec::from_iter(renames.map(|Rename { old, new }| Rename { old: new, new: old }));
        Edit { path: path.clone(), ..self.saved.edit_matching(&Rename::follow(&back, path)) }
    }

    /// Makes the next edit a new undo step.
    pub fn end_gesture(&mut self) {
        self.gesture = None;
    }

    /// Whether there is a step to undo.
    pub fn can_undo(&self) -> bool {
        !self.undo.is_empty()
    }

    /// Whether there is an undone step, and no edit since.
    pub fn can_redo(&self) -> bool {
        !self.redo.is_empty()
    }

    /// Takes back the last step, if there is one.
    pub fn undo(&mut self) {
        if let Some(earlier) = self.undo.pop() {
            let undone = self.replace_content(earlier);
            self.redo.push(undone);
            self.end_gesture();
        }
    }

    /// Makes the last undone step again, if there is one.
    pub fn redo(&mut self) {
        if let Some(later) = self.redo.pop() {
            let before = self.replace_content(later);
            self.undo.push(before);
        }
    }

    /// Loads the files again, and keeps the unsaved changes on top of them. Returns whether the
    /// files had changed.
    pub fn reload(&mut self) -> bool {
        let loaded = self.folder.load();
        self.disk_problems = loaded.as_ref().err().cloned();
        let Some(on_disk) = loaded.ok().filter(|content| !is_same(content, &self.saved)) else {
            return false;
        };

        let on_disk = on_disk.with_lineage_of(&self.saved);
        let base = std::mem::replace(&mut self.saved, Arc::new(on_disk));
        // The changes on disk go into every undo step, so that undoing a tweak does not also undo
        // what was done in a text editor.
        let theirs = base.edits_to(&self.saved);
        for steps in [&mut self.undo, &mut self.redo] {
            *steps = steps
                .iter()
                .filter_map(|step| step.with_edits(&theirs).ok().map(Arc::new))
                .collect();
        }
        for index in 0..self.clashes.len() {
            self.clashes[index].theirs = self.edit_to_saved(&self.clashes[index].theirs.path);
        }
        self.clashes.retain(|clash| clash.mine != clash.theirs);
        self.merge(&base, &Arc::clone(&self.content));
        true
    }

    /// Applies the changes from `base` to `mine` onto the saved content, and records those that
    /// clash with it.
    pub(super) fn merge(&mut self, base: &Content, mine: &Content) {
        let Merge { content, clashes } = merge_across_renames(base, mine, &self.saved);
        self.clashes.retain(|old| clashes.iter().all(|new| new.mine.path != old.mine.path));
        self.clashes.extend(clashes);
        self.replace_content(Arc::new(content));
        self.end_gesture();
    }

    /// Brings back a clash that nobody had decided about, unless the files have come to agree.
    pub(super) fn restore_clash(&mut self, mine: Edit) {
        let theirs = self.edit_to_saved(&mine.path);
        if mine != theirs && self.clashes.iter().all(|clash| clash.mine.path != mine.path) {
            self.clashes.push(Clash { mine, theirs });
        }
    }

    /// Writes the changes into their files, and returns those files.
    pub fn save(&mut self) -> anyhow::Result<Vec<PathBuf>> {
        // The files may have changed too recently for the watcher to have reported it.
        self.reload();
        if let Some(clash) = self.clashes.first() {
            anyhow::bail!(
                "{} has changed on disk too. Choose which value stays, then save.",
                clash.mine.path
            );
        }
        let files = self.folder.save(&self.saved.renames_and_edits_to(&self.content))?;
        self.saved = Arc::clone(&self.content);
        self.baseline = Baseline::of(&self.saved);
        (self.changes, self.changes_by_path) = Default::default();
        self.differences.take();
        Ok(files)
    }

    /// Gives the built-in content a folder, and saves the changes there.
    pub fn save_into(&mut self, directory: StoragePath) -> anyhow::Result<Vec<PathBuf>> {
        self.folder = ContentFolder::init(directory)?;
        self.save()
    }

    /// The bytes of a zip of the content's files, as they would be after a save.
    pub fn to_archive(&self) -> anyhow::Result<Vec<u8>> {
        let scratch = StoragePath::new(MemoryStorage::default(), DEFAULT_DATA_DIR);
        let copy = self.folder.copy_into(scratch.clone())?;
        copy.save(&self.saved.renames_and_edits_to(&self.content))?;
        let files = copy.file_bytes()?.into_iter();
        archive::pack(files.map(|(name, bytes)| (scratch.path().join(name), bytes)))
    }

    /// The recipe of a command with `args`, and with a `--set` for each way in which `studied`
    /// differs from the saved content.
    pub fn recipe(&self, mut args: Vec<String>, studied: &Content) -> Recipe {
        args.extend(self.folder().directory().map(|directory| format!("--data={directory}")));
        args.extend(
            Recipe::edits_between(self.saved(), studied).iter().map(|edit| format!("--set={edit}")),
        );
        Recipe::new(&args, &Recipe::origin_of(self.folder()), self.saved(), studied)
    }

    /// Replaces the edited content, updates the list of changes and returns the old content.
    fn replace_content(&mut self, content: Arc<Content>) -> Arc<Content> {
        self.changes = self.saved.renames_and_changes_to(&content);
        // A rename is found under the row's new id.
        let paths = self.changes.iter().map(|Change { edit, .. }| {
            Some(edit.new_key().map_or_else(|| edit.path.clone(), |key| key.path()))
        });
        self.changes_by_path = ByPath::of(paths);
        self.baseline.update(&self.saved, &content);
        self.differences.take();
        // With no changes, the saved content's own `Arc` is used, because results are matched to
        // their content by pointer.
        let content = if self.changes.is_empty() { Arc::clone(&self.saved) } else { content };
        std::mem::replace(&mut self.content, content)
    }
}

/// Whether two contents have the same values, with each file's rows in the same order.
fn is_same(one: &Content, other: &Content) -> bool {
    fn by_file(content: &Content) -> Vec<&RowKey> {
        let mut keys: Vec<_> = content.rows().map(|(key, _)| key).collect();
        keys.sort_by_key(|key| (&key.folder, key.kind.file_stem()));
        keys
    }
    by_file(one) == by_file(other) && one.changes_to(other).is_empty()
}
