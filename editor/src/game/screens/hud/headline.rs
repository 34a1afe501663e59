//! The top of the HUD: the wave, the lesson or the boss, and what threatens from outside the arena.

use egui::{Align2, Stroke, vec2};
use voidbreaker_engine::content::{Boss, Goal};
use voidbreaker_engine::sim::{Objective, Sim};
use voidbreaker_engine::view::PlayerView;
use voidbreaker_engine::world::{Influence, WavePhase};

use super::parts::{MARGIN, meter, shade};
use crate::common::words;
use crate::game::screens::Canvas;
use crate::game::theme;

pub fn paint(canvas: &Canvas, sim: &Sim) {
    let (world, rules) = (sim.world(), sim.rules());
    if sim.is_halted() {
        return;
    }
    let boss = world
        .enemies
        .boss_index()
        .map(|index| (index, &rules.content.enemies[world.enemies.kind[index]]));
    let (headline, colour) = boss.map_or((None, theme::TEXT), |(_, row)| {
        (Some(row.name.to_uppercase()), theme::colour(row.colour))
    });
    let (usual, detail) = describe(sim);
    let top = canvas.at(Align2::CENTER_TOP, 0.0, MARGIN - 6.0);
    let backdrop = canvas.painter.add(egui::Shape::Noop);
    let headline = canvas.text(
        top,
        Align2::CENTER_TOP,
        &match headline {
            // Where the clock is the goal, a boss does not displace it.
            Some(boss) if rules.director().is_timed() => format!("{usual}   {boss}"),
            boss => boss.unwrap_or(usual),
        },
        theme::display_font(24.0),
        colour,
    );

    let below = match boss.and_then(|(index, row)| Some((index, row.boss.as_ref()?))) {
        Some((index, Boss { phases, .. })) => {
            let health = world.enemies.health[index];
            let bar = canvas.rect_at(
                headline.center_bottom() + vec2(0.0, 8.0 * canvas.scale),
                380.0,
                9.0,
            );
            // The bar fills as the boss arrives.
            let filled = 1.0
                - (world.enemies.warp_in_secs(index) * f32::from(health.current() == health.max()))
                    .min(1.0);
            meter(canvas, bar, health.share() * filled, colour);
            for pip in 0..phases.len() {
                let (centre, radius) = (
                    bar.right_center() + vec2(14.0 * (pip + 1) as f32 * canvas.scale, 0.0),
                    4.0 * canvas.scale,
                );
                let fill =
                    if pip >= world.enemies.phase[index].into() { colour } else { theme::VOID };
                canvas.painter.circle(centre, radius, fill, Stroke::new(1.0, colour));
            }
            for phase in phases.iter().skip(1) {
                canvas.painter.vline(
                    bar.left() + bar.width() * phase.health_fraction,
                    bar.y_range(),
                    Stroke::new(2.0, theme::VOID),
                );
            }
            bar
        }
        None => canvas.text(
            headline.center_bottom(),
            Align2::CENTER_TOP,
            &canvas.with_controls(&detail, rules.book),
            theme::text_font(15.0),
            theme::TEXT,
        ),
    };

    if headline.width() > 0.0 {
        canvas.painter.set(backdrop, shade(canvas, headline | below));
    }

    let inversion =
        world.influences(rules).find(|(influence, _)| *influence == Influence::Inversion);
    let inversion = inversion.map(|(_, has_begun)| {
        if has_begun { "CONTROLS INVERTED" } else { "CONTROLS ABOUT TO INVERT" }.to_owned()
    });
    let overtime = PlayerView::of(sim).hud().overtime_secs;
    let overtime = overtime.map(|secs| format!("THE VOID CLOSES IN {}", secs.ceil()));
    let mut at = below.center_bottom() + vec2(0.0, 10.0 * canvas.scale);
    for alarm in inversion.iter().chain(&overtime) {
        at = canvas
            .text(at, Align2::CENTER_TOP, alarm, theme::display_font(22.0), theme::DANGER)
            .center_bottom();
    }
}

/// Words the objective as a headline and the line under it.
fn describe(sim: &Sim) -> (String, String) {
    let world = sim.world();
    let Some(objective) = sim.objective() else { return Default::default() };
    match objective {
        Objective::Survive { clock, until } => {
            let goal = until.map(|until| format!("Survive until {}", words::clock(until)));
            (words::clock(clock), goal.unwrap_or_else(|| "Last as long as you can".into()))
        }
        Objective::AwaitWave { wave, secs_left } => {
            (format!("WAVE {wave}"), format!("in {}", secs_left.ceil()))
        }
        _ if world.progress.phase == WavePhase::Waiting => Default::default(),
        Objective::ClearWave { wave } => {
            (format!("WAVE {wave}"), format!("{} left", world.enemies.len()))
        }
        Objective::Learn { number, lesson, is_goal_met } => {
            let is_done = is_goal_met && !matches!(lesson.goal, Goal::Nothing);
            (
                format!("LESSON {number}"),
                if is_done { "Good. Now clear the floor".into() } else { lesson.objective.clone() },
            )
        }
        Objective::DealDamage => {
            let summary = sim.summary();
            let per_sec = words::number(summary.damage_dealt / summary.seconds().max(1.0));
            (
                format!("{per_sec} DPS"),
                format!(
                    "{} damage in {}",
                    words::number(summary.damage_dealt),
                    words::clock(world.tick)
                ),
            )
        }
    }
}
