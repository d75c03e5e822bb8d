//! The tournament that is being run, kept in step with its file.

use std::{
    ffi::OsString,
    fs,
    path::PathBuf,
    time::{Duration, SystemTime},
};

use bevy::{ecs::system::SystemParam, prelude::*};

use super::screens::{
    BOARD_DIALOG, END_TOURNAMENT_DIALOG, PAIR_AGAIN_DIALOG, PODIUM_SCREEN, ROUND_SCREEN,
    SWAP_DIALOG, is_of_a_tournament,
};
use crate::{
    app::{
        base::{
            AppSystems, AskForPin, Dialog, FolderWatch, HomeReturned, IsLocked, Navigation,
            Notices, Players, Redraw, Screen, Stored, UserFolders, Waker, keep_saved, shown_name,
        },
        widgets::Gui,
    },
    players::Roster,
    school::{
        pairing::{Crosstable, Entrant, Refusal, Standing},
        tournaments::{Shelf, TeamStanding, Tournament},
    },
    storage::FileError,
};

/// A tap that begins this soon after another program's change was aimed at the picture before it.
const TIME_TO_SEE: Duration = Duration::from_millis(400);

pub(super) fn plugin(app: &mut App) {
    app.add_message::<ShowTournament>()
        .init_resource::<Tournaments>()
        .add_plugins(keep_saved::<Tournaments>);
    app.add_systems(Update, show.in_set(AppSystems::Navigate));
    let is_shown = |screen: Res<State<Screen>>| is_of_a_tournament(*screen.get());
    app.add_systems(
        Update,
        catch_up.in_set(AppSystems::Prepare).run_if(is_shown),
    );
    app.add_systems(Update, tell_of_refusal.in_set(AppSystems::AfterSave));
}

#[derive(Resource, Deref, DerefMut)]
pub struct Tournaments(Shelf);

impl FromWorld for Tournaments {
    fn from_world(world: &mut World) -> Self {
        Self(Shelf::new(world.resource::<UserFolders>()))
    }
}

impl Stored for Tournaments {
    const FAILURE_KEY: Option<&'static str> = Some("notice-tournament-unsaved");

    fn has_unsaved_changes(&self) -> bool {
        self.0.has_unsaved_changes()
    }

    fn save(&mut self) -> Result<(), FileError> {
        self.0.save()
    }
}

impl Drop for Tournaments {
    fn drop(&mut self) {
        self.save_last();
        if self.has_unsaved_changes() {
            self.save_copies().ok();
        }
    }
}

/// Opens the file where it lies, and goes to its round or its podium.
#[derive(Message)]
pub struct ShowTournament(pub PathBuf);

#[derive(Resource, Deref)]
pub struct OpenTournament {
    #[deref]
    tournament: Tournament,
    pub path: PathBuf,
    /// Taps are ignored, since the user has not yet seen what another program has done.
    is_unseen: bool,
    /// By entrant.
    pub labels: Vec<String>,
    /// These take too long to work out in every frame.
    pub standings: Vec<Standing>,
    pub teams: Vec<TeamStanding>,
    pub is_pairing_outdated: bool,
}

