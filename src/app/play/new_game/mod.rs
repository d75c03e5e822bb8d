//! The screen before a game: players, colours, rules, who starts, clocks and handicap.

mod box_question;
mod form;
mod levels;
mod seats;

use std::ops::RangeInclusive;

use bevy::prelude::*;
use bevy_egui::egui::{RichText, Ui, Vec2};

use super::{
    lot::{LOT_SCREEN, Lot},
    seats::running_score,
};
use crate::{
    app::{
        art::{Icon, Side},
        base::{
            AppSystems, ChosenGame, GameInfo, Navigation, Notices, Players, Preferences, Screen,
            UserFolders,
        },
        table::{Request, SeriesScore, handicap},
        widgets::{
            Answer, DELETE_DIALOG, FileDeleted, FileToDelete, Gui, scrolled, strong, two_columns,
        },
    },
    players::{Change, setups},
    rules::{ByPlayer, GameKind, History, Player},
    rules_file,
};
pub use box_question::BoxDiffers;
use form::Form;

pub const NEW_GAME_SCREEN: Screen = Screen::page("new-game");

const PREVIEW_SIDE: f32 = 190.0;
/// Of its card's width, while the options are folded away.
const PREVIEW_SHARE: f32 = 0.56;
const START_WIDTH: f32 = 190.0;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<SetUpPosition>()
        .add_message::<BoxDiffers>()
        .add_plugins(seats::plugin);
    app.add_systems(OnEnter(NEW_GAME_SCREEN), (fill_in_form, list_rules).chain());
    app.add_systems(
        Update,
        list_rules
            .in_set(AppSystems::Listen)
            .run_if(on_message::<FileDeleted>)
            .run_if(in_state(NEW_GAME_SCREEN)),
    );
    app.add_systems(
        Update,
        show_new_game
            .in_set(AppSystems::Screens)
            .run_if(in_state(NEW_GAME_SCREEN)),
    );
}

/// The position that the next visit to the screen starts a game from.
#[derive(Resource, Default)]
pub struct SetUpPosition(pub Option<History>);

/// What can be done with the chosen rules.
enum RulesAction {
    MakeDefault,
    Delete,
    MatchBox,
}

fn fill_in_form(
    mut commands: Commands,
    chosen: Res<ChosenGame>,
    mut handed_over: ResMut<SetUpPosition>,
    preferences: Res<Preferences>,
    mut players: ResMut<Players>,
) {
    let set_up = handed_over.0.take();
    commands.insert_resource(Form::new(**chosen, set_up, &preferences, &mut players));
}

fn list_rules(
    mut form: ResMut<Form>,
    mut preferences: ResMut<Preferences>,
    folders: Res<UserFolders>,
    mut players: ResMut<Players>,
    mut notices: ResMut<Notices>,
) {
    form.list_rules(&mut preferences, &mut players, &folders, &mut notices);
}

fn show_new_game(
    mut commands: Commands,
    gui: Res<Gui>,
    folders: Res<UserFolders>,
    time: Res<Time<Real>>,
    mut form: ResMut<Form>,
    mut preferences: ResMut<Preferences>,
    mut players: ResMut<Players>,
    mut file_to_delete: ResMut<FileToDelete>,
    mut navigation: Navigation,
    mut requests: MessageWriter<Request>,
    mut differences: MessageWriter<BoxDiffers>,
) {
    let (gui, form) = (&*gui, &mut *form);
    let (mut is_started, mut action, mut box_answer) = (false, None, None);
    let asks_about_box = box_question::is_due(form, &preferences.settings);
    // A child on the path who has chosen nothing here has most likely strayed.
    let is_stray =
        players.is_led() && players.present().path.is_some() && form.setup(&players) == default();
    let page = &mut gui.page(GameInfo::of(form.kind).id, &mut navigation, |ui, _| {
        is_started = gui
            .button("start")
            .beside(Icon::Play)
            .main(!is_stray)
            .width(START_WIDTH)
            .show(ui);
        form.is_unfolded ^= gui.fold_button(form.is_unfolded).show(ui);
    });
    let game = gui.texts.get(GameInfo::of(form.kind).id);
    gui.rename_heading(gui.texts.with("said-new-game", [("game", game.into())]));
    scrolled(page, |ui| {
        two_columns(ui, |ui, column| {
            if column == 0 {
                gui.heading(ui, "who-is-playing");
                for seat in Player::BOTH {
                    gui.card(ui, |ui| {
                        seats::seat_card(ui, gui, form, seat, &players, &mut navigation)
                    });
                }
                gui.card(ui, |ui| starter_card(ui, gui, form, &players));
                let ids = ByPlayer::from_fn(|seat| form.seat(seat, &players).profile);
                if let Some(score) = SeriesScore::between(ids, form.kind, None, &players)
                    .filter(|score| !score.is_empty())
                {
                    gui.card(ui, |ui| {
                        gui.heading(ui, "running-score");
                        running_score(ui, gui, &score, |seat| form.name(gui.texts, seat, &players));
                    });
                }
            } else if !form.is_unfolded {
                gui.card(ui, |ui| {
                    if form.set_up.is_none() {
                        ui.label(
                            RichText::new(gui.texts.rules_name(form.rules().name()))
                                .font(strong(17.0)),
                        );
                    }
                    preview(
                        ui,
                        gui,
                        form,
                        &players,
                        PREVIEW_SHARE * ui.available_width(),
                        |_| {},
                    );
                    if asks_about_box {
                        box_answer = box_question::ask(ui, gui);
                    }
                });
            } else {
                gui.card(ui, |ui| action = rules_card(ui, gui, form, &players));
                gui.card(ui, |ui| clocks_card(ui, gui, form));
                if form.set_up.is_none() {
                    gui.card(ui, |ui| handicap_card(ui, gui, form, &players));
                }
            }
        });
    });

    let rules_name = &form.choice.id().to_owned();
    match action {
        Some(RulesAction::MakeDefault) => {
            players.set_default_rules(form.kind, rules_name.clone(), &mut preferences);
            form.usual = form.choice.chosen;
        }
        Some(RulesAction::Delete) => {
            *file_to_delete = FileToDelete::new(folders.rules().join(rules_name));
            navigation.open_guarded_dialog(DELETE_DIALOG);
        }
        Some(RulesAction::MatchBox) => box_answer = Some(Answer::No),
        None => {}
    }
    preferences.settings.asked_about_box |=
        box_answer.is_some() || (is_started && asks_about_box && !form.is_unfolded);
    if box_answer == Some(Answer::No) {
        differences.write(BoxDiffers);
    }
    if is_started {
        preferences.settings.names = form.seats.0.clone().map(|seat| seat.name);
        let setup = form.setup(&players);
        players.change_present(Change::SetUp(form.kind, setup));
        if let Some(starter) = form.starter {
            // The editor's work is not lost: it is what the game starts from.
            requests
                .write(Request::start(form.record(gui.texts, starter, &players)).discarding_work());
        } else {
            let winner = if rand::random() {
                Player::One
            } else {
                Player::Two
            };
            commands.insert_resource(Lot {
                record: form.record(gui.texts, winner, &players),
                since: time.elapsed(),
            });
            navigation.go(LOT_SCREEN);
        }
    }
}

