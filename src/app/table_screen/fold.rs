//! The simple table folds most of its buttons away behind one.

use bevy::prelude::*;

use super::TableLayout;
use crate::app::{
    base::{AppSystems, Notices, Players},
    table::{GameLeft, TableMode},
    widgets::{Gui, column_width},
};
use crate::players::Helper;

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

pub(super) fn show_fold_row(
    gui: Res<Gui>,
    layout: Res<TableLayout>,
    mut fold: ResMut<Fold>,
    mut players: ResMut<Players>,
    mut notices: ResMut<Notices>,
) {
    let Some(row) = layout.fold_row else { return };
    let (ui, is_unfolded) = (&mut gui.ui_in(row, "fold-row"), !layout.is_simple());
    let width = column_width(ui, 1 + usize::from(is_unfolded));
    ui.horizontal(|ui| {
        if is_unfolded
            && gui
                .named_button("full-table", gui.texts.get("keep-full-table"))
                .width(width)
                .show(ui)
        {
            players.switch(Helper::FullTable, true);
            notices.confirm("notice-full-table", Ok(()));
        }
        if gui.fold_button(is_unfolded).width(width).show(ui) {
            *fold = if is_unfolded {
                Fold::Folded
            } else {
                Fold::Unfolded
            };
        }
    });
}
