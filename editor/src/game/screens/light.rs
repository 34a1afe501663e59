//! Soft light to put behind a picture.

use std::f32::consts::TAU;

use egui::{Color32, Mesh, Pos2, Vec2};

use super::Canvas;

const GLOW_SPOKES: u32 = 40;
const GLOW_RINGS: u32 = 6;
const RAYS: u32 = 14;
const RAYS_TURN_RADIANS_PER_SEC: f32 = 0.08;

/// Paints light that has faded to nothing at `radius` virtual units from `centre`.
pub fn paint_glow(canvas: &Canvas, centre: Pos2, radius: f32, colour: Color32) {
    let mut mesh = Mesh::default();
    for ring in 0..=GLOW_RINGS {
        let share = ring as f32 / GLOW_RINGS as f32;
        let tint = colour.gamma_multiply((1.0 - share * share).powi(3));
        for spoke in 0..GLOW_SPOKES {
            let outward = Vec2::angled(TAU * spoke as f32 / GLOW_SPOKES as f32);
            mesh.colored_vertex(centre + outward * share * radius * canvas.scale, tint);
            if ring > 0 {
                let [here, next] =
                    [spoke, (spoke + 1) % GLOW_SPOKES].map(|spoke| ring * GLOW_SPOKES + spoke);
                mesh.add_triangle(here, next, here - GLOW_SPOKES);
                mesh.add_triangle(next, next - GLOW_SPOKES, here - GLOW_SPOKES);
            }
        }
    }
    canvas.painter.add(mesh);
}

/// Paints a slowly turning sunburst that reaches `radius` virtual units from `centre`.
pub fn paint_rays(canvas: &Canvas, centre: Pos2, radius: f32, colour: Color32) {
    let (mut mesh, turn) = (Mesh::default(), RAYS_TURN_RADIANS_PER_SEC * canvas.motion_secs());
    for ray in 0..RAYS {
        mesh.colored_vertex(centre, colour);
        for side in [0.0, 0.45] {
            let outward = Vec2::angled(turn + TAU * (ray as f32 + side) / RAYS as f32);
            mesh.colored_vertex(centre + outward * radius * canvas.scale, Color32::TRANSPARENT);
        }
        mesh.add_triangle(3 * ray, 3 * ray + 1, 3 * ray + 2);
    }
    canvas.painter.add(mesh);
}
