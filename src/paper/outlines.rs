//! Shapes as SVG path text, for the window too. A figure fills a box 100 wide round the origin.

pub const GATE: &str = "M-49 43V-43H-41V-35H-35V-43H-27V-22H-21V-30H-11V-22H-5V-30H5V-22H11V-30H21V-22H27V-43H35V-35H41V-43\
    H49V43H23V14Q23 -3 0 -13Q-23 -3 -23 14V43ZM-41 -6V-18Q-38 -25 -35 -18V-6ZM41 -6V-18Q38 -25 35 -18V-6Z";
pub const ARROW: &str = "M0 -44L38 0H15V42L0 32L-15 42V0H-38Z";
pub const HORSE: &str = "M-24 34C-24 19 -7 13 -4 -3C-9 2 -16 3 -22 4C-25 7 -27 13 -33 13C-36 13 -37 11 -37 11L-32 5L-40 9\
    C-44 7 -46 3 -44 -1C-38 -10 -31 -18 -27 -26C-24 -32 -20 -35 -15 -37Q-17 -44 -14 -50Q-8 -46 -5 -40Q-3 -46 2 -49\
    Q5 -44 5 -39C32 -35 43 -4 36 34ZM-27 38H38Q42 38 42 43V47H-31V43Q-31 38 -27 38Z\
    M-22 -20Q-19 -26 -12 -24Q-14 -17 -22 -20ZM-39 -1A1.9 1.9 0 1 1 -39 -.9Z";
pub const BARREL: &str = "M-26 -14L38 -9.5V-12.5H47V12.5H38V9.5L-26 14C-36 14 -40 8 -41 3A6 6 0 1 1 -41 -3C-40 -8 -36 -14 -26 -14Z";
pub const CARRIAGE: &str = "M-8 6L-40 33H-48V41H-34L-2 22Z";
pub const TOWER: &str =
    "M-30 42V30L-21 24V-8L-31 -16V-42H-17V-29H-7V-42H7V-29H17V-42H31V-16L21 -8V24L30 30V42Z";

/// A quarter of each circuit, in pitches: one line, and the loop at its end.
pub const CIRCUIT_QUARTERS: [&str; 2] = [
    "M-1.5 2.5V-2.5A1 1 0 1 0 -2.5 -1.5",
    "M-.5 2.5V-2.5A2 2 0 1 0 -2.5 -.5",
];
