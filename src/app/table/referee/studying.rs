//! The referee at the study board, and on the ways into it and out of it.

use bevy::prelude::*;

use super::Referee;
use crate::{
    app::table::{
        Permissions, Place, Practice, Study, StudyEdit,
        announcements::*,
        session::{TableMode, WayBack},
        study::TooDeep,
    },
    engine::Level,
    learn::Attempt,
    record::{NodeId, Record, Seat},
    rules::Move,
};

impl Referee<'_, '_> {
    /// From a match, which waits meanwhile.
    pub(super) fn enter_study(&mut self) {
        if self.session.study.is_none() {
            self.session.study = Some(Study::new(self.rules.record().clone()));
            self.session.match_waits = true;
            self.rules.forget_conclusion();
            self.next_mode.set(TableMode::Review);
            self.show_place();
        }
    }

    pub(super) fn begin_study(&mut self, study: Study, permissions: Permissions, origin: Origin) {
        let record = study.record().clone();
        self.begin(record, TableMode::Review, permissions, origin);
        self.rules.forget_conclusion();
        self.set_study(study);
    }

    /// A position from the editor, or a game's usual start.
    pub(super) fn analyse(&mut self, mut record: Record, origin: Origin) {
        record.study.get_or_insert_default();
        self.begin_study(Study::new(record), Permissions::ALL, origin);
    }

    /// Along the line on the board.
    pub(super) fn go_to_ply(&mut self, ply: usize) {
        self.enter_study();
        if let Some(study) = &self.session.study {
            let line = study.tree().path(study.line_end());
            self.go_to(line[ply.min(line.len() - 1)]);
        }
    }

    pub(super) fn go_to(&mut self, id: NodeId) {
        if let Some(study) = &mut self.session.study {
            study.go_to(id);
            self.show_place();
        }
    }

    pub(super) fn play_in_study(&mut self, mv: Move) {
        if let Err(refusal) = self.rules.history().check(mv) {
            let refusal = Some(refusal);
            self.announce
                .move_refused
                .write(MoveRefused { mv, refusal });
        } else if self.add_line(false, &[mv]) {
            self.announce.move_played.write(MovePlayed(mv));
        }
    }

    /// From the position on the board, or in place of its last move. Returns whether it was added.
    pub(super) fn add_line(&mut self, replaces_last_move: bool, moves: &[Move]) -> bool {
        let (history, is_unfinished) = (self.rules.history(), self.match_is_unfinished());
        let Some(study) = &mut self.session.study else {
            return false;
        };
        let (from, ply) = match study.tree().parent(study.at()) {
            Some(parent) if replaces_last_move => (parent, history.cursor() - 1),
            _ => (study.at(), history.cursor()),
        };
        let (mut game, mut line) = (history.clone(), Vec::new());
        game.seek(ply);
        for &mv in moves {
            if game.play(mv).is_err() {
                break;
            }
            line.push((mv, game.mover()));
        }
        self.change_study(|study| {
            study.add_line(from, &line)?;
            let is_played = study.main_line().get(ply + 1) == Some(&study.at());
            if is_unfinished && !is_played {
                study.note_help();
            }
            Ok(())
        })
    }

    pub(super) fn edit_study(&mut self, edit: StudyEdit) {
        self.change_study(|study| study.edit(edit));
    }

    pub(super) fn switch_engine(&mut self, is_on: bool) {
        self.session.engine_is_on = is_on;
        if is_on {
            self.note_help_in_study();
        }
    }

    pub(super) fn find_mistakes(&mut self) {
        self.enter_study();
        self.note_help_in_study();
        self.announce.coach_called.write(CoachCalled::Review);
    }

    /// The match gets the notes and side lines that were made meanwhile.
    pub(super) fn resume(&mut self) {
        let Some(study) = self.session.study.take() else {
            return;
        };
        (self.session.match_waits, self.session.engine_is_on) = (false, false);
        self.session.explanation = None;
        self.rules.restore(study.record().clone());
        self.next_mode.set(TableMode::Match);
        let changed = PositionChanged::Shifted;
        self.announce.position_changed.write(changed);
    }

