//! One instance of the sprite shader.

use bytemuck::{Pod, Zeroable};
use egui::Color32;
use voidbreaker_engine::content::Silhouette;
use voidbreaker_engine::math::Vec2;

macro_rules! shapes {
    ($($variant:ident = $constant:ident),* $(,)?) => {
        /// What the shader can draw. Each is a case of `figure` in `sprites.wgsl`.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Shape { $($variant),* }

        impl Shape {
            /// The WGSL constants that name them.
            pub fn wgsl_constants() -> String {
                [$(format!("const {} = {}u;\n", stringify!($constant), Self::$variant as u32)),*].concat()
            }
        }
    };
}

shapes! {
    Floor = SHAPE_FLOOR,
    Ship = SHAPE_SHIP,
    Triangle = SHAPE_TRIANGLE,
    Dart = SHAPE_DART,
    RingedDot = SHAPE_RINGED_DOT,
    Diamond = SHAPE_DIAMOND,
    Hexagon = SHAPE_HEXAGON,
    Twin = SHAPE_TWIN,
    Spark = SHAPE_SPARK,
    Bullseye = SHAPE_BULLSEYE,
    Square = SHAPE_SQUARE,
    Keg = SHAPE_KEG,
    Cross = SHAPE_CROSS,
    Comb = SHAPE_COMB,
    Ram = SHAPE_RAM,
    Bastion = SHAPE_BASTION,
    Trefoil = SHAPE_TREFOIL,
    Gate = SHAPE_GATE,
    Eye = SHAPE_EYE,
    Hourglass = SHAPE_HOURGLASS,
    Cog = SHAPE_COG,
    Crown = SHAPE_CROWN,
    Lantern = SHAPE_LANTERN,
    Shard = SHAPE_SHARD,
    Heart = SHAPE_HEART,
    Blade = SHAPE_BLADE,
    Arc = SHAPE_ARC,
    Halo = SHAPE_HALO,
    Building = SHAPE_BUILDING,
    Barrier = SHAPE_BARRIER,
    Crate = SHAPE_CRATE,
    Tree = SHAPE_TREE,
    Terminal = SHAPE_TERMINAL,
    Hazard = SHAPE_HAZARD,
    Billboard = SHAPE_BILLBOARD,
    Comet = SHAPE_COMET,
    Streak = SHAPE_STREAK,
    Zigzag = SHAPE_ZIGZAG,
    Bomb = SHAPE_BOMB,
    Orb = SHAPE_ORB,
    Ring = SHAPE_RING,
    Zone = SHAPE_ZONE,
    Lane = SHAPE_LANE,
}

impl From<Silhouette> for Shape {
    fn from(silhouette: Silhouette) -> Self {
        match silhouette {
            Silhouette::Triangle => Self::Triangle,
            Silhouette::Dart => Self::Dart,
            Silhouette::RingedDot => Self::RingedDot,
            Silhouette::Diamond => Self::Diamond,
            Silhouette::Hexagon => Self::Hexagon,
            Silhouette::Twin => Self::Twin,
            Silhouette::Spark => Self::Spark,
            Silhouette::Bullseye => Self::Bullseye,
            Silhouette::Square => Self::Square,
            Silhouette::Keg => Self::Keg,
            Silhouette::Cross => Self::Cross,
            Silhouette::Comb => Self::Comb,
            Silhouette::Ram => Self::Ram,
            Silhouette::Bastion => Self::Bastion,
            Silhouette::Trefoil => Self::Trefoil,
            Silhouette::Gate => Self::Gate,
            Silhouette::Eye => Self::Eye,
            Silhouette::Hourglass => Self::Hourglass,
            Silhouette::Cog => Self::Cog,
            Silhouette::Crown => Self::Crown,
        }
    }
}

/// A glowing shape in the world. The layout is the shader's `Sprite`.
#[derive(Clone, Copy, Debug, Pod, Zeroable)]
#[repr(C)]
pub struct Sprite {
    position: [f32; 2],
    half_size: [f32; 2],
    axis: [f32; 2],
    colour: [u8; 4],
    shape: u32,
    progress: f32,
    glow: f32,
}

impl Sprite {
    const USUAL_GLOW: f32 = 14.0;

    pub fn new(shape: Shape, position: Vec2, radius: f32, colour: Color32) -> Self {
        Self {
            position: position.into(),
            half_size: [radius; 2],
            axis: Vec2::X.into(),
            colour: colour.to_opaque().to_array(),
            shape: shape as u32,
            progress: 0.0,
            glow: Self::USUAL_GLOW,
        }
    }

    /// A shape that reaches from one point to another.
    pub fn between(shape: Shape, from: Vec2, to: Vec2, radius: f32, colour: Color32) -> Self {
        let (axis, length) = (to - from).normalize_and_length();
        Self::new(shape, from.midpoint(to), radius, colour)
            .facing(axis)
            .sized(Vec2::new(length / 2.0, radius))
    }

    pub fn sized(self, half_size: Vec2) -> Self {
        Self { half_size: half_size.into(), ..self }
    }

    pub fn facing(self, direction: Vec2) -> Self {
        Self { axis: direction.normalize_or(Vec2::X).into(), ..self }
    }

    pub fn faded(mut self, opacity: f32) -> Self {
        self.colour[3] = (opacity.clamp(0.0, 1.0) * 255.0) as u8;
        self
    }

    /// The one number that its shape takes: how full a zone or a lane is, how sound a crate is,
    /// or the half-angle of an arc.
    pub fn filled(self, progress: f32) -> Self {
        Self { progress, ..self }
    }

    /// How far its light reaches, in world units.
    pub fn glowing(self, glow: f32) -> Self {
        Self { glow, ..self }
    }
}
