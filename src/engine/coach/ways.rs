//! Lengths of ways in Eyvan, from which the coach's reasons are read.

use crate::rules::square::{Bits, squares};
use crate::rules::{Eyvan, EyvanPosition, Figure, Game, Move, Player, Square, Wall};

/// The steps from a player's castle to the nearest of some squares.
pub fn steps_to(position: &EyvanPosition, player: Player, targets: Bits) -> Option<u8> {
    position.open.distance(position.castles[player], targets)
}

pub fn way(rules: &Eyvan, position: &EyvanPosition, player: Player) -> u8 {
    steps_to(position, player, rules.goals[player]).unwrap_or(u8::MAX)
}

pub fn turn_of(mover: Player, position: &EyvanPosition) -> EyvanPosition {
    EyvanPosition {
        mover,
        bonus: None,
        ..*position
    }
}

/// Each wall that `builder` could place, were it their turn, with the steps that it would cost the
/// other player.
pub fn threats(rules: &Eyvan, position: &EyvanPosition, builder: Player) -> Vec<(Wall, u8)> {
    let (position, victim) = (turn_of(builder, position), builder.opponent());
    let now = way(rules, &position, victim);
    let cost = |wall| {
        way(
            rules,
            &rules.play_unchecked(&position, Move::Wall(wall)),
            victim,
        ) - now
    };
    rules
        .legal_walls(&position)
        .iter()
        .map(|wall| (wall, cost(wall)))
        .collect()
}

/// The most steps that one wall of the builder's could cost the other player.
pub fn worst_threat(rules: &Eyvan, position: &EyvanPosition, builder: Player) -> u8 {
    threats(rules, position, builder)
        .into_iter()
        .map(|(_, steps)| steps)
        .max()
        .unwrap_or(0)
}

/// The walls of the builder's that cost steps in `open`, and are illegal or cost nothing in `guarded`.
/// The worst is last.
pub fn averted(
    rules: &Eyvan,
    [open, guarded]: [&EyvanPosition; 2],
    builder: Player,
) -> Vec<(Wall, u8)> {
    let (mut walls, left) = (
        threats(rules, open, builder),
        threats(rules, guarded, builder),
    );
    walls.retain(|&(wall, steps)| {
        steps > 0
            && !left
                .iter()
                .any(|&(other, steps)| other == wall && steps > 0)
    });
    walls.sort_by_key(|&(_, steps)| steps);
    walls
}

/// The goal of a player's that gets further by most from `before` to `after`, and by how many steps:
/// `None` if it is cut off.
pub fn goal_put_off(
    rules: &Eyvan,
    [before, after]: [&EyvanPosition; 2],
    player: Player,
) -> Option<(Square, Option<u8>)> {
    let put_off = squares(rules.goals[player]).filter_map(|goal| {
        let near = steps_to(before, player, goal.bit())?;
        // The castle is left where it was, so that only walls count.
        match after.open.distance(before.castles[player], goal.bit()) {
            None => Some((goal, None)),
            Some(far) => (far > near).then(|| (goal, Some(far - near))),
        }
    });
    put_off.max_by_key(|&(_, steps)| steps.unwrap_or(u8::MAX))
}

/// The nearest kind of unspent figure that a player's castle is nearer to in `near` than in `far`.
pub fn figure_nearer(
    rules: &Eyvan,
    [far, near]: [&EyvanPosition; 2],
    player: Player,
) -> Option<Figure> {
    let distance = |position, figures: Bits| {
        steps_to(position, player, figures & !near.spent[player]).unwrap_or(u8::MAX)
    };
    let figures = [
        (Figure::Cannon, rules.cannons),
        (Figure::Horse, rules.horses),
    ]
    .into_iter();
    let nearer = figures.filter(|&(_, figures)| distance(near, figures) < distance(far, figures));
    Some(
        nearer
            .min_by_key(|&(_, figures)| distance(near, figures))?
            .0,
    )
}

/// How many different shortest ways a player has.
pub fn count_ways(rules: &Eyvan, position: &EyvanPosition, player: Player) -> u64 {
    let (mut counts, mut layer) = ([0u64; Bits::BITS as usize], position.castles[player].bit());
    counts[position.castles[player].index()] = 1;
    let mut seen = layer;
    while layer & rules.goals[player] == 0 && layer != 0 {
        let next = position.open.neighbours(layer) & !seen;
        for square in squares(next) {
            let sources = squares(position.open.neighbours(square.bit()) & layer);
            counts[square.index()] = sources.map(|source| counts[source.index()]).sum();
        }
        (layer, seen) = (next, seen | next);
    }
    squares(layer & rules.goals[player])
        .map(|goal| counts[goal.index()])
        .sum()
}
