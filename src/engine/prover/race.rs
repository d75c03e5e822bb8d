//! Races that no wall, figure or castle can change any more.

use arrayvec::ArrayVec;

use crate::rules::eyvan::{maze::Maze, wall_set::WallSet};
use crate::rules::square::{Bits, STRIDE};
use crate::rules::{Eyvan, EyvanPosition, Player};

/// The plies to the leader's win, if the chaser can neither shut one of its shortest ways with these
/// `walls` nor come next to it in time. The ways have so many `steps` along these `edges`.
///
/// The chaser is taken to be on every square that it could have reached, all at once.
pub fn clear_run(
    game: &Eyvan,
    position: &EyvanPosition,
    leader: Player,
    steps: u8,
    edges: Maze,
    walls: WallSet,
) -> Option<u8> {
    if position.bonus.is_some() {
        return None;
    }
    let (chaser, is_first) = (leader.opponent(), leader == position.mover);
    let safe_edges = edges.without(walls.edges());
    let live_figures = |player: Player| (game.cannons | game.horses) & !position.spent[player];
    let upsets = game.goals[chaser] | live_figures(chaser);
    let detours = live_figures(leader) & !game.goals[leader];
    let (mut front, mut chasers) = (
        position.castles[leader].bit(),
        position.castles[chaser].bit(),
    );
    for step in 0..steps {
        let is_before_any_reply = step == 0 && is_first;
        if !is_before_any_reply {
            chasers |= position.open.neighbours(chasers);
        }
        let edges = if is_before_any_reply {
            edges
        } else {
            safe_edges
        };
        front = edges.neighbours(front & !chasers) & !(chasers | detours);
        if front == 0 || !is_before_any_reply && chasers & upsets != 0 {
            return None;
        }
    }
    (front & game.goals[leader] != 0).then(|| 2 * steps - u8::from(is_first))
}

/// The steps of a castle's shortest ways, and their edges.
pub(super) fn shortest_ways(game: &Eyvan, position: &EyvanPosition, player: Player) -> (u8, Maze) {
    let (open, mut within) = (&position.open, ArrayVec::<Bits, 128>::new());
    let mut reached = position.castles[player].bit();
    while reached & game.goals[player] == 0 {
        within.push(reached);
        reached |= open.neighbours(reached);
    }
    let mut layer = reached & game.goals[player];
    let mut squares = layer;
    for nearer in within.iter().rev() {
        layer = open.neighbours(layer) & nearer;
        squares |= layer;
    }
    let edges = Maze {
        north: open.north & squares & squares >> STRIDE,
        east: open.east & squares & squares >> 1,
    };
    (within.len() as u8, edges)
}

/// The walls that the chaser might ever place on these `edges` of the runner's way. One that would
/// shut the runner in stays illegal until the runner is past it.
pub(super) fn possible_walls(
    game: &Eyvan,
    position: &EyvanPosition,
    runner: Player,
    edges: Maze,
) -> WallSet {
    let chasing = EyvanPosition {
        mover: runner.opponent(),
        ..*position
    };
    let mut walls = game.wall_candidates(&chasing) & WallSet::over(edges);
    for wall in (walls & game.grid.circuit_closers(&position.open)).iter() {
        let under = Maze::under(wall);
        let room = position
            .open
            .without(under)
            .flood(position.castles[runner].bit());
        let exits = Maze {
            north: room | room >> STRIDE,
            east: room | room >> 1,
        };
        if room & game.goals[runner] == 0 && !under.without(exits).meets(edges) {
            walls.remove(wall);
        }
    }
    walls
}
