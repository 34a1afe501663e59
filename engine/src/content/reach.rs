//! Following the rows that rows lead to, however far.

use std::collections::BTreeSet;

use super::Id;

/// The `roots` and every row that `next` leads to from them, each once. A ring is followed once.
pub(crate) fn reachable<T, Next: IntoIterator<Item = Id<T>>>(
    roots: impl IntoIterator<Item = Id<T>>,
    next: impl Fn(Id<T>) -> Next,
) -> Vec<Id<T>> {
    let (mut found, mut seen, mut pending) = (Vec::new(), BTreeSet::new(), Vec::from_iter(roots));
    while let Some(id) = pending.pop() {
        if seen.insert(id.index()) {
            found.push(id);
            pending.extend(next(id));
        }
    }
    found
}
