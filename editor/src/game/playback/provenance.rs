//! What sets a run apart from an ordinary one, in words that stay true as it is changed.

use voidbreaker_engine::bot::Skill;
use voidbreaker_engine::math::Tick;

/// What a live run was made from.
pub enum Provenance {
    /// A run of a balance plot. `data` says how the plot's content differed, if it did.
    Plotted { seed: u64, skill: Skill, data: Option<String> },
    /// The inputs of the replay with this name, on other content.
    Rerun(String),
    /// The beginning of the replay with this name.
    Fork(String),
}

impl Provenance {
    /// Describes the run. `left_at` is the tick after which it no longer follows its source.
    pub(super) fn caption(&self, left_at: Option<Tick>) -> String {
        match (self, left_at) {
            (Self::Plotted { seed, skill, data }, _) => {
                let data = data.as_ref().map(|data| format!(", with {data}")).unwrap_or_default();
                match left_at {
                    None => format!("Watching seed {seed} of the plot{data}, by the {skill} bot"),
                    Some(tick) => format!("No longer the plot's run: it left at tick {tick}"),
                }
            }
            (Self::Rerun(name), None) => {
                format!("Not as recorded: the inputs of {name} on today's data")
            }
            (Self::Rerun(name), Some(tick)) => {
                format!("Not as recorded: a re-run of {name}, changed from tick {tick} on")
            }
            (Self::Fork(name), _) => {
                format!("A fork of {name} from tick {}, begun on its data", left_at.unwrap_or(0))
            }
        }
    }
}
