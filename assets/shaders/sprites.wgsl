// Sprites: flat quads, which may have walls under them, and the prisms of a map's pieces.

// Each layer holds one drawing's distances to its body, its ink and its panels, in units of the
// shorter half side.
@group(0) @binding(1) var atlas: texture_2d_array<f32>;
@group(0) @binding(2) var smoothly: sampler;

// Ink is this much brighter than white can be, which is what blooms.
const INK_LIGHT = 1.2;
// The way to the light, over the floor.
const TO_LIGHT = vec2f(-0.91, -0.41);
// The ray that looks for a wall takes no more steps than this.
const WALL_STEPS = 10;

struct Sprite {
    @location(0) position: vec3f,
    // x and y are half sizes. z is the height of a prism, or how far a drawing's walls go down.
    @location(1) size: vec3f,
    @location(2) axis: vec2f,
    @location(3) colour: vec4f,
    @location(4) shape: u32,
    @location(5) progress: f32,
    @location(6) glow: f32,
    // The layer, the flags, the brightness out of 255, and half the stroke in sixteenths of a unit.
    @location(7) style: vec4u,
}

struct Fragment {
    @builtin(position) clip: vec4f,
    // World units from the sprite's centre, with x along its axis.
    @location(0) point: vec3f,
    // Where this pixel's ray has got to, from `point`, by the foot of the walls.
    @location(1) to_foot: vec2f,
    @location(2) @interpolate(flat, either) size: vec3f,
    @location(3) @interpolate(flat, either) colour: vec4f,
    // The shape and the flags.
    @location(4) @interpolate(flat, either) shape: vec2u,
    // The progress, its cosine and sine, and the glow.
    @location(5) @interpolate(flat, either) terms: vec4f,
    @location(6) @interpolate(flat, either) axis: vec2f,
    // The layer's ceiling, keyline and core, and half the stroke.
    @location(7) @interpolate(flat, either) finish: vec4f,
}

fn nearness_of(sprite: Sprite) -> f32 {
    return select(view.nearness, view.prop_nearness, (sprite.style.y & FLAG_PROP) != 0u);
}

// Takes a point of the world to clip space. At altitude 0 it must agree with
// `Camera::screen_from_world`.
fn project(world: vec3f, nearness: f32) -> vec4f {
    let p = turned(world.xy - view.centre, view.roll);
    let w = 1.0 - (p.y * view.tilt.y + world.z * view.tilt.x) * nearness;
    // With no perspective, altitude is shown as a shift up the screen.
    let rise = select(max(world.z, 0.0), world.z * view.tilt.y, nearness > 0.0);
    return vec4f(vec2f(p.x, p.y * view.tilt.x - rise) * view.clip_per_unit, w - 0.1, w);
}

fn fragment_at(sprite: Sprite, point: vec3f, to_foot: vec2f) -> Fragment {
    let finish = view.finishes[sprite.style.x];
    var world = sprite.position + vec3f(turned(point.xy, sprite.axis), point.z);
    let nearness = nearness_of(sprite);
    world.z *= f32(nearness > 0.0 || (sprite.style.y & FLAG_STANDS) == 0u);
    var clip = project(world, nearness);
    clip.z *= 1.0 - finish.is_on_top;
    let colour = vec4f(sprite.colour.rgb * f32(sprite.style.z) / 255.0, sprite.colour.a);
    let terms = vec4f(sprite.progress, cos(sprite.progress), sin(sprite.progress), sprite.glow);
    let half_stroke = select(f32(sprite.style.w) / 16.0, clamp(0.09 * sprite.size.y, 0.8, 1.3), sprite.style.w == 0u);
    return Fragment(
        clip, point, to_foot, sprite.size, colour, vec2u(sprite.shape, sprite.style.y), terms, sprite.axis,
        vec4f(finish.ceiling, finish.keyline, finish.core, half_stroke),
    );
}

@vertex
fn flat_vertex(@builtin(vertex_index) index: u32, sprite: Sprite) -> Fragment {
    let is_far_side = vec2<bool>((index & 1u) != 0u, index > 1u);
    let reach = sprite.size.xy + max(sprite.glow, view.finishes[sprite.style.x].keyline) + 4.0;
    let corner = select(-reach, reach, is_far_side);
    let nearness = nearness_of(sprite);
    if sprite.shape < FIRST_DRAWING || nearness == 0.0 {
        return fragment_at(sprite, vec3f(corner, 0.0), vec2f(0.0));
    }
    // The quad lies at the top of the walls, and is stretched to cover their foot as the eye sees it.
    let eye = view.centre + turned_back(vec2f(0.0, view.tilt.y / nearness), view.roll);
    let to_eye = turned_back(eye - sprite.position.xy, sprite.axis);
    let spread = sprite.size.z / max(view.tilt.x / nearness - sprite.position.z, 1.0);
    let foot = (corner + to_eye * spread) / (1.0 + spread);
    let point = select(min(corner, foot), max(corner, foot), is_far_side);
    return fragment_at(sprite, vec3f(point, 0.0), (point - to_eye) * spread);
}

