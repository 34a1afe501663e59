//! Who says what when. A [`Narrator`] only watches a run, so words never change an outcome.

mod cues;
mod memory;

pub use memory::{DialogueMemory, RunDialogue};

use std::collections::VecDeque;

use crate::content::{Answer, Content, Id, Line, Moment, Scene};
use crate::math::{TICKS_PER_SEC, Tick};
use crate::sim::Sim;
use crate::world::Event;

const LETTERS_PER_SEC: f32 = 55.0;
/// A floating line stays this long once it is all there, and longer for each of its letters.
const LINGER_SECS: f32 = 1.3;
const LINGER_SECS_PER_LETTER: f32 = 0.03;
/// How long a question floats before silence is taken for the answer.
const ANSWER_SECS: f32 = 25.0;
/// The longest that a run goes on under a line that would hold it, for enemies to finish appearing.
const LONGEST_ENTRANCE_TICKS: Tick = TICKS_PER_SEC * 3 / 2;
/// An enemy with this much of its warp left looks whole, and cannot be shot yet.
const LAST_OF_WARP_SECS: f32 = 0.04;

/// The line on screen.
#[derive(Clone, Copy, Debug)]
pub struct Speech<'a> {
    /// The whole line.
    pub line: &'a Line,
    /// How many of the line's letters have appeared.
    pub letters_shown: usize,
    /// What the player can answer. It is empty until a scene's last line has fully appeared.
    pub answers: &'a [Answer],
}

/// Plays the scenes of one run, one line at a time.
#[derive(Clone, Debug, Default)]
pub struct Narrator {
    memory: DialogueMemory,
    told: RunDialogue,
    /// The scene being played, then those that wait.
    queue: VecDeque<Id<Scene>>,
    line: usize,
    line_secs: f32,
    /// The tick that set off the latest scene.
    cued_at: Tick,
    /// Whether the player has played on under the scenes in the queue, which then hold nothing up.
    is_overtaken: bool,
}

impl Narrator {
    /// A narrator that carries on from what was `told` already, which is nothing for a new run.
    pub fn new(content: &Content, memory: DialogueMemory, mut told: RunDialogue) -> Self {
        let mut queue = VecDeque::new();
        told.unfinished.retain(|name| content.find("", name).map(|id| queue.push_back(id)).is_ok());
        Self { memory, told, queue, ..Self::default() }
    }

    /// What has been said so far.
    pub fn told(&self) -> &RunDialogue {
        &self.told
    }

