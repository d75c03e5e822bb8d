//! Every stored kind, with each of its reads, writes and renames failing in turn. The change is on
//! disk or the user has been told, and it is there once the fault ends.
//!
//! `EYVAN_FAULT_SEED` decides which faults last and which pass at once.

use std::{fs, path::Path};

use bevy::prelude::*;
use eyvan::{
    app::{
        base::{Notices, Players, Preferences, ThisMachine},
        editor::Edit,
        platform::Incoming,
        school::{OpenTournament, School},
        table::{Autosave, Request, StudyEdit},
    },
    learn::exercises,
    machine::Machine,
    players::{Change, Event, Name, Picture, Roster},
    record::{NodeId, Record},
    rules::GameKind,
    rules_file, saved_games,
    school::classes::Classes,
    settings::Settings,
    storage::{Folders, disk, last_good},
};
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};
use tempfile::tempdir;

use crate::{
    faulty_disk::{self, Fault},
    headless::{Game, launch},
    script::{EYVAN_GAME, new_game},
    teacher::{in_first_round, shelved, with_class},
};

const FAULTS: [Fault; 4] = [Fault::Full, Fault::ReadOnly, Fault::Vanished, Fault::InUse];
/// A failed save is tried again within so many frames.
const RETRY_FRAMES: u32 = 24;

/// Tests if a home holds the change.
type IsStored = Box<dyn Fn(&Folders) -> bool>;

struct Trial<'a> {
    game: &'a mut Game,
    folders: Folders,
    /// It differs for each change.
    number: usize,
    /// The change calls this when it has got ready.
    arm: &'a dyn Fn(),
}

fn fail_each_call(start: fn(&Path) -> Game, is_told: bool, change: fn(Trial) -> IsStored) {
    let seed = std::env::var("EYVAN_FAULT_SEED").map_or(23, |seed| seed.parse().unwrap());
    let (mut dice, root) = (Xoshiro256PlusPlus::seed_from_u64(seed), tempdir().unwrap());
    let home = root.path().join("home");
    let (mut game, mut number) = (start(&home), 0);
    for fault in FAULTS {
        for spared in 0.. {
            let lasts = dice.random_bool(0.7) || fault == Fault::Vanished;
            let case = format!("{fault:?} after {spared} calls, lasting: {lasts}");
            number += 1;
            let arm = &|| faulty_disk::begin(&home, fault, spared, lasts);
            let is_stored = change(Trial {
                game: &mut game,
                folders: Folders::at(home.clone()),
                number,
                arm,
            });
            game.catch_up();
            let has_struck = faulty_disk::has_struck();
            let place = if faulty_disk::away(&home).exists() {
                faulty_disk::away(&home)
            } else {
                home.clone()
            };
            if is_told && !faulty_disk::suspended(|| is_stored(&Folders::at(place))) {
                let notice = game.screen.get::<Notices>().top();
                assert!(
                    notice.is_some_and(|notice| notice.fault.is_some()),
                    "{case}: nobody was told"
                );
                if lasts {
                    game.screen.send(Request::Quit);
                    game.catch_up();
                    assert_eq!(
                        game.current_screen(),
                        "leave",
                        "{case}: closing did not ask"
                    );
                    game.press("no");
                }
            }
            faulty_disk::end();
            game.screen.run(RETRY_FRAMES);
            assert!(
                is_stored(&Folders::at(home.clone())),
                "{case}: it is lost\n{}",
                game.screen.text
            );
            while game.resource_mut::<Notices>().dismiss() {}
            game.catch_up();
            if !has_struck {
                assert!(spared > 0, "{fault:?} met no call");
                break;
            }
        }
    }
    println!("{} faults", number - FAULTS.len());
}

impl Game {
    fn resource_mut<T: Resource<Mutability = bevy::ecs::component::Mutable>>(
        &mut self,
    ) -> Mut<'_, T> {
        self.screen.app.world_mut().resource_mut()
    }
}

fn at_the_menu(home: &Path) -> Game {
    launch(home, &["--player", "Ece"])
}

fn everybody(folders: &Folders) -> Roster {
    let (mut roster, fault) = Roster::load(folders);
    assert_eq!((fault, roster.reload_all()), (None, Vec::new()));
    roster
}

#[test]
fn settings() {
    fail_each_call(
        at_the_menu,
        true,
        |Trial {
             game, number, arm, ..
         }| {
            arm();
            game.resource_mut::<Preferences>().settings.names[0] = number.to_string();
            Box::new(move |folders| Settings::load(folders).0.names[0] == number.to_string())
        },
    );
}

