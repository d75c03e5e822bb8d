//! The choices made before a tournament.

use std::cmp::Reverse;

use bevy::prelude::*;
use bevy_egui::egui::{RichText, Ui};

use super::{
    School, ShowTournament, Tournaments,
    controls::tie_length_choice,
    screens::{ADD_PUPILS_SCREEN, NEW_TOURNAMENT_SCREEN},
};
use crate::{
    app::{
        art::Icon,
        base::{AppSystems, Navigation, Notices, Players, Preferences, UserFolders, shown_name},
        rulebook::RulesChoice,
        widgets::{Gui, scrolled, two_columns},
    },
    players::{Name, Roster},
    record::ProfileId,
    school::{
        classes::ClassId,
        pairing::{Crosstable, System},
        tournaments::{Competitor, Countdown, Tournament},
    },
    storage::FileError,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(NEW_TOURNAMENT_SCREEN), begin_form);
    let show = show_form.run_if(in_state(NEW_TOURNAMENT_SCREEN));
    app.add_systems(Update, show.in_set(AppSystems::Screens));
}

#[derive(Resource)]
struct Form {
    name: String,
    classes: Vec<ClassId>,
    rules: RulesChoice,
    /// Until one is chosen, these follow the number of players.
    system: Option<System>,
    rounds: Option<usize>,
    minutes: i64,
    tie_length: usize,
    has_teams: bool,
}

impl Form {
    /// A pupil who is in two of the classes enters once.
    fn pupils(&self, school: &School, roster: &Roster) -> Vec<ProfileId> {
        let mut pupils = Vec::new();
        for class in self.classes.iter().filter_map(|&id| school.classes.get(id)) {
            let mut own = School::pupils(class, roster);
            own.retain(|id| !pupils.contains(id));
            pupils.extend(own);
        }
        pupils
    }

    fn system(&self, players: usize) -> System {
        self.system.unwrap_or(System::suggested(players))
    }

    fn rounds(&self, players: usize) -> usize {
        let system = self.system(players);
        let chosen = self.rounds.filter(|_| system == System::Swiss);
        chosen
            .unwrap_or(system.suggested_rounds(players))
            .min(system.most_rounds(players))
    }
}

fn begin_form(
    mut commands: Commands,
    mut notices: ResMut<Notices>,
    school: Res<School>,
    navigation: Navigation,
    preferences: Res<Preferences>,
    folders: Res<UserFolders>,
) {
    let usual = preferences.default_rules(navigation.chosen_game());
    commands.insert_resource(Form {
        name: String::new(),
        classes: Vec::from_iter(school.chosen),
        rules: RulesChoice::list(None, &usual, &folders, &mut notices),
        system: None,
        rounds: None,
        minutes: Countdown::default().minutes().into(),
        tie_length: 1,
        has_teams: true,
    });
}

