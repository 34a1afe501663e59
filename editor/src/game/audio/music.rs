//! Music that is made as it plays. Its layers come in as the fight grows.

use super::synth::Waveform::{Noise, Saw, Sine, Square, Triangle};
use super::synth::{SAMPLE_RATE, SynthTone};

/// A step is a sixteenth note at 116 beats a minute.
const STEP_FRAMES: u32 = SAMPLE_RATE * 60 / 116 / 4;
/// Eight bars in A minor: each chord's notes, in semitones from A.
const CHORDS: [[i8; 3]; 8] =
    [[0, 3, 7], [0, 3, 7], [-4, 0, 3], [-2, 2, 5], [0, 3, 7], [3, 7, 10], [-4, 0, 3], [-5, -1, 2]];
/// Which note of the chord the arpeggio plays at each step of a bar.
const ARPEGGIO: [usize; 16] = [0, 1, 2, 1, 0, 2, 1, 2, 0, 1, 2, 1, 2, 0, 1, 2];

/// A sequencer that loops through the chords.
#[derive(Default)]
pub struct Music {
    /// How hard the fight is, from 0 to 1. The layers follow it over a few bars.
    pub wanted_intensity: f32,
    intensity: f32,
    step: usize,
    frames_to_step: u32,
}

impl Music {
    /// Moves on by a frame, and gives `play` each tone that begins in it, with its pan.
    pub fn next_frame(&mut self, mut play: impl FnMut(SynthTone, f32)) {
        if self.frames_to_step > 0 {
            self.frames_to_step -= 1;
            return;
        }
        self.intensity += (self.wanted_intensity - self.intensity) * 0.06;
        let (beat, chord) = (self.step % 16, CHORDS[self.step / 16 % CHORDS.len()]);
        (self.step, self.frames_to_step) = (self.step + 1, STEP_FRAMES - 1);
        let note =
            |index: usize, a_hertz: f32| [a_hertz * (f32::from(chord[index]) / 12.0).exp2(); 2];
        let layers = [
            (0.0, beat == 0, SynthTone::new(Triangle, note(0, 220.0), 3.2, 0.09), -0.4),
            (0.0, beat == 3, SynthTone::new(Triangle, note(1, 220.0), 2.8, 0.07), 0.4),
            (0.0, beat == 6, SynthTone::new(Sine, note(2, 440.0), 2.2, 0.05), 0.0),
            (0.0, beat == 0, SynthTone::new(Sine, note(0, 55.0), 2.4, 0.16), 0.0),
            (0.15, beat % 4 == 0, SynthTone::new(Sine, [130.0, 40.0], 0.2, 0.32), 0.0),
            (
                0.3,
                beat % 2 == 0 && beat % 4 != 0,
                SynthTone::new(Saw, note(0, 55.0), 0.22, 0.2),
                0.0,
            ),
            (0.45, beat % 4 == 2, SynthTone::new(Noise, [9000.0, 7000.0], 0.04, 0.04), 0.3),
            (
                0.6,
                true,
                SynthTone::new(Square, note(ARPEGGIO[beat], 440.0), 0.14, 0.035),
                if beat % 2 == 0 { -0.5 } else { 0.5 },
            ),
            (0.75, beat % 8 == 4, SynthTone::new(Noise, [4000.0, 1200.0], 0.16, 0.16), -0.1),
            (0.88, beat % 2 == 1, SynthTone::new(Saw, note(0, 110.0), 0.1, 0.1), 0.0),
        ];
        for (_, _, tone, pan) in
            layers.into_iter().filter(|&(from, is_due, ..)| is_due && self.intensity >= from)
        {
            play(tone, pan);
        }
    }
}
