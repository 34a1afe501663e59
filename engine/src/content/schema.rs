//! What each field may hold.

use schemars::Schema;
use schemars::transform::Transform;
use serde_json::json;

use super::problem::suggestion;
use super::{Kind, Path, Problem, Value};

/// The key under which a value holds the name of its variant.
pub(super) const VARIANT_TAG: &str = "variant";

/// What a value may be.
#[derive(Clone, Debug)]
pub enum Shape {
    /// A number.
    Number(Quantity),
    /// `true` or `false`.
    Flag,
    /// Any text.
    Text,
    /// Text of the form `#rrggbb`.
    Colour,
    /// The id of a row.
    Reference(Kind),
    /// A list of ids of rows, where `*` stands for every row of a folder.
    Pool(Kind),
    /// `None`, or `Some` value.
    Optional(Box<Shape>),
    /// Any number of values.
    List(Box<Shape>),
    /// Named fields.
    Record(Vec<Field>),
    /// One of several variants, each with its own fields or none.
    Choice(Vec<Variant>),
}

/// A named part of a record or variant.
#[derive(Clone, Debug)]
pub struct Field {
    /// The field's name in files and paths.
    pub name: String,
    /// The field's description, from the doc comment on its declaration.
    pub description: String,
    /// What the field may hold.
    pub shape: Shape,
    /// The value that the field takes where a file leaves it out. `None` if it must be written.
    pub default: Option<Value>,
    /// What the field declares that it starts as in a new row or item. It may be part of a value.
    pub start: Option<Value>,
    /// Starts that take the place of that in a row of one kind, where several kinds share a type.
    pub starts_by_kind: Vec<(Kind, Value)>,
    /// Whether a newer field does its job. It works as ever, but forms show it only where it is set.
    pub is_retired: bool,
}

impl Field {
    /// Whether a form shows the field while it has this value.
    pub fn is_offered(&self, value: &Value) -> bool {
        !self.is_retired || !self.is_default(value)
    }

    /// Whether a file could leave the field out and mean this value.
    pub(super) fn is_default(&self, value: &Value) -> bool {
        self.default
            .as_ref()
            .is_some_and(|default| is_same(default, value) && is_same(value, default))
    }
}

/// One alternative of a [`Shape::Choice`].
#[derive(Clone, Debug)]
pub struct Variant {
    /// The variant's name in files.
    pub name: String,
    /// The variant's description, from the doc comment on its declaration.
    pub description: String,
    /// The variant's fields, of which there may be none.
    pub fields: Vec<Field>,
}

/// The unit and range of a number.
#[derive(Clone, Debug)]
pub struct Quantity {
    /// The unit's symbol. Empty for counts and fractions.
    pub unit: std::borrow::Cow<'static, str>,
    /// The least and greatest valid values.
    pub limits: [f64; 2],
    /// The values that a designer usually wants. Others within the limits are just as valid.
    pub slider: [f64; 2],
    /// Whether only whole numbers are valid.
    pub whole: bool,
    /// What a field of this quantity starts as, if it has no default and declares no start.
    pub usual: Option<f64>,
}

impl Quantity {
    pub(super) const fn new(unit: &'static str, min: f64, max: f64) -> Self {
        let unit = std::borrow::Cow::Borrowed(unit);
        Self { unit, limits: [min, max], slider: [min, max], whole: false, usual: None }
    }

    pub(super) const fn at_least(mut self, min: f64) -> Self {
        self.limits[0] = min;
        self.slider[0] = self.slider[0].max(min);
        self
    }

    pub(super) const fn at_most(mut self, max: f64) -> Self {
        self.limits[1] = max;
        self.slider[1] = self.slider[1].min(max);
        self
    }

    pub(super) const fn slider(mut self, from: f64, to: f64) -> Self {
        self.slider = [from, to];
        self
    }

    pub(super) const fn usually(mut self, usual: f64) -> Self {
        self.usual = Some(usual);
        self
    }

    /// The usual value, unless a field has narrowed the slider so that it lies outside.
    pub(super) fn usual_on_slider(&self) -> Option<f64> {
        self.usual.filter(|usual| (self.slider[0]..=self.slider[1]).contains(usual))
    }
}

impl Transform for Quantity {
    fn transform(&mut self, schema: &mut Schema) {
        schema.insert("quantity".into(), json!([self.unit, self.limits, self.slider, self.usual]));
    }
}

impl Shape {
    /// The unit and range, if this is a number or an optional one.
    pub fn quantity(&self) -> Option<&Quantity> {
        match self {
            Self::Number(quantity) => Some(quantity),
            Self::Optional(inner) => inner.quantity(),
            _ => None,
        }
    }

    /// The shape of the value inside `Some`, or else this shape.
    pub fn without_option(&self) -> &Self {
        if let Self::Optional(inner) = self { inner } else { self }
    }

