//! The names of keys. The game knows a key by its position, and a player by what is printed on it.

use std::collections::BTreeMap;
use std::sync::Arc;

use egui::{Context, Event, Key};
use serde::{Deserialize, Serialize};
use voidbreaker_engine::files::{StoragePath, Stored};

use crate::platform::keyboard;

/// The last of Unicode's Latin letters. A keyboard for another script has the US marks as well.
const LAST_LATIN: char = '\u{24f}';

/// The marks of the player's keyboard, where they are known to differ from a US one's.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct KeyLabels {
    marks: BTreeMap<Key, char>,
}

impl Stored for KeyLabels {
    const VERSION: u32 = 1;
}

impl KeyLabels {
    pub fn file(save_dir: &StoragePath) -> StoragePath {
        save_dir.join("keyboard.json")
    }

    /// The labels that were last installed in the context, or else those of a US keyboard.
    pub fn of(ctx: &Context) -> Arc<Self> {
        ctx.data(|data| data.get_temp(egui::Id::NULL)).unwrap_or_default()
    }

    pub fn install(self, ctx: &Context) {
        ctx.data_mut(|data| data.insert_temp(egui::Id::NULL, Arc::new(self)));
    }

    /// What the player calls the key at a position.
    pub fn name(&self, position: Key) -> String {
        match (self.marks.get(&position), position) {
            (Some(mark), _) => mark.to_string(),
            (None, Key::ShiftLeft) => "Shift".into(),
            (None, _) if keyboard::varies_with_layout(position) => position.symbol_or_name().into(),
            (None, _) => position.name().into(),
        }
    }

    /// Takes note of what the key at a position types with no modifier.
    pub fn learn(&mut self, position: Key, typed: char) {
        let is_legible = typed <= LAST_LATIN && !typed.is_control() && !typed.is_whitespace();
        if !is_legible || !keyboard::varies_with_layout(position) {
            return;
        }
        // The capital of ß is two letters, which is not what its key shows.
        let mark = match Vec::from_iter(typed.to_uppercase())[..] {
            [capital] => capital,
            _ => typed,
        };
        if Key::from_name(&mark.to_string()) == Some(position) {
            self.marks.remove(&position);
        } else {
            self.marks.insert(position, mark);
        }
    }

    /// Learns from a frame's events, in which what a key types follows its press.
    pub fn learn_from(&mut self, events: &[Event]) {
        for pair in events.windows(2) {
            if let [
                Event::Key { physical_key: Some(position), pressed: true, modifiers, .. },
                Event::Text(text),
            ] = pair
                && modifiers.is_none()
                && let Ok(typed) = text.parse()
            {
                self.learn(*position, typed);
            }
        }
    }
}
