//! What can truly be said for a move in Surakarta.

use super::HintReason;
use crate::rules::surakarta::circuits::{RINGS, loop_balance};
use crate::rules::{Game, Move, Player, Square, Surakarta, SurakartaPosition};

/// How a stone would fare if it were the opponent's move.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Danger {
    Safe,
    /// It can be captured, but so can its captor.
    Traded,
    Lost,
}

pub fn explain(rules: &Surakarta, before: &SurakartaPosition, mv: Move) -> Option<HintReason> {
    match mv {
        Move::Capture(_, stone) => Some(HintReason::Captures { stone }),
        Move::Step(from, to) => {
            let after = &rules.play_unchecked(before, mv);
            let defence = before.stones(before.mover).filter_map(|stone| {
                let point_now = if stone == from { to } else { stone };
                match (
                    danger(rules, before, stone),
                    danger(rules, after, point_now),
                ) {
                    (Danger::Lost, Danger::Safe) => Some((0, HintReason::EscapesCapture { stone })),
                    (Danger::Lost, Danger::Traded) => Some((1, HintReason::Guards { stone })),
                    (Danger::Traded, Danger::Safe) => {
                        Some((2, HintReason::EscapesCapture { stone }))
                    }
                    (Danger::Safe, Danger::Traded) => Some((3, HintReason::OffersTrade { stone })),
                    _ => None,
                }
            });
            let most_urgent = defence
                .min_by_key(|&(rank, _)| rank)
                .map(|(_, reason)| reason);
            most_urgent
                .or_else(|| threat(before, after))
                .or_else(|| placement(before, after, from, to))
        }
        _ => None,
    }
}

fn danger(rules: &Surakarta, position: &SurakartaPosition, stone: Square) -> Danger {
    let Some(owner) = position.owner(stone) else {
        return Danger::Safe;
    };
    let their_turn = SurakartaPosition {
        mover: owner.opponent(),
        ..*position
    };
    let captures = Surakarta::captures(position, owner.opponent())
        .into_iter()
        .filter(|&(_, target)| target == stone);
    let outcomes = captures.map(|(captor, _)| {
        let next = rules.play_unchecked(&their_turn, Move::Capture(captor, stone));
        if targets(&next, owner).any(|target| target == stone) {
            Danger::Traded
        } else {
            Danger::Lost
        }
    });
    outcomes.max().unwrap_or(Danger::Safe)
}

/// Most routes run both ways, and a stone that can simply strike first is not threatened.
fn threat(before: &SurakartaPosition, after: &SurakartaPosition) -> Option<HintReason> {
    let mover = before.mover;
    let stone = targets(after, mover)
        .find(|&stone| !targets(before, mover).any(|target| target == stone))?;
    targets(after, mover.opponent())
        .next()
        .is_none()
        .then_some(HintReason::Threatens { stone })
}

fn placement(
    before: &SurakartaPosition,
    after: &SurakartaPosition,
    from: Square,
    to: Square,
) -> Option<HintReason> {
    let circuits = |point| RINGS.iter().filter(|ring| ring.contains(&point)).count();
    let from_middle =
        |point: Square| (2 * point.file()).abs_diff(5) + (2 * point.rank()).abs_diff(5);
    let room = |position| Surakarta::count_steps(position, before.mover);
    match (circuits(from), circuits(to)) {
        (0, _) => Some(HintReason::LeavesCorner),
        (1, 2) => Some(HintReason::JoinsBothCircuits),
        _ if loops_held(after, before.mover) > loops_held(before, before.mover) => {
            Some(HintReason::TakesLoop)
        }
        _ if is_crossing(to) && !is_crossing(from) => Some(HintReason::ReachesCrossing),
        _ if room(after) > room(before) => Some(HintReason::MakesRoom),
        _ => (from_middle(to) < from_middle(from)).then_some(HintReason::NearsMiddle),
    }
}

/// The ways into a loop that a player's stones are the nearest to, less the opponent's.
pub fn loops_held(position: &SurakartaPosition, player: Player) -> i32 {
    loop_balance(position.slots[player], position.slots[player.opponent()])
}

pub fn is_crossing(point: Square) -> bool {
    RINGS
        .iter()
        .any(|ring| ring.iter().filter(|&&each| each == point).count() == 2)
}

fn targets(position: &SurakartaPosition, hunter: Player) -> impl Iterator<Item = Square> {
    Surakarta::captures(position, hunter)
        .into_iter()
        .map(|(_, target)| target)
}
