//! The sound of a replay, mixed with no device by the code that the game plays through.

use std::io::Cursor;

use anyhow::ensure;
use hound::{SampleFormat, WavSpec, WavWriter};
use voidbreaker_engine::feel::Feel;
use voidbreaker_engine::files::Output;
use voidbreaker_engine::math::{TICKS_PER_SEC, Tick};
use voidbreaker_engine::replay::Timeline;

use super::layer;
use super::meter::{LoudnessMeter, Measurements};
use super::mixer::Mixer;
use super::sounds::HeardSound;
use super::synth::SAMPLE_RATE;
use crate::game::settings::Settings;
use crate::platform::jobs::{Job, JobProgress, Jobs, pause};

/// This holds a whole run of Survival. The file is built in memory, at 11.5 MB a minute.
const MOST_MINUTES: Tick = 20;
const FRAMES_PER_TICK: u32 = SAMPLE_RATE / TICKS_PER_SEC;
const FORMAT: WavSpec = WavSpec {
    channels: 2,
    sample_rate: SAMPLE_RATE,
    bits_per_sample: 16,
    sample_format: SampleFormat::Int,
};

/// A WAV file to make: of which run, and where it goes.
pub struct SoundFile {
    pub timeline: Timeline,
    pub file: Output,
}

impl SoundFile {
    /// Starts to write the steps between two ticks, at the default volumes, and to measure them. Each
    /// takes a sixtieth of a second, with no hitstop. Progress is counted in ticks.
    pub fn save(self, jobs: &Jobs, [from, to]: [Tick; 2]) -> Job<Measurements> {
        let Self { mut timeline, file } = self;
        jobs.start(async move |reporter| {
            ensure!(from < to, "the stretch must end after tick {from}, where it begins");
            ensure!(
                to - from <= MOST_MINUTES * 60 * TICKS_PER_SEC,
                "a sound file can last {MOST_MINUTES} minutes; choose a shorter stretch"
            );
            timeline.seek(from);
            let (mut mixer, mut feel, mut meter) =
                (Mixer::default(), Feel::default(), LoudnessMeter::new()?);
            mixer.set_volumes(&Settings::default());
            mixer.follow_fight(Some(timeline.sim()));
            mixer.sequencer.settle();
            let mut bytes = Cursor::new(Vec::new());
            let mut wav = WavWriter::new(&mut bytes, FORMAT)?;
            for done in 1..=to - from {
                timeline.advance();
                let sim = timeline.sim();
                feel.observe(sim);
                mixer.follow_place(Some(sim));
                mixer.follow_fight(Some(sim));
                let sounds = feel.fresh().filter_map(|effect| HeardSound::of(effect, sim));
                sounds.for_each(|heard| mixer.play(heard));

                let frames = Vec::from_iter((0..FRAMES_PER_TICK).map(|_| mixer.next_frame()));
                meter.add(&frames)?;
                let mut samples = wav.get_i16_writer(2 * FRAMES_PER_TICK);
                for sample in frames.iter().flat_map(layer::sum) {
                    samples.write_sample((sample * f32::from(i16::MAX)).round() as i16);
                }
                samples.flush()?;
                reporter.progress(JobProgress { done: done.into(), total: (to - from).into() });
                pause().await;
            }
            wav.finalize()?;
            file.write(bytes.get_ref())?;
            reporter.deliver(meter.finish()?);
            Ok(())
        })
    }
}
