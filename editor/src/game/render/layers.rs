//! The layers of a scene, which hold the rule of clarity: what matters more is drawn later, and may be
//! brighter. No content can change that order or those limits.

use bytemuck::{Pod, Zeroable};

/// What a sprite is part of. Each layer is drawn over those before it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Layer {
    /// Props under the floor.
    Depths,
    /// What the dead leave on the floor.
    Stains,
    /// Props, weather, and the pieces of the map.
    Ground,
    /// The player's blasts, sparks and zones.
    Effects,
    /// Ground that hurts, and pickups.
    Hazards,
    /// Enemies that only chase.
    Fodder,
    /// The player's beams and detonations, and a boss's roar.
    Beams,
    /// The player's shots, blades and companions.
    Arms,
    /// Enemies that shoot, lunge or cast, and elites.
    Threats,
    /// Bosses and their parts.
    Bosses,
    /// The marks of attacks to come, and enemies' beams and blasts.
    Warnings,
    /// Enemies' shots.
    RedShots,
    Ship,
}

/// How the sprites of a layer are finished. The layout is the shader's `Finish`.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub struct Finish {
    /// The most light that the layer can give a pixel, however many sprites lie on it. White is 1.
    ceiling: f32,
    /// The width of the dark gap around each sprite, in world units.
    keyline: f32,
    /// How far the middle of a line burns toward white, from 0 to 1.
    core: f32,
    /// This is 1 if the layer shows through buildings in 3D, and otherwise 0.
    is_on_top: f32,
}

impl Layer {
    pub const ALL: [Self; 13] = [
        Self::Depths,
        Self::Stains,
        Self::Ground,
        Self::Effects,
        Self::Hazards,
        Self::Fodder,
        Self::Beams,
        Self::Arms,
        Self::Threats,
        Self::Bosses,
        Self::Warnings,
        Self::RedShots,
        Self::Ship,
    ];

    /// The most light that the layer's sprites may give between them, in square world units at full
    /// brightness. The usual view has 921,600. Past its budget, all of a layer dims evenly.
    pub fn budget(self) -> Option<f32> {
        match self {
            Self::Effects | Self::Beams => Some(32_000.0),
            Self::Arms => Some(64_000.0),
            _ => None,
        }
    }

    pub fn finish(self) -> Finish {
        let (ceiling, keyline, core) = match self {
            Self::Depths => (0.6, 0.0, 0.15),
            Self::Stains => (0.2, 0.0, 0.0),
            Self::Ground => (0.85, 0.0, 0.35),
            Self::Effects => (0.75, 0.0, 0.3),
            Self::Hazards => (1.0, 0.0, 0.4),
            Self::Fodder => (1.15, 2.0, 0.35),
            Self::Beams => (0.9, 0.0, 0.6),
            Self::Arms => (1.0, 0.0, 0.6),
            Self::Threats => (1.4, 3.5, 0.6),
            Self::Bosses => (1.4, 3.5, 0.55),
            Self::Warnings => (1.3, 2.5, 0.75),
            Self::RedShots => (1.6, 5.0, 0.9),
            Self::Ship => (1.6, 5.0, 0.8),
        };
        Finish { ceiling, keyline, core, is_on_top: f32::from(self >= Self::Bosses) }
    }
}
