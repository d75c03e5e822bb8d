//! Decides what is marked on the board: choices, the last move, refusals, hints and the beginners' helpers.

use bevy::prelude::*;
use bevy_egui::egui::Color32;

use super::{Busy, Marks, Piece, marker::Marker};
use crate::{
    app::{
        Step,
        art::Side,
        input::{Grip, Held, Target},
        pixels::colour,
        play::{Coach, Remark, Rules, Sitting},
        preferences::Preferences,
        ui::Kit,
    },
    files::theme::{Rgb, Theme},
    rules::{Game, History, Leg, Move, Player, Position, Refusal, Surakarta, Travel},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Marks>().add_systems(Update, mark_board.after(Step::Animate).before(Step::Draw));
}

fn mark_board(
    mut marks: ResMut<Marks>,
    (rules, sitting, coach): (Res<Rules>, Res<Sitting>, Res<Coach>),
    (grip, busy, preferences, kit): (Res<Grip>, Res<Busy>, Res<Preferences>, Res<Kit>),
) {
    let mut marker = Marker::new(&rules, &kit.theme);
    let (settings, colours) = (&preferences.settings, &kit.theme.marks);
    marker.last_move();
    marker.spent_figures();
    if !busy.0 && rules.verdict().is_none() && !sitting.is_editor() {
        if settings.show_paths {
            marker.shortest_paths();
        }
        if settings.show_threats {
            marker.threats();
        }
    }
    if sitting.awaits_person(&rules) {
        marker.choices(&grip, !busy.0);
    }
    if let Some(target) = grip.pointed {
        marker.pointed(target, &grip, sitting.is_editor());
    }
    let mistake = coach.mistake_at(rules.history().cursor()).filter(|_| sitting.is_review());
    if let Some(mistake) = mistake {
        marker.suggest(rules.history().moves()[mistake.ply], colours.refusal);
    }
    let lesson =
        sitting.practice().filter(|practice| !practice.is_replying()).and_then(|practice| practice.attempt.arrow());
    if let Some(mv) =
        lesson.or(coach.hint.map(|hint| hint.best)).or(mistake.map(|mistake| mistake.better)).filter(|_| !busy.0)
    {
        marker.suggest(mv, colours.hint);
    }
    if let Some(stone) = coach.hint.and_then(|hint| hint.reason.stone()) {
        marker.outline_square(stone, colour(colours.hint));
    }
    if let Some(Remark::Refused(mv, refusal)) = &sitting.remark {
        marker.refusal(*mv, refusal);
    }
    if let Some(mv) = grip.pending {
        marker.preview(mv);
    }
    marks.set_if_neq(marker.marks);
}

/// The marks that point out a move on a board that is not in play.
pub fn suggestion(history: History, mv: Move, theme: &Theme) -> Marks {
    let rules = Rules::from(history);
    let mut marker = Marker::new(&rules, theme);
    marker.suggest(mv, theme.marks.hint);
    marker.marks
}

