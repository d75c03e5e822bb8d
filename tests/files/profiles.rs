//! Players' files: adding, inheriting, two windows, damage, deleting and ratings.

use std::{fs, thread};

use eyvan::engine::{Level, Rating};
use eyvan::learn::exercises;
use eyvan::players::{
    Badge, Change, Credit, Event, ExerciseStatus, GameResult, Helper, LoggedGame, Name, NameFault,
    NotAPlayersName, Picture, Profile, Roster,
};
use eyvan::record::{GameId, ProfileId, Record, Seat};
use eyvan::rules::{ByPlayer, Game, GameKind, History, Player, Reason, Verdict};
use eyvan::saved_games;
use eyvan::saved_games::GameFile;
use eyvan::storage::last_good;

use crate::support::{Home, assert_fault, rules, sample};

pub const SAMPLE_FILE: &str = "players/00c0ffee12345678.ron";

pub fn open(home: &Home) -> Roster {
    let (roster, fault) = Roster::load(&home.folders);
    assert_eq!(fault, None);
    roster
}

fn name(text: &str) -> Name {
    Name::new(text).unwrap()
}

pub fn add(roster: &mut Roster, text: &str) -> ProfileId {
    roster.add(name(text), Picture::Frog)
}

pub fn solve(roster: &mut Roster, player: ProfileId, id: &str) {
    let exercise = exercises().iter().find(|one| one.id == id).unwrap();
    roster.add_fact(player, Event::Solved(exercise.into()));
}

fn stored(home: &Home, id: ProfileId) -> Profile {
    open(home).fetch(id).unwrap().clone()
}

/// P1 is a person, and P2 level 2.
pub fn finished(winner: Player) -> Record {
    let mut record = Record::parse("[Game \"eyvan\"] [P2Level \"2\"] d4 f6", None).unwrap();
    record.conclusion = Some(Verdict::win(winner, Reason::Resignation));
    record
}

/// Begins the game from its start for that player, and then plays it as recorded.
pub fn play(roster: &mut Roster, id: ProfileId, played: &Record) -> LoggedGame {
    let start =
        History::from_position(played.history.game().clone(), played.history.positions()[0]);
    let mut record = Record {
        history: start,
        conclusion: None,
        ..played.clone()
    };
    record.seats[Player::One].profile = id.named();
    let credit = Credit::begin(&mut record, false, roster).unwrap();
    credit.follow(played, roster);
    credit.logged(Player::One, roster).unwrap().clone()
}

#[test]
fn the_samples_of_format_1_still_read() {
    let home = Home::new();
    home.write(SAMPLE_FILE, sample("player.ron"));
    home.write("players.ron", sample("players.ron"));
    let roster = open(&home);
    let (profile, level) = (roster.present(), |number| Level::new(number).unwrap());
    let career = profile.progress().career(GameKind::Eyvan);
    assert_eq!(
        (profile.name.as_str(), profile.picture),
        ("Ayşe", Picture::Tulip)
    );
    assert!(
        profile.progress().is_done("eyvan-step")
            && profile.progress().badges.contains(&Badge::Jump)
    );
    assert!(profile.helpers.coach && profile.helpers.read_aloud && !profile.helpers.show_paths);
    assert_eq!(
        (career.skill.rating(), career.ratings.len()),
        (Rating(612), 2)
    );
    assert_eq!((career.stars(level(1)), career.losses_to(level(2))), (2, 1));
    assert_eq!(
        (
            career.tally.games(),
            profile.setups.get(GameKind::Eyvan).is_even
        ),
        (3, true)
    );
    let standing = |id| {
        profile
            .progress()
            .status(exercises().iter().find(|one| one.id == id).unwrap())
    };
    assert_eq!(
        ["eyvan-puzzle-1", "eyvan-puzzle-2"].map(standing),
        [ExerciseStatus::SolvedWithHints, ExerciseStatus::Missed]
    );
    assert_eq!(career.puzzles.skill.rating(), Rating(540));

    let record = Record::parse(&sample("record-players.eyvan"), None).unwrap();
    assert_eq!(record.seats[Player::One].profile, Some(roster.present_id()));
    assert_eq!(record.seats[Player::Two].strength, Some(Rating(612)));
    assert!(record.is_helped && record.other_tags.is_empty());
    assert_eq!(record.to_string(), sample("record-players.eyvan"));
}

