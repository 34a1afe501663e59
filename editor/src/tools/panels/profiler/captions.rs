//! What is written above a flame graph.

use egui::Ui;
use voidbreaker_engine::sim::Workload;

use super::format::duration;
use super::history::{ProfileFocus, ProfiledFrame};
use super::kept::KeptCapture;
use crate::common::words;
use crate::game::theme;
use crate::tools::panels::PanelContext;

/// Says which tick or frame the flame graph shows, how long it took and how much there was to do.
pub fn frame_ui(
    ui: &mut Ui,
    role: &str,
    frame: &ProfiledFrame,
    focus: ProfileFocus,
    context: &PanelContext,
) {
    let (first, last) = match focus {
        ProfileFocus::Tick => (frame.slowest_tick, frame.slowest_tick),
        ProfileFocus::Frame => (*frame.ticks.start(), *frame.ticks.end()),
    };
    ui.horizontal(|ui| {
        let shown = match focus {
            ProfileFocus::Tick => format!("Tick {last}"),
            ProfileFocus::Frame => format!("Frame at {last}"),
        };
        let text = format!("{role}{shown} took {}", duration(frame.nanos(focus)));
        ui.label(egui::RichText::new(text).font(theme::strong_font(12.5)));
        let replay = context.playback.origin().filter(|_| context.playback.is_replay());
        let command = replay.map(|origin| {
            let file = origin.location.to_string();
            let file = shlex::try_quote(&file).unwrap_or_default();
            format!("voidbreaker bench --replay {file} --from {} --to {last}", first - 1)
        });
        let button = ui.add_enabled(command.is_some(), egui::Button::new("Copy command").small());
        let button =
            button.on_disabled_hover_text("Save the replay and open it, to time this again");
        if let Some(command) = command
            && button.on_hover_text(format!("{command}\ntimes this again.")).clicked()
        {
            ui.copy_text(command);
        }
    });
    let Workload {
        enemies,
        projectiles,
        collision_tests,
        overlaps,
        hits,
        procs,
        dropped_procs,
        ..
    } = frame.workload;
    let counts = [
        format!(
            "{} {}",
            words::thousands(enemies as u64),
            if enemies == 1 { "enemy" } else { "enemies" }
        ),
        words::count(projectiles, "projectile"),
        words::count(collision_tests as usize, "collision test"),
        words::count(overlaps, "overlap"),
        words::count(hits, "hit"),
        match dropped_procs {
            0 => words::count(procs as usize, "proc"),
            _ => format!("{} and {dropped_procs} dropped", words::count(procs as usize, "proc")),
        },
    ];
    let counted =
        if first == last { String::new() } else { format!("In tick {}: ", frame.slowest_tick) };
    // A line never breaks between a number and what it counts.
    detail_ui(ui, counted + &counts.map(|count| count.replacen(' ', "\u{a0}", 1)).join(", "));
}

/// Says which kept capture the flame graph shows. Returns whether it is to be closed.
pub fn kept_ui(ui: &mut Ui, role: &str, kept: &KeptCapture, focus: ProfileFocus) -> bool {
    let title = egui::RichText::new(format!("{role}{}", kept.name)).font(theme::strong_font(12.5));
    let close = ui.horizontal(|ui| {
        let is_clicked = ui.small_button("Close").clicked();
        ui.add(egui::Label::new(title).truncate());
        is_clicked
    });
    let (frames, median) = (words::count(kept.frames, "frame"), kept.median(focus).own.nanos);
    detail_ui(ui, format!("The median of {frames} took {}", duration(median)));
    close.inner
}

/// The text gets a fixed height, so that the graph under it holds still.
fn detail_ui(ui: &mut Ui, text: String) {
    ui.allocate_ui(egui::vec2(ui.available_width(), 32.0), |ui| {
        ui.set_min_height(32.0);
        ui.weak(text);
    });
}
