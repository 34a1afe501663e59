//! The browser's sound output.

use wasm_bindgen::prelude::*;

/// Samples a second, in each of the two channels.
pub const SAMPLE_RATE: u32 = 48_000;

#[wasm_bindgen(raw_module = "./sound.js")]
extern "C" {
    type Speaker;

    #[wasm_bindgen(constructor)]
    fn new(sample_rate: u32, render: &Closure<dyn Fn(usize) -> Vec<f32>>) -> Speaker;

    #[wasm_bindgen(method)]
    fn close(this: &Speaker);
}

/// Sound plays from the first click or key on, for as long as this is kept.
pub struct SoundOutput {
    speaker: Speaker,
    _render: Closure<dyn Fn(usize) -> Vec<f32>>,
}

impl SoundOutput {
    /// Plays what `render` writes: left and right samples in turn.
    pub fn open(render: impl Fn(&mut [f32]) + Send + Sync + 'static) -> Option<Self> {
        let _render = Closure::new(move |count| {
            let mut samples = vec![0.0; count];
            render(&mut samples);
            samples
        });
        Some(Self { speaker: Speaker::new(SAMPLE_RATE, &_render), _render })
    }
}

impl Drop for SoundOutput {
    fn drop(&mut self) {
        self.speaker.close();
    }
}
