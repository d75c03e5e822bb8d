//! The user's folders gather neither copies of a game nor temporary files.

use std::fs;
use std::path::Path;
use std::time::{Duration, SystemTime};

use eyvan::record::Record;
use eyvan::saved_games::GameFile;
use eyvan::storage::clear_temporary_files;
use eyvan::storage::disk::temporary_file;
use eyvan::{record, saved_games};

use crate::support::{Home, game};

const BEGUN: &str = "[P1 \"Ayşe\"] [Date \"2026.04.23\"] [Time \"14:05:09\"]";

/// Whether `pasted` is found once `saved` has been saved as the program writes it.
fn is_found(saved: &str, pasted: &str) -> bool {
    let home = Home::new();
    home.write("games/damaged.eyvan", "d4 oops");
    let mut file = GameFile::fresh(home.folders.games());
    file.save(&Record::parse(saved, None).unwrap()).unwrap();
    let found = saved_games::find_same(&home.folders, &Record::parse(pasted, None).unwrap());
    assert!(found.as_ref().is_none_or(|path| path == file.path()));
    found.is_some()
}

#[test]
fn the_same_game_is_found_however_it_is_written() {
    assert!(is_found("e2 e8 b6h", "1. E2, E8 2. hb6 *"));
    assert!(is_found(
        "[P1 \"Deniz\"] d4 {good} f6 1-0",
        "[White \"Deniz\"] [Event \"Final\"] d4 f6 1-0"
    ));
}

#[test]
fn a_game_that_differs_or_adds_something_is_not() {
    for other in [
        "a1h c3h",
        "a1h",
        "a1h c1h e1h",
        "a1h c1h 1-0",
        "a1h c1h {my notes}",
        "[P2 \"Mert\"] a1h c1h",
        "[Game \"koridor\"] a1h c1h",
        "[Position \"e4 e6 8/3 9/3 - - - 1 -\"] a1h c1h",
    ] {
        assert!(!is_found("a1h c1h", other), "{other}");
    }
    assert!(!is_found("a1h c1h 0-1", "a1h c1h"));
}

#[test]
fn a_game_that_was_played_on_is_known_by_the_second_at_which_it_began() {
    let saved = format!("{BEGUN} d4 f6 d5 1-0");
    assert!(is_found(&saved, &format!("{BEGUN} d4 f6")));
    assert!(!is_found(&saved, &format!("{BEGUN} d4 d6")));
    assert!(!is_found(&saved, &format!("{BEGUN} d4 f6 0-1")));
    assert!(!is_found(
        &saved,
        &format!("{} d4 f6", BEGUN.replace(":09", ":10"))
    ));
    assert!(!is_found(
        "[Date \"2026.04.23\"] d4 f6 d5",
        "[Date \"2026.04.23\"] d4 f6"
    ));
}

fn make_old(path: &Path) {
    let hour_ago = SystemTime::now() - Duration::from_secs(3600);
    fs::File::options()
        .write(true)
        .open(path)
        .unwrap()
        .set_modified(hour_ago)
        .unwrap();
}

fn entries(folder: &Path) -> Vec<std::path::PathBuf> {
    fs::read_dir(folder)
        .unwrap()
        .map(|entry| entry.unwrap().path())
        .collect()
}

#[test]
fn old_temporary_files_are_cleared_and_nothing_else() {
    let home = Home::new();
    clear_temporary_files(&home.folders, &record::EXTENSIONS);
    assert!(!home.path.exists());

    let leftovers = [
        ".settings.ron.Xy12ab",
        ".progress.ron.abc123",
        ".setups.ron.9QwErT",
        "games/.a.eyvan.Xy12ab",
        "games/.b.TXT.Xy12ab",
        "games/.a.eyvan.lock",
        "rules/.kutum.ron.Xy12ab",
        "themes/.gece.ron.Xy12ab",
    ];
    let others = [
        ".settings.ron.backup",
        ".settings.ron.260423",
        ".settings.ron.lock",
        ".diary.ron.Xy12ab",
        "settings.damaged-1.ron",
        "games/a.eyvan",
        "games/a.eyvan.Xy12ab",
        "games/.a.eyvan.swp",
        "games/.photo.png.Xy12ab",
        "games/old/.a.eyvan.Xy12ab",
    ];
    for name in leftovers.iter().chain(&others) {
        make_old(&home.write(name, ""));
    }
    clear_temporary_files(&home.folders, &record::EXTENSIONS);
    assert_eq!(
        leftovers.map(|name| home.path.join(name).exists()),
        [false; 8]
    );
    assert_eq!(others.map(|name| home.path.join(name).exists()), [true; 10]);
}

#[test]
fn what_the_writer_really_leaves_is_cleared() {
    const KILLS: usize = 40;
    let home = Home::new();
    fs::create_dir_all(home.folders.games()).unwrap();
    for _ in 0..KILLS {
        temporary_file(&home.folders.games().join("a.eyvan"))
            .unwrap()
            .disable_cleanup(true);
    }
    let left = entries(&home.folders.games());
    assert_eq!(left.len(), KILLS);
    left.iter().for_each(|path| make_old(path));
    clear_temporary_files(&home.folders, &record::EXTENSIONS);
    // By chance a few names look like the user's own.
    assert!(entries(&home.folders.games()).len() < KILLS / 2);
}

#[test]
fn another_window_keeps_its_lock_and_the_file_that_it_is_writing() {
    let home = Home::new();
    let mut file = GameFile::fresh(home.folders.games());
    file.save(&game("eyvan", "d4")).unwrap();
    entries(&home.folders.games())
        .iter()
        .for_each(|path| make_old(path));
    let writing = temporary_file(file.path()).unwrap();
    clear_temporary_files(&home.folders, &record::EXTENSIONS);
    writing.persist(file.path()).unwrap();
    fs::write(file.path(), "d4").unwrap();
    assert_ne!(
        GameFile::resume(home.folders.games(), file.path()).path(),
        file.path()
    );
}
