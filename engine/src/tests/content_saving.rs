//! Saving changes only the values that changed.

#![expect(clippy::disallowed_methods, reason = "it checks what is really on the disk")]

use std::fs;

use super::folder::Folder;
use super::support::*;

#[test]
fn one_changed_value_changes_one_token_written_as_typed() {
    for typed in ["0.1", "0.10", "7", "7.0", ".5"] {
        let folder = Folder::new();
        let expected = folder.text("weapons").replace(" damage: 4,", &format!(" damage: {typed},"));
        let saved = folder.source.save(&edits(&[&format!("story.weapons.railgun.damage={typed}")]));
        assert_eq!(saved.unwrap(), [folder.file("weapons")]);
        assert_eq!(folder.text("weapons"), expected);
    }
}

#[test]
fn saving_the_same_value_or_a_bad_one_writes_nothing() {
    let folder = Folder::new();
    let before = folder.text("weapons");
    assert!(folder.source.save(&edits(&["story.weapons.railgun.damage=4.0"])).unwrap().is_empty());
    let half_bad = edits(&["story.weapons.railgun.damage=5", "story.enemies.drifter.radius=0"]);
    assert!(folder.source.save(&half_bad).is_err());
    assert_eq!(folder.text("weapons"), before);
}

#[test]
fn a_field_left_to_its_default_is_added_in_the_layout_of_its_row() {
    let folder = Folder::new();
    let changes = ["story.upgrades.swift.effects.0.add=5", "story.upgrades.swift.heals_fully=true"];
    let expected = folder.text("upgrades").replace(
        "MoveSpeed, multiply: 1.12)],\n",
        "MoveSpeed, multiply: 1.12, add: 5)],\n            heals_fully: true,\n",
    );
    folder.source.save(&edits(&changes)).unwrap();
    assert_eq!(folder.text("upgrades"), expected);
}

#[test]
fn byte_order_marks_and_line_ends_survive() {
    let encodings: [fn(&str) -> Vec<u8>; 2] =
        [|text| text.into(), |text| text.encode_utf16().flat_map(u16::to_le_bytes).collect()];
    for encode in encodings {
        let folder = Folder::new();
        let windows =
            |text: &str| encode(&format!("\u{feff}// 轨道炮\n{text}").replace('\n', "\r\n"));
        let text = folder.text("upgrades");
        fs::write(folder.file("upgrades"), windows(&text)).unwrap();

        folder.source.save(&edits(&["story.upgrades.swift.heals_fully=true"])).unwrap();

        let swift = "MoveSpeed, multiply: 1.12)],\n";
        let expected = text.replace(swift, &format!("{swift}            heals_fully: true,\n"));
        assert_eq!(fs::read(folder.file("upgrades")).unwrap(), windows(&expected));
    }
}

#[test]
fn structural_changes_read_back_and_keep_the_comments_around_them() {
    let changes = [
        "story.weapons.pulse.fire=Arc(hops: 1, hop_range: 90, shot: (speed: 9, radius: 1, life_secs: 1))",
        "story.weapons.pulse.fire.hops=4",
        "story.weapons.scatter.name=\"The \\\"Sweeper\\\" v1.5\"",
        "story.enemies.splitter.offspring=None",
        "story.enemies.sniper.attack.warning_secs=0.5",
        "story.enemies.sniper.offspring=Some((enemy: \"drifter\", count: 3, distance: 5))",
        "story.upgrades.swift.effects=[(stat: Thorns, add: 1), (stat: Damage, add: 1)]",
    ];
    let folder = Folder::new();
    let comments = |folder: &Folder| {
        ["weapons", "enemies"].map(|stem| folder.text(stem).matches("//").count())
    };
    let before = comments(&folder);

    folder.source.save(&edits(&changes)).unwrap();

    assert_eq!(folder.source.load().unwrap().changes_to(&folder.original_with(&changes)), []);
    assert_eq!(comments(&folder), before);
}

