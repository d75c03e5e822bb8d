//! What the clocks showed as each position of the line arose, for undo and redo.

use std::time::Duration;

use crate::{
    record::Record,
    rules::{ByPlayer, Player},
};

type Times = ByPlayer<Duration>;

/// Redo leaves a player at least this, however long they pondered after the undo.
const LEAST_AFTER_REDO: Duration = Duration::from_secs(1);

/// Keeps the clocks of each ply, since a record has only those of its last position.
#[derive(Default)]
pub struct ClockHistory(Vec<Option<Times>>);

impl ClockHistory {
    /// Notes the clocks at the record's cursor, and forgets all later ones.
    pub fn note(&mut self, record: &Record) {
        self.0.resize(record.history.cursor(), None);
        self.0.push(record.clock.map(|clock| clock.left));
    }

    /// The clocks after an undo or redo from one ply to another, when they show `now`.
    pub fn retraced(&mut self, from: usize, to: usize, now: Times) -> Times {
        // Where nothing is known, the clocks stay as they are, and go back to this from now on.
        let then = self
            .0
            .get_mut(to)
            .map_or(now, |times| *times.get_or_insert(now));
        let at = |ply: usize| self.0.get(ply).copied().flatten();
        if to < from {
            return then;
        }
        // What has been spent since the undo stays spent.
        let spent = |player: Player| at(from).unwrap_or(then)[player].saturating_sub(now[player]);
        ByPlayer::from_fn(|player| {
            then[player]
                .saturating_sub(spent(player))
                .max(LEAST_AFTER_REDO.min(then[player]))
        })
    }
}
