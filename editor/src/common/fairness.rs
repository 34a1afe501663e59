//! How often each bot is hit by a pattern, for the command line and the Preview alike.

use voidbreaker_engine::balance::Series;
use voidbreaker_engine::bot::Style;
use voidbreaker_engine::content::{Id, Pattern};
use voidbreaker_engine::rehearsal::{FAIRNESS_TRIES, Fairness, Recital, is_hit_by};

use crate::platform::jobs::pause;

/// How each of the named bots has fared against one pattern.
pub struct FairnessTallies(pub [(Style, Fairness); Style::ALL.len()]);

impl FairnessTallies {
    /// Has each bot face a pattern, with the mode and the build of `home`.
    pub async fn measure(home: &Series, pattern: Id<Pattern>) -> anyhow::Result<Self> {
        let recital = Recital::new(home.content(), home.setup(), pattern)?;
        let mut tallies = Style::ALL.map(|style| (style, Fairness::default()));
        for (style, tally) in &mut tallies {
            for number in 0..FAIRNESS_TRIES {
                tally.hit += u32::from(is_hit_by(&recital, home.setup(), *style, number)?);
                pause().await;
            }
        }
        Ok(Self(tallies))
    }

    /// Whether even the expert is hit in most of its tries.
    pub fn is_unfair(&self) -> bool {
        self.0.iter().any(|&(style, tally)| style == Style::Expert && tally.is_mostly_hit())
    }
}
