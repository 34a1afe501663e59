// The floor with its light, and the mist beyond it. It is laid over the depths.

struct Paving {
    // The distances to the fine lines and to the bold ones.
    lines: vec2f,
    // Rounded down, this is the same for every point of one slab, so it seeds the slab's sheen.
    slab: vec2f,
}

fn to_grid(p: vec2f, spacing: vec2f) -> vec2f {
    return abs(fract(p / spacing + 0.5) - 0.5) * spacing;
}

fn to_squares(p: vec2f, side: f32) -> f32 {
    let to_lines = to_grid(p, vec2f(side));
    return min(to_lines.x, to_lines.y);
}

fn grid_paving(p: vec2f) -> Paving {
    return Paving(vec2f(to_squares(p, 50.0), to_squares(p, 200.0)), p / 50.0);
}

fn honeycomb_paving(point: vec2f) -> Paving {
    let p = point / 64.0;
    let period = vec2f(1.0, 1.7320508);
    let a = (fract(p / period) - 0.5) * period;
    let b = a - sign(a) * period * 0.5;
    let from_middle = select(b, a, dot(a, a) < dot(b, b));
    let to_side = 0.5 - max(abs(from_middle.x), dot(abs(from_middle), vec2f(0.5, 0.8660254)));
    return Paving(vec2f(to_side * 64.0, NONE), (p - from_middle) * vec2f(2.0, 2.3094) + 0.5);
}

fn rings_paving(p: vec2f) -> Paving {
    let spokes = min(min(abs(p.x), abs(p.y)), abs(abs(p.x) - abs(p.y)) * 0.7071);
    let rings = to_grid(vec2f(length(p)), vec2f(50.0, 200.0));
    let octant = dot(step(vec3f(0.0, 0.0, abs(p.y)), vec3f(p, abs(p.x))), vec3f(1.0, 2.0, 4.0));
    return Paving(vec2f(min(rings.x, spokes), rings.y), vec2f(length(p) / 50.0, octant));
}

fn bricks_paving(point: vec2f) -> Paving {
    let brick = vec2f(56.0, 28.0);
    let p = point + vec2f(0.5 * brick.x * floor(point.y / brick.y), 0.0);
    let to_joints = to_grid(p, brick);
    // Worn corners make the joints wider where they meet.
    let to_joint = 6.0 - length(max(6.0 - to_joints, vec2f(0.0)));
    return Paving(vec2f(to_joint, NONE), p / brick);
}

fn plates_paving(p: vec2f) -> Paving {
    let plate = vec2f(200.0, 100.0);
    let to_seams = to_grid(p, plate);
    let to_rivet = length(to_seams - 10.0) - 1.5;
    return Paving(vec2f(min(to_seams.x, to_seams.y), to_rivet), p / plate);
}

// The light of the mist that hangs over the depths.
fn mist(p: vec2f) -> vec3f {
    let drift = sin(p / 210.0 + 1.7 * sin(p.yx / 160.0));
    let cloud = 0.5 + 0.25 * (drift.x + drift.y);
    return (0.5 * view.haze + 0.04 * view.floor_colour.rgb) * cloud * cloud;
}

// A point of the floor that a pixel shows.
struct Spot {
    world: vec2f,
    // Where the ripples have pushed the pattern to, from the middle of the arena and in its own scale.
    pattern: vec2f,
    // How high the ripples stand.
    crest: f32,
    // How far it is from the camera. It is 1 in 2D.
    depth: f32,
}

fn spot_at(in: Covering) -> Spot {
    let s = in.position / view.clip_per_unit;
    let above = 1.0 - view.floor_level * view.tilt.x * view.nearness;
    let y = (s.y * above + view.floor_level * view.tilt.y) / (view.tilt.x + s.y * view.tilt.y * view.nearness);
    let depth = above - y * view.tilt.y * view.nearness;
    let world = view.centre + turned_back(vec2f(s.x * depth, y), view.roll);
    measure_pixel(world);

    var warped = world;
    var crest = 0.0;
    for (var index = 0; index < MOST_RIPPLES && view.ripples[index].w > 0.0; index++) {
        let ripple = view.ripples[index];
        let distance = max(length(world - ripple.xy), 1.0);
        let near = max(1.0 - abs(distance - ripple.z) / 70.0, 0.0);
        let swell = near * near * ripple.w;
        warped -= (world - ripple.xy) / distance * swell * 20.0;
        crest += swell;
    }
    return Spot(world, (warped - view.arena / 2.0) / view.tile_scale, min(crest, 1.8), depth);
}

