//! From cues to sound. Everything is synthesised.

mod mixer;
mod music;
mod sounds;
mod synth;

use std::any::Any;
use std::sync::{Arc, Mutex, PoisonError};

use maudio::audio::sample_rate::SampleRate;

use maudio::device::device_builder::{DeviceBuilder, DeviceBuilderOps as _};
use mixer::Mixer;
pub use sounds::{Heard, Sound};
use voidbreaker_engine::sim::Sim;

use crate::game::settings::Settings;

/// At this share of health or less, or one hit point, the heart is heard.
const LOW_HEALTH: f32 = 0.2;

/// The machine's sound output.
pub struct Speaker {
    mixer: Arc<Mutex<Mixer>>,
    /// It plays for as long as this is kept.
    _device: Box<dyn Any>,
}

impl Speaker {
    /// `None` on a machine with no sound, where the game is silent.
    pub fn open() -> Option<Self> {
        const _: () = assert!(synth::SAMPLE_RATE == 48_000);
        let mixer = Arc::new(Mutex::new(Mixer::default()));
        let shared = Arc::clone(&mixer);
        let device = DeviceBuilder::playback()
            .f32()
            .playback_channels(2)
            .sample_rate(SampleRate::Sr48000)
            .with_callback(move |_, samples| {
                shared.lock().unwrap_or_else(PoisonError::into_inner).render(samples)
            })
            .and_then(|mut device| device.device_start().map(|()| device));
        let device = device.inspect_err(|error| log::warn!("No sound: {error}")).ok()?;
        Some(Self { mixer, _device: Box::new(device) })
    }

    /// Plays a frame's sounds. `running` is the run, while it is moving.
    pub fn play(
        &self,
        sounds: &[Heard],
        running: Option<&Sim>,
        has_music: bool,
        settings: &Settings,
    ) {
        let mut mixer = self.mixer.lock().unwrap_or_else(PoisonError::into_inner);
        // Squared, since loudness is heard that way.
        mixer.effects_volume = (settings.master_volume * settings.effects_volume).powi(2);
        mixer.music_volume =
            if has_music { (settings.master_volume * settings.music_volume).powi(2) } else { 0.0 };
        mixer.music.wanted_intensity = running.map_or(0.0, intensity);
        sounds.iter().for_each(|&heard| mixer.play(heard));
        let health = running.filter(|sim| !sim.is_over()).map(|sim| sim.world().player.health);
        if health.is_some_and(|it| {
            it.current() < it.max() && it.current() <= (LOW_HEALTH * it.max()).max(1.0)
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
