//! The values that a new row, item or variant starts with.
//!
//! A field starts as the first of these that it has:
//!
//! 1. What it declares, as in `#[schemars(extend("start" = 0.25))]`. That may be only part of a
//!    value: `{}` fills an option or a record with its own starts, `[{}, {}]` is a list of two
//!    such items, and `{"variant": "Spread", "pellets": 3}` leaves the other fields to themselves.
//!    A field of a row can add `"start_in_bosses"`, and so on for each file that shares its type.
//! 2. Its default.
//! 3. What suits its shape: the usual value of its quantity, or one item for a list or a pool.

use super::key::Scope;
use super::schema::{VARIANT_TAG, variant_name};
use super::{Content, Edit, Field, Kind, Problem, Problems, RowKey, Shape, Value, Variant};

/// The colours that new rows take in turn. None is red, which is kept for what hurts the player.
const COLOURS: [&str; 6] = ["#7cf29c", "#ffb454", "#b48cff", "#5fd2ff", "#f5e663", "#ff8ad8"];

/// Gives the id of some row of a kind.
type NameOf<'a> = &'a dyn Fn(Kind) -> String;

impl Shape {
    /// A value that does something sensible. `name_of` gives the id of some row of a kind.
    pub fn start(&self, name_of: NameOf) -> Value {
        match self {
            Self::Number(quantity) => match quantity.usual_on_slider() {
                Some(usual) if usual.fract() == 0.0 => (usual as i64).into(),
                Some(usual) if !quantity.whole => usual.into(),
                _ => self.example(name_of),
            },
            Self::Colour => COLOURS[0].into(),
            Self::Pool(kind) => Value::from_iter(Some(name_of(*kind)).filter(|id| !id.is_empty())),
            Self::List(item) => Value::from_iter([item.start(name_of)]),
            Self::Record(fields) => start_fields(fields, &Value::Null, name_of).collect(),
            Self::Choice(variants) => variants[0].start(name_of),
            Self::Flag | Self::Text | Self::Reference(_) | Self::Optional(_) => {
                self.example(name_of)
            }
        }
    }

    /// `part`, with a start for each field that it leaves out.
    pub fn completed(&self, part: &Value, name_of: NameOf) -> Value {
        match (self, part) {
            (_, Value::Null) => Value::Null,
            (Self::Optional(inner), _) => inner.completed(part, name_of),
            (Self::List(item), Value::Array(items)) => {
                items.iter().map(|entry| item.completed(entry, name_of)).collect()
            }
            (Self::Record(fields), _) => start_fields(fields, part, name_of).collect(),
            (Self::Choice(variants), _) if variant_name(part).is_none() => {
                variants[0].completed(part, name_of)
            }
            (Self::Choice(_), _) => self
                .variant_of(part)
                .map_or_else(|| part.clone(), |variant| variant.completed(part, name_of)),
            (_, Value::Object(_)) => self.start(name_of),
            _ => part.clone(),
        }
    }
}

impl Variant {
    /// A value of this variant that does something sensible.
    pub fn start(&self, name_of: NameOf) -> Value {
        self.completed(&Value::Null, name_of)
    }

    fn completed(&self, part: &Value, name_of: NameOf) -> Value {
        let tag = (VARIANT_TAG.to_owned(), self.name.as_str().into());
        [tag].into_iter().chain(start_fields(&self.fields, part, name_of)).collect()
    }
}

fn start_fields(
    fields: &[Field],
    part: &Value,
    name_of: NameOf,
) -> impl Iterator<Item = (String, Value)> {
    fields.iter().map(move |field| {
        let declared = part.get(&field.name).or(field.start.as_ref());
        let value = declared.map(|part| field.shape.completed(part, name_of));
        let value = value.or_else(|| field.default.clone());
        (field.name.clone(), value.unwrap_or_else(|| field.shape.start(name_of)))
    })
}

impl Content {
    /// The edit that adds a row at `key`: a copy of `original`, or else one of starting values.
    /// If its first field is a text, that is its name, and is made from its id.
    #[doc(hidden)]
    pub fn edit_adding(&self, key: &RowKey, original: Option<&RowKey>) -> Result<Edit, Problems> {
        // Without this, a bad id would be tried with a copy of every row of its kind.
        if let Some(cause) =
            key.misspelling().or(self.row(key).map(|_| "there is such a row already"))
        {
            return Err(Problem::at(&key.path(), cause).into());
        }
        let (shape, scope) = (key.kind.shape(), Scope { keys: &self.keys, folder: &key.folder });
        let attempt = |mut row: Value| {
            if let Some(Field { name, shape: Shape::Text, .. }) = shape.fields_of(&row).first() {
                row[name] = readable_name(&key.id).into();
            }
            let edit = Edit { path: key.path(), ron: shape.to_ron(&row) };
            self.with_edits(std::slice::from_ref(&edit)).map(|_| edit)
        };
        if let Some(row) = original.and_then(|original| self.row(original)) {
            return attempt(row.clone());
        }
        // A start can name a kind that has no rows yet, or rows that do not go together.
        let name_of = |kind| scope.any(kind);
        attempt(self.starting_row(key, &name_of))
            .or_else(|_| attempt(shape.example(&name_of)))
            .or_else(|problems| {
                let mut siblings = self.rows().filter(|(other, _)| other.kind == key.kind);
                siblings.find_map(|(_, row)| attempt(row.clone()).ok()).ok_or(problems)
            })
    }

    fn starting_row(&self, key: &RowKey, name_of: NameOf) -> Value {
        let shape = key.kind.shape();
        let mut row = shape.start(name_of);
        let siblings = self.keys.iter().filter(|other| other.kind == key.kind).count();
        for field in shape.fields_of(&row) {
            if let Some((_, part)) = field.starts_by_kind.iter().find(|(kind, _)| *kind == key.kind)
            {
                row[&field.name] = field.shape.completed(part, name_of);
            } else if let Field { shape: Shape::Colour, start: None, default: None, .. } = field {
                row[&field.name] = COLOURS[siblings % COLOURS.len()].into();
            }
        }
        row
    }
}

/// Makes `Flak Cannon` of `flak_cannon`.
fn readable_name(id: &str) -> String {
    let words = id.split(['_', '-']).filter(|word| !word.is_empty()).map(|word| {
        let mut letters = word.chars();
        String::from_iter(letters.next().into_iter().flat_map(char::to_uppercase).chain(letters))
    });
    Vec::from_iter(words).join(" ")
}
