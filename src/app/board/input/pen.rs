//! Drawing on the study board: a drag makes an arrow, and a tap a circle.

use bevy::prelude::*;

use super::picking::{PickMode, pick};
use crate::{
    app::{
        board::{BoardArea, BoardProjection, Selection, Target},
        table::{CurrentGame, Request, StudyEdit, StudyTools},
        widgets::{Gui, is_cancellation},
    },
    record::Drawing,
    rules::Square,
};

pub fn is_drawing(game: CurrentGame, tools: Res<StudyTools>) -> bool {
    game.study().is_some() && tools.pen.is_some()
}

pub fn draw_with_pointer(
    mut tools: ResMut<StudyTools>,
    mut selection: ResMut<Selection>,
    mut was_pressed: Local<bool>,
    game: CurrentGame,
    area: Res<BoardArea>,
    projection: Res<BoardProjection>,
    gui: Res<Gui>,
    mut requests: MessageWriter<Request>,
) {
    let target = area
        .pointer
        .and_then(|point| pick(&projection, &game.rules, PickMode::Squares, point));
    let square = match target {
        Some(Target::Square(square)) => Some(square),
        _ => None,
    };
    if gui
        .ctx
        .input(|input| input.events.iter().any(is_cancellation))
    {
        tools.stroke = None;
    }
    selection.let_go();
    selection.by_keys &= !area.is_pressed;
    if !selection.by_keys {
        (selection.pointed, selection.pointed_move) = (None, None);
    }
    match (
        std::mem::replace(&mut *was_pressed, area.is_pressed),
        area.is_pressed,
    ) {
        (false, true) => begin(&mut tools, square),
        (true, true) => extend(&mut tools, square),
        (true, false) => {
            extend(&mut tools, square);
            requests.write_batch(finish(&mut tools));
        }
        (false, false) => {}
    }
}

/// Enter puts the pen down on the cursor's square, and lifts it again.
pub fn draw_with_keys(tools: &mut StudyTools, square: Square, is_pressed: bool) -> Option<Request> {
    extend(tools, Some(square));
    if !is_pressed {
        return None;
    }
    let request = finish(tools);
    if request.is_none() {
        begin(tools, Some(square));
    }
    request
}

fn begin(tools: &mut StudyTools, square: Option<Square>) {
    tools.stroke = square.zip(tools.pen).map(|(from, ink)| Drawing {
        from,
        to: from,
        ink,
    });
}

fn extend(tools: &mut StudyTools, square: Option<Square>) {
    if let Some((stroke, square)) = tools.stroke.as_mut().zip(square) {
        stroke.to = square;
    }
}

fn finish(tools: &mut StudyTools) -> Option<Request> {
    let drawing = tools.stroke.take()?;
    Some(Request::EditStudy(StudyEdit::Draw(drawing)))
}
