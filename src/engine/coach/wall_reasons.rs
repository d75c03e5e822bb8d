//! What can truly be said for a move in Eyvan.

use super::HintReason;
use crate::engine::Prover;
use crate::rules::{Eyvan, EyvanPosition, Figure, Game, Move, Player, Position, Ruleset, Travel};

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
        (Move::Castle(_), _) => figure_approached(rules, before, after).map(HintReason::HeadsFor),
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
    let (mover, opponent) = (before.mover, before.mover.opponent());
    let their_way = way(rules, before, opponent);
    let worst = |builder, position| way_after_worst_wall(rules, &turn_of(builder, position));
    match way(rules, after, opponent) - their_way {
        0 if worst(opponent, after) < worst(opponent, before) => Some(HintReason::GuardsOwnWay),
        0 => {
            let threatened = worst(mover, after);
            (threatened > worst(mover, before)).then(|| HintReason::PreparesWall {
                steps: threatened - their_way,
            })
        }
        steps => Some(HintReason::LengthensTheirWay { steps }),
    }
}

fn figure_approached(
    rules: &Eyvan,
    before: &EyvanPosition,
    after: &EyvanPosition,
) -> Option<Figure> {
    let mover = before.mover;
    let distance = |position: &EyvanPosition, squares| {
        position
            .open
            .distance(position.castles[mover], squares & !after.spent[mover])
    };
    let figures = [
        (Figure::Cannon, rules.cannons),
        (Figure::Horse, rules.horses),
    ]
    .into_iter();
    let approached =
        figures.filter(|&(_, squares)| distance(after, squares) < distance(before, squares));
    approached
        .min_by_key(|&(_, squares)| distance(after, squares))
        .map(|(figure, _)| figure)
}

fn turn_of(mover: Player, position: &EyvanPosition) -> EyvanPosition {
    EyvanPosition {
        mover,
        bonus: None,
        ..*position
    }
}

fn way(rules: &Eyvan, position: &EyvanPosition, player: Player) -> u8 {
    position
        .open
        .distance(position.castles[player], rules.goals[player])
        .unwrap_or(u8::MAX)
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

/// The longest that the mover can make the other player's way with one wall.
fn way_after_worst_wall(rules: &Eyvan, position: &EyvanPosition) -> u8 {
    let victim = position.mover.opponent();
    let walled = rules
        .legal_walls(position)
        .iter()
        .map(|wall| rules.play_unchecked(position, Move::Wall(wall)));
    walled
        .chain([*position])
        .map(|next| way(rules, &next, victim))
        .max()
        .unwrap_or_default()
}
