//! Loading content as people really write and save it.

#![expect(clippy::disallowed_methods, reason = "it checks what is really on the disk")]

use std::fs;

use super::folder::{Folder, assert_same_content};
use super::support::*;
use crate::content::{Content, Field, Kind, Shape};

#[test]
fn every_field_and_variant_is_described_and_every_slider_is_within_its_limits() {
    fn check_fields(fields: &[Field]) {
        for field in fields {
            assert!(field.description.ends_with('.'), "{}", field.name);
            check(&field.shape);
        }
    }
    fn check(shape: &Shape) {
        match shape {
            Shape::Number(number) => {
                assert!(
                    number.limits[0] <= number.slider[0] && number.slider[1] <= number.limits[1],
                    "{number:?}"
                )
            }
            Shape::Optional(inner) | Shape::List(inner) => check(inner),
            Shape::Record(fields) => check_fields(fields),
            Shape::Choice(variants) => {
                for variant in variants {
                    assert!(variant.description.ends_with('.'), "{}", variant.name);
                    check_fields(&variant.fields);
                }
            }
            _ => {}
        }
    }
    Kind::ALL.iter().for_each(|kind| check(kind.shape()));
}

#[test]
fn a_bad_value_is_refused_with_its_file_line_and_cause() {
    let cases = [
        ("damge: 4,", "railgun.damge: unknown field `damge`; did you mean `damage`?"),
        ("damage: 4, damage: 5,", "`damage` is written twice"),
        ("damage: NaN,", "railgun.damage: expected a finite number"),
        ("damage: -inf,", "railgun.damage: expected a finite number"),
        ("damage: 1e999,", "railgun.damage: expected a finite number"),
        ("damage: 1e99,", "is outside the range 0 to 1000000 hp"),
        ("damage: -1,", "railgun.damage: -1 is outside the range"),
        ("damage: \"4\",", "railgun.damage: expected a finite number"),
        ("damage: 4,5,", "decimal comma"),
        ("damage: 4,25,", "decimal comma"),
        ("damage 4,", "expected `:`, found `4`"),
        ("damage: 4 5,", "expected `,` or `)`, found `5`"),
        ("damage: ,", "expected a value, found `,`"),
        ("damage: (4, 5),", "needs a name before it"),
        ("damage: 4, /* open", "never closed"),
        ("damage: 4, subtitle: “Rail”,", "plain double quotes"),
        ("damage: 4, subtitle: \"\\q\",", "escape"),
    ];
    for (written, cause) in cases {
        let folder = Folder::new();
        let line = 1 + folder
            .text("weapons")
            .lines()
            .position(|line| line.contains("damage: 4,"))
            .unwrap();
        folder.replace("weapons", "damage: 4,", written);
        let problems = folder.problems();
        let place = format!("{}:{line}:", folder.file("weapons").display());
        assert!(problems.len() == 1 && problems[0].starts_with(&place), "{written}: {problems:?}");
        assert!(problems[0].contains(cause), "{written}: {problems:?}");
    }
}

#[test]
fn all_problems_are_reported_at_once() {
    let folder = Folder::new();
    folder.replace("weapons", "pellets: 5", "pellets: 5.5");
    folder.replace("weapons", "Rail(", "Rial(");
    folder.replace("enemies", "enemy: \"drifter\"", "enemy: \"drfter\"");
    folder.replace("enemies", "radius: 10,", "");
    folder.replace("upgrades", "rows: {", "rows: {{");
    let problems = folder.problems().join("\n");
    for cause in
        ["a whole number", "mean `Rail`", "mean `drifter`", "`radius` is missing", "upgrades.ron:"]
    {
        assert!(problems.contains(cause), "{cause} in {problems}");
    }
    assert_eq!(problems.lines().count(), 5);
}

#[test]
fn endless_splitting_a_missing_file_and_a_newer_version_are_refused() {
    let refusal = |spoil: &dyn Fn(&Folder)| {
        let folder = Folder::new();
        spoil(&folder);
        folder.problems().join("\n")
    };
    let cycle =
        refusal(&|folder| folder.replace("enemies", "enemy: \"drifter\"", "enemy: \"splitter\""));
    assert!(cycle.contains("enemies.ron:") && cycle.contains("splits into itself"), "{cycle}");
    let missing = refusal(&|folder| fs::remove_file(folder.file("upgrades")).unwrap());
    assert!(missing.contains("story/upgrades.ron is missing"), "{missing}");
    assert!(
        refusal(&|folder| folder.replace("modes", "version: 1", "version: 2"))
            .contains("version 1, not 2")
    );
}

#[test]
fn huge_deep_empty_and_binary_files_are_refused() {
    let cases = [
        (vec![b' '; 5 << 20], "limit of 4 MiB"),
        (vec![b'['; 100_000], "more than 128 deep"),
        (Vec::new(), "found nothing"),
        (b"// None yet.\r(version: 1, rows: {})\r".to_vec(), "lines end in CR alone"),
        (b"// caf\xe9\n".to_vec(), "weapons.ron:1:7: this is not UTF-8"),
    ];
    for (bytes, cause) in cases {
        let folder = Folder::new();
        fs::write(folder.file("weapons"), bytes).unwrap();
        let problems = folder.problems();
        assert!(problems.len() == 1 && problems[0].contains(cause), "{problems:?}");
    }
}

