//! Saves the game after every change.

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{Rules, Sitting};
use crate::{
    app::{Step, launch::Posing, preferences::Home, ui::Notices},
    files::store::GameFile,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, save_changes.after(Step::Referee).before(Step::Follow));
    app.add_systems(Last, save_on_exit.after(bevy::window::ExitSystems).run_if(on_message::<AppExit>));
}

#[derive(SystemParam)]
pub(super) struct Autosave<'w> {
    home: Res<'w, Home>,
    notices: ResMut<'w, Notices>,
    posing: Option<Res<'w, Posing>>,
}

impl Autosave<'_> {
    /// Saves what is unsaved, and the clocks, which have run on since the last move.
    pub fn keep_times(&mut self, rules: &Rules, sitting: &mut Sitting) {
        sitting.unsaved |= sitting.is_match() && sitting.file.is_some() && rules.record().clock.is_some();
        self.save(rules, sitting);
    }

    fn save(&mut self, rules: &Rules, sitting: &mut Sitting) {
        if std::mem::take(&mut sitting.unsaved) && self.posing.is_none() {
            let file = sitting.file.get_or_insert_with(|| GameFile::fresh(&self.home));
            self.notices.report("notice-unsaved", file.save(rules.record()));
        }
    }
}

fn save_changes(mut autosave: Autosave, rules: Res<Rules>, mut sitting: ResMut<Sitting>) {
    autosave.save(&rules, &mut sitting);
}

fn save_on_exit(mut autosave: Autosave, rules: Res<Rules>, mut sitting: ResMut<Sitting>) {
    autosave.keep_times(&rules, &mut sitting);
}
