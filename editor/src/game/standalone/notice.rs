//! The line at the foot of the window that tells the player what has just happened.

use egui::Align2;

use crate::game::screens::Canvas;
use crate::game::theme;
use crate::platform::clock;

/// How long a notice stays in view.
const NOTICE_SECS: f64 = 9.0;

/// What the player is being told, and since when.
#[derive(Default)]
pub struct ShownNotice(Option<(String, f64)>);

impl ShownNotice {
    /// Shows the notice until its time is up, or until a `fresh` one takes its place.
    pub fn ui(&mut self, canvas: &Canvas, fresh: Option<String>) {
        let now_secs = clock::window_secs(canvas.ui);
        if let Some(text) = fresh.filter(|text| !text.is_empty()) {
            log::info!("{text}");
            self.0 = Some((text, now_secs));
        }
        self.0.take_if(|(_, since_secs)| now_secs - *since_secs >= NOTICE_SECS);
        let Some((text, since_secs)) = &self.0 else { return };
        canvas.ui.request_repaint_after_secs((since_secs + NOTICE_SECS - now_secs) as f32);
        let (font, width) = (canvas.scaled(theme::text_font(15.0)), canvas.rect.width() * 0.9);
        let galley = canvas.painter.layout(text.clone(), font, theme::GOLD, width);
        let foot = canvas.at(Align2::CENTER_BOTTOM, 0.0, -8.0);
        let rect = Align2::CENTER_BOTTOM.anchor_size(foot, galley.size());
        canvas.painter.rect_filled(rect.expand(5.0), 4.0, theme::SUNKEN);
        canvas.painter.galley(rect.min, galley, theme::GOLD);
        canvas.announce(rect, text);
    }
}
