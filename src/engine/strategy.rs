//! What the search needs to know about a game beyond its rules.

use arrayvec::ArrayVec;

use super::score::Value;
use crate::rules::cpu::accelerated;
use crate::rules::{Game, Move};

/// A move as a small number, for tables. Each strategy numbers its own game's moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct MoveId(pub u16);

impl MoveId {
    pub const COUNT: usize = 36 * 36;

    pub fn index(self) -> usize {
        usize::from(self.0)
    }
}

/// A move with its promise, packed so that the more promising candidate is the greater number.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Candidate(i32);

impl Candidate {
    const ID_BITS: u32 = 11;
    pub const ABOVE_ALL: Candidate = Candidate(i32::MAX);
    /// The promise of a move that is `e` times as likely to be best as another is greater by this.
    pub const PROMISE_PER_NAT: i32 = 256;

    #[inline(always)]
    pub fn new(id: MoveId, promise: i32) -> Candidate {
        Candidate(promise << Self::ID_BITS | i32::from(id.0))
    }

    #[inline(always)]
    pub fn id(self) -> MoveId {
        MoveId((self.0 & ((1 << Self::ID_BITS) - 1)) as u16)
    }

    #[inline(always)]
    pub fn promise(self) -> i32 {
        self.0 >> Self::ID_BITS
    }

    /// The most promising candidate below `ceiling`. Most nodes want only a few, so this beats
    /// sorting.
    pub fn next_below(list: &[Candidate], ceiling: Candidate) -> Option<Candidate> {
        let best = accelerated(
            #[inline(always)]
            || {
                list.iter().fold(i32::MIN, |best, next| {
                    best.max(if next.0 < ceiling.0 { next.0 } else { i32::MIN })
                })
            },
        );
        (best != i32::MIN).then_some(Candidate(best))
    }
}

/// Room for every wall on the largest board, and the castle's moves.
pub(super) type Candidates = ArrayVec<Candidate, 448>;

/// How many of the moves the search wants to see.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Breadth {
    /// Those that must be played out before an evaluation can be trusted.
    Forcing,
    /// Those with a chance of being best in a shallow search.
    Likely,
    All,
}

/// How boldly the search may prune in a game. Margins are in the units of [`Value`].
pub(super) struct Pruning {
    /// A position that stands this much a ply above beta is not searched.
    pub futility_margin: Value,
    /// A node of depth `d` tries `fewest_moves + moves_growth * d * d / 4` quiet moves.
    pub fewest_moves: i32,
    pub moves_growth: i32,
    /// The `n`th move at depth `d` is reduced by `reduction * ln(n) * ln(d)` plies.
    pub reduction: f32,
}

pub(super) type PositionOf<S> = <<S as Strategy>::Game as Game>::Position;

/// Evaluation, candidate moves and their order for one game.
pub(super) trait Strategy: Sync {
    type Game: Game;
    /// What is worked out once about a position, and then serves both its evaluation and its
    /// candidates.
    type Survey;

    const PRUNING: Pruning;
    /// Whether [`Breadth::Forcing`] ever yields a move outside a bonus.
    const HAS_CAPTURES: bool;

    fn game(&self) -> &Self::Game;
    fn move_of(&self, position: &PositionOf<Self>, id: MoveId) -> Move;

    /// A hash that is equal for positions that count as repetitions of each other.
    fn key(&self, position: &PositionOf<Self>) -> u64;

    /// Tells apart, in the transposition table, repetitions whose futures differ.
    fn table_salt(&self, _position: &PositionOf<Self>) -> u64 {
        0
    }

    /// How many plies back an equal position is worth looking for.
    fn reversible_plies(&self, position: &PositionOf<Self>) -> usize;

    /// Whether the mover is in the middle of a turn, where no evaluation applies.
    fn is_mid_turn(&self, _position: &PositionOf<Self>) -> bool {
        false
    }

    fn survey(&self, position: &PositionOf<Self>) -> Self::Survey;

    /// The value of a position whose result is certain without a search.
    fn proof(&self, position: &PositionOf<Self>, survey: &Self::Survey) -> Option<Value>;

    fn evaluate(&self, position: &PositionOf<Self>, survey: &Self::Survey) -> Value;

    /// A value that keeps rewarding plain progress, however lopsided the game is.
    fn progress(&self, position: &PositionOf<Self>, survey: &Self::Survey) -> Value {
        self.evaluate(position, survey)
    }

    /// Lists moves, leaving the costly part of their legality to [`Strategy::play`].
    fn candidates(
        &self,
        position: &PositionOf<Self>,
        survey: &Self::Survey,
        breadth: Breadth,
        list: &mut Candidates,
    );

    /// The position after a candidate, unless the candidate turns out to be illegal.
    fn play(
        &self,
        position: &PositionOf<Self>,
        survey: &Self::Survey,
        id: MoveId,
    ) -> Option<PositionOf<Self>>;

    /// Whether a move is too important to be pruned or reduced.
    fn is_forcing(&self, position: &PositionOf<Self>, id: MoveId) -> bool;

    /// A hash of what a beginner finds hard to weigh up in a position.
    fn hard_part(&self, position: &PositionOf<Self>) -> u64 {
        self.key(position)
    }

    /// How easily a beginner overlooks a move: 0 is never, and 100 is as easily as anything.
    fn obscurity(&self, position: &PositionOf<Self>, id: MoveId) -> u32;
}

/// Hashes two words into one. Distinct `lane`s give independent hashes, which can be combined with
/// xor.
#[inline(always)]
pub(super) fn mix(lane: u64, low: u64, high: u64) -> u64 {
    let fold = |a: u64, b: u64| {
        let product = u128::from(a) * u128::from(b);
        product as u64 ^ (product >> 64) as u64
    };
    let salt = (2 * lane + 1).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    fold(
        fold(low ^ salt, 0xd6e8_feb8_6659_fd93) ^ high,
        0xa076_1d64_78bd_642f,
    )
}
