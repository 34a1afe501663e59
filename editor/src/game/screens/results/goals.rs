//! What a player might do next, which follows from the profile and the content.

use voidbreaker_engine::content::{Content, Enemy, Feat, Id, Loadout, Mode};
use voidbreaker_engine::math::secs_from_ticks;
use voidbreaker_engine::profile::{Offer, Price, Profile, Ware};
use voidbreaker_engine::sim::Summary;
use voidbreaker_engine::world::Outcome;

/// The mode whose shop takes what `mode` earns: itself, or else an open one that also pays in cores.
pub fn shop_for(content: &Content, profile: &Profile, mode: Id<Mode>) -> Option<Id<Mode>> {
    let pays_cores = |id: Id<Mode>| content.modes[id].cores.is_some();
    let others = (content.modes.iter().map(|(id, _)| id))
        .filter(|&id| pays_cores(mode) && pays_cores(id) && profile.lock_on(content, id).is_none());
    [mode].into_iter().chain(others).find(|&id| !content.modes[id].shop.is_empty())
}

/// The cheapest thing that is still for sale, which is the nearest if it cannot be afforded yet.
#[derive(Clone, Copy)]
pub struct NextPurchase {
    pub ware: Ware,
    pub price: Price,
    /// What the player lacks of the price.
    pub shortfall: Price,
    /// How many other things the player could buy in its place.
    pub alternatives: usize,
}

impl NextPurchase {
    /// The next purchase in a mode's shop or its loadout, unless everything is bought.
    pub fn next(content: &Content, profile: &Profile, mode: Id<Mode>) -> Option<Self> {
        let lack = |price: u32, held: u64| u64::from(price).saturating_sub(held) as u32;
        let for_sale =
            Vec::from_iter(wares(content, profile, mode).into_iter().filter_map(|ware| {
                let (Offer::Affordable(price) | Offer::TooDear(price)) =
                    profile.offer(content, ware)
                else {
                    return None;
                };
                let (cores, gold) =
                    (lack(price.cores, profile.cores()), lack(price.gold, profile.gold()));
                Some(Self { ware, price, shortfall: Price { cores, gold }, alternatives: 0 })
            }));
        let rank = |purchase: &&Self| {
            let Self { price, shortfall, .. } = purchase;
            (shortfall.cores, shortfall.gold, price.cores, price.gold)
        };
        let affordable = for_sale.iter().filter(|purchase| purchase.is_affordable()).count();
        let nearest = for_sale.iter().min_by_key(rank)?;
        Some(Self { alternatives: affordable.saturating_sub(1), ..*nearest })
    }

    /// Whether the player lacks nothing.
    pub fn is_affordable(&self) -> bool {
        self.shortfall == Price::default()
    }

    /// The share of the price that the player has, in the currency that they are shortest of.
    pub fn share_saved(&self) -> f32 {
        let share = |lack: u32, price: u32| 1.0 - lack as f32 / price.max(1) as f32;
        share(self.shortfall.cores, self.price.cores)
            .min(share(self.shortfall.gold, self.price.gold))
    }
}

/// Everything that a mode's shop and its loadout would sell to this player.
fn wares(content: &Content, profile: &Profile, id: Id<Mode>) -> Vec<Ware> {
    let mode = &content.modes[id];
    let mut wares = Vec::from_iter(mode.forge.iter().map(|&node| Ware::ForgeLevel(node)));
    if matches!(mode.loadout, Loadout::Chosen) {
        let character = profile.character(content, id);
        let weapons = (mode.starting_weapons(content))
            .filter(|&weapon| content.may_equip(character, weapon).is_ok());
        wares.extend(weapons.map(|weapon| match profile.offer(content, Ware::Weapon(weapon)) {
            Offer::Owned => Ware::Grind(weapon),
            _ => Ware::Weapon(weapon),
        }));
        wares.extend(mode.characters.iter().map(|&character| Ware::Character(character)));
    }
    wares
}

/// Something that the player has yet to do.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum NextGoal {
    /// Getting to the first boss that no run has passed. It is `due` at that wave or minute.
    Boss { enemy: Id<Enemy>, due: f64 },
    /// Winning the mode that was just played.
    Win,
    /// Doing the nearest of the mode's feats.
    Feat(Id<Feat>),
    /// Playing another mode, which is open and has not been won.
    OtherMode(Id<Mode>),
    /// Beating this score, once every mode is won.
    Score(u64),
}

impl NextGoal {
    /// The next goal after a `run` of `mode`. The run counts even if it earned nothing.
    pub fn next(
        content: &Content,
        profile: &Profile,
        mode: Id<Mode>,
        run: &Summary,
    ) -> Option<Self> {
        let (row, record) = (&content.modes[mode], profile.record(content, mode));
        let director = &content.directors[row.director];
        let mut feats = profile.nearest_feats(content).into_iter();
        let feat = feats.find(|&id| content.feats[id].modes.contains(&mode));
        if record.wins == 0 && run.outcome != Some(Outcome::Won) && director.has_end() {
            let passed = run.progress.max(match director.is_timed() {
                true => secs_from_ticks(record.best_ticks) / 60.0,
                false => record.best_wave.saturating_sub(1).into(),
            });
            let ahead = director
                .boss_schedule(row.wave_stride, &[])
                .into_iter()
                .find(|&(due, _)| due > passed);
            let share_of_way = passed / ahead.map_or(director.length(), |(due, _)| due);
            let nearer_feat = feat.filter(|&id| profile.feat_share(content, id) > share_of_way);
            let boss = ahead.map_or(Self::Win, |(due, enemy)| Self::Boss { enemy, due });
            return Some(nearer_feat.map_or(boss, Self::Feat));
        }
        let unwon = content.modes.iter().filter(|&(id, other)| {
            let record = profile.record(content, id);
            let is_winnable = content.directors[other.director].has_end();
            id != mode
                && profile.lock_on(content, id).is_none()
                && if is_winnable { record.wins == 0 } else { record.runs == 0 }
        });
        // What this mode unlocks comes first. Lessons and daily runs, with their set loadouts, come last.
        let other = unwon.min_by_key(|(_, other)| {
            (other.unlocked_by != Some(mode), !matches!(other.loadout, Loadout::Chosen))
        });
        let best_score = director.is_scored().then_some(record.best_score.max(run.score));
        // A mode that has not been tried is more of a novelty than a feat is.
        let is_untried = other.is_some_and(|(id, row)| {
            profile.record(content, id).runs == 0 && matches!(row.loadout, Loadout::Chosen)
        });
        feat.filter(|_| !is_untried)
            .map(Self::Feat)
            .or(other.map(|(id, _)| Self::OtherMode(id)))
            .or(best_score.map(Self::Score))
    }
}
