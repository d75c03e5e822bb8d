//! The pictures that players choose from. None is one of the computer's animals.

use super::{
    BLUSH, DARK, IVORY, Portrait,
    layer::Layer::{Eye, Fan, Line, Patch, Shape, Spot, Wash},
};
use crate::{players::Picture, theme::Rgb};

const BROWN: Rgb = Rgb([128, 74, 44]);
const SNOW: Rgb = Rgb([255, 252, 248]);
const COAL: Rgb = Rgb([58, 58, 76]);
const RED: Rgb = Rgb([232, 56, 60]);
const YELLOW: Rgb = Rgb([255, 212, 64]);
const ORANGE: Rgb = Rgb([255, 150, 40]);
const LEAF: Rgb = Rgb([84, 184, 76]);
const STEEL: Rgb = Rgb([186, 200, 218]);
const PLUM: Rgb = Rgb([186, 104, 226]);
const FUR: Rgb = Rgb([172, 114, 66]);
const SMOKE: Rgb = Rgb([176, 172, 184]);

pub(super) fn of(picture: Picture) -> Portrait {
    let (ground, lean, layers): (_, _, &[_]) = match picture {
        Picture::Cat => (
            [255, 196, 72],
            -6.0,
            &[
                Shape(SMOKE, "M0 22C16 22 23 36 24 52H0"),
                Shape(SMOKE, "M8 -17L27 -31Q32 -15 26 -3Z"),
                Patch(BLUSH, "M16 -16L25 -24Q27 -16 24 -10Z"),
                Shape(SMOKE, "M0 -20C18 -20 30 -8 30 7C30 22 16 29 0 29"),
                Line(COAL, 2.2, "M0 -19V-10M7 -18L6 -12"),
                Patch(SNOW, "M0 10C8 6 14 12 12 19Q8 26 0 25"),
                Eye(LEAF, [13.0, 2.0], 5.4),
                Line(DARK, 1.4, "M0 14V17Q4 22 8 18"),
                Patch(Rgb([236, 96, 130]), "M0 10H4L0 15"),
                Line(DARK, 1.0, "M19 13L38 9M19 17L37 19"),
            ],
        ),
        Picture::Bear => (
            [120, 200, 236],
            5.0,
            &[
                Shape(FUR, "M0 20C20 20 28 36 29 52H0"),
                Shape(FUR, "M11 -21A10.5 10.5 0 1 1 26 -9Z"),
                Spot(IVORY, [22.0, -20.0], 5.0),
                Shape(FUR, "M0 -24C18 -24 29 -11 29 5C29 21 16 30 0 30"),
                Patch(Rgb([246, 218, 172]), "M0 3C9 3 14 10 14 16C14 23 7 26 0 26"),
                Eye(BROWN, [12.5, -3.0], 4.2),
                Line(DARK, 1.5, "M0 13V18Q4 22 8 18"),
                Patch(DARK, "M0 7.5Q7 7.5 5.5 11Q3 14.5 0 15"),
            ],
        ),
        Picture::Panda => (
            [132, 204, 110],
            -5.0,
            &[
                Shape(COAL, "M0 20C20 20 28 36 29 52H0"),
                Shape(COAL, "M12 -21A10.5 10.5 0 1 1 27 -9Z"),
                Shape(SNOW, "M0 -24C18 -24 30 -11 30 6C30 22 16 30 0 30"),
                Patch(COAL, "M6 -2C7 -11 18 -10 21 -1C24 10 13 13 9 7Q6 3 6 -2Z"),
                Spot(SNOW, [13.0, -0.5], 5.0),
                Eye(BROWN, [13.0, -0.5], 3.8),
                Spot(BLUSH, [20.0, 16.0], 4.0),
                Line(DARK, 1.5, "M0 15V19Q4 23 8 19"),
                Patch(DARK, "M0 10Q6 10 4.8 13Q3 16 0 16.5"),
            ],
        ),
        Picture::Frog => (
            [255, 168, 190],
            0.0,
            &[
                Shape(LEAF, "M0 22C17 22 24 36 25 52H0"),
                Patch(Rgb([226, 244, 170]), "M0 26Q15 30 15 52H0"),
                Shape(LEAF, "M0 -13H5A12.5 12.5 0 1 1 28 -7C42 8 32 28 0 28"),
                Patch(
                    SNOW,
                    "M9 -15.5A8.5 8.5 0 1 1 26 -15.5A8.5 8.5 0 1 1 9 -15.5Z",
                ),
                Eye(BROWN, [17.0, -15.0], 5.4),
                Spot(BLUSH, [26.0, 7.0], 4.6),
                Spot(DARK, [3.5, 0.0], 1.3),
                Line(DARK, 1.9, "M0 16Q13 16 20 7"),
            ],
        ),
        Picture::Penguin => (
            [150, 226, 232],
            6.0,
            &[
                Shape(COAL, "M0 -32C20 -32 28 -16 28 2Q36 24 32 52H0"),
                Patch(SNOW, "M0 -8C4 -24 22 -20 21 -1Q20 10 16 16Q25 32 22 52H0"),
                Eye(BROWN, [10.5, -5.0], 4.4),
                Spot(BLUSH, [15.0, 5.0], 3.8),
                Shape(ORANGE, "M0 0Q6 0 8 4L0 12"),
                Shape(RED, "M0 21Q16 21 28 13L30 22Q16 30 0 30"),
            ],
        ),
        Picture::Octopus => (
            [40, 126, 200],
            -5.0,
            &[
                Line(
                    PLUM,
                    8.0,
                    "M16 8Q26 24 34 16Q37 12 35 8M11 12Q14 34 25 31M3 14Q3 30 7 36",
                ),
                Shape(PLUM, "M0 -33C18 -33 26 -20 26 -7C26 8 16 17 0 17"),
                Spot(SNOW, [12.0, -22.0], 2.6),
                Eye(BROWN, [10.5, -5.0], 5.2),
                Spot(BLUSH, [18.0, 3.0], 3.8),
                Line(DARK, 1.6, "M0 8Q4 8 6 4.5"),
            ],
        ),
        Picture::Ladybird => (
            [206, 236, 130],
            20.0,
            &[
                Line(
                    DARK,
                    2.4,
                    "M22 -4L34 -10M25 10H37M20 24L30 31M5 -28Q7 -36 14 -37",
                ),
                Shape(COAL, "M0 -31C11 -31 16 -22 16 -10H0"),
                Shape(RED, "M0 -15C18 -17 28 -4 28 9C28 25 15 35 0 35"),
                Line(DARK, 1.8, "M0 -15V35"),
                Patch(
                    DARK,
                    "M7 -3a5 5 0 1 0 10 0a5 5 0 1 0 -10 0ZM15 11a4.5 4.5 0 1 0 9 0\
                a4.5 4.5 0 1 0 -9 0ZM5 22a4.5 4.5 0 1 0 9 0a4.5 4.5 0 1 0 -9 0Z",
                ),
                Spot(SNOW, [6.5, -22.0], 4.0),
                Eye(BROWN, [6.5, -22.0], 2.8),
            ],
        ),
        Picture::Tulip => (
            [214, 196, 255],
            0.0,
            &[
                Line(LEAF, 4.5, "M0 0V52"),
                Shape(LEAF, "M1 44Q6 16 31 10Q30 38 1 44Z"),
                Shape(Rgb([250, 110, 110]), "M0 -38Q15 -24 11 -4H0"),
                Shape(RED, "M0 -8Q7 -27 23 -32C22 -20 27 12 0 12"),
            ],
        ),
        Picture::Sun => (
            [70, 160, 240],
            0.0,
            &[
                Fan(
                    &[
                        0.0, 36.0, 72.0, 108.0, 144.0, 180.0, 216.0, 252.0, 288.0, 324.0,
                    ],
                    &[Shape(ORANGE, "M0 -41L8 -23H0")],
                ),
                Shape(YELLOW, "M0 -25A25 25 0 0 1 0 25"),
                Eye(BROWN, [9.5, -4.0], 4.0),
                Spot(BLUSH, [15.5, 6.0], 4.2),
                Line(DARK, 1.8, "M0 13Q6 13 9 7"),
            ],
        ),
        Picture::Balloon => (
            [190, 232, 255],
            8.0,
            &[
                Wash(SNOW, 0.9, "M18 26Q16 16 26 16Q32 6 42 16L46 26Z"),
                Line(BROWN, 1.4, "M8 16L6 28"),
                Shape(FUR, "M0 27H8L6.5 37H0"),
                Shape(RED, "M0 -38C18 -38 27 -26 27 -14C27 0 13 8 8 19H0"),
                Patch(SNOW, "M0 -38C12 -37 18 -26 18 -14C18 0 9 8 5.5 19H0"),
                Patch(
                    Rgb([24, 160, 170]),
                    "M0 -38C5 -36 7.5 -26 7.5 -14C7.5 0 4 8 2.4 19H0",
                ),
            ],
        ),
        Picture::Rocket => (
            [44, 42, 110],
            35.0,
            &[
                Spot(YELLOW, [29.0, -12.0], 2.2),
                Spot(SNOW, [22.0, -29.0], 1.4),
                Shape(ORANGE, "M0 18H8Q9 32 0 42"),
                Patch(YELLOW, "M0 18H4.5Q5 28 0 34"),
                Shape(RED, "M11 0Q25 10 23 27L10 17Z"),
                Shape(SNOW, "M0 -39C15 -26 17 0 10 20H0"),
                Patch(RED, "M0 -39Q8 -32 11 -21H0"),
                Shape(Rgb([90, 190, 240]), "M0 -14A7 7 0 0 1 0 0"),
            ],
        ),
        Picture::Robot => (
            [176, 60, 140],
            -4.0,
            &[
                Line(COAL, 2.6, "M0 -20V-32"),
                Shape(YELLOW, "M0 -39A4.5 4.5 0 0 1 0 -30"),
                Shape(STEEL, "M0 29H18Q26 29 26 37V52H0"),
                Shape(COAL, "M0 20H8V29H0M24 -6H32V10H24Z"),
                Shape(STEEL, "M0 -21H18Q26 -21 26 -13V15Q26 23 18 23H0"),
                Spot(SNOW, [11.5, -4.0], 8.5),
                Eye(Rgb([40, 210, 230]), [11.5, -4.0], 6.2),
                Shape(SNOW, "M0 9H13Q12 17 0 17"),
            ],
        ),
    };
    Portrait {
        ground: Rgb(ground),

        lean,
        layers,
    }
}
