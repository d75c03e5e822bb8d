//! The opening books.

use std::collections::HashSet;

use eyvan::engine::{Engine, Options, book};
use eyvan::rules::History;

use crate::support::{choose, engine, rules};

#[test]
fn the_top_level_varies_within_each_book_and_only_when_asked() {
    for id in ["eyvan", "koridor", "surakarta"] {
        let lines = (0..40).map(|seed| {
            let mut history = History::new(rules(id));
            let mut engine = Engine::new(Options {
                seed,
                varies_opening: true,
                ..Options::default()
            });
            while let moves @ [_, ..] = book::moves(&history) {
                let best = choose(&mut engine, &history, 1).best;
                assert!(moves.iter().any(|entry| entry.mv == best), "{id}: {best}");
                history.play(best).unwrap();
            }
            assert!(history.cursor() >= 3, "{id}: {:?}", history.moves());
            history.moves().to_vec()
        });
        assert!(lines.collect::<HashSet<_>>().len() >= 8, "{id}");
        let start = History::new(rules(id));
        let [one, other] = [1, 2].map(|seed| choose(&mut engine(8, seed), &start, 500));
        assert_eq!(one, other, "{id}");
    }
}

#[test]
fn a_mirrored_line_has_the_mirrored_moves_and_other_rules_have_no_book() {
    let start = History::new(rules("surakarta"));
    let flip = |text: String| -> String {
        let file = |c: char| {
            "abcdef"
                .find(c)
                .map_or(c, |index| char::from(b'f' - index as u8))
        };
        text.chars().map(file).collect()
    };
    let replies = |first: &str| {
        let mut history = start.clone();
        history.play_text(first).unwrap();
        Vec::from_iter(
            book::moves(&history)
                .iter()
                .map(|entry| entry.mv.to_string()),
        )
    };
    let first = book::moves(&start)[0].mv.to_string();
    assert_eq!(book::moves(&start)[1].mv.to_string(), flip(first.clone()));
    assert!(!replies(&first).is_empty());
    assert_eq!(
        Vec::from_iter(replies(&first).into_iter().map(flip)),
        replies(&flip(first))
    );
    assert_eq!(book::moves(&History::new(rules("eyvan-small"))), []);
}
