//! RON text as a tree that remembers where each value stands.

use std::ops::Range;

use ron2::ast::{self, Expr, StructBody};
use serde_json::Map;

use super::Value;
use super::schema::VARIANT_TAG;

/// Why a text cannot be parsed: it is not RON, or it gives one name twice in a record.
#[derive(Debug)]
pub(super) struct SyntaxError {
    pub offset: usize,
    pub cause: String,
}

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
    List(Vec<Node>),
    /// A struct, a struct variant or a map.
    Record {
        variant: Option<String>,
        members: Vec<Member>,
    },
}

/// One `name: value` entry of a record or a map.
#[derive(Debug)]
pub(super) struct Member {
    pub name: String,
    pub name_offset: usize,
    pub value: Node,
}

impl Node {
    /// Parses `text`, nested at most 128 deep.
    pub fn parse(text: &str) -> Result<Self, SyntaxError> {
        // ron2 has spans but refuses `.5` and `5.`, which ron accepts. So ron2 finds the structure
        // in a copy without dots, and ron reads each literal from the real text.
        let dotless = text.replace('.', "0");
        let document = ast::parse_document(&dotless).map_err(|error| {
            let offset = error.span().start_offset.min(text.len());
            let cause =
                decimal_comma_near(text, offset).unwrap_or_else(|| error.kind().to_string());
            SyntaxError { offset, cause }
        })?;
        let empty = || SyntaxError { offset: 0, cause: "expected a value, found nothing".into() };
        Self::from_expr(document.value.as_ref().ok_or_else(empty)?, text)
    }

    fn from_expr(expr: &Expr, text: &str) -> Result<Self, SyntaxError> {
        let span = expr.span().start_offset..expr.span().end_offset;
        let fail = |cause: String| SyntaxError { offset: span.start, cause };
        let body = match expr {
            Expr::Bool(flag) => NodeBody::Literal(flag.value.into()),
            Expr::Number(_) => NodeBody::Literal(number(&text[span.clone()])),
            Expr::String(_) => NodeBody::Literal(string(expr, text)?.into()),
            Expr::Option(option) => match &option.value {
                Some(inner) => NodeBody::Some(Box::new(Self::from_expr(&inner.expr, text)?)),
                None => NodeBody::Literal(Value::Null),
            },
            Expr::Seq(list) => {
                let items = list.items.iter().map(|item| Self::from_expr(&item.expr, text));
                NodeBody::List(items.collect::<Result<_, _>>()?)
            }
            Expr::Map(map) => {
                let members = map.entries.iter().map(|entry| {
                    member(string(&entry.key, text)?, entry.key.span(), &entry.value, text)
                });
                record(None, members)?
            }
            Expr::Unit(_) => record(None, fields(&[], text))?,
            Expr::AnonStruct(anonymous) => record(None, fields(&anonymous.fields, text))?,
            Expr::Struct(named) => {
                let name =
                    text[named.name.span.start_offset..named.name.span.end_offset].to_owned();
                match &named.body {
                    None => NodeBody::Literal(name.into()),
                    Some(StructBody::Fields(body)) => {
                        record(Some(name), fields(&body.fields, text))?
                    }
                    Some(StructBody::Tuple(body)) if body.elements.is_empty() => {
                        record(Some(name), fields(&[], text))?
                    }
                    Some(StructBody::Tuple(_)) => {
                        return Err(fail(format!("`{name}` needs a name before each value")));
                    }
                }
            }
            Expr::Tuple(_) => return Err(fail("each value needs a name before it".into())),
            Expr::Char(_) | Expr::Byte(_) | Expr::Bytes(_) | Expr::Error(_) => {
                return Err(fail("text goes in plain double quotes".into()));
            }
        };
        Ok(Self { span, body })
    }

