//! The coach's unasked help: a warning of what the opponent could do, and the offer to take back a
//! move that has turned the game.

use std::collections::HashSet;

use bevy::prelude::*;

use super::{CurrentGame, GameStarted, HintFound, MovePlayed, PositionChanged, terms::is_beginner};
use crate::{
    app::base::{AppSystems, Job, Players, Redraw, Waker},
    engine::coach::{self, Danger, Plan},
    rules::{Move, Player, Position},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Warnings>()
        .add_systems(Update, watch.in_set(AppSystems::Follow));
}

#[derive(Resource, Default)]
pub struct Warnings {
    pub danger: Option<Danger>,
    /// The mover's way home, if they are making for the wrong goal.
    pub way_home: Option<Plan>,
    pub offers_take_back: bool,
    judging: Option<Job<bool>>,
    /// Moves that a hint has shown, or that have been judged once.
    excused: HashSet<(Position, Move)>,
}

impl Warnings {
    /// Whether the computer is to wait with its move.
    pub(super) fn holds_computer(&self) -> bool {
        self.offers_take_back || self.judging.is_some()
    }
}

impl CurrentGame<'_> {
    /// Whether the coach looks after that seat. It keeps out of timed games.
    pub fn is_coached(&self, player: Player, players: &Players) -> bool {
        let (record, allowed) = (self.rules.record(), self.permissions());
        let profile = players
            .seated(record, player)
            .and_then(|id| players.get(id));
        self.is_unfinished_match()
            && allowed.hints
            && allowed.undo
            && record.clock.is_none()
            && profile.is_some_and(|profile| profile.helpers.coach)
    }

    /// Tests if the Hint is lit, and so costs nothing.
    pub fn is_guided(&self, players: &Players) -> bool {
        match self.rules.lone_person() {
            _ if self.practice().is_some() => {
                is_beginner(players.present(), self.rules.game().kind())
            }
            Some(person) => self.permissions().guided && self.is_coached(person, players),
            None => false,
        }
    }
}

fn watch(
    mut started: MessageReader<GameStarted>,
    mut played: MessageReader<MovePlayed>,
    mut changes: MessageReader<PositionChanged>,
    mut hints: MessageReader<HintFound>,
    mut warnings: ResMut<Warnings>,
    mut redraw: ResMut<Redraw>,
    game: CurrentGame,
    players: Res<Players>,
    waker: Res<Waker>,
) {
    let (history, mover) = (game.rules.history(), game.rules.mover());
    if started.read().count() > 0 {
        *warnings = default();
    }
    for HintFound(mv) in hints.read() {
        warnings.excused.insert((*history.position(), *mv));
    }
    let (has_changed, last_move) = (changes.read().count() > 0, played.read().last());
    let is_coached = Player::BOTH.map(|player| game.is_coached(player, &players));
    if has_changed || is_coached == [false; 2] {
        *warnings = Warnings {
            excused: std::mem::take(&mut warnings.excused),
            ..default()
        };
    }
    if has_changed && is_coached[mover as usize] && game.rules.bonus().is_none() {
        let can_win = matches!(
            coach::danger(history, mover.opponent()),
            Some(Danger::Win(_))
        );
        warnings.danger = coach::danger(history, mover).filter(|_| !can_win);
        warnings.way_home = Plan::home(history, mover).filter(|_| coach::is_astray(history, mover));
    }
    if let Some(&MovePlayed(mv)) = last_move
        && is_coached[mover.opponent() as usize]
    {
        let mut before = history.clone();
        before.undo();
        if before.mover() != mover && warnings.excused.insert((*before.position(), mv)) {
            if game.rules.is_computer(mover) {
                // A danger that the player was shown before the move is not told twice.
                let known = coach::danger(&before, mover.opponent());
                warnings.danger =
                    coach::danger(history, mover.opponent()).filter(|&new| Some(new) != known);
            }
            let judge = move |stop: &_| coach::turns_the_game(&before, mv, stop);
            warnings.judging = Some(Job::spawn(&waker, judge));
        }
    }
    if let Some(has_turned) = Job::finish(&mut warnings.judging) {
        warnings.offers_take_back = has_turned;
        redraw.request();
    }
}
