//! The classes. They are read only when a teacher's screen is entered.

use bevy::prelude::*;

use super::screens::{
    ADD_PUPILS_SCREEN, CLASS_SCREEN, CLASSES_SCREEN, ENTRANTS_SCREEN, NEW_TOURNAMENT_SCREEN,
};
use crate::{
    app::base::{Notices, Players, UserFolders},
    players::Roster,
    record::ProfileId,
    school::classes::{Class, ClassId, Classes},
    storage::Folders,
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<School>();
    for screen in [
        CLASSES_SCREEN,
        ADD_PUPILS_SCREEN,
        CLASS_SCREEN,
        NEW_TOURNAMENT_SCREEN,
        ENTRANTS_SCREEN,
    ] {
        app.add_systems(OnEnter(screen), read_classes);
    }
}

#[derive(Resource, Default)]
pub struct School {
    pub classes: Classes,
    /// The class that the screen is about. `None` while a new one is being made.
    pub chosen: Option<ClassId>,
}

impl School {
    pub fn chosen_class(&self) -> Option<&Class> {
        self.classes.get(self.chosen?)
    }

    /// Without those who have been deleted.
    pub fn pupils(class: &Class, roster: &Roster) -> Vec<ProfileId> {
        let pupils = class.pupils.iter().copied();
        pupils.filter(|&id| roster.get(id).is_some()).collect()
    }

    /// Saves at once. Returns whether that worked.
    pub fn change(
        &mut self,
        folders: &Folders,
        notices: &mut Notices,
        change: impl FnOnce(&mut Classes),
    ) -> bool {
        let saved = Classes::update(folders, change).map(|classes| self.classes = classes);
        let is_saved = saved.is_ok();
        notices.report("notice-unwritten", saved);
        is_saved
    }
}

fn read_classes(
    mut school: ResMut<School>,
    mut players: ResMut<Players>,
    mut notices: ResMut<Notices>,
    folders: Res<UserFolders>,
) {
    let (classes, fault) = Classes::load(&folders);
    school.classes = classes;
    if let Some(fault) = fault {
        notices.warn("notice-file", fault);
    }
    let unread = players.reload_all().pop();
    let mut pupils = school
        .chosen_class()
        .into_iter()
        .flat_map(|class| &class.pupils);
    if let Some(fault) = unread.or_else(|| pupils.find_map(|&id| players.get(id)?.log_fault())) {
        notices.warn("notice-player", fault);
    }
}
