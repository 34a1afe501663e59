//! The one walk over the places where a row names other rows.

use super::key::Scope;
use super::{Kind, Path, RowKey, Shape, Value};

/// A reference or a pool, as it is written in a row.
pub(super) struct Mention<'a> {
    /// The kind of row that it names.
    pub kind: Kind,
    /// The text of a reference, or the list of a pool.
    value: &'a Value,
    steps: &'a [PathStep],
}

/// One step of a path. Most walks want few paths or none, so steps become text only on request.
#[derive(Clone, Copy)]
enum PathStep {
    Field(&'static str),
    Item(usize),
}

/// One id or pattern of a [`Mention`].
#[derive(Clone, Copy)]
pub(super) struct Spelling<'a> {
    pub text: &'a str,
    /// Its place in the pool. `None` for a reference.
    pub index: Option<usize>,
}

impl Spelling<'_> {
    /// Whether it ends in `*`, and so can stand for many rows.
    pub fn is_pattern(self) -> bool {
        self.text.ends_with('*')
    }

    /// Its path, given that of its mention.
    pub fn path_in(self, mention: &Path) -> Path {
        self.index.map_or_else(|| mention.clone(), |index| mention.join(index))
    }
}

impl<'a> Mention<'a> {
    /// Calls `visit` with each reference and pool of a row of this kind, in the order of its fields.
    pub fn for_each(kind: Kind, row: &Value, mut visit: impl FnMut(&Mention)) {
        walk(kind.shape(), row, &mut Vec::new(), &mut visit);
    }

    /// The field of the row that it lies in, however deep.
    pub fn field(&self) -> &'static str {
        match self.steps.first() {
            Some(PathStep::Field(name)) => name,
            _ => "",
        }
    }

    /// Its path, if its row has this key.
    pub fn path_in(&self, row: &RowKey) -> Path {
        self.steps.iter().fold(row.path(), |path, step| match step {
            PathStep::Field(name) => path.join(name),
            PathStep::Item(index) => path.join(index),
        })
    }

    /// The one id of a reference, or each entry of a pool.
    pub fn spellings(&self) -> impl Iterator<Item = Spelling<'a>> {
        let entries = self.value.as_array().into_iter().flatten().enumerate();
        let entries = entries.filter_map(|(index, entry)| {
            Some(Spelling { text: entry.as_str()?, index: Some(index) })
        });
        self.value.as_str().map(|text| Spelling { text, index: None }).into_iter().chain(entries)
    }

    /// The positions of the rows that it names, in order. A row may come more than once.
    pub fn positions(&self, scope: Scope) -> impl Iterator<Item = usize> {
        let kind = self.kind;
        self.spellings().flat_map(move |entry| scope.expand(kind, entry.text).unwrap_or_default())
    }
}

fn walk(
    shape: &'static Shape,
    value: &Value,
    steps: &mut Vec<PathStep>,
    visit: &mut dyn FnMut(&Mention),
) {
    match shape {
        Shape::Number(_) | Shape::Flag | Shape::Text | Shape::Colour => {}
        &(Shape::Reference(kind) | Shape::Pool(kind)) => visit(&Mention { kind, value, steps }),
        Shape::Optional(_) if value.is_null() => {}
        Shape::Optional(inner) => walk(inner, value, steps, visit),
        Shape::List(item) => {
            for (index, entry) in value.as_array().into_iter().flatten().enumerate() {
                steps.push(PathStep::Item(index));
                walk(item, entry, steps, visit);
                steps.pop();
            }
        }
        Shape::Record(_) | Shape::Choice(_) => {
            for field in shape.fields_of(value) {
                steps.push(PathStep::Field(&field.name));
                walk(&field.shape, &value[&field.name], steps, visit);
                steps.pop();
            }
        }
    }
}
