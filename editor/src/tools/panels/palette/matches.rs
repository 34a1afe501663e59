//! What the command palette finds for a few typed words.

use std::cmp::Reverse;

use egui::Context;
use voidbreaker_engine::balance::Series;
use voidbreaker_engine::content::{Content, Kind, Path};

use crate::common::words;
use crate::tools::panels::toolbar::menu_commands;
use crate::tools::panels::tuning::{SearchMatch, row_name};
use crate::tools::panels::{Command, NewRow, Pane};

/// The kinds of row that the palette offers to add, by what designers call them.
const ADDITIONS: [(&str, Kind); 8] = [
    ("New card…", Kind::Upgrade),
    ("New weapon…", Kind::Weapon),
    ("New enemy…", Kind::Enemy),
    ("New boss…", Kind::Boss),
    ("New pattern…", Kind::Pattern),
    ("New map…", Kind::Map),
    ("New encounter…", Kind::Encounter),
    ("New scene…", Kind::Scene),
];

/// One line of the palette.
pub struct PaletteMatch {
    pub name: String,
    /// What stands beside the name: a panel's purpose, a command's keys, or a path.
    pub detail: String,
    pub command: Command,
}

/// Lists what has every typed word, with the closest names first. With nothing typed, that is the
/// panels and the commands.
pub fn find(typed: &str, choices: &Series, ctx: &Context) -> Vec<PaletteMatch> {
    let (typed, content) = (typed.trim().to_lowercase(), choices.content());
    let folder = &content.modes.key(choices.start().mode()).folder;
    let additions = ADDITIONS.map(|(name, kind)| PaletteMatch {
        name: name.into(),
        detail: format!("{folder}.{}", kind.file_stem()),
        command: Command::AskForId(NewRow::blank(folder, kind)),
    });
    let panes = Pane::ALL.map(|pane| (Command::ShowPane(pane), pane.purpose().to_owned()));
    let commands = menu_commands().filter(|command| !matches!(command, Command::ShowPalette(_)));
    let commands = commands.map(|command| {
        let keys = command.keys_text(ctx);
        (command, keys)
    });
    let mut matches: Vec<_> = (panes.into_iter().chain(commands))
        .map(|(command, detail)| PaletteMatch { name: command.label().into(), detail, command })
        .chain(additions)
        .filter(|found| words::has_each(&format!("{} {}", found.name, found.detail), &typed))
        .collect();
    if !typed.is_empty() {
        matches.extend(rows_and_fields(&typed, content));
        matches.sort_by_cached_key(|found| Reverse(closeness(found, &typed)));
    }
    matches
}

/// How many typed words are whole words of the match and how many begin one, so that `usher` puts the
/// Usher before the Rusher. Ties go to a command, first of all one that is called just that.
fn closeness(found: &PaletteMatch, typed: &str) -> (usize, usize, bool, bool) {
    let text = format!("{} {}", found.name, found.detail).to_lowercase();
    let count = |fits: fn(&str, &str) -> bool| {
        let own_words = || text.split(|letter: char| !letter.is_alphanumeric());
        typed.split_whitespace().filter(|word| own_words().any(|own| fits(own, word))).count()
    };
    let is_exact = found.name.to_lowercase() == typed;
    let is_command = !matches!(found.command, Command::Reveal(_));
    (
        count(|own, word| own == word),
        count(|own, word| own.starts_with(word)),
        is_command,
        is_command && is_exact,
    )
}

/// Searches as the Tuning panel does. Rows come before fields, of which there are far more,
/// and a weapon before the glyph that has its id.
fn rows_and_fields(typed: &str, content: &Content) -> Vec<PaletteMatch> {
    let typed_words = Vec::from_iter(typed.split_whitespace());
    let reveal = |name, path: Path| PaletteMatch {
        name,
        detail: path.to_string(),
        command: Command::Reveal(path),
    };
    let (mut rows, mut fields) = (Vec::new(), Vec::new());
    let mut by_kind = Vec::from_iter(content.rows());
    by_kind.sort_by_key(|(key, _)| key.kind as usize);
    for (key, row) in by_kind {
        let name = row_name(key, row);
        match SearchMatch::search(key, row, &typed_words) {
            Some(found) if found.is_by_field => fields.extend(found.fields.iter().map(|field| {
                let label = words::field_label(&field.name);
                reveal(format!("{name}: {label}"), key.path().join(&field.name))
            })),
            Some(_) => rows.push(reveal(name.into(), key.path())),
            None => {}
        }
    }
    rows.append(&mut fields);
    rows
}
