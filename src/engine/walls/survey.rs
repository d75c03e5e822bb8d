//! Each castle's shortest ways to a goal, found by flood fills, and how open they are to attack.

use std::cell::OnceCell;

use arrayvec::ArrayVec;

use super::ids;
use super::threats::Threats;
use crate::engine::network::Inputs;
use crate::engine::strategy::MoveId;
use crate::rules::eyvan::{maze::Maze, wall_set::WallSet};
use crate::rules::square::{Bits, STRIDE, squares};
use crate::rules::{ByPlayer, Eyvan, EyvanPosition, Hand, Player};

/// How far off a figure can be and still be noticed.
pub(super) const FIGURE_HORIZON: usize = 8;
pub(super) const GOAL_HORIZON: usize = 18;
/// As many as the largest board has edges.
const MOST_WALLS: usize = 220;

pub(in crate::engine) struct Survey {
    pub ways: ByPlayer<Way>,
    /// The worst that one wall can do to each player.
    pub threats: ByPlayer<Threats>,
    /// The places where a wall collides with none.
    pub free: WallSet,
    /// The places where a wall touches other walls or the rim at two points. No other wall can cut
    /// a castle off.
    pub joining: WallSet,
    /// The walls on the board. One loop over them is guessed wrong less often than one for each kind.
    pub walls: ArrayVec<MoveId, MOST_WALLS>,
    /// Worked out when the network is first asked.
    pub inputs: OnceCell<Inputs>,
}

/// All of one castle's shortest ways together.
pub(in crate::engine) struct Way {
    pub steps: i32,
    pub squares: Bits,
    pub edges: Maze,
    /// The goals that they end on.
    pub ends: Bits,
    /// How many squares there are to choose from, up to three, at each of the first four steps and
    /// of the last four: two bits a step.
    pub first_widths: u8,
    pub last_widths: u8,
    /// The squares where there are at most two to choose from.
    pub narrows: Bits,
    /// The edges that a long wall could still shut.
    pub exposed: Maze,
    /// How many of the last steps are past all of those.
    pub safe_steps: i32,
    /// How many squares are no further off than the goal.
    pub room: u32,
    /// How much further off the next goal is, up to [`GOAL_HORIZON`]; `None` if it is walled off.
    pub next_goal: Option<usize>,
    /// The steps to the other castle, if it is nearer than the goal.
    pub castle_steps: Option<usize>,
    /// The steps to the nearest cannon and horse that are not spent, up to [`FIGURE_HORIZON`].
    pub figure_steps: [usize; 2],
    /// Whether a figure that is not spent lies ahead.
    pub has_figure: bool,
}

impl Survey {
    #[inline(always)]
    pub(super) fn new(game: &Eyvan, position: &EyvanPosition) -> Survey {
        let free = game.free_places(position);
        let joining = game.grid.joining_places(&position.open);
        let within_reach = (free & sizes_in(Hand { long: 1, short: 0 })).edges();
        let ways = ByPlayer([
            Way::new(game, position, Player::One, within_reach),
            Way::new(game, position, Player::Two, within_reach),
        ]);
        let threats = ByPlayer([
            Threats::against(Player::One, game, position, &ways, free & joining),
            Threats::against(Player::Two, game, position, &ways, free & joining),
        ]);
        let mut walls = ArrayVec::new();
        for (kind, set) in game.placed_walls(position).0.into_iter().enumerate() {
            for square in squares(set) {
                walls.push(ids::in_block(kind, square.index()));
            }
        }
        Survey {
            ways,
            threats,
            free,
            joining,
            walls,
            inputs: OnceCell::new(),
        }
    }
}

impl Way {
    #[inline(always)]
    fn new(game: &Eyvan, position: &EyvanPosition, player: Player, within_reach: Maze) -> Way {
        let (open, goals) = (&position.open, game.goals[player]);
        // `within[n]` is the squares at most `n` steps off. A legal position has a way, so this
        // ends.
        let mut within = ArrayVec::<Bits, 128>::new();
        let mut reached = position.castles[player].bit();
        while reached & goals == 0 {
            within.push(reached);
            reached |= open.neighbours(reached);
        }

        let ends = reached & goals;
        let (mut layer, mut squares, mut narrows) = (ends, ends, 0);
        let (mut first_widths, mut last_widths) = (0, 0);
        for (steps_back, &nearer) in within.iter().rev().enumerate() {
            first_widths = first_widths << 2 | layer.count_ones().min(3) as u8;
            if steps_back < 4 {
                last_widths = first_widths;
            }
            layer = open.neighbours(layer) & nearer;
            squares |= layer;
            narrows |= if layer.count_ones() <= 2 { layer } else { 0 };
        }

        let edges = Maze {
            north: open.north & squares & squares >> STRIDE,
            east: open.east & squares & squares >> 1,
        };
        let exposed = Maze {
            north: edges.north & within_reach.north,
            east: edges.east & within_reach.east,
        };
        let exposed_squares = ends_of(exposed);
        let other = position.castles[player.opponent()].bit();
        let mut figure_steps = [FIGURE_HORIZON; 2];
        for (steps, figures) in figure_steps.iter_mut().zip([game.cannons, game.horses]) {
            let live = figures & !position.spent[player];
            if live & reached != 0 {
                *steps = within
                    .iter()
                    .take(FIGURE_HORIZON)
                    .filter(|&&near| near & live == 0)
                    .count();
            }
        }
        Way {
            steps: within.len() as i32,
            squares,
            edges,
            ends,
            first_widths,
            last_widths,
            narrows,
            exposed,
            safe_steps: within
                .iter()
                .rev()
                .take_while(|&&near| exposed_squares & !near == 0)
                .count() as i32,
            room: reached.count_ones(),
            next_goal: steps_further(open, reached, goals & !reached),
            castle_steps: (reached & other != 0)
                .then(|| within.iter().filter(|&&near| near & other == 0).count()),
            figure_steps,
            has_figure: (game.cannons | game.horses) & !position.spent[player] & squares & !layer
                != 0,
        }
    }

    /// The edges that lead to or from a narrow square.
    #[inline(always)]
    pub fn narrow_edges(&self) -> Maze {
        let Way { edges, narrows, .. } = *self;
        Maze {
            north: edges.north & (narrows | narrows >> STRIDE),
            east: edges.east & (narrows | narrows >> 1),
        }
    }
}

#[inline(always)]
fn steps_further(open: &Maze, mut reached: Bits, targets: Bits) -> Option<usize> {
    let mut steps = 0;
    while targets != 0 && reached & targets == 0 && steps < GOAL_HORIZON {
        let wider = reached | open.neighbours(reached);
        if wider == reached {
            return None;
        }
        (reached, steps) = (wider, steps + 1);
    }
    Some(steps)
}

/// The squares on either side of some edges.
#[inline(always)]
pub(super) fn ends_of(edges: Maze) -> Bits {
    edges.north | edges.north << STRIDE | edges.east | edges.east << 1
}

/// Every wall of the sizes that a hand holds.
#[inline(always)]
pub(super) fn sizes_in(hand: Hand) -> WallSet {
    let all_if_any = |count: u8| if count > 0 { Bits::MAX } else { 0 };
    WallSet([
        all_if_any(hand.long),
        all_if_any(hand.long),
        all_if_any(hand.short),
        all_if_any(hand.short),
    ])
}
