// The floor, the solids and the flat sprites of a scene, in either view. 2D is the camera with no
// tilt and no perspective. Colours are in gamma space, where neon looks right, and may pass 1.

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
    // The altitude of the floor, which is 0 in 2D.
    floor_level: f32,
    floor_colour: vec4f,
    // Each ripple is its centre's x and y, its radius and its strength.
    ripples: array<vec4f, 4>,
}

@group(0) @binding(0) var<uniform> view: View;
@group(0) @binding(1) var atlas: texture_2d<f32>;
@group(0) @binding(2) var rims: texture_2d<f32>;
@group(0) @binding(3) var smoothly: sampler;

// Ink is this much brighter than white can be, which is what blooms.
const INK_LIGHT = 1.2;

var<private> units_per_pixel: f32;

fn turned(point: vec2f, axis: vec2f) -> vec2f {
    return axis * point.x + vec2f(-axis.y, axis.x) * point.y;
}

// Takes a point of the world to clip space. At altitude 0 it must agree with
// `Camera::screen_from_world`.
fn project(world: vec3f) -> vec4f {
    let p = turned(world.xy - view.centre, view.roll);
    let w = 1.0 - (p.y * view.tilt.y + world.z * view.tilt.x) * view.nearness;
    // 2D shows altitude as a shift up the screen.
    let rise = select(max(world.z, 0.0), world.z * view.tilt.y, view.nearness > 0.0);
    return vec4f(vec2f(p.x, p.y * view.tilt.x - rise) * view.clip_per_unit, w - 0.1, w);
}

// The share of a pixel that a shape covers, from the signed distance to its edge.
fn coverage(distance: f32) -> f32 {
    return clamp(0.5 - distance / units_per_pixel, 0.0, 1.0);
}

fn measure_pixel(point: vec2f) {
    units_per_pixel = max(0.5 * (length(dpdx(point)) + length(dpdy(point))), 1e-4);
}

// ---- The floor

fn to_grid(p: vec2f, spacing: f32) -> f32 {
    let to_line = abs(fract(p / spacing + 0.5) - 0.5) * spacing;
    return min(to_line.x, to_line.y);
}

// The offset from the middle of the nearest hexagon of width 1.
fn in_honeycomb(p: vec2f) -> vec2f {
    let period = vec2f(1.0, 1.7320508);
    let a = (fract(p / period) - 0.5) * period;
    let b = a - sign(a) * period * 0.5;
    return select(b, a, dot(a, a) < dot(b, b));
}

// Three numbers from 0 to 1 that are fixed for a cell.
fn dice(cell: vec2f) -> vec3f {
    let whole = vec2u(vec2i(floor(cell)) + 4096);
    var hash = ((whole.x * 73856093u) ^ (whole.y * 19349663u)) * 2654435761u;
    hash = (hash ^ (hash >> 15u)) * 2654435761u;
    return vec3f(vec3u(hash >> 24u, hash >> 16u, hash >> 8u) & vec3u(255u)) / 255.0;
}

const FLOOR_GRID = 0u;
const FLOOR_HONEYCOMB = 1u;
const FLOOR_RINGS = 2u;

struct Paving {
    // The distances to the fine lines and to the bold ones.
    lines: vec2f,
    // Rounded down, this is the same for every point of one slab, so it seeds the slab's sheen.
    slab: vec2f,
}

fn paving(pattern: u32, p: vec2f) -> Paving {
    if pattern == FLOOR_HONEYCOMB {
        let offset = in_honeycomb(p / 64.0);
        let to_side = 0.5 - max(abs(offset.x), dot(abs(offset), vec2f(0.5, 0.8660254)));
        return Paving(vec2f(to_side * 64.0, NONE), (p / 64.0 - offset) * vec2f(2.0, 2.3094) + 0.5);
    }
    if pattern == FLOOR_RINGS {
        let spokes = min(min(abs(p.x), abs(p.y)), abs(abs(p.x) - abs(p.y)) * 0.7071);
        let rings = abs(fract(length(p) / vec2f(50.0, 200.0) + 0.5) - 0.5) * vec2f(50.0, 200.0);
        let octant = dot(step(vec3f(0.0, 0.0, abs(p.y)), vec3f(p, abs(p.x))), vec3f(1.0, 2.0, 4.0));
        return Paving(vec2f(min(rings.x, spokes), rings.y), vec2f(length(p) / 50.0, octant));
    }
    return Paving(vec2f(to_grid(p, 50.0), to_grid(p, 200.0)), p / 50.0);
}