    /// Takes in the step that led to `sim`'s tick.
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
            self.hush();
        }
        if let Some(wave) = failed_lesson {
            self.forget(content, &[Moment::WaveStart { wave }, Moment::Died]);
        }
        for moment in cues::moments(sim) {
            let Some(id) = cues::best_scene(sim, moment, &self.memory, &self.told) else {
                continue;
            };
            if self.is_overtaken {
                self.hush();
            }
            self.told.scenes.insert(content.dialogue.key(id).reference());
            self.told.lore.extend(
                content.dialogue[id].unlocks.iter().map(|&lore| content.lore.key(lore).reference()),
            );
            self.told.unfinished.push_back(content.dialogue.key(id).reference());
            self.queue.push_back(id);
            self.cued_at = sim.tick();
        }
        // Nobody needs to confirm that they have died.
        self.is_overtaken |= failed_lesson.is_some();
    }

    /// Lets the scenes of these moments be played again.
    fn forget(&mut self, content: &Content, moments: &[Moment]) {
        for (id, _) in content.dialogue.iter().filter(|(_, scene)| moments.contains(&scene.when)) {
            self.told.scenes.remove(&content.dialogue.key(id).reference());
        }
    }

    /// The headline of the scene that the run has ended with, if that has one.
    pub fn headline<'a>(&self, sim: &'a Sim) -> Option<&'a str> {
        let (scenes, ending) = (&sim.content().dialogue, cues::ending(sim.summary().outcome?));
        let mut endings = sim.rules().mode.dialogue.iter().filter(|&&id| scenes[id].when == ending);
        let told = endings.find(|&&id| self.told.scenes.contains(&scenes.key(id).reference()))?;
        Some(scenes[*told].headline.as_str()).filter(|headline| !headline.is_empty())
    }

    /// Whether a run that a person is playing should wait for the line on screen to be read.
    pub fn holds(&self, sim: &Sim) -> bool {
        let (world, enemies) = (sim.world(), &sim.world().enemies);
        let is_halted = sim.is_over() || !world.progress.offer.is_empty();
        // A line may speak of the enemies that it came with, so they must be there to see.
        let is_entrance = || {
            world.tick < self.cued_at + LONGEST_ENTRANCE_TICKS
                && (0..enemies.len()).any(|index| enemies.warp_in_secs(index) > LAST_OF_WARP_SECS)
        };
        sim.rules().mode.dialogue_holds
            && !self.is_overtaken
            && !is_halted
            && self.speech(sim.content()).is_some()
            && !is_entrance()
    }

    /// Takes note that the player is playing and not only reading. Lines that would have held the
    /// run float by, and give way to the next scene.
    pub fn overtake(&mut self, sim: &Sim) {
        self.is_overtaken |= sim.rules().mode.dialogue_holds && !self.queue.is_empty();
    }

    /// Drops the line on screen and all that wait.
    pub(crate) fn hush(&mut self) {
        self.queue.clear();
        self.told.unfinished.clear();
        (self.line, self.line_secs, self.is_overtaken) = (0, 0.0, false);
    }

    /// The line on screen, if there is one.
    pub fn speech<'a>(&self, content: &'a Content) -> Option<Speech<'a>> {
        let scene = &content.dialogue[*self.queue.front()?];
        let line = scene.lines.get(self.line)?;
        let letters = line.text.chars().count();
        let letters_shown = ((self.line_secs * LETTERS_PER_SEC) as usize).min(letters);
        let is_asking = self.line + 1 == scene.lines.len() && letters_shown == letters;
        Some(Speech { line, letters_shown, answers: if is_asking { &scene.answers } else { &[] } })
    }

    /// Lets time pass. Unless `waits_for_reader`, a line that has had its time makes way.
    pub fn pass(&mut self, secs: f32, content: &Content, waits_for_reader: bool) {
        self.line_secs += secs;
        let is_over = self.speech(content).is_none_or(|speech| {
            let letters = speech.line.text.chars().count() as f32;
            // Lines hurry when others wait, so that the words keep up with a quick fight.
            let linger_secs =
                (LINGER_SECS + LINGER_SECS_PER_LETTER * letters) / self.queue.len() as f32;
            let linger_secs = if speech.answers.is_empty() { linger_secs } else { ANSWER_SECS };
            !waits_for_reader && self.line_secs > letters / LETTERS_PER_SEC + linger_secs
        });
        if is_over {
            self.next_line(content);
        }
    }

    /// Shows the whole line if it is still appearing, and otherwise moves on.
    pub fn acknowledge(&mut self, content: &Content) {
        let Some(speech) = self.speech(content) else { return };
        let letters = speech.line.text.chars().count();
        if speech.letters_shown < letters {
            self.line_secs = (letters + 1) as f32 / LETTERS_PER_SEC;
        } else {
            self.next_line(content);
        }
    }

    /// Gives one of the answers on offer, if there is one at `index`.
    pub fn answer(&mut self, content: &Content, index: usize) {
        if let Some(answer) = self.speech(content).and_then(|speech| speech.answers.get(index)) {
            self.told.choices.insert(answer.choice.clone());
            self.next_line(content);
        }
    }

    fn next_line(&mut self, content: &Content) {
        (self.line, self.line_secs) = (self.line + 1, 0.0);
        if self.speech(content).is_none() {
            self.queue.pop_front();
            self.told.unfinished.pop_front();
            self.line = 0;
        }
    }
}
