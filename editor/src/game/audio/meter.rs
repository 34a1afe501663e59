//! Measuring a mix: its loudness by EBU R 128, and its spectrum.

use std::f32::consts::TAU;

use ebur128::{EbuR128, Mode};
use serde::Serialize;

use super::layer::{self, Frame, LayerFrames, MixLayer};
use super::synth::SAMPLE_RATE;

/// The usual names of the octave bands. The exact centres are 1 kHz times a power of two.
const BAND_HERTZ: [f64; 10] = [31.5, 63.0, 125.0, 250.0, 500.0, 1e3, 2e3, 4e3, 8e3, 16e3];
const LOWEST_CENTRE_HERTZ: f64 = 1e3 / 32.0;
/// This many frames put four lines of the spectrum into the lowest band.
const WINDOW_FRAMES: usize = 8192;

/// What was measured of a mix. A level is `None` where there was only silence.
#[derive(Debug, Serialize)]
pub struct Measurements {
    /// The integrated loudness.
    pub loudness_lufs: Option<f64>,
    pub loudness_range_lu: f64,
    /// The true peak, which can lie between samples.
    pub peak_dbtp: Option<f64>,
    pub layers: Vec<LayerLoudness>,
    pub bands: Vec<BandEnergy>,
}

/// The integrated loudness of one layer, which leaves out the times when it is silent.
#[derive(Debug, Serialize)]
pub struct LayerLoudness {
    pub layer: &'static str,
    pub loudness_lufs: Option<f64>,
}

/// The share of a mix's energy that lies in one octave.
#[derive(Debug, Serialize)]
pub struct BandEnergy {
    pub hertz: f64,
    pub share: f64,
}

/// Takes in a mix a stretch at a time.
pub struct LoudnessMeter {
    whole: EbuR128,
    layers: Vec<EbuR128>,
    /// The frames that have yet to fill a window.
    pending: Vec<Frame>,
    band_energies: [f64; BAND_HERTZ.len()],
}

impl LoudnessMeter {
    pub fn new() -> anyhow::Result<Self> {
        let meter = |mode| EbuR128::new(2, SAMPLE_RATE, mode);
        Ok(Self {
            whole: meter(Mode::I | Mode::LRA | Mode::TRUE_PEAK)?,
            layers: MixLayer::ALL.iter().map(|_| meter(Mode::I)).collect::<Result<_, _>>()?,
            // Windows fade in, so without this the start would hardly count.
            pending: vec![[0.0; 2]; WINDOW_FRAMES / 2],
            band_energies: [0.0; _],
        })
    }

    pub fn add(&mut self, frames: &[LayerFrames]) -> anyhow::Result<()> {
        for (index, meter) in self.layers.iter_mut().enumerate() {
            let own = Vec::from_iter(frames.iter().map(|layers| layers[index]));
            meter.add_frames_f32(own.as_flattened())?;
        }
        let whole = Vec::from_iter(frames.iter().map(layer::sum));
        self.whole.add_frames_f32(whole.as_flattened())?;
        self.pending.extend(whole);
        self.analyse_full_windows();
        Ok(())
    }

    /// Adds to the bands by Welch's method: Hann windows that overlap by half.
    fn analyse_full_windows(&mut self) {
        while self.pending.len() >= WINDOW_FRAMES {
            for channel in 0..2 {
                let mut window: [f32; WINDOW_FRAMES] = std::array::from_fn(|index| {
                    let weight = 1.0 - (TAU * index as f32 / WINDOW_FRAMES as f32).cos();
                    weight * self.pending[index][channel]
                });
                let lines = microfft::real::rfft_8192(&mut window);
                for (index, line) in lines.iter().enumerate().skip(1) {
                    let hertz = index as f64 * f64::from(SAMPLE_RATE) / WINDOW_FRAMES as f64;
                    // The outermost bands take all that lies beyond them, so the shares add up to 1.
                    let band = (hertz / LOWEST_CENTRE_HERTZ).log2().round().max(0.0) as usize;
                    self.band_energies[band.min(BAND_HERTZ.len() - 1)] +=
                        f64::from(line.norm_sqr());
                }
            }
            self.pending.drain(..WINDOW_FRAMES / 2);
        }
    }

    pub fn finish(mut self) -> anyhow::Result<Measurements> {
        self.pending.extend(std::iter::repeat_n([0.0; 2], WINDOW_FRAMES));
        self.analyse_full_windows();
        let energy = self.band_energies.iter().sum::<f64>().max(f64::MIN_POSITIVE);
        let bands = BAND_HERTZ.into_iter().zip(self.band_energies);
        let unless_silent = |level: f64| Some(level).filter(|level| level.is_finite());
        let layers = MixLayer::ALL.iter().zip(&self.layers).map(|(layer, meter)| {
            let loudness_lufs = unless_silent(meter.loudness_global()?);
            Ok(LayerLoudness { layer: layer.name(), loudness_lufs })
        });
        let peak = self.whole.true_peak(0)?.max(self.whole.true_peak(1)?);
        Ok(Measurements {
            loudness_lufs: unless_silent(self.whole.loudness_global()?),
            loudness_range_lu: self.whole.loudness_range()?,
            peak_dbtp: unless_silent(20.0 * peak.log10()),
            layers: layers.collect::<anyhow::Result<_>>()?,
            bands: bands.map(|(hertz, own)| BandEnergy { hertz, share: own / energy }).collect(),
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn measure_tone(amplitude: f32) -> Measurements {
        let frames = (0..SAMPLE_RATE).map(|index| {
            let mut layers = LayerFrames::default();
            layers[MixLayer::Boss as usize] =
                [amplitude * (TAU * (index % 48) as f32 / 48.0).sin(); 2];
            layers
        });
        let mut meter = LoudnessMeter::new().unwrap();
        meter.add(&Vec::from_iter(frames)).unwrap();
        meter.finish().unwrap()
    }

    #[test]
    fn a_kilohertz_at_a_tenth_of_full_scale_reads_minus_twenty_in_its_layer_and_band() {
        let measured = measure_tone(0.1);
        let own_layer = measured.layers[MixLayer::Boss as usize].loudness_lufs;
        for level in [measured.loudness_lufs, measured.peak_dbtp, own_layer] {
            assert!((level.unwrap() + 20.0).abs() < 0.2, "{measured:?}");
        }
        assert_eq!(measured.layers[MixLayer::Music as usize].loudness_lufs, None);
        assert!(measured.bands.iter().any(|band| band.hertz == 1e3 && band.share > 0.99));
    }

    #[test]
    fn silence_has_no_level_and_no_energy() {
        let measured = measure_tone(0.0);
        assert_eq!((measured.loudness_lufs, measured.peak_dbtp), (None, None));
        assert!(measured.bands.iter().all(|band| band.share == 0.0));
    }
}
