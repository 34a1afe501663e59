//! What the words come to.

use voidbreaker_engine::content::{Content, Source, Upgrade};

use super::Phrasing;

/// The lines of a card with these fields, for a player who holds some stacks of it.
fn lines(fields: &str, stacks_held: u32) -> Vec<String> {
    let rows = [
        r##"story.buffs.rush=(name: "Rush", colour: "#ffffff", duration_secs: 3, max_stacks: 5, effects: [(stat: MoveSpeed, multiply: 1.1)])"##.into(),
        format!(r#"story.upgrades.new=(name: "New", rarity: Common, max_stacks: 3, {fields})"#),
    ];
    let content = test_content(&rows.each_ref().map(String::as_str));
    let card = &content.upgrades[content.find::<Upgrade>("story", "new").unwrap()];
    let phrasing = Phrasing { stacks_held, ..Phrasing::of(&content) };
    let of_effects = card.effects.iter().flat_map(|effect| phrasing.effect_lines(effect));
    let marked =
        of_effects.map(|(text, is_good)| if is_good { text } else { format!("bad: {text}") });
    let all = marked.chain(card.procs.iter().map(|proc| phrasing.proc(proc)));
    all.map(|line| line.replace('\u{a0}', " ")).collect()
}

#[test]
fn an_effect_says_what_it_does_when_and_whether_that_is_good() {
    let effects = "effects: [
        (stat: FireInterval, multiply: 0.82),
        (stat: MaxHealth, add: -1),
        (stat: DamageMultiplier, multiply: 1.5, only_if: [Below(value: HealthShare, limit: 0.5)]),
        (stat: CritChance, add: 0.01, per: (value: Shards, every: 2, max_times: 10)),
        (stat: Armour, add: 2, unless: [Within(what: Hurt, secs: 5), Within(what: Moving)]),
    ]";
    let expected = [
        "−18% time between shots",
        "bad: −1 max health",
        "+50% damage while your health is below 50%",
        "+1% critical chance for every 2 shards (up to 10 times)",
        "+2 armour while you have not been hurt for 5 s and you are not moving",
    ];
    assert_eq!(lines(effects, 0), expected);
}

#[test]
fn a_proc_is_one_sentence_and_a_further_stack_shows_before_and_after() {
    let procs = "procs: [
        (when: Used(what: Dash), actions: [Fire(fire: Single(shot: (speed: 500, radius: 4, life_secs: 1)), directions: 12, damage: 2)]),
        (when: Hit, only_if: [Critical, Chance(share: 0.25)], unless: [OtherIsMighty], actions: [
            Damage(to: Nearest(count: 2, range: 200), damage: 0.5, per: (value: EventAmount)),
            Buff(buff: \"rush\"),
        ]),
        (when: Fired, only_if: [EveryNth(times: 3)], actions: [ChangeHit(multiply: 1.5), ChangeShot(bounces: 1)]),
        (when: Every(secs: 1), only_if: [Within(what: Focusing)], actions: [Heal(amount: 1)]),
    ]";
    let expected = [
        "When you dash, fire a ring of 12 shots for 2 damage.",
        "When you hit an enemy (25% chance), if the hit is critical and the enemy is not a boss or an elite, deal \
         50% as much damage to the nearest 2 enemies and gain Rush for 3 s (+10% move speed, stacks \
         to 5).",
        "When you fire (every 3rd time), give that shot +50% damage and +1 ricochet.",
        "Every 1 s while you are focusing, regain 1 health.",
    ];
    assert_eq!(lines(procs, 0), expected);
    assert_eq!(lines(procs, 2)[0], "When you dash, fire a ring of 12 shots for 4 → 6 damage.");
}

fn test_content(rows: &[&str]) -> Content {
    let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/../tests/content");
    let edits = Vec::from_iter(rows.iter().map(|row| row.parse().unwrap()));
    Source::Directory(folder.into()).load().unwrap().with_edits(&edits).unwrap()
}

#[test]
fn a_feat_says_what_to_do_where_and_how() {
    let cases = [
        (r#"["survival.survival"], measure: Cleared, at_least: 1"#, "Survive 1 minute in Survival"),
        (
            r#"["story", "daily"], measure: Kills(by: Some(Detonation)), at_least: 2000, adds_up: true"#,
            "Make 2,000 kills by a detonation over all runs of Story or Daily Challenge",
        ),
        (
            r#"["story"], measure: Runs, at_least: 1, only_if: [Won, Character(character: "phantom")]"#,
            "Win a run of Story, as Phantom",
        ),
        (
            r#"["story"], measure: Bosses, at_least: 2, only_if: [LostAtMost(health: 1), Won]"#,
            "Kill 2 bosses in one run of Story, losing 1 health at most, and win",
        ),
    ];
    for (fields, expected) in cases {
        let content =
            &test_content(&[&format!(r#"story.feats.new=(name: "New", modes: {fields})"#)]);
        assert_eq!(super::feat_task(content.feats.iter().next().unwrap().1, content), expected);
    }
}

#[test]
fn an_element_says_what_its_aura_does_and_how_it_reacts_with_one_that_is_held() {
    let content = &test_content(&[
        r##"common.elements.tar=(name: "Tar", colour: "#ffffff", max_stacks: 2, slow: 0.2, damage_per_sec: 1)"##,
        r##"common.reactions.smoke=(name: "Smoke", colour: "#ffffff", between: ["tar", "fire"], damage: 1,
            damage_per_stack: 0, radius: 9, radius_per_stack: 0, ignores_armour: true)"##,
    ]);
    let [tar, fire, cold] = ["tar", "fire", "cold"].map(|id| content.find("common", id).unwrap());
    let phrasing = Phrasing::of(content);
    assert_eq!(phrasing.aura(tar), "Tar: each stack deals 1 a second and slows by 20%");
    let reaction = phrasing.reaction_among(tar, &[fire, cold]);
    assert_eq!(reaction.unwrap(), "With your Fire: Smoke, a burst that ignores armour");
    assert_eq!(phrasing.reaction_among(tar, &[tar]), None);
}
