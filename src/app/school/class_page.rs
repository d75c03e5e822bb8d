//! One class: its table, and all that can be done with it.

use bevy::prelude::*;

use super::{
    School,
    backups::backup_dialog,
    class_table::class_table,
    controls::export_buttons,
    pupil_dialogs::ChosenPupil,
    screens::{
        ADD_PUPILS_SCREEN, CLASS_SCREEN, CLASSES_SCREEN, DELETE_CLASS_DIALOG,
        NEW_TOURNAMENT_SCREEN, PUPIL_DIALOG, RENAME_CLASS_DIALOG, WORK_SCREEN,
    },
};
use crate::{
    app::{
        art::Icon,
        base::{AppSystems, Navigation, Players, shown_name},
        platform::DesktopRequest,
        widgets::Gui,
    },
    backup::Scope,
    school::classes::Report,
};

pub(super) fn plugin(app: &mut App) {
    let show = show_class.run_if(in_state(CLASS_SCREEN));
    app.add_systems(Update, show.in_set(AppSystems::Screens));
}

fn show_class(
    gui: Res<Gui>,
    school: Res<School>,
    players: Res<Players>,
    mut report: Local<Option<Report>>,
    mut commands: Commands,
    mut navigation: Navigation,
    mut desktop: MessageWriter<DesktopRequest>,
) {
    let Some(class) = school.chosen_class() else {
        return navigation.go(CLASSES_SCREEN);
    };
    // Entering the screen, as the game's tabs do, reads the classes afresh.
    if school.is_changed() {
        *report = None;
    }
    let report =
        report.get_or_insert_with(|| Report::new(class, &players, navigation.chosen_game()));
    let title = shown_name(class.name.as_str());
    let page = &mut gui.titled_page("class", &title, &mut navigation, |ui, navigation| {
        gui.game_tabs(ui, navigation, CLASS_SCREEN);
    });
    page.horizontal_wrapped(|ui| {
        if gui.button("new-tournament").beside(Icon::Trophy).show(ui) {
            navigation.go(NEW_TOURNAMENT_SCREEN);
        }
        if gui.button("work").beside(Icon::Learn).show(ui) {
            navigation.go(WORK_SCREEN);
        }
        if gui.button("add-pupils").beside(Icon::Plus).show(ui) {
            navigation.go(ADD_PUPILS_SCREEN);
        }
        desktop.write_batch(export_buttons(ui, &gui, "class-table", || {
            report.spreadsheet(gui.texts)
        }));
        if gui.button("back-up-class").beside(Icon::Export).show(ui) {
            desktop.write(backup_dialog(Scope::Class(class.id), gui.texts));
        }
        if gui.button("rename-class").icon_only(Icon::Edit).show(ui) {
            navigation.open_dialog(RENAME_CLASS_DIALOG);
        }
        if gui.button("delete-class").icon_only(Icon::Trash).show(ui) {
            navigation.open_dialog(DELETE_CLASS_DIALOG);
        }
    });
    gui.card(page, |ui| {
        if let Some(pupil) = class_table(ui, &gui, report) {
            commands.insert_resource(ChosenPupil::new(report, pupil, gui.texts));
            navigation.open_dialog(PUPIL_DIALOG);
        }
    });
}
