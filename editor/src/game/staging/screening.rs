//! Scenes that are shown outside any run: at the desk, to be watched again, or to their writer.

use std::sync::Arc;

use voidbreaker_engine::content::{Content, Id, Scene};
use voidbreaker_engine::dialogue::{Backstory, SceneQueue};

use super::StagedSet;
use crate::game::input::Reply;

/// Some scenes, each of which waits for its reader.
pub struct Screening {
    pub content: Arc<Content>,
    /// What has been heard, which decides what stands in a set.
    pub backstory: Backstory,
    /// Whether questions can be answered. In a scene that is watched again they cannot.
    pub takes_answers: bool,
    queue: SceneQueue,
    set: Option<StagedSet>,
}

/// A scene that was watched or skipped.
pub struct ScreeningEnd {
    pub scene: Id<Scene>,
    /// The name of the answer that it got.
    pub choice: Option<String>,
}

impl Screening {
    pub fn new(content: &Arc<Content>, scenes: Vec<Id<Scene>>, backstory: Backstory) -> Self {
        let (content, queue) = (Arc::clone(content), scenes.into_iter().collect());
        let mut screening = Self { content, backstory, takes_answers: true, queue, set: None };
        screening.follow(0.0);
        screening
    }

    /// Takes the reader's reply, or else lets a frame's time pass. Returns the scene that this ended.
    pub fn advance(&mut self, frame_secs: f32, reply: Option<Reply>) -> Option<ScreeningEnd> {
        let (content, queue) = (&*self.content, &mut self.queue);
        let (scene, scenes_before, mut answer) = (queue.place()?.scene, queue.scenes().len(), None);
        match reply {
            Some(Reply::Continue) => queue.acknowledge(content),
            Some(Reply::Answer(index)) => answer = queue.answer(content, index),
            Some(Reply::Skip) => queue.skip(content),
            None => queue.pass(frame_secs, content, true),
        }
        let choice = answer.map(|answer| answer.choice.clone());
        self.follow(frame_secs);
        (self.queue.scenes().len() < scenes_before).then_some(ScreeningEnd { scene, choice })
    }

    fn follow(&mut self, frame_secs: f32) {
        StagedSet::follow(&mut self.set, &self.content, self.queue.place(), frame_secs);
    }

    pub fn is_over(&self) -> bool {
        self.queue.scenes().is_empty()
    }

    pub fn queue(&self) -> &SceneQueue {
        &self.queue
    }

    pub fn set(&self) -> Option<&StagedSet> {
        self.set.as_ref()
    }
}
