//! The teacher's screens without a window.

use std::{
    fs,
    path::{Path, PathBuf},
};

use bevy::prelude::*;
use bevy_egui::egui::Event;
use eyvan::{
    app::{
        base::{Notices, Players},
        games::exchange::Exchange,
        platform::DesktopRequest,
        school::OpenTournament,
        table::{Request, Table},
    },
    players::Roster,
    rules::{GameKind, Outcome, Player},
    school::{
        classes::Classes,
        pairing::{Attendance, Entrant},
        tournaments::{Shelf, Tournament},
    },
    storage::Folders,
};
use tempfile::tempdir;

use crate::{
    headless::{Game, launch, saved_games},
    script::{EYVAN_GAME, Screen, new_game},
};

/// As copied from a spreadsheet. Two of its pupils have one name.
pub fn class_list(pupils: usize) -> String {
    let first = [
        "Ayşe", "Mehmet", "Işıl", "İbrahim", "Çağla", "Ömer", "Şule", "Gökhan",
    ];
    let last = ["Yılmaz", "Öztürk", "Karaosmanoğlu"];
    let rows = (0..pupils).map(|index| {
        let name = if index + 1 == pupils { 0 } else { index };
        format!(
            "{}\t{}\t{}\r\n",
            index + 1,
            first[name % 8],
            last[name / 8 % 3]
        )
    });
    format!(
        "5-A Sınıf Listesi\r\n\r\nNo\tAdı\tSoyadı\r\n{}",
        String::from_iter(rows)
    )
}

pub fn shelved(folders: &Folders) -> Vec<(PathBuf, Tournament)> {
    let mut shelf = Shelf::new(folders);
    shelf.reload().unwrap();
    shelf
        .list()
        .into_iter()
        .map(|one| (one.path, one.tournament.unwrap()))
        .collect()
}

pub fn stored(home: &Path) -> (PathBuf, Tournament) {
    shelved(&Folders::at(home.into())).remove(0)
}

pub fn results(home: &Path, round: usize) -> Vec<Option<Outcome>> {
    let boards = stored(home).1.table.rounds()[round].boards.clone();
    boards.iter().map(|board| board.result?.outcome()).collect()
}

pub fn with_class(home: &Path, pupils: usize, arguments: &[&str]) -> Game {
    let mut game = launch(home, arguments);
    game.press("teacher new-class");
    game.paste(&class_list(pupils));
    game.press("add-them");
    game
}

/// `choices` are pressed on the new tournament's screen.
pub fn in_first_round(home: &Path, pupils: usize, choices: &str) -> Game {
    let mut game = with_class(home, pupils, &[]);
    game.press(&format!("new-tournament {choices} start pair-round"));
    game
}

impl Game {
    pub fn type_text(&mut self, field: &str, text: &str) {
        self.press(field);
        self.screen.frame(vec![Event::Text(text.into())]);
        self.catch_up();
    }

    /// Presses a button that asks where to save, and answers.
    pub fn answer_save(&mut self, button: &str, path: &Path) {
        self.click(button);
        let mut requests = self
            .screen
            .app
            .world_mut()
            .resource_mut::<Messages<DesktopRequest>>();
        let Some(DesktopRequest::ChooseFile(dialog)) = requests.drain().last() else {
            panic!("{button} asked for no file")
        };
        (dialog.answer)(self.screen.app.world_mut(), path.into());
    }

    pub fn save_through(&mut self, button: &str, path: &Path) -> Vec<u8> {
        self.answer_save(button, path);
        self.expect("notice notice-saved");
        self.press("dismiss");
        fs::read(path).unwrap()
    }
}

