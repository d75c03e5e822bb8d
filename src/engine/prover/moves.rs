//! The moves that a proof has to try, the likeliest to settle it first.

use arrayvec::ArrayVec;

use super::{race, reach};
use crate::engine::strategy::MOST_CANDIDATES;
use crate::rules::eyvan::wall_set::WallSet;
use crate::rules::square::{Bits, squares};
use crate::rules::{Eyvan, EyvanPosition, Game, Move, Player, Position, Ruleset};

pub type Moves = ArrayVec<Move, MOST_CANDIDATES>;

/// Without listing every move, whether a wall or a castle's move is worth trying. Others are not
/// known to be.
pub fn includes(
    rules: &Ruleset,
    position: &Position,
    attacker: Player,
    turns: u8,
    mv: Move,
) -> bool {
    let (Ruleset::Eyvan(rules), Position::Eyvan(position)) = (rules, position) else {
        return false;
    };
    match mv {
        Move::Castle(to) => to.is_in(rules.destinations(position)),
        Move::Wall(wall) if position.bonus.is_none() => {
            let mut only = WallSet::default();
            only.0[WallSet::kind_of(wall)] = wall.square.bit();
            let free = only & rules.wall_candidates(position);
            !rules.legal_among(free, position, free).is_empty()
                && has_time_for_a_wall(rules, position, attacker, turns)
        }
        _ => false,
    }
}

pub fn list(rules: &Ruleset, position: &Position, attacker: Player, turns: u8, moves: &mut Moves) {
    match (rules, position) {
        (Ruleset::Eyvan(rules), Position::Eyvan(position)) if rules.destinations(position) != 0 => {
            moves.extend(squares(rules.destinations(position)).map(Move::Castle));
            moves.sort_by_key(|mv| match *mv {
                Move::Castle(to) => position.open.distance(to, rules.goals[position.mover]),
                _ => None,
            });
            if position.bonus.is_some() {
                moves.push(Move::Pass);
            } else if has_time_for_a_wall(rules, position, attacker, turns) {
                list_walls(rules, position, attacker, moves);
            }
        }
        // The rules list captures and castle moves first.
        _ => rules.for_each_move(position, |mv| moves.push(mv)),
    }
}

/// The walls across the attacker's way come first, then those that touch a wall. The defender tries
/// the former even before a step.
fn list_walls(rules: &Eyvan, position: &EyvanPosition, attacker: Player, moves: &mut Moves) {
    let mut walls = rules.legal_walls(position);
    if walls.is_empty() {
        return;
    }
    let (steps, edges) = (
        moves.len(),
        race::shortest_ways(rules, position, attacker).1,
    );
    let groups = [
        WallSet::over(edges),
        rules.grid.touching_places(&position.open),
        WallSet([Bits::MAX; 4]),
    ];
    for (number, group) in groups.into_iter().enumerate() {
        (walls & group)
            .iter()
            .for_each(|wall| moves.push(Move::Wall(wall)));
        walls = walls & WallSet(group.0.map(|set| !set));
        if number == 0 && position.mover != attacker {
            moves.rotate_left(steps);
        }
    }
}

fn has_time_for_a_wall(
    rules: &Eyvan,
    position: &EyvanPosition,
    attacker: Player,
    turns: u8,
) -> bool {
    let after = EyvanPosition {
        mover: attacker.opponent(),
        ..*position
    };
    position.mover != attacker
        || reach::might_arrive(rules, &after, attacker, turns.saturating_sub(1))
}