fn show_form(
    gui: Res<Gui>,
    players: Res<Players>,
    mut form: ResMut<Form>,
    mut school: ResMut<School>,
    mut shelf: ResMut<Tournaments>,
    mut navigation: Navigation,
    mut shown: MessageWriter<ShowTournament>,
) {
    form.classes.retain(|&id| school.classes.get(id).is_some());
    if let ([], [only]) = (&form.classes[..], &school.classes.classes[..]) {
        form.classes.push(only.id);
    }
    let mut pupils = form.pupils(&school, &players);
    let count = pupils.len();
    let table = Crosstable::new(
        form.system(count),
        count,
        Some(form.rounds(count)),
        rand::random(),
    );
    let class = match form.classes[..] {
        [only] => school.classes.get(only).map(|class| &class.name),
        _ => None,
    };
    let usual_name = Tournament::usual_name(class, form.rules.rules(), gui.texts);

    let mut is_started = false;
    let page = &mut gui.page("new-tournament", &mut navigation, |ui, _| {
        let start = gui.button("start").beside(Icon::Play);
        is_started = start.main(table.is_ok()).enabled(table.is_ok()).show(ui);
    });
    scrolled(page, |ui| {
        two_columns(ui, |ui, column| {
            if column == 1 {
                gui.card(ui, |ui| system_card(ui, &gui, &mut form, count));
                return gui.card(ui, |ui| {
                    gui.heading(ui, "tournament-name");
                    gui.field(
                        ui,
                        "tournament-name",
                        &mut form.name,
                        shown_name(usual_name.as_str()),
                    );
                });
            }
            gui.card(ui, |ui| {
                if classes_card(ui, &gui, &mut form, &school) {
                    school.chosen = None;
                    navigation.go(ADD_PUPILS_SCREEN);
                }
                if form.classes.len() > 1 {
                    gui.switch(ui, "class-against-class", &mut form.has_teams);
                    let classes = form.classes.iter().filter_map(|&id| school.classes.get(id));
                    let mut sizes = classes.map(|class| School::pupils(class, &players).len());
                    if form.has_teams && sizes.any(|size| size * form.classes.len() != count) {
                        gui.note(ui, gui.texts.get("teams-differ"));
                    }
                }
                match &table {
                    Ok(_) => gui.note(
                        ui,
                        gui.texts.with("pupils-entered", [("count", count.into())]),
                    ),
                    Err(refusal) => {
                        let cause = FileError::from(*refusal).describe(gui.texts.language());
                        ui.label(RichText::new(cause).color(gui.colour(|menu| menu.warning)));
                    }
                }
            });
            gui.card(ui, |ui| {
                gui.heading(ui, "rules");
                form.rules.show(ui, &gui);
                gui.note(ui, gui.texts.rules_summary(form.rules.rules()));
            });
        });
    });
    if let (true, Ok(mut table)) = (is_started, table) {
        if let Ok(knockout) = table.clone().with_tie_length(form.tie_length) {
            let kind = form.rules.rules().kind();
            pupils.sort_by_key(|&id| {
                Reverse(
                    players
                        .get(id)
                        .map(|one| one.progress().career(kind).skill.rating()),
                )
            });
            table = knockout;
        }
        let entered = || {
            form.classes
                .iter()
                .filter_map(|&id| school.classes.get(id))
                .filter(|_| form.has_teams)
        };
        let team = |id| {
            entered()
                .find(|class| class.pupils.contains(id))
                .map(|class| class.name.clone())
        };
        let teams = Vec::from_iter(pupils.iter().map(team));
        let entered = pupils
            .into_iter()
            .map(|id| Competitor::of_player(id, &players));
        let name = Name::new(&form.name).unwrap_or(usual_name);
        let mut tournament =
            Tournament::new(name, form.rules.rules(), entered.collect(), table).with_teams(&teams);
        tournament.countdown.set_minutes(form.minutes as u8);
        shown.write(ShowTournament(shelf.add(tournament)));
    }
}

/// Returns whether a new class is asked for.
fn classes_card(ui: &mut Ui, gui: &Gui, form: &mut Form, school: &School) -> bool {
    gui.heading(ui, "who-enters");
    let row = ui.horizontal_wrapped(|ui| {
        for (index, class) in school.classes.classes.iter().enumerate() {
            let is_entered = form.classes.contains(&class.id);
            let name = format!("class-{}", index + 1);
            let button = gui.named_button(&name, shown_name(class.name.as_str()));
            if button.lit(is_entered).show(ui) {
                form.classes.retain(|&other| other != class.id);
                form.classes.extend((!is_entered).then_some(class.id));
                gui.ignore_double_click();
            }
        }
        let is_first = school.classes.classes.is_empty();
        gui.button("new-class")
            .beside(Icon::Plus)
            .main(is_first)
            .show(ui)
    });
    row.inner
}

fn system_card(ui: &mut Ui, gui: &Gui, form: &mut Form, players: usize) {
    gui.heading(ui, "system");
    let mut system = form.system(players);
    if gui.choice(
        ui,
        &mut system,
        &System::ALL.map(|system| (system.id(), system)),
    ) {
        form.system = Some(system);
    }
    gui.note(ui, gui.texts.get(&format!("{}-means", system.id())));
    let (mut rounds, most) = (
        form.rounds(players) as i64,
        system.most_rounds(players) as i64,
    );

    if system == System::Knockout {
        tie_length_choice(ui, gui, &mut form.tie_length);
    } else if system == System::Swiss && gui.counter(ui, "rounds", &mut rounds, 1..=most) {
        form.rounds = Some(rounds as usize);
    }
    let (least, most) = Countdown::MINUTES.into_inner();
    gui.counter(
        ui,
        "round-minutes",
        &mut form.minutes,
        least.into()..=most.into(),
    );
}
