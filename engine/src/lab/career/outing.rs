//! One run of a career as it is played: what the player meets and hears in it.

use super::Novelty;
use super::following::best_answer;
use super::plan::Plan;
use crate::balance::{BotRun, Series};
use crate::content::{Content, Holder, Id, Map, Scene, Stage};
use crate::dialogue::{DialogueMemory, Narrator};
use crate::math::{TICK_SECS, Tick};
use crate::sim::Sim;
use crate::world::{Card, Event, Newcomers};

/// Something that a player can meet.
#[derive(Clone, Copy, PartialEq)]
enum Sight {
    Holder(Holder),
    Stage(Id<Stage>),
    Map(Id<Map>),
}

/// What the player has taken in of a run so far.
pub(super) struct Impressions {
    pub narrator: Narrator,
    /// The scenes that the player set out knowing how to reach.
    leads: Vec<Id<Scene>>,
    /// How many choices of a card were made.
    pub choices: u32,
    sights: Vec<(Sight, Tick)>,
    newcomers: Newcomers,
    was_choosing: bool,
}

impl Impressions {
    fn see(&mut self, sight: Sight, sim: &Sim) {
        if self.sights.iter().all(|&(seen, _)| seen != sight) {
            self.sights.push((sight, sim.tick()));
        }
    }

    fn see_start(&mut self, sim: &Sim) {
        let player = &sim.world().player;
        let holders = (player.weapons.iter().map(|slot| Holder::Weapon(slot.weapon)))
            .chain(player.loadout.character.map(Holder::Character))
            .chain(player.loadout.ladder.iter().map(|&step| Holder::Modifier(step)));
        holders.for_each(|holder| self.see(Sight::Holder(holder), sim));
    }

    fn watch(&mut self, sim: &Sim) {
        let world = sim.world();
        let arrived = self.newcomers.among(&world.enemies);
        let taken = world.events.iter().filter_map(|event| match *event {
            Event::CardTaken { card } => Some(card),
            _ => None,
        });
        let cards = world.progress.offer.iter().copied().chain(taken).filter_map(Card::holder);
        let holders =
            world.enemies.kind[arrived].iter().map(|&kind| Holder::Enemy(kind)).chain(cards);
        let stage = world.itinerary.stages.last().copied().map(Sight::Stage);
        // A stage is met with its map, and is one place.
        let place = stage.or(world.terrain.map.map(Sight::Map));
        holders.map(Sight::Holder).chain(place).for_each(|sight| self.see(sight, sim));

        let is_choosing = !world.progress.offer.is_empty();
        self.choices += u32::from(std::mem::replace(&mut self.was_choosing, is_choosing));
        self.listen(sim);
    }

    /// Lines float by as they do in the game. A staged scene is watched in no time at all.
    fn listen(&mut self, sim: &Sim) {
        let (content, narrator) = (sim.content(), &mut self.narrator);
        narrator.observe(sim);
        narrator.pass(TICK_SECS, content, false);
        loop {
            let answers = narrator.speech(content).map_or(&[][..], |speech| speech.answers);
            match best_answer(content, &self.leads, answers, sim.rules().seed) {
                Some(place) => narrator.answer(content, place),
                None if narrator.has_scene_to_stage(sim) => narrator.acknowledge(content),
                None => break,
            }
        }
    }

    /// All that was met, in order.
    pub fn met(&self, content: &Content) -> impl Iterator<Item = Novelty> {
        self.sights.iter().map(move |&(sight, tick)| {
            let (key, name) = match sight {
                Sight::Holder(holder) => (holder.key(content), holder.name(content)),
                Sight::Stage(id) => (content.stages.key(id), &*content.stages[id].name),
                Sight::Map(id) => (content.maps.key(id), &*content.maps[id].name),
            };
            Novelty { path: key.path().to_string(), name: name.into(), tick }
        })
    }
}

/// A run of a career, which can be paused between any two ticks.
pub struct Outing {
    series: Series,
    run: BotRun,
    pub(super) plan: Plan,
    pub(super) impressions: Impressions,
}

impl Outing {
    pub(super) fn new(
        series: Series,
        plan: Plan,
        memory: DialogueMemory,
        leads: Vec<Id<Scene>>,
    ) -> Self {
        let narrator = Narrator::new(series.content(), memory, Default::default());
        let mut impressions = Impressions {
            narrator,
            leads,
            choices: 0,
            sights: Vec::new(),
            newcomers: Newcomers::default(),
            was_choosing: false,
        };
        impressions.see_start(series.start());
        Self { run: series.begin(0), series, plan, impressions }
    }

    /// The series whose first run this is.
    pub fn series(&self) -> &Series {
        &self.series
    }

    /// Plays at most `ticks` more, and returns whether the run has ended.
    pub fn advance(&mut self, ticks: Tick) -> bool {
        self.run.advance_watching(ticks, |sim| self.impressions.watch(sim)).is_some()
    }

    pub(super) fn sim(&self) -> &Sim {
        self.run.sim()
    }
}
