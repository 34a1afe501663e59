//! The music of a place. None of this changes an outcome.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::units::{COUNT, FACTOR, FRACTION, SECONDS, one};
use crate::content::Quantity;

const TEMPO: Quantity = Quantity::new("bpm", 30.0, 300.0).slider(60.0, 180.0).usually(110.0);
const STEPS: Quantity = COUNT.at_least(1.0).at_most(256.0);
const NOTE_SECS: Quantity = SECONDS.at_most(8.0);

/// A loop of chords, and the voices that play over it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Music {
    /// The tempo. A beat is four steps.
    #[schemars(transform = TEMPO)]
    pub beats_per_minute: f32,
    /// The key note, counted from the A at 220 Hz.
    #[serde(default)]
    #[schemars(transform = Quantity::new("semitones", -12.0, 12.0))]
    pub key: i32,
    /// The seven notes that chords and voices choose from.
    #[serde(default)]
    pub scale: MusicScale,
    /// The chords in turn, each as the note of the scale that it is built on, from 1 to 7. Those on
    /// 5, 6 and 7 lie below the key note. Spaces are ignored.
    #[schemars(extend("start" = "1 6 4 5"))]
    pub chords: String,
    /// How long each chord lasts.
    #[serde(default = "one_bar")]
    #[schemars(transform = STEPS.slider(4.0, 32.0))]
    pub steps_per_chord: u32,
    /// The share of a step by which every second one comes late.
    #[serde(default)]
    #[schemars(transform = FRACTION.at_most(0.5))]
    pub swing: f32,
    /// The time from a note to its echo.
    #[serde(default = "dotted_eighth")]
    #[schemars(transform = STEPS.at_most(16.0))]
    pub echo_steps: u32,
    /// Scales the gain of every voice.
    #[serde(default = "one")]
    #[schemars(transform = FACTOR.at_most(8.0))]
    pub gain: f32,
    /// What plays. There can be 32.
    pub voices: Vec<MusicVoice>,
}

/// One instrument, and what it plays.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct MusicVoice {
    /// A character for each step, in a loop of any length. 1 to 9 count up the scale from the chord's
    /// root, so 1, 3 and 5 are the chord. `x` is the key note and `.` a rest. Spaces are ignored.
    #[schemars(extend("start" = "1.3. 5.3."))]
    pub steps: String,
    /// The shape of its wave.
    pub wave: Waveform,
    /// How far above the key it plays.
    #[serde(default)]
    #[schemars(transform = Quantity::new("octaves", -3.0, 4.0))]
    pub octave: i32,
    /// A pitch that every note has whatever the key, as a drum's do.
    #[serde(default)]
    #[schemars(transform = Quantity::new("Hz", 20.0, 16_000.0).slider(40.0, 8000.0).usually(200.0))]
    pub hertz: Option<f32>,
    /// A note's pitch ends at this multiple of where it began.
    #[serde(default = "one")]
    #[schemars(transform = FACTOR.at_least(0.05).at_most(20.0))]
    pub glide: f32,
    /// Scales the overtones of a saw, a square, a reed or a bell.
    #[serde(default = "one")]
    #[schemars(transform = FACTOR.at_least(0.1).at_most(4.0))]
    pub brightness: f32,
    /// How long a note takes to swell. It is never so short as to click.
    #[serde(default)]
    #[schemars(transform = NOTE_SECS.slider(0.0, 2.0))]
    pub attack_secs: f32,
    /// How long it then takes to die away.
    #[schemars(transform = NOTE_SECS.at_least(0.01).usually(0.3))]
    pub decay_secs: f32,
    /// A note's amplitude at its loudest.
    #[schemars(transform = FRACTION.slider(0.0, 0.5).usually(0.1))]
    pub gain: f32,
    /// Where it is heard, from -1 on the left to 1 on the right.
    #[serde(default)]
    #[schemars(transform = Quantity::new("", -1.0, 1.0))]
    pub pan: f32,
    /// Each note comes back twice, from side to side, each time with this share of its gain.
    #[serde(default)]
    #[schemars(transform = FRACTION)]
    pub echo: f32,
    /// It plays once the fight is this hard. A pause is 0, a fight 0.2 to 0.85, and a boss 1.
    #[serde(default)]
    #[schemars(transform = FRACTION)]
    pub from_intensity: f32,
    /// Makes it part of the boss's layer, which plays while a boss is in this phase or a later one.
    #[serde(default)]
    #[schemars(transform = COUNT.at_least(1.0).slider(1.0, 5.0).usually(1.0))]
    pub from_boss_phase: Option<u32>,
}

