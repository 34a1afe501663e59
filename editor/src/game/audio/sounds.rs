//! What each cue sounds like.

use voidbreaker_engine::combat::{DamageSource, Side, Target};
use voidbreaker_engine::content::Holder;
use voidbreaker_engine::content::Waveform::{Bell, Hiss, Noise, Reed, Saw, Sine, Square, Triangle};
use voidbreaker_engine::feel::{ActiveCue, Cue};
use voidbreaker_engine::sim::Sim;
use voidbreaker_engine::world::{Outcome, PickupKind};

use super::layer::MixLayer;
use super::proc_sounds::ProcSignature;
use super::synth::SynthTone;

/// Declares the sounds. Each has the least time before it may repeat, and then its tones.
macro_rules! sounds {
    ($($name:ident, $gap_secs:literal: $($tone:expr),+;)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Sound { $($name,)* }

        impl Sound {
            pub const ALL: &[Self] = &[$(Self::$name,)*];

            pub(super) fn recipe(self) -> (f32, &'static [SynthTone]) {
                match self { $(Self::$name => ($gap_secs, const { &[$($tone),+] }),)* }
            }
        }
    };
}

const fn chime(hertz: f32, delay_secs: f32) -> SynthTone {
    SynthTone::new(Triangle, [hertz, hertz], 0.45, 0.2).after(delay_secs)
}

sounds! {
    Shot, 0.07: SynthTone::new(Square, [720.0, 240.0], 0.07, 0.05);
    EnemyShot, 0.06: SynthTone::new(Saw, [880.0, 400.0], 0.14, 0.52), SynthTone::new(Square, [1760.0, 1200.0], 0.05, 0.16);
    EnemyBlast, 0.12: SynthTone::new(Noise, [2600.0, 200.0], 0.35, 0.55), SynthTone::new(Saw, [180.0, 70.0], 0.3, 0.4);
    EnemyBeam, 0.1: SynthTone::new(Saw, [220.0, 215.0], 0.16, 0.3), SynthTone::new(Saw, [932.0, 920.0], 0.16, 0.14);
    Hit, 0.04: SynthTone::new(Noise, [3200.0, 900.0], 0.05, 0.11), SynthTone::new(Triangle, [300.0, 180.0], 0.05, 0.1);
    Crit, 0.08: SynthTone::new(Square, [1320.0, 1760.0], 0.09, 0.11), SynthTone::new(Noise, [6000.0, 1500.0], 0.08, 0.14);
    Miss, 0.15: SynthTone::new(Noise, [900.0, 3000.0], 0.08, 0.07);
    Kill, 0.05: SynthTone::new(Noise, [2400.0, 250.0], 0.18, 0.24), SynthTone::new(Sine, [220.0, 55.0], 0.16, 0.26);
    EliteKill, 0.1: SynthTone::new(Noise, [3000.0, 150.0], 0.4, 0.4), SynthTone::new(Sine, [160.0, 40.0], 0.35, 0.45), chime(880.0, 0.05);
    Blast, 0.09: SynthTone::new(Noise, [1400.0, 90.0], 0.35, 0.35), SynthTone::new(Sine, [110.0, 38.0], 0.3, 0.3);
    Detonation, 0.2: SynthTone::new(Noise, [5000.0, 60.0], 0.9, 0.6), SynthTone::new(Sine, [130.0, 28.0], 0.8, 0.7), SynthTone::new(Saw, [220.0, 880.0], 0.5, 0.12);
    Zap, 0.07: SynthTone::new(Saw, [1900.0, 700.0], 0.07, 0.08), SynthTone::new(Noise, [7000.0, 4000.0], 0.05, 0.06);
    Beam, 0.1: SynthTone::new(Saw, [440.0, 430.0], 0.14, 0.05);
    Block, 0.05: SynthTone::new(Sine, [2100.0, 1700.0], 0.09, 0.14);
    Rubble, 0.1: SynthTone::new(Noise, [900.0, 200.0], 0.3, 0.35);
    Deploy, 0.1: SynthTone::new(Square, [180.0, 360.0], 0.12, 0.1), SynthTone::new(Noise, [3000.0, 2000.0], 0.04, 0.15).after(0.1);
    Dash, 0.1: SynthTone::new(Noise, [500.0, 4500.0], 0.18, 0.25);
    Focus, 0.2: SynthTone::new(Sine, [880.0, 110.0], 0.6, 0.25);
    Power, 0.1: SynthTone::new(Saw, [165.0, 660.0], 0.3, 0.2);
    Hurt, 0.25: SynthTone::new(Saw, [190.0, 60.0], 0.35, 0.45), SynthTone::new(Noise, [2000.0, 300.0], 0.2, 0.35);
    Heal, 0.4: chime(523.3, 0.0), chime(784.0, 0.07);
    Mend, 0.3: SynthTone::new(Sine, [392.0, 466.0], 0.3, 0.1);
    Heartbeat, 0.95: SynthTone::new(Sine, [75.0, 45.0], 0.16, 0.5), SynthTone::new(Sine, [68.0, 42.0], 0.16, 0.35).after(0.2);
    Pickup, 0.04: SynthTone::new(Sine, [880.0, 1100.0], 0.08, 0.11);
    WaveStart, 0.5: SynthTone::new(Saw, [110.0, 110.0], 0.6, 0.2), SynthTone::new(Saw, [164.8, 164.8], 0.6, 0.16).after(0.12);
    WaveClear, 0.5: chime(440.0, 0.0), chime(523.3, 0.09), chime(659.3, 0.18), chime(880.0, 0.27);
    Unlock, 0.1: chime(659.3, 0.0), chime(987.8, 0.06), chime(1318.5, 0.12);
    NewMap, 1.0: SynthTone::new(Noise, [200.0, 5000.0], 1.4, 0.25), SynthTone::new(Sine, [55.0, 110.0], 1.6, 0.4);
    Roar, 0.5: SynthTone::new(Saw, [62.0, 44.0], 1.3, 0.45), SynthTone::new(Saw, [66.0, 47.0], 1.3, 0.35), SynthTone::new(Noise, [700.0, 120.0], 1.0, 0.35);
    BossKill, 0.5: SynthTone::new(Noise, [6000.0, 50.0], 1.8, 0.6), SynthTone::new(Sine, [100.0, 24.0], 1.6, 0.7), chime(440.0, 0.5), chime(659.3, 0.65);
    PartArrival, 0.3: SynthTone::new(Saw, [140.0, 560.0], 0.35, 0.4), SynthTone::new(Bell, [311.0, 311.0], 0.5, 0.35).after(0.22);
    PartBreak, 0.15: SynthTone::new(Bell, [740.0, 370.0], 0.7, 0.35), SynthTone::new(Noise, [5000.0, 400.0], 0.45, 0.35), chime(1108.7, 0.16);
    Glance, 0.12: SynthTone::new(Bell, [1900.0, 2700.0], 0.1, 0.09);
    Proc, 0.7: SynthTone::new(Triangle, [880.0, 880.0], 0.14, 0.17);
    ProcSweep, 0.7: SynthTone::new(Sine, [440.0, 1320.0], 0.15, 0.15);
    ProcCrackle, 0.7: SynthTone::new(Square, [880.0, 880.0], 0.04, 0.12), SynthTone::new(Square, [1760.0, 1760.0], 0.05, 0.1).after(0.05);
    ProcFlare, 0.7: SynthTone::new(Reed, [440.0, 440.0], 0.15, 0.15), SynthTone::new(Hiss, [3000.0, 1500.0], 0.12, 0.07);
    ProcBell, 0.7: SynthTone::new(Bell, [880.0, 880.0], 0.22, 0.12);
    ProcDrop, 0.7: SynthTone::new(Sine, [1320.0, 1320.0], 0.06, 0.15), SynthTone::new(Sine, [880.0, 880.0], 0.1, 0.14).after(0.06);
    GameOver, 1.0: chime(329.6, 0.1), chime(261.6, 0.4), chime(220.0, 0.7), SynthTone::new(Saw, [110.0, 27.0], 1.6, 0.35);
    Victory, 1.0: chime(440.0, 0.2), chime(554.4, 0.35), chime(659.3, 0.5), chime(880.0, 0.65), chime(1108.7, 0.8);
    Click, 0.03: SynthTone::new(Triangle, [1200.0, 900.0], 0.04, 0.15);
}

