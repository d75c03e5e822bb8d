//! Merging is a union: in any order, twice and both ways it gives the same, and loses nothing.

use std::collections::BTreeSet;
use std::fs;

use eyvan::backup::{Backup, Scope};
use eyvan::learn::exercises;
use eyvan::players::{Assignment, Change, Cost, Event, Picture, Stumble};
use eyvan::record::{ProfileId, Record};
use eyvan::rules::{GameKind, Outcome, Player};
use eyvan::school::classes::{Classes, hand_out};
use eyvan::school::tournaments::Shelf;
use eyvan::storage::ron_text;
use rand::rngs::Xoshiro256PlusPlus as Dice;
use rand::seq::{IndexedRandom, SliceRandom};
use rand::{RngExt, SeedableRng};

use crate::homes::name;
use crate::support::{Home, sample};

const NAMES: [&str; 4] = ["Ece Su", "Can Ak", "Ali Er", "Nur Al"];

/// What no merge may lose: every fact, and the texts of all studies and rules.
fn achievements(home: &Home) -> BTreeSet<String> {
    let roster = home.roster();
    let ids = roster.sorted().into_iter().chain([ProfileId::GUEST]);
    let facts = ids.flat_map(|id| {
        Vec::from_iter(
            roster
                .get(id)
                .unwrap()
                .log()
                .facts()
                .map(|fact| format!("{id} {fact:?}")),
        )
    });
    let files = home.files().into_iter().filter(|(name, _)| {
        !name.contains("/.") && (name.starts_with("studies") || name.starts_with("rules"))
    });
    facts
        .chain(files.map(|(_, bytes)| String::from_utf8(bytes).unwrap()))
        .collect()
}

/// All that a user can see of a home, apart from files' names and the order of pupils.
fn contents(home: &Home) -> Vec<String> {
    let (roster, mut all) = (home.roster(), Vec::from_iter(achievements(home)));
    for id in roster.sorted() {
        let profile = roster.get(id).unwrap();
        all.push(format!(
            "{id} {} {:?} {}",
            profile.name,
            profile.progress().work(),
            ron_text::write(profile.progress())
        ));
    }
    for mut class in Classes::load(&home.folders).0.classes {
        class.pupils.sort();
        all.push(format!("{class:?}"));
    }
    let tournaments = Shelf::new(&home.folders).list().into_iter();
    all.extend(tournaments.map(|one| format!("{:?}", one.tournament.unwrap().table)));
    let games = home
        .files()
        .into_iter()
        .filter(|(name, _)| name.starts_with("games/2"));
    all.extend(games.map(|(_, bytes)| String::from_utf8(bytes).unwrap()));
    all.sort();
    all
}

fn use_at_random(home: &Home, unfinished: &str, dice: &mut Dice) {
    for _ in 0..dice.random_range(0..12) {
        let mut roster = home.roster();
        let mut ids = roster.sorted();
        ids.shuffle(dice);
        let (exercise, mark) = (
            exercises()[..40].choose(dice).unwrap(),
            dice.random_range(0..3),
        );
        let outcome = *[None, Some(Outcome::Draw), Some(Outcome::Win(Player::Two))]
            .choose(dice)
            .unwrap();
        match dice.random_range(0..13) {
            0 => roster.add_fact(ids[0], Event::Solved(exercise.into())),
            1 => roster.add_fact(
                ProfileId::GUEST,
                Event::Stumbled(exercise.into(), Stumble::Hint, Cost::Rated),
            ),
            2 => _ = home.play([ids[0], ids[1]], outcome),
            3 => _ = roster.add(name("New Pupil"), Picture::Frog),
            4 => roster.change(
                ids[0],
                Change::Rename(name(&format!("Renamed {mark}")), Picture::Sun),
            ),
            5 => home.change_classes(|classes| classes.classes[0].remove(ids[0])),
            6 => home.change_classes(|classes| classes.classes[0].add(ids[0])),
            7 => {
                home.change_classes(|classes| classes.classes[0].rename(name(&format!("6-{mark}"))))
            }
            8 => home.change_classes(|classes| {
                let class = &mut classes.classes[0];
                class.set_work(vec![Assignment::Exercise(exercise.id.clone())]);
                hand_out(&class.work, &class.pupils, &mut roster);
            }),
            9 => home.enter(mark % 2, outcome),
            10 => _ = home.write("rules/own.ron", format!("Eyvan(name: \"{mark}\")")),
            11 => {
                _ = home.write(
                    "studies/a.eyvan",
                    format!("[Game \"eyvan\"][Study \"{mark}\"] d4 *"),
                )
            }
            _ => {
                let mut record = Record::parse(&home.read(unfinished), None).unwrap();
                record
                    .history
                    .play(record.history.legal_moves()[mark])
                    .unwrap();
                home.write(unfinished, record.to_string());
            }
        }
        roster.save().unwrap();
    }
}