#[test]
fn a_class_is_renamed_loses_a_pupil_and_is_deleted_with_or_without_its_players() {
    let home = tempdir().unwrap();
    let mut game = with_class(home.path(), 4, &[]);
    let players = |game: &Game| game.screen.get::<Players>().sorted().len();
    game.press("rename-class");
    game.type_text("class-name", "B");
    game.press("save pupil-2 remove-pupil yes");
    game.assert_shows("5-AB");
    assert!(!game.screen.text.contains("Mehmet") && players(&game) == 4);
    game.press("pupil-2 play-as-pupil");
    assert_eq!(game.screen.get::<Players>().present().name, "Işıl Yılmaz");

    game.press("teacher class-1 delete-class yes");
    assert_eq!((game.current_screen(), players(&game)), ("classes", 4));
    for (answer, left) in [("add-them", 4), ("namesake-1 add-them", 3)] {
        game.paste("Ayşe Yılmaz\nEce");
        game.press(&format!("{answer} delete-class delete-pupils-too yes"));
        game.screen.run_until("the deleting", |screen| {
            screen.get::<Notices>().top().is_none()
        });
        let mut stored = Roster::unread(&Folders::at(home.path().into()));
        stored.reload_all();
        assert_eq!((players(&game), stored.sorted().len()), (left, left));
    }
}

#[test]
fn one_tap_enters_a_result_and_others_correct_or_clear_it() {
    for is_finger in [false, true] {
        let home = tempdir().unwrap();
        let mut game = in_first_round(home.path(), 7, "swiss");
        game.screen.is_finger = is_finger;
        game.assert_shows("Sitting out: ");
        game.double_click("board-1-win-2", 1);
        game.press("board-2-draw board-3-win-1");
        let [first, second] = Player::BOTH.map(|seat| Some(Outcome::Win(seat)));
        assert_eq!(
            results(home.path(), 0),
            [second, Some(Outcome::Draw), first]
        );
        game.press("board-1-win-1 board-2-draw");
        assert_eq!(results(home.path(), 0), [first, None, first]);
        assert!(
            !game.targets.contains_key("pair-round") && !game.targets.contains_key("pair-again")
        );

        game.press("board-2-win-2");
        game.double_click("pair-round", 1);
        game.assert_shows("Round 2 of 3");
        game.press("earlier-round board-3-draw later-round pair-again yes");
        assert_eq!(
            results(home.path(), 0),
            [first, second, Some(Outcome::Draw)]
        );
    }
}

#[test]
fn a_result_can_be_entered_with_the_keys() {
    let home = tempdir().unwrap();
    let mut game = in_first_round(home.path(), 4, "swiss");
    // Back, and the countdown's three buttons, come first.
    for key in ["Tab", "Tab", "Tab", "Tab", "Tab", "Tab", "Enter"] {
        game.screen.key(key);
        game.catch_up();
    }
    assert_eq!(
        results(home.path(), 0),
        [Some(Outcome::Win(Player::Two)), None]
    );
}

#[test]
fn pupils_are_away_come_late_and_leave() {
    let home = tempdir().unwrap();
    let mut game = with_class(home.path(), 8, &[]);
    game.press("new-tournament start here-2 pair-round entrants here-2 left-3 add-latecomer");
    game.type_text("latecomer-name", "Ece Su");
    game.press("save back");
    game.assert_shows("Somebody has come or gone");
    game.press("pair-again");
    let table = stored(home.path()).1.table;
    let paired = Vec::from_iter(table.rounds()[0].entrants().map(Entrant::index));
    assert!(
        paired.len() == 8 && paired.contains(&1) && paired.contains(&8),
        "{paired:?}"
    );
    assert_eq!(table.attendance(Entrant::at(2)), Attendance::Left);

    game.press("board-1-draw entrants end-tournament yes");
    game.assert_shows("board 2 of round 1 has no result yet");
    game.press("dismiss back board-2-win-1 board-3-win-1 board-4-draw entrants end-tournament yes");
    assert_eq!(game.current_screen(), "podium");
    game.press("back entrants reopen-tournament rounds-more back pair-round");
    game.assert_shows("Round 2 of 4");
}

#[test]
fn a_latecomer_can_be_either_of_two_namesakes_from_another_class() {
    let home = tempdir().unwrap();
    let mut game = with_class(home.path(), 3, &[]);
    game.press("back new-class");
    game.paste("Ece\nCan\nAli");
    game.press("add-them new-tournament start entrants add-latecomer");
    game.assert_shows("Ayşe Yılmaz (2) · 5-A");
    game.press("player-2");
    let classes = Classes::load(&Folders::at(home.path().into())).0.classes;
    assert_eq!(
        stored(home.path()).1.players()[3].profile,
        Some(classes[0].pupils[2])
    );
}

