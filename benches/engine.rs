//! Times the engine's own collision and projectile loops. See `docs/performance.md`.

use criterion::{BatchSize, BenchmarkId, Criterion, Throughput, criterion_group, criterion_main};
use voidbreaker_engine::stress::{Buffers, Crowd, Layout};

const ENEMY_COUNTS: [usize; 3] = [1_000, 10_000, 100_000];

fn collision(criterion: &mut Criterion) {
    let mut group = criterion.benchmark_group("collision");
    for (name, layout) in [("uniform", Layout::Uniform), ("clumped", Layout::Clumped)] {
        for enemies in ENEMY_COUNTS {
            let (crowd, mut buffers) = (Crowd::new(enemies, layout), Buffers::default());
            group.throughput(Throughput::Elements(enemies as u64));
            group.bench_function(BenchmarkId::new(name, enemies), |bencher| {
                bencher.iter(|| crowd.collide(&mut buffers));
            });
        }
    }
}

fn projectiles(criterion: &mut Criterion) {
    let mut group = criterion.benchmark_group("projectiles");
    for enemies in ENEMY_COUNTS {
        let (crowd, mut buffers) = (Crowd::new(enemies, Layout::Uniform), Buffers::default());
        group.throughput(Throughput::Elements(enemies as u64 / 5));
        group.bench_function(BenchmarkId::new("move", enemies / 5), |bencher| {
            let step = |crowd: &mut Crowd| crowd.move_projectiles(&mut buffers);
            bencher.iter_batched_ref(|| crowd.clone(), step, BatchSize::PerIteration);
        });
    }
}

/// The first tick of each scene, in which the most bullets land.
fn tick(criterion: &mut Criterion) {
    let mut group = criterion.benchmark_group("tick");
    for enemies in ENEMY_COUNTS {
        let crowd = Crowd::new(enemies, Layout::Clumped);
        group.throughput(Throughput::Elements(enemies as u64));
        group.bench_function(BenchmarkId::new("clumped", enemies), |bencher| {
            bencher.iter_batched_ref(|| crowd.clone(), Crowd::step, BatchSize::PerIteration);
        });
    }
}

criterion_group!(benches, collision, projectiles, tick);
criterion_main!(benches);
