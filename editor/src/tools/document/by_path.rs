//! Finding the changes or warnings at a path without reading them all.

use voidbreaker_engine::content::Path;

/// The indices of a list's items, in order of their paths.
#[derive(Default)]
pub struct ByPath {
    /// Each path has a dot at its end, so that whatever lies within it sorts right after it.
    sorted: Vec<(String, usize)>,
}

impl ByPath {
    /// Takes the path of each item in turn, or `None` for an item that has none.
    pub fn of(paths: impl Iterator<Item = Option<Path>>) -> Self {
        let dotted =
            paths.enumerate().filter_map(|(index, path)| Some((format!("{}.", path?), index)));
        let mut sorted = Vec::from_iter(dotted);
        sorted.sort();
        Self { sorted }
    }

    /// The items at exactly this path.
    pub fn at(&self, path: &Path) -> impl ExactSizeIterator<Item = usize> + use<'_> {
        self.starting_at(path, |own, wanted| own == wanted)
    }

    /// The items at this path or inside it.
    pub fn within(&self, path: &Path) -> impl ExactSizeIterator<Item = usize> + use<'_> {
        self.starting_at(path, |own, wanted| own.starts_with(wanted))
    }

    fn starting_at(
        &self,
        path: &Path,
        fits: fn(&str, &str) -> bool,
    ) -> impl ExactSizeIterator<Item = usize> + use<'_> {
        let wanted = format!("{path}.");
        let rest = &self.sorted[self.sorted.partition_point(|(own, _)| *own < wanted)..];
        rest[..rest.partition_point(|(own, _)| fits(own, &wanted))].iter().map(|&(_, index)| index)
    }
}
