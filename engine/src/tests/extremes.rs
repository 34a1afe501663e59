//! No valid content can crash a run.

use std::sync::Arc;

use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::TestRunner;

use super::support::*;
use crate::bot::{Bot, Style};
use crate::content::{Content, Edit, Kind, Loadout, Path, Shape, Value};
use crate::sim::{Setup, Sim, Start};
use crate::world::Rules;

/// The edits that take each value of some content to an extreme.
#[derive(Default)]
pub struct Extremes {
    /// An edit to each limit of every number.
    pub numbers: Vec<Edit>,
    /// Edits to flags, lists and references, which validation may refuse.
    others: Vec<Edit>,
}

impl Extremes {
    pub fn of(content: &Content) -> Self {
        let mut extremes = Self::default();
        // These are left out, because they cannot affect a run.
        let left_out =
            [Kind::Scene, Kind::Staging, Kind::Lore, Kind::Music, Kind::Figure, Kind::Decor];
        let rows = content.rows().filter(|(key, _)| !left_out.contains(&key.kind));
        for (key, value) in rows {
            extremes.collect(content, key.kind.shape(), value, &key.path());
        }
        extremes
    }

    fn collect(&mut self, content: &Content, shape: &Shape, value: &Value, path: &Path) {
        let edit = |ron: String| Edit { path: path.clone(), ron };
        match shape {
            Shape::Number(quantity) => {
                self.numbers.extend(quantity.limits.map(|limit| edit(limit.to_string())));
            }
            Shape::Flag => self.others.push(edit((value == false).to_string())),
            Shape::Pool(_) => self.others.push(edit("[]".into())),
            Shape::Reference(kind) => {
                let rows = references(content, *kind);
                let ends = [rows.first(), rows.last()].into_iter().flatten();
                self.others.extend(ends.map(|reference| edit(format!("{reference:?}"))));
            }
            Shape::Optional(inner) if !value.is_null() => {
                self.others.push(edit("None".into()));
                self.collect(content, inner, value, path);
            }
            Shape::List(item) => {
                self.others.push(edit("[]".into()));
                for (index, value) in value.as_array().unwrap().iter().enumerate() {
                    self.collect(content, item, value, &path.join(index));
                }
            }
            _ => {
                for field in shape.fields_of(value) {
                    self.collect(
                        content,
                        &field.shape,
                        &value[&field.name],
                        &path.join(&field.name),
                    );
                }
            }
        }
    }
}

/// A reference to each row in the table of a kind.
pub fn references(content: &Content, kind: Kind) -> Vec<String> {
    let keys = content.rows().map(|(key, _)| key).filter(|key| key.kind.table() == kind);
    keys.map(|key| key.reference()).collect()
}

pub fn is_finite(sim: &Sim) -> bool {
    sim.not_finite().is_none() && sim.summary().progress.is_finite()
}

#[test]
fn a_hail_of_explosions_in_a_pile_of_enemies_is_cut_down_to_bounded_work() {
    let pile = [
        "survival.scenarios.horde.arena=Some((width: 200, height: 200))",
        "survival.directors.horde.enemies=30000",
        "survival.directors.horde.projectiles=30000",
        "survival.directors.horde.damage=0",
        "story.weapons.grenade.interval_secs=0.001",
        "story.weapons.grenade.damage=0",
        "story.weapons.grenade.fire=Nova(radius: 1000)",
    ];
    let setup = Setup {
        scenario: Some("horde".into()),
        ..survival("story.grenade", &["story.explosive_rounds"])
    };
    let mut sim = Sim::new(content(&pile), &setup).unwrap();
    let most_hits = (0..3).map(|_| {
        sim.step(aim_right(1.0));
        sim.workload().hits
    });
    assert!((100_000..=1 << 19).contains(&most_hits.max().unwrap()));
    assert!(sim.workload().overlaps < 1 << 23 && is_finite(&sim));
}

/// The content with a player who survives a while, and no wait before the first wave.
fn sturdy_and_prompt(content: &Content) -> Arc<Content> {
    let changes = content.rows().filter_map(|(key, row)| match key.kind {
        Kind::Rulebook => Some(format!("{key}.player.health=1000")),
        Kind::Director => row.get("countdown_secs").map(|_| format!("{key}.countdown_secs=0")),
        _ => None,
    });
    let changes: Vec<Edit> = changes.map(|change| change.parse().unwrap()).collect();
    Arc::new(content.with_edits(&changes).unwrap())
}

/// Plays 50 ticks, or fewer if they are at the limits of a tick's work, where each is very slow.
fn play_a_stretch(sim: &mut Sim, bot: &mut Bot) {
    const MOST_COLLISION_TESTS: u64 = 40_000_000;
    let mut collision_tests = 0;
    for _ in 0..50 {
        sim.step(bot.input(sim));
        collision_tests += sim.workload().collision_tests;
        if collision_tests > MOST_COLLISION_TESTS {
            break;
        }
    }
}

/// Starts runs at any wave or boss with every upgrade, and edits values to extremes as they go.
pub fn assert_extremes_keep_the_state_finite(content: &Content, cases: u32) {
    let (extremes, content) = (Extremes::of(content), sturdy_and_prompt(content));
    let modes = content.modes.iter().filter(|(_, mode)| matches!(mode.loadout, Loadout::Chosen));
    let trials = (
        prop::collection::vec(select(extremes.numbers), 300),
        prop::collection::vec(select(extremes.others), 30),
        select(modes.map(|(id, _)| id).collect::<Vec<_>>()),
        select(references(&content, Kind::Weapon)),
        any::<Index>(),
    );
    let outcome =
        TestRunner::new(seeded(cases)).run(&trials, |(numbers, others, mode, weapon, start)| {
            let mut starts = Start::all(Rules::of(&content, &content.modes[mode]));
            // A minute begins with an empty field, so a short run would meet nobody.
            starts.retain(|start| !matches!(start, Start::Minute(_)));
            let plain = Setup::new(&content.modes.reference(mode));
            let setup = Setup {
                weapon: Some(weapon),
                upgrades: references(&content, Kind::Upgrade),
                start: start.get(&starts).clone(),
                ..plain.clone()
            };
            // The mode's first character may be unable to equip the weapon.
            let mut sim = Sim::new(content.clone(), &setup)
                .map_err(|problem| TestCaseError::reject(problem.to_string()))?;
            let mut bot = Bot::new(Style::Expert);
            let mut play = |sim: &mut Sim| {
                play_a_stretch(sim, &mut bot);
                is_finite(sim)
            };
            for batch in numbers.chunks(50) {
                sim.edit(batch).unwrap();
                prop_assert!(play(&mut sim));
            }
            for batch in others.chunks(10) {
                batch.chunks(1).for_each(|edit| _ = sim.edit(edit));
                prop_assert!(play(&mut sim));
            }
            // A run that begins on such content must hold up too.
            if let Ok(mut fresh) = Sim::new(sim.content().clone(), &plain) {
                prop_assert!(play(&mut fresh));
            }
            Ok(())
        });
    outcome.unwrap();
}

#[test]
fn values_at_their_extremes_keep_the_state_finite() {
    assert_extremes_keep_the_state_finite(&content(&[]), 40);
}
