//! What is heard of a run in a window.

use std::sync::{Arc, Mutex, PoisonError};

use voidbreaker_engine::sim::Sim;

use super::mixer::Mixer;
use super::sounds::HeardSound;
use super::synth;
use crate::game::settings::Settings;
use crate::platform::sound::{self, SoundOutput};

/// The game's mixer, playing on the machine's sound output.
pub struct Soundtrack {
    mixer: Arc<Mutex<Mixer>>,
    _output: SoundOutput,
}

impl Soundtrack {
    /// Opens the sound output. Returns `None` on a machine with none, where the game is silent.
    pub fn open() -> Option<Self> {
        const _: () = assert!(synth::SAMPLE_RATE == sound::SAMPLE_RATE);
        let mixer = Arc::new(Mutex::new(Mixer::default()));
        let shared = Arc::clone(&mixer);
        let render = move |samples: &mut [f32]| {
            shared.lock().unwrap_or_else(PoisonError::into_inner).render(samples)
        };
        Some(Self { mixer, _output: SoundOutput::open(render)? })
    }

    /// Plays a frame's sounds. `shown` is the run on screen, and `running` is that too unless it is
    /// paused.
    pub fn play(
        &self,
        sounds: &[HeardSound],
        shown: Option<&Sim>,
        running: Option<&Sim>,
        has_music: bool,
        settings: &Settings,
    ) {
        let mut mixer = self.mixer.lock().unwrap_or_else(PoisonError::into_inner);
        mixer.set_volumes(settings);
        mixer.sequencer.is_wanted = has_music;
        mixer.follow_place(shown);
        mixer.follow_fight(running);
        sounds.iter().for_each(|&heard| mixer.play(heard));
    }
}
