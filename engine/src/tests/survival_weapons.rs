//! Weapons that aim themselves.

use super::support::*;
use crate::combat::{DamageSource, EnemyId, Hit, Side, Target};
use crate::math::{self, Vec2};
use crate::sim::{Setup, Sim};
use crate::world::{Card, Event, Input};

const ALL: [&str; 7] = ["blade", "pulse", "nova", "orbit", "beam", "turret", "scatter"];

fn armed<const N: usize>(
    weapon: &str,
    upgrades: &[&str],
    offsets: [[f32; 2]; N],
) -> (Sim, [EnemyId; N]) {
    let mut sim =
        still_arena(&survival(weapon, upgrades), &["survival.rulebooks.survival.crowd=None"]);
    let targets = offsets.map(|offset| place_target(&mut sim, offset.into(), 1e5));
    (sim, targets)
}

fn weapon_hits(events: &[Event]) -> Vec<Hit> {
    hits(events).into_iter().filter(|hit| matches!(hit.source, DamageSource::Weapon(_))).collect()
}

fn struck<const N: usize>(targets: [EnemyId; N], events: &[Event]) -> [usize; N] {
    targets
        .map(|id| weapon_hits(events).iter().filter(|hit| hit.target == Target::Enemy(id)).count())
}

#[test]
fn the_blade_waits_for_an_enemy_and_swings_at_the_nearest() {
    let (mut sim, _) = armed("blade", &[], [[400.0, 0.0]]);
    wait(&mut sim, 100);
    assert_eq!(sim.summary().shots, 0);
    let targets =
        [[0.0, 70.0], [0.0, -100.0]].map(|offset| place_target(&mut sim, offset.into(), 1e5));
    assert_eq!(struck(targets, &wait(&mut sim, 30)), [1, 0]);
    assert_eq!(struck(targets, &wait(&mut sim, 66)), [2, 1], "the finisher goes all the way round");
}

#[test]
fn the_blade_finds_a_large_enemy_by_its_rim() {
    let mut sim = still_arena(&survival("blade", &[]), &["common.enemies.dummy.radius=100"]);
    let giant = place_target(&mut sim, Vec2::X * 200.0, 1e5);
    assert_eq!(struck([giant], &wait(&mut sim, 30)), [1]);
}

#[test]
fn pulse_fires_at_the_nearest_wherever_the_player_aims() {
    let (mut sim, targets) = armed("pulse", &[], [[300.0, 0.0], [-200.0, 0.0]]);
    assert_eq!(struck(targets, &play(&mut sim, 36 * 10, aim_right(300.0))), [0, 10]);
}

#[test]
fn nova_hits_everything_that_its_circle_touches() {
    let (mut sim, targets) = armed("nova", &[], [[179.0, 0.0], [0.0, -30.0], [-181.0, 0.0]]);
    assert_eq!(struck(targets, &wait(&mut sim, 151)), [2, 2, 0]);
}

#[test]
fn orbit_cuts_at_its_rim_by_the_second_whatever_the_fire_rate() {
    let dealt = |upgrades: &[&str]| {
        let (mut sim, targets) =
            armed("orbit", upgrades, [[120.0, 0.0], [0.0, 60.0], [-170.0, 0.0]]);
        let events = wait(&mut sim, 60 * 4);
        assert_eq!(sim.world().player.weapons[0].charge(), 1.0);
        let infused =
            weapon_hits(&events).iter().filter(|hit| hit.power.infusion.is_some()).count();
        assert!((3..=8).contains(&infused), "its element comes at an interval: {infused}");
        targets.map(|id| damage_to(Target::Enemy(id), &events))
    };
    let [rim, inside, outside] = dealt(&[]);
    // One turn: three shards pass, each touching for 2 asin(38 / 240) / (pi / 2) seconds.
    assert_near(rim, 14.0 * 3.0 * 0.405, 0.5);
    assert_eq!((inside, outside), (0.0, 0.0));
    assert_eq!(dealt(&["tempo", "tempo"])[0], rim);
}

#[test]
fn the_beam_hits_all_near_its_ray_in_front_and_within_range() {
    let mut sim = still_arena(&survival("beam", &[]), &["survival.weapons.beam.fire.range=600"]);
    let places =
        [[45.0, 0.0], [300.0, 39.0], [615.0, 0.0], [400.0, -41.0], [-46.0, 0.0], [700.0, 0.0]];
    let targets = places.map(|offset| place_target(&mut sim, offset.into(), 1e5));
    let events = wait(&mut sim, 60);
    assert_eq!(struck(targets, &events), [10, 10, 10, 0, 0, 0]);
    let is_whole_ray = |event: &&Event| matches!(event, Event::Beamed { from, to, .. } if (*from, *to) == (CENTRE, CENTRE + Vec2::X * 600.0));
    assert_eq!(events.iter().filter(is_whole_ray).count(), 10);
}

