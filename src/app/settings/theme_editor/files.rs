//! The theme's pictures and its music, each chosen from a file.

use std::sync::Arc;

use bevy_egui::egui::{Align2, Color32, Rect, Ui, Vec2, WidgetInfo, WidgetType, vec2};

use super::ChangeTheme;
use crate::{
    app::{
        art::{self, Icon},
        platform::DesktopRequest,
        widgets::{GAP, Gui, TOUCH_SIZE, strong},
    },
    theme::{Edit, Images, Picture},
};

const ROW_HEIGHT: f32 = 52.0;

/// Each with the key of its name, and its path in the file.
const PICTURES: [(&str, &str, fn(&Images) -> &Option<Arc<Picture>>); 13] = [
    ("image-board", "images.board", |all| &all.board),
    ("image-table", "images.background_photo", |all| {
        &all.background_photo
    }),
    ("image-menu", "images.backdrop_photo", |all| {
        &all.backdrop_photo
    }),
    ("image-first-castle", "images.castles.0", |all| {
        &all.castles[0]
    }),
    ("image-second-castle", "images.castles.1", |all| {
        &all.castles[1]
    }),
    ("image-first-stone", "images.stones.0", |all| &all.stones[0]),
    ("image-second-stone", "images.stones.1", |all| {
        &all.stones[1]
    }),
    ("image-first-symbol", "images.symbols.0", |all| {
        &all.symbols[0]
    }),
    ("image-second-symbol", "images.symbols.1", |all| {
        &all.symbols[1]
    }),
    ("image-cannon", "images.cannon", |all| &all.cannon),
    ("image-horse", "images.horse", |all| &all.horse),
    ("image-goal", "images.goal", |all| &all.goal),
    ("image-panorama", "images.panorama", |all| &all.panorama),
];

pub fn show(
    ui: &mut Ui,
    gui: &Gui,
    desktop: &mut bevy::prelude::MessageWriter<DesktopRequest>,
) -> Option<ChangeTheme> {
    let mut change = None;
    let mut row = |ui: &mut Ui, key, path, is_set, (kind, extensions): (&str, &[&'static str])| {
        let (press, frame) = show_row(ui, gui, key, is_set);
        match press {
            Some(Press::Choose) => {
                let filter = (gui.texts.get(kind), extensions.to_vec());
                desktop.write(DesktopRequest::choose_file(filter, move |file| {
                    ChangeTheme(path, Edit::File(Some(file)))
                }));
            }
            Some(Press::Remove) => change = Some(ChangeTheme(path, Edit::File(None))),
            None => {}
        }
        frame
    };
    let (ink, muted) = (
        gui.colour(|menu| menu.text),
        gui.colour(|menu| menu.muted_text),
    );
    for (key, path, picture_in) in PICTURES {
        let picture = picture_in(&gui.theme.images);
        let kind = ("file-kind-picture", &["png", "jpg", "jpeg"][..]);
        let frame = row(ui, key, path, picture.is_some(), kind);
        match picture {
            Some(picture) => gui.paint_square(ui.painter(), frame, key, Color32::WHITE, |side| {
                art::thumbnail(picture, side)
            }),
            None => gui.paint_icon(ui.painter(), frame.shrink(GAP), Icon::Picture, muted),
        }
    }
    let has_music = gui.theme.sounds.music.is_some();
    let kind = ("file-kind-music", &["ogg", "oga", "mp3", "wav"][..]);
    let frame = row(ui, "music", "sounds.music", has_music, kind);
    let (icon, tint) = if has_music {
        (Icon::Sound, ink)
    } else {
        (Icon::Mute, muted)
    };
    gui.paint_icon(ui.painter(), frame.shrink(GAP), icon, tint);
    change
}

enum Press {
    Choose,
    Remove,
}

/// Returns what was pressed, and the room for a picture.
fn show_row(ui: &mut Ui, gui: &Gui, key: &str, is_set: bool) -> (Option<Press>, Rect) {
    let row = ui.horizontal(|ui| {
        let width = ui.available_width() - if is_set { TOUCH_SIZE + GAP } else { 0.0 };
        let response = gui.tile(ui, key, vec2(width, ROW_HEIGHT), gui.theme.menu.button);
        let (rect, text) = (response.rect, gui.texts.get(key));
        response.widget_info(|| WidgetInfo::labeled(WidgetType::Button, true, &text));
        let frame = Align2::LEFT_TOP.anchor_size(rect.min, Vec2::splat(ROW_HEIGHT));
        let (at, ink) = (
            frame.right_center() + vec2(4.0, 0.0),
            gui.colour(|menu| menu.text),
        );
        gui.paint_fitted_line(ui, at, &text, strong(16.0), ink, rect.right() - at.x - GAP);
        let remove = gui.named_button(&format!("{key}-remove"), gui.texts.get("remove-file"));
        let press = if is_set && remove.icon_only(Icon::Cross).height(ROW_HEIGHT).show(ui) {
            Some(Press::Remove)
        } else {
            response.clicked().then_some(Press::Choose)
        };
        (press, frame.shrink(6.0))
    });
    row.inner
}
