//! The game on its own: menus, runs, and the progress between them.
//!
//! [`Standalone`] is in `state`. The modules listed before that are its parts, and those after it
//! hold its methods.

mod backdrop;
mod career;
mod keeper;
mod notice;
mod parcel;
mod save_files;

mod state;

mod desk;
mod exchange;
mod frame;
mod menus;
mod playing;
mod watching;

pub use state::Standalone;
