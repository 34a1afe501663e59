//! Who says what when. A [`Narrator`] only watches a run, so words never change an outcome.

mod backstory;
mod memory;
mod moments;
mod narrator;
mod pages;
mod queue;
mod supposing;
mod transcript;

pub use backstory::{Backstory, Prospect};
pub use memory::{DialogueMemory, RunDialogue, RunEnding, RunFacts};
pub use narrator::Narrator;
pub use queue::{ScenePlace, SceneQueue, Speech};
pub use transcript::{Telling, Transcript};
