//! What is heard of a run: its sounds, its music and the player's heart.

use std::sync::{Arc, Mutex, PoisonError};

use voidbreaker_engine::sim::Sim;

use super::mixer::Mixer;
use super::sounds::{HeardSound, Sound};
use super::synth;
use crate::game::settings::Settings;
use crate::platform::sound::{self, SoundOutput};

/// A wounded player's heartbeat is heard at this share of health or less, or at one hit point.
const LOW_HEALTH: f32 = 0.2;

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

    /// Plays a frame's sounds. `running` is the run on screen, or `None` while that is paused.
    pub fn play(
        &self,
        sounds: &[HeardSound],
        running: Option<&Sim>,
        has_music: bool,
        settings: &Settings,
    ) {
        let mut mixer = self.mixer.lock().unwrap_or_else(PoisonError::into_inner);
        // Volumes are squared, so that equal steps of a slider sound about equal.
        mixer.effects_volume = (settings.master_volume * settings.effects_volume).powi(2);
        mixer.music_volume =
            if has_music { (settings.master_volume * settings.music_volume).powi(2) } else { 0.0 };
        mixer.music.wanted_intensity = running.map_or(0.0, intensity);
        sounds.iter().for_each(|&heard| mixer.play(heard));
        let health = running.filter(|sim| !sim.is_over()).map(|sim| sim.world().player.health);
        if health.is_some_and(|health| {
            health.current() < health.max()
                && health.current() <= (LOW_HEALTH * health.max()).max(1.0)
        }) {
            mixer.play(Sound::Heartbeat.into());
        }
    }
}

/// How hard the fight is, from 0 to 1.
fn intensity(sim: &Sim) -> f32 {
    let enemies = &sim.world().enemies;
    match enemies.boss_index() {
        _ if sim.is_over() => 0.0,
        Some(_) => 1.0,
        None => {
            (0.2 + 0.1 * (enemies.len() as f32).ln_1p() + 0.01 * sim.world().progress.wave as f32)
                .min(0.85)
        }
    }
}
