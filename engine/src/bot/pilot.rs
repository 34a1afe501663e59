//! The trait that every bot implements, built in or not.

use crate::view::PlayerView;
use crate::world::Input;

/// Anything that plays from what a player sees: a built-in [`Bot`](super::Bot), a type of your own,
/// or a function from a view to an input.
///
/// [`Series::with_bot`](crate::balance::Series::with_bot) has a pilot play a series. For the
/// results to repeat, the pilot must depend on nothing but the views that it is shown and the seed
/// that it was given.
pub trait Pilot {
    /// Decides the input for the next step. This is called once in every tick, and also while
    /// [cards](PlayerView::cards) are on offer, when the game waits for one to be picked.
    fn decide(&mut self, view: PlayerView) -> Input;
}

impl<Decide: FnMut(PlayerView) -> Input> Pilot for Decide {
    fn decide(&mut self, view: PlayerView) -> Input {
        self(view)
    }
}
