//! Replays the moves of a record under one set of rules.

use super::numbering::{Numbering, Style};
use super::side_lines::LineReader;
use super::tag_list::Stated;
use super::tags::StatedResult;
use super::tokens::{Kind, Number, Token, Tokens};
use super::{NodeId, RecordFault, Tree, notation, side_lines, tokens};
use crate::rules::{Game, History, MoveError, Player};
use crate::storage::{Excerpt, FileError};

pub(super) struct Replay {
    pub history: History,
    pub tree: Tree,
    pub closing: Option<Stated<StatedResult>>,
    /// Why the replay stopped short, if it did. The history shows where.
    pub fault: Option<FileError>,
    line: LineReader,
    last_move_number: u32,
}

impl Replay {
    /// Plays as far as it can, in the style of numbering that gets furthest.
    pub(super) fn run(start: &History, source: &str) -> Self {
        let mut best = Self::in_style(Style::USUAL, start, source);
        if !best
            .record_fault()
            .is_some_and(RecordFault::is_in_numbering)
        {
            return best;
        }
        let from_second_player =
            (start.mover() == Player::Two).then_some(Style::Rounds(Player::Two));
        for style in from_second_player
            .into_iter()
            .chain([Style::Turns, Style::Plies])
        {
            let replay = Self::in_style(style, start, source);
            if replay.fault.is_none() {
                return replay;
            }
            if replay.history.cursor() > best.history.cursor() {
                best = replay;
            }
        }
        best
    }

    pub(super) fn record_fault(&self) -> Option<&RecordFault> {
        self.fault.as_ref()?.fault()
    }

    fn in_style(style: Style, start: &History, source: &str) -> Self {
        let is_set_up = *start.position() != start.game().start();
        let mut replay = Self {
            history: start.clone(),
            tree: Tree::new(start),
            closing: None,
            fault: None,
            line: LineReader::new(
                NodeId::ROOT,
                Numbering::new(style, start.mover(), is_set_up),
            ),
            last_move_number: 0,
        };
        replay.fault = replay.take_all(source).err();
        replay
    }

    fn take_all(&mut self, source: &str) -> Result<(), FileError> {
        let mut tokens = Tokens::new(source);
        while let Some(token) = tokens.next()? {
            self.take(&token, &tokens)
                .map_err(|fault| FileError::new(fault).at_line(token.line))?;
        }
        Ok(())
    }

    fn take(&mut self, token: &Token, rest: &Tokens) -> Result<(), RecordFault> {
        match &token.kind {
            Kind::Comment(_) => self
                .line
                .add_comment(token, &mut self.history, &mut self.tree),
            Kind::Mark(mark) => self.line.add_mark(Some(*mark), &mut self.tree),
            Kind::Tag { .. } if self.line.numbering.has_begun() || self.closing.is_some() => {
                return Err(RecordFault::SecondGame(token.text.into()));
            }
            Kind::Tag { .. } => {}
            Kind::Number(number) => self.check_number(*number, token.text, rest)?,
            Kind::Result(score) if self.closing.is_none() => {
                self.closing = Some(Stated {
                    value: *score,
                    line: token.line,
                });
            }
            Kind::Result(_) => return Err(RecordFault::AfterTheEnd(token.text.into())),
            Kind::Word(word) if self.is_over() => {
                return Err(self.after_the_end(word, token.text.into()));
            }
            Kind::Word(word) => self.play(word, token)?,
        }
        Ok(())
    }

    fn is_over(&self) -> bool {
        self.closing.is_some() || self.history.verdict().is_some()
    }

    fn check_number(
        &mut self,
        number: Number,
        text: &str,
        rest: &Tokens,
    ) -> Result<(), RecordFault> {
        let starts_again =
            self.line.numbering.starts_again(number) || self.closing.is_some() && number.value == 1;
        if self.is_over() {
            // Any other number is left to the move behind it, which has more to say.
            return if starts_again {
                Err(RecordFault::SecondGame(text.into()))
            } else {
                Ok(())
            };
        }
        match self
            .line
            .numbering
            .check(number, || tokens::next_number(rest.clone()))
        {
            Err(RecordFault::LateNumber { .. }) if starts_again => {
                Err(RecordFault::SecondGame(text.into()))
            }
            checked => checked,
        }
    }

    fn after_the_end(&self, word: &str, text: Excerpt) -> RecordFault {
        let has_result = self
            .closing
            .as_ref()
            .is_some_and(|closing| closing.value != StatedResult(None));
        let reason = self.history.verdict().map(|verdict| verdict.reason);
        if notation::looks_like_move(word) && (has_result || reason.is_some()) {
            RecordFault::PlayedOn {
                text,
                last_move: self.last_move_number,
                reason,
                part: None,
            }
        } else {
            RecordFault::AfterTheEnd(text)
        }
    }

    fn play(&mut self, word: &str, token: &Token) -> Result<(), RecordFault> {
        let (number, numbered) = (
            self.line.numbering.due(),
            self.line.numbering.check_move(word),
        );
        if notation::looks_like_move(word) {
            numbered?;
        }
        let played = side_lines::play(&mut self.history, word);
        let rules = self.history.game();
        let mv = played.map_err(|error| match error {
            MoveError::Unreadable(_) => {
                RecordFault::NotAMove(word.into(), notation::examples(rules))
            }
            MoveError::Illegal(mv, refusal) => RecordFault::Illegal {
                number,
                mv,
                refusal: refusal.into(),
                rules: rules.name().into(),
            },
        })?;
        self.last_move_number = number;
        self.line.add_move(mv, token, &self.history, &mut self.tree);
        Ok(())
    }
}
