//! Warnings about content that is valid but cannot do what it says.

#![expect(clippy::disallowed_methods, reason = "it checks what is really on the disk")]

use std::fs;

use super::folder::Folder;
use super::support::*;
use crate::content::{ContentFolder, Kind, Problem, RowKey};
use crate::files::StoragePath;

/// The warnings about the tests' content with some edits, which are separated by ` & `.
fn warnings(changes: &str) -> Vec<Problem> {
    let content = content(&Vec::from_iter(changes.split(" & ")));
    let warnings = content.warnings();
    for warning in &warnings {
        assert!(content.get(warning.path.as_ref().unwrap()).is_ok(), "{warning}");
    }
    warnings
}

/// Each line of `cases` goes `EDITS => PATH: WORDS`, and must give a warning at that path with those
/// words in it. A path that begins with `~` goes on from the row of the first edit.
#[track_caller]
fn assert_warned(cases: &str) {
    for case in cases.trim().lines().map(str::trim) {
        let (changes, expected) = case.split_once(" => ").unwrap();
        let row = RowKey::of(&edits(&[changes])[0].path).unwrap().to_string();
        let expected = expected.replace('~', &row);
        let (path, words) = expected.split_once(": ").unwrap();
        let found = warnings(changes);
        let is_expected =
            |warning: &Problem| warning.path == Some(path.into()) && warning.cause.contains(words);
        assert!(found.iter().any(is_expected), "{case}\n{found:#?}");
    }
}

#[test]
fn content_that_does_what_it_says_has_none() {
    assert_eq!(content(&[]).warnings(), []);
    let cases = r#"
        story.upgrades.swift.effects=[(stat: Damage, add: 1), (stat: Damage, multiply: 2)]
        story.upgrades.swift.effects=[(stat: Thorns, multiply: 2)] & story.upgrades.swift.requires=["thorns"]
        story.upgrades.swift.requires=["thorns", "thorns"]
        story.upgrades.vitality.effects=[]
        story.upgrades.ricochet.effects=[(stat: FocusCooldown, multiply: 0.5)]
        story.maps.ward.pieces.0.x=1650
        story.maps.ward.pieces.2.x=1640
        story.directors.campaign.spawns.4.cost=30
        story.directors.campaign.maps=[(from_wave: 1, map: "ward"), (from_wave: 10, map: "kiln")]
        story.directors.tutorial.lessons.0.goal=Nothing
        story.dialogue.boss_usher.when=BossPhase(boss: "assessor", phase: 3)
        story.dialogue.tale_start.lines=[]
        story.patterns.fan.finisher=Some("ring_8") & story.patterns.ring_8.finisher=Some("fan")
        survival.directors.onslaught.pace=[(at_secs: 900, per_sec: 9), (at_secs: 0, per_sec: 0)]
    "#;
    for case in cases.trim().lines() {
        assert_eq!(warnings(case), [], "{case}");
    }
}

#[test]
fn effects_and_cards_that_do_nothing_are_warned_of() {
    assert_warned(
        r#"
        story.upgrades.swift.effects.0=(stat: Damage, multiply: 2) => ~.effects.0: DamageMultiplier
        story.upgrades.swift.effects.0=(stat: Damage, multiply: 2) & story.modes.daily.effects=[(stat: Damage, add: 1)] => ~.effects.0: starts at 0
        story.forge.vitality.effects.0=(stat: Armour, multiply: 2) => ~.effects.0: use `add`
        story.characters.striker.effects=[(stat: Damage)] => ~.effects.0: as it is
        survival.modes.survival.effects=[(stat: StartShards, add: 2)] => ~.effects.0: no rulebook
        story.modes.tutorial.effects=[(stat: Area, add: 2)] => ~.effects.0: any weapon
        survival.weapons.nova.levels=[(effects: [(stat: Pierce, add: 1)])] => ~.levels.0.effects.0: fire mode
        survival.weapons.nova.levels=[(effects: [])] => ~.levels.0.effects: no effects
        story.upgrades.swift.max_stacks=0 => ~.max_stacks: never offered
        story.upgrades.swift.effects=[] => ~.effects: never offered
        story.upgrades.swift.effects.0.multiply=0.5 => ~.effects: never offered
        story.upgrades.swift.requires=["glass_core", "glass_core"] => ~.requires.1: only 1 deep
        story.upgrades.swift.requires=["survival.other"] & survival.upgrades.other=(name: "", rarity: Rare, max_stacks: 1, effects: []) => ~.requires.0: no mode offers both
        story.modifiers.frail.effects.0.add=1 => ~.effects: costs nothing
        story.forge.vitality.levels=[] => ~.levels: nothing to buy
        story.abilities.void_pulse.action=None => ~: does nothing
        story.abilities.void_pulse.slot=None => ~.slot: no button
        story.abilities.void_pulse.action=Some(Phase) => ~.duration_secs: over at once
        story.abilities.void_pulse.from_wave=11 => ~.from_wave: over before
        "#,
    );
}

