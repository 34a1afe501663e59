//! A stage's dangers, written from its row.

use voidbreaker_engine::content::{Content, PieceKind, Stage};

use crate::common::words;

/// One line for each way in which a stage differs from its director, with whether that helps.
pub fn stage_dangers(stage: &Stage, content: &Content) -> Vec<(String, bool)> {
    let factors = [
        (stage.crowd_factor, "enemies"),
        (stage.scale.health, "enemy health"),
        (stage.scale.damage, "enemy damage"),
    ];
    let changed = factors.into_iter().filter(|&(factor, _)| factor != 1.0);
    let mut lines = Vec::from_iter(changed.map(|(factor, what)| {
        let sign = if factor > 1.0 { '+' } else { '−' };
        (
            format!("{sign}{}% {what}", words::number(((factor - 1.0) * 100.0).abs().round())),
            factor < 1.0,
        )
    }));

    let of_bands =
        stage.bands.iter().flat_map(|&band| &content.bands[band].mix).map(|entry| entry.enemy);
    let natives = stage.spawns.iter().map(|spawn| spawn.enemy).chain(of_bands);
    let mut names = Vec::from_iter(natives.map(|enemy| content.enemies[enemy].name.as_str()));
    names.sort_unstable();
    names.dedup();
    lines.extend((!names.is_empty()).then(|| (format!("Home of: {}", names.join(", ")), false)));

    let map = stage.map.map(|map| &content.maps[map]);
    let has = |kind| map.is_some_and(|map| map.pieces.iter().any(|piece| piece.kind == kind));
    let features = [
        (has(PieceKind::Hazard), "hazards"),
        (has(PieceKind::Belt), "belts"),
        (map.is_some_and(|map| map.darkness > 0.0), "darkness"),
        (stage.elites.is_some(), "elites"),
        (!stage.encounters.is_empty(), "ambushes"),
    ];
    let features = Vec::from_iter(
        features.into_iter().filter_map(|(is_there, name)| is_there.then_some(name)),
    );
    lines.extend((!features.is_empty()).then(|| (format!("Has {}", features.join(", ")), false)));
    lines
}
