//! What the Balance panel is asked, and the series that answer it.

use std::sync::Arc;

use serde_json::{Value, json};
use voidbreaker_engine::balance::{
    Batch, CardStudy, Comparison, Confidence, Report, RunResult, Series, Survey, ValueSweep,
};
use voidbreaker_engine::content::{Content, Path, Problem, Problems, RowKey};

use crate::common::other_content::OtherContent;
use crate::common::study_rows;

/// More boxes than this cannot be read in one plot, or simulated while a designer waits.
pub const WEAPONS_PER_PAGE: usize = 10;

/// The tabs of the Balance panel. Each variant's name is its label.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum BalanceView {
    Boxes,
    Curves,
    Causes,
    Compare,
    Sweep,
    Cards,
}

/// A field, and the values to try in it.
#[derive(Clone, PartialEq)]
pub struct SweepRange {
    pub path: Path,
    pub ends: [f64; 2],
    pub steps: u32,
}

/// Everything that the plots depend on.
#[derive(Clone)]
pub struct BalanceQuestion {
    /// The series that plays the toolbar's weapon on the edited content.
    pub subject: Series,
    /// The content that is compared with: the saved one, unless `against` names another.
    pub before: Arc<Content>,
    pub against: Option<OtherContent>,
    pub runs: u32,
    pub view: BalanceView,
    pub sweep: SweepRange,
    /// The one card to measure, if not all.
    pub card: Option<RowKey>,
}

impl PartialEq for BalanceQuestion {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.before, &other.before)
            && self.card == other.card
            && (&self.subject, self.runs, self.view, &self.sweep)
                == (&other.subject, other.runs, other.view, &other.sweep)
    }
}

/// The series that answer a [`BalanceQuestion`], and the way to read their results.
pub enum Study {
    /// A survey of one page of weapons, and their comparison with the saved content. The comparison
    /// is empty while there are no unsaved changes.
    Weapons(Survey, Comparison),
    Sweep(ValueSweep),
    Cards(CardStudy),
}

/// The last sweep that was made, with the subject and range that it was made of. Making it again
/// would give each step new content, and runs are known by their content's identity.
#[derive(Default)]
pub struct LastSweep(Option<(Series, SweepRange, ValueSweep)>);

impl LastSweep {
    fn get_or_make(
        &mut self,
        subject: &Series,
        range: &SweepRange,
    ) -> Result<ValueSweep, Problems> {
        if let Some((known_subject, known_range, sweep)) = &self.0
            && (known_subject, known_range) == (subject, range)
        {
            return Ok(sweep.clone());
        }
        // If the field is a weapon's, the setup's weapon is cleared, so that the sweep plays the
        // weapon that has the field.
        let weapons = &subject.content().weapons;
        let is_weapon_field =
            weapons.iter().any(|(id, _)| weapons.key(id).path().contains(&range.path));
        let base = subject.with_setup(|setup| _ = setup.weapon.take_if(|_| is_weapon_field))?;
        let sweep = ValueSweep::new(&base, &range.path, range.ends, range.steps)?;
        self.0 = Some((subject.clone(), range.clone(), sweep.clone()));
        Ok(sweep)
    }
}

impl Study {
    pub fn of(
        BalanceQuestion { subject, before, view, sweep, card, .. }: &BalanceQuestion,
        last_sweep: &mut LastSweep,
    ) -> Result<Self, Problems> {
        Ok(match view {
            BalanceView::Cards => Self::Cards(card_study(subject, card.as_ref())?),
            BalanceView::Sweep => Self::Sweep(last_sweep.get_or_make(subject, sweep)?),
            BalanceView::Boxes
            | BalanceView::Curves
            | BalanceView::Causes
            | BalanceView::Compare => {
                let all = Vec::from_iter(
                    subject.start().rules().mode.starting_weapons(subject.content()),
                );
                let mut pages = all.chunks(WEAPONS_PER_PAGE);
                let mut page = pages
                    .clone()
                    .find(|page| page.contains(&subject.weapon()))
                    .or(pages.next())
                    .unwrap_or_default()
                    .to_vec();
                page.extend((!page.contains(&subject.weapon())).then(|| subject.weapon()));
                let survey = Survey::of_weapons(subject, &page)?;
                let tweaked =
                    survey.series().iter().filter(|series| !Arc::ptr_eq(series.content(), before));
                let comparison = Comparison::of_series(before, tweaked.cloned());
                Self::Weapons(survey, comparison)
            }
        })
    }

    /// The rows that `--csv` writes for the command that answers the same question.
    pub fn rows<'a>(
        &self,
        question: &BalanceQuestion,
        results_of: impl Fn(&Series) -> &'a [RunResult],
    ) -> Vec<Value> {
        match self {
            Self::Weapons(_, comparison) if question.view == BalanceView::Compare => {
                let pairs = comparison.pairs.iter();
                pairs
                    .filter_map(|pair| study_rows::of_pair(pair, Confidence::USUAL, &results_of))
                    .collect()
            }
            Self::Weapons(survey, _) => {
                let runs_of = |series| results_of(series).iter().map(move |run| (series, run));
                let runs = survey.series().iter().flat_map(runs_of);
                runs.map(|(series, run)| study_rows::of_run(series, run)).collect()
            }
            Self::Sweep(sweep) => {
                let row = |(value, series): &(f64, Series)| {
                    let report = Report::of(results_of(series))?;
                    Some(study_rows::of_sweep_series(json!({ "value": value }), report))
                };
                sweep.steps().iter().filter_map(row).collect()
            }
            Self::Cards(cards) => {
                let worths = cards.worths(Confidence::USUAL, results_of);
                worths.iter().map(|worth| study_rows::of_card(&question.subject, worth)).collect()
            }
        }
    }

    pub fn batch(&self, runs: u32) -> Batch {
        let series = match self {
            Self::Weapons(survey, comparison) => survey
                .series()
                .iter()
                .chain(comparison.pairs.iter().map(|pair| &pair.before))
                .cloned()
                .collect(),
            Self::Sweep(sweep) => sweep.series(),
            Self::Cards(cards) => cards.series(),
        };
        Batch { series, runs }
    }
}

/// The study of one card or, if there is no such row, of all.
fn card_study(subject: &Series, card: Option<&RowKey>) -> Result<CardStudy, Problem> {
    let find = |folder: &str, name: &str| subject.content().find(folder, name).ok();
    let Some(id) = card.and_then(|key| find(&key.folder, &key.id)) else {
        return Ok(CardStudy::new(subject));
    };
    // The toolbar's setup holds the card that is being tried, and the runs without it must not.
    let folder = &subject.content().modes.key(subject.start().mode()).folder;
    let without =
        subject.with_setup(|setup| setup.upgrades.retain(|name| find(folder, name) != Some(id)))?;
    Ok(CardStudy::of_cards(&without, &[id]))
}
