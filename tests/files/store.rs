//! Saved games: crashes, second windows, the list and its search.

use std::io::{BufRead, BufReader};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::{Duration, Instant, SystemTime};
use std::{env, fs, thread};

use eyvan::engine::Level;
use eyvan::record::{ProfileId, Record};
use eyvan::rules::{ByPlayer, History, Outcome, Player, Reason, Verdict};
use eyvan::saved_games::{GameFile, Summary};
use eyvan::storage::{Cause, Folders, disk, write_atomically};
use eyvan::text::search_key;
use eyvan::{rules_file, saved_games};

use crate::support::{Home, game, moves_of, sample};

fn saved(home: &Home, record: &Record) -> PathBuf {
    let mut file = GameFile::fresh(home.folders.games());
    file.save(record).unwrap();
    file.path().to_owned()
}

fn moves_in(path: &Path) -> String {
    moves_of(&Record::load(path, None).unwrap())
}

fn date_back(path: &Path, hours: u64) {
    let time = SystemTime::now() - Duration::from_secs(hours * 3600);
    fs::File::options()
        .write(true)
        .open(path)
        .unwrap()
        .set_modified(time)
        .unwrap();
}

#[test]
fn a_new_game_leaves_an_unfinished_one_alone() {
    let home = Home::new();
    let unsaved = GameFile::fresh(home.folders.games());
    assert!(!home.path.exists() && !unsaved.path().exists());
    let mut first = game("eyvan", "d4");
    first.seats[Player::One].name = "../../x".into();
    let paths = [saved(&home, &first), saved(&home, &game("koridor", "e2"))];
    assert_eq!(paths.each_ref().map(|path| moves_in(path)), ["d4", "e2"]);
    assert_eq!(
        fs::read_dir(home.folders.games()).unwrap().count(),
        2,
        "only the games are left"
    );
}

#[test]
fn two_windows_never_write_one_file() {
    let home = Home::new();
    let path = saved(&home, &game("eyvan", "d4"));
    let mut first = GameFile::resume(home.folders.games(), &path);
    first.save(&game("eyvan", "d4 f6")).unwrap();
    let mut second = GameFile::resume(home.folders.games(), &path);
    second.save(&game("eyvan", "d4 f6 c4")).unwrap();
    first.save(&game("eyvan", "d4 f6 d5")).unwrap();
    assert_eq!(first.path(), path);
    assert_eq!(
        [moves_in(&path), moves_in(second.path())],
        ["d4 f6 d5", "d4 f6 c4"]
    );

    drop(first);
    assert_eq!(GameFile::resume(home.folders.games(), &path).path(), path);
}

#[test]
fn imported_damaged_and_newer_files_are_never_written() {
    let home = Home::new();
    saved(&home, &game("eyvan", ""));
    for (name, source) in [
        ("mine.txt", "d4"),
        ("games/a.eyvan", "d4 ?x"),
        ("games/b.eyvan", "[Format \"2\"] d4"),
    ] {
        let mut file = GameFile::resume(home.folders.games(), &home.write(name, source));
        file.save(&game("eyvan", "d4 f6")).unwrap();
        assert_eq!(
            (home.read(name).as_str(), moves_in(file.path()).as_str()),
            (source, "d4 f6")
        );
    }
}

#[test]
fn a_game_that_is_marked_read_only_goes_on_in_a_new_file() {
    let home = Home::new();
    let path = saved(&home, &game("eyvan", "d4"));
    let mut permissions = fs::metadata(&path).unwrap().permissions();
    permissions.set_readonly(true);
    fs::set_permissions(&path, permissions).unwrap();
    assert_eq!(
        write_atomically(&path, b"e5").unwrap_err().cause,
        Cause::Forbidden
    );
    let mut file = GameFile::resume(home.folders.games(), &path);
    file.save(&game("eyvan", "d4 f6")).unwrap();
    assert_eq!([moves_in(&path), moves_in(file.path())], ["d4", "d4 f6"]);
}

#[test]
fn a_file_that_was_edited_in_mid_game_is_kept() {
    let home = Home::new();
    let path = saved(&home, &game("eyvan", "d4"));
    let mut file = GameFile::resume(home.folders.games(), &path);
    fs::write(&path, "e5 {my own notes}").unwrap();
    file.save(&game("eyvan", "d4 f6")).unwrap();
    assert_eq!([moves_in(&path), moves_in(file.path())], ["e5", "d4 f6"]);
}

