//! Drawing the tiles of a sheet, and putting them together.

use std::io::Cursor;
use std::sync::Arc;

use anyhow::Context as _;
use egui::{Align2, Rect, Ui, vec2};
use image::{ImageFormat, Rgba, RgbaImage, imageops};
use voidbreaker_engine::content::{Content, RowKey};
use voidbreaker_engine::figures::Stance;
use voidbreaker_engine::files::Output;
use voidbreaker_engine::math::{Circle, Vec2};
use voidbreaker_engine::world::WindUp;

use super::stills::Still;
use super::strips::{self, Subject, Tile};
use crate::common::sheet::Sheet;
use crate::game::offscreen::OffscreenWindow;
use crate::game::render::{self, Camera, Picture, RunInstant, SceneList};
use crate::game::screens::{self, Canvas, icons};
use crate::game::settings::{Look, Settings, Viewpoint};
use crate::game::theme;
use crate::platform::jobs::{Job, JobProgress, Jobs, pause};

/// Each tile is drawn as a screen of the game with this many pixels, and cut from its middle.
const SCREEN_PIXELS: [u32; 2] = [448, 252];
const PIXELS_PER_POINT: f32 = SCREEN_PIXELS[0] as f32 / 1280.0;
const GAP_PIXELS: u32 = 4;
/// The radius in the world that a figure alone is drawn with, which sets the weight of its lines.
const FIGURE_RADIUS: f32 = 40.0;
/// A figure alone is framed to this many times its reach, which leaves it room to move.
const FIGURE_ROOM: f32 = 1.3;
/// A close-up reaches this many radii from the centre of its body.
const CLOSE_UP_RADII: f32 = 3.6;

/// Starts to write sheets of the rows with some ids, or of all if there are no ids. Each sheet that has
/// any is a result. Progress is counted in rows.
pub fn save(
    jobs: &Jobs,
    content: Arc<Content>,
    files: Vec<(Sheet, Output)>,
    ids: Vec<String>,
) -> Job<Sheet> {
    jobs.start(async move |reporter| {
        let rows_of = |sheet| {
            let keys = content.rows().map(|(key, _)| key);
            let is_wanted = |key: &&RowKey| ids.is_empty() || ids.contains(&key.id);
            Vec::from_iter(keys.filter(|key| strips::has_kind(sheet, key.kind)).filter(is_wanted))
        };
        let total = files.iter().map(|&(sheet, _)| rows_of(sheet).len() as u64).sum();
        let (window, mut done) = (OffscreenWindow::new(SCREEN_PIXELS, Look::default()).await?, 0);
        for (sheet, file) in files {
            let mut drawn = Vec::new();
            for key in rows_of(sheet) {
                let tiles =
                    strips::strip(&content, key).with_context(|| format!("cannot stage {key}"))?;
                let mut strip = Vec::new();
                for tile in &tiles {
                    strip.push(draw(&window, &content, sheet, tile).await?);
                }
                drawn.push(strip);
                done += 1;
                reporter.progress(JobProgress { done, total });
                pause().await;
            }
            if !drawn.is_empty() {
                let mut bytes = Vec::new();
                paste(&drawn, layout_of(sheet).1)
                    .write_to(&mut Cursor::new(&mut bytes), ImageFormat::Png)?;
                file.write(&bytes)?;
                reporter.deliver(sheet);
            }
        }
        Ok(())
    })
}

/// The side in pixels of a sheet's square tiles, and how many rows of content share a line of it.
fn layout_of(sheet: Sheet) -> (u32, usize) {
    match sheet {
        Sheet::Bosses | Sheet::Places | Sheet::Hulls => (SCREEN_PIXELS[1], 1),
        Sheet::Enemies => (128, 4),
        Sheet::Cards => (128, 12),
    }
}

async fn draw(
    window: &OffscreenWindow,
    content: &Content,
    sheet: Sheet,
    tile: &Tile<'_>,
) -> anyhow::Result<RgbaImage> {
    let size = if matches!(tile.subject, Subject::Run(..)) {
        SCREEN_PIXELS
    } else {
        [layout_of(sheet).0; 2]
    };
    let screen = window.draw(PIXELS_PER_POINT, |ui| {
        let points = vec2(size[0] as f32, size[1] as f32) / PIXELS_PER_POINT;
        tile_ui(ui, Rect::from_center_size(ui.max_rect().center(), points), content, tile);
    });
    let screen = screen.await?;
    let [left, top] = [0, 1].map(|axis| (SCREEN_PIXELS[axis] - size[axis]) / 2);
    Ok(imageops::crop_imm(&screen, left, top, size[0], size[1]).to_image())
}

