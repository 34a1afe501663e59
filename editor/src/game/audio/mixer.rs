//! Mixes sounds and music into one buffer, with no device needed.

use voidbreaker_engine::content::{Id, Music};
use voidbreaker_engine::sim::Sim;

use super::house_music::music_for;
use super::layer::{self, LayerFrames, MixLayer};
use super::proc_sounds::NOTES;
use super::sequencer::{Mood, Sequencer};
use super::sounds::{HeardSound, Sound};
use super::synth::{SAMPLE_RATE, SAMPLE_SECS, SynthTone, Voice};
use crate::game::settings::Settings;

/// The limiter keeps every sample within this amplitude, so that nothing clips.
pub const CEILING: f32 = 0.85;
/// The limiter and the dip keep this share of their peaks in each frame, so they let go in about a
/// tenth of a second.
const RELEASE: f32 = 0.9998;
/// A sound of danger with this amplitude halves the other layers.
const HALVING_DANGER: f32 = 0.3;
/// A gain closes this share of its gap in each frame. That takes some 5 ms, and a jump would click.
const GAIN_EASING: f32 = SAMPLE_SECS / 0.005;
/// The least time between the sounds of any two procs.
const PROC_GAP_SECS: f32 = 0.15;
/// A sound that starts this often in a second has half its power. So the first shot of a volley
/// stands out, and a horde does not become a wall of noise.
const HALVING_STARTS_PER_SEC: f32 = 4.0;
/// A wounded player's heartbeat is heard at this share of health or less, or at one hit point.
const LOW_HEALTH: f32 = 0.2;
/// Voices that are over are removed once in this many frames.
const SWEEP_FRAMES: u64 = 128;

/// Sums every tone that is sounding.
pub struct Mixer {
    pub effects_volume: f32,
    pub music_volume: f32,
    pub sequencer: Sequencer,
    voices: [Vec<Voice>; MixLayer::ALL.len()],
    /// Each layer's gain, on its way to what the volumes and the danger ask for.
    gains: [f32; MixLayer::ALL.len()],
    /// How many frames have been rendered.
    frames: u64,
    /// The frame from which each note of each sound may be made again.
    free_from: [[u64; NOTES]; Sound::ALL.len()],
    procs_free_from: u64,
    /// For each sound, about how many starts a second it had at its latest, and the frame of that.
    recent_starts: [(f32, u64); Sound::ALL.len()],
    danger_peak: f32,
    peak: f32,
}

impl Default for Mixer {
    /// A new mixer is silent until it is given volumes.
    fn default() -> Self {
        Self {
            effects_volume: 0.0,
            music_volume: 0.0,
            sequencer: Sequencer::default(),
            voices: MixLayer::ALL.map(|layer| Vec::with_capacity(layer.most_voices())),
            gains: [0.0; _],
            frames: 0,
            free_from: [[0; _]; _],
            procs_free_from: 0,
            recent_starts: [(0.0, 0); _],
            danger_peak: 0.0,
            peak: 0.0,
        }
    }
}

impl Mixer {
    pub fn set_volumes(&mut self, settings: &Settings) {
        // Volumes are squared, so that equal steps of a slider sound about equal.
        self.effects_volume = (settings.master_volume * settings.effects_volume).powi(2);
        self.music_volume = (settings.master_volume * settings.music_volume).powi(2);
    }

    /// Plays the music of the place that a run is in, or with no run that of the menus.
    pub fn follow_place(&mut self, shown: Option<&Sim>) {
        self.follow_music(music_for(shown));
    }

    /// Plays the music of a staged scene, with the voices of a fight as hard as `intensity`.
    pub fn follow_staging(&mut self, row: Option<(Id<Music>, &Music)>, intensity: f32) {
        self.follow_music(row.map_or_else(|| music_for(None), |(id, music)| (Some(id), music)));
        self.sequencer.mood = Mood { intensity, boss_phase: 0 };
        self.sequencer.settle();
    }

    fn follow_music(&mut self, (row, music): (Option<Id<Music>>, &Music)) {
        if self.sequencer.follow(row, music) {
            for layer in [MixLayer::Music, MixLayer::Boss] {
                self.voices[layer as usize].iter_mut().for_each(Voice::release);
            }
        }
    }

    /// Follows a run's fight with the music's mood and the player's heart. `None` is a pause.
    pub fn follow_fight(&mut self, running: Option<&Sim>) {
        self.sequencer.mood = running.map(Mood::of).unwrap_or_default();
        let health = running.filter(|sim| !sim.is_over()).map(|sim| sim.world().player.health);
        if health.is_some_and(|health| {
            health.current() < health.max()
                && health.current() <= (LOW_HEALTH * health.max()).max(1.0)
        }) {
            self.play(Sound::Heartbeat.into());
        }
    }