// Pools add up only so far, so that no floor is bright enough to hide a shot.
fn lamplight_at(world: vec2f) -> vec3f {
    var light = vec3f(0.0);
    for (var index = 0; index < MOST_LAMPS && view.lamps[index].disc.z > 0.0; index++) {
        let lamp = view.lamps[index];
        let near = max(1.0 - length(world - lamp.disc.xy) / lamp.disc.z, 0.0);
        light += lamp.colour.rgb * near * near * (3.0 - 2.0 * near);
    }
    return light / max(peak_of(light), 1.0);
}

fn floor_at(spot: Spot, paving: Paving) -> vec4f {
    let from_middle = spot.world - view.arena / 2.0;
    let edge = to_box(from_middle, view.arena / 2.0);
    let inside = coverage(edge);
    let to_player = (spot.world - view.player) / 260.0;
    let headlamp = 1.0 / (1.0 + dot(to_player, to_player));
    let lines = paving.lines * view.tile_scale - 0.5 * units_per_pixel;
    let ink = 0.12 * coverage(lines.x) + 0.15 * coverage(lines.y);
    let sheen = pow(dice(paving.slab).x, 4.0);

    // Under a lamp the floor's own colour gives way, or the two would mix to grey.
    let lamps = lamplight_at(spot.world);
    let own_light = ((0.04 + 0.05 * sheen + ink) * view.ambience + (0.06 + 0.04 * sheen + 0.9 * ink) * headlamp)
        * (1.0 - 0.85 * peak_of(lamps))
        + (0.08 + 0.2 * sheen + 3.0 * ink) * spot.crest;
    let lamplight = lamps * (0.2 + 0.1 * sheen + 1.5 * ink);
    // A window is tinted, so that the depths stay behind whatever flies over them.
    let to_window = select(NONE, length(from_middle) - view.window_radius, view.window_radius > 0.0);
    let body = 1.0 - 0.55 * coverage(to_window);
    // Its lines stay whole, to show that it can be flown over.
    let surface = (view.ground + view.floor_colour.rgb * own_light) * mix(body * body, 1.6 - 0.6 * body, min(8.0 * ink, 1.0)) + lamplight;

    let rim = coverage(abs(edge) - 1.5) + 0.25 / (1.0 + edge * edge / 150.0);
    let sill = inside * (0.3 * coverage(abs(to_window) - 1.0) + 0.1 / (1.0 + to_window * to_window / 300.0));
    // The floor's shadow sets it off from what is far below.
    let beyond = vec4f(mist(spot.world - 0.8 * view.centre), 0.6 * exp(-max(edge, 0.0) / 30.0));
    let colour = mix(beyond, vec4f(surface, body), inside);
    return vec4f((colour.rgb + view.floor_colour.rgb * (0.8 * rim + sill)) / max(spot.depth, 1.0), colour.a);
}

// Each pattern has its own entry point. If a uniform chose it, Mesa 22's software driver would
// compile the shader again for every draw, and leak it.
@fragment
fn grid_floor(in: Covering) -> @location(0) vec4f {
    let spot = spot_at(in);
    return floor_at(spot, grid_paving(spot.pattern));
}

@fragment
fn honeycomb_floor(in: Covering) -> @location(0) vec4f {
    let spot = spot_at(in);
    return floor_at(spot, honeycomb_paving(spot.pattern));
}

@fragment
fn rings_floor(in: Covering) -> @location(0) vec4f {
    let spot = spot_at(in);
    return floor_at(spot, rings_paving(spot.pattern));
}

@fragment
fn bricks_floor(in: Covering) -> @location(0) vec4f {
    let spot = spot_at(in);
    return floor_at(spot, bricks_paving(spot.pattern));
}

@fragment
fn plates_floor(in: Covering) -> @location(0) vec4f {
    let spot = spot_at(in);
    return floor_at(spot, plates_paving(spot.pattern));
}
