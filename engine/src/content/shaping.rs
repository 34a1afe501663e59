//! Reading each [`Shape`] from the row types' own declarations, by way of their JSON schemas.

use std::collections::BTreeMap;

use schemars::{Schema, SchemaGenerator};
use serde_json::Map;

use super::schema::VARIANT_TAG;
use super::{Field, Kind, Quantity, Shape, Value, Variant};

/// The shape of each of [`Kind::ALL`], given a way to its schema.
///
/// # Panics
/// If a row type declares a field that the editor could not show, such as a number without a
/// quantity. That is a mistake in the code, and every test that loads content meets it.
pub(super) fn shapes(schema_of: impl Fn(Kind, &mut SchemaGenerator) -> Schema) -> Vec<Shape> {
    // Every command waits for this. So the types that rows share, such as procs, are not inlined,
    // and each is described and read only once.
    let mut generator = SchemaGenerator::default();
    let schemas = Vec::from_iter(Kind::ALL.iter().map(|&kind| schema_of(kind, &mut generator)));
    let mut reader = Reader { definitions: generator.definitions(), known: BTreeMap::new() };
    schemas.iter().map(|schema| reader.shape(schema.as_value())).collect()
}

struct Reader<'a> {
    /// The schemas of the types that others refer to, by name.
    definitions: &'a Map<String, Value>,
    /// The shapes of those that have been read.
    known: BTreeMap<String, Shape>,
}

impl<'a> Reader<'a> {
    fn shape(&mut self, schema: &Value) -> Shape {
        let Some(name) = referred_name(schema) else { return self.shape_in_place(schema) };
        if !self.known.contains_key(name) {
            let shape = self.shape_in_place(&self.definitions[name]);
            self.known.insert(name.to_owned(), shape);
        }
        self.known[name].clone()
    }

    fn shape_in_place(&mut self, schema: &Value) -> Shape {
        let kind_under = |key: &str| schema[key].as_str().and_then(Kind::from_file_stem);
        if let Some(inner) = without_null(schema) {
            Shape::Optional(Box::new(self.shape(&inner)))
        } else if let Some(kind) = kind_under("reference") {
            Shape::Reference(kind)
        } else if let Some(kind) = kind_under("pool") {
            Shape::Pool(kind)
        } else if let Some(variants) = schema["oneOf"].as_array() {
            Shape::Choice(variants.iter().map(|variant| self.variant(variant)).collect())
        } else {
            match schema["type"].as_str() {
                Some(number @ ("number" | "integer")) => {
                    let (unit, limits, slider, usual): (String, _, _, _) =
                        serde_json::from_value(schema["quantity"].clone())
                            .unwrap_or_else(|_| panic!("a number needs a quantity: {schema}"));
                    let whole = number == "integer";
                    Shape::Number(Quantity { unit: unit.into(), limits, slider, whole, usual })
                }
                Some("boolean") => Shape::Flag,
                Some("string") if schema["format"] == "colour" => Shape::Colour,
                Some("string") => Shape::Text,
                Some("array") => Shape::List(Box::new(self.shape(&schema["items"]))),
                Some("object") => Shape::Record(self.fields(schema)),
                _ => panic!("no shape fits this field: {schema}"),
            }
        }
    }

    fn variant(&mut self, schema: &Value) -> Variant {
        let tag = schema.get("const").unwrap_or(&schema["properties"][VARIANT_TAG]["const"]);
        let name = tag.as_str().unwrap_or_else(|| panic!("a variant needs a tag: {schema}"));
        // A variant that wraps a record has its tag here, and its fields in the record's definition.
        let fields = self.fields(self.definition_of(schema).unwrap_or(schema));
        Variant { name: name.to_owned(), description: description(schema), fields }
    }

    fn fields(&mut self, schema: &Value) -> Vec<Field> {
        members(&schema["properties"])
            .filter(|(name, _)| *name != VARIANT_TAG)
            .map(|(name, property)| Field {
                name: name.clone(),
                description: description(property),
                shape: self.shape(property),
                default: property.get("default").cloned(),
                is_retired: property["retired"] == true,
                start: (property.get("start"))
                    .or_else(|| self.definition_of(property)?.get("start"))
                    .cloned(),
                starts_by_kind: Vec::from_iter(members(property).filter_map(|(key, start)| {
                    Some((Kind::from_file_stem(key.strip_prefix("start_in_")?)?, start.clone()))
                })),
            })
            .collect()
    }

    fn definition_of(&self, schema: &Value) -> Option<&'a Value> {
        self.definitions.get(referred_name(schema)?)
    }
}

fn referred_name(schema: &Value) -> Option<&str> {
    schema["$ref"].as_str()?.rsplit('/').next()
}

fn members(object: &Value) -> impl Iterator<Item = (&String, &Value)> {
    object.as_object().into_iter().flatten()
}

/// The schema inside an `Option`, which schemars writes in two ways.
fn without_null(schema: &Value) -> Option<Value> {
    if let Some(alternatives) = schema["anyOf"].as_array() {
        return alternatives.first().cloned();
    }
    let inner_type = schema["type"].as_array()?.first()?.clone();
    let mut inner = schema.clone();
    inner["type"] = inner_type;
    Some(inner)
}

fn description(schema: &Value) -> String {
    schema["description"].as_str().unwrap_or_default().replace('\n', " ")
}
