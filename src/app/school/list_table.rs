//! Shows a class list as a table with the guess marked. One tap changes a column, a row or the
//! beginning of a class.

use std::collections::{BTreeMap, HashMap};

use bevy_egui::egui::{Color32, FontId, Id, Rect, Response, ScrollArea, Ui, UiBuilder, Vec2, vec2};

use super::PupilDraft;
use crate::{
    app::{
        art::{Icon, pixels::colour},
        base::shown_name,
        widgets::{GAP, Gui, SCROLL_BAR, TOUCH_SIZE, plain, strong, turn_pages},
    },
    record::ProfileId,
    school::{
        class_list::{ListedClass, Place, Table},
        classes::{Intake, Known},
    },
    text::Texts,
    theme::Rgb,
};

const SEAM: f32 = 2.0;
const PITCH: f32 = TOUCH_SIZE + SEAM;
/// The keys can reach only what is drawn, and a class's heading takes no keys.
const LINES_OUT_OF_VIEW: usize = 2;
/// Before the cells stand the button that begins a class, and the mark of a pupil.
const MARK_WIDTH: f32 = 30.0;
const LEAD: f32 = TOUCH_SIZE + SEAM + MARK_WIDTH;
/// A column is as wide as its longest cell, up to so many letters.
const MOST_LETTERS: usize = 28;
const LETTER_WIDTH: f32 = 8.5;

pub enum Tap {
    /// With the table's index, and the column's.
    Column(usize, usize),
    Pupil(Place),
    Beginning(Place),
    Namesake(ProfileId, bool),
}

enum Line {
    Columns(usize),
    /// With the class's index in the list.
    Class(usize),
    /// With whether its pupil is to be added.
    Row(Place, bool),
    /// With the pupil's number among those that are to be added, and the teacher's answer.
    Namesake(Place, usize, (ProfileId, Known), bool),
}

impl Line {
    fn table(&self) -> Option<usize> {
        match self {
            Self::Columns(table) => Some(*table),
            Self::Row(place, _) | Self::Namesake(place, ..) => Some(place.table),
            Self::Class(_) => None,
        }
    }
}

/// The lines are all of one height, so that only those in view need be drawn. The column buttons of
/// the topmost table stay above them.
#[derive(Default)]
pub struct ListTable {
    lines: Vec<Line>,
    /// For each table, the columns that are shown, each with its least width.
    columns: Vec<BTreeMap<usize, f32>>,
    goal: Option<Place>,
}

impl ListTable {
    /// A class that has no name goes by its number in the list.
    pub fn label(index: usize, class: &ListedClass) -> String {
        if class.name.is_empty() {
            format!("{}.", index + 1)
        } else {
            shown_name(&class.name)
        }
    }

    pub fn lay_out(&mut self, draft: &PupilDraft, intakes: &[Intake]) {
        let newcomers = intakes.iter().flat_map(|intake| &intake.newcomers);
        let added: HashMap<_, _> = newcomers
            .zip(1..)
            .map(|(one, number)| (one.pupil.place, (one, number)))
            .collect();
        let classes = draft.classes.iter().enumerate();
        let class_of: HashMap<_, _> = classes
            .flat_map(|(index, class)| class.pupils.iter().map(move |pupil| (pupil.place, index)))
            .collect();
        let has_classes =
            draft.classes.len() > 1 || draft.classes.iter().any(|class| !class.name.is_empty());
        self.columns = draft.list.tables().iter().map(shown_columns).collect();
        self.lines.clear();
        let mut present = None;
        for (place, _) in draft.list.rows() {
            self.lines
                .extend((place.row == 0 && place.table > 0).then_some(Line::Columns(place.table)));
            if let Some(&class) = class_of.get(&place)
                && present.replace(class) != Some(class)
                && has_classes
            {
                self.lines.push(Line::Class(class));
            }
            self.lines
                .push(Line::Row(place, added.contains_key(&place)));
            if let Some((newcomer, number)) = added.get(&place)
                && let Some(known) = &newcomer.namesake
            {
                self.lines.push(Line::Namesake(
                    place,
                    *number,
                    known.clone(),
                    newcomer.is_namesake,
                ));
            }
        }
    }

