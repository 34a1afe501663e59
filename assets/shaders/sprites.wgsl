// Draws each sprite as one quad, shaped by a signed distance function and edged with a glow.
// The SHAPE_ constants are prepended from the `Shape` enum in Rust, as is SRGB_TARGET.

struct Camera {
    centre: vec2f,
    clip_per_unit: vec2f,
    units_per_pixel: f32,
}

@group(0) @binding(0) var<uniform> camera: Camera;

struct Sprite {
    @location(0) position: vec2f,
    @location(1) half_size: vec2f,
    @location(2) axis: vec2f,
    @location(3) colour: vec4f,
    @location(4) shape: u32,
    @location(5) progress: f32,
    @location(6) glow: f32,
}

struct Fragment {
    @builtin(position) clip: vec4f,
    // World units from the sprite's centre, with x along its axis.
    @location(0) point: vec2f,
    @location(1) @interpolate(flat, either) half_size: vec2f,
    @location(2) @interpolate(flat, either) colour: vec4f,
    @location(3) @interpolate(flat, either) shape: u32,
    @location(4) @interpolate(flat, either) progress_and_glow: vec2f,
}

const PI = 3.14159265;

@vertex
fn vertex(@builtin(vertex_index) index: u32, sprite: Sprite) -> Fragment {
    let corner = vec2f(f32(index & 1u), f32(index >> 1u)) * 2.0 - 1.0;
    // Pointed shapes reach past the circle that they collide as.
    let overhang = 0.6 * min(min(sprite.half_size.x, sprite.half_size.y), 60.0);
    let point = corner * (sprite.half_size + overhang + sprite.glow + 2.0 * camera.units_per_pixel);
    let world = sprite.position + sprite.axis * point.x + vec2f(-sprite.axis.y, sprite.axis.x) * point.y;
    let clip = vec4f((world - camera.centre) * camera.clip_per_unit, 0.0, 1.0);
    return Fragment(clip, point, sprite.half_size, sprite.colour, sprite.shape, vec2f(sprite.progress, sprite.glow));
}

fn to_segment(p: vec2f, a: vec2f, b: vec2f) -> f32 {
    let along = b - a;
    return length(p - a - along * clamp(dot(p - a, along) / max(dot(along, along), 1e-6), 0.0, 1.0));
}

fn to_box(p: vec2f, half_size: vec2f) -> f32 {
    let d = abs(p) - half_size;
    return length(max(d, vec2f(0.0))) + min(max(d.x, d.y), 0.0);
}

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

// A point turned into the first of `count` sectors, which is centred on the x axis.
fn fold(point: vec2f, count: f32) -> vec2f {
    let sector = 2.0 * PI / count;
    let turn = (fract(atan2(point.y, point.x) / sector + 0.5) - 0.5) * sector;
    return length(point) * vec2f(cos(turn), sin(turn));
}

// A star with its tips at `outer` and its notches at `inner`. One tip lies on the x axis.
fn to_star(point: vec2f, tips: f32, outer: f32, inner: f32) -> f32 {
    let half_step = PI / tips;
    let folded = fold(point, tips);
    let p = vec2f(folded.x, abs(folded.y));
    let tip = vec2f(outer, 0.0);
    let notch = inner * vec2f(cos(half_step), sin(half_step));
    return to_segment(p, tip, notch) * select(1.0, -1.0, side_of(p, tip, notch) > 0.0);
}

fn to_polygon(point: vec2f, sides: f32, radius: f32) -> f32 {
    return to_star(point, sides, radius, radius * cos(PI / sides));
}

// Distances to a shape's outline and to the solid detail inside it, and how opaque its inside is.
struct Figure {
    outline: f32,
    detail: f32,
    fill: f32,
}

const NONE = 1e6;
const BODY_FILL = 0.24;

fn body(outline: f32, detail: f32) -> Figure {
    return Figure(outline, detail, BODY_FILL);
}

fn solid(distance: f32) -> Figure {
    return Figure(NONE, distance, 0.0);
}

