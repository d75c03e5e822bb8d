//! The names of the teacher's screens and dialogs, and where Back leads from each.

use crate::app::base::{Dialog, Screen};

pub const CLASSES_SCREEN: Screen = Screen::page("classes").guarded();
pub const ADD_PUPILS_SCREEN: Screen = Screen::page("add-pupils").guarded().under(&CLASSES_SCREEN);
pub const CLASS_SCREEN: Screen = Screen::fitted("class").guarded().under(&CLASSES_SCREEN);
pub const TOURNAMENTS_SCREEN: Screen = Screen::page("tournaments").guarded();
pub const NEW_TOURNAMENT_SCREEN: Screen = Screen::page("new-tournament")
    .guarded()
    .under(&TOURNAMENTS_SCREEN);
pub const ROUND_SCREEN: Screen = Screen::fitted("round")
    .for_adults()
    .under(&TOURNAMENTS_SCREEN);
pub const STANDINGS_SCREEN: Screen = Screen::page("standings").for_adults().under(&ROUND_SCREEN);
pub const ENTRANTS_SCREEN: Screen = Screen::page("entrants").guarded().under(&ROUND_SCREEN);
pub const PODIUM_SCREEN: Screen = Screen::page("podium").for_adults().under(&ROUND_SCREEN);
pub const PAPER_SCREEN: Screen = Screen::fitted("paper").guarded();
pub const HISTORY_SCREEN: Screen = Screen::page("history").guarded().under(&ROUND_SCREEN);
pub const FINAL_SCREEN: Screen = Screen::page("final").guarded().under(&ROUND_SCREEN);
pub const WORK_SCREEN: Screen = Screen::page("work").guarded().under(&CLASS_SCREEN);
pub const CHOOSE_WORK_SCREEN: Screen = Screen::fitted("choose-work").guarded().under(&WORK_SCREEN);
pub const KEEPING_SCREEN: Screen = Screen::page("keeping").guarded();
pub const BOARD_DIALOG: Dialog = Dialog("board");
pub const SWAP_DIALOG: Dialog = Dialog("swap");
pub const LETTERHEAD_DIALOG: Dialog = Dialog("letterhead");
pub const MERGE_DIALOG: Dialog = Dialog("merge");
pub const RENAME_PUPIL_DIALOG: Dialog = Dialog("rename-pupil");
pub const MOVE_PUPIL_DIALOG: Dialog = Dialog("move-pupil");
pub const REMOVE_PUPIL_DIALOG: Dialog = Dialog("remove-pupil");
pub const PUPIL_DIALOG: Dialog = Dialog("pupil");
pub const RENAME_CLASS_DIALOG: Dialog = Dialog("rename-class");
pub const DELETE_CLASS_DIALOG: Dialog = Dialog("delete-class");
pub const REMOVE_TOURNAMENT_DIALOG: Dialog = Dialog("remove-tournament");
pub const LATECOMER_DIALOG: Dialog = Dialog("latecomer");
pub const PAIR_AGAIN_DIALOG: Dialog = Dialog("pair-again");
pub const END_TOURNAMENT_DIALOG: Dialog = Dialog("end-tournament");

pub fn is_of_a_tournament(screen: Screen) -> bool {
    screen == ROUND_SCREEN || screen.parent == Some(&ROUND_SCREEN)
}
