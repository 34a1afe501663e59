//! What the study of builds shows.

use serde_json::{Value, json};
use voidbreaker_engine::balance::{Estimate, Series};
use voidbreaker_engine::content::GoalMeasure;
use voidbreaker_engine::lab::{Builds, CardUse, Judgement, RowName, TagRecord};

use super::Figures;
use super::cohort::{Cohort, lane_in, scatter_of, titled};
use super::headlines::wanted_ranges;
use super::numbers::{interval, percent};
use crate::common::page::{Chart, ChartAxis, ChartMark, Ink, Page, PageRow, PageTable, RunLink};
use crate::common::{palette, words};

type Built<'a> = (&'a Cohort<'a>, Builds);

/// The charts and tables of some cohorts' builds, with the ranges of `wanted` behind them.
pub(super) fn page(base: &Series, cohorts: &[Cohort], wanted: &[Judgement]) -> Page {
    let built = Vec::from_iter(
        cohorts.iter().map(|cohort| (cohort, Builds::of(base, &cohort.runs, cohort.confidence))),
    );
    let shares =
        |title: &str, measure: Option<GoalMeasure>, bars_of: &dyn Fn(&Built) -> Vec<ShareBar>| {
            let ranges = measure.into_iter().flat_map(|measure| wanted_ranges(wanted, measure));
            share_chart(title, ranges.map(|(_, range)| range), &built, bars_of)
        };
    let charts = [
        likeness_chart(&built, wanted),
        shares("Wins with each tag", Some(GoalMeasure::TagWinRate), &|(cohort, builds)| {
            builds.tags.iter().filter_map(|tag| tag_bar(cohort, tag)).collect()
        }),
        shares("Wins that hold each card", Some(GoalMeasure::CardShareOfWins), &|(
            cohort,
            builds,
        )| {
            builds
                .cards
                .iter()
                .filter_map(|card| Some(card_bar(cohort, card, card.share_of_wins?)))
                .collect()
        }),
        shares("Offers from which each card is taken", None, &|(cohort, builds)| {
            let taken = |card: &CardUse| {
                cohort.confidence.share(card.taken as usize, card.offered as usize)
            };
            let mut bars = Vec::from_iter(
                builds.cards.iter().filter_map(|card| Some(card_bar(cohort, card, taken(card)?))),
            );
            bars.sort_by(|a, b| b.share.value.total_cmp(&a.share.value));
            bars
        }),
    ];
    let mut charts = Vec::from_iter(charts.into_iter().flatten());
    // The two long lists of cards belong side by side.
    if let [likeness, _, _] = &mut charts[..] {
        likeness.is_wide = true;
    }
    let tables = built.iter().flat_map(|(cohort, builds)| tables(cohort, builds, cohorts.len()));
    Page { title: "Builds".into(), charts, tables: tables.collect(), ..Page::default() }
}

struct ShareBar {
    row: RowName,
    share: Estimate,
    hint: String,
    link: Option<RunLink>,
}

/// The offer of a card in a run: a win that took it if there is one, or else any that did.
fn an_offer(cohort: &Cohort, card: &CardUse) -> Option<RunLink> {
    let seen = cohort.runs.iter().enumerate().filter_map(|(index, run)| {
        let trace = run.trace.cards.iter().find(|trace| {
            (&trace.card.id, trace.rarity.is_some()) == (&card.card.id, card.rarity.is_some())
        })?;
        Some(((trace.taken > 0, run.trace.is_won()), index, trace.tick))
    });
    let (_, index, tick) = seen.rev().max_by_key(|&(merit, ..)| merit)?;
    Some(cohort.sources[index].at(tick))
}

/// The end of a run, when its build is whole.
fn end_of(cohort: &Cohort, run: usize) -> RunLink {
    cohort.sources[run].at(cohort.runs[run].trace.summary.ticks.saturating_sub(1))
}

