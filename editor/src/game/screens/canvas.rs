//! Drawing and buttons on a virtual 1280 x 720 screen, scaled to whatever holds the game.

use std::sync::Arc;

use egui::{
    Align, Align2, Color32, FontId, Key, Painter, Pos2, Rect, Response, Role, Sense, Stroke,
    StrokeKind, Ui, Vec2, vec2,
};

use voidbreaker_engine::content::{Line, Rulebook};
use voidbreaker_engine::world::Button;

use crate::common::words;
use crate::game::input::{self, Control, Device, KeyLabels, Pad};
use crate::game::settings::Look;
use crate::game::{theme, widgets};
use crate::platform::clock;

const ENTRY_SECS: f32 = 0.22;

const SIZE: Vec2 = vec2(1280.0, 720.0);

/// Text gets no smaller than this many points, however small the viewport.
const SMALLEST_TEXT: f32 = 10.0;
/// In a place that is short of room, it is better this small than over its neighbour.
const SMALLEST_SHRUNK_TEXT: f32 = 7.0;

/// A screen of the game. Positions are offsets from its centre, or from an edge with [`Self::at`].
#[derive(Clone)]
pub struct Canvas<'a> {
    pub ui: &'a Ui,
    pub painter: Painter,
    pub rect: Rect,
    /// Screen points for each unit of the virtual screen.
    pub scale: f32,
    pub look: Arc<Look>,
    /// How far below its place everything is, while the screen slides in.
    sink: f32,
    smallest_text: f32,
}

impl<'a> Canvas<'a> {
    pub fn new(ui: &'a Ui, rect: Rect) -> Self {
        // The scale changes in steps, so that resizing does not fill the font atlas with every size
        // on the way.
        let scale = ((rect.size() / SIZE).min_elem() * 20.0).floor().max(1.0) / 20.0;
        let (painter, look) = (ui.painter_at(rect), Look::of(ui));
        Self { ui, painter, rect, scale, look, sink: 0.0, smallest_text: SMALLEST_TEXT }
    }

    /// A copy for what must stay readable, such as the HUD. It shrinks less in a small viewport,
    /// and follows the text size setting.
    pub fn enlarged(&self) -> Self {
        Self {
            scale: self.scale.max(self.scale.sqrt()) * self.look.settings.text_size,
            ..self.clone()
        }
    }

    /// A copy that paints everything at this share of its size, for a place that is short of room.
    pub fn shrunk(&self, share: f32) -> Self {
        Self { scale: self.scale * share, smallest_text: SMALLEST_SHRUNK_TEXT, ..self.clone() }
    }

    /// The seconds for which something has been on screen without a break. With Reduced Effects,
    /// everything has always been there.
    pub fn secs_shown(&self, what: impl std::hash::Hash + std::fmt::Debug) -> f32 {
        let secs = self.secs_really_shown(what);
        if self.look.is_reduced { f32::INFINITY } else { secs }
    }

    /// The same, whatever the settings.
    pub fn secs_really_shown(&self, what: impl std::hash::Hash + std::fmt::Debug) -> f32 {
        let (id, pass, now_secs) = (
            egui::Id::unique("shown").with(what),
            self.ui.cumulative_pass_nr(),
            clock::window_secs(self.ui),
        );
        let since_secs = self.ui.data_mut(|data| {
            let (since_secs, last_pass) = data.get_temp_mut_or(id, (now_secs, pass));
            if std::mem::replace(last_pass, pass) + 1 < pass {
                *since_secs = now_secs;
            }
            *since_secs
        });
        (now_secs - since_secs) as f32
    }

    /// A copy that fades and slides in, as it looks `secs` after it began to appear.
    pub fn entering(&self, secs: f32) -> Self {
        let (mut canvas, left) = (self.clone(), (1.0 - secs / ENTRY_SECS).clamp(0.0, 1.0));
        if left > 0.0 {
            self.ui.request_repaint();
        }
        canvas.painter.multiply_opacity(1.0 - left);
        canvas.sink += 36.0 * left * left * left * self.scale;
        canvas
    }

