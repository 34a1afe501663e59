//! Links that lead to a thing in the arena, and from there to its values.

use egui::Role;
use egui_kittest::kittest::Queryable as _;
use voidbreaker_engine::replay::MarkKind;

use crate::editor::sim;
use crate::scrubbing::opened;
use crate::support::{Desk, Driving};

/// Has two enemies of one kind attack a player who stands still: the first from close by on the
/// left, and the second from afar on the right. Then it clicks each of the last hits.
fn assert_hits_lead_to_their_attackers(kind: &str, speed: u8, attackers: usize) {
    let desk = Desk::with_data();
    let enemies = [600, 1200].map(|x| format!(r#"(enemy:"story.{kind}",x:{x},y:500)"#)).join(",");
    desk.json(&format!(
        r#"run --scenario dummy --ticks 900 --record a.vbr --set story.enemies.{kind}.speed={speed}
        story.weapons.pulse.damage=0 story.rulebooks.story.player.health=100
        story.rulebooks.story.player.mercy_secs=0 story.rulebooks.story.player.dash.cooldown_secs=60
        common.scenarios.dummy.invulnerable=false
        common.directors.dummy=Lessons(break_secs:0,lessons:[(objective:"",goal:Nothing,enemies:[{enemies}])])"#
    ));
    let mut window = opened(&desk, "a.vbr");
    let marks = window.state().timeline().chronicle().marks.clone();
    let hits = marks.iter().rev().filter_map(|mark| match mark.kind {
        MarkKind::Hurt(hit) => Some((mark.tick, usize::from(hit.direction.x < 0.0))),
        _ => None,
    });
    let hits = Vec::from_iter(hits.take(6));
    for attacker in 0..attackers {
        let &(tick, _) = hits.iter().find(|&&(_, from)| from == attacker).unwrap();
        let link = format!("Go to tick {tick}");
        window
            .get_all_by_label(&link)
            .min_by_key(|link| link.rect().left() as u32)
            .unwrap()
            .click_accesskit();
        window.wait_for(&format!("Enemy {attacker}"));
        assert!(sim(&window).tick() == tick && window.shows(&format!("Tune story.enemies.{kind}")));
    }
}

#[test]
fn a_touch_leads_to_the_enemy_that_touched() {
    assert_hits_lead_to_their_attackers("drifter", 25, 1);
}

#[test]
fn a_shot_leads_to_the_enemy_that_fired_it_and_not_to_the_nearest() {
    assert_hits_lead_to_their_attackers("sniper", 0, 2);
}

#[test]
fn tune_goes_to_the_very_piece() {
    let pieces = String::from_iter((0..13).map(|index| {
        let x = if index == 12 { 1000 } else { 100 + 30 * index };
        format!("(kind:Billboard,x:{x},y:500,width:20,height:20),")
    }));
    let desk = Desk::with_edits(&format!("story.maps.ward.pieces=[{pieces}]"));
    let mut window = desk.editor();
    window.click("Pause");
    window.click("Inspector");
    let arena = window.get_by_label("Arena").rect();
    let scale = (arena.size() / egui::vec2(1280.0, 720.0)).min_elem();
    window.click_at(arena.center() + egui::vec2(200.0, 0.0) * scale);
    window.get_by_label("Tune story.maps.ward.pieces.12").click();
    window.run_steps(5);
    let field = window.get_by_role_and_label(Role::SpinButton, "story.maps.ward.pieces.12.x");
    assert!(arena.y_range().contains(field.rect().center().y), "{}", field.rect());
}
