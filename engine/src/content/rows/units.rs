//! The quantities that fields are measured in.

use crate::content::Quantity;

pub const HIT_POINTS: Quantity = Quantity::new("hp", 0.0, 1e6).slider(0.0, 20.0).usually(1.0);
pub const HEALTH: Quantity = HIT_POINTS.at_least(0.01).slider(1.0, 20.0).usually(3.0);
pub const SECONDS: Quantity = Quantity::new("s", 0.0, 3600.0).slider(0.0, 5.0).usually(1.0);
pub const DISTANCE: Quantity = Quantity::new("u", 0.0, 1e5).slider(0.0, 800.0);
pub const OFFSET: Quantity = Quantity::new("u", -1e5, 1e5).slider(-400.0, 400.0);
pub const EXTENT: Quantity = DISTANCE.at_least(200.0).slider(400.0, 4000.0);
pub const RADIUS: Quantity = Quantity::new("u", 0.5, 1000.0).slider(1.0, 40.0);
pub const SPEED: Quantity = Quantity::new("u/s", 0.0, 1e5).slider(0.0, 800.0);
pub const ANGLE: Quantity = Quantity::new("rad", 0.0, 6.3).slider(0.0, 0.8);
pub const TURN: Quantity = Quantity::new("rad", -6.3, 6.3).slider(-3.15, 3.15);
pub const TURN_RATE: Quantity = Quantity::new("rad/s", -60.0, 60.0).slider(-3.0, 3.0);
pub const RATE: Quantity = Quantity::new("/s", 0.0, 60.0).slider(0.0, 8.0);
pub const FRACTION: Quantity = Quantity::new("", 0.0, 1.0);
pub const FACTOR: Quantity = Quantity::new("×", 0.0, 100.0).slider(0.0, 3.0).usually(1.0);
pub const COUNT: Quantity = Quantity::new("", 0.0, 1000.0).slider(0.0, 10.0);
pub const POINTS: Quantity = Quantity::new("pts", 0.0, 1e6).slider(0.0, 200.0);
pub const WAVE: Quantity = COUNT.at_least(1.0).slider(1.0, 40.0).usually(1.0);
pub const CORES: Quantity = Quantity::new("cores", 0.0, 1e6).slider(0.0, 250.0);
pub const GOLD: Quantity = Quantity::new("gold", 0.0, 1e6).slider(0.0, 2000.0);
pub const STACKS: Quantity = COUNT.at_most(100.0);
pub const ANY_AMOUNT: Quantity = Quantity::new("", 0.0, 1e6).slider(0.0, 10.0);
pub const CROWD: Quantity = COUNT.at_most(262_144.0).slider(0.0, 10_000.0);
pub const FIGURE_OFFSET: Quantity = Quantity::new("radii", -16.0, 16.0).slider(-2.0, 2.0);
pub const FIGURE_LENGTH: Quantity = FIGURE_OFFSET.at_least(0.001).slider(0.02, 3.0).usually(1.0);
pub const COPIES: Quantity = COUNT.at_least(1.0).at_most(64.0).slider(1.0, 12.0);

/// The default of a multiplier that changes nothing.
pub fn one() -> f32 {
    1.0
}

/// The default of a count that changes nothing.
pub fn once() -> u32 {
    1
}
