//! What a worker can be asked to do.

use super::batches::BatchRun;
use super::studies::StudyWork;
use super::triage::ReportWork;
use crate::platform::jobs::WorkServer;

/// The server for every kind of portable work.
#[allow(dead_code, reason = "only a page has workers")]
pub fn work_server() -> WorkServer {
    WorkServer::default().doing::<BatchRun>().doing::<StudyWork>().doing::<ReportWork>()
}

#[cfg(test)]
mod tests {
    use std::cell::{Cell, RefCell};
    use std::num::NonZeroUsize;
    use std::rc::Rc;
    use std::sync::Arc;

    use async_executor::LocalExecutor;
    use futures_lite::future::BoxedLocal;
    use serde_json::Value;
    use voidbreaker_engine::balance::Series;
    use voidbreaker_engine::bot::Style;
    use voidbreaker_engine::content::{Edit, Source};
    use voidbreaker_engine::files::{MemoryStorage, StoragePath};
    use voidbreaker_engine::replay::Timeline;
    use voidbreaker_engine::sim::Setup;
    use voidbreaker_engine::world::Input;

    use super::*;
    use crate::common::batches;
    use crate::common::recordings::ReplayStatus;
    use crate::common::studies::{self, StudyTask};
    use crate::common::triage::{ReportNews, ReportTask};
    use crate::platform::jobs::{Job, Jobs, WorkerHost, WorkerLink};

    /// Workers that answer as soon as they are sent an order, unless they are set to die.
    #[derive(Clone, Default)]
    struct PromptWorkers {
        executor: Rc<LocalExecutor<'static>>,
        started: Rc<Cell<u32>>,
        contents_sent: Rc<Cell<u32>>,
        cause_of_death: Option<&'static str>,
    }

    impl WorkerHost for PromptWorkers {
        fn start_worker(&self) -> WorkerLink {
            self.started.update(|count| count + 1);
            let (host, server) = (self.clone(), RefCell::new(work_server()));
            let (sender, replies) = async_channel::unbounded();
            let send = move |order: &str| {
                let has_content = !order.contains(r#""content":null"#);
                host.contents_sent.update(|count| count + u32::from(has_content));
                let reply = |text| sender.try_send(Ok(text)).unwrap();
                match host.cause_of_death {
                    Some(cause) => sender.try_send(Err(cause.into())).unwrap(),
                    None => server.borrow_mut().serve(order, &reply),
                }
            };
            WorkerLink { send: Box::new(send), replies }
        }

        fn attend(&self, task: BoxedLocal<()>) {
            self.executor.spawn(task).detach();
        }
    }

    impl PromptWorkers {
        fn finish<T>(&self, start: impl FnOnce(&Jobs) -> Job<T>) -> anyhow::Result<Vec<T>> {
            let mut job = start(&Jobs::with_workers(self.clone(), NonZeroUsize::MIN));
            while self.executor.try_tick() {}
            let news = job.news();
            news.ending.expect("nothing is left to do").map(|()| news.results)
        }
    }

    fn series() -> Series {
        let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/../tests/content");
        let content = Source::Directory(folder.into()).load().unwrap();
        Series::new(content.into(), Setup::new("story"), Style::Expert, 900).unwrap()
    }

    fn saves() -> StoragePath {
        StoragePath::new(MemoryStorage::default(), "saves")
    }

    fn in_slices<T>(start: impl FnOnce(&Jobs) -> Job<T>) -> Vec<T> {
        let jobs = Jobs::in_slices();
        jobs.wait(start(&jobs), drop).unwrap()
    }

    #[test]
    fn a_batch_has_the_same_results_from_workers_and_each_content_travels_once() {
        let edit = Edit { path: "story.weapons.pulse.damage".into(), ron: "0.01".into() };
        let sound = series();
        let both = vec![sound.with_edits(&[edit]).unwrap(), sound];
        let runs = vec![(0, 0), (1, 0), (0, 1), (1, 1)];
        let start = |jobs: &Jobs| batches::start(jobs, both.clone(), runs.clone(), &saves());
        let workers = PromptWorkers::default();
        let results = workers.finish(start).unwrap();
        assert_eq!(results, in_slices(start));
        assert_ne!(results[0].1, results[1].1);
        assert_eq!((workers.started.get(), workers.contents_sent.get()), (1, 2));
    }

    #[test]
    fn a_study_has_the_same_results_from_workers() {
        let (base, saves) = (Arc::new(series()), saves());
        let mut timeline = Timeline::new(base.content().clone(), base.setup_of(0)).unwrap();
        (0..200).for_each(|_| timeline.record(&[], Input::default()).unwrap());
        timeline.to_replay().write(&saves.join("kept.vbr")).unwrap();
        let start = |jobs: &Jobs| {
            let recording = |index, name| StudyTask::Recording {
                base: base.clone(),
                index,
                file: saves.join(name),
            };
            let tasks = vec![
                StudyTask::Trace { series: base.clone(), number: 3 },
                recording(0, "kept.vbr"),
                recording(1, "missing.vbr"),
                StudyTask::Career { base: base.clone(), number: 0, most_hours: 0.01 },
            ];
            studies::start(jobs, tasks, &saves)
        };
        let [sent, kept] = [PromptWorkers::default().finish(start).unwrap(), in_slices(start)]
            .map(|results| serde_json::to_value(results).unwrap());
        assert_eq!(sent, kept);
        assert_ne!(sent[1]["recording"]["outcome"]["traced"], Value::Null);
    }

    #[test]
    fn a_report_that_kills_its_worker_is_a_crash_and_the_others_go_on() {
        let workers = PromptWorkers { cause_of_death: Some("a bug"), ..Default::default() };
        let start = |jobs: &Jobs| {
            jobs.start_portable(vec![0, 1], &saves(), |&index| {
                Ok((series(), ReportWork::new(ReportTask::Examine, index, &saves())))
            })
        };
        let statuses = workers.finish(start).unwrap().into_iter().map(|(_, news)| match news {
            ReportNews::Examined(examination) => Some(examination.status),
            ReportNews::Rerun(_) => None,
        });
        assert_eq!(Vec::from_iter(statuses), [Some(ReplayStatus::Crash); 2]);
    }

    #[test]
    fn a_worker_that_dies_names_its_run() {
        let workers = PromptWorkers { cause_of_death: Some("a bug"), ..Default::default() };
        let start = |jobs: &Jobs| batches::start(jobs, vec![series()], vec![(0, 2)], &saves());
        let error = workers.finish(start).unwrap_err();
        assert_eq!(error.to_string(), "seed 3 of pulse crashed: a bug");
    }
}
