// All that the 3D view draws: see material.rs. Light is in shares of white.

#import bevy_pbr::{
    forward_io::Vertex,
    mesh_functions::{get_tag, get_world_from_local, mesh_normal_local_to_world},
    mesh_view_bindings::{lights, view},
}
#ifdef MEDIUM
#import eyvan::shadows::lamplight
#endif

struct Table {
    lamp: vec3<f32>,
    ambient: f32,
    bounce: vec3<f32>,
    opacity: f32,
    field: vec2<f32>,
    roughness: f32,
    metallic: f32,
    facing: f32,
    panorama_level: f32,
    groove: f32,
}

@group(#{MATERIAL_BIND_GROUP}) @binding(0) var<uniform> table: Table;
@group(#{MATERIAL_BIND_GROUP}) @binding(1) var picture: texture_2d<f32>;
@group(#{MATERIAL_BIND_GROUP}) @binding(2) var picture_sampler: sampler;
@group(#{MATERIAL_BIND_GROUP}) @binding(3) var relief: texture_2d<f32>;
@group(#{MATERIAL_BIND_GROUP}) @binding(4) var relief_sampler: sampler;
@group(#{MATERIAL_BIND_GROUP}) @binding(5) var surroundings: texture_2d<f32>;
@group(#{MATERIAL_BIND_GROUP}) @binding(6) var surroundings_sampler: sampler;

// The numbers of `Substance`.
const METAL = 1u;
const CLOTH = 2u;
const MASONRY = 3u;
const AGATE = 4u;
const PICTURED = 5u;

const UP = vec3(0.0, 1.0, 0.0);
const PI = 3.14159265;

struct Point {
    @builtin(position) clip: vec4<f32>,
    @location(0) at: vec3<f32>,
    @location(1) uv: vec2<f32>,
#ifdef MEDIUM
    // Antialiasing would otherwise read these beyond a thin triangle's edge, and sparkle.
    @location(2) @interpolate(perspective, centroid) normal: vec3<f32>,
    @location(3) @interpolate(perspective, centroid) colour: vec4<f32>,
#else
    @location(2) normal: vec3<f32>,
    @location(3) colour: vec4<f32>,
    // The place as it is mirrored at the corners, since that is slow to look up in software.
    @location(5) place: vec3<f32>,
#endif
    // The substance, and a number that makes each piece's pattern its own.
    @location(4) @interpolate(flat) kind: vec2<u32>,
}

struct Surface {
    colour: vec3<f32>,
    normal: vec3<f32>,
    gloss: f32,
    metal: f32,
    // The light that it gives from within.
    glow: vec3<f32>,
}

@vertex
fn vertex(vertex: Vertex) -> Point {
    var point: Point;
    point.at = (get_world_from_local(vertex.instance_index) * vec4(vertex.position, 1.0)).xyz;
    point.normal = mesh_normal_local_to_world(vertex.normal, vertex.instance_index);
    point.uv = vertex.uv;
    point.colour = vertex.color;
    var drawn_at = point.at;
#ifdef MIRRORED
    // The mirror image is drawn where the eye's ray to it meets the board.
    let eye = view.world_position;
    drawn_at = mix(eye, point.at * vec3(1.0, -1.0, 1.0), (eye.y - 0.006) / (eye.y + point.at.y));
#endif
    point.kind = vec2(u32(vertex.uv_b.x), get_tag(vertex.instance_index));
#ifdef QUICK
    let to_eye = normalize(view.world_position - point.at);
    let gloss = select(1.0 - table.roughness, 0.0, point.kind.x == CLOTH);
    point.colour.a = gloss * sheen(reflect(-to_eye, point.normal));
#endif
#ifndef MEDIUM
#ifdef PIECE
    point.place = reflected_place(reflect(normalize(point.at - view.world_position), point.normal), 0.6);
#endif
#endif
    point.clip = view.clip_from_world * vec4(drawn_at, 1.0);
    return point;
}

// From 0 to 1, the same for the same cell.
fn random(cell: vec2<f32>) -> f32 {
    let spread = fract(cell.xyx * 0.1031);
    let mixed = spread + dot(spread, spread.yzx + 33.33);
    return fract((mixed.x + mixed.y) * mixed.z);
}

fn noise(at: vec2<f32>) -> f32 {
    let cell = floor(at);
    let share = smoothstep(vec2(0.0), vec2(1.0), at - cell);
    let upper = mix(random(cell), random(cell + vec2(1.0, 0.0)), share.x);
    return mix(upper, mix(random(cell + vec2(0.0, 1.0)), random(cell + 1.0), share.x), share.y);
}

// `pixel` is the size of one in stones and courses.
fn lay_stones(plain: Surface, uv: vec2<f32>, pixel: vec2<f32>, seed: f32) -> Surface {
    var surface = plain;
    let is_upright = 1.0 - smoothstep(0.3, 0.6, abs(plain.normal.y));
    let course = floor(uv.y - 0.02);
    let along = uv.x + 0.5 * course;
    let chance = random(vec2(floor(along), course) + seed);
    let within = vec2(fract(along), uv.y - course) - 0.5;
    // The last course has no joint above it.
    let gap = vec2(0.5 - abs(within.x), select(0.5 - abs(within.y), 0.5 + within.y, course == 3.0));
    let joint_size = vec2(0.022, 0.055);
    let blurred = max(joint_size, pixel);
    let joints = (1.0 - smoothstep(vec2(0.0), blurred * 1.4, gap)) * joint_size / blurred;
    let joint = max(joints.x, joints.y) * is_upright;
    surface.colour *= mix(vec3(0.8, 0.75, 0.67), vec3(1.08), chance) * (1.0 - 0.72 * joint);
#ifdef MEDIUM
    let pitting = noise(uv * vec2(22.0, 8.0) + seed + plain.normal.xz * 9.0) - 0.5;
    let lip = 1.0 - smoothstep(0.0, 0.2, gap.y);
    surface.normal = normalize(plain.normal + UP * is_upright * (0.5 * lip * sign(within.y) + 0.16 * pitting));
    surface.colour *= 1.0 + 0.1 * pitting;
#endif
    return surface;
}

// Bands lie below the polish, so they shift as the eye moves, and light gathers on the far side.
fn polish_agate(plain: Surface, uv: vec2<f32>, to_eye: vec3<f32>, seed: f32) -> Surface {
    var surface = plain;
    let across = normalize(fract(seed * vec2(0.618, 0.414)) - 0.49);
#ifdef MEDIUM
    let inside = uv - 0.5 + refract(-to_eye, plain.normal, 0.66).xz * 0.22 * table.facing;
    let bend = 3.4 * noise(inside * 3.5 + seed) + 0.7 * noise(inside * 11.0 + seed);
#else
    let inside = uv - 0.5;
    let bend = 14.0 * dot(inside, inside) + seed;
#endif
    let depth = dot(inside, across) * 9.0 + bend;
    let band = abs(fract(depth * 0.4) * 2.0 - 1.0);
    let vein = smoothstep(0.72, 1.0, band);
    let edge = dot(plain.normal, to_eye);
    surface.colour = plain.colour * (0.32 + 0.4 * band) * (0.4 + 0.6 * edge) + 0.1 * vein * sqrt(plain.colour);
    let through = 1.0 - dot(plain.normal, lights.directional_lights[0].direction_to_light);
    surface.glow = plain.colour * table.lamp * smoothstep(0.1, 0.9, through) * edge * (0.45 + 0.5 * band);
    surface.gloss = max(plain.gloss, 0.88);
    return surface;
}

// The place as a mirror ball shows it from above.
fn reflected_place(ray: vec3<f32>, gloss: f32) -> vec3<f32> {
    let uv = 0.5 + ray.xz * table.facing * inverseSqrt(8.0 * (1.001 + ray.y));
    let seen = textureSampleLevel(surroundings, surroundings_sampler, uv, 5.0 * (1.0 - gloss)).rgb;
    // A picture holds nothing brighter than white, which a sky and a flame are.
    return seen * (1.0 + 3.0 * seen.g * seen.g);
}

// The lamp shows in a glaze as a tall window with a mullion.
fn reflected_window(ray: vec3<f32>, to_lamp: vec3<f32>, gloss: f32) -> f32 {
    let aside = normalize(cross(to_lamp, UP) + vec3(1e-4, 0.0, 0.0));
    let pane = abs(vec2(dot(ray, aside), dot(ray, cross(aside, to_lamp))));
    let blur = 0.03 + 0.7 * (1.0 - gloss) * (1.0 - gloss);
    let within = 1.0 - smoothstep(vec2(0.2, 0.3) - blur, vec2(0.2, 0.3) + blur, pane);
    let mullion = 1.0 - 0.025 / blur * (1.0 - smoothstep(0.0, blur + 0.02, pane.x));
    return within.x * within.y * mullion * step(0.0, dot(ray, to_lamp));
}

fn skylight(normal: vec3<f32>) -> vec3<f32> {
    return table.ambient * mix(table.bounce, vec3(1.0), 0.62 + 0.38 * normal.y);
}

// Daylight from the courtyard comes from beyond the table, and lies on far edges.
fn sheen(ray: vec3<f32>) -> f32 {
    var near = max(dot(ray, view.world_from_view[1].xyz * 0.96 - view.world_from_view[0].xyz * 0.28), 0.0);
    near *= near;
    near *= near;
    near *= near;
    return near * near;
}

// The light gathers on the middle of the board.
fn pool(at: vec3<f32>) -> f32 {
    return 1.08 - min(0.14 * dot(at.xz, at.xz) / dot(table.field, table.field), 0.38);
}

// Varnish deepens the grain of what is about the board's colour.
fn varnished(colour: vec3<f32>) -> vec3<f32> {
    let grain = colour.g / (table.bounce.g + 0.01) - 1.0;
    let depth = grain * max(1.0 - 3.0 * abs(grain), 0.0) * (1.0 - table.roughness);
    return colour * (1.0 + vec3(1.3, 1.9, 2.5) * depth);
}

fn lit(surface: Surface, point: Point, to_eye: vec3<f32>) -> vec3<f32> {
    let to_lamp = lights.directional_lights[0].direction_to_light;
    let normal = surface.normal;
    let facing_eye = max(dot(normal, to_eye), 0.0);
    let ray = 2.0 * facing_eye * normal - to_eye;
    var lamp = table.lamp;
    var sky = skylight(normal);
#ifdef MEDIUM
    lamp *= lamplight(point.at, normalize(point.normal));
#endif
#ifdef PIECE
    // What it stands on hides half of the sky from its foot.
    sky *= 0.45 + 0.55 * smoothstep(0.0, 0.22, point.at.y) + 0.45 * facing_eye * (1.0 - normal.y);
#endif
    let diffuse = sky + lamp * max(dot(normal, to_lamp), 0.0);

    var mirrored = table.lamp * sheen(ray) * (0.7 + 0.7 * surface.metal);
#ifdef MEDIUM
    mirrored += reflected_place(ray, surface.gloss);
#else
    mirrored += point.place;
#endif
    mirrored += lamp * reflected_window(ray, to_lamp, surface.gloss) * 15.0 * surface.gloss;
#ifdef PIECE
    // From above, an upright side mirrors only the board, and would not look glazed without a streak.
    let aside = dot(normalize(normal.xz + 1e-4), normalize(to_lamp.xz + 1.6 * to_eye.xz));
    let streak = smoothstep(0.972, 0.997, aside) * (1.0 - smoothstep(0.3, 0.6, normal.y)) * (0.3 + point.at.y);
    mirrored += lamp * streak * 9.0 * surface.gloss * surface.gloss * surface.gloss;
#endif
    let grazing = (1.0 - facing_eye) * (1.0 - facing_eye);
    let reflectance = (0.055 + 0.7 * grazing * grazing * surface.gloss) * surface.gloss;
    let coated = surface.colour * diffuse + surface.glow + mirrored * reflectance;
    // Tinted twice in its own shade, as brass is.
    let metal = surface.colour * (0.3 * diffuse * (0.4 + surface.colour) + min(mirrored, vec3(4.0)) * 0.6);
    return mix(coated, metal, surface.metal) * pool(point.at);
}

// Only highlights are compressed, and whitened, so a theme's colours stay as they are.
fn tone_mapped(light: vec3<f32>) -> vec3<f32> {
    let peak = max(max(light.r, light.g), light.b);
    let excess = max(peak - 0.8, 0.0);
    let shown = peak - excess * excess / (excess + 0.2);
    return mix(light * shown / max(peak, 1e-4), vec3(shown), 1.0 - 1.0 / (1.0 + 0.3 * (peak - shown)));
}

fn surface_at(point: Point, to_eye: vec3<f32>) -> Surface {
    var surface = Surface(point.colour.rgb, normalize(point.normal), 1.0 - table.roughness, table.metallic, vec3(0.0));
#ifdef PICTURE
#ifdef MEDIUM
    let texel = textureSampleBias(picture, picture_sampler, point.uv, -0.5);
#else
    let texel = textureSampleLevel(picture, picture_sampler, point.uv, 0.0);
#endif
#ifdef PIECE
    surface.colour *= select(vec3(1.0), texel.rgb, point.kind.x == PICTURED);
#else
    surface.colour *= varnished(texel.rgb);
    surface.metal = max(surface.metal, 1.0 - texel.a);
#endif
#endif
#ifdef RELIEF
    let inlay = textureSample(relief, relief_sampler, point.uv).xyz * step(-0.01, point.at.y);
    let lean = (inlay.xy - 0.502) * 2.0 * table.facing * step(-0.01, point.at.y);
    // Hammered metal and shell are not quite flat, so each piece catches the light differently.
    let dent = vec2(noise(point.at.xz * 2.3), noise(point.at.zx * 2.3 + 7.0)) - 0.5;
    let tilt = lean + dent * 0.3 * inlay.z;
    surface.normal = normalize(surface.normal + vec3(tilt.x, 0.0, tilt.y));
    surface.gloss = mix(surface.gloss, 0.8, inlay.z);
#endif
#ifdef PIECE
    let pixel = fwidth(point.uv);
    let seed = f32(point.kind.y);
    if point.kind.x == MASONRY {
        surface = lay_stones(surface, point.uv, pixel, seed);
    } else if point.kind.x == AGATE {
        surface = polish_agate(surface, point.uv, to_eye, seed);
    } else if point.kind.x == METAL {
        surface.metal = 1.0;
        surface.gloss = 0.7;
    }
#endif
    let is_cloth = point.kind.x == CLOTH;
    surface.gloss = select(surface.gloss, 0.08, is_cloth);
    surface.metal = select(surface.metal, 0.0, is_cloth);
#ifdef MEDIUM
    // A nap, which fades out where it would be finer than the pixels.
    let nap = point.at.xz * 26.0;
    surface.colour *= 1.0 + f32(is_cloth) * 0.3 * (noise(nap) - 0.5) * smoothstep(1.2, 0.4, fwidth(nap.y));
#endif
    return surface;
}

@fragment
fn fragment(point: Point) -> @location(0) vec4<f32> {
#ifdef PLACE
    let ray = point.at - UP * table.panorama_level;
    let around = atan2(ray.x * table.facing, -ray.z * table.facing);
    let uv = vec2(0.5 + around / (2.0 * PI), atan2(length(ray.xz), ray.y) / PI);
    // From a seat the floor lies in shade, so that it does not draw the eye from the board.
    let light = 1.0 - 0.6 * smoothstep(0.55, 0.68, uv.y) * smoothstep(0.1, 0.7, view.world_from_view[2].y);
    return vec4(textureSampleLevel(picture, picture_sampler, uv, 0.0).rgb * light, 1.0);
#else ifdef MIRRORED
    let eye = view.world_position;
    let image = point.at * vec3(1.0, -1.0, 1.0);
    let to_eye = normalize(eye - image);
    let spot = mix(eye, image, eye.y / (eye.y + point.at.y)).xz;
    let to_groove = (0.5 - table.groove / 2.0) - abs(fract(spot + table.field) - 0.5);
    let on_square = select(smoothstep(vec2(0.02), vec2(0.1), to_groove), vec2(1.0), table.groove == 0.0);
    let on_board = all(abs(spot) < table.field);
    let grazing = 1.0 - to_eye.y;
    let strength = table.opacity * (0.35 + grazing) * on_square.x * on_square.y * (1.0 - smoothstep(0.0, 0.75, point.at.y));
    let from_below = to_eye * vec3(1.0, -1.0, 1.0);
    let colour = tone_mapped(lit(surface_at(point, from_below), point, from_below));
    return vec4(colour, 1.0) * select(0.0, strength, on_board && point.at.y > 0.0);
#else ifdef QUICK
    let texel = textureSampleLevel(picture, picture_sampler, point.uv, 0.0);
    let gleam = 1.0 + (1.0 - texel.a) * (1.5 * point.colour.a - 0.3);
    let to_lamp = lights.directional_lights[0].direction_to_light;
    let light = skylight(point.normal) + table.lamp * max(dot(point.normal, to_lamp), 0.0);
    let colour = varnished(texel.rgb) * point.colour.rgb * light * gleam * pool(point.at) + 0.04 * point.colour.a;
    // The shoulder of `tone_mapped`, for each channel alone.
    let excess = clamp(colour - 0.8, vec3(0.0), vec3(0.4));
    return vec4(min(colour, vec3(1.2)) - 1.25 * excess * excess, 1.0);
#else ifdef LIT
    let to_eye = normalize(view.world_position - point.at);
    return vec4(tone_mapped(lit(surface_at(point, to_eye), point, to_eye)), 1.0) * table.opacity;
#else
    return point.colour;
#endif
}
