//! A school's computer: 500 players and 50,000 games, against an empty home.

use std::{fs, path::Path, time::Instant};

use eyvan::{
    learn::exercises,
    players::{Credit, Event, Name, Roster},
    record::Record,
    rules::{History, Player, Reason, Verdict},
    saved_games,
    school::pairing::MOST_PLAYERS,
    storage::Folders,
};

use crate::{
    SIZE,
    process::{Program, median, resting_share},
};

const PLAYERS: usize = 500;
const GAMES_EACH: usize = 100;
const ROUNDS: usize = 7;

pub fn measure(folder: &Path) {
    let (empty, crowded) = (folder.join("empty"), folder.join("crowded"));
    fill(&Folders::at(crowded.clone()));
    let runs = [
        ("an empty home", &empty, &[][..]),
        ("the crowd", &crowded, &[]),
        (
            "the crowd, with --player",
            &crowded,
            &["--player", "Oyuncu 250"],
        ),
    ];
    let start = |home: &Path, options: &[&str]| {
        Program::settled(&mut Program::eyvan(home, &[&SIZE, options].concat()))
    };
    let rounds =
        [(); ROUNDS].map(|()| runs.map(|(_, home, options)| start(home, options).1.as_secs_f64()));
    for (index, (name, ..)) in runs.iter().enumerate() {
        let seconds = median(rounds.iter().map(|round| round[index]));
        let ratio = median(rounds.iter().map(|round| round[index] / round[0]));
        println!(
            "launch to the menu of {name}: {seconds:.2} s, or {ratio:.2} times an empty home's"
        );
    }
    println!(
        "resting on the crowd's menu: {:.2}% of a core",
        resting_share(&start(&crowded, &[]).0)
    );
    measure_deleting(&Folders::at(crowded.clone()));
}

fn measure_deleting(folders: &Folders) {
    let mut roster = Roster::unread(folders);
    roster.reload_all();
    let start = Instant::now();
    let games = saved_games::list(folders).len();
    let (listing, start) = (start.elapsed().as_secs_f64(), Instant::now());
    let mut deletion = roster.delete(roster.sorted().into_iter().take(MOST_PLAYERS));
    let waited = start.elapsed().as_secs_f64();
    deletion.run(|_| {}).expect("a writable home");
    let seconds = start.elapsed().as_secs_f64();
    println!(
        "deleting {MOST_PLAYERS} players: {seconds:.2} s, or {:.1} times listing the {games} games once; the window waits {:.0} ms",
        seconds / listing,
        waited * 1000.0
    );
}

/// Every game is finished, which makes the search for one to continue as long as it can be.
fn fill(folders: &Folders) {
    const MOVES: &str = "[P2Level \"3\"] d4v e5 e4vs a5hs e6 e4 e7 e3 e8 e2 d8 d2 c8 a8 c2 xd4v";
    let mut played = Record::parse(MOVES, None).expect("the game is legal");
    let (mut roster, _) = Roster::load(folders);
    roster.upgrade();
    fs::create_dir_all(folders.games()).expect("a writable home");
    for number in 0..PLAYERS {
        let name = Name::new(&format!("Oyuncu {number}")).expect("it is a name");
        played.seats[Player::One].name = name.as_str().into();
        let id = roster.add(name, roster.spare_picture());
        played.seats[Player::One].profile = Some(id);
        roster.choose(id);
        for exercise in exercises() {
            roster.add_fact(id, Event::Solved(exercise.into()));
        }
        for game in 0..GAMES_EACH {
            let mut record = Record {
                seats: played.seats.clone(),
                ..Record::new(History::new(played.history.game().clone()))
            };
            let credit =
                Credit::begin(&mut record, false, &mut roster).expect("a player is seated");
            record.history = played.history.clone();
            record.conclusion = Some(Verdict::win(Player::BOTH[game % 2], Reason::Resignation));
            credit.follow(&record, &mut roster);
            let path = folders.games().join(format!("{number}-{game}.eyvan"));
            fs::write(path, record.to_string()).expect("a writable home");
        }
    }
    roster.save().expect("a writable home");
}
