//! When a bot dashes, focuses, detonates and uses abilities. It reads each ability from its row.

use super::steering::SteeringPlan;
use super::urges;
use crate::combat::Side;
use crate::content::{Ability, AbilityAction, Goal, Move};
use crate::math::Vec2;
use crate::world::{Button, Input, Rules, World};

/// A bot spends a dash or the like to escape when even its best direction has more danger than
/// this.
const ESCAPE_DANGER: f32 = 1.1;
/// A bot slows time when its best direction has more danger than this.
const FOCUS_DANGER: f32 = 0.6;
/// A bot dashes for its cards' sake only while its best direction has less danger than this.
const CAREFREE_DANGER: f32 = 0.3;
/// A bot makes a move for its cards' sake only with an enemy this near.
const FIGHT_RANGE: f32 = 400.0;

/// Adds to `input` each button that is worth pressing now.
pub(super) fn press(
    mut input: Input,
    world: &World,
    rules: Rules,
    plan: SteeringPlan,
    goal: Option<&Goal>,
) -> Input {
    let player = &world.player;
    let is_exposed = player.invulnerable_secs() < 0.2;
    let mut is_trapped = is_exposed && plan.danger > ESCAPE_DANGER;
    // One escape is enough: once one has been pressed, the others are saved.
    let mut press_if = |button, is_escape: bool, is_worth_it: bool| {
        if is_worth_it || (is_escape && is_trapped) {
            is_trapped &= !is_escape;
            input = input.pressing(button);
        }
    };

    if player.dash_charge() == 1.0 {
        let is_going = plan.direction != Vec2::ZERO;
        press_if(Button::Dash, is_going, matches!(goal, Some(Goal::Dash)));
    }
    for &(id, recharge) in &player.kit.abilities {
        let ability = &rules.content.abilities[id];
        if let Some(slot) = ability.slot.filter(|_| recharge.is_ready()) {
            press_if(Button::Ability(slot), ability.action.is_some(), has_use(world, ability));
        }
    }
    for slot in player.weapons.iter().filter(|slot| slot.special.is_ready()) {
        if let Some(special) = rules.content.weapons[slot.weapon].special {
            let shot = rules.content.specials[special].area.shot();
            let range = (shot.speed * shot.life_secs).min(400.0);
            press_if(Button::Special, false, enemies_within(world, range) > 0);
        }
    }
    if player.kit.can_detonate(rules) {
        let caught = enemies_within(world, player.detonation_radius(rules));
        let is_full = !player.kit.has_room_for_shard(rules);
        let is_good_catch = caught >= 5 || (is_full && caught > 0);
        let pays = is_good_catch && !urges::hoards_shards(player, rules);
        press_if(Button::Detonate, true, pays || matches!(goal, Some(Goal::Detonate)));
    }
    press_if(
        Button::Focus,
        false,
        (is_exposed && plan.danger > FOCUS_DANGER) || matches!(goal, Some(Goal::Focus)),
    );
    input
}

/// Adds to `input` each move that is ready and that the player's cards reward. Even a newcomer who
/// forgets the buttons in a fright remembers the one that a card is about.
pub(super) fn press_rewarded(
    input: Input,
    world: &World,
    rules: Rules,
    plan: SteeringPlan,
) -> Input {
    let (player, kit) = (&world.player, &world.player.kit);
    if !world.is_reactive() || enemies_within(world, FIGHT_RANGE) == 0 {
        return input;
    }
    let is_way_clear = plan.direction != Vec2::ZERO && plan.danger < CAREFREE_DANGER;
    let of_kit = [
        (Move::Dash, Button::Dash, is_way_clear && player.dash_charge() == 1.0),
        (Move::Focus, Button::Focus, kit.focus.is_ready()),
        (Move::Detonation, Button::Detonate, kit.can_detonate(rules)),
    ];
    let of_abilities = kit.abilities.iter().filter_map(|&(id, recharge)| {
        Some((
            Move::Ability,
            Button::Ability(rules.content.abilities[id].slot?),
            recharge.is_ready(),
        ))
    });
    (of_kit.into_iter().chain(of_abilities))
        .filter(|&(what, _, is_ready)| is_ready && urges::is_rewarded(player, rules, what))
        .fold(input, |input, (_, button, _)| input.pressing(button))
}

/// Whether enough enemies or shots are near to make an ability worth using.
fn has_use(world: &World, ability: &Ability) -> bool {
    match ability.action {
        Some(AbilityAction::Pulse { radius, .. }) => enemies_within(world, radius) >= 3,
        Some(AbilityAction::Reflect { radius, .. }) => {
            count_within(world, &world.projectiles(Side::Enemy).position, radius) >= 8
        }
        Some(AbilityAction::Decoy { .. }) => enemies_within(world, 200.0) >= 20,
        Some(AbilityAction::Phase) => false,
        None => enemies_within(world, 400.0) > 0,
    }
}

fn enemies_within(world: &World, radius: f32) -> usize {
    count_within(world, &world.enemies.position, radius)
}

fn count_within(world: &World, positions: &[Vec2], radius: f32) -> usize {
    positions.iter().filter(|position| position.distance(world.player.position) <= radius).count()
}
