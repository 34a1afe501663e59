//! Saving edits by splicing them into the text, so that comments and layout stay as they are.

use std::ops::Range;
use std::path::PathBuf;

use super::file::File;
use super::source::compile;
use super::syntax::{Body, Node};
use super::{Content, Edit, Path, Problem, Problems, Source, write_atomically};

impl Source {
    /// Writes edits into the files as they are on disk now, and returns the files that changed.
    ///
    /// Nothing is written unless every edit is valid and the new text reads back as intended.
    pub fn save(&self, edits: &[Edit]) -> Result<Vec<PathBuf>, Problems> {
        if *self == Self::BuiltIn {
            let cause = "the built-in content cannot be changed; make a copy with \
                         `voidbreaker data init DIR`, then pass `--data DIR`";
            return Err(Problem::new(cause).into());
        }
        let (on_disk, mut files) = self.load_files()?;
        let wanted = on_disk.with_edits(edits)?;
        let changes = on_disk.changes_to(&wanted);

        let mut changed = Vec::new();
        for (index, file) in files.iter_mut().enumerate() {
            for change in &changes {
                let path = &change.edit.path;
                if file.holds(path) {
                    *file = splice(file, path, &wanted, typed_number(edits, path, &wanted))?;
                    changed.push(index);
                }
            }
        }
        changed.dedup();
        if let Some(lost) = compile(&files, &[])?.changes_to(&wanted).first() {
            return Err(Problem::at(&lost.edit.path, "this value could not be written").into());
        }

        let write = |index: usize| {
            let file = &files[index];
            write_atomically(&file.location, &file.encode(&file.text))
                .map_err(|error| Problem::in_file(&file.location, error))?;
            Ok(file.location.clone())
        };
        changed.into_iter().map(write).collect()
    }
}

/// The digits that were typed for the number at `path`, so that `0.10` is not saved as `0.1`.
fn typed_number<'a>(edits: &'a [Edit], path: &Path, wanted: &Content) -> Option<&'a str> {
    let edit = edits.iter().rfind(|edit| edit.path == *path)?;
    let node = edit.parse_value().ok()?;
    let (_, value) = wanted.get(path).ok()?;
    (value.is_number() && node.to_value() == *value)
        .then(|| &edit.ron[node.unwrapped().span.clone()])
}

/// `file` with the value at `path` rewritten to what `wanted` holds there.
fn splice(
    file: &File,
    path: &Path,
    wanted: &Content,
    typed: Option<&str>,
) -> Result<File, Problem> {
    let steps = path.steps();
    let reached = file.rows_node().descend(&steps[2..]);
    // Where the file leaves a field to its default, the first missing step is written whole.
    let missing = steps.get(2 + reached.steps_taken);
    let written_steps = &steps[..steps.len().min(3 + reached.steps_taken)];
    let ron = match typed {
        Some(digits) if written_steps.len() == steps.len() => digits.to_owned(),
        _ => {
            let (shape, value) = wanted.get(&written_steps.join(".").as_str().into())?;
            shape.to_ron(value)
        }
    };
    let (range, new_text) = match missing {
        None => (reached.node.span.clone(), ron),
        Some(name) => insertion(&file.text, reached.node.unwrapped(), &format!("{name}: {ron}")),
    };
    let mut text = file.text.clone();
    text.replace_range(range, &new_text);
    File::from_bytes(file.location.clone(), &file.folder, file.kind, &file.encode(&text))
}

/// Where and how to add `member` to a record, following the record's own layout.
fn insertion(text: &str, record: &Node, member: &str) -> (Range<usize>, String) {
    let Body::Record { members, .. } = &record.body else {
        // A variant written as a bare word.
        return (record.span.end..record.span.end, format!("({member})"));
    };
    let Some(last) = members.last() else {
        let inside = record.span.end - 1;
        return (inside..inside, member.to_owned());
    };
    let end = last.value.span.end;
    let line_start = text[..last.name_offset].rfind('\n').map_or(0, |at| at + 1);
    let indent = &text[line_start..last.name_offset];
    if !indent.trim().is_empty() {
        return (end..end, format!(", {member}"));
    }
    let newline = if text[..line_start].ends_with("\r\n") { "\r\n" } else { "\n" };
    // A comment that ends the last member's line stays on that line.
    let rest_of_line = text[end..].lines().next().unwrap_or_default();
    let after_comma = rest_of_line.trim_start().strip_prefix(',').map(str::trim);
    if after_comma.is_some_and(|rest| rest.is_empty() || rest.starts_with("//")) {
        let line_end = end + rest_of_line.len();
        (line_end..line_end, format!("{newline}{indent}{member},"))
    } else {
        (end..end, format!(",{newline}{indent}{member}"))
    }
}
