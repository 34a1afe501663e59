// The figures that only ever change in size. They are baked once into an atlas of distances, so
// that a pixel costs one lookup however many there are, and their outlines into rims for meshes.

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

// The distances from `p` to a shape that has radius 1 and faces along x.
fn figure(shape: u32, p: vec2f) -> Figure {
    let from_centre = length(p);
    let mirrored = vec2f(p.x, abs(p.y));
    switch shape {
        case SHAPE_TRIANGLE: { return body(to_polygon(p, 3.0, 1.35), NONE); }
        case SHAPE_DART: { return Figure(to_kite(p, 1.5, vec2f(-1.2, 1.0), 0.1), NONE, 0.7); }
        case SHAPE_RINGEDDOT: { return body(from_centre - 1.0, from_centre - 0.36); }
        case SHAPE_DIAMOND: {
            let barrel = to_segment(p, vec2f(0.0), vec2f(1.5, 0.0)) - 0.09;
            return body(to_kite(p, 1.5, vec2f(-0.2, 0.75), -1.2), barrel);
        }
        case SHAPE_HEXAGON: {
            return body(to_polygon(p, 6.0, 1.08), abs(to_polygon(p, 6.0, 0.55)) - 0.07);
        }
        case SHAPE_TWIN: {
            let lobe = length(vec2f(p.x, abs(p.y) - 0.48));
            return body(lobe - 0.66, lobe - 0.17);
        }
        case SHAPE_SPARK: { return Figure(to_star(p, 4.0, 1.45, 0.55), NONE, 0.6); }
        case SHAPE_BULLSEYE: {
            let cross = max(min(abs(p.x), abs(p.y)) - 0.03, from_centre - 1.35);
            return body(from_centre - 1.0, min(cross, abs(from_centre - 0.5) - 0.04));
        }
        case SHAPE_SQUARE: { return body(to_box(p, vec2f(0.72)) - 0.08, from_centre - 0.22); }
        case SHAPE_KEG: {
            let fuse = to_segment(p, vec2f(-0.9, 0.0), vec2f(-1.3, -0.35)) - 0.08;
            let band = max(abs(p.x) - 0.16, from_centre - 0.92);
            return body(from_centre - 0.92, min(min(fuse, band), length(p + vec2f(1.3, 0.35)) - 0.2));
        }
        case SHAPE_CROSS: {
            return Figure(min(to_box(p, vec2f(1.05, 0.36)), to_box(p, vec2f(0.36, 1.05))), NONE, 0.45);
        }
        case SHAPE_COMB: {
            let cell = fold(p, 3.0) - vec2f(0.56, 0.0);
            return body(to_polygon(cell, 6.0, 0.54), length(cell) - 0.13);
        }
        case SHAPE_RAM: {
            let spine = to_segment(p, vec2f(-0.5, 0.0), vec2f(0.9, 0.0)) - 0.07;
            let chevron = to_segment(mirrored, vec2f(0.45, 0.0), vec2f(-0.3, 0.6)) - 0.05;
            return body(to_kite(p, 1.25, vec2f(-0.55, 1.25), -0.95), min(spine, chevron));
        }
        case SHAPE_BASTION: {
            let turret = length(fold(p, 5.0) - vec2f(1.12, 0.0)) - 0.16;
            return body(to_polygon(p, 5.0, 1.12), min(turret, abs(from_centre - 0.45) - 0.06));
        }
        case SHAPE_TREFOIL: {
            let arm = to_kite(fold(p, 3.0), 1.5, vec2f(0.75, 0.42), 0.1);
            return body(arm, from_centre - 0.24);
        }
        case SHAPE_GATE: {
            let bars = max(abs(fract(p.y / (0.45) + 0.5) - 0.5) * 0.45 - 0.04, to_box(p, vec2f(0.62)));
            return body(to_box(p, vec2f(0.85, 1.05)), bars);
        }
        case SHAPE_EYE: {
            let lid = length(vec2f(abs(p.x) + 0.75, p.y)) - 1.55;
            return body(lid, min(abs(from_centre - 0.52) - 0.04, length(p - vec2f(0.14, 0.0)) - 0.22));
        }
        case SHAPE_HOURGLASS: {
            let half = vec2f(0.7 - abs(p.x), p.y);
            return body(to_polygon(half, 3.0, 0.85), length(half) - 0.14);
        }
        case SHAPE_COG: {
            let tooth = to_box(fold(p, 8.0) - vec2f(1.0, 0.0), vec2f(0.24, 0.17));
            return body(min(from_centre - 0.92, tooth), abs(to_polygon(p, 4.0, 0.5)) - 0.05);
        }
        case SHAPE_CROWN: {
            return body(max(to_star(p, 7.0, 1.55, 0.85), 0.5 - from_centre), from_centre - 0.12);
        }
        case SHAPE_STAR: { return body(to_star(p, 9.0, 1.25, 0.66), from_centre - 0.2); }
        case SHAPE_ASTERISK: {
            return solid(min(to_segment(fold(p, 6.0), vec2f(0.0), vec2f(1.3, 0.0)) - 0.11, from_centre - 0.34));
        }
        case SHAPE_CHEVRON: {
            let front = to_segment(mirrored, vec2f(1.1, 0.0), vec2f(0.05, 1.0));
            return solid(min(front, to_segment(mirrored, vec2f(0.2, 0.0), vec2f(-0.85, 1.0))) - 0.12);
        }
        case SHAPE_BURR: {
            let horn = to_kite(p, 1.58, vec2f(0.2, 0.36), 0.0);
            return Figure(min(to_star(p, 5.0, 1.15, 0.45), horn), NONE, 0.6);
        }
        case SHAPE_BULWARK: {
            let turned = vec2f(p.y, p.x);
            let plate = to_box(fold(p, 6.0) - vec2f(0.68, 0.0), vec2f(0.07, 0.3));
            return Figure(to_polygon(turned, 6.0, 1.1), min(plate, to_polygon(turned, 6.0, 0.26)), 0.34);
        }
        case SHAPE_ARROW: {
            let shaft = to_segment(p, vec2f(-1.2, 0.0), vec2f(0.4, 0.0));
            let flights = to_segment(mirrored, vec2f(-0.9, 0.0), vec2f(-1.4, 0.5));
            return Figure(to_kite(p, 1.5, vec2f(0.0, 0.85), 0.3), min(shaft, flights) - 0.1, 0.7);
        }
        case SHAPE_BOLT: {
            // Two wedges, point-symmetric about the centre.
            let wedge = select(-p, p, p.y > -0.33 * p.x);
            return Figure(to_kite(wedge - vec2f(0.0, 0.12), 1.5, vec2f(-0.35, 0.5), -0.35), NONE, 0.7);
        }
        case SHAPE_MORTAR: {
            let fuse = min(to_segment(p, vec2f(-0.9, 0.0), vec2f(-1.25, 0.0)) - 0.07, to_star(p + vec2f(1.3, 0.0), 4.0, 0.3, 0.1));
            return body(from_centre - 0.92, min(fuse, abs(length(p - vec2f(0.22, 0.0)) - 0.38) - 0.07));
        }
        case SHAPE_PLANET: {
            let belt = abs(length(p * vec2f(2.6, 1.0)) - 1.4) / 2.0 - 0.04;
            return body(from_centre - 0.85, min(belt, from_centre - 0.26));
        }
        case SHAPE_SLIVER: {
            let guard = to_box(p + vec2f(0.6, 0.0), vec2f(0.06, 0.7));
            return Figure(to_kite(p, 1.6, vec2f(-0.6, 0.28), -1.6), guard, 0.7);
        }
        case SHAPE_BURST: {
            let ray = to_segment(fold(p, 10.0), vec2f(0.82, 0.0), vec2f(1.25, 0.0)) - 0.08;
            return Figure(from_centre - 0.52, ray, 0.6);
        }
        case SHAPE_KEYHOLE: {
            let hole = min(length(p + vec2f(0.25, 0.0)) - 0.24, to_kite(p, 0.5, vec2f(0.48, 0.2), -0.3));
            return body(min(to_kite(p, 1.35, vec2f(0.1, 0.95), 0.0), to_box(p + vec2f(0.38, 0.0), vec2f(0.5, 0.95))), hole);
        }
        case SHAPE_SAW: {
            let bolt = length(fold(p, 4.0) - vec2f(0.58, 0.0)) - 0.07;
            return body(to_star(p, 16.0, 1.15, 0.9), min(bolt, abs(from_centre - 0.3) - 0.05));
        }
        case SHAPE_SHIP: {
            let cockpit = to_kite(p, 0.8, vec2f(-0.15, 0.3), -0.1);
            return Figure(to_kite(p, 1.5, vec2f(-1.0, 1.1), -0.45), cockpit, 0.5);
        }
        case SHAPE_LANTERN: { return Figure(to_polygon(p, 4.0, 1.3), from_centre - 0.45, 0.5); }
        case SHAPE_TURRET: {
            return Figure(to_polygon(p, 8.0, 1.0), to_segment(p, vec2f(0.0), vec2f(1.4, 0.0)) - 0.2, 0.4);
        }
        case SHAPE_LURE: { return Figure(to_polygon(p, 4.0, 1.3), abs(from_centre - 0.4) - 0.06, 0.15); }
        case SHAPE_BLADE: { return Figure(to_star(p, 3.0, 1.35, 0.3), from_centre - 0.2, 0.8); }
        case SHAPE_CRYSTAL: { return Figure(to_kite(p, 1.15, vec2f(0.2, 0.6), -1.15), to_box(p, vec2f(0.6, 0.05)), 0.6); }
        case SHAPE_SHARD: { return solid(to_kite(p, 1.5, vec2f(0.0, 0.7), -1.5)); }
        case SHAPE_HEART: {
            let lobe = length(vec2f(p.x + 0.35, abs(p.y) - 0.45)) - 0.55;
            return Figure(min(lobe, to_kite(p, 1.0, vec2f(0.0, 0.86), -0.5)), NONE, 0.8);
        }
        case SHAPE_GEM: { return solid(to_polygon(p, 4.0, 1.2)); }
        case SHAPE_BOMB: { return Figure(to_star(p, 8.0, 1.4, 1.0), from_centre - 0.45, 0.5); }
        case SHAPE_ROCKET: {
            let fins = to_segment(mirrored, vec2f(-0.6, 0.0), vec2f(-1.3, 0.7)) - 0.12;
            return Figure(to_kite(p, 1.55, vec2f(0.4, 0.5), -1.3), fins, 0.9);
        }
        case SHAPE_ORB: { return Figure(from_centre - 1.0, from_centre - 0.45, 0.9); }
        default: { return solid(NONE); }
    }
}

@fragment
fn bake_atlas(in: Covering) -> @location(0) vec4f {
    let place = uv_of(in.position) * f32(ATLAS_SIDE);
    let cell = vec2u(place);
    let shape = figure(cell.y * ATLAS_SIDE + cell.x, (fract(place) - 0.5) * 2.0 * ATLAS_REACH);
    return vec4f(shape.outline, shape.detail, shape.fill, 1.0);
}

@group(0) @binding(0) var atlas: texture_2d<f32>;
@group(0) @binding(1) var smoothly: sampler;

// How far each figure reaches in each direction, found by walking in from outside.
@fragment
fn bake_rims(in: Covering) -> @location(0) vec4f {
    let turn = floor(in.clip.x) * 2.0 * PI / f32(RIM_POINTS);
    var reach = 0.95 * ATLAS_REACH;
    for (var step = 0; step < 48 && reach > 0.12; step++) {
        let uv = atlas_uv(u32(in.clip.y), reach * vec2f(cos(turn), sin(turn)));
        let distances = textureSampleLevel(atlas, smoothly, uv, 0.0);
        reach -= max(min(distances.x, distances.y), 0.0);
    }
    return vec4f(max(reach, 0.12), 0.0, 0.0, 1.0);
}