impl Sound {
    /// The sounds that tags take in turn for their procs.
    const OF_TAGS: [Self; 5] =
        [Self::ProcSweep, Self::ProcCrackle, Self::ProcFlare, Self::ProcBell, Self::ProcDrop];

    pub(super) fn layer(self) -> MixLayer {
        match self {
            Self::EnemyShot
            | Self::EnemyBlast
            | Self::EnemyBeam
            | Self::Hurt
            | Self::Heartbeat
            | Self::Roar
            | Self::PartArrival => MixLayer::Danger,
            _ if self == Self::Proc || Self::OF_TAGS.contains(&self) => MixLayer::Procs,
            _ => MixLayer::Effects,
        }
    }
}

/// A sound with the pitch and the pan that its cause in the run gives it.
#[derive(Clone, Copy, Debug)]
pub struct HeardSound {
    pub sound: Sound,
    /// Which card's note a proc's sound has, and otherwise 0. Each note waits for its own gap.
    pub(super) note: usize,
    /// A factor on the frequencies of the sound's tones.
    pub pitch: f32,
    /// Where the sound is heard, from -1 on the left to 1 on the right.
    pub pan: f32,
}

impl From<Sound> for HeardSound {
    fn from(sound: Sound) -> Self {
        Self { sound, note: 0, pitch: 1.0, pan: 0.0 }
    }
}

