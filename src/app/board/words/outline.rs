//! Gives a screen reader the board as a grid, with its racks and grooves.

use bevy::prelude::*;
use bevy_egui::egui::{self, Id};

use super::{MarksInWords, Words};
use crate::{
    app::{
        base::AppSystems,
        board::{
            BoardArea, Layout, Target,
            input::{Chooser, KeyCursor},
        },
        table::TableMode,
        widgets::{BoardOutline, Gui, Place},
    },
    rules::Player,
};

/// Of a square's side.
const GROOVE_SIZE: f32 = 0.4;

pub(super) fn plugin(app: &mut App) {
    let is_wanted = |gui: Res<Gui>| gui.has_reader;
    app.add_systems(
        Update,
        offer_board.in_set(AppSystems::Draw).run_if(is_wanted),
    );
}

fn offer_board(
    words: Words,
    chooser: Chooser,
    cursor: Res<KeyCursor>,
    area: Res<BoardArea>,
    marks: Res<MarksInWords>,
) {
    let Some(rect) = area.rect.filter(|_| words.game.mode() != TableMode::Empty) else {
        return;
    };
    let (texts, game) = (words.gui.texts, words.game.rules.game());
    let layout = Layout::of(game);
    let place = |target: Target| {
        let at = target.place(&layout);
        let share = match target {
            Target::Square(_) | Target::Rack(..) => 1.0,
            Target::Groove(_) | Target::LaidWall(_) => GROOVE_SIZE,
        };
        let size = egui::Vec2::splat(share * words.projection.scale_at(at));
        Place {
            id: Id::new(target),
            name: words.target(target),
            rect: egui::Rect::from_center_size(words.projection.project(at), size),
        }
    };
    let up = words.projection.board_axis_upwards();
    let on_screen = |target: &Target| {
        let at = target.place(&layout).truncate();
        [up, up.perp()].map(|axis| -(2.0 * at.dot(axis.as_vec2())).round() as i32)
    };
    let mut targets = chooser.reachable();
    targets.sort_by_key(on_screen);
    let only =
        |is_wanted: fn(&Target) -> bool| Vec::from_iter(targets.iter().copied().filter(is_wanted));
    let squares = only(|target| matches!(target, Target::Square(_)));
    let rows = squares.chunk_by(|one, next| on_screen(one)[0] == on_screen(next)[0]);
    let grooves = only(|target| matches!(target, Target::Groove(_) | Target::LaidWall(_)));
    let racks = words
        .players()
        .into_iter()
        .flat_map(|owner| layout.racks(owner));
    words.gui.offer_board(BoardOutline {
        heading: words.heading(),
        mode: Id::new(words.game.mode()),
        name: texts.with(
            "said-board",
            [
                ("columns", game.columns().into()),
                ("rows", game.rows().into()),
            ],
        ),
        help: texts.get("said-board-help"),
        rect,
        rows: rows
            .map(|row| row.iter().copied().map(place).collect())
            .collect(),
        grooves: grooves.into_iter().map(place).collect(),
        racks: racks.map(place).collect(),
        marks: marks.0.clone(),
        cursor: Id::new(cursor.target(&chooser, &chooser.horse_choices())),
    });
}

impl Words<'_> {
    fn heading(&self) -> String {
        let (texts, rules) = (self.gui.texts, &self.game.rules);
        let subject = match (self.game.practice(), self.game.study()) {
            (Some(practice), _) => practice.exercise.title.get(texts.language()).into(),
            (_, Some(study)) => format!(
                "{}, {}",
                texts.get("said-study-board"),
                texts.study_title(study.record())
            ),
            _ if self.game.mode() == TableMode::Editor => texts.get("editor"),
            _ => self.list(Player::BOTH.map(|player| texts.seated(rules.record(), player))),
        };
        format!("{}: {subject}", texts.get(rules.info().id))
    }
}
