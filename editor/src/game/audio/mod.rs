//! From cues and rows of music to sound. Everything is synthesised.

mod house_music;
mod layer;
mod meter;
mod mixer;
mod proc_sounds;
mod sequencer;
mod sound_file;
mod sounds;
mod soundtrack;
mod synth;
#[cfg(test)]
mod tests;

pub use sound_file::SoundFile;
pub use sounds::{HeardSound, Sound};
pub use soundtrack::{MusicChoice, Soundtrack};
