//! What a player earns, has and pays.

use voidbreaker_engine::profile::{Earnings, Price, Profile};

use super::text::{count, thousands};

/// What a run earned to spend, and what else it brought. Either may be empty.
pub fn earnings(earnings: &Earnings) -> (String, String) {
    let listed =
        |parts: [Option<String>; 2]| Vec::from_iter(parts.into_iter().flatten()).join("  ·  ");
    let money = listed([
        (earnings.cores > 0).then(|| format!("+{}", count(earnings.cores as usize, "Void Core"))),
        (earnings.gold > 0).then(|| format!("+{} gold", thousands(earnings.gold))),
    ]);
    let news = listed([
        (earnings.new_lore > 0).then(|| format!("{} new in the Grimoire", earnings.new_lore)),
        earnings.is_best_score.then(|| "Best score".to_owned()),
    ]);
    (money, news)
}

/// What a player has to spend.
pub fn purse(profile: &Profile) -> String {
    let cores = count(profile.cores() as usize, "Void Core");
    format!("{cores}  ·  {} gold", thousands(profile.gold()))
}

/// Writes a price as `30 cores`, `400 gold`, or both.
pub fn price(Price { cores, gold }: Price) -> String {
    let parts = [
        (cores > 0).then(|| count(cores as usize, "core")),
        (gold > 0).then(|| format!("{} gold", thousands(gold.into()))),
    ];
    parts
        .into_iter()
        .flatten()
        .reduce(|all, part| format!("{all} and {part}"))
        .unwrap_or("Free".into())
}
