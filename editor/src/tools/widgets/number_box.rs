//! The box for every number in the editor, to drag or to type in.

use std::cell::Cell;
use std::fmt::Display;
use std::ops::RangeInclusive;
use std::str::FromStr;

use egui::emath::Numeric;
use egui::{DragValue, Id, Key, Response, Role, TextEdit, Tooltip, Ui, Widget};

use super::arithmetic;
use crate::game::theme;
use crate::game::widgets::named;
use crate::platform::clock;

/// How long refused text stays in a box that does not have the keyboard.
const REFUSAL_SECS: f64 = 5.0;

/// A number box that takes arithmetic. Text that it cannot take stays there to be corrected, under
/// the reason.
pub struct NumberBox<'a, T> {
    name: &'a str,
    value: &'a mut T,
    limits: RangeInclusive<T>,
    speed: f64,
    prefix: &'a str,
    unit: &'a str,
}

/// Text that a box could not take.
#[derive(Clone, Default)]
struct Refusal {
    text: String,
    reason: String,
    /// The window's time when the text was last being typed.
    typed_at_secs: f64,
}

impl<'a, T: Numeric + Display + FromStr> NumberBox<'a, T> {
    /// Makes a box that screen readers know by `name`.
    pub fn new(name: &'a str, value: &'a mut T, limits: RangeInclusive<T>) -> Self {
        Self { name, value, limits, speed: 0.25, prefix: "", unit: "" }
    }

    /// Sets how much the value changes for each point that it is dragged.
    pub fn speed(self, speed: f64) -> Self {
        Self { speed, ..self }
    }

    /// Sets the words before the number.
    pub fn prefix(self, prefix: &'a str) -> Self {
        Self { prefix, ..self }
    }

    /// Sets the words after the number, which may be typed with it.
    pub fn unit(self, unit: &'a str) -> Self {
        Self { unit, ..self }
    }

    /// The value that `text` stands for, or why it stands for none.
    fn read(&self, text: &str) -> Result<T, String> {
        let (least, most) = (*self.limits.start(), *self.limits.end());
        let number = arithmetic::evaluate(text, self.unit)
            .ok_or("That cannot be read. Type a number, or a sum such as 5*1.1.")?;
        let number = if T::INTEGRAL { number.round() } else { number };
        if !(least.to_f64()..=most.to_f64()).contains(&number) {
            return Err(format!("That is outside the range {least} to {most}."));
        }
        // A seed can have more digits than a float holds.
        Ok(text.trim().parse().unwrap_or(T::from_f64(number)))
    }

    /// Draws the value, and returns any text that was entered.
    fn value_ui(&mut self, ui: &mut Ui) -> (Response, Option<String>) {
        let (old, entered) = (*self.value, Cell::new(None));
        let field = DragValue::new(self.value)
            .speed(self.speed)
            .range(self.limits.clone())
            .clamp_existing_to_range(false)
            .update_while_editing(false)
            .custom_formatter(|_, _| old.to_string())
            .custom_parser(|text| {
                entered.set(Some(text.to_owned()));
                None
            })
            .prefix(self.prefix)
            .suffix(if self.unit.is_empty() { String::new() } else { format!(" {}", self.unit) });
        (ui.add(field), entered.into_inner())
    }

    /// Draws refused text in the value's place, and returns it if it was entered again.
    fn refusal_ui(&self, ui: &mut Ui, id: Id, mut refusal: Refusal) -> (Response, Option<String>) {
        let field = TextEdit::singleline(&mut refusal.text).id(id).text_color(theme::DANGER);
        let mut field = ui.add(field.desired_width(0.0).min_size(ui.spacing().interact_size));
        // A keystroke does not change the value.
        field.flags.remove(egui::response::Flags::CHANGED);
        Tooltip::for_widget(&field).show(|ui| {
            ui.colored_label(theme::DANGER, &refusal.reason);
            ui.weak(format!("Esc keeps {}.", self.value));
        });
        let now_secs = clock::window_secs(ui);
        if field.has_focus() {
            refusal.typed_at_secs = now_secs;
        }
        let is_given_up = ui.input(|input| input.key_pressed(Key::Escape))
            || now_secs - refusal.typed_at_secs > REFUSAL_SECS;
        if is_given_up || field.lost_focus() {
            return (field, (!is_given_up).then_some(refusal.text));
        }
        ui.request_repaint_after_secs(1.0);
        ui.data_mut(|data| data.insert_temp(id, refusal));
        (field, None)
    }
}

impl<T: Numeric + Display + FromStr> Widget for NumberBox<'_, T> {
    fn ui(mut self, ui: &mut Ui) -> Response {
        let id = ui.next_auto_id().with("refusal");
        let (mut response, entered) = match ui.data_mut(|data| data.remove_temp(id)) {
            Some(refusal) => self.refusal_ui(ui, id, refusal),
            None => self.value_ui(ui),
        };
        match entered.map(|text| (self.read(&text), text)) {
            Some((Ok(new), _)) if new != *self.value => {
                *self.value = new;
                response.mark_changed();
            }
            Some((Err(reason), text)) => {
                let refusal = Refusal { text, reason, typed_at_secs: clock::window_secs(ui) };
                ui.data_mut(|data| data.insert_temp(id, refusal));
                if ui.input(|input| input.key_pressed(Key::Enter)) {
                    ui.memory_mut(|memory| memory.request_focus(id));
                }
                ui.request_repaint();
            }
            Some((Ok(_), _)) | None => {}
        }
        named(response, Role::SpinButton, self.name)
    }
}
