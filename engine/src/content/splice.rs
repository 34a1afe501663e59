//! Splicing edits into the text of content files, so that comments and layout stay as they are.

use std::collections::BTreeMap;
use std::path::{self, PathBuf};

use super::alignment::align;
use super::file::ContentFile;
use super::folder::compile;
use super::layout::{Rewrite, Turnover};
use super::parse::name_length;
use super::schema::{is_same, variant_name};
use super::syntax::{Bracketed, Entry, Node, NodeBody};
use super::{Content, Edit, Path, Problem, Problems, Rename, RowKey, Shape, Value};

/// What a content file, which may not exist yet, has to hold after some edits.
pub(super) struct ChangedFile {
    pub location: PathBuf,
    pub bytes: Vec<u8>,
}

/// The files that `edits` change, given the content `on_disk` and the `files` in `directory` that
/// it was loaded from. It fails unless every edit is valid and the new text reads back as intended.
pub(super) fn splice_edits(
    directory: &path::Path,
    on_disk: Content,
    mut files: Vec<ContentFile>,
    edits: &[Edit],
) -> Result<Vec<ChangedFile>, Problems> {
    let wanted = on_disk.with_edits(edits)?;
    let renames = on_disk.renames_to(&wanted);
    let on_disk = on_disk.rekeyed(&renames);
    let new_keys = Vec::from_iter(wanted.keys.iter().filter(|key| on_disk.row(key).is_none()));
    for key in &new_keys {
        if !files.iter().any(|file| file.holds_row(key)) {
            files.push(ContentFile::blank(directory, &key.folder, key.kind)?);
        }
    }

    let latest_edits = edits.iter().map(|edit| (edit.path.as_str(), edit)).collect();
    let mut changed = Vec::new();
    for file in &mut files {
        let mut splicer = Splicer { rewrite: Rewrite::of(&file.text), latest_edits: &latest_edits };
        splicer.rows(file, [&on_disk, &wanted], &new_keys, &renames);
        if let Some(text) = splicer.rewrite.finish() {
            *file = file.with_text(&text)?;
            changed
                .push(ChangedFile { location: file.location.clone(), bytes: file.encode(&text) });
        }
    }
    match compile(&files, &[])?.changes_to(&wanted).first() {
        Some(lost) => Err(Problem::at(&lost.edit.path, "this value could not be written").into()),
        None => Ok(changed),
    }
}

/// Walks the text of one file beside the values that it has and those that it should have.
struct Splicer<'a> {
    rewrite: Rewrite<'a>,
    /// The last edit of each path.
    latest_edits: &'a BTreeMap<&'a str, &'a Edit>,
}

