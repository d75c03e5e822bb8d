//! The referee at the study board, and on the ways into it and out of it.

use bevy::prelude::*;

use super::Referee;
use crate::{
    app::table::{
        Permissions, Place, Practice, Study, StudyEdit, Table, Terms,
        announcements::*,
        state::{Match, StudyBoard, WayBack},
        study::TooDeep,
    },
    engine::Level,
    learn::{Attempt, Drill},
    players::Help,
    record::{NodeId, Record, Seat},
    rules::{Move, Player},
};

impl Referee<'_> {
    /// Goes to the study board from a match, which waits meanwhile.
    pub(super) fn enter_study(&mut self) {
        if let Some(game) = self.take_match() {
            let study = Study::new(self.rules.record().clone());
            self.set_table(study_table(study, Some(game)));
            self.rules.forget_conclusion();
            self.show_place();
        }
    }

    fn take_match(&mut self) -> Option<Match> {
        match std::mem::take(&mut *self.table) {
            Table::Match(game) => Some(game),
            other => {
                *self.table = other;
                None
            }
        }
    }

    pub(super) fn begin_study(&mut self, study: Study, origin: Origin, waiting: Option<Match>) {
        self.begin(study.record().clone(), study_table(study, waiting), origin);
        self.rules.forget_conclusion();
        self.show_line();
    }

    /// Begins a study of a position from the editor, or of a game's usual start.
    pub(super) fn analyse(&mut self, mut record: Record, origin: Origin) {
        record.study.get_or_insert_default();
        self.begin_study(Study::new(record), origin, None);
    }

    /// Goes to the position after so many moves of the line on the board.
    pub(super) fn go_to_ply(&mut self, ply: usize) {
        self.enter_study();
        if let Some(study) = self.table.study() {
            let line = study.tree().path(study.line_end());
            self.go_to(line[ply.min(line.len() - 1)]);
        }
    }

    pub(super) fn go_to(&mut self, id: NodeId) {
        if let Some(board) = self.table.study_board_mut() {
            board.study.go_to(id);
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

    /// Adds moves after the position on the board, or in place of its last move. Returns whether they were added.
    pub(super) fn add_line(&mut self, replaces_last_move: bool, moves: &[Move]) -> bool {
        let (history, Some(study)) = (self.rules.history(), self.table.study()) else {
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
        let next = line
            .first()
            .and_then(|&(mv, _)| study.tree().child(from, mv));
        // Trying out a move that the game has not had is help.
        if next.is_none() || study.main_line().get(ply + 1) != next.as_ref() {
            self.note_help(&Player::BOTH, Help::Asked);
        }
        self.change_study(|study| study.add_line(from, &line))
    }

    pub(super) fn edit_study(&mut self, edit: StudyEdit) {
        self.change_study(|study| study.edit(edit));
    }

    pub(super) fn switch_engine(&mut self, is_on: bool) {
        if let Some(board) = self.table.study_board_mut() {
            board.engine_is_on = is_on;
        }
        if is_on {
            self.note_help(&Player::BOTH, Help::Asked);
        }
    }

    pub(super) fn find_mistakes(&mut self) {
        self.enter_study();
        self.note_help(&Player::BOTH, Help::Asked);
        self.announce.coach_called.write(CoachCalled::Review);
    }

    /// The match gets the notes and side lines that were made meanwhile.
    pub(super) fn resume(&mut self) {
        let Some(board) = self.table.study_board_mut() else {
            return;
        };
        let Some(game) = board.waiting.take() else {
            return;
        };
        self.rules.restore(board.study.record().clone());
        self.set_table(Table::Match(game));
        self.announce
            .position_changed
            .write(PositionChanged::Shifted);
    }

    /// Begins a game without clocks that counts for nobody. The computer, if it is asked for, takes the side that is not to move.
    pub(super) fn play_on(&mut self, computer: Option<Level>) {
        self.note_help(&Player::BOTH, Help::Asked);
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
        let game = Match {
            terms: Terms::new(&record, Permissions::ALL, None),
            is_paused: false,
            way_back: self.take_way_back(),
        };
        self.begin(record, Table::Match(game), Origin::New);
    }

    pub(super) fn retry(&mut self, index: usize) {
        let Some(study) = self
            .table
            .study()
            .or(self.table.way_back().map(|way| &way.study))
        else {
            return;
        };
        let Some(retry) = study.retry(index) else {
            return;
        };
        let record = Record {
            colours_swapped: study.record().colours_swapped,
            ..Record::new(retry.start.clone())
        };
        let place = Place {
            index,
            count: study.own_mistakes().len(),
        };
        let mut practice = Practice::new(Attempt::at_mistake(retry), Some(place));
        self.note_help(&Player::BOTH, Help::Asked);
        practice.way_back = self.take_way_back();
        self.practise(practice, record);
    }

    /// Without a line left, it goes back to the study.
    pub(super) fn drill(&mut self, drill: Option<Drill>) {
        let Some(drill) = drill else {
            return self.go_back_to_study();
        };
        let record = Record {
            colours_swapped: self.rules.record().colours_swapped,
            ..Record::new(drill.start().clone())
        };
        let mut practice = Practice::new(Attempt::at_line(drill), None);
        practice.way_back = self.take_way_back();
        self.practise(practice, record);
    }

    pub(super) fn go_back_to_study(&mut self) {
        if let Some(way) = self.take_way_back() {
            self.begin_study(way.study, Origin::Reopened(way.path), way.waiting);
        }
    }

    pub(super) fn take_way_back(&mut self) -> Option<Box<WayBack>> {
        match &mut *self.table {
            Table::Match(game) => game.way_back.take(),
            Table::Practice(practice) => practice.way_back.take(),
            Table::Study(board) => Some(Box::new(WayBack {
                study: board.study.clone(),
                path: self.autosave.path().map(Into::into),
                // A finished match has nothing to go back to.
                waiting: board.waiting.take().filter(|_| !board.study.has_ended()),
            })),
            Table::Empty | Table::Editor => None,
        }
    }

    fn change_study(&mut self, change: impl FnOnce(&mut Study) -> Result<(), TooDeep>) -> bool {
        let Some(StudyBoard { study, .. }) = self.table.study_board_mut() else {
            return false;
        };
        let (edition, was_game) = (study.edition(), study.name().is_none());
        if change(study).is_err() {
            self.announce.line_too_deep.write(LineTooDeep);
            return false;
        }
        let has_become_study = was_game && study.name().is_some();
        if study.edition() != edition {
            self.announce
                .study_changed
                .write(StudyChanged { has_become_study });
        }
        if has_become_study {
            // The study can be analysed freely, while the match stays among the saved games.
            self.note_help(&Player::BOTH, Help::Asked);
            if let Some(board) = self.table.study_board_mut() {
                board.waiting = None;
            }
        }
        self.show_place();
        true
    }

    fn show_line(&mut self) {
        if let Some(StudyBoard {
            study, explanation, ..
        }) = self.table.study_board_mut()
        {
            let tree = study.tree();
            let ply = tree.path(study.at()).len() - 1;
            self.rules.show_line(&tree.moves_to(study.line_end()), ply);
            *explanation = study.explanation(self.rules.history());
        }
    }

    /// Puts the line through the study's place on the board.
    fn show_place(&mut self) {
        let Some(study) = self.table.study() else {
            return;
        };
        let history = self.rules.history();
        let before = history.moves()[..history.cursor()].to_vec();
        let now = study.tree().moves_to(study.at());
        self.show_line();
        if now != before {
            let is_next = now.split_last().is_some_and(|(_, rest)| rest == before);
            let shown = self.rules.arrive().filter(|_| is_next);
            let change = shown.map_or(PositionChanged::Shifted, PositionChanged::Moved);
            self.announce.position_changed.write(change);
        }
    }
}

fn study_table(study: Study, waiting: Option<Match>) -> Table {
    Table::Study(Box::new(StudyBoard {
        study,
        engine_is_on: false,
        explanation: None,
        waiting,
    }))
}
