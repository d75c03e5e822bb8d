//! Makes small pictures, sounds, models and zips.

use std::io::{Cursor, Write};

use base64::prelude::{BASE64_STANDARD, Engine};
use image::{ImageFormat, RgbImage};
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

pub fn picture(width: u32, height: u32, format: ImageFormat) -> Vec<u8> {
    let mut bytes = Cursor::new(Vec::new());
    RgbImage::from_fn(width, height, |x, y| [200, x as u8, y as u8].into())
        .write_to(&mut bytes, format)
        .unwrap();
    bytes.into_inner()
}

pub fn wave(rate: u32, channels: u16, samples: &[i16]) -> Vec<u8> {
    let chunk = |id: &[u8], body: &[u8]| [id, &(body.len() as u32).to_le_bytes(), body].concat();
    let frame = 2 * channels;
    let shorts = |pair: [u16; 2]| pair.map(u16::to_le_bytes).concat();
    let rates = [rate, rate * u32::from(frame)]
        .map(u32::to_le_bytes)
        .concat();
    let format = [shorts([1, channels]), rates, shorts([frame, 16])].concat();
    let data: Vec<u8> = samples
        .iter()
        .flat_map(|sample| sample.to_le_bytes())
        .collect();
    chunk(
        b"RIFF",
        &[
            b"WAVE".to_vec(),
            chunk(b"fmt ", &format),
            chunk(b"data", &data),
        ]
        .concat(),
    )
}

/// Its width tells it from others.
pub fn png(width: u32) -> Vec<u8> {
    picture(width, 1, ImageFormat::Png)
}

/// Silence, in frames of 1152 stereo samples at 44.1 kHz.
pub fn mp3(frames: usize) -> Vec<u8> {
    [&[0xff, 0xfb, 0x90, 0][..], &[0; 413]]
        .concat()
        .repeat(frames)
}

pub fn zip(entries: &[(&str, &[u8])]) -> Vec<u8> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in entries {
        zip.start_file(name, SimpleFileOptions::default()).unwrap();
        zip.write_all(bytes).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

/// A unit square that faces +z, as the accessors of [`gltf`] describe it.
pub fn square() -> Vec<u8> {
    let positions = [0., 0., 0., 1., 0., 0., 0., 1., 0., 1., 1., 0.];
    let normals = [0.6, 0., 0.8].repeat(4);
    let uvs = [0., 0., 1., 0., 0., 1., 1., 1.];
    let numbers = [&positions[..], &normals, &uvs].concat();
    let indices = [0, 1, 2, 2, 1, 3].into_iter().flat_map(u16::to_le_bytes);
    let bytes = numbers.into_iter().flat_map(f32::to_le_bytes);
    bytes.chain(indices).collect()
}

/// The square with its normals, its texture coordinates and the first material.
pub const SQUARE: &str =
    r#"{"attributes": {"POSITION": 0, "NORMAL": 1, "TEXCOORD_0": 2}, "indices": 3, "material": 0}"#;

/// A document whose one mesh has these primitives. With no `uri`, it is for [`glb`].
pub fn gltf(uri: Option<&str>, primitives: &str, more: &str) -> String {
    let uri = uri.map_or(String::new(), |uri| format!(r#", "uri": "{uri}""#));
    format!(
        r#"{{"asset": {{"version": "2.0"}},
        "buffers": [{{"byteLength": 140{uri}}}],
        "bufferViews": [{{"buffer": 0, "byteLength": 140}}],
        "accessors": [
            {{"bufferView": 0, "componentType": 5126, "type": "VEC3", "count": 4}},
            {{"bufferView": 0, "componentType": 5126, "type": "VEC3", "count": 4, "byteOffset": 48}},
            {{"bufferView": 0, "componentType": 5126, "type": "VEC2", "count": 4, "byteOffset": 96}},
            {{"bufferView": 0, "componentType": 5123, "type": "SCALAR", "count": 6, "byteOffset": 128}}],
        "meshes": [{{"primitives": [{primitives}]}}], {more}}}"#
    )
}

/// The first material, with a texture.
pub fn textured(uri: &str) -> String {
    format!(
        r#""materials": [{{"pbrMetallicRoughness": {{"baseColorTexture": {{"index": 0}}}}}}],
        "textures": [{{"source": 0}}], "images": [{{"uri": "{uri}"}}]"#
    )
}

pub fn glb(json: &str, buffer: &[u8]) -> Vec<u8> {
    let length = |length: usize| (length as u32).to_le_bytes();
    let chunk = |id: &[u8], body: &[u8]| [&length(body.len()), id, body].concat();
    let json = json.to_owned() + &" ".repeat(3 - (json.len() + 3) % 4);
    let chunks = [chunk(b"JSON", json.as_bytes()), chunk(b"BIN\0", buffer)].concat();
    [&b"glTF\x02\0\0\0"[..], &length(12 + chunks.len()), &chunks].concat()
}

pub fn data_uri(bytes: &[u8]) -> String {
    format!(
        "data:application/octet-stream;base64,{}",
        BASE64_STANDARD.encode(bytes)
    )
}
