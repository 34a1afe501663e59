//! What the study of pacing shows.

mod bosses;
mod figures;
mod waves;

pub(super) use figures::figures;

use voidbreaker_engine::balance::Series;
use voidbreaker_engine::lab::{Judgement, Pacing};

use super::cohort::Cohort;
use crate::common::page::Page;

/// The charts and tables of some cohorts' pacing, with the ranges of `wanted` behind them.
pub(super) fn page(base: &Series, cohorts: &[Cohort], wanted: &[Judgement]) -> Page {
    let traces = Vec::from_iter(cohorts.iter().map(Cohort::traces));
    let paced = Vec::from_iter(
        cohorts
            .iter()
            .zip(&traces)
            .map(|(cohort, traces)| (cohort, Pacing::of(traces, cohort.confidence))),
    );
    let unit = if base.start().rules().director().is_timed() { "Minute" } else { "Wave" };
    let mut charts = waves::charts(&paced, unit, wanted);
    charts.splice(1..1, bosses::chart(&paced, wanted));
    let tables = paced
        .iter()
        .flat_map(|(cohort, pacing)| figures::tables(cohort, pacing, unit, cohorts.len()));
    Page { title: "Pacing".into(), charts, tables: tables.collect(), ..Page::default() }
}
