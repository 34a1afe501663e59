//! Fitting the toolbar's choices to the content as it is now.

use std::sync::Arc;

use anyhow::Context as _;
use voidbreaker_engine::balance::{DEFAULT_TICK_LIMIT, Series};
use voidbreaker_engine::bot::Style;
use voidbreaker_engine::content::{Content, Kind, RowKey};
use voidbreaker_engine::sim::{Setup, Start};

/// Returns a series for as much of the setup as the content can still play. It drops the weapon
/// first, then everything but the mode, and last tries the other modes.
pub(super) fn nearest_choices(
    content: &Arc<Content>,
    setup: &Setup,
    style: Style,
) -> anyhow::Result<Series> {
    let mut unarmed = setup.clone();
    unarmed.weapon = None;
    let modes = content.modes.iter().map(|(id, _)| Setup::new(&content.modes.reference(id)));
    let mut setups = [setup.clone(), unarmed, Setup::new(&setup.mode)].into_iter().chain(modes);
    setups
        .find_map(|candidate| {
            Series::new(Arc::clone(content), candidate, style, DEFAULT_TICK_LIMIT).ok()
        })
        .context("no mode can be played")
}

/// The setup of `choices`, with the ids that its rows have in `content`.
pub(super) fn renamed_setup(choices: &Series, content: &Content) -> Setup {
    let (mut setup, before) = (choices.setup().clone(), choices.content());
    let mode = before.modes.key(choices.start().mode());
    let renames = before.renames_to(content);
    if renames.is_empty() {
        return setup;
    }
    let present = |key: &RowKey| {
        renames.iter().find(|rename| rename.old == *key).map_or(key, |rename| &rename.new).clone()
    };
    if present(mode) != *mode {
        setup.mode = present(mode).reference();
    }
    let (boss, encounter) = match &mut setup.start {
        Start::Boss(id) => (Some(id), None),
        Start::Encounter(id) => (None, Some(id)),
        _ => (None, None),
    };
    let weapons = setup.weapon.iter_mut().chain(&mut setup.more_weapons).chain(&mut setup.grind);
    let names: [(Kind, Vec<&mut String>); _] = [
        (Kind::Weapon, weapons.collect()),
        (Kind::Upgrade, setup.upgrades.iter_mut().chain(&mut setup.withheld_upgrades).collect()),
        (Kind::Character, setup.character.iter_mut().collect()),
        (Kind::Modifier, setup.modifiers.iter_mut().collect()),
        (Kind::ForgeNode, setup.forge.iter_mut().collect()),
        (Kind::Feat, setup.undone_feats.iter_mut().collect()),
        (Kind::Scenario, setup.scenario.iter_mut().collect()),
        (Kind::Enemy, Vec::from_iter(boss)),
        (Kind::Encounter, Vec::from_iter(encounter)),
        (Kind::Map, setup.map.iter_mut().collect()),
        (Kind::Stage, setup.stages.iter_mut().collect()),
    ];
    for (kind, names) in names {
        for name in names {
            // A name that has not changed may have come to mean a renamed row of a nearer folder.
            if let [row] = before.rows_named(&mode.folder, kind, name)[..]
                && content.rows_named(&mode.folder, kind, name) != [&present(row)]
            {
                let is_bare = !name.contains('.');
                *name = present(row).reference_from(if is_bare { &mode.folder } else { "" });
            }
        }
    }
    setup
}
