//! What the player's buttons do in a run, and how ready each is.

use egui::Color32;
use voidbreaker_engine::sim::Sim;
use voidbreaker_engine::world::Button;

use crate::common::words;
use crate::game::theme;

/// Something that a button does, and that recharges.
pub struct PowerDial {
    pub button: Button,
    pub name: String,
    /// From 0 to 1.
    pub charge: f32,
    colour: Color32,
    is_ready: bool,
}

impl PowerDial {
    /// Its own colour while it is ready, and otherwise grey.
    pub fn shown_colour(&self) -> Color32 {
        if self.is_ready { self.colour } else { theme::DIM }
    }
}

pub fn powers(sim: &Sim) -> Vec<PowerDial> {
    let (player, rules, mut powers) = (&sim.world().player, sim.rules(), Vec::new());
    let mut add = |button, name: &str, charge, colour, is_ready| {
        powers.push(PowerDial { button, name: name.into(), charge, colour, is_ready });
    };
    let (dash, kit) = (player.dash_charge(), &player.kit);
    add(Button::Dash, &rules.book.player.dash.name, dash, theme::ACCENT, dash >= 1.0);
    if rules.book.focus.is_some() {
        add(Button::Focus, "Focus", kit.focus.charge(), theme::ACCENT, kit.focus.is_ready());
    }
    if let Some(shards) = &rules.book.shards {
        let name = words::count(kit.shard_count() as usize, "shard");
        let share = kit.shard_count() as f32 / shards.max_held.max(1) as f32;
        add(Button::Detonate, &name, share, theme::SHARD, kit.can_detonate(rules));
    }
    for slot in &player.weapons {
        if let Some(special) = rules.content.weapons[slot.weapon].special {
            let name = &rules.content.specials[special].name;
            add(Button::Special, name, slot.special.charge(), theme::GOLD, slot.special.is_ready());
        }
    }
    for &(id, recharge) in &kit.abilities {
        let ability = &rules.content.abilities[id];
        if let Some(slot) = ability.slot {
            let (charge, colour) = match recharge.is_active() {
                true => (1.0, Color32::WHITE),
                false => (recharge.charge(), theme::GOLD),
            };
            add(Button::Ability(slot), &ability.name, charge, colour, charge >= 1.0);
        }
    }
    powers
}
