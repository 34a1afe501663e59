//! Telling a person something: by a notice that fades, a banner that stays, or a dialog.

use std::fmt::Display;

use egui::{Context, Frame};

use super::Editor;
use super::dialogs::Dialog;
use super::transfer::Transfer;
use crate::platform::clock;
use crate::tools::panels::Command;
use crate::tools::panels::banners::Alert;

/// How long a notice stays in view.
const NOTICE_SECS: f64 = 5.0;

impl Editor {
    /// Logs a message and shows it for a few seconds.
    pub(super) fn notify(&mut self, text: String) {
        log::info!("{text}");
        self.notice = Some((text, None));
    }

    /// Logs a message and shows it in a banner until it is dismissed, unless a banner already says
    /// the same.
    pub(super) fn alert(&mut self, text: String, remedy: Option<Command>) {
        if self.alerts.iter().all(|alert| alert.text != text) {
            log::warn!("{text}");
            self.alerts.push(Alert { text, remedy });
        }
    }

    /// Returns the result's value, or shows its error in a banner. This suits background work,
    /// whose failure should not interrupt the person.
    pub(super) fn or_alert<T>(
        &mut self,
        consequence: &str,
        result: Result<T, impl Display>,
    ) -> Option<T> {
        result.inspect_err(|error| self.alert(format!("{consequence}: {error:#}"), None)).ok()
    }

    /// Returns the result's value, or shows its error in a dialog.
    pub(super) fn or_show_error<T>(
        &mut self,
        title: &'static str,
        result: Result<T, impl Display>,
    ) -> Option<T> {
        result
            .inspect_err(|error| {
                log::error!("{title}: {error:#}");
                self.dialog = Some(Dialog::Error { title, message: format!("{error:#}") });
            })
            .ok()
    }

    /// Draws the latest notice, or how far a file that is being read or written has come.
    pub(super) fn notice_ui(&mut self, ctx: &Context) {
        let now_secs = clock::window_secs(ctx);
        self.notice.take_if(|(_, since_secs)| {
            now_secs - *since_secs.get_or_insert(now_secs) > NOTICE_SECS
        });
        let transfer = self.transfers.last().map(Transfer::describe);
        let Some(text) = transfer.or(self.notice.as_ref().map(|(text, _)| text.clone())) else {
            return;
        };
        let area = egui::Area::new(egui::Id::unique("notice"))
            .anchor(egui::Align2::RIGHT_BOTTOM, [-12.0, -12.0]);
        area.interactable(false).order(egui::Order::Foreground).show(ctx, |ui| {
            Frame::popup(ui.style())
                .inner_margin(8)
                .show(ui, |ui| ui.add(egui::Label::new(text).extend()));
        });
        ctx.request_repaint_after_secs(0.1);
    }
}
