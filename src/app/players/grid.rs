//! The guest and every player, as pictures to tap. Where there are classes, the class is chosen first.

use bevy::prelude::*;
use bevy_egui::egui::{
    Rect, ScrollArea, Stroke, StrokeKind, Ui, Vec2, WidgetInfo, WidgetType, vec2,
};

use super::PLAYERS_SCREEN;
use crate::{
    app::{
        base::{Notices, Players, shown_name},
        widgets::{CORNER, GAP, Gui, centred, column_width, plain, strong, turn_pages},
    },
    players::{Profile, tell_apart},
    record::ProfileId,
    school::classes::Classes,
    storage::FileError,
    text::search_key,
};

const NARROWEST_TILE: f32 = 120.0;
const PICTURE_SIDE: f32 = 84.0;
const TILE_HEIGHT: f32 = PICTURE_SIDE + 52.0;
/// Pupils have rows, which hold a whole name.
const NARROWEST_ROW: Vec2 = vec2(280.0, 56.0);
/// With more players than this there is a search field.
const FEW: usize = 16;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<PlayerGrid>()
        .add_systems(OnEnter(PLAYERS_SCREEN), list_players);
}

#[derive(Resource, Default)]
pub struct PlayerGrid {
    listed: Vec<Listed>,
    classes: Vec<String>,
    /// The index of the class that is shown. `None` shows those who are in none.
    class: Option<usize>,
    query: String,
    pub faults: Vec<FileError>,
}

struct Listed {
    id: ProfileId,
    class: Option<usize>,
    /// Namesakes are numbered.
    label: String,
    search_key: String,
}

pub fn list_players(
    mut grid: ResMut<PlayerGrid>,
    mut players: ResMut<Players>,
    mut notices: ResMut<Notices>,
) {
    let faults = players.reload_all();
    if !faults.is_empty() {
        notices.tell("notice-player");
    }
    let classes = Classes::load(players.folders()).0;
    let mut others = players.sorted();
    others.retain(|&id| classes.of_pupil(id).is_none());
    let labels = tell_apart(
        others
            .iter()
            .filter_map(|&id| Some(players.get(id)?.name.as_str())),
    );
    let pupils = classes
        .classes
        .iter()
        .enumerate()
        .flat_map(|(index, class)| {
            class
                .labelled_pupils(&players)
                .into_iter()
                .map(move |(id, _, label)| (id, Some(index), label))
        });
    let all = others
        .into_iter()
        .zip(labels)
        .map(|(id, label)| (id, None, label))
        .chain(pupils);
    let mut listed = Vec::from_iter(all.map(|(id, class, label)| Listed {
        id,
        class,
        search_key: search_key(&label),
        label,
    }));
    listed.sort_by(|one, other| one.search_key.cmp(&other.search_key));
    *grid = PlayerGrid {
        class: listed
            .iter()
            .rfind(|one| one.id == players.present_id())
            .and_then(|one| one.class),
        listed,
        classes: classes
            .classes
            .iter()
            .map(|class| shown_name(class.name.as_str()))
            .collect(),
        query: String::new(),
        faults,
    };
}

impl PlayerGrid {
    pub fn has_players(&self) -> bool {
        !self.listed.is_empty()
    }

