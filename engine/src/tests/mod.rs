//! The engine's behaviour. These tests live inside the crate so that they can stage a world by hand.

mod balance;
mod bosses;
mod cards;
mod combat;
mod content_files;
mod content_saving;
mod dialogue;
mod enemies;
mod extremes;
mod grid;
mod kit;
mod maps;
mod modes;
mod player;
mod profile;
mod replays;
pub(crate) mod support;
mod transformers;
mod upgrades;
mod waves;
mod weapons;
