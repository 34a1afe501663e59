//! What a feat asks for and what it opens, written from its row.

use voidbreaker_engine::content::{Content, Feat, FeatMeasure, Rarity, RunCondition, Unlock};

use super::criteria::source_kind;
use super::phrasing::listed;
use crate::common::words::{self, count};

/// What a player must do: `Clear 15 waves in Story, as Phantom`.
pub fn feat_task(feat: &Feat, content: &Content) -> String {
    let modes = || feat.modes.iter().map(|&id| &content.modes[id]);
    let is_timed = modes().all(|mode| content.directors[mode.director].is_timed());
    let is_won = feat.only_if.contains(&RunCondition::Won);
    let (amount, figure) = (feat.at_least as usize, words::thousands(feat.at_least.into()));
    let either =
        |one: &str, many: &str| if amount == 1 { one.into() } else { format!("{figure} {many}") };
    let deed = match feat.measure {
        FeatMeasure::Cleared if is_timed => format!("Survive {}", count(amount, "minute")),
        FeatMeasure::Cleared => format!("Clear {}", count(amount, "wave")),
        FeatMeasure::Runs => {
            format!("{} {}", if is_won { "Win" } else { "Finish" }, either("a run", "runs"))
        }
        FeatMeasure::Score => format!("Score {}", count(amount, "point")),
        FeatMeasure::Level => format!("Reach level {figure}"),
        FeatMeasure::Bosses => format!("Kill {}", either("a boss", "bosses")),
        FeatMeasure::Chests => format!("Open {}", either("a chest", "chests")),
        FeatMeasure::Kills { by } => {
            let means = by.map_or(String::new(), |kind| format!(" by {}", source_kind(kind)));
            format!("Make {}{means}", count(amount, "kill"))
        }
        FeatMeasure::Tagged { tag } => {
            format!("Hold {}", count(amount, &format!("different {} card", content.tags[tag].name)))
        }
        FeatMeasure::Cards { rarity } => {
            let (one, many) = match rarity {
                Rarity::Common => ("a common card", "different common cards"),
                Rarity::Rare => ("a rare card", "different rare cards"),
                Rarity::Earned => ("a duo or an evolution", "duos or evolutions"),
                Rarity::Granted => ("a card that another gave", "cards that others gave"),
            };
            format!("Hold {}", either(one, many))
        }
    };
    let names = listed(modes().map(|mode| mode.name.clone()), "or");
    let span = match feat.measure {
        FeatMeasure::Runs => "of",
        _ if feat.adds_up => "over all runs of",
        FeatMeasure::Cleared | FeatMeasure::Level => "in",
        _ => "in one run of",
    };
    let conditions = feat.only_if.iter().filter_map(|&condition| {
        Some(match condition {
            RunCondition::Won if feat.measure == FeatMeasure::Runs => return None,
            RunCondition::Won => "and win".into(),
            RunCondition::Weapon { weapon } => format!("with {}", content.weapons[weapon].name),
            RunCondition::Character { character } => {
                format!("as {}", content.characters[character].name)
            }
            RunCondition::Stage { stage } => format!("by way of {}", content.stages[stage].name),
            RunCondition::Ladder { step } => format!("on step {step} of the ladder or higher"),
            RunCondition::Modifiers { count: least } => {
                format!("with {} on", count(least as usize, "modifier"))
            }
            RunCondition::LostAtMost { health } => {
                format!("losing {} health at most", words::number(health))
            }
        })
    });
    Vec::from_iter([format!("{deed} {span} {names}")].into_iter().chain(conditions)).join(", ")
}

/// The names of all that a feat opens, as a list. It is empty if the feat opens nothing.
pub fn feat_prizes(feat: &Feat, content: &Content) -> String {
    let name_of = |&row: &Unlock| match row {
        Unlock::Card { card } => content.upgrades[card].name.clone(),
        Unlock::Stage { stage } => content.stages[stage].name.clone(),
        Unlock::Character { character } => content.characters[character].name.clone(),
    };
    listed(feat.opens.iter().map(name_of), "and")
}
