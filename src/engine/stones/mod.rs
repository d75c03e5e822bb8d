//! How to play Surakarta, under any stalling rule.

pub(super) mod endings;
mod value;

use super::level::{Handicap, Ladder};
use super::score::Value;
use super::strategy::{Breadth, Candidate, Candidates, MoveId, Pruning, Strategy, mix};
use crate::rules::cpu::accelerated;
use crate::rules::square::squares;
use crate::rules::surakarta::circuits;
use crate::rules::{Game, Move, Square, Stalled, Surakarta, SurakartaPosition};

/// A position that is worth this much is `e` times as likely to be won as lost.
pub(super) const VALUE_PER_NAT: f32 = 120.0;

pub(super) const LADDER: Ladder = [
    Handicap {
        nodes: 1,
        misjudgement: 60,
        oversight: 60,
    },
    Handicap {
        nodes: 25,
        misjudgement: 60,
        oversight: 34,
    },
    Handicap {
        nodes: 50,
        misjudgement: 60,
        oversight: 17,
    },
    Handicap {
        nodes: 75,
        misjudgement: 50,
        oversight: 7,
    },
    Handicap {
        nodes: 110,
        misjudgement: 45,
        oversight: 1,
    },
    Handicap {
        nodes: 560,
        misjudgement: 28,
        oversight: 0,
    },
    Handicap {
        nodes: 4_500,
        misjudgement: 12,
        oversight: 0,
    },
];

const POINTS: usize = 36;

pub(super) struct Stones<'a> {
    pub game: &'a Surakarta,
    /// A beginner does not know the endings by heart.
    pub is_beginner: bool,
}

/// A point's number, from 0 to 35.
#[inline(always)]
fn number(point: Square) -> usize {
    usize::from(6 * point.rank() + point.file())
}

#[inline(always)]
fn point(number: usize) -> Square {
    Square::at((number % 6) as u8, (number / 6) as u8)
}

#[inline(always)]
fn id_of(from: Square, to: Square) -> MoveId {
    MoveId((number(from) * POINTS + number(to)) as u16)
}

#[inline(always)]
fn points_of(id: MoveId) -> (Square, Square) {
    (point(id.index() / POINTS), point(id.index() % POINTS))
}

impl Stones<'_> {
    /// The plies left before the quiet limit ends the game.
    fn plies_left(&self, position: &SurakartaPosition) -> i64 {
        let spec = self.game.spec();
        if spec.stalled == Stalled::PlayOn {
            i64::MAX
        } else {
            spec.quiet_limit - i64::from(position.quiet)
        }
    }

    #[inline(always)]
    fn list_candidates(position: &SurakartaPosition, breadth: Breadth, list: &mut Candidates) {
        const CAPTURE: i32 = 64 * Candidate::PROMISE_PER_NAT;
        const PROMISE_PER_VALUE: i32 = 16;
        for (from, to) in Surakarta::captures(position, position.mover) {
            list.push(Candidate::new(
                id_of(from, to),
                CAPTURE + value::of_point(to) - value::of_point(from),
            ));
        }
        if breadth == Breadth::Forcing {
            return;
        }
        let empty = Surakarta::empty_points(position);
        for from in position.stones(position.mover) {
            for to in squares((Surakarta::neighbours(1 << from.index()) & empty).into()) {
                let gain = value::of_point(to) - value::of_point(from);
                list.push(Candidate::new(id_of(from, to), PROMISE_PER_VALUE * gain));
            }
        }
    }
}

impl Strategy for Stones<'_> {
    type Game = Surakarta;
    type Survey = ();

    const PRUNING: Pruning = Pruning {
        futility_margin: 40,
        fewest_moves: 4,
        moves_growth: 7,
        reduction: 0.5,
    };
    const HAS_CAPTURES: bool = true;

    fn game(&self) -> &Surakarta {
        self.game
    }

    fn move_of(&self, position: &SurakartaPosition, id: MoveId) -> Move {
        let (from, to) = points_of(id);
        if self.is_forcing(position, id) {
            Move::Capture(from, to)
        } else {
            Move::Step(from, to)
        }
    }

    fn key(&self, position: &SurakartaPosition) -> u64 {
        mix(
            position.mover as u64,
            position.stones.0[0],
            position.stones.0[1],
        )
    }

    /// Once the quiet limit is within a search's reach, the count matters.
    fn table_salt(&self, position: &SurakartaPosition) -> u64 {
        const REACH: i64 = 20;
        let left = self.plies_left(position);
        if left < REACH {
            mix(2, left as u64, 0)
        } else {
            0
        }
    }

    fn reversible_plies(&self, position: &SurakartaPosition) -> usize {
        position.quiet.into()
    }

    fn survey(&self, _: &SurakartaPosition) {}

    fn proof(&self, position: &SurakartaPosition, (): &()) -> Option<Value> {
        if self.is_beginner {
            return None;
        }
        let ending = endings::look_up(position)?;
        match ending.plies() {
            Some(plies) => (i64::from(plies) <= self.plies_left(position)).then(|| ending.value()),
            None => (self.game.spec().stalled != Stalled::MoreStones).then(|| ending.value()),
        }
    }

    fn evaluate(&self, position: &SurakartaPosition, (): &()) -> Value {
        accelerated(
            #[inline(always)]
            || value::evaluate(position, self.game.spec()),
        )
    }

    fn candidates(
        &self,
        position: &SurakartaPosition,
        (): &(),
        breadth: Breadth,
        list: &mut Candidates,
    ) {
        accelerated(
            #[inline(always)]
            || Self::list_candidates(position, breadth, list),
        );
    }

    fn play(&self, position: &SurakartaPosition, (): &(), id: MoveId) -> Option<SurakartaPosition> {
        Some(
            self.game
                .play_unchecked(position, self.move_of(position, id)),
        )
    }

    fn is_forcing(&self, position: &SurakartaPosition, id: MoveId) -> bool {
        position.stones[position.mover.opponent()] >> points_of(id).1.index() & 1 == 1
    }

    /// The further round the circuit a capture goes, the less a child sees it.
    fn obscurity(&self, position: &SurakartaPosition, id: MoveId) -> u32 {
        if !self.is_forcing(position, id) {
            return 0;
        }
        let (from, to) = points_of(id);
        (45 + 6 * circuits::slots_between(from, to)).min(100)
    }
}
