//! The computer in a seat.

use eyvan::{
    app::table::{Coach, DeadDraw, Request},
    engine::Level,
    record::Record,
    rules::{Game, History, Player, Position},
};
use tempfile::tempdir;

use crate::{headless::launch, script::new_game};

#[test]
fn the_computer_answers_and_undo_goes_back_to_the_person() {
    let home = tempdir().unwrap();
    let mut game = launch(home.path(), &[]);
    game.press("eyvan computer-2 starts-1 start e4");
    game.click("d4");
    game.catch_up();
    game.assert_shows("is thinking");
    assert_eq!(
        game.log.last().unwrap(),
        "played d4",
        "it is not settled until the person can move"
    );
    game.expect("played");
    assert_eq!(
        (game.rules().history().cursor(), game.rules().mover()),
        (2, Player::One)
    );
    game.press("undo");
    assert_eq!(game.moves(), "");

    game.press("e4");
    game.click("f4");
    game.screen.run(2);
    game.catch_up();
    game.click("undo");
    game.screen.run(40);
    game.catch_up();
    assert_eq!(
        game.moves(),
        "",
        "the answer to a move that was taken back is dropped"
    );

    game.click_for("hint", "hint");
    let hint = game.screen.get::<Coach>().hint.clone().unwrap();
    for words in eyvan::learn::hint_words(&hint, eyvan::text::Language::English.texts()) {
        game.assert_shows(&words);
    }
}

#[test]
fn the_computer_takes_a_draw_only_when_it_is_not_ahead() {
    let home = tempdir().unwrap();
    for (seat, position, screen) in [
        ("2", "e1 b2 0/0 0/0 - - - 1 -", "game"),
        ("1", "e1 b2 0/0 0/0 - - - 2 -", "result"),
    ] {
        let rules = new_game("eyvan").game().clone();
        let mut record = Record::new(History::from_position(
            rules.clone(),
            rules.parse_position(position).unwrap(),
        ));
        record.seats.0[usize::from(seat == "2")].computer = Level::new(1);
        let mut game = launch(home.path(), &[]);
        game.screen.send(Request::start(record));
        game.catch_up();
        game.press("draw yes");
        assert_eq!(game.current_screen(), screen);
    }
}

#[test]
fn a_dead_draw_is_pointed_out_and_the_computer_takes_it() {
    const BLOCKADE: &str = "a5 b6 0/0 0/0 c2h,d4h,g7h,c8h,a1v,e1v,d2v,a3v,b3v,e3v,h4v,b5v,e5v,a6v,h6v,e7v,a8v,f8v,\
        i1hs,a6hs,b6hs,c6hs,e8hs,h1vs c2,c8 c2,g2,g8 1 -";
    let home = tempdir().unwrap();
    for (id, position) in [("eyvan", BLOCKADE), ("surakarta", "6/6/6/2oo2/6/1x2x1 1 0")] {
        let rules = new_game(id).game().clone();
        let position = rules.parse_position(position).unwrap();
        let mut record = Record::new(History::from_position(rules, position));
        record.seats[Player::Two].computer = Level::new(8);
        let mut game = launch(home.path(), &[]);
        game.screen.send(Request::start(record));
        game.catch_up();
        game.screen.run_until("the draw is proved", |screen| {
            screen.get::<DeadDraw>().is_proved()
        });
        game.screen.run(2);
        game.assert_shows("Neither side can force a win");
        game.press("draw yes");
        assert_eq!(game.current_screen(), "result");
    }
}

#[test]
fn two_computers_play_a_game_to_its_end() {
    let home = tempdir().unwrap();
    let mut game = launch(home.path(), &[]);
    game.press("eyvan rules-eyvan-small computer-1 computer-2 level-2-3 start");
    game.wait("screen result");
    assert!(game.log.contains(&"screen lot".into()));
    assert!(
        !game.log.iter().any(|line| line.starts_with("refused")),
        "{:?}",
        game.log
    );
}

#[test]
fn a_handicap_goes_to_the_person_named_whoever_starts() {
    let home = tempdir().unwrap();
    let mut game = launch(home.path(), &[]);
    game.press("eyvan handicap-1 fewer-walls-more starts-2 start");
    let Position::Eyvan(position) = game.rules().position() else {
        panic!("not Eyvan")
    };
    assert_eq!(
        (
            position.hand(Player::Two).long,
            position.hand(Player::One).long
        ),
        (5, 9)
    );
    assert_eq!(game.rules().record().seats[Player::Two].name, "Player 1");

    game.press("menu surakarta handicap-2 starts-1 start");
    let Position::Surakarta(position) = game.rules().position() else {
        panic!("not Surakarta")
    };
    assert_eq!(
        Player::BOTH.map(|player| position.stones(player).count()),
        [12, 9]
    );
}
