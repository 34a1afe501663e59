//! Who says what when. A [`Narrator`] only watches a run, so words never change an outcome.

mod cues;
mod memory;

pub use memory::{DialogueMemory, RunDialogue};

use std::collections::VecDeque;

use crate::content::{Answer, Content, Id, Line, Scene};
use crate::sim::Sim;
use crate::world::Event;

const LETTERS_PER_SEC: f32 = 55.0;
/// A floating line stays this long once it is all there, and longer for each of its letters.
const LINGER_SECS: f32 = 1.3;
const LINGER_SECS_PER_LETTER: f32 = 0.03;
/// How long a question floats before silence is taken for the answer.
const ANSWER_SECS: f32 = 25.0;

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
        let content = sim.content();
        // The last words do not wait behind older ones.
        if sim.world().events.iter().any(|event| matches!(event, Event::Ended { .. })) {
            self.hush();
        }
        for moment in cues::moments(sim) {
            let Some(id) = cues::best_scene(sim, moment, &self.memory, &self.told) else {
                continue;
            };
            self.told.scenes.insert(content.dialogue.key(id).reference());
            self.told.lore.extend(
                content.dialogue[id].unlocks.iter().map(|&lore| content.lore.key(lore).reference()),
            );
            self.told.unfinished.push_back(content.dialogue.key(id).reference());
            self.queue.push_back(id);
        }
    }

    /// Drops the line on screen and all that wait.
    pub(crate) fn hush(&mut self) {
        self.queue.clear();
        self.told.unfinished.clear();
        (self.line, self.line_secs) = (0, 0.0);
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
