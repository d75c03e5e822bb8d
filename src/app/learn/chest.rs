//! The player's chest: the keepsakes to play with.

use bevy::prelude::*;
use bevy_egui::egui::{Align2, Ui, UiBuilder, Vec2, vec2};

use super::{
    MAP_SCREEN,
    stars::{paint_star, star_count},
};
use crate::{
    app::{
        base::{AppSystems, Navigation, Players, Screen},
        widgets::{CORNER, Gui, Symbol, column_width, scrolled, strong},
    },
    players::{
        Change,
        keepsake::{Keepsake, KeepsakeKind, Outfit},
        learning_path::stars_in_all,
    },
};

pub const CHEST_SCREEN: Screen = Screen::page("chest").under(&MAP_SCREEN);

const TILE_HEIGHT: f32 = 132.0;
const SHUT_OPACITY: f32 = 0.6;
const PRICE_SIDE: f32 = 22.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        show_chest
            .in_set(AppSystems::Screens)
            .run_if(in_state(CHEST_SCREEN)),
    );
    app.add_systems(OnExit(CHEST_SCREEN), note_seen);
}

fn note_seen(mut players: ResMut<Players>) {
    let stars = stars_in_all(players.present());
    players.change_present(Change::SeeChest(stars));
}

fn show_chest(
    gui: Res<Gui>,
    screen: Res<State<Screen>>,
    mut players: ResMut<Players>,
    mut navigation: Navigation,
) {
    let (profile, mut change) = (players.present(), None);
    let (stars, outfit) = (stars_in_all(profile), profile.outfit());
    let new = profile
        .new_keepsake(navigation.chosen_game())
        .filter(|new| outfit != outfit.with(new));
    let page = &mut gui.page("chest", &mut navigation, |ui, _| {
        let (_, frame) = ui.allocate_space(vec2(110.0, 44.0));
        star_count(ui, &gui, frame, stars.to_string());
        gui.note(ui, gui.texts.get("stars-of-both-games"));
    });
    scrolled(page, |ui| {
        for kind in KeepsakeKind::ALL {
            gui.card(ui, |ui| {
                gui.heading(ui, kind.into());
                change = shelf(ui, &gui, kind, stars, outfit, new, screen.is_changed())
                    .or(change.take());
            });
        }
    });
    if let Some(change) = change {
        players.change_present(change);
        players.change_present(Change::SeeChest(stars));
    }
}

/// One that is still shut shows the stars that open it.
fn shelf(
    ui: &mut Ui,
    gui: &Gui,
    kind: KeepsakeKind,
    stars: usize,
    outfit: Outfit,
    new: Option<&Keepsake>,
    is_first_frame: bool,
) -> Option<Change> {
    let keepsakes = Keepsake::all().iter().filter(|one| one.kind() == kind);
    let choices = Vec::from_iter([None].into_iter().chain(keepsakes.map(Some)));
    let (size, mut change) = (vec2(column_width(ui, choices.len()), TILE_HEIGHT), None);
    ui.horizontal(|ui| {
        for choice in choices {
            let id = choice.map(|keepsake| keepsake.id.clone());
            let name = id
                .clone()
                .unwrap_or_else(|| format!("no-{}", <&str>::from(kind)));
            let is_chosen = id.as_ref() == outfit.get(kind).map(|worn| &worn.id);
            let price = choice.map(|one| one.stars).filter(|&price| price > stars);
            let caption = match choice {
                _ if price.is_some() => String::new(),
                Some(keepsake) => keepsake.name.get(gui.texts.language()).into(),
                None => gui.texts.get("no-keepsake"),
            };
            let tile = ui.add_enabled_ui(price.is_none(), |ui| {
                gui.captioned_tile(ui, &name, &caption, size, is_chosen)
            });
            let (response, room) = tile.inner;
            let mut picture = ui.new_child(UiBuilder::new().max_rect(room));
            if let Some(price) = price {
                gui.name(&response, || {
                    gui.texts.with("said-price", [("count", price.into())])
                });
                picture.set_opacity(SHUT_OPACITY);
                let star = Align2::RIGHT_TOP.anchor_size(
                    room.center_bottom() + vec2(-3.0, 6.0),
                    Vec2::splat(PRICE_SIDE),
                );
                paint_star(ui, gui, star, true);
                ui.painter().text(
                    star.right_center() + vec2(3.0, 1.0),
                    Align2::LEFT_CENTER,
                    price,
                    strong(17.0),
                    gui.colour(|menu| menu.text),
                );
            }
            if new.is_some_and(|new| Some(&new.id) == id.as_ref()) {
                gui.highlight(&name);
                ui.painter()
                    .rect_filled(room, CORNER, gui.colour(|menu| menu.accent));
                ui.painter().circle_filled(
                    room.center(),
                    room.size().min_elem() / 2.0 - 2.0,
                    gui.colour(|menu| menu.panel),
                );
                if is_first_frame {
                    ui.scroll_to_rect(tile.response.rect, None);
                }
            }
            let symbol = choice.map_or(Symbol::Dressed(kind.game(), default()), Symbol::from);
            gui.paint_symbol(&picture, room, symbol, default());
            if response.clicked() {
                change = Some(Change::Keepsake(kind, id));
            }
        }
    });
    change
}
