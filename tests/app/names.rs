//! Names in any script.

use eyvan::app::widgets::Gui;
use tempfile::tempdir;

use crate::headless::{Game, launch};

/// The letters of the status line, from left to right.
fn as_drawn(game: &Game) -> String {
    let galley = game
        .screen
        .galleys
        .iter()
        .find(|galley| galley.text().contains("to move"))
        .unwrap();
    let mut glyphs: Vec<_> = galley.rows[0]
        .glyphs
        .iter()
        .filter(|glyph| glyph.advance_width > 0.0)
        .collect();
    glyphs.sort_by(|one, other| one.pos.x.total_cmp(&other.pos.x));
    glyphs.into_iter().map(|glyph| glyph.chr).collect()
}

#[test]
fn a_name_leaves_its_sentence_reading_forwards_with_or_without_a_font() {
    // Few systems have a font for the last, which is in Mandaic.
    for name in ["محمد", "דוד כהן", "美玲", "\u{840}\u{841}\u{842}"] {
        let home = tempdir().unwrap();
        let mut game = launch(home.path(), &[]);
        game.paste(&format!("[P1 \"{name}\"] d4 f6 *"));
        assert!(as_drawn(&game).ends_with(" to move"), "{}", as_drawn(&game));
    }
}

/// `scripts/test` installs a font that has these letters.
#[test]
fn a_name_is_drawn_in_a_system_font_and_its_words_run_from_the_right() {
    let home = tempdir().unwrap();
    let mut game = launch(home.path(), &[]);
    game.paste("[P1 \"דוד כהן\"] d4 f6 *");
    game.screen.run_until("a font", |game| {
        game.get::<Gui>()
            .ctx
            .fonts_mut(|fonts| fonts.has_glyphs(&bevy_egui::egui::FontId::default(), "דוכהן"))
    });
    game.catch_up();
    assert_eq!(
        as_drawn(&game),
        "דוד כהן".chars().rev().collect::<String>() + " to move"
    );
}

#[test]
fn a_name_is_stored_as_typed_and_found_without_its_accents() {
    let home = tempdir().unwrap();
    let mut game = launch(home.path(), &[]);
    game.press("eyvan");
    for (field, name) in [("name-1", "Ayşe Işık"), ("name-2", "محمد علي")] {
        game.press(field);
        game.screen
            .frame(vec![bevy_egui::egui::Event::Text(name.into())]);
    }
    game.press("starts-1 start e4 d4");
    assert_eq!(game.rules().record().seats.0[1].name, "محمد علي");
    game.paste("[P1 \"Mert\"] d4 *");
    game.press("menu games search");
    game.screen
        .frame(vec![bevy_egui::egui::Event::Text("ayse isik".into())]);
    game.catch_up();
    assert!(game.targets.contains_key("open-1") && !game.targets.contains_key("open-2"));
}
