//! Mixes sounds and music into one buffer, with no device needed.

use super::music::Music;
use super::synth::{SAMPLE_RATE, Voice};
use super::{HeardSound, Sound};

const MOST_VOICES: usize = 48;
/// The limiter keeps every sample within this amplitude, so that nothing clips.
const CEILING: f32 = 0.9;
/// The limiter keeps this share of its peak in each frame, so it lets go in about a tenth of a
/// second.
const RELEASE: f32 = 0.9998;

/// Sums every tone that is sounding. A frame here is one left and one right sample.
pub struct Mixer {
    pub effects_volume: f32,
    pub music_volume: f32,
    pub music: Music,
    /// The voices of the sound effects, and then those of the music.
    voices: [Vec<Voice>; 2],
    /// How many frames have been rendered.
    frames: u64,
    /// The frame from which each sound may be made again.
    free_from: [u64; Sound::ALL.len()],
    peak: f32,
}

impl Default for Mixer {
    /// A new mixer is silent until it is given volumes.
    fn default() -> Self {
        let voices = [(); 2].map(|()| Vec::with_capacity(MOST_VOICES));
        Self {
            effects_volume: 0.0,
            music_volume: 0.0,
            music: Music::default(),
            voices,
            frames: 0,
            free_from: [0; _],
            peak: 0.0,
        }
    }
}

impl Mixer {
    /// Starts a sound, unless the same one started too recently. If too many voices are sounding,
    /// the oldest are dropped.
    pub fn play(&mut self, HeardSound { sound, pitch, pan }: HeardSound) {
        let ((gap_secs, tones), effects) = (sound.recipe(), &mut self.voices[0]);
        if self.frames >= self.free_from[sound as usize] {
            self.free_from[sound as usize] = self.frames + (gap_secs * SAMPLE_RATE as f32) as u64;
            effects.drain(..(effects.len() + tones.len()).saturating_sub(MOST_VOICES));
            effects.extend(tones.iter().map(|&tone| Voice::new(tone, pitch, pan)));
        }
    }

    /// Fills a buffer of left and right samples in turn.
    pub fn render(&mut self, samples: &mut [f32]) {
        for frame in samples.as_chunks_mut::<2>().0 {
            self.music.next_frame(|tone, pan| self.voices[1].push(Voice::new(tone, 1.0, pan)));
            let mut sum = [0.0_f32; 2];
            for (voices, volume) in
                self.voices.iter_mut().zip([self.effects_volume, self.music_volume])
            {
                for [left, right] in voices.iter_mut().map(Voice::next_frame) {
                    sum = [sum[0] + left * volume, sum[1] + right * volume];
                }
            }
            self.peak = (self.peak * RELEASE).max(sum[0].abs()).max(sum[1].abs());
            *frame = sum.map(|sample| sample * CEILING / self.peak.max(CEILING));
            self.frames += 1;
        }
        self.voices.iter_mut().for_each(|voices| voices.retain(|voice| !voice.is_over()));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn render(mixer: &mut Mixer, secs: f32) -> Vec<f32> {
        let mut samples = vec![0.0; 2 * (secs * SAMPLE_RATE as f32) as usize];
        samples.chunks_mut(960).for_each(|block| mixer.render(block));
        samples
    }

    fn peak(samples: &[f32]) -> f32 {
        assert!(samples.iter().all(|sample| sample.is_finite()));
        samples.iter().fold(0.0, |peak, sample| peak.max(sample.abs()))
    }

    fn effects_only() -> Mixer {
        Mixer { effects_volume: 1.0, ..Mixer::default() }
    }

    #[test]
    fn every_sound_is_audible_at_once_and_ends() {
        for &sound in Sound::ALL {
            let mut mixer = effects_only();
            mixer.play(sound.into());
            assert!(peak(&render(&mut mixer, 0.25)) > 0.02, "{sound:?}");
            render(&mut mixer, 1.7);
            assert_eq!(peak(&render(&mut mixer, 0.02)), 0.0, "{sound:?}");
        }
    }

    #[test]
    fn everything_at_once_does_not_clip() {
        let mut mixer = Mixer { music_volume: 1.0, ..effects_only() };
        for _ in 0..30 {
            Sound::ALL.iter().for_each(|&sound| mixer.play(sound.into()));
            assert!((0.2..=CEILING + 1e-6).contains(&peak(&render(&mut mixer, 0.02))));
        }
    }

    #[test]
    fn a_thousand_kills_in_a_tick_sound_as_one() {
        let [one, thousand] = [1, 1000].map(|count| {
            let mut mixer = effects_only();
            (0..count).for_each(|_| mixer.play(Sound::Kill.into()));
            render(&mut mixer, 0.1)
        });
        assert_eq!(one, thousand);
    }

    #[test]
    fn music_grows_with_the_fight_and_is_silent_at_no_volume() {
        let energy = |intensity, music_volume| {
            let mut mixer = Mixer { music_volume, ..Mixer::default() };
            mixer.music.wanted_intensity = intensity;
            render(&mut mixer, 5.0);
            render(&mut mixer, 2.0).iter().map(|sample| sample * sample).sum::<f32>()
        };
        assert!(energy(1.0, 1.0) > 1.3 * energy(0.0, 1.0) && energy(0.0, 1.0) > 10.0);
        assert_eq!(energy(1.0, 0.0), 0.0);
    }
}
