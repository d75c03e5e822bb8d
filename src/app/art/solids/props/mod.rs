//! The props of the move animations in 3D. Like their sprites, they are built in hundredths of a
//! unit.

mod cannon;
mod flag;
mod forms;
mod gate;
mod horse;

use super::{Detail, Solid, builder::Builder, decoration, wall::stones_at};
use crate::{
    app::art::{Prop, props::HUNDREDTH},
    theme::Theme,
};

const PAINT: f32 = decoration::PAINT / HUNDREDTH;

/// It stands on the origin, but for the gate, which is set back to leave the castle in view.
pub fn prop(theme: &Theme, prop: Prop, detail: Detail) -> Solid {
    let mut mesh = Builder::new(detail);
    mesh.placed(
        |point| point.map(|along| along * HUNDREDTH),
        |mesh| match prop {
            Prop::Cannon(side) => cannon::build(mesh, theme, side),
            Prop::Horse(side, stride) => horse::build(mesh, theme, side, stride),
            Prop::Gate(side) => gate::build(mesh, theme, side),
            Prop::Flag(side) => flag::build(mesh, theme, side),
        },
    );
    mesh.finish(stones_at)
}
