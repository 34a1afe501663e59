//! Reading RON text into [`Node`]s.
//!
//! The `ron` crate reads straight into Rust types. It tells neither where a value stands nor, without
//! such a type, the name of a variant. So the brackets, commas and names are followed here, and each
//! text and number is handed to `ron`. Whatever any of its extensions allows is always allowed.

use std::collections::BTreeSet;

use serde::de::DeserializeOwned;
use unicode_ident::is_xid_continue;

use super::Value;
use super::syntax::{Bracketed, Entry, Node, NodeBody};

/// The limit keeps the parser's recursion within the stack.
const MAX_DEPTH: usize = 128;

/// Why a text cannot be parsed: it is not RON, or it gives one name twice in a record.
#[derive(Debug)]
pub(super) struct SyntaxError {
    pub offset: usize,
    pub cause: String,
}

/// Parses a text that holds one value.
pub(super) fn parse(text: &str) -> Result<Node, SyntaxError> {
    Parser { text, offset: 0, depth: 0 }.document().map_err(|error| {
        let likely = decimal_comma_near(text, error.offset).or_else(|| conflict_marker(text));
        likely.or_else(|| endless_comment(text)).unwrap_or(error)
    })
}

/// The first line that a merge has left behind, if there is one.
pub(super) fn conflict_marker(text: &str) -> Option<SyntaxError> {
    let begins_line = |&offset: &usize| offset == 0 || text[..offset].ends_with('\n');
    let offsets = |marker| text.match_indices(marker).map(|(offset, _)| offset).find(begins_line);
    let offset = ["<<<<<<<", ">>>>>>>"].into_iter().find_map(offsets)?;
    Some(SyntaxError { offset, cause: CONFLICT.into() })
}

const CONFLICT: &str = "this is a conflict marker, left by a merge in Git; keep one side of the \
                        conflict, and delete the lines of <<<<<<<, ======= and >>>>>>>";

/// The length of the field's name or row's id that `text` begins with, quotes included.
pub(super) fn name_length(text: &str) -> usize {
    let mut parser = Parser { text, offset: 0, depth: 0 };
    parser.name().map_or(0, |_| parser.offset)
}

/// The length of the comment that `text` begins with, without its line end. `None` if it begins with
/// none, or with one that is never closed.
pub(super) fn comment_length(text: &str) -> Option<usize> {
    if text.starts_with("//") {
        return text.lines().next().map(str::len);
    }
    let (mut rest, mut depth) = (text.strip_prefix("/*")?, 1);
    while depth > 0 {
        rest = &rest[rest.find(['/', '*'])?..];
        (rest, depth) = match rest.as_bytes() {
            [b'/', b'*', ..] => (&rest[2..], depth + 1),
            [b'*', b'/', ..] => (&rest[2..], depth - 1),
            _ => (&rest[1..], depth),
        };
    }
    Some(text.len() - rest.len())
}

#[derive(Clone, Copy)]
struct Parser<'a> {
    text: &'a str,
    offset: usize,
    depth: usize,
}

impl<'a> Parser<'a> {
    fn document(mut self) -> Result<Node, SyntaxError> {
        while self.is_at_attribute() {
            self.skip_attribute()?;
        }
        let node = self.value()?;
        self.skip_blanks();
        if self.rest().is_empty() { Ok(node) } else { Err(self.expected("nothing more")) }
    }

    /// Whether an attribute is next. A `#` alone is more likely a colour that lacks its quotes.
    fn is_at_attribute(mut self) -> bool {
        self.take('#') && self.take('!')
    }

    /// Passes over `#![...]`.
    fn skip_attribute(&mut self) -> Result<(), SyntaxError> {
        "#![".chars().try_for_each(|mark| self.require(mark))?;
        while !self.take(']') {
            if !"(),=".chars().any(|mark| self.take(mark)) {
                self.name()?.ok_or_else(|| self.expected("`]`"))?;
            }
        }
        Ok(())
    }

    fn value(&mut self) -> Result<Node, SyntaxError> {
        self.skip_blanks();
        if self.depth == MAX_DEPTH {
            return Err(self.error(format!("values are nested more than {MAX_DEPTH} deep")));
        }
        let start = self.offset;
        self.depth += 1;
        let body = self.body()?;
        self.depth -= 1;
        Ok(Node { span: start..self.offset, body })
    }

