// The camera, and what the floor and the sprites both use. 2D is the camera with no tilt and no
// perspective. Colours are in gamma space, where neon looks right, and may pass 1. The counts of
// the arrays, and the SHAPE_ and FLAG_ constants, are prepended from Rust.

struct Lamp {
    // The centre's x and y, and the radius. The first with no radius ends the list.
    disc: vec4f,
    colour: vec4f,
}

// How the sprites of one layer are finished. `layers.rs` explains each field.
struct Finish {
    ceiling: f32,
    keyline: f32,
    core: f32,
    is_on_top: f32,
}

struct View {
    centre: vec2f,
    clip_per_unit: vec2f,
    // The roll and the tilt are each the cosine and the sine of an angle.
    roll: vec2f,
    tilt: vec2f,
    arena: vec2f,
    player: vec2f,
    // One over the camera's distance. It is 0 in 2D.
    nearness: f32,
    // The same for props, which have perspective in both views.
    prop_nearness: f32,
    // The altitude of the floor, which is 0 in 2D.
    floor_level: f32,
    tile_scale: f32,
    ground: vec3f,
    ambience: f32,
    haze: vec3f,
    window_radius: f32,
    floor_colour: vec4f,
    // Each ripple is its centre's x and y, its radius and its strength.
    ripples: array<vec4f, MOST_RIPPLES>,
    lamps: array<Lamp, MOST_LAMPS>,
    finishes: array<Finish, LAYER_COUNT>,
}

@group(0) @binding(0) var<uniform> view: View;

const PI = 3.14159265;
// The distance to what is not there.
const NONE = 1e4;

var<private> units_per_pixel: f32;

fn measure_pixel(point: vec2f) {
    units_per_pixel = max(0.5 * (length(dpdx(point)) + length(dpdy(point))), 1e-4);
}

// The share of a pixel that a shape covers, from the signed distance to its edge.
fn coverage(distance: f32) -> f32 {
    return clamp(0.5 - distance / units_per_pixel, 0.0, 1.0);
}

fn turned(point: vec2f, axis: vec2f) -> vec2f {
    return axis * point.x + vec2f(-axis.y, axis.x) * point.y;
}

fn turned_back(point: vec2f, axis: vec2f) -> vec2f {
    return turned(point, axis * vec2f(1.0, -1.0));
}

fn to_box(p: vec2f, half_size: vec2f) -> f32 {
    let d = abs(p) - half_size;
    return length(max(d, vec2f(0.0))) + min(max(d.x, d.y), 0.0);
}

// Three numbers from 0 to 1 that are fixed for a cell.
fn dice(cell: vec2f) -> vec3f {
    let whole = vec2u(vec2i(floor(cell)) + 4096);
    var hash = ((whole.x * 73856093u) ^ (whole.y * 19349663u)) * 2654435761u;
    hash = (hash ^ (hash >> 15u)) * 2654435761u;
    return vec3f(vec3u(hash >> 24u, hash >> 16u, hash >> 8u) & vec3u(255u)) / 255.0;
}
