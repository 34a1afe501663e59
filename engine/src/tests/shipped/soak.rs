//! Whole games with a random setup, and random inputs, edits and seeks. `SOAK_GAMES` says how many.

use rayon::prelude::*;

use super::shipped;
use crate::balance::DEFAULT_TICK_LIMIT;
use crate::bot::{Bot, Style};
use crate::content::{Content, Edit, Kind, ProgressUnit, Value};
use crate::math::{Purpose, Random, Vec2};
use crate::replay::{Replay, Timeline, Verdict};
use crate::sim::{Setup, Sim, Start};
use crate::tests::extremes::{Extremes, assert_extremes_keep_the_state_finite, is_finite};
use crate::tests::support::soak_games;
use crate::world::{Button, Input, Rules};

const USUAL_GAMES: u64 = 20;
/// Lessons wait for the player, so blundering through them need never end.
const LESSON_TICKS: u32 = 5000;

fn any_row(content: &Content, kind: Kind, random: &mut Random) -> String {
    let keys: Vec<_> = content.rows().map(|(key, _)| key).filter(|key| key.kind == kind).collect();
    keys[random.index(keys.len())].reference()
}

/// Any weapon, character, modifier and upgrade, in any mode. Some of these cannot go together.
fn any_setup(content: &Content, seed: u64, random: &mut Random) -> Setup {
    let mut setup = Setup { seed, ..Setup::new(&any_row(content, Kind::Mode, random)) };
    setup.weapon = Some(any_row(content, Kind::Weapon, random));
    setup.character = random.chance(0.8).then(|| any_row(content, Kind::Character, random));
    setup.modifiers =
        (0..random.index(3)).map(|_| any_row(content, Kind::Modifier, random)).collect();
    setup.upgrades =
        (0..random.index(12)).map(|_| any_row(content, Kind::Upgrade, random)).collect();
    if random.chance(0.5) {
        let mode = &content.modes[content.find_mode(&setup.mode).unwrap()];
        let mut starts = Start::all(Rules::of(content, mode));
        setup.start = starts.swap_remove(random.index(starts.len()));
    }
    (setup.assists.has_manual_fire, setup.assists.aims_itself) =
        (random.chance(0.2), random.chance(0.3).then(|| random.chance(0.5)));
    setup
}

fn any_input(random: &mut Random) -> Input {
    let mut vector =
        |reach: f32| Vec2::new(random.between(-reach, reach), random.between(-reach, reach));
    let input = Input::new(vector(1.5), vector(2000.0)).picking(random.index(6));
    Button::ALL.into_iter().filter(|_| random.chance(0.1)).fold(input, Input::pressing)
}

/// Halves or doubles some number. Validation may refuse that.
fn any_edit(sim: &Sim, extremes: &Extremes, random: &mut Random) -> Option<Edit> {
    let path = extremes.numbers[random.index(extremes.numbers.len())].path.clone();
    let value = sim.content().get(&path).ok().and_then(|(_, value)| Value::as_f64(value))?;
    Some(Edit { path, ron: (value * [0.5, 2.0][random.index(2)]).to_string() })
}

fn play(seed: u64, extremes: &Extremes) -> u64 {
    let (content, random) = (shipped(&[]), &mut Random::new(seed, Purpose::Bot, [0, 0]));
    let mut run = std::iter::repeat_with(|| {
        Timeline::new(content.clone(), any_setup(&content, seed, random))
    })
    .find_map(Result::ok)
    .unwrap();
    let unit = run.sim().rules().director().progress_unit();
    let must_end = matches!(unit, Some(ProgressUnit::Wave | ProgressUnit::Minute));
    let last_tick = if must_end { DEFAULT_TICK_LIMIT } else { LESSON_TICKS };
    let mut bot = Bot::new(Style::ALL[random.index(Style::ALL.len())]);

    while !run.sim().is_over() && run.sim().tick() < last_tick {
        let edit = random.chance(0.2).then(|| any_edit(run.sim(), extremes, random)).flatten();
        _ = run.record(edit.as_slice(), Input::default());
        let is_mashing = random.chance(0.3);
        for _ in 0..random.index(200) {
            let input = if is_mashing { any_input(random) } else { bot.input(run.sim()) };
            run.record(&[], input).unwrap();
        }
        assert!(is_finite(run.sim()), "game {seed}, tick {}", run.sim().tick());
        if random.chance(0.2) {
            let (here, checksum) = (run.sim().tick(), run.sim().checksum());
            run.seek(random.index(here as usize + 1) as u32);
            run.seek(here);
            assert_eq!(run.sim().checksum(), checksum, "game {seed}, seeking back to tick {here}");
            // Sometimes it plays on from a little earlier.
            run.seek(here.saturating_sub(random.index(2) as u32 * 90));
        }
    }
    assert!(run.sim().is_over() || !must_end, "game {seed} stalled");
    let stored = Replay::from_bytes(&run.to_replay().to_bytes()).unwrap();
    assert_eq!(stored.verify().0, Verdict::Verified, "game {seed}");
    stored.ticks().into()
}

#[test]
fn random_games_end_stay_finite_and_verify() {
    let games = soak_games(USUAL_GAMES);
    let extremes = Extremes::of(&shipped(&[]));
    let ticks: u64 = (0..games).into_par_iter().map(|seed| play(seed, &extremes)).sum();
    println!("{games} games, {ticks} ticks");
}

#[test]
fn values_at_their_extremes_keep_the_state_finite() {
    assert_extremes_keep_the_state_finite(&shipped(&[]), 100);
}
