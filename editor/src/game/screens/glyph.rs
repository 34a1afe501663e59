//! The glyph of a card or a weapon, in a frame whose shape tells its rarity and whose colour and badges
//! tell its tags.

use egui::{Color32, Pos2, Vec2};
use voidbreaker_engine::combat::DamageSource;
use voidbreaker_engine::content::{
    Character, Content, Feat, Figure, ForgeNode, Id, Rarity, Tag, Unlock, Upgrade, Weapon,
};
use voidbreaker_engine::figures::Stock;

use super::icons::paint_figure;
use super::{Canvas, light};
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
    /// The picture.
    pub figure: &'a Figure,
    /// The colour of the picture.
    pub colour: Color32,
    /// What the shape of the frame tells.
    pub rarity: Rarity,
    /// Whether there is a frame, as there is for all that can be on a card.
    is_framed: bool,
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
        Self { content, figure, colour: rarity_colour(rarity), rarity, is_framed: true, tags: &[] }
    }

    /// A picture with no frame, to stand among glyphs.
    pub fn of_figure(content: &'a Content, figure: &'a Figure, colour: Color32) -> Self {
        Self { figure, colour, is_framed: false, ..Self::plain(content) }
    }

    /// A character's portrait, or else their hull.
    pub fn of_character(content: &'a Content, row: &Character) -> Self {
        let figure = Stock::Ship.unless(row.portrait.or(row.figure), content);
        Self::of_figure(content, figure, theme::colour(row.colour))
    }

    /// A tag's emblem.
    pub fn of_tag(content: &'a Content, row: &Tag) -> Self {
        Self::of_figure(
            content,
            Stock::Emblem.unless(row.figure, content),
            theme::colour(row.colour),
        )
    }

    pub fn of_forge_node(content: &'a Content, node: &ForgeNode) -> Self {
        let figure = Stock::Shard.unless(node.figure, content);
        Self { figure, colour: theme::GOLD, ..Self::plain(content) }
    }

    /// The glyph of the first thing that a feat opens, or else the emblem of its first mode.
    pub fn of_feat(content: &'a Content, feat: &Feat) -> Self {
        match feat.opens.first() {
            Some(&Unlock::Card { card }) => Self::of_upgrade(content, &content.upgrades[card]),
            Some(&Unlock::Character { character }) => {
                Self::of_character(content, &content.characters[character])
            }
            Some(Unlock::Stage { .. }) | None => {
                let emblem = feat.modes.first().and_then(|&mode| content.modes[mode].figure);
                Self::of_figure(content, Stock::Emblem.unless(emblem, content), theme::GOLD)
            }
        }
    }

    /// The glyph of something that deals damage. One that is no card has a stock picture in `colour`.
    pub fn of_source(content: &'a Content, source: DamageSource, colour: Color32) -> Self {
        let stock = match source {
            DamageSource::Weapon(id) => return Self::of_weapon(content, &content.weapons[id]),
            DamageSource::Upgrade(id) => return Self::of_upgrade(content, &content.upgrades[id]),
            DamageSource::SetBonus(id) => return Self::of_tag(content, &content.tags[id]),
            DamageSource::Character(id) => {
                return Self::of_character(content, &content.characters[id]);
            }
            DamageSource::Ally(id) => {
                let own = content.rulebooks[id].ally.as_ref().and_then(|ally| ally.figure);
                return Self::of_figure(content, Stock::Lantern.unless(own, content), colour);
            }
            DamageSource::Detonation => Stock::Shard,
            DamageSource::Orbitals => Stock::OrbitIcon,
            DamageSource::Thorns => Stock::Burr,
            DamageSource::Wreckage => Stock::Keg,
            DamageSource::Aura(_) | DamageSource::Reaction(_) => Stock::Spark,
            DamageSource::Special(_) | DamageSource::Ability(_) => Stock::NovaIcon,
            _ => Stock::Emblem,
        };
        Self { figure: stock.figure(), colour, ..Self::plain(content) }
    }

    pub fn of_upgrade(content: &'a Content, row: &'a Upgrade) -> Self {
        let of_tag = row.tags.first().map(|&tag| theme::colour(content.tags[tag].colour));
        let colour = of_tag.unwrap_or(rarity_colour(row.rarity));
        let figure = Stock::Emblem.unless(row.figure, content);
        Self { content, figure, colour, rarity: row.rarity, is_framed: true, tags: &row.tags }
    }

    pub fn of_weapon(content: &'a Content, row: &'a Weapon) -> Self {
        let rarity = if row.evolves_from.is_some() { Rarity::Earned } else { row.rarity };
        let (figure, colour) = (row.figure_in(content), theme::colour(row.colour));
        Self { content, figure, colour, rarity, is_framed: true, tags: &row.tags }
    }

    /// The emblem and the colour of each tag.
    pub fn emblems(&self) -> impl Iterator<Item = (&'a Figure, Color32)> {
        let content = self.content;
        let glyphs = self.tags.iter().map(move |&tag| Self::of_tag(content, &content.tags[tag]));
        glyphs.map(|glyph| (glyph.figure, glyph.colour))
    }

    /// Paints the glyph within `radius` virtual units of `centre`.
    pub fn paint(&self, canvas: &Canvas, centre: Pos2, radius: f32) {
        self.paint_untagged(canvas, centre, radius);
        let places = super::canvas::row_offsets(self.tags.len(), BADGE_PITCH_RADIANS);
        for (radians, (emblem, colour)) in places.zip(self.emblems()) {
            let at = centre + Vec2::angled(-radians).rot90() * -0.92 * radius * canvas.scale;
            let size = BADGE_SHARE * radius;
            canvas.painter.circle(at, size * canvas.scale, theme::VOID, (canvas.scale, colour));
            paint_figure(canvas, at, 0.72 * size, emblem, colour);
        }
    }

    /// Paints the glyph without its badges, for a place that shows the tags itself.
    pub fn paint_untagged(&self, canvas: &Canvas, centre: Pos2, radius: f32) {
        if !self.is_framed {
            return paint_figure(canvas, centre, 0.92 * radius, self.figure, self.colour);
        }
        let frame = match self.rarity {
            Rarity::Common => Stock::CommonFrame,
            Rarity::Rare | Rarity::Granted => Stock::RareFrame,
            Rarity::Earned => Stock::EarnedFrame,
        };
        // A duo's picture has the colour of its first tag, and its frame that of its second.
        let untagged =
            if self.rarity == Rarity::Common { self.colour } else { rarity_colour(self.rarity) };
        let edge = self.emblems().last().map_or(untagged, |(_, colour)| colour);
        paint_figure(canvas, centre, radius, frame.figure(), edge.lerp_to_gamma(theme::VOID, 0.3));
        paint_figure(canvas, centre, PICTURE_SHARE * radius, self.figure, self.colour);
    }

    /// Paints the sunburst that goes behind a large glyph. A common one has none.
    pub fn paint_rays(&self, canvas: &Canvas, centre: Pos2, radius: f32) {
        if self.rarity != Rarity::Common {
            let colour = rarity_colour(self.rarity).gamma_multiply(0.4);
            light::paint_rays(canvas, centre, radius, colour);
        }
    }
}
