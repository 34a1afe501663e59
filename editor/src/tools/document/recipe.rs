//! How a study of the edited content is made again from the saved one.

use voidbreaker_engine::content::Content;

use super::Document;
use crate::common::page::Recipe;

impl Document {
    /// The recipe of a command with `args`, and with a `--set` for each way in which `studied`
    /// differs from the saved content.
    pub fn recipe(&self, mut args: Vec<String>, studied: &Content) -> Recipe {
        args.extend(self.folder().directory().map(|directory| format!("--data={directory}")));
        args.extend(
            Recipe::edits_between(self.saved(), studied).iter().map(|edit| format!("--set={edit}")),
        );
        Recipe::new(&args, &Recipe::origin_of(self.folder()), self.saved(), studied)
    }
}
