//! How to play Surakarta, under any stalling rule.

pub(super) mod endings;
mod features;
mod survey;
mod symmetry;
#[cfg(feature = "tools")]
mod turning;
mod value;

use std::sync::LazyLock;

use self::survey::Survey;
pub(super) use self::symmetry::Symmetry;
use super::level::{Handicap, Ladder, Rating};
use super::network::{self, Features, Inputs, Network};
use super::pruning::Pruning;
use super::score::Value;
use super::strategy::{Breadth, Candidate, Candidates, Evaluation, MoveId, Strategy, mix};
use super::taste::Taste::{Diagonals, Forward, Home, OneStone, Pack, Trading, Wings};
use crate::rules::cpu::accelerated;
use crate::rules::surakarta::circuits;
use crate::rules::{Game, Move, Player, Position, Square, Stalled, Surakarta, SurakartaPosition};

/// Nodes, misjudgement, oversight, feel and dawdling. The seventh level trades without being asked to.
#[rustfmt::skip]
pub(super) const LADDER: Ladder = Ladder([
    (Rating(400), Handicap::new(1, 60, 56, 0, 0).liking(OneStone, 45)),
    (Rating(700), Handicap::new(25, 60, 30, 0, 0).liking(Forward, 50)),
    (Rating(960), Handicap::new(37, 58, 17, 0, 0).liking(Diagonals, 30)),
    (Rating(1270), Handicap::new(65, 52, 4, 0, 0).liking(Home, 30)),
    (Rating(1570), Handicap::new(80, 48, 2, 6, 0).liking(Pack, 40)),
    (Rating(1910), Handicap::new(122, 41, 0, 31, 0).liking(Wings, 45)),
    (Rating(2230), Handicap::new(167, 39, 0, 59, 0).liking(Trading, 0)),
    (Rating(2570), Handicap::flawless(200_000)),
]);

const POINTS: usize = 36;

static NETWORK: LazyLock<Network> = LazyLock::new(|| {
    Network::compiled_in(
        Stones::SHAPE,
        include_bytes!("../../../assets/weights/surakarta.bin"),
    )
});

static PRUNING: LazyLock<Pruning> = LazyLock::new(|| {
    Pruning::compiled_in(include_str!("../../../assets/weights/surakarta-search.ron"))
});

pub(super) struct Stones<'a> {
    game: &'a Surakarta,
    network: &'a Network,
    /// A beginner does not know the endings by heart.
    is_beginner: bool,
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

impl<'a> Stones<'a> {
    pub fn new(game: &'a Surakarta, is_beginner: bool) -> Self {
        Stones {
            is_beginner,
            ..Stones::with_network(game, &NETWORK)
        }
    }

    pub fn with_network(game: &'a Surakarta, network: &'a Network) -> Self {
        Stones {
            game,
            network,
            is_beginner: false,
        }
    }

    /// The plies left before the quiet limit ends the game.
    fn plies_left(&self, position: &SurakartaPosition) -> i64 {
        let spec = self.game.spec();
        if spec.stalled == Stalled::PlayOn {
            i64::MAX
        } else {
            spec.quiet_limit - i64::from(position.quiet)
        }
    }

    fn inputs<'s>(&self, position: &SurakartaPosition, survey: &'s Survey) -> &'s Inputs {
        survey
            .inputs
            .get_or_init(|| network::inputs(self, position, survey))
    }
}

impl Strategy for Stones<'_> {
    type Game = Surakarta;
    type Survey = Survey;

    const WON: Value = 480;
    const HAS_CAPTURES: bool = true;

    fn game(&self) -> &Surakarta {
        self.game
    }

    fn pruning() -> Pruning {
        *PRUNING
    }

    fn any_position(position: &SurakartaPosition) -> Position {
        (*position).into()
    }

    fn own_position(position: &Position) -> Option<SurakartaPosition> {
        match position {
            Position::Surakarta(position) => Some(*position),
            _ => None,
        }
    }

    fn move_of(&self, position: &SurakartaPosition, id: MoveId) -> Move {
        let (from, to) = points_of(id);
        if self.is_forcing(position, id) {
            Move::Capture(from, to)
        } else {
            Move::Step(from, to)
        }
    }

    fn id_of(&self, mv: Move) -> MoveId {
        match mv {
            Move::Step(from, to) | Move::Capture(from, to) => id_of(from, to),
            _ => unreachable!("{mv} is not a move of Surakarta"),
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

    fn stands_alike(
        &self,
        one: &SurakartaPosition,
        other: &SurakartaPosition,
        player: Player,
    ) -> bool {
        one.stones[player] == other.stones[player]
    }

    fn survey(&self, position: &SurakartaPosition) -> Survey {
        accelerated(
            #[inline(always)]
            || Survey::new(position),
        )
    }

    fn proof(&self, position: &SurakartaPosition, _: &Survey) -> Option<Value> {
        if self.is_beginner {
            return None;
        }
        let ending = endings::look_up(position)?;
        match ending.plies() {
            Some(plies) => (i64::from(plies) <= self.plies_left(position)).then(|| ending.value()),
            None => (self.game.spec().stalled != Stalled::MoreStones).then(|| ending.value()),
        }
    }

    fn evaluate(&self, position: &SurakartaPosition, survey: &Survey) -> Evaluation {
        network::evaluate(self, self.inputs(position, survey))
    }

    fn progress(&self, position: &SurakartaPosition, _: &Survey) -> Value {
        value::formula(position, self.game.spec())
    }

    fn candidates(
        &self,
        position: &SurakartaPosition,
        survey: &Survey,
        breadth: Breadth,
        list: &mut Candidates,
    ) {
        const CAPTURE: i32 = 64 * Candidate::PROMISE_PER_NAT;

        let inputs = self.inputs(position, survey);
        network::rank_moves(self, position, survey, inputs, breadth, list);
        for candidate in list
            .iter_mut()
            .take_while(|next| self.is_forcing(position, next.id()))
        {
            *candidate = Candidate::new(candidate.id(), candidate.promise() + CAPTURE);
        }
    }

    /// They are too few to be worth the network's time.
    fn captures(&self, position: &SurakartaPosition, list: &mut Candidates) {
        for (from, to) in Surakarta::captures(position, position.mover) {
            let gain = value::of_point(to) - value::of_point(from);
            list.push(Candidate::new(id_of(from, to), gain));
        }
    }

    /// Each turn captures one stone at most.
    fn fewest_turns(&self, position: &SurakartaPosition) -> u8 {
        position.stones[position.mover.opponent()].count_ones() as u8
    }

    fn pass(&self, position: &SurakartaPosition) -> Option<SurakartaPosition> {
        const FEWEST_STONES: u32 = 4;
        (position.stones[position.mover].count_ones() >= FEWEST_STONES)
            .then(|| self.game.play_unchecked(position, Move::Pass))
    }

    fn clock(&self, position: &SurakartaPosition) -> u8 {
        position.quiet as u8
    }

    fn structure(&self, position: &SurakartaPosition) -> u64 {
        self.key(position)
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
