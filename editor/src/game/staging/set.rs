//! The set behind a staged scene: its place, which goes on moving, and its camera.

use std::sync::Arc;

use egui::lerp;
use voidbreaker_engine::content::{Content, Framing, Id, Map, Mode, Scene, Staging};
use voidbreaker_engine::dialogue::ScenePlace;
use voidbreaker_engine::math::TICK_SECS;
use voidbreaker_engine::rehearsal::{Act, Rehearsal};
use voidbreaker_engine::sim::{Setup, Sim};
use voidbreaker_engine::world::Input;

use crate::game::audio::MusicChoice;

/// How long the camera takes to go back when another scene begins in the same set.
const RETURN_SECS: f32 = 1.5;
/// The place does not make up for more of a slow frame than this.
const LONGEST_FRAME_SECS: f32 = 0.1;

/// The mode whose arena and controls a scene is shown with, outside a run.
pub fn mode_of_scene(content: &Content, scene: Id<Scene>) -> Option<Id<Mode>> {
    content.modes_with_scene(scene).chain(content.modes.iter().map(|(id, _)| id)).next()
}

/// A set that is on screen.
pub struct StagedSet {
    content: Arc<Content>,
    staging: Id<Staging>,
    /// A run with nobody in it, so that the map's trams and weather move as they do in play.
    place: Option<Box<Rehearsal>>,
    secs_since_step: f32,
    /// The scene and the line that the camera has taken its orders from.
    cue: Option<(Id<Scene>, usize)>,
    /// Where the camera's move began, and where it ends.
    path: [Framing; 2],
    moved_secs: f32,
}

impl StagedSet {
    /// Lets a frame's time pass in `set`, which is first built or struck if the scene at `place` has
    /// another or none.
    pub fn follow(
        set: &mut Option<Self>,
        content: &Arc<Content>,
        place: Option<ScenePlace>,
        frame_secs: f32,
    ) {
        let staged = place.and_then(|place| Some((place, content.dialogue[place.scene].staging?)));
        set.take_if(|set| staged.is_none_or(|(_, staging)| staging != set.staging));
        if let Some((place, staging)) = staged {
            let set = set.get_or_insert_with(|| Self::new(content, staging, place.scene));
            set.direct_camera(content, place);
            set.pass(frame_secs);
        }
    }

    fn new(content: &Arc<Content>, staging: Id<Staging>, scene: Id<Scene>) -> Self {
        let row = &content.stagings[staging];
        Self {
            content: Arc::clone(content),
            staging,
            place: row
                .map
                .and_then(|map| deserted(content, mode_of_scene(content, scene)?, map))
                .map(Box::new),
            secs_since_step: 0.0,
            cue: None,
            path: [row.camera; 2],
            moved_secs: 0.0,
        }
    }

    fn direct_camera(&mut self, content: &Content, place: ScenePlace) {
        let before = self.cue.replace((place.scene, place.line));
        if before == self.cue {
            return;
        }
        let line = content.dialogue[place.scene].lines.get(place.line);
        let is_next_scene = before.is_some_and(|(scene, _)| scene != place.scene);
        let back = is_next_scene.then_some(Framing { secs: RETURN_SECS, ..self.row().camera });
        if let Some(goal) = line.and_then(|line| line.camera).or(back) {
            (self.path, self.moved_secs) = ([self.framing(false), goal], 0.0);
        }
    }

    fn pass(&mut self, frame_secs: f32) {
        self.moved_secs += frame_secs;
        self.secs_since_step += frame_secs.min(LONGEST_FRAME_SECS);
        while self.secs_since_step >= TICK_SECS {
            self.secs_since_step -= TICK_SECS;
            self.place.iter_mut().for_each(|place| place.step(Input::default()));
        }
    }

    /// What the camera looks at now. A camera that `cuts` makes each move at once.
    pub fn framing(&self, cuts: bool) -> Framing {
        let [from, to] = self.path;
        if cuts || self.moved_secs >= to.secs {
            return to;
        }
        let share = egui::emath::easing::sin_in_out(self.moved_secs / to.secs);
        let between = |from, to| lerp(from..=to, share);
        Framing {
            x: between(from.x, to.x),
            y: between(from.y, to.y),
            zoom: between(from.zoom, to.zoom),
            ..to
        }
    }

    /// The content that the set was built from, whose rows [`Self::row`] names.
    pub fn content(&self) -> &Content {
        &self.content
    }

    pub fn row(&self) -> &Staging {
        &self.content.stagings[self.staging]
    }

    /// The set's place if it has one, with how far it is from its previous tick to the present one.
    pub fn place(&self) -> Option<(&Sim, f32)> {
        self.place.as_ref().map(|place| (place.sim(), self.secs_since_step / TICK_SECS))
    }

    pub fn music(&self) -> MusicChoice<'_> {
        let row = self.row().music.map(|id| (id, &self.content.music[id]));
        MusicChoice::Staged { row, intensity: self.row().intensity }
    }
}

/// A map with nobody in it. If the mode cannot be started, there is none, and the scene plays in the dark.
fn deserted(content: &Arc<Content>, mode: Id<Mode>, map: Id<Map>) -> Option<Rehearsal> {
    let mut setup = Setup::new(&content.modes.reference(mode));
    (setup.map, setup.is_invulnerable) = (Some(content.maps.reference(map)), true);
    let rehearsal = Rehearsal::new(content, &setup, Act::Deserted);
    rehearsal.inspect_err(|problems| log::warn!("A set has no map: {problems}")).ok()
}
