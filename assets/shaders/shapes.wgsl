// The shapes that stretch or fill up, and so are worked out for each pixel. Every other shape is
// part of a figure, and is read from the atlas.

// Distances to a shape's edge and to the bright ink on it, and how much colour fills its inside.
struct Outline {
    edge: f32,
    ink: f32,
    fill: f32,
}

fn inked(distance: f32) -> Outline {
    return Outline(NONE, distance, 0.0);
}

fn to_segment(p: vec2f, a: vec2f, b: vec2f) -> f32 {
    let along = b - a;
    return length(p - a - along * clamp(dot(p - a, along) / max(dot(along, along), 1e-6), 0.0, 1.0));
}

// A kite along x, which is widest near its hilt.
fn to_blade(point: vec2f, half_size: vec2f) -> f32 {
    let p = vec2f(point.x, abs(point.y));
    let guard = vec2f(-0.55 * half_size.x, half_size.y);
    let end = vec2f(select(-half_size.x, half_size.x, p.x > guard.x), 0.0);
    let is_inside = p.y < guard.y * (end.x - p.x) / (end.x - guard.x);
    return to_segment(p, guard, end) * select(1.0, -1.0, is_inside);
}

// The shapes that fill a rectangle. `progress` is how intact a crate or a tree is, or how full a
// lane or a ray is.
fn boxed(shape: u32, p: vec2f, half_size: vec2f, progress: f32) -> Outline {
    let edge = to_box(p, half_size);
    switch shape {
        case SHAPE_BUILDING: {
            let pane = (abs(fract(p / 26.0 + 0.5) - 0.5) * 26.0) - 1.2;
            return Outline(edge, max(max(pane.x, pane.y), edge + 14.0), 0.26);
        }
        case SHAPE_PLINTH: { return Outline(edge, NONE, 0.06 + 0.1 * progress); }
        case SHAPE_CRATE: { return Outline(edge, to_segment(abs(p), vec2f(0.0), half_size * 0.7) - 0.6, 0.45 * progress); }
        case SHAPE_TREE: { return Outline(edge, abs(length(p) - 0.5 * half_size.y) - 0.6, 0.45 * progress); }
        case SHAPE_TERMINAL: { return Outline(edge, max(abs(p.x) - 0.5 * half_size.x, abs(p.y) - 0.14 * half_size.y), 0.1); }
        case SHAPE_HAZARD: { return Outline(edge, NONE, select(0.08, 0.55, fract((p.x + p.y) / 20.0) < 0.5)); }
        case SHAPE_BILLBOARD: {
            let along = select(p.y, p.x, half_size.x > half_size.y);
            return Outline(edge, max((abs(fract(along / 15.0) - 0.5) - 0.28) * 15.0, edge + 8.0), 0.0);
        }
        case SHAPE_BELT: {
            // `progress` is how far the chevrons have run toward the next one's place.
            let along = (p.x + 0.6 * abs(p.y)) / 40.0 - progress;
            return Outline(edge, max(abs(fract(along) - 0.5) * 40.0 - 1.0, edge + 6.0), 0.06);
        }
        case SHAPE_PIT: { return Outline(edge, min(abs(edge + 9.0) - 0.5, abs(edge + 22.0) - 0.1), 0.0); }
        case SHAPE_RAY: { return Outline(edge, max(abs(p.x) - half_size.x, abs(p.y) - progress * half_size.y), 0.1); }
        case SHAPE_LANE: { return Outline(edge, NONE, select(0.12, 0.7, abs(p.y) < progress * half_size.y)); }
        default: { return Outline(edge, NONE, 0.5); }
    }
}

// The shapes that are round, or have round ends. `spread` is the cosine and the sine of `progress`.
fn rounded(shape: u32, p: vec2f, half_size: vec2f, progress: f32, spread: vec2f) -> Outline {
    let r = half_size.y;
    let from_centre = length(p);
    // An arc's and a sector's `progress` is its half-angle.
    let is_within = p.x >= spread.x * from_centre;
    let to_arc = select(length(vec2f(p.x, abs(p.y)) - r * spread), abs(from_centre - r), is_within);
    let beyond_ends = max(abs(p.x) - max(half_size.x - r, 0.0), 0.0);
    switch shape {
        case SHAPE_ARC: { return inked(to_arc - 2.2); }
        case SHAPE_SECTOR: {
            let depth = from_centre / r;
            return Outline(select(NONE, -NONE, is_within && depth < 1.0), to_arc - 1.2, 0.04 + 0.3 * pow(depth, 4.0));
        }
        case SHAPE_HALO: {
            let pitch = 2.0 * PI / max(round(r / 6.0), 5.0);
            let along = abs(fract(atan2(p.y, p.x) / pitch + 0.5) - 0.5) * pitch * from_centre;
            return inked(max(abs(from_centre - r) - 1.1, along - 6.0));
        }
        case SHAPE_RING: { return Outline(from_centre - r, NONE, 0.0); }
        case SHAPE_DISC: { return Outline(from_centre - r, NONE, 1.0); }
        case SHAPE_ZONE: { return Outline(from_centre - r, NONE, select(0.05, 0.22, from_centre < progress * r)); }
        case SHAPE_STAIN: { return Outline(-NONE, NONE, max(1.0 - from_centre / r, 0.0) * 0.3); }
        case SHAPE_EDGE: { return inked(to_blade(p, half_size)); }
        case SHAPE_COMET: {
            // The head is at the front, and the tail tapers to nothing.
            let head = half_size.x - r;
            let taper = clamp((p.x + half_size.x) / max(half_size.x + head, 1e-3), 0.0, 1.0);
            return inked(length(vec2f(p.x - clamp(p.x, -half_size.x, max(head, -half_size.x)), p.y)) - r * taper);
        }
        case SHAPE_BEAM: {
            // `progress` is the width of the core. The light around it ends where the beam stops hitting.
            let from_axis = length(vec2f(beyond_ends, p.y)) / r;
            return Outline(select(NONE, -NONE, from_axis < 1.0), (from_axis - progress) * r, 0.3 - 0.2 * from_axis);
        }
        case SHAPE_ZIGZAG: {
            let wave = (abs(fract(p.x / (3.0 * r)) - 0.5) * 4.0 - 1.0) * r;
            return inked(length(vec2f(beyond_ends, 0.6 * (p.y - wave))) - 0.3 * r);
        }
        default: { return inked(length(vec2f(beyond_ends, p.y)) - r); }
    }
}
