//! Lists what is in the bin, to be put back or erased.

use std::{collections::BTreeSet, path::Path};

use bevy::{ecs::system::SystemParam, prelude::*};
use bevy_egui::egui::{Rect, Ui, Vec2, vec2};

use super::{backups::BackupTask, screens::KEEPING_SCREEN};
use crate::{
    app::{
        art::Icon,
        base::{
            AppSystems, HomeReturned, Job, Navigation, Redraw, Screen, UserFolders, Waker,
            shown_name,
        },
        players::{Deletions, ERASE_DIALOG, ToErase},
        widgets::{GAP, Gui, TOUCH_SIZE},
    },
    backup::Backup,
    record::{ProfileId, Record},
    rules::Player,
    school::tournaments::Tournament,
    storage::{BinEntry, DAYS_IN_BIN, Folders},
    text::Texts,
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Bin>().add_systems(
        Update,
        list_bin
            .run_if(in_state(KEEPING_SCREEN))
            .in_set(AppSystems::Listen),
    );
}

#[derive(Resource, Default)]
struct Bin {
    rows: Vec<Row>,
    listing: Option<Job<Vec<Row>>>,
}

struct Row {
    entry: BinEntry,
    icon: Icon,
    name: String,
    players: BTreeSet<ProfileId>,
}

impl Row {
    /// It is named after the largest thing in it. `None` if an erasure has left it empty.
    fn new(entry: BinEntry, texts: &Texts) -> Option<Self> {
        let Ok(backup) = Backup::of_bin(&entry) else {
            return Some(Self {
                entry,
                icon: Icon::Warning,
                name: texts.get("damaged"),
                players: default(),
            });
        };
        let class = backup
            .classes
            .classes
            .first()
            .map(|class| (Icon::People, class.name.clone().into()));
        let player = || {
            backup
                .players
                .values()
                .next()
                .map(|player| (Icon::Person, player.name().into()))
        };
        let file = || {
            backup
                .texts()
                .next()
                .map(|(name, text)| describe_file(name, &text.unwrap_or_default(), texts))
        };
        let (icon, name): (_, String) = class.or_else(player).or_else(file)?;
        Some(Self {
            entry,
            icon,
            name: shown_name(&name),
            players: backup.players.into_keys().collect(),
        })
    }
}

fn describe_file(path: &str, text: &str, texts: &Texts) -> (Icon, String) {
    let (folder, rest) = path.split_once('/').unwrap_or_default();
    let name = Path::new(rest.split('/').next().unwrap_or_default())
        .file_stem()
        .unwrap_or_default()
        .to_string_lossy();
    match (Tournament::parse(text), Record::parse(text, None)) {
        _ if folder == "themes" => (Icon::Picture, name.into()),
        _ if folder == "rules" => (Icon::Book, name.into()),
        (Ok(tournament), _) => (Icon::Trophy, tournament.name.into()),
        (_, Ok(record)) if record.study.is_some() => (Icon::Branch, texts.study_title(&record)),
        (_, Ok(record)) => (
            Icon::Grid,
            Player::BOTH
                .map(|seat| texts.player(&record, seat))
                .join(" – "),
        ),
        _ => (Icon::Warning, name.into()),
    }
}

fn rows(folders: &Folders, texts: &Texts) -> Vec<Row> {
    BinEntry::destroy_old(folders);
    BinEntry::list(folders)
        .into_iter()
        .filter_map(|entry| Row::new(entry, texts))
        .collect()
}

fn list_bin(
    mut bin: ResMut<Bin>,
    mut was_deleting: Local<bool>,
    mut returns: MessageReader<HomeReturned>,
    mut redraw: ResMut<Redraw>,
    screen: Res<State<Screen>>,
    deletions: Res<Deletions>,
    folders: Res<UserFolders>,
    gui: Res<Gui>,
    waker: Res<Waker>,
) {
    let has_deleted =
        std::mem::replace(&mut *was_deleting, deletions.is_busy()) && !deletions.is_busy();
    if returns.read().last().is_some() || screen.is_changed() || has_deleted {
        let (folders, texts) = (folders.0.clone(), gui.texts);
        *bin = Bin {
            rows: Vec::new(),
            listing: Some(Job::spawn(&waker, move |_| rows(&folders, texts))),
        };
    }
    if let Some(rows) = Job::finish(&mut bin.listing) {
        bin.rows = rows;
        redraw.request();
    }
}

#[derive(SystemParam)]
pub struct BinCard<'w, 's> {
    bin: ResMut<'w, Bin>,
    commands: Commands<'w, 's>,
}

impl BinCard<'_, '_> {
    pub fn show(&mut self, ui: &mut Ui, gui: &Gui, navigation: &mut Navigation) {
        gui.heading(ui, "bin");
        let is_empty = self.bin.rows.is_empty() && self.bin.listing.is_none();
        gui.note(
            ui,
            gui.texts.with(
                if is_empty { "bin-empty" } else { "bin-about" },
                [("days", DAYS_IN_BIN.into())],
            ),
        );
        let mut number = 0;
        self.bin.rows.retain(|row| {
            number += 1;
            let shown = ui.horizontal(|ui| {
                let (_, rect) = ui.allocate_space(vec2(
                    ui.available_width() - 2.0 * (TOUCH_SIZE + GAP) - 72.0,
                    56.0,
                ));
                let picture =
                    Rect::from_center_size(rect.left_center() + Vec2::X * 14.0, Vec2::splat(28.0));
                gui.paint_symbol(ui, picture, row.icon.into(), gui.colour(|menu| menu.accent));
                let days = gui
                    .texts
                    .with("bin-days-left", [("days", row.entry.days_left().into())]);
                gui.paint_two_lines(ui, picture, rect, [&row.name, &days]);
                let back =
                    gui.named_button(&format!("put-back-{number}"), gui.texts.get("put-back"));
                let is_put_back = back
                    .about(&row.name)
                    .under(Icon::Undo)
                    .width(TOUCH_SIZE + 36.0)
                    .show(ui);
                let erase =
                    gui.named_button(&format!("erase-{number}"), gui.texts.get("erase-pupil"));
                if !row.players.is_empty()
                    && erase
                        .about(&row.name)
                        .under(Icon::Trash)
                        .width(TOUCH_SIZE + 35.0)
                        .show(ui)
                {
                    self.commands.insert_resource(ToErase {
                        ids: row.players.clone(),
                        name: row.name.clone(),
                        then: KEEPING_SCREEN,
                    });
                    navigation.open_dialog(ERASE_DIALOG);
                }
                is_put_back
            });
            if shown.inner {
                self.commands
                    .write_message(BackupTask::PutBack(row.entry.clone()));
                gui.ignore_double_click();
            }
            !shown.inner
        });
    }
}
