// Signed distances that both the baked and the drawn figures are made of.
// The SHAPE_ constants and the atlas's layout are prepended from Rust.

const PI = 3.14159265;

fn to_segment(p: vec2f, a: vec2f, b: vec2f) -> f32 {
    let along = b - a;
    return length(p - a - along * clamp(dot(p - a, along) / max(dot(along, along), 1e-6), 0.0, 1.0));
}

fn to_box(p: vec2f, half_size: vec2f) -> f32 {
    let d = abs(p) - half_size;
    return length(max(d, vec2f(0.0))) + min(max(d.x, d.y), 0.0);
}

// The sign tells which side of the line from `a` to `b` the point `p` is on.
fn side_of(p: vec2f, a: vec2f, b: vec2f) -> f32 {
    return (b.x - a.x) * (p.y - a.y) - (b.y - a.y) * (p.x - a.x);
}

// A kite or an arrowhead, mirrored about the x axis.
fn to_kite(point: vec2f, nose_x: f32, wing: vec2f, tail_x: f32) -> f32 {
    let p = vec2f(point.x, abs(point.y));
    let nose = vec2f(nose_x, 0.0);
    let tail = vec2f(tail_x, 0.0);
    let is_inside = side_of(p, nose, wing) > 0.0 && side_of(p, wing, tail) > 0.0;
    return min(to_segment(p, nose, wing), to_segment(p, wing, tail)) * select(1.0, -1.0, is_inside);
}

// Distances to a shape's outline and to the solid detail inside it, and how opaque its inside is.
struct Figure {
    outline: f32,
    detail: f32,
    fill: f32,
}

// The distance to a part that a figure does not have. It is far, but fits a 16-bit float.
const NONE = 1e4;
const BODY_FILL = 0.24;

fn body(outline: f32, detail: f32) -> Figure {
    return Figure(outline, detail, BODY_FILL);
}

fn solid(distance: f32) -> Figure {
    return Figure(NONE, distance, 0.0);
}

// A triangle that covers the target. `position` runs from -1 to 1, with y up.
struct Covering {
    @builtin(position) clip: vec4f,
    @location(0) position: vec2f,
}

@vertex
fn cover(@builtin(vertex_index) index: u32) -> Covering {
    let position = vec2f(f32(index & 1u), f32(index >> 1u)) * 4.0 - 1.0;
    return Covering(vec4f(position, 0.0, 1.0), position);
}

fn uv_of(position: vec2f) -> vec2f {
    return position * vec2f(0.5, -0.5) + 0.5;
}

// Where a point of a baked figure of radius 1 is in the atlas.
fn atlas_uv(shape: u32, point: vec2f) -> vec2f {
    let cell = vec2f(f32(shape % ATLAS_SIDE), f32(shape / ATLAS_SIDE));
    return (cell + 0.5 + point / (2.0 * ATLAS_REACH)) / f32(ATLAS_SIDE);
}
