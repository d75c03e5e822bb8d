//! The simple table folds most of its buttons away behind one.

use bevy::prelude::*;

use super::TableLayout;
use crate::app::{
    base::{AppSystems, Players},
    table::{GameLeft, TableMode},
    widgets::Gui,
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Fold>()
        .add_systems(Update, fold_again.in_set(AppSystems::Listen));
}

#[derive(Resource, Clone, Copy, Default, PartialEq, Eq)]
pub enum Fold {
    #[default]
    Folded,
    /// It lasts for one game or lesson.
    Unfolded,
    /// This is the full table, which has nothing to fold.
    Full,
}

impl Fold {
    pub(super) fn at_table(self, mode: TableMode, players: &Players) -> Self {
        let can_be_simple = matches!(mode, TableMode::Match | TableMode::Practice);
        if can_be_simple && !players.present().helpers.full_table {
            self
        } else {
            Self::Full
        }
    }
}

fn fold_again(mut left: MessageReader<GameLeft>, mut fold: ResMut<Fold>) {
    if left
        .read()
        .any(|game| !game.is_replaced || *fold == Fold::Unfolded)
    {
        *fold = Fold::Folded;
    }
}

pub(super) fn show_fold_row(gui: Res<Gui>, layout: Res<TableLayout>, mut fold: ResMut<Fold>) {
    let Some(row) = layout.fold_row else { return };
    let button = gui.fold_button(!layout.is_simple()).width(row.width());
    if button.show(&mut gui.ui_in(row, "fold-row")) {
        *fold = if layout.is_simple() {
            Fold::Unfolded
        } else {
            Fold::Folded
        };
    }
}
