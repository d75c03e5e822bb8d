//! The board as a player sees it: facing their goals, and mirrored so that the goal they are making
//! for is on the left.
//!
//! Squares and walls are spots on a lattice of half steps. The network is told where a spot lies from
//! a castle or from a goal, never where it is on the board, so that what it knows holds on any board.

use super::ids::{self, BLOCK};
use super::survey::Way;
use crate::engine::strategy::MoveId;
use crate::rules::square::{Bits, STRIDE, block, squares};
use crate::rules::{ByPlayer, Eyvan, EyvanPosition, Player};

/// The furthest that two spots can be apart along one axis.
const FURTHEST: i32 = 2 * (STRIDE as i32 - 1);
const OFFSETS: i32 = 2 * FURTHEST + 1;
/// How far a castle sees. Spots beyond count as on the edge of its window.
const SIGHT: i32 = 8;
const WINDOW: i32 = 2 * SIGHT + 1;

/// For each offset between two spots, its index in a castle's window.
static WINDOW_INDICES: [u16; (OFFSETS * OFFSETS) as usize] = {
    const fn along(offset: i32) -> i32 {
        let from_edge = offset - FURTHEST + SIGHT;
        if from_edge < 0 {
            0
        } else if from_edge >= WINDOW {
            WINDOW - 1
        } else {
            from_edge
        }
    }
    let mut indices = [0; _];
    let mut index = 0;
    while index < OFFSETS * OFFSETS {
        indices[index as usize] = (along(index / OFFSETS) * WINDOW + along(index % OFFSETS)) as u16;
        index += 1;
    }
    indices
};

/// The offsets from a goal that are told apart: inwards along its rank, and back from it.
const INWARDS: (i32, i32) = (-4, 10);
const BACK: (i32, i32) = (-2, 18);

/// Squares have even coordinates. Walls have spots of their own, which may coincide with squares.
#[derive(Clone, Copy, Default)]
pub(super) struct Spot {
    /// `y * OFFSETS + x`, so that an offset is one subtraction.
    place: u16,
    from_goal: u16,
}

impl Spot {
    pub const ROUND_CASTLE: usize = (WINDOW * WINDOW) as usize;
    /// For a wall: the offsets from the left or the right end, of single goals or of a row of them.
    pub const WALLS_FROM_GOAL: usize = Self::count_from_goal(1);
    /// The same for a square.
    pub const SQUARES_FROM_GOAL: usize = Self::count_from_goal(2);

    const fn count_from_goal(spacing: i32) -> usize {
        (4 * ((INWARDS.1 - INWARDS.0) / spacing + 1) * ((BACK.1 - BACK.0) / spacing + 1)) as usize
    }

    #[inline(always)]
    pub fn index_from_goal(self) -> usize {
        self.from_goal.into()
    }

    /// Below [`Spot::ROUND_CASTLE`].
    #[inline(always)]
    pub fn index_round(self, centre: Spot) -> usize {
        const NO_OFFSET: usize = (FURTHEST * OFFSETS + FURTHEST) as usize;
        WINDOW_INDICES[NO_OFFSET + usize::from(self.place) - usize::from(centre.place)].into()
    }
}

type Spots = [Spot; (ids::CASTLE + 1) * BLOCK];

/// The spot of each wall and castle move, for each player, plain and mirrored.
pub(super) struct Lattice {
    spots: ByPlayer<[Spots; 2]>,
    has_goal_row: ByPlayer<bool>,
    /// Both leave out a middle file.
    left_half: Bits,
    right_half: Bits,
}

#[derive(Clone, Copy)]
pub(super) struct View<'a> {
    spots: &'a Spots,
    pub castle: Spot,
}

impl View<'_> {
    #[inline(always)]
    pub fn spot(&self, id: MoveId) -> Spot {
        self.spots[id.index()]
    }
}

impl Lattice {
    pub fn new(game: &Eyvan) -> Lattice {
        let half = game.columns() / 2;
        let left_half = block(half, game.rows());
        Lattice {
            spots: ByPlayer::from_fn(|player| {
                [false, true].map(|is_mirrored| spots_of(game, player, is_mirrored))
            }),
            has_goal_row: ByPlayer::from_fn(|player| has_goal_row(game, player)),
            left_half,
            right_half: left_half << (game.columns() - half),
        }
    }

    #[inline(always)]
    pub fn view(&self, position: &EyvanPosition, way: &Way, player: Player) -> View<'_> {
        let castle = position.castles[player];
        let sides = |set: Bits| [set & self.left_half != 0, set & self.right_half != 0];
        let [left, right] = match sides(way.ends) {
            [left, right] if left != right && !self.has_goal_row[player] => [left, right],
            _ => sides(castle.bit()),
        };
        // On the middle file P2 is mirrored as well as turned, since Eyvan's figures match under a
        // half turn.
        let is_mirrored = right || !left && player == Player::Two;
        let spots = &self.spots[player][usize::from(is_mirrored)];
        View {
            spots,
            castle: spots[ids::castle(castle).index()],
        }
    }
}

pub(super) fn has_goal_row(game: &Eyvan, player: Player) -> bool {
    game.goals[player].count_ones() > 2
}

fn spots_of(game: &Eyvan, player: Player, is_mirrored: bool) -> Spots {
    const CENTRES: [(u8, u8); 5] = [(1, 1), (1, 1), (0, 1), (1, 0), (0, 0)];
    const LONG_VERTICAL: usize = 1;
    let (right, top) = (2 * (game.columns() - 1), 2 * (game.rows() - 1));
    let goals = || squares(game.goals[player]);
    let lean: i32 = goals()
        .map(|goal| 4 * i32::from(goal.rank()) - i32::from(top))
        .sum();
    let seen = |x: u8, y: u8| {
        (
            i32::from(if is_mirrored { right - x } else { x }),
            i32::from(if lean < 0 { top - y } else { y }),
        )
    };
    let seen_goals = || goals().map(|goal| seen(2 * goal.file(), 2 * goal.rank()));
    let left_goal = seen_goals().max_by_key(|&(x, y)| (-x, y));
    let (left_goal, right_goal) = left_goal
        .zip(seen_goals().max())
        .expect("a player has a goal");

    let mut spots = [Spot::default(); _];
    let places = game.wall_places().0.into_iter().chain([game.grid.squares]);
    for (block, places) in places.enumerate() {
        // The two long walls share their centres, so the vertical ones move aside onto the squares'
        // spots.
        let aside = i32::from(block == LONG_VERTICAL);
        let spacing = if block == ids::CASTLE { 2 } else { 1 };
        let along = |offset: i32, (least, most): (i32, i32)| {
            let index = (offset.clamp(least, most) - least) / spacing;
            (index, (most - least) / spacing + 1)
        };
        for square in squares(places) {
            let (x, y) = seen(
                2 * square.file() + CENTRES[block].0,
                2 * square.rank() + CENTRES[block].1,
            );
            let is_right = 2 * x > left_goal.0 + right_goal.0;
            let (inwards, back) = if is_right {
                (right_goal.0 - x, right_goal.1 - y)
            } else {
                (x - left_goal.0, left_goal.1 - y)
            };
            let (column, columns) = along(inwards - aside, INWARDS);
            let (row, rows) = along(back - aside, BACK);
            let anchor = 2 * i32::from(has_goal_row(game, player)) + i32::from(is_right);
            spots[ids::in_block(block, square.index()).index()] = Spot {
                place: ((y - aside) * OFFSETS + x - aside) as u16,
                from_goal: ((anchor * rows + row) * columns + column) as u16,
            };
        }
    }
    spots
}
