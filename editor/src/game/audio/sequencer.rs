//! Turning a row of music into tones as time passes.

use voidbreaker_engine::content::{Id, Music, MusicVoice};
use voidbreaker_engine::sim::Sim;

use super::house_music::music_for;
use super::layer::MixLayer;
use super::synth::{SAMPLE_RATE, SynthTone, Voice};

/// The pitch that a row's key is counted from.
const A_HERTZ: f32 = 220.0;
const STEPS_PER_BEAT: f32 = 4.0;
/// The intensity closes this share of its gap to the fight's in each step, which takes a few bars.
const INTENSITY_EASING: f32 = 0.06;
/// The easing never arrives, so a voice comes in this near to its intensity.
const INTENSITY_SLACK: f32 = 0.001;
/// How long music that is otherwise silent plays after an edit.
const AUDITION_FRAMES: u32 = 10 * SAMPLE_RATE;
/// An echo is heard this far to one side.
const ECHO_PAN: f32 = 0.7;

/// What decides which voices play.
#[derive(Clone, Copy, Default)]
pub struct Mood {
    /// How hard the fight is, from 0 to 1.
    pub intensity: f32,
    /// The phase of the oldest boss, counted from 1. With no boss it is 0.
    pub boss_phase: u32,
}

impl Mood {
    const FULL: Self = Self { intensity: 1.0, boss_phase: u32::MAX };

    /// The mood of a run that is not paused.
    pub fn of(sim: &Sim) -> Self {
        let (enemies, wave) = (&sim.world().enemies, sim.world().progress.wave);
        match enemies.boss_index() {
            _ if sim.is_over() => Self::default(),
            Some(boss) => Self { intensity: 1.0, boss_phase: u32::from(enemies.phase[boss]) + 1 },
            None => {
                let intensity = 0.2 + 0.1 * (enemies.len() as f32).ln_1p() + 0.01 * wave as f32;
                Self { intensity: intensity.min(0.85), boss_phase: 0 }
            }
        }
    }
}

/// Loops through the steps of one piece of music.
pub struct Sequencer {
    /// The mood of the fight. Voices follow its intensity over a few bars, and its boss at once.
    pub mood: Mood,
    /// Whether the window wants music. Without it, only an edit is heard.
    pub is_wanted: bool,
    row: Option<Id<Music>>,
    music: Music,
    intensity: f32,
    step: usize,
    frames_to_step: u32,
    audition_frames_left: u32,
}

impl Default for Sequencer {
    fn default() -> Self {
        let (row, music) = music_for(None);
        Self {
            mood: Mood::default(),
            is_wanted: true,
            row,
            music: music.clone(),
            intensity: 0.0,
            step: 0,
            frames_to_step: 0,
            audition_frames_left: 0,
        }
    }
}

impl Sequencer {
    /// Takes up the music of a row, and returns whether that is another row. Another starts from its
    /// beginning, and an edit of the same one keeps its place.
    pub fn follow(&mut self, row: Option<Id<Music>>, music: &Music) -> bool {
        let is_another = std::mem::replace(&mut self.row, row) != row;
        if self.music != *music {
            self.music = music.clone();
            self.audition_frames_left = if self.is_wanted { 0 } else { AUDITION_FRAMES };
        }
        if is_another {
            (self.step, self.audition_frames_left) = (0, 0);
        }
        is_another
    }

    /// Goes straight to the mood's intensity, as if the fight had been on for a while.
    pub fn settle(&mut self) {
        self.intensity = self.mood.intensity;
    }

    pub fn is_audible(&self) -> bool {
        self.is_wanted || self.audition_frames_left > 0
    }

    /// Moves on by a frame, and gives `play` each voice that begins in it.
    pub fn next_frame(&mut self, mut play: impl FnMut(MixLayer, Voice)) {
        self.audition_frames_left = self.audition_frames_left.saturating_sub(1);
        if self.frames_to_step > 0 {
            self.frames_to_step -= 1;
            return;
        }
        self.intensity += (self.mood.intensity - self.intensity) * INTENSITY_EASING;
        // An audition plays every voice, since any may be the one that was edited.
        let mood = if self.is_wanted {
            Mood { intensity: self.intensity, ..self.mood }
        } else {
            Mood::FULL
        };
        if self.is_audible() {
            for voice in &self.music.voices {
                self.play_step(voice, mood, &mut play);
            }
        }
        let swing = if self.step.is_multiple_of(2) { self.music.swing } else { -self.music.swing };
        self.frames_to_step = (self.step_secs() * (1.0 + swing) * SAMPLE_RATE as f32) as u32 - 1;
        self.step += 1;
    }

    fn step_secs(&self) -> f32 {
        60.0 / self.music.beats_per_minute / STEPS_PER_BEAT
    }

    fn play_step(&self, voice: &MusicVoice, mood: Mood, play: &mut impl FnMut(MixLayer, Voice)) {
        let is_in = mood.intensity + INTENSITY_SLACK >= voice.from_intensity
            && voice.from_boss_phase.is_none_or(|phase| mood.boss_phase >= phase);
        let Some(semitones) = self.music.note_at(voice, self.step).filter(|_| is_in) else {
            return;
        };
        let hertz = voice.hertz.unwrap_or(A_HERTZ * (semitones as f32 / 12.0).exp2());
        let tone = SynthTone {
            attack_secs: voice.attack_secs,
            brightness: voice.brightness,
            ..SynthTone::new(
                voice.wave,
                [hertz, hertz * voice.glide],
                voice.decay_secs,
                voice.gain * self.music.gain,
            )
        };
        let layer = if voice.from_boss_phase.is_some() { MixLayer::Boss } else { MixLayer::Music };
        play(layer, Voice::new(tone, 1.0, voice.pan));
        if voice.echo > 0.0 {
            let echo_secs = self.music.echo_steps as f32 * self.step_secs();
            let own_side = ECHO_PAN.copysign(voice.pan);
            for (count, pan) in [(1, -own_side), (2, own_side)] {
                let echo = SynthTone { gain: tone.gain * voice.echo.powi(count), ..tone };
                play(layer, Voice::new(echo.after(count as f32 * echo_secs), 1.0, pan));
            }
        }
    }
}