    pub fn scroll_to(&mut self, place: Place) {
        self.goal = Some(place);
    }

    pub fn show(&mut self, ui: &mut Ui, gui: &Gui, draft: &PupilDraft) -> Option<Tap> {
        ui.spacing_mut().item_spacing = Vec2::splat(SEAM);
        let room = ui.available_width() - SCROLL_BAR;
        let widest = self
            .columns
            .iter()
            .map(|columns| LEAD + columns.values().sum::<f32>());
        let size = vec2(widest.fold(room, f32::max), TOUCH_SIZE);
        let mut area = ScrollArea::vertical()
            .id_salt(("list", &draft.file))
            .auto_shrink(false);
        if let Some(goal) = self.goal.take()
            && let Some(at) = self
                .lines
                .iter()
                .position(|line| matches!(line, Line::Row(place, _) if *place == goal))
        {
            area = area.vertical_scroll_offset(at.saturating_sub(1) as f32 * PITCH);
        }
        let mut tap = None;
        ScrollArea::horizontal().auto_shrink(false).show(ui, |ui| {
            ui.set_width(size.x + SCROLL_BAR);
            let (_, head) = ui.allocate_space(size);
            let above_rows = &mut ui.new_child(UiBuilder::new().max_rect(head));
            area.show_viewport(ui, |ui, view| {
                turn_pages(ui);
                let (_, all) = ui.allocate_space(vec2(size.x, self.lines.len() as f32 * PITCH));
                let [first, last] = [view.top(), view.bottom()].map(|y| (y / PITCH) as usize);
                let Some(top) = self.lines.iter().skip(first).find_map(Line::table) else {
                    return;
                };
                tap = self.show_columns(above_rows, gui, draft, head, top);
                let drawn = self
                    .lines
                    .iter()
                    .enumerate()
                    .take(last + 1 + LINES_OUT_OF_VIEW)
                    .skip(first.saturating_sub(LINES_OUT_OF_VIEW));
                for (at, line) in drawn
                    .filter(|(_, line)| !matches!(**line, Line::Columns(table) if table == top))
                {
                    let rect = Rect::from_min_size(all.min + vec2(0.0, at as f32 * PITCH), size);
                    tap = self.show_line(ui, gui, draft, rect, line).or(tap.take());
                }
            });
        });
        tap
    }

    fn show_line(
        &self,
        ui: &mut Ui,
        gui: &Gui,
        draft: &PupilDraft,
        rect: Rect,
        line: &Line,
    ) -> Option<Tap> {
        let indented = rect.with_min_x(rect.left() + TOUCH_SIZE + SEAM);
        match line {
            &Line::Columns(table) => self.show_columns(ui, gui, draft, rect, table),
            &Line::Class(index) => {
                let class = &draft.classes[index];
                let count = gui
                    .texts
                    .with("pupil-count", [("count", class.pupils.len().into())]);
                let text = format!("{}  ·  {count}", Self::label(index, class));
                gui.paint_line(
                    ui,
                    indented.left_center(),
                    &text,
                    strong(18.0),
                    gui.colour(|menu| menu.accent),
                    indented.width(),
                );
                None
            }
            &Line::Row(place, is_added) => self.show_row(ui, gui, draft, rect, place, is_added),
            Line::Namesake(_, number, (id, known), is_namesake) => {
                let name = format!("namesake-{number}");
                let button = gui
                    .named_button(&name, namesake_text(known, *is_namesake, gui.texts))
                    .beside(Icon::Flip);
                let width = indented.width().min(ui.clip_rect().width() - LEAD);
                let ui = &mut ui.new_child(UiBuilder::new().id(Id::new(&name)).max_rect(indented));
                button
                    .width(width)
                    .height(TOUCH_SIZE)
                    .show(ui)
                    .then_some(Tap::Namesake(*id, !is_namesake))
            }
        }
    }

