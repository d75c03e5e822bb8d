//! The referee sets a puzzle or a study aside for a look at something else, and takes it up again.

use std::path::PathBuf;

use super::Referee;
use crate::{
    app::table::{Origin, Study, TABLE_SCREEN, Table, state::Aside},
    engine::puzzle::Judge,
    record::{Record, StudyTags},
    rules::Player,
};

impl Referee<'_> {
    pub(super) fn study_puzzle(&mut self, name: String) {
        let Some(graded) = self.table.practice().and_then(|one| one.exercise.puzzle()) else {
            return;
        };
        let (puzzle, rules) = (graded.puzzle, self.rules.game());
        let mut solution = puzzle.start(rules);
        for mv in Judge::new(rules, puzzle).line().unwrap_or_default() {
            solution.play(mv).expect("a solution is legal");
        }
        let tags = StudyTags {
            is_flipped: puzzle.solver() == Player::Two,
            name,
        };
        self.clear(true);
        if let Table::Practice(practice) = std::mem::take(&mut *self.table) {
            self.set_aside.0.push(Aside::Puzzle(
                practice,
                Box::new(self.rules.record().clone()),
            ));
        }
        self.analyse(
            Record {
                study: Some(tags),
                ..Record::new(solution)
            },
            Origin::New,
        );
    }

    /// A file is never open twice, or the notes made in one copy would be lost with the other.
    pub(super) fn look_up(&mut self, record: Record, path: PathBuf, ply: usize) {
        let holds_it =
            |aside: &Aside| matches!(aside, Aside::Study(way) if way.path.as_ref() == Some(&path));
        if self.autosave.path() == Some(&path) {
            self.navigation.go(TABLE_SCREEN);
        } else if let Some(index) = self.set_aside.0.iter().position(holds_it) {
            self.set_aside.0.truncate(index + 1);
            self.take_up_again();
        } else {
            let study = self.take_way_back();
            self.set_aside.0.extend(study.map(Aside::Study));
            self.begin_study(Study::new(record), Origin::Opened(Some(path)), None);
        }
        if let Some(&id) = self
            .table
            .study()
            .and_then(|study| study.main_line().get(ply))
        {
            self.go_to(id);
        }
    }

    pub(super) fn take_up_again(&mut self) {
        match self.set_aside.0.pop() {
            Some(Aside::Puzzle(practice, record)) => {
                self.begin(*record, Table::Practice(practice), Origin::Reopened(None))
            }
            Some(Aside::Study(way)) => {
                self.begin_study(way.study, Origin::Reopened(way.path), way.waiting)
            }
            None => {}
        }
    }
}
