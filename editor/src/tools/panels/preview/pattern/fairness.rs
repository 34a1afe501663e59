//! How often each bot is hit by a pattern.

use egui::Ui;
use voidbreaker_engine::balance::Series;
use voidbreaker_engine::content::{Id, Pattern};
use voidbreaker_engine::rehearsal::FAIRNESS_TRIES;

use crate::common::fairness::FairnessTallies;
use crate::game::theme;
use crate::tools::panels::preview::inquiry::Inquiry;
use crate::tools::panels::preview::tool::Workbench;
use crate::tools::widgets;

const METHOD: &str = "Each bot faces the pattern alone, from another place each time, with the \
    toolbar's build. It plays as often as its enemy plays it, for its own length and 5 s more.";

/// The bots' tallies, which are measured again after each edit.
#[derive(Default)]
pub struct FairnessReadout(Inquiry<Series, FairnessTallies>);

impl FairnessReadout {
    pub fn ui(&mut self, ui: &mut Ui, bench: &Workbench, pattern: Id<Pattern>) {
        self.0.ask(ui, bench.home.clone(), |home| {
            let home = home.clone();
            bench.jobs.start(async move |reporter| {
                reporter.deliver(FairnessTallies::measure(&home, pattern).await?);
                Ok(())
            })
        });
        self.0.failure_ui(ui);
        let Some(tallies) = self.0.results().last() else {
            ui.weak("Measuring how fair it is…");
            return;
        };
        let shares = Vec::from_iter(
            tallies.0.iter().map(|(style, tally)| format!("the {style} bot in {}", tally.hit)),
        );
        let text = format!("Of {FAIRNESS_TRIES} tries, it hits {}.", shares.join(", "));
        let colour = if self.0.is_busy() { theme::DIM } else { theme::TEXT };
        ui.colored_label(colour, text).on_hover_text(METHOD);
        if tallies.is_unfair() {
            widgets::warning_sign(ui);
            ui.colored_label(theme::GOLD, "The expert cannot dodge it.");
        }
    }
}
