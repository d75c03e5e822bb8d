//! A hint's reason in a child's words.

use crate::engine::coach::HintReason::{self, *};
use crate::files::Texts;
use crate::rules::Figure;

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
        MakesRoom => texts.get("hint-makes-room"),
        Prepares => texts.get("hint-prepares"),
    }
}
