//! Several games in one text, and their way in and out of the saved games.

use eyvan::any_file::AnyFile;
use eyvan::record::{Collection, ProfileId, Record};
use eyvan::saved_games::{self, GameFile, transfer};

use crate::support::{Home, assert_fault, encodings, game, moves_of};

const THREE: &str = "[P1 \"Ayşe\"]\n[P2 \"Can\"]\n\n1. d4 f6 1-0\n\n\
    [Game \"surakarta\"]\n[P1 \"Işık\"]\n\n1. b2-b3 {iyi} 0-1\n\n\
    [P1 \"Ayşe\"]\n\n1. e5 (1. d4) d6 *\n";

/// Each game's moves, or the line of its fault.
fn read(text: &str) -> Vec<Result<String, usize>> {
    let collection = Collection::find(text).unwrap();
    let games = collection.games(None).unwrap();
    games
        .map(|(game, _)| {
            game.map(|record| moves_of(&record))
                .map_err(|fault| fault.line.unwrap())
        })
        .collect()
}

fn import(home: &Home, text: &str) -> usize {
    let mut games =
        transfer::candidates(&Collection::find(text).unwrap(), &home.folders, |_| true).unwrap();
    games.retain(|game| !game.is_saved);
    transfer::import(&games, &home.folders, |_| true).unwrap();
    games.len()
}

#[test]
fn games_are_told_apart_however_people_put_them_together() {
    for text in [
        "[P1 \"a\"]\n1. d4 f6 1-0\n[P1 \"b\"]\n1. e5 0-1",
        "[P1 \"a\"]\n1. d4 f6\n[P1 \"b\"]\n1. e5",
        "[P1 \"a\"] d4 f6 1-0[P1 \"b\"] e5 0-1",
        "1. d4 f6\n\n1. e5",
        "Club night\n\nGame 1\n1. d4 f6 1-0\nGame 2: Ali - Veli (2. tur)\n1. e5 0-1\n\nThanks!",
        "1. oyun\n1. d4 f6\n-----\n2. oyun\n[P1 \"b\"]\n1. e5",
        "1. d4 f6 1-0\n1. e5 0-1\n",
        "1. d4 f6 1-0\r\n\r\n\u{feff}[P1 \"b\"]\r\n1. e5 *\r\n\r\n; the end",
        "% Round 1\n1. d4 f6 *\n\n% Round 2\n{a long\nheading}\n[P1 \"b\"]\n1. e5 *",
        "1. d4 {first\n\n1. e5 is as good} f6 *\n\n1. e5 *",
    ] {
        assert_eq!(read(text), [Ok("d4 f6".into()), Ok("e5".into())], "{text}");
    }
    for one in [
        "1. d4 {a\n\n1. e5} f6",
        "1. d4 f6\n[Result \"1-0\"]",
        "1. d4 f6 1-0\n\nthanks",
        "1. d4\n1. e5",
    ] {
        assert!(Collection::find(one).is_none(), "{one}");
    }
}

#[test]
fn a_bad_game_is_named_by_its_line_and_costs_no_other() {
    for bad in [
        "[P1 \"b\"] 1. d4 a1 *",
        "[P1 \"b\"] 1. d4 {open",
        "[P1 \"b\"] 1. d4 (1. e5",
        "[P1 \"b\n1. d4 *",
        "zz9 d4",
    ] {
        let games = read(&format!(
            "[P1 \"a\"]\n1. d4 *\n\n{bad}\n\n[P1 \"c\"]\n1. e5 {{fine}} *"
        ));
        assert_eq!(games, [Ok("d4".into()), Err(4), Ok("e5".into())], "{bad}");
    }
    let endless = Collection::find(&"1. d4 *\n".repeat(Collection::MOST_GAMES + 1)).unwrap();
    assert!(
        endless
            .games(None)
            .is_err_and(|fault| fault.to_string().contains("too many games"))
    );
}

#[test]
fn a_file_of_games_reads_in_any_encoding_and_may_be_larger_than_one_game() {
    let home = Home::new();
    let long = THREE
        .replace("{iyi}", &format!("{{{}}}", "iyi ".repeat(1000)))
        .repeat(300);
    for (name, bytes) in encodings(THREE).into_iter().chain([("long", long.into())]) {
        let Ok(AnyFile::Games(games)) =
            AnyFile::load(&home.write("oyunlar.pgn", bytes), &home.folders)
        else {
            panic!("{name}");
        };
        let names = Vec::from_iter(
            games
                .games(None)
                .unwrap()
                .map(|(game, _)| game.unwrap().seats.0[0].name.clone()),
        );
        assert_eq!(names[..3], ["Ayşe", "Işık", "Ayşe"], "{name}");
    }
}

#[test]
fn importing_twice_adds_only_what_is_new_and_leaves_continue_alone() {
    let home = Home::new();
    let mut own = GameFile::fresh(home.folders.games());
    own.save(&game("eyvan", "f4")).unwrap();
    assert_eq!([import(&home, THREE), import(&home, THREE)], [3, 0]);
    assert_eq!(import(&home, &THREE.replace("{iyi}", "{çok iyi}")), 1);
    assert_eq!(import(&home, &THREE.repeat(2)), 3);
    assert_eq!(saved_games::list(&home.folders).len(), 8);
    assert_eq!(
        saved_games::latest_unfinished(&home.folders, ProfileId::GUEST)
            .unwrap()
            .path,
        own.path()
    );
}

#[test]
fn an_export_comes_back_whole_and_names_what_it_left_out() {
    let (home, other) = (Home::new(), Home::new());
    import(&home, THREE);
    let mut paths = Vec::from_iter(
        saved_games::list(&home.folders)
            .into_iter()
            .map(|game| game.path),
    );
    let (out, saved) = (home.path.join("out.eyvan"), paths.clone());
    assert!(transfer::export(&paths, &paths[1], |_| true).is_err());
    paths.insert(1, home.write("bad.eyvan", "1. a1"));
    assert_fault(
        &transfer::export(&paths, &out, |_| true).unwrap().unwrap(),
        1,
        &["bad.eyvan"],
    );

    assert_eq!(
        [
            import(&home, &home.read("out.eyvan")),
            import(&other, &home.read("out.eyvan"))
        ],
        [0, 3]
    );
    let text = |path: &_| Record::load(path, None).unwrap().to_string();
    let copies = Vec::from_iter(
        saved_games::list(&other.folders)
            .iter()
            .map(|game| text(&game.path)),
    );
    assert!(saved.iter().all(|path| copies.contains(&text(path))));
}

#[test]
fn a_positions_text_reads_as_people_paste_it() {
    let read = |text| {
        Record::of_position(text, None)
            .map(|found| found.map(|record| record.history.game().name().to_owned()))
    };
    assert_eq!(
        read(" “e4 e6 9/3 9/3 - - - 2 -”\n"),
        Some(Ok("Eyvan".into()))
    );
    assert_eq!(read("6/6/xo4/6/2x3/6 1 0"), Some(Ok("Surakarta".into())));
    assert!(
        read("e4 e4 9/3 9/3 - - - 1 -")
            .unwrap()
            .unwrap_err()
            .to_string()
            .contains("e4")
    );
    assert_eq!(read("1. d4 / f6 2. a1"), None);
}
