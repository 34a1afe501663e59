//! What a study was made from, so that a reader can make it again.

use voidbreaker_engine::content::{Content, ContentFolder};

/// The command, the content and the edits behind a page.
pub struct Recipe {
    pub command: String,
    /// Where the content came from, and a fingerprint of it as it was studied.
    pub content: String,
    /// Each edit that was made to that content, as `--set` takes it.
    pub edits: Vec<String>,
}

impl Recipe {
    /// `args` follow the program's name. `studied` is the content with the edits, and `origin` says
    /// where `unedited` is from.
    pub fn new(args: &[String], origin: &str, unedited: &Content, studied: &Content) -> Self {
        let words = ["voidbreaker"].into_iter().chain(args.iter().map(String::as_str));
        let mut hasher = xxhash_rust::xxh3::Xxh3::new();
        studied.rows().for_each(|(key, row)| hasher.update(format!("{key}={row}").as_bytes()));
        let rows = studied.rows().count();
        Self {
            command: shlex::Quoter::new().allow_nul(true).join(words).unwrap_or_default(),
            content: format!(
                "{origin}: {rows} rows, with the fingerprint {:016x}",
                hasher.digest()
            ),
            edits: Self::edits_between(unedited, studied),
        }
    }

    /// This recipe, with a shell's comment after the command if that cannot give all that was
    /// studied.
    #[must_use]
    pub fn without(mut self, left_out: &[&str]) -> Self {
        if !left_out.is_empty() {
            self.command += &format!(" # This leaves out {}", left_out.join(" and "));
        }
        self
    }

    /// The edits that make `studied` of `unedited`, as `--set` takes them.
    pub fn edits_between(unedited: &Content, studied: &Content) -> Vec<String> {
        unedited
            .edits_to(studied)
            .iter()
            .map(|edit| format!("{}={}", edit.path, edit.ron))
            .collect()
    }

    /// Says where a content folder is from.
    pub fn origin_of(folder: &ContentFolder) -> String {
        match folder.directory() {
            Some(directory) => format!("The folder {}", directory.absolute().name()),
            None => "The built-in content".into(),
        }
    }
}
