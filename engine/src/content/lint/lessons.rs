//! Lessons that ask for nothing, or for what cannot be done.

use super::linter::{Subject, Warnings};
use super::modes::most_shards;
use super::usage::Setting;
use crate::content::{Director, Goal};
use crate::math::Vec2;

pub(super) fn empty_lessons(subject: &Subject, director: &Director, warnings: &mut Warnings) {
    let Director::Lessons { lessons, .. } = director else { return };
    warnings.add_if(lessons.is_empty(), "lessons", "the run is won at once; add a lesson");
    for (index, lesson) in lessons.iter().enumerate() {
        let is_empty = matches!(lesson.goal, Goal::Nothing) && lesson.enemies.is_empty();
        // A lesson may be there only for its cards, or for lines that hold the run.
        let is_idle = !lesson.offers_cards && subject.never(|setting| setting.mode.dialogue_holds);
        let cause = "it is over at once; give it a goal or enemies";
        warnings.add_if(is_empty && is_idle, format_args!("lessons.{index}"), cause);

        let is_too_late = lesson.offers_cards && index + 1 == lessons.len();
        let cause = "the run is won after the last lesson, with no cards; offer them earlier";
        warnings.add_if(is_too_late, format_args!("lessons.{index}.offers_cards"), cause);
    }
}

pub(super) fn impossible_goals(subject: &Subject, director: &Director, warnings: &mut Warnings) {
    let Director::Lessons { lessons, .. } = director else { return };
    for (index, lesson) in lessons.iter().enumerate() {
        let is_possible = |&Setting { book, .. }: &Setting| match lesson.goal {
            Goal::Nothing | Goal::Dash => true,
            Goal::Walk { .. } => book.player.speed > 0.0 || book.player.dash.speed > 0.0,
            Goal::HoldShards { count } => count <= most_shards(book),
            Goal::Detonate => {
                book.detonation.as_ref().is_some_and(|row| row.min_shards <= most_shards(book))
            }
            Goal::Focus => book.focus.is_some(),
        };
        let cause = "the rulebook does not let the player do this; change the goal or the rulebook";
        warnings.add_if(subject.never(is_possible), format_args!("lessons.{index}.goal"), cause);
    }
}

pub(super) fn outside_placements(subject: &Subject, director: &Director, warnings: &mut Warnings) {
    let Director::Lessons { lessons, .. } = director else { return };
    let Vec2 { x: width, y: height } = subject.settings[0].arena;
    for (number, lesson) in lessons.iter().enumerate() {
        for (index, placement) in lesson.enemies.iter().enumerate() {
            let place = Vec2::new(placement.x, placement.y);
            if subject.never(|setting| place.cmple(setting.arena).all()) {
                let field = if place.x > width { "x" } else { "y" };
                let cause =
                    format_args!("it is outside the arena of {width} by {height}; lower it");
                warnings.add(format_args!("lessons.{number}.enemies.{index}.{field}"), cause);
            }
        }
    }
}
