//! The vector code against plain references: brute force, one circle at a time.

use fearless_simd::Level;
use proptest::prelude::*;

use super::support::seeded;
use crate::actors::crowd::Pressures;
use crate::actors::pushes::{STACKED_SQUARED, STEPS_PER_UNIT, parting};
use crate::collision::Grid;
use crate::crew::{Crew, Quota};
use crate::math::{self, Circle, Sweep, Vec2};
use crate::stress::{BareGrid, Scatter, StressScene};

/// Circles to file and circles to probe with, spread over a tiny, a usual or the largest arena.
/// Their coordinates are whole numbers, so that ties and exact touches happen.
fn scene() -> impl Strategy<Value = (Vec<Circle>, Vec<Circle>)> {
    prop_oneof![Just(60), Just(1000), Just(100_000)].prop_flat_map(|extent| {
        let radius = prop_oneof![9 => 1..26, 1 => 40..300];
        let circle = (0..extent, 0..extent, radius).prop_map(|(x, y, radius): (i32, i32, i32)| {
            Circle { centre: Vec2::new(x as f32, y as f32), radius: radius as f32 }
        });
        (
            prop_oneof![
                prop::collection::vec(circle.clone(), 0..20),
                prop::collection::vec(circle.clone(), 0..300)
            ],
            prop::collection::vec(circle, 8),
        )
    })
}

/// Every seventh circle is absent, as an enemy that is warping in is.
fn is_present(index: usize) -> bool {
    index % 7 != 6
}

fn present(circles: &[Circle]) -> impl Iterator<Item = (u32, Circle)> + Clone {
    (0..).zip(circles.iter().copied()).filter(|&(index, _)| is_present(index as usize))
}

fn grid_of(circles: &[Circle]) -> Grid {
    let (centres, radii): (Vec<_>, Vec<_>) =
        circles.iter().map(|circle| (circle.centre, circle.radius)).unzip();
    let mut grid = Grid::default();
    // Half of the scenes get the instructions that every processor of this kind has.
    if circles.len().is_multiple_of(2) {
        grid.instructions.0 = Level::baseline();
    }
    // The grid is filled with other circles first, to show that a rebuild forgets them.
    grid.rebuild(&[Vec2::splat(30.0); 300], &[40.0; 300], |_| true);
    grid.rebuild(&centres, &radii, is_present);
    grid
}

