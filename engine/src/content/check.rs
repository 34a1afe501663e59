//! Validation of one row against its shape.

use serde_json::Map;

use super::key::Scope;
use super::problem::suggestion;
use super::schema::{VARIANT_TAG, unknown_field, variant_name};
use super::{Colour, Field, Kind, Path, Problem, Quantity, Shape, Value, Variant};

const MAX_LIST_ITEMS: usize = 1024;
const MAX_TEXT_CHARS: usize = 2000;

/// Finds every problem in the value at `path`, and gives it one spelling: defaults filled in, fields
/// in their declared order, `2.0` for a count made `2`. A stand-in takes the place of each bad part.
///
/// References to the `unchecked_kinds` are taken on trust, since their rows may not all be known.
pub(super) fn check(
    shape: &Shape,
    value: &Value,
    path: &Path,
    scope: Scope,
    unchecked_kinds: &[Kind],
) -> (Value, Vec<Problem>) {
    let mut checker = Checker { scope, unchecked_kinds, problems: Vec::new() };
    (checker.check(shape, value, path), checker.problems)
}

struct Checker<'a> {
    scope: Scope<'a>,
    unchecked_kinds: &'a [Kind],
    problems: Vec<Problem>,
}

impl Checker<'_> {
    fn check(&mut self, shape: &Shape, value: &Value, path: &Path) -> Value {
        self.try_check(shape, value, path).unwrap_or_else(|cause| {
            self.problems.push(Problem::at(path, cause));
            self.stand_in(shape, path)
        })
    }

    /// A valid value to take the place of a bad one, so that the checks across rows can still run.
    fn stand_in(&self, shape: &Shape, path: &Path) -> Value {
        let example = shape.example(&|kind| self.scope.any(kind));
        Checker { problems: Vec::new(), ..*self }
            .try_check(shape, &example, path)
            .unwrap_or_default()
    }

    fn try_check(&mut self, shape: &Shape, value: &Value, path: &Path) -> Result<Value, String> {
        match shape {
            Shape::Number(quantity) => return number(quantity, value),
            Shape::Flag => {
                value.as_bool().ok_or_else(|| expected("true or false", value))?;
            }
            Shape::Text => {
                text(value)?;
            }
            Shape::Colour => {
                Colour::try_from(text(value)?.to_owned())?;
            }
            Shape::Reference(kind) if self.unchecked_kinds.contains(kind) => {}
            Shape::Reference(kind) => {
                self.scope.find(*kind, text(value)?)?;
            }
            Shape::Pool(kind) if self.unchecked_kinds.contains(kind) => {}
            Shape::Pool(kind) => {
                for (index, entry) in list(value)?.iter().enumerate() {
                    if let Err(cause) =
                        text(entry).and_then(|reference| self.scope.expand(*kind, reference))
                    {
                        self.problems.push(Problem::at(&path.join(index), cause));
                    }
                }
            }
            Shape::Optional(_) if value.is_null() => {}
            Shape::Optional(inner) => return self.try_check(inner, value, path),
            Shape::List(item) => {
                let items = list(value)?.iter().enumerate();
                return Ok(items
                    .map(|(index, entry)| self.check(item, entry, &path.join(index)))
                    .collect());
            }
            Shape::Record(fields) => {
                value.as_object().ok_or_else(|| expected("fields in parentheses", value))?;
                return Ok(self.fields(Map::new(), fields, value, path));
            }
            Shape::Choice(variants) => return self.choice(variants, value, path),
        }
        Ok(value.clone())
    }

    fn choice(
        &mut self,
        variants: &[Variant],
        value: &Value,
        path: &Path,
    ) -> Result<Value, String> {
        let names = || variants.iter().map(|variant| variant.name.as_str());
        let name = variant_name(value).ok_or_else(|| {
            expected(&format!("one of {}", names().collect::<Vec<_>>().join(", ")), value)
        })?;
        let variant = variants.iter().find(|variant| variant.name == name);
        let variant = variant
            .ok_or_else(|| format!("unknown choice `{name}`{}", suggestion(name, names())))?;
        let tag = Map::from_iter([(VARIANT_TAG.to_owned(), name.into())]);
        let tagged = self.fields(tag, &variant.fields, value, path);
        // Serde wants a bare word where no variant has fields.
        Ok(if variants.iter().all(|choice| choice.fields.is_empty()) {
            name.into()
        } else {
            tagged
        })
    }

    fn fields(
        &mut self,
        mut checked: Map<String, Value>,
        fields: &[Field],
        value: &Value,
        path: &Path,
    ) -> Value {
        let mut unknown_causes = Vec::new();
        for name in value.as_object().into_iter().flat_map(Map::keys) {
            if name != VARIANT_TAG && fields.iter().all(|field| field.name != *name) {
                let cause = unknown_field(name, fields);
                self.problems.push(Problem::at(&path.join(name), &cause));
                unknown_causes.push(cause);
            }
        }
        for field in fields {
            let name = &field.name;
            if let Some(written) = value.get(name).or(field.default.as_ref()) {
                checked.insert(name.clone(), self.check(&field.shape, written, &path.join(name)));
                continue;
            }
            // A misspelt field is one problem, not two.
            if !unknown_causes.iter().any(|cause| cause.ends_with(&format!("`{name}`?"))) {
                self.problems.push(Problem::at(path, format!("the field `{name}` is missing")));
            }
            checked.insert(name.clone(), self.stand_in(&field.shape, path));
        }
        Value::Object(checked)
    }
}

fn number(quantity: &Quantity, value: &Value) -> Result<Value, String> {
    let number = value.as_f64().ok_or_else(|| expected("a finite number", value))?;
    let [min, max] = quantity.limits;
    if !(min..=max).contains(&number) {
        let range = format!("{min} to {max} {}", quantity.unit);
        return Err(format!("{value} is outside the range {}", range.trim_end()));
    }
    match (quantity.whole, number.fract() == 0.0) {
        (true, true) => Ok((number as i64).into()),
        (true, false) => Err(expected("a whole number", value)),
        (false, _) => Ok(value.clone()),
    }
}

fn text(value: &Value) -> Result<&str, String> {
    let text = value.as_str().ok_or_else(|| expected("text in double quotes", value))?;
    if text.chars().count() > MAX_TEXT_CHARS {
        return Err(format!("the text is longer than the limit of {MAX_TEXT_CHARS} characters"));
    }
    Ok(text)
}

fn list(value: &Value) -> Result<&[Value], String> {
    let items = value.as_array().ok_or_else(|| expected("a list in square brackets", value))?;
    if items.len() > MAX_LIST_ITEMS {
        return Err(format!("the list is longer than the limit of {MAX_LIST_ITEMS} items"));
    }
    Ok(items)
}

fn expected(wanted: &str, value: &Value) -> String {
    let found = match value {
        Value::Null => "None".into(),
        Value::Array(_) => "a list".into(),
        Value::Object(_) => "fields in parentheses".into(),
        Value::Bool(_) | Value::Number(_) | Value::String(_) => value.to_string(),
    };
    format!("expected {wanted}, found {found:.60}")
}
