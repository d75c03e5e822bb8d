//! Sets of pairs of squares, and the castles' moves between all of them at once.
//!
//! One player is the runner, whose win is to be proved, and the other the chaser. A set has a row
//! for each square of the chaser, with a bit for each square of the runner.

use std::ops::{BitAnd, BitOr, Not, Shl, Shr};

use crate::rules::eyvan::maze::Maze;
use crate::rules::square::{Bits, STRIDE, block, squares};
use crate::rules::{Eyvan, Player, Square};

/// An integer with a bit for each square of the board.
pub(super) trait Row:
    Copy
    + PartialEq
    + From<bool>
    + From<u16>
    + Not<Output = Self>
    + BitAnd<Output = Self>
    + BitOr<Output = Self>
    + Shl<usize, Output = Self>
    + Shr<usize, Output = Self>
{
}

impl Row for u16 {}
impl Row for u32 {}
impl Row for u64 {}
impl Row for u128 {}

/// `N` is the number of squares or a little more, so that the rows fill vector registers.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Pairs<R, const N: usize>([R; N]);

/// The squares of the runner and of the chaser, counted along the ranks.
#[derive(Clone, Copy)]
pub(super) struct Pair {
    runner: usize,
    chaser: usize,
}

impl Pair {
    #[inline(always)]
    pub fn new(game: &Eyvan, runner: Square, chaser: Square) -> Pair {
        Pair {
            runner: index(game, runner),
            chaser: index(game, chaser),
        }
    }
}

#[inline(always)]
fn index(game: &Eyvan, square: Square) -> usize {
    usize::from(square.rank() * game.columns() + square.file())
}

#[inline(always)]
fn bit<R: Row>(index: usize) -> R {
    R::from(true) << index
}

#[inline(always)]
fn row<R: Row>(game: &Eyvan, set: Bits) -> R {
    let (columns, one_rank) = (game.columns(), (1 << game.columns()) - 1);
    (0..game.rows()).fold(false.into(), |row: R, rank| {
        row | R::from((set >> (STRIDE * rank)) as u16 & one_rank) << usize::from(columns * rank)
    })
}

impl<R: Row, const N: usize> Pairs<R, N> {
    #[inline(always)]
    pub fn none() -> Self {
        Pairs([false.into(); N])
    }

    /// The runner on any of `runners`, and the chaser on another square, of `chasers`.
    #[inline(always)]
    fn of(game: &Eyvan, runners: Bits, chasers: Bits) -> Self {
        let (none, runners, chasers) = (
            R::from(false),
            row::<R>(game, runners),
            row::<R>(game, chasers),
        );
        Self::none().map(|chaser, _| {
            if chasers & bit(chaser) == none {
                none
            } else {
                runners & !bit::<R>(chaser)
            }
        })
    }

    #[inline(always)]
    pub fn mirrored(self, game: &Eyvan) -> Self {
        let (columns, count) = (
            usize::from(game.columns()),
            usize::from(game.columns() * game.rows()),
        );
        let first_file = row::<R>(game, block(1, game.rows()));
        let mut flipped = Self::none();
        for file in 0..columns {
            flipped =
                flipped | self.map(|_, row| (row >> file & first_file) << (columns - 1 - file));
        }
        flipped.0[..count]
            .chunks_mut(columns)
            .for_each(<[R]>::reverse);
        flipped
    }

    pub fn contains(&self, pair: Pair) -> bool {
        self.0[pair.chaser] & bit(pair.runner) != false.into()
    }

    #[inline(always)]
    pub fn insert(&mut self, pair: Pair) {
        self.0[pair.chaser] = self.0[pair.chaser] | bit(pair.runner);
    }

    #[inline(always)]
    fn map(mut self, change: impl Fn(usize, R) -> R) -> Self {
        for index in 0..N {
            self.0[index] = change(index, self.0[index]);
        }
        self
    }
}

impl<R: Row, const N: usize> BitAnd for Pairs<R, N> {
    type Output = Self;

    #[inline(always)]
    fn bitand(self, other: Self) -> Self {
        self.map(|index, row| row & other.0[index])
    }
}

impl<R: Row, const N: usize> BitOr for Pairs<R, N> {
    type Output = Self;

    #[inline(always)]
    fn bitor(self, other: Self) -> Self {
        self.map(|index, row| row | other.0[index])
    }
}

impl<R: Row, const N: usize> Not for Pairs<R, N> {
    type Output = Self;

    #[inline(always)]
    fn not(self) -> Self {
        self.map(|_, row| !row)
    }
}

