//! Figures in the interface. Each part is a small texture, so it is clipped, faded and layered as any
//! of egui's shapes is.

use egui::cache::FramePublisher;
use egui::{Color32, ColorImage, Mesh, Painter, Pos2, TextureHandle, TextureOptions, pos2, vec2};
use voidbreaker_engine::content::{Figure, FigurePart};
use voidbreaker_engine::figures::{FigureField, Stance, distance_field};
use voidbreaker_engine::math::Vec2;

use crate::game::theme;

/// A texture's resolution goes up in steps of this factor, so that one serves while a window is resized.
const RESOLUTION_STEP: f32 = 1.25;
/// No side of a texture has more pixels.
const MOST_PIXELS: f32 = 768.0;

/// All that a part's texture depends on: its drawing, its fill, its colour and its resolution.
type TextureKey = (u64, u32, Color32, i32);

/// Paints a figure upright, with its centre at a point and so many points for each of its radii.
pub fn paint_figure(
    painter: &Painter,
    figure: &Figure,
    stance: &Stance,
    (centre, points_per_radius): (Pos2, f32),
    colour: Color32,
) {
    paint_zoomed_figure(painter, figure, stance, (centre, points_per_radius), colour, 1.0);
}

/// Paints a figure `zoom` times as large, with the same textures. A large one would take too long to
/// shade again and again while a camera moves.
pub fn paint_zoomed_figure(
    painter: &Painter,
    figure: &Figure,
    stance: &Stance,
    (centre, points_per_radius): (Pos2, f32),
    colour: Color32,
    zoom: f32,
) {
    for part in figure.posed(stance) {
        let colour = part.row.colour.map_or(colour.to_opaque(), theme::colour);
        let texture = texture(
            painter.ctx(),
            part.row,
            colour,
            points_per_radius * painter.pixels_per_point(),
        );
        let half_size = part.row.shapes.half_size() * part.scale;
        let right = part.up.perp() * if part.is_flipped { -1.0 } else { 1.0 };
        // A tint with no opacity adds light, which is how a part flares.
        let tints = [Color32::WHITE, Color32::WHITE.additive().gamma_multiply(part.flare)];
        let mut mesh = Mesh::with_texture(texture.id());
        for (first, tint) in [0, 4].into_iter().zip(tints) {
            for (u, v) in [(0.0, 0.0), (1.0, 0.0), (0.0, 1.0), (1.0, 1.0)] {
                let corner = (2.0 * Vec2::new(u, v) - 1.0) * half_size;
                let offset =
                    (part.pivot + right * corner.x - part.up * corner.y) * points_per_radius * zoom;
                let (pos, color) =
                    (centre + vec2(offset.x, offset.y), tint.gamma_multiply(part.opacity));
                mesh.vertices.push(egui::epaint::Vertex { pos, uv: pos2(u, v), color });
            }
            mesh.indices.extend([0, 1, 2, 2, 1, 3].map(|corner| first + corner));
        }
        painter.add(mesh);
    }
}

/// The texture of a part. It is kept for as long as each frame asks for it.
fn texture(
    ctx: &egui::Context,
    part: &FigurePart,
    colour: Color32,
    pixels_per_radius: f32,
) -> TextureHandle {
    type Cache = FramePublisher<TextureKey, TextureHandle>;
    let steps = pixels_per_radius.max(1.0).log(RESOLUTION_STEP).ceil() as i32;
    let key = (part.shapes.fingerprint(), part.fill.to_bits(), colour, steps);
    let kept = ctx.memory_mut(|memory| memory.caches.cache::<Cache>().get(&key).cloned());
    let texture = kept.unwrap_or_else(|| {
        let image = image_of(part, colour, RESOLUTION_STEP.powi(steps));
        ctx.load_texture("figure", image, TextureOptions::LINEAR)
    });
    ctx.memory_mut(|memory| memory.caches.cache::<Cache>().set(key, texture.clone()));
    texture
}

/// Shades a part as `flat_fragment` in `sprites.wgsl` does, with a glow that ends within its margin.
fn image_of(part: &FigurePart, colour: Color32, pixels_per_radius: f32) -> ColorImage {
    let half_size = part.shapes.half_size();
    let pixels_per_radius = pixels_per_radius.min(MOST_PIXELS / 2.0 / half_size.max_element());
    let size = (2.0 * half_size * pixels_per_radius).ceil().to_array().map(|side| side as usize);
    let half_stroke = (0.04 * pixels_per_radius).clamp(0.6, 0.9 + 0.008 * pixels_per_radius);
    let glow_pixels = (half_size - part.shapes.inked_half_size()).x * pixels_per_radius;
    let (hue, coverage) =
        (colour.to_normalized_gamma_f32(), |pixels: f32| (0.5 - pixels).clamp(0.0, 1.0));
    let shade = |FigureField { body, ink, panel }| {
        let [body, ink, panel] = [body, ink, panel].map(|radii| radii * pixels_per_radius);
        let to_ink = ink.min(body.abs() - half_stroke);
        let (inside, ink) = (coverage(body), coverage(to_ink));
        let glow = 0.3 * (1.0 - to_ink / glow_pixels).clamp(0.0, 1.0).powi(3);
        let fill = part.fill * (0.7 + 0.6 * (body.min(0.0) / (6.0 * half_stroke)).exp());
        let tone = (glow + inside * fill + 0.32 * coverage(panel)) * (1.0 - ink) + 1.1 * ink;
        let white = 0.4 * (-to_ink / (2.0 * half_stroke)).clamp(0.0, 1.0);
        let [red, green, blue, _] =
            hue.map(|channel| (255.0 * (channel + (1.0 - channel) * white) * tone) as u8);
        let opacity = ink.max(inside * (24.0 * part.fill).min(0.95));
        Color32::from_rgba_premultiplied(red, green, blue, (255.0 * opacity) as u8)
    };
    ColorImage::new(size, distance_field(&part.shapes, size).into_iter().map(shade).collect())
}
