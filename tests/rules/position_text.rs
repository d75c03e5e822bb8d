//! The position text in `docs/rules.md` is what the program reads and writes.

use eyvan::rules::{Figure, Game, Hand, Player, Position};

use crate::rules;

/// The lines of the page's block of examples for one game.
fn examples(id: &str) -> Vec<&'static str> {
    let lines = include_str!("../../docs/rules.md").lines();
    let opening = format!("```position {id}");
    lines
        .skip_while(|line| *line != opening)
        .skip(1)
        .take_while(|line| *line != "```")
        .collect()
}

#[test]
fn the_examples_read_back_and_the_first_is_the_start() {
    for id in ["eyvan", "surakarta"] {
        let (rules, examples) = (rules(id), examples(id));
        assert_eq!(rules.parse_position(examples[0]), Ok(rules.start()));
        for text in examples {
            assert_eq!(
                rules.position_text(&rules.parse_position(text).unwrap()),
                text
            );
        }
    }
}

#[test]
fn the_fields_of_eyvan_mean_what_the_page_says() {
    let Ok(Position::Eyvan(position)) = rules("eyvan").parse_position(examples("eyvan")[1]) else {
        panic!()
    };
    let horse = "c2".parse().unwrap();
    assert_eq!(
        Player::BOTH.map(|player| position.castle(player).to_string()),
        ["c8", "f5"]
    );
    assert_eq!(position.hand(Player::Two), Hand { long: 9, short: 2 });
    assert_eq!(
        Player::BOTH.map(|player| position.has_spent(player, horse)),
        [true, false]
    );
    assert_eq!(position.bonus(), Some(Figure::Cannon));
}
