//! Adding to and removing from RON text in the layout that it already has.

use std::ops::Range;

use super::syntax::{Node, NodeBody};

/// A range of bytes in a text, and the text that takes their place.
pub(super) type Replacement = (Range<usize>, String);

/// Adds a `name: value` member at the end of a record.
pub(super) fn add_member(text: &str, record: &Node, member: &str) -> Replacement {
    match &record.body {
        NodeBody::Record { members, .. } => append(
            text,
            record,
            members.last().map(|last| last.name_offset..last.value.span.end),
            member,
        ),
        // A variant written as a bare word.
        _ => (record.span.end..record.span.end, format!("({member})")),
    }
}

/// Adds a row, which may have several lines, after the last one of a file.
pub(super) fn add_row(text: &str, rows: &Node, row: &str) -> Replacement {
    let last = match &rows.body {
        NodeBody::Record { members, .. } => members.last(),
        _ => None,
    };
    let line_end = if text.contains("\r\n") { "\r\n" } else { "\n" };
    let usual_break = format!("{line_end}        ");
    let line_break = last.and_then(|member| line_break_before(text, member.name_offset));
    let row = row.replace('\n', line_break.unwrap_or(&usual_break));
    match last {
        Some(_) => add_member(text, rows, &row),
        None => add_member(text, rows, &format!("{usual_break}{row},{line_end}    ")),
    }
}

/// Inserts an item into a list at `index`, or at the end if the list is shorter.
pub(super) fn add_item(
    text: &str,
    list: &Node,
    items: &[Node],
    index: usize,
    item: &str,
) -> Replacement {
    match items.get(index) {
        Some(next) => {
            let start = next.span.start;
            (start..start, format!("{item},{}", line_break_before(text, start).unwrap_or(" ")))
        }
        None => append(text, list, items.last().map(|last| last.span.clone()), item),
    }
}

/// Removes a list item or a member with its comma, and its line too if nothing else is on it.
pub(super) fn remove_entry(text: &str, item: Range<usize>) -> Replacement {
    let after = &text[item.end..];
    let rest =
        after.trim_start().strip_prefix(',').unwrap_or(after).trim_start_matches([' ', '\t']);
    let own_line = line_break_before(text, item.start).filter(|_| rest.starts_with(['\r', '\n']));
    (item.start - own_line.map_or(0, str::len)..text.len() - rest.len(), String::new())
}

/// Adds an entry after the `last` one of a record or a list.
fn append(text: &str, container: &Node, last: Option<Range<usize>>, entry: &str) -> Replacement {
    let Some(Range { start, end }) = last else {
        let inside = container.span.end - 1;
        return (inside..inside, entry.to_owned());
    };
    let Some(line_break) = line_break_before(text, start) else {
        return (end..end, format!(", {entry}"));
    };
    // A comment that ends the last entry's line stays on that line.
    let rest_of_line = text[end..].lines().next().unwrap_or_default();
    let after_comma = rest_of_line.trim_start().strip_prefix(',').map(str::trim);
    if after_comma.is_some_and(|rest| rest.is_empty() || rest.starts_with("//")) {
        let line_end = end + rest_of_line.len();
        (line_end..line_end, format!("{line_break}{entry},"))
    } else {
        (end..end, format!(",{line_break}{entry}"))
    }
}

/// The line end and the indent before `offset`, if nothing else is on its line before it.
fn line_break_before(text: &str, offset: usize) -> Option<&str> {
    let before = text[..offset].trim_end_matches([' ', '\t']).strip_suffix('\n')?;
    Some(&text[before.strip_suffix('\r').unwrap_or(before).len()..offset])
}
