//! The scenes outside a run: those that are due at the desk, and any that is watched again.

use egui::Ui;
use voidbreaker_engine::content::{Id, Scene};

use super::state::Standalone;
use crate::game::screens::{self, Canvas};
use crate::game::staging::{Screening, ScreeningEnd};

impl Standalone {
    /// Begins the scenes that follow a run, once the player has left its results.
    pub(super) fn call_at_desk(&mut self) {
        let are_results_up = self.run.as_ref().is_some_and(|run| run.earnings.is_some());
        let (content, profile) = (&self.career.content, self.career.profile());
        let due = profile.waiting_scenes(content);
        if self.screening.is_none() && !are_results_up && !due.is_empty() {
            self.screening = Some(Screening::new(content, due, self.career.story().clone()));
        }
    }

    pub(super) fn watch_scene_again(&mut self, scene: Id<Scene>) {
        let content = &self.career.content;
        // The set is shown as it was, without what later scenes have added to it.
        let mut then = self.career.story().clone();
        if let Some(turn) = then.memory.turn_of(content, scene) {
            then.memory.heard.retain(|_, heard_at| *heard_at <= turn);
        }
        let screening = Screening::new(content, vec![scene], then);
        self.screening.insert(screening).takes_answers = false;
    }

    pub(super) fn screening_ui(&mut self, ui: &Ui) {
        let Some(screening) = &mut self.screening else { return };
        let canvas = Canvas::new(ui, ui.max_rect());
        let ended = screens::screening_ui(&canvas, screening).filter(|_| screening.takes_answers);
        self.screening.take_if(|screening| screening.is_over());
        if let Some(ScreeningEnd { scene, choice }) = ended {
            self.career
                .change(|profile, content| profile.finish_scene(content, scene, choice.as_deref()));
            // A run that waits behind the desk must know what was answered there.
            self.run.iter_mut().for_each(|run| self.career.remind(run));
        }
    }
}