#[test]
fn a_board_on_screen_gets_no_help_goes_on_after_a_restart_and_enters_its_result() {
    let home = tempdir().unwrap();
    let mut game = launch(home.path(), &[]);
    game.press("teacher new-class");
    // No namesakes, since `--player` has to name whoever the lot seats.
    game.paste("Ece\nCan\nAli\nNur");
    game.press("add-them new-tournament round-robin start pair-round");
    let (opening, rest) = EYVAN_GAME.split_at("d4v e5".len());
    let mut history = new_game("eyvan");
    game.press("board-2-screen");
    game.play(&mut history, opening);
    game.press("back-to-round board-2-screen");
    assert_eq!(game.moves(), opening);
    drop(game);

    let seated = stored(home.path()).1.table.rounds()[0].boards[1].seats[Player::Two];
    let winner = stored(home.path()).1.players()[seated.index()].clone();
    let mut game = launch(home.path(), &["--player", winner.name.as_str()]);
    game.press("continue");
    assert_eq!(
        game.screen.get::<Table>().terms().unwrap().permissions,
        default()
    );
    for request in [
        Request::Undo,
        Request::Hint,
        Request::Review(1),
        Request::FindMistakes,
        Request::Rematch,
    ] {
        game.screen.send(request);
        game.catch_up();
    }
    assert_eq!(
        (game.current_screen(), game.moves().as_str()),
        ("game", opening)
    );
    game.play(&mut history, rest);
    let outcome = history.verdict().unwrap().outcome;
    assert_eq!(results(home.path(), 0), [None, Some(outcome)]);
    game.press("back-to-round");
    assert_eq!(
        (game.current_screen(), saved_games(home.path()).len()),
        ("round", 1)
    );
    assert_eq!(
        game.screen
            .get::<Players>()
            .present()
            .progress()
            .career(GameKind::Eyvan)
            .tally
            .games(),
        1
    );
}

#[test]
fn a_game_on_screen_has_the_tournaments_rules_and_never_overrules_the_teacher() {
    let home = tempdir().unwrap();
    let mut game = in_first_round(home.path(), 4, "rules-surakarta-count");
    game.press("board-1-screen");
    assert_eq!(game.rules().game().name(), "Surakarta, by count");
    game.play(&mut new_game("surakarta-count"), "b2-b3");
    game.press("back-to-round board-1-draw");
    game.screen
        .send(Exchange::Import(saved_games(home.path()).remove(0)));
    game.catch_up();
    game.press("resign yes");
    game.assert_shows("another result has been entered");
    assert_eq!(results(home.path(), 0), [Some(Outcome::Draw), None]);
}

#[test]
fn the_window_and_the_command_line_share_a_file() {
    let (home, stick) = (tempdir().unwrap(), tempdir().unwrap());
    let path = stick.path().join("turnuva");
    fs::copy("tests/files/samples/tournament.ron", &path).unwrap();
    let mut game = launch(home.path(), &[path.to_str().unwrap()]);
    game.assert_shows("Results to come: 1");
    let seats = game.screen.get::<OpenTournament>().table.rounds()[1].boards[1].seats;
    Tournament::update(&path, |one| {
        one.table.set_result(1, seats, Some(Outcome::Draw.into()))
    })
    .unwrap();
    game.catch_up();
    game.press("pair-round");
    assert_eq!(Tournament::load(&path).unwrap().table.rounds().len(), 3);

    let away = stick.path().join("away");
    fs::rename(&path, &away).unwrap();
    game.press("board-1-draw");
    game.assert_shows("could not be saved");
    fs::rename(&away, &path).unwrap();
    game.screen.run(30);
    assert!(Tournament::load(&path).unwrap().table.rounds()[2].has_results());

    let mut game = launch(home.path(), &[]);
    game.press("teacher tournaments");
    game.assert_shows("Round 3 of 3");
    game.press("delete-1 yes");
    assert!(path.exists() && !game.targets.contains_key("open-1"));
}

