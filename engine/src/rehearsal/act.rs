//! Setting a run up to show one row.

use std::sync::Arc;

use crate::content::{Content, Edit, Encounter, Enemy, Id, Pattern, Problem, Problems};
use crate::math::{Countdown, Tick, Vec2, ticks_from_secs};
use crate::sim::{Setup, Sim, Start};
use crate::spawning;
use crate::world::{Input, WavePhase};

/// Where an ordinary enemy stands, from the player.
const ENEMY_OFFSET: Vec2 = Vec2::new(0.0, -300.0);
/// The wait between two playings of a pattern that no routine names.
const USUAL_REST_SECS: f32 = 3.0;
/// How long a rehearsal goes on after its last step or group, for the shots to fly.
const TAIL_SECS: f32 = 5.0;
/// The length of a rehearsal of something that has no length of its own.
const USUAL_SECS: f32 = 20.0;
/// An edit plays a rehearsal again from its start, which has to be quick.
const LONGEST_SECS: f32 = 120.0;

/// What a rehearsal shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Act {
    /// The arena of the setup, with nobody in it but the player.
    Deserted,
    /// A pattern, played by an enemy that does nothing else, as often as that enemy plays it.
    Pattern(Id<Pattern>),
    /// An enemy alone. A boss arrives in the setup's phase.
    Enemy(Id<Enemy>),
    /// An encounter alone.
    Encounter(Id<Encounter>),
    /// The run that the setup describes.
    Run,
}

/// A run at the moment when what it is to show begins.
#[derive(Clone)]
pub struct Rehearsal {
    sim: Sim,
    first_tick: Tick,
    length_ticks: Tick,
}

impl Rehearsal {
    /// Stages an act with the mode, the build and the seed of `setup`.
    pub fn new(content: &Arc<Content>, setup: &Setup, act: Act) -> Result<Self, Problems> {
        let content =
            &if act == Act::Run { Arc::clone(content) } else { without_ally(content, setup)? };
        let mut setup = holding_fire(setup);
        let (sim, secs) = match act {
            Act::Deserted => (deserted(Arc::clone(content), &setup)?, USUAL_SECS),
            Act::Pattern(pattern) => {
                return Recital::of_allyless(content, pattern)?.rehearse(&setup);
            }
            Act::Enemy(enemy) => (facing(Arc::clone(content), setup, enemy)?, USUAL_SECS),
            Act::Encounter(id) => {
                setup.start_at(Start::Encounter(content.encounters.reference(id)));
                setup.is_solo = true;
                let secs: f32 =
                    content.encounters[id].groups.iter().map(|group| group.after_secs).sum();
                (at_first_wave(Sim::new(Arc::clone(content), &setup)?), secs + 2.0 * TAIL_SECS)
            }
            Act::Run => (at_first_wave(Sim::new(Arc::clone(content), &setup)?), USUAL_SECS),
        };
        Ok(Self::lasting(sim, secs))
    }

    fn lasting(sim: Sim, secs: f32) -> Self {
        Self { first_tick: sim.tick(), sim, length_ticks: ticks_from_secs(secs.min(LONGEST_SECS)) }
    }

    /// The run as it stands.
    pub fn sim(&self) -> &Sim {
        &self.sim
    }

    /// Steps taken since the act began.
    pub fn tick(&self) -> Tick {
        self.sim.tick() - self.first_tick
    }

    /// How long the act is worth watching.
    pub fn length_ticks(&self) -> Tick {
        self.length_ticks
    }

    /// Advances by one tick.
    pub fn step(&mut self, input: Input) {
        self.sim.step(input);
    }

    /// Puts the player at a place, as if they had stood there all along.
    pub fn put_player(&mut self, place: Vec2) {
        let (world, rules) = self.sim.stage_by_hand();
        let place = rules.confine(place, rules.book.player.radius);
        (world.player.position, world.player.previous_position) = (place, place);
    }
}

/// Content in which an enemy does nothing but play one pattern. Making that takes far longer than a
/// rehearsal does, so it is kept for as many as are wanted.
pub struct Recital {
    content: Arc<Content>,
    performer: Id<Enemy>,
    secs: f32,
}

impl Recital {
    /// Readies a pattern for rehearsals in the mode of `setup`.
    pub fn new(content: &Content, setup: &Setup, pattern: Id<Pattern>) -> Result<Self, Problems> {
        Self::of_allyless(&*without_ally(content, setup)?, pattern)
    }

