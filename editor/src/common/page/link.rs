//! The way from a point of a plot to the run behind it.

use std::sync::Arc;

use voidbreaker_engine::balance::{Playstyle, Series};
use voidbreaker_engine::content::Content;
use voidbreaker_engine::files::StoragePath;
use voidbreaker_engine::math::Tick;
use voidbreaker_engine::sim::Setup;

/// All that it takes to see a run again.
pub enum RunSource {
    /// A bot's run is not kept, since playing it again gives the same run.
    Bot {
        content: Arc<Content>,
        setup: Box<Setup>,
        playstyle: Playstyle,
        tick_limit: Tick,
    },
    Recording(StoragePath),
}

impl RunSource {
    /// The run that the bot of a series plays from some setup.
    pub fn played_by(series: &Series, setup: Setup) -> Arc<Self> {
        Self::played_as(series, setup, series.playstyle().clone())
    }

    /// The same, if the bot played it in another way than it does the series.
    pub fn played_as(series: &Series, setup: Setup, playstyle: Playstyle) -> Arc<Self> {
        let (content, tick_limit) = (Arc::clone(series.content()), series.tick_limit());
        Arc::new(Self::Bot { content, setup: setup.into(), playstyle, tick_limit })
    }

    pub fn at(self: &Arc<Self>, tick: Tick) -> RunLink {
        RunLink { source: Arc::clone(self), tick }
    }
}

/// A moment of a run.
#[derive(Clone)]
pub struct RunLink {
    pub source: Arc<RunSource>,
    pub tick: Tick,
}

impl PartialEq for RunLink {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.source, &other.source) && self.tick == other.tick
    }
}

/// It reads as `seed 3, tick 1200`, or has a file's name in place of the seed.
impl std::fmt::Display for RunLink {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        match &*self.source {
            RunSource::Bot { setup, .. } => write!(formatter, "seed {}", setup.seed),
            RunSource::Recording(file) => write!(formatter, "{}", file.name()),
        }?;
        write!(formatter, ", tick {}", self.tick)
    }
}
