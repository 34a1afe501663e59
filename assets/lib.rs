//! Void Breaker's shaders, fonts and icon, embedded so that the program runs from anywhere.

/// The WGSL that the other shaders share.
pub const COMMON_SHADER: &str = include_str!("shaders/common.wgsl");

/// The WGSL that draws a scene, in either view.
pub const SCENE_SHADER: &str = concat!(
    include_str!("shaders/view.wgsl"),
    include_str!("shaders/floor.wgsl"),
    include_str!("shaders/shapes.wgsl"),
    include_str!("shaders/sprites.wgsl"),
);

/// The WGSL that adds bloom, and makes the final picture.
pub const BLOOM_SHADER: &str = include_str!("shaders/bloom.wgsl");

/// The font of ordinary text.
pub const TEXT_FONT: &[u8] = include_bytes!("fonts/Inter-Regular.otf");

/// The font of headings and names.
pub const STRONG_FONT: &[u8] = include_bytes!("fonts/Inter-SemiBold.otf");

/// The font of titles and banners.
pub const DISPLAY_FONT: &[u8] = include_bytes!("fonts/InterDisplay-BlackItalic.otf");

/// The few Chinese characters of release 0.1.0's subtitles. `docs/content.md` says how to add more.
pub const SUBTITLE_FONT: &[u8] = include_bytes!("fonts/NotoSansCJKsc-Subset.otf");

/// The window's icon, as a PNG.
pub const ICON: &[u8] = include_bytes!("icon.png");

// Release 0.1.0 published these two names. They are kept for programs that were written against it.

/// Another name for [`COMMON_SHADER`].
pub const DISTANCES_SHADER: &str = COMMON_SHADER;

/// The part of [`SCENE_SHADER`] that draws the figures of bodies.
pub const FIGURES_SHADER: &str = include_str!("shaders/sprites.wgsl");
