//! The game against the computer that a player has left unfinished.

use std::path::PathBuf;

use super::learning_path::Step;
use super::{Event, Opponent, Profile};
use crate::engine::Level;
use crate::record::Record;
use crate::rules::GameKind;

#[derive(Clone, Debug)]
pub struct LeftGame {
    pub path: PathBuf,
    /// The animal that sits opposite, in an even game too.
    pub level: Level,
    kind: GameKind,
    opponent: Opponent,
}

impl LeftGame {
    /// Tests if taking that step would begin this very game again.
    pub fn is_step(&self, kind: GameKind, step: Step) -> bool {
        matches!(step, Step::Game(challenge) if (kind, challenge.level()) == (self.kind, self.opponent.level()))
    }
}

impl Profile {
    /// Only the last such game that was begun counts, since an earlier one has been given up for it.
    pub fn left_game(&self) -> Option<LeftGame> {
        let folder = self.home.as_ref()?.0.games();
        let begun = self
            .log()
            .facts()
            .rev()
            .filter_map(|fact| match fact.event {
                Event::Began(id, _) => self.progress().game(id),
                _ => None,
            });
        let begun = begun.filter(|game| {
            matches!(
                game.entry.opponent,
                Opponent::Animal(..) | Opponent::Even(_)
            )
        });
        // A game in which nobody has moved has no file.
        let mut games = begun.map(|game| (game, folder.join(&game.entry.file)));
        let (game, path) = games
            .find(|(game, path)| game.has_ended || path.exists())
            .filter(|(game, _)| !game.has_ended)?;
        let record = Record::load(&path, None)
            .ok()
            .filter(|record| record.verdict().is_none())?;
        Some(LeftGame {
            path,
            level: record.seats[game.entry.seat.opponent()].computer?,
            kind: game.entry.kind,
            opponent: game.entry.opponent,
        })
    }
}
