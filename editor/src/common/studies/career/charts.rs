//! One career, along its hours.

use std::sync::Arc;

use voidbreaker_engine::balance::Series;
use voidbreaker_engine::content::{Colour, GoalMeasure, Kind, RowKey};
use voidbreaker_engine::lab::{CareerRun, Judgement, Novelty};
use voidbreaker_engine::world::Outcome;

use crate::common::page::{
    Chart, ChartAxis, ChartMark, Ink, NumberUnit, PageRow, PageTable, RunLink, RunSource,
};
use crate::common::studies::cohort::scatter_of;
use crate::common::studies::headlines::wanted_ranges;
use crate::common::studies::numbers::percent;
use crate::common::{palette, words};

struct ShownRun<'a> {
    run: &'a CareerRun,
    number: usize,
    mode: &'a str,
    source: Arc<RunSource>,
}

impl ShownRun<'_> {
    fn ending(&self) -> RunLink {
        self.source.at(self.run.summary.ticks.saturating_sub(1))
    }

    fn describe(&self) -> String {
        let CareerRun { skill, summary, hours, .. } = self.run;
        let (outcome, clock) = (words::outcome(summary.outcome), words::clock(summary.ticks));
        let (number, mode, skill) = (self.number, self.mode, words::number(skill.level()));
        format!(
            "Run {number}, at {:.1} h and skill {skill}: {mode}, {outcome} after {clock}",
            hours[0]
        )
    }

    /// The hour of the career at a tick of this run.
    fn hour_at(&self, tick: u32) -> f64 {
        let ([first, last], ticks) = (self.run.hours, self.run.summary.ticks.max(1));
        first + (last - first) * f64::from(tick) / f64::from(ticks)
    }
}

pub(super) struct ShownCareer<'a>(Vec<ShownRun<'a>>);

impl<'a> ShownCareer<'a> {
    pub fn new(base: &'a Series, runs: &'a [CareerRun]) -> Self {
        let content = base.content();
        let shown = (1..).zip(runs).map(|(number, run)| ShownRun {
            run,
            number,
            mode: content
                .find_mode(&run.setup.mode)
                .map_or(&run.setup.mode, |id| &content.modes[id].name),
            source: RunSource::played_as(base, run.setup.clone(), run.skill.into()),
        });
        Self(shown.collect())
    }

    pub fn charts(&self, wanted: &[Judgement]) -> Vec<Chart> {
        vec![self.timeline(), self.pay(wanted), self.lines()]
    }

    fn timeline(&self) -> Chart {
        let mut chart = Chart::new(
            "What is played, first met, bought and won",
            ChartAxis::of("Hours"),
            ChartAxis::Names(Vec::new()),
        );
        let mut lanes = Vec::new();
        let mut lane = |name: &str| {
            let known = lanes.iter().position(|lane| lane == name);
            lanes.extend(known.is_none().then(|| name.to_owned()));
            known.unwrap_or(lanes.len() - 1) as f64
        };
        chart.legend = vec![
            ("lost".into(), palette::DIM),
            ("won".into(), palette::GOOD),
            ("first met".into(), palette::ACCENT),
            ("bought".into(), palette::GOLD),
        ];
        for shown in &self.0 {
            let (y, is_won) = (lane(shown.mode), shown.run.summary.outcome == Some(Outcome::Won));
            let ink =
                if is_won { Ink::faint(palette::GOOD, 0.9) } else { Ink::faint(palette::DIM, 0.5) };
            let [first, last] = shown.run.hours;
            let bar =
                ChartMark::area([first, last - (last - first) * 0.08], [y - 0.35, y + 0.35], ink);
            chart.marks.push(bar.hinting(shown.describe(), Some(shown.source.at(0))));
        }
        for shown in &self.0 {
            for (place, row) in shown.run.first_met.iter().enumerate() {
                let at = [shown.hour_at(row.tick), lane(lane_of(row)) + 0.25 * scatter_of(place)];
                let hint = format!("{} is first met\n{}", row.name, shown.describe());
                chart.marks.push(
                    ChartMark::dot(at, Ink::faint(palette::ACCENT, 0.8))
                        .hinting(hint, Some(shown.source.at(row.tick))),
                );
            }
        }
        for shown in &self.0 {
            for (place, name) in shown.run.bought.iter().enumerate() {
                let at =
                    [shown.run.hours[1], lane("Bought") + 0.3 * scatter_of(place + shown.number)];
                let hint = format!(
                    "{name} is bought, among {}\n{}",
                    words::count(shown.run.bought.len(), "thing"),
                    shown.describe()
                );
                chart.marks.push(
                    ChartMark::dot(at, Ink::faint(palette::GOLD, 0.8))
                        .hinting(hint, Some(shown.ending())),
                );
            }
        }
        for shown in &self.0 {
            for milestone in milestones(shown.run).into_iter().map(words::capitalised) {
                let (at, hint) = (
                    [shown.run.hours[1], lane(&milestone)],
                    format!("{milestone}\n{}", shown.describe()),
                );
                chart
                    .marks
                    .push(ChartMark::dot(at, palette::GOOD).hinting(hint, Some(shown.ending())));
            }
        }
        Chart { y: ChartAxis::Names(lanes), is_wide: true, ..chart }
    }