    fn of_allyless(content: &Content, pattern: Id<Pattern>) -> Result<Self, Problems> {
        let performer = performer_of(content, pattern)
            .ok_or_else(|| Problem::new("there is no enemy to play it"))?;
        let stripped = content.with_edits(&only_playing(content, performer, pattern))?;
        Ok(Self {
            content: stripped.into(),
            performer,
            secs: content.pattern_secs(pattern) + TAIL_SECS,
        })
    }

    pub(super) fn rehearse(&self, setup: &Setup) -> Result<Rehearsal, Problems> {
        let setup = Setup { phase: None, ..holding_fire(setup) };
        Ok(Rehearsal::lasting(facing(Arc::clone(&self.content), setup, self.performer)?, self.secs))
    }
}

/// A setup whose weapons wait for a bot's button. A stand-in presses none.
fn holding_fire(setup: &Setup) -> Setup {
    let mut setup = setup.clone();
    setup.assists.has_manual_fire = true;
    setup
}

/// The enemy that shows a pattern: one that plays it, or else a boss, by preference of its folder.
pub fn performer_of(content: &Content, pattern: Id<Pattern>) -> Option<Id<Enemy>> {
    let folder = &content.patterns.key(pattern).folder;
    let rank = |&(id, row): &(Id<Enemy>, &Enemy)| {
        (
            !content.patterns_of(row).contains(&pattern),
            content.enemies.key(id).folder != *folder,
            row.boss.is_none(),
        )
    };
    content.enemies.iter().min_by_key(rank).map(|(id, _)| id)
}

/// The content with no ally in a setup's mode. One would kill what is on show.
fn without_ally(content: &Content, setup: &Setup) -> Result<Arc<Content>, Problems> {
    let rulebook = content.modes[content.find_mode(&setup.mode)?].rulebook;
    let path = content.rulebooks.key(rulebook).path().join("ally");
    Ok(content.with_edits(&[Edit { path, ron: "None".into() }])?.into())
}

/// The edits that leave an enemy standing still, with one routine of one pattern.
fn only_playing(content: &Content, enemy: Id<Enemy>, pattern: Id<Pattern>) -> Vec<Edit> {
    let (row, name) = (&content.enemies[enemy], content.patterns.reference(pattern));
    let own = row.all_routines().find(|routine| routine.patterns().any(|played| played == pattern));
    let rest_secs = own.map_or(USUAL_REST_SECS, |routine| routine.every_secs);
    let routines = format!(r#"[(pattern: "{name}", first_secs: 0, every_secs: {rest_secs})]"#);
    let boss = if row.boss.is_some() { r#"Some((title: "", phases: []))"# } else { "None" };
    let fields = [
        ("routines", &*routines),
        ("boss", boss),
        ("attack", "None"),
        ("procs", "[]"),
        ("movement", "Chase"),
        ("speed", "0"),
        ("indestructible", "true"),
    ];
    let path = content.enemies.key(enemy).path();
    fields.map(|(field, ron)| Edit { path: path.join(field), ron: ron.into() }).into()
}

fn deserted(content: Arc<Content>, setup: &Setup) -> Result<Sim, Problems> {
    let mut sim = Sim::new(content, setup)?;
    let (world, _) = sim.stage_by_hand();
    (world.itinerary.overrides.is_deserted, world.progress.phase) = (true, WavePhase::Fighting);
    world.progress.offer.clear();
    Ok(sim)
}

/// A run in which one enemy has just arrived, and no other will be sent.
fn facing(content: Arc<Content>, mut setup: Setup, enemy: Id<Enemy>) -> Result<Sim, Problems> {
    if content.enemies[enemy].boss.is_none() {
        let mut sim = deserted(content, &setup)?;
        let (world, rules) = sim.stage_by_hand();
        spawning::spawn_enemy(world, rules, enemy, world.player.position + ENEMY_OFFSET, 0.0);
        return Ok(sim);
    }
    (setup.start, setup.is_solo) = (Start::Boss(content.enemies.reference(enemy)), true);
    let mut sim = at_first_wave(Sim::new(content, &setup)?);
    sim.step(Input::default());
    sim.stage_by_hand().0.enemies.warp_in.fill(Countdown::default());
    Ok(sim)
}

/// A new run with its wait for the first wave cut out.
fn at_first_wave(mut sim: Sim) -> Sim {
    sim.stage_by_hand().0.progress.wait = Countdown::default();
    sim
}
