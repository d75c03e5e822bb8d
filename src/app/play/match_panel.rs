//! The panel during a match.

use bevy::prelude::*;
use bevy_egui::egui::Ui;

use super::{
    end_game::{DRAW_DIALOG, RESIGN_DIALOG},
    offers::Offers,
    seats::{CARD_HEIGHT, SeatState, seat_card},
};
use crate::{
    app::{
        art::Icon,
        base::{Awaited, Delayed, Navigation, Players},
        board::{Viewpoint, Words},
        table::{Coach, CurrentGame, Earnings, Permissions, Request, SeriesScore},
        table_screen::{BUTTON_ROW_HEIGHT, TableLayout, back_to_study_button, move_list},
        widgets::{GAP, Gui, TOUCH_SIZE, column_width},
    },
    players::Unrated,
    rules::{ByPlayer, Player},
};

const LARGE_BUTTON_HEIGHT: f32 = 76.0;

pub fn show_match_panel(
    gui: Res<Gui>,
    mut layout: ResMut<TableLayout>,
    game: CurrentGame,
    coach: Res<Coach>,
    players: Res<Players>,
    score: Res<SeriesScore>,
    earnings: Res<Earnings>,
    viewpoint: Res<Viewpoint>,
    awaited: Res<Awaited>,
    mut standings: Local<Delayed<ByPlayer<SeatState>>>,
    mut navigation: Navigation,
    mut offers: Offers,
    words: Words,
) {
    let (ui, rules) = (&mut gui.ui_in(layout.panel, "match-panel"), &game.rules);
    let standings = standings.get(awaited.is_something(), || {
        ByPlayer(Player::BOTH.map(|player| SeatState::of(player, &gui, rules, &score)))
    });
    let (is_over, is_hint_next) = (
        rules.verdict().is_some() && !awaited.is_something(),
        !awaited.is_something() && coach.is_hint_next(&game, &players),
    );
    let Permissions { undo, hints, .. } = game.permissions();
    let has_help = undo || hints;
    let has_way_back = game.allows(&Request::BackToStudy);
    let rows = f32::from(u8::from(is_over) + u8::from(has_way_back));
    let height = match layout.is_simple() {
        true => {
            (layout.panel.height() - LARGE_BUTTON_HEIGHT - rows * (TOUCH_SIZE + GAP)) / 2.0 - GAP
        }
        false => CARD_HEIGHT,
    };
    // The cards are in the order in which the players sit.
    for player in [viewpoint.near_player().opponent(), viewpoint.near_player()] {
        seat_card(
            ui,
            &gui,
            rules,
            &players,
            player,
            &standings[player],
            height,
        );
    }
    if has_way_back && back_to_study_button(ui, &gui) {
        offers.requests.write(Request::BackToStudy);
    }
    if layout.is_simple() {
        layout.notice_bottom = ui.cursor().top() - GAP;
        if is_over {
            offers.show(ui, &gui, 1);
        }
        if has_help || is_over {
            offers
                .requests
                .write_batch(simple_buttons(ui, &gui, &game, is_over, is_hint_next));
        }
        return;
    }
    let requests = &mut offers.requests;
    if game.concerns_a_rating() {
        let unrated = Player::BOTH.map(|seat| game.unrated(seat, &earnings, &players));
        gui.note(
            ui,
            gui.texts.get(match unrated {
                [None, None] => "rated-game",
                // One of two players can have had help, and the other none.
                [Some(Unrated::Helped), None] | [None, Some(Unrated::Helped)] => "helped-game",
                [Some(Unrated::Helped), _] if rules.verdict().is_none() => "helped-game",
                _ => "unrated-game",
            }),
        );
    }

    let rows = if has_help {
        2.0 * BUTTON_ROW_HEIGHT + GAP
    } else {
        BUTTON_ROW_HEIGHT
    };
    layout.notice_bottom = move_list(ui, &words, rows, requests);
    let width = column_width(ui, 3);
    let button = |key, icon: Icon| gui.button(key).under(icon).width(width);
    if has_help {
        ui.horizontal_top(|ui| {
            let buttons = [
                (button("undo", Icon::Undo), Request::Undo),
                (button("redo", Icon::Redo), Request::Redo),
                (
                    button("hint", Icon::Hint)
                        .main(is_hint_next)
                        .lit(is_hint_next || coach.is_finding_hint()),
                    Request::Hint,
                ),
            ];
            for (button, request) in buttons {
                if button.enabled(game.allows(&request)).show(ui) {
                    requests.write(request);
                }
            }
        });
    }
    ui.horizontal_top(|ui| {
        if is_over {
            let width = column_width(ui, 2);
            let (key, icon, request) = if game.allows(&Request::Rematch) {
                ("rematch", Icon::Reset, Request::Rematch)
            } else {
                (game.way_out(), Icon::Trophy, Request::Leave)
            };
            if button(key, icon).width(width).main(true).show(ui) {
                requests.write(request);
            }
            if button("review", Icon::Chart).width(width).show(ui) {
                requests.write(Request::FindMistakes);
            }
            return;
        }
        let can_end = rules.has_person() && game.is_unfinished_match();
        let draw_width = width.max(gui.caption_width("draw"));
        if button("draw", Icon::Handshake)
            .width(draw_width)
            .enabled(can_end)
            .show(ui)
        {
            navigation.open_dialog(DRAW_DIALOG);
        }
        let width = column_width(ui, 2);
        let button = |key, icon: Icon| button(key, icon).width(width);
        if button("resign", Icon::Flag).enabled(can_end).show(ui) {
            navigation.open_dialog(RESIGN_DIALOG);
        }
        if rules.record().clock.is_some() || !rules.has_person() {
            if button("pause", Icon::Pause)
                .lit(game.table.is_paused())
                .show(ui)
            {
                requests.write(Request::Pause(!game.table.is_paused()));
            }
            return;
        }
        let can_review = game.allows(&Request::FindMistakes) && !rules.history().moves().is_empty();
        if button("review", Icon::Chart).enabled(can_review).show(ui) {
            requests.write(Request::FindMistakes);
        }
    });
}

/// Undo, and a hint or at the end a review.
fn simple_buttons(
    ui: &mut Ui,
    gui: &Gui,
    game: &CurrentGame,
    is_over: bool,
    is_hint_next: bool,
) -> Option<Request> {
    let second = if is_over {
        ("review", Icon::Chart, Request::FindMistakes)
    } else {
        ("hint", Icon::Hint, Request::Hint)
    };
    let (width, mut pressed) = (column_width(ui, 2), None);
    ui.horizontal_top(|ui| {
        for (key, icon, request) in [("undo", Icon::Undo, Request::Undo), second] {
            let button = gui
                .button(key)
                .under(icon)
                .width(width)
                .height(LARGE_BUTTON_HEIGHT);
            if button
                .main(is_hint_next && key == "hint")
                .enabled(game.allows(&request))
                .show(ui)
            {
                pressed = Some(request);
            }
        }
    });
    pressed
}
