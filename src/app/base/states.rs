//! Which screen and dialog are up. Each feature names its own.

use bevy::{ecs::system::SystemParam, prelude::*, state::state::FreelyMutableState};

use super::{AppSystems, Redraw};
use crate::rules::GameKind;

pub(super) fn plugin(app: &mut App) {
    app.init_state::<Screen>().init_state::<Dialog>();
    app.insert_resource(ChosenGame(GameKind::Eyvan))
        .init_resource::<IsLocked>()
        .add_message::<AskForPin>()
        .add_message::<GoBack>();
    let redraws = (redraw_on_change::<Screen>, redraw_on_change::<Dialog>);
    app.add_systems(Update, redraws.in_set(AppSystems::RequestRedraw));
}

#[derive(States, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Screen {
    /// The trace reports it by this.
    pub name: &'static str,
    /// Where Back leads, if that is neither home nor the table.
    pub parent: Option<&'static Self>,
    /// A page scrolls, so it can be zoomed further than a screen that has to fit the window.
    pub is_page: bool,
    /// No child is led away from it.
    pub is_for_adults: bool,
    /// It asks for the PIN.
    pub is_guarded: bool,
}

impl Screen {
    /// The screen that the game starts on.
    pub const HOME: Self = Self::fitted("menu");

    pub const fn fitted(name: &'static str) -> Self {
        Self {
            name,
            parent: None,
            is_page: false,
            is_for_adults: false,
            is_guarded: false,
        }
    }

    pub const fn page(name: &'static str) -> Self {
        Self {
            is_page: true,
            ..Self::fitted(name)
        }
    }

    pub const fn for_adults(self) -> Self {
        Self {
            is_for_adults: true,
            ..self
        }
    }

    pub const fn guarded(self) -> Self {
        Self {
            is_guarded: true,
            ..self.for_adults()
        }
    }

    pub const fn under(self, parent: &'static Self) -> Self {
        Self {
            parent: Some(parent),
            ..self
        }
    }
}

impl Default for Screen {
    fn default() -> Self {
        Self::HOME
    }
}

/// The dialog over the screen, by the name that the trace reports.
#[derive(States, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Dialog(pub &'static str);

impl Dialog {
    pub const NONE: Self = Self("");
}

/// The game that the present screen is about, where it shows one at a time.
#[derive(Resource, Deref)]
pub struct ChosenGame(GameKind);

/// Asks to go one level up: from a page to the table behind it, or away from the table.
#[derive(Message)]
pub struct GoBack;

/// There is a PIN, and it has not been given.
#[derive(Resource, Default, Deref)]
pub struct IsLocked(pub bool);

/// It says where to go once the PIN has been given.
#[derive(Message, Clone, Copy, Default)]
pub struct AskForPin {
    pub screen: Option<Screen>,
    pub dialog: Dialog,
}

#[derive(SystemParam)]
pub struct Navigation<'w> {
    screen: ResMut<'w, NextState<Screen>>,
    dialog: ResMut<'w, NextState<Dialog>>,
    chosen_game: ResMut<'w, ChosenGame>,
    back: MessageWriter<'w, GoBack>,
    is_locked: Res<'w, IsLocked>,
    pin: MessageWriter<'w, AskForPin>,
}

impl Navigation<'_> {
    /// Closes any dialog. Going to the screen that is up enters it afresh.
    pub fn go(&mut self, screen: Screen) {
        if screen.is_guarded && self.is_locked() {
            self.pin.write(AskForPin {
                screen: Some(screen),
                ..default()
            });
            return;
        }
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

    pub fn open_guarded_dialog(&mut self, dialog: Dialog) {
        if self.is_locked() {
            self.pin.write(AskForPin {
                screen: None,
                dialog,
            });
        } else {
            self.open_dialog(dialog);
        }
    }

    pub fn is_locked(&self) -> bool {
        **self.is_locked
    }

    /// Tests if something guarded may be done, and asks for the PIN if not.
    pub fn passes_lock(&mut self) -> bool {
        self.pin
            .write_batch(self.is_locked().then(AskForPin::default));
        !self.is_locked()
    }

    pub fn close_dialog(&mut self) {
        NextState::set_if_neq(&mut self.dialog, Dialog::NONE);
    }
}

pub fn redraw_on_change<S: FreelyMutableState>(
    next: Res<NextState<S>>,
    mut transitions: MessageReader<StateTransitionEvent<S>>,
    mut redraw: ResMut<Redraw>,
) {
    if transitions.read().count() > 0 || !matches!(*next, NextState::Unchanged) {
        redraw.request();
    }
}
