//! The one dark theme: colours, fonts and spacing.

use egui::{Color32, FontData, FontDefinitions, FontFamily, FontId, Stroke, TextStyle, vec2};
use voidbreaker_engine::content::Colour;

use crate::common::palette;

pub const VOID: Color32 = Color32::from_rgb(5, 6, 12);
pub const SUNKEN: Color32 = colour(palette::SUNKEN);
pub const PANEL: Color32 = colour(palette::PANEL);
pub const RAISED: Color32 = Color32::from_rgb(34, 39, 56);
pub const HOVERED: Color32 = Color32::from_rgb(48, 56, 80);
pub const OUTLINE: Color32 = colour(palette::OUTLINE);
pub const TEXT: Color32 = colour(palette::TEXT);
pub const DIM: Color32 = colour(palette::DIM);
pub const ACCENT: Color32 = colour(palette::ACCENT);
pub const GOOD: Color32 = colour(palette::GOOD);
/// Gold marks whatever wants a second look: the unsaved, stale, rare or critical.
pub const GOLD: Color32 = colour(palette::GOLD);
/// In the arena, only what hurts the player is this colour.
pub const DANGER: Color32 = colour(palette::DANGER);

pub const NEON: Color32 = colour(palette::NEON);
pub const SHIP: Color32 = Color32::from_rgb(225, 245, 255);
pub const SHARD: Color32 = Color32::from_rgb(150, 170, 255);
pub const GEM: Color32 = Color32::from_rgb(40, 225, 255);

const STRONG: &str = "strong";
const SUBTITLE: &str = "subtitle";
const DISPLAY: &str = "display";

/// Converts a colour of the content to egui's type.
pub const fn colour(Colour([red, green, blue]): Colour) -> Color32 {
    Color32::from_rgb(red, green, blue)
}

pub fn text_font(size: f32) -> FontId {
    FontId::proportional(size)
}

pub fn strong_font(size: f32) -> FontId {
    FontId::new(size, FontFamily::Name(STRONG.into()))
}

/// The font of titles and large numbers.
pub fn display_font(size: f32) -> FontId {
    FontId::new(size, FontFamily::Name(DISPLAY.into()))
}

/// Gives a context the theme's fonts, spacing and colours.
pub fn install(ctx: &egui::Context) {
    ctx.set_fonts(fonts());
    ctx.set_theme(egui::Theme::Dark);
    ctx.global_style_mut(|style| {
        style.text_styles = [
            (TextStyle::Small, text_font(11.0)),
            (TextStyle::Body, text_font(12.5)),
            (TextStyle::Button, text_font(12.5)),
            (TextStyle::Heading, strong_font(16.0)),
            (TextStyle::Monospace, FontId::monospace(11.5)),
        ]
        .into();
        style.spacing.item_spacing = vec2(6.0, 4.0);
        style.spacing.button_padding = vec2(7.0, 2.0);
        style.spacing.interact_size.y = 20.0;
        style.spacing.indent = 12.0;
        style.spacing.slider_rail_height = 4.0;
        style.spacing.combo_height = 490.0;
        // A list that goes on below its edge would otherwise look cut off.
        style.spacing.scroll.dormant_handle_opacity = 0.35;
        style.spacing.tooltip_width = 340.0;
        style.interaction.selectable_labels = false;
        paint_visuals(&mut style.visuals);
    });
}

fn fonts() -> FontDefinitions {
    let mut fonts = FontDefinitions::default();
    fonts
        .font_data
        .insert(SUBTITLE.into(), FontData::from_static(voidbreaker_assets::SUBTITLE_FONT).into());
    let fallbacks =
        [&[SUBTITLE.to_owned()], &fonts.families[&FontFamily::Proportional][..]].concat();
    let families = [
        ("text", FontFamily::Proportional, voidbreaker_assets::TEXT_FONT),
        (STRONG, FontFamily::Name(STRONG.into()), voidbreaker_assets::STRONG_FONT),
        (DISPLAY, FontFamily::Name(DISPLAY.into()), voidbreaker_assets::DISPLAY_FONT),
    ];
    for (name, family, bytes) in families {
        fonts.font_data.insert(name.into(), FontData::from_static(bytes).into());
        fonts.families.insert(family, [&[name.to_owned()], &fallbacks[..]].concat());
    }
    fonts
}

fn paint_visuals(visuals: &mut egui::Visuals) {
    visuals.panel_fill = PANEL;
    visuals.window_fill = PANEL;
    visuals.window_stroke = Stroke::new(1.0, OUTLINE);
    visuals.extreme_bg_color = SUNKEN;
    visuals.faint_bg_color = Color32::from_rgb(24, 28, 41);
    visuals.weak_text_color = Some(DIM);
    visuals.error_fg_color = DANGER;
    visuals.warn_fg_color = GOLD;
    visuals.selection.bg_fill = Color32::from_rgb(32, 88, 128);
    visuals.selection.stroke = Stroke::new(1.0, Color32::WHITE);
    visuals.slider_trailing_fill = true;
    visuals.handle_shape = egui::style::HandleShape::Rect { aspect_ratio: 0.45 };

    let widgets = &mut visuals.widgets;
    widgets.noninteractive.bg_stroke = Stroke::new(1.0, OUTLINE);
    let looks = [
        (&mut widgets.noninteractive, PANEL, TEXT),
        (&mut widgets.inactive, RAISED, TEXT),
        (&mut widgets.hovered, HOVERED, Color32::WHITE),
        (&mut widgets.active, HOVERED, Color32::WHITE),
        (&mut widgets.open, HOVERED, TEXT),
    ];
    for (look, fill, text) in looks {
        (look.bg_fill, look.weak_bg_fill, look.fg_stroke.color) = (fill, fill, text);
        look.corner_radius = 3.into();
    }
}