    /// A copy that paints with this share of its opacity.
    pub fn faded(&self, opacity: f32) -> Self {
        let mut canvas = self.clone();
        canvas.painter.multiply_opacity(opacity);
        canvas
    }

    /// A copy that paints nothing outside `rect`.
    pub fn clipped(&self, rect: Rect) -> Self {
        Self { painter: self.painter.with_clip_rect(rect), ..self.clone() }
    }

    /// The time that idle motions follow. With Reduced Effects it stands still.
    pub fn motion_secs(&self) -> f32 {
        if self.look.is_reduced { 0.0 } else { clock::window_secs(self.ui) as f32 }
    }

    /// The name of what presses `button` on the device that is in use, such as "Shift".
    pub fn key_name(&self, button: Button, book: &Rulebook) -> String {
        self.look.settings.bindings.name(button, book, &KeyLabels::of(self.ui), Device::of(self.ui))
    }

    /// A button's label, with the name of the key or the gamepad's button that does the same.
    pub fn label_with(&self, label: &str, control: &str) -> String {
        if self.is_touched() { label.into() } else { format!("{label}   [{control}]") }
    }

    /// Whether the person is using their fingers, and so has no keys and cannot hover.
    pub fn is_touched(&self) -> bool {
        Device::of(self.ui) == Device::Touch
    }

    /// Whether a tile's details should show. A finger cannot hover, so its tap leaves them up.
    pub fn is_pointed_at(&self, tile: &Response) -> bool {
        if self.is_touched() && tile.clicked() {
            tile.request_focus();
        }
        tile.hovered() || tile.has_focus()
    }

    /// Replaces `{move}`, `{aim}`, `{dash}`, `{focus}` and `{detonate}` in `text` with the names of
    /// their controls.
    pub fn with_controls(&self, text: &str, book: &Rulebook) -> String {
        let keys = [Control::Up, Control::Left, Control::Down, Control::Right]
            .map(|control| KeyLabels::of(self.ui).name(self.look.settings.bindings.key(control)));
        let [moving, aiming] = match Device::of(self.ui) {
            Device::Gamepad => ["the left stick".to_owned(), "the right stick".into()],
            Device::Touch => ["your left thumb".to_owned(), "your right thumb".into()],
            Device::KeysAndMouse => [
                keys.join(if keys.iter().all(|key| key.chars().count() == 1) { "" } else { ", " }),
                "the mouse".into(),
            ],
        };
        let [dash, focus, detonate] = [Button::Dash, Button::Focus, Button::Detonate]
            .map(|button| self.key_name(button, book));
        let names = Line::CONTROLS.into_iter().zip([moving, aiming, dash, focus, detonate]);
        names.fold(text.to_owned(), |text, (mark, name)| {
            let opening = format!(". {}", words::capitalised(&name));
            text.replace(&format!(". {{{mark}}}"), &opening).replace(&format!("{{{mark}}}"), &name)
        })
    }

    /// The point at an offset from a corner, an edge or the centre, in virtual units.
    pub fn at(&self, anchor: Align2, x: f32, y: f32) -> Pos2 {
        anchor.pos_in_rect(&self.rect) + vec2(x, y) * self.scale + vec2(0.0, self.sink)
    }

    /// The point at an offset from the centre, in virtual units.
    pub fn centre(&self, x: f32, y: f32) -> Pos2 {
        self.at(Align2::CENTER_CENTER, x, y)
    }

    pub fn rect_at(&self, centre: Pos2, width: f32, height: f32) -> Rect {
        Rect::from_center_size(centre, vec2(width, height) * self.scale)
    }

    /// Converts a font's size from virtual units to screen points.
    pub fn scaled(&self, font: FontId) -> FontId {
        // Menus fill the screen, so only their small print can grow, and only a little.
        let growth =
            if font.size < 19.0 { self.look.settings.text_size.clamp(1.0, 1.12) } else { 1.0 };
        FontId { size: (font.size * self.scale * growth).max(self.smallest_text), ..font }
    }