#[test]
fn saving_keeps_what_someone_else_changed_on_disk() {
    let folder = Folder::new();
    folder.replace("weapons", "pellets: 5", "pellets: 8");
    folder.source.save(&edits(&["story.weapons.railgun.damage=5"])).unwrap();
    assert!(folder.text("weapons").contains("pellets: 8"));
}

#[test]
fn adding_and_removing_items_touches_only_their_lines() {
    let folder = Folder::new();
    let sniper = r#"(enemy: "sniper", cost: 2, from_wave: 3),"#;
    let unedited = folder.original_with(&[]);
    let before = folder.text("directors");
    let path = "story.directors.campaign.spawns";
    let original = unedited.get(&path.into()).map(|(shape, value)| shape.to_ron(value)).unwrap();
    // An item that is new to the file is written with its defaults.
    let plain = |ron: String| ron.replace(", scale: (health: 1.0, damage: 1.0), pack: None", "");
    let original = plain(original);
    let save = |ron: String| {
        folder.source.save(&edits(&[&format!("{path}={ron}")])).unwrap();
        plain(folder.text("directors"))
    };

    let fewer =
        original.replace(sniper, "").replace("\"splitter\", cost: 5", "\"splitter\", cost: 6");
    let expected = before
        .replace(&format!("\n                {sniper}"), "")
        .replace("\"splitter\", cost: 5", "\"splitter\", cost: 6");
    assert_eq!(save(fewer), expected);
    assert_eq!(save(original.clone()), before);
    assert_eq!(
        save(original.replace(']', &format!(", {sniper}]"))),
        before.replace("// keep me", &format!("// keep me\n                {sniper}"))
    );
    save("[]".into());
    assert!(save(original).contains("// keep me"));
    folder.source.load().map(|loaded| assert_eq!(loaded.changes_to(&unedited), [])).unwrap();
}

#[test]
fn an_optional_number_stays_inside_its_some() {
    let folder = Folder::new();
    let expected =
        folder.text("directors").replace("max_shot_damage: Some(1)", "max_shot_damage: Some(2.0)");
    folder.source.save(&edits(&["story.directors.campaign.growth.max_shot_damage=2.0"])).unwrap();
    assert_eq!(folder.text("directors"), expected);
}

/// The text of a list of spawns after it is saved as `new`.
fn saved_spawns(written: &str, new: &str) -> String {
    let folder = Folder::new();
    let text = folder.text("directors");
    let (head, rest) = text.split_once("spawns: ").unwrap();
    let tail = &rest[rest.rfind(']').unwrap() + 1..];
    // In both lists, `tank 2` stands for a spawn of that enemy at that cost.
    let spawns = ["drifter", "sniper", "splitter"].into_iter().flat_map(|enemy| {
        (1..=3).map(move |cost| {
            (format!("{enemy} {cost}"), format!("(enemy: \"{enemy}\", cost: {cost}, from_wave: 1)"))
        })
    });
    let long = |text: &str| spawns.clone().fold(text.to_owned(), |all, (a, b)| all.replace(&a, &b));
    fs::write(folder.file("directors"), format!("{head}spawns: {}{tail}", long(written))).unwrap();
    let edit = format!("story.directors.campaign.spawns={}", long(new));
    folder.source.save(&edits(&[&edit])).unwrap();
    let saved = spawns.fold(folder.text("directors"), |all, (a, b)| all.replace(&b, &a));
    saved[head.len() + "spawns: ".len()..saved.len() - tail.len()].to_owned()
}

#[test]
fn an_item_keeps_its_comments_when_it_changes_as_its_neighbours_come_and_go() {
    let written = "[\n  drifter 1,\n  // above\n  sniper 2, // after\n  splitter 3, // last\n]";
    let cases = [
        ("[sniper 1, splitter 3]", "[\n  // above\n  sniper 1, // after\n  splitter 3, // last\n]"),
        (
            "[drifter 1, splitter 2, sniper 3, splitter 3]",
            "[\n  drifter 1,\n  splitter 2,\n  // above\n  sniper 3, // after\n  splitter 3, // last\n]",
        ),
        (
            "[sniper 2, splitter 3, drifter 2]",
            "[\n  // above\n  sniper 2, // after\n  splitter 3, // last\n  drifter 2,\n]",
        ),
    ];
    for (new, expected) in cases {
        assert_eq!(saved_spawns(written, new), expected);
    }
}