#[test]
fn what_is_known_of_the_machine() {
    fail_each_call(
        at_the_menu,
        false,
        |Trial {
             game, number, arm, ..
         }| {
            arm();
            game.resource_mut::<ThisMachine>()
                .change(move |machine| _ = machine.slow_graphics.insert(number.to_string()));
            Box::new(move |folders| Machine::load(folders).0.slow_graphics.len() == number)
        },
    );
}

#[test]
fn a_players_choices_and_log() {
    fail_each_call(
        at_the_menu,
        true,
        |Trial {
             game, number, arm, ..
         }| {
            arm();
            let mut players = game.resource_mut::<Players>();
            let id = players.present_id();
            players.add_fact(id, Event::Solved((&exercises()[number]).into()));
            game.press("read-aloud");
            Box::new(move |folders| {
                let roster = everybody(folders);
                (
                    roster.present().log().facts().count(),
                    roster.present().helpers.read_aloud,
                ) == (number, number % 2 == 1)
            })
        },
    );
}

#[test]
fn a_new_player_who_is_chosen() {
    fail_each_call(
        at_the_menu,
        true,
        |Trial {
             game, number, arm, ..
         }| {
            arm();
            let mut players = game.resource_mut::<Players>();
            let id = players.add(Name::new("Can").unwrap(), Picture::Cat);
            players.choose(id);
            Box::new(move |folders| {
                let roster = everybody(folders);
                (roster.present_id(), roster.sorted().len()) == (id, number + 1)
            })
        },
    );
}

#[test]
fn a_game_from_its_first_move_to_its_credit() {
    fail_each_call(
        at_the_menu,
        true,
        |Trial {
             game,
             folders,
             number,
             arm,
         }| {
            game.screen.send(Request::Leave);
            fs::remove_dir_all(folders.games()).ok();
            let mut record = Record::new(new_game("eyvan"));
            let players = game.screen.get::<Players>();
            record.seats.0[0] = players.seat(players.present_id());
            game.screen.send(Request::start(record));
            arm();
            game.screen.send(Request::Play(
                new_game("eyvan").parse_move(&EYVAN_GAME[..3]).unwrap(),
            ));
            game.screen.send(Request::Resign);
            Box::new(move |folders| {
                let is_saved =
                    matches!(&saved_games::list(folders)[..], [game] if game.outcome.is_some());
                let log =
                    fs::read_to_string(folders.player_log(Roster::load(folders).0.present_id()));
                is_saved && log.unwrap().matches("Ended").count() == number
            })
        },
    );
}

#[test]
fn a_study() {
    let start = |home: &Path| {
        let mut game = launch(home, &[]);
        game.paste("[Study \"A\"] d4 f6");
        game
    };
    fail_each_call(
        start,
        true,
        |Trial {
             game, number, arm, ..
         }| {
            arm();
            game.screen.send(Request::EditStudy(StudyEdit::Comment(
                NodeId::ROOT,
                format!("note {number}."),
            )));
            assert!(game.screen.get::<Autosave>().path().is_some());
            Box::new(
                move |folders| matches!(&saved_games::list_studies(folders)[..], [study] if fs::read_to_string(&study.path).unwrap().contains(&format!("note {number}."))),
            )
        },
    );
}

#[test]
fn the_editors_board_and_saved_rules() {
    fail_each_call(
        at_the_menu,
        true,
        |Trial {
             game,
             folders,
             number,
             arm,
         }| {
            fs::remove_dir_all(folders.rules()).ok();
            game.screen
                .send(Edit::Load(Box::new(rules_file::boxed(GameKind::Eyvan))));
            game.catch_up();
            let rows = if number % 2 == 0 {
                "rows-less"
            } else {
                "rows-more"
            };
            game.press(&format!("{rows} save-rules"));
            let board = game.rules().game().rows();
            arm();
            game.press("save");
            Box::new(move |folders| {
                matches!(&rules_file::list(folders).0[..], [(_, rules)] if rules.rows() == board)
                    && disk::files_in(&folders.drafts(), &["eyvan"]).is_empty()
            })
        },
    );
}

#[test]
fn the_editors_draft() {
    let start = |home: &Path| {
        let mut game = launch(home, &[]);
        game.press("editor columns-less");
        game
    };
    fail_each_call(
        start,
        true,
        |Trial {
             game, number, arm, ..
         }| {
            arm();
            game.press(if number % 2 == 0 {
                "rows-less"
            } else {
                "rows-more"
            });
            let rows = game.rules().game().rows();
            Box::new(
                move |folders| matches!(&disk::files_in(&folders.drafts(), &["eyvan"])[..], [draft] if Record::load(draft, None).unwrap().history.game().rows() == rows),
            )
        },
    );
}

