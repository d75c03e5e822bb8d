//! The shapes that a move takes in a record.

use crate::rules::{Direction, Eyvan, Game, Move, Ruleset, Square, Wall, WallSize, fold};

/// A wall that is written direction first (`he3`, `vse3`, `xhe3`), in canonical notation.
pub fn direction_last(word: &str) -> Option<String> {
    let word = fold(word);
    let (take, wall) = word.split_at(usize::from(word.starts_with('x')));
    let (direction, rest) = wall
        .split_at_checked(1)
        .filter(|(first, _)| matches!(*first, "h" | "v"))?;
    let short = rest.strip_prefix('s').or_else(|| rest.strip_suffix('s'));
    let square: Square = short.unwrap_or(rest).parse().ok()?;
    Some(format!(
        "{take}{square}{direction}{}",
        if short.is_some() { "s" } else { "" }
    ))
}

/// Whether a word has the shape of a move of either game.
pub(super) fn looks_like_move(word: &str) -> bool {
    let word = fold(word.trim_end_matches(['!', '?']));
    matches!(word.as_str(), "pass" | "xlong" | "xshort")
        || matches!(
            word.trim_start_matches('x').as_bytes(),
            [b'a'..=b'k', b'0'..=b'9', ..]
        )
        || direction_last(&word).is_some()
}

/// Whether a word has the shape of a move, a move number or a result.
pub(super) fn looks_like_play(word: &str) -> bool {
    looks_like_move(word)
        || matches!(word, "*" | "½-½")
        || word.starts_with(|c: char| c.is_ascii_digit())
}

/// One move of each kind that these rules have.
pub fn examples(rules: &Ruleset) -> String {
    match rules {
        Ruleset::Eyvan(game) => eyvan_examples(game)
            .iter()
            .map(Move::to_string)
            .collect::<Vec<_>>()
            .join(", "),
        Ruleset::Surakarta(_) => "b2-b3, b2xe5".into(),
    }
}

fn eyvan_examples(game: &Eyvan) -> Vec<Move> {
    let spec = game.spec();
    let steps = game
        .legal_moves(&game.start())
        .into_iter()
        .filter(|mv| matches!(mv, Move::Castle(_)));
    let mut moves = Vec::from_iter(steps.max());
    let square = Square::at(game.columns() / 2, (game.rows() - 1) / 4);
    let wall = |size| Wall {
        square,
        direction: Direction::Horizontal,
        size,
    };
    let racks = [
        (WallSize::Long, spec.long_walls),
        (WallSize::Short, spec.short_walls),
    ];
    let sizes: Vec<_> = racks
        .into_iter()
        .filter(|&(_, count)| count > 0)
        .map(|(size, _)| size)
        .collect();
    moves.extend(sizes.iter().map(|&size| Move::Wall(wall(size))));
    if let Some(&size) = sizes.first()
        && !spec.horses.is_empty()
    {
        moves.extend([Move::TakeWall(wall(size)), Move::TakeFromHand(size)]);
    }
    if !spec.horses.is_empty() || !spec.cannons.is_empty() {
        moves.push(Move::Pass);
    }
    moves
}
