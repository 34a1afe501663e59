//! Names every documented function, field, variant and constant of release 0.1.0, with its types.
//! The check is that this compiles.
//!
//! Functions are called as a program would call them, so one may come to accept more than it did.

use std::error::Error;
use std::fmt::{Debug, Display};
use std::hash::Hash;
use std::io;
use std::path::{self, PathBuf};
use std::str::FromStr;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;

use serde::Serialize;
use serde::de::DeserializeOwned;
use voidbreaker_engine::balance::{
    Batch, Credit, DEFAULT_TICK_LIMIT, Estimate, Measure, Report, RunResult, Series, Spread,
};
use voidbreaker_engine::bot::{Bot, Style};
use voidbreaker_engine::combat::{EnemyId, Health, Side};
use voidbreaker_engine::content::{Content, Edit, Path, Place, Problem, Problems, Source, Value};
use voidbreaker_engine::math::{Checksum, TICK_SECS, TICKS_PER_SEC, Tick, Vec2};
use voidbreaker_engine::replay::{Desync, ReadError, Replay, Timeline, Verdict};
use voidbreaker_engine::sim::{Assists, Setup, Sim, Start, Subsystem, Summary};
use voidbreaker_engine::world::{
    Button, Enemies, Input, Outcome, Pickups, Player, Progress, Projectiles, Rules, World,
};

/// A value of any type, for code that is compiled and never run.
fn any<T>() -> T {
    unreachable!()
}

/// Checks that a type has these functions, with these parameters and results.
macro_rules! functions {
    ($owner:ty: $($name:ident($($parameter:ty),*) -> $result:ty;)*) => {
        $(let _ = || -> $result { <$owner>::$name($(any::<$parameter>()),*) };)*
    };
}

/// Checks that a type has these fields. A raw pointer lets no other type coerce to the field's.
macro_rules! fields {
    ($owner:ty: $($name:tt: $type:ty),* $(,)?) => {
        $(let _ = |owner: &$owner| -> *const $type { &raw const owner.$name };)*
    };
}

/// Checks that these types have these traits, and can be shared between threads.
macro_rules! traits {
    ($($type:ty),*: $($bounds:tt)*) => {{
        fn has<T: $($bounds)* + Send + Sync>() {}
        $(has::<$type>();)*
    }};
}

fn embedded_files() {
    use voidbreaker_assets::*;

    let _: &[(&str, &str, &str)] = voidbreaker_data::FILES;
    let _: [&str; 4] = [DISTANCES_SHADER, FIGURES_SHADER, SCENE_SHADER, BLOOM_SHADER];
    let _: [&[u8]; 5] = [TEXT_FONT, STRONG_FONT, DISPLAY_FONT, SUBTITLE_FONT, ICON];
}

fn math() {
    let _: (f32, Tick, u32) = (TICK_SECS, TICKS_PER_SEC, Tick::MAX);
    let _: glam::Vec2 = Vec2::X;
    traits!(Checksum: Copy + Debug + Eq + Display + Serialize + DeserializeOwned);
}

fn content() {
    functions! { Content:
        show(&Content, &Path) -> Result<(String, Value), Problem>;
        with_edits(&Content, &[Edit]) -> Result<Content, Problems>;
        edits_to(&Content, &Content) -> Vec<Edit>;
    }
    functions! { Path:
        join(&Path, &str) -> Path;
        join(&Path, &dyn Display) -> Path;
        contains(&Path, &Path) -> bool;
        as_str(&Path) -> &str;
    }
    functions! { Source:
        save(&Source, &[Edit]) -> Result<Vec<PathBuf>, Problems>;
        init(&path::Path) -> Result<Source, Problem>;
        load(&Source) -> Result<Content, Problems>;
        Directory(PathBuf) -> Source;
    }
    let _ = |source| match source {
        Source::BuiltIn | Source::Directory(_) => {}
    };
    let _ = |path: Path, ron: String| Edit { path, ron };
    let _: fn(Vec<Problem>) -> Problems = Problems;
    let _: serde_json::Value = Value::Null;
    fields!(Place: file: PathBuf, line_and_column: Option<(usize, usize)>);
    fields!(Problem: place: Option<Place>, path: Option<Path>, cause: String);
    traits!(Content, Edit, Path, Place, Problem, Problems, Source: Clone + Debug);
    traits!(Edit, Path: Eq + Display + Serialize + DeserializeOwned);
    traits!(Edit: FromStr<Err = Problem>);
    traits!(Path: Default + Hash + for<'a> From<&'a str>);
    traits!(Place: Ord);
    traits!(Problem, Problems: Eq + Error + From<Problem>);
    traits!(Source: Eq);
}

