//! A bound on how soon a castle can reach a goal, which spares the prover most of its tree.

use crate::rules::eyvan::maze::Maze;
use crate::rules::square::Bits;
use crate::rules::{Eyvan, EyvanPosition, Player};

/// False only if `runner` cannot win in `turns` turns against an opponent who declines every bonus.
///
/// It follows the squares where each castle might be, and is generous wherever it is unsure: no
/// wall is ever placed, any meeting allows a jump, and a horse removes every wall.
pub fn might_arrive(rules: &Eyvan, position: &EyvanPosition, runner: Player, turns: u8) -> bool {
    if position.mover == runner && position.bonus.is_some() {
        return true;
    }
    let unspent = !position.spent[runner];
    let (mut own, mut other) = (
        position.castles[runner].bit(),
        position.castles[runner.opponent()].bit(),
    );
    let mut maze = position.open;
    for turn in 0..turns {
        if turn > 0 || position.mover != runner {
            other |= one_move(&maze, other, own);
        }
        let landed = one_turn(&maze, own, other, rules.cannons & unspent);
        if landed & rules.goals[runner] != 0 {
            return true;
        }
        if landed & rules.horses & unspent != 0 {
            maze = rules.grid.edges;
        }
        own |= landed;
    }
    false
}

fn one_move(maze: &Maze, from: Bits, other: Bits) -> Bits {
    let steps = maze.neighbours(from);
    steps | maze.neighbours(steps & other)
}

fn one_turn(maze: &Maze, from: Bits, other: Bits, mut cannons: Bits) -> Bits {
    let mut landed = one_move(maze, from, other);
    while landed & cannons != 0 {
        let pause = one_move(maze, landed & cannons, other);
        cannons &= !landed;
        landed |= pause | one_move(maze, pause, other);
    }
    landed
}
