//! RON text as a tree that remembers where each value stands.

use std::ops::Range;

use serde_json::Map;

use super::Value;
use super::schema::VARIANT_TAG;

/// A parsed value, and the range of bytes that it takes up in the text.
#[derive(Debug)]
pub(super) struct Node {
    pub span: Range<usize>,
    pub body: NodeBody,
}

/// What a [`Node`] holds.
#[derive(Debug)]
pub(super) enum NodeBody {
    Literal(Value),
    Some(Box<Node>),
    List(Bracketed),
    /// A struct, a struct variant or a map.
    Record {
        variant: Option<String>,
        members: Bracketed,
    },
}

/// Entries between a pair of brackets.
#[derive(Debug)]
pub(super) struct Bracketed {
    /// The bytes between the brackets.
    pub inside: Range<usize>,
    pub entries: Vec<Entry>,
}

/// One item of a list, or one `name: value` member of a record.
#[derive(Debug)]
pub(super) struct Entry {
    /// The member's name. An item's is empty.
    pub name: String,
    /// The offset of the name, or of the value if there is none.
    pub start: usize,
    pub value: Node,
    /// The offset of the comma after the value. Only the last entry can lack one.
    pub comma: Option<usize>,
}

impl Bracketed {
    /// The member with this name, if there is one.
    pub fn member(&self, name: &str) -> Option<&Entry> {
        self.entries.iter().find(|member| member.name == name)
    }
}

impl Entry {
    /// The offset of the member or item that a path within this entry leads to. If the text does
    /// not spell all of the path out, it is that of the nearest enclosing one.
    pub fn offset_of(&self, steps: &[&str]) -> usize {
        let inner =
            steps.split_first().and_then(|(step, rest)| Some((self.value.child(step)?, rest)));
        inner.map_or(self.start, |(entry, rest)| entry.offset_of(rest))
    }
}

impl Node {
    pub fn to_value(&self) -> Value {
        match &self.body {
            NodeBody::Literal(value) => value.clone(),
            NodeBody::Some(inner) => inner.to_value(),
            NodeBody::List(items) => {
                items.entries.iter().map(|item| item.value.to_value()).collect()
            }
            NodeBody::Record { variant, members } => {
                let tag = variant.iter().map(|name| (VARIANT_TAG.into(), name.as_str().into()));
                let members = members.entries.iter();
                let members = members.map(|member| (member.name.clone(), member.value.to_value()));
                Value::Object(tag.chain(members).collect::<Map<_, _>>())
            }
        }
    }

    /// This node, or the one inside it if it is a `Some`.
    pub fn unwrapped(&self) -> &Self {
        match &self.body {
            NodeBody::Some(inner) => inner.unwrapped(),
            _ => self,
        }
    }

    fn child(&self, step: &str) -> Option<&Entry> {
        match &self.unwrapped().body {
            NodeBody::List(items) => items.entries.get(step.parse::<usize>().ok()?),
            NodeBody::Record { members, .. } => members.member(step),
            NodeBody::Literal(_) | NodeBody::Some(_) => None,
        }
    }
}
