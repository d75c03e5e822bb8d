//! A start with fewer walls or stones for one side.

use crate::rules::{ByPlayer, Game, History, Player, Position, Ruleset, Square, SurakartaPosition};

/// A Surakarta side keeps at least this many stones.
const FEWEST_STONES: u8 = 3;

/// The most walls or stones that can be given up.
pub fn most(rules: &Ruleset) -> u8 {
    match rules {
        Ruleset::Eyvan(game) => (game.spec().long_walls + game.spec().short_walls) as u8,
        Ruleset::Surakarta(_) => SurakartaPosition::FULL_SET as u8 - FEWEST_STONES,
    }
}

/// Long walls go before short ones, and the stones of the back rank go first, from the outside in.
pub fn start(rules: &Ruleset, stronger: Player, fewer: u8) -> History {
    let fewer = fewer.min(most(rules));
    let position = match (rules, rules.start()) {
        (Ruleset::Eyvan(game), Position::Eyvan(start)) => {
            let mut setup = game.setup(&start);
            let hand = &mut setup.hands[stronger];
            (hand.long, hand.short) = (hand.long.saturating_sub(fewer), hand.short - fewer.saturating_sub(hand.long));
            game.set_up(&setup).map(Position::from)
        }
        (_, Position::Surakarta(start)) => {
            let mut stones: ByPlayer<Vec<Square>> = ByPlayer::from_fn(|player| start.stones(player).collect());
            let from_middle = |index: u8| (2 * index).abs_diff(rules.columns() - 1);
            stones[stronger].sort_by_key(|point| (from_middle(point.rank()), from_middle(point.file())));
            stones[stronger].truncate(SurakartaPosition::FULL_SET - usize::from(fewer));
            SurakartaPosition::new(ByPlayer::from_fn(|player| stones[player].as_slice()), Player::One)
                .map(Position::from)
        }
        (_, start) => Ok(start),
    };
    History::from_position(rules.clone(), position.expect("a start with fewer pieces is possible"))
}
