//! Values as RON text.

use super::{Shape, Value};

/// A value that would be longer than this is spread over several lines.
pub(super) const LINE_WIDTH: usize = 90;

impl Shape {
    /// `value` as RON on one line.
    pub fn to_ron(&self, value: &Value) -> String {
        self.print(value, None)
    }

    /// `value` without the fields that a file could leave out.
    pub(super) fn without_defaults(&self, value: &Value) -> Value {
        let mut short = value.clone();
        match (self, &mut short) {
            (Self::List(item), Value::Array(items)) => {
                items.iter_mut().for_each(|entry| *entry = item.without_defaults(entry));
            }
            (_, Value::Object(members)) => {
                for field in self.fields_of(value) {
                    let member = &value[&field.name];
                    if field.is_default(member) {
                        members.shift_remove(&field.name);
                    } else {
                        members[&field.name] = field.shape.without_defaults(member);
                    }
                }
            }
            _ => {}
        }
        short
    }

    /// `value` as RON. With an `indent`, what would make a long line is spread over several.
    pub(super) fn print(&self, value: &Value, indent: Option<usize>) -> String {
        let indent = indent.filter(|indent| indent + self.to_ron(value).len() > LINE_WIDTH);
        let inner_indent = indent.map(|indent| indent + 4);
        let items = |shape: &Self| {
            let items = value.as_array().into_iter().flatten();
            enclose(['[', ']'], items.map(|item| shape.print(item, inner_indent)), indent)
        };
        let fields = || {
            let written =
                self.fields_of(value).iter().filter(|field| value.get(&field.name).is_some());
            let fields = written.map(|field| {
                format!("{}: {}", field.name, field.shape.print(&value[&field.name], inner_indent))
            });
            enclose(['(', ')'], fields, indent)
        };
        match self {
            Self::Number(_) | Self::Flag => value.to_string(),
            Self::Text | Self::Colour | Self::Reference(_) => {
                ron::to_string(value).expect("any text can be written as RON")
            }
            Self::Pool(_) => items(&Self::Text),
            Self::List(item) => items(item),
            Self::Optional(_) if value.is_null() => "None".into(),
            Self::Optional(inner) => format!("Some({})", inner.print(value, indent)),
            Self::Record(_) => fields(),
            Self::Choice(_) => match self.variant_of(value) {
                Some(variant) if variant.fields.is_empty() => variant.name.clone(),
                Some(variant) => variant.name.clone() + &fields(),
                None => value.to_string(),
            },
        }
    }
}

/// Puts comma-separated parts between brackets: on one line, or one to a line if given an `indent`.
pub(super) fn enclose(
    [open, close]: [char; 2],
    parts: impl Iterator<Item = String>,
    indent: Option<usize>,
) -> String {
    let inside = match indent {
        None => parts.collect::<Vec<_>>().join(", "),
        Some(width) => {
            let lines: String = parts.map(|part| format!("{:width$}    {part},\n", "")).collect();
            format!("\n{lines}{:width$}", "")
        }
    };
    format!("{open}{inside}{close}")
}
