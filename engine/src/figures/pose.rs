//! Where the parts of a figure are, given what its owner is doing.

use std::f32::consts::TAU;

use crate::content::{Figure, FigurePart, Paint, Replica, Rhythm, Signal};
use crate::math::{Circle, Vec2, direction};
use crate::world::WindUp;

/// What a figure's owner is doing, from which each [`Signal`] follows. The default is at rest.
#[derive(Clone, Copy, Debug, Default)]
pub struct Stance<'a> {
    /// The time, for what spins and swings.
    pub secs: f32,
    /// The attacks that are coming or under way.
    pub wind_ups: &'a [WindUp],
    /// This is 1 at a shot, and falls to 0.
    pub recoil: f32,
    /// This is 1 while the owner moves.
    pub thrust: f32,
    /// The share of its health that the owner has lost.
    pub damage: f32,
    /// How many phases a boss has left behind. It has a fraction while one turns into the next.
    pub phases_passed: f32,
    /// This is 1 as the owner begins to arrive, and falls to 0.
    pub arrival: f32,
}

impl Stance<'_> {
    /// Where a signal stands for one of the copies of a part.
    fn level(&self, signal: Signal, copy: u32) -> f32 {
        let rounds =
            |Rhythm { secs, lead, stagger }| self.secs / secs + lead + stagger * copy as f32;
        match signal {
            Signal::Spin => 1.0,
            Signal::Wave(rhythm) => 0.5 - 0.5 * direction(TAU * rounds(rhythm).fract()).x,
            Signal::Loop(rhythm) => rounds(rhythm).fract(),
            Signal::WindUp { pattern } => {
                let counts = |wind_up: &&WindUp| match pattern {
                    Some(_) => wind_up.pattern == pattern,
                    None => !wind_up.is_ceaseless,
                };
                let shares = self.wind_ups.iter().filter(counts).map(|wind_up| wind_up.share);
                eased(shares.fold(0.0, f32::max))
            }
            Signal::Recoil => self.recoil,
            Signal::Thrust => self.thrust,
            Signal::Damage { from, to } => {
                ((self.damage - from) / (to - from).max(1e-3)).clamp(0.0, 1.0)
            }
            Signal::Phase { from } => eased(self.phases_passed + 2.0 - from as f32),
            Signal::Arrival => eased(self.arrival),
        }
    }
}

/// A share from 0 to 1 that starts and ends slowly.
fn eased(share: f32) -> f32 {
    let share = share.clamp(0.0, 1.0);
    share * share * (3.0 - 2.0 * share)
}

/// One copy of a part at a moment, in the frame of its figure.
#[derive(Clone, Copy, Debug)]
pub struct PosedPart<'a> {
    /// The part's row.
    pub row: &'a FigurePart,
    /// Where its pivot is.
    pub pivot: Vec2,
    /// The way that the top of its drawing points, as a unit vector.
    pub up: Vec2,
    /// Whether its drawing has left and right exchanged.
    pub is_flipped: bool,
    /// The factors on its drawing's width and height, which are above 0.
    pub scale: Vec2,
    /// How solid it is, above 0 and up to 1.
    pub opacity: f32,
    /// How far it is lit toward white, from 0 to 1.
    pub flare: f32,
}

impl PosedPart<'_> {
    /// Whether the part has a body that hides what is behind it, and so has walls in 3D.
    pub fn is_solid(&self) -> bool {
        let has_body = self.row.shapes.shapes().iter().any(|shape| shape.row.paint == Paint::Body);
        self.opacity == 1.0 && self.row.fill > 0.0 && has_body
    }
}

impl Figure {
    /// Each copy of each part that shows in a stance, from the bottom to the top.
    #[inline]
    pub fn posed<'a>(&'a self, stance: &Stance) -> impl Iterator<Item = PosedPart<'a>> {
        let parts = self.parts.iter().flat_map(move |part| {
            Replica::all(part.copies, part.is_mirrored).map(move |copy| part.posed(stance, copy))
        });
        parts.filter(|part| part.opacity > 0.0 && part.scale.min_element() > 0.01)
    }

    /// The radius of the least circle around the figure's centre that holds it at rest.
    pub fn reach(&self) -> f32 {
        let reach = |part: PosedPart| {
            let right = part.up.perp() * if part.is_flipped { -1.0 } else { 1.0 };
            let of_dot = |Circle { centre, radius }| {
                let offset = centre * part.scale;
                (part.pivot + right * offset.x - part.up * offset.y).length()
                    + radius * part.scale.x
            };
            part.row.shapes.extremities().map(of_dot).fold(0.0, f32::max)
        };
        let parts = || self.posed(&Stance::default()).map(reach).fold(0.0, f32::max);
        *self.known_reach.get_or_init(parts)
    }
}

impl FigurePart {
    #[inline]
    fn posed(&self, stance: &Stance, copy: Replica) -> PosedPart<'_> {
        let (mut pivot, mut turn, mut orbit) = (Vec2::new(self.x, self.y), self.turn_radians, 0.0);
        let (mut grow, mut stretch, mut opacity, mut flare) = (1.0, 1.0, self.opacity, 0.0);
        for motion in &self.motions {
            let level = stance.level(motion.with, copy.index);
            let turns = if matches!(motion.with, Signal::Spin) { stance.secs } else { level };
            pivot += Vec2::new(motion.x, motion.y) * level;
            turn += motion.turn_radians * turns;
            orbit += motion.orbit_radians * turns;
            grow += motion.grow * level;
            stretch += motion.stretch * level;
            opacity += motion.opacity * level;
            flare += motion.flare * level;
        }
        let turned =
            |point, radians| if radians == 0.0 { point } else { direction(radians).rotate(point) };
        PosedPart {
            row: self,
            pivot: copy.place(turned(pivot, orbit)),
            up: copy.place(turned(Vec2::NEG_Y, turn + orbit)),
            is_flipped: copy.is_flipped,
            scale: Vec2::new(grow, grow * stretch),
            opacity: opacity.min(1.0),
            flare: flare.min(1.0),
        }
    }
}