    /// The variant that `value` is, if this is a choice.
    pub fn variant_of(&self, value: &Value) -> Option<&Variant> {
        let Self::Choice(variants) = self else { return None };
        let name = variant_name(value)?;
        variants.iter().find(|variant| variant.name == name)
    }

    /// The plainest valid value, which may do nothing. `name_of` gives the id of some row of a kind.
    pub fn example(&self, name_of: &dyn Fn(Kind) -> String) -> Value {
        match self {
            Self::Number(Quantity { slider: [from, to], whole, .. }) => {
                let low = from + (to - from) / 4.0;
                if *whole {
                    (low.ceil() as i64).into()
                } else {
                    ((low * 100.0).ceil() / 100.0).into()
                }
            }
            Self::Flag => false.into(),
            Self::Text => "".into(),
            Self::Colour => "#ffffff".into(),
            Self::Reference(kind) => name_of(*kind).into(),
            Self::Pool(_) | Self::List(_) => json!([]),
            Self::Optional(_) => Value::Null,
            Self::Record(fields) => example_fields(fields, &Value::Null, name_of).collect(),
            Self::Choice(variants) => variants[0].example(&Value::Null, name_of),
        }
    }

    /// The fields that `value` has. Empty unless it is a record or a variant with fields.
    pub fn fields_of(&self, value: &Value) -> &[Field] {
        match self {
            Self::Record(fields) => fields,
            Self::Choice(_) => self.variant_of(value).map_or(&[], |variant| &variant.fields),
            Self::Optional(inner) if !value.is_null() => inner.fields_of(value),
            _ => &[],
        }
    }

    /// The value that `path` names within the `row` that it starts with, and its shape.
    pub(super) fn within_row<'a>(
        &'a self,
        row: &'a Value,
        path: &Path,
    ) -> Result<(&'a Self, &'a Value), Problem> {
        let mut steps = path.steps().into_iter().skip(3);
        let reached = steps.try_fold((self, row), |(shape, value), step| shape.child(value, step));
        reached.map_err(|cause| Problem::at(path, cause))
    }

    /// The field or list item of `value` that one step of a path names, with its shape.
    pub(super) fn child<'a>(
        &'a self,
        value: &'a Value,
        step: &str,
    ) -> Result<(&'a Self, &'a Value), String> {
        let item_shape = match self {
            Self::List(item) => Some(&**item),
            Self::Pool(_) => Some(&Self::Text),
            Self::Optional(inner) if !value.is_null() => return inner.child(value, step),
            _ => None,
        };
        if let (Some(shape), Some(items)) = (item_shape, value.as_array()) {
            let item = step.parse().ok().and_then(|index: usize| items.get(index));
            let missing = || format!("no item `{step}`: the list has {}, from 0", items.len());
            return item.map(|item| (shape, item)).ok_or_else(missing);
        }
        let fields = self.fields_of(value);
        let field = fields.iter().find(|field| field.name == step);
        field.map(|field| (&field.shape, &value[step])).ok_or_else(|| unknown_field(step, fields))
    }
}

impl Variant {
    /// A valid value of this variant, which keeps the fields of `previous` that it also has.
    pub fn example(&self, previous: &Value, name_of: &dyn Fn(Kind) -> String) -> Value {
        let tag = (VARIANT_TAG.to_owned(), self.name.as_str().into());
        [tag].into_iter().chain(example_fields(&self.fields, previous, name_of)).collect()
    }
}

fn example_fields(
    fields: &[Field],
    previous: &Value,
    name_of: &dyn Fn(Kind) -> String,
) -> impl Iterator<Item = (String, Value)> {
    fields.iter().map(move |field| {
        let kept = previous.get(&field.name).or(field.default.as_ref()).cloned();
        (field.name.clone(), kept.unwrap_or_else(|| field.shape.example(name_of)))
    })
}

pub(super) fn unknown_field(name: &str, fields: &[Field]) -> String {
    format!("unknown field `{name}`{}", suggestion(name, fields.iter().map(|field| &field.name)))
}

/// The variant that a value names: a bare word, or a record's tag.
pub(super) fn variant_name(value: &Value) -> Option<&str> {
    value.as_str().or_else(|| value[VARIANT_TAG].as_str())
}

/// Whether two checked values are equal, with `4` and `4.0` counted as one number.
pub(super) fn is_same(one: &Value, other: &Value) -> bool {
    match (one, other) {
        _ if std::ptr::eq(one, other) => true,
        (Value::Number(one), Value::Number(other)) => one.as_f64() == other.as_f64(),
        (Value::Array(one), Value::Array(other)) => {
            one.len() == other.len() && one.iter().zip(other).all(|(a, b)| is_same(a, b))
        }
        (Value::Object(members), Value::Object(_)) => {
            members.iter().all(|(name, member)| is_same(member, &other[name]))
        }
        _ => one == other,
    }
}