fn middle_run(cohort: &Cohort, tag: &TagRecord) -> Option<RunLink> {
    let (mut runs, progress) =
        (tag.runs.clone(), |run: usize| cohort.runs[run].trace.summary.progress);
    runs.sort_by(|&a, &b| progress(a).total_cmp(&progress(b)));
    runs.get(runs.len() / 2).map(|&run| end_of(cohort, run))
}

fn card_bar(cohort: &Cohort, card: &CardUse, share: Estimate) -> ShareBar {
    let in_wins = card
        .share_of_wins
        .map_or(String::new(), |share| format!(", and in {} of wins", percent(share.value)));
    let hint = format!(
        "{}: taken from {} of {}{in_wins}",
        card.card.name,
        card.taken,
        words::count(card.offered as usize, "offer")
    );
    let row =
        RowName { id: format!("{}:{}", kind_of(card), card.card.id), name: card.card.name.clone() };
    ShareBar { row, share, hint, link: an_offer(cohort, card) }
}

fn tag_bar(cohort: &Cohort, tag: &TagRecord) -> Option<ShareBar> {
    let share = tag.win_rate?;
    let hint = format!(
        "{}: {} of {} won",
        tag.tag.name,
        percent(share.value),
        words::count(tag.runs.len(), "run")
    );
    Some(ShareBar { row: tag.tag.clone(), share, hint, link: middle_run(cohort, tag) })
}

fn kind_of(card: &CardUse) -> String {
    card.rarity.map_or("weapon".into(), |rarity| format!("{rarity:?}").to_lowercase())
}

fn add_wanted(chart: &mut Chart, ranges: impl Iterator<Item = [f64; 2]>) {
    chart.make_room([0.0, 1.0]);
    for range in ranges {
        chart.add_wanted(range, ChartMark::THROUGHOUT);
    }
}

/// A bar for each row that any cohort has, if there are any.
fn share_chart(
    title: &str,
    wanted: impl Iterator<Item = [f64; 2]>,
    built: &[Built],
    bars_of: &dyn Fn(&Built) -> Vec<ShareBar>,
) -> Option<Chart> {
    let mut chart = Chart::new(title, ChartAxis::of_shares(), ChartAxis::Names(Vec::new()));
    add_wanted(&mut chart, wanted);
    let mut rows: Vec<RowName> = Vec::new();
    for (place, of_cohort @ (cohort, _)) in built.iter().enumerate() {
        chart.explain(cohort.name, cohort.colour);
        for ShareBar { row, share, hint, link } in bars_of(of_cohort) {
            let known = rows.iter().position(|known| known.id == row.id);
            let (y, half_height) = lane_in(known.unwrap_or(rows.len()), place, built.len());
            rows.extend(known.is_none().then_some(row));
            let (hint, y_range) = (
                format!("{hint}\n95% interval: {}", interval(share, percent)),
                [y - half_height, y + half_height],
            );
            // The whole lane answers the pointer, so that a bar of no length does too.
            chart.marks.push(
                ChartMark::area([0.0, 1.0], y_range, Ink::faint(palette::DIM, 0.05))
                    .hinting(hint, link),
            );
            chart.marks.push(ChartMark::area(
                [0.0, share.value],
                y_range,
                Ink::faint(cohort.colour, 0.7),
            ));
            chart.marks.extend(
                share
                    .interval
                    .map(|ends| ChartMark::whisker(ends.map(|end| [end, y]), palette::TEXT)),
            );
        }
    }
    let has_rows = !rows.is_empty();
    chart.y = ChartAxis::Names(rows.into_iter().map(|row| row.name).collect());
    has_rows.then_some(chart)
}

