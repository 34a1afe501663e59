//! The short line that stands for an item of a list.

use voidbreaker_engine::content::{Field, Shape, Value};

use crate::common::words;

/// More parts than this would not fit on a line.
const MOST_PARTS: usize = 5;
const MOST_TEXT_CHARS: usize = 60;
const SEPARATOR: &str = " · ";

/// How much a part says about which item this is. The most telling comes first.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Weight {
    /// A variant, a row or a text.
    Identity,
    /// A number, a flag or the length of a list.
    Amount,
}

/// Sums up an item by its variant and its most telling fields, as in `tank · cost 4 · from wave 6`.
/// Fields that have their defaults are left out.
pub fn item_summary(shape: &Shape, value: &Value) -> String {
    let variant = shape.variant_of(value).map(|variant| (Weight::Identity, variant.name.clone()));
    let fields = shape.fields_of(value).iter();
    let fields = fields.filter_map(|field| field_part(field, &value[&field.name]));
    let mut parts = Vec::from_iter(variant.into_iter().chain(fields));
    parts.sort_by(|(one, _), (other, _)| one.cmp(other));
    Vec::from_iter(parts.into_iter().take(MOST_PARTS).map(|(_, text)| text)).join(SEPARATOR)
}

/// As many whole parts of a summary as fit, and at least the first.
pub fn shortened(summary: &str, fits: impl Fn(&str) -> bool) -> &str {
    let beginnings = summary.rmatch_indices(SEPARATOR).map(|(end, _)| &summary[..end]);
    // A part may have parts of its own, in brackets.
    let is_whole = |text: &&str| text.matches('(').count() == text.matches(')').count();
    beginnings
        .filter(is_whole)
        .fold(summary, |text, shorter| if fits(text) { text } else { shorter })
}

fn field_part(field: &Field, value: &Value) -> Option<(Weight, String)> {
    // A default has been through an `f32`, and so may differ from what a file says in late digits.
    let as_f32 = |value: &Value| value.as_f64().map(|number| number as f32);
    let is_default = field.default.as_ref().is_some_and(|default| {
        default == value || (value.is_number() && as_f32(default) == as_f32(value))
    });
    if is_default {
        return None;
    }
    part(&words::field_label(&field.name).to_lowercase(), &field.shape, value)
}

fn part(label: &str, shape: &Shape, value: &Value) -> Option<(Weight, String)> {
    let (weight, text) = match shape {
        Shape::Colour => return None,
        Shape::Optional(_) if value.is_null() => return None,
        Shape::Optional(inner) => return part(label, inner, value),
        Shape::Reference(_) | Shape::Text => {
            let letters = value.as_str()?.chars().take(MOST_TEXT_CHARS);
            (Weight::Identity, String::from_iter(letters).replace('\n', " "))
        }
        Shape::Choice(_) => (Weight::Identity, shape.variant_of(value)?.name.clone()),
        Shape::Number(quantity) => {
            let text = format!("{label} {} {}", value.as_f64()? as f32, quantity.unit);
            (Weight::Amount, text.trim_end().to_owned())
        }
        Shape::Flag => (Weight::Amount, value.as_bool()?.then(|| label.to_owned())?),
        Shape::List(item) => match &value.as_array()?[..] {
            [] => return None,
            [only] if !item.fields_of(only).is_empty() => {
                (Weight::Amount, item_summary(item, only))
            }
            items => (Weight::Amount, format!("{label} ({})", items.len())),
        },
        Shape::Pool(_) => (Weight::Amount, format!("{label} ({})", value.as_array()?.len())),
        Shape::Record(_) => {
            let inner = Some(item_summary(shape, value)).filter(|inner| !inner.is_empty())?;
            (Weight::Amount, format!("{label} ({inner})"))
        }
    };
    (!text.is_empty()).then_some((weight, text))
}

#[cfg(test)]
mod tests {
    use super::shortened;

    #[test]
    fn a_summary_loses_whole_parts_from_its_end() {
        let summary = "Play · repeat (times 4 · every 1 s) · wait 2 s";
        let within = |letters| shortened(summary, |text| text.chars().count() <= letters);
        assert_eq!(within(46), summary);
        assert_eq!(within(45), "Play · repeat (times 4 · every 1 s)");
        assert_eq!(within(30), "Play");
        assert_eq!(within(0), "Play");
    }
}
