//! Changes to the theme, from the preview to its file.

use bevy::prelude::*;
use bevy_egui::egui::{InputState, Key};

use super::THEME_EDITOR_SCREEN;
use crate::{
    app::{
        base::{
            Action, ActiveTheme, AppSystems, NewFiles, Notices, Players, Preferences, Redraw,
            UserFolders,
        },
        widgets::Gui,
    },
    theme::{self, Edit, Theme},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Draft>()
        .add_message::<ChangeTheme>()
        .add_systems(OnEnter(THEME_EDITOR_SCREEN), |mut draft: ResMut<Draft>| {
            *draft = default()
        })
        .add_systems(
            Update,
            (try_out, write_when_let_go)
                .chain()
                .in_set(AppSystems::Input),
        );
}

/// A field's dotted path, and what it is to be.
#[derive(Message)]
pub struct ChangeTheme(pub &'static str, pub Edit);

type Changes = Vec<(&'static str, Edit)>;

#[derive(Resource, Default)]
pub struct Draft {
    /// Those that have not reached the file.
    changes: Changes,
    /// Whether any of them is not yet on its way there.
    is_new: bool,
    preview: Option<Theme>,
    /// Grows whenever the preview changes.
    pub version: u32,
}

impl Draft {
    /// `None` if the theme in use has every change.
    pub fn preview(&self) -> Option<&Theme> {
        self.preview.as_ref()
    }
}

fn try_out(
    mut asked: MessageReader<ChangeTheme>,
    active: Res<ActiveTheme>,
    mut draft: ResMut<Draft>,
    mut notices: ResMut<Notices>,
    mut redraw: ResMut<Redraw>,
) {
    for ChangeTheme(path, edit) in asked.read() {
        let mut changes = draft.changes.clone();
        changes.retain(|(other, _)| other != path);
        changes.push((path, edit.clone()));
        // A file that colours its menus and names no place would lose the hall behind them.
        if *path == "menu.panel"
            && active.menu_in_place
            && changes.iter().all(|change| change.0 != "style.place")
        {
            changes.push((
                "style.place",
                Edit::Value(format!("{:?}", active.style.place)),
            ));
        }
        let tried = active.with(&changes).map(|preview| {
            *draft = Draft {
                changes,
                is_new: true,
                preview: Some(preview),
                version: draft.version + 1,
            }
        });
        notices.report("notice-unopened", tried);
        redraw.request();
    }
}

/// A drag, or an arrow key that is held down, makes one write at its end.
fn write_when_let_go(
    gui: Res<Gui>,
    folders: Res<UserFolders>,
    players: Res<Players>,
    preferences: Res<Preferences>,
    mut draft: ResMut<Draft>,
    mut files: ResMut<NewFiles>,
) {
    let is_held = |input: &InputState| {
        input.pointer.any_down()
            || input.key_down(Key::ArrowLeft)
            || input.key_down(Key::ArrowRight)
    };
    if !draft.is_new || gui.ctx.input(is_held) {
        return;
    }
    draft.is_new = false;
    let (name, changes) = (
        players.theme(&preferences).to_owned(),
        draft.changes.clone(),
    );
    let (folders, language) = (folders.0.clone(), gui.texts.language());
    files.add(format!("changes to {name}"), move || {
        let written = (
            theme::edit(&name, &folders, language, &changes)?,
            changes.clone(),
        );
        Ok(Action::new(move |world| {
            _ = world.run_system_cached_with(use_written, written.clone())
        }))
    });
}

fn use_written(
    In((name, written)): In<(String, Changes)>,
    mut draft: ResMut<Draft>,
    mut active: ResMut<ActiveTheme>,
    mut players: ResMut<Players>,
    mut preferences: ResMut<Preferences>,
) {
    // A theme that the command line names stays one for this run only.
    if name != players.theme(&preferences) {
        players.set_theme(name, &mut preferences);
    }
    active.read_again();
    draft.changes.retain(|change| !written.contains(change));
    if draft.changes.is_empty() {
        draft.preview = None;
        draft.version += 1;
    }
}
