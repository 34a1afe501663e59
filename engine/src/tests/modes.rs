//! The Tutorial, Boss Rush and the Daily Challenge, which are only rows.

use std::collections::BTreeSet;

use super::support::*;
use crate::bot::Style;
use crate::math::Vec2;
use crate::sim::{Setup, Sim};
use crate::world::{Button, Event, Input, Outcome};

#[test]
fn either_bot_finishes_the_tutorial_and_its_spawns_ignore_the_seed() {
    let lessons = r#"story.directors.tutorial.lessons=[
        (objective: "", goal: Walk(distance: 500)),
        (objective: "", goal: Dash, enemies: [(enemy: "dasher", x: 1150, y: 500)]),
        (objective: "", goal: HoldShards(count: 8), enemies: [(enemy: "splitter", x: 450, y: 680)]),
        (objective: "", goal: Detonate, enemies: [(enemy: "tank", x: 1080, y: 500)]),
        (objective: "", goal: Focus, enemies: [(enemy: "sniper", x: 400, y: 750)], offers_cards: true),
        (objective: "", goal: Nothing, enemies: [(enemy: "drifter", x: 1400, y: 150)]),
    ]"#;
    let [first, second] = [(Style::Cautious, 1), (Style::Expert, 2)].map(|(style, seed)| {
        let (mut sim, mut spawns) = (
            Sim::new(content(&[lessons]), &Setup { seed, ..Setup::new("tutorial") }).unwrap(),
            Vec::new(),
        );
        play_out(&mut sim, style, |sim| {
            if matches!(sim.world().events.first(), Some(Event::WaveStarted { .. })) {
                let enemies = &sim.world().enemies;
                spawns.push((
                    enemies.kind.clone(),
                    enemies.position.clone(),
                    enemies.traits.clone(),
                ));
            }
        });
        assert_eq!(
            (sim.summary().outcome, sim.world().player.upgrades.len()),
            (Some(Outcome::Won), 1)
        );
        spawns
    });
    assert_eq!((first.len(), first), (6, second));
}

#[test]
fn a_lesson_waits_for_its_goal() {
    let goals = [
        ("Walk(distance: 100)", Input::new(Vec2::X, Vec2::X)),
        ("Dash", pressing(Button::Dash)),
        ("Focus", pressing(Button::Focus)),
    ];
    for (goal, doing_it) in goals {
        let lessons = format!("story.directors.tutorial.lessons=[(objective: \"\", goal: {goal})]");
        let mut sim = Sim::new(content(&[&lessons]), &Setup::new("tutorial")).unwrap();
        play(&mut sim, 600, aim_right(1.0));
        assert!(!sim.is_over(), "{goal}");
        play(&mut sim, 30, doing_it);
        assert_eq!(sim.summary().outcome, Some(Outcome::Won), "{goal}");
    }
}

#[test]
fn a_lesson_that_takes_shards_supplies_them() {
    let lessons =
        "story.directors.tutorial.lessons=[(objective: \"\", goal: HoldShards(count: 8))]";
    let mut sim = Sim::new(content(&[lessons]), &Setup::new("tutorial")).unwrap();
    // The wait is long enough for the first shards to expire.
    play(&mut sim, 2000, pressing(Button::Detonate));
    assert!(!sim.is_over());
    play_out(&mut sim, Style::Expert, |_| {});
    assert_eq!(sim.summary().outcome, Some(Outcome::Won));
}

#[test]
fn boss_rush_is_the_bosses_in_a_row_with_five_cards_after_each() {
    let mut sim = Sim::new(content(&[STURDY]), &Setup::new("boss_rush")).unwrap();
    let mut waves = Vec::new();
    play_out(&mut sim, Style::Expert, |sim| {
        if let Some(&Event::WaveStarted { wave }) = sim.world().events.first() {
            waves.push((wave, sim.world().player.upgrades.len()));
        }
    });
    assert_eq!(waves, [(5, 0), (10, 5)]);
    assert_eq!((sim.summary().outcome, sim.summary().bosses_killed), (Some(Outcome::Won), 2));
}

#[test]
fn the_date_alone_decides_the_daily_loadout() {
    let loadout = |seed| {
        let sim = Sim::new(content(&[]), &Setup { seed, ..Setup::new("daily") }).unwrap();
        let player = &sim.world().player;
        let [first, second] = player.loadout.modifiers[..] else { panic!("two modifiers") };
        assert_ne!(first, second);
        format!("{:?}", (player.first_weapon(), player.loadout.character, first, second))
    };
    assert_eq!(loadout(20_270_101), loadout(20_270_101));
    assert!((20_270_101..=20_270_131).map(loadout).collect::<BTreeSet<_>>().len() > 25);
}

#[test]
fn a_daily_mode_draws_its_first_cards_from_one_tag_and_the_rest_as_before() {
    let tagged = [
        r##"common.tags.keen=(name: "Keen", colour: "#ffffff")"##,
        r#"story.upgrades.deadeye.tags=["keen"]"#,
        r#"story.upgrades.high_caliber.tags=["keen"]"#,
        r#"story.upgrades.swift.tags=["swift"]"#,
        r#"story.upgrades.velocity.tags=["swift"]"#,
    ];
    let drawing = content(&[&tagged[..], &["story.modes.daily.loadout.cards=2"]].concat());
    let mut hands = std::collections::BTreeSet::new();
    for seed in 0..20 {
        let [plain, dealt] = [content(&tagged), drawing.clone()]
            .map(|content| Sim::new(content, &Setup { seed, ..Setup::new("daily") }).unwrap());
        assert_eq!(plain.world().player.loadout.modifiers, dealt.world().player.loadout.modifiers);
        let mut hand = Vec::from_iter(
            dealt.world().player.cards().map(|(id, _)| drawing.upgrades.key(id).id.as_str()),
        );
        hand.sort_unstable();
        hands.insert(hand);
    }
    assert_eq!(Vec::from_iter(hands), [["deadeye", "high_caliber"], ["swift", "velocity"]]);
}
