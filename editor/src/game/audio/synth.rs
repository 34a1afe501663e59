//! One synthesised tone.

use std::f32::consts::TAU;

use voidbreaker_engine::content::Waveform;

use super::layer::Frame;

pub const SAMPLE_RATE: u32 = 48_000;
pub const SAMPLE_SECS: f32 = 1.0 / SAMPLE_RATE as f32;
/// A tone fades in over this long at least, because a faster start clicks.
const SHORTEST_ATTACK_SECS: f32 = 0.003;
/// A tone that is released fades out over this long.
const RELEASE_SECS: f32 = 0.8;
/// Pitches are kept to what can be heard, and well below half the sample rate.
const LOWEST_HERTZ: f32 = 16.0;
const HIGHEST_HERTZ: f32 = 16_000.0;
/// A bell is bent by a wave at this multiple of its pitch. No whole number would sound like metal.
const BELL_RATIO: f32 = 2.76;

/// A tone that glides from one pitch to another as it swells and dies away.
#[derive(Clone, Copy)]
pub struct SynthTone {
    pub wave: Waveform,
    /// The pitch at the tone's start and at its end.
    pub hertz: [f32; 2],
    pub attack_secs: f32,
    pub decay_secs: f32,
    pub gain: f32,
    /// Scales the overtones.
    pub brightness: f32,
    pub delay_secs: f32,
}

impl SynthTone {
    /// A tone that is struck, and so begins at its loudest.
    pub const fn new(wave: Waveform, hertz: [f32; 2], decay_secs: f32, gain: f32) -> Self {
        Self { wave, hertz, attack_secs: 0.0, decay_secs, gain, brightness: 1.0, delay_secs: 0.0 }
    }

    pub const fn after(self, delay_secs: f32) -> Self {
        Self { delay_secs, ..self }
    }
}

/// A tone that is sounding.
pub struct Voice {
    tone: SynthTone,
    /// The gains of the left and the right channel.
    gains: Frame,
    age_secs: f32,
    /// The age at which a release has faded it out. It is infinite until then.
    released_by_secs: f32,
    hertz: f32,
    /// The pitch is multiplied by this at each sample.
    glide: f32,
    phase: f32,
    /// The phase of the wave that bends a bell.
    bending_phase: f32,
    filtered: f32,
    noise: u32,
}

impl Voice {
    /// Starts a tone. `pitch` scales its frequencies, and `pan` runs from -1 on the left to 1 on
    /// the right.
    pub fn new(tone: SynthTone, pitch: f32, pan: f32) -> Self {
        let attack_secs = tone.attack_secs.max(SHORTEST_ATTACK_SECS);
        let [first, last] =
            tone.hertz.map(|hertz| (hertz * pitch).clamp(LOWEST_HERTZ, HIGHEST_HERTZ));
        Self {
            tone: SynthTone { attack_secs, ..tone },
            gains: [1.0 - pan, 1.0 + pan].map(|side| tone.gain * (side / 2.0).sqrt()),
            age_secs: -tone.delay_secs,
            released_by_secs: f32::INFINITY,
            hertz: first,
            glide: (last / first).powf(SAMPLE_SECS / (attack_secs + tone.decay_secs)),
            phase: 0.0,
            bending_phase: 0.0,
            filtered: 0.0,
            noise: (first.to_bits() ^ pan.to_bits()) | 1,
        }
    }

    /// Fades the tone out, since cutting it off would click.
    pub fn release(&mut self) {
        self.released_by_secs = self.released_by_secs.min(self.age_secs + RELEASE_SECS);
    }

    pub fn is_over(&self) -> bool {
        self.age_secs >= self.released_by_secs.min(self.tone.attack_secs + self.tone.decay_secs)
    }

    /// Returns the next left and right sample.
    pub fn next_frame(&mut self) -> Frame {
        self.age_secs += SAMPLE_SECS;
        if self.age_secs < 0.0 || self.is_over() {
            return [0.0; 2];
        }
        let SynthTone { attack_secs, decay_secs, .. } = self.tone;
        let mut envelope = if self.age_secs < attack_secs {
            self.age_secs / attack_secs
        } else {
            let left = 1.0 - (self.age_secs - attack_secs) / decay_secs;
            left * left
        };
        if self.released_by_secs.is_finite() {
            envelope *= (self.released_by_secs - self.age_secs) / RELEASE_SECS;
        }
        let level = self.next_sample(envelope) * envelope;
        [self.gains[0] * level, self.gains[1] * level]
    }

    fn next_sample(&mut self, envelope: f32) -> f32 {
        self.hertz *= self.glide;
        let turn = self.hertz * SAMPLE_SECS;
        self.phase = (self.phase + turn).fract();
        let (radians, brightness) = (self.phase * TAU, self.tone.brightness);
        match self.tone.wave {
            Waveform::Sine => radians.sin(),
            Waveform::Triangle => 4.0 * (self.phase - 0.5).abs() - 1.0,
            Waveform::Saw => self.low_pass(2.0 * self.phase - 1.0, 5.0 * brightness),
            Waveform::Square => self.low_pass((self.phase - 0.5).signum(), 4.0 * brightness),
            Waveform::Reed => (radians + 2.0 * brightness * envelope * radians.sin()).sin(),
            Waveform::Bell => {
                self.bending_phase = (self.bending_phase + BELL_RATIO * turn).fract();
                (radians + 1.5 * brightness * envelope * (self.bending_phase * TAU).sin()).sin()
            }
            Waveform::Noise => {
                let noise = 2.0 * self.next_noise();
                self.low_pass(noise, 1.0)
            }
            Waveform::Hiss => {
                let noise = self.next_noise();
                // The filter lags by a sample, or from 7.6 kHz up it would leave nothing.
                let hiss = noise - self.filtered;
                self.low_pass(noise, 1.0);
                hiss
            }
        }
    }

    /// Softens what lies above a multiple of the pitch.
    fn low_pass(&mut self, raw: f32, pitches: f32) -> f32 {
        self.filtered +=
            (raw - self.filtered) * (TAU * pitches * self.hertz * SAMPLE_SECS).min(1.0);
        self.filtered
    }

    fn next_noise(&mut self) -> f32 {
        self.noise = self.noise.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
        self.noise.cast_signed() as f32 / i32::MAX as f32
    }
}
