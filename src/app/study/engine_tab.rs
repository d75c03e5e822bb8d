//! The engine's switch, its bar and its lines, and the switches of what the board shows.

use bevy_egui::egui::{Align2, CornerRadius, Rect, Sense, Stroke, Ui, Vec2, lerp, pos2, vec2};

use super::context::PanelContext;
use crate::{
    app::{
        art::{Icon, pixels::colour},
        table::{EngineLine, Request, StudyTools},
        widgets::{Gui, Symbol, column_width, plain, strong},
    },
    engine::{Score, win_chance},
    rules::{Game, GameKind, History, Outcome, Player, WallSize},
    text::Texts,
};

const BAR_HEIGHT: f32 = 24.0;
const LINE_HEIGHT: f32 = 34.0;
const LINES: usize = 3;
const SCORE_WIDTH: f32 = 50.0;
/// Where the depth and the chance of a draw begin and end, across the row of the switch.
const SUMMARY_SPAN: [f32; 2] = [0.3, 0.75];
const PLIES_SHOWN: usize = 8;

pub fn show(
    ui: &mut Ui,
    context: &PanelContext,
    tools: &mut StudyTools,
    requests: &mut Vec<Request>,
) {
    let PanelContext { gui, game, .. } = context;
    let mut is_on = game.table.engine_is_on();
    let row = ui.scope(|ui| gui.switch(ui, "engine", &mut is_on));
    if row.inner {
        requests.push(Request::Engine(is_on));
    }
    if let Some(best) = context.engine.lines.first() {
        summary(ui, gui, row.response.rect, best);
    }
    if game.table.engine_is_on() {
        ui.scope(|ui| {
            ui.spacing_mut().item_spacing.y = 3.0;
            for index in 0..LINES {
                line_row(ui, context, index, tools, requests);
            }
        });
    }
    match game.rules.game().kind() {
        GameKind::Eyvan => race_buttons(ui, gui, tools),
        GameKind::Surakarta => _ = gui.switch(ui, "show-captures", &mut tools.shows_facts),
    }
}

fn summary(ui: &Ui, gui: &Gui, row: Rect, best: &EngineLine) {
    let [left, right] = SUMMARY_SPAN.map(|share| lerp(row.x_range(), share));
    let percent = (100.0 * best.draw).round() as u8;
    for (below_middle, text) in [
        (
            -8.0,
            gui.texts
                .with("engine-depth", [("depth", best.depth.into())]),
        ),
        (
            8.0,
            gui.texts.with("draw-chance", [("value", percent.into())]),
        ),
    ] {
        let (at, ink) = (
            pos2(left, row.center().y + below_middle),
            gui.colour(|menu| menu.text),
        );
        gui.paint_fitted_line(ui, at, &text, plain(13.0), ink, right - left);
    }
}

fn race_buttons(ui: &mut Ui, gui: &Gui, tools: &mut StudyTools) {
    let width = column_width(ui, 3);
    ui.horizontal_top(|ui| {
        let mut pressed = |key, symbol: Symbol, is_lit| {
            let button = gui.button(key).under(symbol).width(width);
            button.lit(is_lit).show(ui)
        };
        tools.shows_facts ^= pressed("show-ways", Icon::Map.into(), tools.shows_facts);
        for (key, size) in [
            ("wall-map-long", WallSize::Long),
            ("wall-map-short", WallSize::Short),
        ] {
            let is_shown = tools.wall_map == Some(size);
            if pressed(key, Symbol::Wall(size), is_shown) {
                tools.wall_map = Some(size).filter(|_| !is_shown);
            }
        }
    });
}

/// Each player's colour fills as much of it as their chance.
pub fn chance_bar(ui: &mut Ui, context: &PanelContext) {
    let (gui, rules) = (&context.gui, &context.game.rules);
    let size = vec2(ui.available_width(), BAR_HEIGHT);
    let (rect, response) = ui.allocate_exact_size(size, Sense::hover());
    gui.register(ui, "chance-bar", &response);
    let known = context.engine.chance_of_p1;
    let split = lerp(rect.x_range(), known.unwrap_or(0.5));
    let (left, right) = rect.split_left_right_at_x(split);
    let halves = [
        (Player::One, left, Align2::LEFT_CENTER, 1.0),
        (Player::Two, right, Align2::RIGHT_CENTER, -1.0),
    ];
    for (player, part, ..) in halves {
        let fill = colour(rules.sides()[player].colour(&gui.theme));
        let painter = ui.painter().with_clip_rect(part.intersect(ui.clip_rect()));
        painter.rect_filled(rect, CornerRadius::same(6), fill);
    }
    let panel = gui.colour(|menu| menu.panel);
    ui.painter()
        .vline(split, rect.y_range(), Stroke::new(2.0, panel));
    let Some(chance) = known else { return };
    let first = (chance * 100.0).round() as u8;
    gui.describe(ui, rect, || {
        let name = gui.texts.player(rules.record(), Player::One);
        gui.texts.with(
            "said-chance",
            [("name", name.into()), ("value", first.into())],
        )
    });
    for ((player, _, end, inwards), percent) in halves.into_iter().zip([first, 100 - first]) {
        let chip = end.anchor_size(
            end.pos_in_rect(&rect.shrink(2.0)),
            vec2(64.0, BAR_HEIGHT - 4.0),
        );
        ui.painter().rect_filled(chip, 5, panel);
        let token = end.anchor_size(end.pos_in_rect(&chip), Vec2::splat(chip.height()));
        gui.paint_token(
            ui.painter(),
            token,
            rules.game().kind(),
            rules.sides()[player],
        );
        ui.painter().text(
            chip.center() + vec2(inwards * 9.0, 0.0),
            Align2::CENTER_CENTER,
            gui.texts.with("percent", [("value", percent.into())]),
            strong(14.0),
            gui.colour(|menu| menu.text),
        );
    }
}

