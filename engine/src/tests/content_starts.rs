//! What new rows and items start as.

use super::support::*;
use crate::content::{Content, Edit, Kind, RowKey};

fn with_new(kind: Kind, id: &str) -> (RowKey, Content) {
    let (content, key) = (content(&[]), RowKey { folder: "story".into(), kind, id: id.into() });
    let edit = content.edit_adding(&key, None).unwrap();
    (key, content.with_edits(&[edit]).unwrap())
}

#[test]
fn a_new_weapon_is_named_after_its_id_and_hits() {
    let (key, content) = with_new(Kind::Weapon, "flak_cannon");
    assert_eq!(content.row(&key).unwrap()["name"], "Flak Cannon");
    let mut sim = dummy("flak_cannon", &[&content.edit_matching(&key.path()).to_string()]);
    assert!(hits(&play(&mut sim, 180, aim_right(200.0))).len() >= 3);
}

#[test]
fn a_new_boss_has_a_phase_and_a_new_enemy_has_none() {
    let [enemy, boss] = [Kind::Enemy, Kind::Boss].map(|kind| {
        let (key, content) = with_new(kind, "fresh");
        content.row(&key).unwrap().clone()
    });
    assert!(enemy["boss"].is_null() && boss["boss"]["phases"][0]["health_fraction"] == 1);
    assert!(boss["health"].as_f64() > enemy["health"].as_f64());
}

#[test]
fn a_new_row_is_warned_of_only_for_what_a_designer_has_to_decide() {
    let mut needless = Vec::new();
    // A reaction needs its two elements chosen, and an encounter its groups placed.
    for &kind in Kind::ALL.iter().filter(|kind| !matches!(kind, Kind::Reaction | Kind::Encounter)) {
        let (key, content) = with_new(kind, "fresh");
        let warnings = content.warnings().into_iter().map(|warning| warning.to_string());
        let own = warnings.filter(|warning| warning.starts_with(key.path().as_str()));
        needless.extend(own.filter(|warning| !warning.contains("no mode or scenario can use it")));
    }
    assert!(needless.is_empty(), "{needless:#?}");
}

#[test]
fn the_starts_of_every_kind_are_valid() {
    let content = content(&[]);
    let name_of = |kind| content.rows().find(|(key, _)| key.kind == kind).unwrap().0.reference();
    for &kind in Kind::ALL {
        let path = RowKey { folder: "story".into(), kind, id: "fresh".into() }.path();
        let edit = Edit { path, ron: kind.shape().to_ron(&kind.shape().start(&name_of)) };
        content.with_edits(&[edit]).unwrap_or_else(|problems| panic!("{problems}"));
    }
}
