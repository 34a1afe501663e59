//! The game as a player meets it: controls, sound, pictures, screens, and its own window.
//!
//! The editor's viewport shows this very code. Nothing here knows of the editor.

// The layers, lowest first.
#[cfg(test)]
mod test_content;

pub mod theme;

pub mod widgets;

pub mod input;

pub mod settings;

pub mod audio;

pub mod devices;

pub mod diagnostics;

pub mod staging;

pub mod playback;

pub mod report;

pub mod render;

pub mod screens;

mod offscreen;

pub mod film;

pub mod sheets;

pub mod launch;

pub mod standalone;