#[test]
fn three_homes_end_the_same_in_any_order_and_lose_nothing() {
    let mut twins = 0;
    for seed in 0..40 {
        let mut dice = Dice::seed_from_u64(seed);
        let (first, class) = Home::with_class(&NAMES);
        first.tournament(&class.pupils);
        let path = first.play([class.pupils[0], class.pupils[1]], None);
        let unfinished = format!("games/{}", path.file_name().unwrap().display());
        let (old, homes) = (first.backup(), [first.copy(), first.copy(), first]);
        homes
            .iter()
            .for_each(|home| use_at_random(home, &unfinished, &mut dice));
        let done = BTreeSet::from_iter(homes.iter().flat_map(achievements));
        let mut backups = Vec::from_iter(homes.iter().map(Home::backup).chain([old]));

        let all = Vec::from_iter(homes.into_iter().chain([Home::new()]));
        for home in &all {
            backups.shuffle(&mut dice);
            twins += backups
                .iter()
                .map(|backup| home.merge(backup).twins)
                .sum::<usize>();
            assert_eq!(achievements(home), done, "seed {seed}");
            assert_eq!(contents(home), contents(&all[0]), "seed {seed}");
            let once = contents(home);
            for backup in backups.iter().chain([&all[0].backup()]) {
                assert!(home.merge(backup).adds_nothing(), "seed {seed}");
            }
            assert_eq!(contents(home), once);
        }
    }
    assert!(twins > 50, "{twins}");
}

#[test]
fn two_copies_of_an_older_home_do_not_count_its_past_twice() {
    let id = ProfileId::read("00000000000000a1").unwrap();
    let older = |text: &str| {
        let home = Home::new();
        home.write(&format!("players/{id}.ron"), text);
        home
    };
    let progress = |home: &Home| home.roster().get(id).unwrap().progress().clone();
    let past = sample("player.ron");
    let (upgraded, untouched) = (older(&past), older(&past));
    let before = progress(&upgraded);
    upgraded.roster().upgrade();
    upgraded.merge(&untouched.backup());
    untouched.merge(&upgraded.backup());
    assert!(before.career(GameKind::Eyvan).tally.games() > 0);
    assert_eq!(
        [progress(&upgraded), progress(&untouched)],
        [before.clone(), before.clone()]
    );

    // Each went on before the upgrade, by as much or by more.
    for others in [r#""b", "#, r#""b", "c", "#] {
        let [one, other] = [r#""a", "#, others]
            .map(|ticks| older(&past.replacen("done: [", &format!("done: [{ticks}"), 1)));
        let backups = [one.backup(), other.backup()];
        one.merge(&backups[1]);
        other.merge(&backups[0]);
        let merged = progress(&one);
        assert!(merged.is_done("a") && merged.is_done("b") && merged == progress(&other));
        assert_eq!(
            merged.career(GameKind::Eyvan),
            before.career(GameKind::Eyvan)
        );
    }
}

#[test]
fn a_pupils_backup_names_no_classmate_but_an_opponent_and_a_classs_no_other_class() {
    let (home, class) = Home::with_class(&NAMES);
    let outsider = home.roster().add(name("Başka Biri"), Picture::Cat);
    home.play([class.pupils[0], class.pupils[1]], Some(Outcome::Draw));
    home.play([class.pupils[2], class.pupils[3]], Some(Outcome::Draw));
    home.tournament(&[class.pupils[0], outsider]);
    home.write("studies/a.eyvan", "[Study \"Başka Biri\"] *");
    for (scope, named, players) in [
        (Scope::Player(class.pupils[0]), 2, 1),
        (Scope::Class(class.id), 4, 4),
    ] {
        let other = Home::new();
        other.merge(&Backup::open(&home.zip(scope)).unwrap());
        let text =
            String::from_utf8(Vec::from_iter(other.files().into_values().flatten())).unwrap();
        assert_eq!(
            Vec::from_iter(NAMES.into_iter().filter(|name| text.contains(name))),
            NAMES[..named]
        );
        assert!(!text.contains("Başka") && other.roster().sorted().len() == players);
    }
}

#[test]
fn an_older_backup_does_not_bring_back_a_result_that_was_undone() {
    let (home, class) = Home::with_class(&NAMES);
    let path = home.tournament(&class.pupils);
    home.enter(0, Some(Outcome::Draw));
    let backup = home.backup();
    eyvan::school::tournaments::Tournament::update(&path, |cup| cup.undo().map(drop)).unwrap();
    let undone = fs::read(&path).unwrap();
    assert!(home.merge(&backup).adds_nothing());
    assert_eq!(fs::read(&path).unwrap(), undone);
}