    /// Paints one line of text, and returns the area that it covers.
    pub fn text(&self, at: Pos2, align: Align2, text: &str, font: FontId, colour: Color32) -> Rect {
        self.painter.text(at, align, text, self.scaled(font), colour)
    }

    /// Paints one line of text, and makes it known to screen readers.
    pub fn label(
        &self,
        at: Pos2,
        align: Align2,
        text: &str,
        font: FontId,
        colour: Color32,
    ) -> Rect {
        let rect = self.text(at, align, text, font, colour);
        self.announce(rect, text);
        rect
    }

    /// Centred text that hangs from `top` and wraps to `width` points. Returns its bottom.
    pub fn paragraph(
        &self,
        top: Pos2,
        width: f32,
        text: &str,
        font: FontId,
        colour: Color32,
    ) -> f32 {
        let mut job = egui::text::LayoutJob::simple(text.into(), self.scaled(font), colour, width);
        job.halign = Align::Center;
        let galley = self.painter.layout_job(job);
        let height = galley.size().y;
        self.painter.galley(top, galley, colour);
        top.y + height
    }

    /// A screen's title, which screen readers announce.
    pub fn title(&self, y: f32, text: &str, size: f32, colour: Color32) {
        let font = theme::display_font(size);
        // The title has a fringe of two colours, as on a badly tuned television.
        for (offset, fringe) in [(-1.0, theme::ACCENT), (1.0, theme::NEON)] {
            let at = self.centre(offset * size / 36.0, y + offset * size / 90.0);
            self.text(at, Align2::CENTER_CENTER, text, font.clone(), fringe.gamma_multiply(0.55));
        }
        self.label(self.centre(0.0, y), Align2::CENTER_CENTER, text, font, colour);
    }

    /// Makes painted text known to screen readers.
    pub fn announce(&self, rect: Rect, text: &str) {
        let id = self.ui.scope_id().with((text, rect.center().x.round() as i32));
        widgets::named(self.ui.interact(rect, id, Sense::hover()), Role::Paragraph, text);
    }

    /// Darkens the game behind a screen.
    pub fn dim(&self) {
        self.painter.rect_filled(self.rect, 0.0, theme::VOID.gamma_multiply(0.78));
    }

    /// A framed surface to click, which lights up under the pointer or the keyboard's focus.
    pub fn tile(&self, rect: Rect, name: &str, colour: Color32) -> Response {
        let response = self.bare_tile(rect, name);
        self.frame(rect, response.id, colour, response.hovered() || response.has_focus());
        response
    }

    /// A surface to click, which the caller paints.
    pub fn bare_tile(&self, rect: Rect, name: &str) -> Response {
        // A tile that is sliding in takes clicks where it will come to rest, so that a quick hand
        // does not miss it.
        let resting = rect.translate(vec2(0.0, -self.sink));
        let place = (resting.center() + Vec2::splat(0.26)).floor();
        let id = self.ui.scope_id().with((name, place.x as i32, place.y as i32));
        widgets::named(self.ui.interact(resting, id, Sense::click()), Role::Button, name)
            .on_hover_cursor(egui::CursorIcon::PointingHand)
    }

    /// How far a tile has lit up, from 0 to 1.
    pub fn light(&self, id: egui::Id, is_lit: bool) -> f32 {
        self.ui.animate_bool_with_time(id, is_lit, if self.look.is_reduced { 0.0 } else { 0.1 })
    }