fn clocks_card(ui: &mut Ui, gui: &Gui, form: &mut Form) {
    let widened = |range: RangeInclusive<u8>| i64::from(*range.start())..=i64::from(*range.end());
    gui.switch(ui, "clocks", &mut form.is_timed);
    if form.is_timed {
        gui.counter(ui, "minutes", &mut form.minutes, widened(setups::MINUTES));
        gui.counter(
            ui,
            "increment",
            &mut form.increment,
            widened(setups::INCREMENTS),
        );
    }
}

fn starter_card(ui: &mut Ui, gui: &Gui, form: &mut Form, players: &Players) {
    gui.heading(ui, "who-starts");
    form.starter = choose_seat(
        form,
        ui,
        gui,
        players,
        ["by-lot", "starts-1", "starts-2"],
        form.starter,
    );
}

fn rules_card(ui: &mut Ui, gui: &Gui, form: &mut Form, players: &Players) -> Option<RulesAction> {
    gui.heading(ui, "rules");
    if form.set_up.is_none() {
        form.choice.show(ui, gui);
    }
    let mut action = None;
    preview(ui, gui, form, players, PREVIEW_SIDE, |ui| {
        if form.set_up.is_some() {
            return;
        }
        if form.choice.chosen != form.usual && gui.button("use-always").beside(Icon::Star).show(ui)
        {
            action = Some(RulesAction::MakeDefault);
        }
        if *form.rules() == rules_file::boxed(GameKind::Eyvan)
            && gui
                .named_button("box-differs", gui.texts.get("match-box"))
                .beside(Icon::Edit)
                .show(ui)
        {
            action = Some(RulesAction::MatchBox);
        }
        let is_own = rules_file::built_in(form.choice.id()).is_none();
        if is_own && gui.button("delete").beside(Icon::Trash).show(ui) {
            action = Some(RulesAction::Delete);
        }
    });
    action
}

/// The first position, and beside it the rules in short with the `buttons` below.
fn preview(
    ui: &mut Ui,
    gui: &Gui,
    form: &Form,
    players: &Players,
    side: f32,
    buttons: impl FnOnce(&mut Ui),
) {
    let record = form.record(gui.texts, form.starter.unwrap_or(Player::One), players);
    ui.horizontal(|ui| {
        let (_, frame) = ui.allocate_space(Vec2::splat(side));
        gui.paint_diagram(
            ui.painter(),
            frame,
            &record.history,
            Side::of_players(&record),
        );
        ui.vertical(|ui| {
            gui.note(ui, gui.texts.rules_summary(record.history.game()));
            buttons(ui);
        });
    });
}

fn handicap_card(ui: &mut Ui, gui: &Gui, form: &mut Form, players: &Players) {
    let most = handicap::most(form.rules()).into();
    gui.heading(ui, "handicap");
    let stronger = choose_seat(
        form,
        ui,
        gui,
        players,
        ["no-handicap", "handicap-1", "handicap-2"],
        form.stronger,
    );
    form.stronger = if most > 0 { stronger } else { None };
    form.odds = form.odds.min(most).max(1);
    if form.stronger.is_some() {
        gui.counter(
            ui,
            GameInfo::of(form.kind).handicap_key,
            &mut form.odds,
            1..=most,
        );
    }
}

/// A choice between nobody and each seat.
fn choose_seat(
    form: &Form,
    ui: &mut Ui,
    gui: &Gui,
    players: &Players,
    [nobody, one, two]: [&str; 3],
    mut seat: Option<Player>,
) -> Option<Player> {
    let named = |name: &str, seat| (name.into(), form.name(gui.texts, seat, players), Some(seat));
    gui.choice_with_texts(
        ui,
        &mut seat,
        &[
            (nobody.into(), gui.texts.get(nobody), None),
            named(one, Player::One),
            named(two, Player::Two),
        ],
    );
    seat
}
