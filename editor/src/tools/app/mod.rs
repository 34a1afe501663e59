//! The editor's window, which applies the panels' commands in one place.

mod apply;
mod attention;
mod choices;
mod contents;
mod dialog_answer;
mod dialogs;
mod dock;
mod editor;
mod file_tasks;
mod inbox;
mod keeping;
mod layout;
mod messages;
mod path_prompt;
mod rename_prompt;
mod replays;
mod run_ids;
mod runs;
mod shortcuts;
mod transfer;
mod trying;

pub use editor::Editor;
