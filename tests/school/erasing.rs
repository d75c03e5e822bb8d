//! An erased pupil is searched for in every byte of the home.

use std::fs;

use eyvan::backup::ErasedPupils;
use eyvan::players::{Change, Picture};
use eyvan::record::Record;
use eyvan::rules::{GameKind, Outcome, Player};
use eyvan::school::erasure::erase;
use eyvan::school::tournaments::{Shelf, Tournament};
use eyvan::storage::BinEntry;
use eyvan::text::search_key;

use crate::homes::name;
use crate::support::Home;

const HER: &str = "Işıl Çamlıbel";

/// The files whose names or contents have any of these words, in any letter case.
fn files_with(home: &Home, words: &[&str]) -> Vec<String> {
    let found = home.files().into_iter().filter(|(name, bytes)| {
        let text = search_key(&format!("{name} {}", String::from_utf8_lossy(bytes)));
        words.iter().any(|word| text.contains(&search_key(word)))
    });
    found.map(|(name, _)| name).collect()
}

#[test]
fn neither_name_nor_number_stays_anywhere_and_no_backup_brings_them_back_unasked() {
    let (home, class) = Home::with_class(&["Işıl Eskisoyad", "Can Ak", "Ali Er", "Nur Al"]);
    let [her, other] = [class.pupils[0], class.pupils[1]];
    let game = home.play([her, other], Some(Outcome::Win(Player::Two)));
    let binned = home.play([other, her], None);
    let mut roster = home.roster();
    roster.change(her, Change::Rename(name(HER), Picture::Cat));
    roster.save().unwrap();
    let cup = home.tournament(&class.pupils);
    (0..2).for_each(|board| home.enter(board, Some(Outcome::Draw)));
    home.write(
        &format!("studies/{HER}.eyvan"),
        "[Game \"eyvan\"][Study \"IŞIL ÇAMLIBEL\"] d4 {ışıl\nçamlıbel found this} *",
    );
    let backup = home.backup();
    BinEntry::beside(&binned, &home.folders)
        .take(&binned)
        .unwrap();
    let stick = home.path.with_extension("ron");
    fs::copy(&cup, &stick).unwrap();
    let mut shelf = Shelf::new(&home.folders);
    shelf.remember(&stick, 1);
    shelf.save().unwrap();
    let text = home.read("tournaments/cup.ron");
    home.write("tournaments/cup.damaged-1.ron", &text[..text.len() - 40]);
    home.write(
        &format!("players/.{her}.ron.Ab3xYz"),
        home.read(&format!("players/{her}.ron")),
    );
    home.write("logs/exits.log", format!("could not save /media/{HER}.ron"));
    home.write("games/Isil_Camlibel.pgn", "[White \"ÇAMLIBEL, Işıl\"] *");
    fs::write(
        &game,
        fs::read_to_string(&game)
            .unwrap()
            .replace(" d4", " d4 {Bravo Işıl}"),
    )
    .unwrap();
    let foreign = home.write("letters/to her parents.txt", "Dear family Çamlıbel");

    let words = ["Işıl", "Çamlıbel", "Eskisoyad", "987001"];
    assert!(files_with(&home, &words).len() >= 10);
    erase(&[her].into(), &home.folders, |_| {}).unwrap();
    assert_eq!(files_with(&home, &words), ["letters/to her parents.txt"]);
    assert!(!fs::read_to_string(&stick).unwrap().contains(HER));
    fs::remove_file(foreign).unwrap();

    let record = Record::load(&game, None).unwrap();
    assert!(record.id.is_some() && record.seats.0.map(|seat| seat.name) == ["", "Can Ak"]);
    assert_eq!(
        Tournament::load(&cup)
            .unwrap()
            .table
            .standings()
            .iter()
            .map(|row| row.games)
            .sum::<usize>(),
        4
    );
    assert_eq!(
        home.roster()
            .get(other)
            .unwrap()
            .progress()
            .career(GameKind::Eyvan)
            .tally
            .games(),
        2
    );

    // The knowledge travels to a new computer too.
    let fresh = Home::new();
    fresh.merge(&home.backup());
    for home in [&home, &fresh] {
        assert_eq!(home.merge(&backup).erased_here, 1);
        assert_eq!(files_with(home, &words), [""; 0]);
    }
    backup
        .merge_into(&fresh.folders, ErasedPupils::ComeBack)
        .unwrap();
    assert_eq!(fresh.roster().get(her).unwrap().name, HER);
    assert_eq!(fresh.merge(&home.backup()).erased_there, [HER]);
    assert!(fresh.roster().get(her).is_some());
}

#[test]
fn a_namesake_a_longer_name_and_a_common_word_stay() {
    let (home, class) = Home::with_class(&["Ece Su", "Ece Su", "Ece Su Tan", "Can"]);
    let cup = home.tournament(&class.pupils);
    let game = home.play([class.pupils[1], class.pupils[0]], Some(Outcome::Draw));
    let study = "[Game \"eyvan\"][Study \"Can you win?\"] *";
    home.write("studies/a.eyvan", study);
    erase(
        &[class.pupils[0], class.pupils[3]].into(),
        &home.folders,
        |_| {},
    )
    .unwrap();
    assert_eq!(
        Tournament::load(&cup).unwrap().labels(),
        ["—", "Ece Su", "Ece Su Tan", "— (2)"]
    );
    assert_eq!(
        Record::load(&game, None)
            .unwrap()
            .seats
            .0
            .map(|seat| seat.name),
        ["Ece Su", ""]
    );
    assert_eq!(
        (
            home.read("studies/a.eyvan").as_str(),
            home.roster().sorted().len()
        ),
        (study, 2)
    );
    assert_eq!(files_with(&home, &["987001", "987004"]), [""; 0]);
}