    /// Each shown column with its cell in a line. They share the room that is left over.
    fn cells(&self, table: usize, line: Rect) -> impl Iterator<Item = (usize, Rect)> {
        let columns = &self.columns[table];
        let (scale, mut left) = (
            (line.width() - LEAD) / columns.values().sum::<f32>(),
            line.left() + LEAD,
        );
        columns.iter().map(move |(&column, &width)| {
            let cell = Rect::from_x_y_ranges(left..=left + width * scale - SEAM, line.y_range());
            left += width * scale;
            (column, cell)
        })
    }

    fn show_columns(
        &self,
        ui: &mut Ui,
        gui: &Gui,
        draft: &PupilDraft,
        line: Rect,
        index: usize,
    ) -> Option<Tap> {
        let (table, menu, mut tap) = (&draft.list.tables()[index], &gui.theme.menu, None);
        if let Some(sheet) = table.sheet.as_ref().filter(|_| self.columns.len() > 1) {
            gui.paint_fitted_line(
                ui,
                line.left_center(),
                &shown_name(sheet),
                plain(14.0),
                gui.colour(|menu| menu.muted_text),
                LEAD - GAP,
            );
        }
        for (column, cell) in self.cells(index, line) {
            let key = match () {
                () if table.columns.name.contains(&column) => Some("column-is-name"),
                () if table.columns.school_number == Some(column) => Some("column-is-number"),
                () => None,
            };
            let (fill, ink) = if key.is_some() {
                (menu.accent, menu.on_accent)
            } else {
                (menu.button, menu.muted_text)
            };
            let text = key.map_or("–".into(), |key| gui.texts.get(key));
            let what = gui.texts.get(key.unwrap_or("said-left-out"));
            let label = gui.texts.with(
                "said-column",
                [("number", (column + 1).into()), ("what", what.into())],
            );
            if tile(
                ui,
                gui,
                &target("column", index, column),
                cell,
                fill,
                &label,
            )
            .clicked()
            {
                tap = Some(Tap::Column(index, column));
            }
            paint_cell(ui, gui, cell, &text, strong(15.0), colour(ink));
        }
        tap
    }

    fn show_row(
        &self,
        ui: &mut Ui,
        gui: &Gui,
        draft: &PupilDraft,
        line: Rect,
        place: Place,
        is_added: bool,
    ) -> Option<Tap> {
        let (table, menu) = (&draft.list.tables()[place.table], &gui.theme.menu);
        let (row, mut tap) = (&table.rows[place.row], None);
        let (flag, rest) = line.split_left_right_at_x(line.left() + TOUCH_SIZE);
        let icon = |rect: Rect| Rect::from_center_size(rect.center(), Vec2::splat(20.0));
        if row.is_pupil || row.begins.is_some() {
            let (fill, ink) = if row.begins.is_some() {
                (menu.accent, menu.on_accent)
            } else {
                (menu.panel, menu.border)
            };
            let label = gui.texts.get("class-begins");
            if tile(
                ui,
                gui,
                &target("class-begins", place.table, place.row),
                flag,
                fill,
                &format!(
                    "{}, {label}: {}",
                    row.text(),
                    gui.texts
                        .get(if row.begins.is_some() { "yes" } else { "no" })
                ),
            )
            .on_hover_text(label)
            .clicked()
            {
                tap = Some(Tap::Beginning(place));
            }
            gui.paint_icon(ui.painter(), icon(flag), Icon::Flag, colour(ink));
        }
        let (rest, fill) = (
            rest.with_min_x(rest.left() + SEAM),
            if row.is_pupil {
                menu.panel
            } else {
                menu.button
            },
        );
        if tile(
            ui,
            gui,
            &target("row", place.table, place.row),
            rest,
            fill,
            &match row.is_pupil {
                true => row.text(),
                false => format!("{}, {}", row.text(), gui.texts.get("said-left-out")),
            },
        )
        .clicked()
        {
            tap = Some(Tap::Pupil(place));
        }
        let (mark, muted) = (
            rest.with_max_x(rest.left() + MARK_WIDTH + GAP),
            colour(menu.muted_text),
        );
        let (sign, tone) = match (row.is_pupil, is_added) {
            (true, true) => (Icon::Check, menu.accent),
            (true, false) => (Icon::Check, menu.border),
            (false, _) => (Icon::Cross, menu.muted_text),
        };
        gui.paint_icon(ui.painter(), icon(mark), sign, colour(tone));
        let fits = |column| {
            self.columns[place.table]
                .get(&column)
                .is_some_and(|&width| cell_width(row.cell(column)) <= width)
        };
        let has_name = row.is_pupil
            && table
                .columns
                .name
                .iter()
                .any(|&column| !row.cell(column).is_empty());
        let is_in_columns = row.filled().count() > 1 && (row.is_header() || row.filled().all(fits));
        if !has_name && !is_in_columns {
            let ink = if row.is_pupil {
                colour(menu.text)
            } else {
                muted
            };
            paint_cell(
                ui,
                gui,
                line.with_min_x(line.left() + LEAD),
                &row.text(),
                plain(15.0),
                ink,
            );
            return tap;
        }
        for (column, cell) in self.cells(place.table, line) {
            let is_name = row.is_pupil && table.columns.name.contains(&column);
            let (font, ink) = if is_name {
                (strong(16.0), colour(menu.text))
            } else {
                (plain(15.0), muted)
            };
            paint_cell(ui, gui, cell, row.cell(column), font, ink);
        }
        tap
    }
}

