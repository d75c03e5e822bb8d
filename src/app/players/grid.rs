//! The guest and every player, as pictures to tap.

use bevy::prelude::*;
use bevy_egui::egui::{
    Align, Rect, ScrollArea, Stroke, StrokeKind, Ui, Vec2, WidgetInfo, WidgetType, text::LayoutJob,
    vec2,
};

use super::PLAYERS_SCREEN;
use crate::{
    app::{
        base::{Notices, Players},
        widgets::{CORNER, GAP, Gui, clipped, column_width, strong, turn_pages},
    },
    players::Profile,
    record::ProfileId,
    storage::FileError,
    text::search_key,
};

const NARROWEST_TILE: f32 = 120.0;
const PICTURE_SIDE: f32 = 84.0;
const TILE_HEIGHT: f32 = PICTURE_SIDE + 52.0;
/// With more players than this there is a search field.
const FEW: usize = 16;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<PlayerGrid>()
        .add_systems(OnEnter(PLAYERS_SCREEN), list_players);
}

#[derive(Resource, Default)]
pub struct PlayerGrid {
    /// Each with the search key of its name.
    listed: Vec<(ProfileId, String)>,
    query: String,
    pub faults: Vec<FileError>,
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
    let keyed = |id| Some((id, search_key(&players.get(id)?.name)));
    *grid = PlayerGrid {
        listed: players.sorted().into_iter().filter_map(keyed).collect(),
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
        let found = self.listed.iter().filter(|(_, key)| key.contains(&query));
        let ids: Vec<_> = [ProfileId::GUEST]
            .into_iter()
            .chain(found.map(|&(id, _)| id))
            .collect();
        let columns = ((ui.available_width() / (NARROWEST_TILE + GAP)) as usize).max(1);
        let (rows, mut pressed) = (ids.len().div_ceil(columns), None);
        ScrollArea::vertical().auto_shrink([false, true]).show_rows(
            ui,
            TILE_HEIGHT,
            rows,
            |ui, rows| {
                turn_pages(ui);
                let width = column_width(ui, columns);
                for row in rows {
                    ui.horizontal(|ui| {
                        for (number, &id) in
                            ids.iter().enumerate().skip(row * columns).take(columns)
                        {
                            let name = id
                                .named()
                                .map_or("guest".into(), |_| format!("player-{number}"));
                            if let Some(profile) = players.get(id)
                                && player_tile(ui, gui, &name, profile, id == chosen, width)
                            {
                                pressed = Some(id);
                            }
                        }
                    });
                }
            },
        );
        pressed
    }
}

/// Returns whether it was pressed.
fn player_tile(
    ui: &mut Ui,
    gui: &Gui,
    name: &str,
    profile: &Profile,
    is_chosen: bool,
    width: f32,
) -> bool {
    let response = gui.tile(ui, name, vec2(width, TILE_HEIGHT), gui.theme.menu.panel);
    let (rect, text) = (response.rect, gui.texts.profile(profile));
    response.widget_info(|| WidgetInfo::selected(WidgetType::RadioButton, true, is_chosen, &text));
    let (ink, accent) = (gui.colour(|menu| menu.text), gui.colour(|menu| menu.accent));
    if is_chosen {
        ui.painter()
            .rect_stroke(rect, CORNER, Stroke::new(4.0, accent), StrokeKind::Inside);
    }
    let middle = rect.center_top() + Vec2::Y * (PICTURE_SIDE / 2.0 + 12.0);
    let picture = Rect::from_center_size(middle, Vec2::splat(PICTURE_SIDE));
    gui.paint_symbol(
        ui,
        picture,
        profile.into(),
        gui.colour(|menu| menu.muted_text),
    );
    let galley = ui.painter().layout_job(LayoutJob {
        halign: Align::Center,
        ..clipped(&text, strong(16.0), ink, width - 2.0 * GAP)
    });
    ui.painter()
        .galley(picture.center_bottom() + Vec2::Y * GAP, galley, ink);
    response.clicked()
}
