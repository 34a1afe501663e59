//! The flags that give a command the setup which was chosen in the editor.

use voidbreaker_engine::bot::Skill;
use voidbreaker_engine::content::Content;
use voidbreaker_engine::sim::{Setup, Start};

use super::share_code;

/// Each flag with its value, as one argument. Assists are left out, since they have no flags.
pub fn of(content: &Content, setup: &Setup, skill: Skill) -> Vec<String> {
    let mut flags = of_mode_and_progress(content, setup);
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
    ];
    flags.extend(others.into_iter().flatten());
    flags
}

/// The flags for the mode, and for what was bought and unlocked in it. Those say all or nothing, so
/// a player's setup, as a replay brings, is given by its share code.
fn of_mode_and_progress(content: &Content, setup: &Setup) -> Vec<String> {
    let mut flags = vec![format!("--mode={}", setup.mode)];
    let Ok(mode) = content.find_mode(&setup.mode).map(|id| &content.modes[id]) else {
        return flags;
    };
    let parts = [
        ("--forge=max", &setup.forge, mode.full_forge(content)),
        ("--grind=max", &setup.grind, mode.full_grind(content)),
        ("--new-profile", &setup.undone_feats, mode.all_locks(content)),
    ];
    let held = parts.iter().filter(|(_, rows, _)| !rows.is_empty());
    if held.clone().any(|(_, rows, all)| *rows != all) {
        let mut progress = Setup::new(&setup.mode);
        progress.forge.clone_from(&setup.forge);
        progress.grind.clone_from(&setup.grind);
        progress.undone_feats.clone_from(&setup.undone_feats);
        if let Some(code) = share_code::encode(content, &progress) {
            return vec![format!("--code={code}")];
        }
    }
    flags.extend(held.map(|(flag, ..)| flag.to_string()));
    flags
}

#[cfg(test)]
mod tests {
    use voidbreaker_engine::content::ContentFolder;
    use voidbreaker_engine::profile::Profile;

    use super::*;

    #[test]
    fn a_part_of_the_forge_or_of_the_feats_is_given_by_a_code() {
        let content = &ContentFolder::built_in().load().unwrap();
        let story = content.find_mode("story").unwrap();
        let mut setup = Profile::default().setup(content, story, 1);
        setup.forge = content.modes[story].full_forge(content);
        let whole = of_mode_and_progress(content, &setup);
        assert_eq!(whole[1..], ["--forge=max", "--new-profile"]);

        setup.forge.truncate(2);
        setup.undone_feats.truncate(3);
        let [flag] = &of_mode_and_progress(content, &setup)[..] else { panic!("not one flag") };
        let given = share_code::decode(content, flag.strip_prefix("--code=").unwrap()).unwrap();
        assert_eq!((given.forge, given.undone_feats), (setup.forge, setup.undone_feats));
    }
}
