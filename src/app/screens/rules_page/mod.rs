//! The rules page. Over a game it tells that game's own switches.

mod diagrams;

use bevy::prelude::*;
use bevy_egui::egui::Ui;

use crate::{
    app::{
        art::{Emblem, Icon, Side},
        base::{AppSystems, ChosenGame, Navigation, Preferences, Screen, TableMode},
        game::CurrentGame,
        widgets::{Gui, Symbol, scrolled, two_columns},
    },
    rules::Ruleset,
};
use diagrams::Diagrams;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Diagrams>()
        .add_systems(OnEnter(Screen::Rules), (choose_rules, diagrams::forget))
        .add_systems(OnExit(Screen::Rules), diagrams::forget);
    app.add_systems(
        Update,
        show_rules
            .in_set(AppSystems::Screens)
            .run_if(in_state(Screen::Rules)),
    );
}

#[derive(Resource)]
struct ExplainedRules(Ruleset);

fn choose_rules(
    mut commands: Commands,
    chosen: Res<ChosenGame>,
    game: CurrentGame,
    preferences: Res<Preferences>,
) {
    let is_on_table = game.mode() != TableMode::Empty && game.rules.game().kind() == **chosen;
    let rules = if is_on_table {
        game.rules.game().clone()
    } else {
        preferences.default_rules(**chosen)
    };
    commands.insert_resource(ExplainedRules(rules));
}

fn show_rules(
    gui: Res<Gui>,
    rules: Res<ExplainedRules>,
    time: Res<Time<Real>>,
    preferences: Res<Preferences>,
    mut diagrams: ResMut<Diagrams>,
    mut navigation: Navigation,
) {
    let is_reduced = preferences.settings.reduced_motion;
    diagrams.advance(time.delta_secs(), &gui, is_reduced);
    let page = &mut gui.page("rules", &mut navigation, |ui, navigation| {
        gui.game_tabs(ui, navigation, Screen::Rules)
    });
    let sections = sections(&gui, &rules.0);
    scrolled(page, |ui| {
        two_columns(ui, |ui, column| {
            let (left, right) = sections.split_at(sections.len() / 2);
            for (key, symbol, particulars) in [left, right][column] {
                let words = |ui: &mut Ui| {
                    ui.horizontal(|ui| {
                        gui.symbol(ui, *symbol, 32.0);
                        gui.heading(ui, key);
                    });
                    ui.label(format!(
                        "{} {particulars}",
                        gui.texts.get(&format!("{key}-text"))
                    ));
                };
                gui.card(ui, |ui| {
                    ui.horizontal_top(|ui| {
                        diagrams.show(ui, &gui, key, is_reduced);
                        ui.vertical(words);
                    });
                });
            }
        });
    });
}

/// Each has its heading's key, a picture, and the sentences that depend on the rules file.
fn sections(gui: &Gui, rules: &Ruleset) -> Vec<(&'static str, Symbol, String)> {
    let (texts, piece) = (gui.texts, Symbol::Token(rules.kind(), Side::First));
    match rules {
        Ruleset::Eyvan(game) => {
            let spec = game.spec();
            let spending = texts.switch(spec.figure_use);
            let mut sections = vec![
                ("rule-goal", Symbol::Emblem(Emblem::Goal), String::new()),
                ("rule-step", piece, String::new()),
                (
                    "rule-walls",
                    Icon::Grid.into(),
                    texts.switch(spec.wall_directions),
                ),
                (
                    "rule-jump",
                    Symbol::Emblem(Emblem::Arrow),
                    texts.switch(spec.jump),
                ),
            ];
            if !spec.cannons.is_empty() {
                sections.push((
                    "rule-cannon",
                    Symbol::Emblem(Emblem::Cannon),
                    format!("{} {spending}", texts.switch(spec.cannon_ride)),
                ));
            }
            if !spec.horses.is_empty() {
                sections.push((
                    "rule-horse",
                    Symbol::Emblem(Emblem::Horse),
                    format!("{} {spending}", texts.switch(spec.horse_wall)),
                ));
            }
            sections.push(("rule-eyvan-house", Icon::Home.into(), String::new()));
            sections.push(("rule-keys", Icon::Hand.into(), texts.get("rule-keys-eyvan")));
            sections
        }
        Ruleset::Surakarta(_) => vec![
            ("rule-last-stone", Icon::Trophy.into(), String::new()),
            ("rule-stone-step", piece, String::new()),
            ("rule-capture", Icon::Reset.into(), String::new()),
            (
                "rule-surakarta-house",
                Icon::Home.into(),
                texts.rules_summary(rules),
            ),
            ("rule-keys", Icon::Hand.into(), String::new()),
        ],
    }
}
