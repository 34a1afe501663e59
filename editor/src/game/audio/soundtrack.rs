//! What is heard of a run in a window.

use std::sync::{Arc, Mutex, PoisonError};

use voidbreaker_engine::content::{Id, Music};
use voidbreaker_engine::sim::Sim;

use super::mixer::Mixer;
use super::sounds::HeardSound;
use super::synth;
use crate::game::settings::Settings;
use crate::platform::sound::{self, SoundOutput};

/// Which music a window wants.
#[derive(Clone, Copy)]
pub enum MusicChoice<'a> {
    /// None, unless a row has just been edited.
    Silence,
    /// That of the run's place, or of the menus.
    OfPlace,
    /// That of a staged scene, whatever run is behind it. With no row it is that of the menus.
    Staged { row: Option<(Id<Music>, &'a Music)>, intensity: f32 },
}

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
        music: MusicChoice,
        settings: &Settings,
    ) {
        let mut mixer = self.mixer.lock().unwrap_or_else(PoisonError::into_inner);
        mixer.set_volumes(settings);
        mixer.sequencer.is_wanted = !matches!(music, MusicChoice::Silence);
        if let MusicChoice::Staged { row, intensity } = music {
            mixer.follow_staging(row, intensity);
        } else {
            mixer.follow_place(shown);
            mixer.follow_fight(running);
        }
        sounds.iter().for_each(|&heard| mixer.play(heard));
    }
}