fn tile_ui(ui: &mut Ui, rect: Rect, content: &Content, Tile { subject, caption }: &Tile) {
    // Every tile has the same screen, so that the renderer keeps its targets from one to the next.
    let canvas = &Canvas::new(ui, ui.max_rect());
    canvas.painter.rect_filled(canvas.rect, 0.0, theme::VOID);
    let (middle, radius) = (rect.center() - vec2(0.0, 0.06 * rect.height()), 0.4 * rect.height());
    let paint = |camera, scene| {
        render::paint(&canvas.painter, Picture::Game, camera, scene, canvas.look.quality)
    };
    match *subject {
        Subject::Figure { figure, colour, stance, is_attacking, view } => {
            let patterns = content.patterns.iter().map(|(id, _)| Some(id));
            let wound_up = patterns.chain([None]).map(|pattern| WindUp {
                pattern,
                share: 1.0,
                is_ceaseless: false,
            });
            let stance =
                Stance { wind_ups: &Vec::from_iter(wound_up.filter(|_| is_attacking)), ..stance };
            let zoom =
                rect.height() / 2.0 / (FIGURE_ROOM * FIGURE_RADIUS * figure.reach().max(1.0));
            let camera = Camera::new(canvas.rect, Vec2::ZERO, zoom, view);
            paint(camera, SceneList::of_figure(figure, &stance, (FIGURE_RADIUS, colour), camera));
        }
        Subject::Icon(figure, colour) => {
            icons::paint_figure(canvas, middle, radius / canvas.scale, figure, colour)
        }
        Subject::Glyph(glyph) => glyph.paint(canvas, middle, radius / canvas.scale),
        Subject::Run(ref still, view) => {
            screens::paint_with_hud(canvas, instant(still, &look_from(view)))
        }
        Subject::CloseUp(ref still, view, Circle { centre, radius }) => {
            let camera = Camera::new(
                canvas.rect,
                centre,
                rect.height() / 2.0 / (CLOSE_UP_RADII * radius),
                view,
            );
            paint(camera, SceneList::of(instant(still, &look_from(view)), camera));
        }
    }
    let galley =
        canvas.painter.layout_no_wrap(caption.clone(), theme::strong_font(34.0), theme::TEXT);
    let label =
        Align2::CENTER_BOTTOM.anchor_size(rect.center_bottom() - vec2(0.0, 8.0), galley.size());
    canvas.painter.rect_filled(
        label.expand2(vec2(12.0, 2.0)),
        8.0,
        theme::VOID.gamma_multiply(0.8),
    );
    canvas.painter.galley(label.min, galley, theme::TEXT);
}

fn look_from(view: Viewpoint) -> Look {
    Look { settings: Settings { view, shake: 0.0, ..Settings::default() }, ..Look::default() }
}

fn instant<'a>(still: &'a Still, look: &'a Look) -> RunInstant<'a> {
    RunInstant {
        sim: &still.sim,
        feel: &still.feel,
        ticks_since_step: still.ticks_since_step,
        look,
    }
}

/// Puts strips of tiles together, so many to a line.
fn paste(strips: &[Vec<RgbaImage>], strips_in_a_line: usize) -> RgbaImage {
    let (mut placed, [mut width, mut top]) = (Vec::new(), [GAP_PIXELS; 2]);
    for line in strips.chunks(strips_in_a_line) {
        let (mut left, mut height) = (GAP_PIXELS, 0);
        for tile in line.iter().flatten() {
            placed.push((tile, left, top));
            (left, height) = (left + tile.width() + GAP_PIXELS, height.max(tile.height()));
        }
        (width, top) = (width.max(left), top + height + GAP_PIXELS);
    }
    let mut sheet = RgbaImage::from_pixel(width, top, Rgba(theme::RAISED.to_array()));
    for (tile, left, top) in placed {
        imageops::replace(&mut sheet, tile, left.into(), top.into());
    }
    sheet
}
