//! The list of classes.

use bevy::prelude::*;

use super::{
    School,
    controls::{home_page, list_tile},
    screens::{ADD_PUPILS_SCREEN, CLASS_SCREEN, CLASSES_SCREEN},
};
use crate::app::{
    art::Icon,
    base::{AppSystems, Navigation, Players, UserFolders, shown_name},
    widgets::{Gui, scrolled},
};

pub(super) fn plugin(app: &mut App) {
    let show = show_classes.run_if(in_state(CLASSES_SCREEN));
    app.add_systems(Update, show.in_set(AppSystems::Screens));
}

fn show_classes(
    gui: Res<Gui>,
    players: Res<Players>,
    folders: Res<UserFolders>,
    mut school: ResMut<School>,
    mut navigation: Navigation,
) {
    let School { classes, chosen } = &mut *school;
    let is_first = classes.classes.is_empty() && !folders.were_away();
    let page = &mut home_page(&gui, CLASSES_SCREEN, &mut navigation, |ui, navigation| {
        if gui
            .button("new-class")
            .beside(Icon::Plus)
            .main(is_first)
            .show(ui)
        {
            *chosen = None;
            navigation.go(ADD_PUPILS_SCREEN);
        }
    });
    scrolled(page, |ui| {
        if is_first {
            gui.card(ui, |ui| _ = ui.label(gui.texts.get("no-classes")));
        }
        for (index, class) in classes.classes.iter().enumerate() {
            let count = School::pupils(class, &players).len();
            let details = gui.texts.with("pupil-count", [("count", count.into())]);
            let (name, width) = (format!("class-{}", index + 1), ui.available_width());
            let lines = [&*shown_name(class.name.as_str()), &details];
            if list_tile(ui, &gui, &name, width, Icon::People.into(), lines) {
                *chosen = Some(class.id);
                navigation.go(CLASS_SCREEN);
            }
        }
    });
}