fn sky(p: vec2f) -> vec3f {
    let roll = dice(p / 46.0);
    let to_star = length((fract(p / 46.0) - 0.1 - 0.8 * roll.xy) * 46.0);
    let star = coverage(to_star - 0.9) * roll.z * roll.z * roll.z;
    let drift = sin(p / 210.0 + 1.7 * sin(p.yx / 160.0));
    let cloud = 0.5 + 0.25 * (drift.x + drift.y);
    return vec3f(0.012, 0.012, 0.035) + mix(vec3f(0.5, 0.2, 1.0), view.floor_colour.rgb, cloud) * 0.11 * cloud * cloud + 0.8 * star;
}

fn floor_at(in: Covering, pattern: u32) -> vec4f {
    let s = in.position / view.clip_per_unit;
    let above = 1.0 - view.floor_level * view.tilt.x * view.nearness;
    let y = (s.y * above + view.floor_level * view.tilt.y) / (view.tilt.x + s.y * view.tilt.y * view.nearness);
    let depth = above - y * view.tilt.y * view.nearness;
    let world = view.centre + turned(vec2f(s.x * depth, y), view.roll * vec2f(1.0, -1.0));
    measure_pixel(world);

    var warped = world;
    var crest = 0.0;
    for (var index = 0; index < 4 && view.ripples[index].w > 0.0; index++) {
        let ripple = view.ripples[index];
        let distance = max(length(world - ripple.xy), 1.0);
        let near = max(1.0 - abs(distance - ripple.z) / 70.0, 0.0);
        let swell = near * near * ripple.w;
        warped -= (world - ripple.xy) / distance * swell * 20.0;
        crest += swell;
    }

    let middle = view.arena / 2.0;
    let edge = to_box(world - middle, middle);
    let inside = coverage(edge);
    let to_player = (world - view.player) / 260.0;
    let lamp = 1.0 / (1.0 + dot(to_player, to_player));
    let paved = paving(pattern, warped - middle);
    let lines = paved.lines - 0.5 * units_per_pixel;
    let ink = (0.12 * coverage(lines.x) + 0.15 * coverage(lines.y)) * (0.7 + 1.3 * lamp + 3.5 * crest);
    let sheen = pow(dice(paved.slab).x, 5.0) * (0.035 + 0.05 * lamp + 0.3 * crest);
    let rim = coverage(abs(edge) - 1.5) + 0.3 / (1.0 + edge * edge / 150.0);
    let light = inside * (0.03 + 0.1 * lamp + 0.08 * crest + sheen + ink) + rim;
    var ground = vec3f(0.018, 0.02, 0.052);
    if inside < 1.0 {
        ground = mix(sky(s + 0.15 * view.centre), ground, inside);
    }
    return vec4f((ground + view.floor_colour.rgb * light) / max(depth, 1.0), 1.0);
}

// Each pattern has its own entry point. If a uniform chose it, Mesa 22's software driver would
// compile the shader again for every draw, and leak it.
@fragment
fn grid_floor(in: Covering) -> @location(0) vec4f { return floor_at(in, FLOOR_GRID); }
@fragment
fn honeycomb_floor(in: Covering) -> @location(0) vec4f { return floor_at(in, FLOOR_HONEYCOMB); }
@fragment
fn rings_floor(in: Covering) -> @location(0) vec4f { return floor_at(in, FLOOR_RINGS); }

// ---- Sprites

struct Sprite {
    @location(0) position: vec3f,
    // x and y are half sizes. z is the whole height, and 0 for what is flat in 3D too.
    @location(1) size: vec3f,
    @location(2) axis: vec2f,
    @location(3) colour: vec4f,
    @location(4) shape: u32,
    @location(5) progress: f32,
    @location(6) glow: f32,
}

