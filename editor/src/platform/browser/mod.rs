//! What a browser provides. Each module has the interface of its namesake in `native`, and the
//! scripts that they call are in the `web` folder.

pub mod desktop;
pub mod file_dialog;
pub mod screen_saver;
pub mod sound;
pub mod system;
pub mod watcher;
pub mod window;

// What only a browser has.
mod fingers;
mod page;
pub mod script;
pub mod storage;
mod widget_list;
pub mod workers;
