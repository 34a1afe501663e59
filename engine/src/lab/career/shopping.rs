//! What a career's bot buys between runs.

use crate::content::{Content, Id, Loadout, Mode};
use crate::profile::{Earnings, Offer, Profile, Ware};

/// All that the menus sell for a mode.
pub(super) fn wares_of(content: &Content, mode: &Mode) -> Vec<Ware> {
    let mut wares = Vec::from_iter(shop_of(mode));
    if matches!(mode.loadout, Loadout::Chosen) {
        wares.extend(mode.characters.iter().map(|&id| Ware::Character(id)));
        wares.extend(
            mode.starting_weapons(content).flat_map(|id| [Ware::Weapon(id), Ware::Grind(id)]),
        );
    }
    wares
}

fn shop_of(mode: &Mode) -> impl Iterator<Item = Ware> {
    mode.forge.iter().filter(|_| !mode.shop.is_empty()).map(|&id| Ware::ForgeLevel(id))
}

pub(super) fn owns(profile: &Profile, content: &Content, ware: Ware) -> bool {
    profile.offer(content, ware) == Offer::Owned
}

/// Whether a ware could still be bought, now or with more to spend.
pub(super) fn is_for_sale(profile: &Profile, content: &Content, ware: Ware) -> bool {
    matches!(profile.offer(content, ware), Offer::Affordable(_) | Offer::TooDear(_))
}

/// The share of everything in a mode's shop that some earnings would pay for, unless it is free.
pub(super) fn shop_share(content: &Content, mode: &Mode, earnings: &Earnings) -> Option<f64> {
    let levels = || {
        let nodes = mode.forge.iter().map(|&id| &content.forge[id]);
        let sold = nodes.filter(|node| !mode.shop.is_empty() && node.instead_of.is_none());
        sold.flat_map(|node| &node.levels)
    };
    let cores: f64 = levels().map(|level| f64::from(level.cost_cores)).sum();
    let gold: f64 = levels().map(|level| f64::from(level.cost_gold)).sum();
    let paid = [(earnings.cores, cores), (earnings.gold, gold)]
        .into_iter()
        .filter(|&(_, price)| price > 0.0);
    paid.map(|(earned, price)| earned as f64 / price).reduce(f64::min)
}

/// Buys the cheapest thing that the profile can afford for any of the modes, and returns its name.
pub(super) fn buy_cheapest(
    profile: &mut Profile,
    content: &Content,
    modes: &[Id<Mode>],
) -> Option<String> {
    // The shelf sells a weapon only to a character who can equip it, so one is picked first.
    let buyer_of = |mode: Id<Mode>, ware| {
        let (Ware::Weapon(weapon), characters @ [_, ..]) =
            (ware, &content.modes[mode].characters[..])
        else {
            return Some(None);
        };
        let fits = |&&id: &&_| {
            owns(profile, content, Ware::Character(id))
                && content.may_equip(Some(id), weapon).is_ok()
        };
        characters.iter().find(fits).map(|&id| Some(Ware::Character(id)))
    };
    let on_sale = modes.iter().flat_map(|&mode| {
        wares_of(content, &content.modes[mode]).into_iter().map(move |ware| (mode, ware))
    });
    let affordable =
        on_sale.filter_map(|(mode, ware)| match (profile.offer(content, ware), ware) {
            (_, Ware::Grind(weapon)) if !owns(profile, content, Ware::Weapon(weapon)) => None,
            (Offer::Affordable(price), _) => {
                Some((price.cores + price.gold, mode, buyer_of(mode, ware)?, ware))
            }
            _ => None,
        });
    let (_, mode, buyer, ware) = affordable.min_by_key(|&(price, ..)| price)?;
    let levels_before = profile.levels(content, ware);
    buyer.into_iter().chain([ware]).for_each(|ware| profile.take(content, mode, ware));
    let level = Some(profile.levels(content, ware)).filter(|&level| level > levels_before)?;
    Some(match ware {
        Ware::Weapon(id) => content.weapons[id].name.clone(),
        Ware::Character(id) => content.characters[id].name.clone(),
        Ware::Grind(id) => format!("{} grind {level}", content.weapons[id].name),
        Ware::ForgeLevel(id) => format!("{} {level}", content.forge[id].name),
    })
}
