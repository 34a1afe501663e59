//! A hit as a line of a list: when, who, how much and why.

use egui::{CursorIcon, Label, Link, RichText, Role, Sense, Ui};
use voidbreaker_engine::combat::Hit;
use voidbreaker_engine::math::Tick;

use super::PanelContext;
use crate::common::card_text::Phrasing;
use crate::common::words;
use crate::game::theme;
use crate::tools::widgets;

/// Draws a line of a list: the time of `tick`, and then `text`. Returns whether either was clicked.
pub fn moment_ui(ui: &mut Ui, context: &PanelContext, tick: Tick, text: RichText) -> bool {
    let colour = if tick == context.playback.position() { theme::GOLD } else { theme::ACCENT };
    let line = ui.horizontal_top(|ui| {
        let link = ui.add(Link::new(RichText::new(words::clock(tick)).color(colour)));
        let name = format!("Go to tick {tick}");
        let link = widgets::named(link, Role::Button, &name).on_hover_text(name);
        let text = ui.add(Label::new(text).wrap().sense(Sense::CLICK));
        text.on_hover_cursor(CursorIcon::PointingHand).clicked() || link.clicked()
    });
    line.inner
}

/// Draws a hit as a line of a list, with the procs that led to it. Returns whether it was clicked.
pub fn hit_ui(ui: &mut Ui, context: &PanelContext, tick: Tick, hit: &Hit) -> bool {
    // The hit may come from a row that a live edit added after the cursor's tick.
    let content = context.playback.timeline().latest_content();
    let (verb, colour) =
        if hit.is_fatal { ("Killed", theme::DANGER) } else { ("Hit", theme::TEXT) };
    let mut text = format!("{verb} by {}: {}", hit.source.name(content), words::blow(hit));
    for id in hit.power.cause.procs() {
        let phrasing = Phrasing::of_holder(content, id.holder());
        let sentence =
            id.find(content).map_or("a proc that is gone".into(), |proc| phrasing.proc(proc));
        text += &format!("\n› {}: {sentence}", id.holder().name(content));
    }
    moment_ui(ui, context, tick, RichText::new(text).color(colour))
}