#[test]
fn a_beam_spares_what_only_touches_its_owner_from_behind() {
    let mut sim = firing_range(&story("survival.beam", &[]), &[]);
    let behind = place_target(&mut sim, Vec2::NEG_X * 25.0, 1e5);
    assert_eq!(struck([behind], &play(&mut sim, 30, aim_right(1.0))), [0]);
}

#[test]
fn turrets_stay_where_they_were_left_fire_by_themselves_and_expire() {
    let (mut sim, targets) = armed("turret", &[], [[0.0, 200.0]]);
    let standing = |sim: &Sim| sim.world().player.weapons[0].turrets.clone();
    let events = play(&mut sim, 60 * 5, Input::new(Vec2::X * 0.3, Vec2::ZERO));
    assert_eq!(struck(targets, &events), [12]);
    assert!(standing(&sim)[0].position.distance(CENTRE) < 2.0);
    wait(&mut sim, 60 * 2);
    assert_eq!(standing(&sim).len(), 2);
    wait(&mut sim, 62);
    assert_eq!(standing(&sim).len(), 1);

    sim.edit(&edits(&["survival.weapons.turret.interval_secs=0.5"])).unwrap();
    wait(&mut sim, 200);
    assert_eq!(standing(&sim).len(), 2, "never more than the row allows");
}

#[test]
fn scatter_fans_its_pellets_about_the_nearest() {
    let (mut sim, _) = armed("scatter", &[], [[0.0, -300.0]]);
    wait(&mut sim, 1);
    let headings = &sim.world().projectiles(Side::Player).heading;
    assert_eq!(headings.len(), 5);
    assert!(headings.iter().sum::<Vec2>().normalize().abs_diff_eq(Vec2::NEG_Y, 1e-5));
}

#[test]
fn carried_weapons_keep_their_own_damage_element_and_levels() {
    let (mut sim, _) = armed("pulse", &["might"], [[100.0, 0.0]]);
    let (world, rules) = sim.stage_by_hand();
    for id in ["scatter", "scatter", "nova"] {
        world.player.gain(rules, Card::Weapon(rules.content.find("survival", id).unwrap()));
    }
    let landed = weapon_hits(&wait(&mut sim, 30));
    for (weapon, damage, element) in
        [("Pulse", 3.0, "Lightning"), ("Scatter", 1.5 * 2.0, "Blood"), ("Nova", 4.0, "Fire")]
    {
        let hit = landed.iter().find(|hit| hit.source.name(sim.content()) == weapon).unwrap();
        assert_near(hit.power.ordinary(), damage * 1.2, 1e-4);
        assert_eq!(sim.content().elements[hit.power.infusion.unwrap().element].name, element);
    }
}

#[test]
fn the_sheet_agrees_with_the_dummy_in_either_mode() {
    for (mode, weapon) in
        ["survival", "story"].into_iter().flat_map(|mode| ALL.map(|weapon| (mode, weapon)))
    {
        let changes = [
            format!("survival.weapons.{weapon}.element=None"),
            "survival.weapons.scatter.fire.shot.fan_step_radians=0".into(),
        ];
        let setup = Setup { mode: mode.into(), ..story(&format!("survival.{weapon}"), &[]) };
        let mut sim = dummy_with(setup, &[&changes[0], &changes[1]]);
        play(&mut sim, 60 * 240, aim_right(200.0));
        let ratio = share_of_sheet_dealt(&sim, 240.0);
        assert!((ratio - 1.0).abs() < 0.04, "{weapon} in {mode}: {ratio}");
    }
}

#[test]
fn every_card_that_is_offered_for_a_weapon_makes_it_deal_more_to_a_crowd() {
    let cards = [
        "might",
        "tempo",
        "echo",
        "story.chain_lightning",
        "story.explosive_rounds",
        "story.overcharge",
    ];
    for (weapon, card) in ALL.into_iter().flat_map(|weapon| cards.map(|card| (weapon, card))) {
        let dealt = |upgrades: &[&str]| {
            let (mut sim, _) = armed(weapon, upgrades, []);
            for (ring, outward) in [70.0, 120.0, 200.0]
                .into_iter()
                .flat_map(|ring| math::spokes(Vec2::X, 12).map(move |out| (ring, out)))
            {
                place(&mut sim, "dummy", outward * ring);
            }
            wait(&mut sim, 60 * 13);
            sim.summary().damage_dealt
        };
        let content = content(&[]);
        let (row, book) = (
            &content.weapons[content.find("survival", weapon).unwrap()],
            content.find("survival", "survival").unwrap(),
        );
        let stat = content.upgrades[content.find("survival", card).unwrap()].effects[0].stat;
        let is_offered = stat.matters(&content.rulebooks[book], row);
        assert_eq!(dealt(&[card]) > dealt(&[]), is_offered, "{card} on {weapon}");
    }
}
