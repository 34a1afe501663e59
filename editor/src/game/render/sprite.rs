//! One instance of the sprite shader.

use bytemuck::{Pod, Zeroable};
use egui::Color32;
use voidbreaker_engine::content::Silhouette;
use voidbreaker_engine::math::Vec2;

/// Declares the shapes: first one for each [`Silhouette`], and then the rest.
macro_rules! shapes {
    (silhouettes { $($silhouette:ident)* } others { $($other:ident)* }) => {
        /// What the shader can draw. The shapes before [`Self::FIRST_BOX`] are cases of `figure` in
        /// `figures.wgsl`, and the rest are in `scene.wgsl`.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum SpriteShape { $($silhouette,)* $($other,)* }

        impl SpriteShape {
            pub const FIRST_BOX: Self = Self::Building;
            const FIRST_ROUND: Self = Self::Arc;
            pub const ALL: &[Self] = &[$(Self::$silhouette,)* $(Self::$other,)*];

            /// Declares a WGSL constant for each shape, such as `SHAPE_SHIP` for `Ship`.
            pub fn wgsl_constants() -> String {
                let constant = |shape: Self| {
                    format!("const SHAPE_{} = {}u;\n", format!("{shape:?}").to_uppercase(), shape as u32)
                };
                let (boxes, round) = (Self::FIRST_BOX as u32, Self::FIRST_ROUND as u32);
                let firsts = format!("const FIRST_BOX = {boxes}u; const FIRST_ROUND = {round}u;\n");
                Self::ALL.iter().copied().map(constant).chain([firsts]).collect()
            }
        }

        impl From<Silhouette> for SpriteShape {
            fn from(silhouette: Silhouette) -> Self {
                match silhouette { $(Silhouette::$silhouette => Self::$silhouette,)* }
            }
        }
    };
}

shapes! {
    silhouettes {
        Triangle Dart RingedDot Diamond Hexagon Twin Spark Bullseye Square Keg Cross Comb
        Ram Bastion Trefoil Gate Eye Hourglass Cog Crown
        Star Asterisk Chevron Burr Bulwark Arrow Bolt Mortar Planet Sliver Burst Keyhole Saw
    }
    others {
        Ship Lantern Turret Lure Blade Crystal Shard Heart Gem Bomb Rocket Orb
        Building Barrier Crate Tree Terminal Hazard Billboard Belt Pit Ray Lane
        Arc Sector Halo Ring Disc Zone Stain
        Edge Comet Zigzag Streak
    }
}

/// A glowing shape in the world. The layout is the shader's `Sprite`.
#[derive(Clone, Copy, Debug, Pod, Zeroable)]
#[repr(C)]
pub struct Sprite {
    position: [f32; 2],
    altitude: f32,
    half_size: [f32; 2],
    height: f32,
    axis: [f32; 2],
    colour: [u8; 4],
    shape: u32,
    progress: f32,
    glow: f32,
}

impl Sprite {
    /// Play happens at altitude 0, and in 3D the floor lies below that.
    pub const FLOOR_LEVEL: f32 = -12.0;
    const USUAL_GLOW: f32 = 14.0;

    pub fn new(shape: SpriteShape, position: Vec2, radius: f32, colour: Color32) -> Self {
        // `to_opaque` would go through linear space, at six `powf` for each sprite.
        let [red, green, blue, _] = colour.to_srgba_unmultiplied();
        Self {
            position: position.into(),
            altitude: 0.0,
            half_size: [radius; 2],
            height: 0.0,
            axis: Vec2::X.into(),
            colour: [red, green, blue, u8::MAX],
            shape: shape as u32,
            progress: 0.0,
            glow: Self::USUAL_GLOW,
        }
    }

    /// A shape that reaches from one point to another.
    pub fn between(shape: SpriteShape, from: Vec2, to: Vec2, radius: f32, colour: Color32) -> Self {
        let (axis, length) = (to - from).normalize_and_length();
        Self::trailing(shape, to, axis, length, radius, colour)
    }

    /// A shape that ends at `head`. `heading` is a unit vector.
    pub fn trailing(
        shape: SpriteShape,
        head: Vec2,
        heading: Vec2,
        length: f32,
        radius: f32,
        colour: Color32,
    ) -> Self {
        let (position, half_size) = (head - heading * (length / 2.0), [length / 2.0, radius]);
        Self { axis: heading.into(), half_size, ..Self::new(shape, position, radius, colour) }
    }

    /// Lifts the sprite above the plane of play. 2D shows that as a shift up the screen.
    pub fn raised(self, altitude: f32) -> Self {
        Self { altitude, ..self }
    }

    pub fn on_floor(self) -> Self {
        self.raised(Self::FLOOR_LEVEL)
    }

    /// Makes the sprite a lit mesh in 3D, about as tall as it is wide.
    pub fn solid(self) -> Self {
        self.tall(1.5 * self.half_size[1].min(36.0))
    }

    /// Makes the sprite a lit mesh of this height in 3D.
    pub fn tall(self, height: f32) -> Self {
        Self { height, ..self }
    }

    pub fn is_solid(&self) -> bool {
        self.height > 0.0
    }

    /// Multiplies the opacity, which [`Self::faded`] replaces.
    pub fn dimmed(mut self, factor: f32) -> Self {
        self.colour[3] = (f32::from(self.colour[3]) * factor) as u8;
        self
    }

    pub fn sized(self, half_size: Vec2) -> Self {
        Self { half_size: half_size.into(), ..self }
    }

    pub fn facing(self, direction: Vec2) -> Self {
        Self { axis: direction.normalize_or(Vec2::X).into(), ..self }
    }

    /// Sets the opacity, from 0 to 1.
    pub fn faded(mut self, opacity: f32) -> Self {
        self.colour[3] = (opacity.clamp(0.0, 1.0) * 255.0) as u8;
        self
    }

    /// Sets the one parameter that a shape has: how full a zone or a lane is, how intact a crate
    /// is, or the half-angle of an arc.
    pub fn filled(self, progress: f32) -> Self {
        Self { progress, ..self }
    }

    /// Sets how far the sprite's light reaches, in world units.
    pub fn glowing(self, glow: f32) -> Self {
        Self { glow, ..self }
    }
}

#[cfg(test)]
impl Sprite {
    /// Whether the sprite has this shape and covers `point`.
    pub fn shows(&self, shape: SpriteShape, point: Vec2) -> bool {
        let local =
            Vec2::new(self.axis[0], -self.axis[1]).rotate(point - Vec2::from(self.position));
        self.shape == shape as u32 && local.abs().cmple(Vec2::from(self.half_size) + 2.0).all()
    }
}
