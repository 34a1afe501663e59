//! `voidbreaker bench`

use std::num::NonZeroUsize;

use anyhow::ensure;
use indicatif::ProgressIterator as _;
use serde_json::json;
use voidbreaker_engine::combat::Side;
use voidbreaker_engine::content::Assignment;
use voidbreaker_engine::crew::Crew;
use voidbreaker_engine::feel::Feel;
use voidbreaker_engine::files::{Output, StoragePath};
use voidbreaker_engine::math::Tick;
use voidbreaker_engine::replay::{MAX_TICKS, Replay, Timeline};
use voidbreaker_engine::sim::Sim;
use voidbreaker_engine::stress::HordeScene;
use voidbreaker_engine::world::{Enemies, Event, Input, Projectiles};

use super::replay::play_through;
use super::shared_args::{SharedArgs, on_disk, thread_count};
use super::status::ExitStatus;
use crate::common::capture::Capture;
use crate::common::recordings;
use crate::platform::clock::Stopwatch;

/// The arguments that mean nothing for a replay.
const HORDE_ARGS: [&str; 9] = [
    "enemies",
    "projectiles",
    "pieces",
    "scenario",
    "recorded",
    "ticks",
    "warm_up",
    "seed",
    "edits",
];

#[derive(clap::Args)]
pub struct BenchArgs {
    /// Enemies that the horde is held at
    #[arg(long, value_name = "N", default_value_t = 10_000, value_parser = clap::value_parser!(u32).range(..=Enemies::CAPACITY as i64))]
    enemies: u32,
    /// Bullets that it is held at [default: a fifth of the enemies]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(..=Projectiles::CAPACITY as i64))]
    projectiles: Option<u32>,
    /// Solid pieces to spread through the horde, covering 5% of its ground
    #[arg(long, value_name = "N", default_value_t = 0, value_parser = clap::value_parser!(u32).range(..=1024))]
    pieces: u32,
    /// A scenario of Survival that its `horde` director runs, such as `proc_storm`
    #[arg(long, value_name = "ID", default_value = "horde")]
    scenario: String,
    /// Threads that share each tick of 16,000 enemies or more; the checksum is the same on any number
    #[arg(long, value_name = "N", default_value = "1", value_parser = thread_count())]
    threads: NonZeroUsize,
    /// Take each step as the window does: with effects, keyframes and checksums, which use one
    /// more thread
    #[arg(long)]
    recorded: bool,
    /// Ticks to time
    #[arg(long, value_name = "N", default_value_t = 300, value_parser = clap::value_parser!(Tick).range(1..=i64::from(MAX_TICKS)))]
    ticks: Tick,
    /// Ticks to play first, untimed, while the horde presses in
    #[arg(long, value_name = "N", default_value_t = 0, value_parser = clap::value_parser!(Tick).range(..=i64::from(MAX_TICKS)))]
    warm_up: Tick,
    /// The seed
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u64,
    /// Change a value, in memory only. It takes *, *= and += as `data set` does
    #[arg(long = "set", value_name = "PATH=VALUE", num_args = 1..)]
    edits: Vec<Assignment>,
    /// Time a stretch of this replay instead of a horde
    #[arg(long, value_name = "FILE", conflicts_with_all = HORDE_ARGS, value_parser = on_disk())]
    replay: Option<StoragePath>,
    /// The tick that the stretch starts from
    #[arg(long, value_name = "TICK", requires = "replay", conflicts_with_all = HORDE_ARGS)]
    from: Option<Tick>,
    /// The last tick that it reaches [default: the replay's last]
    #[arg(long, value_name = "TICK", requires = "replay", conflicts_with_all = HORDE_ARGS)]
    to: Option<Tick>,
    /// Record puffin's scopes, a frame for each tick, into this file
    #[arg(long, value_name = "FILE.puffin", value_parser = on_disk())]
    capture: Option<StoragePath>,
}

/// A run whose steps are timed.
enum TimedRun {
    /// It has no input.
    Bare(Sim),
    Replayed(Sim, Box<Replay>),
    /// It has no input, and is recorded and felt as the window's run is.
    Recorded(Box<Timeline>, Feel),
}

impl TimedRun {
    fn step(&mut self) -> anyhow::Result<()> {
        match self {
            Self::Bare(sim) => sim.step(Input::default()),
            Self::Replayed(sim, replay) => replay.step(sim),
            Self::Recorded(timeline, feel) => {
                timeline.record(&[], Input::default())?;
                feel.observe(timeline.sim());
            }
        }
        Ok(())
    }

    fn sim(&self) -> &Sim {
        match self {
            Self::Bare(sim) | Self::Replayed(sim, _) => sim,
            Self::Recorded(timeline, _) => timeline.sim(),
        }
    }
}

