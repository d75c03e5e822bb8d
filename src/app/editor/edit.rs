//! The changes that can be asked of the editor.

use bevy::prelude::*;

use crate::{
    app::board::Target,
    rules::{Position, RulesSpec, Ruleset, SetupError},
};

#[derive(Message, Clone, Debug)]
pub enum Edit {
    /// Start again from these rules and their first position.
    Load(Box<Ruleset>),
    Rules(RulesSpec),
    /// What came of trying to set a position up.
    Position(Result<Position, SetupError>),
    /// Use the present tool there.
    Click(Target),
    Undo,
    Redo,
}

/// Adds the item, or takes it out if it is there.
pub fn toggle<T: PartialEq>(items: &mut Vec<T>, item: T) {
    if let Some(index) = items.iter().position(|other| *other == item) {
        items.remove(index);
    } else {
        items.push(item);
    }
}
