//! Finding rows, and fields within them.

use voidbreaker_engine::content::{Field, RowKey, Shape, Value};

/// A row that matches a search.
pub struct SearchMatch {
    pub key: RowKey,
    /// The fields to show.
    pub fields: Vec<&'static Field>,
    /// Whether some word of the search matched a field's name, but not the row's path or name.
    pub is_by_field: bool,
}

impl SearchMatch {
    /// Matches a row against lower-case words. Each word must be in the row's path or name, or else
    /// in a field's name, in which case only such fields show. So `railgun speed` finds one slider.
    pub fn search(key: &RowKey, row: &Value, words: &[&str]) -> Option<Self> {
        let title = format!("{key} {}", row_name(key, row)).to_lowercase();
        let left: Vec<_> = words.iter().filter(|word| !title.contains(*word)).collect();
        let fields = key.kind.shape().fields_of(row).iter();
        let fields: Vec<_> =
            fields.filter(|field| left.iter().all(|word| mentions(field, row, word))).collect();
        let is_by_field = !left.is_empty();
        (!fields.is_empty()).then(|| Self { key: key.clone(), fields, is_by_field })
    }
}

/// What a row is listed as: its name or title, or else its id.
pub fn row_name<'a>(key: &'a RowKey, row: &'a Value) -> &'a str {
    let name = row["name"].as_str().or(row["title"].as_str()).filter(|name| !name.is_empty());
    name.unwrap_or(&key.id)
}

/// Whether the word is in the name of `field`, or of a field nested in it. `owner` is the value
/// that has the field.
fn mentions(field: &Field, owner: &Value, word: &str) -> bool {
    fn is_inside(shape: &Shape, value: &Value, word: &str) -> bool {
        match (shape, value) {
            (Shape::List(item), Value::Array(items)) => {
                items.iter().any(|value| is_inside(item, value, word))
            }
            _ => shape.fields_of(value).iter().any(|field| mentions(field, value, word)),
        }
    }
    field.name.contains(word) || is_inside(&field.shape, &owner[&field.name], word)
}
