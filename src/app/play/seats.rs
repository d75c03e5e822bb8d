//! A card for each player: name, clock, what they hold and what they have won.

use std::time::Duration;

use bevy_egui::egui::{Align2, Rect, RichText, Stroke, StrokeKind, Ui, Vec2, pos2, vec2};

use crate::{
    app::{
        art::{Icon, pixels::colour},
        base::Players,
        board::game_board,
        table::{Rules, SeriesScore},
        widgets::{CORNER, GAP, Gui, Symbol, centred, plain, strong},
    },
    rules::Player,
};

/// The height of a card with a small face. A higher one has a large face above this row.
pub const CARD_HEIGHT: f32 = 56.0;
const LARGEST_FACE: f32 = 120.0;
const LOW_ON_TIME: Duration = Duration::from_secs(20);

/// What a move changes on a card.
pub struct SeatState {
    is_to_move: bool,
    holding: String,
    /// `None` until a game has ended.
    wins: Option<String>,
}

impl SeatState {
    pub fn of(player: Player, gui: &Gui, rules: &Rules, score: &SeriesScore) -> Self {
        Self {
            is_to_move: rules.mover() == player && rules.verdict().is_none(),
            holding: game_board(rules).holding(player, gui.texts),
            wins: (!score.is_empty()).then(|| score.wins(player).to_string()),
        }
    }
}

pub fn seat_card(
    ui: &mut Ui,
    gui: &Gui,
    rules: &Rules,
    players: &Players,
    player: Player,
    standing: &SeatState,
    height: f32,
) {
    let menu = &gui.theme.menu;
    let (_, card) = ui.allocate_space(vec2(ui.available_width(), height));
    gui.describe(ui, card, || {
        let mut parts = vec![
            gui.texts.seated(rules.record(), player),
            standing.holding.clone(),
        ];
        parts.extend(
            standing
                .wins
                .iter()
                .map(|wins| format!("{}: {wins}", gui.texts.get("running-score"))),
        );
        // Whole minutes, or a screen reader that rests here would never stop.
        let minutes = rules
            .record()
            .clock
            .map(|clock| clock.left[player].as_secs().div_ceil(60));
        parts.extend(
            minutes.map(|count| gui.texts.with("said-countdown", [("count", count.into())])),
        );
        parts.join(", ")
    });
    let (above, rect) = card.split_top_bottom_at_y(card.bottom() - CARD_HEIGHT);
    let side = rules.sides()[player];
    let (fill, edge) = if standing.is_to_move {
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
        .rect(card, CORNER, colour(fill), edge, StrokeKind::Inside);
    let token = Rect::from_center_size(rect.left_center() + vec2(28.0, 0.0), Vec2::splat(38.0));
    let mut piece = token;
    let seat = &rules.record().seats[player];
    let picture = seat
        .profile
        .and_then(|id| players.get(id))
        .map(Symbol::from);
    let face = seat.computer.map(Symbol::Portrait).or(picture);
    if height > CARD_HEIGHT {
        let mut room = above.with_min_y(above.top() + GAP);
        if let Some(level) = seat.computer {
            let (taste, ink) = (
                gui.texts.taste(rules.game().kind(), level),
                colour(menu.text),
            );
            let galley = ui.painter().layout_job(centred(
                &taste,
                plain(14.5),
                ink,
                room.width() - 2.0 * GAP,
            ));
            room.max.y -= galley.size().y + GAP / 2.0;
            ui.painter()
                .galley(room.center_bottom() + Vec2::Y * GAP / 2.0, galley, ink);
        }
        let frame =
            Rect::from_center_size(room.center(), Vec2::splat(room.height().min(LARGEST_FACE)));
        gui.paint_face(ui, frame, face, side);
    } else if let Some(symbol) = face {
        gui.paint_symbol(ui, token.expand(2.0), symbol, edge.color);
        piece = Rect::from_center_size(token.right_bottom() - Vec2::splat(6.0), Vec2::splat(22.0));
    }
    gui.paint_token(ui.painter(), piece, rules.game().kind(), side);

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
    if let Some(wins) = &standing.wins {
        let (at, text_ends) = if clock.is_some() {
            (upper, &mut name_ends)
        } else {
            (lower, &mut holding_ends)
        };
        *text_ends = ui
            .painter()
            .text(at, Align2::RIGHT_CENTER, wins, strong(15.0), ink)
            .left()
            - 20.0;
        let cup = Rect::from_center_size(pos2(*text_ends + 9.0, at.y), Vec2::splat(15.0));
        gui.paint_icon(ui.painter(), cup, Icon::Trophy, muted);
    }
    let name = gui.texts.seated(rules.record(), player);
    let left = token.right() + 8.0;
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
        &standing.holding,
        plain(13.5),
        muted,
        holding_ends - left,
    );
}

pub fn running_score(ui: &mut Ui, gui: &Gui, score: &SeriesScore, name: impl Fn(Player) -> String) {
    let wins = Player::BOTH.map(|player| format!("{}: {}", name(player), score.wins(player)));
    ui.label(RichText::new(wins.join("   ·   ")).font(strong(17.0)));
    if score.draws() > 0 {
        gui.note(
            ui,
            gui.texts.with("draws", [("count", score.draws().into())]),
        );
    }
}
