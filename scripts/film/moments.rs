//! The moments that are filmed.

pub struct Moment {
    pub name: &'static str,
    pub game: &'static str,
    pub position: &'static str,
    /// Each is asked for once the one before has been shown. With none, the opening is filmed.
    pub moves: &'static str,
    /// In 2D, the middle of the picture, and half its side, in squares from the middle of the board.
    pub focus: ([f32; 2], f32),
}

const WHOLE: ([f32; 2], f32) = ([0.0, 0.0], 7.0);

pub const MOMENTS: [Moment; 13] = [
    Moment {
        name: "opening",
        game: "eyvan",
        position: "e4 e5 8/3 8/3 d4v,e4v - - 1 -",
        moves: "",
        focus: WHOLE,
    },
    Moment {
        name: "turn",
        game: "eyvan",
        position: "e4 e6 9/3 9/3 - - - 1 -",
        moves: "d4",
        focus: WHOLE,
    },
    Moment {
        name: "jump",
        game: "eyvan",
        position: "e4 e5 8/3 8/3 d4v,e4v - - 1 -",
        moves: "e6",
        focus: ([0.0, 0.3], 2.5),
    },
    Moment {
        name: "jump-across",
        game: "eyvan",
        position: "d5 e5 8/3 8/3 c5h,c4h - - 1 -",
        moves: "f5",
        focus: ([0.0, 0.3], 2.5),
    },
    Moment {
        name: "tour",
        game: "surakarta",
        position: "o2oo1/o5/1x2o1/1x3x/6/x1xx1x 1 0",
        moves: "b3xe4",
        focus: WHOLE,
    },
    Moment {
        name: "cannon",
        game: "eyvan",
        position: "g1 e6 9/3 9/3 - - - 1 -",
        moves: "g2 e2",
        focus: ([1.3, -2.4], 2.7),
    },
    Moment {
        name: "horse",
        game: "eyvan",
        position: "c1 e6 9/3 8/3 e4h - - 1 -",
        moves: "c2 xe4h",
        focus: ([1.8, -1.0], 5.2),
    },
    Moment {
        name: "wall",
        game: "eyvan",
        position: "e4 e6 9/3 9/3 - - - 1 -",
        moves: "e5h",
        focus: ([1.0, 0.3], 2.8),
    },
    Moment {
        name: "refusal",
        game: "eyvan",
        position: "e4 e6 8/3 9/3 e4h - - 1 -",
        moves: "e5 e4v",
        focus: ([0.3, -0.3], 2.2),
    },
    Moment {
        name: "blocked",
        game: "surakarta",
        position: "o5/6/2x3/1x1ox1/2x3/6 1 0",
        moves: "c2xd3",
        focus: ([-1.5, -1.5], 3.8),
    },
    Moment {
        name: "win",
        game: "eyvan",
        position: "b9 e6 9/3 9/3 - - - 1 -",
        moves: "a9",
        focus: ([-3.3, 3.6], 2.0),
    },
    Moment {
        name: "win-near",
        game: "eyvan",
        position: "e6 i2 9/3 9/3 - - - 2 -",
        moves: "i1",
        focus: ([3.3, -3.4], 2.0),
    },
    Moment {
        name: "last-stone",
        game: "surakarta",
        position: "6/6/6/3x2/2o3/1x2x1 1 0",
        moves: "b1xc2",
        focus: WHOLE,
    },
];