/// A row without a line keeps its room, so that nothing below it jumps.
fn line_row(
    ui: &mut Ui,
    context: &PanelContext,
    index: usize,
    tools: &mut StudyTools,
    requests: &mut Vec<Request>,
) {
    let (gui, history) = (&context.gui, context.game.rules.history());
    let size = vec2(ui.available_width(), LINE_HEIGHT);
    let name = format!("engine-line-{}", index + 1);
    let line = context.engine.lines.get(index);
    let tile = |ui: &mut Ui| gui.tile(ui, &name, size, gui.theme.menu.button);
    // While the first lines are on their way, the row keeps the keys' focus.
    let is_enabled = line.is_some() || context.engine.is_thinking();
    let response = ui.add_enabled(is_enabled, tile);
    let Some(line) = line else {
        return gui.name(&response, || gui.texts.get("said-no-line"));
    };
    gui.add_detail(&response, || context.words.plain_move(line.moves[0]));
    paint_line(ui, gui, response.rect, index, line, history);
    if response.hovered() || response.has_focus() {
        tools.pointed_line = Some(index);
    }
    if response.clicked() {
        requests.push(Request::Play(line.moves[0]));
    }
}

fn paint_line(ui: &Ui, gui: &Gui, rect: Rect, index: usize, line: &EngineLine, history: &History) {
    let (ink, muted) = (
        gui.colour(|menu| menu.text),
        gui.colour(|menu| menu.muted_text),
    );
    let start = rect.left_center() + vec2(8.0, 0.0);
    gui.paint_line(
        ui,
        start,
        &(index + 1).to_string(),
        plain(13.0),
        muted,
        14.0,
    );
    let score = score_text(line, history, gui.texts);
    let width = SCORE_WIDTH.max(gui.text_width(&score, strong(15.0)) + 8.0);
    gui.paint_line(
        ui,
        start + vec2(16.0, 0.0),
        &score,
        strong(15.0),
        ink,
        width,
    );
    let moves = line.moves.iter().take(PLIES_SHOWN);
    let moves = Vec::from_iter(moves.map(|&mv| gui.texts.notation(mv))).join(" ");
    let at = start + vec2(16.0 + width, 0.0);
    gui.paint_line(ui, at, &moves, plain(15.0), ink, rect.right() - at.x - 6.0);
}

/// The score is seen from the side of the player to move.
fn score_text(line: &EngineLine, history: &History, texts: &Texts) -> String {
    let mover = history.mover();
    // Without the whole line the bonuses are not known, and the count may be too high.
    let turns = |winner, plies: u32| {
        let counted = turns_to_win(line, history, winner);
        counted.unwrap_or(plies.div_ceil(2)).max(1)
    };
    match line.score {
        Score::Win(plies) => texts.with("wins-in", [("turns", turns(mover, plies).into())]),
        Score::Loss(plies) => texts.with(
            "loses-in",
            [("turns", turns(mover.opponent(), plies).into())],
        ),
        Score::Draw => texts.get("proved-draw"),
        Score::Centi(_) => {
            let percent = (100.0 * win_chance(history.game(), line.score)).round();
            texts.with(
                "percent",
                [("value", (percent.clamp(1.0, 99.0) as u8).into())],
            )
        }
    }
}

/// `None` unless the line runs to the end of the game.
fn turns_to_win(line: &EngineLine, history: &History, winner: Player) -> Option<u32> {
    let (game, mut position, mut turns) = (history.game(), *history.position(), 0);
    for &mv in &line.moves {
        let (next, _) = game.play(&position, mv).ok()?;
        turns += u32::from(game.mover(&position) == winner && game.mover(&next) != winner);
        position = next;
    }
    (game.decided(&position)?.outcome == Outcome::Win(winner)).then_some(turns)
}
