//! What can truly be said against a move in Surakarta.

use super::mistake_reason::{Case, MistakeReason, WORK};
use super::stone_reasons::{is_crossing, loops_held};
use crate::engine::prover::{Prover, lead};
use crate::rules::{Move, Ruleset, Surakarta, SurakartaPosition};

const TURNS_TO_WIN_A_STONE: u8 = 3;

pub fn explain(rules: &Surakarta, case: &Case<Surakarta>) -> Option<MistakeReason> {
    use MistakeReason::*;
    let (before, after, better, end) = (&case.before, &case.line[0], &case.better, case.end());
    let (mover, opponent) = (before.mover, before.mover.opponent());
    let count = |position: &SurakartaPosition, player| position.stones[player].count_ones() as u8;
    let [given, taken] = [mover, opponent].map(|player| count(before, player) - count(end, player));
    // Only stones that go in the line count, and only if the player cannot win them back at once.
    let lead = lead::of(before, mover);
    let lasting = |lost: &u8| lead::outlasts_captures(rules, end, mover, lead - i32::from(*lost));
    let shown = given.saturating_sub(taken);
    let lost = (0..shown).find(lasting).unwrap_or(shown);
    if lost > 0 {
        return Some(LosesStones { count: lost });
    }
    if misses_stone(rules, case) {
        return Some(MissesStone);
    }
    let loops = (loops_held(better, mover) - loops_held(after, mover)) / 2;
    let yielded = (loops_held(before, mover) - loops_held(end, mover)) / 2;
    let room = |position| Surakarta::count_steps(position, mover);
    let steps = room(better).saturating_sub(room(after)) as u8;
    let crossing = better
        .stones(mover)
        .find(|&point| is_crossing(point) && after.owner(point) != Some(mover));
    let exchange = (given > 0 && given == taken).then(|| AllowsExchange {
        count: given,
        left: count(end, mover),
        theirs: count(end, opponent),
    });
    let facts = [
        match (case.better_move, case.played) {
            (Move::Capture(_, stone), Move::Step(..)) => Some(MissesCapture { stone }),
            _ => None,
        },
        exchange.filter(|_| lead < 0),
        (loops > 0).then_some(LosesLoops { count: loops as u8 }),
        crossing.map(|point| match before.owner(point) {
            Some(owner) if owner == mover => LeavesCrossing { point },
            _ => MissesCrossing { point },
        }),
        (yielded > 0).then_some(YieldsLoops {
            count: yielded as u8,
        }),
        exchange,
        (steps > 0).then_some(LosesRoom { steps }),
    ];
    facts.into_iter().flatten().next()
}

fn misses_stone(rules: &Surakarta, case: &Case<Surakarta>) -> bool {
    let (rules, before) = (Ruleset::Surakarta(rules.clone()), case.before.into());
    let mut hunter = Prover::with_budget(&rules, case.before.mover, WORK).for_a_stone(&before);
    let mut wins_one = |mv| hunter.wins_after(&before, mv, TURNS_TO_WIN_A_STONE);
    wins_one(case.better_move) && !wins_one(case.played) && !hunter.gave_up()
}
