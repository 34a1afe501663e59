//! The controls for a number. They report only what a person did, and never round or clamp what
//! is merely shown.

use egui::{Role, Slider, SliderClamping, Ui};
use voidbreaker_engine::content::{Quantity, Value};

use crate::tools::widgets::{self, NumberBox};

const BOX_WIDTH: f32 = 70.0;

/// Draws a slider over the usual values, beside a box that takes any valid one. Returns the new
/// value if a person set one.
pub fn number_ui(ui: &mut Ui, quantity: &Quantity, old: f64, name: &str) -> Option<Value> {
    ui.spacing_mut().slider_width =
        (ui.available_width() - BOX_WIDTH - ui.spacing().item_spacing.x).max(16.0);
    let ([from, to], mut slid) = (quantity.slider, old);
    let slider =
        Slider::new(&mut slid, from..=to).show_value(false).clamping(SliderClamping::Edits);
    let is_slid = widgets::named(ui.add(slider), Role::Slider, name).changed();
    number_box_ui(ui, quantity, old, name)
        .or_else(|| accept(quantity, old, snap(quantity, slid)).filter(|_| is_slid))
}

/// Draws a number box to drag or type in. Returns the new value if a person set one.
pub fn number_box_ui(ui: &mut Ui, quantity: &Quantity, old: f64, name: &str) -> Option<Value> {
    let Quantity { ref unit, limits: [min, max], slider: [from, to], whole, .. } = *quantity;
    let mut typed = old;
    let number = NumberBox::new(name, &mut typed, min..=max).speed((to - from) / 300.0).unit(unit);
    let number = ui.add_sized([BOX_WIDTH, ui.spacing().interact_size.y], number);
    let new = if number.dragged() || whole { snap(quantity, typed) } else { typed };
    accept(quantity, old, new).filter(|_| number.changed())
}

/// Rounds a value to about a thousandth of the slider's range, or to a whole number if the field
/// needs one.
fn snap(&Quantity { slider: [from, to], whole, .. }: &Quantity, value: f64) -> f64 {
    let decimals = if whole { 0 } else { (3.0 - (to - from).log10()).clamp(0.0, 6.0) as i32 };
    (value * 10_f64.powi(decimals)).round() / 10_f64.powi(decimals)
}

fn accept(&Quantity { limits: [min, max], .. }: &Quantity, old: f64, new: f64) -> Option<Value> {
    let new = Some(new.clamp(min, max)).filter(|&clamped| clamped != old && clamped.is_finite())?;
    Some(if new.fract() == 0.0 { (new as i64).into() } else { new.into() })
}