impl OpenTournament {
    pub(super) fn new(path: PathBuf, tournament: Tournament) -> Self {
        let standings = tournament.table.standings();
        Self {
            is_unseen: false,
            labels: tournament
                .labels()
                .iter()
                .map(|one| shown_label(one))
                .collect(),
            teams: if tournament.has_teams() {
                tournament.team_standings(&standings)
            } else {
                Vec::new()
            },
            standings,
            is_pairing_outdated: tournament.table.is_pairing_outdated(),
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
        shelf: &mut Shelf,
        roster: &mut Roster,
        change: impl Fn(&mut Tournament) -> Result<(), Refusal> + Send + Sync + 'static,
    ) -> Result<(), Refusal> {
        let mut tournament = self.tournament.clone();
        tournament.change_for(roster, &change)?;
        shelf.change_shown(&self.path, [&self.tournament, &tournament], change);
        *self = Self::new(self.path.clone(), tournament);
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

/// For a screen that changes the tournament.
#[derive(SystemParam)]
pub struct Director<'w, 's> {
    is_locked: Res<'w, IsLocked>,
    commands: Commands<'w, 's>,
    pub tournament: ResMut<'w, OpenTournament>,
    pub players: ResMut<'w, Players>,
    pub shelf: ResMut<'w, Tournaments>,
    notices: ResMut<'w, Notices>,
    redraw: ResMut<'w, Redraw>,
}

impl Director<'_, '_> {
    /// Tests if the lock is open and the user has seen the tournament as it is now, and says so if not.
    pub fn may_act(&mut self) -> bool {
        if **self.is_locked {
            self.commands.write_message(AskForPin::default());
            return false;
        }
        if self.tournament.is_unseen {
            self.notices.tell("notice-tournament-changed");
        } else {
            self.notices.clear("notice-tournament-changed");
        }
        !self.tournament.is_unseen
    }

    /// Makes the change, or says why not. Returns whether it was made.
    pub fn change(
        &mut self,
        change: impl Fn(&mut Tournament) -> Result<(), Refusal> + Send + Sync + 'static,
    ) -> bool {
        self.redraw.request();
        if !self.may_act() {
            return false;
        }
        let changed = self
            .tournament
            .change(&mut self.shelf, &mut self.players, change);
        self.notices
            .report("not-changed", changed.map_err(FileError::from));
        changed.is_ok()
    }

    /// For a change that is never refused.
    pub fn set(&mut self, change: impl Fn(&mut Tournament) + Send + Sync + 'static) {
        self.change(move |tournament| {
            change(tournament);
            Ok(())
        });
    }

    /// Changes the round that is shown, and never one that another program has paired since.
    pub fn change_round(
        &mut self,
        change: impl Fn(&mut Crosstable) -> Result<(), Refusal> + Send + Sync + 'static,
    ) {
        let rounds = self.tournament.table.rounds().len();
        self.change(move |Tournament { table, .. }| {
            if table.rounds().len() == rounds {
                change(table)
            } else {
                Err(Refusal::RoundHasBegun)
            }
        });
    }
}

fn tell_of_refusal(mut shelf: ResMut<Tournaments>, mut notices: ResMut<Notices>) {
    if let Some(refusal) = shelf.refusal.take() {
        notices.warn("notice-change-dropped", refusal);
    }
}

fn show(
    mut requests: MessageReader<ShowTournament>,
    mut commands: Commands,
    mut navigation: Navigation,
    mut notices: ResMut<Notices>,
    mut shelf: ResMut<Tournaments>,
    mut players: ResMut<Players>,
) {
    let Some(ShowTournament(path)) = requests.read().last() else {
        return;
    };
    shelf.reload().ok();
    // Remembering may bring changes that were waiting for this tournament.
    let path = shelf
        .open(path)
        .map(|tournament| shelf.remember(path, tournament.id));
    let (mut tournament, path) = match path.and_then(|path| Ok((shelf.open(&path)?, path))) {
        Ok(opened) => opened,
        Err(fault) => return notices.warn("notice-unopened", fault),
    };
    tournament.take_names(&mut players);
    tournament.correct_games(&mut players);
    notices.clear("notice-unopened");

    navigation.go(if tournament.table.is_over() {
        PODIUM_SCREEN
    } else {
        ROUND_SCREEN
    });
    commands.insert_resource(OpenTournament::new(path, tournament));
}

#[derive(Default)]
struct Watch {
    folder: FolderWatch,
    path: PathBuf,
    /// The file's time and length as it was last read, for a share that cannot be watched.
    stamp: Option<(SystemTime, u64)>,
    unseen_until: Duration,
}

/// Takes in what `eyvan-engine` or another window has done. A fault is told at the next change.
fn catch_up(
    mut open: ResMut<OpenTournament>,
    mut watch: Local<Watch>,
    mut returns: MessageReader<HomeReturned>,
    mut players: ResMut<Players>,
    mut navigation: Navigation,
    shelf: Res<Tournaments>,
    screen: Res<State<Screen>>,
    dialog: Res<State<Dialog>>,
    gui: Res<Gui>,
    time: Res<Time<Real>>,
    waker: Res<Waker>,
) {
    if returns.read().last().is_some() || watch.path != open.path {
        *watch = Watch {
            path: open.path.clone(),
            ..default()
        };
        let (folder, name) = (
            open.path.parent().map(PathBuf::from),
            open.path.file_name().map(OsString::from),
        );
        watch.folder.watch(
            folder.into_iter().collect(),
            move |path| path.file_name() == name.as_deref(),
            &waker,
        );
    }
    // A press that began too soon is ignored to its end.
    let is_held = gui.ctx.input(|input| {
        !input.pointer.any_pressed() && (input.pointer.any_down() || input.pointer.any_released())
    });
    open.is_unseen &= is_held || time.elapsed() < watch.unseen_until;

    let stamp = fs::metadata(&open.path)
        .ok()
        .and_then(|file| Some((file.modified().ok()?, file.len())));
    if watch.folder.take_touched() {
        watch.stamp = None;
    }
    let has_changed = stamp.is_some() && watch.stamp != stamp;
    // A player may have been renamed since the last visit.
    if (has_changed || screen.is_changed())
        && let Ok(mut tournament) = shelf.load(&open.path)
    {
        watch.stamp = stamp;
        let is_news = tournament.table != open.table && !screen.is_changed();
        let is_unseen = open.is_unseen || is_news;
        tournament.take_names(&mut players);
        tournament.correct_games(&mut players);
        *open = OpenTournament {
            is_unseen,
            ..OpenTournament::new(open.path.clone(), tournament)
        };
        if is_news {
            watch.unseen_until = time.elapsed() + TIME_TO_SEE;
            if matches!(
                *dialog.get(),
                PAIR_AGAIN_DIALOG | END_TOURNAMENT_DIALOG | BOARD_DIALOG | SWAP_DIALOG
            ) {
                navigation.close_dialog();
            }
        }
    }
}