    /// A new game without clocks. The computer, if it is asked for, takes the side that is not to
    /// move.
    pub(super) fn play_on(&mut self, computer: Option<Level>) {
        let mut history = self.rules.history().clone();
        history.drop_undone();
        let (waiting, mut record) = (history.mover().opponent(), self.sequel(history));
        (record.clock, record.is_helped) = (None, true);
        if computer.is_some() {
            record.seats[waiting] = Seat {
                computer,
                ..default()
            };
        }
        let way_back = self.take_way_back();
        self.begin(record, TableMode::Match, Permissions::ALL, Origin::New);
        self.session.way_back = way_back;
    }

    pub(super) fn retry(&mut self, index: usize) {
        let way_back = self.take_way_back();
        let Some(study) = way_back.as_ref().map(|way| &way.study) else {
            return;
        };
        let count = study.own_mistakes().len();
        if let Some(retry) = study.retry(index) {
            let record = Record {
                colours_swapped: study.record().colours_swapped,
                ..Record::new(retry.start.clone())
            };
            let place = Some(Place { index, count });
            self.practise(Practice::new(Attempt::at_mistake(retry), place), record);
        }
        self.session.way_back = way_back;
    }

    pub(super) fn go_back_to_study(&mut self) {
        if let Some(way) = self.session.way_back.take() {
            self.begin_study(way.study, way.permissions, Origin::Reopened(way.path));
            self.session.match_waits = way.match_waits;
        }
    }

    fn take_way_back(&mut self) -> Option<Box<WayBack>> {
        // A finished match has been counted, and would be again after an undo.
        let match_waits = self.match_is_unfinished();
        let way = self.session.study.take().map(|study| WayBack {
            study,
            path: self.autosave.path().map(Into::into),
            permissions: self.session.permissions,
            match_waits,
        });
        way.map(Box::new).or(self.session.way_back.take())
    }

    fn match_is_unfinished(&self) -> bool {
        let record = self.session.study.as_ref().map(Study::record);
        self.session.match_waits
            && record.is_some_and(|record| {
                let mut history = record.history.clone();
                history.seek(usize::MAX);
                history.verdict().or(record.conclusion).is_none()
            })
    }

    fn note_help_in_study(&mut self) {
        if self.match_is_unfinished()
            && let Some(study) = &mut self.session.study
        {
            study.note_help();
        }
    }

    fn change_study(&mut self, change: impl FnOnce(&mut Study) -> Result<(), TooDeep>) -> bool {
        let Some(study) = &mut self.session.study else {
            return false;
        };
        let (edition, was_game) = (study.edition(), study.name().is_none());
        if change(study).is_err() {
            self.announce.line_too_deep.write(LineTooDeep);
            return false;
        }
        let has_become_study = was_game && study.name().is_some();
        if study.edition() != edition {
            let changed = StudyChanged { has_become_study };
            self.announce.study_changed.write(changed);
        }
        self.session.match_waits &= !has_become_study;
        self.show_place();
        true
    }

    fn set_study(&mut self, study: Study) {
        let tree = study.tree();
        let ply = tree.path(study.at()).len() - 1;
        self.rules.show_line(&tree.moves_to(study.line_end()), ply);
        self.session.explanation = study.explanation(self.rules.history());
        self.session.study = Some(study);
    }

    /// Puts the line through the study's place on the board.
    fn show_place(&mut self) {
        let Some(study) = self.session.study.take() else {
            return;
        };
        let history = self.rules.history();
        let before = history.moves()[..history.cursor()].to_vec();
        let now = study.tree().moves_to(study.at());
        self.set_study(study);
        if now != before {
            let is_next = now.split_last().is_some_and(|(_, rest)| rest == before);
            let shown = self.rules.arrive().filter(|_| is_next);
            let change = shown.map_or(PositionChanged::Shifted, PositionChanged::Moved);
            self.announce.position_changed.write(change);
        }
    }
}
