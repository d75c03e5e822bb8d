//! A castle that makes for the other player's goal.

use super::ways::{steps_to, way};
use crate::rules::square::squares;
use crate::rules::{Eyvan, EyvanPosition, History, Player, Position, Ruleset};

/// The positions before and after a move.
type Change<'a> = [&'a EyvanPosition; 2];

/// Whether a player's last two moves made for the wrong goal, or the last one ended on it.
pub fn is_astray(history: &History, player: Player) -> bool {
    let Ruleset::Eyvan(rules) = history.game() else {
        return false;
    };
    let mut moves = own_moves(&history.positions()[..=history.cursor()], player)
        .rev()
        .map(|(_, change)| change);
    moves
        .next()
        .is_some_and(|last| shows_error(rules, moves.next(), last))
}

/// The indices of a player's moves that belong to a walk to the wrong goal, in the whole line. Those that
/// happened to shorten the right way too are left out.
pub fn astray_moves(history: &History, player: Player) -> Vec<usize> {
    let Ruleset::Eyvan(rules) = history.game() else {
        return Vec::new();
    };
    let (mut astray, mut walk, mut earlier) = (Vec::new(), Vec::new(), None);
    for (ply, change @ [before, after]) in own_moves(history.positions(), player) {
        if !nears_wrong_goal(rules, change) || before.bonus.is_some() {
            walk.clear();
        } else if shows_error(rules, earlier, change) {
            astray.extend(walk.drain(..).chain([ply]));
        } else if way(rules, after, player) > way(rules, before, player) {
            walk.push(ply);
        }
        earlier = Some(change);
    }
    astray
}

fn own_moves(
    positions: &[Position],
    player: Player,
) -> impl DoubleEndedIterator<Item = (usize, Change<'_>)> {
    positions
        .windows(2)
        .enumerate()
        .filter_map(move |(ply, pair)| match pair {
            [Position::Eyvan(before), Position::Eyvan(after)] if before.mover == player => {
                Some((ply, [before, after]))
            }
            _ => None,
        })
}

fn shows_error(rules: &Eyvan, earlier: Option<Change>, last: Change) -> bool {
    ends_on_wrong_goal(rules, last)
        || strays(rules, last) && earlier.is_some_and(|earlier| strays(rules, earlier))
}

fn nears_wrong_goal(rules: &Eyvan, [before, after]: Change) -> bool {
    let (mover, wrong) = (before.mover, rules.goals[before.mover.opponent()]);
    before.castles != after.castles
        && steps_to(after, mover, wrong) < steps_to(before, mover, wrong)
}

/// Whether a move goes from the right goal towards the wrong one, which is nearer, and not for a
/// figure that is nearer still.
pub(super) fn strays(rules: &Eyvan, change @ [before, after]: Change) -> bool {
    let mover = before.mover;
    let figures = (rules.cannons | rules.horses) & !after.spent[mover];
    let to_wrong_goal = steps_to(after, mover, rules.goals[mover.opponent()]);
    let is_for_a_figure = squares(figures).any(|figure| {
        let [was, is] = change.map(|position| steps_to(position, mover, figure.bit()));
        is < was && is < to_wrong_goal
    });
    nears_wrong_goal(rules, change)
        && way(rules, after, mover) > way(rules, before, mover)
        && to_wrong_goal < Some(way(rules, after, mover))
        && !is_for_a_figure
}

/// Whether a move ends on the other player's corner, though the castle's way need not lead there.
pub(super) fn ends_on_wrong_goal(rules: &Eyvan, [before, after]: Change) -> bool {
    let (mover, wrong) = (before.mover, rules.goals[before.mover.opponent()]);
    let (from, to) = (before.castles[mover], after.castles[mover]);
    let way_round = || {
        let others = squares(before.open.neighbours(from.bit()) & !wrong);
        others
            .filter_map(|step| before.open.distance(step, rules.goals[mover]))
            .min()
    };
    to.is_in(wrong)
        && !from.is_in(wrong)
        && wrong.count_ones() <= 2
        && way_round().is_some_and(|steps| steps <= way(rules, after, mover))
}
