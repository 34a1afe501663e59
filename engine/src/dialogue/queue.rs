//! Scenes that are played one after another, a line at a time.

use std::collections::VecDeque;

use crate::content::{Answer, Content, Id, Line, Scene};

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

/// How far a scene has come.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct ScenePlace {
    /// The scene.
    pub scene: Id<Scene>,
    /// The index of the line on screen. The credits come after the last.
    pub line: usize,
    /// How long that has been on screen.
    pub line_secs: f32,
}

/// The scene being played, and then those that wait.
#[derive(Clone, Debug, Default)]
pub struct SceneQueue {
    scenes: VecDeque<Id<Scene>>,
    line: usize,
    line_secs: f32,
    /// Whether the next question has had its answer elsewhere, and so need not wait for one.
    is_answered: bool,
}

impl FromIterator<Id<Scene>> for SceneQueue {
    fn from_iter<T: IntoIterator<Item = Id<Scene>>>(scenes: T) -> Self {
        Self { scenes: scenes.into_iter().collect(), ..Self::default() }
    }
}

impl SceneQueue {
    /// The scenes that have not ended, in order.
    pub fn scenes(&self) -> &VecDeque<Id<Scene>> {
        &self.scenes
    }

    pub(super) fn push(&mut self, scene: Id<Scene>) {
        self.scenes.push_back(scene);
    }

    /// How far the first scene has come, if there is one.
    pub fn place(&self) -> Option<ScenePlace> {
        let &scene = self.scenes.front()?;
        Some(ScenePlace { scene, line: self.line, line_secs: self.line_secs })
    }

    /// The line on screen, if there is one.
    pub fn speech<'a>(&self, content: &'a Content) -> Option<Speech<'a>> {
        let scene = &content.dialogue[*self.scenes.front()?];
        let line = scene.lines.get(self.line)?;
        let letters = line.text.chars().count();
        let letters_shown = ((self.line_secs * LETTERS_PER_SEC) as usize).min(letters);
        let is_asking = self.line + 1 == scene.lines.len() && letters_shown == letters;
        Some(Speech { line, letters_shown, answers: if is_asking { &scene.answers } else { &[] } })
    }

    /// Whether the first scene's lines are over and its credits are rolling.
    pub fn is_at_credits(&self, content: &Content) -> bool {
        let scene = self.scenes.front().map(|&id| &content.dialogue[id]);
        scene.is_some_and(|scene| self.line == scene.lines.len() && !scene.credits.is_empty())
    }

    /// Lets time pass. Unless `waits_for_reader`, a line that has had its time makes way.
    pub fn pass(&mut self, secs: f32, content: &Content, waits_for_reader: bool) {
        self.line_secs += secs;
        let is_over = match self.speech(content) {
            None => !(waits_for_reader && self.is_at_credits(content)),
            Some(speech) => !waits_for_reader && self.line_secs > self.floating_secs(speech),
        };
        if is_over {
            self.next_line(content);
        }
    }

    fn floating_secs(&self, speech: Speech) -> f32 {
        let letters = speech.line.text.chars().count() as f32;
        // Lines hurry when others wait, so that the words keep up with a quick fight.
        let linger_secs =
            (LINGER_SECS + LINGER_SECS_PER_LETTER * letters) / self.scenes.len() as f32;
        let is_asking = !speech.answers.is_empty() && !self.is_answered;
        letters / LETTERS_PER_SEC + if is_asking { ANSWER_SECS } else { linger_secs }
    }

    /// Shows the whole line if it is still appearing, and otherwise moves on.
    pub fn acknowledge(&mut self, content: &Content) {
        let letters = |speech: &Speech| speech.line.text.chars().count();
        match self.speech(content).filter(|speech| speech.letters_shown < letters(speech)) {
            Some(speech) => self.line_secs = (letters(&speech) + 1) as f32 / LETTERS_PER_SEC,
            None => self.next_line(content),
        }
    }

    /// Gives one of the answers on offer and returns it, if there is one at `index`.
    pub fn answer<'a>(&mut self, content: &'a Content, index: usize) -> Option<&'a Answer> {
        let answer = self.speech(content)?.answers.get(index)?;
        self.next_line(content);
        Some(answer)
    }

    /// Takes note of an answer that a recording holds, which may come before its question is shown.
    pub(super) fn count_as_answered(&mut self) {
        self.is_answered = true;
    }

    /// Skips the first scene. A question that has yet to be asked is not skipped with it.
    pub fn skip(&mut self, content: &Content) {
        let Some(scene) = self.scenes.front().map(|&id| &content.dialogue[id]) else { return };
        if !scene.answers.is_empty() && self.line + 1 < scene.lines.len() {
            (self.line, self.line_secs) = (scene.lines.len() - 1, 0.0);
        } else {
            self.next_scene(content);
        }
    }

    fn next_line(&mut self, content: &Content) {
        (self.line, self.line_secs) = (self.line + 1, 0.0);
        if self.speech(content).is_none() && !self.is_at_credits(content) {
            self.next_scene(content);
        }
    }

    fn next_scene(&mut self, content: &Content) {
        let ended = self.scenes.pop_front();
        self.is_answered &= ended.is_some_and(|id| content.dialogue[id].answers.is_empty());
        (self.line, self.line_secs) = (0, 0.0);
    }
}