#[test]
fn a_player_who_claims_released_progress_gets_it_whole_and_can_give_it_back() {
    let home = Home::new();
    let released =
        "Progress(format: 1, done: [\"eyvan-step\", \"surakarta-puzzle-30\", \"unknown\"])";
    home.write("progress.ron", released);
    home.write("settings.ron", sample("settings.ron"));
    home.write("setups.ron", sample("setups.ron"));
    let mut roster = open(&home);
    assert_eq!(roster.present().progress().done.len(), 3);
    solve(&mut roster, ProfileId::GUEST, "eyvan-goal");

    let [first, second] = ["Ayşe", "Mert"].map(|text| add(&mut roster, text));
    assert!(stored(&home, first).progress().done.is_empty());
    roster.claim_guests_progress(first).unwrap();
    let heir = stored(&home, first);
    assert_eq!(
        Vec::from_iter(&heir.progress().done),
        ["eyvan-goal", "eyvan-step", "surakarta-puzzle-30", "unknown"]
    );
    assert!(heir.helpers.show_paths && heir.helpers.full_table);
    for other in [second, ProfileId::GUEST] {
        assert!(stored(&home, other).progress().done.is_empty());
    }
    assert!(stored(&home, second).helpers.coach && !stored(&home, second).helpers.show_paths);
    assert_eq!(home.read("progress.ron"), released);

    solve(&mut roster, first, "eyvan-jump");
    solve(&mut roster, ProfileId::GUEST, "eyvan-horse");
    roster.save().unwrap();
    // Twice is the same as once, and a window that was open meanwhile brings nothing back.
    for _ in 0..2 {
        open(&home).give_progress_back(first).unwrap();
    }
    solve(&mut roster, first, "eyvan-cannon");
    roster.save().unwrap();
    assert_eq!(
        Vec::from_iter(&stored(&home, first).progress().done),
        ["eyvan-cannon", "eyvan-jump"]
    );
    assert_eq!(stored(&home, ProfileId::GUEST).progress().done.len(), 5);
    assert!(!stored(&home, first).has_claimed());

    // A player who has a past of their own gives back only what they claimed.
    roster.claim_guests_progress(first).unwrap();
    assert_eq!(stored(&home, first).progress().done.len(), 7);
    roster.give_progress_back(first).unwrap();
    assert_eq!(stored(&home, first).progress().done.len(), 2);
}

#[test]
fn the_sample_of_released_progress_still_reads_and_a_newer_one_is_left_alone() {
    let home = Home::new();
    home.write("progress.ron", sample("progress.ron"));
    assert_eq!(
        Vec::from_iter(&open(&home).present().progress().done),
        ["eyvan-step", "surakarta-step"]
    );
    let newer = "Future(\n    format: 2,\n    anything: <else>,\n)";
    home.write("progress.ron", newer);
    assert_fault(
        &Roster::load(&home.folders).1.unwrap(),
        2,
        &["`2`", "newer"],
    );
    assert_eq!(home.read("progress.ron"), newer);
}

#[test]
fn windows_at_once_lose_nothing_of_one_player_and_make_them_once() {
    let (home, win) = (Home::new(), &finished(Player::One));
    let ids = |window: usize| (0..8).map(move |number: usize| &exercises()[8 * window + number].id);
    thread::scope(|scope| {
        for window in 0..3 {
            let home = &home;
            scope.spawn(move || {
                let mut roster = open(home);
                assert_eq!(roster.choose_or_add(name("Ayşe")), Ok(None));
                for id in ids(window) {
                    let ayse = roster.present_id();
                    solve(&mut roster, ayse, id);
                    play(&mut roster, ayse, win);
                    roster.save().unwrap();
                }
            });
        }
    });
    let mut roster = open(&home);
    assert_eq!((roster.reload_all(), roster.sorted().len()), (vec![], 1));
    let (profile, career) = (
        roster.present(),
        roster.present().progress().career(GameKind::Eyvan),
    );
    assert!(
        (0..3)
            .flat_map(ids)
            .all(|id| profile.progress().is_done(id))
    );
    assert_eq!((career.tally.wins, career.ratings.len()), (24, 24));
}

