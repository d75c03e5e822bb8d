//! The themes in Settings: their previews, and the buttons below them.

use std::path::{Path, PathBuf};

use bevy::prelude::*;
use bevy_egui::egui::{Color32, Rect, Ui, Vec2, vec2};

use super::{SETTINGS_SCREEN, ShareTheme, theme_editor::THEME_EDITOR_SCREEN};
use crate::{
    app::{
        art::{self, Icon, Side, pixels::colour},
        base::{
            Action, ActiveTheme, AppSystems, GAMES, GameInfo, Navigation, NewFiles, Notices,
            Players, Preferences, Redraw, Screen, ThemeFilesChanged, UserFolders, reload_theme,
            shown_name,
        },
        platform::DesktopRequest,
        widgets::{CORNER, DELETE_DIALOG, FileDeleted, FileToDelete, Gui, column_width},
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
        .add_systems(
            Update,
            list_themes
                .run_if(on_message::<ThemeFilesChanged>)
                .run_if(in_state(SETTINGS_SCREEN))
                .after(reload_theme)
                .in_set(AppSystems::Prepare),
        )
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
    Choose(String),
    Change,
    Open,
    Export,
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

fn leave_deleted_theme(
    themes: Res<ThemeList>,
    mut players: ResMut<Players>,
    mut preferences: ResMut<Preferences>,
) {
    let is_gone = |name: &str| themes.0.iter().all(|listed| listed.name != name);
    if is_gone(players.theme(&preferences)) {
        // The guest may have had it too.
        if players.theme(&preferences) == preferences.theme() {
            preferences.set_theme(theme::BUILT_IN[0].into());
        }
        players.set_theme(theme::BUILT_IN[0].into(), &mut preferences);
    }
}

pub fn show_themes(
    ui: &mut Ui,
    gui: &Gui,
    themes: &ThemeList,
    chosen: &str,
) -> Option<ThemeAction> {
    let fitting = (ui.available_width() / NARROWEST_THEME) as usize;
    let width = column_width(ui, fitting.min(themes.0.len()).max(1));
    let mut action = None;
    ui.horizontal_wrapped(|ui| {
        for Listed { name, theme, .. } in &themes.0 {
            if theme_tile(ui, gui, name, theme.as_ref(), name == chosen, width) {
                action = Some(ThemeAction::Choose(name.clone()));
            }
        }
    });
    let listed = themes.0.iter().find(|listed| listed.name == chosen);
    ui.horizontal_wrapped(|ui| {
        for (key, icon, meant) in [
            ("change-theme", Icon::Picture, ThemeAction::Change),
            ("copy-and-edit", Icon::Edit, ThemeAction::Copy),
            ("open-theme", Icon::Import, ThemeAction::Open),
            ("export-theme", Icon::Export, ThemeAction::Export),
        ] {
            if gui.button(key).beside(icon).show(ui) {
                action = Some(meant);
            }
        }
        if gui.button("themes-folder").icon_only(Icon::Folder).show(ui) {
            action = Some(ThemeAction::OpenFolder);
        }
        if let Some(file) = listed.and_then(|listed| listed.file.as_ref())
            && gui.button("delete-theme").icon_only(Icon::Trash).show(ui)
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
    mut active: ResMut<ActiveTheme>,
    mut players: ResMut<Players>,
    mut preferences: ResMut<Preferences>,
    mut redraw: ResMut<Redraw>,
    mut files: ResMut<NewFiles>,
    mut file_to_delete: ResMut<FileToDelete>,
    mut notices: ResMut<Notices>,
    mut navigation: Navigation,
    mut desktop: MessageWriter<DesktopRequest>,
) {
    let (Some(action), Some(themes)) = (actions.read().last(), themes) else {
        return;
    };
    if !matches!(action, ThemeAction::Choose(_)) {
        // A double click would open two file managers.
        gui.ignore_double_click();
    }
    redraw.request();
    let filter = |extensions: &[_]| (gui.texts.get("file-kind-theme"), extensions.to_vec());
    match action {
        ThemeAction::Choose(name) => players.set_theme(name.clone(), &mut preferences),
        ThemeAction::Change => navigation.go(THEME_EDITOR_SCREEN),
        ThemeAction::Open => {
            desktop.write(DesktopRequest::choose_file(
                filter(&["zip", "ron"]),
                ShareTheme::Import,
            ));
        }
        ThemeAction::Export => {
            let name = Path::new(players.theme(&preferences)).file_stem();
            let subject = name.unwrap_or_default().to_string_lossy();
            desktop.write(DesktopRequest::save_file(
                &subject,
                filter(&["zip"]),
                ShareTheme::Export,
            ));
        }
        ThemeAction::Copy => {
            let (name, folders, language) = (
                players.theme(&preferences).to_owned(),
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
        // The PIN's file is one folder up.
        ThemeAction::OpenFolder if !navigation.passes_lock() => {}
        ThemeAction::OpenFolder => {
            let made = disk::make_folder(&folders.themes());
            desktop.write_batch(
                made.is_ok()
                    .then(|| DesktopRequest::Reveal(folders.themes())),
            );
            notices.report("notice-unwritten", made);
            // A folder that has only now been made is not yet watched.
            active.read_again();
        }
        ThemeAction::Delete(path) => {
            let note = Some(deletion_note(&gui, &themes, path));
            *file_to_delete = FileToDelete {
                path: path.clone(),
                note,
                then: None,
            };
            navigation.open_guarded_dialog(DELETE_DIALOG);
        }
    }
}

fn use_copy(
    In(path): In<PathBuf>,
    screen: Res<State<Screen>>,
    folders: Res<UserFolders>,
    mut players: ResMut<Players>,
    mut preferences: ResMut<Preferences>,
    mut notices: ResMut<Notices>,
    mut navigation: Navigation,
    mut desktop: MessageWriter<DesktopRequest>,
) {
    let name = path.file_stem().unwrap_or_default().to_string_lossy();
    players.set_theme(name.into(), &mut preferences);
    notices.tell_path("notice-theme-copied", path);
    // After a fault of the disk, the copy may come in the middle of a game.
    if *screen == SETTINGS_SCREEN {
        navigation.go(SETTINGS_SCREEN);
        desktop.write_batch(
            (!navigation.is_locked()).then(|| DesktopRequest::Reveal(folders.themes())),
        );
    }
}

/// Names the file, and the themes that would break without it.
fn deletion_note(gui: &Gui, themes: &ThemeList, file: &Path) -> String {
    let is_heir = |listed: &&Listed| {
        let is_the_file =
            |source: &PathBuf| std::path::absolute(file).is_ok_and(|file| file == *source);
        // A zip is the source of its own pictures too.
        listed.theme.iter().any(|theme| {
            theme
                .sources
                .iter()
                .position(is_the_file)
                .is_some_and(|index| index > 0)
        })
    };
    let heirs: Vec<_> = themes
        .0
        .iter()
        .filter(is_heir)
        .map(|heir| shown_name(&heir.name))
        .collect();
    let name = shown_name(&disk::file_name(file));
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
    // The chosen one follows its file as that is saved.
    let theme = loaded.map(|theme| if is_chosen { &*gui.theme } else { theme });
    let shown = match theme {
        _ if theme::BUILT_IN.contains(&name) => gui.texts.get(&format!("theme-{name}")),
        Some(theme) if !theme.name.is_empty() => shown_name(&theme.name),
        _ => name.into(),
    };
    let target = format!("theme-{}", name.replace(' ', "-"));
    let (tile, table) = gui.captioned_tile(ui, &target, &shown, vec2(width, 140.0), is_chosen);
    gui.add_detail(&tile, || gui.texts.get("said-theme"));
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
            gui.colour(|menu| menu.text),
        );
    }
    tile.clicked()
}
