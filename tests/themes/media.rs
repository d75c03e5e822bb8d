//! Users' pictures and sounds.

use eyvan::theme::Cue;
use image::{GrayImage, ImageFormat};
use rodio::Source;

use crate::made::{mp3, picture, png, wave};
use crate::{Home, assert_says};

const WITH_PICTURE: &str = "Theme(\nimages: (board: \"file\"))";
const WITH_SOUND: &str = "Theme(\nsounds: (tour: \"file\"))";
const WITH_MUSIC: &str = "Theme(\nsounds: (music: \"file\"))";
/// Two seconds of 440 Hz at half of full scale, and five minutes of silence; both mono at 8 kHz.
const OGG_TONE: &[u8] = include_bytes!("samples/tone.ogg");
const OGG_SILENCE: &[u8] = include_bytes!("samples/long-silence.ogg");

fn jpeg_that_claims_gigapixels() -> Vec<u8> {
    let mut jpeg = picture(8, 8, ImageFormat::Jpeg);
    let frame_header = jpeg
        .windows(2)
        .position(|marker| marker == [0xff, 0xc0])
        .unwrap();
    jpeg[frame_header + 5..][..4].fill(0xfe);
    jpeg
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
fn a_panorama_keeps_more_pixels_and_may_have_more() {
    let home = Home::new();
    let source = "Theme(images: (panorama: \"file\"))";
    home.write("file", picture(8192, 16, ImageFormat::Png));
    let panorama = home.read(source).unwrap().images.panorama.unwrap();
    assert_eq!((panorama.width, panorama.height), (4096, 8));
    home.write("file", jpeg_that_claims_gigapixels());
    home.assert_refused(source, 1, &["40 megapixels"]);
}

#[test]
fn a_pair_takes_one_name_or_two() {
    let home = Home::new();
    home.write("1.png", png(1));
    home.write("2.png", png(2));
    home.write("base.ron", r#"Theme(images: (castles: "2.png"))"#);
    for (pair, expected) in [
        (r#""1.png""#, [Some(1), Some(1)]),
        (r#"("1.png", "2.png")"#, [Some(1), Some(2)]),
        (r#"("", "1.png")"#, [None, Some(1)]),
        (r#"("1.png", None)"#, [Some(1), Some(2)]),
    ] {
        let theme = home.read(&format!(
            r#"Theme(base: "base", images: (castles: {pair}))"#
        ));
        let castles = theme.unwrap().images.castles;
        assert_eq!(castles.map(|it| it.map(|it| it.width)), expected, "{pair}");
    }
    let source = "Theme(images: (\nstones: (\"1.png\", \"base.ron\")))";
    home.assert_refused(source, 2, &["`images.stones`", "`base.ron`"]);
    home.assert_refused("Theme(images: (stones: 3))", 1, &["images.stones", "name"]);
}

#[test]
fn mp3_is_decoded_whatever_its_tag_holds() {
    let home = Home::new();
    let tag = b"ID3\x03\0\0\0\0\0\x0aAPIC\xff\xff\xff\xff\0\0\0\0\0";
    for tag in [&[][..], tag] {
        home.write("file", [tag, &mp3(10)].concat());
        let sound = home.read(WITH_SOUND).unwrap().sounds.tour.unwrap();
        assert_eq!((sound.rate.get(), sound.samples.len()), (44_100, 11_520));
    }
}

#[test]
fn music_repeats_and_may_be_long() {
    let home = Home::new();
    let music = |bytes: &[u8]| {
        home.write("file", bytes);
        let theme = home.read(WITH_MUSIC).unwrap();
        theme.sounds.music.unwrap().source()
    };
    let source = music(&wave(8000, 2, &[16384, 0, -8192, 8192]));
    assert_eq!(
        (source.channels().get(), source.sample_rate().get()),
        (2, 8000)
    );
    assert_eq!(
        Vec::from_iter(source.take(12)),
        [0.5, 0.0, -0.25, 0.25].repeat(3)
    );
    assert!(music(OGG_TONE).skip(40_000).take(99).any(|it| it > 0.4));
    assert_eq!(music(OGG_SILENCE).next(), Some(0.0));
    assert_eq!(music(&mp3(3)).nth(20_000), Some(0.0));
}

#[test]
fn a_missing_file_costs_only_itself() {
    let home = Home::new();
    home.write("there.png", png(1));
    let source = "Theme(board: \"#123\",
        images: (castles: (\"there.png\", \"gone.png\")),
        models: (stone: \"gone.glb\"),
        sounds: (music: \"gone.ogg\"))";
    let theme = home.read(source).unwrap();
    assert_eq!(theme.board, crate::colour("#123"));
    assert!(matches!(theme.images.castles, [Some(_), None]));
    let [picture, model, music] = &theme.missing[..] else {
        panic!("{:?}", theme.missing);
    };
    assert_says(
        picture,
        &[
            "mine.ron",
            "line 2",
            "`images.castles`",
            "`gone.png` is missing",
        ],
    );
    assert_says(model, &["line 3", "`gone.glb`"]);
    assert_says(music, &["line 4", "`gone.ogg`"]);
    assert!(
        theme
            .sources
            .contains(&home.folders.themes().join("gone.png"))
    );
}

#[test]
fn a_folder_is_no_picture() {
    let home = Home::new();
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
        home.assert_refused(WITH_MUSIC, 2, &["corrupt", "MP3"]);
    }
}

#[test]
fn what_would_fill_the_memory_is_refused() {
    let home = Home::new();
    GrayImage::new(6400, 6400)
        .save_with_format(home.write("file", ""), ImageFormat::Png)
        .unwrap();
    home.assert_refused(WITH_PICTURE, 2, &["40 megapixels"]);

    home.write("file", jpeg_that_claims_gigapixels());
    home.assert_refused(WITH_PICTURE, 2, &["40 megapixels"]);

    for sound in [&wave(8000, 1, &vec![0; 80_001]), OGG_SILENCE] {
        home.write("file", sound);
        home.assert_refused(WITH_SOUND, 2, &["10 seconds"]);
    }
    home.write("file", vec![0; (20 << 20) + 1]);
    home.assert_refused(WITH_SOUND, 2, &["20 MiB"]);
}
