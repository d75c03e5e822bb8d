//! The themes in Settings: their previews, and copying, finding and deleting their files.

use std::path::PathBuf;

use bevy::prelude::*;
use bevy_egui::egui::{Align2, Color32, Rect, Stroke, StrokeKind, Ui, Vec2, vec2};

use super::SETTINGS_SCREEN;
use crate::{
    app::{
        art::{self, Icon, Side, pixels::colour},
        base::{
            Action, AppSystems, GAMES, GameInfo, Navigation, NewFiles, Notices, Preferences,
            Screen, UserFolders, shown_name,
        },
        platform::DesktopRequest,
        widgets::{
            CORNER, DELETE_DIALOG, FileDeleted, FileToDelete, Gui, clipped, column_width, strong,
        },
    },
    storage::disk,
    theme::{self, Theme},
};

const NARROWEST_THEME: f32 = 140.0;

pub(super) fn plugin(app: &mut App) {
    let after_deleting = (list_themes, leave_deleted_theme).chain();
    app.add_message::<ThemeAction>()
        .add_systems(OnEnter(SETTINGS_SCREEN), list_themes)
        .add_systems(OnExit(SETTINGS_SCREEN), forget_themes)
        .add_systems(Update, carry_out.in_set(AppSystems::Input))
        .add_systems(
            Update,
            after_deleting
                .run_if(on_message::<FileDeleted>)
                .run_if(in_state(SETTINGS_SCREEN))
                .in_set(AppSystems::Listen),
        );
}

#[derive(Resource)]
pub struct ThemeList(Vec<Listed>);

struct Listed {
    /// The name that loads it.
    name: String,
    /// A broken one has no preview, and choosing it says why.
    theme: Option<Theme>,
    /// A built-in one has none.
    file: Option<PathBuf>,
}

#[derive(Message)]
pub enum ThemeAction {
    Copy,
    OpenFolder,
    Delete(PathBuf),
}

fn list_themes(mut commands: Commands, folders: Res<UserFolders>) {
    let load = |name: String| Listed {
        theme: theme::load(&name, &folders).ok(),
        file: theme::listed_file(&name, &folders),
        name,
    };
    commands.insert_resource(ThemeList(
        theme::list(&folders).into_iter().map(load).collect(),
    ));
}

fn forget_themes(mut commands: Commands) {
    commands.remove_resource::<ThemeList>();
}

fn leave_deleted_theme(themes: Res<ThemeList>, mut preferences: ResMut<Preferences>) {
    if !themes
        .0
        .iter()
        .any(|listed| listed.name == preferences.theme())
    {
        preferences.set_theme(theme::BUILT_IN[0].into());
    }
}

pub fn show_themes(
    ui: &mut Ui,
    gui: &Gui,
    themes: &ThemeList,
    preferences: &mut Preferences,
) -> Option<ThemeAction> {
    let fitting = (ui.available_width() / NARROWEST_THEME) as usize;
    let width = column_width(ui, fitting.min(themes.0.len()).max(1));
    ui.horizontal_wrapped(|ui| {
        for Listed { name, theme, .. } in &themes.0 {
            if theme_tile(
                ui,
                gui,
                name,
                theme.as_ref(),
                name == preferences.theme(),
                width,
            ) {
                preferences.set_theme(name.clone());
            }
        }
    });
    let chosen = themes
        .0
        .iter()
        .find(|listed| listed.name == preferences.theme());
    let mut action = None;
    ui.horizontal_wrapped(|ui| {
        if gui.button("copy-and-edit").beside(Icon::Edit).show(ui) {
            action = Some(ThemeAction::Copy);
        }
        if gui.button("themes-folder").beside(Icon::Folder).show(ui) {
            action = Some(ThemeAction::OpenFolder);
        }
        if let Some(file) = chosen.and_then(|listed| listed.file.as_ref())
            && gui.button("delete-theme").beside(Icon::Trash).show(ui)
        {
            action = Some(ThemeAction::Delete(file.clone()));
        }
    });
    action
}

