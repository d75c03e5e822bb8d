//! The screen before a game: players, colours, rules, who starts, clocks and handicap.

mod form;

use bevy_egui::egui::{Ui, Vec2};

pub use form::Form;

use super::{
    Desk, Dialog, Kit, Screen,
    button::Symbol,
    controls::{game_key, scrolled, share, two_columns},
    lot::Lot,
};
use crate::{
    app::{
        art::Icon,
        handicap,
        play::{Request, sides},
    },
    engine::Level,
    files::{record::Seat, rules_file},
    rules::{GameKind, Player},
};

const PREVIEW_SIDE: f32 = 190.0;

pub(super) fn show(ui: &mut Ui, kit: &Kit, desk: &mut Desk, form: &mut Option<Form>, kind: GameKind) {
    let form = form.get_or_insert_with(|| Form::new(kind, desk));
    let page = &mut kit.page(ui, desk, &kit.words.get(game_key(kind)), |ui, desk| {
        if kit.button("start").with(Icon::Play).lit(true).width(190.0).show(ui) {
            start(kit, desk, form);
        }
    });
    scrolled(page, |ui| {
        two_columns(ui, |ui, column| {
            if column == 0 {
                Player::BOTH.into_iter().for_each(|seat| kit.card(ui, |ui| seat_card(ui, kit, form, seat)));
                kit.card(ui, |ui| {
                    kit.heading(ui, "who-starts");
                    form.starter = choose_seat(form, ui, kit, ["by-lot", "starts-1", "starts-2"], form.starter);
                });
                return kit.card(ui, |ui| clocks_card(ui, kit, form));
            }
            kit.card(ui, |ui| rules_card(ui, kit, desk, form));
            if form.set_up.is_none() {
                kit.card(ui, |ui| handicap_card(ui, kit, form));
            }
        });
    });
}

fn start(kit: &Kit, desk: &mut Desk, form: &Form) {
    desk.preferences.settings.names = form.seats.0.clone().map(|seat| seat.name);
    let starter = form.starter.unwrap_or(if rand::random() { Player::One } else { Player::Two });
    let record = Box::new(form.record(kit, starter));
    if form.starter.is_some() {
        return desk.ask(Request::Start(record));
    }
    desk.go(Screen::Lot);
    desk.navigation.lot = Some(Lot { record, since: desk.time.elapsed() });
}

fn seat_card(ui: &mut Ui, kit: &Kit, form: &mut Form, seat: Player) {
    let number = seat.number();
    ui.horizontal(|ui| {
        let swap = kit.named_button(&format!("colour-{number}"), kit.words.get("swap-colours"));
        form.colours_swapped ^= swap.under(Symbol::Token(form.kind, form.side(seat))).show(ui);
        let Seat { name, computer } = &mut form.seats[seat];
        ui.vertical(|ui| {
            ui.add_space(6.0);
            let Some(level) = computer else {
                return kit.field(ui, &format!("name-{number}"), name, kit.words.seat("", None, seat));
            };
            let text =
                kit.words.with("level", [("number", level.number().into()), ("name", kit.words.level(*level).into())]);
            let stepped = kit.stepper(
                ui,
                &format!("level-{number}"),
                text,
                level.number().into(),
                1..=Level::MAX.number().into(),
            );
            *level = stepped.and_then(|number| Level::new(number as u8)).unwrap_or(*level);
        });
    });
    let (width, computer) = (share(ui, 2), &mut form.seats[seat].computer);
    ui.horizontal(|ui| {
        for (key, icon, level) in
            [("person", Icon::Person, None), ("computer", Icon::Computer, computer.or(Level::new(1)))]
        {
            let button = kit.named_button(&format!("{key}-{number}"), kit.words.get(key)).with(icon).width(width);
            if button.lit(*computer == level).show(ui) {
                *computer = level;
            }
        }
    });
}

fn clocks_card(ui: &mut Ui, kit: &Kit, form: &mut Form) {
    kit.switch(ui, "clocks", &mut form.is_timed);
    if form.is_timed {
        kit.counter(ui, "minutes", &mut form.minutes, 1..=90);
        kit.counter(ui, "increment", &mut form.increment, 0..=60);
    }
}

fn rules_card(ui: &mut Ui, kit: &Kit, desk: &mut Desk, form: &mut Form) {
    kit.heading(ui, "rules");
    ui.horizontal_wrapped(|ui| {
        for (index, (name, rules)) in form.offered.iter().enumerate().filter(|_| form.set_up.is_none()) {
            let namesakes = form.offered[..index].iter().filter(|other| other.1.name() == rules.name()).count();
            let suffix = if namesakes > 0 { format!(" ({})", namesakes + 1) } else { String::new() };
            let text = kit.words.rules_name(rules.name()) + &suffix;
            if kit.named_button(&format!("rules-{}", name.replace(' ', "-")), text).lit(index == form.chosen).show(ui) {
                form.chosen = index;
            }
        }
    });
    let record = form.record(kit, form.starter.unwrap_or(Player::One));
    ui.horizontal(|ui| {
        let (_, frame) = ui.allocate_space(Vec2::splat(PREVIEW_SIDE));
        kit.paint_diagram(ui.painter(), frame, &record.history, sides(&record));
        ui.vertical(|ui| {
            kit.note(ui, kit.words.rules_summary(record.history.game()));
            if form.set_up.is_none() {
                keep_or_delete(ui, kit, desk, form);
            }
        });
    });
}

fn keep_or_delete(ui: &mut Ui, kit: &Kit, desk: &mut Desk, form: &mut Form) {
    let name = &form.offered[form.chosen].0;
    if form.chosen != form.usual && kit.button("use-always").with(Icon::Star).show(ui) {
        desk.preferences.set_default_rules(form.kind, name.clone());
        form.usual = form.chosen;
    }
    if rules_file::built_in(name).is_none() && kit.button("delete").with(Icon::Trash).show(ui) {
        desk.navigation.dialog = Some(Dialog::Delete(desk.home.rules().join(name)));
    }
}

fn handicap_card(ui: &mut Ui, kit: &Kit, form: &mut Form) {
    let most = handicap::most(form.rules()).into();
    kit.heading(ui, "handicap");
    form.stronger =
        choose_seat(form, ui, kit, ["no-handicap", "handicap-1", "handicap-2"], form.stronger).filter(|_| most > 0);
    form.odds = form.odds.min(most).max(1);
    if form.stronger.is_some() {
        kit.counter(
            ui,
            if form.kind == GameKind::Eyvan { "fewer-walls" } else { "fewer-stones" },
            &mut form.odds,
            1..=most,
        );
    }
}

/// A choice between nobody and each seat.
fn choose_seat(
    form: &Form,
    ui: &mut Ui,
    kit: &Kit,
    [nobody, one, two]: [&str; 3],
    mut seat: Option<Player>,
) -> Option<Player> {
    let named = |name, seat| (name, form.name(kit, seat), Some(seat));
    kit.worded_choice(
        ui,
        &mut seat,
        &[(nobody, kit.words.get(nobody), None), named(one, Player::One), named(two, Player::Two)],
    );
    seat
}
