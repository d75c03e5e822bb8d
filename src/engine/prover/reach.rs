//! A bound on how soon a castle can reach a goal, which spares the prover most of its tree.

use crate::rules::eyvan::maze::Maze;
use crate::rules::square::Bits;
use crate::rules::{Eyvan, EyvanPosition, Player};

/// False only if `runner` cannot win in `turns` turns against an opponent who declines every bonus.
///
/// It follows the squares where each castle might be, and is generous wherever it is unsure: no
/// wall is ever placed, any meeting allows a jump, and a horse removes every wall.
#[inline(always)]
pub fn might_arrive(rules: &Eyvan, position: &EyvanPosition, runner: Player, turns: u8) -> bool {
    if position.mover == runner && position.bonus.is_some() {
        return true;
    }
    let unspent = !position.spent[runner];
    let (mut own, mut other) = (
        position.castles[runner].bit(),
        position.castles[runner.opponent()].bit(),
    );
    let cannons = rules.cannons & unspent;
    // The squares where the runner might be after a horse.
    let mut free = 0;
    for turn in 0..turns {
        if turn > 0 || position.mover != runner {
            let maze = if free == 0 {
                &position.open
            } else {
                &rules.grid.edges
            };
            other |= one_move(maze, other, own | free);
        }
        own |= one_turn(&position.open, own, other, cannons);
        if free != 0 {
            free |= one_turn(&rules.grid.edges, free, other, cannons);
        }
        if (own | free) & rules.goals[runner] != 0 {
            return true;
        }
        free |= own & rules.horses & unspent;
    }
    false
}

#[inline(always)]
fn one_move(maze: &Maze, from: Bits, other: Bits) -> Bits {
    let steps = maze.neighbours(from);
    steps | maze.neighbours(steps & other)
}

#[inline(always)]
fn one_turn(maze: &Maze, from: Bits, other: Bits, mut cannons: Bits) -> Bits {
    let mut landed = one_move(maze, from, other);
    while landed & cannons != 0 {
        let pause = one_move(maze, landed & cannons, other);
        cannons &= !landed;
        landed |= pause | one_move(maze, pause, other);
    }
    landed
}
