//! The coach's hints, warnings and reviews in a child's words.

use crate::engine::coach::HintReason::*;
use crate::engine::coach::{Aim, Danger, Hint, HintReason, MistakeReason};
use crate::rules::{Figure, Move, WallSize};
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

pub fn mistake_text(reason: MistakeReason, texts: &Texts) -> String {
    match reason {
        MistakeReason::MissesWin { turns } => {
            texts.with("why-misses-win", [("turns", turns.into())])
        }
        MistakeReason::AllowsWin { turns } => {
            texts.with("why-allows-win", [("turns", turns.into())])
        }
        MistakeReason::MissesStone => texts.get("why-misses-stone"),
        MistakeReason::LosesStones { count } => {
            texts.with("why-loses-stones", [("count", count.into())])
        }
        MistakeReason::AllowsWalls { steps } => {
            texts.with("why-allows-walls", [("steps", steps.into())])
        }
        MistakeReason::MissesWall { steps } => {
            texts.with("why-misses-wall", [("steps", steps.into())])
        }
        MistakeReason::IdleWall => texts.get("why-idle-wall"),
        MistakeReason::LosesSteps { steps } => {
            texts.with("why-loses-steps", [("steps", steps.into())])
        }
        MistakeReason::AllowsBonus(Figure::Cannon) => texts.get("why-allows-cannon"),
        MistakeReason::AllowsBonus(Figure::Horse) => texts.get("why-allows-horse"),
        MistakeReason::WorsePosition => texts.get("why-worse-position"),
    }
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
        MakesRoom => texts.get("hint-makes-room"),
        Prepares => texts.get("hint-prepares"),
    }
}
