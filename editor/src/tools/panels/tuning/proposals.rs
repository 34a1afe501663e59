//! The value that a click starts a field with: a new item, another variant, or an option ticked.
//!
//! Only valid content can be edited, so a start that is refused would bar the way to every value
//! behind it. An upgrade may not require itself, for example, and the plainest example would. Each
//! proposal is therefore the first of several that the content accepts.

use voidbreaker_engine::content::{Content, Edit, Field, Kind, Path, Shape, Value, Variant};

use crate::tools::document::Document;

/// How many rows are tried for an example's references.
const MOST_ATTEMPTS: usize = 64;

/// Proposes values for one path.
pub struct Proposer<'a> {
    pub document: &'a Document,
    pub path: &'a Path,
}

impl Proposer<'_> {
    /// A value for an option that has been ticked: the saved one, if there is one.
    pub fn present(&self, inner: &Shape) -> Value {
        let full_pool = match inner {
            Shape::Pool(kind) => Some(Value::from(self.references(*kind))),
            _ => None,
        };
        let saved = self.saved().filter(|value| !value.is_null());
        self.first_valid(saved.into_iter().chain(self.starts(inner)).chain(full_pool))
    }

    /// A list with one more item: one of starting values, or else a copy of the last.
    pub fn with_new_item(&self, items: &[Value], item: &Shape) -> Value {
        let new_items = self.starts(item).chain(items.last().cloned());
        self.first_valid(new_items.map(|new| items.iter().cloned().chain([new]).collect()))
    }

    /// A value of another variant of `choice`: the saved one, if it is of that variant, or else one
    /// that keeps whichever fields of `previous` suit it.
    pub fn variant(&self, choice: &Shape, variant: &Variant, previous: &Value) -> Value {
        let is_wanted =
            |value: &Value| choice.variant_of(value).is_some_and(|own| own.name == variant.name);
        if let Some(saved) = self.saved().filter(|value| is_wanted(value) && self.is_valid(value)) {
            return saved;
        }
        let starts = self.examples(|name_of| variant.start(name_of));
        let plainest = self.examples(|name_of| variant.example(&Value::Null, name_of));
        let fresh = self.first_valid(starts.chain(plainest));
        // Fields of one name can differ in their limits, or in their whole shape.
        variant.fields.iter().fold(fresh, |value, field| {
            let Some(old) = previous.get(&field.name) else { return value };
            let mut keeping = value.clone();
            keeping[&field.name] = old.clone();
            if self.is_valid(&keeping) { keeping } else { value }
        })
    }

    /// Whether some value of a variant is valid here. A proc's event decides that for its conditions
    /// and actions, for example.
    pub fn fits(&self, variant: &Variant) -> bool {
        /// A menu asks this of every variant, and a refusal seldom hangs on the rows that are named.
        const ATTEMPTS: usize = 3;
        let starts = self.examples(|name_of| variant.start(name_of)).take(ATTEMPTS);
        let plainest =
            self.examples(|name_of| variant.example(&Value::Null, name_of)).take(ATTEMPTS);
        starts.chain(plainest).any(|value| self.is_valid(&value))
    }

    /// The name by which this row would refer to each row of a kind, those of its own folder first.
    pub fn references(&self, kind: Kind) -> Vec<String> {
        self.content().references_from(self.path.steps()[0], kind)
    }

    fn content(&self) -> &Content {
        self.document.content()
    }

    fn saved(&self) -> Option<Value> {
        self.document.saved().get(self.path).ok().map(|(_, value)| value.clone())
    }

    /// Starting values, and then the plainest ones, which name fewer rows and so fit more places.
    fn starts(&self, shape: &Shape) -> impl Iterator<Item = Value> {
        let plainest = self.examples(|name_of| shape.example(name_of));
        self.examples(|name_of| shape.start(name_of)).chain(self.restarts(shape)).chain(plainest)
    }

    /// The starting value of a record, with each variant in its first field. An enemy's proc cannot
    /// start with the player's dash, for example.
    fn restarts(&self, shape: &Shape) -> Vec<Value> {
        let Shape::Record(fields) = shape else { return Vec::new() };
        let Some(Field { name, shape: Shape::Choice(variants), .. }) = fields.first() else {
            return Vec::new();
        };
        let name_of = |kind| self.references(kind).into_iter().next().unwrap_or_default();
        let with_variant = |variant: &Variant| {
            let mut record = shape.start(&name_of);
            record[name] = variant.start(&name_of);
            record
        };
        variants.iter().map(with_variant).collect()
    }

    /// What `example` makes when its references name the first row of their kind, then the second,
    /// and so on for as long as that makes a difference.
    fn examples(
        &self,
        example: impl Fn(&dyn Fn(Kind) -> String) -> Value,
    ) -> impl Iterator<Item = Value> {
        let mut last = None;
        (0..MOST_ATTEMPTS).map_while(move |attempt| {
            let names = |kind| self.references(kind).into_iter();
            let value =
                example(&|kind| names(kind).take(attempt + 1).next_back().unwrap_or_default());
            (last.replace(value.clone()).as_ref() != Some(&value)).then_some(value)
        })
    }

    /// If none is valid this returns the first, whose refusal then says why.
    fn first_valid(&self, candidates: impl Iterator<Item = Value>) -> Value {
        let mut candidates = candidates.peekable();
        let first = candidates.peek().cloned();
        candidates.find(|value| self.is_valid(value)).or(first).unwrap_or_default()
    }

    fn is_valid(&self, value: &Value) -> bool {
        self.content().get(self.path).is_ok_and(|(shape, _)| {
            let edit = Edit { path: self.path.clone(), ron: shape.to_ron(value) };
            self.content().with_edits(&[edit]).is_ok()
        })
    }
}
