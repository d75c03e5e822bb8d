//! The explorer's index, which is read only once somebody asks, and the page of one move's games.

use std::sync::{Arc, Mutex};

use bevy::prelude::*;
use bevy_egui::egui::ScrollArea;

use super::{
    game_list::{FoundGames, GameList, ROW_HEIGHT, Shelf, list_while_on},
    screens::FOUND_SCREEN,
};
use crate::{
    app::{
        base::{AppSystems, Job, Navigation, Notices, Redraw, Waker},
        table::{Request, Rules},
        widgets::{Gui, turn_pages},
    },
    record::Record,
    saved_games::{Continuation, Explorer},
    storage::Folders,
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<GameIndex>()
        .add_systems(Update, collect_index.in_set(AppSystems::Listen))
        .add_systems(
            Update,
            show_found
                .in_set(AppSystems::Screens)
                .run_if(in_state(FOUND_SCREEN)),
        );
    list_while_on(app, FOUND_SCREEN, |_| Shelf::Found);
}

#[derive(Resource, Default)]
pub struct GameIndex {
    explorer: Explorer,
    reading: Option<Job<Explorer>>,
    /// What has been read so far.
    part: Arc<Mutex<Option<Explorer>>>,
    /// The answer for one revision of the position.
    answer: Option<(u64, Vec<Continuation>)>,
}

impl GameIndex {
    /// Reads the games that have changed, unless that is under way.
    pub fn refresh(&mut self, folders: &Folders, waker: &Waker) {
        let (old, folders, part) = (self.explorer.clone(), folders.clone(), self.part.clone());
        self.reading.get_or_insert_with(|| {
            Job::with_progress(waker, move |control| {
                old.refreshed(&folders, |so_far, share| {
                    *part.lock().expect("nothing panics under this lock") = Some(so_far.clone());
                    control.report(share)
                })
            })
        });
    }

    /// Returns a share from 0 to 1, while games are being read.
    pub fn progress(&self) -> Option<f32> {
        self.reading.as_ref().map(Job::progress)
    }

    pub fn continuations(&mut self, rules: &Rules) -> &[Continuation] {
        self.answer
            .take_if(|(revision, _)| *revision != rules.revision());
        let answer = || {
            (
                rules.revision(),
                self.explorer.continuations(rules.game(), rules.position()),
            )
        };
        &self.answer.get_or_insert_with(answer).1
    }

    /// Goes to the page that lists them.
    pub fn show_games(
        &self,
        continuation: &Continuation,
        commands: &mut Commands,
        navigation: &mut Navigation,
    ) {
        commands.insert_resource(FoundGames(self.explorer.games_of(continuation)));
        navigation.go(FOUND_SCREEN);
    }
}

fn collect_index(mut index: ResMut<GameIndex>, mut redraw: ResMut<Redraw>) {
    let whole = Job::finish(&mut index.reading);
    let part = index.part.lock().ok().and_then(|mut part| part.take());
    if let Some(explorer) = whole.or(part) {
        (index.explorer, index.answer) = (explorer, None);
        redraw.request();
    }
}

fn show_found(
    gui: Res<Gui>,
    list: Res<GameList>,
    found: Res<FoundGames>,
    mut navigation: Navigation,
    mut notices: ResMut<Notices>,
    mut requests: MessageWriter<Request>,
) {
    let ui = &mut gui.page("found-games", &mut navigation, |_, _| {});
    if !list.is_complete() {
        gui.card(ui, |ui| _ = ui.label(gui.texts.get("reading-games")));
    }
    ScrollArea::vertical().auto_shrink(false).show_rows(
        ui,
        ROW_HEIGHT,
        list.games.len(),
        |ui, rows| {
            turn_pages(ui);
            for (game, number) in list.games[rows.clone()].iter().zip(rows.start + 1..) {
                if list.tile(ui, &gui, game, number, ui.available_width()) {
                    match Record::load(&game.path, None) {
                        Ok(record) => {
                            _ = requests.write(Request::LookUp(
                                Box::new(record),
                                game.path.clone(),
                                found.0[&game.path],
                            ))
                        }
                        Err(fault) => notices.warn("notice-unopened", fault),
                    }
                }
            }
        },
    );
}
