//! The mode and the build that a row is shown with.

use voidbreaker_engine::balance::Series;
use voidbreaker_engine::content::{Holder, Id, Kind, Loadout, Mode, Problem, RowKey};
use voidbreaker_engine::sim::{Setup, Start};
use voidbreaker_engine::world::Rules;

/// The toolbar's build from the beginning of a mode that suits a row: the toolbar's own if it does,
/// and else one of the row's folder.
pub fn home_of(choices: &Series, row: &RowKey) -> Series {
    let (content, playing) = (choices.content(), choices.start().mode());
    let rank = |&(id, mode): &(Id<Mode>, &Mode)| {
        let director = Rules::of(content, mode).director();
        let plays_it = match row.kind {
            Kind::Mode => content.modes.key(id) == row,
            Kind::Director => content.directors.key(mode.director) == row,
            Kind::Stage => director.stages().any(|stage| content.stages.key(stage) == row),
            _ => false,
        };
        let is_of_folder = content.modes.key(id).folder == row.folder;
        let is_plain = mode.wave_stride == 1 && matches!(mode.loadout, Loadout::Chosen);
        (!plays_it, director.route().is_none(), !is_of_folder, id != playing, !is_plain)
    };
    let home = content.modes.iter().min_by_key(rank).map_or(playing, |(id, _)| id);
    let at_home = choices.with_setup(|setup| {
        if home != playing {
            *setup = Setup::new(&content.modes.reference(home));
        }
        setup.start_at(Start::Beginning);
        // The toolbar's seed moves on by itself, which would change the picture under the pointer.
        (setup.scenario, setup.map, setup.stages, setup.seed) = (None, None, Vec::new(), 1);
    });
    at_home.unwrap_or_else(|_| choices.clone())
}

/// A series in which the player has a card or a weapon.
pub fn trying(base: &Series, holder: Holder) -> Result<Series, Problem> {
    let content = base.content();
    match holder {
        Holder::Weapon(weapon) => {
            // The chosen character or further weapons may not go with this one.
            let alone = || {
                base.with_setup(|setup| (setup.character, setup.more_weapons) = (None, Vec::new()))
            };
            base.with_weapon(weapon).or_else(|_| alone()?.with_weapon(weapon))
        }
        Holder::Upgrade(card) if base.start().world().player.stacks_of(card) > 0 => {
            Ok(base.clone())
        }
        Holder::Upgrade(card) if base.start().rules().mode.upgrades.contains(&card) => {
            base.holding(card)
        }
        Holder::Upgrade(card) => {
            // The card is tried in a mode that offers it, if there is one.
            let modes = content.modes.iter().filter(|(_, mode)| mode.upgrades.contains(&card));
            let home = modes
                .min_by_key(|(_, mode)| !matches!(mode.loadout, Loadout::Chosen))
                .map(|(id, _)| Setup::new(&content.modes.reference(id)));
            base.with_setup(|setup| *setup = home.unwrap_or(setup.clone()))?.holding(card)
        }
        _ => Ok(base.clone()),
    }
}
