//! What was played from a position in the finished games, and how those games ended.

use std::cmp::Reverse;
use std::collections::HashMap;
use std::hash::BuildHasher;
use std::path::PathBuf;
use std::sync::Arc;
use std::time::SystemTime;

use foldhash::quality::FixedState;

use crate::engine::mirror;
use crate::record::Record;
use crate::rules::{ByPlayer, Game, Move, Outcome, Position, Ruleset};
use crate::rules_file;
use crate::storage::Folders;

/// It lives in memory alone, at about 12 bytes a move.
#[derive(Clone, Default)]
pub struct Explorer {
    /// The one that was saved last comes first.
    games: Vec<Arc<IndexedGame>>,
}

struct IndexedGame {
    path: PathBuf,
    saved: SystemTime,
    /// `None` for a file that is damaged or unfinished.
    outcome: Option<Outcome>,
    /// Of the position before each move.
    keys: Box<[u64]>,
    moves: Box<[Move]>,
}

/// One move from a position.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Continuation {
    pub mv: Move,
    pub wins: ByPlayer<usize>,
    pub draws: usize,
    /// The indices of its games, each with the ply before the move.
    games: Vec<(usize, usize)>,
}

impl Continuation {
    pub fn count(&self) -> usize {
        self.games.len()
    }
}

impl Explorer {
    /// Reads the games that are new or have changed. Now and then `report` gets the explorer so far and the
    /// share that is done, and says whether to go on.
    pub fn refreshed(&self, folders: &Folders, mut report: impl FnMut(&Self, f32) -> bool) -> Self {
        const GAMES_BETWEEN_REPORTS: usize = 2_000;
        let known = self
            .games
            .iter()
            .map(|game| ((game.saved, &game.path), game));
        let known: HashMap<_, _> = known.collect();
        let files = Vec::from_iter(super::last_saved_first(&folders.games()));
        let (mut fresh, mut read) = (Self::default(), 0);
        for (saved, path) in &files {
            if let Some(&game) = known.get(&(*saved, path)) {
                fresh.games.push(game.clone());
                continue;
            }
            fresh
                .games
                .push(IndexedGame::read(*saved, path.clone()).into());
            read += 1;
            if read % GAMES_BETWEEN_REPORTS == 0
                && !report(&fresh, fresh.games.len() as f32 / files.len() as f32)
            {
                break;
            }
        }
        fresh
    }

    /// The most played first. A game counts once, whatever moves led to the position. Where the board is
    /// its own mirror image, so do the games of the mirrored position, with their moves mirrored back.
    pub fn continuations(&self, rules: &Ruleset, position: &Position) -> Vec<Continuation> {
        let key_of = key_maker(rules);
        let (key, mirrored) = (
            key_of(position),
            mirror::of_position(rules, position).map(|image| key_of(&image)),
        );
        let mut found = Vec::<Continuation>::new();
        for (index, game) in self.games.iter().enumerate() {
            let Some(ply) = game
                .keys
                .iter()
                .position(|&one| one == key || Some(one) == mirrored)
            else {
                continue;
            };
            let mv = match game.keys[ply] == key {
                true => game.moves[ply],
                false => mirror::of_move(game.moves[ply], rules.columns()),
            };
            let place = found
                .iter()
                .position(|one| one.mv == mv)
                .unwrap_or_else(|| {
                    found.push(Continuation {
                        mv,
                        wins: ByPlayer::default(),
                        draws: 0,
                        games: Vec::new(),
                    });
                    found.len() - 1
                });
            match game.outcome {
                Some(Outcome::Win(winner)) => found[place].wins[winner] += 1,
                _ => found[place].draws += 1,
            }
            found[place].games.push((index, ply));
        }
        found.sort_by_key(|one| Reverse(one.count()));
        found
    }

    /// The files of one of this explorer's continuations, each with the ply after the move.
    pub fn games_of(&self, continuation: &Continuation) -> HashMap<PathBuf, usize> {
        let games = continuation.games.iter();
        games
            .map(|&(index, ply)| (self.games[index].path.clone(), ply + 1))
            .collect()
    }
}

impl IndexedGame {
    fn read(saved: SystemTime, path: PathBuf) -> Self {
        let record = Record::load(&path, None)
            .ok()
            .filter(|record| record.study.is_none());
        let outcome = record
            .as_ref()
            .and_then(Record::verdict)
            .map(|verdict| verdict.outcome);
        let (keys, moves) = record.filter(|_| outcome.is_some()).map_or_else(
            Default::default,
            |Record { history, .. }| {
                let before_moves = &history.positions()[..history.moves().len()];
                (
                    before_moves.iter().map(key_maker(history.game())).collect(),
                    history.moves().into(),
                )
            },
        );
        Self {
            path,
            saved,
            outcome,
            keys,
            moves,
        }
    }
}

/// Under other rules, the same position has another key.
fn key_maker(rules: &Ruleset) -> impl Fn(&Position) -> u64 {
    let name =
        rules_file::id_of(rules).map_or_else(|| rules_file::to_ron(&rules.spec()), String::from);
    let hasher = FixedState::with_seed(FixedState::default().hash_one(name));
    move |position| hasher.hash_one(rules.identity(position))
}
