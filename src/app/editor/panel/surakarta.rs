//! The editor's tabs for Surakarta.

use bevy_egui::egui::Ui;

use super::controls::{MOVERS, rule_switch, tool_row};
use crate::{
    app::{
        art::Icon,
        editor::{Edit, Editor, Tab, Tool, position_of, stones_of},
        widgets::Gui,
    },
    rules::{Game, Player, RulesSpec, Surakarta, SurakartaPosition, SurakartaSpec},
};

const QUIET_LIMIT_STEP: i64 = 10;

/// Returns the edit that was asked for.
pub fn show_tab(
    ui: &mut Ui,
    gui: &Gui,
    editor: &mut Editor,
    game: &Surakarta,
    position: &SurakartaPosition,
) -> Option<Edit> {
    if editor.tab != Tab::Rules {
        tool_row(ui, gui, editor, &Player::BOTH.map(Tool::Stone));
    }
    match editor.tab {
        Tab::Board => None,
        Tab::Rules => rules_tab(ui, gui, game),
        Tab::Position => position_tab(ui, gui, position, game.mover(position)),
    }
}

fn rules_tab(ui: &mut Ui, gui: &Gui, game: &Surakarta) -> Option<Edit> {
    let mut spec = game.spec().clone();
    rule_switch(ui, gui, &mut spec.stalled);
    let (least, most) = SurakartaSpec::QUIET_LIMITS;
    let text = gui
        .texts
        .with("quiet-limit", [("count", spec.quiet_limit.into())]);
    let steps = spec.quiet_limit / QUIET_LIMIT_STEP;
    if let Some(steps) = gui.stepper(ui, "quiet-limit", text, steps, 0..=most / QUIET_LIMIT_STEP) {
        spec.quiet_limit = (steps * QUIET_LIMIT_STEP).max(least);
    }
    (spec != *game.spec()).then_some(Edit::Rules(RulesSpec::Surakarta(spec)))
}

fn position_tab(
    ui: &mut Ui,
    gui: &Gui,
    position: &SurakartaPosition,
    mut mover: Player,
) -> Option<Edit> {
    let mut stones = stones_of(position);
    let mut is_edited = gui.choice(ui, &mut mover, &MOVERS);
    if gui
        .button("clear-stones")
        .beside(Icon::Trash)
        .width(ui.available_width())
        .show(ui)
    {
        for own in &mut stones.0 {
            own.truncate(1);
        }
        is_edited = true;
    }
    is_edited.then(|| Edit::Position(position_of(&stones, mover)))
}
