//! How often each bot is hit by a pattern.

use egui::{RichText, Ui};
use voidbreaker_engine::balance::Series;
use voidbreaker_engine::bot::Style;
use voidbreaker_engine::content::{Id, Pattern};
use voidbreaker_engine::rehearsal::{FAIRNESS_TRIES, Fairness, is_hit_by};

use crate::game::theme;
use crate::platform::jobs::pause;
use crate::tools::panels::preview::inquiry::Inquiry;
use crate::tools::panels::preview::tool::Bench;
use crate::tools::widgets;

const METHOD: &str = "Each bot faces the pattern alone, from another place each time, with the \
    toolbar's build. It plays as often as its enemy plays it, for its own length and 5 s more.";

#[derive(Default)]
pub struct FairnessReadout(Inquiry<Series, [Fairness; Style::ALL.len()]>);

impl FairnessReadout {
    pub fn ui(&mut self, ui: &mut Ui, bench: &Bench, pattern: Id<Pattern>) {
        self.0.ask(ui, bench.home.clone(), |home| {
            let home = home.clone();
            bench.jobs.start(async move |reporter| {
                let mut tallies = Style::ALL.map(|_| Fairness::default());
                for (style, tally) in Style::ALL.into_iter().zip(&mut tallies) {
                    for number in 0..FAIRNESS_TRIES {
                        tally.hit += u32::from(is_hit_by(
                            home.content(),
                            home.setup(),
                            pattern,
                            style,
                            number,
                        )?);
                        pause().await;
                    }
                }
                reporter.deliver(tallies);
                Ok(())
            })
        });
        self.0.failure_ui(ui);
        let Some(tallies) = self.0.results().last() else {
            ui.weak("Measuring how fair it is…");
            return;
        };
        let tallies = || Style::ALL.into_iter().zip(tallies);
        let shares = Vec::from_iter(
            tallies().map(|(style, tally)| format!("the {style} bot in {}", tally.hit)),
        );
        let text = format!("Of {FAIRNESS_TRIES} tries, it hits {}.", shares.join(", "));
        ui.label(RichText::new(text).color(if self.0.is_busy() {
            theme::DIM
        } else {
            theme::TEXT
        }))
        .on_hover_text(METHOD);
        if tallies().any(|(style, tally)| style == Style::Expert && tally.is_mostly_hit()) {
            widgets::warning_sign(ui);
            ui.colored_label(theme::GOLD, "The expert cannot dodge it.");
        }
    }
}
