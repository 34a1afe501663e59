//! Splicing edits into the text of content files, so that comments and layout stay as they are.

use std::collections::BTreeSet;
use std::path::{self, PathBuf};

use super::check::MAX_LIST_ITEMS;
use super::file::ContentFile;
use super::folder::compile;
use super::layout::Replacement;
use super::syntax::NodeBody;
use super::{Content, Edit, Path, Problem, Problems, RowKey, Value, layout};

/// No row nests lists deeper than this. It only serves to bound the rounds of saving.
const MOST_NESTED_LISTS: usize = 3;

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

    let (mut written, mut changed) = (on_disk, BTreeSet::new());
    // A list grows or shrinks by one item in each round, and its items are compared in the
    // next.
    for _ in 0..=MAX_LIST_ITEMS * MOST_NESTED_LISTS {
        let mut due = written.edits_to(&wanted);
        // Rows are removed last, once nothing that refers to them is left.
        if !due.iter().all(Edit::is_removal) {
            due.retain(|edit| !edit.is_removal());
        }
        if due.is_empty() {
            break;
        }
        for (key, path) in due.iter().filter_map(|edit| Some((RowKey::of(&edit.path)?, &edit.path)))
        {
            let index = files.iter().position(|file| file.holds(path)).unwrap_or(files.len());
            if index == files.len() {
                files.push(ContentFile::blank(directory, &key.folder, key.kind)?);
            }
            let file = &files[index];
            let (range, new_text) = match (written.row(&key), wanted.row(&key)) {
                (Some(_), Some(_)) => {
                    splice(file, path, [&written, &wanted], typed_number(edits, path, &wanted))?
                }
                (_, row) => splice_row(file, &key, row),
            };
            let mut text = file.text.clone();
            text.replace_range(range, &new_text);
            files[index] = ContentFile::from_bytes(
                file.location.clone(),
                &key.folder,
                key.kind,
                &file.encode(&text),
            )?;
            changed.insert(index);
        }
        written = compile(&files, &[])?;
    }
    if let Some(lost) = written.changes_to(&wanted).first() {
        return Err(Problem::at(&lost.edit.path, "this value could not be written").into());
    }

    let changed = changed.into_iter().map(|index| &files[index]).map(|file| ChangedFile {
        location: file.location.clone(),
        bytes: file.encode(&file.text),
    });
    Ok(changed.collect())
}

/// The digits that were typed for the number at `path`, so that `0.10` is not saved as `0.1`.
fn typed_number<'a>(edits: &'a [Edit], path: &Path, wanted: &Content) -> Option<&'a str> {
    let edit = edits.iter().rfind(|edit| edit.path == *path)?;
    let node = edit.parse_value().ok()?;
    let (_, value) = wanted.get(path).ok()?;
    (value.is_number() && node.to_value() == *value)
        .then(|| &edit.ron[node.unwrapped().span.clone()])
}

/// The replacement that adds `row` to a file or, given `None`, removes the row at `key`. Comments
/// above a removed row stay.
fn splice_row(file: &ContentFile, key: &RowKey, row: Option<&Value>) -> Replacement {
    let Some(row) = row else {
        let reached = file.rows_node().descend(&[&key.id]);
        return layout::remove_entry(&file.text, reached.offset..reached.node.span.end);
    };
    let shape = key.kind.shape();
    let ron = shape.print(&shape.without_defaults(row), Some(0));
    layout::add_row(&file.text, file.rows_node(), &format!("\"{}\": {ron}", key.id))
}

/// The replacement that brings the value at `path` from `written` toward `wanted`. A list gains or
/// loses only one item at a time.
fn splice(
    file: &ContentFile,
    path: &Path,
    [written, wanted]: [&Content; 2],
    typed: Option<&str>,
) -> Result<Replacement, Problem> {
    let steps = path.steps();
    let reached = file.rows_node().descend(&steps[2..]);
    let (node, text) = (reached.node.unwrapped(), &file.text);
    let (shape, new) = wanted.get(path)?;
    Ok(match (steps.get(2 + reached.steps_taken), &node.body, written.get(path)?.1, new) {
        // Where the file leaves a field to its default, the first missing step is written whole.
        (Some(name), ..) => {
            let outer: Path = steps[..3 + reached.steps_taken].join(".").as_str().into();
            let (shape, value) = wanted.get(&outer)?;
            let ron =
                typed.filter(|_| outer == *path).map_or_else(|| shape.to_ron(value), str::to_owned);
            layout::add_member(text, node, &format!("{name}: {ron}"))
        }
        (None, NodeBody::List(items), Value::Array(old), Value::Array(new))
            if old.len() > new.len() =>
        {
            layout::remove_entry(text, items[point_of_change(new, old)].span.clone())
        }
        (None, NodeBody::List(items), Value::Array(old), Value::Array(new))
            if old.len() < new.len() =>
        {
            let index = point_of_change(old, new);
            let (shape, value) = wanted.get(&path.join(index))?;
            layout::add_item(text, node, items, index, &shape.to_ron(value))
        }
        (None, _, old, _) => match typed.filter(|_| old.is_number()) {
            Some(digits) => (node.span.clone(), digits.to_owned()),
            None => (reached.node.span.clone(), shape.to_ron(new)),
        },
    })
}

/// The index at which the longer list's extra items begin, chosen so that as many as possible of
/// the other items match.
fn point_of_change(shorter: &[Value], longer: &[Value]) -> usize {
    let extra = longer.len() - shorter.len();
    let matches = |point: usize| {
        let partner = |index: usize| &longer[if index < point { index } else { index + extra }];
        shorter.iter().enumerate().filter(|&(index, item)| item == partner(index)).count()
    };
    (0..=shorter.len()).max_by_key(|&point| matches(point)).unwrap_or(0)
}
