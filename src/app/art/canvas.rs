//! A pixmap to draw on in any unit, with its origin at the centre.

use std::{sync::Mutex, thread};

use tiny_skia::{
    Color, FillRule, FilterQuality, GradientStop, LineCap, LineJoin, LinearGradient, Mask, Paint,
    Path, Pixmap, PixmapPaint, Point, Shader, SpreadMode, Stroke, Transform,
};

use super::Sprite;
use crate::theme::Rgb;

/// Keeps an absurd scale from filling the memory.
const MOST_PIXELS_A_SIDE: f32 = 8192.0;
const PIXELS_WORTH_A_THREAD: usize = 100_000;

pub type Ink = Shader<'static>;

pub fn solid(colour: Rgb) -> Ink {
    tint(colour, 1.0)
}

pub fn tint(colour: Rgb, opacity: f32) -> Ink {
    Shader::SolidColor(with_opacity(colour, opacity))
}

pub fn gradient([x0, y0]: [f32; 2], [x1, y1]: [f32; 2], stops: &[(f32, Rgb)]) -> Ink {
    let stops = stops
        .iter()
        .map(|&(at, colour)| GradientStop::new(at, with_opacity(colour, 1.0)))
        .collect();
    LinearGradient::new(
        Point::from_xy(x0, y0),
        Point::from_xy(x1, y1),
        stops,
        SpreadMode::Pad,
        Transform::identity(),
    )
    .expect("a gradient has stops and a length")
}

fn with_opacity(Rgb([r, g, b]): Rgb, opacity: f32) -> Color {
    Color::from_rgba8(r, g, b, (opacity * 255.0).round() as u8)
}

pub struct Canvas {
    pixmap: Pixmap,
    size: [f32; 2],
    transform: Transform,
}

impl Canvas {
    pub fn new(size: [f32; 2], pixels_per_unit: f32) -> Self {
        let [width, height] = size.map(|side| {
            (side * pixels_per_unit)
                .round()
                .clamp(1.0, MOST_PIXELS_A_SIDE)
                .max(1.0)
        });
        Self {
            pixmap: Pixmap::new(width as u32, height as u32).expect("the size is within bounds"),
            size,
            transform: Transform::from_row(
                width / size[0],
                0.0,
                0.0,
                height / size[1],
                width / 2.0,
                height / 2.0,
            ),
        }
    }

    /// A square of `pixels` a side that is `units` wide.
    pub fn square(units: f32, pixels: u32) -> Self {
        Self::new([units; 2], pixels as f32 / units)
    }

    pub fn into_pixmap(self) -> Pixmap {
        self.pixmap
    }

    pub fn into_sprite(self) -> Sprite {
        Sprite {
            pixmap: self.pixmap,
            size: self.size,
        }
    }

    pub fn pixels_per_unit(&self) -> f32 {
        self.transform.sx.hypot(self.transform.ky)
    }

    pub fn transformed(&mut self, transform: Transform, draw: impl FnOnce(&mut Self)) {
        let outer = self.transform;
        self.transform = outer.pre_concat(transform);
        draw(self);
        self.transform = outer;
    }

    /// Draws with the origin at `centre` and a unit of `scale`.
    pub fn at(&mut self, centre: [f32; 2], scale: f32, draw: impl FnOnce(&mut Self)) {
        self.transformed(placement(centre, scale), draw);
    }

    pub fn fill(&mut self, path: &Path, ink: Ink) {
        self.pixmap.fill_path(
            path,
            &Paint {
                shader: ink,
                ..Paint::default()
            },
            FillRule::EvenOdd,
            self.transform,
            None,
        );
    }

    pub fn stroke(&mut self, path: &Path, width: f32, ink: Ink) {
        let stroke = Stroke {
            width,
            line_cap: LineCap::Round,
            line_join: LineJoin::Round,
            ..Stroke::default()
        };
        self.pixmap.stroke_path(
            path,
            &Paint {
                shader: ink,
                ..Paint::default()
            },
            &stroke,
            self.transform,
            None,
        );
    }

    /// Erases everything outside `path`.
    pub fn keep_within(&mut self, path: &Path) {
        let mut mask = Mask::new(self.pixmap.width(), self.pixmap.height())
            .expect("the size is that of a pixmap");
        mask.fill_path(path, FillRule::EvenOdd, true, self.transform);
        self.pixmap.apply_mask(&mask);
    }

    /// Copies a pixmap to the middle, pixel for pixel.
    pub fn paste(&mut self, pixmap: &Pixmap) {
        let margin = |outer: u32, inner: u32| (outer as i32 - inner as i32) / 2;
        let (x, y) = (
            margin(self.pixmap.width(), pixmap.width()),
            margin(self.pixmap.height(), pixmap.height()),
        );
        self.pixmap.draw_pixmap(
            x,
            y,
            pixmap.as_ref(),
            &PixmapPaint::default(),
            Transform::identity(),
            None,
        );
    }

