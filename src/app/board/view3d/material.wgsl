// One lamp, and a highlight that takes the eye to be far away: see material.rs.

#import bevy_pbr::{forward_io::VertexOutput, mesh_view_bindings::view}

struct Plain {
    towards_lamp: vec3<f32>,
    lamp: vec3<f32>,
    ambient: f32,
    opacity: f32,
    gloss: f32,
}

@group(#{MATERIAL_BIND_GROUP}) @binding(0) var<uniform> plain: Plain;
@group(#{MATERIAL_BIND_GROUP}) @binding(1) var picture: texture_2d<f32>;
@group(#{MATERIAL_BIND_GROUP}) @binding(2) var picture_sampler: sampler;

@fragment
fn fragment(point: VertexOutput) -> @location(0) vec4<f32> {
    let normal = normalize(point.world_normal);
    let towards_eye = view.world_from_view[2].xyz;
    let light = plain.ambient + plain.lamp * max(dot(normal, plain.towards_lamp), 0.0);
    let surface = textureSampleLevel(picture, picture_sampler, point.uv, 0.0).rgb * point.color.rgb;
    // Sides that turn away from the eye darken, which rounds a piece.
    let roundness = 1.0 - plain.gloss * clamp(0.75 - dot(normal, towards_eye), 0.0, 0.7);
    // The glint lies between the lamp and the eye, off the top so that level faces miss it.
    let glint_normal = normalize(plain.towards_lamp * 2.0 + towards_eye - vec3(0.0, 0.5, 0.0));
    let glint = smoothstep(0.94, 0.995, dot(normal, glint_normal));
    let colour = surface * light * roundness + plain.lamp * plain.gloss * glint * glint;
    return vec4(colour, point.color.a) * plain.opacity;
}