#[test]
fn weapons_and_elements_that_do_nothing_are_warned_of() {
    assert_warned(
        r#"
        story.weapons.pulse.damage=0 & story.weapons.pulse.grind=None => ~.damage: do nothing
        story.weapons.pulse.grind=Some((levels: 2, max_damage: 0.5, cost_cores: 1)) => ~.grind.max_damage: adds nothing
        story.weapons.pulse.levels=[(effects: [(stat: Damage, add: 1)])] => ~.levels: no card
        story.weapons.pulse.element_level=3 => ~.element_level: no `element`
        story.weapons.arc.fire.hop_range=0 => ~.fire.hop_range: never jumps
        survival.weapons.turret.fire.standing_secs=0 => ~.fire.standing_secs: before it fires
        story.specials.lance.multiplier=0 & story.specials.lance.element=None => ~.multiplier: do nothing
        common.elements.fire.max_stacks=0 => ~.max_stacks: no aura
        common.elements.fire.max_stacks=0 => common.reactions.shatter.between.0: no reaction
        common.elements.fire.aura_secs=0 => ~.aura_secs: gone at once
        common.reactions.overload.between=["cold", "fire"] => ~.between: shatter
        common.reactions.burst.damage=0 & common.reactions.burst.damage_per_stack=0 => ~.damage: does nothing
        "#,
    );
}

#[test]
fn enemies_and_patterns_that_never_act_are_warned_of() {
    assert_warned(
        r#"
        story.bosses.usher.boss.phases=[] => ~.boss.phases: no phases
        story.bosses.usher.boss=None => ~.boss: ordinary enemy
        story.bosses.usher.boss.phases.0.health_fraction=0.5 => ~.boss.phases.0.health_fraction: make it 1
        story.bosses.assessor.boss.phases.2.health_fraction=0.7 => ~.boss.phases.2.health_fraction: less than 0.5
        story.bosses.assessor.boss.phases.2.health_fraction=0 => ~.boss.phases.2.health_fraction: dead
        story.enemies.splitter.offspring.count=0 => ~.offspring.count: nobody
        story.enemies.tank.escorts=Some((kinds: ["drifter"], min_count: 3, max_count: 2)) => ~.escorts.max_count: swap
        story.enemies.tank.escorts=Some((kinds: [], min_count: 1, max_count: 2)) => ~.escorts.kinds: no escorts
        story.enemies.tank.movement=KeepAway(near: 9, far: 5, strafe_fraction: 1) => ~.movement.far: swap
        story.enemies.sniper.attack.range=0 => ~.attack.range: never in range
        story.enemies.shielded.shield.half_angle_radians=0 => ~.shield.half_angle_radians: nothing
        story.patterns.fan.action=Charge(speed: 500) => ~.duration_secs: over before
        story.patterns.fan.action=Summon(enemy: "tank", count: 1, max_alive: 1, rewarded_times: 0) => ~.action.max_alive: nobody
        story.patterns.fan.action=Heal(amount: 0, range: 9) => ~.action.amount: nothing
        story.patterns.fan.action=Rings(damage: 1, shot: (speed: 9, radius: 1, life_secs: 1), rings: 1, shots: 8, openings: 2, opening_shots: 4) => ~.action.opening_shots: every shot
        story.patterns.fan.action=Cutter(damage: 1, range: 9, half_width: 9, lag_radians: 1, radians_per_sec: 1, lock_secs: 1) => ~.action.lock_secs: never turns
        "#,
    );
}

