//! The coach's hints, warnings and reviews in a child's words.

use crate::engine::coach::HintReason::*;
use crate::engine::coach::{Aim, Danger, Hint, HintReason, MistakeReason};
use crate::rules::{Figure, Move, Square, WallSize};
use crate::text::Texts;

/// What to do, and why.
pub fn hint_words(hint: &Hint, texts: &Texts) -> [String; 2] {
    let reason = hint_text(hint.reason, texts);
    let moves_a_piece = matches!(
        hint.best,
        Move::Castle(_) | Move::Step(..) | Move::Capture(..)
    );
    let Some(plan) = hint
        .plan
        .as_ref()
        .filter(|_| moves_a_piece && hint.reason != Wins)
    else {
        return [move_text(hint.best, texts), reason];
    };
    let headline = match plan.aim {
        Aim::Goal => texts.get("plan-goal"),
        Aim::Figure(Figure::Cannon) => texts.get("plan-cannon"),
        Aim::Figure(Figure::Horse) => texts.get("plan-horse"),
        Aim::Point => texts.get("plan-point"),
        Aim::Stone(_) => texts.get("plan-stone"),
        Aim::Exchange(_) => texts.get("plan-exchange"),
    };
    let headline = if hint.changes_plan {
        texts.with("plan-changed", [("plan", headline.into())])
    } else {
        headline
    };
    // These reasons could name another destination than the plan's.
    if matches!(
        hint.reason,
        HeadsFor(_) | ShortensOwnWay { .. } | Prepares | MakesRoom
    ) {
        let steps = plan.way.len() - 1;
        [
            headline,
            texts.with("plan-steps", [("steps", steps.into())]),
        ]
    } else {
        [headline, reason]
    }
}

fn move_text(mv: Move, texts: &Texts) -> String {
    match mv {
        Move::Castle(_) => texts.get("do-castle"),
        Move::Wall(wall) if wall.size == WallSize::Long => texts.get("do-long-wall"),
        Move::Wall(_) => texts.get("do-short-wall"),
        Move::TakeWall(_) => texts.get("do-take-wall"),
        Move::TakeFromHand(_) => texts.get("do-take-from-hand"),
        Move::Pass => texts.get("do-pass"),
        Move::Step(..) => texts.get("do-step"),
        Move::Capture(..) => texts.get("do-capture"),
    }
}

pub fn danger_text(danger: Danger, texts: &Texts) -> String {
    match danger {
        Danger::Win(_) => texts.get("danger-win"),
        Danger::Capture(_) => texts.get("danger-capture"),
    }
}

/// The names are those of the player who made the mistake, and of the other.
pub fn mistake_text(reason: MistakeReason, [player, other]: [String; 2], texts: &Texts) -> String {
    use MistakeReason as Why;
    let count = |number: u8| vec![("count", number.into())];
    let place = |square: Square| vec![("place", square.to_string().into())];
    let balance = |number: u8, left: u8, theirs: u8| {
        vec![
            ("count", number.into()),
            ("left", left.into()),
            ("theirs", theirs.into()),
        ]
    };
    let (key, mut arguments) = match reason {
        Why::MissesWin { turns } => ("why-misses-win", count(turns)),
        Why::AllowsWin { turns } => ("why-allows-win", count(turns)),
        Why::WrongGoal => ("why-wrong-goal", vec![]),
        Why::AllowsWalls { steps } => ("why-allows-walls", count(steps)),
        Why::MissesWall { steps } => ("why-misses-wall", count(steps)),
        Why::LeavesWallOpen { wall, steps } => (
            "why-leaves-wall-open",
            vec![
                ("wall", texts.notation(Move::Wall(wall)).into()),
                ("count", steps.into()),
            ],
        ),
        Why::MissesThreat { steps } => ("why-misses-threat", count(steps)),
        Why::LosesGoal { goal } => ("why-loses-goal", place(goal)),
        Why::LeavesGoal { goal } => ("why-leaves-goal", place(goal)),
        Why::IdleWall => ("why-idle-wall", vec![]),
        Why::SpendsWall {
            steps,
            left,
            theirs,
        } => ("why-spends-wall", balance(steps, left, theirs)),
        Why::LosesSteps { steps } => ("why-loses-steps", count(steps)),
        Why::AllowsBonus(Figure::Cannon) => ("why-allows-cannon", vec![]),
        Why::AllowsBonus(Figure::Horse) => ("why-allows-horse", vec![]),
        Why::MissesBonus(Figure::Cannon) => ("why-misses-cannon", vec![]),
        Why::MissesBonus(Figure::Horse) => ("why-misses-horse", vec![]),
        Why::FallsBehind { left, theirs } => (
            "why-falls-behind",
            vec![("left", left.into()), ("theirs", theirs.into())],
        ),
        Why::YieldsLoops { count: loops } => ("why-yields-loops", count(loops)),
        Why::MissesStone => ("why-misses-stone", vec![]),
        Why::LosesStones { count: stones } => ("why-loses-stones", count(stones)),
        Why::AllowsExchange {
            count,
            left,
            theirs,
        } => ("why-allows-exchange", balance(count, left, theirs)),
        Why::MissesCapture { stone } => ("why-misses-capture", place(stone)),
        Why::LosesLoops { count: loops } => ("why-loses-loops", count(loops)),
        Why::LeavesCrossing { point } => ("why-leaves-crossing", place(point)),
        Why::MissesCrossing { point } => ("why-misses-crossing", place(point)),
        Why::LosesRoom { steps } => ("why-loses-room", count(steps)),
        Why::WorsePosition => ("why-worse-position", vec![]),
    };
    arguments.extend([("player", player.into()), ("other", other.into())]);
    texts.with(key, arguments)
}

