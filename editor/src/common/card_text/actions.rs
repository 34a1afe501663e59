//! The actions of procs, in words.

use voidbreaker_engine::content::{
    Bearing, Buff, Element, FireMode, Gauge, Id, ProcAction, ProcEvent, ProcTarget, Scaling, Stat,
    Zone, ZoneMotion,
};

use super::Phrasing;
use super::phrasing::{listed, percent, seconds, with_article};
use crate::common::words::{self, number};

impl Phrasing<'_> {
    /// An action as a command, in lower case: `heal 1`.
    pub fn action(self, action: &ProcAction, event: ProcEvent) -> String {
        let content = self.content;
        match *action {
            ProcAction::Fire { ref fire, directions, damage, per, toward, element, .. } => {
                format!(
                    "fire {} for {}",
                    self.volley(fire, directions, toward),
                    self.damage(damage, per, element)
                )
            }
            ProcAction::Damage { to, damage, per, element } => {
                format!("deal {} to {}", self.damage(damage, per, element), self.target(to))
            }
            ProcAction::Buff { buff, stacks } => self.buff(&content.buffs[buff], stacks),
            ProcAction::EndBuff { buff } => format!("lose {}", content.buffs[buff].name),
            ProcAction::ChangeHit { multiply, crit_chance, ignores_armour, element } => {
                let change = |stacks: f32| {
                    let gain = multiply.powf(stacks) - 1.0;
                    format!("{}{}", if gain < 0.0 { '−' } else { '+' }, percent(gain.abs()))
                };
                let crits = self.growing(|stacks| percent(crit_chance * stacks));
                self.changes(
                    event,
                    [
                        (multiply != 1.0).then(|| format!("{} damage", self.growing(change))),
                        (crit_chance > 0.0).then(|| format!("+{crits} critical chance")),
                        ignores_armour.then(|| "a way through armour".into()),
                        element.map(|element| self.element(element).into()),
                    ],
                )
            }
            ProcAction::ChangeShot {
                pierce,
                bounces,
                hops,
                explosion_radius,
                homing_radians_per_sec,
            } => {
                let more = |count, one, many| {
                    (count > 0).then(|| format!("+{}", self.stacked_count(count, one, many)))
                };
                self.changes(
                    event,
                    [
                        more(pierce, "enemy pierced", "enemies pierced"),
                        more(bounces, "ricochet", "ricochets"),
                        more(hops, "jump of lightning", "jumps of lightning"),
                        (explosion_radius > 0.0)
                            .then(|| format!("+{} blast radius", self.stacked(explosion_radius))),
                        (homing_radians_per_sec > 0.0)
                            .then(|| format!("+{} homing", self.stacked(homing_radians_per_sec))),
                    ],
                )
            }
            ProcAction::Leave { zone, at, per } => self.zone(&content.zones[zone], at, per),
            ProcAction::Aura { to, element, stacks } => {
                format!(
                    "lay {} of {} on {}",
                    self.stacked_count(stacks, "stack", "stacks"),
                    self.element(element),
                    self.target(to)
                )
            }
            ProcAction::Push { to, distance } if distance < 0.0 => {
                format!("pull in {}", self.target(to))
            }
            ProcAction::Push { to, .. } => format!("throw back {}", self.target(to)),
            ProcAction::Summon { enemy, count: 1, .. } => {
                format!(
                    "call in {}",
                    with_article(&format!("hostile {}", content.enemies[enemy].name))
                )
            }
            ProcAction::Summon { enemy, count, .. } => {
                format!("call in {count} hostile {}s", content.enemies[enemy].name)
            }
            ProcAction::Heal { amount, per } => {
                let verb = if event == ProcEvent::Died { "rise again with" } else { "regain" };
                format!("{verb} {}", self.amount(amount, per, "health"))
            }
            ProcAction::Block => "block it".into(),
            ProcAction::Invulnerable { secs } => format!("be invulnerable for {}", seconds(secs)),
            ProcAction::EraseShots { radius } => {
                format!("erase enemy shots in a radius of {}", number(radius))
            }
            ProcAction::Drop { what, count } => {
                let name = Self::pickup(what);
                format!("drop {}", self.stacked_count(count, name, &format!("{name}s")))
            }
            ProcAction::Recharge { what, secs } => {
                let time = self.growing(|stacks| seconds(secs * stacks));
                format!("recharge your {} by {time}", Self::move_name(what))
            }
            ProcAction::Spend { shards, health } => {
                let shards = (shards > 0).then(|| words::count(shards as usize, "shard"));
                let health = (health > 0.0).then(|| format!("{} health", number(health)));
                format!("spend {}", listed(shards.into_iter().chain(health), "and"))
            }
            ProcAction::CallAlly => format!("call {} to your side", self.ally()),
            ProcAction::GrantCard { card, replacing } => {
                match (&content.upgrades[card].name, replacing) {
                    (name, Some(old)) => format!("turn {} into {name}", content.upgrades[old].name),
                    (name, None) => format!("gain {name}"),
                }
            }
            ProcAction::GrantWeapon { weapon } => {
                let row = &content.weapons[weapon];
                match row.evolves_from {
                    Some(old) => format!("your {} becomes {}", content.weapons[old].name, row.name),
                    None => format!("gain the weapon {}, or a level of it", row.name),
                }
            }
        }
    }

    /// The ally's name, where the content has only one.
    pub(super) fn ally(self) -> String {
        let allies = self.content.rulebooks.iter().filter_map(|(_, book)| book.ally.as_ref());
        match Vec::from_iter(allies)[..] {
            [only] => only.name.clone(),
            _ => "your ally".into(),
        }
    }

    /// What a proc's changes are to.
    pub(super) fn subject_of_changes(event: ProcEvent) -> &'static str {
        if event == ProcEvent::Fired { "that shot" } else { "that hit" }
    }

    fn changes<const N: usize>(self, event: ProcEvent, changes: [Option<String>; N]) -> String {
        let subject = Self::subject_of_changes(event);
        match listed(changes.into_iter().flatten(), "and") {
            changes if changes.is_empty() => format!("leave {subject} as it is"),
            changes => format!("give {subject} {changes}"),
        }
    }

    fn damage(self, damage: f32, per: Option<Scaling>, element: Option<Id<Element>>) -> String {
        let amount = self.amount(damage, per, "damage");
        element.map_or(amount.clone(), |element| format!("{amount} with {}", self.element(element)))
    }

    /// An amount of something, or the share of a figure that it is.
    fn amount(self, amount: f32, per: Option<Scaling>, noun: &str) -> String {
        let Some(per) = per else { return format!("{} {noun}", self.stacked(amount)) };
        let share = self.growing(|stacks| percent(amount * stacks / per.every));
        let scaled = match per.value {
            Gauge::WeaponDamage | Gauge::Firepower if noun == "damage" => {
                format!("{share} {}", self.gauge(per.value))
            }
            Gauge::EventAmount => format!("{share} as much {noun}"),
            Gauge::Stat { stat: Stat::MaxHealth } if noun == "health" => {
                format!("{share} of max health")
            }
            _ => format!("{} {noun} {}", self.stacked(amount), self.scaling(per)),
        };
        let cap = per.max_times.map(|most| format!(" (up to {})", self.stacked(amount * most)));
        scaled + &cap.unwrap_or_default()
    }

    fn volley(self, fire: &FireMode, directions: u32, toward: Bearing) -> String {
        let noun = match *fire {
            FireMode::Nova { radius } => return format!("a blast of radius {}", number(radius)),
            FireMode::Spread { .. } => "pellet",
            FireMode::Rail { .. } => "piercing slug",
            FireMode::Lob { .. } => "bomb",
            FireMode::Arc { .. } => "jumping bolt",
            FireMode::Beam { .. } => "beam",
            _ => "shot",
        };
        let shots = match directions * fire.projectiles() {
            1 => with_article(noun),
            count => format!("{count} {noun}s"),
        };
        match (directions, toward) {
            (3.., _) => format!("a ring of {shots}"),
            (2, _) => format!("{shots} both ways"),
            (_, Bearing::Onward) => format!("{shots} ahead"),
            (_, Bearing::Backward) => format!("{shots} backward"),
            (_, Bearing::Nearest) => {
                format!("{shots} at {}", self.either("the nearest enemy", "you"))
            }
            (_, Bearing::Random) => format!("{shots} at random"),
        }
    }

    fn target(self, target: ProcTarget) -> String {
        let enemies = |count| if count == 1 { "enemy".into() } else { format!("{count} enemies") };
        match target {
            ProcTarget::Place => "the spot".into(),
            ProcTarget::Owner => self.either("you", "itself").into(),
            ProcTarget::Other => self.either("that enemy", "you").into(),
            ProcTarget::Around { radius: reach }
            | ProcTarget::AroundOwner { radius: reach }
            | ProcTarget::Nearest { range: reach, .. }
            | ProcTarget::Random { range: reach, .. }
                if self.is_enemy =>
            {
                format!("you, if within {}", number(reach))
            }
            ProcTarget::Around { radius } => format!("enemies in a radius of {}", number(radius)),
            ProcTarget::AroundOwner { radius } => {
                format!("enemies in a radius of {} around you", number(radius))
            }
            ProcTarget::Nearest { count, .. } => format!("the nearest {}", enemies(count)),
            ProcTarget::Random { count: 1, .. } => "a random enemy".into(),
            ProcTarget::Random { count, .. } => format!("{count} random enemies"),
        }
    }

    fn buff(self, buff: &Buff, stacks: u32) -> String {
        let name = match (stacks, self.stacks_held) {
            (1, 0) => buff.name.clone(),
            _ => format!("{} {}", self.stacked(stacks as f32), buff.name),
        };
        let time = buff.duration_secs.map(|secs| format!(" for {}", seconds(secs)));
        let effects = Some(self.effects(&buff.effects)).filter(|effects| !effects.is_empty());
        let cap = (buff.max_stacks > 1).then(|| format!("stacks to {}", buff.max_stacks));
        format!("gain {name}{}{}", time.unwrap_or_default(), aside([effects, cap]))
    }

    fn zone(self, zone: &Zone, at: ProcTarget, per: Option<Scaling>) -> String {
        let is_lively = zone.gun.is_some() || !matches!(zone.motion, ZoneMotion::Stays);
        let place = match at {
            ProcTarget::Place | ProcTarget::Owner => String::new(),
            _ => format!(" on {}", self.target(at)),
        };
        let pull = if zone.pull_speed > 0.0 { "pulls" } else { "repels" };
        let doings = aside([
            (zone.damage_per_sec > 0.0)
                .then(|| format!("{} a second", self.amount(zone.damage_per_sec, per, "damage"))),
            zone.gun.as_ref().map(|gun| {
                let damage = self.amount(gun.damage, per, "damage");
                format!("shoots for {damage} every {}", seconds(gun.every_secs))
            }),
            zone.element.map(|element| format!("lays {}", self.element(element))),
            (zone.pull_speed != 0.0).then(|| pull.into()),
            (zone.erases_shots && !self.is_enemy).then(|| "erases shots".into()),
            zone.ends_on_touch.then(|| "ends when touched".into()),
        ]);
        let verb = if is_lively { "summon" } else { "leave" };
        format!(
            "{verb} {}{place} for {}{doings}",
            with_article(&zone.name),
            seconds(zone.life_secs)
        )
    }
}

/// Some remarks in brackets after a space, or nothing if there are none.
fn aside<const N: usize>(remarks: [Option<String>; N]) -> String {
    match Vec::from_iter(remarks.into_iter().flatten()).join(", ") {
        remarks if remarks.is_empty() => remarks,
        remarks => format!(" ({remarks})"),
    }
}
