//! What a click does on Eyvan's board.

use super::{Edit, Tool, edit::toggle};
use crate::{
    app::board::Target,
    rules::{Eyvan, EyvanPosition, Figure, FigureUse, Position, RulesSpec},
};

pub fn click(tool: Tool, target: Target, game: &Eyvan, position: &EyvanPosition) -> Option<Edit> {
    let (mut spec, mut setup) = (game.spec().clone(), game.setup(position));
    match (tool, target) {
        (Tool::Arrow(player), Target::Square(square)) => spec.starts[player] = square,
        (Tool::Goal(player), Target::Square(square)) => {
            let mut goals = spec.goals_or_corners();
            toggle(&mut goals[player], square);
            spec.goals = Some(goals);
        }
        (Tool::Figure(figure), Target::Square(square)) => {
            let (own, other) = match figure {
                Figure::Cannon => (&mut spec.cannons, &mut spec.horses),
                Figure::Horse => (&mut spec.horses, &mut spec.cannons),
            };
            other.retain(|&taken| taken != square);
            toggle(own, square);
        }
        (Tool::Castle(player), Target::Square(square)) => setup.castles[player] = square,
        (Tool::Spent(player), Target::Square(square)) if position.has_spent(player, square) => {
            // Where a whole kind is spent at once, any square of it that stayed would spend this
            // one again.
            let is_tied = spec.figure_use == FigureUse::OncePerKind;
            setup.spent[player].retain(|&spent| {
                spent != square && !(is_tied && game.figure(spent) == game.figure(square))
            });
        }
        (Tool::Spent(player), Target::Square(square)) => setup.spent[player].push(square),
        (Tool::Wall(_), Target::Groove(wall)) => toggle(&mut setup.walls, wall),
        _ => return None,
    }
    if &spec == game.spec() {
        Some(Edit::Position(game.set_up(&setup).map(Position::from)))
    } else {
        Some(Edit::Rules(RulesSpec::Eyvan(spec)))
    }
}
