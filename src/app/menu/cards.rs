//! The games' cards. Before a picture they stand apart, so that its middle shows between them.

use bevy_egui::egui::{Align2, Rect, Ui, UiBuilder, Vec2, WidgetInfo, WidgetType, vec2};

use super::BUTTONS_WIDTH;
use crate::{
    app::{
        art::{Scenery, Side},
        base::{GAMES, GameInfo},
        widgets::{GAP, Gui, centred, plain, title},
    },
    rules::GameKind,
};

/// A card takes this share of the width, within those bounds.
const WIDTH_SHARE: f32 = 0.27;
const WIDTHS: [f32; 2] = [190.0, 320.0];
/// The most room between two cards, as a share of the window's height. It is the hall's opening.
const OPENING: f32 = 0.7;
const PADDING: f32 = 14.0;
const NAME_HEIGHT: f32 = 40.0;
/// The cards leave their descriptions out where their boards would be smaller than this.
const SMALLEST_DESCRIBED: f32 = 150.0;

/// Returns the game whose card was pressed.
pub fn show(ui: &mut Ui, gui: &Gui, room: Rect) -> Option<GameKind> {
    let gaps = (GAMES.len() - 1) as f32;
    let (width, gap) = if Scenery::of(&gui.theme).is_some() {
        let width = (WIDTH_SHARE * room.width()).clamp(WIDTHS[0], WIDTHS[1]);
        (width, OPENING * ui.max_rect().height())
    } else {
        (
            (BUTTONS_WIDTH.min(room.width()) - gaps * GAP) / (gaps + 1.0),
            GAP,
        )
    };
    let (ink, muted) = (
        gui.colour(|menu| menu.text),
        gui.colour(|menu| menu.muted_text),
    );
    let descriptions = GAMES.map(|kind| {
        let text = gui.texts.get(&format!("{}-about", GameInfo::of(kind).id));
        let job = centred(&text, plain(14.5), muted, width - PADDING);
        ui.painter().layout_job(job)
    });
    let heights = descriptions.iter().map(|galley| galley.size().y);
    let about_height = heights.fold(0.0, f32::max) + PADDING;
    let spare = room.height() - PADDING - NAME_HEIGHT;
    let is_described = spare - about_height >= SMALLEST_DESCRIBED;
    let about_height = if is_described { about_height } else { 0.0 };
    let board = (spare - about_height).clamp(40.0, width - 2.0 * PADDING);
    let size = vec2(width, PADDING + board + NAME_HEIGHT + about_height);

    let pitch = ((room.width() - width) / gaps).min(width + gap);
    let mut pressed = None;
    for (index, (kind, description)) in GAMES.into_iter().zip(descriptions).enumerate() {
        let centre = room.center() + vec2(pitch * (index as f32 - gaps / 2.0), 0.0);
        let card = Rect::from_center_size(centre, size);
        let (ui, key) = (
            &mut ui.new_child(UiBuilder::new().max_rect(card)),
            GameInfo::of(kind).id,
        );
        let response = gui.tile(ui, key, size, gui.theme.menu.panel);
        let name = gui.texts.get(key);
        let label = || format!("{name}. {}", description.text());
        response.widget_info(|| WidgetInfo::labeled(WidgetType::Button, true, label()));
        let frame = Align2::CENTER_TOP
            .anchor_size(card.center_top() + vec2(0.0, PADDING), Vec2::splat(board));
        gui.paint_diagram(
            ui.painter(),
            frame,
            &GameInfo::of(kind).sample(),
            Side::USUAL,
        );
        let below = |drop| frame.center_bottom() + vec2(0.0, drop);
        (ui.painter()).text(below(3.0), Align2::CENTER_TOP, name, title(28.0), ink);
        if is_described {
            ui.painter()
                .galley(below(NAME_HEIGHT + 2.0), description, ink);
        }
        pressed = pressed.or(response.clicked().then_some(kind));
    }
    pressed
}
