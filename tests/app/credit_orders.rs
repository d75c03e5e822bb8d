//! No order of play, help, pasting, kills and corrections makes a game count twice, or an unearned
//! one count.

use std::{collections::HashMap, fs, path::Path};

use eyvan::{
    app::{
        platform::Incoming,
        school::game_request,
        table::{Request, Table, TableMode},
    },
    players::{GameResult, Name, Roster},
    record::{GameId, ProfileId, Record},
    rules::{ByPlayer, Game as _, GameKind, Outcome, Player},
    school::{
        pairing::{BoardResult, Crosstable, System},
        tournaments::{Competitor, Fixture, Tournament},
    },
    storage::Folders,
};
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus, seq::IndexedRandom};
use tempfile::tempdir;

use crate::{
    credit::snapshot,
    headless::{Game, launch, saved_games},
    script::new_game,
};

const SEEDS: u64 = 12;
const STEPS: usize = 90;

/// What ought to count, kept apart from the logs.
#[derive(Default)]
struct Model {
    games: HashMap<GameId, Begun>,
    /// The game that was last finished at the tournament's board.
    at_board: Option<GameId>,
    /// The game that was last begun there, if each side has moved in it.
    under_way: Option<GameId>,
}

#[derive(Default)]
struct Begun {
    has_ended: bool,
    outcome: Option<Outcome>,
    is_helped: ByPlayer<bool>,
}

impl Model {
    fn open_game(&mut self, game: &Game) -> Option<&mut Begun> {
        self.games
            .get_mut(&game.rules().record().id?)
            .filter(|begun| !begun.has_ended)
    }

    fn check(&self, home: &Path, ids: ByPlayer<ProfileId>, what: &str) {
        let mut roster = Roster::unread(&Folders::at(home.into()));
        for seat in Player::BOTH {
            let progress = roster.fetch(ids[seat]).unwrap().progress();
            let results = Vec::from_iter(
                self.games
                    .values()
                    .filter_map(|begun| Some(GameResult::of(begun.outcome?, seat))),
            );
            let count = |wanted| results.iter().filter(|&&result| result == wanted).count() as u32;
            let tally = progress.career(GameKind::Eyvan).tally;
            assert_eq!(
                [tally.wins, tally.draws, tally.losses],
                [GameResult::Win, GameResult::Draw, GameResult::Loss].map(count),
                "{what}"
            );
            for (id, logged) in progress.games() {
                let has_gained = logged.ratings.is_some_and(|[old, new]| new > old);
                assert!(!(has_gained && self.games[&id].is_helped[seat]), "{what}");
            }
        }
    }
}

/// Returns a tournament of four players who live in the home, in its first round.
fn tournament(folders: &Folders, path: &Path) -> Tournament {
    let mut roster = Roster::load(folders).0;
    roster.upgrade();
    let ids = ["Ece", "Can", "Ali", "Nur"].map(|name| roster.add_pupil(Name::new(name).unwrap()));
    roster.save().unwrap();
    let players = ids.map(|id| Competitor::of_player(id, &roster)).into();
    let table = Crosstable::new(System::RoundRobin, ids.len(), None, 1).unwrap();
    let mut tournament = Tournament::new(
        Name::new("Cup").unwrap(),
        new_game("eyvan").game(),
        players,
        table,
    );
    tournament.pair_next_round().unwrap();
    tournament.create(path).unwrap();
    tournament
}

