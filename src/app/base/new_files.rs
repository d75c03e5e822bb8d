//! Files that the user has asked to have made in the home, such as rules, until they are written.

use bevy::prelude::*;

use super::{Action, AppSystems, Notices, Redraw, Stored, keep_saved};
use crate::storage::FileError;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<NewFiles>()
        .add_plugins(keep_saved::<NewFiles>);
    app.add_systems(Update, follow_up.in_set(AppSystems::AfterSave));
}

type Write = Box<dyn Fn() -> Result<Action, FileError> + Send + Sync>;

#[derive(Resource, Default)]
pub struct NewFiles {
    unwritten: Vec<(String, Write)>,
    follow_ups: Vec<Action>,
}

impl NewFiles {
    /// `write` is called until it works, and returns what is to be done then. It takes the place of
    /// one with the same `subject`, so that asking twice makes one file.
    pub fn add(
        &mut self,
        subject: String,
        write: impl Fn() -> Result<Action, FileError> + Send + Sync + 'static,
    ) {
        self.unwritten.retain(|(other, _)| *other != subject);
        self.unwritten.push((subject, Box::new(write)));
    }
}

impl Stored for NewFiles {
    const FAILURE_KEY: Option<&'static str> = Some("notice-new-file-unsaved");

    fn has_unsaved_changes(&self) -> bool {
        !self.unwritten.is_empty()
    }

    fn save(&mut self) -> Result<(), FileError> {
        let mut result = Ok(());
        self.unwritten.retain(|(_, write)| {
            let follow_up = match write() {
                Ok(action) => action,
                // Another try would not mend what is to be written.
                Err(fault) if fault.is_damage() => Action::new(move |world| {
                    world
                        .resource_mut::<Notices>()
                        .warn("notice-unwritten", fault.clone())
                }),
                Err(fault) => {
                    result = Err(fault);
                    return true;
                }
            };
            self.follow_ups.push(follow_up);
            false
        });
        result
    }
}

impl Drop for NewFiles {
    fn drop(&mut self) {
        self.save_last();
    }
}

fn follow_up(mut commands: Commands, mut files: ResMut<NewFiles>, mut redraw: ResMut<Redraw>) {
    for action in files.follow_ups.drain(..) {
        action.run(&mut commands);
        redraw.request();
    }
}