fn touching_pairs(circles: &[Circle]) -> Vec<[u32; 2]> {
    let with_later = |(one, a): (u32, Circle)| {
        let touching = present(circles).filter(move |&(other, b)| one < other && a.touches(b));
        touching.map(move |(other, _)| [one, other])
    };
    present(circles).flat_map(with_later).collect()
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn touching_equals_brute_force((circles, probes) in scene()) {
        let grid = grid_of(&circles);
        for probe in probes {
            let mut found = Vec::new();
            grid.touching(probe, |key, _| found.push(key));
            found.sort_unstable();
            let expected: Vec<_> = present(&circles).filter(|&(_, circle)| probe.touches(circle)).map(|(index, _)| index).collect();
            prop_assert_eq!(found, expected);
        }
    }

    #[test]
    fn sweeps_equal_brute_force(
        (circles, probes) in scene(),
        radians in 0.0_f32..7.0,
        length in prop_oneof![Just(0.0_f32), 0.0_f32..30.0, 0.0_f32..150_000.0],
    ) {
        let grid = grid_of(&circles);
        for start in probes {
            let sweep = Sweep { start, heading: math::direction(radians), length };
            let mut found = Vec::new();
            grid.along(&[(0, sweep)], &mut Default::default(), &Quota::of(usize::MAX), |_, key, _, distance| found.push((key, distance)));
            found.sort_unstable_by_key(|&(key, _)| key);
            let expected: Vec<_> = present(&circles).filter_map(|(i, circle)| Some((i, sweep.distance_to(circle)?))).collect();
            prop_assert_eq!(found, expected);
        }
    }

    #[test]
    fn nearest_equals_brute_force(
        (circles, probes) in scene(),
        range in prop_oneof![Just(0.0_f32), Just(260.0), Just(100_000.0)],
    ) {
        let grid = grid_of(&circles);
        let accept = |key: u32| !key.is_multiple_of(3);
        let mut one_by_one = Vec::new();
        for probe in &probes {
            let distance = |key: u32| probe.centre.distance_squared(circles[key as usize].centre);
            let candidates = present(&circles).map(|(index, _)| index).filter(|&i| accept(i) && distance(i) <= range * range);
            let expected = candidates.min_by(|&a, &b| distance(a).total_cmp(&distance(b)));
            prop_assert_eq!(grid.nearest(probe.centre, range, accept).map(|(key, _)| key), expected);

            let any = present(&circles).map(|(index, _)| index).filter(|&i| distance(i) <= range * range);
            let expected = any.min_by(|&a, &b| distance(a).total_cmp(&distance(b)));
            prop_assert_eq!(grid.nearest(probe.centre, range, |_| true).map(|(key, _)| key), expected);
            one_by_one.push(expected);
        }
        let (points, mut together) = (Vec::from_iter(probes.iter().map(|probe| probe.centre)), Vec::new());
        grid.nearest_to_each(&points, range, |_, found| together.push(found.map(|(key, _)| key)));
        prop_assert_eq!(together, one_by_one);
    }

    #[test]
    fn pairs_equal_brute_force((circles, _) in scene(), bands in 1..6_usize) {
        let (grid, mut found) = (grid_of(&circles), Vec::new());
        for band in grid.bands(bands) {
            grid.pairs(band, &mut Default::default(), &mut |pairs| {
                found.extend(pairs.iter().map(|pair| pair.map(|place| grid.index(place))));
                true
            });
        }
        found.iter_mut().for_each(|pair| pair.sort_unstable());
        found.sort_unstable();
        prop_assert_eq!(found, touching_pairs(&circles));
    }

    #[test]
    fn the_crowds_vector_sums_have_the_bits_of_plain_ones((mut circles, _) in scene(), nudge in 0.0_f32..1.0, threads in 1..3_usize) {
        // Half of the circles are moved off whole coordinates, and some still share a centre.
        circles.iter_mut().step_by(2).for_each(|circle| circle.centre += Vec2::new(nudge, nudge * nudge));
        let mut expected = vec![[0; 3]; circles.len()];
        for (one, other) in touching_pairs(&circles).into_iter().flat_map(|[a, b]| [(a, b), (b, a)]) {
            let (a, b) = (circles[one as usize], circles[other as usize]);
            let mut offset = a.centre - b.centre;
            if offset.length_squared() < STACKED_SQUARED {
                offset = parting([one, other]);
            }
            let (reach, distance) = (a.radius + b.radius, offset.length());
            let depth = (reach - distance).max(0.0) * STEPS_PER_UNIT;
            let push = offset * (depth / (distance * reach) * b.radius);
            for (sum, part) in expected[one as usize].iter_mut().zip([push.x, push.y, depth]) {
                *sum += part as i32;
            }
        }
        let (grid, mut pressures) = (grid_of(&circles), Pressures::default());
        let crew = Crew::of(threads.try_into().unwrap()).taking_any_work();
        for (place, sum) in (0..).zip(crew.assist(|| pressures.sum_beside(&grid, || ()))) {
            prop_assert_eq!(&sum[..3], &expected[grid.index(place) as usize]);
        }
    }

    #[test]
    fn a_sweep_stops_where_the_circles_first_touch(
        x in -100.0_f32..300.0, y in -40.0_f32..40.0, radius in 1.0_f32..30.0,
    ) {
        let target = Circle { centre: Vec2::new(x, y), radius };
        let at = |distance: f32, radius: f32| Circle { centre: Vec2::X * distance, radius };
        let sweep = Sweep { start: at(0.0, 5.0), heading: Vec2::X, length: 200.0 };
        let stop = sweep.distance_to(target);
        let mut earlier = (0..=200).map(|distance| distance as f32).filter(|&distance| stop.is_none_or(|stop| distance < stop));
        prop_assert!(earlier.all(|distance| !at(distance, 4.99).touches(target)));
        prop_assert!(stop.is_none_or(|distance| at(distance, 5.01).touches(target)));
    }
}

#[test]
fn a_grid_large_enough_to_sort_its_sweeps_finds_the_same() {
    let scene = StressScene::new(30_000, Scatter::Clumped);
    let (mut index, shots, mut found) = (BareGrid::default(), &scene.shots[..200], Vec::new());
    index.rebuild(&scene.centres[0], &scene.radii);
    index.along(shots, |shot, enemy, distance| found.push((shot, enemy, distance)));
    found.sort_unstable_by_key(|&(shot, enemy, _)| (shot, enemy));

    let enemies = (0..).zip(scene.centres[0].iter().zip(&scene.radii));
    let expected = (0..).zip(shots).flat_map(|(shot, sweep)| {
        enemies.clone().filter_map(move |(enemy, (&centre, &radius))| {
            Some((shot, enemy, sweep.distance_to(Circle { centre, radius })?))
        })
    });
    assert_eq!(found, expected.collect::<Vec<_>>());
}
