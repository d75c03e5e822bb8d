//! The games of a file or a paste, as a list to import from.

use bevy::prelude::*;
use bevy_egui::egui::{ProgressBar, Rect, ScrollArea, Ui, Vec2, WidgetInfo, WidgetType, vec2};

use super::{
    game_list::{captions, paint_tick, put_into_words},
    screens::{GAMES_SCREEN, IMPORT_SCREEN, STUDIES_SCREEN},
};
use crate::{
    app::{
        art::Icon,
        base::{
            AppSystems, Job, JobControl, Navigation, Notices, Players, Redraw, Screen, UserFolders,
            Waker,
        },
        widgets::{Gui, turn_pages},
    },
    record::Collection,
    saved_games::transfer::{self, Candidate},
    storage::FileError,
};

const ROW_HEIGHT: f32 = 62.0;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Import>()
        .add_systems(Update, follow_work.in_set(AppSystems::Navigate))
        .add_systems(
            Update,
            show_import
                .in_set(AppSystems::Screens)
                .run_if(in_state(IMPORT_SCREEN)),
        );
}

#[derive(Resource, Default)]
pub struct Import {
    /// Those that cannot be read come first, since they would be missed in a long list.
    rows: Vec<Row>,
    /// It waits until the last import has been written, and is then compared with that too.
    waiting: Option<Collection>,
    reading: Option<Job<Result<Vec<Candidate>, FileError>>>,
    /// It ends with the screen that shows what was imported.
    writing: Option<Job<Result<Screen, FileError>>>,
}

struct Row {
    /// Its place in the file.
    number: usize,
    game: Candidate,
    is_chosen: bool,
}

impl Import {
    pub fn offer(&mut self, games: Collection, navigation: &mut Navigation) {
        (self.rows, self.reading, self.waiting) = (Vec::new(), None, Some(games));
        navigation.go(IMPORT_SCREEN);
    }
}

impl Row {
    fn is_new(&self) -> bool {
        self.game.summary.fault.is_none() && !self.game.is_saved
    }
}

fn follow_work(
    mut import: ResMut<Import>,
    mut notices: ResMut<Notices>,
    mut navigation: Navigation,
    mut players: ResMut<Players>,
    mut redraw: ResMut<Redraw>,
    screen: Res<State<Screen>>,
    folders: Res<UserFolders>,
    waker: Res<Waker>,
    gui: Res<Gui>,
) {
    if let Some(written) = Job::finish(&mut import.writing) {
        notices.clear("notice-importing");
        if import.waiting.is_none() && [IMPORT_SCREEN, GAMES_SCREEN].contains(&screen) {
            navigation.go(written.clone().unwrap_or(GAMES_SCREEN));
        }
        notices.confirm("notice-imported", written.map(drop));
    }
    if let Some(job) = &import.writing {
        notices.show_progress("notice-importing", job.progress());
    } else if let Some(games) = import.waiting.take() {
        let folders = folders.0.clone();
        let read = move |control: &JobControl| {
            transfer::candidates(&games, &folders, |share| control.report(share))
        };
        import.reading = Some(Job::with_progress(&waker, read));
    }
    match Job::finish(&mut import.reading) {
        Some(Ok(games)) => {
            for (number, mut game) in (1..).zip(games) {
                put_into_words(&mut game.summary, &gui, &mut players);
                let row = Row {
                    number,
                    game,
                    is_chosen: false,
                };
                import.rows.push(Row {
                    is_chosen: row.is_new(),
                    ..row
                });
            }
            import
                .rows
                .sort_by_key(|row| row.game.summary.fault.is_none());
            redraw.request();
        }
        Some(Err(fault)) => {
            notices.warn("notice-unopened", fault);
            if *screen == IMPORT_SCREEN {
                navigation.go(GAMES_SCREEN);
            }
        }
        None => {}
    }
}

