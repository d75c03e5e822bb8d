//! The menus' icons, drawn with one round pen on a grid of 24.

use tiny_skia::Pixmap;

use super::{
    canvas::{Canvas, solid},
    shapes::{circle, path},
};
use crate::theme::Rgb;

const PEN: f32 = 2.0;
const STAR: &str =
    "M12 2.4L14.7 8.3L21.1 9L16.4 13.4L17.6 19.8L12 16.6L6.4 19.8L7.6 13.4L2.9 9L9.3 8.3Z";
const HAND: &str = "M8.5 14V4.7A1.9 1.9 0 0 1 12.3 4.7V10L17.5 11Q20 11.6 19.7 14L19 18Q18.4 21 15.5 21H12\
    Q10 21 8.8 19.4L4.5 14Q5.8 11.7 8.5 14";

enum Part {
    Line(&'static str),
    Filled(&'static str),
    Dot(f32, f32),
}

macro_rules! icons {
    ($($name:ident: $($part:expr),+;)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        pub enum Icon {
            $($name),*
        }

        impl Icon {
            #[cfg(test)]
            pub const ALL: &[Self] = &[$(Self::$name),*];

            fn parts(self) -> &'static [Part] {
                use Part::{Dot, Filled, Line};
                match self {
                    $(Self::$name => &[$($part),+]),*
                }
            }
        }
    };
}

/// White on clear, to be tinted.
pub fn icon(icon: Icon, pixels: u32) -> Pixmap {
    let mut canvas = Canvas::square(24.0, pixels);
    let white = || solid(Rgb::WHITE);
    canvas.at([-12.0; 2], 1.0, |canvas| {
        for part in icon.parts() {
            match *part {
                Part::Line(svg) => canvas.stroke(&path(svg), PEN, white()),
                Part::Filled(svg) => {
                    canvas.fill(&path(svg), white());
                    canvas.stroke(&path(svg), PEN, white());
                }
                Part::Dot(x, y) => canvas.fill(&circle([x, y], 0.7 * PEN), white()),
            }
        }
    });
    canvas.into_pixmap()
}

icons! {
    Play: Filled("M8 5L19 12L8 19Z");
    Back: Line("M20 12H4M11 5L4 12L11 19");
    Home: Line("M3 11.5L12 3.5L21 11.5M5.5 10V20H10V14.5H14V20H18.5V10");
    Undo: Line("M8.5 4.5L4 9L8.5 13.5M4 9H14.5A5.3 5.3 0 0 1 14.5 19.6H9");
    Redo: Line("M15.5 4.5L20 9L15.5 13.5M20 9H9.5A5.3 5.3 0 0 0 9.5 19.6H15");
    Hint: Line("M9 17C9 14 5.8 13 5.8 9A6.2 6.2 0 0 1 18.2 9C18.2 13 15 14 15 17ZM10 21H14");
    Flag: Line("M5 21V4"), Filled("M5 4.5C10 2 13 7.5 19 4.5V13.5C13 16.5 10 11 5 13.5Z");
    Handshake: Line("M2 7L6 8L9.5 6.5H11M22 7L18 8L14 6H12.5L8.5 10.5Q10 12.5 12 11L13.5 10L18.5 15L14 19.5\
        Q12.5 20.5 11 19.5L5 14.5L2 14M22 14L18.5 15M13 14.5L16 17.5M10.5 16.3L13.5 19.3");
    Book: Line("M12 6.5Q8 3.5 3 5V19Q8 17.5 12 20.5Q16 17.5 21 19V5Q16 3.5 12 6.5V20.5");
    Gear: Line("M9.6 5.7L9.9 2.7L14.1 2.7L14.4 5.7L16.3 6.7L18.9 5.5L21.1 9.2L18.7 10.9L18.7 13.1L21.1 14.8\
        L18.9 18.5L16.3 17.3L14.4 18.3L14.1 21.3L9.9 21.3L9.6 18.3L7.7 17.3L5.1 18.5L2.9 14.8L5.3 13.1\
        L5.3 10.9L2.9 9.2L5.1 5.5L7.7 6.7ZM9.2 12a2.8 2.8 0 1 0 5.6 0a2.8 2.8 0 1 0 -5.6 0Z");
    Learn: Line("M2 9.5L12 4.5L22 9.5L12 14.5ZM6 12V17Q12 21.5 18 17V12M22 9.5V15");
    Folder: Line("M3 7Q3 5 5 5H9.5L12 8H19Q21 8 21 10V17.5Q21 19.5 19 19.5H5Q3 19.5 3 17.5Z");
    Edit: Line("M4 20L5 15L16 4Q17 3 18 4L20 6Q21 7 20 8L9 19ZM14 6.5L17.5 10");
    Flip: Line("M7.5 20V4M3.5 8L7.5 4L11.5 8M16.5 4V20M12.5 16L16.5 20L20.5 16");
    Reset: Line("M4.2 14A8 8 0 1 0 5.5 7.5L4 9.3M3.7 4V9.5H9.2");
    Cube: Line("M12 2.8L20.3 7.3V16.7L12 21.2L3.7 16.7V7.3ZM3.7 7.3L12 12L20.3 7.3M12 12V21");
    Grid: Line("M5.5 3.5h13q2 0 2 2v13q0 2 -2 2h-13q-2 0 -2 -2v-13q0 -2 2 -2ZM9.2 4V20M14.8 4V20M4 9.2H20M4 14.8H20");
    Check: Line("M4.5 12.5L9.5 17.5L19.5 6.5");
    Cross: Line("M6 6L18 18M18 6L6 18");
    Trash: Line("M4 6.5H20M9 6.5V3.5H15V6.5M6 6.5L7 20.5H17L18 6.5M10.2 10.5V16.5M13.8 10.5V16.5");
    Copy: Line("M10.5 8.5h8q2 0 2 2v8q0 2 -2 2h-8q-2 0 -2 -2v-8q0 -2 2 -2ZM5 15.5Q3.5 15.5 3.5 13.5V5.5\
        Q3.5 3.5 5.5 3.5H13.5Q15.5 3.5 15.5 5");
    Paste: Line("M8.5 5H7Q5 5 5 7V19Q5 21 7 21H17Q19 21 19 19V7Q19 5 17 5H15.5M9 3H15V7H9ZM9 12H15M9 16H13");
    Export: Line("M4 15V18Q4 20 6 20H18Q20 20 20 18V15M12 15V3.5M7.5 8L12 3.5L16.5 8");
    Import: Line("M4 15V18Q4 20 6 20H18Q20 20 20 18V15M12 3.5V15M7.5 10.5L12 15L16.5 10.5");
    Picture: Line("M5 4.5h14q2 0 2 2v11q0 2 -2 2h-14q-2 0 -2 -2v-11q0 -2 2 -2ZM3.5 17L9 11.5L14 16.5L16.5 14L20.5 17.5"),
        Dot(15.5, 9.0);
    Chart: Line("M3.5 4V20H21M7.5 15L11.5 10L15 13L20 6.5");
    First: Line("M6 5.5V18.5M18 5.5L11 12L18 18.5");
    Previous: Line("M15 5.5L8 12L15 18.5");
    Next: Line("M9 5.5L16 12L9 18.5");
    Last: Line("M18 5.5V18.5M6 5.5L13 12L6 18.5");
    Pause: Filled("M7 5.5H9V18.5H7ZM15 5.5H17V18.5H15Z");
    Person: Line("M8 7.5a4 4 0 1 0 8 0a4 4 0 1 0 -8 0ZM4.5 20.5C4.5 13 19.5 13 19.5 20.5");
    Computer: Line("M7.5 8h9q3 0 3 3v6q0 3 -3 3h-9q-3 0 -3 -3v-6q0 -3 3 -3ZM12 8V4.5M1.8 12.5V15.5M22.2 12.5V15.5\
        M10 16.7H14"),
        Dot(12.0, 3.5), Dot(9.0, 12.7), Dot(15.0, 12.7);
    Star: Filled(STAR);
    EmptyStar: Line(STAR);
    Globe: Line("M3 12a9 9 0 1 0 18 0a9 9 0 1 0 -18 0ZM3 12H21M12 3C6.5 8 6.5 16 12 21C17.5 16 17.5 8 12 3");
    Sound: Line("M15.3 9Q17.3 12 15.3 15M18.3 6Q23 12 18.3 18"), Filled("M3.5 9.5H7L11.5 5.5V18.5L7 14.5H3.5Z");
    Mute: Line("M16 9.5L21 14.5M21 9.5L16 14.5"), Filled("M3.5 9.5H7L11.5 5.5V18.5L7 14.5H3.5Z");
    Plus: Line("M5 12H19M12 5V19");
    Minus: Line("M5 12H19");
    Search: Line("M4 10.5a6.5 6.5 0 1 0 13 0a6.5 6.5 0 1 0 -13 0ZM15.5 15.5L21 21");
    Warning: Line("M12 3.5L21.8 20H2.2ZM12 10V13.5"), Dot(12.0, 16.8);
    Trophy: Line("M7 5.5H3.3Q3 11.5 8 12M17 5.5H20.7Q21 11.5 16 12M12 14V20M8 20.5H16"),
        Filled("M7.5 3.5H16.5V9.5A4.5 4.5 0 0 1 7.5 9.5Z");
    Quit: Line("M12 3V11.5M7.2 6.2A8.2 8.2 0 1 0 16.8 6.2");
    ZoomIn: Line("M4 10.5a6.5 6.5 0 1 0 13 0a6.5 6.5 0 1 0 -13 0ZM15.5 15.5L21 21M8 10.5H13M10.5 8V13");
    ZoomOut: Line("M4 10.5a6.5 6.5 0 1 0 13 0a6.5 6.5 0 1 0 -13 0ZM15.5 15.5L21 21M8 10.5H13");
    Hand: Line(HAND);
    HandFilled: Filled(HAND);
    Speech: Line("M6 4H18Q21 4 21 7V14Q21 17 18 17H11L6.5 21V17H6Q3 17 3 14V7Q3 4 6 4ZM8 9.5V11.5M12 7.5V13.5M16 9.5V11.5");
    NoSpeech: Line("M6 4H18Q21 4 21 7V14Q21 17 18 17H11L6.5 21V17H6Q3 17 3 14V7Q3 4 6 4ZM9.5 8L14.5 13M14.5 8L9.5 13");
    Map: Line("M3 6L9 4L15 6.5L21 4.5V18L15 20L9 17.5L3 19.5ZM9 4V17.5M15 6.5V20");
    Puzzle: Line("M4 7.5H8.5A3 3 0 1 1 12.5 7.5H17V12A3 3 0 1 1 17 16V20.5H4V16A2.8 2.8 0 1 0 4 12Z");
    Scales: Line("M12 4V20M7.5 20.5H16.5M5.5 6.5H18.5M5.5 6.5L2 14Q5.5 17.5 9 14ZM18.5 6.5L15 14Q18.5 17.5 22 14Z");
    Jump: Line("M3.5 19C5 1 18 1 19.5 18M16 15L19.6 19L22.5 14.5"), Filled("M9.8 14.5H13.2V19H9.8Z");
    Branch: Line("M7 3.5V20.5M7 8Q7 13.5 12.5 13.5H19M15.5 10L19 13.5L15.5 17");
    Promote: Line("M4.5 4H19.5M12 20.5V8.5M7 13.5L12 8.5L17 13.5");
    Note: Filled("M5 5H19V15H11L7 19V15H5Z");
    Blackboard: Line("M3 4H21V16H3ZM8.5 16L6.5 21M15.5 16L17.5 21M7 8.2H17M7 11.8H13");
    People: Line("M5.5 8a3.5 3.5 0 1 0 7 0a3.5 3.5 0 1 0 -7 0ZM2.5 20C2.5 13.5 15.5 13.5 15.5 20M15.5 4.7A3.5 3.5 0 0 1 15.5 11.3\
        M18 15.2Q21.5 16.5 21.5 20");
    Printer: Line("M7 8V3.5H17V8M7 17H5Q3 17 3 15V10Q3 8 5 8H19Q21 8 21 10V15Q21 17 19 17H17M7 13.5H17V20.5H7Z");
    Keyboard: Line("M4.5 6H19.5Q21.5 6 21.5 8V16Q21.5 18 19.5 18H4.5Q2.5 18 2.5 16V8Q2.5 6 4.5 6ZM8 14.5H16"),
        Dot(7.5, 10.3), Dot(12.0, 10.3), Dot(16.5, 10.3);
    Monitor: Line("M5 4h14q2 0 2 2v8q0 2 -2 2h-14q-2 0 -2 -2v-8q0 -2 2 -2ZM12 16V20.5M8 20.5H16");
    Door: Line("M10 4H5V20H10M10 12H21M17 8L21 12L17 16");
    Lock: Line("M8 11V7.5A4 4 0 0 1 16 7.5V11M7 11h10q2 0 2 2v6q0 2 -2 2h-10q-2 0 -2 -2v-6q0 -2 2 -2ZM12 15V17");
    Unlocked: Line("M8 11V7A4 4 0 0 1 15.6 5.3M7 11h10q2 0 2 2v6q0 2 -2 2h-10q-2 0 -2 -2v-6q0 -2 2 -2ZM12 15V17");
    Bracket: Line("M3 4H9V10H3M3 14H9V20H3M9 7H15V17H9M15 12H21");
    More: Dot(4.5, 12.0), Dot(12.0, 12.0), Dot(19.5, 12.0);
    Less: Line("M5.5 9L12 15.5L18.5 9");
    Shield: Line("M12 3L20 6V12Q20 18 12 21.5Q4 18 4 12V6ZM8.5 12L11 14.5L15.5 9.5");
    Chest: Line("M3 11Q3 5 8 5H16Q21 5 21 11V20H3ZM3 11.5H10M14 11.5H21M10 9.5H14V14.5H10Z");
    Loops: Line("M9 6A3 3 0 1 0 6 9H18A3 3 0 1 0 15 6V18A3 3 0 1 0 18 15H6A3 3 0 1 0 9 18Z");
}