pub fn hint_text(reason: HintReason, texts: &Texts) -> String {
    match reason {
        Wins => texts.get("hint-wins"),
        OnlyMove => texts.get("hint-only-move"),
        StopsTheirWin => texts.get("hint-stops-their-win"),
        LengthensTheirWay { steps } => {
            texts.with("hint-lengthens-their-way", [("steps", steps.into())])
        }
        GuardsOwnWay => texts.get("hint-guards-own-way"),
        PreparesWall { steps } => texts.with("hint-prepares-wall", [("steps", steps.into())]),
        ShutsTheirGoal { goal } => {
            texts.with("hint-shuts-their-goal", [("goal", goal.to_string().into())])
        }
        PutsOffTheirGoal { goal, steps } => texts.with(
            "hint-puts-off-their-goal",
            [("goal", goal.to_string().into()), ("steps", steps.into())],
        ),
        ForestallsWall { steps } => texts.with("hint-forestalls-wall", [("steps", steps.into())]),
        KeepsThemFrom(Figure::Cannon) => texts.get("hint-keeps-them-from-cannon"),
        KeepsThemFrom(Figure::Horse) => texts.get("hint-keeps-them-from-horse"),
        NarrowsTheirWay => texts.get("hint-narrows-their-way"),
        ClosesOwnDetour => texts.get("hint-closes-own-detour"),
        HeadsFor(Figure::Cannon) => texts.get("hint-heads-for-cannon"),
        HeadsFor(Figure::Horse) => texts.get("hint-heads-for-horse"),
        ShortensOwnWay { left } => texts.with("hint-shortens-own-way", [("left", left.into())]),
        Jumps => texts.get("hint-jumps"),
        ReachesCannon => texts.get("hint-reaches-cannon"),
        ReachesHorse => texts.get("hint-reaches-horse"),
        OpensOwnWay { steps } => texts.with("hint-opens-own-way", [("steps", steps.into())]),
        GainsWall => texts.get("hint-gains-wall"),
        TakesTheirWall => texts.get("hint-takes-their-wall"),
        KeepsBonus => texts.get("hint-keeps-bonus"),
        Captures { stone } => texts.with("hint-captures", [("stone", stone.to_string().into())]),
        EscapesCapture { stone } => texts.with(
            "hint-escapes-capture",
            [("stone", stone.to_string().into())],
        ),
        Guards { stone } => texts.with("hint-guards", [("stone", stone.to_string().into())]),
        OffersTrade { stone } => {
            texts.with("hint-offers-trade", [("stone", stone.to_string().into())])
        }
        Threatens { stone } => texts.with("hint-threatens", [("stone", stone.to_string().into())]),
        LeavesCorner => texts.get("hint-leaves-corner"),
        JoinsBothCircuits => texts.get("hint-joins-both-circuits"),
        TakesLoop => texts.get("hint-takes-loop"),
        ReachesCrossing => texts.get("hint-reaches-crossing"),
        NearsMiddle => texts.get("hint-nears-middle"),
        MakesRoom => texts.get("hint-makes-room"),
        Prepares => texts.get("hint-prepares"),
    }
}
