//! Whatever a player must tell apart has a look of its own.

use super::shipped;
use crate::content::{Content, Figure, Id, Row, Table};

/// Asserts that each row of a table names something, and that no two name the same.
#[track_caller]
fn assert_each_has_its_own<T: Row, Look: PartialEq>(
    table: &Table<T>,
    look_of: impl Fn(&T) -> Option<Look>,
) {
    let mut taken = Vec::new();
    for (id, row) in table.iter() {
        let look = look_of(row).unwrap_or_else(|| panic!("{} has none", table.key(id)));
        assert!(!taken.contains(&look), "{} has another row's", table.key(id));
        taken.push(look);
    }
}

/// What a figure is drawn from, which a copy of it under another id has too.
fn drawings(content: &Content, figure: Option<Id<Figure>>) -> Option<Vec<u64>> {
    Some(content.figures[figure?].parts.iter().map(|part| part.shapes.fingerprint()).collect())
}

#[test]
fn each_card_weapon_tag_affix_character_and_speaker_has_its_own_picture() {
    let content = &shipped(&[]);
    assert_each_has_its_own(&content.upgrades, |row| drawings(content, row.figure));
    assert_each_has_its_own(&content.weapons, |row| drawings(content, row.figure));
    assert_each_has_its_own(&content.tags, |row| drawings(content, row.figure));
    assert_each_has_its_own(&content.affixes, |row| drawings(content, row.figure));
    assert_each_has_its_own(&content.characters, |row| drawings(content, row.figure));
    assert_each_has_its_own(&content.characters, |row| drawings(content, row.portrait));
    assert_each_has_its_own(&content.speakers, |row| drawings(content, row.portrait));
}

#[test]
fn each_enemy_but_the_dummies_has_its_own_figure() {
    let content = &shipped(&[]);
    // What bosses carry comes in sets, such as bells of three sizes, so it only needs some figure.
    let parts =
        content.enemies.iter().filter(|&(id, _)| content.enemies.key(id).folder == "bosses");
    let parts = Vec::from_iter(parts.map(|(_, row)| row));
    assert!(parts.iter().all(|part| part.figure.is_some()));
    let is_part = |row: &_| parts.iter().any(|&part| std::ptr::eq(part, row));
    assert_each_has_its_own(&content.enemies, |row| match row.indestructible || is_part(row) {
        true => Some(Err(row.name.clone())),
        false => drawings(content, row.figure).map(Ok),
    });
}

#[test]
fn each_place_has_its_own_decor_and_music() {
    let content = shipped(&[]);
    assert_each_has_its_own(&content.maps, |row| row.decor);
    assert_each_has_its_own(&content.maps, |row| row.music);
}