    /// Paints a tile's frame. One that is lit glows, and has a bar at its foot.
    pub fn frame(&self, rect: Rect, id: egui::Id, colour: Color32, is_lit: bool) {
        let light = self.light(id, is_lit);
        let rect = rect.expand(4.0 * light * self.scale);
        let glow = egui::Shadow {
            blur: (22.0 * self.scale) as u8,
            color: colour.gamma_multiply(0.4 * light),
            ..egui::Shadow::NONE
        };
        if light > 0.0 {
            self.painter.add(glow.as_shape(rect, 8.0 * self.scale));
        }
        let fill = theme::SUNKEN.lerp_to_gamma(colour, 0.05 + 0.13 * light);
        let stroke = Stroke::new(
            (1.5 + light) * self.scale.max(0.7),
            colour.gamma_multiply(0.55 + 0.45 * light),
        );
        self.painter.rect(rect, 8.0 * self.scale, fill, stroke, StrokeKind::Inside);
        let bar = Rect::from_center_size(
            rect.center_bottom(),
            vec2(rect.width() * 0.5 * light, 4.0 * self.scale),
        );
        self.painter.rect_filled(bar, 2.0, Color32::WHITE.gamma_multiply(light));
    }

    /// Whether Enter has been pressed with the focus nowhere, as it is after a click. Ask before
    /// drawing the screen, since a text field lets go of the focus as it takes Enter.
    pub fn is_enter_unclaimed(&self) -> bool {
        input::is_freshly_pressed(self.ui, Key::Enter)
            && self
                .ui
                .memory(|memory| memory.focused().is_none() && memory.top_modal_layer().is_none())
    }

    /// Gives a tile the focus if nothing has it, and a gamepad is in use or Enter was pressed.
    pub fn prefer(&self, tile: &Response) {
        if (Pad::of(self.ui).is_in_use || self.is_enter_unclaimed())
            && self.ui.memory(|memory| {
                memory.focused().is_none() && memory.allows_interaction(tile.layer_id)
            })
        {
            tile.request_focus();
        }
    }

    /// A tile that is one of several to pick from.
    pub fn choice_tile(
        &self,
        rect: Rect,
        name: &str,
        colour: Color32,
        is_picked: bool,
    ) -> Response {
        let response = self.tile(rect, name, colour);
        self.ui.accesskit_node_builder(response.id, |node| node.set_selected(is_picked));
        if is_picked {
            let outline = Stroke::new(3.0 * self.scale, Color32::WHITE);
            self.painter.rect(
                rect,
                8.0 * self.scale,
                colour.gamma_multiply(0.12),
                outline,
                StrokeKind::Inside,
            );
        }
        response
    }

    fn labelled(&self, rect: Rect, label: &str, size: f32, [edge, ink]: [Color32; 2]) -> Response {
        let response = self.tile(rect, label, edge);
        self.text(rect.center(), Align2::CENTER_CENTER, label, theme::strong_font(size), ink);
        response
    }

    pub fn small_button(&self, x: f32, y: f32, width: f32, label: &str) -> Response {
        let rect = self.rect_at(self.centre(x, y), width, 36.0);
        self.labelled(rect, label, 15.0, [theme::DIM, theme::TEXT])
    }

    /// Buttons side by side. Returns the action of the one that was clicked.
    pub fn button_row<T: Copy>(&self, y: f32, buttons: &[(&str, T)]) -> Option<T> {
        self.led_button_row(y, false, buttons)
    }

    /// The same. With `has_lead`, the first button stands out as the thing to do next.
    pub fn led_button_row<T: Copy>(
        &self,
        y: f32,
        has_lead: bool,
        buttons: &[(&str, T)],
    ) -> Option<T> {
        let (pitch, mut clicked) = ((1220.0 / buttons.len() as f32).min(240.0), None);
        for (place, x) in row_offsets(buttons.len(), pitch).enumerate() {
            let (label, action) = buttons[place];
            let rect = self.rect_at(self.centre(x, y), pitch - 20.0, 50.0);
            let colours = if has_lead && place == 0 {
                [theme::GOLD; 2]
            } else {
                [theme::ACCENT, theme::TEXT]
            };
            let tile = self.labelled(rect, label, 20.0, colours);
            self.prefer(&tile);
            clicked = tile.clicked().then_some(action).or(clicked);
        }
        clicked
    }
}

/// The centres of `count` things in a centred row, `pitch` apart.
pub fn row_offsets(count: usize, pitch: f32) -> impl Iterator<Item = f32> {
    (0..count).map(move |index| (index as f32 - (count - 1) as f32 / 2.0) * pitch)
}
