//! The colours that the window and exported pages share.

use voidbreaker_engine::content::Colour;

pub const SUNKEN: Colour = Colour([11, 13, 21]);
pub const PANEL: Colour = Colour([19, 22, 33]);
pub const OUTLINE: Colour = Colour([42, 48, 68]);
pub const TEXT: Colour = Colour([212, 218, 233]);
pub const DIM: Colour = Colour([140, 149, 174]);
pub const ACCENT: Colour = Colour([92, 200, 255]);
pub const GOOD: Colour = Colour([96, 227, 160]);
pub const GOLD: Colour = Colour([255, 200, 87]);
pub const DANGER: Colour = Colour([255, 64, 80]);
pub const NEON: Colour = Colour([226, 77, 255]);
