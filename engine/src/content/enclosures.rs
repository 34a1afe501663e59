//! Finding the ground that solids cut off from the rest of an arena.

use super::{Map, Piece};
use crate::math::{Circle, Rect, Vec2};

/// A rectangle, by its least and greatest corners.
#[derive(Clone, Copy)]
struct Bounds {
    min: Vec2,
    max: Vec2,
}

/// A stretch of ground that cannot be walked to.
pub struct Enclosure {
    /// A place to stand in it.
    pub spot: Vec2,
    /// Rectangles that together cover where a body's centre can be in it.
    pub cells: Vec<Rect>,
}

impl Map {
    /// The pieces that stop bodies for good, each with its index and the ground that it covers on
    /// every seed.
    pub(super) fn lasting_solids(&self) -> impl Iterator<Item = (usize, Rect)> {
        let is_lasting = |piece: &Piece| {
            let can_break = piece.health > 0.0 && piece.kind.stops_shots();
            piece.kind.stops_bodies() && !can_break && !piece.is_lively()
        };
        let lasting = self.pieces.iter().enumerate().filter(move |(_, piece)| is_lasting(piece));
        let solids = lasting.map(|(index, piece)| (index, piece.rect().grown(-piece.scatter)));
        solids.filter(|(_, solid)| solid.half_size.min_element() > 0.0)
    }

    /// Each stretch of ground that a body of `radius` cannot walk to from the largest one.
    pub fn enclosures(&self, arena: Vec2, radius: f32) -> Vec<Enclosure> {
        enclosures(&Vec::from_iter(self.lasting_solids().map(|(_, solid)| solid)), arena, radius)
    }
}

fn enclosures(solids: &[Rect], arena: Vec2, radius: f32) -> Vec<Enclosure> {
    // The body's centre cannot enter a solid that is grown by the radius, with round corners. A
    // cross lies within that shape, so no gap is taken for closed that is open.
    let arms = solids.iter().flat_map(|solid| {
        [Vec2::X, Vec2::Y].map(|axis| {
            let half_size = solid.half_size + axis * radius;
            Bounds { min: solid.centre - half_size, max: solid.centre + half_size }
        })
    });
    let floor = Bounds { min: Vec2::splat(radius), max: arena - radius };
    let mut patches = free_patches(arms.collect(), floor);
    patches.sort_by(|a, b| b.area.total_cmp(&a.area));
    // The notches between crosses can look enclosed, though the body has no room in them.
    let has_room = |centre| !solids.iter().any(|solid| solid.overlaps(Circle { centre, radius }));
    let sealed = patches.into_iter().skip(1).filter(|patch| has_room(patch.widest.middle()));
    sealed.map(|patch| Enclosure { spot: patch.widest.middle(), cells: patch.cells }).collect()
}

impl Bounds {
    fn middle(self) -> Vec2 {
        self.min.midpoint(self.max)
    }

    fn size(self) -> Vec2 {
        self.max - self.min
    }
}

/// Free ground that is all of one piece.
struct Patch {
    cells: Vec<Rect>,
    area: f32,
    /// The cell of the patch whose shorter side is longest.
    widest: Bounds,
    /// The index of a patch that this one turned out to be part of, or else its own.
    part_of: usize,
}

/// Cuts `floor` into columns at the sides of the obstacles, and each column into the cells between
/// them. Cells of neighbouring columns that share an edge are of one patch.
fn free_patches(mut obstacles: Vec<Bounds>, floor: Bounds) -> Vec<Patch> {
    obstacles.sort_by(|a, b| a.min.y.total_cmp(&b.min.y));
    let sides = obstacles.iter().flat_map(|obstacle| [obstacle.min.x, obstacle.max.x]);
    let mut cuts = Vec::from_iter(sides.filter(|x| (floor.min.x..floor.max.x).contains(x)));
    cuts.extend([floor.min.x, floor.max.x]);
    cuts.sort_by(f32::total_cmp);
    cuts.dedup();

    let mut patches = Vec::new();
    let mut previous: Vec<(Bounds, usize)> = Vec::new();
    for column in cuts.windows(2) {
        let cells = free_cells(&obstacles, [column[0], column[1]], floor).into_iter().map(|cell| {
            let index = patches.len();
            patches.push(Patch {
                cells: vec![Rect { centre: cell.middle(), half_size: cell.size() / 2.0 }],
                area: cell.size().element_product(),
                widest: cell,
                part_of: index,
            });
            let first = previous.partition_point(|(other, _)| other.max.y <= cell.min.y);
            let beside = previous[first..].iter().take_while(|(other, _)| other.min.y < cell.max.y);
            beside.for_each(|&(_, other)| join(&mut patches, [other, index]));
            (cell, index)
        });
        previous = cells.collect();
    }
    let whole = patches.into_iter().enumerate().filter(|(index, patch)| patch.part_of == *index);
    whole.map(|(_, patch)| patch).collect()
}

/// The free cells of one column, from the top. The obstacles are in order of their tops.
fn free_cells(obstacles: &[Bounds], [left, right]: [f32; 2], floor: Bounds) -> Vec<Bounds> {
    let across = obstacles.iter().filter(|other| other.min.x <= left && right <= other.max.x);
    let spans = across.map(|obstacle| [obstacle.min.y, obstacle.max.y]);
    let (mut cells, mut top) = (Vec::new(), floor.min.y);
    for [from, to] in spans.chain([[floor.max.y; 2]]) {
        let bottom = from.min(floor.max.y);
        if top < bottom {
            cells.push(Bounds { min: Vec2::new(left, top), max: Vec2::new(right, bottom) });
        }
        top = top.max(to);
    }
    cells
}

/// Makes two patches one.
fn join(patches: &mut [Patch], pair: [usize; 2]) {
    let roots = pair.map(|mut index| {
        while patches[index].part_of != index {
            patches[index].part_of = patches[patches[index].part_of].part_of;
            index = patches[index].part_of;
        }
        index
    });
    let (kept, merged) = (roots[0].min(roots[1]), roots[0].max(roots[1]));
    if kept != merged {
        let Patch { area, widest, .. } = patches[merged];
        let cells = std::mem::take(&mut patches[merged].cells);
        patches[kept].cells.extend(cells);
        patches[merged].part_of = kept;
        patches[kept].area += area;
        if widest.size().min_element() > patches[kept].widest.size().min_element() {
            patches[kept].widest = widest;
        }
    }
}
