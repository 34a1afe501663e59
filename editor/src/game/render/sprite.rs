//! One instance of the sprite shader.

use std::f32::consts::PI;

use bytemuck::{Pod, Zeroable};
use egui::Color32;
use voidbreaker_engine::figures::PosedPart;
use voidbreaker_engine::math::Vec2;

use super::layers::Layer;

/// Declares the shapes.
macro_rules! shapes {
    ($($shape:ident)*) => {
        /// The shapes that stretch or fill up. Each is a case in `shapes.wgsl`.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum SpriteShape { $($shape,)* }

        impl SpriteShape {
            pub const ALL: &[Self] = &[$(Self::$shape,)*];
        }
    };
}

shapes! {
    Building Plinth Barrier Crate Tree Terminal Hazard Billboard Belt Pit Ray Lane
    Arc Sector Halo Ring Disc Zone Stain
    Edge Beam Comet Zigzag Streak
}

impl SpriteShape {
    /// The shapes before this one fill a rectangle.
    const FIRST_ROUND: Self = Self::Arc;
}

/// A sprite's number for its shape names a drawing from here on.
const FIRST_DRAWING: u32 = SpriteShape::ALL.len() as u32;
const FLAG_FLIPPED: u8 = 1;
const FLAG_PROP: u8 = 2;
const FLAG_WINDOWS: u8 = 4;
/// The sprite's altitude counts only where there is perspective. That of any other is shown in 2D as
/// a shift up the screen.
const FLAG_STANDS: u8 = 8;

/// Declares the numbers above in WGSL, such as `SHAPE_RING` for [`SpriteShape::Ring`].
pub fn wgsl_constants() -> String {
    let shapes = SpriteShape::ALL.iter().map(|&shape| (format!("SHAPE_{shape:?}"), shape as u32));
    let others = [
        ("FIRST_ROUND", SpriteShape::FIRST_ROUND as u32),
        ("FIRST_DRAWING", FIRST_DRAWING),
        ("FLAG_FLIPPED", FLAG_FLIPPED.into()),
        ("FLAG_PROP", FLAG_PROP.into()),
        ("FLAG_WINDOWS", FLAG_WINDOWS.into()),
        ("FLAG_STANDS", FLAG_STANDS.into()),
    ];
    let all = shapes.chain(others.map(|(name, number)| (name.to_owned(), number)));
    all.map(|(name, number)| format!("const {} = {number}u;\n", name.to_uppercase())).collect()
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
    layer: u8,
    flags: u8,
    brightness: u8,
    /// At 0 it follows from the sprite's size.
    half_stroke_sixteenths: u8,
}

impl Sprite {
    /// Play happens at altitude 0, and in 3D the floor lies below that.
    pub const FLOOR_LEVEL: f32 = -12.0;
    const USUAL_GLOW: f32 = 14.0;

    #[inline]
    pub fn new(shape: SpriteShape, position: Vec2, radius: f32, colour: Color32) -> Self {
        // `to_opaque` would go through linear space, at six `powf` for each sprite.
        let [red, green, blue, _] = colour.to_srgba_unmultiplied();
        Self {
            position: position.into(),
            half_size: [radius; 2],
            axis: Vec2::X.into(),
            colour: [red, green, blue, u8::MAX],
            shape: shape as u32,
            glow: Self::USUAL_GLOW,
            brightness: u8::MAX,
            ..Self::zeroed()
        }
    }

    /// A body with no shape of its own, whose place, size and look the parts of a figure take.
    #[inline]
    pub fn wearer(position: Vec2, radius: f32, colour: Color32) -> Self {
        Self::new(SpriteShape::Disc, position, radius, colour)
    }

    /// A soft patch of dark, which sets a body off from what lies under it.
    pub fn shadow(position: Vec2, radius: f32) -> Self {
        Self::new(SpriteShape::Stain, position, radius, Color32::BLACK).glowing(0.0)
    }

