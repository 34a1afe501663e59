//! Who dealt a hit, and how its damage came about.

use voidbreaker_engine::combat::{DamageSource, Delivery, Hit};
use voidbreaker_engine::content::{Content, ProcId};

use super::text::number;

/// What dealt a hit, with the other rows whose procs led to it: `Drifter, by way of Tribute`.
pub fn attacker(hit: &Hit, content: &Content) -> String {
    let others = hit
        .power
        .cause
        .procs()
        .map(ProcId::holder)
        .filter(|&holder| Some(holder) != hit.source.holder());
    match Vec::from_iter(others.map(|holder| holder.name(content))).join(" › ") {
        chain if chain.is_empty() => hit.source.name(content).into(),
        chain => format!("{}, by way of {chain}", hit.source.name(content)),
    }
}

/// What a hit took: `2 damage`, or for a sliver of steady damage its rate.
pub fn damage(hit: &Hit) -> String {
    match hit.delivery {
        Delivery::Steady(secs) => format!("{} damage a second", number(hit.amount / secs)),
        _ => format!("{} damage", number(hit.amount)),
    }
}

/// Which of an enemy's kinds of attack a hit was, where that can be told.
pub fn manner(hit: &Hit) -> Option<&'static str> {
    let is_an_attack =
        matches!(hit.source, DamageSource::Enemy(_)) && hit.power.cause.procs().next().is_none();
    match hit.delivery {
        Delivery::Touch => Some("a touch"),
        Delivery::Shot => Some("a shot"),
        Delivery::Melee => Some("a swing"),
        Delivery::Sure if is_an_attack => Some("an area attack"),
        Delivery::Sure | Delivery::Steady(_) => None,
    }
}

/// A hit's arithmetic and its manner: `2 base = 2 damage, by a touch`.
pub fn blow(hit: &Hit) -> String {
    arithmetic(hit) + &manner(hit).map(|manner| format!(", by {manner}")).unwrap_or_default()
}

/// Writes each step from the attacker's row to the damage of a hit, leaving out those that change
/// nothing.
pub fn arithmetic(hit: &Hit) -> String {
    let (power, defence) = (hit.power, hit.defence);
    let secs = if let Delivery::Steady(secs) = hit.delivery { secs } else { 1.0 };
    let through = hit.amount / secs / (1.0 + defence.vulnerability);
    let steps = [
        (true, format!("{} base", number(power.base))),
        (power.bonus != 0.0, format!("+ {} bonus", number(power.bonus))),
        (power.multiplier != 1.0, format!("× {}", number(power.multiplier))),
        (hit.is_critical, format!("× {} critical", number(power.crit_multiplier))),
        (
            defence.armour != 0.0,
            format!("{} armour leaves {}", number(defence.armour), number(through)),
        ),
        (
            defence.vulnerability != 0.0,
            format!(
                "× {} {}",
                number(1.0 + defence.vulnerability),
                if defence.vulnerability < 0.0 { "by an assist" } else { "vulnerable" }
            ),
        ),
    ];
    let steps =
        Vec::from_iter(steps.into_iter().filter_map(|(counts, step)| counts.then_some(step)));
    format!("{} = {}", steps.join(", "), damage(hit))
}
