//! The flags that give a command the setup which was chosen in the editor.

use voidbreaker_engine::bot::Skill;
use voidbreaker_engine::sim::{Setup, Start};

/// Each flag with its value, as one argument. Assists are left out, since they have no flags.
pub fn of(setup: &Setup, skill: Skill) -> Vec<String> {
    let mut flags = vec![format!("--mode={}", setup.mode)];
    flags.push(
        skill
            .style()
            .map_or(format!("--skill={}", skill.level()), |style| format!("--bot={style}")),
    );
    let named: [(&str, &[String]); _] = [
        ("weapon", setup.weapon.as_slice()),
        ("character", setup.character.as_slice()),
        ("modifier", &setup.modifiers),
        ("upgrade", &setup.upgrades),
        ("carry", &setup.more_weapons),
        ("scenario", setup.scenario.as_slice()),
        ("map", setup.map.as_slice()),
        ("stage", &setup.stages),
    ];
    flags.extend(
        named.iter().flat_map(|(flag, ids)| ids.iter().map(move |id| format!("--{flag}={id}"))),
    );
    let start = match &setup.start {
        Start::Wave(wave) => Some(format!("--wave={wave}")),
        Start::Minute(minute) => Some(format!("--minute={minute}")),
        Start::Boss(id) => Some(format!("--boss={id}")),
        Start::Encounter(id) => Some(format!("--encounter={id}")),
        _ => None,
    };
    let others = [
        start,
        setup.phase.map(|phase| format!("--phase={phase}")),
        setup.is_solo.then(|| "--solo".into()),
        setup.is_invulnerable.then(|| "--invulnerable".into()),
        (setup.ladder > 0).then(|| format!("--ladder={}", setup.ladder)),
        (!setup.forge.is_empty()).then(|| "--forge=max".into()),
        (!setup.grind.is_empty()).then(|| "--grind=max".into()),
        (!setup.undone_feats.is_empty()).then(|| "--new-profile".into()),
    ];
    flags.extend(others.into_iter().flatten());
    flags
}
