//! Differences name the list item, and each can be taken back alone.

use proptest::prelude::*;

use super::support::*;
use crate::content::Content;

const SPAWNS: &str = "story.directors.campaign.spawns";

/// The content with a list of spawns, each given as its enemy and its cost.
fn with_spawns(spawns: &[(&str, u32)]) -> Content {
    let spawn =
        |(enemy, cost): &(&str, u32)| format!("(enemy: {enemy:?}, cost: {cost}, from_wave: 1)");
    let list = Vec::from_iter(spawns.iter().map(spawn)).join(", ");
    Content::clone(&content(&[&format!("{SPAWNS}=[{list}]")]))
}

fn listed(old: &Content, new: &Content) -> Vec<String> {
    let differences = old.differences_to(new).into_iter();
    let lines = differences.map(|difference| {
        let [old, new] = difference.to_ron().map(Option::unwrap_or_default);
        format!("{} {old:.16}|{new:.16}", difference.path).replace(SPAWNS, "")
    });
    lines.collect()
}

#[test]
fn only_the_items_that_differ_are_named() {
    let old = with_spawns(&[("drifter", 1), ("dasher", 2), ("tank", 3), ("sniper", 4)]);
    let new = with_spawns(&[("dasher", 2), ("tank", 9), ("sniper", 4), ("splitter", 5)]);
    assert_eq!(
        listed(&old, &new),
        [".0 (enemy: \"drifter|", ".1.cost 3|9", ".3 |(enemy: \"splitte"]
    );
}

#[test]
fn numbers_that_all_went_up_are_not_taken_for_a_shift() {
    let [old, new] = [[1, 2, 3, 4, 5], [2, 3, 4, 5, 6]]
        .map(|costs| with_spawns(&costs.map(|cost| ("tank", cost))));
    assert_eq!(listed(&old, &new)[..2], [".0.cost 1|2", ".1.cost 2|3"]);
}

#[test]
fn an_optional_pool_a_variant_and_a_row_are_each_taken_back() {
    let wielders = "story.weapons.railgun.wielders";
    let old = content(&[&format!(r#"{wielders}=["*"]"#)]);
    let new = content(&[
        &format!(r#"{wielders}=["*", "story.*"]"#),
        "story.enemies.sniper.movement=Chase",
        r#"story.upgrades.new=(name: "", rarity: Rare, max_stacks: 1, effects: [])"#,
    ]);
    assert_eq!(listed(&old, &new)[0], format!("{wielders}.1 |\"story.*\""));
    for (from, to) in [(&old, &new), (&new, &old)] {
        for difference in from.differences_to(to) {
            let reverted = to.with_edits(&[difference.reverting(to).unwrap()]).unwrap();
            assert_eq!(from.differences_to(&reverted).len(), 2, "{}", difference.path);
        }
    }
}

proptest! {
    #![proptest_config(seeded(64))]

    #[test]
    fn reverting_in_any_order_ends_at_the_older_list(
        lists in prop::array::uniform2(prop::collection::vec(
            (prop::sample::select(vec!["drifter", "tank", "dasher"]), 1..4_u32),
            1..7,
        )),
        pick: prop::sample::Index,
    ) {
        let [old, mut new] = lists.map(|spawns| with_spawns(&spawns));
        for _ in 0..24 {
            let differences = old.differences_to(&new);
            if !differences.is_empty() {
                new = new.with_edits(&[pick.get(&differences).reverting(&new)?])?;
            }
        }
        prop_assert_eq!(old.changes_to(&new), []);
    }
}
