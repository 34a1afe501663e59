//! One synthesised tone.

use std::f32::consts::TAU;

pub const SAMPLE_RATE: u32 = 48_000;
const SAMPLE_SECS: f32 = 1.0 / SAMPLE_RATE as f32;
/// A tone fades in over this long, because a faster start clicks.
const ATTACK_SECS: f32 = 0.003;

/// The shape of a tone's wave.
#[derive(Clone, Copy)]
pub enum Waveform {
    Sine,
    Triangle,
    /// Like the square wave, the saw is softened by a filter that follows its pitch.
    Saw,
    Square,
    /// For noise, the pitch is the cutoff of a low-pass filter.
    Noise,
}

/// A tone that glides from one pitch to another as it dies away.
#[derive(Clone, Copy)]
pub struct SynthTone {
    pub wave: Waveform,
    /// The pitch at the tone's start and at its end.
    pub hertz: [f32; 2],
    pub secs: f32,
    pub gain: f32,
    pub delay_secs: f32,
}

impl SynthTone {
    pub const fn new(wave: Waveform, hertz: [f32; 2], secs: f32, gain: f32) -> Self {
        Self { wave, hertz, secs, gain, delay_secs: 0.0 }
    }

    pub const fn after(self, delay_secs: f32) -> Self {
        Self { delay_secs, ..self }
    }
}

/// A tone that is sounding.
pub struct Voice {
    tone: SynthTone,
    /// The gains of the left and the right channel.
    gains: [f32; 2],
    age_secs: f32,
    hertz: f32,
    /// The pitch is multiplied by this at each sample.
    glide: f32,
    phase: f32,
    filtered: f32,
    noise: u32,
}

impl Voice {
    /// Starts a tone. `pitch` scales its frequencies, and `pan` runs from -1 on the left to 1 on
    /// the right.
    pub fn new(tone: SynthTone, pitch: f32, pan: f32) -> Self {
        Self {
            tone,
            gains: [1.0 - pan, 1.0 + pan].map(|side| tone.gain * (side / 2.0).sqrt()),
            age_secs: -tone.delay_secs,
            hertz: tone.hertz[0] * pitch,
            glide: (tone.hertz[1] / tone.hertz[0]).powf(SAMPLE_SECS / tone.secs),
            phase: 0.0,
            filtered: 0.0,
            noise: pitch.to_bits() | 1,
        }
    }

    pub fn is_over(&self) -> bool {
        self.age_secs >= self.tone.secs
    }

    /// Returns the next left and right sample.
    pub fn next_frame(&mut self) -> [f32; 2] {
        self.age_secs += SAMPLE_SECS;
        if self.age_secs < 0.0 || self.is_over() {
            return [0.0; 2];
        }
        self.hertz *= self.glide;
        self.phase = (self.phase + self.hertz * SAMPLE_SECS).fract();
        let (raw, cutoff_hertz) = match self.tone.wave {
            Waveform::Sine => ((self.phase * TAU).sin(), f32::INFINITY),
            Waveform::Triangle => (4.0 * (self.phase - 0.5).abs() - 1.0, f32::INFINITY),
            Waveform::Saw => (2.0 * self.phase - 1.0, 5.0 * self.hertz),
            Waveform::Square => ((self.phase - 0.5).signum(), 4.0 * self.hertz),
            Waveform::Noise => {
                self.noise = self.noise.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
                (self.noise.cast_signed() as f32 / i32::MAX as f32 * 2.0, self.hertz)
            }
        };
        self.filtered += (raw - self.filtered) * (TAU * cutoff_hertz * SAMPLE_SECS).min(1.0);
        let left = 1.0 - self.age_secs / self.tone.secs;
        let level = self.filtered * (self.age_secs / ATTACK_SECS).min(1.0) * left * left;
        self.gains.map(|gain| gain * level)
    }
}
