//! What the arrows, rings and dots on the board show.

use std::collections::BTreeMap;

use bevy::prelude::*;

use super::Words;
use crate::{
    app::{
        base::AppSystems,
        board::{Held, Selection, Target},
        table::{Clue, Coach, LastRemark, Remark, Warnings},
    },
    engine::coach::{Plan, with_mover},
    record::Drawing,
    rules::{Move, Refusal, Square},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<MarksInWords>().add_systems(
        Update,
        put_into_words
            .after(AppSystems::Shortcuts)
            .before(AppSystems::Screens),
    );
}

/// Empty unless the board is being described.
#[derive(Resource, Default)]
pub struct MarksInWords(pub Vec<String>);

fn put_into_words(
    mut marks: ResMut<MarksInWords>,
    words: Words,
    selection: Res<Selection>,
    coach: Res<Coach>,
    warnings: Res<Warnings>,
    remark: Res<LastRemark>,
) {
    marks.0.clear();
    if !words.gui.describes || !words.game.board_is_open() {
        return;
    }
    marks.0.extend(words.lesson());
    marks.0.extend(words.advice(&coach, &warnings));
    // A hint may show the lesson's own move.
    marks.0.dedup();
    if let Some(Remark::Refused(_, Refusal::Blocked { by, .. })) = remark.0 {
        marks.0.push(words.ring(by));
    }
    marks.0.extend(words.choices(&selection));
    if let Some(study) = words.game.study() {
        if !selection.by_keys {
            marks.0.push(words.gui.texts.get("said-study-keys"));
        }
        let drawings = study.notes().drawings().iter();
        marks.0.extend(drawings.map(|&one| words.drawing(one)));
    }
}

impl Words<'_> {
    fn about_move(&self, key: &str, mv: Move) -> String {
        let mv = self.full_move(self.game.rules.position(), mv);
        self.gui.texts.with(key, [("move", mv.into())])
    }

    fn ring(&self, square: Square) -> String {
        let square = self.target(Target::Square(square));
        self.gui
            .texts
            .with("said-ring", [("square", square.into())])
    }

    fn way(&self, plan: &Plan) -> String {
        let squares = self.list(&plan.way[1..]);
        self.gui
            .texts
            .with("said-line", [("squares", squares.into())])
    }

    fn lesson(&self) -> Vec<String> {
        let Some(practice) = self.game.practice().filter(|one| !one.is_replying()) else {
            return Vec::new();
        };
        let (ring, arrow) = (practice.attempt.ring(), practice.attempt.arrow());
        let arrow = arrow.map(|arrow| self.about_move("said-arrow", arrow.mv));
        Vec::from_iter(
            ring.map(|square| self.ring(square))
                .into_iter()
                .chain(arrow),
        )
    }

    fn advice(&self, coach: &Coach, warnings: &Warnings) -> Vec<String> {
        let rules = &self.game.rules;
        if let Some(hint) = &coach.hint {
            let mut said = vec![self.about_move("said-arrow", hint.best)];
            said.extend(hint.plan.as_ref().map(|plan| self.way(plan)));
            said.extend(hint.reason.stone().map(|stone| self.ring(stone)));
            said
        } else if let Some(Clue::Place(mv)) = coach.clue {
            Vec::from_iter(
                self.board()
                    .place_of(mv, rules.mover())
                    .map(|square| self.ring(square)),
            )
        } else if let Some(danger) = warnings.danger {
            let before = with_mover(rules.position(), self.players()[1]);
            let threat = self.full_move(&before, danger.threat());
            vec![
                self.gui
                    .texts
                    .with("said-threat", [("move", threat.into())]),
            ]
        } else {
            Vec::from_iter(warnings.way_home.as_ref().map(|way| self.way(way)))
        }
    }

    /// What can be done with what is held, or with the bonus.
    fn choices(&self, selection: &Selection) -> Option<String> {
        if !self.game.awaits_person() {
            return None;
        }
        match (selection.pending, selection.held) {
            (Some(mv), _) => Some(self.about_move("said-pending", mv)),
            (_, Some(Held::Wall(_))) => Some(self.gui.texts.get("said-holding-wall")),
            (_, Some(Held::Piece(square))) => Some(self.moves_from(Some(square))),
            (None, None) => self.game.rules.bonus().map(|_| self.moves_from(None)),
        }
    }

    /// The mover's moves, or one stone's, without the walls that could be built.
    pub(super) fn moves_from(&self, piece: Option<Square>) -> String {
        let (texts, history) = (self.gui.texts, self.game.rules.history());
        let attempt = self.game.practice().map(|practice| &practice.attempt);
        let (mut steps, mut captures, mut walls) = (BTreeMap::<_, Vec<_>>::new(), vec![], vec![]);
        for mv in history.legal_moves() {
            match mv {
                Move::Wall(_) | Move::Pass => {}
                Move::Step(from, _) | Move::Capture(from, _)
                    if piece.is_some_and(|one| one != from) => {}
                _ if attempt.is_some_and(|attempt| attempt.rules_out(history, mv)) => {}
                Move::Castle(to) => steps.entry(None).or_default().push(to),
                Move::Step(from, to) => steps
                    .entry(piece.is_none().then_some(from))
                    .or_default()
                    .push(to),
                Move::Capture(..) => captures.push(self.plain_move(mv)),
                Move::TakeWall(wall) => walls.push(self.wall(wall)),
                Move::TakeFromHand(size) => {
                    walls.push(texts.with("said-rack-wall", [("size", size.to_string().into())]))
                }
            }
        }
        let steps = steps.into_iter().map(|(from, squares)| match from {
            Some(from) => format!("{from}: {}", self.list(squares)),
            None => self.list(squares),
        });
        let moves = Vec::from_iter(captures.into_iter().chain(steps));
        match (moves.is_empty(), walls.is_empty()) {
            (true, true) => texts.get("said-no-choice"),
            (true, false) => texts.with("said-horse-choices", [("walls", walls.join("; ").into())]),
            (false, _) => texts.with("said-choices", [("moves", moves.join("; ").into())]),
        }
    }

    fn drawing(&self, Drawing { from, to, ink }: Drawing) -> String {
        let colour = self.gui.texts.get(&format!("pen-{}", <&str>::from(ink)));
        self.gui.texts.with(
            if from == to {
                "said-drawn-ring"
            } else {
                "said-drawn-arrow"
            },
            [
                ("colour", colour.into()),
                ("from", from.to_string().into()),
                ("to", to.to_string().into()),
            ],
        )
    }
}
