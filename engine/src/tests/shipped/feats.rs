//! What feats lock in the game that ships.

use std::collections::BTreeSet;

use super::shipped;
use crate::content::{Source, Unlock};
use crate::profile::Profile;

#[test]
fn nothing_that_the_first_release_had_is_locked() {
    let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/../tests/frozen/0.1.0/content");
    let (released, content) = (Source::Directory(folder.into()).load().unwrap(), &shipped(&[]));
    let known = BTreeSet::from_iter(released.rows().map(|(key, _)| key.to_string()));
    for &row in content.feats.iter().flat_map(|(_, feat)| &feat.opens) {
        let key = match row {
            Unlock::Card { card } => Some(content.upgrades.key(card)),
            Unlock::Stage { stage } => content.stages[stage].map.map(|map| content.maps.key(map)),
            Unlock::Character { character } => Some(content.characters.key(character)),
        };
        assert!(!known.contains(&key.unwrap().to_string()), "{row:?}");
    }
}

#[test]
fn feats_open_most_of_the_cards_and_leave_a_stage_in_every_leg() {
    let (content, profile) = (&shipped(&[]), Profile::default());
    let is_locked = |row| profile.feat_locking(content, row).is_some();
    let locked = content.upgrades.iter().filter(|&(card, _)| is_locked(Unlock::Card { card }));
    assert!(2 * locked.count() > content.upgrades.iter().count());
    for leg in content.directors.iter().flat_map(|(_, director)| director.route()).flatten() {
        assert!(!is_locked(Unlock::Stage { stage: leg.stages[0] }));
    }
}
