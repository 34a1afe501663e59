//! Reading a folder as it was at a git revision, with the `git` that is installed.

use std::path::Path;
use std::process::Command;

use anyhow::{Context as _, ensure};

/// A commit of the repository that a folder is in, seen from that folder.
pub struct Revision<'a> {
    folder: &'a Path,
    commit: String,
}

impl<'a> Revision<'a> {
    /// Finds the commit that a branch, a tag, a hash or an expression such as `HEAD~2` names.
    pub fn find(folder: &'a Path, name: &str) -> anyhow::Result<Self> {
        git(folder, &["rev-parse", "--git-dir"])?;
        let wanted = format!("{name}^{{commit}}");
        let commit = git(folder, &["rev-parse", "--verify", "--end-of-options", &wanted])
            .ok()
            .with_context(|| format!("{}: git has no revision `{name}`", folder.display()))?;
        Ok(Self { folder, commit: String::from_utf8_lossy(&commit).trim().into() })
    }

    /// The files that the folder had, by their paths from it.
    pub fn files(&self) -> anyhow::Result<Vec<String>> {
        let list = git(self.folder, &["ls-tree", "-r", "-z", "--name-only", &self.commit])?;
        Ok(String::from_utf8_lossy(&list).split_terminator('\0').map(String::from).collect())
    }

    /// The bytes of one of those files.
    pub fn read(&self, file: &str) -> anyhow::Result<Vec<u8>> {
        git(self.folder, &["cat-file", "blob", &format!("{}:./{file}", self.commit)])
    }
}

fn git(folder: &Path, args: &[&str]) -> anyhow::Result<Vec<u8>> {
    let output = Command::new("git")
        .arg("-C")
        .arg(folder)
        .args(args)
        .output()
        .context("git could not be started")?;
    ensure!(
        output.status.success(),
        "{}: {}",
        folder.display(),
        String::from_utf8_lossy(&output.stderr).trim()
    );
    Ok(output.stdout)
}
