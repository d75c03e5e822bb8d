//! Puzzles six to a page, and then their answers.

use std::path::PathBuf;

use kurbo::{Point, Rect};

use super::document::{AREA, Document, Grey};
use super::easy_sheet::{EASY_PER_PAGE, easy_sheet};
use super::style::Style;
use super::{Diagram, Problem};
use crate::learn::{Exercise, Selection};
use crate::record::Record;
use crate::rules::GameKind;
use crate::storage::FileError;
use crate::text::Texts;

const COLUMNS: usize = 2;
const PUZZLES_PER_PAGE: usize = 6;
const ROW_HEIGHT: f64 = 79.5;

pub fn puzzles_per_page(selection: Selection) -> usize {
    if selection.is_for_beginners {
        EASY_PER_PAGE
    } else {
        PUZZLES_PER_PAGE
    }
}

/// Of built-in puzzles that were drawn from `selection`.
pub fn puzzle_sheet(
    selection: Selection,
    puzzles: &[&'static Exercise],
    texts: &'static Texts,
) -> Document {
    let problems = puzzles
        .iter()
        .map(|puzzle| Problem::of_puzzle(puzzle, texts));
    let problems = problems.map(|problem| problem.expect("every built-in puzzle has a solution"));
    let sheet = if selection.is_for_beginners {
        easy_sheet
    } else {
        worksheet
    };
    sheet(&Vec::from_iter(problems), &selection.describe(texts), texts)
}

/// Of the studies in these files.
pub fn position_sheet(files: &[PathBuf], texts: &'static Texts) -> Result<Document, FileError> {
    let problems = files
        .iter()
        .map(|path| Ok(Problem::of_study(&Record::load(path, None)?, texts)));
    let problems = problems.collect::<Result<Vec<_>, FileError>>()?;
    let mut games = Vec::from_iter(problems.iter().map(|one| texts.name_of(&one.diagram.rules)));
    games.sort();
    games.dedup();
    Ok(worksheet(&problems, &games.join(" · "), texts))
}

/// `subject` stands below the title.
fn worksheet(problems: &[Problem], subject: &str, texts: &'static Texts) -> Document {
    let title = texts.get("worksheet-title");
    let mut document = Document::new(title.clone(), texts);
    for (page, problems) in problems.chunks(PUZZLES_PER_PAGE).enumerate() {
        let top = document.headed_page(&title, subject);
        document.name_line();
        for (index, problem) in problems.iter().enumerate() {
            let x = [AREA.x0, AREA.x1 - Diagram::SIZE.width][index % COLUMNS];
            let y = top + ROW_HEIGHT * (index / COLUMNS) as f64;
            let number = page * PUZZLES_PER_PAGE + index + 1;
            draw_problem(&mut document, Point::new(x, y), number, problem);
        }
        let has = |kind| problems.iter().any(|one| one.diagram.rules.kind() == kind);
        key(
            &mut document,
            has(GameKind::Eyvan),
            has(GameKind::Surakarta),
        );
    }
    answers(&mut document, problems, subject);
    document
}

fn draw_problem(document: &mut Document, corner: Point, number: usize, problem: &Problem) {
    let area = Rect::from_origin_size(corner, Diagram::SIZE);
    let numbered = Diagram {
        task: document.texts.with(
            "worksheet-task",
            [
                ("number", number.into()),
                ("task", problem.diagram.task.as_str().into()),
            ],
        ),
        ..problem.diagram.clone()
    };
    numbered.draw(document, area);
    let (label, y) = (document.texts.get("worksheet-answer"), area.y1 + 4.0);
    let width = document.text((area.x0, y), &label, Style::plain(8.5));
    document.rule(area.x0 + width + 1.5..area.x1, y + 1.6, Grey::DARK);
}

/// At the foot of the page: what the pictures are, and how to write a move.
fn key(document: &mut Document, has_eyvan: bool, has_surakarta: bool) {
    let (texts, style) = (document.texts, Style::plain(7.5));
    let mut y = AREA.y1 - 10.0;
    if has_eyvan {
        y = document.figures_key(y, style);
        y = document.paragraph((AREA.x0, y), &texts.get("notation-eyvan"), style);
    }
    if has_surakarta {
        document.paragraph((AREA.x0, y), &texts.get("notation-surakarta"), style);
    }
}

/// In two columns, or in smaller type and more columns if that keeps them on one page.
fn answers(document: &mut Document, problems: &[Problem], subject: &str) {
    const ROOM: f64 = 225.0;
    let lay_out = |(columns, points): (usize, f64)| {
        let pitch = (AREA.width() + 6.0) / columns as f64;
        let indent = points;
        (
            columns,
            pitch,
            indent,
            Style::plain(points).within(pitch - indent - 6.0),
        )
    };
    let height = |document: &mut Document, problem: &Problem, style: Style| {
        let parts = problem
            .answer
            .lines()
            .map(|part| document.height(part, style));
        parts.sum::<f64>() + style.line_height() / 2.0
    };
    let layouts = [(2, 10.0), (3, 8.0), (4, 6.5)].map(lay_out);
    let fits = |&(columns, _, _, style): &(usize, f64, f64, Style)| {
        let heights = problems
            .iter()
            .map(|problem| height(document, problem, style));
        heights.sum::<f64>() < ROOM * columns as f64
    };
    let (columns, pitch, indent, style) = layouts.into_iter().find(fits).unwrap_or(layouts[1]);

    let texts = document.texts;
    let begin_page = |document: &mut Document| {
        let top = document.headed_page(&texts.get("worksheet-answers"), subject);
        document.paragraph(
            (AREA.x0, top),
            &texts.get("answers-note"),
            Style::plain(8.5),
        ) + 3.0
    };
    let top = begin_page(document);
    let (mut column, mut y) = (0, top);
    for (index, problem) in problems.iter().enumerate() {
        if y + height(document, problem, style) > AREA.y1 {
            (column, y) = ((column + 1) % columns, top);
            if column == 0 {
                begin_page(document);
            }
        }
        let x = AREA.x0 + pitch * column as f64;
        document.paragraph((x, y), &format!("{}.", index + 1), style.made_strong());
        for part in problem.answer.lines() {
            y = document.paragraph((x + indent, y), part, style);
        }
        y += style.line_height() / 2.0;
    }
}
