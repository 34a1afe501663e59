//! The controls that were held at a tick of a recording.

use egui::{Align2, Color32, Rect, Role, Sense, Stroke, vec2};
use voidbreaker_engine::math::Tick;
use voidbreaker_engine::world::{Button, Input, OfferChoice};

use crate::game::playback::Playback;
use crate::game::screens::Canvas;
use crate::game::theme;
use crate::tools::widgets;

/// A press stays in view, dimmed, for this many ticks, because nobody could see it in the one tick
/// that it lasts.
const LINGER_TICKS: Tick = 20;
const STICK_RADIUS: f32 = 15.0;

/// Shows the input that led to the cursor's tick: movement as a dot, aim as a line, and buttons.
pub fn paint(canvas: &Canvas, playback: &Playback) {
    let (replay, tick) = (playback.timeline().replay(), playback.sim().tick());
    let mut recent = (tick.saturating_sub(LINGER_TICKS)..tick)
        .rev()
        .filter_map(|earlier| replay.input_after(earlier));
    let input = recent.clone().next().unwrap_or_default();
    let (painter, centre) =
        (&canvas.painter, canvas.rect.left_center() + vec2(STICK_RADIUS + 12.0, 0.0));
    let offset = |direction: voidbreaker_engine::math::Vec2| {
        centre + vec2(direction.x, direction.y) * STICK_RADIUS
    };
    painter.circle(
        centre,
        STICK_RADIUS + 4.0,
        theme::SUNKEN.gamma_multiply(0.9),
        Stroke::new(1.0, theme::DIM),
    );
    painter.line_segment(
        [centre, offset(input.aim().normalize_or_zero() * 1.25)],
        Stroke::new(1.5, theme::ACCENT),
    );
    painter.circle_filled(offset(input.movement() * 0.85), 4.5, Color32::WHITE);

    let pressed = Button::ALL.into_iter().filter(|&button| {
        recent.clone().any(|recent_input: Input| recent_input.is_pressed(button))
    });
    let pressed: Vec<_> =
        pressed.map(|button| (button_name(button), input.is_pressed(button))).collect();
    let choice = recent
        .find_map(Input::choice)
        .map(|choice| (choice_name(choice), input.choice().is_some()));
    let mut at = centre + vec2(-STICK_RADIUS - 4.0, STICK_RADIUS + 8.0);
    let mut description =
        format!("Input: moving {:.1}, {:.1}", input.movement().x, input.movement().y);
    for (name, is_down) in pressed.into_iter().chain(choice) {
        at.y = painter
            .text(
                at,
                Align2::LEFT_TOP,
                &name,
                theme::strong_font(11.5),
                if is_down { theme::GOLD } else { theme::DIM },
            )
            .bottom();
        description.extend(is_down.then(|| format!(", {name}")));
    }
    let stick = canvas.ui.interact(
        Rect::from_center_size(centre, vec2(40.0, 40.0)),
        canvas.ui.scope_id().with("input"),
        Sense::hover(),
    );
    widgets::named(stick, Role::Figure, &description)
        .on_hover_text("The input of this tick. The dot is movement, and the line is aim.");
}

fn button_name(button: Button) -> String {
    match button {
        Button::Ability(slot) => format!("Ability {}", slot as u8 + 1),
        other => format!("{other:?}"),
    }
}

fn choice_name(choice: OfferChoice) -> String {
    match choice {
        OfferChoice::Take(index) => format!("Card {}", index + 1),
        OfferChoice::Banish(index) => format!("Banish {}", index + 1),
        other => format!("{other:?}"),
    }
}
