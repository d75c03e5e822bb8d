//! The tournament that is being run. Its file is the truth: a change shows once it is saved.

use std::{
    fs,
    path::{Path, PathBuf},
    time::SystemTime,
};

use bevy::{ecs::system::SystemParam, prelude::*};

use super::screens::{PODIUM_SCREEN, ROUND_SCREEN, is_of_a_tournament};
use crate::{
    app::base::{
        AppSystems, Navigation, Notices, Players, Redraw, Screen, UserFolders, shown_name,
    },
    players::Roster,
    rules::GameKind,
    school::{
        pairing::{Entrant, Refusal, Standing},
        tournaments::{self, Tournament},
    },
    storage::FileError,
};

pub(super) fn plugin(app: &mut App) {
    app.add_message::<ShowTournament>();
    app.add_systems(Update, show.in_set(AppSystems::Navigate));
    let is_shown = |screen: Res<State<Screen>>| is_of_a_tournament(*screen.get());
    app.add_systems(
        Update,
        catch_up.in_set(AppSystems::Prepare).run_if(is_shown),
    );
}

/// Opens the file where it lies, and goes to its round or its podium.
#[derive(Message)]
pub struct ShowTournament(pub PathBuf);

#[derive(Resource, Deref)]
pub struct OpenTournament {
    #[deref]
    tournament: Tournament,
    path: PathBuf,
    modified: Option<SystemTime>,
    labels: Vec<String>,
    /// These take too long to work out in every frame.
    pub standings: Vec<Standing>,
    pub kind: GameKind,
}

impl OpenTournament {
    pub(super) fn new(path: PathBuf, tournament: Tournament) -> Self {
        Self {
            modified: modified(&path),
            labels: tournament
                .labels()
                .iter()
                .map(|one| shown_label(one))
                .collect(),
            standings: tournament.table.standings(),
            kind: tournament.rules().kind(),
            tournament,
            path,
        }
    }

    pub fn label(&self, entrant: Entrant) -> &str {
        &self.labels[entrant.index()]
    }

    pub fn copy(&self) -> Box<Tournament> {
        Box::new(self.tournament.clone())
    }

    pub(super) fn change(
        &mut self,
        roster: &mut Roster,
        change: impl FnOnce(&mut Tournament) -> Result<(), Refusal>,
    ) -> Result<(), FileError> {
        *self = Self::new(
            self.path.clone(),
            Tournament::update_for(&self.path, roster, change)?,
        );
        Ok(())
    }
}

/// A namesake's number stays, however long the name is.
fn shown_label(label: &str) -> String {
    match label.rsplit_once(" (") {
        Some((name, number)) if number.len() <= "256)".len() => {
            format!("{} ({number}", shown_name(name))
        }
        _ => shown_name(label),
    }
}

fn modified(path: &Path) -> Option<SystemTime> {
    fs::metadata(path).and_then(|file| file.modified()).ok()
}

/// For a screen that changes the tournament.
#[derive(SystemParam)]
pub struct Director<'w> {
    pub tournament: ResMut<'w, OpenTournament>,
    pub players: ResMut<'w, Players>,
    notices: ResMut<'w, Notices>,
    redraw: ResMut<'w, Redraw>,
}

impl Director<'_> {
    /// Saves at once, or says why not. Returns whether it was done.
    pub fn change(&mut self, change: impl FnOnce(&mut Tournament) -> Result<(), Refusal>) -> bool {
        self.redraw.request();
        self.notices.clear("not-changed");
        let changed = self.tournament.change(&mut self.players, change);
        let is_done = changed.is_ok();
        match changed {
            Err(refusal) if refusal.fault::<Refusal>().is_some() => {
                self.notices.warn("not-changed", refusal)
            }
            saved => self.notices.report("notice-tournament-unsaved", saved),
        }
        is_done
    }

    /// For a change that is never refused.
    pub fn set(&mut self, change: impl FnOnce(&mut Tournament)) {
        self.change(|tournament| {
            change(tournament);
            Ok(())
        });
    }
}

fn show(
    mut requests: MessageReader<ShowTournament>,
    mut commands: Commands,
    mut navigation: Navigation,
    mut notices: ResMut<Notices>,
    folders: Res<UserFolders>,
    mut players: ResMut<Players>,
) {
    let Some(ShowTournament(path)) = requests.read().last() else {
        return;
    };
    let tournament = match Tournament::load_for(path, &mut players) {
        Ok(tournament) => tournament,
        Err(fault) => return notices.warn("notice-unopened", fault),
    };
    tournament.correct_games(&mut players);
    notices.clear("notice-unopened");
    notices.report("notice-unwritten", tournaments::remember(&folders, path));
    navigation.go(if tournament.table.is_over() {
        PODIUM_SCREEN
    } else {
        ROUND_SCREEN
    });
    commands.insert_resource(OpenTournament::new(path.clone(), tournament));
}

/// Takes in what `eyvan-engine` or another window has done. A fault is told at the next change.
fn catch_up(
    mut open: ResMut<OpenTournament>,
    mut players: ResMut<Players>,
    screen: Res<State<Screen>>,
) {
    let now = modified(&open.path);
    // A player may have been renamed since the last visit.
    if now != open.modified || screen.is_changed() {
        open.modified = now;
        if let Ok(tournament) = Tournament::load_for(&open.path, &mut players) {
            tournament.correct_games(&mut players);
            *open = OpenTournament::new(open.path.clone(), tournament);
        }
    }
}
