//! Times the whole tick of a horde in each of several cases, and prints each as a multiple of the
//! plain one. See `docs/performance.md`.

use std::num::NonZeroUsize;
use std::time::Instant;

use voidbreaker_engine::content::{Content, Source};
use voidbreaker_engine::crew::Crew;
use voidbreaker_engine::feel::Feel;
use voidbreaker_engine::replay::Timeline;
use voidbreaker_engine::sim::Sim;
use voidbreaker_engine::stress::HordeScene;
use voidbreaker_engine::world::Input;

/// The cases take turns of this many ticks, so that a slow spell of the machine hits them all. It
/// shares no factor with the ticks between checkpoints, which thus fall anywhere in a turn.
const TURN_TICKS: usize = 7;
const TURNS: usize = 129;
const TWO: NonZeroUsize = NonZeroUsize::new(2).unwrap();

struct Case {
    name: &'static str,
    crew: Crew,
    step: Box<dyn FnMut()>,
    ticks_ms: Vec<f64>,
}

impl Case {
    fn new(name: &'static str, step: impl FnMut() + 'static) -> Self {
        Self { name, crew: Crew::of(NonZeroUsize::MIN), step: Box::new(step), ticks_ms: Vec::new() }
    }

    fn bare(name: &'static str, content: &Content, scene: &HordeScene) -> Self {
        let (content, setup) = scene.stage(content).expect("the scene is built in");
        let mut sim = Sim::new(content.into(), &setup).expect("the scene has been staged");
        Self::new(name, move || sim.step(Input::default()))
    }

    /// It is stepped as the window steps it.
    fn recorded(name: &'static str, content: &Content, scene: &HordeScene) -> Self {
        let (content, setup) = scene.stage(content).expect("the scene is built in");
        let mut timeline = Timeline::new(content.into(), setup).expect("the scene has been staged");
        let mut feel = Feel::default();
        Self::new(name, move || {
            timeline.record(&[], Input::default()).expect("it is short and has no edits");
            feel.observe(timeline.sim());
        })
    }

    fn take_turn(&mut self) {
        self.crew.assist(|| {
            // The others have emptied the caches, and the first tick only fills them again.
            (self.step)();
            for _ in 1..TURN_TICKS {
                let start = Instant::now();
                (self.step)();
                self.ticks_ms.push(start.elapsed().as_secs_f64() * 1e3);
            }
        });
    }

    fn medians_of_turns_ms(&self) -> Vec<f64> {
        self.ticks_ms.chunks(TURN_TICKS - 1).map(|turn| percentile(50, turn)).collect()
    }
}

fn percentile(percent: usize, samples: &[f64]) -> f64 {
    let mut samples = samples.to_vec();
    samples.sort_by(f64::total_cmp);
    samples[(samples.len() * percent).div_ceil(100) - 1]
}

/// The plain case comes first.
fn cases(content: &Content, enemies: u32) -> [Case; 6] {
    let plain = HordeScene::of(enemies);
    let among = |pieces| HordeScene { pieces, ..plain.clone() };
    let storm = HordeScene { scenario: "proc_storm".into(), ..plain.clone() };
    [
        Case::bare("Plain", content, &plain),
        Case { crew: Crew::of(TWO), ..Case::bare("On two threads", content, &plain) },
        Case::bare("Among 150 solids", content, &among(150)),
        Case::bare("Among 1,000 solids", content, &among(1000)),
        Case::recorded("Recorded", content, &plain),
        Case::bare("With 20 procs", content, &storm),
    ]
}

fn main() {
    let content = Source::BuiltIn.load().expect("the built-in content is valid");
    println!("The ratio is the median over all turns, to the plain case in the same turn.\n");
    println!("| Enemies | Case | Median, ms | 99th percentile, ms | Ratio |");
    println!("|--:|---|--:|--:|--:|");
    for enemies in [10_000, 100_000] {
        let mut cases = cases(&content, enemies);
        (0..TURNS).for_each(|_| cases.iter_mut().for_each(Case::take_turn));
        let plain_ms = cases[0].medians_of_turns_ms();
        for case @ Case { name, ticks_ms, .. } in &cases {
            let turns = case.medians_of_turns_ms().into_iter().zip(&plain_ms);
            let ratio = percentile(50, &Vec::from_iter(turns.map(|(own, plain)| own / plain)));
            let [median_ms, p99_ms] = [50, 99].map(|percent| percentile(percent, ticks_ms));
            println!("| {enemies} | {name} | {median_ms:.2} | {p99_ms:.2} | {ratio:.2} |");
        }
    }
}