    fn pay(&self, wanted: &[Judgement]) -> Chart {
        const COLOURS: [Colour; 3] = [palette::ACCENT, palette::NEON, palette::GOLD];
        let mut chart = Chart::new(
            "The share of its whole shop that each run pays for",
            ChartAxis::of("Hours"),
            ChartAxis::of_shares(),
        );
        for (_, range) in wanted_ranges(wanted, GoalMeasure::ShopShareOfARun) {
            chart.add_wanted(ChartMark::THROUGHOUT, range);
        }
        chart.make_room([0.0; 2]);
        let mut shops = Vec::new();
        for shown in &self.0 {
            let Some((shop, share)) = &shown.run.shop_share else { continue };
            shops.extend((!shops.contains(&shop)).then_some(shop));
            let colour =
                COLOURS[shops.iter().take_while(|&&other| other != shop).count() % COLOURS.len()];
            chart.explain(shop, colour);
            let hint =
                format!("It pays for {} of the {shop}\n{}", percent(*share), shown.describe());
            chart.marks.push(
                ChartMark::dot([shown.run.hours[1], *share], colour)
                    .hinting(hint, Some(shown.ending())),
            );
        }
        chart
    }

    fn lines(&self) -> Chart {
        let counts = ChartAxis::Linear(String::new(), NumberUnit::Whole);
        let mut chart = Chart::new("Lines in each run", ChartAxis::of("Hours"), counts);
        chart.legend =
            vec![("new".into(), palette::ACCENT), ("heard before".into(), palette::GOLD)];
        for shown in &self.0 {
            let CareerRun { lines, repeated_lines, hours, .. } = *shown.run;
            let hint = format!(
                "{}, of which {repeated_lines} were heard before\n{}",
                words::count(lines, "line"),
                shown.describe()
            );
            let [repeated, all] = [repeated_lines, lines].map(|count| count as f64);
            for (range, colour) in
                [([0.0, repeated], palette::GOLD), ([repeated, all], palette::ACCENT)]
            {
                chart.marks.push(
                    ChartMark::area(hours, range, Ink::faint(colour, 0.75))
                        .hinting(&hint, Some(shown.source.at(0))),
                );
            }
        }
        chart
    }

    pub fn table(&self) -> PageTable {
        let rows = self.0.iter().map(|shown| {
            let run = shown.run;
            let outcome = [words::outcome(run.summary.outcome)].into_iter().chain(milestones(run));
            let cells = vec![
                format!("Run {}", shown.number),
                format!("{:.2}", run.hours[1]),
                shown.mode.into(),
                format!("{:.2}", run.skill.level()),
                Vec::from_iter(outcome).join(", "),
                run.summary.wave.to_string(),
                format!("{} of {}", run.repeated_lines, run.lines),
                words::some_of(&Vec::from_iter(run.first_met.iter().map(|row| row.name.clone()))),
                words::some_of(&run.bought),
                words::some_of(&run.feats),
            ];
            PageRow { cells, link: Some(shown.source.at(0)) }
        });
        PageTable::new(
            "Runs",
            &[
                "",
                "hours",
                "mode",
                "skill",
                "outcome",
                "wave",
                "lines repeated",
                "first met",
                "bought",
                "feats",
            ],
            rows,
        )
    }
}

fn milestones(run: &CareerRun) -> Vec<&'static str> {
    let all = [
        (run.is_first_win, "a first win"),
        (run.is_ending, "the ending"),
        (run.has_everything, "everything"),
    ];
    all.into_iter().filter_map(|(is_reached, word)| is_reached.then_some(word)).collect()
}

fn lane_of(row: &Novelty) -> &'static str {
    match RowKey::of(&row.path.as_str().into()).map(|key| key.kind) {
        Some(Kind::Upgrade) => "New cards",
        Some(Kind::Enemy) => "New enemies",
        Some(Kind::Boss) => "New bosses",
        Some(Kind::Stage | Kind::Map) => "New places",
        _ => "New loadouts",
    }
}
