//! Decides what the status bar says.

use bevy::{ecs::system::SystemParam, prelude::*};

use crate::{
    app::{
        art::{Emblem, Icon},
        base::Players,
        board::{Held, Selection, game_board},
        editor::{EditError, Editor, Tab},
        table::{
            Coach, CurrentGame, DeadDraw, LastRemark, Practice, Remark, Study, StudyTools,
            TableMode, Warnings,
        },
        widgets::{Gui, Symbol},
    },
    engine::puzzle::Goal,
    learn::{Kind, danger_text, hint_text, hint_words, mistake_text},
    players::Standing,
    record::MoveMark,
    rules::{Figure, Move, Outcome, Player},
};

/// How many quiet moves before the limit the countdown starts.
const COUNTDOWN_FROM: i64 = 20;
/// In characters. More of a comment than this would not fit anyway.
const LONGEST_COMMENT: usize = 300;

pub struct StatusLine {
    pub symbol: Symbol,
    pub headline: String,
    pub detail: String,
    pub is_warning: bool,
    /// What is read aloud of it.
    pub spoken: Vec<String>,
}

impl StatusLine {
    fn new(symbol: impl Into<Symbol>, headline: String, detail: String) -> Self {
        Self {
            symbol: symbol.into(),
            spoken: vec![headline.clone(), detail.clone()],
            headline,
            detail,
            is_warning: false,
        }
    }

    fn speaking(self, spoken: impl IntoIterator<Item = String>) -> Self {
        Self {
            spoken: spoken.into_iter().collect(),
            ..self
        }
    }

    fn warning(headline: String, detail: String) -> Self {
        Self {
            is_warning: true,
            ..Self::new(Icon::Warning, headline, detail)
        }
    }
}

/// All that the status line may speak of, but for the selection and the warnings, which its
/// buttons change.
#[derive(SystemParam)]
pub struct Status<'w> {
    gui: Res<'w, Gui>,
    game: CurrentGame<'w>,
    coach: Res<'w, Coach>,
    dead_draw: Res<'w, DeadDraw>,
    remark: Res<'w, LastRemark>,
    editor: Res<'w, Editor>,
    players: Res<'w, Players>,
    tools: Res<'w, StudyTools>,
}

