//! Every way of spelling a file reads the same, and an edit changes no byte that it need not.

use std::collections::BTreeMap;
use std::fmt::Write as _;
use std::ops::Range;

use super::folder::assert_same_content;
use super::support::*;
use crate::content::{Content, ContentFolder, Edit, Path, RowKey, Shape, Value};
use crate::files::{MemoryStorage, StoragePath};
use crate::math::{Purpose, Random};

/// The row that each file has besides its own, which nothing names.
const SPARE: &str = "spare";

/// Writes one file in a spelling that is drawn at random, and notes where everything went.
struct Speller {
    random: Random,
    line_end: &'static str,
    unwraps_newtypes: bool,
    implies_some: bool,
    text: String,
    /// The path, span and shape of each number.
    numbers: Vec<(Path, Range<usize>, Shape)>,
    /// The span of each row and list item, by its path.
    entries: BTreeMap<String, Range<usize>>,
    /// The lists that have several items, all different.
    lists: Vec<Path>,
}

impl Speller {
    fn file(content: &Content, file: &Path, mut random: Random) -> Self {
        let line_end = ["\n", "\r\n"][random.index(2)];
        let [unwraps_newtypes, implies_some] = [0.5; 2].map(|chance| random.chance(chance));
        let (text, numbers, entries, lists) = Default::default();
        let mut speller = Self {
            random,
            line_end,
            unwraps_newtypes,
            implies_some,
            text,
            numbers,
            entries,
            lists,
        };
        for (is_on, extension) in
            [(unwraps_newtypes, "unwrap_variant_newtypes"), (implies_some, "implicit_some")]
        {
            if is_on {
                for word in ["#", "!", "[", "enable", "(", extension, ")", "]"] {
                    speller.token(word);
                }
            }
        }
        speller.token("(");
        speller.name("version");
        speller.token("1");
        speller.token(",");
        speller.name("rows");
        let rows = Vec::from_iter(content.rows().filter(|(key, _)| file.contains(&key.path())));
        speller.group(["{", "}"], rows, |speller, (key, row)| {
            let start = speller.text_value(&key.id).start;
            speller.token(":");
            speller.value(key.kind.shape(), row, &key.path(), false);
            speller.entries.insert(key.to_string(), start..speller.text.len());
        });
        speller.token(")");
        speller.blank();
        speller
    }

    fn pick<T: Clone>(&mut self, options: &[T]) -> T {
        options[self.random.index(options.len())].clone()
    }

    fn blank(&mut self) {
        let mark = self.text.len();
        let blank = match self.random.index(16) {
            0 => format!(" // {mark}, \"one) /* more\n  "),
            1 => format!("/* {mark}, ] /* ünd \" */ // */"),
            2 => format!("\n/* {mark}\n*/ "),
            3..7 => "\n\t".into(),
            7..11 => " ".into(),
            _ => String::new(),
        };
        self.text += &blank.replace('\n', self.line_end);
    }

    fn token(&mut self, token: &str) -> Range<usize> {
        self.blank();
        self.text += token;
        self.text.len() - token.len()..self.text.len()
    }

    fn name(&mut self, name: &str) {
        let prefix = self.pick(&["", "", "r#"]);
        self.token(&format!("{prefix}{name}"));
        self.token(":");
    }

    fn group<T>(&mut self, [open, close]: [&str; 2], all: Vec<T>, write: impl Fn(&mut Self, T)) {
        self.token(open);
        let count = all.len();
        for (index, entry) in all.into_iter().enumerate() {
            write(self, entry);
            if index + 1 < count || self.random.chance(0.5) {
                self.token(",");
            }
        }
        self.token(close);
    }

    fn text_value(&mut self, text: &str) -> Range<usize> {
        let escaped = text.chars().fold(String::new(), |mut escaped, letter| {
            write!(escaped, "{}", letter.escape_unicode()).unwrap();
            escaped
        });
        let spelt =
            self.pick(&[format!("{text:?}"), format!("r##\"{text}\"##"), format!("\"{escaped}\"")]);
        self.token(&spelt)
    }

