//! Picks the text for each of the rules' own errors, to go inside a file's fault.

use super::Texts;
use crate::rules::{Refusal, RulesFault, SetupError, WallSize};

pub fn rules_fault(fault: &RulesFault, texts: &Texts) -> String {
    match fault {
        RulesFault::OutOfRange { value, least, most } => texts.with(
            "spec-out-of-range",
            [
                ("value", value.to_string().into()),
                ("least", least.to_string().into()),
                ("most", most.to_string().into()),
            ],
        ),
        RulesFault::OffBoard(square) => {
            texts.with("spec-off-board", [("square", square.to_string().into())])
        }
        RulesFault::SharedStart(square) => {
            texts.with("spec-shared-start", [("square", square.to_string().into())])
        }
        RulesFault::StartOnGoal(square) => texts.with(
            "spec-start-on-goal",
            [("square", square.to_string().into())],
        ),
        RulesFault::NoGoal(player) => {
            texts.with("spec-no-goal", [("player", player.number().into())])
        }
        RulesFault::SharedFigure(square) => texts.with(
            "spec-shared-figure",
            [("square", square.to_string().into())],
        ),
    }
}

pub fn setup_error(error: &SetupError, texts: &Texts) -> String {
    match error {
        SetupError::Notation(error) => texts.with(
            "setup-notation",
            [
                ("english", error.to_string().into()),
                ("text", error.text().into()),
            ],
        ),
        SetupError::OffBoard(square) => {
            texts.with("setup-off-board", [("square", square.to_string().into())])
        }
        SetupError::SharedSquare(square) => texts.with(
            "setup-shared-square",
            [("square", square.to_string().into())],
        ),
        SetupError::WallDoesNotFit(wall) => texts.with(
            "setup-wall-does-not-fit",
            [("wall", wall.to_string().into())],
        ),
        SetupError::ShutIn(square) => {
            texts.with("setup-shut-in", [("square", square.to_string().into())])
        }
        SetupError::TooManyWalls => texts.get("setup-too-many-walls"),
        SetupError::NoFigure(square) => {
            texts.with("setup-no-figure", [("square", square.to_string().into())])
        }
        SetupError::NoBonus => texts.get("setup-no-bonus"),
        SetupError::TooManyStones(player) => texts.with(
            "setup-too-many-stones",
            [("player", player.number().into())],
        ),
        SetupError::BothWon => texts.get("setup-both-won"),
    }
}

pub fn refusal(refusal: &Refusal, texts: &Texts) -> String {
    match refusal {
        Refusal::GameOver => texts.get("illegal-game-over"),
        Refusal::WrongGame => texts.get("illegal-wrong-game"),
        Refusal::OffBoard => texts.get("illegal-off-board"),
        Refusal::TooFar => texts.get("illegal-too-far"),
        Refusal::Occupied(square) => {
            texts.with("illegal-occupied", [("square", square.to_string().into())])
        }
        Refusal::WallInTheWay(wall) => texts.with(
            "illegal-wall-in-the-way",
            [("wall", wall.to_string().into())],
        ),
        Refusal::NoJumpHere { over } => {
            texts.with("illegal-no-jump", [("over", over.to_string().into())])
        }
        Refusal::NoWallLeft(WallSize::Long) => texts.get("illegal-no-long-wall"),
        Refusal::NoWallLeft(WallSize::Short) => texts.get("illegal-no-short-wall"),
        Refusal::OnlyAcross => texts.get("illegal-only-across"),
        Refusal::Overlaps(wall) => {
            texts.with("illegal-overlaps", [("wall", wall.to_string().into())])
        }
        Refusal::Crosses(wall) => {
            texts.with("illegal-crosses", [("wall", wall.to_string().into())])
        }
        Refusal::ShutsIn(square) => {
            texts.with("illegal-shuts-in", [("square", square.to_string().into())])
        }
        Refusal::TakesLastStep(square) => {
            texts.with("illegal-last-step", [("square", square.to_string().into())])
        }
        Refusal::CannonPending => texts.get("illegal-cannon"),
        Refusal::HorsePending => texts.get("illegal-horse"),
        Refusal::NoHorse => texts.get("illegal-no-horse"),
        Refusal::NothingToTake => texts.get("illegal-nothing-to-take"),
        Refusal::MustMove => texts.get("illegal-must-move"),
        Refusal::NotYourStone(point) => texts.with(
            "illegal-not-your-stone",
            [("point", point.to_string().into())],
        ),
        Refusal::NoLoop => texts.get("illegal-no-loop"),
        Refusal::Blocked { by, .. } => {
            texts.with("illegal-blocked", [("by", by.to_string().into())])
        }
    }
}