/// Returns how many games were counted.
fn play_at_random(seed: u64) -> usize {
    let (root, mut dice) = (tempdir().unwrap(), Xoshiro256PlusPlus::seed_from_u64(seed));
    let (home, folders) = (root.path(), Folders::at(root.path().into()));
    let cup_file = folders.tournaments().join("cup.ron");
    let cup = tournament(&folders, &cup_file);
    let seats = cup.table.rounds()[0].boards[0].seats;
    let fixture = Fixture::new(&cup, 0, seats);
    let friendly = Record {
        board: None,
        ..fixture.new_game(&cup)
    };
    let ids = ByPlayer(friendly.seats.0.clone().map(|seat| seat.profile.unwrap()));
    let entered = || {
        Tournament::load(&cup_file)
            .unwrap()
            .table
            .result(0, seats)
            .unwrap()
            .and_then(BoardResult::outcome)
    };
    let (mut game, mut model, mut steps) = (launch(home, &[]), Model::default(), Vec::new());

    let mut files = Vec::new();

    for _ in 0..STEPS {
        let mut restore = None;
        let step = *[
            "begin", "board", "move", "move", "move", "move", "hint", "undo", "play-on", "resign",
            "draw", "kill", "reopen", "paste", "forge", "correct",
        ]
        .choose(&mut dice)
        .unwrap();
        steps.push(step);
        // They are kept in the order in which they came, since the list's own depends on the clock.
        let mut new = saved_games(home);
        new.retain(|file| !files.contains(file));
        new.sort();
        files.extend(new);
        let mover = game.rules().mover();
        let is_friendly = game
            .screen
            .get::<Table>()
            .terms()
            .is_some_and(|terms| terms.board.is_none());
        let send = |game: &mut Game, request| {
            game.screen.send(request);
            game.catch_up();
        };
        match (step, files.choose(&mut dice)) {
            ("begin" | "board", _) => {
                let request = if step == "begin" {
                    Request::start(friendly.clone())
                } else {
                    game_request(fixture, &cup, &folders)
                };
                let is_new = matches!(request, Request::Start(..));
                send(&mut game, request);
                if is_new {
                    model
                        .games
                        .insert(game.rules().record().id.unwrap(), Begun::default());
                }
            }
            ("move", _) => {
                for _ in 0..2 {
                    let mv = game
                        .rules()
                        .history()
                        .legal_moves()
                        .choose(&mut dice)
                        .copied();
                    send(&mut game, Request::Play(mv.unwrap()));
                }
            }
            ("hint" | "undo" | "play-on", _)
                if is_friendly && game.rules().history().cursor() > 0 =>
            {
                let history = game.rules().history();
                let last_mover = history
                    .game()
                    .mover(&history.positions()[history.cursor() - 1]);
                if let Some(begun) = model.open_game(&game) {
                    begun.is_helped[mover] |= step != "undo";
                    begun.is_helped[last_mover] |= step != "hint";
                    begun.is_helped[mover.opponent()] |= step == "play-on";
                }
                match step {
                    "hint" => send(&mut game, Request::Hint),
                    "undo" => send(&mut game, Request::Undo),
                    _ => {
                        for request in [Request::Review(usize::MAX), Request::PlayOn(None)] {
                            send(&mut game, request);
                        }
                    }
                }
            }
            ("resign", _) => send(&mut game, Request::Resign),
            ("draw", _) => send(&mut game, Request::OfferDraw),
            ("kill", _) => {
                // A game is saved from its first move on.
                restore = (is_friendly && game.rules().history().cursor() > 0)
                    .then(|| snapshot(&folders.players()));
                send(&mut game, Request::Resign);
            }
            ("reopen", Some(file)) => game.receive(Incoming::File(file.clone())),
            ("paste", Some(file)) => game.paste(&fs::read_to_string(file).unwrap()),
            ("forge", Some(file)) => {
                // It keeps the tags of a real game, its id among them, and has moves of its own.
                let text = fs::read_to_string(file).unwrap();
                let tags = text.lines().filter(|line| {
                    line.starts_with('[')
                        && !line.contains("Result")
                        && !line.contains("Termination")
                });
                let forged = format!("{}\n\na1h c1h e1h a7h", Vec::from_iter(tags).join("\n"));
                let path = folders
                    .games()
                    .join(format!("forged-{}.eyvan", steps.len()));
                fs::write(&path, forged.replace("TournamentBoard", "Board")).unwrap();
                if dice.random() {
                    game.paste(&forged);
                } else {
                    game.receive(Incoming::File(path));
                }
                assert_eq!(
                    (game.moves().as_str(), game.rules().record().id),
                    ("a1h c1h e1h a7h", None)
                );
            }
            ("correct", _) => {
                let outcome = *[
                    None,
                    Some(Outcome::Draw),
                    Some(Outcome::Win(Player::One)),
                    Some(Outcome::Win(Player::Two)),
                ]
                .choose(&mut dice)
                .unwrap();
                if outcome.is_some() && outcome != entered() && model.at_board.is_none() {
                    let id = model.under_way.unwrap_or(fixture.board().wooden_game());
                    model.games.entry(id).or_default().has_ended = true;
                    model.at_board = Some(id);
                }
                let mut roster = Roster::unread(&folders);
                Tournament::update(&cup_file, |cup| {
                    cup.change_for(&mut roster, |cup| {
                        cup.table.set_result(0, seats, outcome.map(Into::into))
                    })
                })
                .unwrap();
                roster.save().unwrap();
            }
            _ => {}
        }

        let record = game.rules().record();
        if record.board.is_some() && record.id.is_some() && record.history.cursor() >= 2 {
            model.under_way = record.id;
        }
        let is_match = game.screen.get::<Table>().mode() == TableMode::Match;
        if let Some(verdict) = game.rules().verdict().filter(|_| is_match)
            && let Some(begun) = model.open_game(&game)
        {
            (begun.has_ended, begun.outcome) = (true, Some(verdict.outcome));
            if game.rules().record().board.is_some()
                && let Some(earlier) =
                    std::mem::replace(&mut model.at_board, game.rules().record().id)
            {
                model.games.get_mut(&earlier).unwrap().outcome = None;
            }
        }
        if let Some(id) = model.at_board {
            model.games.get_mut(&id).unwrap().outcome = entered();
        }
        if step == "kill" {
            drop(game);
            restore.into_iter().for_each(|restore| restore());
            game = launch(home, &[]);
        }
        model.check(home, ids, &format!("seed {seed}: {steps:?}"));
    }
    model
        .games
        .values()
        .filter(|begun| begun.outcome.is_some())
        .count()
}

#[test]
fn every_game_begun_here_counts_once_and_no_other_does() {
    let counted: usize = (0..SEEDS).map(play_at_random).sum();

    assert!(
        counted > 2 * SEEDS as usize,
        "only {counted} games were finished"
    );
}