#[test]
fn directors_that_send_nobody_are_warned_of() {
    assert_warned(
        r#"
        story.directors.campaign.spawns=[] => ~.spawns: wave 1 is empty
        story.directors.campaign.spawns.0.from_wave=2 => ~.spawns: wave 1 is empty
        story.directors.campaign.base_budget=0 & story.directors.campaign.budget_per_wave=0 => ~.spawns: budget of 0
        story.directors.campaign.spawns.4.cost=99 => ~.spawns.4.cost: more than 32
        story.directors.campaign.spawns.4.from_wave=10 => ~.spawns.4.from_wave: no wave
        story.directors.campaign.spawns.4.enemy="dummy" => ~.spawns.4.enemy: indestructible
        story.directors.campaign.bosses.0.wave=11 => ~.bosses.0.wave: never comes
        story.stages.far=(name: "Far") & story.directors.campaign.bosses.0.stage=Some("far") => story.directors.campaign.bosses.0.stage: never comes
        story.directors.campaign.maps.1.from_wave=11 => ~.maps.1.from_wave: over before
        story.directors.campaign.maps.0.from_wave=7 => ~.maps.0.from_wave: in order
        story.directors.campaign.elites.chances=[] => ~.elites.chances: no elite
        story.directors.campaign.variation.min_size=2 => ~.variation.max_size: swap
        story.directors.tutorial.lessons=[] => ~.lessons: won at once
        story.directors.tutorial.lessons.1.enemies=[] & story.modes.tutorial.dialogue_holds=false => ~.lessons.1: over at once
        story.directors.tutorial.lessons.1.offers_cards=true => ~.lessons.1.offers_cards: last lesson
        story.directors.tutorial.lessons.0.goal=HoldShards(count: 9) & story.rulebooks.story.shards.max_held=8 => ~.lessons.0.goal: rulebook
        story.directors.tutorial.lessons.1.enemies.0.y=5000 => ~.lessons.1.enemies.0.y: outside
        survival.directors.onslaught.pace=[] => ~.pace: nobody
        survival.directors.onslaught.max_alive=0 => ~.max_alive: nobody
        survival.directors.onslaught.bosses.0.at_secs=180 => ~.bosses.0.at_secs: over at 180 s
        survival.directors.horde.mix=[] => ~.mix: nobody
        survival.bands.late.share=0 => ~.share: nobody
        survival.bands.late.from_secs=180 => ~.from_secs: over before
        survival.bands.late.until_secs=Some(30) => ~.until_secs: before it begins
        survival.bands.late.mix.1.weight=0 => ~.mix.1.weight: never drawn
        "#,
    );
}

