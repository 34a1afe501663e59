//! The screens before a run: the modes, and the weapons.

use egui::{Align2, Color32, Pos2, Rect, Stroke, Vec2, pos2, vec2};
use voidbreaker_engine::content::{Content, FireMode, Id, Mode, Weapon};

use super::Canvas;
use super::canvas::row_offsets;
use crate::{theme, words};

const WEAPONS_PER_PAGE: usize = 5;

pub const KEYS_HINT: &str = "WASD moves  ·  the mouse aims  ·  Shift dashes  ·  Esc pauses";

/// What was chosen on a screen.
pub enum Choice<T> {
    Picked(T),
    Back,
}

/// The title, and a tile for each mode.
pub fn modes_ui(canvas: &Canvas, content: &Content) -> Option<Choice<Id<Mode>>> {
    canvas.title(-190.0, "VOID BREAKER", 112.0, theme::TEXT);
    let count = content.modes.iter().count();
    let pitch = (1220.0 / count as f32).min(400.0);
    let mut choice = None;
    for (x, (id, mode)) in row_offsets(count, pitch).zip(content.modes.iter()) {
        let rect = canvas.rect_at(canvas.centre(x, 30.0), pitch - 24.0, 170.0);
        if canvas.tile(rect, &mode.name, theme::ACCENT).clicked() {
            choice = Some(Choice::Picked(id));
        }
        let (top, width) =
            (rect.center_top() + vec2(0.0, 32.0 * canvas.scale), rect.width() * 0.88);
        let y = canvas.paragraph(top, width, &mode.name, theme::display_font(40.0), theme::ACCENT);
        let below = pos2(top.x, y + 10.0 * canvas.scale);
        canvas.paragraph(below, width, &mode.description, theme::text_font(17.0), theme::TEXT);
    }
    canvas.text(
        canvas.centre(0.0, 310.0),
        Align2::CENTER_CENTER,
        KEYS_HINT,
        theme::text_font(16.0),
        theme::DIM,
    );
    canvas.button_row(200.0, &[("Quit", ())]).map(|()| Choice::Back).or(choice)
}

/// The weapons of a mode, a page at a time.
pub fn weapons_ui(
    canvas: &Canvas,
    content: &Content,
    mode: &Mode,
    page: &mut usize,
) -> Option<Choice<Id<Weapon>>> {
    canvas.title(-280.0, "CHOOSE YOUR WEAPON", 52.0, theme::TEXT);
    let pages: Vec<_> = mode.weapons.chunks(WEAPONS_PER_PAGE).collect();
    let mut choice = None;
    for (x, &id) in row_offsets(pages[*page].len(), 244.0).zip(pages[*page]) {
        if weapon_ui(
            canvas,
            canvas.rect_at(canvas.centre(x, 0.0), 226.0, 400.0),
            &content.weapons[id],
        ) {
            choice = Some(Choice::Picked(id));
        }
    }
    let buttons = [
        (*page > 0).then(|| ("Previous", Some(*page - 1))),
        Some(("Back", None)),
        (*page + 1 < pages.len()).then_some(("Next", Some(*page + 1))),
    ];
    match canvas.button_row(275.0, &buttons.into_iter().flatten().collect::<Vec<_>>()) {
        Some(Some(other_page)) => *page = other_page,
        Some(None) => choice = Some(Choice::Back),
        None => {}
    }
    choice
}

fn weapon_ui(canvas: &Canvas, rect: Rect, weapon: &Weapon) -> bool {
    let colour = theme::colour(weapon.colour);
    let response = canvas.tile(rect, &weapon.name, colour);
    let below_top = |y: f32| rect.center_top() + vec2(0.0, y * canvas.scale);
    let width = rect.width() * 0.86;
    paint_icon(canvas, below_top(75.0), &weapon.fire, colour);
    canvas.paragraph(below_top(140.0), width, &weapon.name, theme::strong_font(21.0), colour);
    canvas.paragraph(
        below_top(182.0),
        width,
        &weapon.description,
        theme::text_font(15.0),
        theme::TEXT,
    );

    let shot = weapon.fire.shot();
    let damage = match weapon.fire.projectiles() {
        1 => words::number(weapon.damage),
        pellets => format!("{pellets} × {}", words::number(weapon.damage)),
    };
    let figures = [
        ("Damage", damage),
        ("Shots a second", words::number(1.0 / weapon.interval_secs)),
        ("Range", words::number((shot.speed * shot.life_secs).round())),
    ];
    for (row, (label, value)) in figures.into_iter().enumerate() {
        let (middle, half) = (below_top(310.0 + 26.0 * row as f32), vec2(width / 2.0, 0.0));
        canvas.text(middle - half, Align2::LEFT_CENTER, label, theme::text_font(14.0), theme::DIM);
        canvas.text(
            middle + half,
            Align2::RIGHT_CENTER,
            &value,
            theme::strong_font(14.0),
            theme::TEXT,
        );
    }
    response.clicked()
}

fn paint_icon(canvas: &Canvas, centre: Pos2, fire: &FireMode, colour: Color32) {
    let stroke = Stroke::new(4.0 * canvas.scale, colour);
    let line = |points: &[[f32; 2]]| {
        let points = points.iter().map(|&point| centre + Vec2::from(point) * 36.0 * canvas.scale);
        canvas.painter.line(points.collect(), stroke);
    };
    let star = |[x, y]: [f32; 2], rays: u32, inner: f32, outer: f32| {
        for ray in 0..rays {
            let direction = Vec2::angled(std::f32::consts::TAU * ray as f32 / rays as f32);
            line(&[inner, outer].map(|distance| (vec2(x, y) + direction * distance).into()));
        }
    };
    match fire {
        FireMode::Single { .. } => {
            line(&[[-0.8, -0.7], [-0.1, 0.0], [-0.8, 0.7]]);
            line(&[[0.1, -0.7], [0.8, 0.0], [0.1, 0.7]]);
        }
        FireMode::Spread { .. } => {
            [[0.0, -0.5], [-0.6, 0.5], [0.6, 0.5]].into_iter().for_each(|at| star(at, 6, 0.0, 0.4));
        }
        FireMode::Rail { .. } => {
            line(&[[-1.2, 0.0], [1.1, 0.0]]);
            line(&[[0.5, -0.6], [1.1, 0.0], [0.5, 0.6]]);
        }
        FireMode::Lob { .. } => star([0.0, 0.0], 10, 0.35, 1.0),
        FireMode::Arc { .. } => line(&[[0.4, -1.0], [-0.45, 0.1], [0.45, -0.1], [-0.4, 1.0]]),
    }
}
