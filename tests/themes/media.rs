//! Users' pictures and sounds.

use std::io::Cursor;

use eyvan::theme::Cue;
use image::{GrayImage, ImageFormat, RgbImage};

use crate::Home;

const WITH_PICTURE: &str = "Theme(\nimages: (board: \"file\"))";
const WITH_SOUND: &str = "Theme(\nsounds: (tour: \"file\"))";
/// Two seconds of 440 Hz at half of full scale, and five minutes of silence; both mono at 8 kHz.
const OGG_TONE: &[u8] = include_bytes!("samples/tone.ogg");
const OGG_SILENCE: &[u8] = include_bytes!("samples/long-silence.ogg");

fn picture(width: u32, height: u32, format: ImageFormat) -> Vec<u8> {
    let mut bytes = Cursor::new(Vec::new());
    RgbImage::from_fn(width, height, |x, y| [200, x as u8, y as u8].into())
        .write_to(&mut bytes, format)
        .unwrap();
    bytes.into_inner()
}

fn wave(rate: u32, channels: u16, samples: &[i16]) -> Vec<u8> {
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

#[test]
fn files_are_found_beside_the_theme_that_names_them() {
    let home = Home::new();
    let image = home.write("set/wood.png", picture(3, 2, ImageFormat::Png));
    let sound = home.write("set/roll.wav", wave(8000, 2, &[16384, 0, -16384, -16384]));
    home.write(
        "set/base.ron",
        r#"Theme(images: (board: "wood.png"), sounds: (tour: "roll.wav"))"#,
    );
    let theme = home.read(r#"Theme(base: "set/base")"#).unwrap();

    let board = theme.images.board.as_ref().unwrap();
    assert_eq!(
        (board.width, board.height, &board.rgba[20..]),
        (3, 2, &[200, 2, 1, 255][..])
    );
    assert_eq!(theme.sounds.get(Cue::Loop).unwrap().samples, [0.25, -0.5]);
    assert_eq!(theme.sounds.get(Cue::Step), None);
    assert_eq!(theme.sources[2..], [image, sound]);
    assert_eq!(
        home.read(r#"Theme(base: "set/base", images: (board: ""))"#)
            .unwrap()
            .images
            .board,
        None
    );
}

#[test]
fn ogg_vorbis_is_decoded() {
    let home = Home::new();
    home.write("file", OGG_TONE);
    let sound = home.read(WITH_SOUND).unwrap().sounds.tour.unwrap();
    let peak = sound.samples.iter().copied().fold(0.0, f32::max);
    assert_eq!((sound.rate.get(), sound.samples.len() / 1000), (8000, 16));
    assert!((0.45..0.6).contains(&peak), "{peak}");
}

#[test]
fn a_large_photograph_is_shrunk() {
    let home = Home::new();
    home.write("file", picture(3072, 16, ImageFormat::Jpeg));
    let board = home.read(WITH_PICTURE).unwrap().images.board.unwrap();
    assert_eq!((board.width, board.height), (1536, 8));
}

#[test]
fn a_missing_file_or_a_folder_is_refused() {
    let home = Home::new();
    home.assert_refused(WITH_PICTURE, 2, &["images.board", "`file`", "missing"]);
    home.assert_refused(WITH_SOUND, 2, &["sounds.tour", "`file`", "missing"]);
    home.write("file/inside", "");
    home.assert_refused(WITH_PICTURE, 2, &["not a file"]);
}

#[test]
fn corrupt_and_cut_files_are_refused() {
    let home = Home::new();
    let cut = |bytes: Vec<u8>| bytes[..bytes.len() * 3 / 4].to_vec();
    let [png, jpeg] =
        [ImageFormat::Png, ImageFormat::Jpeg].map(|format| cut(picture(200, 200, format)));
    let waves = [
        cut(wave(8000, 1, &[7; 400])),
        wave(0, 1, &[7; 4]),
        wave(8000, 0, &[7; 4]),
        wave(8000, 1, &[]),
    ];
    let mut damaged = OGG_TONE.to_vec();
    damaged[OGG_TONE.len() - 100] ^= 0xff;
    let oggs = [
        b"OggS and no more".to_vec(),
        cut(OGG_SILENCE.to_vec()),
        damaged,
    ];
    for bytes in [vec![], b"text".to_vec(), png, jpeg]
        .into_iter()
        .chain(waves)
        .chain(oggs)
    {
        home.write("file", bytes);
        home.assert_refused(WITH_PICTURE, 2, &["corrupt", "PNG"]);
        home.assert_refused(WITH_SOUND, 2, &["corrupt", "WAV"]);
    }
}

#[test]
fn what_would_fill_the_memory_is_refused() {
    let home = Home::new();
    GrayImage::new(4200, 4200)
        .save_with_format(home.write("file", ""), ImageFormat::Png)
        .unwrap();
    home.assert_refused(WITH_PICTURE, 2, &["17 megapixels"]);

    let mut jpeg = picture(8, 8, ImageFormat::Jpeg);
    let frame_header = jpeg
        .windows(2)
        .position(|marker| marker == [0xff, 0xc0])
        .unwrap();
    jpeg[frame_header + 5..][..4].fill(0xfe);
    home.write("file", jpeg);
    home.assert_refused(WITH_PICTURE, 2, &["17 megapixels"]);

    for sound in [&wave(8000, 1, &vec![0; 80_001]), OGG_SILENCE] {
        home.write("file", sound);
        home.assert_refused(WITH_SOUND, 2, &["10 seconds"]);
    }
    home.write("file", vec![0; (20 << 20) + 1]);
    home.assert_refused(WITH_SOUND, 2, &["20 MiB"]);
}
