//! Watching a run, and setting its scenes off.

use super::pages::Pages;
use super::{
    Backstory, DialogueMemory, RunDialogue, RunFacts, SceneQueue, Speech, Telling, Transcript,
    moments,
};
use crate::content::{Content, Id, Moment, Scene};
use crate::math::{TICK_SECS, TICKS_PER_SEC, Tick, Vec2, ticks_from_secs};
use crate::sim::Sim;
use crate::world::{Event, Newcomers};

/// The longest that a run goes on under a line that would hold it, for enemies to finish appearing.
const LONGEST_ENTRANCE_TICKS: Tick = TICKS_PER_SEC * 3 / 2;
/// An enemy with this much of its warp left looks whole, and cannot be shot yet.
const LAST_OF_WARP_SECS: f32 = 0.04;

/// Plays the scenes of one run. It chooses them, or recites those that a replay holds.
#[derive(Clone, Debug, Default)]
pub struct Narrator {
    backstory: Backstory,
    queue: SceneQueue,
    pages: Pages,
    newcomers: Newcomers,
    /// What it has done of its own accord, and nobody has taken yet.
    tellings: Vec<Telling>,
    /// Whether scenes may take the whole screen. In a run that is only being tried, they float.
    stages_scenes: bool,
    /// The tick that set off the latest scene.
    cued_at: Tick,
    /// Whether the player has played on under the scenes in the queue, which then hold nothing up.
    is_overtaken: bool,
}

impl Narrator {
    /// A player's narrator. It carries on from what was `told` already, which is nothing for a new run.
    pub fn new(content: &Content, memory: DialogueMemory, mut told: RunDialogue) -> Self {
        let mut queue = SceneQueue::default();
        told.unfinished.retain(|name| content.named(name).map(|id| queue.push(id)).is_some());
        let backstory = Backstory { memory, told, run: RunFacts::default() };
        Self { backstory, queue, stages_scenes: true, ..Self::default() }
    }

    /// A narrator with this one's memory of earlier runs, that has said nothing yet.
    #[must_use]
    pub fn afresh(&self) -> Self {
        let backstory = Backstory { memory: self.backstory.memory.clone(), ..Backstory::default() };
        Self { backstory, stages_scenes: self.stages_scenes, ..Self::default() }
    }

    /// What it would choose scenes by at `sim`'s tick.
    pub fn backstory_at(&self, sim: &Sim) -> Backstory {
        Backstory { run: RunFacts::of(sim), ..self.backstory.clone() }
    }

    /// What has been heard and chosen. Its facts of the run are those of the latest moment.
    pub fn backstory(&self) -> &Backstory {
        &self.backstory
    }

    /// What has been said so far.
    pub fn told(&self) -> &RunDialogue {
        &self.backstory.told
    }

    /// The scene that is playing, and those that wait.
    pub fn queue(&self) -> &SceneQueue {
        &self.queue
    }

