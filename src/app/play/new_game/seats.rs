//! Who sits in a seat: a player, a guest with a name, or the computer.

use bevy::prelude::*;
use bevy_egui::egui::{RichText, Ui};

use super::{form::Form, levels};
use crate::app::art::Side;
use crate::{
    app::{
        art::Icon,
        base::{AppSystems, Dialog, Navigation, Players},
        players::{PlayerGrid, list_players},
        widgets::{Gui, Symbol, column_width, strong},
    },
    engine::Level,
    record::{ProfileId, Seat},
    rules::Player,
};

pub const SEAT_PLAYER_DIALOG: Dialog = Dialog("seat-player");

/// How much of the window's height the dialog's players may take.
const GRID_SHARE: f32 = 0.6;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        seat_player
            .in_set(AppSystems::Dialogs)
            .run_if(in_state(SEAT_PLAYER_DIALOG)),
    );
    app.add_systems(OnEnter(SEAT_PLAYER_DIALOG), list_players);
}

pub fn seat_card(
    ui: &mut Ui,
    gui: &Gui,
    form: &mut Form,
    seat: Player,
    players: &Players,
    navigation: &mut Navigation,
) {
    let (number, whose) = (seat.number(), gui.texts.seat("", None, seat));
    ui.horizontal(|ui| {
        let swap = gui.named_button(&format!("colour-{number}"), gui.texts.get("swap-colours"));
        let side = match form.side(seat) {
            Side::First => "colour-first",
            Side::Second => "colour-second",
        };
        if swap
            .about(&format!("{whose}, {}", gui.texts.get(side)))
            .under(Symbol::Token(form.kind, form.side(seat)))
            .show(ui)
        {
            form.colours_swapped = !form.colours_swapped;
        }
        if form.seats[seat].computer.is_none() {
            let profile = form.seats[seat].profile.and_then(|id| players.get(id));
            let who = gui.named_button(&format!("who-{number}"), gui.texts.get("who"));
            if who
                .about(&whose)
                .under(profile.map_or(Icon::Person.into(), Symbol::from))
                .show(ui)
            {
                form.seat_to_fill = seat;
                navigation.open_dialog(SEAT_PLAYER_DIALOG);
            }
        }
        ui.vertical(|ui| name(ui, gui, form, seat, players));
    });
    let (width, before) = (column_width(ui, 2), form.seats[seat].computer);
    let computer = &mut form.seats[seat].computer;
    ui.horizontal(|ui| {
        for (key, icon, level) in [
            ("person", Icon::Person, None),
            ("computer", Icon::Computer, computer.or(Level::new(1))),
        ] {
            let button = gui
                .named_button(&format!("{key}-{number}"), gui.texts.get(key))
                .beside(icon)
                .about(&whose)
                .width(width);
            if button.lit(*computer == level).show(ui) {
                *computer = level;
            }
        }
    });
    if form.seats[seat].computer.is_none() {
        return;
    }
    if before.is_none() {
        form.vacate(seat);
    }
    let is_even = form.even_opponent(seat, players).is_some();
    if !is_even && let Some(level) = &mut form.seats[seat].computer {
        levels::choose_level(ui, gui, seat, level);
    }
    if form.seats[seat.opponent()].computer.is_none() {
        gui.switch(ui, "even-game", &mut form.is_even);
    }
    if is_even {
        gui.note(ui, gui.texts.get("even-game-means"));
    }
}

fn name(ui: &mut Ui, gui: &Gui, form: &mut Form, seat: Player, players: &Players) {
    ui.add_space(6.0);
    match form.seat(seat, players) {
        Seat {
            computer: Some(level),
            ..
        } => levels::level_name(ui, gui, form.kind, level),
        Seat {
            profile: Some(_), ..
        } => {
            ui.add_space(12.0);
            ui.label(RichText::new(form.name(gui.texts, seat, players)).font(strong(18.0)));
        }
        _ => {
            let stand_in = form.name(gui.texts, seat, players);
            let field = gui.field(
                ui,
                &format!("name-{}", seat.number()),
                &mut form.seats[seat].name,
                stand_in,
            );
            gui.name(&field, || {
                format!(
                    "{}, {}",
                    gui.texts.seat("", None, seat),
                    gui.texts.get("player-name")
                )
            });
        }
    }
}

fn seat_player(
    gui: Res<Gui>,
    players: Res<Players>,
    mut grid: ResMut<PlayerGrid>,
    mut form: ResMut<Form>,
    mut navigation: Navigation,
) {
    let seat = form.seat_to_fill;
    let (pressed, is_cancelled) = gui.dialog("seat-player", |ui| {
        gui.heading(ui, "who-is-playing");
        gui.narrate([gui.texts.get("who-is-playing")]);
        let seated = form.seats[seat].profile.unwrap_or(ProfileId::GUEST);
        let pressed = ui.scope(|ui| {
            ui.set_max_height(gui.ctx.content_rect().height() * GRID_SHARE);
            grid.show(ui, &gui, &players, seated)
        });
        if !grid.has_players() {
            gui.note(ui, gui.texts.get("no-players"));
        }
        (
            pressed.inner,
            gui.button("cancel")
                .way_back()
                .width(ui.available_width())
                .show(ui),
        )
    });
    if let Some(id) = pressed {
        // Whoever sat here changes places with a player who is called over from the other seat.
        let before = std::mem::replace(&mut form.seats[seat].profile, id.named());
        let other = &mut form.seats[seat.opponent()].profile;
        if other.is_some() && *other == id.named() {
            *other = before;
            (form.starter, form.stronger) = (
                form.starter.map(Player::opponent),
                form.stronger.map(Player::opponent),
            );
        }
    }
    if pressed.is_some() || is_cancelled {
        navigation.close_dialog();
    }
}