#[test]
fn parts_of_modes_and_scenes_that_never_come_into_play_are_warned_of() {
    assert_warned(
        r#"
        story.modes.story.cards.earned_by=GainingLevels => ~.cards.earned_by: `experience`
        survival.modes.survival.cards.earned_by=ClearingWaves => ~.cards.earned_by: no waves
        survival.modes.survival.director="story.campaign" => ~.cards.earned_by: `xp`
        story.modes.story.shop="" => story.forge.vitality: no shop
        story.modes.story.upgrades=[] => ~.upgrades: no card
        story.modes.story.cards.rare_weight=0 => ~.cards.rare_weight: rare card
        story.modes.story.weapon_slots=2 => ~.weapon_slots: stay empty
        story.modes.boss_rush.wave_stride=11 => ~.wave_stride: only 10
        story.modes.story.goals=[(measure:WinRate)] => ~.goals.0: always met
        story.modes.story.goals=[(measure:WinRate,at_least:Some(1),at_most:Some(0.5))] => ~.goals.0: never met
        story.modes.story.goals=[(measure:DeathRate,at_most:Some(1),from_wave:Some(3),to_wave:Some(2))] => ~.goals.0: no wave counts
        story.modes.story.goals=[(measure:WinRate,at_most:Some(1),ladder:1)] => ~.goals.0: no such step
        story.modes.story.goals=[(measure:WinRate,at_most:Some(35))] => ~.goals.0: as 0.35
        story.modes.story.goals=[(measure:HoursToEnding,at_most:Some(9),skill:Some(1))] => ~.goals.0: no one skill
        story.modes.story.goals=[(measure:Overlap,at_most:Some(1),to_wave:Some(3))] => ~.goals.0: not of waves
        survival.modes.survival.wave_stride=2 => ~.wave_stride: make it 1
        story.modes.daily.loadout.modifiers=5 => ~.loadout.modifiers: only 4
        story.modes.story.director="dummy" => story.modes.boss_rush.unlocked_by: never unlocked
        story.rulebooks.story.shards=None => ~.detonation.min_shards: never detonates
        story.rulebooks.story.hearts.chance=0 => ~.hearts.chance: no heart
        story.rulebooks.story.ally.from_wave=11 => ~.ally.from_wave: over before
        story.dialogue.lesson_1.lines=[] => ~.lines: nothing is said
        story.dialogue.lesson_1.when.wave=3 => ~.when: never comes
        story.dialogue.boss_usher.when.phase=2 => ~.when: never comes
        story.dialogue.boss_usher.when=BossDeath(boss: "tank") => ~.when: never comes
        story.dialogue.boss_usher.when=BossDeath(boss: "survival.warden") => ~.when: never comes
        story.dialogue.lesson_1.conditions=[Character(is: "striker")] => ~.conditions.0: `characters`
        story.dialogue.lesson_1.conditions=[Weapon(is: "arc")] => ~.conditions.0: `weapons`
        story.dialogue.lesson_1.conditions=[Chose(choice: "opne")] => ~.conditions.0: spelling
        story.dialogue.tale_start_again.conditions=[] => ~.conditions: `tale_start`
        story.dialogue.tale_start.conditions=[Heard(scene: "tale_start")] => ~.conditions.0: ring
        story.dialogue.tale_start.conditions=[LastWon, KilledBy(enemy: "tank")] => ~.conditions.1: two ways
        story.dialogue.lesson_1.conditions=[Reached(wave: 2)] => ~.conditions.0: this far
        story.dialogue.lesson_1.conditions=[Ladder(step: 1)] => ~.conditions.0: this step
        story.dialogue.lesson_1.unless=[ChoseBefore(choice: "opne")] => ~.unless.0: `opne`
        story.dialogue.lesson_1.lines.0.text="Use {dahs}." => ~.lines.0.text: `dash`
        story.dialogue.lesson_1.when=Fork => ~.when: never comes
        story.dialogue.tale_start.when=Page(map: "ward", x: 5000, y: 5) => ~.when: outside the arena
        story.dialogue.tale_start_again.unless=[Character(is: "striker")] => ~.unless.0: never plays
        story.dialogue.tale_start_again.rank=Filler => ~.conditions: `tale_start`
        story.dialogue.tale_start.rank=Plot & story.dialogue.tale_start.when=LowHealth => ~.when: at will
        story.dialogue.tale_start.rank=Plot & story.dialogue.tale_start.conditions=[Heard(scene: "boss_usher")] => ~.conditions.0: at will
        story.dialogue.boss_usher.lines.0.camera=Some((x: 0, y: 0)) => ~.lines.0.camera: `staging`
        story.dialogue.boss_usher.staging=Some("dark") & story.stagings.dark=(camera: (x: 0, y: 0)) => ~.staging: fight
        story.dialogue.tale_start.unlocks=[] => story.lore.ward: `unlocks`
        story.directors.campaign.maps.1.map="ward" => story.maps.kiln: `map`
        "#,
    );
}

#[test]
fn a_new_row_that_nothing_names_is_warned_of_whatever_its_kind() {
    let base = content(&[]);
    for &kind in Kind::ALL {
        let key = RowKey { folder: "extra".into(), kind, id: "stray".into() };
        // Some kinds start as a copy, whose references do not hold in another folder.
        let Ok(edit) = base.edit_adding(&key, None) else { continue };
        let found = base.with_edits(&[edit]).unwrap().warnings();
        let is_unused = |warning: &Problem| {
            warning.path == Some(key.path()) && warning.cause.contains("no mode or scenario")
        };
        let needs_naming =
            !matches!(kind, Kind::Mode | Kind::Feat | Kind::Scenario | Kind::Reaction);
        assert_eq!(found.iter().any(is_unused), needs_naming, "{key}");
    }
}

#[test]
fn figures_with_parts_that_never_show_or_move_are_warned_of() {
    assert_warned(
        r#"
        common.figures.crab.parts=[] => ~.parts: shows nothing
        common.figures.crab.parts.1.shapes.0.paint=Cut => ~.parts.1.shapes: nothing is painted
        common.figures.crab.parts.0.shapes.0.form.data="M2 2h12v12z" => ~.parts.0.shapes.0.form: view_size
        common.figures.crab.parts.0.opacity=0 => ~.parts.0.opacity: no motion ever shows
        common.figures.crab.parts.0.motions=[(with: Spin)] => ~.parts.0.motions.0: changes nothing
        common.figures.crab.parts.0.motions.0.with=Damage(from: 0.6, to: 0.2) => ~.parts.0.motions.0.with.to: ends before
        story.enemies.tank.figure=Some("crab") => ~.silhouette: in its place
        "#,
    );
}

