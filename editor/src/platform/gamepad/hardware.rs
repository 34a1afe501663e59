//! Real gamepads, through gilrs.

use std::sync::{Arc, Mutex, PoisonError};

use gilrs::ev::filter::{Filter as _, axis_dpad_to_button};
use gilrs::{Axis, Button, EventType, Gilrs, GilrsBuilder};
use voidbreaker_engine::math::Vec2;

use super::active::ActivePad;
use super::events::{PadButton, PadEvent, PadSource};
use super::inbox::PadInbox;
use crate::platform::clock::Stopwatch;

/// A browser must be asked about its pads. This is twice in each frame.
#[cfg(target_family = "wasm")]
const POLL_MS: u32 = 8;

/// Starts to listen for pads, and returns a function that gives the active pad's events since it
/// was last called.
pub fn open(wake: impl Fn() + Send + 'static) -> Option<PadSource> {
    let shared = Arc::new((Mutex::new(PadInbox::default()), Stopwatch::start()));
    let listeners_end = Arc::clone(&shared);
    let deliver = move |event| {
        let (inbox, clock) = &*listeners_end;
        inbox.lock().unwrap_or_else(PoisonError::into_inner).push(clock.elapsed(), event);
        wake();
    };
    listen(deliver)?;
    Some(Box::new(move || {
        let (inbox, clock) = &*shared;
        inbox.lock().unwrap_or_else(PoisonError::into_inner).take(clock.elapsed())
    }))
}

/// Starts a thread that sleeps until a pad is touched or plugged in.
#[cfg(not(target_family = "wasm"))]
#[expect(clippy::disallowed_methods, reason = "waiting for a device is not a job that ends")]
fn listen(deliver: impl Fn(PadEvent) + Send + 'static) -> Option<()> {
    let wait = move || {
        let Some(mut listener) = Listener::new() else { return };
        loop {
            if !listener.take_next(|gilrs| gilrs.next_event_blocking(None), &deliver) {
                // gilrs may return from a wait with nothing. If it always did, a core would spin.
                std::thread::sleep(std::time::Duration::from_millis(1));
            }
        }
    };
    let thread = std::thread::Builder::new().name("gamepads".into()).spawn(wait);
    thread.map(drop).inspect_err(|error| log::warn!("No gamepads: {error}")).ok()
}

#[cfg(target_family = "wasm")]
fn listen(deliver: impl Fn(PadEvent) + 'static) -> Option<()> {
    let mut listener = Listener::new()?;
    let poll = move || while listener.take_next(Gilrs::next_event, &deliver) {};
    crate::platform::script::repeat(POLL_MS, poll);
    Some(())
}

struct Listener {
    gilrs: Gilrs,
    active: ActivePad,
}

impl Listener {
    fn new() -> Option<Self> {
        // One of the default filters is a dead zone, which would add to the game's own. Force
        // feedback has a thread that never sleeps for long.
        let builder = GilrsBuilder::new().with_default_filters(false).with_force_feedback(false);
        let built = builder.set_update_state(false).build();
        let gilrs = built.inspect_err(|error| log::warn!("No gamepads: {error}")).ok()?;
        Some(Self { gilrs, active: ActivePad::default() })
    }

    /// Takes in the event that `next` gives, and returns whether there was one.
    fn take_next(
        &mut self,
        next: impl FnOnce(&mut Gilrs) -> Option<gilrs::Event>,
        deliver: &impl Fn(PadEvent),
    ) -> bool {
        let Self { gilrs, active } = self;
        let Some(event) = next(gilrs).filter_ev(&axis_dpad_to_button, gilrs) else { return false };
        gilrs.update(&event);
        if let Some(translated) = translate(gilrs, event) {
            active.take(event.id.into(), translated).into_iter().for_each(deliver);
        }
        true
    }
}

fn translate(gilrs: &Gilrs, gilrs::Event { id, event, .. }: gilrs::Event) -> Option<PadEvent> {
    use Axis::{LeftStickX, LeftStickY, RightStickX, RightStickY};

    let stick = |x, y| Vec2::new(gilrs.gamepad(id).value(x), -gilrs.gamepad(id).value(y));
    match event {
        EventType::ButtonPressed(button, _) => place_of(button).map(PadEvent::Pressed),
        EventType::ButtonReleased(button, _) => place_of(button).map(PadEvent::Released),
        EventType::AxisChanged(LeftStickX | LeftStickY | RightStickX | RightStickY, ..) => {
            Some(PadEvent::Sticks([stick(LeftStickX, LeftStickY), stick(RightStickX, RightStickY)]))
        }
        EventType::Disconnected => Some(PadEvent::Lost),
        _ => None,
    }
}

fn place_of(button: Button) -> Option<PadButton> {
    Some(match button {
        Button::South => PadButton::South,
        Button::East => PadButton::East,
        Button::West => PadButton::West,
        Button::North => PadButton::North,
        Button::LeftTrigger => PadButton::LeftBumper,
        Button::RightTrigger => PadButton::RightBumper,
        Button::LeftTrigger2 => PadButton::LeftTrigger,
        Button::RightTrigger2 => PadButton::RightTrigger,
        Button::LeftThumb => PadButton::LeftStick,
        Button::RightThumb => PadButton::RightStick,
        Button::Select => PadButton::Select,
        Button::Start => PadButton::Start,
        Button::DPadUp => PadButton::Up,
        Button::DPadDown => PadButton::Down,
        Button::DPadLeft => PadButton::Left,
        Button::DPadRight => PadButton::Right,
        _ => return None,
    })
}
