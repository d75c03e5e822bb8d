//! The portraits of the birds.

use super::{
    BLUSH, DARK, GOLD, IVORY, Portrait, SILVER, View,
    layer::Layer::{Eye, Fan, Line, Patch, Shape, Spot, Wash},
};
use crate::theme::Rgb;

const YELLOW: Rgb = Rgb([255, 220, 64]);
const ORANGE: Rgb = Rgb([255, 146, 40]);
const AMBER: Rgb = Rgb([255, 190, 44]);

pub const CHICK: Portrait = Portrait {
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

pub const OWL: Portrait = Portrait {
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

pub const EAGLE: Portrait = Portrait {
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
const PLUM: Rgb = Rgb([150, 36, 150]);
const RAYS: [f32; 6] = [30.0, 50.0, 70.0, 90.0, 110.0, 130.0];
const SPARKS: [f32; 5] = [40.0, 60.0, 80.0, 100.0, 120.0];
const TAIL_PLUMES: [f32; 3] = [-68.0, -96.0, -124.0];

pub const SIMURGH: Portrait = Portrait {
    ground: Rgb([44, 20, 104]),
    rim: GOLD,
    view: View::Profile,
    layers: &[
        Fan(&RAYS, &[Patch(Rgb([186, 62, 160]), "M0 -47L5 -29H0")]),
        Patch(PLUM, "M0 -31A31 31 0 0 1 0 31A31 31 0 0 1 0 -31Z"),
        Fan(
            &SPARKS,
            &[Patch(YELLOW, "M0 -44Q.6 -40.6 3.4 -40Q.6 -39.4 0 -36")],
        ),
        Fan(
            &TAIL_PLUMES,
            &[
                Shape(TURQUOISE, "M0 -43C10 -37 9 -26 3 -6H0"),
                Patch(YELLOW, "M0 -39C6 -35 5 -29 0 -25"),
                Patch(PLUM, "M0 -36C3 -34 3 -31 0 -29"),
            ],
        ),
        Shape(
            ORANGE,
            "M-3 -8C-17 -8 -25 -16 -25 -28C-19 -20 -10 -26 0 -20Z",
        ),
        Shape(AMBER, "M0 -14C-13 -18 -19 -28 -14 -39C-11 -30 0 -32 8 -21Z"),
        Shape(ORANGE, "M6 -18C-4 -26 -4 -37 4 -43C2 -34 17 -33 15 -19Z"),
        Shape(
            FLAME,
            "M21 -13C18 -27 -7 -28 -9 -9C-10 2 -3 7 -5 15C-7 23 -18 28 -20 52H22\
             C30 32 14 22 14 10C14 4 19 2 21 -3Z",
        ),
        Patch(
            AMBER,
            "M21 -3C19 2 14 4 14 10C14 22 30 32 22 52H6C14 32 4 22 6 10Q8 0 21 -3Z",
        ),
        Shape(
            TURQUOISE,
            "M-5 15Q5 20 15 15L20 25Q15 28 12 24Q9 31 4 26Q-1 30 -4 24Q-8 26 -11 23Z",
        ),
        Shape(
            ORANGE,
            "M4 46C2 32 -10 30 -20 29Q-30 28 -36 22Q-36 32 -28 36L-32 38L-14 52Z",
        ),
        Line(YELLOW, 1.6, "M-26 32Q-16 36 -8 36M-20 39Q-12 42 -4 41"),
        Patch(IVORY, "M20 -13C14 -20 4 -19 -4 -14C0 -4 8 1 20 -3Z"),
        Shape(
            YELLOW,
            "M20 -14C28 -15 34 -9 33 -1Q29 -4 26 -3Q21 -1 16 -5Q20 -8 20 -14Z",
        ),
        Line(
            DARK,
            1.2,
            "M16 -5Q22 -4.5 27 -6M4.5 -13L1 -15.5M6.5 -15L4.5 -18",
        ),
        Spot(BLUSH, [5.0, -3.5], 3.4),
        Eye(TURQUOISE, [9.5, -11.0], 5.0),
    ],
};
