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
    /// Before the game is left: the clocks have run on since the last save, and one that failed may work now.
    pub fn flush(&mut self, rules: &Rules, sitting: &mut Sitting) {
        let is_stale = rules.record().clock.is_some() || sitting.saving_fails;
        sitting.unsaved |= sitting.is_match() && sitting.file.is_some() && is_stale;
        self.save(rules, sitting);
    }

    fn save(&mut self, rules: &Rules, sitting: &mut Sitting) {
        if std::mem::take(&mut sitting.unsaved) && self.posing.is_none() {
            let file = sitting.file.get_or_insert_with(|| GameFile::fresh(&self.home));
            let saved = file.save(rules.record());
            // A full disk is reported once in a game, not again at every move.
            if !std::mem::replace(&mut sitting.saving_fails, saved.is_err()) || saved.is_ok() {
                self.notices.report("notice-unsaved", saved);
            }
        }
    }
}

fn save_changes(mut autosave: Autosave, rules: Res<Rules>, mut sitting: ResMut<Sitting>) {
    autosave.save(&rules, &mut sitting);
}

fn save_on_exit(mut autosave: Autosave, rules: Res<Rules>, mut sitting: ResMut<Sitting>) {
    autosave.flush(&rules, &mut sitting);
}
