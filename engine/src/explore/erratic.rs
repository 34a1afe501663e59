//! A bot that looks for trouble.

use std::collections::BTreeSet;

use super::coverage::Coverage;
use super::sightings::AnyRow;
use crate::bot::{Bot, Style};
use crate::math::{Purpose, Random, TICKS_PER_SEC, Tick, Vec2, direction_between};
use crate::sim::Sim;
use crate::world::{Button, Input, OfferChoice};

/// After this long with no headway an expert takes over, so that a stall is never the bot's idleness.
const PATIENCE_TICKS: Tick = 20 * TICKS_PER_SEC;
const LONGEST_WHIM_TICKS: Tick = 10 * TICKS_PER_SEC;

/// What the bot does for a few seconds.
#[derive(Clone, Copy)]
enum Whim {
    /// Plays to win, which is what carries a run on to later rows.
    Earnest,
    /// Presses into the nearest solid or edge, and slides along it to the left or the right.
    HugWalls {
        slant: f32,
    },
    /// Dashes at one point of the arena's rim, over and over, whatever is in the way.
    Charge {
        goal: Vec2,
    },
    StandStill,
    /// Gives a new input in every tick, with any of the buttons down.
    Mash,
    /// Runs into the oldest enemy, which is the boss if there is one.
    Ram,
}

/// Plays by whims, and takes odd cards. The same seed and coverage always give the same run.
pub(super) struct ErraticBot<'a> {
    earnest: Bot,
    expert: Bot,
    /// The share of its whims that are earnest.
    earnestness: f32,
    /// What it chooses cards by. With none it skips them all, and so holds only its loadout.
    coverage: Option<&'a Coverage>,
    whim: Whim,
    whim_ends: Tick,
    random: Random,
}

impl<'a> ErraticBot<'a> {
    pub fn new(seed: u64, earnest: Bot, coverage: Option<&'a Coverage>) -> Self {
        let mut random = Random::new(seed, Purpose::Whims, [0, 0]);
        let (expert, earnestness) = (Bot::new(Style::Expert), random.between(0.1, 0.9));
        Self { earnest, expert, earnestness, coverage, whim: Whim::Earnest, whim_ends: 0, random }
    }

    /// Decides the next input of a run that has met `company`, and has been idle for so long.
    pub fn input(&mut self, sim: &Sim, company: &BTreeSet<AnyRow>, idle_ticks: Tick) -> Input {
        let world = sim.world();
        if !world.progress.offer.is_empty() {
            return Input::default().choosing(self.choice(sim, company));
        }
        if idle_ticks >= PATIENCE_TICKS {
            return self.expert.input(sim);
        }
        if sim.tick() >= self.whim_ends {
            self.whim = self.next_whim(sim);
            self.whim_ends = sim.tick() + self.random.index(LONGEST_WHIM_TICKS as usize) as Tick;
        }
        let own = world.player.position;
        let to_oldest = world.enemies.position.first().map_or(Vec2::X, |&enemy| enemy - own);
        let moving = |movement| Input::new(movement, to_oldest).pressing(Button::Attack);
        match self.whim {
            Whim::Earnest => self.earnest.input(sim),
            Whim::HugWalls { slant } => {
                let inward = direction_between(own, nearest_wall(sim));
                moving(inward + inward.perp() * slant)
            }
            Whim::Charge { goal } => moving(goal - own).pressing(Button::Dash),
            Whim::StandStill => Input::default(),
            Whim::Mash => self.mash(),
            Whim::Ram => moving(to_oldest),
        }
    }

    fn next_whim(&mut self, sim: &Sim) -> Whim {
        let random = &mut self.random;
        let wild = [
            Whim::HugWalls { slant: random.between(-2.0, 2.0) },
            Whim::Charge { goal: sim.rules().edge_point(0.0, random) },
            Whim::StandStill,
            Whim::Mash,
            Whim::Ram,
        ];
        if random.chance(self.earnestness) { Whim::Earnest } else { wild[random.index(wild.len())] }
    }

    fn mash(&mut self) -> Input {
        let random = &mut self.random;
        // An aim of no length and one far past the arena are both among these.
        let reach = [0.0, 300.0, 8000.0][random.index(3)];
        let input = Input::new(random.in_disc() * 2.0, random.in_disc() * reach);
        Button::ALL.into_iter().filter(|_| random.chance(0.3)).fold(input, Input::pressing)
    }

    /// Mostly takes the card that is strangest to the run. It also tries choices that may be refused.
    fn choice(&mut self, sim: &Sim, company: &BTreeSet<AnyRow>) -> OfferChoice {
        let (progress, random) = (&sim.world().progress, &mut self.random);
        let any_place = random.index(progress.offer.len() + 1);
        let Some(coverage) = self.coverage else {
            return if progress.is_at_fork() {
                OfferChoice::Take(any_place)
            } else {
                OfferChoice::Skip
            };
        };
        let cards = progress.offer.iter().map(|&card| AnyRow::of_card(sim.content(), card));
        match random.index(12) {
            0 => OfferChoice::Reroll,
            1 => OfferChoice::Banish(any_place),
            2 => OfferChoice::Skip,
            3 => OfferChoice::Take(any_place),
            _ => OfferChoice::Take(
                coverage.strangest(cards.enumerate(), company, random).unwrap_or(0),
            ),
        }
    }
}

/// The nearest point of a solid, or of the arena's edge.
fn nearest_wall(sim: &Sim) -> Vec2 {
    let (own, arena) = (sim.world().player.position, sim.rules().arena());
    let edges = [own.with_x(0.0), own.with_y(0.0), own.with_x(arena.x), own.with_y(arena.y)];
    let solids = sim.world().terrain.solids().as_slice();
    let points = solids.iter().map(|solid| solid.rect.nearest_point(own)).chain(edges);
    points.min_by(|a, b| a.distance_squared(own).total_cmp(&b.distance_squared(own))).unwrap_or(own)
}
