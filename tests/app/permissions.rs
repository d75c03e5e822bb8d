//! What a game allows is enforced by the referee, whoever asks.

use eyvan::{
    app::table::{Permissions, Request},
    record::Record,
};
use tempfile::tempdir;

use crate::{
    headless::launch,
    script::{Screen, new_game},
};

#[test]
fn a_game_without_help_gives_none_by_button_key_or_request_until_it_ends() {
    let home = tempdir().unwrap();
    let (mut game, mut moves) = (launch(home.path(), &[]), new_game("eyvan"));
    let strict = Permissions::NONE;
    game.screen
        .send(Request::Start(Box::new(Record::new(moves.clone())), strict));
    game.catch_up();
    game.play(&mut moves, "d4 f6");
    game.press("more");
    for button in ["undo", "hint", "review"] {
        assert!(
            !game.targets.contains_key(button),
            "{button} can be pressed"
        );
    }
    game.screen.key("ctrl+Z");
    game.screen.key("H");
    game.press("move-1");
    for request in [
        Request::Undo,
        Request::Hint,
        Request::Review(0),
        Request::FindMistakes,
    ] {
        game.screen.send(request);
    }
    game.catch_up();
    let coach = game.screen.get::<eyvan::app::table::Coach>();
    assert!(!coach.is_finding_hint() && coach.hint.is_none() && coach.review_progress().is_none());
    assert_eq!(
        (game.current_screen(), game.moves().as_str()),
        ("game", "d4 f6")
    );

    game.press("resign yes rematch");
    game.play(&mut new_game("eyvan"), "d4");
    assert!(
        !game.targets.contains_key("undo"),
        "a rematch is played on the same terms"
    );
    game.press("resign yes see-board review");
    assert_eq!(game.current_screen(), "review");
}