#[test]
fn a_copied_theme() {
    fail_each_call(
        at_the_menu,
        true,
        |Trial {
             game, folders, arm, ..
         }| {
            let night = Change::Theme("night".into());
            game.resource_mut::<Players>().change_present(night);
            fs::remove_dir_all(folders.themes()).ok();
            game.screen.send(Request::Leave);
            game.catch_up();
            game.press("settings");
            arm();
            game.press("copy-and-edit");
            Box::new(|folders| {
                disk::files_in(&folders.themes(), &["ron"]).len() == 1
                    && everybody(folders).present().theme.as_deref() == Some("night-copy")
            })
        },
    );
}

#[test]
fn a_class_with_its_pupil() {
    fail_each_call(
        |home| with_class(home, 3, &[]),
        true,
        |Trial {
             game, number, arm, ..
         }| {
            game.press("add-pupils");
            game.paste(&format!("Can {number}"));
            arm();
            game.press("add-them");
            assert_eq!(game.screen.get::<School>().classes.classes.len(), 1);
            Box::new(move |folders| {
                let (roster, classes) = (everybody(folders), Classes::load(folders).0.classes);
                (
                    roster.sorted().len(),
                    School::pupils(&classes[0], &roster).len(),
                ) == (3 + number, 3 + number)
            })
        },
    );
}

#[test]
fn a_new_tournament_with_its_first_round() {
    fail_each_call(
        |home| in_first_round(home, 4, "swiss"),
        true,
        |Trial { game, arm, .. }| {
            game.press("back delete-1 yes new-tournament");
            arm();
            game.press("start pair-round");
            Box::new(
                |folders| matches!(&shelved(folders)[..], [(_, one)] if one.table.rounds().len() == 1),
            )
        },
    );
}

#[test]
fn a_tournaments_result() {
    fail_each_call(
        |home| in_first_round(home, 4, "swiss"),
        true,
        |Trial {
             game, number, arm, ..
         }| {
            arm();
            game.press(&format!("board-1-win-{}", 1 + number % 2));
            let table = game.screen.get::<OpenTournament>().table.clone();
            assert!(table.rounds()[0].has_results());
            Box::new(move |folders| shelved(folders)[0].1.table == table)
        },
    );
}

#[test]
fn the_list_of_tournaments_elsewhere() {
    fail_each_call(
        at_the_menu,
        true,
        |Trial {
             game,
             folders,
             number,
             arm,
         }| {
            let path = folders
                .games()
                .ancestors()
                .nth(2)
                .unwrap()
                .join(format!("{number}.ron"));
            fs::copy("tests/files/samples/tournament.ron", &path).unwrap();
            arm();
            game.receive(Incoming::File(path));
            Box::new(move |folders| shelved(folders).len() == number)
        },
    );
}

#[test]
fn an_export_that_is_in_use_says_so_and_leaves_nothing_behind_and_a_disk_need_not_sync() {
    let folder = tempdir().unwrap();
    let path = folder.path().join("table.csv");
    faulty_disk::begin(folder.path(), Fault::NoSync, 0, true);
    disk::write_atomically(&path, b"old").unwrap();
    assert!(faulty_disk::has_struck());
    faulty_disk::begin(folder.path(), Fault::InUse, 0, true);
    let message = disk::write_atomically(&path, b"new")
        .unwrap_err()
        .to_string();
    faulty_disk::end();
    assert!(
        message.contains("close it in the other program"),
        "{message}"
    );
    assert_eq!(
        (
            fs::read_dir(folder.path()).unwrap().count(),
            fs::read(path).unwrap()
        ),
        (1, b"old".into())
    );
}

#[test]
fn a_damaged_file_on_a_full_disk_is_read_from_its_good_version_and_still_set_aside() {
    let home = tempdir().unwrap();
    drop(with_class(home.path(), 3, &[]));
    let folders = Folders::at(home.path().into());
    fs::write(folders.classes_file(), "oops").unwrap();
    faulty_disk::begin(home.path(), Fault::Full, 0, true);
    let classes = Classes::load(&folders).0;
    faulty_disk::end();
    assert_eq!(
        (classes.classes.len(), folders.take_restored().len()),
        (1, 1)
    );
    last_good::write(&folders.classes_file(), "Classes()").unwrap();
    assert_eq!(
        fs::read_to_string(home.path().join("classes.damaged-1.ron")).unwrap(),
        "oops"
    );
}
