//! One pupil of a class's table: what they have done, and all that can be done with them.

use bevy::prelude::*;
use bevy_egui::egui::{RichText, ScrollArea};

use super::{
    School,
    backups::backup_dialog,
    controls::ask_for_name,
    screens::{
        CLASS_SCREEN, MOVE_PUPIL_DIALOG, PUPIL_DIALOG, REMOVE_PUPIL_DIALOG, RENAME_PUPIL_DIALOG,
    },
};
use crate::{
    app::{
        art::Icon,
        base::{AppSystems, Dialog, Navigation, Players, Screen, shown_name},
        platform::DesktopRequest,
        players::{ERASE_DIALOG, ToErase},
        widgets::{Answer, Gui, column_width, strong, turn_pages},
    },
    backup::Scope,
    players::Change,
    record::ProfileId,
    school::classes::{ClassId, Report, hand_out},
    text::Texts,
};

/// What the pupil's dialog needs for its name and its buttons.
const PUPIL_FRAME_HEIGHT: f32 = 340.0;
const BUTTON_HEIGHT: f32 = 66.0;

pub(super) fn plugin(app: &mut App) {
    let dialogs = (
        show_pupil.run_if(in_state(PUPIL_DIALOG)),
        rename_pupil.run_if(in_state(RENAME_PUPIL_DIALOG)),
        move_pupil.run_if(in_state(MOVE_PUPIL_DIALOG)),
        remove_pupil.run_if(in_state(REMOVE_PUPIL_DIALOG)),
    );
    app.add_systems(Update, dialogs.in_set(AppSystems::Dialogs));
}

