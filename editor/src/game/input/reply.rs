//! What a person says to a line of dialogue, and the keys and buttons that say it.

use egui::{Context, Event, Key};
use voidbreaker_engine::content::Content;
use voidbreaker_engine::dialogue::Narrator;

use super::labels::KeyLabels;
use super::pad::Pad;
use super::reserved::{ANSWER_BUTTONS, ANSWER_KEYS, CONTINUE_KEY, is_freshly_pressed};
use crate::platform::gamepad::PadButton;

const CONTINUE_BUTTON: PadButton = PadButton::South;

/// What a person says to a line of dialogue. It is no part of a tick's input.
#[derive(Clone, Copy, PartialEq)]
pub enum Reply {
    Continue,
    Answer(usize),
    /// Skips a staged scene.
    Skip,
}

impl Reply {
    /// The reply that the key at a position gives. None skips, since in play Escape pauses.
    pub(super) fn of_key(position: Key) -> Option<Self> {
        let answer = ANSWER_KEYS.iter().position(|&key| key == position).map(Self::Answer);
        answer.or((position == CONTINUE_KEY).then_some(Self::Continue))
    }

    /// The reply that the gamepad gives in this frame.
    pub(super) fn of_pad(pad: &Pad) -> Option<Self> {
        let answer = ANSWER_BUTTONS.iter().position(|button| pad.pressed.contains(button));
        let is_continued = pad.pressed.contains(&CONTINUE_BUTTON);
        answer.map(Self::Answer).or(is_continued.then_some(Self::Continue))
    }

    /// The reply that a staged scene gets in this frame. Keys typed into a field give none.
    pub fn to_staged_scene(ctx: &Context) -> Option<Self> {
        let of_event = |event: &Event| match *event {
            Event::Key { key, physical_key, pressed: true, repeat: false, modifiers } => {
                Self::of_key(physical_key.unwrap_or(key)).filter(|_| !modifiers.command)
            }
            _ => None,
        };
        let skip = is_freshly_pressed(ctx, Key::Escape).then_some(Self::Skip);
        let keyed = skip.or(ctx.input(|input| input.events.iter().find_map(of_event)));
        keyed.filter(|_| !ctx.text_edit_focused()).or(Self::of_pad(&Pad::of(ctx)))
    }

    /// Gives this reply to the line that a narrator is at.
    pub fn give_to(self, narrator: &mut Narrator, content: &Content) {
        match self {
            Self::Continue => narrator.acknowledge(content),
            Self::Answer(index) => narrator.answer(content, index),
            Self::Skip => narrator.skip(content),
        }
    }

    /// The name of what gives this reply, on the device that is in use.
    pub fn control_name(self, ctx: &Context) -> String {
        match (self, Pad::of(ctx).is_in_use) {
            (Self::Continue, true) => CONTINUE_BUTTON.name().into(),
            (Self::Continue, false) => CONTINUE_KEY.name().into(),
            (Self::Skip, true) => PadButton::East.name().into(),
            (Self::Skip, false) => "Esc".into(),
            (Self::Answer(index), true) => {
                ANSWER_BUTTONS.get(index).map_or("click", |button| button.name()).into()
            }
            (Self::Answer(index), false) => {
                ANSWER_KEYS.get(index).map_or("click".into(), |&key| KeyLabels::of(ctx).name(key))
            }
        }
    }
}
