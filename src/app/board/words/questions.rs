//! What a key can ask about the position, and the answers.

use bevy::prelude::*;
use bevy_egui::egui::{Event, Key};
use strum::{IntoStaticStr, VariantArray};

use super::Words;
use crate::{
    app::{
        base::{AppSystems, Redraw},
        board::{Held, Selection},
        table::PositionChanged,
        widgets::{is_not_typing, with_full_stop},
    },
    rules::{Game, GameKind},
};

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Question>().init_resource::<LastAnswer>();
    let by_keys = ask_by_keys.run_if(is_not_typing);
    app.add_systems(
        Update,
        (forget_answer, by_keys).in_set(AppSystems::Shortcuts),
    );
    app.add_systems(Update, answer.in_set(AppSystems::Mark));
}

#[derive(Message, Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase", prefix = "question-")]
pub enum Question {
    Pieces,
    Walls,
    Ways,
    Captures,
    Last,
    Moves,
    Board,
    Turn,
}

impl Question {
    pub fn key(self) -> Key {
        match self {
            Self::Pieces => Key::C,
            Self::Walls => Key::W,
            Self::Ways => Key::D,
            Self::Captures => Key::X,
            Self::Last => Key::L,
            Self::Moves => Key::A,
            Self::Board => Key::B,
            Self::Turn => Key::K,
        }
    }

    pub fn all_for(kind: GameKind) -> impl Iterator<Item = Self> {
        Self::VARIANTS
            .iter()
            .copied()
            .filter(move |question| match question {
                Self::Walls | Self::Ways => kind == GameKind::Eyvan,
                Self::Captures => kind == GameKind::Surakarta,
                _ => true,
            })
    }
}

/// The status bar shows it until the next key, click or move.
#[derive(Resource, Default)]
pub struct LastAnswer(pub Option<String>);

fn forget_answer(
    mut last: ResMut<LastAnswer>,
    mut changes: MessageReader<PositionChanged>,
    words: Words,
) {
    let has_input = words.gui.ctx.input(|input| {
        let is_key = |event: &Event| matches!(event, Event::Key { pressed: true, .. });
        input.pointer.any_pressed() || input.raw.events.iter().any(is_key)
    });
    if changes.read().count() > 0 || has_input {
        last.0 = None;
    }
}

fn ask_by_keys(words: Words, mut questions: MessageWriter<Question>) {
    let is_asked = |question: &&Question| words.gui.take_key(question.key());
    if words.game.board_is_open() {
        questions.write_batch(Question::VARIANTS.iter().find(is_asked).copied());
    }
}

fn answer(
    mut questions: MessageReader<Question>,
    mut last: ResMut<LastAnswer>,
    mut selection: ResMut<Selection>,
    mut redraw: ResMut<Redraw>,
    words: Words,
) {
    let Some(&question) = questions.read().last() else {
        return;
    };
    let sentences = words.answer(question, &selection).into_iter();
    let answer = Vec::from_iter(sentences.map(with_full_stop)).join(" ");
    selection.by_keys = true;
    words.gui.note_play_by_keys();
    words.gui.answer(answer.clone());
    last.0 = Some(answer);
    redraw.request();
}

impl Words<'_> {
    fn answer(&self, question: Question, selection: &Selection) -> Vec<String> {
        let (texts, rules, board) = (self.gui.texts, &self.game.rules, self.board());
        match question {
            _ if !Question::all_for(rules.game().kind()).any(|one| one == question) => {
                vec![texts.get("said-other-game")]
            }
            Question::Pieces => self
                .players()
                .map(|one| board.describe_pieces(one, self))
                .into(),
            Question::Walls => board.describe_walls(self),
            Question::Board => board.describe_board(self),
            Question::Ways if !self.game.allows_helpers() => vec![texts.get("said-no-helpers")],
            Question::Ways | Question::Captures => {
                // The listener's own captures are marked for anyone who picks a stone up.
                let told = if self.game.allows_helpers() { 2 } else { 1 };
                let players = self.players().into_iter().take(told);
                players
                    .map(|one| board.describe_prospects(one, self))
                    .collect()
            }
            Question::Last => self.last_turn(),
            Question::Moves if !self.game.awaits_person() => self.turn(),
            Question::Moves => vec![self.moves_from(match selection.held {
                Some(Held::Piece(square)) => Some(square),
                _ => None,
            })],
            Question::Turn => self.turn(),
        }
    }

    /// The last move, with those that it was a bonus for.
    fn last_turn(&self) -> Vec<String> {
        let history = self.game.rules.history();
        let mover = |ply: usize| history.game().mover(&history.positions()[ply]);
        let Some(last) = history.cursor().checked_sub(1) else {
            return vec![self.gui.texts.get("no-moves")];
        };
        let earlier = (0..last).rev().take_while(|&ply| mover(ply) == mover(last));
        let first = earlier.last().unwrap_or(last);
        (first..=last).map(|ply| self.played(ply)).collect()
    }

    /// With the clocks.
    fn turn(&self) -> Vec<String> {
        let (texts, rules) = (self.gui.texts, &self.game.rules);
        let mut said = match rules.verdict() {
            Some(verdict) => texts.ending(rules.record(), verdict).into(),
            None => vec![self.of(rules.mover(), "turn", [])],
        };
        if let Some(clock) = rules.record().clock {
            said.extend(self.players().map(|player| {
                let time = texts.time_in_words(clock.left[player]);
                self.of(player, "said-clock", [("time", time.into())])
            }));
        }
        said
    }
}
