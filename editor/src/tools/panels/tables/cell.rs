//! What one place of a table holds.

use std::borrow::Cow;

use voidbreaker_engine::content::{Colour, Shape, Value};

use crate::common::words;

/// A list of at most this many ids or variants is shown by their names.
const MOST_NAMED_ITEMS: usize = 3;

/// A field's value in one row.
#[derive(Clone, PartialEq)]
pub enum TableCell {
    /// The row has no such field.
    Absent,
    /// The field is optional, and `None`.
    Unset,
    Number(f64),
    /// A flag, or whether an optional record is there.
    Flag(bool),
    /// A text, an id or the name of a variant.
    Text(String),
    Colour(Colour),
    List {
        length: usize,
        summary: Box<str>,
        ron: Box<str>,
    },
}

impl TableCell {
    /// The cell for a field's value as it is written.
    pub fn of(shape: &Shape, value: &Value) -> Self {
        let text = || value.as_str().unwrap_or_default().to_owned();
        match shape.without_option() {
            Shape::Record(_) => Self::Flag(!value.is_null()),
            _ if value.is_null() => Self::Unset,
            Shape::Number(_) => value.as_f64().map_or(Self::Unset, Self::Number),
            Shape::Flag => Self::Flag(value == true),
            Shape::Text | Shape::Reference(_) => Self::Text(text()),
            Shape::Colour => Colour::try_from(text()).map_or(Self::Unset, Self::Colour),
            choice @ Shape::Choice(_) => choice
                .variant_of(value)
                .map_or(Self::Unset, |variant| Self::Text(variant.name.clone())),
            list => {
                let items = value.as_array().map_or(&[][..], Vec::as_slice);
                let (summary, ron) = (summary(items).into(), list.to_ron(value).into());
                Self::List { length: items.len(), summary, ron }
            }
        }
    }

    /// The whole value as text, which is what a person edits and copies.
    pub fn text(&self) -> Cow<'_, str> {
        match self {
            Self::Absent | Self::Unset => "".into(),
            Self::Number(number) => number.to_string().into(),
            Self::Flag(flag) => flag.to_string().into(),
            Self::Text(text) => text.into(),
            Self::Colour(colour) => String::from(*colour).into(),
            Self::List { ron, .. } => (&**ron).into(),
        }
    }

    /// The number that the cell is sorted and compared by. A list's is its length.
    pub fn magnitude(&self) -> Option<f64> {
        match *self {
            Self::Number(number) => Some(number),
            Self::List { length, .. } => Some(length as f64),
            _ => None,
        }
    }

    /// Whether the row has the field, and it is not `None`.
    pub fn has_value(&self) -> bool {
        !matches!(self, Self::Absent | Self::Unset)
    }
}

fn summary(items: &[Value]) -> String {
    match items.iter().map(Value::as_str).collect::<Option<Vec<_>>>() {
        _ if items.is_empty() => "empty".into(),
        Some(names) if names.len() <= MOST_NAMED_ITEMS => names.join(", "),
        _ => words::count(items.len(), "item"),
    }
}
