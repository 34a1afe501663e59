//! A bot of your own, measured against a built-in one on the same seeds.
//!
//! ```sh
//! cargo run --release --example custom_bot
//! ```

use std::error::Error;
use std::sync::atomic::AtomicBool;

use voidbreaker_engine::balance::{Batch, DEFAULT_TICK_LIMIT, Report, Series};
use voidbreaker_engine::bot::{Pilot, Style};
use voidbreaker_engine::combat::Side;
use voidbreaker_engine::content::Source;
use voidbreaker_engine::math::Vec2;
use voidbreaker_engine::replay::{Timeline, Verdict};
use voidbreaker_engine::sim::Setup;
use voidbreaker_engine::view::{CardKind, CardView, PlayerView};
use voidbreaker_engine::world::{Button, Input};

const RUNS: u32 = 8;
/// How far ahead the bot plans.
const FORESIGHT_SECS: f32 = 0.3;
/// The bot avoids whatever comes nearer than this.
const COMFORT_GAP: f32 = 50.0;
/// The stats that the bot wants on a card, best first.
const FAVOURITE_STATS: [&str; 4] = ["Projectiles", "Damage", "FireInterval", "MaxHealth"];

/// Steps to wherever is safest, and shoots at the nearest enemy.
#[derive(Default)]
struct Dodger {
    /// The way that it went last, which it prefers, so that it does not dither.
    heading: Vec2,
}

impl Pilot for Dodger {
    fn decide(&mut self, view: PlayerView) -> Input {
        if let Some(card) = view.cards().min_by_key(|&card| rank(card)) {
            return Input::default().picking(card.index);
        }

        let ship = view.ship();
        let goal = view.pickups().find(|pickup| pickup.is_wanted).map(|pickup| pickup.position);
        let goal = goal.or(view.enemies().next().is_none().then(|| search(view)));
        let goal = goal.unwrap_or(view.arena() / 2.0);
        let keys = [-1.0, 0.0, 1.0];
        let headings =
            keys.into_iter().flat_map(|x| keys.map(|y| Vec2::new(x, y).normalize_or_zero()));
        let options = headings.map(|heading| {
            let place = ship.position + heading * ship.speed * FORESIGHT_SECS;
            let danger = danger_at(view, place);
            let wish = place.distance(goal) / 1000.0 - heading.dot(self.heading) / 50.0;
            (danger + wish, danger, heading)
        });
        let (_, danger, heading) =
            options.min_by(|(a, ..), (b, ..)| a.total_cmp(b)).unwrap_or_default();
        self.heading = heading;

        let movement = if ship.is_inverted { -heading } else { heading };
        let input = Input::new(movement, aim(view).unwrap_or(ship.facing));
        let escapes = [Button::Dash, Button::Detonate, Button::Focus];
        let escape = escapes.into_iter().find(|&button| danger > 1.0 && view.is_ready(button));
        escape.map_or(input, |button| input.pressing(button))
    }
}

/// A card's place among the bot's favourites, from 0. Weapons come first, and at a fork it takes
/// the first route. To reroll or banish, see `PlayerView::allows` and `Input::choosing`.
fn rank(card: CardView) -> usize {
    if card.kind != CardKind::Upgrade {
        return 0;
    }
    let effects = card.row.fields()["effects"].as_array();
    let changes = |stat: &&str| effects.into_iter().flatten().any(|effect| effect["stat"] == *stat);
    FAVOURITE_STATS.iter().position(changes).unwrap_or(FAVOURITE_STATS.len())
}

/// Where to look for an enemy while none is on screen.
fn search(view: PlayerView) -> Vec2 {
    let toward = view.pointers().next().map(|pointer| pointer.direction);
    toward.map_or(view.arena() / 2.0, |toward| view.ship().position + toward * 300.0)
}

/// Where the nearest enemy will be when a shot gets there, relative to the ship.
fn aim(view: PlayerView) -> Option<Vec2> {
    let (ship, weapon) = (view.ship().position, view.weapons().next()?);
    let sightings = view.enemies().map(|enemy| (enemy.position - ship, enemy.velocity));
    let (offset, velocity) =
        sightings.min_by(|(a, _), (b, _)| a.length().total_cmp(&b.length()))?;
    Some(offset + velocity * offset.length() / weapon.shot_speed)
}

/// How bad it would be to stand at a place. Touching one threat counts 1.
fn danger_at(view: PlayerView, place: Vec2) -> f32 {
    // Each threat is a line with a width: where it is, where it is going, and its radius.
    let path =
        |from, velocity: Vec2, radius| (from, from + velocity * 2.0 * FORESIGHT_SECS, radius);
    let threats = (view.enemies().map(|enemy| path(enemy.position, enemy.velocity, enemy.radius)))
        .chain(view.shots(Side::Enemy).map(|shot| path(shot.position, shot.velocity, shot.radius)))
        .chain(
            view.crystals(Side::Enemy)
                .map(|crystal| (crystal.position, crystal.position, crystal.radius)),
        )
        .chain(view.bombs(Side::Enemy).map(|bomb| (bomb.position, bomb.position, bomb.radius)))
        .chain(view.beams(Side::Enemy).map(|beam| (beam.from, beam.to, beam.radius)))
        .chain(view.warnings().map(|warning| (warning.from, warning.to, warning.radius)));
    let threat_gaps = threats.map(|(from, to, radius)| distance_to_line(place, from, to) - radius);

    let obstacles = view.map().filter(|piece| piece.stops_bodies || piece.is_hazard);
    let obstacle_gaps = obstacles.map(|piece| place.distance(place.clamp(piece.min, piece.max)));
    let edge_gap = place.min(view.arena() - place).min_element();
    // It minds walls less than threats, since they are cover too.
    let wall_gaps = obstacle_gaps.chain([edge_gap]).map(|gap| gap * 3.0);

    let ship_radius = view.ship().radius;
    let discomfort = |gap: f32| (1.0 - (gap - ship_radius) / COMFORT_GAP).max(0.0);
    threat_gaps.chain(wall_gaps).map(discomfort).sum()
}

fn distance_to_line(point: Vec2, from: Vec2, to: Vec2) -> f32 {
    let share = (point - from).dot(to - from) / from.distance_squared(to).max(1.0);
    point.distance(from + (to - from) * share.clamp(0.0, 1.0))
}

fn main() -> Result<(), Box<dyn Error>> {
    let content = Source::BuiltIn.load()?.into();
    let cautious = Series::new(content, Setup::new("story"), Style::Cautious, DEFAULT_TICK_LIMIT)?;
    let dodger = cautious.with_bot("dodger", |_seed| Dodger::default());

    let batch = Batch { series: vec![dodger.clone(), cautious], runs: RUNS };
    let results =
        batch.play(batch.jobs(), &AtomicBool::new(false), |_, _| {}).ok_or("cancelled")?;
    for (series, runs) in batch.series.iter().zip(&results) {
        let name = series.custom_bot().map_or(series.style().to_string(), String::from);
        let median = Report::of(runs).ok_or("no runs")?.median(series.measure()).value;
        println!("{name}: median wave {median} in {RUNS} runs");
    }

    // The first run again, recorded. `Replay::save` would write it to a file for the editor.
    let mut run = Timeline::new(dodger.content().clone(), dodger.setup().clone())?;
    let mut bot = Dodger::default();
    while run.sim().tick() < results[0][0].summary.ticks {
        run.record(&[], bot.decide(PlayerView::of(run.sim())))?;
    }
    assert_eq!(run.sim().checksum(), results[0][0].checksum);
    assert_eq!(run.to_replay().verify().0, Verdict::Verified);
    Ok(())
}
