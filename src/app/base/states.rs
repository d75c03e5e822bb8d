//! Which screen and dialog are up, and what the table is used for.

use bevy::{ecs::system::SystemParam, prelude::*, state::state::FreelyMutableState};

use super::{AppSystems, Redraw};
use crate::rules::GameKind;

pub(super) fn plugin(app: &mut App) {
    app.init_state::<Screen>()
        .init_state::<Dialog>()
        .init_state::<TableMode>();
    app.insert_resource(ChosenGame(GameKind::Eyvan))
        .add_message::<GoBack>();
    let redraws = (
        redraw_on_change::<Screen>,
        redraw_on_change::<Dialog>,
        redraw_on_change::<TableMode>,
    );
    app.add_systems(Update, redraws.in_set(AppSystems::RequestRedraw));
}

#[derive(States, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Screen {
    #[default]
    Menu,
    NewGame,
    Lot,
    /// The board with its panel. [`TableMode`] says what it is used for.
    Table,
    Games,
    Studies,
    Learn,
    Settings,
    Rules,
    Players,
    /// The present player's page.
    Player,
    Map,
    Classes,
    AddPupils,
    Class,
    Tournaments,
    NewTournament,
    Round,
    Standings,
    Entrants,
    Podium,
    Paper,
}

impl Screen {
    /// Where Back leads, if that is neither the menu nor the table.
    pub fn parent(self) -> Option<Self> {
        match self {
            Self::AddPupils | Self::Class => Some(Self::Classes),
            Self::NewTournament | Self::Round => Some(Self::Tournaments),
            Self::Standings | Self::Entrants | Self::Podium => Some(Self::Round),
            _ => None,
        }
    }

    pub fn is_of_a_tournament(self) -> bool {
        self == Self::Round || self.parent() == Some(Self::Round)
    }
}

#[derive(States, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Dialog {
    #[default]
    None,
    Result,
    Resign,
    Draw,
    Share,
    SaveRules,
    NameStudy,
    Delete,
    Leave,
    OpenPart,
    EditPlayer,
    DeletePlayer,
    SeatPlayer,
    Pupil,
    RenameClass,
    DeleteClass,
    RemoveTournament,
    Latecomer,
    PairAgain,
    EndTournament,
}

/// Only the referee changes it. It stays while another screen covers the table.
#[derive(States, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum TableMode {
    #[default]
    Empty,
    Match,
    /// The study board.
    Review,
    Practice,
    Editor,
}

/// The game that the new-game, Learn, map, rules, class or paper screen is about.
#[derive(Resource, Deref)]
pub struct ChosenGame(GameKind);

/// Asks to go one level up: from a page to the table behind it, or away from the table.
#[derive(Message)]
pub struct GoBack;

#[derive(SystemParam)]
pub struct Navigation<'w> {
    screen: ResMut<'w, NextState<Screen>>,
    dialog: ResMut<'w, NextState<Dialog>>,
    chosen_game: ResMut<'w, ChosenGame>,
    back: MessageWriter<'w, GoBack>,
}

impl Navigation<'_> {
    /// Closes any dialog. Going to the screen that is up enters it afresh.
    pub fn go(&mut self, screen: Screen) {
        self.screen.set(screen);
        self.close_dialog();
    }

    pub fn go_for_game(&mut self, screen: Screen, game: GameKind) {
        self.chosen_game.0 = game;
        self.go(screen);
    }

    pub fn chosen_game(&self) -> GameKind {
        self.chosen_game.0
    }

    pub fn go_back(&mut self) {
        self.back.write(GoBack);
    }

    pub fn open_dialog(&mut self, dialog: Dialog) {
        self.dialog.set(dialog);
    }

    pub fn close_dialog(&mut self) {
        NextState::set_if_neq(&mut self.dialog, Dialog::None);
    }
}

fn redraw_on_change<S: FreelyMutableState>(
    next: Res<NextState<S>>,
    mut transitions: MessageReader<StateTransitionEvent<S>>,
    mut redraw: ResMut<Redraw>,
) {
    if transitions.read().count() > 0 || !matches!(*next, NextState::Unchanged) {
        redraw.request();
    }
}