#[test]
fn pieces_that_are_outside_or_do_nothing_are_warned_of() {
    assert_warned(
        "
        story.maps.ward.pieces.0.x=5000 => ~.pieces.0.x: 1600 by 1000
        story.maps.ward.pieces.3.y=1100 => ~.pieces.3.y: outside
        story.maps.kiln.pieces.2.health=5 => ~.pieces.2.health: never breaks
        story.maps.kiln.hazard_damage=0 => ~.hazard_damage: no harm
        ",
    );
}

#[test]
fn ground_is_sealed_only_if_the_player_can_neither_pass_nor_break_through() {
    let wall = |x, y, width, height, rest: &str| {
        format!("(kind: Barrier, x: {x}, y: {y}, width: {width}, height: {height}, {rest})")
    };
    let count = |walls: &[String]| {
        let found = warnings(&format!("story.maps.ward.pieces=[{}]", walls.join(", ")));
        assert!(found.iter().all(|warning| warning.cause.contains("seals off")), "{found:?}");
        found.len()
    };
    // The player is 24 wide, and the box is 180 wide inside.
    let boxed = |gap: u32, rest| {
        let lid = wall(800 - gap / 2, 400, 180 - gap, 20, rest);
        let sides = [700, 900].map(|x| wall(x, 500, 20, 220, ""));
        count(&[&sides[..], &[lid, wall(800, 600, 220, 20, "")]].concat())
    };
    assert_eq!([boxed(0, ""), boxed(22, ""), boxed(26, "")], [1, 1, 0]);
    assert_eq!([boxed(0, "health: 5"), boxed(0, "scatter: 60")], [0, 0]);

    assert_eq!(count(&[wall(400, 500, 20, 1000, "")]), 1);
    assert_eq!(count(&[wall(400, 480, 20, 960, "")]), 0);
    // Two blocks shut in a corner of the arena, but for the gap between their own corners.
    let corner =
        |gap: u32| count(&[wall(100, 250 + gap, 200, 100, ""), wall(250 + gap, 100, 100, 200, "")]);
    assert_eq!([corner(0), corner(18)], [1, 0]);
}

fn audit(folder: &Folder) -> Vec<String> {
    let root = folder.file("weapons").parent().unwrap().parent().unwrap().to_owned();
    let audit = ContentFolder::at(StoragePath::on_disk(&root)).audit();
    let relative = |warning: &Problem| {
        warning.to_string().replace('\\', "/")[root.as_os_str().len() + 1..].to_owned()
    };
    audit.warnings.iter().map(relative).collect()
}

#[test]
fn an_audit_gives_each_warning_its_file_and_line() {
    let folder = Folder::new();
    assert_eq!(audit(&folder), [""; 0]);
    folder.replace("upgrades", "MoveSpeed", "Damage");
    let [warning] = &audit(&folder)[..] else { panic!("{:?}", audit(&folder)) };
    assert!(warning.starts_with("story/upgrades.ron:8:23: story.upgrades.swift.effects.0: "));
}

#[test]
fn an_audit_finds_a_conflict_marker_that_hides_in_a_text() {
    let folder = Folder::new();
    folder.replace(
        "upgrades",
        "Swift",
        "Swift\n<<<<<<< HEAD\nFeet\n=======\nWings\n>>>>>>> main\n",
    );
    let [warning] = &audit(&folder)[..] else { panic!("{:?}", audit(&folder)) };
    assert!(warning.starts_with("story/upgrades.ron:6:1: this is a conflict marker"), "{warning}");
}

