//! What can truly be said for a move in Eyvan.

use super::HintReason;
use super::ways::{
    averted, count_ways, figure_nearer, goal_put_off, steps_to, threats, turn_of, way, worst_threat,
};
use crate::engine::Prover;
use crate::rules::square::squares;
use crate::rules::{Eyvan, EyvanPosition, Figure, Game, Move, Position, Ruleset, Square, Travel};

/// A way round has at least so many squares.
const LEAST_DETOUR: usize = 6;

pub fn explain(rules: &Eyvan, before: &EyvanPosition, mv: Move) -> Option<HintReason> {
    let (mover, after) = (before.mover, &rules.play_unchecked(before, mv));
    let was_lost = wins_this_turn(rules, &turn_of(mover.opponent(), before));
    if after.mover != mover && was_lost && !wins_this_turn(rules, after) {
        return Some(HintReason::StopsTheirWin);
    }
    let left = way(rules, after, mover);
    let saved = way(rules, before, mover).saturating_sub(left);
    match (mv, after.bonus) {
        (_, Some(Figure::Cannon)) => Some(HintReason::ReachesCannon),
        (_, Some(Figure::Horse)) => Some(HintReason::ReachesHorse),
        (Move::Castle(_), _) if jumps(rules, before, mv) => Some(HintReason::Jumps),
        (Move::Castle(_), _) if saved > 0 => Some(HintReason::ShortensOwnWay { left }),
        (Move::Castle(_), _) => {
            figure_nearer(rules, [before, after], mover).map(HintReason::HeadsFor)
        }
        (Move::Wall(_), _) => explain_wall(rules, before, after),
        (Move::TakeWall(_), _) if saved > 0 => Some(HintReason::OpensOwnWay { steps: saved }),
        (Move::TakeWall(_), _) => {
            let walls_in_hand =
                |position: &EyvanPosition| position.hand(mover).long + position.hand(mover).short;
            (walls_in_hand(after) > walls_in_hand(before)).then_some(HintReason::GainsWall)
        }
        (Move::TakeFromHand(_), _) => Some(HintReason::TakesTheirWall),
        _ => before.bonus.map(|_| HintReason::KeepsBonus),
    }
}

fn explain_wall(
    rules: &Eyvan,
    before: &EyvanPosition,
    after: &EyvanPosition,
) -> Option<HintReason> {
    let (mover, opponent, change) = (before.mover, before.mover.opponent(), [before, after]);
    let steps = way(rules, after, opponent) - way(rules, before, opponent);
    if steps > 0 {
        return Some(HintReason::LengthensTheirWay { steps });
    }
    let [was_feared, is_feared] = change
        .map(|position| way(rules, position, mover) + worst_threat(rules, position, opponent));
    let [could, can] = change.map(|position| worst_threat(rules, position, mover));

    let goal =
        goal_put_off(rules, change, opponent).filter(|_| rules.goals[opponent].count_ones() == 2);
    let [ways_before, ways_after] = change.map(|position| count_ways(rules, position, opponent));
    let detours = |position| {
        threats(rules, position, mover)
            .iter()
            .filter(|threat| threat.1 > 0)
            .count()
    };
    let facts = [
        (is_feared < was_feared).then_some(HintReason::GuardsOwnWay),
        goal.map(|(goal, steps)| {
            steps.map_or(HintReason::ShutsTheirGoal { goal }, |steps| {
                HintReason::PutsOffTheirGoal { goal, steps }
            })
        }),
        (can > could).then_some(HintReason::PreparesWall { steps: can }),
        averted(rules, change, opponent)
            .pop()
            .map(|(_, steps)| HintReason::ForestallsWall { steps }),
        figure_nearer(rules, [after, before], opponent).map(HintReason::KeepsThemFrom),
        (ways_after < ways_before).then_some(HintReason::NarrowsTheirWay),
        (detours(after) > detours(before)).then_some(HintReason::PreparesWall { steps: can }),
        closes_own_detour(rules, change).then_some(HintReason::ClosesOwnDetour),
    ];
    facts.into_iter().flatten().next()
}

/// A wall may not shut a castle in, so one that takes away the long way round protects the short one.
fn closes_own_detour(rules: &Eyvan, change @ [before, after]: [&EyvanPosition; 2]) -> bool {
    let mover = before.mover;
    let is_further = |square: Square| {
        let [was, is] =
            change.map(|position| steps_to(position, mover, square.bit()).unwrap_or(u8::MAX));
        is > was
    };
    way(rules, after, mover) == way(rules, before, mover)
        && squares(rules.grid.squares)
            .filter(|&square| is_further(square))
            .count()
            >= LEAST_DETOUR
}

fn jumps(rules: &Eyvan, position: &EyvanPosition, mv: Move) -> bool {
    rules
        .check(position, mv)
        .is_ok_and(|route| route.iter().any(|leg| leg.travel == Travel::Jump))
}

fn wins_this_turn(rules: &Eyvan, position: &EyvanPosition) -> bool {
    let rules = Ruleset::Eyvan(rules.clone());
    Prover::new(&rules, position.mover).wins_within(&Position::Eyvan(*position), 1)
}
