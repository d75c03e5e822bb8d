//! Which screen and dialog are up.

use std::{path::PathBuf, time::Duration};

use bevy::prelude::*;

use super::lot::Lot;
use crate::{
    app::{
        Step,
        board::{Busy, Sound},
        launch::Posing,
        play::{Mode, Rules, Sitting},
    },
    files::theme::Cue,
    rules::{GameKind, Outcome},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (follow_sitting, announce_result).chain().after(Step::Animate).before(Step::Draw));
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Screen {
    Menu,
    NewGame(GameKind),
    Lot,
    Board,
    Games,
    Learn(GameKind),
    Settings,
    Rules(GameKind),
}

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Dialog {
    Result { since: Duration },
    Resign,
    Draw,
    Share,
    SaveRules,
    Delete(PathBuf),
}

#[derive(Resource)]
pub struct Navigation {
    pub(super) screen: Screen,
    pub(super) dialog: Option<Dialog>,
    /// Rises with each change of screen.
    pub(super) visit: u64,
    pub(super) lot: Option<Lot>,
    serial: u64,
    is_announced: bool,
}

impl Navigation {
    /// A launch that goes straight into a game never shows the menu.
    pub(in crate::app) fn new(has_game: bool) -> Self {
        let screen = if has_game { Screen::Board } else { Screen::Menu };
        Self { screen, dialog: None, visit: 0, lot: None, serial: 0, is_announced: false }
    }

    pub(super) fn go(&mut self, screen: Screen) {
        (self.screen, self.dialog, self.lot) = (screen, None, None);
        self.visit += 1;
    }

    /// The screen's name in the trace.
    pub fn name(&self, sitting: &Sitting) -> &'static str {
        match (&self.dialog, self.screen, &sitting.mode) {
            (Some(Dialog::Result { .. }), ..) => "result",
            (Some(Dialog::Resign), ..) => "resign",
            (Some(Dialog::Draw), ..) => "draw",
            (Some(Dialog::Share), ..) => "share",
            (Some(Dialog::SaveRules), ..) => "save-rules",
            (Some(Dialog::Delete(_)), ..) => "delete",
            (_, Screen::Menu, _) => "menu",
            (_, Screen::NewGame(_), _) => "new-game",
            (_, Screen::Lot, _) => "lot",
            (_, Screen::Games, _) => "games",
            (_, Screen::Learn(_), _) => "learn",
            (_, Screen::Settings, _) => "settings",
            (_, Screen::Rules(_), _) => "rules",
            (_, Screen::Board, Mode::Review { .. }) => "review",
            (_, Screen::Board, Mode::Practice(_)) => "exercise",
            (_, Screen::Board, Mode::Editor) => "editor",
            (_, Screen::Board, Mode::Match | Mode::Idle) => "game",
        }
    }

    /// Whether the screen is about to give way to another by itself.
    pub fn is_changing(&self) -> bool {
        self.screen == Screen::Lot
    }

    pub fn board_is_open(&self) -> bool {
        self.screen == Screen::Board && self.dialog.is_none()
    }
}

fn follow_sitting(mut navigation: ResMut<Navigation>, mut sitting: ResMut<Sitting>) {
    if std::mem::replace(&mut navigation.serial, sitting.serial) != sitting.serial && !sitting.is_idle() {
        navigation.go(Screen::Board);
        navigation.is_announced = false;
    }
    sitting.away = !navigation.board_is_open();
}

fn announce_result(
    mut navigation: ResMut<Navigation>,
    (rules, sitting, busy): (Res<Rules>, Res<Sitting>, Res<Busy>),
    (time, posing): (Res<Time<Real>>, Option<Res<Posing>>),
    mut sounds: MessageWriter<Sound>,
) {
    match rules.verdict() {
        _ if !sitting.is_match() || posing.is_some() => {}
        None => navigation.is_announced = false,
        Some(verdict) if !navigation.is_announced && !busy.0 && navigation.board_is_open() => {
            (navigation.is_announced, navigation.dialog) = (true, Some(Dialog::Result { since: time.elapsed() }));
            if matches!(verdict.outcome, Outcome::Win(_)) {
                sounds.write(Sound(Cue::Win));
            }
        }
        Some(_) => {}
    }
}
