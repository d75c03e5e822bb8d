//! What the lesson, puzzle or game on the table has brought the present player, and its star's flight.

use std::{collections::BTreeSet, time::Duration};

use bevy::prelude::*;

use super::stars::{FLIGHT_SECONDS, paint_flight, small_map};
use crate::{
    app::{
        base::{AppSystems, Dialog, Players, Preferences},
        board::BoardArea,
        table::{CurrentGame, GameStarted},
        table_screen::TableLayout,
        widgets::{GAP, Gui, TOUCH_SIZE},
    },
    players::{
        Badge,
        keepsake::Keepsake,
        learning_path::{LearningPath, stars_in_all},
    },
    text::Texts,
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Rewards>();
    app.add_systems(
        Update,
        start_counting
            .run_if(on_message::<GameStarted>)
            .in_set(AppSystems::Listen),
    );
    app.add_systems(
        Update,
        show_stars.after(AppSystems::Draw).before(AppSystems::Save),
    );
}

/// It holds what the player had at the start.
#[derive(Resource, Default)]
pub struct Rewards {
    stars: usize,
    badges: BTreeSet<Badge>,
    flying_since: Option<Duration>,
}

impl Rewards {
    pub fn new_stars(&self, players: &Players) -> usize {
        stars_in_all(players.present()).saturating_sub(self.stars)
    }

    /// The keepsake that the new stars have opened, with the news of it.
    pub fn keepsake(
        &self,
        players: &Players,
        texts: &Texts,
    ) -> Option<(&'static Keepsake, String)> {
        let keepsake = Keepsake::latest(stars_in_all(players.present()))
            .filter(|latest| latest.stars > self.stars)?;
        Some((
            keepsake,
            texts.with(
                "new-keepsake",
                [("name", keepsake.name.get(texts.language()).into())],
            ),
        ))
    }

    pub fn badge(&self, players: &Players) -> Option<Badge> {
        players
            .present()
            .progress()
            .badges
            .difference(&self.badges)
            .next()
            .copied()
    }
}

fn start_counting(mut rewards: ResMut<Rewards>, players: Res<Players>) {
    *rewards = Rewards {
        stars: stars_in_all(players.present()),
        badges: players.present().progress().badges.clone(),
        flying_since: None,
    };
}

/// A new star flies to the map's button, or where there is none, to the simple table's small map.
fn show_stars(
    gui: Res<Gui>,
    game: CurrentGame,
    players: Res<Players>,
    layout: Res<TableLayout>,
    area: Res<BoardArea>,
    dialog: Res<State<Dialog>>,
    preferences: Res<Preferences>,
    time: Res<Time<Real>>,
    mut rewards: ResMut<Rewards>,
) {
    let Some(board) = area.rect else { return };
    let is_over = game.practice().map_or(*dialog != Dialog::NONE, |practice| {
        practice.finished.is_some()
    });
    if is_over && rewards.new_stars(&players) > 0 {
        rewards.flying_since.get_or_insert(time.elapsed());
    }
    let share = rewards
        .flying_since
        .map(|since| (time.elapsed() - since).as_secs_f32() / FLIGHT_SECONDS);
    let has_landed = share >= Some(1.0) || preferences.settings.reduced_motion;
    let (new, mut goal) = (rewards.new_stars(&players), None);
    if layout.is_simple() && (game.practice().is_some() || game.rules.animal().is_some()) {
        let row = layout.top_row;
        let plate = row
            .with_min_x(row.center().x + GAP / 2.0)
            .with_max_y(row.top() + TOUCH_SIZE);
        let on_map = LearningPath::new(game.rules.game().kind(), players.present())
            .all_stars()
            .0;
        let count = on_map.saturating_sub(if has_landed { 0 } else { new });
        goal = Some(small_map(&gui.ui_in(plate, "stars"), &gui, plate, count));
    }
    let button = gui.targets().iter().find(|(name, _)| name == "map");
    if let (Some(share), Some(goal), false) = (
        share,
        button.map(|(_, rect)| rect.center()).or(goal),
        has_landed,
    ) {
        paint_flight(&gui, new, board.center(), goal, share);
    }
}