/// A dot for each win, by how much it shares with the others.
fn likeness_chart(built: &[Built], wanted: &[Judgement]) -> Option<Chart> {
    let names = ChartAxis::Names(built.iter().map(|(cohort, _)| cohort.name.into()).collect());
    let mut chart = Chart::new(
        "The share of its cards that each win has in common with another",
        ChartAxis::of_shares(),
        names,
    );
    add_wanted(&mut chart, wanted_ranges(wanted, GoalMeasure::Overlap).map(|(_, range)| range));
    for (row, (cohort, builds)) in built.iter().enumerate() {
        chart.marks.extend(builds.likenesses.iter().map(|&(run, likeness)| {
            let hint = format!(
                "This win shares {} of its cards with another, on average",
                percent(likeness)
            );
            let dot = ChartMark::dot(
                [likeness, row as f64 + 0.3 * scatter_of(run)],
                Ink::faint(cohort.colour, 0.7),
            );
            dot.hinting(hint, Some(end_of(cohort, run)))
        }));
    }
    built.iter().any(|(_, builds)| builds.overlap.is_some()).then_some(chart)
}

fn tables(cohort: &Cohort, builds: &Builds, cohorts: usize) -> Vec<PageTable> {
    let share =
        |estimate: Option<Estimate>| estimate.map_or("–".into(), |share| percent(share.value));
    let ends = |estimate: Option<Estimate>| {
        estimate.map_or("–".into(), |share| interval(share, percent))
    };
    let tags = builds.tags.iter().map(|tag| {
        let progress =
            tag.progress.map_or("–".into(), |progress| format!("{:.1}", progress.value));
        let cells = vec![
            tag.tag.name.clone(),
            tag.runs.len().to_string(),
            share(tag.win_rate),
            ends(tag.win_rate),
            progress,
            share(tag.detonation_share),
        ];
        PageRow { cells, link: middle_run(cohort, tag) }
    });
    let cards = builds.cards.iter().map(|card| {
        let CardUse { offered, taken, share_of_wins, .. } = *card;
        let cells = vec![
            card.card.name.clone(),
            kind_of(card),
            offered.to_string(),
            taken.to_string(),
            share(share_of_wins),
            ends(share_of_wins),
        ];
        PageRow { cells, link: an_offer(cohort, card) }
    });
    let tables = [
        PageTable::new(
            &titled("Tags", cohort, cohorts),
            &["tag", "runs", "wins", "95% interval", "median progress", "by detonation"],
            tags,
        ),
        PageTable::new(
            &titled("Cards", cohort, cohorts),
            &["card", "kind", "offered", "taken", "in wins", "95% interval"],
            cards,
        ),
    ];
    tables.into_iter().filter(|table| !table.rows.is_empty()).collect()
}

pub(super) fn figures(base: &Series, cohort: &Cohort) -> Figures {
    let builds = Builds::of(base, &cohort.runs, cohort.confidence);
    let value = |estimate: Option<Estimate>| estimate.map(|estimate| estimate.value);
    let ends = |estimate: Option<Estimate>| estimate.and_then(|estimate| estimate.interval);
    let of_card = |card: &CardUse| {
        json!({
            "id": card.card.id,
            "name": card.card.name,
            "rarity": card.rarity,
            "offered": card.offered,
            "taken": card.taken,
            "share_of_wins": value(card.share_of_wins),
            "share_of_wins_interval": ends(card.share_of_wins),
        })
    };
    let of_tag = |tag: &TagRecord| {
        json!({
            "id": tag.tag.id,
            "runs": tag.runs.len(),
            "win_rate": value(tag.win_rate),
            "win_rate_interval": ends(tag.win_rate),
            "median_progress": value(tag.progress),
            "detonation_share": value(tag.detonation_share),
        })
    };
    let (upgrades, weapons): (Vec<_>, Vec<_>) =
        builds.cards.iter().partition(|card| card.rarity.is_some());
    let json = json!({
        "wins": cohort.runs.iter().filter(|run| run.trace.is_won()).count(),
        "overlap": value(builds.overlap),
        "overlap_interval": ends(builds.overlap),
        "detonation_share": value(builds.detonation_share),
        "tags": Value::from_iter(builds.tags.iter().map(of_tag)),
        "upgrades": Value::from_iter(upgrades.into_iter().map(of_card)),
        "weapons": Value::from_iter(weapons.into_iter().map(of_card)),
    });
    Figures { json, csv_rows: builds.cards.iter().map(of_card).collect() }
}
