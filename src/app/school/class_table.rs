//! A class's progress: a row for each pupil, with a dot for each lesson.

use bevy_egui::egui::{Align2, Rect, ScrollArea, Stroke, Ui, pos2, vec2};

use crate::{
    app::{
        base::shown_name,
        widgets::{GAP, Gui, SCROLL_BAR, TOUCH_SIZE, centred, plain, strong, turn_pages},
    },
    engine::Rating,
    school::classes::{PupilReport, Report},
    text::Texts,
};

/// Where the name, the lessons, the rating, the puzzles solved, their rating and the misses begin
/// and end, as shares of the width.
const EDGES: [f32; 7] = [0.0, 0.23, 0.48, 0.56, 0.65, 0.74, 1.0];
const HEADINGS: [&str; 6] = [
    "column-name",
    "lessons",
    "column-rating",
    "column-solved",
    "column-puzzle-rating",
    "column-missed",
];
const HEADER_HEIGHT: f32 = 34.0;

fn cells(row: Rect) -> [Rect; 6] {
    let x = |share: f32| row.left() + row.width() * share;
    std::array::from_fn(|at| Rect::from_x_y_ranges(x(EDGES[at])..=x(EDGES[at + 1]), row.y_range()))
}

/// The middle of each lesson's place in the lessons' cell, and the width of one.
fn lesson_places(cell: Rect, count: usize) -> (impl Iterator<Item = f32>, f32) {
    let step = cell.width() / count as f32;
    (
        (0..count).map(move |at| cell.left() + step * (at as f32 + 0.5)),
        step,
    )
}

/// Returns the index of the pupil who was pressed.
pub fn class_table(ui: &mut Ui, gui: &Gui, report: &Report) -> Option<usize> {
    let width = ui.available_width() - SCROLL_BAR;
    header(ui, gui, width, report.lessons.len());
    let mut pressed = None;
    ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
        turn_pages(ui);
        ui.spacing_mut().item_spacing.y = GAP / 4.0;
        for (index, pupil) in report.pupils.iter().enumerate() {
            let name = format!("pupil-{}", index + 1);
            let row = gui.tile(ui, &name, vec2(width, TOUCH_SIZE), gui.theme.menu.panel);
            gui.name(&row, || row_in_words(pupil, gui.texts));
            if ui.is_rect_visible(row.rect) {
                paint_row(ui, gui, row.rect, pupil);
            }
            if row.clicked() {
                pressed = Some(index);
            }
        }
        ui.add_space(GAP);
        let titles = report.lessons.iter().enumerate().map(|(index, lesson)| {
            format!(
                "{}\u{a0}{}",
                index + 1,
                lesson.title.get(gui.texts.language())
            )
        });
        let legend = Vec::from_iter(titles).join("  ·  ");
        gui.note(ui, format!("{}:  {legend}", gui.texts.get("lessons")));
    });
    pressed
}

fn row_in_words(pupil: &PupilReport, texts: &Texts) -> String {
    let progress = &pupil.progress;
    let rated = |rating: Option<Rating>| rating.map(|one| one.0.to_string());
    let values = [
        Some(
            progress
                .lessons
                .iter()
                .filter(|&&is_done| is_done)
                .count()
                .to_string(),
        ),
        rated(progress.rating),
        Some(progress.puzzles_solved.to_string()),
        rated(progress.puzzle_rating),
        Some(progress.missed_text(texts)).filter(|missed| !missed.is_empty()),
    ];
    let mut parts = vec![shown_name(&pupil.name)];
    parts.extend(pupil.school_number.as_ref().map(ToString::to_string));
    let cells = HEADINGS[1..].iter().zip(values);
    parts.extend(cells.filter_map(|(key, value)| Some(format!("{}: {}", texts.get(key), value?))));
    parts.join(", ")
}

fn header(ui: &mut Ui, gui: &Gui, width: f32, lessons: usize) {
    let (_, row) = ui.allocate_space(vec2(width, HEADER_HEIGHT));
    // Each row names its own columns.
    gui.describe(ui, row, String::new);
    let (ink, cells) = (gui.colour(|menu| menu.muted_text), cells(row));
    let size = (width / 66.0).clamp(9.0, 13.0);
    for (key, cell) in HEADINGS.into_iter().zip(cells) {
        let job = centred(&gui.texts.get(key), strong(size), ink, cell.width());
        let galley = ui.painter().layout_job(job);
        let x = match key {
            "column-name" | "column-missed" => cell.left() + GAP + galley.size().x / 2.0,
            _ => cell.center().x,
        };
        ui.painter().galley(pos2(x, cell.top()), galley, ink);
    }
    let (places, step) = lesson_places(cells[1], lessons);
    for (index, x) in places.enumerate() {
        let (at, font) = (pos2(x, row.bottom()), plain((step * 0.7).min(12.0)));
        ui.painter()
            .text(at, Align2::CENTER_BOTTOM, index + 1, font, ink);
    }
}

fn paint_row(
    ui: &Ui,
    gui: &Gui,
    row: Rect,
    PupilReport {
        name,
        school_number,
        progress,
        ..
    }: &PupilReport,
) {
    let [name_cell, lessons, rating, solved, puzzle_rating, missed] = cells(row);
    let (ink, accent) = (gui.colour(|menu| menu.text), gui.colour(|menu| menu.accent));
    let line = |cell: Rect, text: &str, font| {
        let cell = cell.shrink2(vec2(GAP, 0.0));
        gui.paint_fitted_line(ui, cell.left_center(), text, font, ink, cell.width());
    };
    match school_number {
        Some(number) => {
            line(
                name_cell.translate(vec2(0.0, -8.0)),
                &shown_name(name),
                strong(16.0),
            );
            line(
                name_cell.translate(vec2(0.0, 11.0)),
                &number.to_string(),
                plain(13.0),
            );
        }
        None => line(name_cell, &shown_name(name), strong(16.0)),
    }
    line(missed, &progress.missed_text(gui.texts), plain(14.0));
    let (places, step) = lesson_places(lessons, progress.lessons.len());
    for (x, &is_done) in places.zip(&progress.lessons) {
        let (centre, radius) = (pos2(x, row.center().y), (step * 0.36).min(7.5));
        if is_done {
            ui.painter().circle_filled(centre, radius, accent);
        } else {
            let ring = Stroke::new(1.0, gui.colour(|menu| menu.border));
            ui.painter().circle_stroke(centre, radius - 0.5, ring);
        }
    }
    let rated = |rating: Option<Rating>| rating.map_or("–".into(), |one| one.0.to_string());
    for (cell, text) in [
        (rating, rated(progress.rating)),
        (solved, progress.puzzles_solved.to_string()),
        (puzzle_rating, rated(progress.puzzle_rating)),
    ] {
        ui.painter()
            .text(cell.center(), Align2::CENTER_CENTER, text, plain(15.0), ink);
    }
}
