//! From cues and rows of music to sound. Everything is synthesised.

mod house_music;
mod layer;
mod mixer;
mod proc_sounds;
mod sequencer;
mod sounds;
mod soundtrack;
mod synth;
#[cfg(test)]
mod tests;

pub use sounds::{HeardSound, Sound};
pub use soundtrack::Soundtrack;