#[test]
fn a_file_reads_the_same_however_it_was_saved_or_spelled() {
    let folder = Folder::new();
    folder.replace("weapons", "pellets: 5", "pellets: 5.0");
    folder.replace("weapons", "interval_secs: 0.2,", "interval_secs: .2,");
    folder.replace("weapons", "damage: 4,", "damage: 4.,");
    folder.replace("weapons", "speed: 1100", "speed: 1.1e3");
    let windows = format!("\u{feff}{}", folder.text("weapons").replace('\n', "\r\n"));
    for bytes in [
        windows.clone().into(),
        windows.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>(),
    ] {
        fs::write(folder.file("weapons"), bytes).unwrap();
        assert_same_content(&folder.original_with(&[]), &folder.source.load().unwrap());
    }
}

#[test]
fn what_is_not_quite_ron_and_was_always_read_still_is() {
    let folder = Folder::new();
    folder.replace("weapons", "(\n    version", "#![allow(this)] #![type = \"x]\"] (\n    version");
    folder.replace("weapons", "name: \"Pulse\"", "name: Pulse, subtitle: Cafe\u{301}");
    folder.replace("weapons", "Rail(", "(variant: \"Rail\", ");
    folder.replace("modes", "\"campaign\"", "story.campaign");
    let expected = folder.original_with(&[
        "story.modes.story.director=\"story.campaign\"",
        "story.weapons.pulse.subtitle=\"Cafe\u{301}\"",
    ]);
    assert_same_content(&expected, &folder.source.load().unwrap());
}

#[test]
fn the_conflict_markers_of_a_merge_are_named_as_the_cause() {
    let cases = [
        "<<<<<<< HEAD\n damage: 4,\n=======\n damage: 5,\n>>>>>>> tuning",
        "=======\n damage: 5,",
        ">>>>>>> tuning\n damage: 5,",
    ];
    for conflict in cases {
        let folder = Folder::new();
        folder.replace("weapons", "            damage: 4,", conflict);
        let [problem] = &folder.problems()[..] else { panic!("{:?}", folder.problems()) };
        assert!(problem.contains("weapons.ron:25:1: this is a conflict marker"), "{problem}");
    }
}

#[test]
fn a_bad_edit_names_its_fault() {
    let cases = [
        ("stori.weapons.pulse.damage=1", "no folder `stori`; did you mean `story`?"),
        ("story.weapon.pulse.damage=1", "no file `weapon`; did you mean `weapons`?"),
        ("story.weapons.railgn.damage=1", "no row `railgn`; did you mean `railgun`?"),
        ("story.weapons=1", "a path goes folder.file.row.field"),
        ("story.weapons.pulse.fire.pellets=2", "unknown field `pellets`"),
        ("story.upgrades.swift.effects.1.add=2", "no item `1`"),
        ("story.weapons.pulse.damage=0,5", "decimal comma"),
        ("story.weapons.pulse.damage=", "found nothing"),
        ("story.weapons.pulse.interval_secs=0", "outside the range"),
    ];
    for (edit, cause) in cases {
        let message = content(&[]).with_edits(&edits(&[edit])).unwrap_err().to_string();
        assert!(message.contains(cause), "{edit}: {message}");
    }
}

#[test]
fn an_edit_can_build_on_an_earlier_one_unless_that_is_bad() {
    let row = "story.upgrades.new=(name: \"New\", rarity: Rare, max_stacks: 1, effects: [(stat: Thorns)])";
    let built = content(&[row, "story.upgrades.new.effects.0.add=2", "story.upgrades.swift=None"]);
    assert_eq!(built.show(&"story.upgrades.new.effects.0.add".into()).unwrap().0, "2");

    let refusal =
        |changes: &[&str]| content(&[]).with_edits(&edits(changes)).unwrap_err().to_string();
    let bad = row.replace("Rare", "Rair");
    assert!(refusal(&[&bad, "story.upgrades.new.max_stacks=2"]).contains("mean `Rare`"));
    let gone = refusal(&["story.upgrades.swift=None", "story.upgrades.swift.max_stacks=2"]);
    assert!(gone.contains("earlier edit removed"), "{gone}");
}

pub fn assert_rows_print_and_read_back(content: &Content) {
    for (key, _) in content.rows() {
        let edit = format!("{key}={}", content.show(&key.path()).unwrap().0);
        assert_eq!(content.changes_to(&content.with_edits(&edits(&[&edit])).unwrap()), []);
    }
}

#[test]
fn every_row_prints_as_ron_that_reads_back_the_same() {
    assert_rows_print_and_read_back(&content(&[]));
}