fn figure(shape: u32, p: vec2f, half_size: vec2f, progress: f32) -> Figure {
    let r = half_size.y;
    let from_centre = length(p);
    let mirrored = vec2f(p.x, abs(p.y));
    switch shape {
        case SHAPE_SHIP: {
            let cockpit = to_kite(p, 0.8 * r, vec2f(-0.15, 0.3) * r, -0.1 * r);
            return Figure(to_kite(p, 1.5 * r, vec2f(-1.0, 1.1) * r, -0.45 * r), cockpit, 0.5);
        }
        case SHAPE_TRIANGLE: { return body(to_polygon(p, 3.0, 1.35 * r), NONE); }
        case SHAPE_DART: { return Figure(to_kite(p, 1.5 * r, vec2f(-1.2, 1.0) * r, 0.1 * r), NONE, 0.7); }
        case SHAPE_RINGEDDOT: { return body(from_centre - r, from_centre - 0.36 * r); }
        case SHAPE_DIAMOND: {
            let barrel = to_segment(p, vec2f(0.0), vec2f(1.5 * r, 0.0)) - 0.09 * r;
            return body(to_kite(p, 1.5 * r, vec2f(-0.2, 0.75) * r, -1.2 * r), barrel);
        }
        case SHAPE_HEXAGON: {
            return body(to_polygon(p, 6.0, 1.08 * r), abs(to_polygon(p, 6.0, 0.55 * r)) - 0.07 * r);
        }
        case SHAPE_TWIN: {
            let lobe = length(vec2f(p.x, abs(p.y) - 0.48 * r));
            return body(lobe - 0.66 * r, lobe - 0.17 * r);
        }
        case SHAPE_SPARK: { return Figure(to_star(p, 4.0, 1.45 * r, 0.55 * r), NONE, 0.6); }
        case SHAPE_BULLSEYE: {
            let cross = max(min(abs(p.x), abs(p.y)) - 0.03 * r, from_centre - 1.35 * r);
            return body(from_centre - r, min(cross, abs(from_centre - 0.5 * r) - 0.04 * r));
        }
        case SHAPE_SQUARE: { return body(to_box(p, vec2f(0.72 * r)) - 0.08 * r, from_centre - 0.22 * r); }
        case SHAPE_KEG: {
            let fuse = to_segment(p, vec2f(-0.9 * r, 0.0), vec2f(-1.3, -0.35) * r) - 0.08 * r;
            let band = max(abs(p.x) - 0.16 * r, from_centre - 0.92 * r);
            return body(from_centre - 0.92 * r, min(min(fuse, band), length(p + vec2f(1.3, 0.35) * r) - 0.2 * r));
        }
        case SHAPE_CROSS: {
            return Figure(min(to_box(p, vec2f(1.05, 0.36) * r), to_box(p, vec2f(0.36, 1.05) * r)), NONE, 0.45);
        }
        case SHAPE_COMB: {
            let cell = fold(p, 3.0) - vec2f(0.56 * r, 0.0);
            return body(to_polygon(cell, 6.0, 0.54 * r), length(cell) - 0.13 * r);
        }
        case SHAPE_RAM: {
            let spine = to_segment(p, vec2f(-0.5 * r, 0.0), vec2f(0.9 * r, 0.0)) - 0.07 * r;
            let chevron = to_segment(mirrored, vec2f(0.45 * r, 0.0), vec2f(-0.3, 0.6) * r) - 0.05 * r;
            return body(to_kite(p, 1.25 * r, vec2f(-0.55, 1.25) * r, -0.95 * r), min(spine, chevron));
        }
        case SHAPE_BASTION: {
            let turret = length(fold(p, 5.0) - vec2f(1.12 * r, 0.0)) - 0.16 * r;
            return body(to_polygon(p, 5.0, 1.12 * r), min(turret, abs(from_centre - 0.45 * r) - 0.06 * r));
        }
        case SHAPE_TREFOIL: {
            let arm = to_kite(fold(p, 3.0), 1.5 * r, vec2f(0.75, 0.42) * r, 0.1 * r);
            return body(arm, from_centre - 0.24 * r);
        }
        case SHAPE_GATE: {
            let bars = max(abs(fract(p.y / (0.45 * r) + 0.5) - 0.5) * 0.45 * r - 0.04 * r, to_box(p, vec2f(0.62 * r)));
            return body(to_box(p, vec2f(0.85, 1.05) * r), bars);
        }
        case SHAPE_EYE: {
            let lid = length(vec2f(abs(p.x) + 0.75 * r, p.y)) - 1.55 * r;
            return body(lid, min(abs(from_centre - 0.52 * r) - 0.04 * r, length(p - vec2f(0.14 * r, 0.0)) - 0.22 * r));
        }
        case SHAPE_HOURGLASS: {
            let half = vec2f(0.7 * r - abs(p.x), p.y);
            return body(to_polygon(half, 3.0, 0.85 * r), length(half) - 0.14 * r);
        }
        case SHAPE_COG: {
            let tooth = to_box(fold(p, 8.0) - vec2f(r, 0.0), vec2f(0.24, 0.17) * r);
            return body(min(from_centre - 0.92 * r, tooth), abs(to_polygon(p, 4.0, 0.5 * r)) - 0.05 * r);
        }
        case SHAPE_CROWN: {
            return body(max(to_star(p, 7.0, 1.55 * r, 0.85 * r), 0.5 * r - from_centre), from_centre - 0.12 * r);
        }
        case SHAPE_STAR: { return body(to_star(p, 9.0, 1.25 * r, 0.66 * r), from_centre - 0.2 * r); }
        case SHAPE_ASTERISK: {
            return solid(min(to_segment(fold(p, 6.0), vec2f(0.0), vec2f(1.3 * r, 0.0)) - 0.11 * r, from_centre - 0.34 * r));
        }
        case SHAPE_CHEVRON: {
            let front = to_segment(mirrored, vec2f(1.1 * r, 0.0), vec2f(0.05, 1.0) * r);
            return solid(min(front, to_segment(mirrored, vec2f(0.2 * r, 0.0), vec2f(-0.85, 1.0) * r)) - 0.12 * r);
        }
        case SHAPE_BURR: {
            let horn = to_kite(p, 1.58 * r, vec2f(0.2, 0.36) * r, 0.0);
            return Figure(min(to_star(p, 5.0, 1.15 * r, 0.45 * r), horn), NONE, 0.6);
        }
        case SHAPE_BULWARK: {
            let turned = vec2f(p.y, p.x);
            let plate = to_box(fold(p, 6.0) - vec2f(0.68 * r, 0.0), vec2f(0.07, 0.3) * r);
            return Figure(to_polygon(turned, 6.0, 1.1 * r), min(plate, to_polygon(turned, 6.0, 0.26 * r)), 0.34);
        }
        case SHAPE_ARROW: {
            let shaft = to_segment(p, vec2f(-1.2 * r, 0.0), vec2f(0.4 * r, 0.0));
            let flights = to_segment(mirrored, vec2f(-0.9 * r, 0.0), vec2f(-1.4, 0.5) * r);
            return Figure(to_kite(p, 1.5 * r, vec2f(0.0, 0.85) * r, 0.3 * r), min(shaft, flights) - 0.1 * r, 0.7);
        }
        case SHAPE_BOLT: {
            // Two wedges, point-symmetric about the centre.
            let wedge = select(-p, p, p.y > -0.33 * p.x);
            return Figure(to_kite(wedge - vec2f(0.0, 0.12 * r), 1.5 * r, vec2f(-0.35, 0.5) * r, -0.35 * r), NONE, 0.7);
        }
        case SHAPE_MORTAR: {
            let fuse = min(to_segment(p, vec2f(-0.9 * r, 0.0), vec2f(-1.25 * r, 0.0)) - 0.07 * r, to_star(p + vec2f(1.3 * r, 0.0), 4.0, 0.3 * r, 0.1 * r));
            return body(from_centre - 0.92 * r, min(fuse, abs(length(p - vec2f(0.22 * r, 0.0)) - 0.38 * r) - 0.07 * r));
        }
        case SHAPE_PLANET: {
            let belt = abs(length(p * vec2f(2.6, 1.0)) - 1.4 * r) / 2.0 - 0.04 * r;
            return body(from_centre - 0.85 * r, min(belt, from_centre - 0.26 * r));
        }
        case SHAPE_SLIVER: {
            let guard = to_box(p + vec2f(0.6 * r, 0.0), vec2f(0.06, 0.7) * r);
            return Figure(to_kite(p, 1.6 * r, vec2f(-0.6, 0.28) * r, -1.6 * r), guard, 0.7);
        }
        case SHAPE_BURST: {
            let ray = to_segment(fold(p, 10.0), vec2f(0.82 * r, 0.0), vec2f(1.25 * r, 0.0)) - 0.08 * r;
            return Figure(from_centre - 0.52 * r, ray, 0.6);
        }
        case SHAPE_KEYHOLE: {
            let hole = min(length(p + vec2f(0.25 * r, 0.0)) - 0.24 * r, to_kite(p, 0.5 * r, vec2f(0.48, 0.2) * r, -0.3 * r));
            return body(min(to_kite(p, 1.35 * r, vec2f(0.1, 0.95) * r, 0.0), to_box(p + vec2f(0.38 * r, 0.0), vec2f(0.5, 0.95) * r)), hole);
        }
        case SHAPE_SAW: {
            let bolt = length(fold(p, 4.0) - vec2f(0.58 * r, 0.0)) - 0.07 * r;
            return body(to_star(p, 16.0, 1.15 * r, 0.9 * r), min(bolt, abs(from_centre - 0.3 * r) - 0.05 * r));
        }
        case SHAPE_TURRET: {
            return Figure(to_polygon(p, 8.0, r), to_segment(p, vec2f(0.0), vec2f(1.4 * r, 0.0)) - 0.2 * r, 0.4);
        }
        case SHAPE_LURE: { return Figure(to_polygon(p, 4.0, 1.3 * r), abs(from_centre - 0.4 * r) - 0.6, 0.15); }
        case SHAPE_CRYSTAL: { return Figure(to_kite(p, 1.15 * r, vec2f(0.2, 0.6) * r, -1.15 * r), to_box(p, vec2f(0.6 * r, 0.4)), 0.6); }
        case SHAPE_EDGE: { return solid(to_kite(p, half_size.x, vec2f(-0.55 * half_size.x, r), -half_size.x)); }
        case SHAPE_GEM: { return solid(to_polygon(p, 4.0, 1.2 * r)); }
        case SHAPE_ROCKET: {
            let fins = to_segment(mirrored, vec2f(-0.6 * r, 0.0), vec2f(-1.3, 0.7) * r) - 0.12 * r;
            return Figure(to_kite(p, 1.55 * r, vec2f(0.4, 0.5) * r, -1.3 * r), fins, 0.9);
        }
        case SHAPE_RAY: { return Figure(to_box(p, half_size), to_box(p, vec2f(half_size.x, progress * r)), 0.1); }
        case SHAPE_DISC: { return Figure(from_centre - r, NONE, 1.0); }
        case SHAPE_SECTOR: {
            // `progress` is the half-angle. It brightens toward its rim, which is where it ends.
            let side = vec2f(cos(progress), sin(progress));
            let is_within = mirrored.x >= side.x * from_centre;
            let rim = select(length(mirrored - r * side), abs(from_centre - r), is_within) - 1.2;
            let depth = from_centre / r;
            return Figure(select(NONE, -NONE, is_within && depth < 1.0), rim, 0.3 * depth * depth * depth);
        }
        case SHAPE_LANTERN: { return Figure(to_polygon(p, 4.0, 1.3 * r), from_centre - 0.45 * r, 0.5); }
        case SHAPE_SHARD: { return solid(to_kite(p, 1.5 * r, vec2f(0.0, 0.7 * r), -1.5 * r)); }
        case SHAPE_HEART: {
            let lobe = length(vec2f(p.x + 0.35 * r, abs(p.y) - 0.45 * r)) - 0.55 * r;
            return Figure(min(lobe, to_kite(p, r, vec2f(0.0, 0.86 * r), -0.5 * r)), NONE, 0.8);
        }
        case SHAPE_BLADE: { return Figure(to_star(p, 3.0, 1.35 * r, 0.3 * r), from_centre - 0.2 * r, 0.8); }
        case SHAPE_ARC: {
            // `progress` is the half-angle.
            let turn = clamp(atan2(p.y, p.x), -progress, progress);
            return solid(length(p - r * vec2f(cos(turn), sin(turn))) - 2.2);
        }
        case SHAPE_HALO: {
            let dash = fold(p, max(round(r / 6.0), 5.0));
            return solid(max(abs(from_centre - r) - 1.1, abs(dash.y) - 6.0));
        }
        case SHAPE_BUILDING: {
            let pane = (abs(fract(p / 26.0 + 0.5) - 0.5) * 26.0) - 1.2;
            let windows = max(max(pane.x, pane.y), to_box(p, half_size - 14.0));
            return Figure(to_box(p, half_size), windows, 0.34);
        }
        case SHAPE_BARRIER: { return Figure(to_box(p, half_size), NONE, 0.5); }
        case SHAPE_CRATE: {
            // `progress` is how sound it is.
            let brace = to_segment(abs(p), vec2f(0.0), half_size * 0.7) - 0.6;
            return Figure(to_box(p, half_size), brace, 0.45 * progress);
        }
        case SHAPE_TREE: {
            let crown = abs(to_star(p, 6.0, 0.8 * r, 0.4 * r)) - 0.6;
            return Figure(to_box(p, half_size - 6.0) - 6.0, crown, 0.45 * progress);
        }
        case SHAPE_TERMINAL: { return Figure(to_box(p, half_size), to_box(p, half_size * vec2f(0.5, 0.14)), 0.1); }
        case SHAPE_HAZARD: {
            let is_stripe = fract((p.x + p.y) / 20.0) < 0.5;
            return Figure(to_box(p, half_size), NONE, select(0.08, 0.55, is_stripe));
        }
        case SHAPE_BILLBOARD: {
            let along = select(p.y, p.x, half_size.x > half_size.y);
            let letters = max((abs(fract(along / 15.0) - 0.5) - 0.28) * 15.0, to_box(p, half_size - 8.0));
            return Figure(to_box(p, half_size), letters, 0.0);
        }
        case SHAPE_COMET: {
            // The head is at the front, and the tail tapers to nothing.
            let head = vec2f(half_size.x - r, 0.0);
            let taper = clamp((p.x + half_size.x) / max(half_size.x + head.x, 1e-3), 0.0, 1.0);
            return solid(to_segment(p, vec2f(-half_size.x, 0.0), head) - r * taper);
        }
        case SHAPE_STREAK: {
            let end = vec2f(max(half_size.x - r, 0.0), 0.0);
            return solid(to_segment(p, -end, end) - r);
        }
        case SHAPE_ZIGZAG: {
            let wave = (abs(fract(p.x / (3.0 * r)) - 0.5) * 4.0 - 1.0) * r;
            return solid(length(vec2f(max(abs(p.x) - half_size.x, 0.0), 0.6 * (p.y - wave))) - 0.3 * r);
        }
        case SHAPE_BOMB: { return Figure(to_star(p, 8.0, 1.4 * r, r), from_centre - 0.45 * r, 0.5); }
        case SHAPE_ORB: { return Figure(from_centre - r, from_centre - 0.45 * r, 0.9); }
        case SHAPE_RING: { return Figure(from_centre - r, NONE, 0.0); }
        case SHAPE_ZONE: {
            return Figure(from_centre - r, NONE, select(0.05, 0.22, from_centre < progress * r));
        }
        case SHAPE_LANE: {
            let is_filled = abs(p.y) < progress * r;
            return Figure(to_box(p, half_size), NONE, select(0.12, 0.7, is_filled));
        }
        default: { return solid(NONE); }
    }
}