#[test]
fn saving_fails_with_a_value_and_recovers() {
    let home = Home::new();
    let obstacle = home.write("games", "a file where the folder should be");
    let mut file = GameFile::fresh(home.folders.games());
    assert_eq!(
        file.save(&game("eyvan", "d4")).unwrap_err().path.as_deref(),
        Some(file.path())
    );
    assert!(saved_games::list(&home.folders).is_empty());
    fs::remove_file(obstacle).unwrap();
    file.save(&game("eyvan", "d4 f6")).unwrap();

    let mut unreadable = game("eyvan", "d4 f6 d5");
    unreadable.seats[Player::One].name = "a".repeat(1 << 20);
    assert_eq!(file.save(&unreadable).unwrap_err().cause, Cause::TooLarge);
    assert_eq!(moves_in(file.path()), "d4 f6");
}

/// Run as a child process by the next test: it saves move after move, and reports each, until it is
/// killed.
#[test]
#[ignore = "a child process of a_killed_program_leaves_a_whole_game_and_no_lock"]
fn save_until_killed() {
    let Some(home) = env::var_os("EYVAN_TEST_VICTIM") else {
        return;
    };
    let mut file = GameFile::fresh(Folders::at(home.into()).games());
    let mut record = Record::new(History::new(
        rules_file::parse("Surakarta(stalled: PlayOn)").unwrap(),
    ));
    for text in ["b2-b3", "b5-b4", "b3-b2", "b4-b5"]
        .iter()
        .cycle()
        .take(10_000)
    {
        record.history.play_text(text).unwrap();
        file.save(&record).unwrap();
        eprintln!("{}", record.history.cursor());
    }
}

#[test]
fn a_killed_program_leaves_a_whole_game_and_no_lock() {
    for round in 0..12 {
        let home = Home::new();
        let mut command = Command::new(env::current_exe().unwrap());
        command
            .args(["--ignored", "--nocapture", "save_until_killed"])
            .env("EYVAN_TEST_VICTIM", &home.path);
        let mut victim = command
            .stdout(Stdio::null())
            .stderr(Stdio::piped())
            .spawn()
            .unwrap();
        let mut reports = BufReader::new(victim.stderr.take().unwrap())
            .lines()
            .map(|line| line.unwrap().parse());
        let first: usize = reports.next().unwrap().unwrap();
        let path = saved_games::latest_unfinished(&home.folders, ProfileId::GUEST)
            .unwrap()
            .path;
        let was_held = GameFile::resume(home.folders.games(), &path).path() != path;
        thread::sleep(Duration::from_micros(700 * round));
        victim.kill().unwrap();
        victim.wait().unwrap();

        let reported = reports.last().map_or(first, Result::unwrap);
        let stored = Record::load(&path, None).unwrap().history.cursor();
        assert!(
            was_held && (reported..=reported + 1).contains(&stored),
            "{was_held} {reported} {stored}"
        );
        assert_eq!(saved_games::list(&home.folders).len(), 1);
        assert_eq!(GameFile::resume(home.folders.games(), &path).path(), path);
    }
}

/// Run as a child process by the next test, with no room to write a byte.
#[test]
#[ignore = "a child process of a_write_that_runs_out_of_room_leaves_the_last_save_whole"]
fn save_without_room() {
    let Some(home) = env::var_os("EYVAN_TEST_VICTIM") else {
        return;
    };
    let folders = Folders::at(home.into());
    let path = saved_games::latest_unfinished(&folders, ProfileId::GUEST)
        .unwrap()
        .path;
    let mut file = GameFile::resume(folders.games(), &path);
    for moves in ["d4 f6", "d4 f6 d5"] {
        assert_eq!(
            file.save(&game("eyvan", moves)).unwrap_err().path.as_ref(),
            Some(&path)
        );
    }
}

#[cfg(unix)]
#[test]
fn a_write_that_runs_out_of_room_leaves_the_last_save_whole() {
    let home = Home::new();
    let path = saved(&home, &game("eyvan", "d4"));
    let mut command = Command::new("sh");
    command.args([
        "-c",
        "trap '' XFSZ; ulimit -f 0; exec \"$0\" --ignored save_without_room",
    ]);
    let output = command
        .arg(env::current_exe().unwrap())
        .env("EYVAN_TEST_VICTIM", &home.path)
        .output()
        .unwrap();
    let report = String::from_utf8_lossy(&output.stdout);
    assert!(
        output.status.success() && report.contains("1 passed"),
        "{report}"
    );
    assert_eq!(moves_in(&path), "d4");
    assert_eq!(
        fs::read_dir(home.folders.games()).unwrap().count(),
        1,
        "no half-written file is left"
    );
}