fn combat() {
    functions! { Health:
        current(Health) -> f32;
        max(Health) -> f32;
        is_dead(Health) -> bool;
    }
    let _: fn(u32) -> EnemyId = EnemyId;
    let _ = |side| match side {
        Side::Player | Side::Enemy => {}
    };
    traits!(Health, EnemyId, Side: Copy + Debug);
    traits!(EnemyId, Side: Ord);
    traits!(EnemyId: Default);
}

fn world() {
    fields!(World: tick: Tick, player: Player, enemies: Enemies, pickups: Pickups);
    fields!(World: progress: Progress);
    functions! { World: projectiles(&World, Side) -> &Projectiles; }

    fields!(Player: position: Vec2, aim: Vec2, facing: Vec2, health: Health);
    functions! { Player:
        aims_itself(&Player, Rules) -> bool;
        is_dashing(&Player) -> bool;
        dash_charge(&Player) -> f32;
        invulnerable_secs(&Player) -> f32;
    }

    fields!(Enemies: id: Vec<EnemyId>, position: Vec<Vec2>, facing: Vec<Vec2>);
    fields!(Enemies: health: Vec<Health>, radius: Vec<f32>);
    functions! { Enemies:
        len(&Enemies) -> usize;
        is_empty(&Enemies) -> bool;
        index_of(&Enemies, EnemyId) -> Option<usize>;
    }

    fields!(Pickups: id: Vec<u32>, position: Vec<Vec2>, secs_left: Vec<f32>);
    functions! { Pickups:
        len(&Pickups) -> usize;
        is_empty(&Pickups) -> bool;
    }

    fields!(Projectiles: position: Vec<Vec2>, heading: Vec<Vec2>, speed: Vec<f32>, radius: Vec<f32>);
    functions! { Projectiles:
        len(&Projectiles) -> usize;
        is_empty(&Projectiles) -> bool;
        blast_radius(&Projectiles, usize) -> f32;
        destination(&Projectiles, usize) -> Vec2;
    }

    fields!(Progress: wave: u32, score: u64, gold: u64, outcome: Option<Outcome>);
    fields!(Progress: bosses_killed: u32, offer: Vec<_>);
    let _ = |outcome| match outcome {
        Outcome::Died | Outcome::Won => {}
    };

    fields!(Rules: seed: u64, version: u16);
    functions! { Rules: arena(Rules) -> Vec2; }

    functions! { Input:
        new(Vec2, Vec2) -> Input;
        pressing(Input, Button) -> Input;
        picking(Input, usize) -> Input;
        movement(Input) -> Vec2;
        aim(Input) -> Vec2;
        is_pressed(Input, Button) -> bool;
        card(Input) -> Option<usize>;
    }
    let _ = [Button::Dash, Button::Focus, Button::Detonate, Button::Special, Button::Attack];
    let _ = Button::Ability;

    traits!(World, Player, Enemies, Pickups, Projectiles, Progress: Clone + Debug);
    traits!(Enemies, Pickups, Projectiles, Progress, Input: Default);
    traits!(Button, Input, Outcome: Copy + Debug + Eq);
    traits!(Input, Outcome: Serialize + DeserializeOwned);
    traits!(Rules: Copy);
}

