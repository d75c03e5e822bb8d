//! Puzzles for young children: four large boards to a page, to draw on, and a key that is drawn too.

use kurbo::{Point, Rect, Size};

use super::board::Grid;
use super::document::{AREA, Document};
use super::style::Style;
use super::{Problem, answer};
use crate::rules::{Game, GameKind, Player};
use crate::text::Texts;

pub const EASY_PER_PAGE: usize = 4;
const CELL: Size = Size::new(89.0, 119.0);
const TASK_HEIGHT: f64 = 15.0;
const COORDINATE_ROOM: f64 = 5.0;
const TOKEN: f64 = 5.0;

/// `subject` stands below the title.
pub fn easy_sheet(problems: &[Problem], subject: &str, texts: &'static Texts) -> Document {
    let mut document = Document::new(texts.get("worksheet-title"), texts);
    for (title, is_key) in [("worksheet-title", false), ("worksheet-answers", true)] {
        for (page, problems) in problems.chunks(EASY_PER_PAGE).enumerate() {
            let top = document.headed_page(&texts.get(title), subject);
            for (index, problem) in problems.iter().enumerate() {
                let corner = Point::new(
                    [AREA.x0, AREA.x1 - CELL.width][index % 2],
                    top + CELL.height * (index / 2) as f64,
                );
                draw_problem(
                    &mut document,
                    corner,
                    page * EASY_PER_PAGE + index + 1,
                    problem,
                    is_key,
                );
            }
            let (style, mut y) = (Style::plain(9.5), AREA.y1 - 10.0);
            let note = match problems[0].diagram.rules.kind() {
                GameKind::Eyvan if is_key => "easy-key-how",
                GameKind::Surakarta if is_key => "easy-key-first-move",
                GameKind::Eyvan => {
                    y = document.figures_key(y, style);
                    "easy-how-eyvan"
                }
                GameKind::Surakarta => "easy-how-surakarta",
            };
            document.paragraph((AREA.x0, y), &texts.get(note), style);
            if !is_key {
                document.name_line();
            }
        }
    }
    document
}

fn draw_problem(
    document: &mut Document,
    corner: Point,
    number: usize,
    problem: &Problem,
    is_key: bool,
) {
    let (diagram, texts) = (&problem.diagram, document.texts);
    let (rules, mover) = (&diagram.rules, diagram.rules.mover(&diagram.position));
    let style = Style::strong(10.5).within(CELL.width - TOKEN - 3.0);
    document.piece(
        corner + (TOKEN / 2.0, TOKEN / 2.0),
        TOKEN,
        rules.kind(),
        mover,
    );
    let task = format!("{number}. {}. {}", diagram.turn(texts), diagram.task);
    document.paragraph(corner + (TOKEN + 1.5, 0.0), &task, style);

    let side = CELL.width - COORDINATE_ROOM - 1.0;
    let room = Rect::from_origin_size(corner + (COORDINATE_ROOM, TASK_HEIGHT), (side, side));
    let grid = Grid::fit(rules, Grid::extent(rules), room);
    document.coordinates(grid, 10.0);
    document.position(grid, rules, &diagram.position);

    let (small, mut y) = (
        Style::plain(9.0).within(CELL.width - 2.0),
        room.y1 + COORDINATE_ROOM + 0.5,
    );
    if is_key {
        answer::draw(document, grid, problem);
        document.paragraph((corner.x, y), &answer::sentence(problem, texts), small);
        return;
    }
    for player in Player::BOTH {
        document.piece(
            Point::new(corner.x + 2.0, y + 2.0),
            4.0,
            rules.kind(),
            player,
        );
        let mut facts = diagram.facts(player, texts);
        facts.retain(|fact| *fact != texts.get("diagram-none-spent"));
        let facts = format!("{} · {}", diagram.names[player], facts.join(" · "));
        document.text(
            (corner.x + 5.0, y + 2.0),
            &facts,
            small.within(CELL.width - 7.0),
        );
        y += 4.8;
    }
}
