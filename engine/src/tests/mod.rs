//! The engine's behaviour. These tests live inside the crate so that they can stage a world by hand.
//!
//! They play the small game in `tests/content`, and add the rows that only they need as edits. Only
//! those in [`shipped`] read the game's own content.

mod aim;
mod archetypes;
mod arithmetic;
mod balance;
mod benefits;
mod bestiary;
mod bosses;
mod cards;
mod combat;
mod content_assignments;
mod content_files;
mod content_renaming;
mod content_rows;
mod content_saving;
mod content_scaling;
mod content_spelling;
mod content_starts;
mod content_warnings;
mod crowd;
mod dialogue;
mod elements;
mod enemies;
mod equipment;
mod extremes;
mod feel;
mod folder;
mod grid;
mod horde;
mod kit;
mod lessons;
mod map_edits;
mod maps;
mod modes;
mod onslaught;
mod pathfinding;
mod player;
mod profile;
mod replay_reports;
mod replays;
mod rows;
mod shared_ids;
mod shipped;
mod solids;
mod staging;
mod statistics;
pub(crate) mod support;
mod survival_bosses;
mod survival_enemies;
mod survival_player;
mod survival_weapons;
mod transformers;
mod upgrades;
mod waves;
mod weapons;
