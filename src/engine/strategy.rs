//! What the search needs to know about a game beyond its rules.

use arrayvec::ArrayVec;

use super::limits::Budget;
use super::pruning::Pruning;
use super::score::Value;
use crate::rules::cpu::accelerated;
use crate::rules::{Game, Move, Player, Position};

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

    /// Drops those with less promise, without a branch that would be guessed wrong half of the time.
    pub fn keep_above(list: &mut Candidates, least: i32) {
        let mut kept = 0;
        for index in 0..list.len() {
            list[kept] = list[index];
            kept += usize::from(list[kept].promise() >= least);
        }
        list.truncate(kept);
    }

    /// Fills a list up to whole vectors, as [`Candidate::next_below`] needs it.
    pub fn padded(list: &mut Candidates) -> &[[Candidate; LANES]] {
        list.extend([Candidate(i32::MIN); LANES - 1]);
        list.as_chunks().0
    }

    /// The most promising candidate below `ceiling`. Most nodes want only a few, so this beats
    /// sorting.
    pub fn next_below(list: &[[Candidate; LANES]], ceiling: Candidate) -> Option<Candidate> {
        let best = accelerated(
            #[inline(always)]
            || {
                let mut best = [i32::MIN; LANES];
                for chunk in list {
                    for (best, next) in best.iter_mut().zip(chunk) {
                        *best = (*best).max(if next.0 < ceiling.0 { next.0 } else { i32::MIN });
                    }
                }
                best.into_iter().fold(i32::MIN, i32::max)
            },
        );
        (best != i32::MIN).then_some(Candidate(best))
    }
}

const LANES: usize = 8;

/// Room for every wall on the largest board, and the castle's moves.
pub(super) const MOST_CANDIDATES: usize = 448;
pub(super) type Candidates = ArrayVec<Candidate, MOST_CANDIDATES>;

/// What a position looks like without a search.
#[derive(Clone, Copy)]
pub(super) struct Evaluation {
    pub value: Value,
    /// The chance that the players will soon be repeating their moves.
    pub stall: f32,
    /// The chance that the game ends in a draw.
    pub draw: f32,
}

/// How many of the moves the search wants to see.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Breadth {
    /// Those with a chance of being best in a shallow search.
    Likely,
    All,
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

    /// A lead that wins about 98 games in 100.
    const WON: Value;
    /// How much worse than level a draw counts, while the game can be played on.
    const CONTEMPT: Value = 0;

    const HAS_CAPTURES: bool;

    fn game(&self) -> &Self::Game;
    fn pruning() -> Pruning;
    /// `None` if the position is of the other game.
    fn own_position(position: &Position) -> Option<PositionOf<Self>>;
    fn any_position(position: &PositionOf<Self>) -> Position;
    fn move_of(&self, position: &PositionOf<Self>, id: MoveId) -> Move;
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

    /// Whether one player's pieces stand the same in two positions, where that shows a lack of progress.
    fn stands_alike(
        &self,
        _one: &PositionOf<Self>,
        _other: &PositionOf<Self>,
        _player: Player,
    ) -> bool {
        false
    }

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

    fn evaluate(&self, position: &PositionOf<Self>, survey: &Self::Survey) -> Evaluation;

    /// A beginner's count, which keeps rewarding plain progress, however lopsided the game is.
    fn progress(&self, position: &PositionOf<Self>, survey: &Self::Survey) -> Value;

    /// Lists legal moves with their promise.
    fn candidates(
        &self,
        position: &PositionOf<Self>,
        survey: &Self::Survey,
        breadth: Breadth,
        list: &mut Candidates,
    );

    /// Lists the moves that must be played out before an evaluation can be trusted.
    fn captures(&self, _position: &PositionOf<Self>, _list: &mut Candidates) {}

    #[inline(always)]
    fn play(&self, position: &PositionOf<Self>, id: MoveId) -> PositionOf<Self> {
        self.game()
            .play_unchecked(position, self.move_of(position, id))
    }

    /// A win in fewer turns than this is not worth the prover's time.
    fn fewest_turns(&self, _position: &PositionOf<Self>) -> u8 {
        1
    }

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