struct Fragment {
    @builtin(position) clip: vec4f,
    // World units from the sprite's centre, with x along its axis.
    @location(0) point: vec3f,
    @location(1) @interpolate(flat, either) size: vec3f,
    @location(2) @interpolate(flat, either) colour: vec4f,
    @location(3) @interpolate(flat, either) shape: u32,
    // The progress, its cosine and sine, and the glow.
    @location(4) @interpolate(flat, either) terms: vec4f,
    @location(5) @interpolate(flat, either) axis: vec2f,
}

fn fragment_at(sprite: Sprite, point: vec3f) -> Fragment {
    let world = sprite.position + vec3f(turned(point.xy, sprite.axis), point.z);
    let terms = vec4f(sprite.progress, cos(sprite.progress), sin(sprite.progress), sprite.glow);
    return Fragment(project(world), point, sprite.size, sprite.colour, sprite.shape, terms, sprite.axis);
}

fn baked(shape: u32, p: vec2f, radius: f32) -> Figure {
    let within = clamp(p / radius, vec2f(-0.97 * ATLAS_REACH), vec2f(0.97 * ATLAS_REACH));
    let found = textureSampleLevel(atlas, smoothly, atlas_uv(shape, within), 0.0);
    let distances = found.xy * radius + length(p - within * radius);
    return Figure(distances.x, distances.y, found.z);
}

// The figures that fill a rectangle. `progress` is how intact a crate or a tree is, or how full a
// lane or a ray is.
fn boxed(shape: u32, p: vec2f, half_size: vec2f, progress: f32) -> Figure {
    let edge = to_box(p, half_size);
    switch shape {
        case SHAPE_BUILDING: {
            let pane = (abs(fract(p / 26.0 + 0.5) - 0.5) * 26.0) - 1.2;
            return Figure(edge, max(max(pane.x, pane.y), edge + 14.0), 0.26);
        }
        case SHAPE_CRATE: { return Figure(edge, to_segment(abs(p), vec2f(0.0), half_size * 0.7) - 0.6, 0.45 * progress); }
        case SHAPE_TREE: { return Figure(edge, abs(length(p) - 0.5 * half_size.y) - 0.6, 0.45 * progress); }
        case SHAPE_TERMINAL: { return Figure(edge, max(abs(p.x) - 0.5 * half_size.x, abs(p.y) - 0.14 * half_size.y), 0.1); }
        case SHAPE_HAZARD: { return Figure(edge, NONE, select(0.08, 0.55, fract((p.x + p.y) / 20.0) < 0.5)); }
        case SHAPE_BILLBOARD: {
            let along = select(p.y, p.x, half_size.x > half_size.y);
            return Figure(edge, max((abs(fract(along / 15.0) - 0.5) - 0.28) * 15.0, edge + 8.0), 0.0);
        }
        case SHAPE_BELT: {
            // `progress` is how far the chevrons have run toward the next one's place.
            let along = (p.x + 0.6 * abs(p.y)) / 40.0 - progress;
            return Figure(edge, max(abs(fract(along) - 0.5) * 40.0 - 1.0, edge + 6.0), 0.06);
        }
        case SHAPE_PIT: { return Figure(edge, min(abs(edge + 9.0) - 0.5, abs(edge + 22.0) - 0.1), 0.0); }
        case SHAPE_RAY: { return Figure(edge, max(abs(p.x) - half_size.x, abs(p.y) - progress * half_size.y), 0.1); }
        case SHAPE_LANE: { return Figure(edge, NONE, select(0.12, 0.7, abs(p.y) < progress * half_size.y)); }
        default: { return Figure(edge, NONE, 0.5); }
    }
}

