//! Criterion benchmarks of the game's own loops. See `docs/performance.md`.

use std::hint::black_box;
use std::path::Path;

use criterion::{BatchSize, BenchmarkId, Criterion, Throughput, criterion_group, criterion_main};
use voidbreaker_engine::combat::Side;
use voidbreaker_engine::content::Source;
use voidbreaker_engine::feel::Feel;
use voidbreaker_engine::replay::{Replay, Timeline};
use voidbreaker_engine::sim::Sim;
use voidbreaker_engine::stress::{self, BareGrid, Scatter, StressScene};
use voidbreaker_engine::world::Input;

const ENEMY_COUNTS: [u32; 3] = [1_000, 10_000, 100_000];

/// Times a job on a rebuilt grid, the rebuild included, in each scene.
fn on_scenes(
    criterion: &mut Criterion,
    name: &str,
    job: impl Fn(&mut BareGrid, &StressScene) -> usize,
) {
    let mut group = criterion.benchmark_group(name);
    for layout in [Scatter::Uniform, Scatter::Clumped, Scatter::Sparse] {
        for enemies in ENEMY_COUNTS {
            let (scene, mut index) =
                (StressScene::new(enemies as usize, layout), BareGrid::default());
            group.throughput(Throughput::Elements(enemies.into()));
            group.bench_function(
                BenchmarkId::new(format!("{layout:?}").to_lowercase(), enemies),
                |bencher| {
                    bencher.iter(|| {
                        index.rebuild(&scene.centres[0], &scene.radii);
                        job(black_box(&mut index), &scene)
                    });
                },
            );
        }
    }
}

fn grid(criterion: &mut Criterion) {
    on_scenes(criterion, "grid", |_, _| 0);
    on_scenes(criterion, "hits", |index, scene| {
        let mut hits = 0;
        index.along(&scene.shots, |_, enemy, distance| {
            hits += (enemy ^ distance.to_bits()) as usize
        });
        hits
    });
    on_scenes(criterion, "pairs", |index, _| {
        let mut sum = 0;
        index.pairs(|[one, other]| sum += (one ^ other) as usize);
        sum
    });
    on_scenes(criterion, "nearest", |index, scene| {
        let mut sum = 0;
        index.nearest(&scene.shots, 260.0, |_, centre| sum += centre.x.to_bits() as usize);
        sum
    });
}

/// A horde with a fifth as many bullets, a second into its run, and the effects of that second.
fn horde(enemies: u32) -> (Sim, Feel) {
    let content = Source::BuiltIn.load().expect("the built-in content is valid");
    let mut sim = stress::horde(&content, enemies, enemies / 5, 1).expect("the horde is built in");
    let mut feel = Feel::default();
    for _ in 0..60 {
        sim.step(Input::default());
        feel.observe(&sim);
    }
    (sim, feel)
}

fn hordes(criterion: &mut Criterion) {
    for enemies in ENEMY_COUNTS {
        #[cfg_attr(not(feature = "scene"), expect(unused_variables))]
        let (mut sim, feel) = horde(enemies);
        let (bullets, arena, mut ended) =
            (sim.world().projectiles(Side::Player), sim.rules().arena(), Vec::new());
        criterion.bench_function(&format!("projectiles/{}", bullets.len()), |bencher| {
            let fly = |pool: &mut _| stress::fly(pool, arena, &mut ended);
            bencher.iter_batched_ref(|| bullets.clone(), fly, BatchSize::PerIteration);
        });
        criterion
            .bench_function(&format!("keyframe/{enemies}"), |bencher| bencher.iter(|| sim.clone()));
        criterion.bench_function(&format!("checksum/{enemies}"), |bencher| {
            bencher.iter(|| sim.checksum())
        });
        #[cfg(feature = "scene")]
        criterion.bench_function(&format!("scene/{enemies}"), |bencher| {
            bencher.iter(|| voidbreaker::harness::count_sprites(&sim, &feel));
        });
        criterion.bench_function(&format!("tick/{enemies}"), |bencher| {
            bencher.iter(|| sim.step(Input::default()))
        });
    }
}

/// Seeks all over the pinned runs once they are indexed, against playing them whole.
fn seeking(criterion: &mut Criterion) {
    let mut group = criterion.benchmark_group("replay");
    group.sample_size(10);
    for name in ["story-win", "survival-win"] {
        let file =
            Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("../tests/replays/{name}.vbr"));
        let replay = Replay::load(&file).expect("the pinned runs can be read");
        group.bench_function(BenchmarkId::new("play", name), |bencher| {
            bencher.iter(|| {
                let mut sim = replay.start().clone();
                (0..replay.ticks()).for_each(|_| replay.step(&mut sim));
                sim
            });
        });
        let (ticks, mut timeline) = (replay.ticks(), Timeline::open(replay));
        timeline.seek(ticks);
        group.bench_function(BenchmarkId::new("seek", name), |bencher| {
            // A stride near the golden section visits every part of the run evenly.
            bencher.iter(|| {
                // As the editor seeks: with the effects of the seconds before.
                let (tick, mut feel) =
                    ((timeline.sim().tick() + ticks / 1000 * 618 + 7) % ticks, Feel::default());
                timeline.seek_watching(tick, Feel::MEMORY_TICKS, |sim| feel.observe(sim));
                feel
            });
        });
    }
}

/// One scope, switched off and then on. This comes last: a thread stays profiled.
fn scopes(criterion: &mut Criterion) {
    const SCOPES_PER_FRAME: usize = 1000;
    let frame = || {
        (0..SCOPES_PER_FRAME).for_each(|_| stress::empty_scope());
        puffin::GlobalProfiler::lock().new_frame();
    };
    criterion.bench_function("scopes/1000 off", |bencher| bencher.iter(frame));
    voidbreaker_engine::profiling::profile_this_thread();
    criterion.bench_function("scopes/1000 on", |bencher| bencher.iter(frame));
}

criterion_group! {
    name = benches;
    config = Criterion::default()
        .warm_up_time(std::time::Duration::from_millis(500))
        .measurement_time(std::time::Duration::from_secs(2))
        .sample_size(30);
    targets = grid, hordes, seeking, scopes
}
criterion_main!(benches);