#[test]
fn a_failed_save_can_be_tried_again() {
    let home = Home::new();
    let mut roster = open(&home);
    fs::write(&home.path, "a file where the folder should be").unwrap();
    solve(&mut roster, ProfileId::GUEST, "eyvan-goal");
    assert!(roster.save().is_err() && roster.present().progress().is_done("eyvan-goal"));
    let ayse = roster.add(name("Ayşe"), Picture::Cat);
    fs::remove_file(&home.path).unwrap();
    let mut other = open(&home);
    solve(&mut other, ProfileId::GUEST, "eyvan-step");
    other.save().unwrap();
    roster.save().unwrap();
    assert_eq!(
        Vec::from_iter(&open(&home).present().progress().done),
        ["eyvan-goal", "eyvan-step"]
    );
    assert!(open(&home).fetch(ayse).is_some());
}

#[test]
fn a_damaged_or_newer_file_is_reported_and_left_alone_and_the_others_open() {
    for (broken, words) in [
        ("Player(\n    nme: \"Ayşe\")", "`nme`"),
        ("Future(\n    format: 5,\n    anything: <else>,\n)", "newer"),
    ] {
        let home = Home::new();
        let mut roster = open(&home);
        let [ayse, mert] = ["Ayşe", "Mert"].map(|text| add(&mut roster, text));
        roster.choose(ayse);
        roster.save().unwrap();
        let file = format!("players/{ayse}.ron");
        fs::remove_file(last_good::path_of(&home.write(&file, broken))).unwrap();

        for id in [ayse, mert] {
            solve(&mut roster, id, "eyvan-goal");
        }
        assert_fault(&roster.save().unwrap_err(), 2, &[words]);
        assert!(
            stored_despite_faults(&home, mert)
                .progress()
                .is_done("eyvan-goal")
        );

        let (mut again, fault) = Roster::load(&home.folders);
        assert_fault(&fault.unwrap(), 2, &[&ayse.to_string(), words]);
        assert_eq!((again.reload_all().len(), again.sorted()), (1, vec![mert]));
        assert_eq!(
            (again.present_id(), home.read(&file).as_str()),
            (ProfileId::GUEST, broken)
        );
    }
}

#[test]
fn a_damaged_file_and_an_emptied_log_give_way_to_their_last_good_versions() {
    let home = Home::new();
    let mut roster = open(&home);
    let id = roster.add(name("Ayşe"), Picture::Cat);
    solve(&mut roster, id, "eyvan-goal");
    roster.save().unwrap();
    home.write(&format!("players/{id}.ron"), "Player(name: ");
    home.write(&format!("players/{id}.log"), "");
    let mut again = open(&home);
    assert_eq!((again.reload_all(), again.sorted()), (Vec::new(), vec![id]));
    assert!(again.get(id).unwrap().progress().is_done("eyvan-goal"));
    assert_eq!(home.folders.take_restored().len(), 2);
    assert_eq!(
        home.read(&format!("players/{id}.damaged-1.ron")),
        "Player(name: "
    );

    let log = home.read(&format!("players/{id}.log"));
    home.write(&format!("players/{id}.log"), &log[..log.len() - 9]);
    assert!(
        open(&home)
            .fetch(id)
            .unwrap()
            .progress()
            .is_done("eyvan-goal"),
        "a log that is cut short"
    );

    again.delete([id]).run(|_| {}).unwrap();
    let mut left = fs::read_dir(home.folders.players()).unwrap().flatten();
    assert!(left.all(|file| !file.file_name().to_string_lossy().contains(&id.to_string())));
}

