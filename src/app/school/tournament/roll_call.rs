//! Who is here, who is away, and who has left.

use bevy_egui::egui::{Rect, ScrollArea, Ui, Vec2, WidgetInfo, WidgetType, vec2};

use crate::{
    app::{
        art::Icon,
        school::Director,
        widgets::{GAP, Gui, TOUCH_SIZE, column_width, plain, strong, turn_pages},
    },
    school::pairing::{Attendance, Entrant},
};

const NARROWEST: f32 = 250.0;
const ICON_SIDE: f32 = 20.0;

pub fn roll_call(ui: &mut Ui, gui: &Gui, director: &mut Director) {
    let entrants = Vec::from_iter(director.tournament.table.entrants());
    ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
        turn_pages(ui);
        let columns = ((ui.available_width() / NARROWEST) as usize).max(1);
        let width = column_width(ui, columns);
        for row in entrants.chunks(columns) {
            ui.horizontal(|ui| {
                for &entrant in row {
                    if let Some(attendance) = show_entrant(ui, gui, director, entrant, width) {
                        director.set(move |tournament| {
                            tournament.table.set_attendance(entrant, attendance)
                        });
                        gui.ignore_double_click();
                    }
                }
            });
        }
    });
}

/// Returns the attendance that was asked for.
fn show_entrant(
    ui: &mut Ui,
    gui: &Gui,
    director: &Director,
    entrant: Entrant,
    width: f32,
) -> Option<Attendance> {
    let (open, menu) = (&director.tournament, &gui.theme.menu);
    let attendance = open.table.attendance(entrant);
    let is_here = attendance == Attendance::Present;
    let size = vec2(width - TOUCH_SIZE - GAP, TOUCH_SIZE);
    let fill = if is_here { menu.panel } else { menu.button };
    let tile = gui.tile(ui, &format!("here-{entrant}"), size, fill);
    tile.widget_info(|| {
        WidgetInfo::selected(WidgetType::Checkbox, true, is_here, open.label(entrant))
    });
    if ui.is_rect_visible(tile.rect) {
        paint_entrant(ui, gui, tile.rect, open.label(entrant), attendance);
    }
    let has_left = attendance == Attendance::Left;
    let leave = gui.named_button(&format!("left-{entrant}"), gui.texts.get("has-left"));
    match (
        tile.clicked(),
        leave
            .icon_only(Icon::Door)
            .about(open.label(entrant))
            .lit(has_left)
            .show(ui),
    ) {
        (true, _) if is_here => Some(Attendance::Away),
        (_, true) if !has_left => Some(Attendance::Left),
        (false, false) => None,
        _ => Some(Attendance::Present),
    }
}

fn paint_entrant(ui: &Ui, gui: &Gui, tile: Rect, name: &str, attendance: Attendance) {
    let icon = Rect::from_center_size(tile.left_center() + vec2(18.0, 0.0), Vec2::splat(ICON_SIDE));
    let (at, width) = (
        icon.right_center() + vec2(6.0, 0.0),
        tile.right() - icon.right() - 12.0,
    );
    let (ink, muted) = (
        gui.colour(|menu| menu.text),
        gui.colour(|menu| menu.muted_text),
    );
    let key = match attendance {
        Attendance::Present => {
            gui.paint_icon(
                ui.painter(),
                icon,
                Icon::Check,
                gui.colour(|menu| menu.accent),
            );
            return gui.paint_fitted_line(ui, at, name, strong(18.0), ink, width);
        }
        Attendance::Away => "is-away",
        Attendance::Left => "has-left",
    };
    let warning = gui.colour(|menu| menu.warning);
    gui.paint_icon(ui.painter(), icon, Icon::Cross, warning);
    gui.paint_fitted_line(ui, at - vec2(0.0, 8.0), name, strong(16.0), muted, width);
    gui.paint_line(
        ui,
        at + vec2(0.0, 11.0),
        &gui.texts.get(key),
        plain(13.0),
        warning,
        width,
    );
}
