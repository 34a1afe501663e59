//! Scenes that are shown outside any run: at the desk, to be watched again, or to their writer.

use std::sync::Arc;

use voidbreaker_engine::content::{Content, Id, Scene};
use voidbreaker_engine::dialogue::{Backstory, Narrator, Telling};

use super::set::StagedSet;
use crate::game::input::Reply;

/// Some scenes, each of which waits for its reader.
pub struct Screening {
    pub content: Arc<Content>,
    /// Whether questions can be answered. In a scene that is watched again they cannot.
    pub takes_answers: bool,
    narrator: Narrator,
    set: Option<StagedSet>,
}

/// A scene that was watched or skipped.
pub struct ScreeningEnd {
    pub scene: Id<Scene>,
    /// The name of the answer that it got.
    pub choice: Option<String>,
}

impl Screening {
    /// Begins to show `scenes`. What `backstory` has heard decides what stands in their sets.
    pub fn new(content: &Arc<Content>, scenes: Vec<Id<Scene>>, backstory: Backstory) -> Self {
        let Backstory { memory, mut told, .. } = backstory;
        told.unfinished = scenes.iter().map(|&id| content.dialogue.reference(id)).collect();
        let (narrator, content) = (Narrator::new(content, memory, told), Arc::clone(content));
        let mut screening = Self { content, takes_answers: true, narrator, set: None };
        screening.follow(0.0);
        screening
    }

    /// Takes the reader's reply, or else lets a frame's time pass. Returns the scene that this ended.
    pub fn advance(&mut self, frame_secs: f32, reply: Option<Reply>) -> Option<ScreeningEnd> {
        let (scene, scenes_before) = (self.narrator.queue().place()?.scene, self.scenes_left());
        match reply {
            Some(reply) => reply.give_to(&mut self.narrator, &self.content),
            None => self.narrator.pass(frame_secs, &self.content, true),
        }
        let choice = match self.narrator.take_tellings().pop() {
            Some(Telling::Answer(choice)) => Some(choice),
            _ => None,
        };
        self.follow(frame_secs);
        (self.scenes_left() < scenes_before).then_some(ScreeningEnd { scene, choice })
    }

    fn follow(&mut self, frame_secs: f32) {
        StagedSet::follow(&mut self.set, &self.content, self.narrator.queue().place(), frame_secs);
    }

    fn scenes_left(&self) -> usize {
        self.narrator.queue().scenes().len()
    }

    pub fn is_over(&self) -> bool {
        self.scenes_left() == 0
    }

    pub fn narrator(&self) -> &Narrator {
        &self.narrator
    }

    pub fn set(&self) -> Option<&StagedSet> {
        self.set.as_ref()
    }
}
