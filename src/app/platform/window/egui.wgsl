// Stands in for bevy_egui's shader, which converts every pixel to sRGB and back. Converting each
// vertex instead is much faster in software, and keeps see-through colours from darkening.

struct Screen {
    scale: vec2<f32>,
    offset: vec2<f32>,
}

struct Point {
    @builtin(position) place: vec4<f32>,
    @location(0) tint: vec4<f32>,
    @location(1) uv: vec2<f32>,
}

@group(0) @binding(0) var<uniform> screen: Screen;
@group(1) @binding(0) var picture: texture_2d<f32>;
@group(1) @binding(1) var picture_sampler: sampler;

@vertex
fn vs_main(@location(0) place: vec2<f32>, @location(1) uv: vec2<f32>, @location(2) tint: vec4<f32>) -> Point {
    let srgb = min(tint.rgb / max(tint.a, 0.001), vec3(1.0));
    let light = select(pow((srgb + 0.055) / 1.055, vec3(2.4)), srgb / 12.92, srgb <= vec3(0.04045));
    return Point(vec4(place * screen.scale + screen.offset, 0.0, 1.0), vec4(light * tint.a, tint.a), uv);
}

@fragment
fn fs_main(point: Point) -> @location(0) vec4<f32> {
    return textureSampleLevel(picture, picture_sampler, point.uv, 0.0) * point.tint;
}
