//! From a scene to pixels, inside egui's frame.

mod atlas;
mod bloom;
mod parts;
mod scene_pass;
mod view;

use eframe::egui_wgpu::{self, CallbackResources, CallbackTrait, RenderState, ScreenDescriptor};
use eframe::wgpu;

use super::{Camera, SceneList};
use crate::game::settings::Quality;
use bloom::{Bloom, BloomChain};
use scene_pass::{ScenePass, SceneTargets};

/// Tells [`paint`] the format of the window's target. Call it before the first frame.
pub fn install(state: &RenderState) {
    state
        .renderer
        .write()
        .callback_resources
        .insert(Gpu { format: state.target_format, passes: Default::default() });
}

/// One of the pictures that a frame can have. Each has a set of buffers of its own.
#[derive(Clone, Copy)]
pub enum Picture {
    Game,
    /// The editor's throwaway run, which can be beside the game.
    Preview,
}

/// Draws a scene into the camera's rectangle. Call it at most once a frame for each picture.
pub fn paint(
    painter: &egui::Painter,
    picture: Picture,
    camera: Camera,
    scene: SceneList,
    quality: Quality,
) {
    // wgpu refuses a viewport without area.
    if camera.screen.intersect(painter.clip_rect()).size().min_elem() >= 1.0 {
        painter.add(egui_wgpu::Callback::new_paint_callback(
            camera.screen,
            SceneCallback { picture, camera, scene, quality },
        ));
    }
}

struct Gpu {
    format: wgpu::TextureFormat,
    /// The passes of each [`Picture`] are made when first needed, and again when the quality changes.
    passes: [Option<Passes>; 2],
}

struct Passes {
    quality: Quality,
    scene_pass: ScenePass,
    bloom: Bloom,
    /// The targets are made again when the picture's size changes.
    targets: Option<(SceneTargets, BloomChain)>,
}

struct SceneCallback {
    picture: Picture,
    camera: Camera,
    scene: SceneList,
    quality: Quality,
}

impl CallbackTrait for SceneCallback {
    fn prepare(
        &self,
        device: &wgpu::Device,
        queue: &wgpu::Queue,
        screen: &ScreenDescriptor,
        encoder: &mut wgpu::CommandEncoder,
        resources: &mut CallbackResources,
    ) -> Vec<wgpu::CommandBuffer> {
        let (Some(Gpu { format, passes }), quality) = (resources.get_mut(), self.quality) else {
            return Vec::new();
        };
        let passes = &mut passes[self.picture as usize];
        passes.take_if(|passes| passes.quality != quality);
        let Passes { scene_pass, bloom, targets, .. } = passes.get_or_insert_with(|| Passes {
            quality,
            scene_pass: ScenePass::new(device, quality),
            bloom: Bloom::new(device, *format, quality),
            targets: None,
        });
        let size = <[f32; 2]>::from(self.camera.screen.size() * screen.pixels_per_point);
        let size = size
            .map(|side| (side.round() as u32).clamp(1, device.limits().max_texture_dimension_2d));
        targets.take_if(|(targets, _)| targets.size != size);
        let (targets, chain) = targets.get_or_insert_with(|| {
            let targets = scene_pass.targets(device, size);
            let chain = bloom.chain(device, &targets.picture, size);
            (targets, chain)
        });
        scene_pass.draw((device, queue), encoder, targets, self.camera, &self.scene);
        bloom.prepare(queue, encoder, chain, self.scene.grade);
        Vec::new()
    }

    fn paint(
        &self,
        _: egui::PaintCallbackInfo,
        pass: &mut wgpu::RenderPass<'static>,
        resources: &CallbackResources,
    ) {
        if let Some(Gpu { passes, .. }) = resources.get()
            && let Some(Passes { bloom, targets: Some((_, chain)), .. }) =
                &passes[self.picture as usize]
        {
            bloom.compose(pass, chain);
        }
    }
}
