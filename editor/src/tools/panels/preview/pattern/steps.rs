//! A pattern's steps as they are written, one of which may be in the row's own fields.

use serde_json::json;
use voidbreaker_engine::content::{Content, Edit, Path, Pattern, Value};

use crate::tools::panels::preview::editing::{items_at, setting};

/// The fields of a step that a row can have as its own.
const INLINE_FIELDS: [&str; 3] = ["warning_secs", "action", "duration_secs"];

/// Every step of a pattern, to be changed and written back.
pub struct WrittenSteps<'a> {
    content: &'a Content,
    row: Path,
    was_inline: bool,
    pub steps: Vec<Value>,
}

impl<'a> WrittenSteps<'a> {
    /// The steps of the row at a path, which compiles to `pattern`.
    pub fn of(content: &'a Content, row: Path, pattern: &Pattern) -> Self {
        let mut steps = items_at(content, &row.join("steps"));
        let was_inline = steps.len() < pattern.steps.len();
        if let Some((_, written)) = content.get(&row).ok().filter(|_| was_inline) {
            let mut step = json!({ "wait_secs": 0, "repeat": null });
            for field in INLINE_FIELDS {
                step[field] = written[field].clone();
            }
            steps.insert(0, step);
        }
        Self { content, row, was_inline, steps }
    }

    /// The edits that write the steps. The first stays in the row for as long as the row can hold it.
    pub fn edits(mut self) -> Vec<Edit> {
        let fits =
            |step: &Value| step["wait_secs"].as_f64() == Some(0.0) && step["repeat"].is_null();
        let inline = match self.was_inline && self.steps.first().is_some_and(fits) {
            true => self.steps.remove(0),
            false => {
                json!({ "warning_secs": 0, "action": { "variant": "Nothing" }, "duration_secs": 0 })
            }
        };
        let of_row = INLINE_FIELDS
            .into_iter()
            .filter(|_| self.was_inline)
            .map(|field| setting(self.content, &self.row.join(field), inline[field].clone()));
        [setting(self.content, &self.row.join("steps"), self.steps)]
            .into_iter()
            .chain(of_row)
            .collect()
    }
}
