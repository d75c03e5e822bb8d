//! Moves a home from counters to logs, once.

use super::{Credit, Roster};
use crate::record::ProfileId;
use crate::saved_games;
use crate::storage::disk::Lock;

impl Roster {
    /// Gives every player a log, and enters the unfinished games, so that they count when they are
    /// finished. The guest's log is written last and marks the home as done, so that no record that
    /// is pasted later can pass for such a game.
    ///
    /// What cannot be written now stays unsaved, and the next save tells of it.
    pub fn upgrade(&mut self) {
        let mark = self.folders().player_log(ProfileId::GUEST);
        if mark.exists() {
            return;
        }
        let _turn = Lock::wait_for(&self.folders().players_file()).ok();
        if mark.exists() {
            return;
        }
        self.reload_all();
        for (record, path) in saved_games::all_unfinished(self.folders()) {
            if record.id.is_none() {
                Credit::adopt(&record, &path, self);
            }
        }
        for id in self.sorted().into_iter().chain([ProfileId::GUEST]) {
            self.save_player(id).ok();
        }
    }
}
