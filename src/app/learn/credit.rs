//! Writes tries at lessons and puzzles into the present player's log.

use bevy::prelude::*;

use super::series::{Order, Series};
use crate::{
    app::{
        base::{AppSystems, Players},
        table::{CoachCalled, CurrentGame, ExerciseDone, PuzzleMissed},
    },
    players::{Cost, Event, Stumble},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        note_tries.after(AppSystems::Mark).before(AppSystems::Save),
    );
}

/// Each is noted at once, so that leaving the exercise does not undo it.
fn note_tries(
    mut calls: MessageReader<CoachCalled>,
    mut misses: MessageReader<PuzzleMissed>,
    mut solved: MessageReader<ExerciseDone>,
    mut players: ResMut<Players>,
    game: CurrentGame,
    mut series: ResMut<Series>,
) {
    let hints = calls
        .read()
        .filter(|call| matches!(call, CoachCalled::Hint))
        .map(|_| Stumble::Hint);
    let stumbles = Vec::from_iter(hints.chain(misses.read().map(|_| Stumble::WrongMove)));
    let is_solved = solved.read().last().is_some();
    // What comes from the player's own game or study counts for nothing.
    let Some(practice) = game.practice().filter(|_| game.table.way_back().is_none()) else {
        return;
    };
    let (id, exercise) = (players.present_id(), practice.exercise);
    if let Order::Run(run) = &mut series.order
        && (is_solved || !stumbles.is_empty())
    {
        run.note(stumbles.is_empty());
        if run.score()
            > players
                .present()
                .progress()
                .career(exercise.game)
                .puzzles
                .best_run
        {
            players.add_fact(id, Event::Ran(exercise.game, run.score()));
        }
    }
    for stumble in stumbles {
        let is_on_path = matches!(series.order, Order::Path);
        let is_invited = is_on_path || (stumble == Stumble::Hint && game.is_guided(&players));
        let cost = if is_invited { Cost::Free } else { Cost::Rated };
        players.add_fact(id, Event::Stumbled(exercise.into(), stumble, cost));
    }
    if is_solved {
        players.add_fact(id, Event::Solved(exercise.into()));
    }
}
