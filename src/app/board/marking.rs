//! Decides what is marked on the board: choices, the last move, refusals, hints and the beginners'
//! helpers.

use bevy::prelude::*;
use bevy_egui::egui::Color32;

use super::{
    Held, Mark, Marks, Piece, Selection, Target,
    advice::AT_A_STONE,
    game_board,
    mark_painter::MarkPainter,
    study_marks::{StudyMarks, mark_study},
    track::Course,
};
use crate::{
    app::{
        art::pixels::colour,
        base::{ActiveTheme, AppSystems, Awaited, Delayed, Players},
        table::{Clue, Coach, CurrentGame, LastRemark, Remark, Rules, TableMode, Warnings},
    },
    learn::Attempt,
    players::Helpers,
    rules::{Game, History, Move, Player, Refusal, Travel},
    theme::Theme,
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Marks>().add_systems(
        Update,
        mark_board.in_set(AppSystems::Mark).after(mark_study),
    );
}

/// Later marks lie over earlier ones.
fn mark_board(
    mut marks: ResMut<Marks>,
    study_marks: Res<StudyMarks>,
    game: CurrentGame,
    coach: Res<Coach>,
    warnings: Res<Warnings>,
    players: Res<Players>,
    remark: Res<LastRemark>,
    selection: Res<Selection>,
    awaited: Res<Awaited>,
    mut position_marks: Local<Delayed<Vec<Mark>>>,

    theme: Res<ActiveTheme>,
) {
    let rules = &game.rules;
    let (is_still, is_editing) = (*awaited != Awaited::Move, game.mode() == TableMode::Editor);
    let mut painter = MarkPainter::new(rules, &theme);
    let board = game_board(rules);
    match rules.history().last_move() {
        Some(mv) if is_still => painter.last_move(mv),
        // A person's ghost stays until the wall has taken its place.
        Some(Move::Wall(wall)) if !rules.is_computer(rules.mover().opponent()) => painter
            .marks
            .ghosts
            .push((Piece::Wall(wall.size), painter.layout.wall(wall))),
        _ => {}
    }
    let position_marks = position_marks.get(!is_still, || {
        let mut painter = MarkPainter::new(rules, &theme);
        board.mark_position(&mut painter);
        painter.marks.floor
    });
    painter.marks.floor.extend_from_slice(position_marks);
    painter.marks.floor.extend_from_slice(&study_marks.0.floor);
    painter.marks.over.clone_from(&study_marks.0.over);
    painter.marks.labels.clone_from(&study_marks.0.labels);
    if is_still && rules.verdict().is_none() && !is_editing && game.study().is_none() {
        board.mark_helpers(&mut painter, helpers(&game, &players));
    }
    if game.awaits_person() {
        let attempt = game.practice().map(|practice| &practice.attempt);
        painter.choices(&selection, attempt, is_still);
    }
    if let Some(target) = selection.pointed {
        painter.pointed(target, &selection, is_editing);
    }
    if !awaited.is_something() {
        match game.practice() {
            Some(practice) if !practice.is_replying() => painter.lesson(&practice.attempt),
            _ => {}
        }
        if let Some(hint) = &coach.hint {
            painter.hint(hint);
        } else if let Some(Clue::Place(mv)) = coach.clue {
            painter.place_of(mv);
        } else if let Some(danger) = warnings.danger {
            painter.threat(danger.threat());
        } else if let Some(way) = &warnings.way_home {
            painter.plan(way, theme.marks.hint);
        }
    }
    if !awaited.is_something()
        && let Some(Remark::Refused(mv, refusal)) = &remark.0
    {
        painter.refusal(*mv, refusal);
    }
    if let Some(mv) = selection.pending {
        painter.preview(mv);
    }
    marks.set_if_neq(painter.marks);
}

/// Those of the person whose turn it is, or who plays the computer.
fn helpers(game: &CurrentGame, players: &Players) -> Helpers {
    if !game.allows_helpers() {
        return Helpers::default();
    }
    let id = players.seated(game.rules.record(), game.rules.person_or_mover());
    let mut helpers = players.helpers(id.unwrap_or(players.present_id()));
    helpers.show_paths |= game
        .practice()
        .is_some_and(|practice| practice.exercise.shows_ways);
    helpers
}

/// The marks that point out a move on a board that is not in play.
pub fn suggestion(history: History, mv: Move, theme: &Theme) -> Marks {
    let rules = Rules::from(history);
    let mut painter = MarkPainter::new(&rules, theme);
    painter.suggest(mv, theme.marks.hint);
    painter.marks
}

/// The same for a lesson's first step.
pub fn lesson_marks(attempt: &Attempt, theme: &Theme) -> Marks {
    let rules = Rules::from(attempt.history());
    let mut painter = MarkPainter::new(&rules, theme);
    painter.lesson(attempt);
    painter.marks
}

