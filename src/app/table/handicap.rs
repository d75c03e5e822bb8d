//! A start with fewer walls or stones for one side.

use crate::rules::{
    ByPlayer, Eyvan, Game, History, Player, Position, Ruleset, SetupError, Square, Surakarta,
    SurakartaPosition,
};

/// A Surakarta side keeps at least this many stones.
const FEWEST_STONES: u8 = 3;

/// The most walls or stones that can be given up.
pub fn most(rules: &Ruleset) -> u8 {
    match rules {
        Ruleset::Eyvan(game) => (game.spec().long_walls + game.spec().short_walls) as u8,
        Ruleset::Surakarta(_) => SurakartaPosition::FULL_SET as u8 - FEWEST_STONES,
    }
}

pub fn start(rules: &Ruleset, stronger: Player, fewer: u8) -> History {
    let fewer = fewer.min(most(rules));
    let position = match rules {
        Ruleset::Eyvan(game) => fewer_walls(game, stronger, fewer),
        Ruleset::Surakarta(game) => fewer_stones(game, stronger, fewer),
    };
    History::from_position(
        rules.clone(),
        position.expect("a start with fewer pieces is possible"),
    )
}

/// Long walls go before short ones.
fn fewer_walls(game: &Eyvan, stronger: Player, fewer: u8) -> Result<Position, SetupError> {
    let mut setup = game.setup(&game.start());
    let hand = &mut setup.hands[stronger];
    hand.short -= fewer.saturating_sub(hand.long);
    hand.long = hand.long.saturating_sub(fewer);
    game.set_up(&setup).map(Position::from)
}

/// The stones of the back rank go first, from the outside in.
fn fewer_stones(game: &Surakarta, stronger: Player, fewer: u8) -> Result<Position, SetupError> {
    let mut stones: ByPlayer<Vec<Square>> =
        ByPlayer::from_fn(|player| game.start().stones(player).collect());
    let from_middle = |index: u8| (2 * index).abs_diff(game.columns() - 1);
    stones[stronger].sort_by_key(|point| (from_middle(point.rank()), from_middle(point.file())));
    stones[stronger].truncate(SurakartaPosition::FULL_SET - usize::from(fewer));
    SurakartaPosition::new(
        ByPlayer::from_fn(|player| stones[player].as_slice()),
        Player::One,
    )
    .map(Position::from)
}
