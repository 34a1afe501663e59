//! The machine's sound output.

use std::any::Any;

use maudio::audio::sample_rate::SampleRate;
use maudio::device::device_builder::{DeviceBuilder, DeviceBuilderOps as _};

/// Samples a second, in each of the two channels.
pub const SAMPLE_RATE: u32 = 48_000;

/// Sound plays for as long as this is kept.
pub struct SoundOutput {
    _device: Box<dyn Any>,
}

impl SoundOutput {
    /// Plays what `render` writes: left and right samples in turn. `None` on a machine with no sound.
    pub fn open(mut render: impl FnMut(&mut [f32]) + Send + 'static) -> Option<Self> {
        let device = DeviceBuilder::playback()
            .f32()
            .playback_channels(2)
            .sample_rate(SampleRate::Sr48000)
            .with_callback(move |_, samples| render(samples))
            .and_then(|mut device| device.device_start().map(|()| device));
        let device = device.inspect_err(|error| log::warn!("No sound: {error}")).ok()?;
        Some(Self { _device: Box::new(device) })
    }
}