#[test]
fn a_list_keeps_its_style_of_commas_and_lines() {
    let cases = [
        ("[drifter 1, sniper 2]", "[drifter 1]", "[drifter 1]"),
        ("[drifter 1, sniper 2]", "[sniper 2]", "[sniper 2]"),
        ("[drifter 1, sniper 2]", "[]", "[]"),
        ("[sniper 2]", "[drifter 1, sniper 2, splitter 3]", "[drifter 1, sniper 2, splitter 3]"),
        ("[\n drifter 1 // c\n]", "[drifter 1, sniper 2]", "[\n drifter 1, // c\n sniper 2\n]"),
        ("[\n drifter 1, sniper 2,\n splitter 3,\n]", "[splitter 3]", "[\n splitter 3,\n]"),
        ("[ drifter 1 // c\n, sniper 2\n]", "[sniper 2]", "[ // c\nsniper 2\n]"),
        ("[]", "[drifter 1]", "[drifter 1]"),
    ];
    for (written, new, expected) in cases {
        assert_eq!(saved_spawns(written, new), expected);
    }
}

#[test]
fn a_row_goes_with_a_comment_before_its_comma() {
    let folder = Folder::new();
    let text = folder.text("weapons");
    let row = text.find("        \"scatter\"").unwrap()..text.find("        \"railgun\"").unwrap();
    folder.replace("weapons", "),\n        \"railgun", ") /* old */,\n        \"railgun");
    folder.source.save(&edits(&["story.weapons.scatter=None"])).unwrap();
    assert_eq!(folder.text("weapons"), text.replace(&text[row], ""));
}

#[test]
fn a_field_can_be_added_to_a_record_however_that_is_written() {
    let cases = [
        ("{\"stat\": Thorns}", "{\"stat\": Thorns, \"add\": 0.50}"),
        ("Effect(stat: Thorns /* c */ ,)", "Effect(stat: Thorns /* c */ , add: 0.50,)"),
    ];
    for (written, expected) in cases {
        let folder = Folder::new();
        folder.replace("upgrades", "(stat: MoveSpeed, multiply: 1.12)", written);
        let expected = folder.text("upgrades").replace(written, expected);
        folder.source.save(&edits(&["story.upgrades.swift.effects.0.add=0.50"])).unwrap();
        assert_eq!(folder.text("upgrades"), expected);
    }
}

#[test]
fn a_save_that_would_make_a_file_too_large_to_load_is_refused() {
    let folder = Folder::new();
    let text = folder.text("weapons");
    let full = " ".repeat((4 << 20) - text.len()) + &text;
    fs::write(folder.file("weapons"), &full).unwrap();
    let refusal = folder.source.save(&edits(&["story.weapons.railgun.damage=4.5"])).unwrap_err();
    assert!(refusal.to_string().contains("limit of 4 MiB") && folder.text("weapons") == full);
}

#[test]
fn reordered_items_take_their_comments_along() {
    let folder = Folder::new();
    let first = "\n    // About speed.\n    (stat: MoveSpeed, /* inside */ multiply: 1.10)";
    let second = "\n    (stat: Bounces, add: 1)";
    let list = format!("[{first}, // after{second}\n]");
    folder.replace("upgrades", "[(stat: MoveSpeed, multiply: 1.12)]", &list);
    let expected =
        folder.text("upgrades").replace(&list, &format!("[{second},{first} // after\n]"));

    let swapped = "[(stat: Bounces, add: 1), (stat: MoveSpeed, multiply: 1.1)]";
    folder.source.save(&edits(&[&format!("story.upgrades.swift.effects={swapped}")])).unwrap();
    assert_eq!(folder.text("upgrades"), expected);
}
