//! What the study board shows: the facts of the position, a mistake, the engine's lines and the
//! drawings. All but the facts lie over the pieces.

use bevy::prelude::*;

use super::{Marks, advice::AT_A_STONE, game_board, mark_painter::MarkPainter, marks::Label};
use crate::{
    app::{
        art::pixels::colour,
        base::{ActiveTheme, AppSystems, Awaited},
        table::{CurrentGame, Explanation, LiveEngine, StudyTools},
    },
    engine::coach::MistakeReason,
    record::{Drawing, Ink},
    rules::{Game, Move, Position},
    theme::{Rgb, Theme},
};

/// More arrows than this cannot be told apart.
const PLIES_DRAWN: usize = 3;
/// From the middle of a square to the label of a move that ends there.
const LABEL_OFFSET: Vec2 = Vec2::new(0.3, 0.3);
const CIRCLE_RADIUS: f32 = 0.46;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, mark_study.in_set(AppSystems::Mark));
    app.init_resource::<StudyMarks>();
}

/// They join the board's other marks.
#[derive(Resource, Default)]
pub(super) struct StudyMarks(pub Marks);

pub fn ink_colour(ink: Ink, theme: &Theme) -> Rgb {
    match ink {
        Ink::Green => theme.marks.legal,
        Ink::Red => theme.marks.refusal,
        Ink::Blue => theme.marks.hint,
        Ink::Yellow => theme.effects.sparks,
    }
}

pub(super) fn mark_study(
    mut marks: ResMut<StudyMarks>,
    game: CurrentGame,
    tools: Res<StudyTools>,
    engine: Res<LiveEngine>,
    awaited: Res<Awaited>,
    theme: Res<ActiveTheme>,
) {
    let (rules, explanation) = (&game.rules, game.table.explanation());
    // Its arrows would hide the numbers.
    let explanation = explanation.filter(|_| tools.wall_map.is_none());
    let Some(study) = game.study().filter(|_| *awaited != Awaited::Move) else {
        marks.0 = default();
        return;
    };
    let mut painter = MarkPainter::new(rules, &theme);
    if rules.verdict().is_none() {
        let board = game_board(rules);
        if tools.shows_facts && explanation.is_none() {
            board.mark_facts(&mut painter);
        }
        if let Some(size) = tools.wall_map {
            board.mark_wall_places(&mut painter, size);
        }
    }
    let floor = std::mem::take(&mut painter.marks.floor);
    match (
        tools.pointed_line.and_then(|at| engine.lines.get(at)),
        explanation,
    ) {
        (Some(line), _) => painter.line_of_play(&line.moves, false, theme.marks.hint),
        (None, Some(explanation)) => painter.mistake(explanation),
        (None, None) => {
            // The best is drawn last, over the others.
            for (index, line) in engine.lines.iter().enumerate().rev() {
                let tone = theme.marks.hint.lighter(0.22 * index as f32);
                painter.sketch(
                    rules.position(),
                    line.moves[0],
                    tone,
                    (index + 1).to_string(),
                );
            }
        }
    }
    for &drawing in study.notes().drawings().iter().chain(&tools.stroke) {
        painter.drawing(drawing);
    }
    painter.marks.over = std::mem::replace(&mut painter.marks.floor, floor);
    marks.0 = painter.marks;
}

impl MarkPainter<'_> {
    pub(super) fn label(&mut self, at: Vec2, text: String, fill: Rgb) {
        self.marks.labels.push(Label {
            at,
            text,
            fill,
            is_large: false,
        });
    }

    fn mistake(
        &mut self,
        Explanation {
            before,
            correction,
            reason,
            ..
        }: &Explanation,
    ) {
        let colours = &self.theme.marks;
        let counts_stones = matches!(
            reason,
            MistakeReason::LosesStones { .. } | MistakeReason::AllowsExchange { .. }
        );
        self.line_of_play(&correction.punishment, counts_stones, colours.refusal);
        self.sketch(before, correction.better, colours.legal, "!".into());
    }

    /// From the position on the board, and numbered. The other side's moves are dotted. Beyond
    /// the first moves it shows nothing, or only the captures.
    fn line_of_play(&mut self, moves: &[Move], shows_captures: bool, tone: Rgb) {
        let (game, mut position) = (self.rules.game(), *self.rules.position());
        for (number, &mv) in (1..).zip(moves) {
            let Ok((next, _)) = game.play(&position, mv) else {
                break;
            };
            self.is_dotted = game.mover(&position) != self.rules.mover();
            if number <= PLIES_DRAWN || shows_captures && matches!(mv, Move::Capture(..)) {
                self.sketch(&position, mv, tone, number.to_string());
            }
            position = next;
        }
        self.is_dotted = false;
    }

    /// A legal move of any position.
    fn sketch(&mut self, position: &Position, mv: Move, tone: Rgb, text: String) {
        let (game, layout) = (self.rules.game(), &self.layout);
        let (route, mover) = (
            game.check(position, mv).unwrap_or_default(),
            game.mover(position),
        );
        let at = match mv {
            Move::Castle(to) | Move::Step(_, to) | Move::Capture(_, to) => {
                let at = layout.square(to) + LABEL_OFFSET;
                let is_capture = matches!(mv, Move::Capture(..));
                self.route(&route, if is_capture { AT_A_STONE } else { 0.0 }, tone);
                at
            }
            Move::Wall(wall) => {
                let area = layout.footprint(wall);
                self.marks.bar(area, colour(tone), self.is_dotted);
                layout.click_place(wall).truncate()
            }
            Move::TakeWall(wall) => {
                let at = layout.footprint(wall).center();
                self.marks.cross(at, 0.24, colour(tone));
                at + LABEL_OFFSET
            }
            Move::TakeFromHand(size) => {
                let area = layout.rack(mover.opponent(), size);
                self.marks.frame(area.inflate(-0.13), colour(tone));
                area.center()
            }
            Move::Pass => return,
        };
        self.label(at, text, tone);
    }

    fn drawing(&mut self, Drawing { from, to, ink }: Drawing) {
        let (ends, tone) = (
            [from, to].map(|at| self.layout.square(at)),
            ink_colour(ink, self.theme),
        );
        if from == to {
            self.marks.edged_ring(ends[0], CIRCLE_RADIUS, colour(tone));
        } else {
            self.arrow(ends.into(), 0.0, tone);
        }
    }
}
