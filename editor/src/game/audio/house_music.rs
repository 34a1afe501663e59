//! The music of the menus, and of any place that names none.

use std::sync::LazyLock;

use voidbreaker_engine::content::Waveform::{Noise, Saw, Sine, Square, Triangle};
use voidbreaker_engine::content::{Id, Music, MusicScale, MusicVoice, Waveform};
use voidbreaker_engine::sim::Sim;

/// The music for a run, or for the menus, with its row if it has one.
pub fn music_for(sim: Option<&Sim>) -> (Option<Id<Music>>, &Music) {
    static HOUSE_MUSIC: LazyLock<Music> = LazyLock::new(house_music);
    let of_place = sim.and_then(|sim| {
        let row = sim.content().maps[sim.world().terrain.map?].music?;
        Some((Some(row), &sim.content().music[row]))
    });
    of_place.unwrap_or_else(|| (None, &HOUSE_MUSIC))
}

/// Eight bars in A minor. It is not a row, since the content of release 0.1.0 has none.
fn house_music() -> Music {
    let pitched =
        |from_intensity, steps: &str, wave: Waveform, octave, decay_secs, gain, pan| MusicVoice {
            steps: steps.into(),
            wave,
            octave,
            hertz: None,
            glide: 1.0,
            brightness: 1.0,
            attack_secs: 0.0,
            decay_secs,
            gain,
            pan,
            echo: 0.0,
            from_intensity,
            from_boss_phase: None,
        };
    let drum =
        |from_intensity, steps, wave, [first, last]: [f32; 2], decay_secs, gain, pan| MusicVoice {
            hertz: Some(first),
            glide: last / first,
            ..pitched(from_intensity, steps, wave, 0, decay_secs, gain, pan)
        };
    Music {
        beats_per_minute: 116.0,
        key: 0,
        scale: MusicScale::Minor,
        chords: "1 1 6 7 1 3 6 5".into(),
        steps_per_chord: 16,
        swing: 0.0,
        echo_steps: 3,
        gain: 1.0,
        voices: vec![
            pitched(0.0, "1... .... .... ....", Triangle, 0, 3.2, 0.09, -0.4),
            pitched(0.0, "...3 .... .... ....", Triangle, 0, 2.8, 0.07, 0.4),
            pitched(0.0, ".... ..5. .... ....", Sine, 1, 2.2, 0.05, 0.0),
            pitched(0.0, "1... .... .... ....", Sine, -2, 2.4, 0.16, 0.0),
            drum(0.15, "x...", Sine, [130.0, 40.0], 0.2, 0.32, 0.0),
            pitched(0.3, "..1.", Saw, -2, 0.22, 0.2, 0.0),
            drum(0.45, "..x.", Noise, [9000.0, 7000.0], 0.04, 0.04, 0.3),
            pitched(0.6, "1.5. 1.3. 1.5. 5.3.", Square, 1, 0.14, 0.035, -0.5),
            pitched(0.6, ".3.3 .5.5 .3.3 .1.5", Square, 1, 0.14, 0.035, 0.5),
            drum(0.75, ".... x...", Noise, [4000.0, 1200.0], 0.16, 0.16, -0.1),
            pitched(0.88, ".1", Saw, -1, 0.1, 0.1, 0.0),
        ],
    }
}