fn carry_out(
    mut actions: MessageReader<ThemeAction>,
    themes: Option<Res<ThemeList>>,
    gui: Res<Gui>,
    folders: Res<UserFolders>,
    preferences: Res<Preferences>,
    mut files: ResMut<NewFiles>,
    mut file_to_delete: ResMut<FileToDelete>,
    mut notices: ResMut<Notices>,
    mut navigation: Navigation,
    mut desktop: MessageWriter<DesktopRequest>,
) {
    let (Some(action), Some(themes)) = (actions.read().last(), themes) else {
        return;
    };
    // A double click would open two file managers.
    gui.ignore_double_click();
    match action {
        ThemeAction::Copy => {
            let (name, folders, language) = (
                preferences.theme().to_owned(),
                folders.0.clone(),
                gui.texts.language(),
            );
            files.add(name.clone(), move || {
                let path = theme::copy_for_editing(&name, &folders, language)?;
                Ok(Action::new(move |world| {
                    _ = world.run_system_cached_with(use_copy, path.clone())
                }))
            });
        }
        ThemeAction::OpenFolder => {
            let made = disk::make_folder(&folders.themes());
            desktop.write_batch(
                made.is_ok()
                    .then(|| DesktopRequest::Reveal(folders.themes())),
            );
            notices.report("notice-unwritten", made);
        }
        ThemeAction::Delete(path) => {
            let note = Some(deletion_note(&gui, &themes, path));
            *file_to_delete = FileToDelete {
                path: path.clone(),
                note,
                then: None,
            };
            navigation.open_dialog(DELETE_DIALOG);
        }
    }
}

fn use_copy(
    In(path): In<PathBuf>,
    screen: Res<State<Screen>>,
    folders: Res<UserFolders>,
    mut preferences: ResMut<Preferences>,
    mut notices: ResMut<Notices>,
    mut navigation: Navigation,
    mut desktop: MessageWriter<DesktopRequest>,
) {
    preferences.set_theme(
        path.file_stem()
            .unwrap_or_default()
            .to_string_lossy()
            .into(),
    );
    notices.tell_path("notice-theme-copied", path);
    // After a fault of the disk, the copy may come in the middle of a game.
    if *screen == SETTINGS_SCREEN {
        navigation.go(SETTINGS_SCREEN);
        desktop.write(DesktopRequest::Reveal(folders.themes()));
    }
}

/// Names the file, and the themes that would break without it.
fn deletion_note(gui: &Gui, themes: &ThemeList, file: &std::path::Path) -> String {
    let is_heir = |listed: &&Listed| {
        let mut bases = listed
            .theme
            .iter()
            .flat_map(|theme| theme.sources.iter().skip(1));
        bases.any(|base| std::path::absolute(file).is_ok_and(|file| file == *base))
    };
    let heirs: Vec<_> = themes
        .0
        .iter()
        .filter(is_heir)
        .map(|heir| shown_name(&heir.name))
        .collect();
    let name = shown_name(&file.file_name().unwrap_or_default().to_string_lossy());
    if heirs.is_empty() {
        return name;
    }
    gui.texts.with(
        "theme-is-a-base",
        [("name", name.into()), ("heirs", heirs.join(", ").into())],
    )
}

/// Returns whether it was pressed.
fn theme_tile(
    ui: &mut Ui,
    gui: &Gui,
    name: &str,
    loaded: Option<&Theme>,
    is_chosen: bool,
    width: f32,
) -> bool {
    let response = gui.tile(
        ui,
        &format!("theme-{}", name.replace(' ', "-")),
        vec2(width, 140.0),
        gui.theme.menu.button,
    );
    let (rect, ink) = (response.rect, gui.colour(|menu| menu.text));
    let table = Rect::from_min_size(rect.min, vec2(width, 110.0)).shrink(6.0);
    // The chosen one follows its file as that is saved.
    let theme = loaded.map(|theme| if is_chosen { &*gui.theme } else { theme });
    if let Some(theme) = theme {
        ui.painter()
            .rect_filled(table, CORNER - 4.0, colour(theme.background));
        gui.paint_square(
            ui.painter(),
            table.shrink(4.0),
            ("theme", name),
            Color32::WHITE,
            |side| {
                let game = GameInfo::of(GAMES[0]).sample();
                art::diagram(game.game(), game.position(), theme, Side::USUAL, side)
            },
        );
    } else {
        gui.paint_icon(
            ui.painter(),
            Rect::from_center_size(table.center(), Vec2::splat(40.0)),
            Icon::Warning,
            ink,
        );
    }
    let shown = match theme {
        _ if theme::BUILT_IN.contains(&name) => gui.texts.get(&format!("theme-{name}")),
        Some(theme) if !theme.name.is_empty() => shown_name(&theme.name),
        _ => name.into(),
    };
    let caption = ui
        .painter()
        .layout_job(clipped(&shown, strong(14.0), ink, width - 10.0));
    ui.painter().galley(
        Align2::CENTER_CENTER
            .anchor_size(rect.center_bottom() - vec2(0.0, 19.0), caption.size())
            .min,
        caption,
        ink,
    );
    if is_chosen {
        ui.painter().rect_stroke(
            rect,
            CORNER,
            Stroke::new(4.0, gui.colour(|menu| menu.accent)),
            StrokeKind::Inside,
        );
    }
    response.clicked()
}