// The distances from `p` to the body, the ink and the panels of a drawing, whose top is along x.
fn drawn(in: Fragment, p: vec2f) -> vec3f {
    let half_size = in.size.xy;
    let within = clamp(p, -0.98 * half_size, 0.98 * half_size);
    let handedness = select(1.0, -1.0, (in.shape.y & FLAG_FLIPPED) != 0u);
    let uv = 0.5 + 0.5 * vec2f(handedness, -1.0) * (within / half_size).yx;
    let found = textureSampleLevel(atlas, smoothly, uv, in.shape.x - FIRST_DRAWING, 0.0).xyz;
    return found * min(half_size.x, half_size.y) + length(p - within);
}

fn to_drawing(in: Fragment, p: vec2f) -> f32 {
    let distances = drawn(in, p);
    return min(distances.x, distances.y);
}

// The way out of a drawing from `p`, which is `distance` from its edge.
fn way_out(in: Fragment, p: vec2f, distance: f32) -> vec2f {
    let slope = vec2f(to_drawing(in, p + vec2f(1.0, 0.0)), to_drawing(in, p + vec2f(0.0, 1.0))) - distance;
    return slope / max(length(slope), 1e-3);
}

// The wall that a pixel sees past the top of a drawing, as its tone and its coverage.
fn wall_at(in: Fragment, to_top: f32) -> vec2f {
    let run = length(in.to_foot);
    var down = 0.0;
    var gap = to_top;
    var least = gap;
    for (var step = 0; step < WALL_STEPS && gap > 0.0 && down < 1.0; step++) {
        down = min(down + max(gap / run, 1.0 / f32(WALL_STEPS)), 1.0);
        gap = to_drawing(in, in.point.xy + in.to_foot * down);
        least = min(least, gap);
    }
    if least > units_per_pixel {
        return vec2f(0.0);
    }
    let normal = way_out(in, in.point.xy + in.to_foot * down, gap);
    // The last step went some way into the wall.
    down = clamp(down + min(gap, 0.0) / max(-dot(normal, in.to_foot), 0.2 * run), 0.0, 1.0);
    var tone = 0.5 + 0.2 * dot(turned(normal, in.axis), TO_LIGHT);
    if (in.shape.y & FLAG_WINDOWS) != 0u {
        let along = dot(in.point.xy + in.to_foot * down, vec2f(-normal.y, normal.x));
        let pane = vec2f(along / 17.0, down * in.size.z / 30.0);
        let is_lit = all(abs(fract(pane) - 0.5) < vec2f(0.26, 0.24)) && dice(pane + in.size.xy).x > 0.55;
        tone = select(0.3 * tone, 1.1, is_lit);
    }
    // The foot of a tower is lost in the haze.
    let clearness = 1.0 - down * down * smoothstep(100.0, 300.0, in.size.z);
    return vec2f(tone * (1.0 - 0.7 * down), clearness * select(coverage(least), 1.0, least < 0.0));
}

fn ink_colour(in: Fragment, to_ink: f32, half_stroke: f32) -> vec3f {
    let whiteness = clamp(-to_ink / (2.0 * half_stroke), 0.0, 1.0) * in.finish.z;
    return mix(in.colour.rgb, vec3f(peak_of(in.colour.rgb)), whiteness) * INK_LIGHT;
}

