//! The cells that solids are filed under, and the loops for a horde among them, against plain ones.

use fearless_simd::{Level, dispatch};

use super::maps::lay;
use super::support::*;
use crate::math::wide::{LANES, Vec2x8, eight_of};
use crate::math::{Circle, Purpose, Random, Sweep, Vec2};
use crate::motion::{self, STRETCH, Steps, Stretch};
use crate::sim::Sim;
use crate::world::Touched;

/// An arena with this many barriers of all shapes, some of which overlap.
fn littered(count: u32, random: &mut Random) -> Sim {
    let pieces = String::from_iter((0..count).map(|_| {
        let Vec2 { x, y } = place_in_arena(random);
        let longest = if random.chance(0.05) { 400.0 } else { 40.0 };
        let (width, height) = (random.between(2.0, longest), random.between(2.0, 40.0));
        format!("(kind: Barrier, x: {x}, y: {y}, width: {width}, height: {height}),")
    }));
    lay(quiet_field(&story("pulse", &[]), &[]), &pieces)
}

fn place_in_arena(random: &mut Random) -> Vec2 {
    Vec2::new(random.unit(), random.unit()) * CENTRE * 2.0
}

#[test]
fn queries_find_what_trying_every_solid_finds() {
    let random = &mut Random::new(1, Purpose::Stress, [0, 0]);
    for count in [1, 20, 300] {
        let sim = littered(count, random);
        let solids = sim.world().terrain.solids();
        for _ in 0..3000 {
            let centre = place_in_arena(random) * 1.2 - 100.0;
            let start = Circle { centre, radius: random.between(0.0, 40.0) };
            let length = [12.0, 90.0, 2500.0][random.index(3)] * random.unit();
            let path = Sweep { start, heading: random.direction(), length };

            let all = || solids.as_slice().iter();
            let presses =
                all().filter_map(|solid| Some((solid.index, path.distance_to_press(solid.rect)?)));
            let first =
                solids.first_in_the_way(path).map(|(solid, distance)| (solid.index, distance));
            assert_eq!(first, presses.min_by(|(_, a), (_, b)| a.total_cmp(b)), "{path:?}");

            let touched = match solids.touched_by(start) {
                Touched::None => 0,
                Touched::One(_) => 1,
                Touched::Several => 2,
            };
            assert_eq!(touched, all().filter(|solid| solid.rect.overlaps(start)).count().min(2));
        }
    }
}

#[test]
fn a_stretch_slides_to_the_bits_that_each_body_does_alone() {
    let random = &mut Random::new(2, Purpose::Stress, [0, 0]);
    for count in [0, 20, 300] {
        let sim = littered(count, random);
        let (terrain, rules) = (&sim.world().terrain, sim.rules());
        for len in (1..=STRETCH).cycle().take(300) {
            let radii = Vec::from_iter((0..len).map(|_| random.between(4.0, 24.0)));
            let mut centres = Vec::from_iter((0..len).map(|_| place_in_arena(random)));
            let step = |_| random.in_disc() * [0.0, 3.0, 3.0, 60.0][random.index(4)];
            let offsets = Vec::from_iter((0..len).map(step));
            let movers =
                (0..len).fold(0, |bits, index| bits | u64::from(random.chance(0.9)) << index);
            let expected = Vec::from_iter((0..len).map(|index| {
                let body = Circle { centre: centres[index], radius: radii[index] };
                let moves = movers >> index & 1 == 1;
                if moves {
                    motion::slide(terrain, rules, body, offsets[index])
                } else {
                    body.centre
                }
            }));

            dispatch!(Level::new(), simd => {
                let mut stretch = Stretch::new(simd);
                for eight in 0..len.div_ceil(LANES) {
                    let offsets = Vec2x8::load(simd, &eight_of(&offsets, eight));
                    stretch.steps[eight] = Steps { offsets, ..Steps::of(simd, &centres, &radii, eight) };
                }
                stretch.slide(terrain, rules, movers, &mut centres);
            });
            assert_eq!(centres, expected);
        }
    }
}
