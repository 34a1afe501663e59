//! What the words come to.

use voidbreaker_engine::content::{Content, Source, Upgrade};

use super::Phrasing;

/// The lines of a card with these fields, for a player who holds some stacks of it.
fn lines(fields: &str, stacks_held: u32) -> Vec<String> {
    let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/../tests/content");
    let rows = [
        r##"story.buffs.rush=(name: "Rush", colour: "#ffffff", duration_secs: 3, max_stacks: 5, effects: [(stat: MoveSpeed, multiply: 1.1)])"##.into(),
        format!(r#"story.upgrades.new=(name: "New", rarity: Common, max_stacks: 3, {fields})"#),
    ];
    let edits = rows.map(|row: String| row.parse().unwrap());
    let content: Content =
        Source::Directory(folder.into()).load().unwrap().with_edits(&edits).unwrap();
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