/// A step, a jump or a side jump changes a square's index by one of this many amounts, up or down.
const OFFSETS: usize = 6;

/// For each offset, upwards and downwards, the pairs in which one castle can move by it.
type Reach<R, const N: usize> = [[Pairs<R, N>; 2]; OFFSETS];

/// What the castles can do among one layout's walls.
pub(super) struct Moves<R, const N: usize> {
    offsets: [usize; OFFSETS],
    runner: Reach<R, N>,
    chaser: Reach<R, N>,
    pub runner_is_stuck: Pairs<R, N>,
    pub chaser_is_stuck: Pairs<R, N>,
    /// Both have a way to a goal, and the chaser is not on one.
    pub possible: Pairs<R, N>,
    /// Of those, the runner is on a goal.
    pub won: Pairs<R, N>,
}

impl<R: Row, const N: usize> Moves<R, N> {
    #[inline(always)]
    pub fn new(game: &Eyvan, open: &Maze, runner: Player) -> Self {
        let columns = usize::from(game.columns());
        let [goals, other_goals] = [runner, runner.opponent()].map(|player| game.goals[player]);
        let chasers = open.flood(other_goals) & !other_goals;
        let mut moves = Moves {
            offsets: [1, columns, 2, 2 * columns, columns - 1, columns + 1],
            runner: [[Pairs::none(); 2]; OFFSETS],
            chaser: [[Pairs::none(); 2]; OFFSETS],
            runner_is_stuck: Pairs::none(),
            chaser_is_stuck: Pairs::none(),
            possible: Pairs::of(game, open.flood(goals), chasers),
            won: Pairs::of(game, goals, chasers),
        };
        for (kind, (edges, stride)) in [(open.east, 1), (open.north, STRIDE)]
            .into_iter()
            .enumerate()
        {
            for (way, starts) in [edges, edges << stride].into_iter().enumerate() {
                moves.runner[kind][way] = Pairs([row(game, starts); N]);
                moves.chaser[kind][way] = Pairs::of(game, game.grid.squares, starts);
            }
        }
        for from in squares(game.grid.squares) {
            let steps = open.neighbours(from.bit());
            for other in squares(steps) {
                let ends = game.castle_moves(open, from.bit(), other.bit());
                moves.add_meeting(game, from, other, ends & !steps, ends == 0);
            }
        }
        moves
    }

    /// Notes the jumps of a castle on `from` that stands next to the other one.
    #[inline(always)]
    fn add_meeting(
        &mut self,
        game: &Eyvan,
        from: Square,
        other: Square,
        jumps: Bits,
        is_stuck: bool,
    ) {
        let (as_runner, as_chaser) = (Pair::new(game, from, other), Pair::new(game, other, from));
        for to in squares(jumps).map(|square| index(game, square)) {
            let is_that_far = |&offset: &usize| offset == to.abs_diff(as_runner.runner);
            let kind = self
                .offsets
                .iter()
                .rposition(is_that_far)
                .expect("a jump is two steps");
            let way = usize::from(to < as_runner.runner);
            self.runner[kind][way].insert(as_runner);
            self.chaser[kind][way].insert(as_chaser);
        }
        if is_stuck {
            self.runner_is_stuck.insert(as_runner);
            self.chaser_is_stuck.insert(as_chaser);
        }
    }

    /// The pairs from which the runner can move into `targets`.
    #[inline(always)]
    pub fn runner_can_enter(&self, targets: Pairs<R, N>) -> Pairs<R, N> {
        let mut pairs = Pairs::none();
        for (offset, [up, down]) in self.offsets.into_iter().zip(&self.runner) {
            pairs = pairs
                | targets
                    .map(|index, row| row >> offset & up.0[index] | row << offset & down.0[index]);
        }
        pairs
    }

    /// The pairs from which the chaser can move into `targets`.
    #[inline(always)]
    pub fn chaser_can_enter(&self, targets: Pairs<R, N>) -> Pairs<R, N> {
        // Nobody can step onto the other castle.
        let targets = targets.map(|index, row| row & !bit::<R>(index));
        let padded = [Pairs::<R, N>::none().0, targets.0, Pairs::<R, N>::none().0];
        let mut pairs = Pairs::none();
        for (offset, [up, down]) in self.offsets.into_iter().zip(&self.chaser) {
            let above = &padded.as_flattened()[N + offset..][..N];
            let below = &padded.as_flattened()[N - offset..][..N];
            pairs = pairs
                .map(|index, row| row | above[index] & up.0[index] | below[index] & down.0[index]);
        }
        pairs
    }
}
