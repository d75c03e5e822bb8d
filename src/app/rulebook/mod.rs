//! The rules page. Over a game it tells that game's own switches.

mod diagrams;
mod rules_choice;

use bevy::prelude::*;
use bevy_egui::egui::Ui;

use crate::{
    app::{
        art::{Emblem, Icon, Side},
        base::{AppSystems, ChosenGame, Navigation, Preferences, Screen},
        table::{CurrentGame, TableMode},
        widgets::{Gui, Symbol, scrolled, two_columns},
    },
    rules::Ruleset,
    text::rule_wording::RuleSection,
};
use diagrams::Diagrams;

pub use rules_choice::RulesChoice;

pub const RULES_SCREEN: Screen = Screen::page("rules");

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Diagrams>()
        .add_systems(OnEnter(RULES_SCREEN), (choose_rules, diagrams::forget))
        .add_systems(OnExit(RULES_SCREEN), diagrams::forget);
    app.add_systems(
        Update,
        show_rules
            .in_set(AppSystems::Screens)
            .run_if(in_state(RULES_SCREEN)),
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
        gui.game_tabs(ui, navigation, RULES_SCREEN)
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
    let symbol = |section| match section {
        RuleSection::Goal => Symbol::Emblem(Emblem::Goal),
        RuleSection::Step | RuleSection::StoneStep => Symbol::Token(rules.kind(), Side::First),
        RuleSection::Walls => Icon::Grid.into(),
        RuleSection::Jump => Symbol::Emblem(Emblem::Arrow),
        RuleSection::Cannon => Symbol::Emblem(Emblem::Cannon),
        RuleSection::Horse => Symbol::Emblem(Emblem::Horse),
        RuleSection::EyvanHouse | RuleSection::SurakartaHouse => Icon::Home.into(),
        RuleSection::LastStone => Icon::Trophy.into(),
        RuleSection::Capture => Icon::Reset.into(),
    };
    let own_keys = match rules {
        Ruleset::Eyvan(_) => gui.texts.get("rule-keys-eyvan"),
        Ruleset::Surakarta(_) => String::new(),
    };
    let sections = gui.texts.rule_sections(rules).into_iter();
    sections
        .map(|(section, particulars)| (section.key(), symbol(section), particulars))
        .chain([("rule-keys", Icon::Hand.into(), own_keys)])
        .collect()
}
