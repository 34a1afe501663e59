//! From cues to sound. Everything is synthesised.

mod mixer;
mod music;
mod sounds;
mod soundtrack;
mod synth;

pub use sounds::{Heard, Sound};
pub use soundtrack::Soundtrack;
