//! The opening books: for some early positions, the good moves that long searches found.
//!
//! A book's first line is its rules, as RON. Each other line has the moves from the start, a tab, and
//! the good moves there with their values for the mover, as in `e2:31 d1:12`, the best first.

use std::collections::HashMap;
use std::sync::LazyLock;

use super::mirror;
use crate::rules::{Game, History, Move, Position, Ruleset};

static BOOKS: LazyLock<[Book; 3]> = LazyLock::new(|| {
    [
        include_str!("../../assets/books/eyvan.txt"),
        include_str!("../../assets/books/koridor.txt"),
        include_str!("../../assets/books/surakarta.txt"),
    ]
    .map(|text| Book::read(text).expect("the built-in books are sound"))
});

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct BookMove {
    pub mv: Move,
    /// As in [`Score::Centi`](super::Score::Centi).
    pub value: i32,
}

/// The book's moves at the cursor, the best first.
pub fn moves(history: &History) -> &'static [BookMove] {
    let book = BOOKS.iter().find(|book| book.rules == *history.game());
    let moves = book.and_then(|book| book.moves_at(history));
    // In a game that has gone round in a circle, the book could lead round it again.
    let is_first_visit = || !history.positions()[..history.cursor()].contains(history.position());
    moves.filter(|_| is_first_visit()).unwrap_or_default()
}

pub(super) struct Book {
    rules: Ruleset,
    positions: HashMap<Position, Vec<BookMove>>,
}

impl Book {
    pub fn new(rules: Ruleset) -> Book {
        Book {
            rules,
            positions: HashMap::new(),
        }
    }

    fn read(text: &str) -> Option<Book> {
        let mut lines = text.lines();
        let mut book = Book::new(Ruleset::new(ron::from_str(lines.next()?).ok()?).ok()?);
        for line in lines {
            let ((played, good), mut history) =
                (line.split_once('\t')?, History::new(book.rules.clone()));
            for text in played.split_whitespace() {
                history.play_text(text).ok()?;
            }
            let good = good.split_whitespace().map(|entry| {
                let (mv, value) = entry.split_once(':')?;
                let mv = history
                    .parse_move(mv)
                    .ok()
                    .filter(|&mv| history.check(mv).is_ok())?;
                Some(BookMove {
                    mv,
                    value: value.parse().ok()?,
                })
            });
            book.add(history.moves(), good.collect::<Option<_>>()?);
        }
        Some(book)
    }

    pub fn moves_at(&self, history: &History) -> Option<&[BookMove]> {
        Some(self.positions.get(history.position())?)
    }

    /// Enters the position after `line`, and its mirror image where the rules have one.
    pub fn add(&mut self, line: &[Move], mut good: Vec<BookMove>) {
        let rules = &self.rules;
        let end = |line: &[Move]| {
            line.iter().fold(rules.start(), |position, &mv| {
                rules.play_unchecked(&position, mv)
            })
        };
        if !matches!(rules, Ruleset::Eyvan(game) if !mirror::is_symmetric(game)) {
            let mirror = |mv| mirror::of_move(mv, rules.columns());
            let mut mirrored = Vec::from_iter(good.iter().map(|entry| BookMove {
                mv: mirror(entry.mv),
                ..*entry
            }));
            let image = end(&Vec::from_iter(line.iter().copied().map(mirror)));
            if image == end(line) {
                // A position that is its own image has every good move on both sides.
                mirrored.retain(|image| good.iter().all(|entry| entry.mv != image.mv));
                good.extend(mirrored);
                good.sort_by_key(|entry| -entry.value);
            } else {
                self.positions.insert(image, mirrored);
            }
        }
        self.positions.insert(end(line), good);
    }
}