fn figure_of(in: Fragment) -> Figure {
    let p = in.point.xy;
    let half_size = in.size.xy;
    let r = half_size.y;
    if in.shape < FIRST_BOX {
        return baked(in.shape, p, r);
    }
    if in.shape < FIRST_ROUND {
        return boxed(in.shape, p, half_size, in.terms.x);
    }
    let from_centre = length(p);
    // An arc's and a sector's `progress` is its half-angle.
    let is_within = p.x >= in.terms.y * from_centre;
    let to_arc = select(length(vec2f(p.x, abs(p.y)) - r * in.terms.yz), abs(from_centre - r), is_within);
    let beyond_ends = max(abs(p.x) - max(half_size.x - r, 0.0), 0.0);
    switch in.shape {
        case SHAPE_ARC: { return solid(to_arc - 2.2); }
        case SHAPE_SECTOR: {
            let depth = from_centre / r;
            return Figure(select(NONE, -NONE, is_within && depth < 1.0), to_arc - 1.2, 0.3 * depth * depth * depth);
        }
        case SHAPE_HALO: {
            let pitch = 2.0 * PI / max(round(r / 6.0), 5.0);
            let along = abs(fract(atan2(p.y, p.x) / pitch + 0.5) - 0.5) * pitch * from_centre;
            return solid(max(abs(from_centre - r) - 1.1, along - 6.0));
        }
        case SHAPE_RING: { return Figure(from_centre - r, NONE, 0.0); }
        case SHAPE_DISC: { return Figure(from_centre - r, NONE, 1.0); }
        case SHAPE_ZONE: { return Figure(from_centre - r, NONE, select(0.05, 0.22, from_centre < in.terms.x * r)); }
        case SHAPE_STAIN: { return Figure(-NONE, NONE, max(1.0 - from_centre / r, 0.0) * 0.3); }
        case SHAPE_EDGE: { return solid(to_kite(p, half_size.x, vec2f(-0.55 * half_size.x, r), -half_size.x)); }
        case SHAPE_COMET: {
            // The head is at the front, and the tail tapers to nothing.
            let head = half_size.x - r;
            let taper = clamp((p.x + half_size.x) / max(half_size.x + head, 1e-3), 0.0, 1.0);
            return solid(length(vec2f(p.x - clamp(p.x, -half_size.x, max(head, -half_size.x)), p.y)) - r * taper);
        }
        case SHAPE_ZIGZAG: {
            let wave = (abs(fract(p.x / (3.0 * r)) - 0.5) * 4.0 - 1.0) * r;
            return solid(length(vec2f(beyond_ends, 0.6 * (p.y - wave))) - 0.3 * r);
        }
        default: { return solid(length(vec2f(beyond_ends, p.y)) - r); }
    }
}

fn half_stroke(radius: f32) -> f32 {
    return max(clamp(0.09 * radius, 0.8, 1.3), 0.55 * units_per_pixel);
}

fn ink_colour(colour: vec3f, to_ink: f32, stroke: f32) -> vec3f {
    return mix(colour, vec3f(1.0), clamp(-to_ink / (2.0 * stroke), 0.0, 0.75)) * INK_LIGHT;
}

@vertex
fn flat_vertex(@builtin(vertex_index) index: u32, sprite: Sprite) -> Fragment {
    let corner = vec2f(f32(index & 1u), f32(index >> 1u)) * 2.0 - 1.0;
    // Pointed figures reach past the circle that they collide as.
    let overhang = select(3.0, 0.65 * sprite.size.y, sprite.shape < FIRST_BOX);
    return fragment_at(sprite, vec3f(corner * (sprite.size.xy + overhang + sprite.glow + 2.0), 0.0));
}

// The colour is premultiplied. The glow has no opacity of its own, so glows add up as light does.
@fragment
fn flat_fragment(in: Fragment) -> @location(0) vec4f {
    measure_pixel(in.point.xy);
    let shape = figure_of(in);
    let stroke = half_stroke(in.size.y);
    let to_ink = min(abs(shape.outline) - stroke, shape.detail);
    let inside = coverage(shape.outline);
    let falloff = clamp(1.0 - to_ink / max(in.terms.w, 1e-3), 0.0, 1.0);
    let glow = 0.5 * falloff * falloff * falloff;
    // What is a solid in 3D leaves only its glow here.
    if view.nearness > 0.0 && in.size.z > 0.0 {
        return vec4f(in.colour.rgb * glow * (1.0 - inside), 0.0) * in.colour.a;
    }
    let ink = coverage(to_ink);
    let light = mix(in.colour.rgb * (glow + inside * shape.fill), ink_colour(in.colour.rgb, to_ink, stroke), ink);
    return vec4f(light, max(ink, inside * min(3.0 * shape.fill, 1.0) * 0.8)) * in.colour.a;
}

