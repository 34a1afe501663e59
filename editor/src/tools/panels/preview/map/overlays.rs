//! What is drawn over a map: paths, sealed ground, and where bots have been.

use std::sync::Arc;

use egui::{Color32, Ui};
use voidbreaker_engine::balance::Series;
use voidbreaker_engine::bot::Bot;
use voidbreaker_engine::content::{Enclosure, Map};
use voidbreaker_engine::math::{Rect, Vec2};
use voidbreaker_engine::rehearsal::{HeatKind, HeatMap};
use voidbreaker_engine::sim::Sim;

use super::operations::PieceSelection;
use crate::common::words;
use crate::game::theme;
use crate::platform::jobs::{TICKS_BETWEEN_PAUSES, pause};
use crate::tools::document::PerContent;
use crate::tools::panels::preview::board::Board;
use crate::tools::panels::preview::inquiry::Inquiry;
use crate::tools::panels::preview::tool::Workbench;
use crate::tools::widgets;

/// The runs behind a heat map.
const HEAT_RUNS: u32 = 40;

/// Outlines the selection and each piece that is not always where its row has it, and draws paths.
pub fn paint_pieces(board: &Board, map: &Map, selection: &PieceSelection) {
    for (index, piece) in map.pieces.iter().enumerate() {
        let is_selected = selection.contains(&index);
        let rect = piece.rect();
        let colour = if is_selected { theme::GOLD } else { theme::DIM.gamma_multiply(0.6) };
        if is_selected || piece.is_lively() || piece.scatter > 0.0 {
            board.outline(rect, (if is_selected { 1.5 } else { 1.0 }, colour));
        }
        if let Some(path) = &piece.path {
            board.line(path.corners().map(|corner| rect.centre + corner), (1.5, colour));
            for corner in path.corners().skip(1) {
                board.outline(
                    Rect { centre: rect.centre + corner, ..rect },
                    (1.0, colour.gamma_multiply(0.4)),
                );
            }
        }
        if is_selected && selection.len() == 1 {
            let text = format!("{} × {}", words::number(piece.width), words::number(piece.height));
            board.caption(
                rect.centre + Vec2::Y * rect.half_size.y.max(board.units(11.0)),
                &text,
                theme::GOLD,
            );
        }
    }
}

/// The ground that the player cannot walk to.
#[derive(Default)]
pub struct SealedGround(PerContent<Vec<Enclosure>>);

impl SealedGround {
    pub fn paint(&mut self, board: &Board, bench: &Workbench, map: &Map) {
        let rules = bench.rules();
        let find = || map.enclosures(rules.arena(), rules.book.player.radius);
        for enclosure in self.0.get(bench.content, find) {
            for &cell in &enclosure.cells {
                board.fill(cell, theme::TEXT.gamma_multiply(0.25));
            }
            board.caption(
                enclosure.spot - Vec2::Y * board.units(16.0),
                "Cannot be reached",
                theme::TEXT,
            );
        }
    }
}

/// Where the toolbar's bot walks, is hit and dies, in whole runs on this map.
#[derive(Default)]
pub struct Heat {
    shown: Option<HeatKind>,
    runs: Inquiry<Series, HeatMap>,
}

impl Heat {
    /// Draws the choice of a heat map. Its runs wait for the end of a drag.
    pub fn bar_ui(&mut self, ui: &mut Ui, bench: &Workbench, is_dragging: bool) {
        let kinds = [
            (None, "No heat map"),
            (Some(HeatKind::Walked), "Where bots walk"),
            (Some(HeatKind::Hit), "Where bots are hit"),
            (Some(HeatKind::Died), "Where bots die"),
        ];
        let options = kinds.into_iter().map(|(kind, name)| (kind, name.to_owned()));
        self.shown =
            widgets::choice_ui(ui, "Heat map", 120.0, self.shown, options).unwrap_or(self.shown);
        let Some(kind) = self.shown else { return };
        let series = bench.home.with_setup(|setup| {
            (setup.map, setup.is_invulnerable) = (Some(bench.key.reference()), false)
        });
        if let Some(series) = series.ok().filter(|_| !is_dragging) {
            self.runs.ask(ui, series, |series| {
                let series = series.clone();
                bench.jobs.start_each((0..HEAT_RUNS).collect(), async move |&run| {
                    heat_of(&series, run).await
                })
            });
        }
        let total: f32 = self
            .runs
            .results()
            .iter()
            .flat_map(|run| run.cells(kind))
            .map(|(_, total)| total)
            .sum();
        let unit = match kind {
            HeatKind::Walked => "s",
            HeatKind::Hit => "hp",
            HeatKind::Died => "deaths",
        };
        ui.weak(format!(
            "{} {unit} in {} of the {} bot. Yellow is most.",
            total.abs().round(),
            words::count(self.runs.results().len(), "run"),
            bench.home.style()
        ));
        self.runs.failure_ui(ui);
    }

    pub fn paint(&self, board: &Board) {
        let (Some(kind), [first, others @ ..]) = (self.shown, self.runs.results()) else { return };
        let mut sum = first.clone();
        others.iter().for_each(|run| sum.add(run));
        // The hottest few are left off the scale, or the cell where runs start would take it all.
        let mut totals = Vec::from_iter(sum.cells(kind).map(|(_, total)| total));
        totals.sort_by(f32::total_cmp);
        let Some(&most) = totals.get(totals.len() * 98 / 100) else { return };
        for (cell, total) in sum.cells(kind) {
            let heat = (total / most).min(1.0);
            let colour = theme::NEON.lerp_to_gamma(Color32::from_rgb(255, 240, 120), heat);
            board.fill(cell, colour.gamma_multiply(0.1 + 0.55 * heat));
        }
    }
}

async fn heat_of(series: &Series, run: u32) -> anyhow::Result<HeatMap> {
    let mut sim = Sim::new(Arc::clone(series.content()), &series.setup_of(run))?;
    let (mut bot, mut heat) = (Bot::new(series.style()), HeatMap::new(sim.rules().arena()));
    while !sim.is_over() && sim.tick() < series.tick_limit() {
        sim.step(bot.input(&sim));
        heat.observe(&sim);
        if sim.tick().is_multiple_of(TICKS_BETWEEN_PAUSES) {
            pause().await;
        }
    }
    Ok(heat)
}