    pub fn to_value(&self) -> Value {
        match &self.body {
            NodeBody::Literal(value) => value.clone(),
            NodeBody::Some(inner) => inner.to_value(),
            NodeBody::List(items) => items.iter().map(Self::to_value).collect(),
            NodeBody::Record { variant, members } => {
                let tag = variant.iter().map(|name| (VARIANT_TAG.into(), name.as_str().into()));
                let members =
                    members.iter().map(|member| (member.name.clone(), member.value.to_value()));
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

    /// The member or list item that one step of a path names, and the offset at which it starts,
    /// name included.
    fn child(&self, step: &str) -> Option<(&Self, usize)> {
        match &self.unwrapped().body {
            NodeBody::List(items) => {
                items.get(step.parse::<usize>().ok()?).map(|item| (item, item.span.start))
            }
            NodeBody::Record { members, .. } => members
                .iter()
                .find(|member| member.name == step)
                .map(|member| (&member.value, member.name_offset)),
            NodeBody::Literal(_) | NodeBody::Some(_) => None,
        }
    }

    /// Follows a path as far as the text spells it out.
    pub fn descend(&self, steps: &[&str]) -> Descent<'_> {
        let mut reached = Descent { node: self, offset: self.span.start, steps_taken: 0 };
        for step in steps {
            let Some((node, offset)) = reached.node.child(step) else { break };
            reached = Descent { node, offset, steps_taken: reached.steps_taken + 1 };
        }
        reached
    }
}

/// How far [`Node::descend`] came.
pub(super) struct Descent<'a> {
    pub node: &'a Node,
    /// The offset of the node's name, or of the node itself if it has no name.
    pub offset: usize,
    pub steps_taken: usize,
}

fn fields<'a>(
    fields: &'a [ast::StructField],
    text: &'a str,
) -> impl Iterator<Item = Result<Member, SyntaxError>> {
    fields.iter().map(|field| {
        let span = &field.name.span;
        member(text[span.start_offset..span.end_offset].to_owned(), span, &field.value, text)
    })
}

fn member(
    name: String,
    name_span: &ron2::error::Span,
    value: &Expr,
    text: &str,
) -> Result<Member, SyntaxError> {
    Ok(Member { name, name_offset: name_span.start_offset, value: Node::from_expr(value, text)? })
}

fn record(
    variant: Option<String>,
    members: impl Iterator<Item = Result<Member, SyntaxError>>,
) -> Result<NodeBody, SyntaxError> {
    let members: Vec<_> = members.collect::<Result<_, _>>()?;
    let mut seen = std::collections::BTreeSet::new();
    if let Some(repeat) = members.iter().find(|member| !seen.insert(&member.name)) {
        let cause = format!("`{}` is written twice; keep one", repeat.name);
        return Err(SyntaxError { offset: repeat.name_offset, cause });
    }
    Ok(NodeBody::Record { variant, members })
}

fn string(expr: &Expr, text: &str) -> Result<String, SyntaxError> {
    let span = expr.span();
    ron::from_str::<String>(&text[span.start_offset..span.end_offset])
        .map(|string| string.replace("\r\n", "\n"))
        .map_err(|error| SyntaxError { offset: span.start_offset, cause: error.code.to_string() })
}

/// Parses a number. A token that is not a finite number stays text, so that the checker can refuse
/// it with the field's name.
fn number(token: &str) -> Value {
    let whole = ron::from_str::<i64>(token).map(Value::from);
    let any = whole.or_else(|_| ron::from_str::<f64>(token).map(Value::from));
    any.ok().filter(Value::is_number).unwrap_or_else(|| token.into())
}

/// Explains a syntax error that stands on, or right after, the comma of `4,5`.
fn decimal_comma_near(text: &str, offset: usize) -> Option<String> {
    let bytes = text.as_bytes();
    let is_digit = |at: usize| bytes.get(at).is_some_and(u8::is_ascii_digit);
    (offset.saturating_sub(1).max(1)..=offset)
        .any(|at| bytes.get(at) == Some(&b',') && is_digit(at - 1) && is_digit(at + 1))
        .then(|| "this looks like a decimal comma; write a point, as in 0.5".to_owned())
}
