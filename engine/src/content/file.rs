//! One content file: its bytes, its text and its rows.

use std::path::{self, PathBuf};

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE};

use super::parse::{SyntaxError, conflict_marker, parse};
use super::syntax::{Bracketed, Node, NodeBody};
use super::{Kind, Path, Place, Problem, RowKey, Value};
use crate::files::StoragePath;

/// The `version` that content files state.
const FORMAT_VERSION: u64 = 1;
pub(super) const MAX_FILE_BYTES: u64 = 4 << 20;

/// The member of a file that holds its rows.
const ROWS: &str = "rows";

/// A parsed content file.
pub(super) struct ContentFile {
    pub location: PathBuf,
    pub folder: String,
    pub kind: Kind,
    pub text: String,
    /// The encoding that the file's byte-order mark named, if it had one. Saving uses the same.
    marked_encoding: Option<&'static Encoding>,
    /// The map from ids to rows.
    pub row_map: Bracketed,
    /// The offset at which each line begins.
    line_starts: Vec<usize>,
}

impl ContentFile {
    pub fn read(file: &StoragePath, folder: &str, kind: Kind) -> Result<Self, Problem> {
        let bytes =
            file.read(MAX_FILE_BYTES).map_err(|error| Problem::in_file(file.path(), error))?;
        Self::from_bytes(file.path().into(), folder, kind, &bytes)
    }

    pub fn from_bytes(
        location: PathBuf,
        folder: &str,
        kind: Kind,
        bytes: &[u8],
    ) -> Result<Self, Problem> {
        let (text, encoding, is_malformed) = UTF_8.decode(bytes);
        let line_starts = line_starts(&text);
        let problem_at = |offset, cause| Problem {
            place: Some(place(&location, &text, &line_starts, offset)),
            ..Problem::new(cause)
        };
        if is_malformed {
            let offset = text.find(char::REPLACEMENT_CHARACTER).unwrap_or(0);
            let cause = format!("this is not {} text; save the file as UTF-8", encoding.name());
            return Err(problem_at(offset, cause));
        }
        let row_map = parse(&text).and_then(rows_of);
        let row_map = row_map.map_err(|error| problem_at(error.offset, error.cause))?;
        let marked_encoding = Encoding::for_bom(bytes).map(|(encoding, _)| encoding);
        let (folder, text) = (folder.into(), text.into());
        Ok(Self { location, folder, kind, text, marked_encoding, row_map, line_starts })
    }

    /// A file that has no rows, and has not been written yet.
    pub fn blank(directory: &path::Path, folder: &str, kind: Kind) -> Result<Self, Problem> {
        let text = format!("(\n    version: {FORMAT_VERSION},\n    {ROWS}: {{}},\n)\n");
        Self::from_bytes(directory.join(kind.path_in(folder)), folder, kind, text.as_bytes())
    }

    /// Encodes `text` as this file was encoded, byte-order mark included.
    pub fn encode(&self, text: &str) -> Vec<u8> {
        let marked = format!("\u{feff}{text}");
        match self.marked_encoding {
            None => text.into(),
            Some(encoding) if encoding == UTF_16LE => {
                marked.encode_utf16().flat_map(u16::to_le_bytes).collect()
            }
            Some(encoding) if encoding == UTF_16BE => {
                marked.encode_utf16().flat_map(u16::to_be_bytes).collect()
            }
            Some(_) => marked.into(),
        }
    }

    /// This file as it would be with another text.
    pub fn with_text(&self, text: &str) -> Result<Self, Problem> {
        let bytes = self.encode(text);
        if bytes.len() as u64 > MAX_FILE_BYTES {
            let cause =
                format!("it would be larger than the limit of {} MiB", MAX_FILE_BYTES >> 20);
            return Err(Problem::in_file(&self.location, cause));
        }
        Self::from_bytes(self.location.clone(), &self.folder, self.kind, &bytes)
    }

    /// The key of the row with this id in this file, whether or not there is one.
    pub fn key_of(&self, id: &str) -> RowKey {
        RowKey { folder: self.folder.clone(), kind: self.kind, id: id.into() }
    }

    pub fn rows(&self) -> impl Iterator<Item = (RowKey, Value)> {
        self.row_map.entries.iter().map(|row| (self.key_of(&row.name), row.value.to_value()))
    }

    /// A warning of a merge's conflict marker, which can hide in a text or a comment.
    pub fn hidden_conflict(&self) -> Option<Problem> {
        let SyntaxError { offset, cause } = conflict_marker(&self.text)?;
        Some(Problem { place: Some(self.place_at(offset)), ..Problem::new(cause) })
    }

    /// Whether a row belongs in this file, whether or not it exists.
    pub fn holds_row(&self, key: &RowKey) -> bool {
        self.kind == key.kind && self.folder == key.folder
    }

    /// Whether `path` points into this file, whether or not the row exists.
    pub fn holds(&self, path: &Path) -> bool {
        path.steps().starts_with(&[&self.folder, self.kind.file_stem()])
    }

    /// Where the value at `path` is written. For a value that the file leaves out, it is the
    /// nearest enclosing one.
    pub fn place_of(&self, path: &Path) -> Place {
        let steps = path.steps();
        self.place_at(match steps.get(2).and_then(|id| self.row_map.member(id)) {
            Some(row) => row.offset_of(&steps[3..]),
            None => self.row_map.inside.start,
        })
    }

    fn place_at(&self, offset: usize) -> Place {
        place(&self.location, &self.text, &self.line_starts, offset)
    }
}

/// Checks what surrounds the rows of a file, and takes them out.
fn rows_of(root: Node) -> Result<Bracketed, SyntaxError> {
    let fault = |offset, fault: &str| SyntaxError {
        offset,
        cause: format!("{fault}a file goes (version: {FORMAT_VERSION}, rows: {{ \"id\": (...) }})"),
    };
    let NodeBody::Record { members, .. } = root.body else {
        return Err(fault(root.span.start, ""));
    };
    let missing = |name| fault(root.span.start, &format!("`{name}` is missing: "));
    let version = members.member("version").ok_or_else(|| missing("version"))?;
    let stated = version.value.to_value();
    if stated.as_f64() != Some(FORMAT_VERSION as f64) {
        let cause = format!("this build reads content of version {FORMAT_VERSION}, not {stated}");
        return Err(SyntaxError { offset: version.start, cause });
    }
    let (mut rows, others): (Vec<_>, Vec<_>) =
        members.entries.into_iter().partition(|member| member.name == ROWS);
    let rows = rows.pop().ok_or_else(|| missing(ROWS))?;
    match (others.iter().find(|member| member.name != "version"), rows.value.body) {
        (Some(extra), _) => Err(fault(extra.start, &format!("unknown field `{}`: ", extra.name))),
        (None, NodeBody::Record { members, .. }) => Ok(members),
        (None, _) => Err(fault(rows.start, "")),
    }
}

fn line_starts(text: &str) -> Vec<usize> {
    [0].into_iter().chain(text.match_indices('\n').map(|(offset, _)| offset + 1)).collect()
}

/// Turns a byte offset in a file's text into a line and a column.
fn place(file: &path::Path, text: &str, line_starts: &[usize], offset: usize) -> Place {
    let line = line_starts.partition_point(|&start| start <= offset);
    let column = text[line_starts[line - 1]..text.floor_char_boundary(offset)].chars().count() + 1;
    Place { file: file.into(), line_and_column: Some((line, column)) }
}