impl MarkPainter<'_> {
    fn last_move(&mut self, mv: Move) {
        let history = self.rules.history();
        let before = &history.positions()[history.cursor() - 1];
        let player = history.game().mover(before);
        let own = colour(self.rules.sides()[player].colour(self.theme));
        let tint = colour(self.theme.marks.last_move);
        let route = history.game().check(before, mv).unwrap_or_default();
        if route.len() > 1 || route.iter().any(|leg| leg.travel != Travel::Slide) {
            self.faint_line(Course::of(&route, &self.layout).polyline(), own);
        }
        if let (Some(first), Some(last)) = (route.first(), route.last()) {
            self.tint_square(first.from, tint.gamma_multiply(0.45));
            self.tint_square(last.to, tint.gamma_multiply(0.7));
            self.outline_square(last.to, tint);
        }
        match mv {
            Move::Wall(wall) => {
                self.marks
                    .patch(self.layout.footprint(wall).inflate(0.17), tint);
                self.marks
                    .patch(self.layout.footprint(wall).inflate(0.13), own);
            }
            Move::TakeWall(wall) => {
                let place = self.layout.footprint(wall);
                self.horses_way(player, place.center(), own);
                self.marks.patch(place, tint.gamma_multiply(0.4));
            }
            Move::TakeFromHand(size) => {
                let rack = self.layout.rack(player.opponent(), size);
                self.horses_way(player, rack.center(), own);
            }
            _ => {}
        }
    }

    fn horses_way(&mut self, rider: Player, goal: Vec2, tone: Color32) {
        if let Some(castle) = game_board(self.rules).castle(rider) {
            self.faint_line(vec![self.layout.square(castle), goal], tone);
        }
    }

    fn faint_line(&mut self, points: Vec<Vec2>, tone: Color32) {
        self.marks.line(points, 0.24, tone.gamma_multiply(0.45));
    }

    /// In a lesson, only those that it would accept.
    fn choices(&mut self, selection: &Selection, attempt: Option<&Attempt>, is_still: bool) {
        let legal = colour(self.theme.marks.legal);
        let has_bonus = self.rules.bonus().is_some();
        let lifted = match selection.held {
            Some(Held::Piece(square)) => {
                self.outline_square(square, legal);
                Some(square)
            }
            Some(Held::Wall(size)) => {
                return self.light_rack(self.rules.mover(), size, self.theme.marks.legal);
            }
            None if has_bonus && is_still => None,
            None => return,
        };
        let history = self.rules.history();
        for mv in history.legal_moves() {
            match mv {
                Move::Wall(_) => {}
                _ if attempt.is_some_and(|attempt| attempt.rules_out(history, mv)) => {}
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

    fn pointed(&mut self, target: Target, selection: &Selection, is_editing: bool) {
        let hint = colour(self.theme.marks.hint);
        match (target, selection.pointed_move) {
            (Target::Groove(wall), _) if is_editing => self.ghost_wall(wall, self.theme.marks.hint),
            (_, Some(mv)) if selection.pending.is_none() || selection.by_keys => self.preview(mv),
            _ => {}
        }
        match target {
            Target::Square(square) if selection.by_keys || is_editing => {
                self.outline_square(square, hint)
            }
            // The keys need a cursor even where a lesson shows no ghost.
            Target::Groove(wall)
                if selection.by_keys && selection.pointed_move.is_none() && !is_editing =>
            {
                self.light_wall(wall, self.theme.marks.hint)
            }
            Target::Rack(owner, size) if selection.by_keys => {
                self.light_rack(owner, size, self.theme.marks.hint)
            }
            _ => {}
        }
    }

    /// What a click would do.
    fn preview(&mut self, mv: Move) {
        let (colours, mover) = (&self.theme.marks, self.rules.mover());
        match (mv, self.rules.history().check(mv)) {
            (Move::Wall(wall), checked) => self.ghost_wall(
                wall,
                if checked.is_ok() {
                    colours.legal
                } else {
                    colours.refusal
                },
            ),
            (Move::Castle(to), Ok(_)) => self.ghost(Piece::Castle(mover), to),
            (Move::Step(_, to), Ok(_)) => self.ghost(Piece::Stone(mover), to),
            (Move::Capture(..), Ok(route)) => self.route(&route, AT_A_STONE, colours.legal),
            (Move::Capture(..), Err(Refusal::Blocked { route, .. })) => {
                self.route(&route, AT_A_STONE, colours.refusal)
            }
            (Move::TakeWall(wall), Ok(_)) => self.light_wall(wall, colours.hint),
            (Move::TakeFromHand(size), Ok(_)) => {
                self.light_rack(mover.opponent(), size, colours.hint)
            }
            _ => {}
        }
    }

    fn refusal(&mut self, mv: Move, refusal: &Refusal) {
        let tone = self.theme.marks.refusal;
        match mv {
            Move::Wall(wall) => self.ghost_wall(wall, tone),
            Move::Castle(to) | Move::Step(_, to) => {
                self.marks.cross(self.layout.square(to), 0.2, colour(tone))
            }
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
                self.route(route, AT_A_STONE, tone);
                self.blame(by);
            }
            _ => {}
        }
    }
}