    pub fn stamp(&mut self, sprite: &Sprite, [x, y]: [f32; 2], scale: f32) {
        let ([width, height], pixmap) = (sprite.size.map(|side| side * scale), &sprite.pixmap);
        let transform = (self
            .transform
            .pre_translate(x - width / 2.0, y - height / 2.0))
        .pre_scale(
            width / pixmap.width() as f32,
            height / pixmap.height() as f32,
        );
        let paint = PixmapPaint {
            quality: FilterQuality::Bilinear,
            ..PixmapPaint::default()
        };
        self.pixmap
            .draw_pixmap(0, 0, pixmap.as_ref(), &paint, transform, None);
    }

    /// Replaces every pixel with the colour (0 to 255) and the opacity (0 to 1) that `shader` gives
    /// for its place.
    pub fn shade(&mut self, shader: impl Fn([f32; 2]) -> ([f32; 3], f32) + Sync) {
        let (width, height) = (self.pixmap.width() as usize, self.pixmap.height() as usize);
        let Transform { sx, sy, tx, ty, .. } = self.transform;
        let (step_x, step_y) = (sx.recip(), sy.recip());
        let rows = Mutex::new(
            self.pixmap
                .data_mut()
                .chunks_exact_mut(4 * width)
                .enumerate(),
        );
        let next_row = || rows.lock().ok()?.next();
        share_out(width * height / PIXELS_WORTH_A_THREAD, || {
            while let Some((row, pixels)) = next_row() {
                let y = (row as f32 + 0.5 - ty) * step_y;
                for (column, pixel) in pixels.as_chunks_mut().0.iter_mut().enumerate() {
                    let ([r, g, b], opacity) = shader([(column as f32 + 0.5 - tx) * step_x, y]);
                    *pixel = [r, g, b, 255.0]
                        .map(|channel| to_byte(channel.clamp(0.0, 255.0) * opacity));
                }
            }
        });
    }

    /// Slips a soft shadow of everything drawn so far beneath it.
    pub fn drop_shadow(&mut self, offset: [f32; 2], blur: f32, opacity: f32) {
        let (width, height) = (self.pixmap.width() as usize, self.pixmap.height() as usize);
        let scale = self.pixels_per_unit();
        let mut shadow: Vec<f32> = self
            .pixmap
            .pixels()
            .iter()
            .map(|pixel| f32::from(pixel.alpha()))
            .collect();
        let reach = (blur * scale / 2.0).round() as isize;
        // Two box blurs each way are close to a Gaussian. The first pair also moves the shadow.
        for [right, down] in [offset.map(|units| (units * scale).round() as isize), [0, 0]] {
            shadow = blur_and_transpose(&shadow, width, right, reach);
            shadow = blur_and_transpose(&shadow, height, down, reach);
        }
        // Black adds nothing to premultiplied colour, so only alpha changes.
        for (pixel, shade) in self.pixmap.data_mut().chunks_exact_mut(4).zip(shadow) {
            pixel[3] += (f32::from(255 - pixel[3]) * shade / 255.0 * opacity) as u8;
        }
    }
}

pub fn placement([x, y]: [f32; 2], scale: f32) -> Transform {
    Transform::from_row(scale, 0.0, 0.0, scale, x, y)
}

/// Runs `work` here and on up to `helpers` other cores. A helper that cannot start leaves its share
/// to the rest.
fn share_out(helpers: usize, work: impl Fn() + Sync) {
    let spare_cores = || thread::available_parallelism().map_or(0, |cores| cores.get() - 1);
    let helpers = if helpers > 0 {
        helpers.min(spare_cores())
    } else {
        0
    };
    thread::scope(|scope| {
        for _ in 0..helpers {
            let _ = thread::Builder::new().spawn_scoped(scope, &work);
        }
        work();
    });
}

/// Rounds a value from 0 to 255. Adding 2²³ leaves it in the lowest bits, which is much quicker
/// than a checked cast.
fn to_byte(value: f32) -> u8 {
    (value + 8_388_608.0).to_bits() as u8
}

fn blur_and_transpose(values: &[f32], width: usize, shift: isize, reach: isize) -> Vec<f32> {
    let height = values.len() / width;
    let mut blurred = vec![0.0; values.len()];
    for (y, row) in values.chunks_exact(width).enumerate() {
        let at = |x: isize| {
            usize::try_from(x - shift)
                .ok()
                .and_then(|x| row.get(x))
                .copied()
                .unwrap_or(0.0)
        };
        let mut sum: f32 = (-reach..reach).map(at).sum();
        for x in 0..width {
            sum += at(x as isize + reach);
            blurred[x * height + y] = sum / (2 * reach + 1) as f32;
            sum -= at(x as isize - reach);
        }
    }
    blurred
}
