//! The portraits of the animals with fur.

use super::{
    BLUSH, DARK, GOLD, IVORY, Portrait, SILVER, View,
    layer::Layer::{Eye, Fan, Line, Patch, Shape, Spot, Wash},
};
use crate::theme::Rgb;

const BROWN_EYE: Rgb = Rgb([128, 74, 44]);
const SNOW: Rgb = Rgb([255, 252, 248]);
const PINK: Rgb = Rgb([255, 170, 186]);

pub const RABBIT: Portrait = Portrait {
    ground: Rgb([244, 128, 170]),
    rim: IVORY,
    view: View::Front(6.0),
    layers: &[
        Shape(Rgb([236, 226, 226]), "M0 24C16 24 24 36 25 52H0"),
        Shape(SNOW, "M4 -8C0 -26 5 -42 13 -41C23 -39 23 -21 16 -5Z"),
        Patch(
            PINK,
            "M8.5 -12C6 -24 8 -35 12.6 -35C18 -34 17.5 -22 13.5 -10Z",
        ),
        Shape(SNOW, "M0 -14C14 -14 22 -5 23 6C32 16 27 34 0 34"),
        Spot(BLUSH, [18.0, 18.0], 5.0),
        Eye(BROWN_EYE, [11.0, 7.0], 4.8),
        Line(DARK, 1.1, "M0 20V27.5H2.5Q4 27.5 4 26V22.5"),
        Line(DARK, 1.4, "M0 16V19Q4 24.5 9 20"),
        Patch(Rgb([236, 96, 130]), "M0 12.5Q5 12.5 4 14.8Q2 17.5 0 18"),
        Line(Rgb([140, 104, 112]), 0.9, "M22 17L34 14M22 21L34 23"),
    ],
};

const RUST: Rgb = Rgb([244, 124, 40]);

pub const FOX: Portrait = Portrait {
    ground: Rgb([96, 184, 96]),
    rim: IVORY,
    view: View::Front(-6.0),
    layers: &[
        Shape(Rgb([226, 104, 32]), "M0 14C18 14 26 32 28 52H0"),
        Patch(IVORY, "M0 20H14Q16 38 0 50"),
        Shape(RUST, "M5 -17Q13 -31 26 -35Q33 -20 27 -3Z"),
        Patch(
            Rgb([84, 46, 40]),
            "M17.5 -31Q22 -34 26 -35Q28.5 -29.5 29.2 -23Q24 -29 17.5 -31Z",
        ),
        Patch(IVORY, "M13 -17Q17 -24 23 -26.5Q26.5 -19 24.5 -9Z"),
        Shape(
            RUST,
            "M0 -21C14 -21 25 -14 28 -2Q31 5 37 9L32 11L34 15C22 19 12 31 0 31",
        ),
        Patch(
            IVORY,
            "M0 21C5 21 5 12 11 8C18 3 27 6 37 9L32 11L34 15C22 19 12 31 0 31",
        ),
        Spot(BLUSH, [20.0, 12.5], 4.0),
        Eye(BROWN_EYE, [12.5, 1.0], 4.7),
        Line(Rgb([150, 62, 22]), 1.5, "M9 -8Q13 -11 17 -8.5"),
        Line(DARK, 1.4, "M0 20V23Q5 26.5 9.5 21"),
        Patch(DARK, "M0 14.5Q6 14.5 4.8 17.5Q3 21 0 21.5"),
    ],
};

const GREY: Rgb = Rgb([138, 152, 174]);
const SLATE: Rgb = Rgb([92, 104, 130]);
const FROST: Rgb = Rgb([238, 242, 248]);

