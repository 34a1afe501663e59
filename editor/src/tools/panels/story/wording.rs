//! A scene's moment, rank and conditions in words.

use voidbreaker_engine::content::{Condition, Content, Moment, SceneRank};

use crate::common::words::count;

/// When a scene comes, as in `After wave 3`.
pub fn moment(content: &Content, moment: Moment) -> String {
    let plain = match moment {
        Moment::WaveStart { wave } => return format!("As wave {wave} begins"),
        Moment::WaveClear { wave } => return format!("After wave {wave}"),
        Moment::BossPhase { boss, phase } => {
            return format!("{}, phase {phase}", content.enemies[boss].name);
        }
        Moment::BossDeath { boss } => return format!("{} dies", content.enemies[boss].name),
        Moment::Encounter { encounter } => {
            return format!("In {}", content.encounters[encounter].name);
        }
        Moment::Page { map, .. } => return format!("A page in {}", content.maps[map].name),
        Moment::Start => "As a run begins",
        Moment::LowHealth => "At low health",
        Moment::AllyDown => "As the ally falls",
        Moment::Transformer => "On taking a transformer",
        Moment::Won => "As a run is won",
        Moment::Died => "As a run is lost",
        Moment::Lull => "In a lull",
        Moment::Arrival => "On coming to a map",
        Moment::Cards => "As cards are offered",
        Moment::Fork => "At a fork",
        Moment::Elite => "As an elite arrives",
        Moment::Chest => "On finding a chest",
        Moment::Debrief => "At the debrief",
        Moment::Desk => "At the desk",
    };
    plain.into()
}

/// A sentence on how often a scene of this rank plays.
pub fn rank(rank: SceneRank) -> &'static str {
    match rank {
        SceneRank::Filler => "Filler, which takes turns.",
        SceneRank::Usual => "It plays in every run that it fits.",
        SceneRank::Reaction => "A reaction, which plays once.",
        SceneRank::Plot => "Plot, which plays once and goes first.",
    }
}

/// What holds when a condition does, as in `In wave 3 or later`.
pub fn condition(content: &Content, condition: &Condition) -> String {
    match *condition {
        Condition::Character { is } => format!("Playing as {}", content.characters[is].name),
        Condition::Weapon { is } => format!("Carrying {}", content.weapons[is].name),
        Condition::EarlierRuns { at_least } => {
            format!("{} finished", count(at_least as usize, "run"))
        }
        Condition::Chose { ref choice } => format!("Answered \"{choice}\" in this run"),
        Condition::ChoseBefore { ref choice } => format!("Answered \"{choice}\" before"),
        Condition::Heard { scene } => format!("Heard {}", content.dialogue.key(scene).id),
        Condition::Feat { feat } => format!("The feat {} done", content.feats[feat].name),
        Condition::Wins { mode, at_least } => {
            format!("{} of {}", count(at_least as usize, "win"), content.modes[mode].name)
        }
        Condition::Place { stage } => format!("In {}", content.stages[stage].name),
        Condition::Reached { wave } => format!("In wave {wave} or later"),
        Condition::Ladder { step } => format!("On step {step} of the ladder or higher"),
        Condition::Holds { card } => format!("Holding {}", content.upgrades[card].name),
        Condition::Tagged { tag, at_least } => {
            format!(
                "Holding {}",
                count(at_least as usize, &format!("{} card", content.tags[tag].name))
            )
        }
        Condition::LastWon => "The last run was won".into(),
        Condition::LastLost => "The last run was lost".into(),
        Condition::KilledBy { enemy } => format!("Last killed by {}", content.enemies[enemy].name),
    }
}