impl HeardSound {
    /// The sound of a row's procs.
    pub(super) fn of_proc(holder: Holder, sim: &Sim) -> Self {
        let ProcSignature { tag, note, pitch } = ProcSignature::of(holder, sim);
        let sound = tag.map_or(Sound::Proc, |tag| Sound::OF_TAGS[tag % Sound::OF_TAGS.len()]);
        Self { sound, note, pitch, pan: 0.0 }
    }

    /// The sound that an effect makes, if it makes one.
    pub fn of(effect: &ActiveCue, sim: &Sim) -> Option<Self> {
        let (player, content) = (&sim.world().player, sim.content());
        // The pitch varies from 0.9 to 1.1, so that a stream of one sound does not drone.
        let varied = 0.9 + (effect.variation % 11) as f32 / 50.0;
        let pan = ((effect.position.x - player.position.x) / 900.0).clamp(-0.7, 0.7);
        let (sound, pitch) = match effect.cue {
            Cue::Proc(holder) => return Some(Self { pan, ..Self::of_proc(holder, sim) }),
            Cue::Muzzle { source: DamageSource::Weapon(id), .. } => (
                Sound::Shot,
                varied * (0.2 / content.weapons[id].interval_secs).sqrt().clamp(0.4, 1.5),
            ),
            Cue::Muzzle { source: DamageSource::Enemy(id), .. } => {
                (Sound::EnemyShot, varied * (14.0 / content.enemies[id].radius).clamp(0.5, 1.4))
            }
            Cue::Muzzle { .. } => (Sound::Shot, varied),
            Cue::Sparks(hit) if hit.target == Target::Player => return None,
            Cue::Sparks(hit) => (if hit.is_critical { Sound::Crit } else { Sound::Hit }, varied),
            Cue::Miss => (Sound::Miss, varied),
            Cue::Death { is_elite: true, .. } => (Sound::EliteKill, 1.0),
            Cue::Death { radius, .. } => (
                Sound::Kill,
                varied
                    * (12.0 / radius).sqrt().clamp(0.6, 1.3)
                    * player.kit.combo(sim.rules()).min(3.0).powf(0.3),
            ),
            Cue::Blast { source: DamageSource::Detonation, .. } => (Sound::Detonation, 1.0),
            Cue::Blast { source, .. } if source.side() == Side::Enemy => (Sound::EnemyBlast, 1.0),
            Cue::Blast { .. } => (Sound::Blast, varied),
            Cue::Lightning { .. } => (Sound::Zap, varied),
            Cue::Beam { source, .. } if source.side() == Side::Enemy => (Sound::EnemyBeam, 1.0),
            Cue::Beam { .. } => (Sound::Beam, 1.0),
            Cue::Block { .. } => (Sound::Block, varied),
            Cue::Rubble => (Sound::Rubble, varied),
            Cue::Deploy { .. } => (Sound::Deploy, 1.0),
            Cue::Dash { .. } => (Sound::Dash, 1.0),
            Cue::Focus => (Sound::Focus, 1.0),
            Cue::Retry => (Sound::Focus, 0.6),
            Cue::Halo => (Sound::Power, 1.0),
            Cue::Hurt => (Sound::Hurt, 1.0),
            Cue::Heal { .. } | Cue::Glint(PickupKind::Heart) => (Sound::Heal, 1.0),
            Cue::Mend { .. } => (Sound::Mend, 1.0),
            Cue::Glint(PickupKind::Shard) => {
                (Sound::Pickup, 1.0 + 0.9 * player.kit.shard_count().min(40) as f32 / 40.0)
            }
            Cue::Glint(PickupKind::Chest) => (Sound::Unlock, 0.75),
            Cue::Glint(PickupKind::Gem) => (Sound::Pickup, 1.3 * varied),
            Cue::WaveStarted { .. } => (Sound::WaveStart, 1.0),
            Cue::WaveCleared => (Sound::WaveClear, 1.0),
            Cue::Armed(_) | Cue::Gained(_) | Cue::CardTaken => (Sound::Unlock, 1.0),
            Cue::NewMap(_) => (Sound::NewMap, 1.0),
            Cue::Encounter(_) => (Sound::NewMap, 1.6),
            Cue::Roar { phase, .. } => (Sound::Roar, 0.85 + 0.15 * phase.min(5) as f32),
            Cue::PartArrival { .. } => (Sound::PartArrival, 1.0),
            Cue::PartBreak { .. } => (Sound::PartBreak, 1.0),
            Cue::Glance { .. } => (Sound::Glance, varied),
            Cue::BossFall { .. } => (Sound::BossKill, 1.0),
            Cue::Ended(Outcome::Died) => (Sound::GameOver, 1.0),
            Cue::Ended(Outcome::Won) => (Sound::Victory, 1.0),
            // Each of these comes with a hit or a death, which has its own sound.
            Cue::Number { .. } | Cue::Flash(_) | Cue::Splatter { .. } => return None,
        };
        Some(Self { sound, note: 0, pitch, pan })
    }
}
