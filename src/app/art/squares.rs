//! What is drawn on Eyvan's squares: goals, starts and figures, in any combination.

use tiny_skia::Transform;

use super::{
    Side,
    canvas::{Canvas, gradient, solid, tint},
    emblem::{ARCH, Emblem},
    own_pictures::paint_symbol,
    shapes::{SELJUK, circle, path, repeated, rounded_rectangle, star, turns},
    slab::square_corner,
    spot, squares,
};
use crate::{
    paper::outlines::ARROW,
    rules::{ByPlayer, Eyvan, Figure, Player, Ruleset},
    theme::{Rgb, Surface, Theme},
};

/// All that one square shows. It is drawn in hundredths of a unit.
struct Markings<'a> {
    theme: &'a Theme,
    goal_of: Vec<Side>,
    /// Whose start it is, and whether the arrow points up the picture.
    start: Option<(Side, bool)>,
    figure: Option<Emblem>,
}

pub fn paint(
    canvas: &mut Canvas,
    rules: &Ruleset,
    game: &Eyvan,
    theme: &Theme,
    sides: ByPlayer<Side>,
    flipped: bool,
) {
    for square in squares(rules) {
        let players = Player::BOTH.into_iter();
        let starter = players
            .clone()
            .find(|&player| game.spec().starts[player] == square);
        let markings = Markings {
            theme,
            goal_of: players
                .filter(|&player| game.is_goal(player, square))
                .map(|player| sides[player])
                .collect(),
            start: starter.map(|player| (sides[player], (player == Player::One) != flipped)),
            figure: game.figure(square).map(|figure| match figure {
                Figure::Cannon => Emblem::Cannon,
                Figure::Horse => Emblem::Horse,
            }),
        };
        let centre = spot(rules, square).map(|along| if flipped { -along } else { along });
        canvas.at(centre, 0.01, |canvas| markings.paint(canvas));
    }
}

impl Markings<'_> {
    /// The middle goes to a figure, else a gate, else an arrow. Whatever is left over gets a badge
    /// in a corner.
    fn paint(&self, canvas: &mut Canvas) {
        let (ink, ground) = self.paint_ground(canvas);
        match (self.figure, &self.goal_of[..], self.start) {
            (Some(figure), [], None) => {
                return canvas.at([0.0; 2], 0.66, |canvas| {
                    figure.engrave(canvas, self.theme, ink, ground)
                });
            }
            (Some(figure), ..) => canvas.at([0.0, 5.0], 0.54, |canvas| {
                figure.engrave(canvas, self.theme, ink, ground)
            }),
            (None, [_, ..], _) => canvas.at([0.0; 2], 0.58, |canvas| {
                self.paint_gate(canvas, ink, ground)
            }),
            (None, [], Some((side, up))) => {
                return canvas.at([0.0; 2], 0.62, |canvas| self.paint_arrow(canvas, side, up));
            }
            (None, [], None) => return self.paint_empty(canvas),
        }
        if self.figure.is_some() || self.goal_of.len() > 1 || self.theme.images.goal.is_some() {
            for (&side, x) in self.goal_of.iter().zip([-27.0, 27.0]) {
                self.paint_badge(canvas, [x, -27.0], side.colour(self.theme), |canvas| {
                    canvas.at([0.0; 2], 8.5, |canvas| {
                        paint_symbol(canvas, self.theme, side)
                    });
                });
            }
        }
        if let Some((side, up)) = self.start {
            self.paint_badge(canvas, [27.0, 27.0], self.theme.board, |canvas| {
                canvas.at([0.0; 2], 0.2, |canvas| self.paint_arrow(canvas, side, up));
            });
        }
    }

    /// Enamels a goal in its owners' colours. Returns the colour to draw in, and the one that it
    /// lies on.
    fn paint_ground(&self, canvas: &mut Canvas) -> (Rgb, Rgb) {
        let theme = self.theme;
        let (Some(&first), Some(&last)) = (self.goal_of.first(), self.goal_of.last()) else {
            return (theme.details.figures, theme.board);
        };
        let (left, right) = (first.colour(theme), last.colour(theme));
        let gloss = if theme.style.surface == Surface::Plain {
            0.0
        } else {
            0.14
        };
        let stops = [
            (0.0, left.lighter(gloss)),
            (0.5, left),
            (0.5, right),
            (1.0, right.darker(gloss)),
        ];
        let plate = rounded_rectangle([37.0; 2], 100.0 * square_corner(theme.style.surface) - 2.0);
        let slant = if first == last { 37.0 } else { 0.0 };
        canvas.fill(&plate, gradient([-37.0, -slant], [37.0, slant], &stops));
        canvas.stroke(&plate, 1.4, tint(left.mix(right, 0.5).darker(0.5), 0.8));
        let ink = if first.ink(theme) == last.ink(theme) {
            first.ink(theme)
        } else {
            left.mix(right, 0.5).offset(0.9)
        };
        (ink, left.mix(right, 0.5))
    }

    fn paint_gate(&self, canvas: &mut Canvas, ink: Rgb, ground: Rgb) {
        Emblem::Goal.engrave(canvas, self.theme, ink, ground);
        if let ([side], None) = (&self.goal_of[..], &self.theme.images.goal) {
            canvas.at(ARCH, 16.0, |canvas| paint_symbol(canvas, self.theme, *side));
        }
    }

    fn paint_arrow(&self, canvas: &mut Canvas, side: Side, up: bool) {
        let arrow = path(ARROW);
        let turn = Transform::from_rotate(if up { 0.0 } else { 180.0 });
        canvas.transformed(turn, |canvas| {
            canvas.stroke(&arrow, 6.0, solid(self.theme.details.figures));
            canvas.fill(&arrow, solid(side.colour(self.theme)));
        });
    }

    fn paint_badge(
        &self,
        canvas: &mut Canvas,
        centre: [f32; 2],
        colour: Rgb,
        content: impl FnOnce(&mut Canvas),
    ) {
        canvas.at(centre, 1.0, |canvas| {
            canvas.fill(&circle([0.0; 2], 13.5), solid(self.theme.details.figures));
            canvas.fill(&circle([0.0; 2], 12.0), solid(colour));
            content(canvas);
        });
    }

    /// A tile is painted even where the game has nothing to say, faintly, so that the figures stand
    /// out.
    fn paint_empty(&self, canvas: &mut Canvas) {
        let theme = self.theme;
        if theme.style.surface == Surface::Tile
            && theme.images.board.is_none()
            && canvas.pixels_per_unit() > 0.2
        {
            let sprig = path("M-33 -33Q-22 -34 -21 -21Q-34 -22 -33 -33Z");
            canvas.fill(&repeated(&sprig, turns(4)), tint(theme.walls, 0.4));
            canvas.at([0.0; 2], 17.0, |canvas| {
                canvas.stroke(&star(8, SELJUK), 0.09, tint(theme.details.figures, 0.2))
            });
        }
    }
}