    fn body(&mut self) -> Result<NodeBody, SyntaxError> {
        let rest = self.rest();
        if self.take('[') {
            Ok(NodeBody::List(self.group(']', |_| Ok(String::new()))?))
        } else if self.take('{') {
            Ok(NodeBody::Record { variant: None, members: self.members('}')? })
        } else if self.take('(') {
            self.parenthesised(None)
        } else if let Some(text) = self.quoted()? {
            Ok(NodeBody::Literal(text.into()))
        } else if rest.starts_with("b'") {
            Ok(NodeBody::Literal(self.literal::<u8>()?.into()))
        } else if ["'", "b\"", "br\"", "br#", "#", "“", "„"]
            .iter()
            .any(|quote| rest.starts_with(quote))
        {
            Err(self.error("text goes in plain double quotes"))
        } else {
            let word = self.word().ok_or_else(|| self.expected("a value"))?;
            match word {
                "true" | "false" => Ok(NodeBody::Literal((word == "true").into())),
                "None" => Ok(NodeBody::Literal(Value::Null)),
                _ if is_numeric(word) => Ok(NodeBody::Literal(number(word))),
                _ if self.take('(') => self.parenthesised(Some(word)),
                "Some" => Err(self.expected("`(` after `Some`")),
                _ => Ok(NodeBody::Literal(word.into())),
            }
        }
    }

    /// Reads on from an opening parenthesis, which may have had a `name` before it.
    fn parenthesised(&mut self, name: Option<&str>) -> Result<NodeBody, SyntaxError> {
        let (is_some, opened_at) = (name == Some("Some"), self.offset - 1);
        let variant = name.filter(|_| !is_some).map(str::to_owned);
        let mut ahead = *self;
        if ahead.take(')') || ahead.name()?.is_some() && ahead.take(':') {
            return Ok(NodeBody::Record { variant, members: self.members(')')? });
        }

        // Without `unwrap_variant_newtypes`, a variant wraps its record: `Waves((count: 40))`.
        let inner = self.value()?;
        let has_comma = self.take(',');
        let body = match inner.body {
            _ if is_some => NodeBody::Some(Box::new(inner)),
            NodeBody::Record { members, .. } if name.is_some() => {
                NodeBody::Record { variant, members }
            }
            _ if !has_comma && !self.skip_to(")") => return Err(self.expected("`:` after a name")),
            _ => {
                let cause = "each value in these parentheses needs a name before it".into();
                return Err(SyntaxError { offset: opened_at, cause });
            }
        };
        self.require(')').map(|()| body)
    }

    fn members(&mut self, close: char) -> Result<Bracketed, SyntaxError> {
        let group = self.group(close, |parser| {
            let name = parser.name()?;
            let name = name.ok_or_else(|| parser.expected(&format!("a name or `{close}`")))?;
            parser.require(':').map(|()| name)
        })?;
        let mut seen = BTreeSet::new();
        if let Some(repeat) = group.entries.iter().find(|member| !seen.insert(&member.name)) {
            let cause = format!("`{}` is written twice; keep one", repeat.name);
            return Err(SyntaxError { offset: repeat.start, cause });
        }
        Ok(group)
    }

    /// Reads on from an opening bracket to its `close`. `label` reads what precedes each value.
    fn group(
        &mut self,
        close: char,
        label: impl Fn(&mut Self) -> Result<String, SyntaxError>,
    ) -> Result<Bracketed, SyntaxError> {
        let (inside_start, mut entries) = (self.offset, Vec::<Entry>::new());
        while !self.take(close) {
            self.skip_blanks();
            if entries.last().is_some_and(|last| last.comma.is_none()) {
                return Err(self.expected(&format!("`,` or `{close}`")));
            }
            let (start, name, value) = (self.offset, label(self)?, self.value()?);
            let comma = self.take(',').then(|| self.offset - 1);
            entries.push(Entry { name, start, value, comma });
        }
        Ok(Bracketed { inside: inside_start..self.offset - 1, entries })
    }

    /// Reads the name of a field or the id of a row, if one is next.
    fn name(&mut self) -> Result<Option<String>, SyntaxError> {
        self.skip_blanks();
        Ok(self.quoted()?.or_else(|| self.word().map(str::to_owned)))
    }

    /// Reads a text in quotes, if one is next. Its line ends do not depend on the file's.
    fn quoted(&mut self) -> Result<Option<String>, SyntaxError> {
        let rest = self.rest();
        let opening = rest.strip_prefix('r').map_or(rest, |raw| raw.trim_start_matches('#'));
        let text = opening.starts_with('"').then(|| self.literal::<String>()).transpose()?;
        Ok(text.map(|text| text.replace("\r\n", "\n")))
    }

