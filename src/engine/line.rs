//! The line of play that a search reports.

use crate::rules::{Game, History, Move};

/// The moves of a line up to its first repetition or the end of the game.
///
/// A review calls this for every depth of every position, so its work must not depend on the length
/// of the game.
pub(super) fn legal_start<G: Game>(
    history: &History<G>,
    line: impl Iterator<Item = Move>,
) -> Vec<Move> {
    let game = history.game();
    let mut position = *history.position();
    let (mut moves, mut seen) = (Vec::new(), Vec::new());
    for mv in line {
        position = game.play_unchecked(&position, mv);
        moves.push(mv);
        let identity = game.identity(&position);
        let is_repeated = seen.contains(&identity) || history.has_stood(&position);
        if is_repeated
            || game
                .decided(&position)
                .or_else(|| game.stalled(&position, 1))
                .is_some()
        {
            break;
        }
        seen.push(identity);
    }
    moves
}

#[cfg(test)]
mod tests {
    use std::cell::Cell;

    use super::*;
    use crate::rules::{
        NotationError, Player, Refusal, Route, SetupError, Square, Verdict, WallSize,
    };

    const ON: Move = Move::Pass;
    const BACK: Move = Move::TakeFromHand(WallSize::Long);
    const LEAP: Move = Move::Castle(Square::at(0, 0));

    thread_local! {
        static POSITIONS_COMPARED: Cell<usize> = const { Cell::new(0) };
    }

    /// An endless walk along the numbers, which counts how often a position is readied for
    /// comparison.
    #[derive(Clone)]
    struct Walk;

    impl Game for Walk {
        type Position = i32;

        fn identity(&self, position: &i32) -> i32 {
            POSITIONS_COMPARED.set(POSITIONS_COMPARED.get() + 1);
            *position
        }

        fn play_unchecked(&self, position: &i32, mv: Move) -> i32 {
            match mv {
                ON => position + 1,
                BACK => position - 1,
                _ => position + 10,
            }
        }

        fn start(&self) -> i32 {
            0
        }

        fn mover(&self, _: &i32) -> Player {
            Player::One
        }

        fn check(&self, _: &i32, _: Move) -> Result<Route, Refusal> {
            Ok(Route::new())
        }

        fn decided(&self, _: &i32) -> Option<Verdict> {
            None
        }

        fn stalled(&self, _: &i32, _: u32) -> Option<Verdict> {
            None
        }

        fn for_each_move(&self, _: &i32, _: impl FnMut(Move)) {
            unreachable!()
        }

        fn count_moves(&self, _: &i32) -> usize {
            unreachable!()
        }

        fn parse_move(&self, _: &i32, _: &str) -> Result<Move, NotationError> {
            unreachable!()
        }

        fn parse_position(&self, _: &str) -> Result<i32, SetupError> {
            unreachable!()
        }

        fn position_text(&self, _: &i32) -> String {
            unreachable!()
        }
    }

    fn walked(steps: usize) -> History<Walk> {
        let mut history = History::new(Walk);
        for _ in 0..steps {
            history.play(ON).unwrap();
        }
        history
    }

    #[test]
    fn a_line_ends_where_it_repeats_itself_or_the_game_up_to_the_cursor() {
        let mut history = walked(5);
        history.seek(2);
        let kept = |history: &History<Walk>, line: &[Move]| {
            legal_start(history, line.iter().copied()).len()
        };
        assert_eq!(kept(&history, &[BACK, BACK]), 1);
        assert_eq!(kept(&history, &[ON, BACK, BACK]), 2);
        assert_eq!(kept(&history, &[ON, ON, BACK, ON]), 3);
        assert_eq!(
            kept(&history, &[ON; 6]),
            6,
            "undone moves have not been played"
        );

        history.play(LEAP).unwrap();
        assert_eq!(
            kept(&history, &[BACK; 12]),
            10,
            "nor have moves that were replaced"
        );
    }

    #[test]
    fn a_line_costs_the_same_in_a_long_game_as_in_a_short_one() {
        let cost = |steps| {
            let history = walked(steps);
            POSITIONS_COMPARED.set(0);
            assert_eq!(legal_start(&history, [ON; 8].into_iter()).len(), 8);
            POSITIONS_COMPARED.get()
        };
        assert_eq!(cost(4000), cost(10));
    }
}
