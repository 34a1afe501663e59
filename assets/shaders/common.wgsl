// What every pass uses.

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

fn peak_of(colour: vec3f) -> f32 {
    return max(colour.r, max(colour.g, colour.b));
}
