//! Runs the game's grid beside parry2d, broccoli, flat_spatial and brute force, checks that all
//! give the same answers, and prints the ratios. See `docs/performance.md`.

mod contestants;
mod jobs;

use std::time::{Duration, Instant};

use contestants::{Broccoli, BruteForce, FlatSpatial, Parry};
use jobs::{Contestant, Query, SceneTick, Tally};
use voidbreaker_engine::content::Source;
use voidbreaker_engine::sim::Sim;
use voidbreaker_engine::stress::{self, BareGrid, Scatter, StressScene};
use voidbreaker_engine::world::Input;

/// The contestants take turns this many times, so that a slow spell of the machine hits them all.
const ROUNDS: usize = 5;
const TURN: Duration = Duration::from_millis(25);
const PEERS: [&str; 3] = ["parry2d", "broccoli", "flat_spatial"];
const FLAT_SPATIAL_CELL_SIZES: [u16; 5] = [32, 64, 128, 256, 512];

/// Every way of using each peer. Its best counts.
fn field(job: Query, tick: SceneTick) -> Vec<(&'static str, Box<dyn Contestant>)> {
    let mut field: Vec<(_, Box<dyn Contestant>)> = vec![("ours", Box::new(BareGrid::default()))];
    for reorders in [true, false] {
        field.push((PEERS[0], Box::new(Parry::new(job, tick, reorders))));
    }
    field.push((PEERS[1], Box::new(Broccoli::default())));
    for cell_size in FLAT_SPATIAL_CELL_SIZES {
        field.push((PEERS[2], Box::new(FlatSpatial::new(tick, cell_size))));
    }
    field
}

fn timed<T>(work: impl FnOnce() -> T) -> (T, f64) {
    let start = Instant::now();
    (work(), start.elapsed().as_secs_f64() * 1e6)
}

fn median(mut samples: Vec<f64>) -> f64 {
    samples.sort_by(f64::total_cmp);
    samples[samples.len() / 2]
}

/// Microseconds for one job on one scene.
struct Times {
    ours: f64,
    peers: [f64; PEERS.len()],
    brute_force: f64,
}

impl Times {
    /// Times the job for each contestant. The caller times something else in `also`, once a round.
    fn measure(job: Query, scene: &StressScene, mut also: impl FnMut()) -> Self {
        let mut field = field(job, SceneTick::of(scene, 0));
        let (first, brute_force) = timed(|| BruteForce.run(job, SceneTick::of(scene, 0)));
        // Brute force takes seconds, so the second tick is checked among the others alone.
        let expected: [Tally; 2] = [first, field[1].1.run(job, SceneTick::of(scene, 1))];

        let mut samples = vec![Vec::new(); field.len()];
        for _ in 0..ROUNDS {
            also();
            for ((name, contestant), samples) in field.iter_mut().zip(&mut samples) {
                let start = Instant::now();
                for number in (0..).take_while(|&done| done < 3 || start.elapsed() < TURN) {
                    let (answer, micros) =
                        timed(|| contestant.run(job, SceneTick::of(scene, number)));
                    assert_eq!(answer, expected[number % 2], "{name} disagrees on {job:?}");
                    // The first of a turn only warms the caches.
                    samples.extend((number > 0).then_some(micros));
                }
            }
        }
        let medians: Vec<_> =
            field.iter().zip(samples).map(|((name, _), micros)| (*name, median(micros))).collect();
        let best = |wanted| {
            let own = medians.iter().filter(|(name, _)| *name == wanted);
            own.map(|&(_, micros)| micros).fold(f64::MAX, f64::min)
        };
        Self { ours: best("ours"), peers: PEERS.map(best), brute_force }
    }

    fn fastest_peer(&self) -> f64 {
        self.peers.into_iter().fold(f64::MAX, f64::min)
    }
}

fn horde(enemies: u32) -> Sim {
    let content = Source::BuiltIn.load().expect("the built-in content is valid");
    stress::horde(&content, enemies, enemies / 5, 1).expect("the horde is built in")
}

/// Microseconds for each of some ticks.
fn tick_times(sim: &mut Sim, ticks: usize) -> Vec<f64> {
    (0..ticks).map(|_| timed(|| sim.step(Input::default())).1).collect()
}

fn main() {
    println!("Microseconds for one tick's job on one thread. The lead is over the fastest peer.\n");
    println!("| Job | Scene | Enemies | Brute force | {} | Ours | Lead |", PEERS.join(" | "));
    println!("|---|---|--:|--:|--:|--:|--:|--:|--:|");
    let (mut leads, mut peer_hits_and_pairs) = (Vec::new(), 0.0);
    let (mut large_horde, mut ticks) = (horde(100_000), Vec::new());
    for job in [Query::Hits, Query::Pairs, Query::Nearest] {
        for layout in [Scatter::Uniform, Scatter::Clumped, Scatter::Sparse] {
            for enemies in [1_000, 10_000, 100_000] {
                let is_beside_tick =
                    (enemies, layout) == (100_000, Scatter::Clumped) && job != Query::Nearest;
                let times = Times::measure(job, &StressScene::new(enemies, layout), || {
                    ticks.extend(tick_times(&mut large_horde, if is_beside_tick { 6 } else { 0 }));
                });
                let (lead, Times { ours, peers: [a, b, c], brute_force }) =
                    (times.fastest_peer() / times.ours, &times);
                println!(
                    "| {job:?} | {layout:?} | {enemies} | {brute_force:.0} | {a:.0} | {b:.0} | {c:.0} | {ours:.0} | {lead:.1} |"
                );
                leads.extend((enemies > 1_000 && layout != Scatter::Sparse).then_some(lead));
                if is_beside_tick {
                    peer_hits_and_pairs += times.fastest_peer();
                }
            }
        }
    }
    let least = leads.iter().copied().fold(f64::MAX, f64::min);
    let mean = (leads.iter().map(|lead| lead.ln()).sum::<f64>() / leads.len() as f64).exp();
    println!(
        "\nAll answers agree. At 10,000 and 100,000, uniform and clumped, the least lead is {least:.1} and the geometric mean {mean:.1}.\n"
    );

    let (tick, peers) = (median(ticks), peer_hits_and_pairs);
    println!(
        "The tick of 100,000 takes {tick:.0}: {:.2} of the {peers:.0} that the fastest peers need for hits and pairs, clumped.",
        tick / peers
    );
}
