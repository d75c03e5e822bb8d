//! What can truly be said against a move in Eyvan.

use super::astray::{ends_on_wrong_goal, strays};
use super::mistake_reason::{Case, MistakeReason};
use super::ways::{averted, figure_nearer, goal_put_off, way, worst_threat};
use crate::rules::{Eyvan, EyvanPosition, Move, Player};

pub fn explain(rules: &Eyvan, case: &Case<Eyvan>) -> Option<MistakeReason> {
    use MistakeReason::*;
    let (before, after, better) = (&case.before, &case.line[0], &case.better);
    let (mover, opponent) = (before.mover, before.mover.opponent());
    let way = |position, player| way(rules, position, player);
    let their_moves = || {
        case.line
            .windows(2)
            .filter(|pair| pair[0].mover == opponent)
    };
    let walled = their_moves()
        .map(|pair| way(&pair[1], mover).saturating_sub(way(&pair[0], mover)))
        .fold(0, u8::saturating_add);
    let is_wall = |mv| matches!(mv, Move::Wall(_));
    let missed = way(better, opponent).saturating_sub(way(after, opponent))
        * u8::from(is_wall(case.better_move));
    let gained = way(after, opponent).saturating_sub(way(before, opponent));
    let lost = way(after, mover).saturating_sub(way(better, mover));
    // Any other step escapes some wall, so for a step it has to be one that the line places.
    let is_placed = |wall| rules.placed_walls(case.end()).contains(wall);
    let open = averted(rules, [after, better], opponent)
        .into_iter()
        .rfind(|&(wall, _)| is_wall(case.better_move) || is_placed(wall));
    let leaves_open = |(wall, steps)| LeavesWallOpen { wall, steps };
    let [threat, better_threat] =
        [after, better].map(|position| worst_threat(rules, position, mover));
    let has_two_goals = |player: Player| rules.goals[player].count_ones() == 2;
    let lost_goal =
        their_moves().find_map(
            |pair| match goal_put_off(rules, [&pair[0], &pair[1]], mover) {
                Some((goal, None)) if has_two_goals(mover) => Some(LosesGoal { goal }),
                _ => None,
            },
        );
    let left_goal = goal_put_off(rules, [after, better], opponent)
        .filter(|_| has_two_goals(opponent) && is_wall(case.better_move));
    let held = |player| after.hands[player].long + after.hands[player].short;
    let bonus_used =
        |pair: &[EyvanPosition]| pair[0].bonus.filter(|_| pair[0].spent != pair[1].spent);
    let is_astray = strays(rules, [before, after]) || ends_on_wrong_goal(rules, [before, after]);
    let deficit = |position| i32::from(way(position, mover)) - i32::from(way(position, opponent));
    let is_guarded = worst_threat(rules, better, opponent) < worst_threat(rules, after, opponent);

    // The weightiest comes first. A single step is a weak reason beside the others.
    let facts = [
        (is_astray && lost > 0).then_some(WrongGoal),
        (walled > 1 && walled >= missed).then_some(AllowsWalls { steps: walled }),
        (missed > 1).then_some(MissesWall { steps: missed }),
        lost_goal,
        open.filter(|&(_, steps)| steps > 1 && is_guarded)
            .map(leaves_open),
        (is_wall(case.played) && gained == 0).then_some(IdleWall),
        left_goal.map(|(goal, _)| LeavesGoal { goal }),
        (lost > 1).then_some(LosesSteps { steps: lost }),
        their_moves().find_map(bonus_used).map(AllowsBonus),
        (is_wall(case.played) && !is_wall(case.better_move)).then(|| SpendsWall {
            steps: gained,
            left: held(mover),
            theirs: held(opponent),
        }),
        (better_threat > threat).then_some(MissesThreat {
            steps: better_threat,
        }),
        (lost > 0).then_some(LosesSteps { steps: lost }),
        (missed > 0).then_some(MissesWall { steps: missed }),
        (walled > 0).then_some(AllowsWalls { steps: walled }),
        open.map(leaves_open),
        figure_nearer(rules, [after, better], mover)
            .or(bonus_used(&[*before, *better]).filter(|_| case.played == Move::Pass))
            .map(MissesBonus),
        (deficit(case.end()) > deficit(before).max(0)).then(|| FallsBehind {
            left: way(case.end(), mover),
            theirs: way(case.end(), opponent),
        }),
    ];
    facts.into_iter().flatten().next()
}
