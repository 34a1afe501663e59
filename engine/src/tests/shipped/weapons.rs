//! Every weapon.

use std::sync::Arc;

use super::shipped;
use crate::content::{Edit, Kind};
use crate::sim::{Setup, Sim};
use crate::tests::support::{STURDY, aim_right, play, share_of_sheet_dealt};
use crate::tests::waves::assert_every_weapon_clears_the_same_waves;

#[test]
fn the_sheet_of_every_weapon_agrees_with_the_dummy() {
    let content = shipped(&[]);
    for (key, _) in content.rows().filter(|(key, _)| key.kind == Kind::Weapon) {
        // The sheet leaves elements and procs out, and supposes that every shot of a fan lands.
        let changes = ["element=None", "procs=[]", "wielders=None", "fire.shot.fan_step_radians=0"];
        let changes = changes.map(|change| format!("{key}.{change}").parse::<Edit>().unwrap());
        let changes = changes.into_iter().filter(|edit| content.get(&edit.path).is_ok());
        let plain = Arc::new(content.with_edits(&Vec::from_iter(changes)).unwrap());
        for mode in ["story", "survival"] {
            let (weapon, scenario) = (Some(key.reference()), Some("dummy".into()));
            let mut sim =
                Sim::new(plain.clone(), &Setup { weapon, scenario, ..Setup::new(mode) }).unwrap();
            play(&mut sim, 60 * 240, aim_right(200.0));
            let share = share_of_sheet_dealt(&sim, 240.0);
            assert!((share - 1.0).abs() < 0.04, "{key} in {mode}: {share}");
        }
    }
}

#[test]
fn every_weapon_of_story_can_clear_all_waves_and_meets_the_same_ones() {
    let content = shipped(&[STURDY]);
    let for_anyone = content.weapons.iter().map(|(id, _)| Edit {
        path: content.weapons.key(id).path().join("wielders"),
        ron: "None".into(),
    });
    let content = content.with_edits(&Vec::from_iter(for_anyone)).unwrap();
    assert_every_weapon_clears_the_same_waves(&content.into());
}
