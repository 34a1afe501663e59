//! Climbing the ladder, and the moves that its steps give to bosses.

use super::support::*;
use crate::bot::Style;
use crate::content::Holder;
use crate::math::Vec2;
use crate::profile::Profile;
use crate::sim::{Setup, Sim};

#[test]
fn a_win_opens_the_next_step_and_is_recorded_for_its_weapon_and_character() {
    let content = &content(&[
        STURDY,
        "story.directors.campaign.count=1",
        "story.directors.campaign.bosses=[]",
        r#"story.modes.story.ladder=["swarm", "swarm"]"#,
    ]);
    let (story, mut profile) = (content.find_mode("story").unwrap(), Profile::default());
    let mut steps = Vec::new();
    for _ in 0..4 {
        (0..=5).for_each(|step| profile.pick_step(content, story, step));
        let setup = profile.setup(content, story, 1);
        let mut sim = Sim::new(content.clone(), &setup).unwrap();
        play_out(&mut sim, Style::Expert, |_| {});
        profile.pay_out(content, &sim, &Default::default());
        steps.push(setup.ladder);
    }
    assert_eq!(steps, [0, 1, 2, 2]);
    let winners = [
        Holder::Weapon(content.find("story", "pulse").unwrap()),
        Holder::Character(content.find("story", "striker").unwrap()),
        Holder::Weapon(content.find("story", "railgun").unwrap()),
    ];
    assert_eq!(
        winners.map(|winner| profile.step_won_by(content, story, winner)),
        [Some(2), Some(2), None]
    );
}

#[test]
fn a_win_from_before_the_ladder_opens_its_first_step() {
    let content = &content(&[r#"story.modes.story.ladder=["swarm", "swarm"]"#]);
    let fields = serde_json::json!({ "records": { "story.story": { "runs": 1, "wins": 1 } } });
    let profile: Profile = serde_json::from_value(fields).unwrap();
    assert_eq!(profile.highest_open_step(content, content.find_mode("story").unwrap()), 1);
}

#[test]
fn a_step_gives_its_move_to_bosses_and_to_nobody_else() {
    let changes = [
        STURDY,
        r#"story.patterns.extra=(action: Shoot(damage: 1, fire: Single(shot: (speed: 1, radius: 77, life_secs: 9)), aim: Player))"#,
        r#"story.modifiers.swarm.boss_routines=[(pattern: "extra", first_secs: 0, every_secs: 30)]"#,
        r#"story.modes.story.ladder=["swarm"]"#,
    ];
    for (ladder, enemy, expected) in
        [(1, "survival.warden", 1), (0, "survival.warden", 0), (1, "tank", 0)]
    {
        let mut sim = quiet_field(&Setup { ladder, ..Setup::new("story") }, &changes);
        place(&mut sim, enemy, Vec2::X * 600.0);
        wait(&mut sim, 10);
        let shots = sim.world().projectiles(crate::combat::Side::Enemy);
        assert_eq!(
            shots.radius.iter().filter(|&&radius| radius == 77.0).count(),
            expected,
            "{enemy}"
        );
    }
}
