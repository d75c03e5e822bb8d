//! Why the last attempt changed nothing.

use bevy::prelude::*;

use super::{
    CurrentGame, HintFound, MoveRefused, PositionChanged, Request,
    announcements::{DrawDeclined, LineTooDeep, MoveAlsoGood, RequestDenied},
};
use crate::{
    app::base::AppSystems,
    rules::{Move, Refusal},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<LastRemark>()
        .add_systems(Update, update_remark.in_set(AppSystems::Follow));
}

#[derive(Clone, Debug, PartialEq)]
pub enum Remark {
    Refused(Move, Refusal),
    TryAgain,
    AlsoGood,
    NotYours,
    DrawDeclined,
    NoReviewYet,
    LineTooDeep,
}

/// It is shown until something else happens.
#[derive(Resource, Default)]
pub struct LastRemark(pub Option<Remark>);

fn update_remark(
    mut remark: ResMut<LastRemark>,
    mut changes: MessageReader<PositionChanged>,
    mut hints: MessageReader<HintFound>,
    mut refusals: MessageReader<MoveRefused>,
    mut good_moves: MessageReader<MoveAlsoGood>,
    mut declined_draws: MessageReader<DrawDeclined>,
    mut deep_lines: MessageReader<LineTooDeep>,
    mut denials: MessageReader<RequestDenied>,
    game: CurrentGame,
) {
    // An exercise changes the table as it waits to reply, which is no news to the player.
    let has_table_changed = game.table.is_changed() && game.practice().is_none();
    if changes.read().count() + hints.read().count() > 0 || has_table_changed {
        remark.0 = None;
    }
    for MoveRefused { mv, refusal } in refusals.read() {
        remark.0 = Some(
            refusal
                .clone()
                .map_or(Remark::TryAgain, |refusal| Remark::Refused(*mv, refusal)),
        );
    }
    for RequestDenied(request) in denials.read() {
        if matches!(request, Request::Review(_)) && game.is_unfinished_match() {
            remark.0 = Some(Remark::NoReviewYet);
        }
    }
    if good_moves.read().count() > 0 {
        remark.0 = Some(Remark::AlsoGood);
    }
    if deep_lines.read().count() > 0 {
        remark.0 = Some(Remark::LineTooDeep);
    }
    if declined_draws.read().count() > 0 {
        remark.0 = Some(Remark::DrawDeclined);
    }
}
