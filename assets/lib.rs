//! Void Breaker's shaders and fonts, embedded so that the program runs from anywhere.

/// The WGSL that draws every sprite of the game.
pub const SPRITE_SHADER: &str = include_str!("shaders/sprites.wgsl");

/// The font of ordinary text.
pub const TEXT_FONT: &[u8] = include_bytes!("fonts/Inter-Regular.otf");

/// The font of headings and names.
pub const STRONG_FONT: &[u8] = include_bytes!("fonts/Inter-SemiBold.otf");

/// The font of titles and banners.
pub const DISPLAY_FONT: &[u8] = include_bytes!("fonts/InterDisplay-BlackItalic.otf");

/// The few Chinese characters of the weapons' subtitles. `docs/content.md` says how to add more.
pub const SUBTITLE_FONT: &[u8] = include_bytes!("fonts/NotoSansCJKsc-Subset.otf");
