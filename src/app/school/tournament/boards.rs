//! A round's boards, as large as the screen allows. A tap on a name makes that player the winner.

use bevy_egui::egui::{Align2, Rect, Response, ScrollArea, Ui, UiBuilder, Vec2, vec2};

use crate::{
    app::{
        art::Icon,
        school::OpenTournament,
        widgets::{GAP, Gui, SCROLL_BAR, TOUCH_SIZE, strong, turn_pages},
    },
    rules::{ByPlayer, Outcome, Player},
    school::pairing::{Board, BoardResult, Entrant, Points},
};

const SEAM: f32 = 2.0;
const LEAST_HEIGHT: f32 = 2.0 * TOUCH_SIZE + SEAM;
const MOST_HEIGHT: f32 = 170.0;
const NARROWEST: f32 = 300.0;
/// A card's width over its height at which a usual name just fills its row.
const USUAL_SHAPE: f32 = 3.9;
/// Of a row's height.
const NAME_SIZE: f32 = 0.68;

pub enum Tap {
    /// `None` clears it.
    Result(ByPlayer<Entrant>, Option<BoardResult>),
    /// The board's number was pressed.
    More(ByPlayer<Entrant>),
    PlayOnScreen(ByPlayer<Entrant>),
}

/// The number of columns that gives the largest names, and a card's size. Where they cannot all
/// fit, the cards are of the least height and scroll.
fn lay_out(count: usize, room: Vec2) -> (usize, Vec2) {
    let size = |columns: usize, room: Vec2| {
        let cells = vec2(columns as f32, count.div_ceil(columns) as f32);
        (room + Vec2::splat(GAP)) / cells - Vec2::splat(GAP + 0.1)
    };
    let most = ((room.x / NARROWEST) as usize).max(1);
    let fitting = (1..=most).map(|columns| (columns, size(columns, room)));
    let name_size = |card: Vec2| card.y.min(MOST_HEIGHT).min(card.x / USUAL_SHAPE);
    let best = fitting
        .filter(|(_, card)| card.y >= LEAST_HEIGHT)
        .max_by(|one, other| name_size(one.1).total_cmp(&name_size(other.1)));
    match best {
        Some((columns, card)) => (columns, vec2(card.x, card.y.min(MOST_HEIGHT))),
        None => (
            most,
            vec2(size(most, room - Vec2::X * SCROLL_BAR).x, LEAST_HEIGHT),
        ),
    }
}

pub fn show_boards(ui: &mut Ui, gui: &Gui, open: &OpenTournament, round: usize) -> Option<Tap> {
    let boards = Vec::from_iter(open.table.rounds()[round].numbered());
    let (columns, size) = lay_out(boards.len(), ui.available_size());
    let mut tap = None;
    let area = ScrollArea::vertical().id_salt(round).auto_shrink(false);
    area.show(ui, |ui| {
        turn_pages(ui);
        for boards in boards.chunks(columns) {
            ui.horizontal(|ui| {
                for &(number, board) in boards {
                    let (_, rect) = ui.allocate_space(size);

                    tap = show_board(ui, gui, open, rect, number, board).or(tap.take());
                }
            });
        }
    });
    tap
}

