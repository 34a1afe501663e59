//! Players that supply the same [`Input`] as a person does.
//!
//! The built-in [`Bot`] reads the run itself, so it also knows where enemies are off screen.
//! It reads weapons and cards from their rows, so a new row needs no bot code. A bot of your
//! own is a [`Pilot`].

mod aim;
mod buttons;
mod cards;
mod destination;
mod expectation;
mod forecast;
mod hazards;
mod pilot;
mod steering;
mod style;
mod typical;
mod urges;
mod walks;

pub use pilot::Pilot;
pub use style::Style;

use crate::combat::Target;
use crate::math::{Purpose, Tick, Vec2};
use crate::pathfinding::Pathfinder;
use crate::profiling;
use crate::sim::{Objective, Sim};
use crate::view::PlayerView;
use crate::world::{Button, Event, Influence, Input, World};
use aim::AimTarget;
use steering::Steering;
use walks::Walks;

/// A bot that is steadily losing health makes a decision this often, however distracted it is.
const STARTLE_TICKS: Tick = 10;

/// A computer player. The same style, content and setup always give the same run.
#[derive(Clone)]
pub struct Bot {
    style: Style,
    steering: Steering,
    pathfinder: Pathfinder,
    movement: Vec2,
    target: Option<AimTarget>,
}

impl Bot {
    /// A bot that has seen nothing yet. It can join a run at any tick.
    pub fn new(style: Style) -> Self {
        Self {
            style,
            steering: Steering::default(),
            pathfinder: Pathfinder::default(),
            movement: Vec2::ZERO,
            target: None,
        }
    }

    /// The style that this bot plays in.
    pub fn style(&self) -> Style {
        self.style
    }

    /// Decides the bot's input for the next step of `sim`.
    pub fn input(&mut self, sim: &Sim) -> Input {
        profiling::scope!("bot");
        let (world, rules, skill) = (sim.world(), sim.rules(), self.style.skill());
        if !world.progress.offer.is_empty() {
            return Input::default().choosing(cards::choose(world, rules, skill));
        }

        let goal = sim.objective().and_then(Objective::open_goal);
        // Between decisions the bot carries on with the last one, as a person's hands do.
        let mut plan = None;
        let is_startled = world.tick.is_multiple_of(STARTLE_TICKS) && is_being_worn_down(world);
        if is_startled || world.tick.is_multiple_of(skill.reaction_ticks) {
            let mut random = rules.random(Purpose::Bot, [world.tick, 0]);
            if !random.chance(skill.lapse_chance) || is_startled {
                let walks = &mut Walks::new(world, rules, &mut self.pathfinder);
                self.target = AimTarget::choose(world, rules, skill, walks, &mut random);
                let course = destination::choose(world, rules, goal, walks)
                    .or_else(|| self.target?.course(world, rules, walks));
                let planned = self.steering.plan(world, rules, skill, course, walks);
                plan = Some((planned, random.chance(skill.button_chance)));
                let is_inverted = world
                    .influences(rules)
                    .any(|influence| influence == (Influence::Inversion, true));
                self.movement = if is_inverted { -planned.direction } else { planned.direction };
            }
        }
        let aim = self.target.and_then(|target| target.aim(world, rules));
        let mut input = Input::new(self.movement, aim.unwrap_or(world.player.aim));
        if world.player.loadout.has_manual_fire {
            input = input.pressing(Button::Attack);
        }
        let Some((plan, thinks_of_buttons)) = plan else { return input };
        let input = buttons::press_rewarded(input, world, rules, plan);
        if thinks_of_buttons { buttons::press(input, world, rules, plan, goal) } else { input }
    }
}

impl Pilot for Bot {
    fn decide(&mut self, view: PlayerView) -> Input {
        self.input(view.sim)
    }
}

fn is_being_worn_down(world: &World) -> bool {
    world.events.iter().any(|event| match event {
        Event::Hit { hit, .. } => hit.target == Target::Player && hit.is_steady(),
        _ => false,
    })
}
