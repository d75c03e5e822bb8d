//! Works out a size and place that fit the screen.
//!
//! winit cannot tell the work area that task bars and docks leave. So a new window keeps a wide
//! margin, and where the screen has no room for that it is maximised, which the desktop does
//! exactly.

use bevy::prelude::*;

use crate::machine::{Area, WindowPlace};

/// These are in logical pixels.
pub const USUAL_SIZE: Vec2 = Vec2::new(1200.0, 720.0);
pub const SMALLEST_SIZE: Vec2 = Vec2::new(640.0, 480.0);
/// On each side, for the frame and a task bar.
const MARGIN: f32 = 70.0;
/// The frame of a window at the screen's edge reaches past it on Windows.
const OVERHANG: f32 = 12.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Display {
    pub area: Area,
    pub scale: f32,
}

impl Display {
    /// In logical pixels.
    fn room(self) -> Vec2 {
        let whole = size(self.area) / self.scale;
        (whole - 2.0 * MARGIN).max(whole / 2.0).floor()
    }

    /// In logical pixels. The menus shrink to fit a screen that has less than the usual least.
    pub fn smallest_window(self) -> Vec2 {
        SMALLEST_SIZE.min(self.room())
    }

    pub fn holds(self, window: Area) -> bool {
        let screen = rect(self.area).inflate(OVERHANG * self.scale);
        window.width.min(window.height) > 0 && screen.union(rect(window)) == screen
    }

    /// In the middle, at the usual size or as near to it as fits.
    pub fn fresh_place(self) -> WindowPlace {
        let logical = USUAL_SIZE.min(self.room());
        let inside = (logical * self.scale).round();
        let at = corner(self.area) + (size(self.area) - inside) / 2.0;
        WindowPlace {
            screen: self.area,
            scale: self.scale,
            window: Area {
                x: at.x as i32,
                y: at.y as i32,
                width: inside.x as u32,
                height: inside.y as u32,
            },
            maximised: logical != USUAL_SIZE,
        }
    }
}

pub fn size(area: Area) -> Vec2 {
    Vec2::new(area.width as f32, area.height as f32)
}

fn rect(area: Area) -> Rect {
    Rect::from_corners(corner(area), corner(area) + size(area))
}

fn corner(area: Area) -> Vec2 {
    Vec2::new(area.x as f32, area.y as f32)
}

/// Where the window was left, if that screen is still there as it was and holds it. The first
/// display is the main one.
pub fn choose(displays: &[Display], left: Option<WindowPlace>) -> Option<WindowPlace> {
    let same = left.and_then(|left| {
        let is_same =
            |display: &&Display| display.area == left.screen && display.scale == left.scale;
        Some((left, *displays.iter().find(is_same)?))
    });
    match same {
        Some((left, display)) if display.holds(left.window) => Some(left),
        Some((_, display)) => Some(display.fresh_place()),
        None => displays.first().map(|display| display.fresh_place()),
    }
}

/// Returns a place on the main display for a window whose middle is on none.
pub fn rescue(displays: &[Display], window: Area) -> Option<WindowPlace> {
    let middle = corner(window) + size(window) / 2.0;
    let is_in_view = displays
        .iter()
        .any(|display| rect(display.area).contains(middle));
    displays
        .first()
        .filter(|_| !is_in_view)
        .map(|display| display.fresh_place())
}

#[cfg(test)]
mod tests {
    use super::*;

    fn display(x: i32, width: u32, height: u32, scale: f32) -> Display {
        let area = Area {
            x,
            y: 0,
            width,
            height,
        };
        Display { area, scale }
    }

    #[test]
    fn a_new_window_fits_any_screen_and_is_maximised_on_a_small_one() {
        for (width, height, scale, maximised) in [
            (1024, 768, 1.0, true),
            (1366, 768, 1.25, true),
            (1920, 1080, 1.0, false),
            (1920, 1080, 1.25, false),
            (1920, 1080, 1.5, true),
            (1920, 1080, 3.0, true),
            (3840, 2160, 2.0, false),
        ] {
            let display = display(-100, width, height, scale);
            let place = choose(&[display], None).unwrap();
            assert_eq!(place.maximised, maximised, "{display:?}");
            assert!(display.holds(place.window), "{place:?}");
            let smallest = (display.smallest_window() * scale).round();
            assert!(smallest.cmple(size(place.window)).all(), "{place:?}");
        }
    }

    #[test]
    fn a_place_is_kept_only_while_its_screen_holds_it() {
        let (main, second) = (display(0, 1920, 1080, 1.0), display(1920, 1280, 1024, 1.0));
        let at = |x| WindowPlace {
            window: Area {
                x,
                y: 40,
                width: 700,
                height: 500,
            },
            maximised: false,
            ..second.fresh_place()
        };
        assert_eq!(choose(&[main, second], Some(at(2000))), Some(at(2000)));
        assert_eq!(
            choose(&[main, second], Some(at(2900))),
            Some(second.fresh_place())
        );
        assert_eq!(choose(&[main], Some(at(2000))), Some(main.fresh_place()));
        let rescaled = Display {
            scale: 2.0,
            ..second
        };
        assert_eq!(
            choose(&[rescaled], Some(at(2000))),
            Some(rescaled.fresh_place())
        );
    }
}
