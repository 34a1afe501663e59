//! Results on standard output, for people or for scripts.

use std::io;

use serde_json::{Value, json};
use voidbreaker_engine::combat::Side;
use voidbreaker_engine::files::StoragePath;
use voidbreaker_engine::sim::Sim;

use super::shared_args::SharedArgs;
use crate::common::page::PageTable;
use crate::common::words;
use crate::platform::terminal::print_result;

/// A long list shows this many lines as text. The JSON has them all.
const MOST_LISTED: usize = 12;

impl SharedArgs {
    /// Prints `json` if that was asked for, and otherwise `text`.
    pub fn print(&self, json: &Value, text: &str) -> io::Result<()> {
        if self.json { print_result(format_args!("{json:#}")) } else { print_result(text) }
    }

    /// Says which file a command has written.
    pub fn print_written(&self, file: &StoragePath) -> io::Result<()> {
        self.print(&json!({ "file": file.to_string() }), &format!("wrote {file}"))
    }

    /// Prints an object as JSON, or as a line for each of its fields.
    pub fn print_fields(&self, json: &Value) -> io::Result<()> {
        let fields = json.as_object().into_iter().flatten().filter(|(_, value)| !value.is_null());
        let lines = fields.flat_map(|(name, value)| {
            let items = value.as_array().map_or(std::slice::from_ref(value), Vec::as_slice);
            let names = [name.as_str()].into_iter().chain(std::iter::repeat(""));
            names.zip(items).map(|(name, item)| vec![name.to_owned(), plain(item)])
        });
        self.print(json, &align(&lines.collect::<Vec<_>>()))
    }
}

fn plain(value: &Value) -> String {
    match value {
        // A note or a log may come from anyone's replay.
        Value::String(text) => words::one_line(text, usize::MAX),
        Value::Number(number) if number.is_f64() => {
            // Small numbers keep four decimals, since a tick can take microseconds and is given in
            // milliseconds.
            let value = number.as_f64().unwrap_or_default();
            if value.abs() < 1.0 {
                ((value * 1e4).round() / 1e4).to_string()
            } else {
                words::number(value)
            }
        }
        Value::Array(items) => {
            format!("[{}]", items.iter().map(plain).collect::<Vec<_>>().join(", "))
        }
        Value::Object(fields) => {
            let fields: Vec<_> =
                fields.iter().map(|(name, field)| format!("{name} {}", plain(field))).collect();
            fields.join(", ")
        }
        Value::Null | Value::Bool(_) | Value::Number(_) => value.to_string(),
    }
}

/// The first few lines of a list, and then one that counts the rest and says where they are.
pub fn abridged(mut lines: Vec<String>) -> Vec<String> {
    if lines.len() > MOST_LISTED {
        let rest = words::thousands(lines.split_off(MOST_LISTED).len() as u64);
        lines.push(format!("and {rest} more, which --json lists"));
    }
    lines
}

/// Lays out a table of a page.
pub fn text_of(table: &PageTable) -> String {
    let rows = table.rows.iter().map(|row| row.cells.clone());
    align(&Vec::from_iter([table.headings.clone()].into_iter().chain(rows)))
}

/// Lays out rows of cells in aligned columns.
pub fn align(rows: &[Vec<String>]) -> String {
    let width = |column: usize| {
        rows.iter().filter_map(|row| row.get(column)).map(|cell| cell.chars().count()).max()
    };
    let widths: Vec<_> = (0..).map_while(width).collect();
    let lines = rows.iter().map(|row| {
        let cells: String =
            row.iter().zip(&widths).map(|(cell, width)| format!("{cell:width$}  ")).collect();
        cells.trim_end().to_owned()
    });
    lines.collect::<Vec<_>>().join("\n")
}

/// Describes a run's setup and result. `run` and `replay info` both print this.
pub fn describe_run(sim: &Sim) -> Value {
    let (content, summary) = (sim.content(), sim.summary());
    let (mode, loadout) = (content.modes.key(sim.mode()), &sim.world().player.loadout);
    let accounts =
        sim.world().ledger.accounts().iter().filter(|(source, _)| source.side() == Side::Player);
    let by_source = accounts.map(|(source, totals)| json!({ "id": source.id(content), "source": source.name(content), "damage": totals.dealt, "hits": totals.hits }));
    let upgrades = sim.world().player.upgrades.iter();
    let procs = sim.world().procs.firings().map(|(proc, firings)| {
        json!({ "id": proc.holder().key(content).to_string(), "proc": proc.index(), "fired": firings })
    });
    let entered = sim.world().itinerary.stages.iter();
    let stages = entered.map(|&id| content.stages.key(id).reference_from(&mode.folder));
    json!({
        "mode": mode.id,
        "weapon": content.weapons.key(sim.world().player.first_weapon()).reference_from(&mode.folder),
        "character": loadout.character.map(|id| content.characters.key(id).reference_from(&mode.folder)),
        "modifiers": loadout.modifiers.iter().map(|&id| content.modifiers.key(id).reference_from(&mode.folder)).collect::<Value>(),
        "ladder": loadout.ladder.len(),
        "forge_levels": loadout.forge.len(),
        "upgrades": upgrades.map(|&id| content.upgrades.key(id).reference_from(&mode.folder)).collect::<Value>(),
        "seed": sim.rules().seed,
        "outcome": words::outcome(summary.outcome),
        "wave": summary.wave,
        "ticks": summary.ticks,
        "seconds": summary.seconds(),
        "score": summary.score,
        "level": summary.level,
        "gold": summary.gold,
        "kills": summary.kills,
        "bosses_killed": summary.bosses_killed,
        "shots": summary.shots,
        "hits": summary.hits,
        "damage_dealt": summary.damage_dealt,
        "damage_taken": summary.damage_taken,
        "stages": stages.collect::<Value>(),
        "damage_by_source": by_source.collect::<Value>(),
        "procs": procs.collect::<Value>(),
        "checksum": sim.checksum().to_string(),
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_note_can_neither_break_its_line_nor_steer_the_terminal() {
        assert_eq!(plain(&json!({ "text": "one\ntwo\u{1b}[2J" })), "text one two [2J");
    }
}
