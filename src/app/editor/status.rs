//! What the status bar shows in the editor.

use bevy::prelude::*;

use super::{Edit, EditError, Editor, Tab};
use crate::{
    app::{
        art::Icon,
        base::Action,
        table::TableMode,
        table_screen::{Look, Status, StatusButton, StatusParts, TableSystems},
    },
    rules::Player,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        write_status
            .in_set(TableSystems::Status)
            .run_if(in_state(TableMode::Editor)),
    );
}

fn write_status(mut status: ResMut<Status>, parts: StatusParts, editor: Res<Editor>) {
    let button =
        |name, icon, edit| StatusButton::new(name, Look::IconOnly(icon), Action::send(edit));
    let mut shown = about_edit(&parts, &editor);
    shown.spoken.retain(|_| parts.gui.describes);
    *status = shown.with([
        button("redo", Icon::Redo, Edit::Redo).enabled(editor.undo_stack.can_redo()),
        button("undo", Icon::Undo, Edit::Undo).enabled(editor.undo_stack.can_undo()),
    ]);
}

fn about_edit(parts: &StatusParts, editor: &Editor) -> Status {
    let texts = parts.gui.texts;
    match &editor.error {
        Some(EditError::Rules(fault)) => {
            Status::warning(texts.rules_fault(fault), texts.get("not-changed"))
        }
        Some(EditError::Setup(error)) => {
            Status::warning(texts.setup_error(error), texts.get("not-changed"))
        }
        None if parts.game.rules.verdict().is_some() => {
            Status::warning(texts.get("impossible-over"), String::new())
        }
        None if editor.tab == Tab::Rules => {
            Status::new(Icon::Edit, texts.get("tab-rules-how"), String::new())
        }
        None => {
            let (tool, number) = (editor.tool, editor.tool.owner().map_or(0, Player::number));
            Status::new(
                Icon::Edit,
                texts.with(&format!("{}-how", tool.key()), [("number", number.into())]),
                String::new(),
            )
        }
    }
}
