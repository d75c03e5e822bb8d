// Soft shadows from Bevy's shadow map. The taps never vary, since a sleeping window cannot average
// noise away.

#define_import_path eyvan::shadows

#import bevy_pbr::mesh_view_bindings::{
    directional_shadow_textures,
    directional_shadow_textures_comparison_sampler,
    lights,
}

#ifdef HIGH
const TAPS = 32;
#else
const TAPS = 10;
#endif
// The width of a shadow's edge, in squares: at its caster, and for each square beyond.
const SHARPEST = 0.012;
const SPREAD = 0.13;
const WIDEST = 0.2;
const GOLDEN_ANGLE = 2.3999632;

// In the shadow map: across, down and depth. `w` is 1 for a place, and 0 for a step.
fn in_map(vector: vec3<f32>, w: f32) -> vec3<f32> {
    let clip = lights.directional_lights[0].cascades[0].clip_from_world * vec4(vector, w);
    return clip.xyz * vec3(0.5, -0.5, 1.0) + vec3(0.5, 0.5, 0.0) * w;
}

// Spread evenly over a disc of radius 1.
fn tap(index: i32, count: i32) -> vec2<f32> {
    let angle = f32(index) * GOLDEN_ANGLE;
    return vec2(cos(angle), sin(angle)) * sqrt((f32(index) + 0.5) / f32(count));
}

// The share of the lamp that a point sees.
fn lamplight(at: vec3<f32>, normal: vec3<f32>) -> f32 {
    let to_lamp = lights.directional_lights[0].direction_to_light;
    let lift = lights.directional_lights[0].cascades[0].texel_size * 1.5;
    let centre = in_map(at + (normal + to_lamp) * lift, 1.0);
    if any(abs(centre.xy - 0.5) > vec2(0.5)) || centre.z < 0.0 {
        return 1.0;
    }
    // The taps lie in the surface's own plane, so that it does not shade itself.
    let along = normalize(cross(normal, vec3(0.31, 0.21, 0.93)));
    let plane = mat2x3(in_map(along, 0.0), in_map(cross(normal, along), 0.0));
    var radius = 0.035;
#ifdef HIGH
    let size = vec2<f32>(textureDimensions(directional_shadow_textures));
    let depth_a_square = in_map(to_lamp, 0.0).z;
    var casters = vec2(0.0, 1e-3);
    for (var index = 0; index < 16; index++) {
        let probe = centre + plane * tap(index, 16) * WIDEST * f32(index) / 16.0;
        let nearest = textureLoad(directional_shadow_textures, vec2<i32>(saturate(probe.xy) * (size - 1.0)), 0, 0);
        let distance = (nearest - probe.z) / depth_a_square;
        casters += vec2(distance, 1.0) * step(0.0, distance);
    }
    radius = min(SHARPEST + SPREAD * casters.x / casters.y, WIDEST);
#endif
    var seen = 0.0;
    for (var index = 0; index < TAPS; index++) {
        let probe = centre + plane * tap(index, TAPS) * radius;
        seen += textureSampleCompareLevel(
            directional_shadow_textures,
            directional_shadow_textures_comparison_sampler,
            probe.xy,
            0,
            probe.z,
        );
    }
    return seen / f32(TAPS);
}
