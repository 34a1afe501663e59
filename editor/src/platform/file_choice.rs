//! What a person can be asked to choose among their files.

/// What a dialog asks for.
#[derive(Clone, Copy)]
pub enum Wanted {
    FileToOpen,
    FileToSave,
    Folder,
}

/// The only files that a dialog shows, or that are wanted of a folder.
#[derive(Clone, Copy)]
pub struct FileFilter {
    /// What the files are called.
    pub kind: &'static str,
    /// Their extensions, without the dot.
    pub extensions: &'static [&'static str],
}
