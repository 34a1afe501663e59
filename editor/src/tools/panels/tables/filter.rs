//! Choosing rows by words, and by comparisons such as `health > 3`.

use std::cmp::Ordering::{self, Equal, Greater, Less};
use std::rc::Rc;

use super::cell::TableCell;
use super::column::{TableColumn, column_named};
use super::row::TableRow;

/// A sign, and the orders of a cell against the operand that it accepts.
type Sign = (&'static str, &'static [Ordering]);

/// A longer sign comes before one that it begins with.
const SIGNS: [Sign; 7] = [
    ("<=", &[Less, Equal]),
    (">=", &[Greater, Equal]),
    ("!=", &[Less, Greater]),
    ("==", &[Equal]),
    ("=", &[Equal]),
    ("<", &[Less]),
    (">", &[Greater]),
];

/// Conditions, all of which a row must meet. Case does not matter.
#[derive(Default)]
pub struct RowFilter {
    words: Vec<String>,
    comparisons: Vec<ColumnComparison>,
}

struct ColumnComparison {
    column: Rc<TableColumn>,
    accepted: &'static [Ordering],
    operand: String,
    number: Option<f64>,
}

enum Token<'a> {
    Word(&'a str),
    Sign(Sign),
}

impl RowFilter {
    /// Reads a filter, or says what is wrong with it.
    pub fn parse(text: &str, columns: &[Rc<TableColumn>]) -> Result<Self, String> {
        let (text, mut filter) = (text.to_lowercase(), Self::default());
        let tokens = tokens(&text);
        let mut rest = &tokens[..];
        loop {
            rest = match rest {
                [] => return Ok(filter),
                [Token::Word(name), Token::Sign(sign), Token::Word(operand), rest @ ..] => {
                    let column = column_named(columns, name);
                    let column = column.ok_or_else(|| format!("There is no column `{name}`."))?;
                    filter.comparisons.push(ColumnComparison::new(column, *sign, operand)?);
                    rest
                }
                [Token::Sign((sign, _)), ..] | [_, Token::Sign((sign, _)), ..] => {
                    return Err(format!("`{sign}` needs a column before it and a value after it."));
                }
                [Token::Word(word), rest @ ..] => {
                    filter.words.push((*word).into());
                    rest
                }
            };
        }
    }

    /// Whether a row has every word, and meets every comparison.
    pub fn accepts(&self, row: &TableRow) -> bool {
        self.words.iter().all(|word| row.searchable.contains(word))
            && self.comparisons.iter().all(|comparison| comparison.accepts(row))
    }
}

impl ColumnComparison {
    fn new(
        column: &Rc<TableColumn>,
        (sign, accepted): Sign,
        operand: &str,
    ) -> Result<Self, String> {
        let number = operand.parse().ok().filter(|number: &f64| number.is_finite());
        if number.is_none() && sign.starts_with(['<', '>']) {
            return Err(format!("`{sign}` needs a number, and `{operand}` is not one."));
        }
        Ok(Self { column: Rc::clone(column), accepted, operand: operand.into(), number })
    }

    fn accepts(&self, row: &TableRow) -> bool {
        let cell = row.cell(&self.column);
        let is_equal = match (cell, cell.magnitude().zip(self.number)) {
            (TableCell::Absent, _) => return false,
            (_, Some((own, other))) => {
                return own.partial_cmp(&other).is_some_and(|order| self.accepted.contains(&order));
            }
            (TableCell::Unset, _) => matches!(self.operand.as_str(), "none" | ""),
            _ => cell.text().to_lowercase() == self.operand,
        };
        // What is not a number is only ever equal or unequal.
        self.accepted == if is_equal { &[Equal][..] } else { &[Less, Greater] }
    }
}

/// Splits a filter at spaces and around signs. Double quotes keep a phrase together.
fn tokens(text: &str) -> Vec<Token<'_>> {
    let sign_at = |text: &str| SIGNS.into_iter().find(|(sign, _)| text.starts_with(sign));
    let (mut rest, mut tokens) = (text.trim_start(), Vec::new());
    while !rest.is_empty() {
        let (token, after) = if let Some(sign) = sign_at(rest) {
            (Token::Sign(sign), &rest[sign.0.len()..])
        } else if let Some(quoted) = rest.strip_prefix('"') {
            let (phrase, after) = quoted.split_once('"').unwrap_or((quoted, ""));
            (Token::Word(phrase), after)
        } else {
            let ends = |&(at, letter): &(usize, char)| {
                letter.is_whitespace() || sign_at(&rest[at..]).is_some()
            };
            let end = rest.char_indices().find(ends).map_or(rest.len(), |(at, _)| at);
            (Token::Word(&rest[..end]), &rest[end..])
        };
        tokens.push(token);
        rest = after.trim_start();
    }
    tokens
}
