//! Conditions and figures, in words.

use voidbreaker_engine::content::{
    Activity, Criterion, Effect, Gauge, LimitSpan, Scaling, SourceKind, Wording,
};

use super::Phrasing;
use super::phrasing::{listed, ordinal, percent, seconds, with_article};
use crate::common::words::number;

impl Phrasing<'_> {
    /// The conditions of an effect, as in `while your health is below 50%`.
    pub(super) fn states(self, effect: &Effect) -> Option<String> {
        let wanted = effect.only_if.iter().map(|criterion| self.criterion(criterion, true));
        let unwanted = effect.unless.iter().map(|criterion| self.criterion(criterion, false));
        let clauses = listed(wanted.chain(unwanted), "and");
        (!clauses.is_empty()).then(|| format!("while {clauses}"))
    }

    /// A condition that rations a proc, as in `20% chance` or `once a wave`. Others give `None`.
    pub(super) fn ration(criterion: &Criterion, is_wanted: bool) -> Option<String> {
        let ration = match *criterion {
            Criterion::Chance { share } => {
                return Some(format!(
                    "{} chance",
                    percent(if is_wanted { share } else { 1.0 - share })
                ));
            }
            Criterion::EveryNth { times } => format!("every {} time", ordinal(times)),
            Criterion::Cooldown { secs } => format!("at most every {}", seconds(secs)),
            Criterion::Limit { times, for_each } => {
                let times = match times {
                    1 => "once".into(),
                    2 => "twice".into(),
                    _ => format!("{times} times"),
                };
                match for_each {
                    LimitSpan::Wave => format!("{times} a wave"),
                    LimitSpan::Run => format!("only {times}"),
                    LimitSpan::Victim => format!("{times} for each enemy"),
                }
            }
            _ => return None,
        };
        Some(if is_wanted { ration } else { format!("except {ration}") })
    }

    /// A condition as a clause that is true when it comes out as `is_wanted` asks.
    pub fn criterion(self, criterion: &Criterion, is_wanted: bool) -> String {
        let content = self.content;
        let (is, has) = if is_wanted { ("is", "has") } else { ("is not", "has no") };
        match *criterion {
            Criterion::Below { value, limit } => self.comparison(value, limit, is_wanted),
            Criterion::AtLeast { value, limit } => self.comparison(value, limit, !is_wanted),
            Criterion::Within { what, secs } => activity(what, secs, is_wanted),
            Criterion::From { source } => format!("the attack {is} from {}", source_kind(source)),
            Criterion::Tagged { tag } => {
                format!("the attack {is} from a {} weapon or card", content.tags[tag].name)
            }
            Criterion::Critical => format!("the hit {is} critical"),
            Criterion::OtherIs { ref kinds } => {
                let names = kinds.iter().map(|&kind| content.enemies[kind].name.clone());
                format!("the enemy {is} {}", with_article(&listed(names, "or")))
            }
            Criterion::OtherIsMighty => format!("the enemy {is} a boss or an elite"),
            Criterion::OtherHasAura { element: Some(element) } => {
                format!("the enemy {has} {} on it", self.element(element))
            }
            Criterion::OtherHasAura { element: None } => {
                format!("the enemy {}", if is_wanted { "has an aura" } else { "has no aura" })
            }
            Criterion::Chance { .. }
            | Criterion::EveryNth { .. }
            | Criterion::Cooldown { .. }
            | Criterion::Limit { .. } => Self::ration(criterion, is_wanted).unwrap_or_default(),
        }
    }

    fn comparison(self, gauge: Gauge, limit: f32, is_below: bool) -> String {
        let (relation, bound) =
            if is_below { ("below", "fewer than") } else { ("at least", "at least") };
        let figure = figure(gauge, limit);
        match gauge {
            Gauge::Shards | Gauge::Cards { .. } | Gauge::Stacks { .. } => {
                format!("you hold {bound} {figure} {}", self.unit(gauge, limit))
            }
            Gauge::EnemiesNear if limit == 1.0 => {
                format!("{} enemy is near", if is_below { "no" } else { "an" })
            }
            Gauge::EnemiesNear => format!("{bound} {figure} enemies are near"),
            Gauge::OtherDistance => {
                let other = self.either("the enemy is", "you are");
                format!("{other} {} {figure}", if is_below { "within" } else { "beyond" })
            }
            _ => format!("{} is {relation} {figure}", self.gauge(gauge)),
        }
    }

    /// A figure as a noun, as in `your combo`.
    pub(super) fn gauge(self, gauge: Gauge) -> String {
        match gauge {
            Gauge::HealthShare | Gauge::Health => self.either("your health", "its health").into(),
            Gauge::HealthMissing => self.either("your missing health", "its missing health").into(),
            Gauge::Combo => "your combo".into(),
            Gauge::Stat { stat } => {
                let (Wording::Amount(name) | Wording::Share(name)) = stat.wording();
                format!("your {name}")
            }
            Gauge::WeaponDamage => "weapon damage".into(),
            Gauge::Firepower => "firepower".into(),
            Gauge::EventAmount => "the amount".into(),
            Gauge::OtherHealthShare => self.either("the enemy's health", "your health").into(),
            Gauge::OtherDistance => "the distance".into(),
            Gauge::Shards | Gauge::EnemiesNear | Gauge::Cards { .. } | Gauge::Stacks { .. } => {
                self.unit(gauge, 2.0)
            }
        }
    }

    /// What a figure counts, as it is written after `amount` of it.
    fn unit(self, gauge: Gauge, amount: f32) -> String {
        let plural = if amount == 1.0 { "" } else { "s" };
        match gauge {
            Gauge::Shards => format!("shard{plural}"),
            Gauge::Combo => format!("kill{plural} in your combo"),
            Gauge::EnemiesNear => {
                format!("{} near", if amount == 1.0 { "enemy" } else { "enemies" })
            }
            Gauge::Cards { tag } => format!("{} card{plural}", self.content.tags[tag].name),
            Gauge::Stacks { buff } => format!("stack{plural} of {}", self.content.buffs[buff].name),
            Gauge::HealthMissing => format!("point{plural} of health missing"),
            _ if is_share(gauge) => format!("of {}", self.gauge(gauge)),
            _ => format!("point{plural} of {}", self.gauge(gauge)),
        }
    }

    /// What something is counted for, as in `for each shard`. Its cap is left out.
    pub(super) fn scaling(self, Scaling { value, every, .. }: Scaling) -> String {
        match self.unit(value, every) {
            unit if every == 1.0 && !is_share(value) => format!("for each {unit}"),
            unit => format!("for every {} {unit}", figure(value, every)),
        }
    }
}

