//! The portraits of the birds.

use super::layer::Layer::{Eye, Fan, Line, Patch, Shape, Spot, Wash};
use super::{Animal, BLUSH, DARK, GOLD, IVORY, SILVER, View};
use crate::files::theme::Rgb;

const YELLOW: Rgb = Rgb([255, 220, 64]);
const ORANGE: Rgb = Rgb([255, 146, 40]);
const AMBER: Rgb = Rgb([255, 190, 44]);

pub const CHICK: Animal = Animal {
    ground: Rgb([104, 196, 244]),
    rim: IVORY,
    view: View::Front(-7.0),
    layers: &[
        Shape(YELLOW, "M24 8Q33 0 39 3Q39 15 26 21Z"),
        Shape(
            YELLOW,
            "M0 -37Q5 -33 3 -27Q8 -34 13 -31Q12 -26 8 -23C21 -20 28 -9 28 4\
             C28 22 18 34 0 34",
        ),
        Shape(
            Rgb([255, 252, 244]),
            "M0 31L8 24L16 31L23 22L28 26L32 18C35 40 20 54 0 54",
        ),
        Spot(BLUSH, [19.0, 8.0], 5.0),
        Eye(Rgb([110, 66, 40]), [12.0, -2.0], 4.9),
        Shape(Rgb([232, 96, 48]), "M0 14.5Q4 13.5 5 7H0"),
        Shape(ORANGE, "M0 2Q5 2.5 7 6Q3 9 0 9.5"),
    ],
};

const BARK: Rgb = Rgb([160, 104, 62]);
const BUFF: Rgb = Rgb([240, 206, 154]);

pub const OWL: Animal = Animal {
    ground: Rgb([140, 96, 208]),
    rim: SILVER,
    view: View::Front(5.0),
    layers: &[
        Shape(BUFF, "M0 6H24Q33 28 28 52H0"),
        Line(
            BARK,
            1.5,
            "M0 31Q3 31 4 28M8 29Q12 34 16 28M2 37Q6 42 10 37",
        ),
        Shape(Rgb([124, 76, 48]), "M24 8Q40 24 33 50Q17 36 20 14Z"),
        Shape(
            BARK,
            "M0 -25Q10 -25 16 -24Q23 -26 28 -32Q31 -23 28 -16Q33 -8 32 2C31 17 17 23 0 23",
        ),
        Patch(BUFF, "M0 -9C6 -22 28 -20 28 -1C28 14 12 21 0 16"),
        Spot(Rgb::WHITE, [13.5, -1.5], 11.8),
        Eye(AMBER, [13.0, -1.5], 8.6),
        Line(
            Rgb([104, 60, 38]),
            2.2,
            "M0 -10Q6 -20 17 -18.5Q23 -19 26 -24",
        ),
        Shape(ORANGE, "M0 4Q4 4 4 7.5Q3 12 0 15"),
    ],
};

const UMBER: Rgb = Rgb([112, 68, 42]);

pub const EAGLE: Animal = Animal {
    ground: Rgb([20, 164, 164]),
    rim: SILVER,
    view: View::Profile,
    layers: &[
        Fan(
            &[-90.0, -60.0, -30.0, 0.0, 30.0, 60.0, 90.0, 120.0],
            &[Wash(IVORY, 0.18, "M0 0L7 -50H0")],
        ),
        Shape(UMBER, "M-24 12Q-42 24 -44 52H34Q32 28 16 16Z"),
        Line(
            Rgb([170, 114, 68]),
            1.5,
            "M-24 35Q-20 42 -15 37M-10 39Q-5 45 0 39M6 38Q11 43 15 36",
        ),
        Shape(
            Rgb([255, 253, 248]),
            "M17 -17C12 -33 -12 -35 -29 -25L-24 -22Q-31 -18 -35 -10L-29 -11\
             Q-30 6 -35 24L-25 20Q-24 27 -21 31L-14 24Q-10 31 -4 35L1 26Q7 31 14 32\
             L14 24L22 26Q15 14 17 2Z",
        ),
        Wash(
            Rgb([120, 140, 180]),
            0.22,
            "M-29 -11Q-30 6 -35 24L-25 20Q-24 27 -21 31L-14 24Q-10 31 -4 35L1 26\
             Q-24 18 -29 -11Z",
        ),
        Shape(Rgb([240, 160, 36]), "M5 2L30 1Q26 10 15 9Q8 8 5 2Z"),
        Shape(
            AMBER,
            "M16 -16C30 -18 40 -8 37 4Q36 9 33 12Q33 4 27 3Q14 6 4 1Q14 -4 16 -16Z",
        ),
        Line(DARK, 1.4, "M6 2Q2 1 1 -1.5M21 -9.5L23.5 -9"),
        Spot(BLUSH, [-8.0, 1.0], 4.6),
        Eye(AMBER, [1.0, -12.0], 6.0),
        Line(Rgb([92, 74, 70]), 2.2, "M-8 -19Q1 -23 10 -18"),
    ],
};

const TURQUOISE: Rgb = Rgb([30, 200, 196]);
const FLAME: Rgb = Rgb([240, 72, 72]);
const PLUMES: [f32; 9] = [-128.0, 128.0, -96.0, 96.0, -64.0, 64.0, -32.0, 32.0, 0.0];
const RAYS: [f32; 8] = [-112.0, 112.0, -80.0, 80.0, -48.0, 48.0, -16.0, 16.0];

pub const SIMURGH: Animal = Animal {
    ground: Rgb([52, 22, 110]),
    rim: GOLD,
    view: View::Front(0.0),
    layers: &[
        Fan(&RAYS, &[Patch(YELLOW, "M0 -46L4.5 -24H0")]),
        Fan(
            &PLUMES,
            &[
                Shape(TURQUOISE, "M0 -43C10 -37 9 -28 3 -14H0"),
                Patch(YELLOW, "M0 -39C6 -35 5 -29 0 -26"),
                Patch(Rgb([150, 36, 150]), "M0 -36C3 -34 3 -31 0 -29.5"),
            ],
        ),
        Shape(
            FLAME,
            "M6 46Q12 26 26 22Q36 19 42 10Q43 20 37 26L42 25Q39 36 24 48Z",
        ),
        Shape(ORANGE, "M0 10H10Q9 26 18 36L16 52H0"),
        Shape(TURQUOISE, "M0 24Q7 24 11 21L15 30Q11 33 8 31Q5 37 0 39"),
        Shape(
            FLAME,
            "M4 -12Q16 -14 17 -27Q24 -15 17 -7Q24 -7 27 -12Q28 1 17 5Z",
        ),
        Shape(FLAME, "M0 -33C3 -27 10 -22 6 -10H0"),
        Shape(
            AMBER,
            "M0 -24Q3 -19 4 -15C14 -14 19 -6 19 3C19 14 9 22 0 23",
        ),
        Patch(IVORY, "M0 8C2 -5 12 -7 18.5 -3Q18 10 8 13Q3 14 0 12"),
        Spot(BLUSH, [12.5, 11.0], 3.4),
        Eye(TURQUOISE, [9.0, 2.5], 4.4),
        Line(DARK, 1.3, "M5 0.5Q9 -4 13 0L16 -2"),
        Shape(FLAME, "M0 7.5Q3.5 7.5 4 10.5Q2 15 0 18"),
        Patch(FLAME, "M0 -13L2.8 -8.5L0 -4"),
    ],
};
