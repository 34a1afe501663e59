//! The grid against brute force.

use proptest::prelude::*;

use super::support::seeded;
use crate::math::{self, Circle, Sweep, Vec2};
use crate::world::Grid;

/// Points over a crowd, a plain or the largest arena. Whole coordinates make ties and exact touches.
fn scene() -> impl Strategy<Value = (Vec<Circle>, Vec<Circle>)> {
    prop_oneof![Just(60), Just(1000), Just(100_000)].prop_flat_map(|extent| {
        let radius = prop_oneof![9 => 1..26, 1 => 40..300];
        let circle = (0..extent, 0..extent, radius).prop_map(|(x, y, radius): (i32, i32, i32)| {
            Circle { centre: Vec2::new(x as f32, y as f32), radius: radius as f32 }
        });
        (prop::collection::vec(circle.clone(), 0..200), prop::collection::vec(circle, 8))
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
        circles.iter().map(|it| (it.centre, it.radius)).unzip();
    let mut grid = Grid::default();
    // Nothing of an earlier tick may remain.
    grid.rebuild(&[Vec2::splat(30.0); 300], &[40.0; 300], |_| true);
    grid.rebuild(&centres, &radii, is_present);
    grid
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
            let expected: Vec<_> = present(&circles).filter(|it| probe.touches(it.1)).map(|it| it.0).collect();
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
            grid.along(sweep, |key, _, distance| found.push((key, distance)));
            found.sort_unstable_by_key(|&(key, _)| key);
            let expected: Vec<_> = present(&circles).filter_map(|(i, it)| Some((i, sweep.distance_to(it)?))).collect();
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
        for probe in probes {
            let distance = |key: u32| probe.centre.distance_squared(circles[key as usize].centre);
            let candidates = present(&circles).map(|it| it.0).filter(|&i| accept(i) && distance(i) <= range * range);
            let expected = candidates.min_by(|&a, &b| distance(a).total_cmp(&distance(b)));
            prop_assert_eq!(grid.nearest(probe.centre, range, accept).map(|(key, _)| key), expected);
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
        let mut earlier = (0..=200).map(|it| it as f32).filter(|&it| stop.is_none_or(|stop| it < stop));
        prop_assert!(earlier.all(|distance| !at(distance, 4.99).touches(target)));
        prop_assert!(stop.is_none_or(|distance| at(distance, 5.01).touches(target)));
    }
}