impl Splicer<'_> {
    fn rows(
        &mut self,
        file: &ContentFile,
        [old, new]: [&Content; 2],
        new_keys: &[&RowKey],
        renames: &[Rename],
    ) {
        let (shape, mut turnover) = (file.kind.shape(), Turnover::default());
        for (index, entry) in file.row_map.entries.iter().enumerate() {
            let mut key = file.key_of(&entry.name);
            if let Some(Rename { new, .. }) = renames.iter().find(|rename| rename.old == key) {
                self.rename(&file.text, entry, &new.id);
                key = new.clone();
            }
            match old.row(&key).zip(new.row(&key)) {
                Some((old, new)) => self.value(&entry.value, shape, [old, new], &key.path()),
                None => turnover.removed.push(index),
            }
        }
        let added = new_keys.iter().filter(|key| file.holds_row(key)).filter_map(|key| {
            let ron = shape.print(&shape.without_defaults(new.row(key)?), Some(0));
            Some((file.row_map.entries.len(), format!("\"{}\": {ron}", key.id)))
        });
        turnover.added.extend(added);
        self.rewrite.turn_over(&file.row_map, &turnover);
    }

    /// Rewrites the id of a row, in quotes unless it had none.
    fn rename(&mut self, text: &str, row: &Entry, id: &str) {
        let span = row.start..row.start + name_length(&text[row.start..]);
        let quote = if text[span.clone()].contains('"') { "\"" } else { "" };
        self.rewrite.replace(span, format!("{quote}{id}{quote}"));
    }

    /// Rewrites the smallest parts of `node` in which `old` and `new` differ.
    fn value(&mut self, node: &Node, shape: &Shape, [old, new]: [&Value; 2], path: &Path) {
        let node_within = node.unwrapped();
        match (shape, &node_within.body, old, new) {
            _ if is_same(old, new) => {}
            (Shape::Optional(inner), ..) if !old.is_null() && !new.is_null() => {
                self.value(node_within, inner, [old, new], path);
            }
            (Shape::List(item), NodeBody::List(items), Value::Array(old), Value::Array(new)) => {
                self.list(items, item, [old, new], path);
            }
            (Shape::Pool(_), NodeBody::List(items), Value::Array(old), Value::Array(new)) => {
                self.list(items, &Shape::Text, [old, new], path);
            }
            (_, NodeBody::Record { members, .. }, Value::Object(_), Value::Object(_))
                if variant_name(old) == variant_name(new) =>
            {
                self.record(members, shape, [old, new], path);
            }
            _ => self.rewrite.replace(node.span.clone(), self.print(shape, new, path, None)),
        }
    }

    fn record(&mut self, members: &Bracketed, shape: &Shape, [old, new]: [&Value; 2], path: &Path) {
        let mut turnover = Turnover::default();
        for field in shape.fields_of(new) {
            let (old, new, path) = (&old[&field.name], &new[&field.name], path.join(&field.name));
            match members.member(&field.name) {
                Some(member) => self.value(&member.value, &field.shape, [old, new], &path),
                None if is_same(old, new) => {}
                None => {
                    let ron = self.print(&field.shape, new, &path, Some(0));
                    let member = self.rewrite.member(members, &field.name, &ron);
                    turnover.added.push((members.entries.len(), member));
                }
            }
        }
        self.rewrite.turn_over(members, &turnover);
    }

    fn list(&mut self, items: &Bracketed, shape: &Shape, [old, new]: [&[Value]; 2], path: &Path) {
        if let Some(sources) = reordering(old, new) {
            return self.rewrite.reorder(items, &sources);
        }
        let (mut turnover, mut next_old, mut next_new) = (Turnover::default(), 0, 0);
        for (from, to) in align(old, new).into_iter().chain([(old.len(), new.len())]) {
            turnover.removed.extend(next_old..from);
            let added = new[next_new..to].iter().map(|item| shape.without_defaults(item));
            turnover.added.extend(added.map(|item| (from, shape.print(&item, Some(0)))));
            if let Some(entry) = items.entries.get(from) {
                self.value(&entry.value, shape, [&old[from], &new[to]], &path.join(to));
            }
            (next_old, next_new) = (from + 1, to + 1);
        }
        self.rewrite.turn_over(items, &turnover);
    }

    /// A value as RON. A number has the digits that were typed, so `0.10` is not saved as `0.1`.
    fn print(&self, shape: &Shape, value: &Value, path: &Path, indent: Option<usize>) -> String {
        let edit = self.latest_edits.get(path.as_str()).filter(|_| value.is_number());
        let typed = edit.and_then(|edit| {
            let node = edit.parse_value().ok().filter(|node| node.to_value() == *value)?;
            Some(&edit.ron[node.unwrapped().span.clone()])
        });
        match (typed, shape) {
            (Some(digits), Shape::Optional(_)) => format!("Some({digits})"),
            (Some(digits), _) => digits.to_owned(),
            (None, _) => shape.print(&shape.without_defaults(value), indent),
        }
    }
}

/// The index in `old` of each item of `new`, if the two differ only in their order.
fn reordering(old: &[Value], new: &[Value]) -> Option<Vec<usize>> {
    let mut unplaced = (old.len() == new.len()).then(|| Vec::from_iter(0..old.len()))?;
    let source_of = |item| {
        let place = unplaced.iter().position(|&index| is_same(&old[index], item))?;
        Some(unplaced.remove(place))
    };
    new.iter().map(source_of).collect()
}