#[test]
fn every_ron_file_that_is_not_loaded_is_warned_of_even_if_the_rest_is_broken() {
    let cases = [
        ("my mod/weapons.ron", "rename `my mod`"),
        ("story/extra/deep/weapons.ron", "move it up into `story`"),
        ("story/old.RON", "after a kind of row"),
        ("story/wepons.ron", "did you mean `weapons`?"),
        ("weapons.ron", "move it into a folder"),
    ];
    let folder = Folder::new();
    let story = folder.file("weapons").parent().unwrap().to_owned();
    for (name, _) in cases {
        let file = story.with_file_name("").join(name);
        fs::create_dir_all(file.parent().unwrap()).unwrap();
        fs::write(file, "").unwrap();
    }
    #[cfg(unix)]
    std::os::unix::fs::symlink(&story, story.join("loop")).unwrap();
    folder.replace("modes", "rows", "rose");
    let found = audit(&folder);
    assert_eq!(found.len(), cases.len(), "{found:?}");
    for (warning, (name, advice)) in found.iter().zip(cases) {
        assert!(warning.starts_with(name) && warning.contains(advice), "{warning}");
    }

    // Where the file system ignores case, such a file is loaded.
    fs::write(story.join("Maps.ron"), "").unwrap();
    let is_warned_of = audit(&folder).concat().contains("name it `maps.ron`");
    assert_eq!(is_warned_of, !story.join("maps.ron").exists());
}

#[test]
fn procs_that_never_fire_or_do_nothing_are_warned_of() {
    assert_warned(
        r#"
        story.upgrades.swift.procs=[(when: Hit, actions: [])] => ~.procs.0.actions: add an action
        survival.upgrades.might.procs=[(when: Used(what: Focus), actions: [Heal(amount: 1)])] => ~.procs.0: `focus`
        story.upgrades.swift.procs=[(when: Hit, only_if: [Chance(share: 0)], actions: [Heal(amount: 1)])] => ~.procs.0.only_if.0: raise `share`
        story.upgrades.swift.procs=[(when: Hit, unless: [Cooldown(secs: 1)], actions: [Heal(amount: 1)])] => ~.procs.0.unless.0: move it
        story.upgrades.swift.procs=[(when: Hit, only_if: [AtLeast(value: HealthShare, limit: 50)], actions: [Heal(amount: 1)])] => ~.procs.0.only_if.0: 0.5 for half
        story.upgrades.swift.effects.0.only_if=[Below(value: HealthShare, limit: 50)] => ~.effects.0: 0.5 for half
        story.upgrades.swift.procs=[(when: Kill, actions: [Damage(to: Other, damage: 1)])] => ~.procs.0.actions.0: is dead
        story.upgrades.swift.procs=[(when: Fired, actions: [ChangeHit(multiply: 1)])] => ~.procs.0.actions.0: changes nothing
        story.characters.striker.procs=[(when: Died, actions: [Heal(amount: 1)])] => ~.procs.0.actions.0: never die
        story.enemies.tank.procs=[(when: Died, actions: [Summon(enemy: "tank", count: 1, distance: 9, max_alive: 9)])] => ~.procs.0.actions.0: always comes back
        story.upgrades.wake.procs=[(when: BeforeHurt, actions: [Block])] => ~.max_stacks: adds nothing
        common.zones.pool.damage_per_sec=0 => ~: does nothing
    "#,
    );
}

#[test]
fn builds_that_cannot_be_made_are_warned_of() {
    assert_warned(
        r#"
        story.upgrades.swift.needs=[Tag(tag: "swift", cards: 3)] => ~.needs.0: never offered
        story.upgrades.swift.needs=[Weapon(weapon: "pulse", level: 2)] => ~.needs.0: never offered
        story.upgrades.swift.excludes=["thorns"] & story.upgrades.swift.requires=["thorns"] => ~.excludes.0: requires this too
        common.tags.swift.bonuses=[(cards: 5, effects: [(stat: Damage, add: 1)])] => ~.bonuses.0.cards: tag more
        story.weapons.arc.evolves_from=Some("railgun") => ~.evolves_from: nothing evolves
    "#,
    );
}

#[test]
fn a_warning_ends_when_another_row_gives_its_subject_a_use() {
    for (fault, remedy, path) in [
        (
            "survival.abilities.decoy.from_wave=99",
            "survival.directors.onslaught.encore=Some((last_secs: 60, health_factor: 2))",
            "survival.abilities.decoy.from_wave",
        ),
        (
            "common.zones.pool.damage_per_sec=0",
            "story.upgrades.swift.effects.0.unless=[Within(what: InZone)]",
            "common.zones.pool",
        ),
    ] {
        let is_warned_of = |changes: &str| {
            warnings(changes).iter().any(|warning| warning.path == Some(path.into()))
        };
        assert!(is_warned_of(fault), "{fault}");
        assert!(!is_warned_of(&format!("{fault} & {remedy}")), "{remedy}");
    }
}