/// Set by whoever opens `PUPIL_DIALOG`.
#[derive(Resource)]
pub struct ChosenPupil {
    id: ProfileId,
    name: String,
    /// What the table has no room for: each heading's key, and its list.
    details: [(&'static str, String); 2],
}

impl ChosenPupil {
    pub fn new(report: &Report, index: usize, texts: &Texts) -> Self {
        let pupil = &report.pupils[index];
        let lessons = report.lessons.iter().zip(&pupil.progress.lessons);
        let done = lessons.filter(|(_, is_done)| **is_done);
        let titles = done.map(|(lesson, _)| lesson.title.get(texts.language()));
        Self {
            id: pupil.id,
            name: shown_name(&pupil.name),
            details: [
                ("lessons-finished", Vec::from_iter(titles).join(", ")),
                ("column-missed", pupil.progress.missed_text(texts)),
            ],
        }
    }
}

fn show_pupil(
    gui: Res<Gui>,
    pupil: Res<ChosenPupil>,
    mut players: ResMut<Players>,
    mut navigation: Navigation,
    mut commands: Commands,
    mut desktop: MessageWriter<DesktopRequest>,
) {
    gui.dialog("pupil", |ui| {
        ui.label(RichText::new(&pupil.name).font(strong(22.0)));
        let room = gui.ctx.content_rect().height() - PUPIL_FRAME_HEIGHT;
        ScrollArea::vertical().max_height(room).show(ui, |ui| {
            for (key, list) in &pupil.details {
                gui.heading(ui, key);
                gui.note(
                    ui,
                    if list.is_empty() {
                        "–".into()
                    } else {
                        list.clone()
                    },
                );
            }
        });

        let width = column_width(ui, 3);
        let pressed = |key, icon: Icon, ui: &mut _| {
            gui.button(key)
                .under(icon)
                .width(width)
                .height(BUTTON_HEIGHT)
                .show(ui)
        };
        ui.horizontal_top(|ui| {
            if pressed("play-as-pupil", Icon::Person, ui) {
                players.choose(pupil.id);
                navigation.go(Screen::HOME);
            }
            if pressed("rename-pupil", Icon::Edit, ui) {
                navigation.open_dialog(RENAME_PUPIL_DIALOG);
            }
            if pressed("back-up-pupil", Icon::Export, ui) {
                desktop.write(backup_dialog(Scope::Player(pupil.id), gui.texts));
            }
        });
        ui.horizontal_top(|ui| {
            if pressed("move-pupil", Icon::People, ui) {
                navigation.open_dialog(MOVE_PUPIL_DIALOG);
            }
            if pressed("remove-pupil", Icon::Minus, ui) {
                navigation.open_dialog(REMOVE_PUPIL_DIALOG);
            }
            if pressed("erase-pupil", Icon::Trash, ui) {
                commands.insert_resource(ToErase {
                    ids: [pupil.id].into(),
                    name: pupil.name.clone(),
                    then: CLASS_SCREEN,
                });
                navigation.open_dialog(ERASE_DIALOG);
            }
        });
        if gui
            .button("close")
            .main(true)
            .width(ui.available_width())
            .show(ui)
        {
            navigation.close_dialog();
        }
    });
}

/// Takes a pupil out of the chosen class. Their work becomes that of the class that they are in then.
fn change_class(pupil: ProfileId, to: Option<ClassId>, school: &mut School, players: &mut Players) {
    if let Some(from) = school.chosen {
        school.change_class(from, move |class| class.remove(pupil));
    }
    if let Some(to) = to {
        school.change_class(to, move |class| class.add(pupil));
    }
    hand_out(
        school
            .classes
            .of_pupil(pupil)
            .map_or(&[], |class| &class.work),
        &[pupil],
        players,
    );
}

fn rename_pupil(
    gui: Res<Gui>,
    dialog: Res<State<Dialog>>,
    pupil: Res<ChosenPupil>,
    mut typed: Local<String>,
    mut players: ResMut<Players>,
    mut navigation: Navigation,
) {
    let Some(profile) = players.get(pupil.id) else {
        return navigation.close_dialog();
    };
    if dialog.is_changed() {
        typed.clone_from(&profile.name);
    }
    let picture = profile.picture;
    if let Some(name) = ask_for_name(
        &gui,
        ["rename-pupil", "pupil-name"],
        &mut typed,
        dialog.is_changed(),
        &mut navigation,
    ) {
        players.change(pupil.id, Change::Rename(name, picture));
        navigation.go(CLASS_SCREEN);
    }
}

fn move_pupil(
    gui: Res<Gui>,
    pupil: Res<ChosenPupil>,
    mut school: ResMut<School>,
    mut players: ResMut<Players>,
    mut navigation: Navigation,
) {
    let mut chosen = None;
    let is_cancelled = gui.dialog("move-pupil", |ui| {
        ui.label(
            RichText::new(
                gui.texts
                    .with("move-pupil-to", [("name", pupil.name.as_str().into())]),
            )
            .font(strong(17.0)),
        );
        if school.classes.classes.len() < 2 {
            gui.note(ui, gui.texts.get("no-other-class"));
        }
        ScrollArea::vertical()
            .max_height(gui.ctx.content_rect().height() / 2.0)
            .show(ui, |ui| {
                turn_pages(ui);
                ui.horizontal_wrapped(|ui| {
                    for (number, class) in (1..).zip(&school.classes.classes) {
                        let button = gui.named_button(
                            &format!("class-{number}"),
                            shown_name(class.name.as_str()),
                        );
                        if Some(class.id) != school.chosen && button.show(ui) {
                            chosen = Some(class.id);
                        }
                    }
                });
            });
        gui.button("cancel").width(ui.available_width()).show(ui)
    });
    if chosen.is_some() {
        change_class(pupil.id, chosen, &mut school, &mut players);
    }
    if chosen.is_some() || is_cancelled {
        navigation.close_dialog();
    }
}

fn remove_pupil(
    gui: Res<Gui>,
    pupil: Res<ChosenPupil>,
    mut school: ResMut<School>,
    mut players: ResMut<Players>,
    mut navigation: Navigation,
) {
    let question = gui
        .texts
        .with("ask-remove-pupil", [("name", pupil.name.as_str().into())]);
    let note = Some(gui.texts.get("remove-pupil-note"));
    if gui.question_with_note("remove-pupil", question, note, Answer::No, &mut navigation) {
        change_class(pupil.id, None, &mut school, &mut players);
    }
}
