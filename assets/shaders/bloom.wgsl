// Bloom, as a chain of ever smaller copies that are added back up, and the final picture.

@group(0) @binding(0) var source: texture_2d<f32>;
@group(0) @binding(1) var smoothly: sampler;

// Averages four taps, each of which the sampler blends from four texels.
fn blurred(position: vec2f) -> vec3f {
    let uv = uv_of(position);
    let step = vec2f(1.0, -1.0).xxyy / vec2f(textureDimensions(source)).xyxy;
    let sum = textureSampleLevel(source, smoothly, uv + step.xy, 0.0)
        + textureSampleLevel(source, smoothly, uv + step.xw, 0.0)
        + textureSampleLevel(source, smoothly, uv + step.zy, 0.0)
        + textureSampleLevel(source, smoothly, uv + step.zw, 0.0);
    return sum.rgb / 4.0;
}

// Only what is bright blooms, and no pile of sparks blooms without limit.
@fragment
fn extract(in: Covering) -> @location(0) vec4f {
    let colour = min(blurred(in.position), vec3f(2.0));
    return vec4f(colour * smoothstep(0.25, 1.0, peak_of(colour)), 0.0);
}

@fragment
fn blur(in: Covering) -> @location(0) vec4f {
    return vec4f(blurred(in.position), 0.0);
}

struct Grade {
    // The tint and the flash each have their strength as alpha.
    tint: vec4f,
    flash: vec4f,
    bloom: f32,
}

@group(0) @binding(2) var bloom: texture_2d<f32>;
@group(0) @binding(3) var<uniform> grade: Grade;

@fragment
fn compose(in: Covering) -> @location(0) vec4f {
    let scene = textureSampleLevel(source, smoothly, uv_of(in.position), 0.0);
    var colour = scene.rgb;
    // This is a constant and not a uniform, for the reason given at `grid_floor` in `floor.wgsl`.
    if HAS_BLOOM {
        colour += textureSampleLevel(bloom, smoothly, uv_of(in.position), 0.0).rgb * grade.bloom;
    }
    let peak = peak_of(colour);
    // Light past what a screen can show keeps its hue, and then burns to white.
    colour = mix(colour / max(peak, 1.0), vec3f(1.0), clamp((peak - 1.2) * 0.35, 0.0, 1.0));
    // A tint spares what is bright, so that danger keeps its colour.
    let tinted = grade.tint.rgb * (0.1 + 0.06 * dot(in.position, in.position) + 1.3 * peak);
    colour = mix(colour, tinted, grade.tint.a * (1.0 - smoothstep(0.25, 0.6, peak)));
    colour = mix(colour, grade.flash.rgb, grade.flash.a);
    return vec4f(select(colour, pow(max(colour, vec3f(0.0)), vec3f(2.2)), SRGB_TARGET), min(scene.a, 1.0));
}
