//! Finding the values that a path with `*` in it stands for.

use super::draft::Draft;
use super::{Path, Problem, Shape, Value};

/// The step that stands for any folder, file, row or list item.
pub(super) const WILDCARD: &str = "*";

pub(super) fn has_wildcard(path: &Path) -> bool {
    path.steps().contains(&WILDCARD)
}

impl Draft<'_> {
    /// The path of each value that `pattern` stands for, in order. There is at least one.
    pub(super) fn paths_matching(&self, pattern: &Path) -> Result<Vec<Path>, Problem> {
        let steps = pattern.steps();
        let Some((row_steps, inner_steps)) = steps.split_at_checked(3) else {
            return Err(Problem::at(pattern, "a path goes folder.file.row.field"));
        };
        let mut search = Search::default();
        for (key, row) in self.rows() {
            let mut pairs = row_steps.iter().zip(key.steps());
            if pairs.all(|(&step, name)| step == WILDCARD || step == name) {
                search.follow(key.kind.shape(), row, key.path(), inner_steps);
            }
        }
        if !search.found.is_empty() {
            return Ok(search.found);
        }
        let cause =
            search.nearest_miss.map_or_else(|| self.why_no_row(row_steps), |miss| miss.cause);
        Err(Problem::at(pattern, format!("nothing matches: {cause}")))
    }

    fn why_no_row(&self, row_steps: &[&str]) -> String {
        let named = row_steps.iter().take_while(|&&step| step != WILDCARD);
        let named = named.fold(Path::default(), |path, step| path.join(step));
        match self.base().check_names(&named) {
            Err(misspelt) if row_steps[0] != WILDCARD => misspelt.cause,
            _ => format!("there is no row like `{}`", row_steps.join(".")),
        }
    }
}

#[derive(Default)]
struct Search {
    found: Vec<Path>,
    /// The dead end that came furthest along the path, which best explains finding nothing.
    nearest_miss: Option<Miss>,
}

struct Miss {
    steps_left: usize,
    cause: String,
}

impl Search {
    /// Follows `steps` from the value at `path`.
    fn follow(&mut self, shape: &Shape, value: &Value, path: Path, steps: &[&str]) {
        let Some((&step, rest)) = steps.split_first() else { return self.found.push(path) };
        match (step, value.as_array().map(Vec::len)) {
            _ if value.is_null() => self.miss(steps, format!("{path} is None")),
            (WILDCARD, None) => {
                self.miss(steps, format!("`*` stands for a list's items, and {path} is no list"));
            }
            (WILDCARD, Some(0)) => self.miss(steps, format!("{path} is empty")),
            (WILDCARD, Some(length)) => {
                (0..length)
                    .for_each(|item| self.enter(shape, value, &path, &item.to_string(), rest));
            }
            _ => self.enter(shape, value, &path, step, rest),
        }
    }

    fn enter(&mut self, shape: &Shape, value: &Value, path: &Path, step: &str, rest: &[&str]) {
        match shape.child(value, step) {
            Ok((shape, value)) => self.follow(shape, value, path.join(step), rest),
            Err(cause) => self.miss(rest, format!("in {path}, {cause}")),
        }
    }

    fn miss(&mut self, steps_left: &[&str], cause: String) {
        let steps_left = steps_left.len();
        if self.nearest_miss.as_ref().is_none_or(|nearest| steps_left < nearest.steps_left) {
            self.nearest_miss = Some(Miss { steps_left, cause });
        }
    }
}
