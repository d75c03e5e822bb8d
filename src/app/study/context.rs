//! What every tab of the panel reads.

use bevy::{ecs::system::SystemParam, prelude::*};

use crate::app::{
    base::Players,
    board::Words,
    table::{Coach, CurrentGame, LiveEngine},
    widgets::Gui,
};

#[derive(SystemParam)]
pub struct PanelContext<'w> {
    pub gui: Res<'w, Gui>,
    pub game: CurrentGame<'w>,
    pub coach: Res<'w, Coach>,
    pub engine: Res<'w, LiveEngine>,
    pub words: Words<'w>,
    pub players: Res<'w, Players>,
}