    /// Returns whoever was pressed.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        gui: &Gui,
        players: &Players,
        chosen: ProfileId,
    ) -> Option<ProfileId> {
        if self.listed.len() > FEW {
            gui.field(
                ui,
                "search",
                &mut self.query,
                gui.texts.get("search-players"),
            );
        }
        let query = search_key(self.query.trim());
        let (has_classes, mut pressed) = (!self.classes.is_empty(), None);
        ScrollArea::vertical()
            .auto_shrink([false, true])
            .show(ui, |ui| {
                turn_pages(ui);
                if has_classes && query.is_empty() {
                    self.class_buttons(ui, gui);
                }
                let is_shown = |one: &&Listed| {
                    if query.is_empty() {
                        one.class == self.class
                    } else {
                        one.search_key.contains(&query)
                    }
                };
                let guest = Listed {
                    id: ProfileId::GUEST,
                    class: None,
                    label: gui.texts.get("guest"),
                    search_key: String::new(),
                };
                let shown = Vec::from_iter(
                    [&guest]
                        .into_iter()
                        .chain(self.listed.iter().filter(is_shown))
                        .enumerate(),
                );
                let least = if has_classes {
                    NARROWEST_ROW
                } else {
                    vec2(NARROWEST_TILE, TILE_HEIGHT)
                };
                let columns = ((ui.available_width() / (least.x + GAP)) as usize).max(1);
                let size = vec2(column_width(ui, columns), least.y);
                for row in shown.chunks(columns) {
                    ui.horizontal(|ui| {
                        for &(number, one) in row {
                            let name = one
                                .id
                                .named()
                                .map_or("guest".into(), |_| format!("player-{number}"));
                            if let Some(profile) = players.get(one.id)
                                && self.tile(ui, gui, &name, (one, profile), one.id == chosen, size)
                            {
                                pressed = Some(one.id);
                            }
                        }
                    });
                }
            });
        pressed
    }

    fn class_buttons(&mut self, ui: &mut Ui, gui: &Gui) {
        ui.horizontal_wrapped(|ui| {
            let classes = self.classes.iter().enumerate().map(|(index, name)| {
                (
                    Some(index),
                    gui.named_button(&format!("class-{}", index + 1), name.clone()),
                )
            });
            for (class, button) in classes.chain([(None, gui.button("in-no-class"))]) {
                if button.lit(class == self.class).show(ui) {
                    self.class = class;
                }
            }
        });
    }

    /// Returns whether it was pressed.
    fn tile(
        &self,
        ui: &mut Ui,
        gui: &Gui,
        name: &str,
        (listed, profile): (&Listed, &Profile),
        is_chosen: bool,
        size: Vec2,
    ) -> bool {
        let response = gui.tile(ui, name, size, gui.theme.menu.panel);
        let (rect, label) = (response.rect, &listed.label);
        response
            .widget_info(|| WidgetInfo::selected(WidgetType::RadioButton, true, is_chosen, label));
        if !ui.is_rect_visible(rect) {
            return response.clicked();
        }
        let (ink, muted) = (
            gui.colour(|menu| menu.text),
            gui.colour(|menu| menu.muted_text),
        );
        if is_chosen {
            ui.painter().rect_stroke(
                rect,
                CORNER,
                Stroke::new(4.0, gui.colour(|menu| menu.accent)),
                StrokeKind::Inside,
            );
        }
        if self.classes.is_empty() {
            let middle = rect.center_top() + Vec2::Y * (PICTURE_SIDE / 2.0 + 12.0);
            let picture = Rect::from_center_size(middle, Vec2::splat(PICTURE_SIDE));
            gui.paint_symbol(ui, picture, profile.into(), muted);
            let room = rect.with_min_y(picture.bottom());
            let mut galleys = [16.0, 14.0, 12.0, 10.0]
                .map(|points| {
                    ui.painter()
                        .layout_job(centred(label, strong(points), ink, size.x - GAP))
                })
                .into_iter();
            let smallest = galleys.next_back().expect("there are sizes");
            let galley = galleys
                .find(|galley| galley.size().y <= room.height() - 2.0)
                .unwrap_or(smallest);
            let top = room.center_top()
                + Vec2::Y * ((room.height() - galley.size().y) / 2.0).clamp(0.0, GAP);
            ui.painter().with_clip_rect(room).galley(top, galley, ink);
        } else {
            let picture = Rect::from_min_size(rect.min, Vec2::splat(size.y)).shrink(GAP);
            gui.paint_symbol(ui, picture, profile.into(), muted);
            let class = listed.class.map(|class| self.classes[class].clone());
            let details = Vec::from_iter(
                class
                    .into_iter()
                    .chain(profile.school_number.map(|number| number.to_string())),
            )
            .join(" · ");
            let (at, width) = (
                picture.right_center() + Vec2::X * GAP,
                rect.right() - picture.right() - 2.0 * GAP,
            );
            let lift = if details.is_empty() { 0.0 } else { 9.0 };
            gui.paint_fitted_line(ui, at - Vec2::Y * lift, label, strong(17.0), ink, width);
            gui.paint_line(ui, at + Vec2::Y * 12.0, &details, plain(13.0), muted, width);
        }
        response.clicked()
    }
}
