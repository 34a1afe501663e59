//! The events that wait for a frame. A minimised window draws none, so they can wait for hours.

use std::time::Duration;

use super::events::PadEvent;

/// A press that no frame has taken by this age was not meant for the game as it is now.
const STALE_AFTER: Duration = Duration::from_millis(500);

/// Events in order, each with its time since some fixed moment.
#[derive(Default)]
pub struct PadInbox(Vec<(Duration, PadEvent)>);

impl PadInbox {
    pub fn push(&mut self, now: Duration, event: PadEvent) {
        self.drop_stale(now);
        self.0.push((now, event));
    }

    /// Empties the inbox, and returns what still matters.
    pub fn take(&mut self, now: Duration) -> Vec<PadEvent> {
        self.drop_stale(now);
        self.0.drain(..).map(|(_, event)| event).collect()
    }

    /// Of the stale events, keeps only those that say how the pad was left.
    fn drop_stale(&mut self, now: Duration) {
        let stale = self.0.partition_point(|&(time, _)| time + STALE_AFTER < now);
        let mut kept = Vec::new();
        for (time, event) in self.0.drain(..stale) {
            kept.retain(|&(_, earlier)| match (earlier, event) {
                (PadEvent::Sticks(_), PadEvent::Sticks(_)) => false,
                _ => earlier != event,
            });
            if !matches!(event, PadEvent::Pressed(_)) {
                kept.push((time, event));
            }
        }
        self.0.splice(..0, kept);
    }
}

#[cfg(test)]
mod tests {
    use voidbreaker_engine::math::Vec2;

    use super::PadEvent::{Pressed, Released, Sticks};
    use super::*;
    use crate::platform::gamepad::PadButton::{South, Start};

    #[test]
    fn a_long_wait_leaves_only_how_the_pad_was_left_and_what_is_fresh() {
        let (mut inbox, secs) = (PadInbox::default(), Duration::from_secs);
        for second in 0..1000 {
            for event in [Pressed(South), Released(South), Sticks([Vec2::X * second as f32; 2])] {
                inbox.push(secs(second), event);
            }
            assert!(inbox.0.len() <= 5);
        }
        inbox.push(secs(2000), Pressed(Start));
        let left = Sticks([Vec2::X * 999.0; 2]);
        assert_eq!(inbox.take(secs(2000)), [Released(South), left, Pressed(Start)]);
        assert_eq!(inbox.take(secs(2000)), []);
    }
}