fn sim() {
    functions! { Sim:
        new(Arc<Content>, &Setup) -> Result<Sim, Problem>;
        step(&mut Sim, Input) -> ();
        edit(&mut Sim, &[Edit]) -> Result<(), Problems>;
        tick(&Sim) -> Tick;
        is_over(&Sim) -> bool;
        world(&Sim) -> &World;
        content(&Sim) -> &Arc<Content>;
        rules(&Sim) -> Rules;
        checksum(&Sim) -> Checksum;
        summary(&Sim) -> Summary;
    }

    functions! { Setup: new(&str) -> Setup; }
    fields! { Setup:
        mode: String, weapon: Option<String>, character: Option<String>, modifiers: Vec<String>,
        forge: Vec<String>, grind: Vec<String>, scenario: Option<String>, upgrades: Vec<String>,
        more_weapons: Vec<String>, withheld_upgrades: Vec<String>, start: Start,
        is_invulnerable: bool, assists: Assists, seed: u64,
    }
    fields! { Assists:
        has_steady_controls: bool, has_manual_fire: bool, aims_itself: Option<bool>,
        damage_reduction_percent: u8, slowdown_percent: u8,
    }
    let _ =
        [Start::Beginning, Start::Wave(1_u32), Start::Minute(1_u32), Start::Boss(String::new())];

    functions! { Summary: seconds(&Summary) -> f64; }
    fields! { Summary:
        ticks: Tick, outcome: Option<Outcome>, wave: u32, progress: f64, score: u64, level: u32,
        gold: u64, kills: u64, bosses_killed: u32, shots: u64, hits: u64, damage_dealt: f64,
        damage_taken: f64,
    }
    let _ = [Subsystem::Player, Subsystem::Enemies, Subsystem::Projectiles];
    let _ = [Subsystem::Ledger, Subsystem::Progress];

    traits!(Sim: Clone);
    traits!(Setup, Assists, Start: Clone + Debug + Default + Eq + Serialize + DeserializeOwned);
    traits!(Summary: Copy + Debug + PartialEq + Serialize + DeserializeOwned);
    traits!(Subsystem: Copy + Debug + Eq + Display);
    traits!(Assists: Copy);
}

fn replay() {
    functions! { Replay:
        save(&Replay, &path::Path) -> io::Result<()>;
        to_bytes(&Replay) -> Vec<u8>;
        load(&path::Path) -> Result<Replay, ReadError>;
        from_bytes(&[u8]) -> Result<Replay, ReadError>;
        setup(&Replay) -> &Setup;
        start(&Replay) -> &Sim;
        ticks(&Replay) -> Tick;
        input_after(&Replay, Tick) -> Option<Input>;
        is_complete(&Replay) -> bool;
        clip(&Replay, [Tick; 2]) -> Replay;
        build(&Replay) -> &str;
        step(&Replay, &mut Sim) -> ();
        verify(&Replay) -> (Verdict, Sim);
    }
    let _ = || -> Option<(Tick, &Edit)> { any::<&Replay>().edits().next() };
    functions! { Timeline:
        new(Arc<Content>, Setup) -> Result<Timeline, Problem>;
        open(Replay) -> Timeline;
        seek(&mut Timeline, Tick) -> ();
        limit_keyframes(&mut Timeline, usize) -> ();
        sim(&Timeline) -> &Sim;
        replay(&Timeline) -> &Replay;
        is_at_end(&Timeline) -> bool;
        record(&mut Timeline, &[Edit], Input) -> Result<(), Problems>;
        branch(&mut Timeline) -> ();
        advance(&mut Timeline) -> ();
        verify(&mut Timeline) -> Verdict;
        to_replay(&Timeline) -> Replay;
    }

    let _ = [ReadError::Empty, ReadError::NotAReplay, ReadError::CutShort];
    let _ = |error: io::Error, cause: String| [ReadError::Io(error), ReadError::Damaged(cause)];
    let _ = |format: u16, rules: u16| ReadError::Unsupported { format, rules };

    let _ = |tick: Tick, message: String| Verdict::Crash { tick, message };
    let _: fn(Desync) -> Verdict = Verdict::Desync;
    let _ = |verdict| match verdict {
        Verdict::Verified | Verdict::Incomplete | Verdict::Desync(_) | Verdict::Crash { .. } => {}
    };
    fields!(Desync: last_good_tick: Option<Tick>, first_bad_tick: Tick, subsystems: Vec<Subsystem>);

    traits!(Replay, Timeline: Clone);
    traits!(ReadError: Error + From<io::Error>);
    traits!(Verdict, Desync: Clone + Debug + Eq);
    traits!(Desync: Display);
}

