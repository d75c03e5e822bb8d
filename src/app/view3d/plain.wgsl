// One lamp and no highlights: see plain.rs.

#import bevy_pbr::forward_io::VertexOutput

struct Plain {
    towards_lamp: vec3<f32>,
    lamp: vec3<f32>,
    ambient: f32,
    opacity: f32,
}

@group(#{MATERIAL_BIND_GROUP}) @binding(0) var<uniform> plain: Plain;
@group(#{MATERIAL_BIND_GROUP}) @binding(1) var picture: texture_2d<f32>;
@group(#{MATERIAL_BIND_GROUP}) @binding(2) var picture_sampler: sampler;

@fragment
fn fragment(point: VertexOutput) -> @location(0) vec4<f32> {
    let light = plain.ambient + plain.lamp * max(dot(point.world_normal, plain.towards_lamp), 0.0);
    let surface = textureSampleLevel(picture, picture_sampler, point.uv, 0.0).rgb * point.color.rgb;
    return vec4(surface * light, point.color.a) * plain.opacity;
}