#[test]
fn the_list_is_newest_first_and_shows_damage_but_no_leftovers() {
    let home = Home::new();
    let dated = home.write(
        "games/a.eyvan",
        sample("record.eyvan").replace("2026.", "2016."),
    );
    let by_hand = home.write("games/b.TXT", "1. e2 e8 1-0");
    let damaged = home.write("games/c.eyvan", "[P1 \"a\"]\n[Format \"7\"]");
    for leftover in [
        ".a.eyvan.Xy12ab",
        ".a.eyvan.lock",
        "._a.eyvan",
        "a.png",
        "folder.eyvan/d.eyvan",
    ] {
        home.write(&format!("games/{leftover}"), "d4");
    }
    date_back(&by_hand, 1);
    date_back(&damaged, 2);

    let games = saved_games::list(&home.folders);
    assert_eq!(
        games.iter().map(|game| &game.path).collect::<Vec<_>>(),
        [&by_hand, &damaged, &dated]
    );
    assert_eq!(
        (games[0].rules_name.as_str(), games[0].outcome),
        ("Koridor", Some(Outcome::Win(Player::One)))
    );
    assert_eq!(games[1].fault.as_ref().unwrap().line, Some(2));
    assert_eq!(games[2].names.0, ["Ayşe", "Işık"]);
    assert_eq!(
        (games[2].computers.0, games[2].outcome),
        ([None, Level::new(3)], Some(Outcome::Win(Player::Two)))
    );

    disk::delete(&damaged).unwrap();
    assert_eq!(saved_games::list(&home.folders).len(), 2);
}

#[test]
fn continue_offers_the_last_played_game_that_can_go_on() {
    let home = Home::new();
    assert_eq!(
        saved_games::latest_unfinished(&home.folders, ProfileId::GUEST),
        None
    );
    let finished = Record {
        conclusion: Some(Verdict::draw(Reason::Agreement)),
        ..game("eyvan", "d4")
    };
    let newest_first = [
        saved(&home, &finished),
        home.write(
            "games/damaged.eyvan",
            "[Game \"eyvan\"] [Result \"*\"] d4 d4",
        ),
        saved(&home, &game("surakarta", "b2-b3")),
        saved(&home, &game("eyvan", "e5")),
    ];
    (1..)
        .zip(&newest_first)
        .for_each(|(hours, path)| date_back(path, hours));
    assert_eq!(
        saved_games::latest_unfinished(&home.folders, ProfileId::GUEST)
            .unwrap()
            .path,
        newest_first[2]
    );
}

#[test]
fn search_needs_no_turkish_keyboard() {
    let date = "2026-04-23T10:00:00".parse().ok();
    let names = ByPlayer(["IŞIK".into(), "I\u{307}pek Ays\u{327}e".into()]);
    let game = Summary {
        names,
        date,
        rules_name: "Koridor".into(),
        ..Summary::default()
    };
    for query in [
        "",
        "ışık",
        "Işık",
        "ipek",
        "İPEK",
        "AYŞE",
        "KORİDOR ışı",
        "23.04.2026",
        "2026-04",
    ] {
        assert!(game.matches(query), "{query}");
    }
    for query in [
        "ayse",
        "isik",
        "ISIK",
        "işik",
        "İŞİK",
        "ıpek",
        "IPEK",
        "ay\u{200b}se",
    ] {
        assert!(game.matches(query), "{query}");
    }
    assert_eq!(search_key("ÇAĞRI Gönül’ün"), "cagri gonul'un");
    for query in ["asik", "ışık surakarta"] {
        assert!(!game.matches(query), "{query}");
    }
}

/// `cargo test --release --no-default-features --test files five_thousand -- --nocapture` prints
/// the times.
#[test]
fn five_thousand_games_are_listed_and_searched() {
    let (home, source) = (Home::new(), sample("record.eyvan"));
    let source = source.replace("iki at da çıktı", &"a long game ".repeat(40));
    for number in 0..5000 {
        home.write(
            &format!("games/{number}.eyvan"),
            source.replace("Ayşe", &format!("Oyuncu-{number}")),
        );
    }
    let start = Instant::now();
    let games = saved_games::list(&home.folders);
    let listed = start.elapsed();
    let found = games
        .iter()
        .filter(|game| game.matches("oyuncu-499 ışık"))
        .count();
    let searched = start.elapsed() - listed;
    let unfinished = saved_games::latest_unfinished(&home.folders, ProfileId::GUEST);
    println!(
        "list {listed:?}, search {searched:?}, look for Continue {:?}",
        start.elapsed() - listed - searched
    );
    assert_eq!((games.len(), found, unfinished), (5000, 11, None));
}

#[test]
fn continue_offers_the_last_game_after_the_clock_has_gone_back() {
    let home = Home::new();
    let tomorrow = SystemTime::now() + Duration::from_secs(24 * 3600);
    let older = fs::File::options()
        .write(true)
        .open(saved(&home, &game("eyvan", "d4")));
    older.unwrap().set_modified(tomorrow).unwrap();
    for moves in ["e5", "f4"] {
        let path = saved(&home, &game("eyvan", moves));
        assert_eq!(
            saved_games::latest_unfinished(&home.folders, ProfileId::GUEST)
                .unwrap()
                .path,
            path
        );
    }
}