fn stored_despite_faults(home: &Home, id: ProfileId) -> Profile {
    Roster::load(&home.folders).0.fetch(id).unwrap().clone()
}

#[test]
fn a_copy_under_another_file_name_is_reported_and_wild_numbers_are_tamed() {
    let home = Home::new();
    home.write("players/Ayşe - Kopya.ron", sample("player.ron"));
    home.write(
        SAMPLE_FILE,
        "(name: \"A\", eyvan: (skill: (rating: NaN, deviation: -5, volatility: inf)))",
    );
    let mut roster = open(&home);
    assert_eq!(roster.reload_all()[0].cause, NotAPlayersName.into());
    let id = roster.sorted()[0];
    play(&mut roster, id, &finished(Player::One));
    let rating = roster
        .get(id)
        .unwrap()
        .progress()
        .career(GameKind::Eyvan)
        .skill
        .rating()
        .0;
    assert!((101..400).contains(&rating), "{rating}");
}

#[test]
fn a_name_is_tidied_kept_as_text_and_found_in_any_letter_case() {
    assert_eq!(
        name("\u{feff} Ays\u{327}e\u{a0}\tNur\n").as_str(),
        "Ayşe Nur"
    );
    assert_eq!(Name::new(" \u{200b}"), Err(NameFault::Empty));
    assert_eq!(Name::new(&"a".repeat(101)), Err(NameFault::TooLong));

    let home = Home::new();
    let mut roster = open(&home);
    let odd = "../../x\" ), format: 9 <b>";
    for text in [
        "Işık İnce",
        "IŞIK İNCE",
        "ışık ince",
        "Sıla",
        "Sila",
        "Ian",
        "IAN",
        odd,
    ] {
        roster.choose_or_add(name(text)).unwrap();
    }
    roster.save().unwrap();
    assert_eq!(
        (roster.sorted().len(), open(&home).present().name.as_str()),
        (5, odd)
    );

    add(&mut roster, "Ian");
    assert_eq!(roster.choose_or_add(name("Ian")), Err(NameFault::Shared));
}

#[test]
fn deleting_a_player_removes_their_file_and_games_but_no_other_players() {
    let home = Home::new();
    let mut roster = open(&home);
    let [ayse, mert] = ["Ayşe", "Mert"].map(|text| add(&mut roster, text));
    for seated in [
        [Some(ayse), None],
        [Some(mert), Some(ayse)],
        [None, Some(mert)],
        [None, None],
    ] {
        let seats = ByPlayer(seated.map(|profile| Seat {
            profile,
            ..Seat::default()
        }));
        GameFile::fresh(home.folders.games())
            .save(&Record {
                seats,
                ..finished(Player::One)
            })
            .unwrap();
    }
    let mut second_window = open(&home);
    second_window.choose(ayse);
    roster.delete([ayse]).run(|_| {}).unwrap();
    assert_eq!(
        (
            saved_games::list(&home.folders).len(),
            saved_games::list_of(&home.folders, mert).len()
        ),
        (3, 2)
    );

    second_window.change_present(Change::Switch(Helper::Paths, true));
    second_window.save().unwrap();
    assert_eq!(second_window.present_id(), ProfileId::GUEST);
    assert!(!home.folders.player_file(ayse).exists() && !home.folders.player_log(ayse).exists());

    roster.delete([mert]).run(|_| {}).unwrap();
    assert_eq!(saved_games::list(&home.folders).len(), 1);
}

