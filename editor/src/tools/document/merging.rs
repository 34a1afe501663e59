//! Merging unsaved changes, renames among them, with what has changed on disk.

use voidbreaker_engine::content::{Content, Merge, Rename};

/// [`Merge::of`], except that a row which `mine` has renamed is still the row that `theirs` has.
pub fn merge_across_renames(base: &Content, mine: &Content, theirs: &Content) -> Merge {
    let mut renames = base.renames_to(mine);
    renames.retain(|Rename { old, new }| theirs.row(old).is_some() && theirs.row(new).is_none());
    let renamed = (!renames.is_empty())
        .then(|| base.with_renames(&renames).ok().zip(theirs.with_renames(&renames).ok()));
    let Merge { content, clashes } = match renamed.flatten() {
        Some((base, theirs)) => Merge::of(&base, mine, &theirs),
        None => Merge::of(base, mine, theirs),
    };
    Merge { content: content.with_lineage_of(mine), clashes }
}
