//! Compares a photograph of the window with the reference picture of the same name.
//!
//! Drivers round colours and edges differently. So pictures are compared at half size, a pixel may
//! be a little off, and only a cluster of wrong pixels counts.

use std::{
    env, fs,
    path::{Path, PathBuf},
};

use image::{
    ImageEncoder, Rgb, RgbImage,
    codecs::png::{CompressionType, FilterType, PngEncoder},
    imageops,
};

/// How far a channel may be off, of 255.
const TOLERANCE: u8 = 36;
/// So many wrong pixels within a square of `CLUSTER_SIDE` are a difference. One small letter has
/// more.
const CLUSTER: usize = 5;
const CLUSTER_SIDE: u32 = 6;
/// Stored channels are multiples of this, which keeps the files small.
const COLOUR_STEP: u8 = 8;

fn folder() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/app/pictures")
}

fn file(name: &str) -> PathBuf {
    folder().join(format!("{name}.png"))
}

fn load(name: &str) -> Option<RgbImage> {
    image::open(file(name))
        .ok()
        .map(image::DynamicImage::into_rgb8)
}

fn halved(photograph: &RgbImage) -> RgbImage {
    imageops::thumbnail(photograph, photograph.width() / 2, photograph.height() / 2)
}

/// The wrong pixels that lie in a cluster.
fn differences(expected: &RgbImage, found: &RgbImage) -> Vec<(u32, u32)> {
    let is_wrong = |x, y| match (
        expected.get_pixel_checked(x, y),
        found.get_pixel_checked(x, y),
    ) {
        (Some(one), Some(other)) => {
            (0..3).any(|channel| one[channel].abs_diff(other[channel]) > TOLERANCE)
        }
        (None, None) => false,
        _ => true,
    };
    let near = |at: u32| at.saturating_sub(CLUSTER_SIDE / 2)..at + CLUSTER_SIDE / 2;
    let is_in_cluster = |x, y| {
        near(y)
            .map(|y| near(x).filter(|&x| is_wrong(x, y)).count())
            .sum::<usize>()
            >= CLUSTER
    };
    let pixels = found.enumerate_pixels().map(|(x, y, _)| (x, y));
    pixels
        .filter(|&(x, y)| is_wrong(x, y) && is_in_cluster(x, y))
        .collect()
}

pub fn matches(name: &str, photograph: &RgbImage) -> bool {
    let found = halved(photograph);
    load(name).is_some_and(|expected| {
        expected.dimensions() == found.dimensions() && differences(&expected, &found).is_empty()
    })
}

/// For a photograph that does not match. It becomes the reference if `scripts/refresh-pictures`
/// asks for that. Otherwise the error names a picture of the reference, the photograph and their
/// differences.
pub fn report_or_refresh(name: &str, photograph: &RgbImage) -> Result<(), String> {
    let found = halved(photograph);
    if env::var_os("EYVAN_REFRESH_PICTURES").is_some() {
        store(name, found);
        return Ok(());
    }
    let expected = load(name).unwrap_or_default();
    let mut marked = imageops::brighten(&found, -90);
    for (x, y) in differences(&expected, &found) {
        marked.put_pixel(x, y, Rgb([255, 0, 255]));
    }
    let path = save_side_by_side(name, &[expected, found, marked]);
    Err(format!(
        "{name} differs from its reference: see {}",
        path.display()
    ))
}

pub fn save_side_by_side(name: &str, pictures: &[RgbImage]) -> PathBuf {
    let (width, height) = pictures.last().unwrap().dimensions();
    let mut sheet = RgbImage::new(width * pictures.len() as u32, height);
    for (index, picture) in (0..).zip(pictures) {
        imageops::replace(&mut sheet, picture, index * i64::from(width), 0);
    }
    let path = Path::new(env!("CARGO_TARGET_TMPDIR")).join(format!("difference-{name}.png"));
    sheet.save(&path).unwrap();
    path
}

fn store(name: &str, mut picture: RgbImage) {
    for channel in picture.iter_mut() {
        *channel = channel.saturating_add(COLOUR_STEP / 2) / COLOUR_STEP * COLOUR_STEP;
    }
    fs::create_dir_all(folder()).unwrap();
    let output = fs::File::create(file(name)).unwrap();
    let encoder = PngEncoder::new_with_quality(output, CompressionType::Best, FilterType::NoFilter);
    encoder
        .write_image(
            &picture,
            picture.width(),
            picture.height(),
            image::ExtendedColorType::Rgb8,
        )
        .unwrap();
}

#[test]
fn the_reference_pictures_stay_under_three_megabytes() {
    let bytes: u64 = fs::read_dir(folder())
        .unwrap()
        .map(|entry| entry.unwrap().metadata().unwrap().len())
        .sum();
    assert!(bytes < 3_000_000, "{bytes} bytes");
}
