//! What a step of a lesson asks for, so that every move that does it is accepted.

use serde::Deserialize;

use crate::engine::coach::with_mover;
use crate::rules::{
    Direction, Game, History, Move, Outcome, Player, Position, Ruleset, Square, Travel, WallSize,
};

/// One thing that must be true of a move. The learner sits at rank 1, so forward is up the ranks.
#[derive(Debug, Deserialize)]
pub enum Ask {
    /// One of these moves, in notation.
    OneOf(Vec<String>),
    /// A castle's move, or a stone's step.
    Walks,
    From(Square),
    Forward,
    Back,
    Sideways,
    Diagonal,
    /// The castle's way to a goal gets this many steps shorter.
    Nearer(usize),
    Builds,
    LongWall,
    ShortWall,
    /// A wall along the files.
    Upright,
    /// The other castle's way gets longer.
    Delays,
    /// After it, no wall of the opponent's can make the learner's way longer than it was.
    KeepsWayOpen,
    Captures,
    /// Its route has at least this many loops.
    Loops(usize),
    /// After it, the opponent has no capture.
    Safe,
    /// After it, this stone can be captured, but so can its captor.
    Guards(Square),
    /// After it, the learner could play this move.
    Allows(String),
    Wins,
}

impl Ask {
    /// An illegal move can only be of a kind, or go in a direction.
    pub fn holds(&self, before: &History, mv: Move) -> bool {
        let ends = ends(before, mv);
        let travel = ends.map(|(from, to)| {
            (
                from.file().abs_diff(to.file()),
                i16::from(to.rank()) - i16::from(from.rank()),
            )
        });
        match self {
            Self::OneOf(moves) => moves.contains(&mv.to_string()),
            Self::Walks => ends.is_some(),
            Self::From(square) => ends.is_some_and(|(from, _)| from == *square),
            Self::Forward => matches!(travel, Some((_, 1))),
            Self::Back => matches!(travel, Some((_, -1))),
            Self::Sideways => travel == Some((1, 0)),
            Self::Diagonal => matches!(travel, Some((1, -1 | 1))),
            Self::Builds => matches!(mv, Move::Wall(_)),
            Self::LongWall => matches!(mv, Move::Wall(wall) if wall.size == WallSize::Long),
            Self::ShortWall => matches!(mv, Move::Wall(wall) if wall.size == WallSize::Short),
            Self::Upright => {
                matches!(mv, Move::Wall(wall) if wall.direction == Direction::Vertical)
            }
            Self::Captures => matches!(mv, Move::Capture(..)),
            _ => self.follows_from(before, mv),
        }
    }

    fn follows_from(&self, before: &History, mv: Move) -> bool {
        let (rules, start, own) = (before.game(), before.position(), before.mover());
        let Ok((after, route)) = rules.play(start, mv) else {
            return false;
        };
        let way = |position: &Position, player| way(rules, position, player);
        match self {
            Self::Nearer(steps) => {
                matches!(mv, Move::Castle(_)) && way(&after, own) + steps <= way(start, own)
            }
            Self::Delays => way(&after, own.opponent()) > way(start, own.opponent()),
            Self::KeepsWayOpen => rules
                .legal_moves(&after)
                .into_iter()
                .all(|reply| way(&rules.play_unchecked(&after, reply), own) <= way(start, own)),
            Self::Loops(least) => {
                let loops = route.iter().filter(|leg| leg.travel == Travel::Loop);
                loops.count() >= *least
            }
            Self::Safe => !rules
                .legal_moves(&after)
                .iter()
                .any(|reply| matches!(reply, Move::Capture(..))),
            Self::Guards(stone) => {
                let losses = after_captures_on(rules, &after, *stone);
                let is_answered = |next| !after_captures_on(rules, next, *stone).is_empty();
                !losses.is_empty() && losses.iter().all(is_answered)
            }
            Self::Allows(text) => {
                let again = with_mover(&after, own);
                rules
                    .parse_move(&again, text)
                    .is_ok_and(|next| rules.check(&again, next).is_ok())
            }
            Self::Wins => rules
                .decided(&after)
                .is_some_and(|verdict| verdict.outcome == Outcome::Win(own)),
            _ => false,
        }
    }
}

/// Where a castle's move or a stone's step begins and ends.
fn ends(before: &History, mv: Move) -> Option<(Square, Square)> {
    match (mv, before.position()) {
        (Move::Castle(to), Position::Eyvan(position)) => {
            Some((position.castle(before.mover()), to))
        }
        (Move::Step(from, to), _) => Some((from, to)),
        _ => None,
    }
}

fn way(rules: &Ruleset, position: &Position, player: Player) -> usize {
    match (rules, position) {
        (Ruleset::Eyvan(rules), Position::Eyvan(position)) => {
            rules.shortest_path(position, player).len()
        }
        _ => 0,
    }
}

fn after_captures_on(rules: &Ruleset, position: &Position, stone: Square) -> Vec<Position> {
    rules
        .legal_moves(position)
        .into_iter()
        .filter(|mv| matches!(mv, Move::Capture(_, target) if *target == stone))
        .map(|mv| rules.play_unchecked(position, mv))
        .collect()
}
