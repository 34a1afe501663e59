//! The flags that give a command the setup which was chosen in the editor.

use voidbreaker_engine::bot::Skill;
use voidbreaker_engine::content::Content;
use voidbreaker_engine::sim::{Assists, Setup, Start};

use super::share_code;

/// A setup as the command line takes it.
pub struct SetupFlags {
    /// Each flag with its value, as one argument.
    pub flags: Vec<String>,
    /// What the setup has that no flag can give, such as "the assists".
    pub left_out: Vec<&'static str>,
}

/// The flags that come nearest to a setup and a bot's skill.
pub fn of(content: &Content, setup: &Setup, skill: Skill) -> SetupFlags {
    let SetupFlags { mut flags, mut left_out } = of_mode_and_progress(content, setup);
    left_out.extend((setup.assists != Assists::default()).then_some("the assists"));
    left_out.extend((!setup.withheld_upgrades.is_empty()).then_some("the withheld cards"));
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
    SetupFlags { flags, left_out }
}

/// The flags for the mode, and for what was bought and unlocked in it. Those say all or nothing, so
/// a player's setup, as a replay brings, is given by its share code if it has one.
fn of_mode_and_progress(content: &Content, setup: &Setup) -> SetupFlags {
    let mut given =
        SetupFlags { flags: vec![format!("--mode={}", setup.mode)], left_out: Vec::new() };
    let Ok(id) = content.find_mode(&setup.mode) else { return given };
    let mode = &content.modes[id];
    let parts = [
        ("--forge=max", "the Forge", &setup.forge, mode.full_forge(content)),
        ("--grind=max", "the grinding", &setup.grind, mode.full_grind(content)),
        ("--new-profile", "the locks of feats", &setup.undone_feats, mode.all_locks(content)),
    ];
    for (flag, name, rows, all) in parts {
        if *rows == all && !rows.is_empty() {
            given.flags.push(flag.into());
        } else if !rows.is_empty() {
            given.left_out.push(name);
        }
    }
    if given.left_out.is_empty() {
        return given;
    }
    // A code names its mode with the folder, however the setup does.
    let mut progress = Setup::new(&content.modes.reference(id));
    progress.forge.clone_from(&setup.forge);
    progress.grind.clone_from(&setup.grind);
    progress.undone_feats.clone_from(&setup.undone_feats);
    match share_code::encode(content, &progress) {
        Some(code) => SetupFlags { flags: vec![format!("--code={code}")], left_out: Vec::new() },
        None => given,
    }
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
        let whole = of_mode_and_progress(content, &setup).flags;
        assert_eq!(whole[1..], ["--forge=max", "--new-profile"]);

        setup.forge.truncate(2);
        setup.undone_feats.truncate(3);
        setup.mode = "story".into();
        let [flag] = &of_mode_and_progress(content, &setup).flags[..] else {
            panic!("not one flag")
        };
        let given = share_code::decode(content, flag.strip_prefix("--code=").unwrap()).unwrap();
        assert_eq!((given.forge, given.undone_feats), (setup.forge, setup.undone_feats));
    }

    #[test]
    fn what_no_flag_can_give_is_named_and_not_rounded_up() {
        let content = &ContentFolder::built_in().load().unwrap();
        let mut setup = Setup::new("story");
        assert!(of(content, &setup, Skill::default()).left_out.is_empty());

        // A code has the levels in the order of the shop.
        setup.forge = content.modes[content.find_mode("story").unwrap()].full_forge(content);
        setup.forge.reverse();
        setup.forge.pop();
        setup.assists.damage_reduction_percent = 50;
        let SetupFlags { flags, left_out } = of(content, &setup, Skill::default());
        assert_eq!(flags, ["--mode=story", "--bot=cautious"]);
        assert_eq!(left_out, ["the Forge", "the assists"]);
    }
}