    fn number(&mut self, number: f64) -> Range<usize> {
        let mut forms = vec![
            format!("{number:?}"),
            format!("{number:e}"),
            format!("{number:+?}f32"),
            format!("{number}f64"),
        ];
        forms.extend(number.to_string().strip_prefix("0.").map(|digits| format!(".{digits}")));
        if number.fract() == 0.0 && number >= 0.0 {
            let whole = number as u32;
            forms.extend([format!("{whole}."), format!("{whole}u32"), format!("0_{whole}_i64")]);
            forms.extend([format!("{whole:#x}"), format!("{whole:#b}"), format!("{whole:#o}")]);
        }
        let spelt = self.pick(&forms);
        self.token(&spelt)
    }

    /// Writes a value. A record that `is_in_some` has its `Some` before it already.
    fn value(&mut self, shape: &Shape, value: &Value, path: &Path, is_in_some: bool) {
        match (shape, value) {
            (_, Value::Null) => _ = self.token("None"),
            (Shape::Optional(inner), _) if self.implies_some => {
                self.value(inner, value, path, false)
            }
            (Shape::Optional(inner), _) => {
                self.token("Some");
                if self.unwraps_newtypes && matches!(**inner, Shape::Record(_)) {
                    return self.value(inner, value, path, true);
                }
                self.group(["(", ")"], vec![()], |speller, ()| {
                    speller.value(inner, value, path, false);
                });
            }
            (_, Value::Bool(flag)) => _ = self.token(&flag.to_string()),
            (_, Value::Number(number)) => {
                let span = self.number(number.as_f64().unwrap());
                self.numbers.push((path.clone(), span, shape.clone()));
            }
            (Shape::Choice(_), Value::String(variant)) => _ = self.token(variant),
            (_, Value::String(text)) => _ = self.text_value(text),
            (_, Value::Array(items)) => self.list(shape, items, path),
            (_, Value::Object(_)) => {
                match shape.variant_of(value) {
                    Some(variant) => _ = self.token(&variant.name),
                    None if !is_in_some && self.random.chance(0.3) => _ = self.token("Named"),
                    None => {}
                }
                let is_newtype = value["variant"] == "Waves" || value["variant"] == "Orbit";
                if is_newtype && !self.unwraps_newtypes {
                    self.group(["(", ")"], vec![()], |speller, ()| {
                        speller.fields(shape, value, path)
                    });
                } else {
                    self.fields(shape, value, path);
                }
            }
        }
    }

    fn list(&mut self, shape: &Shape, items: &[Value], path: &Path) {
        let item_shape = if let Shape::List(item) = shape { item } else { &Shape::Text };
        let are_distinct = items.iter().enumerate().all(|(at, item)| !items[..at].contains(item));
        if matches!(shape, Shape::List(_)) && items.len() > 1 && are_distinct {
            self.lists.push(path.clone());
        }
        self.group(["[", "]"], items.iter().enumerate().collect(), |speller, (index, item)| {
            let (path, before) = (path.join(index), speller.text.len());
            speller.value(item_shape, item, &path, false);
            speller.entries.insert(path.to_string(), before..speller.text.len());
        });
    }

    fn fields(&mut self, shape: &Shape, value: &Value, path: &Path) {
        let mut fields = Vec::from_iter(shape.fields_of(value));
        fields.retain(|field| {
            field.default.as_ref() != Some(&value[&field.name]) || self.random.chance(0.2)
        });
        let turn = self.random.index(fields.len());
        fields.rotate_left(turn);
        self.group(["(", ")"], fields, |speller, field| {
            speller.name(&field.name);
            speller.value(&field.shape, &value[&field.name], &path.join(&field.name), false);
        });
    }
}

/// The tests' content in memory, with each file in a spelling of its own.
struct Respelt {
    content: Content,
    root: StoragePath,
    /// Each file, by the first two steps of its rows' paths.
    files: Vec<(Path, Speller)>,
}