fn show_import(
    gui: Res<Gui>,
    mut import: ResMut<Import>,
    mut navigation: Navigation,
    folders: Res<UserFolders>,
    waker: Res<Waker>,
) {
    let count = |test: fn(&Row) -> bool| import.rows.iter().filter(|row| test(row)).count();
    let (chosen, new, saved) = (
        count(|row| row.is_chosen),
        count(Row::is_new),
        count(|row| row.game.is_saved),
    );
    let (mut imports, mut toggles_all) = (false, false);
    let ui = &mut gui.page("import", &mut navigation, |ui, _| {
        let text = gui.texts.with("import-chosen", [("count", chosen.into())]);
        imports = gui
            .named_button("import-chosen", text)
            .beside(Icon::Import)
            .lit(true)
            .enabled(chosen > 0)
            .show(ui);
        let key = if chosen < new {
            "choose-all"
        } else {
            "choose-none"
        };
        toggles_all = gui.button(key).enabled(new > 0).show(ui);
    });
    if imports {
        let rows = std::mem::take(&mut import.rows).into_iter();
        let (games, folders) = (
            Vec::from_iter(rows.filter(|row| row.is_chosen).map(|row| row.game)),
            folders.0.clone(),
        );
        let has_game = games.iter().any(|game| game.summary.study_name.is_none());
        import.writing = Some(Job::with_progress(&waker, move |control| {
            transfer::import(&games, &folders, |share| control.report(share))?;
            Ok(if has_game {
                GAMES_SCREEN
            } else {
                STUDIES_SCREEN
            })
        }));
    }
    for row in import.rows.iter_mut().filter(|_| toggles_all) {
        row.is_chosen = chosen < new && row.is_new();
    }
    if let Some(job) = &import.reading {
        gui.card(ui, |ui| {
            ui.label(gui.texts.get("reading-games"));
            ui.add(ProgressBar::new(job.progress()).desired_height(10.0));
        });
    }
    let all = import.rows.len();
    if all == 0 {
        return;
    }
    let counts = [
        ("new", new.into()),
        ("saved", saved.into()),
        ("bad", (all - new - saved).into()),
    ];
    gui.card(ui, |ui| {
        _ = ui.label(gui.texts.with("import-counts", counts))
    });
    ScrollArea::vertical()
        .auto_shrink(false)
        .show_rows(ui, ROW_HEIGHT, all, |ui, shown| {
            turn_pages(ui);
            for row in &mut import.rows[shown] {
                row.show(ui, &gui);
            }
        });
}

impl Row {
    fn show(&mut self, ui: &mut Ui, gui: &Gui) {
        let (size, summary) = (vec2(ui.available_width(), ROW_HEIGHT), &self.game.summary);
        let tile = gui.tile(
            ui,
            &format!("choose-{}", self.number),
            size,
            gui.theme.menu.panel,
        );
        let frame = Rect::from_min_size(tile.rect.min, Vec2::splat(ROW_HEIGHT)).shrink(16.0);
        let [heading, details] = if let Some(fault) = &summary.fault {
            gui.paint_icon(
                ui.painter(),
                frame,
                Icon::Warning,
                gui.colour(|menu| menu.warning),
            );
            [
                gui.texts.get("import-unreadable"),
                fault.describe(gui.texts.language()),
            ]
        } else {
            let [heading, details] = captions(summary, gui);
            let key = if self.game.is_saved {
                "import-saved"
            } else {
                "import-moves"
            };
            if self.is_new() {
                paint_tick(ui, gui, frame, self.is_chosen);
            }
            [
                heading,
                format!(
                    "{}  ·  {details}",
                    gui.texts.with(key, [("count", self.game.moves.into())])
                ),
            ]
        };
        let heading = format!("#{}  {heading}", self.number);
        gui.paint_two_lines(ui, frame, tile.rect, [&heading, &details]);
        tile.widget_info(|| {
            WidgetInfo::selected(
                WidgetType::Checkbox,
                self.is_new(),
                self.is_chosen,
                &heading,
            )
        });
        self.is_chosen ^= tile.clicked() && self.is_new();
    }
}
