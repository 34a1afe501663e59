//! Turning what is typed, pasted or calculated in cells into edits.

use voidbreaker_engine::content::{
    Arithmetic, Assignment, Content, Draft, Edit, Operation, Path, Problem, Problems, RowKey, Shape,
};

use super::cell::TableCell;
use super::column::TableColumn;
use crate::tools::widgets;

/// The edits to make as one step, or else a line for each thing that is wrong.
pub type Written = Result<Vec<Edit>, Vec<String>>;

/// Takes new values for any number of cells. Either all of them are valid, or it yields no edit.
pub struct CellWriter<'a> {
    content: &'a Content,
    draft: Draft<'a>,
    faults: Vec<String>,
}

impl<'a> CellWriter<'a> {
    pub fn new(content: &'a Content) -> Self {
        Self { content, draft: Draft::of(content), faults: Vec::new() }
    }

    /// Gives a cell the value that `text` stands for. No text at all, as opposed to an empty one,
    /// is `None` where a field can be that. Write a choice or an option before the fields in it.
    pub fn write(&mut self, key: &RowKey, column: &TableColumn, text: Option<&str>) {
        let row = self.draft.get(&key.path()).ok();
        let outcome = match row.and_then(|(_, row)| column.find(key.kind, row)) {
            Some((shape, _)) => self.set(column.path_in(key), shape, text),
            None if text.is_none_or(|text| text.trim().is_empty()) => Ok(()),
            None => Err("this row has no such field, so the cell must be empty".into()),
        };
        self.note(key, column, outcome);
    }

    /// Works out a cell's number anew.
    pub fn calculate(&mut self, key: &RowKey, column: &TableColumn, arithmetic: Arithmetic) {
        let (path, operation) = (column.path_in(key), Operation::Calculate(arithmetic));
        let outcome = self.draft.assign(&Assignment { path, operation });
        self.note(key, column, outcome.map(drop).map_err(causes));
    }

    /// Records a fault that is not about one cell's value.
    pub fn refuse(&mut self, fault: String) {
        self.faults.push(fault);
    }

    /// Validates the content with all that was written, and returns the edits that lead to it.
    pub fn finish(mut self) -> Written {
        match self.draft.validate() {
            Ok(edited) if self.faults.is_empty() => return Ok(self.content.edits_to(&edited)),
            Ok(_) => {}
            Err(Problems(problems)) => self.faults.extend(problems.iter().map(describe)),
        }
        Err(self.faults)
    }

    fn note(&mut self, key: &RowKey, column: &TableColumn, outcome: Result<(), String>) {
        self.faults.extend(outcome.err().map(|cause| fault_in(key, &column.name, &cause)));
    }

    fn set(&mut self, path: Path, shape: &Shape, text: Option<&str>) -> Result<(), String> {
        let (whole, word) = (text.unwrap_or_default(), text.unwrap_or_default().trim());
        // A colour can be spelled in several ways, and pasting it back must not respell it.
        let (_, old) = self.draft.get(&path).map_err(|problem| problem.cause)?;
        let old = TableCell::of(shape, old);
        if old.has_value() && text == Some(&*old.text()) {
            return Ok(());
        }
        let is_optional = matches!(shape, Shape::Optional(_));
        let ron = match shape.without_option() {
            Shape::Text if text.is_some() || !is_optional => shape.to_ron(&whole.into()),
            _ if is_optional && matches!(word, "" | "None") => "None".into(),
            _ if word.is_empty() => return Err("the cell is empty, and needs a value".into()),
            Shape::Number(quantity) => {
                let number = widgets::evaluate(word, &quantity.unit);
                number.ok_or_else(|| not_a_number(word))?.to_string()
            }
            Shape::Flag => flag(word)?.to_string(),
            Shape::Record(_) if flag(word)? => {
                return self.draft.fill_option(&path).map_err(causes);
            }
            Shape::Record(_) => "None".into(),
            Shape::Choice(_) => return self.draft.choose_variant(&path, word).map_err(causes),
            Shape::Colour | Shape::Reference(_) => shape.to_ron(&word.into()),
            _ => word.into(),
        };
        self.draft.apply(&Edit { path, ron }).map_err(causes)
    }
}

/// Why a text cannot be taken as a number.
pub fn not_a_number(text: &str) -> String {
    let hint = if text.contains(',') { "; write it with no comma, as in 1200.5" } else { "" };
    format!("`{text:.60}` is not a number{hint}")
}

/// Spreadsheets write these words in capitals.
fn flag(word: &str) -> Result<bool, String> {
    word.to_lowercase().parse().map_err(|_| format!("expected true or false, found `{word:.60}`"))
}

fn causes(Problems(problems): Problems) -> String {
    Vec::from_iter(problems.into_iter().map(|problem| problem.cause)).join("; ")
}

fn describe(problem: &Problem) -> String {
    match problem.path.as_ref().and_then(|path| Some((RowKey::of(path)?, path.steps()))) {
        Some((key, steps)) if steps.len() > 3 => {
            fault_in(&key, &steps[3..].join("."), &problem.cause)
        }
        _ => problem.to_string(),
    }
}

fn fault_in(key: &RowKey, column: &str, cause: &str) -> String {
    format!("Row {}, column {column}: {cause}", key.reference())
}