#[test]
fn only_a_plain_game_is_rated_and_with_help_only_its_loss() {
    let home = Home::new();
    let mut roster = open(&home);
    let ayse = add(&mut roster, "Ayşe");
    let mut is_rated = |record: &Record| play(&mut roster, ayse, record).ratings.is_some();
    let plain = finished(Player::One);
    assert!(is_rated(&plain) && is_rated(&finished(Player::Two)));
    assert!(is_rated(&Record {
        is_helped: true,
        ..finished(Player::Two)
    }));
    let with = |history| Record {
        history,
        ..plain.clone()
    };
    let played = |id, position: Option<&str>, moves: &str| {
        let rules = rules(id);
        let start = position.map_or(rules.start(), |text| rules.parse_position(text).unwrap());
        let mut history = History::from_position(rules, start);
        moves
            .split(' ')
            .for_each(|mv| _ = history.play_text(mv).unwrap());
        with(history)
    };
    for record in [
        Record {
            is_helped: true,
            ..plain.clone()
        },
        Record {
            seats: ByPlayer::default(),
            ..plain.clone()
        },
        played("koridor", None, "e2 e8"),
        played("eyvan", Some("e4 e6 9/3 0/0 - - - 1 -"), "d4 f6"),
        played("eyvan", None, "d4"),
    ] {
        assert!(!is_rated(&record), "{record}");
    }
}

#[test]
fn a_log_holds_fifty_thousand_games_and_the_chart_keeps_the_first_and_last_rating() {
    let home = Home::new();
    let mut roster = open(&home);
    let first = play(&mut roster, ProfileId::GUEST, &finished(Player::One));
    for number in 1..50_000 {
        let (game, result) = (
            GameId::random(),
            [GameResult::Win, GameResult::Loss][number % 2],
        );
        for event in [
            Event::Began(game, first.entry.clone()),
            Event::UnderWay(game),
            Event::Ended(game, result),
        ] {
            roster.add_fact(ProfileId::GUEST, event);
        }
    }
    roster.save().unwrap();
    let career = open(&home)
        .present()
        .progress()
        .career(GameKind::Eyvan)
        .clone();
    assert_eq!(
        (career.tally.games(), career.ratings[0].1),
        (50_000, first.ratings.unwrap()[1].0)
    );
    assert_eq!(career.ratings.last().unwrap().1, career.skill.rating().0);
    assert!(career.ratings.len() <= 400);
}

#[test]
fn a_badge_is_earned_by_its_feat_alone() {
    for (id, position, mv, badges) in [
        (
            "eyvan",
            "e4 e5 9/3 9/3 d4v,e4v - - 1 -",
            "e6",
            &[Badge::Jump][..],
        ),
        ("eyvan", "d8 e5 9/3 9/3 - - - 1 -", "c8", &[]),
        (
            "eyvan",
            "c8 e5 9/3 9/3 - - - 1 bonus",
            "a8",
            &[Badge::Cannon],
        ),
        (
            "eyvan",
            "g8 e5 9/3 9/3 - - - 1 bonus",
            "xlong",
            &[Badge::Horse],
        ),
        ("eyvan", "g8 e5 9/3 9/3 - - - 1 bonus", "pass", &[]),
        (
            "surakarta",
            "o5/6/1x2o1/1x4/6/6 1 0",
            "b3xe4",
            &[Badge::Capture],
        ),
        ("surakarta", "o5/6/6/6/2x3/6 1 0", "c2-c3", &[]),
        (
            "surakarta",
            "xxxxx1/6/1x2o1/1x4/6/6 1 0",
            "b3xe4",
            &[Badge::Keeper, Badge::Capture],
        ),
        ("eyvan", "e4 a2 9/3 9/3 - - - 1 -", "a1h", &[Badge::Builder]),
        ("eyvan", "e4 a2 9/3 9/3 - - - 1 -", "a1hs", &[]),
        (
            "surakarta",
            "6/6/2x2o/4o1/6/4x1 1 0",
            "e1xe3",
            &[Badge::Capture, Badge::Tour],
        ),
    ] {
        let rules = rules(id);
        let mut history =
            History::from_position(rules.clone(), rules.parse_position(position).unwrap());
        history.play_text(mv).unwrap();
        assert_eq!(Badge::for_last_move(&history), badges, "{position}: {mv}");
    }
}
