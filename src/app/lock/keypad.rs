//! Asks for the PIN, or for a new one twice. It shows no digit, since the room may be watching.

use std::time::Duration;

use bevy::prelude::*;
use bevy_egui::egui::{Event, Key, Vec2, vec2};

use super::TeacherLock;
use crate::{
    app::{
        art::Icon,
        base::{Action, AppSystems, AskForPin, Dialog, IsLocked, Navigation, Redraw, Waker},
        widgets::{Gui, column_width},
    },
    pin::{PIN_DIGITS, Pin},
};

const PIN_DIALOG: Dialog = Dialog("pin");
pub const NEW_PIN_DIALOG: Dialog = Dialog("new-pin");

/// After so many wrong ones, each further try has to wait.
const FREE_TRIES: u32 = 5;
const WAIT: Duration = Duration::from_secs(30);
const DOT_SPACING: f32 = 24.0;

pub(super) fn plugin(app: &mut App) {
    let dialogs = (
        ask_for_pin.run_if(in_state(PIN_DIALOG)),
        ask_for_new_pin.run_if(in_state(NEW_PIN_DIALOG)),
    );
    app.init_resource::<Keypad>().add_systems(
        Update,
        (
            dialogs.in_set(AppSystems::Dialogs),
            open_keypad.in_set(AppSystems::Navigate),
        ),
    );
    for dialog in [PIN_DIALOG, NEW_PIN_DIALOG] {
        app.add_systems(OnEnter(dialog), |mut keypad: ResMut<Keypad>| {
            (keypad.typed, keypad.first, keypad.is_wrong) = default();
        });
    }
}

#[derive(Resource, Default)]
struct Keypad {
    typed: String,
    /// A new PIN, until it has been typed again.
    first: Option<String>,
    is_wrong: bool,
    wrong_tries: u32,
    waits_until: Duration,
    wanted: AskForPin,
}

impl Keypad {
    /// Returns the digits once they are entered.
    fn show(
        &mut self,
        gui: &Gui,
        [heading, note]: [&str; 2],
        is_ready: bool,
        navigation: &mut Navigation,
        redraw: &mut Redraw,
    ) -> Option<String> {
        let (mut digits, mut is_entered) =
            (String::new(), !gui.has_focus() && gui.take_key(Key::Enter));
        let mut deletes = gui.take_key(Key::Backspace);
        gui.ctx.input(|input| {
            digits.extend(input.events.iter().filter_map(|event| match event {
                Event::Text(text) => Some(text.as_str()),
                _ => None,
            }));
        });
        let is_ready = is_ready && PIN_DIGITS.contains(&self.typed.len());
        gui.dialog("keypad", |ui| {
            gui.heading(ui, heading);
            let (_, row) = ui.allocate_space(vec2(ui.available_width(), DOT_SPACING));
            let typed = gui
                .texts
                .with("said-digits", [("count", self.typed.len().into())]);
            gui.describe(ui, row, || typed.clone());
            if gui.describes {
                gui.narrate([gui.texts.get(heading), gui.texts.get(note), typed]);
            }
            for index in 0..self.typed.len() {
                let offset = DOT_SPACING * (index as f32 + 0.5 - self.typed.len() as f32 / 2.0);
                ui.painter().circle_filled(
                    row.center() + Vec2::X * offset,
                    7.0,
                    gui.colour(|menu| menu.text),
                );
            }
            let width = column_width(ui, 5);
            for row in ["12345", "67890"] {
                ui.horizontal(|ui| {
                    for digit in row.chars() {
                        let button = gui.named_button(&format!("digit-{digit}"), digit.into());
                        digits.extend(button.width(width).height(56.0).show(ui).then_some(digit));
                    }
                });
            }
            let width = column_width(ui, 3);
            ui.horizontal(|ui| {
                if gui.button("cancel").way_back().width(width).show(ui) {
                    navigation.close_dialog();
                }
                deletes |= gui
                    .button("delete-digit")
                    .icon_only(Icon::Back)
                    .width(width)
                    .show(ui);
                is_entered |= gui
                    .button("enter-pin")
                    .main(is_ready)
                    .enabled(is_ready)
                    .width(width)
                    .show(ui);
            });
            // The note keeps its room, so that no key moves under a finger.
            ui.vertical(|ui| {
                ui.set_min_height(56.0);
                gui.note(ui, gui.texts.get(note));
            });
        });
        if deletes || is_entered || !digits.is_empty() {
            redraw.request();
        }
        self.typed
            .extend(digits.chars().filter(char::is_ascii_digit));
        self.typed.truncate(
            self.typed
                .len()
                .saturating_sub(deletes.into())
                .min(*PIN_DIGITS.end()),
        );
        (is_entered && is_ready).then(|| std::mem::take(&mut self.typed))
    }
}

fn open_keypad(
    mut asks: MessageReader<AskForPin>,
    mut keypad: ResMut<Keypad>,
    mut commands: Commands,
) {
    if let Some(&wanted) = asks.read().last() {
        keypad.wanted = wanted;
        Action::navigate(|navigation| navigation.open_dialog(PIN_DIALOG)).run(&mut commands);
    }
}

fn ask_for_pin(
    gui: Res<Gui>,
    time: Res<Time<Real>>,
    waker: Res<Waker>,
    mut keypad: ResMut<Keypad>,
    mut lock: ResMut<TeacherLock>,
    mut redraw: ResMut<Redraw>,
    mut navigation: Navigation,
    mut commands: Commands,
) {
    let is_ready = waker.is_due(keypad.waits_until, &time);
    let note = match (is_ready, keypad.is_wrong) {
        (false, _) => "pin-wait",
        (_, true) => "pin-wrong",
        _ => "pin-why",
    };

    let entered = keypad.show(
        &gui,
        ["pin-ask", note],
        is_ready,
        &mut navigation,
        &mut redraw,
    );
    let Some(digits) = entered else {
        return;
    };
    lock.pin.reload().ok();
    keypad.is_wrong = !lock.pin.accepts(&digits);
    if keypad.is_wrong {
        keypad.wrong_tries += 1;
        if keypad.wrong_tries >= FREE_TRIES {
            keypad.waits_until = time.elapsed() + WAIT;
        }
        return;
    }
    (lock.is_open, keypad.wrong_tries) = (true, 0);
    let AskForPin { screen, dialog } = keypad.wanted;
    commands.insert_resource(IsLocked(false));
    let go_on = Action::navigate(move |navigation| match screen {
        Some(screen) => navigation.go(screen),
        None => navigation.open_dialog(dialog),
    });
    go_on.run(&mut commands);
}

fn ask_for_new_pin(
    gui: Res<Gui>,
    mut keypad: ResMut<Keypad>,
    mut lock: ResMut<TeacherLock>,
    mut redraw: ResMut<Redraw>,
    mut navigation: Navigation,
) {
    let words = match (&keypad.first, keypad.is_wrong) {
        (Some(_), _) => ["pin-again", "pin-reset"],
        (None, true) => ["pin-new", "pin-differs"],
        (None, false) => ["pin-new", "pin-length"],
    };

    let entered = keypad.show(&gui, words, true, &mut navigation, &mut redraw);
    let Some(digits) = entered else {
        return;
    };
    match keypad.first.take() {
        None => keypad.first = Some(digits),
        Some(first) if first != digits => keypad.is_wrong = true,
        Some(_) => {
            lock.set_pin(Pin::new(&digits));
            navigation.close_dialog();
        }
    }
}