    /// The line on screen, if there is one.
    pub fn speech<'a>(&self, content: &'a Content) -> Option<Speech<'a>> {
        self.queue.speech(content)
    }

    /// Where pages lie in the arena.
    pub fn pages(&self, sim: &Sim) -> impl Iterator<Item = Vec2> {
        self.pages.places(sim)
    }

    /// What it has done since this was last asked, for a recording to keep.
    pub fn take_tellings(&mut self) -> Vec<Telling> {
        std::mem::take(&mut self.tellings)
    }

    /// Takes in the step that led to `sim`'s tick, and chooses the scenes that it calls for.
    pub fn observe(&mut self, sim: &Sim) {
        let (content, events) = (sim.content(), &sim.world().events);
        let failed_lesson = events.iter().find_map(|event| match *event {
            Event::LessonFailed { lesson } => Some(lesson),
            _ => None,
        });
        // The last words do not wait behind older ones.
        if failed_lesson.is_some()
            || events.iter().any(|event| matches!(event, Event::Ended { .. }))
        {
            self.perform(sim, Telling::Hush);
        }
        if let Some(wave) = failed_lesson {
            self.forget(content, &[Moment::WaveStart { wave }, Moment::Died]);
        }
        for moment in moments::of_step(sim, &mut self.newcomers) {
            self.speak_of(sim, moment);
        }
        self.look_for_pages(sim);
        let quiet_from = self.cued_at.saturating_add(ticks_from_secs(sim.rules().mode.lull_secs));
        if sim.tick() >= quiet_from.max(self.cued_at + 1) && moments::is_break(sim) {
            self.speak_of(sim, Moment::Lull);
        }
        // Nobody needs to confirm that they have died.
        self.is_overtaken |= failed_lesson.is_some();
    }

    fn speak_of(&mut self, sim: &Sim, moment: Moment) {
        self.backstory.run = RunFacts::of(sim);
        if let Some(id) = self.backstory.scene_for(sim.content(), sim.rules().mode, moment) {
            self.set_off(sim, id);
        }
    }

    fn look_for_pages(&mut self, sim: &Sim) {
        if self.pages.are_stale(sim) {
            self.backstory.run = RunFacts::of(sim);
            let (content, mode) = (sim.content(), sim.rules().mode);
            let scene_at =
                |id: Id<Scene>| self.backstory.scene_for(content, mode, content.dialogue[id].when);
            self.pages.lay_out(sim, |id| scene_at(id) == Some(id));
        }
        if let Some(id) = self.pages.touched(sim).filter(|_| !sim.is_over()) {
            self.set_off(sim, id);
        }
    }

    fn set_off(&mut self, sim: &Sim, id: Id<Scene>) {
        if self.is_overtaken {
            self.perform(sim, Telling::Hush);
        }
        self.perform(sim, Telling::Scene(sim.content().dialogue.reference(id)));
    }

    /// Lets the scenes of these moments be played again.
    fn forget(&mut self, content: &Content, moments: &[Moment]) {
        for (id, _) in content.dialogue.iter().filter(|(_, scene)| moments.contains(&scene.when)) {
            self.backstory.told.scenes.remove(&content.dialogue.reference(id));
        }
    }

    /// Does what a transcript has for `sim`'s tick, and chooses nothing.
    pub fn recite(&mut self, sim: &Sim, transcript: &Transcript) {
        let later = &transcript[transcript.partition_point(|(tick, _)| *tick < sim.tick())..];
        for (tick, telling) in later.iter().take_while(|(tick, _)| *tick == sim.tick()) {
            self.enact(sim.content(), *tick, telling);
        }
        self.lay_out_pages_of(sim, transcript);
    }

    /// Brings a fresh narrator to where reciting a transcript from its start would by `sim`'s tick.
    pub fn catch_up(&mut self, sim: &Sim, transcript: &Transcript) {
        let mut now = 0;
        for (tick, telling) in transcript.iter().take_while(|(tick, _)| *tick <= sim.tick()) {
            self.float(sim.content(), tick - std::mem::replace(&mut now, *tick));
            self.enact(sim.content(), *tick, telling);
        }
        self.float(sim.content(), sim.tick() - now);
        self.lay_out_pages_of(sim, transcript);
    }

    /// Lets lines float by for a time.
    fn float(&mut self, content: &Content, ticks: Tick) {
        for _ in 0..ticks {
            if self.queue.place().is_none() {
                break;
            }
            self.pass(TICK_SECS, content, false);
        }
    }

    /// Lays out the pages that the player of a recording went on to find.
    fn lay_out_pages_of(&mut self, sim: &Sim, transcript: &Transcript) {
        if self.pages.are_stale(sim) {
            self.pages.lay_out(sim, |id| {
                let found = Telling::Scene(sim.content().dialogue.reference(id));
                transcript.iter().any(|(tick, telling)| *tick > sim.tick() && *telling == found)
            });
        }
    }

    fn perform(&mut self, sim: &Sim, telling: Telling) {
        self.enact(sim.content(), sim.tick(), &telling);
        self.tellings.push(telling);
    }

    fn enact(&mut self, content: &Content, tick: Tick, telling: &Telling) {
        match telling {
            Telling::Scene(name) => {
                // A replay is anyone's file, and may name a scene that it lacks.
                let Some(id) = content.named(name) else { return };
                self.backstory.tell(content, id);
                self.backstory.told.unfinished.push_back(name.clone());
                self.queue.push(id);
                self.pages.remove(id);
                self.cued_at = tick;
            }
            Telling::Hush => self.hush(content),
            Telling::Answer(choice) => {
                self.backstory.told.choices.insert(choice.clone());
                self.queue.count_as_answered();
            }
        }
    }

    /// Drops the line on screen and all that wait. A scene that plays once and has not come to its
    /// last line is not spent, so no death can cost the player a part of the story.
    pub(crate) fn hush(&mut self, content: &Content) {
        let is_all_but_over = self
            .queue
            .place()
            .is_some_and(|place| place.line + 1 >= content.dialogue[place.scene].lines.len());
        for &id in self.queue.scenes().iter().skip(is_all_but_over.into()) {
            if content.dialogue[id].rank.plays_once() {
                self.backstory.told.scenes.remove(&content.dialogue.reference(id));
            }
        }
        self.backstory.told.unfinished.clear();
        (self.queue, self.is_overtaken) = (SceneQueue::default(), false);
    }

    /// The headline of the scene that the run has ended with, if that has one.
    pub fn headline<'a>(&self, sim: &'a Sim) -> Option<&'a str> {
        let (content, ending) = (sim.content(), moments::ending(sim.world().progress.outcome?));
        let told = self.backstory.spoken_at(content, sim.rules().mode, ending)?;
        Some(content.dialogue[told].headline.as_str()).filter(|headline| !headline.is_empty())
    }

    /// Whether a run that a person is playing should wait for what is being said.
    pub fn holds(&self, sim: &Sim) -> bool {
        self.has_scene_to_stage(sim) || self.holds_for_lesson(sim)
    }

    /// Whether a staged scene is playing or waiting, with no fight on. In a fight it only floats.
    pub fn has_scene_to_stage(&self, sim: &Sim) -> bool {
        let is_staged = |&id: &Id<Scene>| sim.content().dialogue[id].staging.is_some();
        self.stages_scenes
            && (sim.is_halted() || sim.world().enemies.is_empty())
            && self.queue.scenes().iter().any(is_staged)
    }

    /// Whether the scene that is playing should have the whole screen.
    pub fn is_staging(&self, sim: &Sim) -> bool {
        let first = self.queue.place().map(|place| &sim.content().dialogue[place.scene]);
        first.is_some_and(|scene| scene.staging.is_some()) && self.has_scene_to_stage(sim)
    }

    /// Whether the line on screen stays until a person who is playing has read it.
    pub fn waits_for_reader(&self, sim: &Sim) -> bool {
        self.is_staging(sim) || self.holds_for_lesson(sim)
    }

    fn holds_for_lesson(&self, sim: &Sim) -> bool {
        let enemies = &sim.world().enemies;
        // A line may speak of the enemies that it came with, so they must be there to see.
        let is_entrance = || {
            sim.tick() < self.cued_at + LONGEST_ENTRANCE_TICKS
                && (0..enemies.len()).any(|index| enemies.warp_in_secs(index) > LAST_OF_WARP_SECS)
        };
        sim.rules().mode.dialogue_holds
            && !self.is_overtaken
            && !sim.is_halted()
            && self.speech(sim.content()).is_some()
            && !is_entrance()
    }

    /// Takes note that the player is playing and not only reading. Lines that would have held the
    /// run float by, and give way to the next scene.
    pub fn overtake(&mut self, sim: &Sim) {
        self.is_overtaken |= sim.rules().mode.dialogue_holds && self.queue.place().is_some();
    }

    /// Lets time pass. Unless `waits_for_reader`, a line that has had its time makes way.
    pub fn pass(&mut self, secs: f32, content: &Content, waits_for_reader: bool) {
        self.move_on(|queue| queue.pass(secs, content, waits_for_reader));
    }

    /// Shows the whole line if it is still appearing, and otherwise moves on.
    pub fn acknowledge(&mut self, content: &Content) {
        self.move_on(|queue| queue.acknowledge(content));
    }

    /// Skips the scene that is playing, as far as its question if it has one.
    pub fn skip(&mut self, content: &Content) {
        self.move_on(|queue| queue.skip(content));
    }

    /// Gives one of the answers on offer, if there is one at `index`.
    pub fn answer(&mut self, content: &Content, index: usize) {
        if let Some(answer) = self.move_on(|queue| queue.answer(content, index)) {
            self.backstory.told.choices.insert(answer.choice.clone());
            self.tellings.push(Telling::Answer(answer.choice.clone()));
        }
    }

    /// Works the queue, and strikes the scenes that end off the unfinished ones.
    fn move_on<T>(&mut self, work: impl FnOnce(&mut SceneQueue) -> T) -> T {
        let (result, unfinished) = (work(&mut self.queue), &mut self.backstory.told.unfinished);
        unfinished.drain(..unfinished.len() - self.queue.scenes().len());
        result
    }
}
