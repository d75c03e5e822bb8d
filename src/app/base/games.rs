//! One table of the plain facts that differ between the games.

use crate::{
    rules::{GameKind, History, WallSize},
    rules_file,
};

/// The menu offers the games in this order.
pub const GAMES: [GameKind; 2] = [GameKind::Eyvan, GameKind::Surakarta];

pub struct GameInfo {
    /// The id of the built-in rules, the key of the game's name, and its button's name in the
    /// trace.
    pub id: &'static str,
    /// What each player has beside the board, from their own edge inwards.
    pub trays: &'static [TrayKind],
    pub square_shape: SquareShape,
    /// How much a piece is enlarged where it stands for its player.
    pub token_scale: f32,
    /// The key of the advice at the start of a turn.
    pub advice_key: &'static str,
    /// The key of the refusal of too long a step.
    pub too_far_key: &'static str,
    /// The key of the handicap's counter.
    pub handicap_key: &'static str,
    sample_moves: &'static str,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum TrayKind {
    Rack(WallSize),
    /// It holds captured stones.
    Dish,
    /// It holds nothing, and bears its owner's symbol.
    Plate,
}

/// What a piece stands on, and so the shape of the marks there.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SquareShape {
    Tile,
    Point,
}

const EYVAN: GameInfo = GameInfo {
    id: "eyvan",
    trays: &[
        TrayKind::Plate,
        TrayKind::Rack(WallSize::Long),
        TrayKind::Rack(WallSize::Short),
    ],
    square_shape: SquareShape::Tile,
    token_scale: 1.0,
    advice_key: "how-eyvan",
    too_far_key: "refusal-castle-too-far",
    handicap_key: "fewer-walls",
    sample_moves: "d4 f6 d5 c6h e3h f5 g4v b5vs f2hs e7v",
};

const SURAKARTA: GameInfo = GameInfo {
    id: "surakarta",
    trays: &[TrayKind::Plate, TrayKind::Dish],
    square_shape: SquareShape::Point,
    token_scale: 1.1,
    advice_key: "how-surakarta",
    too_far_key: "refusal-stone-too-far",
    handicap_key: "fewer-stones",
    sample_moves: "b2-b3 e5-e4 c2-c3 d5-d4 a2-a3 f5-f4",
};

impl GameInfo {
    pub fn of(kind: GameKind) -> &'static Self {
        match kind {
            GameKind::Eyvan => &EYVAN,
            GameKind::Surakarta => &SURAKARTA,
        }
    }

    pub fn has_racks(&self) -> bool {
        self.trays
            .iter()
            .any(|tray| matches!(tray, TrayKind::Rack(_)))
    }

    /// A game in progress, which shows more of what it is about than its first position does.
    pub fn sample(&self) -> History {
        let mut history =
            History::new(rules_file::built_in(self.id).expect("each game has built-in rules"));
        for mv in self.sample_moves.split(' ') {
            history.play_text(mv).expect("the sample is legal");
        }
        history
    }
}
