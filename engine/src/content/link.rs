//! Replacing the ids that rows are written with by the indices that the simulation reads.

use serde::de::DeserializeOwned;

use super::key::{Scope, first_of_each};
use super::{Content, Path, Shape, Value};

/// A checked value with each reference replaced by the index of its row.
pub(super) fn link(shape: &Shape, value: &Value, scope: Scope) -> Value {
    let items = || value.as_array().into_iter().flatten();
    let index_of = |position| scope.keys.table_index(position);
    match shape {
        Shape::Reference(kind) => {
            value.as_str().and_then(|id| scope.find(*kind, id).ok()).map(index_of).into()
        }
        Shape::Pool(kind) => {
            let entries = items().filter_map(|entry| scope.expand(*kind, entry.as_str()?).ok());
            first_of_each(entries.flatten()).into_iter().map(index_of).collect()
        }
        Shape::Optional(inner) if !value.is_null() => link(inner, value, scope),
        Shape::List(item) => items().map(|entry| link(item, entry, scope)).collect(),
        _ => {
            let mut linked = value.clone();
            for field in shape.fields_of(value) {
                linked[&field.name] = link(&field.shape, &value[&field.name], scope);
            }
            linked
        }
    }
}

impl Content {
    /// The part of a row at `path` as its own type, such as one proc or one effect.
    #[doc(hidden)]
    pub fn compiled_at<T: DeserializeOwned>(&self, path: &Path) -> Option<T> {
        let (shape, value) = self.get(path).ok()?;
        let scope = Scope { keys: &self.keys, folder: path.steps()[0] };
        serde_json::from_value(link(shape, value, scope)).ok()
    }
}
