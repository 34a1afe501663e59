//! One content file: its bytes, its text and its rows.

use std::path::{self, PathBuf};

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE};

use super::syntax::{Node, NodeBody};
use super::{Kind, Path, Place, Problem, RowKey, Value};
use crate::files::StoragePath;

/// The `version` that content files state.
const FORMAT_VERSION: u64 = 1;
const MAX_FILE_BYTES: u64 = 4 << 20;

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
    root: Node,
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
        let root = Node::parse(&text).map_err(|error| problem_at(error.offset, error.cause))?;
        check_outline(&root).map_err(|(offset, cause)| problem_at(offset, cause))?;
        let marked_encoding = Encoding::for_bom(bytes).map(|(encoding, _)| encoding);
        let (folder, text) = (folder.into(), text.into());
        Ok(Self { location, folder, kind, text, marked_encoding, root, line_starts })
    }

    /// A file that has no rows, and has not been written yet.
    pub fn blank(directory: &path::Path, folder: &str, kind: Kind) -> Result<Self, Problem> {
        let text = format!("(\n    version: {FORMAT_VERSION},\n    {ROWS}: {{}},\n)\n");
        Self::from_bytes(directory.join(kind.file_in(folder)), folder, kind, text.as_bytes())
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

    /// The map from ids to rows.
    pub fn rows_node(&self) -> &Node {
        self.root.descend(&[ROWS]).node
    }

    pub fn rows(&self) -> impl Iterator<Item = (RowKey, Value)> {
        let members = match &self.rows_node().body {
            NodeBody::Record { members, .. } => &members[..],
            _ => &[],
        };
        members.iter().map(|row| {
            let key = RowKey { folder: self.folder.clone(), kind: self.kind, id: row.name.clone() };
            (key, row.value.to_value())
        })
    }

    /// Whether `path` points into this file, whether or not the row exists.
    pub fn holds(&self, path: &Path) -> bool {
        path.steps().starts_with(&[&self.folder, self.kind.file_stem()])
    }

    /// Where the value at `path` is written. For a value that the file leaves out, it is the
    /// nearest enclosing one.
    pub fn place_of(&self, path: &Path) -> Place {
        let offset = self.rows_node().descend(&path.steps()[2..]).offset;
        place(&self.location, &self.text, &self.line_starts, offset)
    }
}

/// Checks what surrounds the rows, and gives the offset and cause of a fault.
fn check_outline(root: &Node) -> Result<(), (usize, String)> {
    let outline = || format!("a file goes (version: {FORMAT_VERSION}, rows: {{ \"id\": (...) }})");
    let NodeBody::Record { members, .. } = &root.body else {
        return Err((root.span.start, outline()));
    };
    let member = |name: &str| {
        let found = members.iter().find(|member| member.name == name);
        found.ok_or_else(|| (root.span.start, format!("`{name}` is missing: {}", outline())))
    };
    let version = member("version")?;
    let stated = version.value.to_value();
    if stated.as_f64() != Some(FORMAT_VERSION as f64) {
        let cause = format!("this build reads content of version {FORMAT_VERSION}, not {stated}");
        return Err((version.name_offset, cause));
    }
    let rows = member(ROWS)?;
    if !matches!(rows.value.body, NodeBody::Record { .. }) {
        return Err((rows.name_offset, outline()));
    }
    match members.iter().find(|member| !["version", ROWS].contains(&&*member.name)) {
        Some(extra) => {
            Err((extra.name_offset, format!("unknown field `{}`: {}", extra.name, outline())))
        }
        None => Ok(()),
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