impl Respelt {
    fn new(seed: u64) -> Self {
        let base = content(&[]);
        let file_of = |key: &RowKey| Path::from(&*key.folder).join(key.kind.file_stem());
        let firsts =
            BTreeMap::from_iter(base.rows().map(|(key, _)| (file_of(key).to_string(), key)));
        // An enemy and a boss cannot share an id.
        let spares = firsts.values().map(|key| Edit {
            path: file_of(key).join(format!("{SPARE}_{}", key.kind.file_stem())),
            ..base.edit_matching(&key.path())
        });
        let content = base.with_edits(&Vec::from_iter(spares)).unwrap();
        let files = (0..).zip(firsts.values()).map(|(number, key)| {
            let random = Random::new(seed, Purpose::Stress, [number, 0]);
            (file_of(key), Speller::file(&content, &file_of(key), random))
        });
        let (root, files) = (StoragePath::new(MemoryStorage::default(), "data"), files.collect());
        let respelt = Self { content, root, files };
        for (file, speller) in &respelt.files {
            respelt.place(file).write(speller.text.as_bytes()).unwrap();
        }
        respelt
    }

    fn place(&self, file: &Path) -> StoragePath {
        self.root.join(file.as_str().replace('.', "/")).with_extension("ron")
    }

    fn text(&self, file: &Path) -> String {
        String::from_utf8(self.place(file).read(1 << 20).unwrap()).unwrap()
    }

    /// Saves edits, and checks that the files then hold what the first content does with them.
    fn save(&self, edits: &[Edit]) {
        let folder = ContentFolder::at(self.root.clone());
        folder.save(edits).unwrap();
        assert_eq!(folder.load().unwrap().changes_to(&self.content.with_edits(edits).unwrap()), []);
    }
}

const SEEDS: Range<u64> = 0..4;

/// Compares line by line, so that a failure shows the line and not two whole files.
#[track_caller]
fn assert_same_text(actual: &str, expected: &str) {
    let lines = actual.split_inclusive('\n').zip(expected.split_inclusive('\n'));
    lines.for_each(|(actual, expected)| assert_eq!(actual, expected));
    assert_eq!(actual.len(), expected.len());
}

/// A text without what an entry may take along or bring: spaces, line ends and commas.
fn substance(text: &str) -> String {
    text.replace([' ', '\t', '\r', '\n', ','], "")
}

#[test]
fn every_spelling_that_ron_reads_gives_the_same_rows() {
    for seed in SEEDS {
        let respelt = Respelt::new(seed);
        for (file, speller) in &respelt.files {
            let read = ron::from_str::<ron::Value>(&speller.text);
            assert!(read.is_ok(), "{file}: {read:?}\n{}", speller.text);
        }
        let loaded = ContentFolder::at(respelt.root.clone()).load().unwrap();
        assert_eq!(loaded.changes_to(&respelt.content), []);
    }
    assert_same_content(&content(&[]), &content(&["story.weapons.railgun.damage=b'\\x04'"]));
}

#[test]
fn setting_a_number_changes_its_digits_and_nothing_else() {
    for seed in SEEDS {
        let (mut respelt, mut edits, mut expected) = (Respelt::new(seed), Vec::new(), Vec::new());
        for (file, speller) in respelt.files.iter_mut().filter(|(_, file)| !file.numbers.is_empty())
        {
            let (path, span, shape) = speller.pick(&speller.numbers.clone());
            let [least, greatest] = shape.quantity().unwrap().limits;
            let is_least = respelt.content.get(&path).unwrap().1.as_f64() == Some(least);
            let ron = if is_least { greatest } else { least }.to_string();
            let mut text = speller.text.clone();
            text.replace_range(span, &ron);
            edits.push(Edit { path, ron });
            expected.push((file.clone(), text));
        }
        respelt.save(&edits);
        expected.iter().for_each(|(file, text)| assert_same_text(&respelt.text(file), text));
    }
}

