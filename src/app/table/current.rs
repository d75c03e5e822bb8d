//! What may happen at the table now. The referee enforces it, and the buttons only show it.

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{Permissions, Practice, Request, Rules, Study, Table, TableMode, state::SetAside};
use crate::{
    app::base::{Dialog, Players, Screen},
    learn::Drill,
    players::{Credit, Profile, keepsake::Outfit},
    record::Record,
    rules::{ByPlayer, Move, Player},
};

pub const TABLE_SCREEN: Screen = Screen::fitted("game");

/// A view of the game that changes nothing.
#[derive(SystemParam)]
pub struct CurrentGame<'w> {
    pub rules: Res<'w, Rules>,
    pub table: Res<'w, Table>,
    set_aside: Res<'w, SetAside>,
    screen: Res<'w, State<Screen>>,
    dialog: Res<'w, State<Dialog>>,
}

impl CurrentGame<'_> {
    pub fn mode(&self) -> TableMode {
        self.table.mode()
    }

    pub fn study(&self) -> Option<&Study> {
        self.table.study()
    }

    pub fn practice(&self) -> Option<&Practice> {
        self.table.practice()
    }

    pub fn learner(&self) -> Option<Player> {
        self.practice().map(|practice| practice.attempt.learner())
    }

    /// The one person at the table: the learner, or else whoever plays the computer.
    pub fn person(&self) -> Option<Player> {
        self.learner().or(self.rules.lone_person())
    }

    pub fn permissions(&self) -> Permissions {
        match &*self.table {
            Table::Match(game) => game.terms.permissions,
            Table::Practice(practice) => Permissions {
                hints: !practice.is_unaided,
                ..Permissions::NONE
            },
            Table::Empty | Table::Study(_) | Table::Editor => Permissions::NONE,
        }
    }

    /// Whether the shortest ways and the threats may be shown.
    pub fn allows_helpers(&self) -> bool {
        !self.is_unfinished_match() || self.permissions().hints
    }

    pub fn credit(&self) -> Option<Credit> {
        self.table.terms()?.credit
    }

    /// What each seat plays with. Only a match, a lesson and a puzzle show keepsakes.
    pub fn outfits(&self, players: &Players) -> ByPlayer<Outfit> {
        ByPlayer::from_fn(|seat| {
            let owner = match &*self.table {
                Table::Match(_) => self
                    .credit()
                    .and_then(|credit| credit.players[seat])
                    .or(self.rules.record().seats[seat].profile),
                Table::Practice(practice) => {
                    (practice.attempt.learner() == seat).then(|| players.present_id())
                }
                _ => None,
            };
            owner
                .and_then(|id| players.get(id))
                .map(Profile::outfit)
                .unwrap_or_default()
        })
    }

    /// Returns the key of the button that leaves the table.
    pub fn way_out(&self) -> &'static str {
        match self.table.terms() {
            _ if self.practice().is_some() || self.allows(&Request::Return) => "back",
            Some(terms) => terms.way_out(),
            None => "menu",
        }
    }

    /// What that button asks for.
    pub fn back(&self) -> Request {
        if self.allows(&Request::Return) {
            Request::Return
        } else if self.practice().is_some() && self.table.way_back().is_some() {
            Request::BackToStudy
        } else {
            Request::Leave
        }
    }

    /// What is saved and exported: on the study board, more than the line that is shown.
    pub fn document(&self) -> &Record {
        self.study().map_or(self.rules.record(), Study::record)
    }

    /// Whether the board is up, with no dialog over it.
    pub fn board_is_open(&self) -> bool {
        *self.screen == TABLE_SCREEN && *self.dialog == Dialog::NONE
    }

    pub fn is_unfinished_match(&self) -> bool {
        self.mode() == TableMode::Match && self.rules.verdict().is_none()
    }

    /// Whether clocks may run and the computer may move. A dialog does not stop a timed game.
    pub fn is_under_way(&self) -> bool {
        let is_timed = self.rules.record().clock.is_some();
        let is_in_view = self.board_is_open() || (is_timed && *self.screen == TABLE_SCREEN);
        self.is_unfinished_match() && !self.table.is_paused() && is_in_view
    }

    /// Whether a person may move now.
    pub fn awaits_person(&self) -> bool {
        match self.practice() {
            Some(practice) => practice.awaits_move(),
            None if self.study().is_some() => self.rules.verdict().is_none(),
            None => {
                self.is_unfinished_match()
                    && !self.table.is_paused()
                    && !self.rules.is_computer(self.rules.mover())
            }
        }
    }

    /// Tests if it is a wall that the lesson on the table would turn down.
    pub fn rules_out_wall(&self, mv: Move) -> bool {
        let rules_out = |practice: &Practice| practice.attempt.rules_out(self.rules.history(), mv);
        matches!(mv, Move::Wall(_)) && self.practice().is_some_and(rules_out)
    }

    pub fn person_awaits_computer(&self) -> bool {
        self.is_under_way()
            && self.board_is_open()
            && self.rules.lone_person() == Some(self.rules.mover().opponent())
    }

    pub fn allows(&self, request: &Request) -> bool {
        let (rules, permissions) = (&self.rules, self.permissions());
        let (is_match, is_study) = (
            self.mode() == TableMode::Match,
            self.mode() == TableMode::Study,
        );
        match request {
            Request::Start(..) | Request::Open(..) | Request::Analyse(_) | Request::Practise(_) => {
                true
            }
            Request::PractiseUnaided(_)
            | Request::SavePosition(_)
            | Request::Edit(_)
            | Request::Leave
            | Request::Quit => true,
            Request::DiscardingWork(request) => self.allows(request),
            Request::Rematch => {
                is_match
                    && self
                        .table
                        .terms()
                        .is_some_and(|terms| terms.allows_rematch())
            }
            Request::Play(_) => self.awaits_person(),
            Request::Reply(_) => is_match || self.practice().is_some(),
            Request::Undo
                if self
                    .practice()
                    .is_some_and(|one| one.is_refuted() && !one.is_unaided) =>
            {
                true
            }
            Request::Undo => is_match && permissions.undo && rules.undo_goal().is_some(),
            Request::Redo => is_match && permissions.undo && rules.redo_goal().is_some(),
            Request::Resign | Request::OfferDraw | Request::TimeUp(_) | Request::Pause(_) => {
                self.is_unfinished_match()
            }
            Request::Hint => permissions.hints && self.awaits_person(),
            Request::Review(_) | Request::FindMistakes => {
                is_study || (is_match && (permissions.review || rules.verdict().is_some()))
            }
            Request::GoTo(_) | Request::ShowLine { .. } | Request::Engine(_) => is_study,
            Request::EditStudy(edit) => self.study().is_some_and(|study| study.allows(edit)),
            Request::Resume => self.table.match_waits(),
            Request::PlayOn(_) => is_study && rules.verdict().is_none(),
            Request::Retry(index) => {
                let left = self.table.way_back().map(|way| &way.study);
                let study = self.study().or(left);
                study.is_some_and(|study| {
                    !study.is_review_quick() && *index < study.own_mistakes().len()
                })
            }
            Request::BackToStudy => self.table.way_back().is_some(),
            Request::Drill(side) => self
                .study()
                .is_some_and(|study| Drill::has_lines(study.tree(), *side)),
            Request::NextLine => self
                .practice()
                .is_some_and(|one| one.attempt.drill().is_some()),
            Request::StudyPuzzle(_) => self.practice().is_some_and(Practice::is_puzzle_over),
            Request::LookUp(..) | Request::Explore => is_study,
            Request::Return => is_study && !self.set_aside.0.is_empty(),
        }
    }
}
