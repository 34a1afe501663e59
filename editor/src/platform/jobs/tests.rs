//! A job behaves the same on threads and in slices.

use std::num::NonZeroUsize;
use std::thread;

use futures_lite::future;

use super::{Background, Job, JobNews, JobProgress, Jobs, cores, pause};

fn in_each_way(test: impl Fn(&Jobs)) {
    test(&Jobs::in_slices());
    test(&Jobs::on_threads(NonZeroUsize::new(3)));
}

/// Asks for news as a window does, until there is some.
fn next_news<T>(jobs: &Jobs, job: &mut Job<T>) -> JobNews<T> {
    loop {
        jobs.run_slice();
        let news = job.news();
        if !news.results.is_empty() || news.ending.is_some() {
            return news;
        }
        thread::yield_now();
    }
}

#[test]
fn each_item_gets_one_result_and_progress_rises_to_the_total() {
    in_each_way(|jobs| {
        let job = jobs.start_each(Vec::from_iter(0..100), async |&number: &usize| {
            pause().await;
            Ok(number * number)
        });
        let mut reports = Vec::new();
        let mut results = jobs.wait(job, |progress| reports.push(progress)).unwrap();
        results.sort();
        assert_eq!(results, Vec::from_iter((0..100).map(|number| number * number)));
        assert!(reports.is_sorted_by_key(|progress| progress.done));
        assert_eq!(reports.last(), Some(&JobProgress { done: 100, total: 100 }));
    });
}

#[test]
fn a_job_of_no_items_ends() {
    in_each_way(|jobs| {
        let mut job = jobs.start_each(Vec::new(), async |(): &()| Ok(()));
        assert!(matches!(next_news(jobs, &mut job).ending, Some(Ok(()))));
    });
}

#[test]
fn results_arrive_while_the_work_goes_on_and_before_its_error() {
    in_each_way(|jobs| {
        let (go_on, gate) = async_channel::bounded(1);
        let mut job = jobs.start(async move |reporter| {
            reporter.progress(JobProgress { done: 1, total: 2 });
            reporter.deliver("first");
            gate.recv().await?;
            anyhow::bail!("the disk is full")
        });
        let news = next_news(jobs, &mut job);
        assert!(news.results == ["first"] && news.ending.is_none());
        assert_eq!(job.progress(), JobProgress { done: 1, total: 2 });

        go_on.try_send(()).unwrap();
        let error = next_news(jobs, &mut job).ending.unwrap().unwrap_err();
        assert_eq!(error.to_string(), "the disk is full");
    });
}

#[test]
fn a_panic_fails_its_job_and_no_other() {
    in_each_way(|jobs| {
        let sound = jobs.start_each(vec![7], async |&number: &u32| Ok(number));
        let buggy = jobs.start_each(vec![1, 2, 3], async |&number: &u32| {
            assert!(number != 2, "planted");
            Ok(())
        });
        assert_eq!(jobs.wait(buggy, drop).unwrap_err().to_string(), "it ran into a bug: planted");
        assert_eq!(jobs.wait(sound, drop).unwrap(), [7]);
    });
}

#[test]
fn dropping_a_job_stops_its_work_whether_busy_or_waiting() {
    for is_busy in [true, false] {
        in_each_way(|jobs| {
            let (alive, sign_of_life) = async_channel::bounded::<()>(1);
            let mut endless = jobs.start(async move |reporter| {
                let _alive = alive;
                reporter.deliver(());
                loop {
                    if is_busy { pause().await } else { future::pending().await }
                }
            });
            next_news(jobs, &mut endless);
            assert!(!sign_of_life.is_closed());

            drop(endless);
            let watcher = jobs.start(async move |reporter| {
                reporter.deliver(sign_of_life.recv().await);
                Ok(())
            });
            assert_eq!(jobs.wait(watcher, drop).unwrap(), [Err(async_channel::RecvError)]);
        });
    }
}

#[test]
fn the_run_on_screen_has_no_helpers_while_a_batch_has_the_cores() {
    let jobs = Jobs::beside_a_window();
    let threads_when_idle = jobs.crew().threads();
    assert_eq!(threads_when_idle > 1, cores().get() > 1);

    let (go_on, gate) = async_channel::bounded(1);
    let batch = jobs.start_each(vec![()], async move |(): &()| Ok(gate.recv().await?));
    assert_eq!(jobs.crew().threads(), 1);

    go_on.try_send(()).unwrap();
    jobs.wait(batch, drop).unwrap();
    assert_eq!(jobs.crew().threads(), threads_when_idle);
}

#[test]
fn slices_use_only_the_calling_thread_and_then_fall_idle() {
    let jobs = Jobs::in_slices();
    let mut job = jobs.start_each(vec![()], async |(): &()| Ok(thread::current().id()));
    assert!(job.news().results.is_empty(), "nothing moves between slices");
    while jobs.run_slice() {}
    let news = job.news();
    assert_eq!(news.results, [thread::current().id()]);
    assert!(matches!(news.ending, Some(Ok(()))));
}

#[test]
fn background_tasks_are_done_in_order_and_none_is_waited_for_or_lost() {
    in_each_way(|jobs| {
        let (go_on, gate) = std::sync::mpsc::channel();
        let (done, results) = std::sync::mpsc::channel();
        let mut background = Background::new(done, jobs);
        background.push(move |_| gate.recv().unwrap());
        for number in 0..50 {
            background.push(move |done| done.send(number).unwrap());
        }
        assert!(background.if_idle().is_none() && results.try_recv().is_err());

        go_on.send(()).unwrap();
        while background.if_idle().is_none() {
            jobs.run_slice();
            thread::yield_now();
        }
        background.push(|done| done.send(50).unwrap());
        drop(background);
        assert_eq!(Vec::from_iter(results.try_iter()), Vec::from_iter(0..=50));
    });
}
