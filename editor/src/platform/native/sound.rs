//! The machine's sound output.

use std::any::Any;
use std::sync::Arc;

use maudio::audio::sample_rate::SampleRate;
use maudio::backend::Backend;
use maudio::context::ContextBuilder;
use maudio::device::device_builder::{DeviceBuilder, DeviceBuilderOps as _};

/// Samples a second, in each of the two channels.
pub const SAMPLE_RATE: u32 = 48_000;

/// Sound plays for as long as this is kept.
pub struct SoundOutput {
    _device: Box<dyn Any>,
}

impl SoundOutput {
    /// Plays what `render` writes: left and right samples in turn. `None` on a machine with no sound.
    pub fn open(render: impl Fn(&mut [f32]) + Send + Sync + 'static) -> Option<Self> {
        // ALSA and JACK print each device that they try and fail to open, and miniaudio has no way
        // to stop them.
        #[cfg(target_os = "linux")]
        let _quiet = gag::BufferRedirect::stderr();

        // Left to itself, miniaudio ends with its null backend, which always opens and is silent.
        let mut backends = Backend::ALL.iter().copied().filter(|backend| {
            backend.possible_on_this_target() && !matches!(backend, Backend::Null | Backend::Custom)
        });
        let render = Arc::new(render);
        let output = backends.find_map(|backend| {
            let context = ContextBuilder::new().preferred_backends([backend]).build().ok()?;
            let render = Arc::clone(&render);
            let mut device = DeviceBuilder::playback()
                .f32()
                .context(&context)
                .playback_channels(2)
                .sample_rate(SampleRate::Sr48000)
                .with_callback(move |_, samples| render(samples))
                .ok()?;
            device.device_start().ok()?;
            log::info!("Sound plays through {backend:?}");
            Some(Self { _device: Box::new(device) })
        });
        if output.is_none() {
            log::warn!("There is no sound: no output device could be opened");
        }
        output
    }
}
