//! The pieces that bodies cannot enter, filed so that a query looks only at those near it.

use std::sync::Arc;

use crate::math::{Circle, Rect, Sweep, Vec2};

/// Rounding can leave a body this far inside a solid that it rests against.
const SKIN: f32 = 0.01;
/// A group of up to this many solids is not split further.
const SMALLEST_GROUP: usize = 4;

/// A tree of bounding boxes. It never changes once built, so keyframes share it.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Solids(Arc<[Node]>);

/// A solid, or the bounds of the `descendants` nodes that follow it.
#[derive(Clone, Copy, Debug, PartialEq)]
struct Node {
    rect: Rect,
    descendants: usize,
}

impl Solids {
    pub fn new(mut rects: Vec<Rect>) -> Self {
        let mut nodes = Vec::new();
        file(&mut rects, &mut nodes);
        Self(nodes.into())
    }

    #[inline]
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn count(&self) -> usize {
        self.iter().count()
    }

    /// Whether both are clones of one tree, which takes no time to tell.
    #[inline]
    pub fn is_same_as(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0)
    }

    pub fn iter(&self) -> impl Iterator<Item = Rect> {
        self.matching(|_| true)
    }

    /// A solid that a body is inside of. Resting against one does not count.
    #[inline]
    pub fn overlapped_by(&self, body: Circle) -> Option<Rect> {
        let core = Circle { radius: body.radius - SKIN, ..body };
        self.matching(move |rect| rect.overlaps(core)).next()
    }

    /// The first solid that a moving body presses on, and how far it travels until then.
    #[inline]
    pub fn first_in_the_way(&self, path: Sweep) -> Option<(Rect, f32)> {
        self.in_the_way(path).min_by(|(_, a), (_, b)| a.total_cmp(b))
    }

    /// Whether a body could walk to a point in a straight line. A solid that holds the body's
    /// centre does not count.
    #[inline]
    pub fn is_open(&self, body: Circle, to: Vec2) -> bool {
        let radius = (body.radius - 2.0 * SKIN).max(0.0);
        self.in_the_way(Sweep::between(body.centre, to, radius)).next().is_none()
    }

    /// Whether no solid stands between two points.
    pub fn is_line_open(&self, from: Vec2, to: Vec2) -> bool {
        self.is_open(Circle { centre: from, radius: 0.0 }, to)
    }

    #[inline]
    fn in_the_way(&self, path: Sweep) -> impl Iterator<Item = (Rect, f32)> {
        let half = path.heading * (path.length / 2.0);
        let (middle, reach) = (path.start.centre + half, path.start.radius + SKIN);
        let across = path.heading.perp();
        // A box is out of the way if it lies beyond the path along either axis, or to one side.
        let is_near = move |rect: Rect| {
            let offset = rect.centre - middle;
            offset.abs().cmple(rect.half_size + half.abs() + reach).all()
                && offset.dot(across).abs() <= rect.half_size.dot(across.abs()) + reach
        };
        self.matching(is_near).filter_map(move |rect| Some((rect, path.distance_to_press(rect)?)))
    }

    /// The solids that pass a test, which must also pass every box around such a solid.
    #[inline]
    fn matching(&self, test: impl Fn(Rect) -> bool) -> impl Iterator<Item = Rect> {
        let mut next = 0;
        std::iter::from_fn(move || {
            loop {
                let &Node { rect, descendants } = self.0.get(next)?;
                next += 1;
                if !test(rect) {
                    next += descendants;
                } else if descendants == 0 {
                    return Some(rect);
                }
            }
        })
    }
}

/// Appends the tree of some solids to `nodes`, halving them along their longer side.
fn file(rects: &mut [Rect], nodes: &mut Vec<Node>) {
    if rects.is_empty() {
        return;
    }
    let corners = || rects.iter().flat_map(|rect| rect.corners());
    let (low, high) = (corners().fold(Vec2::MAX, Vec2::min), corners().fold(Vec2::MIN, Vec2::max));
    let bounds = Rect { centre: (low + high) / 2.0, half_size: (high - low) / 2.0 + SKIN };
    let root = nodes.len();
    nodes.push(Node { rect: bounds, descendants: 0 });
    if rects.len() <= SMALLEST_GROUP {
        nodes.extend(rects.iter().map(|&rect| Node { rect, descendants: 0 }));
    } else {
        // The sort is stable, so that the tree is the same on every platform.
        let axis = usize::from(bounds.half_size.y > bounds.half_size.x);
        rects.sort_by(|a, b| a.centre[axis].total_cmp(&b.centre[axis]));
        let (first, second) = rects.split_at_mut(rects.len() / 2);
        file(first, nodes);
        file(second, nodes);
    }
    nodes[root].descendants = nodes.len() - root - 1;
}
