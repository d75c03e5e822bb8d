//! Results, ratings, stars and badges, as they follow from a player's facts.

use std::collections::{BTreeSet, HashMap};

use chrono::NaiveDate;
use serde::{Deserialize, Serialize};

use super::{Badge, Basis, Career, Effort, Event, Fact, GameResult, LoggedGame};
use crate::record::GameId;
use crate::rules::GameKind;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Progress {
    /// The ids of lessons and puzzles.
    pub done: BTreeSet<String>,
    pub badges: BTreeSet<Badge>,
    pub(super) eyvan: Career,
    pub(super) surakarta: Career,
    #[serde(skip)]
    pub(super) games: HashMap<GameId, LoggedGame>,
    #[serde(skip)]
    pub(super) work: Vec<Effort>,
}

impl Progress {
    /// Reads the facts, which come in the order of their ids.
    pub fn of<'a>(facts: impl Iterator<Item = &'a Fact> + Clone) -> Self {
        // A correction takes the place of the result, and so changes every rating after it.
        let corrections = facts.clone().filter_map(|fact| match fact.event {
            Event::Corrected(id, result) => Some((id, result)),
            _ => None,
        });
        let (corrections, mut progress) = (HashMap::from_iter(corrections), Self::default());
        for fact in facts {
            progress.add(&fact.event, fact.at.date(), &corrections);
            progress.follow_work(fact);
        }
        progress.badges.extend(Badge::for_puzzles(&progress));
        progress
    }

    pub fn is_done(&self, exercise_id: &str) -> bool {
        self.done.contains(exercise_id)
    }

    pub fn career(&self, kind: GameKind) -> &Career {
        match kind {
            GameKind::Eyvan => &self.eyvan,
            GameKind::Surakarta => &self.surakarta,
        }
    }

    pub(super) fn career_mut(&mut self, kind: GameKind) -> &mut Career {
        match kind {
            GameKind::Eyvan => &mut self.eyvan,
            GameKind::Surakarta => &mut self.surakarta,
        }
    }

    pub fn game(&self, id: GameId) -> Option<&LoggedGame> {
        self.games.get(&id)
    }

    pub fn games(&self) -> impl Iterator<Item = (GameId, &LoggedGame)> {
        self.games.iter().map(|(&id, game)| (id, game))
    }

    /// Returns this player's results in the games of that kind that the other has played too.
    pub fn results_against(
        &self,
        other: &Self,
        kind: GameKind,
    ) -> impl Iterator<Item = (GameId, GameResult)> {
        let shared = self.games().filter(move |(id, game)| {
            let is_opposite = |theirs: &LoggedGame| theirs.entry.seat != game.entry.seat;
            game.entry.kind == kind && other.game(*id).is_some_and(is_opposite)
        });
        shared.filter_map(|(id, game)| Some((id, game.result?)))
    }

    /// Counts the exercises, badges and games.
    pub(super) fn size(&self) -> u64 {
        let games = [&self.eyvan, &self.surakarta].map(|career| u64::from(career.tally.games()));
        (self.done.len() + self.badges.len()) as u64 + games[0] + games[1]
    }

    /// Joins the counters of two copies of one past. They cannot be added up, so each game's are those
    /// of the copy that went further. Every tick, badge and star stays.
    pub(super) fn join(&mut self, other: &Self) {
        self.done.extend(other.done.iter().cloned());
        self.badges.extend(&other.badges);
        self.eyvan.join(&other.eyvan);
        self.surakarta.join(&other.surakarta);
    }

    fn add(
        &mut self,
        event: &Event,
        day: NaiveDate,
        corrections: &HashMap<GameId, Option<GameResult>>,
    ) {
        match *event {
            Event::Opening(ref opening) => {
                self.join(opening);
                self.eyvan.bring_within_ranges();
                self.surakarta.bring_within_ranges();
            }
            Event::Began(id, ref entry) => {
                self.games
                    .entry(id)
                    .or_insert_with(|| LoggedGame::new(entry.clone()));
            }
            Event::UnderWay(id) => self.change_game(id, |game| game.is_under_way = true),
            Event::Helped(id, help) => {
                self.change_game(id, |game| game.help = game.help.max(Some(help)))
            }
            Event::DrawnEarly(id) => self.change_game(id, |game| game.is_early_draw = true),
            Event::Feat(id, badge) => {
                if self
                    .open_game(id)
                    .is_some_and(|game| game.entry.basis != Basis::SetUp)
                {
                    self.badges.insert(badge);
                }
            }
            Event::Ended(id, result) => self.end_game(
                id,
                corrections.get(&id).copied().unwrap_or(Some(result)),
                day,
            ),
            Event::Corrected(..) | Event::Claimed(_) | Event::Assigned(_) => {}
            Event::Solved(ref task) => self.solve(task),
            Event::Stumbled(ref task, stumble, cost) => self.stumble(task, stumble, cost),
            Event::Ran(game, score) => {
                let best = &mut self.career_mut(game).puzzles.best_run;
                *best = score.max(*best);
            }
        }
    }

    /// Nothing that happens after a game's end changes what it has earned.
    fn open_game(&mut self, id: GameId) -> Option<&mut LoggedGame> {
        self.games.get_mut(&id).filter(|game| !game.has_ended)
    }

    fn change_game(&mut self, id: GameId, change: impl FnOnce(&mut LoggedGame)) {
        if let Some(game) = self.open_game(id) {
            change(game);
        }
    }

    fn end_game(&mut self, id: GameId, result: Option<GameResult>, day: NaiveDate) {
        let Some(mut game) = self.open_game(id).cloned() else {
            return;
        };
        (game.has_ended, game.result) = (true, result);
        if let Some(result) = result {
            game.ratings = self.career_mut(game.entry.kind).add(&game, result, day);
            self.badges.extend(Badge::for_result(&game));
        }
        self.games.insert(id, game);
    }
}
