//! Content that nobody wrote, made from the schema alone.

use super::extremes::references;
use crate::content::{Content, Edit, Shape, Value};
use crate::math::{Purpose, Random};

/// Makes values of any shape, in which numbers are often at their limits.
pub struct Inventor<'a> {
    content: &'a Content,
    random: Random,
}

impl<'a> Inventor<'a> {
    pub fn new(content: &'a Content, seed: u64) -> Self {
        Self { content, random: Random::new(seed, Purpose::Bot, [0, 0]) }
    }

    fn value(&mut self, shape: &Shape) -> Value {
        match shape {
            Shape::Number(quantity) => match self.random.index(6) {
                limit @ (0 | 1) => {
                    serde_json::from_str(&quantity.limits[limit].to_string()).unwrap()
                }
                _ => shape.start(&|_| String::new()),
            },
            Shape::Flag => self.random.chance(0.5).into(),
            Shape::Text | Shape::Colour => shape.start(&|_| String::new()),
            Shape::Reference(kind) => {
                let mut rows = references(self.content, *kind);
                rows.swap_remove(self.random.index(rows.len())).into()
            }
            Shape::Pool(kind) => Value::from_iter([self.value(&Shape::Reference(*kind))]),
            Shape::Optional(_) if self.random.chance(0.6) => Value::Null,
            Shape::Optional(inner) => self.value(inner),
            Shape::List(item) => {
                (0..self.random.index(5).div_ceil(3)).map(|_| self.value(item)).collect()
            }
            Shape::Record(fields) => {
                fields.iter().map(|field| (field.name.clone(), self.value(&field.shape))).collect()
            }
            Shape::Choice(variants) => {
                let variant = &variants[self.random.index(variants.len())];
                let mut value = variant.start(&|_| String::new());
                for field in &variant.fields {
                    value[&field.name] = self.value(&field.shape);
                }
                value
            }
        }
    }

    /// An edit that puts one new item in the list at `path`, or a new row there, and is accepted.
    pub fn valid_edit(&mut self, path: &str) -> Edit {
        let shape = self.content.get(&path.into()).unwrap().0.clone();
        loop {
            let mut value = match &shape {
                Shape::List(item) => Value::from_iter([self.value(item)]),
                _ => self.value(&shape),
            };
            if path.ends_with("procs") && value[0]["actions"] == Value::Array(Vec::new()) {
                continue;
            }
            if path.ends_with("procs") && self.random.chance(0.6) {
                // Most conditions seldom hold, and the test is of what happens when they do.
                ["only_if", "unless"]
                    .iter()
                    .for_each(|list| value[0][list] = Value::Array(Vec::new()));
            }
            let edit = Edit { path: path.into(), ron: shape.to_ron(&value) };
            if self.content.with_edits(std::slice::from_ref(&edit)).is_ok() {
                return edit;
            }
        }
    }
}
