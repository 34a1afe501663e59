//! Changing RON text in the layout that it already has.

use std::ops::Range;

use super::parse::comment_length;
use super::print::LINE_WIDTH;
use super::syntax::{Bracketed, Entry};

const SPACES: [char; 2] = [' ', '\t'];

/// The entries that a group loses and gains.
#[derive(Default)]
pub(super) struct Turnover {
    /// The indices of the entries to remove, in order.
    pub removed: Vec<usize>,
    /// The text of each entry to add, after the number of old entries that precede it. In order.
    pub added: Vec<(usize, String)>,
}

/// A text, and the changes to make in it. All offsets are in the text as it was.
pub(super) struct Rewrite<'a> {
    text: &'a str,
    line_end: &'static str,
    replacements: Vec<(Range<usize>, String)>,
}

impl<'a> Rewrite<'a> {
    pub fn of(text: &'a str) -> Self {
        let line_end = if text.contains("\r\n") { "\r\n" } else { "\n" };
        Self { text, line_end, replacements: Vec::new() }
    }

    /// The text with its changes, or `None` if there are none.
    pub fn finish(mut self) -> Option<String> {
        self.replacements.sort_by_key(|(range, _)| (range.start, range.end));
        let (mut changed, mut copied) = (String::new(), 0);
        for (range, new_text) in &self.replacements {
            // Two removals may both take the space between them.
            changed += &self.text[copied..range.start.max(copied)];
            changed += new_text;
            copied = copied.max(range.end);
        }
        (!self.replacements.is_empty()).then(|| changed + &self.text[copied..])
    }

    pub fn replace(&mut self, range: Range<usize>, new_text: impl Into<String>) {
        self.replacements.push((range, new_text.into()));
    }

    /// A member as a record would have it: with its name in quotes if the record is in braces.
    pub fn member(&self, record: &Bracketed, name: &str, value: &str) -> String {
        let quote = if self.is_in_braces(record) { "\"" } else { "" };
        format!("{quote}{name}{quote}: {value}")
    }

    /// Removes and adds entries. Comments outside the removed ones stay by what they were by, and
    /// the last entry has a comma if the last one had before.
    pub fn turn_over(&mut self, group: &Bracketed, Turnover { removed, added }: &Turnover) {
        let Some(last) = group.entries.last() else {
            return self.fill(group, Vec::from_iter(added.iter().map(|(_, entry)| &**entry)));
        };
        self.remove(removed.iter().map(|&index| &group.entries[index]));

        let last_kept =
            (0..group.entries.len()).rfind(|index| removed.binary_search(index).is_err());
        let ends_with_new = added.last().is_some_and(|&(place, _)| Some(place) > last_kept);
        if let Some(kept) = last_kept.map(|index| &group.entries[index]) {
            let end = kept.value.span.end;
            match kept.comma {
                None if ends_with_new => self.replace(end..end, ","),
                Some(comma) if !ends_with_new && last.comma.is_none() => {
                    self.replace(comma..comma + 1, "");
                }
                _ => {}
            }
        }
        for (number, (place, entry)) in added.iter().enumerate() {
            let is_last = ends_with_new && number + 1 == added.len();
            self.add(group, *place, entry, if is_last && last.comma.is_none() { "" } else { "," });
        }
    }

    /// Puts the items of a list in another order. `sources` has the old index of each. Commas stay
    /// where they are. If every item has its lines to itself, its comments go with it.
    pub fn reorder(&mut self, list: &Bracketed, sources: &[usize]) {
        let mut previous_end = self.end_of_line(list.inside.start);
        let comments = list.entries.iter().map(|item| {
            self.line_break_before(item.start)?;
            let after = item.comma.map_or(item.value.span.end, |comma| comma + 1);
            let end = self.end_of_line(after)?;
            Some([previous_end.replace(end)?..item.start, after..end])
        });
        let comments: Option<Vec<_>> = comments.collect();
        let parts = |index: usize| {
            let around = comments.iter().flat_map(move |comments| comments[index].clone());
            around.chain([list.entries[index].value.span.clone()])
        };
        for (index, &source) in sources.iter().enumerate().filter(|&(to, &from)| to != from) {
            for (place, moved) in parts(index).zip(parts(source)) {
                self.replace(place, &self.text[moved]);
            }
        }
    }