/// The columns that a pupil has anything in. A title's would only take room.
fn shown_columns(table: &Table) -> BTreeMap<usize, f32> {
    let has_pupils = table.rows.iter().any(|row| row.is_pupil);
    let mut columns = BTreeMap::from_iter(
        table
            .columns
            .name
            .iter()
            .map(|&column| (column, TOUCH_SIZE)),
    );
    for row in table.rows.iter().filter(|row| row.is_pupil || !has_pupils) {
        for column in row.filled() {
            let widest = columns.entry(column).or_insert(TOUCH_SIZE);
            *widest = widest
                .max(cell_width(row.cell(column)))
                .max(TOUCH_SIZE + SEAM);
        }
    }
    columns
}

fn cell_width(text: &str) -> f32 {
    text.chars().take(MOST_LETTERS).count() as f32 * LETTER_WIDTH + 2.0 * GAP
}

/// Returns a name for the trace, such as `row-3`, or `row-3-2` in the second table.
fn target(kind: &str, table: usize, index: usize) -> String {
    let table = if table == 0 {
        String::new()
    } else {
        format!("-{}", table + 1)
    };
    format!("{kind}-{}{table}", index + 1)
}

/// Its id does not change as the table scrolls, so that it keeps the keys.
fn tile(ui: &mut Ui, gui: &Gui, name: &str, rect: Rect, fill: Rgb, label: &str) -> Response {
    let ui = &mut ui.new_child(UiBuilder::new().id(Id::new(name)).max_rect(rect));
    let response = gui.tile(ui, name, rect.size(), fill);
    gui.name(&response, || label.into());
    response
}

fn paint_cell(ui: &Ui, gui: &Gui, cell: Rect, text: &str, font: FontId, ink: Color32) {
    const LONGEST: usize = 200;
    let (cell, text) = (
        cell.shrink2(vec2(GAP * 0.75, 0.0)),
        &text[..text.floor_char_boundary(LONGEST)],
    );
    gui.paint_fitted_line(ui, cell.left_center(), text, font, ink, cell.width());
}

fn namesake_text(known: &Known, is_namesake: bool, texts: &Texts) -> String {
    match known {
        _ if !is_namesake => texts.get("namesake-new"),
        Known::InThisClass => texts.get("namesake-in-this-class"),
        Known::InNoClass => texts.get("namesake-player"),
        Known::InClass(class) => texts.with(
            "namesake-in-class",
            [("class", shown_name(class.as_str()).into())],
        ),
    }
}
