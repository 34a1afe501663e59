//! The preview's picture, seen through a free camera, and the handles that lie on it.

use egui::{
    Align2, Color32, CursorIcon, Painter, PointerButton, Response, Role, Sense, Shape, Stroke,
    StrokeKind, Ui, vec2,
};
use voidbreaker_engine::math::{Circle, Rect, Vec2};

use super::hotspot::hotspot;
use crate::game::render::Camera;
use crate::game::settings::Viewpoint;
use crate::game::theme;
use crate::tools::widgets;

/// The least and the most screen points for each world unit.
const ZOOM_LIMITS: [f32; 2] = [0.002, 40.0];
/// The wheel zooms by a factor of e over this many points of scrolling.
const SCROLL_POINTS_PER_ZOOM: f32 = 300.0;
/// The side of the square in which a handle can be grabbed, in points.
const HANDLE_REACH: f32 = 13.0;

/// Where a person has panned and zoomed to.
#[derive(Clone, Copy)]
pub struct FreeView {
    centre: Vec2,
    points_per_unit: f32,
}

/// The picture in one frame. It takes positions and sizes in world units.
pub struct Board<'a> {
    pub ui: &'a Ui,
    pub painter: Painter,
    pub camera: Camera,
    /// The response of the whole picture, under any handles.
    pub response: Response,
}

impl<'a> Board<'a> {
    /// Fills the rest of `ui`. It shows `framing` until a pan or a zoom sets `view`.
    pub fn new(
        ui: &'a mut Ui,
        view: &mut Option<FreeView>,
        framing: Rect,
        viewpoint: Viewpoint,
    ) -> Self {
        let screen = ui.available_rect_before_wrap();
        let response = widgets::named(
            ui.allocate_rect(screen, Sense::click_and_drag()),
            Role::Canvas,
            "Preview board",
        );
        let room = Vec2::new(screen.width(), screen.height()) - 2.0 * HANDLE_REACH;
        let fitting =
            (room / (2.0 * framing.half_size)).min_element().clamp(ZOOM_LIMITS[0], ZOOM_LIMITS[1]);
        let mut now = view.unwrap_or(FreeView { centre: framing.centre, points_per_unit: fitting });
        let camera =
            |view: FreeView| Camera::new(screen, view.centre, view.points_per_unit, viewpoint);

        if response.dragged_by(PointerButton::Secondary)
            || response.dragged_by(PointerButton::Middle)
        {
            now.centre -= Vec2::from(<[f32; 2]>::from(response.drag_delta())) / now.points_per_unit;
            *view = Some(now);
        }
        let zoom = ui.input(|input| {
            input.zoom_delta() * (input.smooth_scroll_delta().y / SCROLL_POINTS_PER_ZOOM).exp()
        });
        if let Some(pointer) =
            ui.pointer_hover_pos().filter(|_| response.contains_pointer() && zoom != 1.0)
        {
            let under = camera(now).world_from_screen(pointer);
            now.points_per_unit =
                (now.points_per_unit * zoom).clamp(ZOOM_LIMITS[0], ZOOM_LIMITS[1]);
            now.centre += under - camera(now).world_from_screen(pointer);
            *view = Some(now);
        }
        Self { painter: ui.painter_at(screen), ui, camera: camera(now), response }
    }

    /// Where the pointer is.
    pub fn pointer(&self) -> Option<Vec2> {
        self.ui.pointer_latest_pos().map(|pointer| self.camera.world_from_screen(pointer))
    }

    /// Where the button went down. A drag is noticed only some way from there.
    pub fn press_origin(&self) -> Option<Vec2> {
        self.ui
            .input(|input| input.pointer.press_origin())
            .map(|origin| self.camera.world_from_screen(origin))
    }

    /// The length in the world of some points on screen.
    pub fn units(&self, points: f32) -> f32 {
        points / self.camera.points_per_unit
    }

    /// Something to grab, which draws nothing. It is no smaller than can easily be hit.
    pub fn grip(&self, name: &str, area: Circle, cursor: CursorIcon) -> Response {
        let side = (2.0 * area.radius * self.camera.points_per_unit).max(HANDLE_REACH);
        let rect = egui::Rect::from_center_size(
            self.camera.screen_from_world(area.centre),
            vec2(side, side),
        );
        let in_view = rect.intersect(self.camera.screen);
        hotspot(self.ui, in_view, Role::Button, name, Sense::CLICK | Sense::DRAG)
            .on_hover_and_drag_cursor(cursor)
    }

    /// A small square to grab.
    pub fn handle(&self, name: &str, centre: Vec2, cursor: CursorIcon) -> Response {
        let response = self.grip(name, Circle { centre, radius: 0.0 }, cursor);
        let fill =
            if response.hovered() || response.dragged() { theme::GOLD } else { Color32::WHITE };
        let square =
            egui::Rect::from_center_size(self.camera.screen_from_world(centre), vec2(7.0, 7.0));
        self.painter.rect(square, 1.0, fill, Stroke::new(1.0, theme::VOID), StrokeKind::Outside);
        response
    }

    /// Where a grip is being dragged to, if it is.
    pub fn dragged_to(&self, grip: &Response) -> Option<Vec2> {
        self.pointer().filter(|_| grip.dragged_by(PointerButton::Primary))
    }

    /// Where a rectangle of the world is on screen.
    pub fn on_screen(&self, rect: Rect) -> egui::Rect {
        let size = 2.0 * rect.half_size * self.camera.points_per_unit;
        egui::Rect::from_center_size(
            self.camera.screen_from_world(rect.centre),
            vec2(size.x, size.y),
        )
    }

    pub fn fill(&self, rect: Rect, colour: Color32) {
        // A mesh has no soft edges, which would show as seams between neighbours.
        let mut mesh = egui::Mesh::default();
        mesh.add_colored_rect(self.on_screen(rect), colour);
        self.painter.add(mesh);
    }

    pub fn outline(&self, rect: Rect, stroke: impl Into<Stroke>) {
        self.painter.rect_stroke(self.on_screen(rect), 0.0, stroke, StrokeKind::Middle);
    }

    pub fn ring(&self, circle: Circle, stroke: impl Into<Stroke>) {
        let radius = (circle.radius * self.camera.points_per_unit).max(3.0);
        self.painter.circle_stroke(self.camera.screen_from_world(circle.centre), radius, stroke);
    }

    pub fn line(&self, points: impl IntoIterator<Item = Vec2>, stroke: impl Into<Stroke>) {
        let points = points.into_iter().map(|point| self.camera.screen_from_world(point));
        self.painter.add(Shape::line(points.collect(), stroke.into()));
    }

    /// Writes a text on a dark ground just under a point, or as near as keeps it in view.
    pub fn caption(&self, point: Vec2, text: &str, colour: Color32) {
        let galley = self.painter.layout_no_wrap(text.into(), theme::text_font(11.5), colour);
        let room = self.camera.screen.shrink2(galley.size() / 2.0 + vec2(4.0, 2.0));
        let wanted = self.camera.screen_from_world(point) + vec2(0.0, 16.0);
        if self.camera.screen.expand(40.0).contains(wanted) {
            let rect = Align2::CENTER_CENTER
                .anchor_size(wanted.max(room.min).min(room.max), galley.size());
            self.painter.rect_filled(
                rect.expand2(vec2(3.0, 1.0)),
                3.0,
                theme::SUNKEN.gamma_multiply(0.85),
            );
            self.painter.galley(rect.min, galley, colour);
        }
    }
}