    /// Removes entries with their commas, and their lines too if nothing else is on those.
    fn remove<'e>(&mut self, entries: impl Iterator<Item = &'e Entry>) {
        let text = self.text;
        let mut stretches: Vec<Range<usize>> = Vec::new();
        for entry in entries {
            let end = entry.value.span.end;
            // Before a comma on a later line, there may be comments about the next entry.
            let parts = match entry.comma {
                Some(comma) if text[end..comma].contains('\n') => {
                    [Some(entry.start..end), Some(comma..comma + 1)]
                }
                comma => [Some(entry.start..comma.map_or(end, |comma| comma + 1)), None],
            };
            for part in parts.into_iter().flatten() {
                match stretches.last_mut() {
                    Some(last) if self.after_spaces(last.end) == part.start => last.end = part.end,
                    _ => stretches.push(part),
                }
            }
        }
        for Range { start, end } in stretches {
            let (before, next) = (text[..start].trim_end_matches(SPACES), self.after_spaces(end));
            let range = match self.line_break_before(start) {
                Some(line_break) if self.is_line_end(next) => start - line_break.len()..next,
                None if !before.ends_with(['(', '[', '{']) => before.len()..end,
                _ => start..next,
            };
            self.replace(range, "");
        }
    }

    /// Adds an entry after the first `place` ones, on a line of its own if its neighbour has one.
    fn add(&mut self, group: &Bracketed, place: usize, entry: &str, comma: &str) {
        let previous = place.checked_sub(1).map(|index| &group.entries[index]);
        let neighbour = previous.unwrap_or(&group.entries[0]);
        let after = previous.map_or(group.inside.start, |previous| {
            previous.comma.map_or(previous.value.span.end, |comma| comma + 1)
        });
        let own_line = self.end_of_line(after).zip(self.line_break_before(neighbour.start));
        let (offset, new_text) = match (own_line, previous) {
            (Some((line_end, line_break)), _) => {
                (line_end, format!("\n{entry}{comma}").replace('\n', line_break))
            }
            (None, Some(_)) => (after, format!(" {entry}{comma}").replace('\n', self.line_end)),
            (None, None) => (neighbour.start, format!("{entry}{comma} ")),
        };
        self.replace(offset..offset, new_text);
    }

    /// Adds entries to a group that has none. Rows, and what would make a long line, get a line
    /// each.
    fn fill(&mut self, group: &Bracketed, entries: Vec<&str>) {
        let (Range { start, end }, in_line) = (group.inside.clone(), entries.join(", "));
        if entries.is_empty() {
            return;
        }
        if in_line.len() <= LINE_WIDTH && !self.is_in_braces(group) {
            return self.replace(start..start, in_line);
        }
        let line = self.text[..start].rsplit('\n').next().unwrap_or_default();
        let indent = &line[..line.len() - line.trim_start_matches(SPACES).len()];
        let line_break = format!("{}{indent}", self.line_end);
        let lines: String = entries.iter().map(|entry| format!("\n{entry},")).collect();
        let mut new_text = lines.replace('\n', &format!("{line_break}    "));
        if !self.text[start..end].contains('\n') {
            new_text += &line_break;
        }
        let offset = self.end_of_line(start).unwrap_or(start);
        self.replace(offset..offset, new_text);
    }

    fn is_in_braces(&self, group: &Bracketed) -> bool {
        self.text[..group.inside.start].ends_with('{')
    }

    fn is_line_end(&self, offset: usize) -> bool {
        ["\n", "\r\n"].iter().any(|line_end| self.text[offset..].starts_with(line_end))
    }

    fn after_spaces(&self, offset: usize) -> usize {
        self.text.len() - self.text[offset..].trim_start_matches(SPACES).len()
    }

    /// The end of the line if only comments follow `offset` on it.
    fn end_of_line(&self, offset: usize) -> Option<usize> {
        let mut next = self.after_spaces(offset);
        while let Some(length) = comment_length(&self.text[next..]) {
            next = self.after_spaces(next + length);
        }
        self.is_line_end(next).then_some(next)
    }

    /// The line end and the indent before `offset`, if nothing else is on its line before it.
    fn line_break_before(&self, offset: usize) -> Option<&'a str> {
        let before = self.text[..offset].trim_end_matches(SPACES).strip_suffix('\n')?;
        Some(&self.text[before.strip_suffix('\r').unwrap_or(before).len()..offset])
    }
}
