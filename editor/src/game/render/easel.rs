//! What the renderer's tests draw on.

use egui::{Color32, Pos2, Rect, Vec2};
use egui_kittest::Harness;
use image::RgbaImage;

use super::camera::Camera;
use super::gpu::{Picture, install, paint};
use super::scene::SceneList;
use crate::game::settings::{Quality, Viewpoint};

pub const VIEWS: [Viewpoint; 2] = [Viewpoint::Flat, Viewpoint::Tilted];

/// An app that paints the scene that it is given, once.
struct Painting(Option<(Camera, SceneList, Quality)>);

impl eframe::App for Painting {
    fn ui(&mut self, ui: &mut egui::Ui, _: &mut eframe::Frame) {
        // This painter reaches past the harness's margin.
        let painter = ui.ctx().debug_painter();
        painter.rect_filled(ui.ctx().content_rect(), 0.0, Color32::BLACK);
        if let Some((camera, scene, quality)) = self.0.take() {
            paint(&painter, Picture::Game, camera, scene, quality);
        }
    }
}

/// A window with the real pipeline.
pub struct Easel {
    harness: Harness<'static, Painting>,
    pub screen: Rect,
}

impl Easel {
    /// An easel of a size, or `None` on a machine that cannot draw.
    pub fn new(size: Vec2) -> Option<Self> {
        let instance = eframe::wgpu::Instance::default();
        if futures_lite::future::block_on(instance.request_adapter(&Default::default())).is_err() {
            assert!(
                std::env::var_os("CI").is_none(),
                "CI needs a graphics adapter, such as Mesa's"
            );
            eprintln!("skipped: there is no graphics adapter");
            return None;
        }
        let harness = Harness::builder().with_size(size).wgpu().build_eframe(|context| {
            context.wgpu_render_state.iter().for_each(install);
            Painting(None)
        });
        Some(Self { harness, screen: Rect::from_min_size(Pos2::ZERO, size) })
    }

    pub fn picture(&mut self, camera: Camera, scene: SceneList, quality: Quality) -> RgbaImage {
        self.harness.state_mut().0 = Some((camera, scene, quality));
        self.harness.step();
        self.harness.render().unwrap()
    }
}
