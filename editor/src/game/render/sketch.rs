//! The sprites of a scene while it is being put together, in any order of layers.

use std::collections::BTreeMap;
use std::ops::{Deref, DerefMut};

use voidbreaker_engine::content::{Drawing, Figure};
use voidbreaker_engine::figures::{PosedPart, Stance, Stock};

use super::Camera;
use super::layers::Layer;
use super::sprite::Sprite;

/// A layer with this many sprites takes no more figures, so that no content can outgrow a buffer.
const MOST_SPRITES_IN_A_LAYER: usize = 100_000;

/// The sprites of each layer so far.
pub struct Sketch {
    layers: [Vec<Sprite>; Layer::ALL.len()],
    drawings: Drawings,
    is_3d: bool,
}

/// The drawings that a scene's sprites refer to by their place.
#[derive(Default)]
struct Drawings {
    list: Vec<Drawing>,
    /// The place of each, by its fingerprint.
    places: BTreeMap<u64, usize>,
}

impl Sketch {
    pub fn new(camera: Camera) -> Self {
        Self { layers: Default::default(), drawings: Drawings::default(), is_3d: camera.is_3d() }
    }

    /// What adds sprites to one layer.
    #[inline]
    pub fn on(&mut self, layer: Layer) -> Pen<'_> {
        let Self { layers, drawings, is_3d } = self;
        Pen { sprites: &mut layers[layer as usize], drawings, is_3d: *is_3d }
    }

    /// Dims each layer to its budget. Returns every sprite from the back to the front, and the
    /// drawings that they refer to.
    pub fn finish(self) -> (Vec<Sprite>, Vec<Drawing>) {
        let mut sprites = Vec::with_capacity(self.layers.iter().map(Vec::len).sum());
        for (layer, own) in Layer::ALL.into_iter().zip(self.layers) {
            let light = || own.iter().map(Sprite::light).sum::<f32>();
            let share = layer.budget().map_or(1.0, |budget| (budget / light()).min(1.0));
            sprites.extend(own.iter().map(|sprite| sprite.dimmed(share).in_layer(layer)));
        }
        (sprites, self.drawings.list)
    }
}

/// The sprites of one layer, to which figures can be added too.
pub struct Pen<'a> {
    sprites: &'a mut Vec<Sprite>,
    drawings: &'a mut Drawings,
    is_3d: bool,
}

impl Pen<'_> {
    /// Adds a figure with the place, size and look of a [`Sprite::wearer`].
    #[inline]
    pub fn add_figure(&mut self, figure: &Figure, stance: &Stance, wearer: Sprite) {
        if self.len() >= MOST_SPRITES_IN_A_LAYER {
            return;
        }
        let is_lowest = |part: &PosedPart| std::ptr::eq(part.row, &figure.parts[0]);
        // No part's walls may cover another's top, so those of the upper parts are put down first.
        if self.is_3d && wearer.has_walls() && figure.parts.len() > 1 {
            let walled = figure.posed(stance).filter(|part| !is_lowest(part) && part.is_solid());
            walled.for_each(|part| self.add_part(&part, wearer.glowing(0.0)));
        }
        figure.posed(stance).for_each(|part| {
            self.add_part(&part, if is_lowest(&part) { wearer } else { wearer.tall(0.0) })
        });
    }

    /// Adds a stock figure at rest.
    #[inline]
    pub fn add_stock(&mut self, stock: Stock, wearer: Sprite) {
        self.add_figure(stock.figure(), &Stance::default(), wearer);
    }

    /// Adds one part of a figure, which the caller may have moved.
    #[inline]
    pub fn add_part(&mut self, part: &PosedPart, wearer: Sprite) {
        let (Drawings { list, places }, drawing) = (&mut *self.drawings, &part.row.shapes);
        let place = places.entry(drawing.fingerprint()).or_insert_with(|| {
            list.push(drawing.clone());
            list.len() - 1
        });
        self.sprites.push(wearer.as_part(part, *place));
    }

    /// Multiplies the opacity of the sprites from an index on.
    pub fn dim_from(&mut self, first: usize, factor: f32) {
        self.sprites[first..].iter_mut().for_each(|sprite| *sprite = sprite.dimmed(factor));
    }
}

impl Deref for Pen<'_> {
    type Target = Vec<Sprite>;

    fn deref(&self) -> &Self::Target {
        self.sprites
    }
}

impl DerefMut for Pen<'_> {
    fn deref_mut(&mut self) -> &mut Self::Target {
        self.sprites
    }
}
