//! Players that supply the same [`Input`](crate::world::Input) as a person does.
//!
//! The built-in [`Bot`] reads the run itself, so it also knows where enemies are off screen.
//! It reads weapons and cards from their rows, so a new row needs no bot code. A bot of your
//! own is a [`Pilot`].

mod aim;
mod built_in;
mod buttons;
mod cards;
mod destination;
mod echo;
mod expectation;
mod faculties;
mod forecast;
mod hazards;
mod pilot;
mod steering;
mod style;
mod typical;
mod urges;
mod walks;

pub use built_in::Bot;
#[doc(hidden)]
pub use echo::echo;
pub use pilot::Pilot;
pub use style::{Skill, Style};
