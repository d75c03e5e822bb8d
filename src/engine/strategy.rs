//! What the search needs to know about a game beyond its rules.

use arrayvec::ArrayVec;

use super::limits::Budget;
use super::score::Value;
use crate::rules::cpu::accelerated;
use crate::rules::{Game, Move, Position};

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

    /// How many nats less promising this candidate is than a better one.
    pub fn gap_below(self, better: Candidate) -> f32 {
        (better.promise() - self.promise()) as f32 / Self::PROMISE_PER_NAT as f32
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
pub(super) const MOST_CANDIDATES: usize = 448;
pub(super) type Candidates = ArrayVec<Candidate, MOST_CANDIDATES>;

/// How many of the moves the search wants to see.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Breadth {
    /// Those that must be played out before an evaluation can be trusted.
    Forcing,
    /// Those with a chance of being best in a shallow search.
    Likely,
    All,
}

/// How boldly the search may prune in a game. Margins are in the units of [`Value`], and the gap of
/// a move is how many nats less promising it is than the first.
#[derive(Clone, Copy)]
pub(super) struct Pruning {
    /// A position that stands `futility_margin + futility_growth * depth` above beta is not searched.
    pub futility_margin: f32,
    pub futility_growth: f32,
    /// A position that stands this much above beta is first tried with a pass in place of a move,
    /// `pass_reduction + depth / 4` plies less deep.
    pub pass_margin: f32,
    pub pass_reduction: f32,
    /// A node of depth `d` tries `fewest_moves + moves_growth * d * d` quiet moves.
    pub fewest_moves: f32,
    pub moves_growth: f32,
    /// Nor does it try one whose gap is above `widest_gap + gap_growth * d`.
    pub widest_gap: f32,
    pub gap_growth: f32,
    /// The `n`th move at depth `d` is reduced by `reduction * ln(n) * ln(d)` plies, and by the rest
    /// of these.
    pub reduction: f32,
    pub closed_window_reduction: f32,
    pub reduction_per_gap: f32,
    /// For each hundred that the position stands below alpha, up to three.
    pub reduction_per_deficit: f32,
    /// What a move's record of cut-offs, and its being a killer, add to its promise at most, in nats.
    pub history_weight: f32,
    pub killer_weight: f32,
    /// How much of the evaluation's past error in like positions is made up for.
    pub correction_weight: f32,
}

/// How ready a beginner is for a whim in one turn.
#[derive(Clone, Copy)]
pub(super) struct Fancy {
    /// The chance, in percent, of following a whim whose appeal is 100.
    pub dawdling: u32,
    pub seed: u64,
}

impl Fancy {
    pub fn follows(self, appeal: u32) -> bool {
        mix(3, self.seed, appeal.into()) % (100 * 100) < u64::from(self.dawdling * appeal)
    }

    pub fn pick(self, ids: impl Iterator<Item = MoveId>) -> Option<MoveId> {
        ids.max_by_key(|id| mix(4, self.seed, id.0.into()))
    }
}

/// A result for the mover, and the most plies that it can take.
#[derive(Clone, Copy)]
pub(super) enum Proof {
    Win { best: MoveId, plies: u32 },
    Loss { plies: u32 },
}

pub(super) type PositionOf<S> = <<S as Strategy>::Game as Game>::Position;

/// Evaluation, candidate moves and their order for one game.
pub(super) trait Strategy: Sync {
    type Game: Game;
    /// What is worked out once about a position, and then serves both its evaluation and its
    /// candidates.
    type Survey;

    const PRUNING: Pruning;
    /// How much worse than level a draw counts, while the game can be played on.
    const CONTEMPT: Value = 0;
    /// Whether [`Breadth::Forcing`] ever yields a move outside a bonus.
    const HAS_CAPTURES: bool;

    fn game(&self) -> &Self::Game;
    /// `None` if the position is of the other game.
    fn own_position(position: &Position) -> Option<PositionOf<Self>>;
    fn move_of(&self, position: &PositionOf<Self>, id: MoveId) -> Move;
    #[cfg(feature = "tools")]
    fn id_of(&self, mv: Move) -> MoveId;

    /// A hash that is equal for positions that count as repetitions of each other.
    fn key(&self, position: &PositionOf<Self>) -> u64;

    /// Tells apart, in the transposition table, repetitions whose futures differ.
    fn table_salt(&self, _position: &PositionOf<Self>) -> u64 {
        0
    }

    fn table_key(&self, position: &PositionOf<Self>) -> u64 {
        self.key(position) ^ self.table_salt(position)
    }

    /// The count of quiet moves, where the rules have one. A proof holds only for the count that it
    /// was found at.
    fn clock(&self, _position: &PositionOf<Self>) -> u8 {
        0
    }

    /// How many plies back an equal position is worth looking for.
    fn reversible_plies(&self, position: &PositionOf<Self>) -> usize;

    /// Whether the mover is in the middle of a turn, where no evaluation applies.
    fn is_mid_turn(&self, _position: &PositionOf<Self>) -> bool {
        false
    }

    /// Whether so little can change that all the positions to come may be listed.
    fn is_ending(&self, _position: &PositionOf<Self>) -> bool {
        false
    }

    /// Proves the result of the last of `positions`, the game so far, by a method of the game's own.
    fn sweep(
        &self,
        _positions: &[PositionOf<Self>],
        _budget: &Budget,
        _most_bytes: usize,
    ) -> Option<Proof> {
        None
    }

    fn survey(&self, position: &PositionOf<Self>) -> Self::Survey;

    /// The value of a position whose result is certain without a search.
    fn proof(&self, position: &PositionOf<Self>, survey: &Self::Survey) -> Option<Value>;

    fn evaluate(&self, position: &PositionOf<Self>, survey: &Self::Survey) -> Value;

    /// A beginner's count, which keeps rewarding plain progress, however lopsided the game is.
    fn progress(&self, position: &PositionOf<Self>, survey: &Self::Survey) -> Value;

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

    /// A move that wins in this very turn, where the order of the candidates could hide it.
    fn win_at_once(&self, _position: &PositionOf<Self>) -> Option<MoveId> {
        None
    }

    /// The position with the turn handed over, unless having to move may be a burden there.
    fn pass(&self, position: &PositionOf<Self>) -> Option<PositionOf<Self>>;

    /// Whether something can still be made of a level game, so that a draw is to be shunned.
    fn can_play_on(&self, _position: &PositionOf<Self>) -> bool {
        false
    }

    /// The chance that the game is heading for a draw by repetition.
    fn stall_chance(&self, _position: &PositionOf<Self>, _survey: &Self::Survey) -> f32 {
        0.0
    }

    /// Whether a move is too important to be pruned or reduced.
    fn is_forcing(&self, position: &PositionOf<Self>, id: MoveId) -> bool;

    /// A hash of the lasting part of a position, which is the hard part to weigh up.
    fn structure(&self, position: &PositionOf<Self>) -> u64;

    /// A legal move that a beginner plays for its own sake, if one takes their fancy.
    fn whim(
        &self,
        _position: &PositionOf<Self>,
        _survey: &Self::Survey,
        _fancy: Fancy,
    ) -> Option<MoveId> {
        None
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