    /// One part of the figure that this sprite wears, whose drawing is at a place among the scene's.
    #[inline]
    pub fn as_part(self, part: &PosedPart, drawing: usize) -> Self {
        let (row, radius) = (part.row, self.half_size[1]);
        // A figure is drawn facing up, and a sprite faces along its axis.
        let frame = if row.is_upright { Vec2::X } else { Vec2::from(self.axis).perp() };
        let size = row.shapes.half_size() * part.scale * radius;
        let [red, green, blue, opacity] = self.colour;
        let [red, green, blue] = (row.colour.map_or([red, green, blue], |own| own.0))
            .map(|channel| channel + (f32::from(u8::MAX - channel) * part.flare) as u8);
        let lift = if self.flags & FLAG_STANDS != 0 { row.lift * radius } else { 0.0 };
        Self {
            position: (Vec2::from(self.position) + frame.rotate(part.pivot) * radius).into(),
            altitude: self.altitude + lift,
            half_size: [size.y, size.x],
            height: self.height + if lift > 0.0 && part.is_solid() { lift } else { 0.0 },
            axis: frame.rotate(part.up).into(),
            colour: [red, green, blue, (f32::from(opacity) * part.opacity) as u8],
            shape: FIRST_DRAWING + drawing as u32,
            progress: row.fill + 0.4 * part.flare * f32::from(row.fill > 0.0),
            flags: self.flags | (FLAG_FLIPPED * u8::from(part.is_flipped)),
            half_stroke_sixteenths: (16.0 * (0.08 * radius).clamp(0.8, 1.3)) as u8,
            ..self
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

    /// Gives a figure walls in 3D, as a body of its size has.
    pub fn solid(self) -> Self {
        self.tall((1.1 * self.half_size[1]).min(30.0))
    }

    /// Makes a box a prism of this height in 3D, or gives a figure walls that go down so far.
    pub fn tall(self, height: f32) -> Self {
        Self { height, flags: self.flags | FLAG_STANDS, ..self }
    }

    pub fn has_walls(&self) -> bool {
        self.height > 0.0
    }

    /// Whether the sprite is drawn as a prism in 3D.
    pub fn is_prism(&self) -> bool {
        self.height > 0.0 && self.shape < SpriteShape::FIRST_ROUND as u32
    }

    /// Gives the sprite perspective in 2D too, so that it moves in parallax.
    pub fn in_parallax(self) -> Self {
        Self { flags: self.flags | FLAG_PROP, ..self }
    }

    /// Gives the sprite's walls lit windows, or takes them away.
    pub fn with_windows(self, has_windows: bool) -> Self {
        Self { flags: self.flags & !FLAG_WINDOWS | (FLAG_WINDOWS * u8::from(has_windows)), ..self }
    }

    pub fn in_layer(self, layer: Layer) -> Self {
        Self { layer: layer as u8, ..self }
    }

    pub fn is_under_floor(&self) -> bool {
        self.layer == Layer::Depths as u8
    }

    /// Darkens the sprite to a share of its colour. Unlike a faded one, it still hides what is behind.
    pub fn lit(self, brightness: f32) -> Self {
        Self { brightness: (brightness * 255.0) as u8, ..self }
    }

    /// Multiplies the opacity, which [`Self::faded`] replaces.
    pub fn dimmed(mut self, factor: f32) -> Self {
        self.colour[3] = (f32::from(self.colour[3]) * factor) as u8;
        self
    }

    pub fn moved(self, offset: Vec2) -> Self {
        Self { position: (Vec2::from(self.position) + offset).into(), ..self }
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

    /// About how much light the sprite gives, in square world units at full brightness.
    pub fn light(&self) -> f32 {
        let [length, width] = self.half_size;
        let rim = PI * (length + width) * (2.5 + 0.2 * self.glow);
        let fill = match SpriteShape::ALL.get(self.shape as usize) {
            Some(SpriteShape::Ring | SpriteShape::Arc | SpriteShape::Halo) => 0.0,
            Some(SpriteShape::Zone | SpriteShape::Sector | SpriteShape::Stain) => 0.2,
            Some(SpriteShape::Beam | SpriteShape::Comet | SpriteShape::Edge) => 0.5,
            _ => 1.0,
        };
        (rim + fill * PI * length * width) * f32::from(self.colour[3]) / 255.0
    }

    /// The place of the sprite's drawing among the scene's, if it is part of a figure.
    #[inline]
    pub fn drawing(&self) -> Option<usize> {
        self.shape.checked_sub(FIRST_DRAWING).map(|place| place as usize)
    }

    /// The sprite as the shader takes it, once its drawing is in a cell of the atlas.
    pub fn in_cell(self, cell: u32) -> Self {
        Self { shape: FIRST_DRAWING + cell, ..self }
    }
}

#[cfg(test)]
impl Sprite {
    /// Whether the sprite covers `point`.
    pub fn covers(&self, point: Vec2) -> bool {
        let local =
            Vec2::new(self.axis[0], -self.axis[1]).rotate(point - Vec2::from(self.position));
        local.abs().cmple(Vec2::from(self.half_size) + 2.0).all()
    }

    pub fn has_shape(&self, shape: SpriteShape) -> bool {
        self.shape == shape as u32
    }

    pub fn brightness(&self) -> f32 {
        f32::from(self.brightness) / 255.0
    }

    pub fn layer(&self) -> Layer {
        Layer::ALL[usize::from(self.layer)]
    }
}
