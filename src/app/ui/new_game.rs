//! The form before a game: players, colours, rules, who starts, clocks and handicap.

use std::time::Duration;

use bevy_egui::egui::{Ui, Vec2};

use super::{
    Desk, Dialog, Kit, Screen,
    button::Symbol,
    controls::{game_key, scrolled, share, two_columns},
    lot::Lot,
};
use crate::{
    app::{
        art::{Icon, Side},
        handicap,
        play::{Request, sides},
    },
    engine::Level,
    files::{
        record::{Clock, Record, Seat},
        rules_file,
    },
    rules::{ByPlayer, GameKind, History, Player, Ruleset},
};

const PREVIEW_SIDE: f32 = 190.0;

/// The form's two seats are indexed as players, though who is P1 is settled only at the start.
pub struct Form {
    kind: GameKind,
    seats: ByPlayer<Seat>,
    colours_swapped: bool,
    /// Each with its id, or the name of its file.
    offered: Vec<(String, Ruleset)>,
    chosen: usize,
    usual: usize,
    /// The editor's position, in place of rules and handicap.
    set_up: Option<History>,
    /// `None` leaves it to the lot.
    starter: Option<Player>,
    is_timed: bool,
    minutes: i64,
    increment: i64,
    stronger: Option<Player>,
    odds: i64,
}

impl Form {
    fn new(kind: GameKind, desk: &mut Desk) -> Self {
        let built_in =
            rules_file::BUILT_IN.into_iter().filter_map(|id| Some((id.to_owned(), rules_file::built_in(id)?)));
        let (own, faults) = rules_file::list(&desk.home);
        faults.into_iter().for_each(|fault| desk.notices.warn("notice-file", fault));
        let own =
            own.into_iter().map(|(path, rules)| (path.file_name().unwrap_or_default().to_string_lossy().into(), rules));
        let offered: Vec<_> = built_in.chain(own).filter(|(_, rules)| rules.kind() == kind).collect();
        let usual = desk.preferences.default_rules(kind, &desk.home);
        let usual = offered.iter().position(|(_, rules)| *rules == usual).unwrap_or_default();
        Self {
            kind,
            seats: ByPlayer(desk.preferences.settings.names.clone().map(|name| Seat { name, computer: None })),
            colours_swapped: false,
            chosen: usual,
            usual,
            offered,
            set_up: desk.sitting.is_editor().then(|| desk.editor.game(&desk.rules)),
            starter: None,
            is_timed: false,
            minutes: 10,
            increment: 5,
            stronger: None,
            odds: 3,
        }
    }

    fn rules(&self) -> &Ruleset {
        &self.offered[self.chosen].1
    }

    fn side(&self, seat: Player) -> Side {
        if (seat == Player::One) != self.colours_swapped { Side::First } else { Side::Second }
    }

    fn seat(&self, seat: Player) -> Seat {
        let Seat { name, computer } = &self.seats[seat];
        Seat { name: if computer.is_some() { String::new() } else { name.trim().into() }, computer: *computer }
    }

    fn name(&self, kit: &Kit, seat: Player) -> String {
        let Seat { name, computer } = self.seat(seat);
        computer.map_or_else(|| kit.words.seat(&name, None, seat), |level| kit.words.level(level))
    }

    /// Unnamed people get their names now, so that they keep them whoever starts.
    fn record(&self, kit: &Kit, starter: Player) -> Record {
        let mover = self.set_up.as_ref().map_or(Player::One, History::mover);
        // This swap is its own inverse.
        let across = |player: Player| if starter == mover { player } else { player.opponent() };
        let history = match (&self.set_up, self.stronger) {
            (Some(history), _) => history.clone(),
            (None, Some(seat)) => handicap::start(self.rules(), across(seat), self.odds as u8),
            (None, None) => History::new(self.rules().clone()),
        };
        let named = |seat| match self.seat(seat) {
            Seat { computer: None, .. } => Seat { name: self.name(kit, seat), computer: None },
            computer => computer,
        };
        let (base, increment) = (Duration::from_mins(self.minutes as u64), Duration::from_secs(self.increment as u64));
        Record {
            seats: ByPlayer::from_fn(|player| named(across(player))),
            colours_swapped: self.side(across(Player::One)) == Side::Second,
            clock: self.is_timed.then_some(Clock { base, increment, left: ByPlayer([base; 2]) }),
            ..Record::new(history)
        }
    }

    /// A choice between nobody and each seat.
    fn choose_seat(
        &self,
        ui: &mut Ui,
        kit: &Kit,
        [nobody, one, two]: [&str; 3],
        mut seat: Option<Player>,
    ) -> Option<Player> {
        let named = |name, seat| (name, self.name(kit, seat), Some(seat));
        kit.worded_choice(
            ui,
            &mut seat,
            &[(nobody, kit.words.get(nobody), None), named(one, Player::One), named(two, Player::Two)],
        );
        seat
    }
}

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
                    form.starter = form.choose_seat(ui, kit, ["by-lot", "starts-1", "starts-2"], form.starter);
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
        form.choose_seat(ui, kit, ["no-handicap", "handicap-1", "handicap-2"], form.stronger).filter(|_| most > 0);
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
