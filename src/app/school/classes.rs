//! The classes. They are read only when a teacher's screen is entered.

use bevy::prelude::*;

use super::screens::{
    ADD_PUPILS_SCREEN, CLASS_SCREEN, CLASSES_SCREEN, ENTRANTS_SCREEN, NEW_TOURNAMENT_SCREEN,
    PODIUM_SCREEN, WORK_SCREEN,
};
use crate::{
    app::base::{AppSystems, HomeReturned, Notices, Players, Stored, UserFolders, keep_saved},
    players::Roster,
    record::ProfileId,
    school::classes::{Class, ClassId, Classes},
    storage::{FileError, SharedFile},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<School>()
        .add_plugins(keep_saved::<School>);
    for screen in [
        CLASSES_SCREEN,
        ADD_PUPILS_SCREEN,
        CLASS_SCREEN,
        NEW_TOURNAMENT_SCREEN,
        ENTRANTS_SCREEN,
        PODIUM_SCREEN,
        WORK_SCREEN,
    ] {
        app.add_systems(OnEnter(screen), read_classes);
        let catch_up = read_classes.run_if(on_message::<HomeReturned>.and_then(in_state(screen)));
        app.add_systems(Update, catch_up.in_set(AppSystems::Listen));
    }
}

#[derive(Resource)]
pub struct School {
    pub classes: SharedFile<Classes>,
    /// The class that the screen is about. `None` while a new one is being made.
    pub chosen: Option<ClassId>,
}

impl FromWorld for School {
    fn from_world(world: &mut World) -> Self {
        Self {
            classes: SharedFile::new(world.resource::<UserFolders>().classes_file(), default()),
            chosen: None,
        }
    }
}

impl Stored for School {
    const FAILURE_KEY: Option<&'static str> = Some("notice-classes-unsaved");

    fn has_unsaved_changes(&self) -> bool {
        self.classes.has_unsaved_changes()
    }

    fn save(&mut self) -> Result<(), FileError> {
        self.classes.save()
    }
}

impl Drop for School {
    fn drop(&mut self) {
        self.save_last();
    }
}

impl School {
    pub fn chosen_class(&self) -> Option<&Class> {
        self.classes.get(self.chosen?)
    }

    pub fn change_class(
        &mut self,
        id: ClassId,
        change: impl Fn(&mut Class) + Send + Sync + 'static,
    ) {
        self.classes
            .change(move |classes| classes.get_mut(id).into_iter().for_each(&change));
    }

    /// Without those who have been deleted.
    pub fn pupils(class: &Class, roster: &Roster) -> Vec<ProfileId> {
        let pupils = class.pupils.iter().copied();
        pupils.filter(|&id| roster.get(id).is_some()).collect()
    }
}

fn read_classes(
    mut school: ResMut<School>,
    mut players: ResMut<Players>,
    mut notices: ResMut<Notices>,
) {
    notices.report("notice-classes", school.classes.reload());
    let unread = players.reload_all().pop();
    let mut pupils = school
        .chosen_class()
        .into_iter()
        .flat_map(|class| &class.pupils);
    if let Some(fault) = unread.or_else(|| pupils.find_map(|&id| players.get(id)?.log_fault())) {
        notices.warn("notice-player", fault);
    }
}
