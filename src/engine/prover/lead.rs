//! A lead in stones, and whether it lasts.

use crate::rules::{Game, Move, Player, Position, Ruleset, Surakarta, SurakartaPosition};

pub fn of(position: &SurakartaPosition, player: Player) -> i32 {
    let count = |player: Player| position.stones[player].count_ones() as i32;
    count(player) - count(player.opponent())
}

/// Eyvan has no stones, so nobody leads there.
pub fn in_any_game(position: &Position, player: Player) -> i32 {
    match position {
        Position::Surakarta(position) => of(position, player),
        Position::Eyvan(_) => 0,
    }
}

/// Whether `player` leads by `wanted` at the end of any run of captures. Either side may stop it.
pub fn outlasts_captures(
    rules: &Surakarta,
    position: &SurakartaPosition,
    player: Player,
    wanted: i32,
) -> bool {
    let (leads, is_to_move) = (of(position, player) >= wanted, position.mover == player);
    if leads == is_to_move {
        return leads;
    }
    let mut outcomes = Surakarta::captures(position, position.mover)
        .into_iter()
        .map(|(from, to)| rules.play_unchecked(position, Move::Capture(from, to)))
        .map(|next| outlasts_captures(rules, &next, player, wanted));
    if is_to_move {
        outcomes.any(|lasts| lasts)
    } else {
        outcomes.all(|lasts| lasts)
    }
}

/// Whether the player to move can gain nothing by captures. Eyvan has none.
pub fn is_settled(rules: &Ruleset, position: &Position) -> bool {
    let (Ruleset::Surakarta(rules), Position::Surakarta(position)) = (rules, position) else {
        return true;
    };
    !outlasts_captures(
        rules,
        position,
        position.mover,
        of(position, position.mover) + 1,
    )
}
