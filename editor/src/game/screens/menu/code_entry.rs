//! The screen on which a run's share code is typed or pasted.

use std::sync::Arc;

use egui::{Align2, Area, Key, Role, TextEdit, ViewportCommand};
use voidbreaker_engine::content::Content;
use voidbreaker_engine::sim::Sim;

use super::{Menu, MenuRequest};
use crate::common::{share_code, words};
use crate::game::{theme, widgets};

const FIELD_WIDTH: f32 = 960.0;

/// A code that is being entered.
#[derive(Default)]
pub struct CodeEntry {
    text: String,
    /// The run that the text is of, in words, or else why it is of none. Blank text has neither.
    reading: Option<Result<String, String>>,
}

impl CodeEntry {
    /// An entry that has this text in it.
    pub fn holding(text: String, content: &Arc<Content>) -> Self {
        let mut entry = Self { text, reading: None };
        entry.read(content);
        entry
    }

    /// Returns the text, and leaves the field empty.
    pub fn take(&mut self) -> String {
        std::mem::take(self).text
    }

    fn read(&mut self, content: &Arc<Content>) {
        self.reading = (!self.text.trim().is_empty()).then(|| {
            share_code::decode(content, &self.text)
                .and_then(|setup| Ok(Sim::new(Arc::clone(content), &setup)?))
                .map(|sim| format!("{}: {}", sim.rules().mode.name, words::loadout(&sim)))
                .map_err(|error| words::capitalised(&format!("{error:#}.")))
        });
    }
}

/// Shows the field that holds `code`, and the run that it is of.
pub fn code_entry_ui(menu: Menu, code: &mut CodeEntry) -> Option<MenuRequest> {
    let (canvas, id) = (menu.canvas, egui::Id::unique("share code"));
    let request = menu.header_ui("PLAY A CODE");
    menu.paint_lead(
        "A code holds a run's seed and loadout. Copy one from the results or the history.",
    );
    let field = Area::new(id).fixed_pos(canvas.centre(-FIELD_WIDTH / 2.0, -130.0)).show(
        canvas.ui.ctx(),
        |ui| {
            ui.set_width(FIELD_WIDTH * canvas.scale);
            let field = TextEdit::singleline(&mut code.text)
                .hint_text("Paste a code")
                .align(Align2::CENTER_CENTER);
            let field = field.font(canvas.scaled(theme::strong_font(28.0)));
            widgets::named(ui.add(field.desired_width(f32::INFINITY)), Role::TextInput, "Code")
        },
    );
    // A finger has no keys for pasting.
    if code.text.is_empty() && canvas.small_button(0.0, -40.0, 180.0, "Paste").clicked() {
        field.inner.request_focus();
        canvas.ui.send_viewport_cmd(ViewportCommand::RequestPaste);
    }
    let is_entered =
        field.inner.lost_focus() && canvas.ui.input(|input| input.key_pressed(Key::Enter));
    if code.text.is_empty() && canvas.ui.memory(|memory| memory.focused().is_none()) {
        field.inner.request_focus();
    }

    if field.inner.changed() {
        code.read(menu.content);
    }

    let Some(run) = &code.reading else { return request };
    let is_blocked = menu.profile.left_run.is_some();
    let (verdict, colour) = match run {
        Err(cause) => (cause, theme::GOLD),
        Ok(loadout) => (loadout, theme::TEXT),
    };
    let remark = match run {
        Err(_) => "",
        Ok(_) if is_blocked => {
            "A run of yours is waiting. Resume it, to finish it or give it up. The code stays here."
        }
        Ok(_) => "It has the Forge and the cards of whoever made the code, so it earns nothing.",
    };
    for (y, text, size, colour) in
        [(-40.0, verdict.as_str(), 22.0, colour), (0.0, remark, 17.0, theme::DIM)]
    {
        let at = canvas.centre(0.0, y);
        canvas.label(at, Align2::CENTER_CENTER, text, theme::text_font(size), colour);
    }
    let (label, onward) = match run {
        Err(_) => return request,
        Ok(_) if is_blocked => ("Resume run", MenuRequest::Resume),
        Ok(_) => ("Start", MenuRequest::StartCode),
    };
    canvas.button_row(80.0, &[(label, onward)]).or(is_entered.then_some(onward)).or(request)
}