fn coverage(distance: f32) -> f32 {
    return clamp(0.5 - distance / camera.units_per_pixel, 0.0, 1.0);
}

fn grid_line(p: vec2f, spacing: f32) -> f32 {
    let to_line = abs(fract(p / spacing + 0.5) - 0.5) * spacing;
    return coverage(min(to_line.x, to_line.y) - 0.5 * camera.units_per_pixel);
}

fn floor_colour(in: Fragment) -> vec4f {
    let edge = to_box(in.point, in.half_size);
    let inside = coverage(edge);
    let pool = 1.0 - 0.5 * length(in.point / in.half_size);
    let lines = 0.08 * grid_line(in.point, 50.0) + 0.11 * grid_line(in.point, 200.0);
    let rim = 0.8 * coverage(abs(edge) - 1.5) + 0.25 * exp(-abs(edge) / 12.0);
    let light = inside * pool * (0.06 + lines) + rim;
    return vec4f(vec3f(0.016, 0.018, 0.04) * inside + in.colour.rgb * light, inside);
}

// Premultiplied. The glow has no opacity of its own, so glows add up as light does.
fn sprite_colour(in: Fragment) -> vec4f {
    let shape = figure(in.shape, in.point, in.half_size, in.progress_and_glow.x);
    let half_stroke = max(clamp(0.09 * in.half_size.y, 0.8, 1.3), 0.55 * camera.units_per_pixel);
    let to_ink = min(abs(shape.outline) - half_stroke, shape.detail);
    let ink = coverage(to_ink);
    let inside = coverage(shape.outline);

    let falloff = clamp(1.0 - to_ink / max(in.progress_and_glow.y, 1e-3), 0.0, 1.0);
    let glow = 0.5 * falloff * falloff * falloff;
    let heat = clamp(-to_ink / (2.0 * half_stroke), 0.0, 0.75);
    let hot = mix(in.colour.rgb, vec3f(1.0), heat);
    let light = mix(in.colour.rgb * (glow + inside * shape.fill), hot, ink);
    return vec4f(light, max(ink, inside * min(3.0 * shape.fill, 1.0) * 0.8)) * in.colour.a;
}

fn output(colour: vec4f) -> vec4f {
    return select(colour, vec4f(pow(max(colour.rgb, vec3f(0.0)), vec3f(2.2)), colour.a), SRGB_TARGET);
}

// The floor has a pipeline to itself: it covers the most pixels and needs the least arithmetic.
@fragment
fn floor_fragment(in: Fragment) -> @location(0) vec4f {
    return output(floor_colour(in));
}

@fragment
fn sprite_fragment(in: Fragment) -> @location(0) vec4f {
    return output(sprite_colour(in));
}