impl Status<'_> {
    /// The most pressing thing to say.
    pub fn line(&self, selection: &Selection, warnings: &Warnings) -> StatusLine {
        let (texts, rules) = (self.gui.texts, &self.game.rules);
        if self.game.mode() == TableMode::Editor {
            self.editing().speaking([])
        } else if let Some(practice) = &self.game.practice {
            self.practising(practice, selection)
        } else if let Some(study) = self.game.study() {
            self.studying(study, selection).speaking([])
        } else if let Some(verdict) = rules.verdict() {
            let name = |player| texts.player(rules.record(), player);
            StatusLine::new(
                Icon::Trophy,
                texts.outcome(verdict.outcome, name),
                texts.reason(verdict, name),
            )
            // The result's dialog says it.
            .speaking([])
        } else if selection.pending.is_some() || self.remark.0.is_some() {
            self.about_attempt(selection)
        } else if warnings.offers_take_back {
            StatusLine::warning(texts.get("turns-the-game"), texts.get("ask-take-back"))
        } else if let Some(hint) = &self.coach.hint {
            let [headline, reason] = hint_words(hint, texts);
            StatusLine::new(Icon::Hint, headline, reason)
        } else if self.game.session.is_paused {
            StatusLine::new(Icon::Pause, texts.get("paused"), String::new())
        } else if let Some(danger) = warnings.danger {
            let warning = danger_text(danger, texts);
            let turn = if self.game.awaits_person() {
                "turn"
            } else {
                "thinking"
            };
            let detail = self.countdown().unwrap_or_else(|| self.about_mover(turn));
            StatusLine::warning(warning.clone(), detail).speaking([warning])
        } else {
            self.playing(selection)
        }
    }

    /// For the player who is not to move.
    pub fn line_for_waiting(&self) -> StatusLine {
        StatusLine::new(
            self.mover_token(),
            self.about_mover("turn"),
            self.countdown().unwrap_or_default(),
        )
    }

    fn remark(&self) -> Option<String> {
        let texts = self.gui.texts;
        Some(match self.remark.0.as_ref()? {
            Remark::Refused(_, refusal) => texts.refusal(refusal, self.game.rules.game()),
            Remark::TryAgain => texts.get("try-again"),
            Remark::NotYours => texts.get("not-yours"),
            Remark::DrawDeclined => texts.get("draw-declined"),
            Remark::LineTooDeep => texts.get("line-too-deep"),
            Remark::NoReviewYet => texts.get("no-review-yet"),
        })
    }

    fn playing(&self, selection: &Selection) -> StatusLine {
        let (texts, rules) = (self.gui.texts, &self.game.rules);
        let is_computer = rules.is_computer(rules.mover());
        let line = |symbol, headline_key, advice_key| {
            let advice = if is_computer {
                String::new()
            } else {
                texts.get(advice_key)
            };
            StatusLine::new(
                symbol,
                self.about_mover(headline_key),
                self.countdown().unwrap_or(advice),
            )
        };
        if rules.bonus().is_none() && rules.history().check(Move::Pass).is_ok() {
            return StatusLine::new(
                self.mover_token(),
                self.about_mover("must-pass"),
                texts.get("must-pass-why"),
            );
        }
        match (rules.bonus(), selection.held) {
            (Some(Figure::Cannon), _) => line(
                Symbol::Emblem(Emblem::Cannon),
                "bonus-cannon",
                "bonus-cannon-how",
            ),
            (Some(Figure::Horse), _) => line(
                Symbol::Emblem(Emblem::Horse),
                "bonus-horse",
                "bonus-horse-how",
            ),
            (None, _) if is_computer => line(self.mover_token(), "thinking", "").speaking([]),
            // It is a hint of a kind, so a game without hints is not told.
            (None, _) if self.dead_draw.is_proved() && self.game.session.permissions.hints => {
                line(Icon::Handshake.into(), "turn", "dead-draw")
            }
            (None, held) => {
                let advice_key = match held {
                    Some(Held::Wall(_)) => "how-wall",
                    Some(Held::Piece(_)) => "how-destination",
                    None => rules.info().advice_key,
                };
                let line = line(self.mover_token(), "turn", advice_key);
                // Hearing how to move once is enough.
                if rules.history().cursor() < Player::BOTH.len() {
                    line
                } else {
                    line.speaking(
                        [self.about_mover("turn")]
                            .into_iter()
                            .chain(self.countdown()),
                    )
                }
            }
        }
    }

    /// The move is named as the list names it.
    fn studying(&self, study: &Study, selection: &Selection) -> StatusLine {
        let (texts, rules) = (self.gui.texts, &self.game.rules);
        if selection.pending.is_some() || self.remark.0.is_some() {
            return self.about_attempt(selection);
        }
        let headline = match study.tree().move_to(study.at()) {
            Some(made) => texts.numbered(made) + study.notes().mark.map_or("", MoveMark::text),
            None => texts.study_title(study.record()),
        };
        let comment = study.notes().comment();
        let comment = comment.map(|text| text.chars().take(LONGEST_COMMENT).collect());
        if self.tools.pen.is_some() && comment.is_none() {
            return StatusLine::new(Icon::Edit, headline, texts.get("how-to-draw"));
        }
        if self.tools.wall_map.is_some() && comment.is_none() {
            return StatusLine::new(self.mover_token(), headline, texts.get("wall-map"));
        }
        if let Some(explanation) = &self.game.session.explanation {
            let better = texts.notation(explanation.correction.better);
            let better = texts.with("mistake-better", [("move", better.into())]);
            let mut reasons = vec![mistake_text(explanation.reason, texts)];
            reasons.extend(explanation.chances.map(|chances| {
                let [before, after] = chances.map(|chance| (100.0 * chance).round() as u8);
                texts.with(
                    "chance-falls",
                    [("before", before.into()), ("after", after.into())],
                )
            }));
            let detail = Vec::from_iter(comment.into_iter().chain(reasons)).join(" ");
            return StatusLine::warning(format!("{headline}  {better}"), detail);
        }
        if let Some(verdict) = rules.verdict().or(study.conclusion()) {
            let name = |player| texts.player(rules.record(), player);
            let outcome = texts.outcome(verdict.outcome, name);
            let detail = comment.unwrap_or_else(|| texts.reason(verdict, name));
            return StatusLine::new(Icon::Trophy, format!("{headline}  {outcome}"), detail);
        }
        let turn = match rules.bonus() {
            Some(Figure::Cannon) => "bonus-cannon",
            Some(Figure::Horse) => "bonus-horse",
            None => "turn",
        };
        let detail = comment.unwrap_or_else(|| self.about_mover(turn));
        StatusLine::new(self.mover_token(), headline, detail)
    }

    /// For a move that waits to be confirmed, or else for the last remark.
    fn about_attempt(&self, selection: &Selection) -> StatusLine {
        let texts = self.gui.texts;
        match selection.pending {
            Some(_) => StatusLine::new(
                Icon::Hand,
                texts.get("confirm-move"),
                texts.get("confirm-move-how"),
            ),
            None => StatusLine::warning(self.remark().unwrap_or_default(), String::new()),
        }
    }

    fn refuted(&self, practice: &Practice) -> StatusLine {
        let (texts, goal) = (
            self.gui.texts,
            practice.exercise.puzzle().map(|one| one.puzzle.goal),
        );
        let has_lost = self.game.rules.verdict().is_some_and(|end| {
            end.outcome == Outcome::Win(practice.attempt.history().mover().opponent())
        });
        let why = match goal {
            _ if practice.is_replying() => texts.get("refuted-watch"),
            _ if has_lost => texts.get("refuted-loss"),
            Some(Goal::Win) => texts.get("refuted-win"),
            Some(Goal::Stone) => texts.get("refuted-stone"),
            Some(Goal::Save) | None => texts.get("refuted-no-better"),
        };
        StatusLine::warning(texts.get("refuted"), why)
    }

    fn practising(&self, practice: &Practice, selection: &Selection) -> StatusLine {
        let texts = self.gui.texts;
        if practice.is_refuted() {
            return self.refuted(practice);
        }
        let standing = self.players.present().standing(practice.exercise);
        let symbol = match self.game.rules.bonus() {
            _ if practice.attempt.is_done() => Icon::Star.into(),
            Some(Figure::Cannon) => Symbol::Emblem(Emblem::Cannon),
            Some(Figure::Horse) => Symbol::Emblem(Emblem::Horse),
            None => self.mover_token(),
        };
        let detail = if selection.pending.is_some() {
            texts.get("confirm-move")
        } else if practice.finished.is_some() && standing == Standing::SolvedWithHints {
            texts.get("solved-with-hints")
        } else {
            self.remark()
                .or(self
                    .coach
                    .hint
                    .as_ref()
                    .map(|hint| hint_text(hint.reason, texts)))
                .unwrap_or_default()
        };
        // A lesson's instruction is in the panel.
        let headline = match practice.exercise.kind {
            Kind::Puzzle => practice.attempt.prompt().get(texts.language()).into(),
            Kind::Lesson if practice.attempt.is_done() => texts.get("lesson-done"),
            Kind::Lesson if practice.is_replying() => texts.get("lesson-reply"),
            Kind::Lesson => texts.get("lesson-your-move"),
        };
        // The next instruction is for the position after the reply.
        let prompt = practice.attempt.prompt().get(texts.language());
        let spoken = [detail.clone(), prompt.into()]
            .into_iter()
            .filter(|_| !practice.is_replying());
        StatusLine::new(symbol, headline, detail).speaking(spoken)
    }

    fn editing(&self) -> StatusLine {
        let texts = self.gui.texts;
        match &self.editor.error {
            Some(EditError::Rules(fault)) => {
                StatusLine::warning(texts.rules_fault(fault), texts.get("not-changed"))
            }
            Some(EditError::Setup(error)) => {
                StatusLine::warning(texts.setup_error(error), texts.get("not-changed"))
            }
            None if self.game.rules.verdict().is_some() => {
                StatusLine::warning(texts.get("impossible-over"), String::new())
            }
            None if self.editor.tab == Tab::Rules => {
                StatusLine::new(Icon::Edit, texts.get("tab-rules-how"), String::new())
            }
            None => {
                let (tool, number) = (
                    self.editor.tool,
                    self.editor.tool.owner().map_or(0, Player::number),
                );
                StatusLine::new(
                    Icon::Edit,
                    texts.with(&format!("{}-how", tool.key()), [("number", number.into())]),
                    String::new(),
                )
            }
        }
    }

    /// The warning that a house rule is about to end the game.
    fn countdown(&self) -> Option<String> {
        let (texts, rules) = (self.gui.texts, &self.game.rules);
        let mut warnings = Vec::new();
        if let Some(left) = game_board(rules).quiet_moves_left()
            && left <= COUNTDOWN_FROM
        {
            warnings.push(texts.with("countdown-quiet", [("count", left.into())]));
        }
        if rules.history().occurrences() == 2 {
            warnings.push(texts.get("countdown-repetition"));
        }
        (!warnings.is_empty()).then(|| warnings.join(" "))
    }

    /// The text of `key`, with the mover as `$name`.
    fn about_mover(&self, key: &str) -> String {
        let (texts, rules) = (self.gui.texts, &self.game.rules);
        texts.with(
            key,
            [("name", texts.player(rules.record(), rules.mover()).into())],
        )
    }

    fn mover_token(&self) -> Symbol {
        let rules = &self.game.rules;
        Symbol::Token(rules.game().kind(), rules.sides()[rules.mover()])
    }
}
