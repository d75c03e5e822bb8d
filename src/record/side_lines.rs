//! Builds a record's tree as its moves are replayed, with the comments and side lines between them.

use super::numbering::Numbering;
use super::tags::StatedResult;
use super::tokens::{Kind, Token, Tokens, inside_brackets};
use super::{MoveMark, NodeId, Tree, notation, tokens};
use crate::rules::{History, Move, MoveError};

/// How far the reading of one line has got.
pub(super) struct LineReader {
    at: NodeId,
    pub numbering: Numbering,
    /// As it stood before the last move, where a side line begins. `None` before the first.
    before_last_move: Option<Numbering>,
}

impl LineReader {
    pub(super) fn new(at: NodeId, numbering: Numbering) -> Self {
        Self {
            at,
            numbering,
            before_last_move: None,
        }
    }

    /// Adds the move that has just been played.
    pub(super) fn add_move(&mut self, mv: Move, token: &Token, history: &History, tree: &mut Tree) {
        self.at = tree.add(self.at, mv, history.mover());
        self.before_last_move = Some(self.numbering.clone());
        self.numbering.advance(history.mover());
        self.add_mark(MoveMark::read(token.text), tree);
    }

    pub(super) fn add_mark(&self, mark: Option<MoveMark>, tree: &mut Tree) {
        if mark.is_some() && self.before_last_move.is_some() {
            tree.notes_mut(self.at).mark = mark;
        }
    }

    /// Text in round brackets is a side line, if it is legal in place of the last move.
    pub(super) fn add_comment(&self, token: &Token, history: &mut History, tree: &mut Tree) {
        let Kind::Comment(text) = token.kind else {
            return;
        };
        match inside_brackets(token) {
            Some(line) if self.branch(line, history, tree) => {}
            // The commands in a line that cannot be played are not about the move before it.
            Some(line) if line.contains('{') => tree.notes_mut(self.at).add_text(text),
            _ if tree.notes_mut(self.at).read(text, history) => tree.bookmark = self.at,
            _ => {}
        }
    }

    /// The history ends as it began.
    fn branch(&self, text: &str, history: &mut History, tree: &mut Tree) -> bool {
        let (replaced, fork) = (history.undo(), history.cursor());
        let numbering = self.before_last_move.as_ref().unwrap_or(&self.numbering);
        let is_legal = is_line(text, history, numbering.clone()).is_some();
        history.seek(fork);
        if is_legal {
            let from = tree.parent(self.at).unwrap_or(NodeId::ROOT);
            Self::new(from, numbering.clone()).read(text, history, tree);
            history.seek(fork);
        }
        history.drop_undone();
        if let Some(mv) = replaced {
            history.play(mv).expect("it has been played here before");
        }
        is_legal
    }

    /// For text that [`is_line`] has passed.
    fn read(mut self, text: &str, history: &mut History, tree: &mut Tree) {
        // What comes before the first move is about it, and waits for it.
        let (mut tokens, mut comments) = (Tokens::new(text), Vec::new());
        while let Ok(Some(token)) = tokens.next() {
            match &token.kind {
                Kind::Comment(_) => comments.push(token),
                Kind::Mark(mark) => self.add_mark(Some(*mark), tree),
                Kind::Number(number) => {
                    let following = || tokens::next_number(tokens.clone());
                    self.numbering.check(*number, following).ok();
                }
                Kind::Word(word) => {
                    let mv = play(history, word).expect("the line is legal");
                    self.add_move(mv, &token, history, tree);
                }
                Kind::Tag { .. } | Kind::Result(_) => {}
            }
            if self.before_last_move.is_some() {
                for comment in comments.drain(..) {
                    self.add_comment(&comment, history, tree);
                }
            }
        }
    }
}

pub(super) fn play(history: &mut History, word: &str) -> Result<Move, MoveError> {
    history.play_text(notation::direction_last(word).as_deref().unwrap_or(word))
}

/// Plays the text's own moves, and passes over the brackets in it.
fn is_line(text: &str, history: &mut History, mut numbering: Numbering) -> Option<()> {
    let (mut tokens, start) = (Tokens::new(text), history.cursor());
    while let Some(token) = tokens.next().ok()? {
        match token.kind {
            Kind::Comment(_) | Kind::Mark(_) => {}
            Kind::Number(number) => {
                let following = || tokens::next_number(tokens.clone());
                numbering.check(number, following).ok()?;
            }
            Kind::Word(word) => {
                play(history, &word).ok()?;
                numbering.advance(history.mover());
            }
            Kind::Result(score)
                if score == StatedResult(history.verdict().map(|end| end.outcome)) => {}
            Kind::Result(_) | Kind::Tag { .. } => return None,
        }
    }
    (history.cursor() > start).then_some(())
}