fn is_share(gauge: Gauge) -> bool {
    match gauge {
        Gauge::Stat { stat } => matches!(stat.wording(), Wording::Share(_)),
        _ => matches!(gauge, Gauge::HealthShare | Gauge::OtherHealthShare),
    }
}

fn figure(gauge: Gauge, amount: f32) -> String {
    if is_share(gauge) { percent(amount) } else { number(amount) }
}

fn activity(what: Activity, secs: f32, is_wanted: bool) -> String {
    let (doing, done) = match what {
        Activity::Moving => ("moving", "moved"),
        Activity::Dashing => ("dashing", "dashed"),
        Activity::Focusing => ("focusing", "focused"),
        Activity::Detonating => ("detonating", "detonated"),
        Activity::InZone => ("in one of your zones", "been in one of your zones"),
        Activity::Firing => ("firing", "fired"),
        Activity::Hitting => ("hitting an enemy", "hit an enemy"),
        Activity::Killing => ("killing", "killed"),
        Activity::Hurt => ("being hurt", "been hurt"),
        Activity::Healed => ("being healed", "been healed"),
        Activity::Collecting => ("picking something up", "picked something up"),
    };
    match (secs == 0.0, is_wanted) {
        (true, true) => format!("you are {doing}"),
        (true, false) => format!("you are not {doing}"),
        (false, true) => format!("you have {done} in the last {}", seconds(secs)),
        (false, false) => format!("you have not {done} for {}", seconds(secs)),
    }
}

pub(super) fn source_kind(kind: SourceKind) -> &'static str {
    match kind {
        SourceKind::Weapon => "a weapon",
        SourceKind::Special => "a special",
        SourceKind::Ability => "an ability",
        SourceKind::Detonation => "a detonation",
        SourceKind::Ally => "your ally",
        SourceKind::Element => "an aura or a reaction",
        SourceKind::Proc => "a card",
        SourceKind::Enemy => "an enemy",
        SourceKind::Other => "thorns, a hazard or the void",
    }
}
