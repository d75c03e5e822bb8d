//! The rules page. Over a game it tells that game's own switches.

use bevy_egui::egui::Ui;

use super::{
    Desk, Kit, Screen,
    button::Symbol,
    controls::{scrolled, two_columns},
};
use crate::{
    app::art::{Emblem, Icon, Side},
    rules::{GameKind, Ruleset},
};

pub(super) fn show(ui: &mut Ui, kit: &Kit, desk: &mut Desk, kind: GameKind) {
    let page = &mut kit.page(ui, desk, &kit.words.get("rules"), |ui, desk| {
        kit.game_tabs(ui, kind).into_iter().for_each(|kind| desk.go(Screen::Rules(kind)));
    });
    let is_on_board = !desk.sitting.is_idle() && desk.rules.game().kind() == kind;
    let usual = kit.ctx.data_mut(|data| {
        let load = || desk.preferences.default_rules(kind, &desk.home);
        data.get_temp_mut_or_insert_with(page.id(), load).clone()
    });
    let sections = sections(kit, if is_on_board { desk.rules.game() } else { &usual });
    scrolled(page, |ui| {
        two_columns(ui, |ui, column| {
            for (key, symbol, particulars) in
                sections.chunks(sections.len().div_ceil(2)).nth(column).unwrap_or_default()
            {
                kit.card(ui, |ui| {
                    ui.horizontal(|ui| {
                        kit.symbol(ui, *symbol, 32.0);
                        kit.heading(ui, key);
                    });
                    ui.label(format!("{} {particulars}", kit.words.get(&format!("{key}-text"))));
                });
            }
        });
    });
}

/// Each has its heading's key, a picture, and the sentences that depend on the rules file.
fn sections(kit: &Kit, rules: &Ruleset) -> Vec<(&'static str, Symbol, String)> {
    let (words, piece) = (&kit.words, Symbol::Token(rules.kind(), Side::First));
    let mut sections = match rules {
        Ruleset::Eyvan(game) => {
            let spec = game.spec();
            let spending = words.switch(spec.figure_use);
            let mut sections = vec![
                ("rule-goal", Symbol::Emblem(Emblem::Goal), String::new()),
                ("rule-step", piece, String::new()),
                ("rule-walls", Icon::Grid.into(), words.switch(spec.wall_directions)),
                ("rule-jump", Symbol::Emblem(Emblem::Arrow), words.switch(spec.jump)),
            ];
            if !spec.cannons.is_empty() {
                sections.push((
                    "rule-cannon",
                    Symbol::Emblem(Emblem::Cannon),
                    format!("{} {spending}", words.switch(spec.cannon_ride)),
                ));
            }
            if !spec.horses.is_empty() {
                sections.push((
                    "rule-horse",
                    Symbol::Emblem(Emblem::Horse),
                    format!("{} {spending}", words.switch(spec.horse_wall)),
                ));
            }
            sections.push(("rule-eyvan-house", Icon::Home.into(), String::new()));
            sections
        }
        Ruleset::Surakarta(_) => vec![
            ("rule-last-stone", Icon::Trophy.into(), String::new()),
            ("rule-stone-step", piece, String::new()),
            ("rule-capture", Icon::Reset.into(), String::new()),
            ("rule-surakarta-house", Icon::Home.into(), words.rules_summary(rules)),
        ],
    };
    sections.push(("rule-keys", Icon::Hand.into(), String::new()));
    sections
}
