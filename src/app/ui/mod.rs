//! The egui menus: one function to a screen, all drawn from here.

mod button;
mod controls;
mod dialogs;
mod games;
mod kit;
mod learn;
mod lot;
mod menu;
mod navigation;
mod new_game;
mod notices;
mod pictures;
mod rules_page;
mod settings;
mod shortcuts;
mod style;
mod table;

use bevy::{ecs::system::SystemParam, prelude::*};
use bevy_egui::egui::{self, Id, LayerId, Ui, UiBuilder};

pub use kit::Kit;
pub use navigation::Navigation;
use navigation::{Dialog, Screen};
pub use notices::Notices;
pub(super) use style::strong;

use super::{
    Step,
    board::{Busy, Sound, Stage, Viewpoint},
    editor::{Edit, Editor},
    input::Grip,
    play::{Achievements, Coach, Exchange, Request, Rules, Sitting},
    preferences::{Home, Preferences},
    wake::Waker,
};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((kit::plugin, navigation::plugin)).add_systems(Update, draw_screen.in_set(Step::Menus));
}

/// All that a screen may read or ask for.
#[derive(SystemParam)]
struct Desk<'w> {
    navigation: ResMut<'w, Navigation>,
    preferences: ResMut<'w, Preferences>,
    notices: ResMut<'w, Notices>,
    coach: ResMut<'w, Coach>,
    viewpoint: ResMut<'w, Viewpoint>,
    grip: ResMut<'w, Grip>,
    editor: ResMut<'w, Editor>,
    stage: ResMut<'w, Stage>,
    rules: Res<'w, Rules>,
    sitting: Res<'w, Sitting>,
    achievements: Res<'w, Achievements>,
    busy: Res<'w, Busy>,
    home: Res<'w, Home>,
    waker: Res<'w, Waker>,
    time: Res<'w, Time<Real>>,
    requests: MessageWriter<'w, Request>,
    exchanges: MessageWriter<'w, Exchange>,
    edits: MessageWriter<'w, Edit>,
    sounds: MessageWriter<'w, Sound>,
    exits: MessageWriter<'w, AppExit>,
}

impl Desk<'_> {
    fn ask(&mut self, request: Request) {
        self.requests.write(request);
    }

    fn go(&mut self, screen: Screen) {
        self.navigation.go(screen);
    }

    /// One level up: from a page to the board behind it, or from the board to where it was chosen.
    fn go_back(&mut self) {
        let on_board = self.navigation.screen == Screen::Board;
        match self.sitting.practice() {
            _ if !on_board && !self.sitting.is_idle() => return self.go(Screen::Board),
            Some(practice) => self.go(Screen::Learn(practice.exercise.game)),
            None => self.go(Screen::Menu),
        }
        self.ask(Request::Leave);
    }

    fn ask_for_hint(&mut self) {
        self.coach.ask_for_hint(&self.rules, &self.sitting, &self.waker);
    }

    fn review_game(&mut self) {
        self.coach.ask_for_review(&self.rules, &self.sitting, &self.waker);
        self.ask(Request::Review(self.rules.history().cursor()));
    }
}

/// What the screens have read from disk or been told. It lasts for one visit to one screen.
#[derive(Default)]
struct Pages {
    visit: u64,
    menu: Option<menu::Page>,
    new_game: Option<new_game::Form>,
    games: Option<games::Page>,
    settings: Option<settings::Page>,
}

fn draw_screen(kit: Res<Kit>, mut desk: Desk, mut pages: Local<Pages>) {
    *desk.stage = Stage::default();
    if pages.visit != desk.navigation.visit {
        *pages = Pages { visit: desk.navigation.visit, ..default() };
        kit.ctx.memory_mut(|memory| memory.stop_text_input());
    }
    if !kit.is_ready {
        return kit.ctx.request_repaint();
    }
    let root = UiBuilder::new().layer_id(LayerId::background()).max_rect(kit.ctx.content_rect());
    let ui = &mut Ui::new(kit.ctx.clone(), Id::new(("screen", pages.visit)), root);
    shortcuts::follow(&kit, &mut desk);
    match desk.navigation.screen {
        Screen::Menu => menu::show(ui, &kit, &mut desk, &mut pages.menu),
        Screen::NewGame(kind) => new_game::show(ui, &kit, &mut desk, &mut pages.new_game, kind),
        Screen::Lot => lot::show(ui, &kit, &mut desk),
        Screen::Board => table::show(ui, &kit, &mut desk),
        Screen::Games => games::show(ui, &kit, &mut desk, &mut pages.games),
        Screen::Learn(kind) => learn::show(ui, &kit, &mut desk, kind),
        Screen::Settings => settings::show(ui, &kit, &mut desk, &mut pages.settings),
        Screen::Rules(kind) => rules_page::show(ui, &kit, &mut desk, kind),
    }
    dialogs::show(&kit, &mut desk);
    notices::show(&kit, &mut desk);
    kit.keep_keyboard(kit.ctx.memory(egui::Memory::focused).is_some());
}
