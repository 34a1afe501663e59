//! `data diff`

use std::fs;

use serde_json::json;

use crate::support::Desk;

/// A desk with the tests' content in `a`, and in `data` with these edits.
fn two_folders(edits: &str) -> Desk {
    let (desk, original) = (Desk::with_edits(edits), Desk::with_data());
    fs::rename(original.path("data"), desk.path("a")).unwrap();
    desk
}

#[test]
fn it_lists_values_items_and_rows_as_text_json_and_csv() {
    let desk = two_folders(concat!(
        r#"story.weapons.railgun.damage=6 story.weapons.railgun.name="=1+1" "#,
        r#"story.directors.campaign.bosses=[(wave:10,enemy:"assessor")] "#,
        r#"story.upgrades.new=(name:"",rarity:Rare,max_stacks:1,effects:[])"#,
    ));
    let text = desk.run("data diff a data --csv out.csv");
    assert_eq!(text.code, 1, "{}", text.stderr);
    assert_eq!(
        Vec::from_iter(text.stdout.lines()),
        [
            r#"~ story.weapons.railgun.name: "Railgun" → "=1+1""#,
            "~ story.weapons.railgun.damage: 4 → 6",
            "+ story.upgrades.new",
            r#"- story.directors.campaign.bosses.0: (wave: 5, enemy: "usher")"#,
            "4 differences",
        ]
    );
    let csv = desk.read("out.csv");
    assert!(csv.starts_with("path,a,b,change\nstory.weapons.railgun.name,Railgun,'=1+1,changed\n"));

    let listed = &desk.run("data diff a data --json").json()["differences"];
    let damage =
        json!({ "path": "story.weapons.railgun.damage", "a": 4, "b": 6, "change": "changed" });
    assert_eq!(listed[1], damage);
    assert_eq!((&listed[2]["a"], &listed[2]["b"]["rarity"]), (&json!(null), &json!("Rare")));
    assert_eq!((&listed[3]["change"], &listed[3]["b"]), (&json!("removed"), &json!(null)));
}

#[test]
fn spelling_is_no_difference_and_a_missing_folder_is_an_error() {
    let desk = two_folders("story.weapons.railgun.damage=5");
    desk.json("data set story.weapons.railgun.damage=4.00");
    assert_eq!(desk.json("data diff a data --csv out.csv"), json!({ "differences": [] }));
    assert_eq!(desk.read("out.csv"), "path,a,b,change\n");
    let missing = desk.run("data diff a nowhere");
    assert!(missing.code == 2 && missing.stderr.contains("nowhere"), "{}", missing.stderr);
}