impl BenchArgs {
    /// The horde, and how many ticks to time.
    fn horde(&self, shared: &SharedArgs) -> anyhow::Result<(TimedRun, Tick)> {
        let content = shared.content_folder().load()?.with_assignments(&self.edits)?;
        let Self { enemies, pieces, seed, .. } = *self;
        let (projectiles, scenario) =
            (self.projectiles.unwrap_or(enemies / 5), self.scenario.clone());
        let (content, setup) =
            HordeScene { enemies, projectiles, pieces, scenario, seed }.stage(&content)?;
        let mut run = match self.recorded {
            true => {
                TimedRun::Recorded(Timeline::new(content.into(), setup)?.into(), Feel::default())
            }
            false => TimedRun::Bare(Sim::new(content.into(), &setup)?),
        };
        (0..self.warm_up).progress().try_for_each(|_| run.step())?;
        Ok((run, self.ticks))
    }

    /// The run at the start of the stretch, and the stretch's length.
    fn stretch_of(&self, file: &StoragePath) -> anyhow::Result<(TimedRun, Tick)> {
        let replay = recordings::load(file)?;
        let (from, to) = (self.from.unwrap_or(0), self.to.unwrap_or(replay.ticks()));
        let mut timeline = play_through(file, replay, to)?;
        ensure!(from < to, "{file}: there is no step from tick {from} to tick {to}");
        // One untimed step is played first, so that the first timed step does not pay for
        // allocating buffers.
        timeline.seek(from.saturating_sub(1));
        let (mut sim, replay) = (timeline.sim().clone(), timeline.replay().clone());
        (sim.tick()..from).for_each(|_| replay.step(&mut sim));
        Ok((TimedRun::Replayed(sim, replay.into()), to - from))
    }
}

/// Times each tick, and prints the times with the mean workload of a tick.
pub fn execute(args: &BenchArgs, shared: &SharedArgs) -> anyhow::Result<ExitStatus> {
    Crew::of(args.threads).assist(|| time_ticks(args, shared))
}

fn time_ticks(args: &BenchArgs, shared: &SharedArgs) -> anyhow::Result<ExitStatus> {
    let claim = |file| Output::claim(file, args.replay.as_slice());
    let capture_file = args.capture.as_ref().map(claim).transpose()?;
    let (mut run, ticks) = match &args.replay {
        Some(file) => args.stretch_of(file)?,
        None => args.horde(shared)?,
    };
    let capture = (args.capture.is_some() || shared.serve_profile.is_some()).then(Capture::new);
    let (mut times, mut frames, mut sums) = (Vec::new(), Vec::new(), [0; 7]);
    capture.as_ref().map(Capture::end_frame);
    for _ in (0..ticks).progress() {
        let stopwatch = Stopwatch::start();
        run.step()?;
        let (step_ms, sim) = (stopwatch.elapsed().as_secs_f64() * 1e3, run.sim());
        times.push((step_ms, sim.tick()));

        frames.extend(
            capture.as_ref().and_then(Capture::end_frame).filter(|_| args.capture.is_some()),
        );
        let (work, world) = (sim.workload(), sim.world());
        let deaths =
            world.events.iter().filter(|event| matches!(event, Event::EnemyDied { .. })).count();
        let bullets = world.projectiles(Side::Player).len();
        let counts = [
            work.enemies,
            bullets,
            work.projectiles - bullets,
            deaths,
            work.hits,
            work.procs as usize,
            work.collision_tests as usize,
        ];
        sums.iter_mut().zip(counts).for_each(|(sum, count)| *sum += count);
    }
    if let Some((capture, file)) = capture.zip(capture_file.as_ref()) {
        capture.save(frames.iter().map(|frame| &**frame), file)?;
    }

    times.sort_by(|(a_ms, _), (b_ms, _)| a_ms.total_cmp(b_ms));
    let percentile = |percent: usize| times[(times.len() * percent).div_ceil(100) - 1];
    let [(median_ms, _), (p99_ms, _), (worst_ms, worst_tick)] = [50, 99, 100].map(percentile);
    let [enemies, projectiles, enemy_projectiles, deaths, hits, procs, collision_tests] =
        sums.map(|sum| sum as f64 / f64::from(ticks));
    shared.print_fields(&json!({
        "ticks": ticks,
        "enemies": enemies,
        "projectiles": projectiles,
        "enemy_projectiles": enemy_projectiles,
        "deaths_per_tick": deaths,
        "hits_per_tick": hits,
        "procs_per_tick": procs,
        "collision_tests_per_tick": collision_tests,
        "median_tick_ms": median_ms,
        "p99_tick_ms": p99_ms,
        "worst_tick_ms": worst_ms,
        "worst_tick": worst_tick,
        "checksum": run.sim().checksum().to_string(),
    }))?;
    Ok(ExitStatus::Done)
}
