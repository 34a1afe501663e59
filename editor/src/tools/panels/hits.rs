//! A hit as a line of a list: when, who, how much and why. A click goes to its tick.

use egui::{Label, Link, RichText, Role, Ui};
use voidbreaker_engine::combat::Hit;
use voidbreaker_engine::math::Tick;
use voidbreaker_engine::replay::{MarkKind, Timeline};

use super::{Command, Workspace};
use crate::common::words;
use crate::game::theme;
use crate::tools::widgets;

/// The hits that the player has taken, latest first.
pub fn taken(timeline: &Timeline) -> impl Iterator<Item = (Tick, Hit)> {
    timeline.chronicle().marks.iter().rev().filter_map(|mark| match mark.kind {
        MarkKind::Hurt(hit) => Some((mark.tick, hit)),
        _ => None,
    })
}

/// Draws a line of a list: the time of `tick` as a link that seeks there, and then `text`.
pub fn moment_ui(ui: &mut Ui, workspace: &mut Workspace, tick: Tick, text: RichText) {
    ui.horizontal_top(|ui| {
        let colour =
            if tick == workspace.playback.position() { theme::GOLD } else { theme::ACCENT };
        let link = ui.add(Link::new(RichText::new(words::clock(tick)).color(colour)));
        let name = format!("Go to tick {tick}");
        if widgets::named(link, Role::Button, &name).on_hover_text(name).clicked() {
            workspace.commands.push(Command::Seek(tick));
        }
        ui.add(Label::new(text).wrap());
    });
}

pub fn hit_ui(ui: &mut Ui, workspace: &mut Workspace, tick: Tick, hit: &Hit) {
    // The hit may come from a row that a live edit added after the cursor's tick.
    let content = workspace.playback.timeline().latest_content();
    let (verb, colour) =
        if hit.is_fatal { ("Killed", theme::DANGER) } else { ("Hit", theme::TEXT) };
    let text = format!("{verb} by {}: {}", hit.source.name(content), words::arithmetic(hit));
    moment_ui(ui, workspace, tick, RichText::new(text).color(colour));
}