// The colour is premultiplied.
@fragment
fn flat_fragment(in: Fragment) -> @location(0) vec4f {
    measure_pixel(in.point.xy);
    let p = in.point.xy;
    var shape: Outline;
    var panel = 0.0;
    var wall = vec2f(0.0);
    // How much of what is behind it a filled inside hides, for each share of fill.
    var backing = 2.4;
    if in.shape.x >= FIRST_DRAWING {
        let distances = drawn(in, p);
        // A body is brightest at its edge, as if lit from there.
        let rim_light = 0.6 + 0.7 * exp(min(distances.x, 0.0) / (3.0 * in.finish.w + 2.0));
        shape = Outline(distances.x, distances.y, in.terms.x * rim_light);
        panel = coverage(distances.z);
        backing = 24.0;
        if in.size.z > 0.0 && any(in.to_foot != vec2f(0.0)) {
            let to_top = min(distances.x, distances.y);
            if to_top > 0.0 {
                wall = wall_at(in, to_top);
            } else if to_top > -6.0 {
                shape.fill *= 1.3 + 0.9 * dot(turned(way_out(in, p, to_top), in.axis), TO_LIGHT);
            }
        }
    } else if in.shape.x < FIRST_ROUND {
        shape = boxed(in.shape.x, p, in.size.xy, in.terms.x);
    } else {
        shape = rounded(in.shape.x, p, in.size.xy, in.terms.x, in.terms.yz);
    }
    let half_stroke = max(in.finish.w, 0.55 * units_per_pixel);
    let to_ink = min(abs(shape.edge) - half_stroke, shape.ink);
    let inside = coverage(shape.edge);
    let falloff = clamp(1.0 - to_ink / max(in.terms.w, 1e-3), 0.0, 1.0);
    // A keyline is a dark gap between the ink and its glow, which sets it off from any background.
    let keyline = clamp(2.0 - 2.0 * to_ink / max(in.finish.y, 1e-3), 0.0, 1.0) * (1.0 - inside);
    let glow = 0.45 * falloff * falloff * falloff * (1.0 - 0.9 * keyline) * (1.0 - 0.6 * inside);
    // What is a prism in 3D leaves only its glow here.
    if view.nearness > 0.0 && in.size.z > 0.0 && in.shape.x < FIRST_ROUND {
        return vec4f(in.colour.rgb * glow * (1.0 - inside), 0.0) * in.colour.a;
    }
    let ink = coverage(to_ink);
    let tone = glow + mix(wall.x * wall.y, shape.fill, inside) + 0.32 * panel;
    let light = mix(in.colour.rgb * tone, ink_colour(in, to_ink, half_stroke), ink);
    let hidden = max(max(ink, inside * min(backing * shape.fill, 0.95)), max(wall.y, 0.85 * keyline));
    // Light hides its share of the ceiling, so that no pile of it can pass that.
    let of_ceiling = peak_of(light) / in.finish.x;
    return vec4f(light / max(of_ceiling, 1.0), max(hidden, min(of_ceiling, 1.0))) * in.colour.a;
}

// A prism is four sides and a roof, of two triangles each.
@vertex
fn prism_vertex(@builtin(vertex_index) index: u32, sprite: Sprite) -> Fragment {
    let face = index / 6u;
    let along = (0x2cu >> (index % 6u)) & 1u;
    let up = (0x32u >> (index % 6u)) & 1u;
    let around = face + along;
    let of_side = vec3u(((around + 1u) >> 1u) & 1u, (around >> 1u) & 1u, up);
    let corner = vec3f(select(of_side, vec3u(along, up, 1u), face == 4u));
    return fragment_at(sprite, vec3f((2.0 * corner.xy - 1.0) * sprite.size.xy, corner.z * sprite.size.z), vec2f(0.0));
}

@fragment
fn prism_fragment(in: Fragment) -> @location(0) vec4f {
    let across = dpdx(in.point);
    let down = dpdy(in.point);
    units_per_pixel = max(0.5 * (length(across) + length(down)), 1e-4);
    let normal = normalize(cross(across, down));
    let lit = max(dot(normal, normalize(vec3f(0.6 * TO_LIGHT, 0.8))), 0.0);
    var tone = 0.2 + 0.7 * lit * lit;
    var shape: Outline;
    if normal.z > 0.5 {
        shape = boxed(in.shape.x, in.point.xy, in.size.xy, in.terms.x);
        // A roof is brightest at its edges, as if lit from them.
        tone *= 0.9 * max(shape.fill, 0.15) + 0.35 * exp(shape.edge / 9.0);
    } else {
        let to_sides = in.size.xy - abs(in.point.xy);
        shape = Outline(min(max(to_sides.x, to_sides.y), in.size.z - in.point.z), NONE, 0.0);
        let pane = vec2f((in.point.x + in.point.y) / 11.0, in.point.z / 13.0);
        let is_glass = all(abs(fract(pane) - 0.5) < vec2f(0.28, 0.2)) && shape.edge > 5.0;
        let is_lit = is_glass && (in.shape.y & FLAG_WINDOWS) != 0u && dice(pane + in.size.xy).x > 0.45;
        tone = select(tone * 0.6 * (0.5 + 0.8 * in.point.z / in.size.z), 1.1, is_lit);
    }
    let half_stroke = max(in.finish.w, 0.55 * units_per_pixel);
    let to_ink = min(abs(shape.edge) - half_stroke, shape.ink);
    return vec4f(mix(in.colour.rgb * tone, ink_colour(in, to_ink, half_stroke), coverage(to_ink)) * in.colour.a, 1.0);
}
