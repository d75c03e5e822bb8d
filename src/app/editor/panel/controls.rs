//! The controls that the editor's tabs share.

use bevy_egui::egui::Ui;

use crate::{
    app::{
        art::{Emblem, Side},
        editor::{Editor, Tool},
        widgets::{Gui, Symbol, column_width},
    },
    rules::{Figure, GameKind, Player},
    text::rule_wording::RuleSwitch,
};

pub const MOVERS: [(&str, Player); 2] = [("mover-1", Player::One), ("mover-2", Player::Two)];

pub fn rule_switch<T: RuleSwitch>(ui: &mut Ui, gui: &Gui, value: &mut T) {
    gui.heading(ui, T::KEY);
    gui.choice(ui, value, T::OPTIONS);
    gui.note(ui, gui.texts.switch(*value));
}

pub fn tool_row(ui: &mut Ui, gui: &Gui, editor: &mut Editor, tools: &[Tool]) {
    let (width, sides) = (column_width(ui, tools.len()), Side::USUAL);
    ui.horizontal_top(|ui| {
        for &tool in tools {
            let symbol = match tool {
                Tool::Arrow(player) => Symbol::Owned(Emblem::Arrow, sides[player]),
                Tool::Goal(player) => Symbol::Owned(Emblem::Goal, sides[player]),
                Tool::Figure(Figure::Cannon) => Symbol::Emblem(Emblem::Cannon),
                Tool::Figure(Figure::Horse) => Symbol::Emblem(Emblem::Horse),
                Tool::Castle(player) => Symbol::Token(GameKind::Eyvan, sides[player]),
                Tool::Stone(player) => Symbol::Token(GameKind::Surakarta, sides[player]),
                Tool::Spent(player) => Symbol::Owned(Emblem::Horse, sides[player]),
                Tool::Wall(size) => Symbol::Wall(size),
            };
            let button = match tool.owner().map(Player::number) {
                Some(number) => gui.named_button(
                    &format!("{}-{number}", tool.key()),
                    gui.texts.with(tool.key(), [("number", number.into())]),
                ),
                None => gui.button(tool.key()),
            };
            let button = match tool {
                Tool::Spent(player) => button.about(&gui.texts.seat("", None, player)),
                _ => button,
            };
            if button
                .under(symbol)
                .width(width)
                .lit(editor.tool == tool)
                .show(ui)
            {
                editor.tool = tool;
                editor.error = None;
            }
        }
    });
}
