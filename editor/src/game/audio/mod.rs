//! From cues to sound. Everything is synthesised.

mod mixer;
mod music;
mod sounds;
mod soundtrack;
mod synth;

pub use sounds::{HeardSound, Sound};
pub use soundtrack::Soundtrack;