fn bot() {
    functions! { Bot:
        new(Style) -> Bot;
        style(&Bot) -> Style;
        input(&mut Bot, &Sim) -> Input;
    }
    let _ = [Style::Cautious, Style::Expert];
    traits!(Bot: Clone);
    traits!(Style: Copy + Debug + Default + Eq + Hash + Display + FromStr<Err = String>);
    traits!(Style: Serialize + DeserializeOwned);
}

fn balance() {
    let _: Tick = DEFAULT_TICK_LIMIT;
    functions! { Series:
        new(Arc<Content>, Setup, Style, Tick) -> Result<Series, Problem>;
        with_setup(&Series, Box<dyn FnOnce(&mut Setup)>) -> Result<Series, Problem>;
        with_edits(&Series, &[Edit]) -> Result<Series, Problems>;
        start(&Series) -> &Sim;
        content(&Series) -> &Arc<Content>;
        setup(&Series) -> &Setup;
        style(&Series) -> Style;
        tick_limit(&Series) -> Tick;
        weapon_id(&Series) -> String;
        measure(&Series) -> Measure;
        play(&Series, u32, &AtomicBool) -> Option<RunResult>;
    }

    let _ = |series: Vec<Series>, runs: u32| Batch { series, runs };
    let _ =
        |batch: &Batch| -> Box<dyn Iterator<Item = (usize, u32)> + Send> { Box::new(batch.jobs()) };
    functions! { Batch:
        play(
            &Batch,
            Box<dyn Iterator<Item = (usize, u32)> + Send>,
            &AtomicBool,
            Box<dyn Fn(usize, &RunResult) + Sync>
        ) -> Option<Vec<Vec<RunResult>>>;
    }

    fields! { RunResult:
        seed: u64, summary: Summary, checksum: Checksum, damage: Vec<Credit>, killer: Option<Credit>,
    }
    fields!(Credit: id: String, name: String, amount: f64);

    functions! { Measure: of(Measure, &Summary) -> f64; }
    let _ = |measure| match measure {
        Measure::Wave | Measure::Seconds | Measure::Progress => {}
    };
    functions! { Report:
        of(&[RunResult]) -> Option<Report>;
        runs(Report) -> &[RunResult];
        spread(Report, Measure) -> Spread;
        median(Report, Measure) -> Estimate;
        win_rate(Report) -> f64;
        damage(Report) -> Vec<Credit>;
        killers(Report) -> Vec<Credit>;
    }

    fields!(Estimate: value: f64, interval: Option<[f64; 2]>);
    functions! { Estimate:
        median(&[f64]) -> Option<Estimate>;
        mean(&[f64]) -> Option<Estimate>;
    }
    fields!(Spread: min: f64, lower_quartile: f64, median: f64, upper_quartile: f64, max: f64);
    functions! { Spread: of(Box<dyn Iterator<Item = f64>>) -> Option<Spread>; }

    traits!(Series: Clone + PartialEq);
    traits!(Batch: Clone);
    traits!(RunResult, Credit: Clone + Debug + PartialEq + Serialize + DeserializeOwned);
    traits!(Measure: Copy + Debug + Eq);
    traits!(Report: Copy);
    traits!(Estimate, Spread: Copy + Debug + PartialEq);
}

fn main() {
    let _ = [embedded_files, math, content, combat, world, sim, replay, bot, balance];
}
