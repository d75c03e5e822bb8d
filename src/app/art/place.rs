//! The place in which the table stands: all round it for the 3D view, and as a still for the menus.

use std::f32::consts::PI;

use image::RgbaImage;
use tiny_skia::Pixmap;

use super::{
    canvas::Canvas,
    material::{channels, cover},
    pixels,
};
use crate::theme::{Picture, Place, Theme};

/// The tangents of half the angles that the menu sees of a panorama, across and up.
const VIEW: [f32; 2] = [1.28, 0.72];
const VIEW_PIXELS_PER_UNIT: f32 = 375.0;

/// Both are JPEG files.
struct Photographs {
    panorama: &'static [u8],
    still: &'static [u8],
}

fn photographs(place: Place) -> Option<Photographs> {
    macro_rules! named {
        ($name:literal) => {
            Some(Photographs {
                panorama: include_bytes!(concat!("../../../assets/places/", $name, ".jpg")),
                still: include_bytes!(concat!("../../../assets/places/", $name, "-menu.jpg")),
            })
        };
    }
    match place {
        Place::Stone => named!("stone"),
        Place::Tiled => named!("tiled"),
        Place::Lamplit => named!("lamplit"),
        Place::Garden => named!("garden"),
        Place::Bare => None,
    }
}

fn decode(jpeg: &[u8]) -> RgbaImage {
    let picture = image::load_from_memory(jpeg);
    picture.expect("our pictures are sound").into_rgba8()
}

/// Equirectangular: the theme's own, or else that of its place.
pub fn panorama(theme: &Theme) -> Option<RgbaImage> {
    match &theme.images.panorama {
        Some(own) => RgbaImage::from_raw(own.width, own.height, own.rgba.clone()),
        None => Some(decode(photographs(theme.style.place)?.panorama)),
    }
}

/// The one picture that covers the window behind the menus.
#[derive(Clone, Copy)]
pub enum Scenery<'a> {
    Photo(&'a Picture),
    Panorama(&'a Picture),
    Still(&'static [u8]),
}

impl<'a> Scenery<'a> {
    /// `None` if the backdrop is tiled.
    pub fn of(theme: &'a Theme) -> Option<Self> {
        let images = &theme.images;
        match (&images.backdrop_photo, &images.backdrop, &images.panorama) {
            (Some(photo), ..) => Some(Self::Photo(photo)),
            (_, Some(_), _) => None,
            (.., Some(panorama)) => Some(Self::Panorama(panorama)),
            _ if theme.menu_in_place => Self::of_place(theme.style.place),
            _ => None,
        }
    }

    pub fn of_place(place: Place) -> Option<Self> {
        Some(Self::Still(photographs(place)?.still))
    }

    /// Opaque.
    pub fn paint(self, theme: &Theme) -> Pixmap {
        match self {
            Self::Photo(photo) => pixels::on_ground(photo, theme.menu.backdrop),
            Self::Panorama(panorama) => view_of(panorama, theme),
            Self::Still(jpeg) => pixels::opaque(decode(jpeg)),
        }
    }
}

/// What a level camera sees of the panorama's middle.
fn view_of(panorama: &Picture, theme: &Theme) -> Pixmap {
    let mut canvas = Canvas::new(VIEW.map(|half| 2.0 * half), VIEW_PIXELS_PER_UNIT);
    let half = [panorama.width, panorama.height].map(|side| side as f32 / 2.0);
    let ground = channels(theme.menu.backdrop);
    canvas.shade(|[x, y]| {
        let (round, down) = (x.atan(), y.atan2(x.hypot(1.0)));
        let at = [half[0] * round / PI, half[1] * 2.0 * down / PI];
        (cover(panorama, at, half, 1.0, ground), 1.0)
    });
    canvas.into_pixmap()
}
