//! The parts that the mix is the sum of.

/// One left and one right sample.
pub type Frame = [f32; 2];

/// A part of the mix. Each has voices of its own, so that none can crowd another out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MixLayer {
    /// The music of the place.
    Music,
    /// What a boss adds to that.
    Boss,
    /// Every sound that is neither a proc's nor one of danger.
    Effects,
    Procs,
    /// What threatens or hurts the player. The other layers dip under it.
    Danger,
}

impl MixLayer {
    pub const ALL: [Self; 5] = [Self::Music, Self::Boss, Self::Effects, Self::Procs, Self::Danger];

    /// The name that reports give it.
    pub fn name(self) -> &'static str {
        match self {
            Self::Music => "music",
            Self::Boss => "boss",
            Self::Effects => "effects",
            Self::Procs => "procs",
            Self::Danger => "danger",
        }
    }

    /// How many of its tones can sound at once.
    pub fn most_voices(self) -> usize {
        match self {
            Self::Music => 64,
            Self::Boss | Self::Effects => 40,
            Self::Procs | Self::Danger => 24,
        }
    }
}

/// A frame of each layer, in the order of [`MixLayer::ALL`].
pub type LayerFrames = [Frame; MixLayer::ALL.len()];

/// What is heard of all layers together.
pub fn sum(layers: &LayerFrames) -> Frame {
    layers.iter().fold([0.0; 2], |[left, right], frame| [left + frame[0], right + frame[1]])
}