#[test]
fn adding_rows_and_removing_them_again_leaves_every_byte() {
    for seed in SEEDS {
        let respelt = Respelt::new(seed);
        let spares = respelt.content.rows().filter(|(key, _)| key.id.starts_with(SPARE));
        let copies = spares.flat_map(|(key, _)| {
            let ron = respelt.content.edit_matching(&key.path()).ron;
            [1, 2].map(|copy| Edit { path: (*format!("{key}_{copy}")).into(), ron: ron.clone() })
        });
        let copies = Vec::from_iter(copies);
        respelt.save(&copies);
        let removals = copies.iter().map(|copy| Edit::removing(&RowKey::of(&copy.path).unwrap()));
        ContentFolder::at(respelt.root.clone()).save(&Vec::from_iter(removals)).unwrap();
        for (file, speller) in &respelt.files {
            assert_same_text(&respelt.text(file), &speller.text);
        }
    }
}

/// Checks that `after` is `before` without the entry in `span`, and the comma and spaces around it.
/// Comments next to the entry may have gone only if they are within `span` or before its comma.
#[track_caller]
fn assert_only_removed(before: &str, span: Range<usize>, after: &str) {
    let (head, tail) = (substance(&before[..span.start]), substance(&before[span.end..]));
    let rest_of_line = before[span.end..].lines().next().unwrap_or_default();
    let left = substance(after);
    let left = left.strip_prefix(&head).unwrap_or_else(|| panic!("{before}\n-----\n{after}"));
    let kept_tail = &tail[substance(rest_of_line).len().min(tail.len())..];
    assert!(left.ends_with(kept_tail), "{before}\n-----\n{after}");

    // Beyond the lines next to the entry, not even a space has moved.
    let same_start = before.bytes().zip(after.bytes()).take_while(|(a, b)| a == b).count();
    let ends = before.bytes().rev().zip(after.bytes().rev());
    let same_end = ends.take_while(|(a, b)| a == b).count();
    let rewritten = after.len().saturating_sub(same_start + same_end);
    assert!(rewritten < 80 && after.len() < before.len(), "{before}\n-----\n{after}");
}

#[test]
fn removing_a_row_or_an_item_takes_only_that_and_it_can_be_put_back() {
    for seed in SEEDS {
        let mut respelt = Respelt::new(seed);
        let (mut edits, mut spans) = (Vec::new(), Vec::new());
        for (file, speller) in &mut respelt.files {
            let mut entry = file.join(format!("{SPARE}_{}", file.steps()[1]));
            let mut edit = Edit::removing(&RowKey::of(&entry).unwrap());
            if !speller.lists.is_empty() && speller.random.chance(0.8) {
                let path = speller.pick(&speller.lists.clone());
                let (shape, list) = respelt.content.get(&path).unwrap();
                let mut items = list.as_array().unwrap().clone();
                let index = speller.random.index(items.len());
                items.remove(index);
                (entry, edit) = (path.join(index), Edit { path, ron: shape.to_ron(&items.into()) });
            }
            spans.push(speller.entries[entry.as_str()].clone());
            edits.push(edit);
        }
        respelt.save(&edits);
        let mut shortened = Vec::new();
        for ((file, speller), span) in respelt.files.iter().zip(spans) {
            assert_only_removed(&speller.text, span, &respelt.text(file));
            shortened.push(substance(&respelt.text(file)));
        }

        let undone = edits.iter().map(|edit| respelt.content.edit_matching(&edit.path));
        respelt.save(&Vec::from_iter(undone));
        for ((file, _), before) in respelt.files.iter().zip(shortened) {
            let after = substance(&respelt.text(file));
            let same_start = before.bytes().zip(after.bytes()).take_while(|(a, b)| a == b).count();
            assert!(after.as_bytes().ends_with(&before.as_bytes()[same_start..]), "{file}");
        }
    }
}
