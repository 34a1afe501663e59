//! Runs that begin part of the way through, and edits that need a restart.

use std::sync::Arc;

use super::support::*;
use crate::combat::Target;
use crate::content::Content;
use crate::sim::{Entity, Setup, Sim, Start};
use crate::world::{Event, Input, Rules};

/// Plays a moment from each start of a mode, and returns how many there are.
pub fn assert_each_start_brings_what_it_names(content: &Arc<Content>, mode: &str) -> usize {
    let starts = Start::all(Rules::of(content, &content.modes[content.find_mode(mode).unwrap()]));
    for start in &starts {
        let setup = Setup { start: start.clone(), is_invulnerable: true, ..Setup::new(mode) };
        let mut sim = Sim::new(content.clone(), &setup).unwrap();
        // A start at a fork waits for the choice of a route.
        let events = play(&mut sim, 600, Input::default().picking(0));
        let is_due = |event: &Event| match (start, event) {
            (Start::Beginning | Start::Encounter(_), Event::WaveStarted { .. }) => true,
            (Start::Wave(due), Event::WaveStarted { wave }) => wave == due,
            (Start::Minute(minute), Event::WaveStarted { wave }) => *wave == minute + 1,
            (Start::Boss(name), Event::BossPhase { kind, .. }) => {
                content.enemies.reference(*kind) == *name
            }
            _ => false,
        };
        assert!(events.iter().any(is_due), "{mode} {start:?}");
        assert_eq!(sim.summary().damage_taken, 0.0);
    }
    starts.len()
}

#[test]
fn every_start_of_every_mode_brings_its_wave_minute_or_boss() {
    let starts = ["story", "survival", "boss_rush", "tutorial"]
        .map(|mode| assert_each_start_brings_what_it_names(&content(&[]), mode));
    assert_eq!(
        starts,
        [10 + 2, 3 + 2, 2 + 2, 2],
        "each wave or minute, and each boss or encounter"
    );
}

#[test]
fn a_start_or_a_build_that_the_mode_lacks_is_refused() {
    let with = |mode, start| Setup { start, ..Setup::new(mode) };
    let refusals = [
        (with("story", Start::Wave(11)), "no wave 11"),
        (with("boss_rush", Start::Wave(7)), "in steps of 5"),
        (with("story", Start::Minute(2)), "no clock"),
        (with("survival", Start::Minute(u32::MAX)), "ends at minute 3"),
        (with("story", Start::Boss("tank".into())), "no boss of this mode"),
        (Setup { more_weapons: vec!["arc".into()], ..Setup::new("story") }, "room for 1"),
    ];
    for (setup, cause) in refusals {
        let problem = Sim::new(content(&[]), &setup).err().unwrap();
        assert!(problem.cause.contains(cause), "{problem}");
    }
}

#[test]
fn a_build_can_have_more_weapons_with_levels() {
    let more_weapons = ["nova", "blade", "nova", "nova"].map(String::from).into();
    let sim = Sim::new(content(&[]), &Setup { more_weapons, ..survival("blade", &[]) }).unwrap();
    assert_eq!(
        Vec::from_iter(sim.world().player.weapons.iter().map(|weapon| weapon.levels)),
        [1, 2]
    );
}

#[test]
fn only_what_a_run_reads_at_its_start_needs_a_restart() {
    let setup = story("railgun", &[]);
    let start = Sim::new(content(&[]), &setup).unwrap();
    let live = [
        "story.weapons.railgun.damage=9",
        "story.rulebooks.story.player.health=9",
        "story.enemies.tank.radius=40",
    ];
    assert_eq!(start.needs_restart_for(&setup, &content(&live)), []);

    let wanted = content(
        &[&live[..], &["story.directors.campaign.countdown_secs=9", "story.weapons.mechgun=None"]]
            .concat(),
    );
    let waiting =
        ["story.weapons.mechgun", "story.directors.campaign.countdown_secs"].map(Into::into);
    assert_eq!(start.needs_restart_for(&setup, &wanted), waiting);
    assert_eq!(start.edits_toward(&wanted).len(), 4);
    assert!(start.clone().edit(&edits(&["story.weapons.mechgun=None"])).is_err());
}

#[test]
fn everything_in_a_run_can_be_inspected_and_leads_to_its_row() {
    let setup = Setup { start: Start::Wave(9), is_invulnerable: true, ..Setup::new("story") };
    let mut sim = Sim::new(content(&[]), &setup).unwrap();
    let mut seen = std::collections::BTreeSet::new();
    for _ in 0..20 {
        play(&mut sim, 40, aim_right(100.0));
        let entities = sim.entities();
        assert!(entities.is_sorted());
        for entity in entities {
            assert!(sim.inspect(entity).unwrap().len() > 2 && sim.row_of(entity).is_some());
            assert_eq!(sim.body_of(entity).is_none(), entity == Entity::Run);
            seen.insert(
                entity
                    .to_string()
                    .trim_end_matches(|letter: char| !letter.is_alphabetic())
                    .to_owned(),
            );
        }
    }
    assert!(seen.len() >= 7, "{seen:?}");
}

#[test]
fn an_enemy_that_only_chases_is_not_said_to_be_arriving_for_ever() {
    let mut sim = Sim::new(content(&[]), &Setup::new("story")).unwrap();
    play(&mut sim, 300, Input::default());
    let first_enemy = Entity::Body(Target::Enemy(sim.world().enemies.id[0]));
    let fields = sim.inspect(first_enemy).unwrap();
    let reading = |wanted| fields.iter().find(|(name, _)| name == wanted).unwrap().1.to_string();
    assert_eq!(["kind", "movement", "attack"].map(reading), ["Drifter", "Steady", "None"]);
}
