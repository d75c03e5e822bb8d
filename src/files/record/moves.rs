//! Replays the moves of a record under one set of rules.

use super::header::Stated;
use super::tags::Score;
use super::tokens::{Kind, Token, Tokens};
use super::{Comment, RecordFault, Turn};
use crate::files::FileError;
use crate::rules::{Game, History, MoveError};

pub(super) struct Replay {
    pub history: History,
    pub comments: Vec<Comment>,
    pub closing: Option<Stated<Score>>,
    turn: Turn,
    last_number: Option<u32>,
}

impl Replay {
    pub(super) fn new(history: History) -> Self {
        Self { turn: Turn::first(history.mover()), history, comments: Vec::new(), closing: None, last_number: None }
    }

    /// Plays as far as it can. After a fault, the history shows how far that was.
    pub(super) fn run(&mut self, source: &str) -> Result<(), FileError> {
        let mut tokens = Tokens::new(source);
        while let Some(token) = tokens.next()? {
            self.take(&token).map_err(|fault| FileError::new(fault).at_line(token.line))?;
        }
        Ok(())
    }

    fn take(&mut self, token: &Token) -> Result<(), RecordFault> {
        let has_begun = self.history.cursor() > 0 || self.last_number.is_some() || self.closing.is_some();
        let is_over = || self.closing.is_some() || self.history.verdict().is_some();
        let starts_again = self.closing.is_some() || self.last_number > Some(1);
        match &token.kind {
            Kind::Comment(text) => self.add_comment(text),
            Kind::Tag { .. } if has_begun => return Err(RecordFault::SecondGame(token.text.into())),
            Kind::Tag { .. } => {}
            Kind::Number(1) if starts_again => return Err(RecordFault::SecondGame(token.text.into())),
            Kind::Result(score) if self.closing.is_none() => {
                self.closing = Some(Stated { value: *score, line: token.line });
            }
            Kind::Number(number) if self.closing.is_none() => self.check_number(*number)?,
            Kind::Word(word) if !is_over() => self.play(word)?,
            _ => return Err(RecordFault::AfterTheEnd(token.text.into())),
        }
        Ok(())
    }

    /// People number turns, pairs or single moves. Only a gap is refused: it shows that a line has been lost.
    fn check_number(&mut self, found: u32) -> Result<(), RecordFault> {
        let is_set_up = self.history.positions()[0] != self.history.game().start();
        let follows = match self.last_number {
            Some(last) => found == last || found.checked_sub(1) == Some(last),
            None => found == 1 || is_set_up,
        };
        if !follows && found != self.turn.number {
            let expected = self.last_number.map_or(self.turn.number, |last| last.saturating_add(1));
            return Err(RecordFault::WrongNumber { found, expected });
        }
        self.last_number = Some(found);
        Ok(())
    }

    fn play(&mut self, word: &str) -> Result<(), RecordFault> {
        let played = self.history.play_text(word);
        let rules = self.history.game();
        played.map_err(|error| match error {
            MoveError::Unreadable(_) => RecordFault::NotAMove(word.into(), rules.kind()),
            MoveError::Illegal(mv, refusal) => RecordFault::Illegal {
                number: self.turn.number,
                mv,
                refusal: refusal.into(),
                rules: rules.name().into(),
            },
        })?;
        self.turn = self.turn.then(self.history.mover());
        Ok(())
    }

    /// Comments on one position are joined into one line. Braces become round, so that it can be written in braces.
    fn add_comment(&mut self, text: &str) {
        let ply = self.history.cursor();
        let rounded = text.replace('{', "(").replace('}', ")");
        for word in rounded.split(|c: char| c.is_whitespace() || c.is_control()).filter(|word| !word.is_empty()) {
            match self.comments.last_mut() {
                Some(comment) if comment.ply == ply => comment.text.extend([" ", word]),
                _ => self.comments.push(Comment { ply, position: *self.history.position(), text: word.into() }),
            }
        }
    }
}