// One mesh serves every solid: four rings around an axis. A figure's rings follow its baked rim
// and make a cut gem of it, and a box's make a prism.
@vertex
fn solid_vertex(@builtin(vertex_index) index: u32, sprite: Sprite) -> Fragment {
    let column = index % RIM_POINTS;
    let turn = f32(column) * 2.0 * PI / f32(RIM_POINTS);
    let outward = vec2f(cos(turn), sin(turn));
    let ring = index / RIM_POINTS;
    if sprite.shape < FIRST_BOX {
        let rim = outward * sprite.size.y * textureLoad(rims, vec2u(column, sprite.shape), 0).x;
        return fragment_at(sprite, vec3f(rim * vec4f(0.55, 1.0, 0.6, 0.0)[ring], sprite.size.z * vec4f(-0.5, 0.0, 0.36, 0.6)[ring]));
    }
    let rim = outward / max(abs(outward.x), abs(outward.y)) * sprite.size.xy;
    return fragment_at(sprite, vec3f(rim * f32(ring < 3u), sprite.size.z * f32(ring > 1u)));
}

@fragment
fn solid_fragment(in: Fragment) -> @location(0) vec4f {
    let across = dpdx(in.point);
    let down = dpdy(in.point);
    units_per_pixel = max(0.5 * (length(across) + length(down)), 1e-4);
    let local_normal = normalize(cross(across, down));
    let normal = vec3f(turned(local_normal.xy, in.axis), local_normal.z);
    let light = normalize(vec3f(-0.55, -0.25, 0.8));
    let halfway = normalize(light + vec3f(0.0, view.tilt.yx));
    let gleam = pow(max(dot(normal, halfway), 0.0), 24.0);

    let stroke = half_stroke(in.size.y);
    var shape: Figure;
    var tone = 0.2 + 0.7 * max(dot(normal, light), 0.0) * max(dot(normal, light), 0.0);
    if in.shape < FIRST_BOX {
        shape = baked(in.shape, in.point.xy, in.size.y);
        // A figure that is all ink would be a blob of light with no facets.
        shape.detail = select(shape.detail, abs(shape.detail) - stroke, shape.fill == 0.0);
        tone += 0.3 * f32(shape.fill == 0.0) + 0.3 * f32(in.shape == SHAPE_SHIP);
    } else if local_normal.z > 0.5 {
        shape = boxed(in.shape, in.point.xy, in.size.xy, in.terms.x);
        // A roof is brightest at its edges, as if lit from them.
        tone *= 0.9 * max(shape.fill, 0.25) + 0.35 * exp(shape.outline / 9.0);
    } else {
        let to_sides = in.size.xy - abs(in.point.xy);
        shape = body(min(max(to_sides.x, to_sides.y), in.size.z - in.point.z), NONE);
        let pane = vec2f((in.point.x + in.point.y) / 11.0, in.point.z / 13.0);
        let is_glass = all(abs(fract(pane) - 0.5) < vec2f(0.28, 0.2)) && shape.outline > 5.0;
        let is_lit = is_glass && in.shape == SHAPE_BUILDING && dice(pane + in.size.xy).x > 0.45;
        tone = select(tone * 0.6 * (0.5 + 0.8 * in.point.z / in.size.z), 1.1, is_lit);
    }
    let to_ink = min(abs(shape.outline) - stroke, shape.detail);
    let surface = in.colour.rgb * tone + 0.3 * gleam * f32(in.shape < FIRST_BOX);
    return vec4f(mix(surface, ink_colour(in.colour.rgb, to_ink, stroke), coverage(to_ink)) * in.colour.a, 1.0);
}
