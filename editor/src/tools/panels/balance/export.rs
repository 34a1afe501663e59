//! The study on show as a page, with the command that makes the same one.

use voidbreaker_engine::balance::Confidence;

use super::results::ResultsSoFar;
use super::study::{BalanceView, Study, SweepRange};
use crate::common::other_content::OtherContent;
use crate::common::page::{Page, Recipe};
use crate::common::setup_flags;
use crate::common::studies::batch_pages;
use crate::tools::document::Document;

pub fn page_of(study: &Study, results: ResultsSoFar, document: &Document) -> (Page, Recipe) {
    let (question, results_of) = (results.question, |series: &_| results.of(series));
    let (subject, mut setup) = (&question.subject, question.subject.setup().clone());
    let (page, command, mut flags) = match study {
        Study::Weapons(_, comparison) if question.view == BalanceView::Compare => {
            setup.weapon = None;
            let against = question
                .against
                .as_ref()
                .map_or("the saved content".into(), OtherContent::to_string);
            let flag = question.against.iter().map(|other| match other {
                OtherContent::Folder(directory) => format!("--against={directory}"),
                OtherContent::Revision(name) => format!("--against-rev={name}"),
            });
            let page = batch_pages::of_comparison(
                subject,
                comparison,
                &against,
                Confidence::USUAL,
                results_of,
            );
            (page, "compare", flag.collect())
        }
        Study::Weapons(survey, _) => {
            setup.weapon = None;
            let reports = survey.reports(subject.measure(), results_of);
            let (page, _) = batch_pages::of_weapons(subject, &reports);
            (page, "sim", Vec::new())
        }
        Study::Sweep(sweep) => {
            let SweepRange { path, ends: [from, to], steps } = &question.sweep;
            setup.weapon = Some(sweep.steps()[0].1.weapon_id());
            let flags = vec![format!("--vary={path}={from}..{to}"), format!("--steps={steps}")];
            (batch_pages::of_sweep(sweep, &path.to_string(), results_of), "sweep", flags)
        }
        Study::Cards(cards) => (
            batch_pages::of_cards(subject, &cards.worths(Confidence::USUAL, results_of)),
            "cards",
            Vec::new(),
        ),
    };
    flags.push(format!("--runs={}", question.runs));
    let of_setup = setup_flags::of(subject.content(), &setup, subject.playstyle().skill);
    let args = [vec![command.into()], of_setup.flags, flags].concat();
    (page, document.recipe(args, subject.content()).without(&of_setup.left_out))
}
