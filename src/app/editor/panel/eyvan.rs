//! The editor's tabs for Eyvan.

use bevy_egui::egui::Ui;

use super::controls::{MOVERS, rule_switch, tool_row};
use crate::{
    app::{
        editor::{Edit, Editor, Tab, Tool, resized},
        widgets::Gui,
    },
    rules::{Eyvan, EyvanPosition, EyvanSpec, Figure, Player, Position, RulesSpec, WallSize},
};

/// Returns the edit that was asked for.
pub fn show_tab(
    ui: &mut Ui,
    gui: &Gui,
    editor: &mut Editor,
    game: &Eyvan,
    position: &EyvanPosition,
) -> Option<Edit> {
    let mut spec = game.spec().clone();
    match editor.tab {
        Tab::Board => board_tab(ui, gui, editor, &mut spec),
        Tab::Rules => rules_tab(ui, gui, &mut spec),
        Tab::Position => return position_tab(ui, gui, editor, game, position),
    }
    (spec != *game.spec()).then_some(Edit::Rules(RulesSpec::Eyvan(spec)))
}

fn board_tab(ui: &mut Ui, gui: &Gui, editor: &mut Editor, spec: &mut EyvanSpec) {
    for (player, figure) in [(Player::One, Figure::Cannon), (Player::Two, Figure::Horse)] {
        tool_row(
            ui,
            gui,
            editor,
            &[
                Tool::Arrow(player),
                Tool::Goal(player),
                Tool::Figure(figure),
            ],
        );
    }
    let (mut columns, mut rows) = (spec.columns, spec.rows);
    gui.counter(
        ui,
        "columns",
        &mut columns,
        EyvanSpec::SIDES.0..=EyvanSpec::SIDES.1,
    );
    gui.counter(
        ui,
        "rows",
        &mut rows,
        EyvanSpec::SIDES.0..=EyvanSpec::SIDES.1,
    );
    if (columns, rows) != (spec.columns, spec.rows) {
        *spec = resized(spec, columns as u8, rows as u8);
    }
    gui.counter(
        ui,
        "long-walls",
        &mut spec.long_walls,
        0..=EyvanSpec::MOST_WALLS,
    );
    gui.counter(
        ui,
        "short-walls",
        &mut spec.short_walls,
        0..=EyvanSpec::MOST_WALLS,
    );
}

fn rules_tab(ui: &mut Ui, gui: &Gui, spec: &mut EyvanSpec) {
    rule_switch(ui, gui, &mut spec.jump);
    rule_switch(ui, gui, &mut spec.wall_directions);
    rule_switch(ui, gui, &mut spec.cannon_ride);
    rule_switch(ui, gui, &mut spec.horse_wall);
    rule_switch(ui, gui, &mut spec.figure_use);
}

fn position_tab(
    ui: &mut Ui,
    gui: &Gui,
    editor: &mut Editor,
    game: &Eyvan,
    position: &EyvanPosition,
) -> Option<Edit> {
    for (player, size) in [
        (Player::One, WallSize::Long),
        (Player::Two, WallSize::Short),
    ] {
        tool_row(
            ui,
            gui,
            editor,
            &[Tool::Castle(player), Tool::Spent(player), Tool::Wall(size)],
        );
    }
    let mut setup = game.setup(position);
    let mut is_edited = gui.choice(ui, &mut setup.mover, &MOVERS);
    for player in Player::BOTH {
        for size in WallSize::BOTH {
            let (key, count) = (format!("hand-{size}"), &mut setup.hands[player][size]);
            let text = gui.texts.with(
                &key,
                [
                    ("number", player.number().into()),
                    ("count", (*count).into()),
                ],
            );
            let name = format!("{key}-{}", player.number());
            if let Some(next) = gui.stepper(
                ui,
                &name,
                text,
                (*count).into(),
                0..=2 * EyvanSpec::MOST_WALLS,
            ) {
                *count = next as u8;
                is_edited = true;
            }
        }
    }
    is_edited.then(|| Edit::Position(game.set_up(&setup).map(Position::from)))
}
