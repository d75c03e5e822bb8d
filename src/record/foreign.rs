//! What other programs call the game, the players and the start.

use crate::rules::{ByPlayer, Ruleset, fold};
use crate::rules_file;
use crate::text::plain_word;

/// The tags that may name the game, as [`key`] gives them.
pub(super) const GAME_TAGS: &[&str] = &["variant", "gamename", "gametype", "rules", "name", "oyun"];

/// The tags that name each player, as [`key`] gives them.
pub(super) const PLAYER_TAGS: ByPlayer<&[&str]> = ByPlayer([
    &["white", "player1", "first", "beyaz", "oyuncu1"],
    &["black", "player2", "second", "siyah", "oyuncu2"],
]);

/// Other names of the built-in games, each with its id.
const GAME_NAMES: [(&str, &str); 3] = [
    ("quoridor", "koridor"),
    ("permainan", "surakarta"),
    ("roundabouts", "surakarta"),
];

/// Words beside a game's name that change nothing.
const FILLERS: [&str; 3] = ["standard", "classic", "9x9"];

/// A tag's name without letter case, spaces or signs.
pub(super) fn key(name: &str) -> String {
    fold(name).replace(|c: char| !c.is_alphanumeric(), "")
}

/// The built-in rules that go by this id or name.
pub(super) fn game_named(name: &str) -> Option<Ruleset> {
    let name = fold(&plain_word(name));
    let words = name.split(|c: char| c.is_whitespace() || matches!(c, '-' | '_' | '(' | ')'));
    let name = words
        .filter(|word| !word.is_empty() && !FILLERS.contains(word))
        .collect::<Vec<_>>()
        .join("-");
    rules_file::built_in(
        GAME_NAMES
            .iter()
            .find(|(other, _)| *other == name)
            .map_or(&name, |(_, id)| id),
    )
}

/// Whether a value is empty, or one of PGN's signs for "unknown" and "none".
pub(super) fn is_blank(value: &str) -> bool {
    matches!(plain_word(value).as_str(), "" | "?" | "-")
}

/// Whether a `Position` or `FEN` tag only asks for the usual start.
pub(super) fn is_usual_start(value: &str) -> bool {
    is_blank(value)
        || matches!(
            key(value).as_str(),
            "startpos" | "start" | "initial" | "standard"
        )
}
