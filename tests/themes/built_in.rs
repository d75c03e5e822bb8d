//! The five built-in themes.

use eyvan::theme;
use eyvan::theme::{BUILT_IN, Place, Rgb, Theme};

use crate::{Home, assert_text_is_legible, colour};

fn all() -> [Theme; 5] {
    let home = Home::new();
    BUILT_IN.map(|id| home.load(id).unwrap())
}

#[test]
fn contrast_is_measured_as_wcag_defines_it() {
    assert!((Rgb::BLACK.contrast(Rgb::WHITE) - 21.0).abs() < 0.001);
    assert!((colour("#767676").contrast(Rgb::WHITE) - 4.54).abs() < 0.01);
    assert!((colour("#00f").contrast(Rgb::WHITE) - 8.59).abs() < 0.01);
}

#[test]
fn all_text_meets_wcag_aa() {
    all().iter().for_each(assert_text_is_legible);
}

#[test]
fn figures_and_marks_stand_out_on_the_board() {
    for Theme {
        name,
        board,
        details,
        marks,
        ..
    } in all()
    {
        for mark in [details.figures, marks.legal, marks.refusal, marks.hint] {
            assert!(
                mark.contrast(board) >= 3.0,
                "{name}: {mark} has contrast {}",
                mark.contrast(board)
            );
        }
    }
}

#[test]
fn no_two_share_a_board_a_style_or_players() {
    let themes = all();
    for (index, one) in themes.iter().enumerate() {
        for other in &themes[..index] {
            assert!(
                one.board != other.board
                    && one.style != other.style
                    && one.players != other.players
            );
        }
    }
}

#[test]
fn the_default_leaves_no_colour_unset() {
    assert_eq!(theme::standard(), all()[0]);
    let fields = theme::standard().fields();
    assert_eq!(
        fields.iter().find(|(_, value)| value.contains("#000000")),
        None
    );
}

#[test]
fn ids_are_read_in_either_case() {
    assert_eq!(Home::new().load("İZNİK").unwrap(), all()[1]);
}

#[test]
fn the_docs_list_every_field() {
    let docs = include_str!("../../docs/themes.md");
    for (field, _) in theme::standard().fields() {
        assert!(
            docs.contains(&format!("`{field}`")),
            "docs/themes.md lacks {field}"
        );
    }
}

#[test]
fn each_has_its_own_place_with_the_menu_in_it() {
    use Place::*;
    assert_eq!(
        all().map(|theme| (theme.style.place, theme.menu_in_place)),
        [Stone, Tiled, Lamplit, Garden, Bare].map(|place| (place, true))
    );
}
