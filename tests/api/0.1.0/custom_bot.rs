//! A bot of your own, measured against the built-in one on the same seeds.
//!
//! ```sh
//! cargo run --release --example custom_bot
//! ```

use std::error::Error;
use std::sync::Arc;

use voidbreaker_engine::bot::{Bot, Style};
use voidbreaker_engine::content::{Content, Source};
use voidbreaker_engine::math::Vec2;
use voidbreaker_engine::replay::{Timeline, Verdict};
use voidbreaker_engine::sim::{Setup, Sim};
use voidbreaker_engine::world::{Button, Input};

/// An enemy this near is dashed away from.
const PANIC_DISTANCE: f32 = 70.0;

/// Circles the arena, shoots at the nearest enemy, and takes the first card.
fn circler(sim: &Sim) -> Input {
    let world = sim.world();
    let ship = world.player.position;
    let offsets = world.enemies.position.iter().map(|&enemy| enemy - ship);
    let nearest = offsets.min_by(|a, b| a.length_squared().total_cmp(&b.length_squared()));

    let inward = sim.rules().arena() / 2.0 - ship;
    let around = inward.normalize_or(Vec2::X).perp() + inward / 600.0;
    match nearest {
        Some(enemy) if enemy.length() < PANIC_DISTANCE => {
            Input::new(-enemy, enemy).pressing(Button::Dash)
        }
        enemy => Input::new(around, enemy.unwrap_or(Vec2::X)),
    }
    .picking(0)
}

/// Plays a run to its end. A `Timeline` records it, and a bare `Sim` would do without that.
fn play(
    content: &Arc<Content>,
    seed: u64,
    mut bot: impl FnMut(&Sim) -> Input,
) -> Result<Timeline, Box<dyn Error>> {
    let mut setup = Setup::new("story");
    setup.seed = seed;
    let mut run = Timeline::new(Arc::clone(content), setup)?;
    while !run.sim().is_over() {
        run.record(&[], bot(run.sim()))?;
    }
    Ok(run)
}

fn main() -> Result<(), Box<dyn Error>> {
    let content = Arc::new(Source::BuiltIn.load()?);
    for seed in 1..=5 {
        let mut built_in = Bot::new(Style::Cautious);
        let (ours, theirs) =
            (play(&content, seed, circler)?, play(&content, seed, |sim| built_in.input(sim))?);
        // `Replay::save` would write it to a file, for the editor to open.
        assert_eq!(ours.to_replay().verify().0, Verdict::Verified);
        let [ours, theirs] = [ours, theirs].map(|run| run.sim().summary().wave);
        println!("seed {seed}: ours reached wave {ours}, and the cautious bot wave {theirs}");
    }
    Ok(())
}