    /// Reads a name or a number, if one is next.
    fn word(&mut self) -> Option<&'a str> {
        let rest = self.rest().strip_prefix("r#").unwrap_or(self.rest());
        let after = rest.trim_start_matches(|c| is_xid_continue(c) || ".+-".contains(c));
        let word = Some(&rest[..rest.len() - after.len()]).filter(|word| !word.is_empty())?;
        self.offset = self.text.len() - after.len();
        Some(word)
    }

    /// Has `ron` read the literal that is next, and find its end.
    fn literal<T: DeserializeOwned>(&mut self) -> Result<T, SyntaxError> {
        let mut reader =
            ron::Deserializer::from_str(self.rest()).map_err(|error| self.error(error.code))?;
        let literal = T::deserialize(&mut reader).map_err(|error| self.error(error))?;
        self.offset = self.text.len() - reader.remainder().len();
        Ok(literal)
    }

    fn rest(&self) -> &'a str {
        &self.text[self.offset..]
    }

    /// Passes over spaces, line ends and comments.
    fn skip_blanks(&mut self) {
        let is_blank = |c: char| c.is_whitespace() || matches!(c, '\u{200E}' | '\u{200F}');
        loop {
            self.offset = self.text.len() - self.rest().trim_start_matches(is_blank).len();
            let Some(length) = comment_length(self.rest()) else { return };
            self.offset += length;
        }
    }

    /// Passes over blanks, and tells whether `start` is next.
    fn skip_to(&mut self, start: &str) -> bool {
        self.skip_blanks();
        self.rest().starts_with(start)
    }

    /// Passes over `mark` if it is next, blanks aside. Otherwise it does not move.
    fn take(&mut self, mark: char) -> bool {
        let mut ahead = *self;
        ahead.skip_blanks();
        let is_next = ahead.rest().starts_with(mark);
        if is_next {
            self.offset = ahead.offset + mark.len_utf8();
        }
        is_next
    }

    fn require(&mut self, mark: char) -> Result<(), SyntaxError> {
        if self.take(mark) { Ok(()) } else { Err(self.expected(&format!("`{mark}`"))) }
    }

    /// The error of finding what is next in place of what was `wanted`.
    fn expected(mut self, wanted: &str) -> SyntaxError {
        self.skip_blanks();
        let found = match self.rest().chars().next() {
            None => "nothing".into(),
            _ if self.skip_to("/*") => return self.error("this comment is never closed with */"),
            _ if self.skip_to("=======") || self.skip_to("|||||||") => return self.error(CONFLICT),
            Some(mark @ ('"' | '\'')) => format!("`{mark}`"),
            Some(mark) => match { self }.word() {
                Some(word) => format!("`{word:.40}`"),
                None => format!("`{}`", mark.escape_debug()),
            },
        };
        self.error(format!("expected {wanted}, found {found}"))
    }

    fn error(&self, cause: impl ToString) -> SyntaxError {
        SyntaxError { offset: self.offset, cause: cause.to_string() }
    }
}

fn is_numeric(word: &str) -> bool {
    word.starts_with(|c: char| c.is_ascii_digit() || matches!(c, '.' | '+' | '-'))
}

/// Parses a number. A word that is not a finite number stays text, so that the checker can refuse
/// it with the field's name.
fn number(word: &str) -> Value {
    const TYPE_SUFFIXES: [&str; 12] =
        ["f32", "f64", "i8", "i16", "i32", "i64", "i128", "u8", "u16", "u32", "u64", "u128"];

    let read = |digits: &str| {
        let whole = ron::from_str::<i64>(digits).map(Value::from);
        whole.or_else(|_| ron::from_str::<f64>(digits).map(Value::from)).ok()
    };
    // The field has its own type. Read as an `f32`, 0.2 would be shown as 0.20000000298023224.
    let untyped = || TYPE_SUFFIXES.iter().find_map(|suffix| word.strip_suffix(suffix));
    read(word).or_else(|| read(untyped()?)).filter(Value::is_number).unwrap_or_else(|| word.into())
}

/// Explains a syntax error that stands on the comma of `4,5`, or in the digits after it.
fn decimal_comma_near(text: &str, offset: usize) -> Option<SyntaxError> {
    let is_digit = |c: char| c.is_ascii_digit();
    let before = text[..offset].trim_end().trim_end_matches(is_digit);
    let is_decimal = |&comma: &usize| {
        text[comma..].strip_prefix(',').is_some_and(|after| after.starts_with(is_digit))
            && text[..comma].ends_with(is_digit)
    };
    let offset = [Some(offset), before.strip_suffix(',').map(str::len)]
        .into_iter()
        .flatten()
        .find(is_decimal)?;
    let cause = "this looks like a decimal comma; write a point, as in 0.5".into();
    Some(SyntaxError { offset, cause })
}

/// Explains a text whose lines end in a carriage return alone, which does not end a comment.
fn endless_comment(text: &str) -> Option<SyntaxError> {
    let offset = text.find("//").filter(|_| text.contains('\r') && !text.contains('\n'))?;
    let cause = "the lines end in CR alone, so this comment never ends; save the file with LF or \
                 CRLF line ends";
    Some(SyntaxError { offset, cause: cause.into() })
}
