//! Feats that can never be done.

use super::linter::{Subject, Warnings};
use crate::content::{Content, Feat, FeatMeasure, Loadout, Mode, RunCondition, Unlock};

pub(super) fn unreachable_figure(subject: &Subject, feat: &Feat, warnings: &mut Warnings) {
    let content = subject.content;
    if feat.modes.is_empty() {
        return warnings.add("modes", "no run counts; name a mode");
    }
    let in_no_mode =
        |holds: &dyn Fn(&Mode) -> bool| !feat.modes.iter().any(|&id| holds(&content.modes[id]));
    let (field, cause) = match feat.measure {
        FeatMeasure::Runs if feat.at_least > 1 && !feat.adds_up => {
            ("adds_up", "one run counts once, so it is never done; make this `true`")
        }
        FeatMeasure::Cleared
            if !feat.adds_up
                && in_no_mode(&|mode| {
                    let director = &content.directors[mode.director];
                    !director.has_end() || f64::from(feat.at_least) <= director.length()
                }) =>
        {
            ("at_least", "each of its modes is over sooner; lower it")
        }
        FeatMeasure::Chests
            if in_no_mode(&|mode| content.rulebooks[mode.rulebook].chests.is_some()) =>
        {
            ("measure", "none of its modes has `chests`; count something else")
        }
        _ => return,
    };
    warnings.add(field, cause);
}

pub(super) fn unmet_conditions(subject: &Subject, feat: &Feat, warnings: &mut Warnings) {
    let content = subject.content;
    for (index, &condition) in feat.only_if.iter().enumerate() {
        let needed = match condition {
            RunCondition::Character { character } => Some(Unlock::Character { character }),
            RunCondition::Stage { stage } => Some(Unlock::Stage { stage }),
            _ => None,
        };
        let is_own_key = |row| feat.opens.contains(&row) && content.feats_opening(row).count() == 1;
        let can_hold = |&id: &_| can_hold(content, &content.modes[id], condition);
        let cause = if needed.is_some_and(is_own_key) {
            "only this feat opens that, so it is never done; have another open it"
        } else if !feat.modes.is_empty() && !feat.modes.iter().any(can_hold) {
            "this holds in none of its `modes`, so it is never done; remove it, or add a mode"
        } else {
            continue;
        };
        warnings.add(format_args!("only_if.{index}"), cause);
    }
}

fn can_hold(content: &Content, mode: &Mode, condition: RunCondition) -> bool {
    let director = &content.directors[mode.director];
    match condition {
        RunCondition::Won => director.has_end(),
        RunCondition::Weapon { weapon } => mode.weapons.contains(&weapon),
        RunCondition::Character { character } => mode.characters.contains(&character),
        RunCondition::Stage { stage } => director.has_stage(stage),
        RunCondition::Ladder { step } => {
            matches!(mode.loadout, Loadout::Chosen) && step as usize <= mode.ladder.len()
        }
        RunCondition::Modifiers { count } => count as usize <= mode.modifiers.len(),
        RunCondition::LostAtMost { .. } => true,
    }
}