fn show_board(
    ui: &mut Ui,
    gui: &Gui,
    open: &OpenTournament,
    card: Rect,
    number: usize,
    board: &Board,
) -> Option<Tap> {
    let unit = (card.height().min(card.width() / USUAL_SHAPE) / 2.0).max(TOUCH_SIZE);
    let (plate, rest) = card.split_left_right_at_x(card.left() + unit);
    let (names, side) = rest.split_left_right_at_x(rest.right() - unit);
    let halves = |rect: Rect| {
        let (upper, lower) = rect.split_top_bottom_at_fraction(0.5);
        [
            upper.with_max_y(upper.bottom() - SEAM / 2.0),
            lower.with_min_y(lower.top() + SEAM / 2.0),
        ]
    };
    let menu = &gui.theme.menu;
    let is_visible = ui.is_rect_visible(card);
    let painter = ui.new_child(UiBuilder::new().max_rect(card));
    let mut tile = |rect: Rect, name: &str, label: &str, fill| -> Response {
        let name = format!("board-{number}-{name}");
        let ui = &mut ui.new_child(UiBuilder::new().id_salt(&name).max_rect(rect));
        let response = gui.tile(ui, &name, rect.size(), fill);
        gui.name(&response, || {
            gui.texts.with(
                "said-at-board",
                [("number", number.into()), ("what", label.into())],
            )
        });
        if fill == menu.accent {
            gui.add_detail(&response, || gui.texts.get("said-result"));
        }
        response
    };
    let toggle = |outcome: Outcome| {
        Tap::Result(
            board.seats,
            Some(outcome.into()).filter(|&new| board.result != Some(new)),
        )
    };
    let mut tap = None;

    let rows = halves(names.with_max_x(names.right() - SEAM));
    for (seat, row) in Player::BOTH.into_iter().zip(rows) {
        let has_won = board
            .result
            .is_some_and(|result| result.points(seat) == Points::WIN);
        let fill = if has_won { menu.accent } else { menu.panel };
        let name = open.label(board.seats[seat]);
        let label = gui.texts.with("said-wins", [("name", name.into())]);
        if tile(row, &format!("win-{}", seat.number()), &label, fill).clicked() {
            tap = Some(toggle(Outcome::Win(seat)));
        }
        if is_visible {
            paint_name(&painter, gui, row, unit, name, seat, board.result);
        }
    }

    let ([draw, screen], is_drawn) = (halves(side), board.result == Some(Outcome::Draw.into()));
    let fill = if is_drawn { menu.accent } else { menu.button };
    if tile(draw, "draw", &gui.texts.get("outcome-draw"), fill).clicked() {
        tap = Some(toggle(Outcome::Draw));
    }
    let ink = gui.colour(|menu| menu.text);
    let half_ink = if is_drawn {
        gui.colour(|menu| menu.on_accent)
    } else {
        ink
    };
    painter.painter().text(
        draw.center(),
        Align2::CENTER_CENTER,
        "½",
        strong(unit * 0.6),
        half_ink,
    );
    if board.result.is_none() {
        let label = gui.texts.get("play-on-screen");
        if tile(screen, "screen", &label, menu.button)
            .on_hover_text(&label)
            .clicked()
        {
            tap = Some(Tap::PlayOnScreen(board.seats));
        }
        let icon = Rect::from_center_size(screen.center(), Vec2::splat(unit * 0.55));
        gui.paint_icon(painter.painter(), icon, Icon::Monitor, ink);
    }
    let label = gui.texts.get("board-more");
    if tile(
        plate.with_max_x(plate.right() - SEAM),
        "more",
        &label,
        menu.button,
    )
    .on_hover_text(&label)
    .clicked()
    {
        tap = Some(Tap::More(board.seats));
    }
    let dots = Rect::from_center_size(
        plate.center_bottom() - vec2(SEAM / 2.0, 12.0),
        Vec2::splat(20.0),
    );
    gui.paint_icon(
        painter.painter(),
        dots,
        Icon::More,
        gui.colour(|menu| menu.muted_text),
    );
    let size = unit * if number < 100 { 0.8 } else { 0.55 };
    painter.painter().text(
        plate.center(),
        Align2::CENTER_CENTER,
        number,
        strong(size),
        ink,
    );
    tap
}

/// Before it stands a mark for whoever starts, or the points once there is a result.
fn paint_name(
    ui: &Ui,
    gui: &Gui,
    row: Rect,
    unit: f32,
    name: &str,
    seat: Player,
    result: Option<BoardResult>,
) {
    let ink = match result.map(|result| result.points(seat)) {
        Some(Points::WIN) => gui.colour(|menu| menu.on_accent),
        Some(Points::ZERO) => gui.colour(|menu| menu.muted_text),
        _ => gui.colour(|menu| menu.text),
    };
    let (size, lead) = ((unit * NAME_SIZE).round(), unit * 0.6);
    let mark = Rect::from_center_size(
        row.left_center() + vec2(lead * 0.55, 0.0),
        Vec2::splat(lead * 0.85),
    );
    match result {
        Some(result) => {
            let points = result.sign(seat);
            ui.painter().text(
                mark.center(),
                Align2::CENTER_CENTER,
                points,
                strong(
                    size * if result == Outcome::Draw.into() {
                        0.65
                    } else {
                        0.85
                    },
                ),
                ink,
            );
        }
        None if seat == Player::One => {
            gui.paint_icon(
                ui.painter(),
                mark,
                Icon::Play,
                gui.colour(|menu| menu.accent),
            );
        }
        None => {}
    }
    let (at, width) = (
        row.left_center() + vec2(lead * 1.1, 0.0),
        row.width() - lead * 1.1 - GAP / 2.0,
    );
    gui.paint_fitted_line(ui, at, name, strong(size), ink, width);
}
