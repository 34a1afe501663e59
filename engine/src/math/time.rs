//! The fixed tick, and the timers built on it.

use super::Digest;

/// A number of steps since the start of a run.
pub type Tick = u32;

/// Steps in one second of play.
pub const TICKS_PER_SEC: Tick = 60;

/// The length of one step.
pub const TICK_SECS: f32 = 1.0 / TICKS_PER_SEC as f32;

/// A time this close to the boundary of two ticks counts as on it, however it was rounded. So
/// 0.2 s lasts 12 ticks and never 13.
pub(crate) const SLACK_TICKS: f32 = 1.0 / 64.0;

/// Seconds of play in `ticks` steps.
pub fn secs_from_ticks(ticks: Tick) -> f64 {
    f64::from(ticks) / f64::from(TICKS_PER_SEC)
}

/// The whole number of steps that is nearest to `secs`.
pub(crate) fn ticks_from_secs(secs: f32) -> Tick {
    // The sum is exact, and `round` would be a call into a library.
    (f64::from(secs * TICKS_PER_SEC as f32) + 0.5) as Tick
}

/// A timer that runs down once.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Countdown {
    secs_left: f32,
}

impl Countdown {
    pub fn new(secs: f32) -> Self {
        Self { secs_left: secs }
    }

    pub fn secs_left(self) -> f32 {
        self.secs_left
    }

    pub fn is_running(self) -> bool {
        self.secs_left > 0.0
    }

    /// Lets one tick pass, and tells whether the time is up.
    pub fn tick(&mut self) -> bool {
        self.pass(TICK_SECS)
    }

    /// Lets some time pass, and tells whether the time is up.
    pub fn pass(&mut self, secs: f32) -> bool {
        self.secs_left -= secs;
        if self.secs_left < SLACK_TICKS * TICK_SECS {
            self.secs_left = 0.0;
        }
        !self.is_running()
    }
}

/// A repeating timer that carries its remainder, so that its rate is not rounded to ticks.
///
/// It counts in intervals, not seconds: a changed interval then applies at once.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Cooldown {
    intervals_left: f64,
}

impl Cooldown {
    pub fn intervals_left(self) -> f64 {
        self.intervals_left
    }

    /// Lets one tick pass with the trigger held, and returns how often it fires.
    pub fn fire(&mut self, interval_secs: f32) -> u32 {
        let intervals_per_tick = secs_from_ticks(1) / f64::from(interval_secs);
        self.intervals_left -= intervals_per_tick;
        let slack = intervals_per_tick * f64::from(SLACK_TICKS);
        let due = (-self.intervals_left - slack).ceil().max(0.0);
        self.intervals_left += due;
        due as u32
    }

    /// Lets one tick pass with the trigger released. Waiting banks no shots.
    pub fn rest(&mut self, interval_secs: f32) {
        let left = self.intervals_left - secs_from_ticks(1) / f64::from(interval_secs);
        self.intervals_left = left.max(0.0);
    }
}

/// Something that lasts for a while after a press, and then must cool down.
#[derive(Clone, Copy, Debug, Default)]
pub struct Recharge {
    active: Countdown,
    cooldown: Countdown,
    full_cooldown_secs: f32,
}

impl Recharge {
    /// Whether the effect is running.
    pub fn is_active(self) -> bool {
        self.active.is_running()
    }

    /// Whether the effect and its cooldown are both over, so that a press would start it.
    pub fn is_ready(self) -> bool {
        !self.is_active() && !self.cooldown.is_running()
    }

    /// How much of the cooldown has passed, from 0 to 1.
    pub fn charge(self) -> f32 {
        if self.is_ready() {
            return 1.0;
        }
        1.0 - self.cooldown.secs_left() / self.full_cooldown_secs.max(TICK_SECS)
    }

    /// Starts the effect. It lasts for at least the present tick, even with a duration of zero.
    pub(crate) fn start(&mut self, duration_secs: f32, cooldown_secs: f32) {
        self.active = Countdown::new(duration_secs.max(TICK_SECS));
        (self.cooldown, self.full_cooldown_secs) = (Countdown::new(cooldown_secs), cooldown_secs);
    }

    pub(crate) fn tick(&mut self) {
        if self.is_active() {
            self.active.tick();
        } else {
            self.cooldown.tick();
        }
    }

    /// Takes time off the cooldown, unless the effect is running.
    pub(crate) fn refund(&mut self, secs: f32) {
        if !self.is_active() {
            self.hasten(secs);
        }
    }

    /// Takes time off the cooldown, even one that has yet to begin.
    pub(crate) fn hasten(&mut self, secs: f32) {
        self.cooldown.pass(secs);
    }

    pub(crate) fn digest(self, name: &str, digest: &mut Digest) {
        // The full cooldown only scales the meter on the HUD.
        let Self { active, cooldown, full_cooldown_secs: _ } = self;
        digest.unless_zero(name, [active.secs_left(), cooldown.secs_left()]);
    }
}
