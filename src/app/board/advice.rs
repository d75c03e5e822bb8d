//! How a lesson, a hint and a warning are shown on the board.

use bevy::prelude::*;

use super::{game_board, mark_painter::MarkPainter};
use crate::{
    app::art::pixels::colour,
    engine::coach::{Hint, Plan, with_mover},
    learn::Attempt,
    rules::{Game, Leg, Move, Refusal, Travel},
    theme::Rgb,
};

/// How far short of its last square an arrow ends: at a stone that is there, at one that may be,
/// and past the middle of an empty square.
pub(super) const AT_A_STONE: f32 = 0.4;
const AT_A_POINT: f32 = 0.2;
const PAST_THE_MIDDLE: f32 = -0.15;

impl MarkPainter<'_> {
    pub(super) fn lesson(&mut self, attempt: &Attempt) {
        let colours = &self.theme.marks;
        if let Some(piece) = attempt.ring() {
            self.encircle(piece, colour(colours.hint));
        }
        if let Some(arrow) = attempt.arrow() {
            self.is_dotted = arrow.is_trial;
            self.suggest(
                arrow.mv,
                if arrow.is_trial {
                    colours.refusal
                } else {
                    colours.hint
                },
            );
            self.is_dotted = false;
        }
    }

    pub(super) fn hint(&mut self, hint: &Hint) {
        let tone = self.theme.marks.hint;
        if let Some(plan) = &hint.plan {
            self.plan(plan, tone);
        }
        self.suggest(hint.best, tone);
        if let Some(stone) = hint.reason.stone() {
            self.outline_square(stone, colour(tone));
        }
    }

    pub(super) fn place_of(&mut self, mv: Move) {
        let tone = colour(self.theme.marks.hint);
        match (mv, game_board(self.rules).place_of(mv, self.rules.mover())) {
            (Move::Step(..) | Move::Capture(..), Some(stone)) => self.encircle(stone, tone),
            (_, Some(square)) => self.outline_square(square, tone),
            (_, None) => {}
        }
    }

    pub(super) fn plan(&mut self, plan: &Plan, tone: Rgb) {
        let points = plan.way.iter().map(|&square| self.layout.square(square));
        self.marks.line(points.collect(), 0.07, colour(tone));
        for &square in &plan.way[1..] {
            self.marks
                .disc(self.layout.square(square), 0.1, colour(tone));
        }
        self.outline_square(plan.prey().unwrap_or(plan.destination()), colour(tone));
    }

    /// A move that the opponent could make.
    pub(super) fn threat(&mut self, mv: Move) {
        let (rules, tone) = (self.rules, self.theme.marks.refusal);
        // It is the computer's, or else that of whoever waits.
        let position = with_mover(rules.position(), rules.person_or_mover().opponent());
        let route = rules.game().check(&position, mv).unwrap_or_default();
        if let Move::Capture(_, stone) = mv {
            self.encircle(stone, colour(tone));
        }
        self.is_dotted = true;
        self.route(
            &route,
            if matches!(mv, Move::Capture(..)) {
                AT_A_STONE
            } else {
                0.0
            },
            tone,
        );
        self.is_dotted = false;
    }

    /// Points out a move, legal or not, so that it can be followed without reading.
    pub(super) fn suggest(&mut self, mv: Move, tone: Rgb) {
        let mover = self.rules.mover();
        let castle = game_board(self.rules).castle(mover);
        let straight = |from, to| {
            vec![Leg {
                from,
                to,
                travel: Travel::Slide,
            }]
        };
        match (mv, self.rules.history().check(mv)) {
            (Move::Wall(wall), _) => {
                self.ghost_wall(wall, tone);
                self.light_rack(mover, wall.size, tone);
                let (rack, place) = (
                    self.layout.rack(mover, wall.size),
                    self.layout.footprint(wall).inflate(0.15),
                );
                let tip = rack.center().clamp(place.min, place.max);
                self.arrow(
                    vec![tip + (rack.center() - tip).normalize_or(Vec2::X), tip],
                    0.05,
                    tone,
                );
            }
            (Move::TakeWall(wall), _) => self.light_wall(wall, tone),
            (Move::TakeFromHand(size), _) => self.light_rack(mover.opponent(), size, tone),
            (Move::Capture(..), Ok(route)) => self.route(&route, AT_A_STONE, tone),
            (_, Ok(route)) => self.route(&route, PAST_THE_MIDDLE, tone),
            (Move::Capture(_, to), Err(Refusal::Blocked { route, .. })) => {
                self.route(&route, AT_A_STONE, tone);
                self.outline_square(to, colour(tone));
            }
            (Move::Step(from, to) | Move::Capture(from, to), _) => {
                self.route(&straight(from, to), AT_A_POINT, tone)
            }
            (Move::Castle(to), _) => {
                self.route(&straight(castle.unwrap_or(to), to), PAST_THE_MIDDLE, tone)
            }
            (Move::Pass, _) => {}
        }
    }
}
