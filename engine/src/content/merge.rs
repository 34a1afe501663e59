//! Merging two versions of the content that were both edited from a common base.

use super::{Content, Edit, Path};

/// A value that two versions have changed in different ways.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Clash {
    /// The edit that sets the value as it is in `mine`, one of the versions given to [`Merge::of`].
    pub mine: Edit,
    /// The edit that sets the value as it is in `theirs`, the other version.
    pub theirs: Edit,
}

/// The result of merging two versions of the content.
pub struct Merge {
    /// The merged content. A clashing value is taken from `mine`, unless that would not be valid.
    pub content: Content,
    /// The values on which the two versions disagree, for a person to decide.
    pub clashes: Vec<Clash>,
}

impl Merge {
    /// Applies to `theirs` the changes that `mine` has made since `base`.
    pub fn of(base: &Content, mine: &Content, theirs: &Content) -> Self {
        let paths = |from: &Content, to| {
            Vec::from_iter(from.edits_to(to).into_iter().map(|edit| edit.path))
        };
        let (their_paths, disagreements) = (paths(base, theirs), paths(theirs, mine));
        let clash_at = |path: &Path| Clash {
            mine: mine.edit_matching(path),
            theirs: theirs.edit_matching(path),
        };

        let (mut edits, mut clashes) = (Vec::new(), Vec::new());
        for path in paths(base, mine) {
            if !disagreements.iter().any(|disputed| disputed.overlaps(&path)) {
                continue;
            }
            // If `theirs` replaced a list or a row, a path into it may no longer mean what it did.
            let outer =
                their_paths.iter().find(|their_path| their_path.contains(&path)).unwrap_or(&path);
            let clash = clash_at(outer);
            if !edits.contains(&clash.mine) {
                edits.push(clash.mine.clone());
                if their_paths.iter().any(|their_path| their_path.overlaps(&path)) {
                    clashes.push(clash);
                }
            }
        }
        if let Ok(content) = theirs.with_edits(&edits) {
            return Self { content, clashes };
        }

        // The edits are not valid together, perhaps because one needs a row that `theirs` removed.
        // So each is tried in turn, and those that fail become clashes.
        let mut content = theirs.clone();
        for edit in edits {
            match content.with_edits(std::slice::from_ref(&edit)) {
                Ok(edited) => content = edited,
                Err(_) if clashes.iter().any(|clash| clash.mine == edit) => {}
                Err(_) => clashes.push(clash_at(&edit.path)),
            }
        }
        Self { content, clashes }
    }
}
