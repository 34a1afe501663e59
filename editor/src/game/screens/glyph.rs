//! The glyph of a card or a weapon, in a frame whose shape tells its rarity and whose colour and badges
//! tell its tags.

use egui::{Color32, Pos2, Vec2};
use voidbreaker_engine::content::{Content, Figure, Id, Rarity, Tag, Upgrade, Weapon};
use voidbreaker_engine::figures::Stock;

use super::Canvas;
use super::icons::paint_figure;
use crate::game::theme;

/// The radii of the picture and of a badge, as shares of the frame's.
const PICTURE_SHARE: f32 = 0.68;
const BADGE_SHARE: f32 = 0.27;
/// Badges stand on the foot of the frame, this far apart.
const BADGE_PITCH_RADIANS: f32 = 0.75;

/// A picture in its frame.
#[derive(Clone, Copy)]
pub struct Glyph<'a> {
    content: &'a Content,
    figure: &'a Figure,
    /// The colour of the picture.
    pub colour: Color32,
    rarity: Rarity,
    tags: &'a [Id<Tag>],
}

pub fn rarity_colour(rarity: Rarity) -> Color32 {
    match rarity {
        Rarity::Common => theme::ACCENT,
        Rarity::Rare | Rarity::Granted => theme::GOLD,
        Rarity::Earned => theme::NEON,
    }
}

impl<'a> Glyph<'a> {
    /// The glyph of what has no picture.
    pub fn plain(content: &'a Content) -> Self {
        let (figure, rarity) = (Stock::Emblem.figure(), Rarity::Common);
        Self { content, figure, colour: rarity_colour(rarity), rarity, tags: &[] }
    }

    pub fn of_upgrade(content: &'a Content, row: &'a Upgrade) -> Self {
        let of_tag = row.tags.first().map(|&tag| theme::colour(content.tags[tag].colour));
        let colour = of_tag.unwrap_or(rarity_colour(row.rarity));
        let figure = Stock::Emblem.unless(row.figure, content);
        Self { content, figure, colour, rarity: row.rarity, tags: &row.tags }
    }

    pub fn of_weapon(content: &'a Content, row: &'a Weapon) -> Self {
        let rarity = if row.evolves_from.is_some() { Rarity::Earned } else { row.rarity };
        let (figure, colour) = (row.figure_in(content), theme::colour(row.colour));
        Self { content, figure, colour, rarity, tags: &row.tags }
    }

    /// Paints the glyph within `radius` virtual units of `centre`.
    pub fn paint(&self, canvas: &Canvas, centre: Pos2, radius: f32) {
        let frame = match self.rarity {
            Rarity::Common => Stock::CommonFrame,
            Rarity::Rare | Rarity::Granted => Stock::RareFrame,
            Rarity::Earned => Stock::EarnedFrame,
        };
        let tags = || self.tags.iter().map(|&tag| &self.content.tags[tag]);
        // A duo's picture has the colour of its first tag, and its frame that of its second.
        let edge =
            tags().next_back().map_or(rarity_colour(self.rarity), |tag| theme::colour(tag.colour));
        paint_figure(canvas, centre, radius, frame.figure(), edge.lerp_to_gamma(theme::VOID, 0.3));
        paint_figure(canvas, centre, PICTURE_SHARE * radius, self.figure, self.colour);
        for (radians, tag) in
            super::canvas::row_offsets(self.tags.len(), BADGE_PITCH_RADIANS).zip(tags())
        {
            let at = centre + Vec2::angled(radians).rot90() * -0.92 * radius * canvas.scale;
            let (size, colour) = (BADGE_SHARE * radius, theme::colour(tag.colour));
            canvas.painter.circle(at, size * canvas.scale, theme::VOID, (canvas.scale, colour));
            paint_figure(
                canvas,
                at,
                0.72 * size,
                Stock::Emblem.unless(tag.figure, self.content),
                colour,
            );
        }
    }
}
