//! The built-in bot, and the order in which it decides.

use super::aim::AimTarget;
use super::faculties::Faculties;
use super::steering::Steering;
use super::walks::Walks;
use super::{Pilot, Skill, Style, buttons, cards, destination};
use crate::combat::Target;
use crate::content::{Id, Tag};
use crate::math::{Purpose, Tick, Vec2};
use crate::pathfinding::Pathfinder;
use crate::profiling;
use crate::sim::{Objective, Sim};
use crate::view::PlayerView;
use crate::world::{Button, Event, Influence, Input, World};

/// A bot that is steadily losing health makes a decision this often, however distracted it is.
const STARTLE_TICKS: Tick = 10;

/// A computer player. The same skill, content and setup always give the same run.
#[derive(Clone)]
pub struct Bot {
    skill: Skill,
    favoured_tag: Option<Id<Tag>>,
    steering: Steering,
    pathfinder: Pathfinder,
    movement: Vec2,
    target: Option<AimTarget>,
}

impl Bot {
    /// A bot that has seen nothing yet. It can join a run at any tick.
    pub fn new(style: Style) -> Self {
        Self::with_skill(style.into())
    }

    /// The same, for any place on the dial of skill.
    pub fn with_skill(skill: Skill) -> Self {
        Self {
            skill,
            favoured_tag: None,
            steering: Steering::default(),
            pathfinder: Pathfinder::default(),
            movement: Vec2::ZERO,
            target: None,
        }
    }

    /// This bot, building toward a tag of the content that it is going to play.
    #[doc(hidden)]
    #[must_use]
    pub fn favouring(self, favoured_tag: Option<Id<Tag>>) -> Self {
        Self { favoured_tag, ..self }
    }

    /// A bot that plays as this one does, and has seen nothing yet.
    #[doc(hidden)]
    #[must_use]
    pub fn afresh(&self) -> Self {
        Self::with_skill(self.skill).favouring(self.favoured_tag)
    }

    /// The style that this bot plays in, or the one nearest to its skill.
    pub fn style(&self) -> Style {
        self.skill.nearest_style()
    }

    /// Decides the bot's input for the next step of `sim`.
    pub fn input(&mut self, sim: &Sim) -> Input {
        profiling::scope!("bot");
        let (world, rules, faculties) = (sim.world(), sim.rules(), &Faculties::at(self.skill));
        if !world.progress.offer.is_empty() {
            let choice = cards::choose(world, rules, faculties, self.favoured_tag);
            return Input::default().choosing(choice);
        }

        let goal = sim.objective().and_then(Objective::open_goal);
        // Between decisions the bot carries on with the last one, as a person's hands do.
        let mut plan = None;
        let is_startled = world.tick.is_multiple_of(STARTLE_TICKS) && is_being_worn_down(world);
        if is_startled || world.tick.is_multiple_of(faculties.reaction_ticks) {
            let mut random = rules.random(Purpose::Bot, [world.tick, 0]);
            if !random.chance(faculties.lapse_chance) || is_startled {
                let walks = &mut Walks::new(world, rules, &mut self.pathfinder);
                self.target = AimTarget::choose(world, rules, faculties, walks, &mut random);
                let course = destination::choose(world, rules, goal, walks)
                    .or_else(|| self.target?.course(world, rules, walks));
                let planned = self.steering.plan(world, rules, faculties, course, walks);
                plan = Some((planned, random.chance(faculties.button_chance)));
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