    /// Starts a sound, unless the same one started too recently. If too many voices of its layer are
    /// sounding, the oldest are dropped.
    pub fn play(&mut self, HeardSound { sound, note, pitch, pan }: HeardSound) {
        let ((gap_secs, tones), layer) = (sound.recipe(), sound.layer());
        let free_from = &mut self.free_from[sound as usize][note];
        if self.frames < *free_from
            || (layer == MixLayer::Procs && self.frames < self.procs_free_from)
        {
            return;
        }
        let frame_after = |secs: f32| self.frames + (secs * SAMPLE_RATE as f32) as u64;
        *free_from = frame_after(gap_secs);
        if layer == MixLayer::Procs {
            self.procs_free_from = frame_after(PROC_GAP_SECS);
        }
        let share = self.tire(sound);
        let voices = &mut self.voices[layer as usize];
        voices.drain(..(voices.len() + tones.len()).saturating_sub(layer.most_voices()));
        let tones = tones.iter().map(|&tone| SynthTone { gain: tone.gain * share, ..tone });
        voices.extend(tones.map(|tone| Voice::new(tone, pitch, pan)));
    }

    /// Counts a start of a sound, and returns the share of its gain that earlier ones leave it.
    fn tire(&mut self, sound: Sound) -> f32 {
        let (starts, latest) = self.recent_starts[sound as usize];
        let starts = starts * (-SAMPLE_SECS * (self.frames - latest) as f32).exp();
        self.recent_starts[sound as usize] = (starts + 1.0, self.frames);
        (1.0 + starts / HALVING_STARTS_PER_SEC).sqrt().recip()
    }

    /// Fills a buffer of left and right samples in turn.
    pub fn render(&mut self, samples: &mut [f32]) {
        for frame in samples.as_chunks_mut::<2>().0 {
            *frame = layer::sum(&self.next_frame());
        }
    }

    /// Moves on by a frame, and returns each layer's share of it.
    pub fn next_frame(&mut self) -> LayerFrames {
        if self.frames.is_multiple_of(SWEEP_FRAMES) {
            self.voices.iter_mut().for_each(|voices| voices.retain(|voice| !voice.is_over()));
        }
        self.frames += 1;
        self.sequencer.next_frame(|layer, voice| {
            // A note with no room is left out, because cutting off a long one would click.
            let voices = &mut self.voices[layer as usize];
            if voices.len() < layer.most_voices() {
                voices.push(voice);
            }
        });
        let mut layers = LayerFrames::default();
        for (frame, voices) in layers.iter_mut().zip(&mut self.voices) {
            for voice in voices {
                let [left, right] = voice.next_frame();
                *frame = [frame[0] + left, frame[1] + right];
            }
        }
        self.apply_gains(&mut layers);
        self.limit(&mut layers);
        layers
    }

    /// Applies the volumes, and makes room for danger.
    fn apply_gains(&mut self, layers: &mut LayerFrames) {
        let [left, right] = layers[MixLayer::Danger as usize];
        self.danger_peak = (self.danger_peak * RELEASE).max(left.abs()).max(right.abs());
        let dip = HALVING_DANGER / (HALVING_DANGER + self.danger_peak);
        // With the effects turned off there is no danger to make room for.
        let music_dip = if self.effects_volume > 0.0 { dip } else { 1.0 };
        let music_volume = if self.sequencer.is_audible() { self.music_volume } else { 0.0 };
        for layer in MixLayer::ALL {
            let wanted = match layer {
                MixLayer::Music | MixLayer::Boss => music_volume * music_dip,
                MixLayer::Effects | MixLayer::Procs => self.effects_volume * dip,
                MixLayer::Danger => self.effects_volume,
            };
            let (gain, frame) = (&mut self.gains[layer as usize], &mut layers[layer as usize]);
            *gain += (wanted - *gain) * GAIN_EASING;
            *frame = [frame[0] * *gain, frame[1] * *gain];
        }
    }

    fn limit(&mut self, layers: &mut LayerFrames) {
        let [left, right] = layer::sum(layers);
        self.peak = (self.peak * RELEASE).max(left.abs()).max(right.abs());
        if self.peak > CEILING {
            layers.as_flattened_mut().iter_mut().for_each(|sample| *sample *= CEILING / self.peak);
        }
    }

    /// How many tones are sounding or waiting to.
    #[cfg(test)]
    pub fn voice_count(&self) -> usize {
        self.voices.iter().map(Vec::len).sum()
    }
}