pub const WOLF: Portrait = Portrait {
    ground: Rgb([44, 84, 190]),
    rim: SILVER,
    view: View::Front(0.0),
    layers: &[
        Wash(FROST, 0.3, "M0 -40A34 34 0 0 1 0 28"),
        Shape(SLATE, "M0 0H26Q35 16 37 29L32 27Q35 40 33 52H0"),
        Patch(FROST, "M0 20H21Q22 31 18 38L15 35Q12 43 7 46L0 50"),
        Shape(GREY, "M7 -21Q13 -33 22 -38Q30 -26 27 -8Z"),
        Patch(
            Rgb([244, 214, 214]),
            "M14 -21Q17 -28 21.5 -31Q25 -24 23.5 -14Z",
        ),
        Shape(
            GREY,
            "M0 -25C14 -25 25 -18 27 -7Q30 0 36 4L30 6Q32 11 35 14L27 15Q27 20 28 23\
             Q20 23 14 26L0 30",
        ),
        Patch(SLATE, "M0 -25Q6 -25 11 -23.5Q4 -14 3.5 2L0 8"),
        Patch(
            FROST,
            "M0 8C7 8 4 -10 13 -10C21 -10 20 3 30 6Q32 11 35 14L27 15Q27 20 28 23\
             Q20 23 14 26L0 30",
        ),
        Shape(SNOW, "M0 33Q8 33 10 22H0"),
        Patch(Rgb([240, 112, 130]), "M0 30.5Q5 30.5 5 21H0"),
        Patch(SNOW, "M0 5C9 5 14 14 13 20Q7 27 0 22.5"),
        Line(DARK, 1.5, "M0 16V21.5Q7 27 14 18.5"),
        Patch(DARK, "M0 9.5Q8 9.5 6.5 13.5Q4 18 0 18.5"),
        Eye(Rgb([250, 190, 60]), [12.5, -2.0], 4.9),
        Line(DARK, 1.6, "M8.5 -12Q13 -14.5 18 -12"),
    ],
};

const TAWNY: Rgb = Rgb([252, 198, 96]);
const OUTER_LOCKS: [f32; 12] = [
    180.0, 150.0, -150.0, 120.0, -120.0, 90.0, -90.0, 60.0, -60.0, 30.0, -30.0, 0.0,
];
const INNER_LOCKS: [f32; 12] = [
    165.0, -165.0, 135.0, -135.0, 105.0, -105.0, 75.0, -75.0, 45.0, -45.0, 15.0, -15.0,
];

pub const LION: Portrait = Portrait {
    ground: Rgb([138, 14, 52]),
    rim: GOLD,
    view: View::Front(0.0),
    layers: &[
        Shape(TAWNY, "M0 24C16 24 25 36 26 52H0"),
        Fan(
            &OUTER_LOCKS,
            &[Shape(Rgb([218, 116, 34]), "M0 -42C11 -38 14 -28 7 -18H0")],
        ),
        Fan(
            &INNER_LOCKS,
            &[Patch(Rgb([176, 82, 28]), "M0 -37C9 -33 11 -26 6 -16H0")],
        ),
        Shape(TAWNY, "M13 -17A7.5 7.5 0 1 1 23 -8Z"),
        Spot(Rgb([206, 104, 60]), [20.0, -15.0], 3.8),
        Shape(TAWNY, "M0 -21C14 -21 23 -12 23 2C25 17 14 28 0 28"),
        Spot(BLUSH, [17.0, 9.0], 3.8),
        Patch(IVORY, "M0 8C8 5 14 11 13 17Q12 21 8 22Q6 28 0 28"),
        Line(DARK, 1.4, "M0 12V17Q6 23 11.5 16"),
        Patch(Rgb([122, 56, 44]), "M0 6.5Q8 6.5 6 10Q3 14 0 14.5"),
        Eye(BROWN_EYE, [10.5, -2.0], 4.4),
        Line(Rgb([160, 84, 30]), 1.5, "M7 -10Q11 -12.5 15 -10"),
        Shape(
            Rgb([255, 218, 70]),
            "M0 -39L5.5 -30L13.5 -35L11 -20Q5 -21.5 0 -21.5",
        ),
        Patch(Rgb([24, 160, 170]), "M0 -30L2.8 -26.5L0 -23"),
    ],
};