impl Marker<'_> {
    fn last_move(&mut self) {
        let history = self.rules.history();
        let Some(mv) = history.last_move() else { return };
        let tint = colour(self.theme.marks.last_move);
        let route = history.game().check(&history.positions()[history.cursor() - 1], mv).unwrap_or_default();
        if let (Some(first), Some(last)) = (route.first(), route.last()) {
            self.tint_square(first.from, tint.gamma_multiply(0.45));
            self.tint_square(last.to, tint.gamma_multiply(0.7));
            self.outline_square(last.to, tint);
        }
        match mv {
            Move::Wall(wall) => {
                let builder = self.rules.sides()[history.mover().opponent()].colour(self.theme);
                self.marks.patch(self.layout.footprint(wall).inflate(0.17), tint);
                self.marks.patch(self.layout.footprint(wall).inflate(0.13), colour(builder));
            }
            Move::TakeWall(wall) => self.marks.patch(self.layout.footprint(wall), tint.gamma_multiply(0.4)),
            _ => {}
        }
    }

    /// Each player's token, in their side's shape, is crossed out in a corner of the figure.
    fn spent_figures(&mut self) {
        let Some((_, position)) = self.rules.eyvan() else { return };
        for (player, corner) in [(Player::One, -0.27), (Player::Two, 0.27)] {
            for square in self.layout.squares().filter(|&square| position.has_spent(player, square)) {
                let (at, side) = (self.layout.square(square) + corner, self.rules.sides()[player]);
                let own = side.colour(self.theme);
                for (reach, fill) in [(0.18, Color32::WHITE), (0.15, colour(own))] {
                    match side {
                        Side::First => self.marks.disc(at, reach, fill),
                        Side::Second => {
                            self.marks.patch(Rect::from_center_half_size(at, Vec2::splat(reach - 0.015)), fill)
                        }
                    }
                }
                self.marks.cross(at, 0.07, if own.is_dark() { Color32::WHITE } else { Color32::BLACK });
            }
        }
    }

    fn shortest_paths(&mut self) {
        let Some((game, position)) = self.rules.eyvan() else { return };
        for (player, aside) in [(Player::One, -0.09), (Player::Two, 0.09)] {
            let path = game.shortest_path(position, player);
            let points: Vec<_> = path.into_iter().map(|square| self.layout.square(square) + aside).collect();
            let own = self.rules.sides()[player].colour(self.theme);
            self.marks.line(points.clone(), 0.13, colour(own.offset(0.7)));
            self.marks.line(points, 0.08, colour(own));
        }
    }

    fn threats(&mut self) {
        let Position::Surakarta(position) = self.rules.position() else { return };
        for (_, victim) in Surakarta::captures(position, self.rules.mover().opponent()) {
            self.encircle(victim, colour(self.theme.marks.refusal));
        }
    }

    fn choices(&mut self, grip: &Grip, is_still: bool) {
        let legal = colour(self.theme.marks.legal);
        let has_bonus = self.rules.bonus().is_some();
        let lifted = match grip.held {
            Some(Held::Piece(square)) => {
                self.outline_square(square, legal);
                Some(square)
            }
            Some(Held::Wall(size)) => return self.light_rack(self.rules.mover(), size, self.theme.marks.legal),
            None if has_bonus && is_still => None,
            None => return,
        };
        for mv in self.rules.history().legal_moves() {
            match mv {
                Move::Castle(to) => self.dot(to, legal),
                Move::Step(from, to) if Some(from) == lifted => self.dot(to, legal),
                Move::Capture(from, to) if Some(from) == lifted => self.encircle(to, legal),
                Move::TakeWall(wall) => self.light_wall(wall, self.theme.marks.legal),
                Move::TakeFromHand(size) => {
                    self.light_rack(self.rules.mover().opponent(), size, self.theme.marks.legal)
                }
                _ => {}
            }
        }
    }

    fn pointed(&mut self, target: Target, grip: &Grip, is_editing: bool) {
        let hint = colour(self.theme.marks.hint);
        match (target, grip.pointed_move) {
            (Target::Groove(wall), _) if is_editing => self.ghost_wall(wall, self.theme.marks.hint),
            (_, Some(mv)) if grip.pending.is_none() || grip.by_keys => self.preview(mv),
            _ => {}
        }
        match target {
            Target::Square(square) if grip.by_keys || is_editing => self.outline_square(square, hint),
            Target::Rack(owner, size) if grip.by_keys => self.light_rack(owner, size, self.theme.marks.hint),
            _ => {}
        }
    }

    /// What a click would do.
    fn preview(&mut self, mv: Move) {
        let (colours, mover) = (&self.theme.marks, self.rules.mover());
        match (mv, self.rules.history().check(mv)) {
            (Move::Wall(wall), checked) => {
                self.ghost_wall(wall, if checked.is_ok() { colours.legal } else { colours.refusal })
            }
            (Move::Castle(to), Ok(_)) => self.ghost(Piece::Castle(mover), to),
            (Move::Step(_, to), Ok(_)) => self.ghost(Piece::Stone(mover), to),
            (Move::Capture(..), Ok(route)) => self.route(&route, 0.4, colours.legal),
            (Move::Capture(..), Err(Refusal::Blocked { route, .. })) => self.route(&route, 0.4, colours.refusal),
            (Move::TakeWall(wall), Ok(_)) => self.light_wall(wall, colours.hint),
            (Move::TakeFromHand(size), Ok(_)) => self.light_rack(mover.opponent(), size, colours.hint),
            _ => {}
        }
    }

    /// Points out a move, legal or not, so that it can be followed without reading.
    fn suggest(&mut self, mv: Move, tone: Rgb) {
        let mover = self.rules.mover();
        let castle = self.rules.eyvan().map(|(_, position)| position.castle(mover));
        let straight = |from, to| vec![Leg { from, to, travel: Travel::Slide }];
        match (mv, self.rules.history().check(mv)) {
            (Move::Wall(wall), _) => {
                self.ghost_wall(wall, tone);
                self.light_rack(mover, wall.size, tone);
                let (rack, place) =
                    (self.layout.tray(mover, Some(wall.size)).area, self.layout.footprint(wall).inflate(0.15));
                let tip = rack.center().clamp(place.min, place.max);
                self.marks.arrow(vec![tip + (rack.center() - tip).normalize_or(Vec2::X), tip], 0.05, colour(tone));
            }
            (Move::TakeWall(wall), _) => self.light_wall(wall, tone),
            (Move::TakeFromHand(size), _) => self.light_rack(mover.opponent(), size, tone),
            (Move::Capture(..), Ok(route)) => self.route(&route, 0.4, tone),
            (_, Ok(route)) => self.route(&route, -0.15, tone),
            (Move::Capture(_, to), Err(Refusal::Blocked { route, .. })) => {
                self.route(&route, 0.4, tone);
                self.outline_square(to, colour(tone));
            }
            (Move::Step(from, to) | Move::Capture(from, to), _) => self.route(&straight(from, to), 0.2, tone),
            (Move::Castle(to), _) => self.route(&straight(castle.unwrap_or(to), to), -0.15, tone),
            (Move::Pass, _) => {}
        }
    }

    fn refusal(&mut self, mv: Move, refusal: &Refusal) {
        let tone = self.theme.marks.refusal;
        match mv {
            Move::Wall(wall) => self.ghost_wall(wall, tone),
            Move::Castle(to) | Move::Step(_, to) => self.marks.cross(self.layout.square(to), 0.2, colour(tone)),
            _ => {}
        }
        match *refusal {
            Refusal::WallInTheWay(wall) | Refusal::Overlaps(wall) | Refusal::Crosses(wall) => {
                self.light_wall(wall, tone)
            }
            Refusal::NoWallLeft(size) => self.light_rack(self.rules.mover(), size, tone),
            Refusal::Occupied(square)
            | Refusal::NoJumpHere { over: square }
            | Refusal::ShutsIn(square)
            | Refusal::TakesLastStep(square) => self.blame(square),
            Refusal::Blocked { by, ref route } => {
                self.route(route, 0.4, tone);
                self.blame(by);
            }
            _ => {}
        }
    }
}
