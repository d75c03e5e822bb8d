//! A card for each player: name, clock, what they hold and what they have won.

use std::time::Duration;

use bevy_egui::egui::{Align2, Rect, Stroke, StrokeKind, Ui, Vec2, pos2, vec2};

use crate::{
    app::{
        art::{Icon, pixels::colour},
        board::game_board,
        game::{Rules, Score},
        widgets::{CORNER, Gui, plain, strong},
    },
    rules::Player,
};

const LOW_ON_TIME: Duration = Duration::from_secs(20);

pub fn seat_card(ui: &mut Ui, gui: &Gui, rules: &Rules, score: &Score, player: Player) {
    let menu = &gui.theme.menu;
    let (_, rect) = ui.allocate_space(vec2(ui.available_width(), 56.0));
    let (side, is_to_move) = (
        rules.sides()[player],
        rules.mover() == player && rules.verdict().is_none(),
    );
    let (fill, edge) = if is_to_move {
        (
            menu.button,
            Stroke::new(
                3.0,
                colour(side.colour(&gui.theme).legible_on(menu.panel, 3.0)),
            ),
        )
    } else {
        (menu.panel, Stroke::new(1.0, colour(menu.border)))
    };
    ui.painter()
        .rect(rect, CORNER, colour(fill), edge, StrokeKind::Inside);
    let token = Rect::from_center_size(rect.left_center() + vec2(28.0, 0.0), Vec2::splat(38.0));
    gui.paint_token(ui.painter(), token, rules.game().kind(), side);

    let (ink, muted) = (colour(menu.text), colour(menu.muted_text));
    let (upper, lower) = (
        rect.right_center() + vec2(-12.0, -10.0),
        rect.right_center() + vec2(-12.0, 11.0),
    );
    // The clock stands on the lower line, so that the name has the whole of the upper one.
    let clock = rules.record().clock;
    let (mut name_ends, mut holding_ends) = (upper.x, lower.x);
    if let Some(clock) = clock {
        let (left, seconds) = (
            clock.left[player],
            clock.left[player].as_millis().div_ceil(1000),
        );
        let tone = if left < LOW_ON_TIME {
            colour(menu.warning)
        } else {
            ink
        };
        let time = format!("{}:{:02}", seconds / 60, seconds % 60);
        holding_ends = ui
            .painter()
            .text(lower, Align2::RIGHT_CENTER, time, strong(18.0), tone)
            .left()
            - 6.0;
    }
    if !score.is_empty() {
        let (at, text_ends) = if clock.is_some() {
            (upper, &mut name_ends)
        } else {
            (lower, &mut holding_ends)
        };
        *text_ends = ui
            .painter()
            .text(
                at,
                Align2::RIGHT_CENTER,
                score.wins(player),
                strong(15.0),
                ink,
            )
            .left()
            - 20.0;
        let cup = Rect::from_center_size(pos2(*text_ends + 9.0, at.y), Vec2::splat(15.0));
        gui.paint_icon(ui.painter(), cup, Icon::Trophy, muted);
    }
    let (name, holding) = (
        gui.texts.player(rules.record(), player),
        game_board(rules).holding(player, gui.texts),
    );
    let left = token.right() + 6.0;
    gui.paint_fitted_line(
        ui,
        pos2(left, upper.y),
        &name,
        strong(16.0),
        ink,
        name_ends - left,
    );
    gui.paint_fitted_line(
        ui,
        pos2(left, lower.y),
        &holding,
        plain(13.5),
        muted,
        holding_ends - left,
    );
}