#[test]
fn the_countdown_is_set_started_and_paused_and_is_reset_for_the_next_round() {
    let home = tempdir().unwrap();
    let mut game = in_first_round(home.path(), 3, "round-minutes-less");
    let countdown = || stored(home.path()).1.countdown;
    game.press("round-minutes-less start-countdown");
    assert!(countdown().minutes() == 13 && countdown().is_running());
    game.press("pause-countdown");
    assert!(!countdown().is_running() && !countdown().is_ready());
    game.press("board-1-draw pair-round");
    assert!(countdown().is_ready());
}

/// Each frame is checked for missing texts, and each click for a target that is on the screen.
#[test]
fn every_page_and_table_is_saved_in_both_languages_in_a_small_window() {
    for (language, heading) in [
        ("tr", "\u{feff}Sıra;Adı Soyadı;"),
        ("en", "\u{feff}Place,Name,"),
    ] {
        let home = tempdir().unwrap();
        fs::create_dir(home.path().join("studies")).unwrap();
        fs::copy(
            "tests/files/samples/study.eyvan",
            home.path().join("studies/a.eyvan"),
        )
        .unwrap();
        let mut game = with_class(home.path(), 3, &["--lang", language]);
        game.resize(800.0, 600.0);
        let out = home.path().join("out");
        let is_pdf = |game: &mut Game, button| game.save_through(button, &out).starts_with(b"%PDF");
        let csv =
            |game: &mut Game, button| String::from_utf8(game.save_through(button, &out)).unwrap();
        assert_eq!(csv(&mut game, "export-csv").lines().count(), 4);
        game.press("surakarta pupil-1 close new-tournament start pair-round");
        assert!(is_pdf(&mut game, "print"));
        game.press("board-1-win-1 pair-round board-1-draw pair-round board-1-win-2 podium");
        assert!(is_pdf(&mut game, "certificates"));
        game.press("standings");
        assert!(is_pdf(&mut game, "print") && csv(&mut game, "export-csv").starts_with(heading));
        if language == "en" {
            assert!(csv(&mut game, "export-turkish-csv").contains(",5;"));
        }
        game.press("back back paper eyvan grade-medium kind-wall pages-more position-1");
        for button in [
            "print-worksheet",
            "print-board",
            "print-rules",
            "print-positions",
        ] {
            assert!(is_pdf(&mut game, button), "{button}");
        }
    }
}

#[test]
fn a_saved_picture_shows_the_hands_the_spent_figures_the_mover_and_the_task() {
    let home = tempdir().unwrap();
    let mut game = launch(home.path(), &[]);
    let mut picture = |position: &str, task: &str| {
        game.paste(&format!(
            "[Game \"eyvan\"][Study \"{task}\"][Position \"{position}\"] *"
        ));
        let path = home.path().join("konum.png");
        game.screen.send(Exchange::Picture(path.clone()));
        image::open(path).unwrap().into_rgb8()
    };
    let usual = picture("e4 e6 9/3 9/3 - - - 1 -", "Kazan");
    assert!(usual == picture("e4 e6 9/3 9/3 - - - 1 -", "Kazan"));
    for (position, task) in [
        ("e4 e6 9/3 9/2 - - - 1 -", "Kazan"),
        ("e4 e6 9/3 9/3 - g2 - 1 -", "Kazan"),
        ("e4 e6 9/3 9/3 - - - 2 -", "Kazan"),
        ("e4 e6 9/3 9/3 - - - 1 -", "Kurtar"),
    ] {
        assert!(usual != picture(position, task), "{position} {task}");
    }
}

#[test]
fn no_dialog_writes_over_the_tournament_and_a_letter_without_a_font_is_told() {
    let home = tempdir().unwrap();
    let mut game = launch(home.path(), &[]);
    game.press("teacher");
    game.paste("Ece\nCan\nAli \u{10fffd}");
    game.wait("settled");
    game.press("add-them new-tournament start pair-round");
    let (path, tournament) = stored(home.path());
    let link = home.path().join("pairings.pdf");
    fs::hard_link(&path, &link).unwrap();
    game.answer_save("print", &link);
    game.expect("notice notice-unwritten");
    game.assert_shows("it would be destroyed");
    assert_eq!(Tournament::load(&link).unwrap(), tournament);
    game.answer_save("print", &home.path().join("other.pdf"));
    game.expect("notice notice-missing-letters");
    game.assert_shows("`Ali ");
}
