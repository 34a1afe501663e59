//! Work that another instance of the program can do, and what is said to that instance.

use std::any::type_name;
use std::collections::BTreeMap;
use std::sync::Arc;

use anyhow::Context as _;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use voidbreaker_engine::balance::{Playstyle, Series};
use voidbreaker_engine::content::{Content, Path, Value};
use voidbreaker_engine::files::{MemoryStorage, StoragePath};
use voidbreaker_engine::math::Tick;
use voidbreaker_engine::sim::Setup;

use super::job::{self, Reporter};

/// A piece of work on a series. It and its results are plain data, so it can be done where no
/// memory is shared.
pub trait PortableWork: Serialize + DeserializeOwned + 'static {
    type Outcome: Serialize + DeserializeOwned + Send + 'static;

    /// What to call it if it crashes, such as "seed 3 of pulse".
    fn name(&self, series: &Series) -> String;

    /// Does the work. The report of a crash goes into `save_dir`.
    fn perform(
        self,
        series: &Series,
        save_dir: &StoragePath,
        reporter: &Reporter<Self::Outcome>,
    ) -> impl Future<Output = anyhow::Result<()>>;

    /// What stands for the outcome if the work kills its worker. With none, that ends the job.
    fn outcome_of_crash(&self, _cause: &str) -> Option<Self::Outcome> {
        None
    }
}

/// One piece of work, as a worker is sent it. Both ends are the same build, so it has no version.
#[derive(Serialize, Deserialize)]
pub(super) struct WorkOrder {
    /// The name of the type of `work`.
    kind: String,
    work: Value,
    /// Where the worker keeps the content. It is large, so it is sent only if it is not there yet.
    content_slot: usize,
    content: Option<Vec<(Path, Value)>>,
    setup: Setup,
    playstyle: Playstyle,
    tick_limit: Tick,
}

impl WorkOrder {
    pub fn new<Work: PortableWork>(
        work: &Work,
        series: &Series,
        content_slot: usize,
        is_content_there: bool,
    ) -> anyhow::Result<Self> {
        anyhow::ensure!(series.custom_bot().is_none(), "a custom bot cannot be sent to a worker");
        Ok(Self {
            kind: type_name::<Work>().into(),
            work: serde_json::to_value(work)?,
            content_slot,
            content: (!is_content_there).then(|| series.content().to_stored()),
            setup: series.setup().clone(),
            playstyle: series.playstyle().clone(),
            tick_limit: series.tick_limit(),
        })
    }
}

/// What a worker says about its order. The last word is `Done` or `Failed`.
#[derive(Serialize, Deserialize)]
pub(super) enum WorkReply<Outcome> {
    Outcome(Outcome),
    Done,
    Failed(String),
}

impl<Outcome: Serialize> WorkReply<Outcome> {
    fn to_text(&self) -> String {
        serde_json::to_string(self).expect("a reply is plain data")
    }
}

type WorkFn = fn(Value, &Series, &dyn Fn(String)) -> anyhow::Result<()>;

/// The end that is in a worker. It carries out orders of the kinds that it has been taught.
#[derive(Default)]
pub struct WorkServer {
    performers: BTreeMap<&'static str, WorkFn>,
    contents: BTreeMap<usize, Arc<Content>>,
}

impl WorkServer {
    #[must_use]
    pub fn doing<Work: PortableWork>(mut self) -> Self {
        self.performers.insert(type_name::<Work>(), perform::<Work>);
        self
    }

    /// Carries out an order, and gives `reply` each thing to send back as soon as it is known.
    #[allow(dead_code, reason = "only a page has workers")]
    pub fn serve(&mut self, order: &str, reply: &dyn Fn(String)) {
        let ending = match self.carry_out(order, reply) {
            Ok(()) => WorkReply::<()>::Done,
            Err(error) => WorkReply::Failed(format!("{error:#}")),
        };
        reply(ending.to_text());
    }

    fn carry_out(&mut self, order: &str, reply: &dyn Fn(String)) -> anyhow::Result<()> {
        let WorkOrder { kind, work, content_slot, content, setup, playstyle, tick_limit } =
            serde_json::from_str(order)?;
        if let Some(rows) = content {
            self.contents.insert(content_slot, Content::from_stored(rows)?.into());
        }
        let content = self.contents.get(&content_slot).context("the worker has no content")?;
        let series = Series::played_as(Arc::clone(content), setup, playstyle, tick_limit)?;
        let performer = self.performers.get(&*kind);
        performer.with_context(|| format!("the worker cannot do a {kind}"))?(work, &series, reply)
    }
}

fn perform<Work: PortableWork>(
    work: Value,
    series: &Series,
    reply: &dyn Fn(String),
) -> anyhow::Result<()> {
    let work: Work = serde_json::from_value(work)?;
    let scratch = StoragePath::new(MemoryStorage::default(), "worker");
    job::run_here(
        async |reporter| work.perform(series, &scratch, reporter).await,
        |outcome| reply(WorkReply::Outcome(outcome).to_text()),
    )
}