/// The shape of a tone's wave.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub enum Waveform {
    /// A tone with few overtones, like a flute's.
    Triangle,
    /// A tone with no overtones.
    Sine,
    /// A buzz with every overtone.
    Saw,
    /// A hollow buzz.
    Square,
    /// A struck reed that mellows as it fades, like an electric piano's.
    Reed,
    /// Struck metal, whose overtones are out of tune with it.
    Bell,
    /// Noise below the pitch.
    Noise,
    /// Noise above the pitch.
    Hiss,
}

/// A scale of seven notes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub enum MusicScale {
    /// The natural minor.
    #[default]
    Minor,
    /// The major.
    Major,
    /// Minor with a raised sixth.
    Dorian,
    /// Minor with a lowered second.
    Phrygian,
    /// Major with a raised fourth.
    Lydian,
    /// Major with a lowered seventh.
    Mixolydian,
    /// Minor with a raised seventh.
    HarmonicMinor,
}

impl MusicScale {
    fn semitones(self) -> [i32; 7] {
        match self {
            Self::Minor => [0, 2, 3, 5, 7, 8, 10],
            Self::Major => [0, 2, 4, 5, 7, 9, 11],
            Self::Dorian => [0, 2, 3, 5, 7, 9, 10],
            Self::Phrygian => [0, 1, 3, 5, 7, 8, 10],
            Self::Lydian => [0, 2, 4, 6, 7, 9, 11],
            Self::Mixolydian => [0, 2, 4, 5, 7, 9, 10],
            Self::HarmonicMinor => [0, 2, 3, 5, 7, 8, 11],
        }
    }
}

impl Music {
    /// The most voices in a row.
    pub const MOST_VOICES: usize = 32;

    /// How far from the A at 220 Hz the note is that lies `degree` notes of the scale above the key
    /// note.
    pub fn semitones_of(&self, degree: i32) -> i32 {
        self.key + 12 * degree.div_euclid(7) + self.scale.semitones()[degree.rem_euclid(7) as usize]
    }

    /// The note that a voice begins at a step, as [`Self::semitones_of`] gives it. `None` for a rest.
    pub fn note_at(&self, voice: &MusicVoice, step: usize) -> Option<i32> {
        let chord = looped(&self.chords, step / self.steps_per_chord as usize).and_then(degree_of);
        // The upper chords are taken from below, so that the bass stays near the key note.
        let root = chord.map_or(0, |root| if root > 3 { root - 7 } else { root });
        let degree = match looped(&voice.steps, step)? {
            'x' => 0,
            sign => root + degree_of(sign)?,
        };
        Some(self.semitones_of(degree) + 12 * voice.octave)
    }

    /// Each text that cannot be played, as its path within the row and the cause.
    pub(crate) fn misspellings(&self) -> impl Iterator<Item = (String, String)> {
        let chords = stray_sign(&self.chords, "1234567", "a chord is 1 to 7");
        let voices = self.voices.iter().enumerate().filter_map(|(index, voice)| {
            let cause = stray_sign(&voice.steps, "123456789x.", "a step is 1 to 9, `x` or `.`")?;
            Some((format!("voices.{index}.steps"), cause))
        });
        chords.map(|cause| ("chords".to_owned(), cause)).into_iter().chain(voices)
    }
}

fn signs(text: &str) -> impl Iterator<Item = char> {
    text.chars().filter(|sign| !sign.is_whitespace())
}

/// The sign at `index` of a text that repeats for ever, unless the text is blank.
fn looped(text: &str, index: usize) -> Option<char> {
    signs(text).nth(index.checked_rem(signs(text).count())?)
}

/// The count of notes that a digit stands for, from 0.
fn degree_of(sign: char) -> Option<i32> {
    sign.to_digit(10).map(|digit| digit as i32 - 1)
}

fn stray_sign(text: &str, allowed: &str, rule: &str) -> Option<String> {
    let (index, sign) = signs(text).enumerate().find(|&(_, sign)| !allowed.contains(sign))?;
    Some(format!("number {} is `{sign}`, but {rule}", index + 1))
}

fn one_bar() -> u32 {
    16
}

fn dotted_eighth() -> u32 {
    3
}
