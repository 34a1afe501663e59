//! The engine's behaviour. These tests live inside the crate so that they can stage a world by hand.

mod balance;
mod cards;
mod combat;
mod content_files;
mod content_saving;
mod enemies;
mod extremes;
mod grid;
mod player;
mod replays;
pub(crate) mod support;
mod waves;
mod weapons;
