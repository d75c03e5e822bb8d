//! A review's results, as they are read back from a study's notes.

use crate::{
    app::table::Study,
    engine::coach::{Correction, MistakeReason, Retry, Severity, accuracy_in, explain_mistake},
    record::{NodeId, Tree},
    rules::{ByPlayer, History, Player, Position},
};

#[derive(Clone)]
pub struct Verdicts {
    /// P1's, in each position of the main line.
    pub chances: Vec<f32>,
    /// The plies that they led to.
    pub mistakes: Vec<usize>,
    pub accuracy: ByPlayer<Option<f32>>,
}

/// Explains the mistake that has just been made on the board.
pub struct Explanation {
    pub before: Position,
    pub correction: Correction,
    pub reason: MistakeReason,
    /// The mover's, before and after.
    pub chances: Option<[f32; 2]>,
    pub severity: Severity,
}

impl Verdicts {
    pub(super) fn of(tree: &Tree, line: &[NodeId], history: &History) -> Option<Self> {
        let chances = line.iter().map(|&id| Some(tree.notes(id).chance?.share()));
        let chances: Vec<f32> = chances.collect::<Option<_>>()?;
        let plies = 1..line.len();
        let accuracy = ByPlayer::from_fn(|player| accuracy_in(history, &chances, player));
        let mistakes = plies.filter(|&ply| tree.notes(line[ply]).correction.is_some());
        Some(Self {
            mistakes: mistakes.collect(),
            chances,
            accuracy,
        })
    }
}

impl Study {
    /// Whether the review that it shows has yet to be deepened.
    pub fn is_review_quick(&self) -> bool {
        self.verdicts.is_some() && self.tree().notes(NodeId::ROOT).is_review_quick
    }

    /// The ply of the mistake to show after this ply. The person's own come first.
    pub fn next_mistake(&self, ply: usize) -> Option<usize> {
        let (own, all) = (self.own_mistakes(), &self.verdicts()?.mistakes);
        let others = all.iter().filter(|ply| !own.contains(ply));
        let order = Vec::from_iter(own.iter().chain(others).copied());
        let next = match order.iter().position(|&at| at == ply) {
            Some(index) => order.get(index + 1),
            None => own.iter().find(|&&at| at > ply),
        };
        next.or(order.first()).copied()
    }

    /// `board` is the line on the board.
    pub fn explanation(&self, board: &History) -> Option<Explanation> {
        let correction = self.notes().correction.clone()?;
        let before = board.positions()[board.cursor().checked_sub(1)?];
        Some(Explanation {
            reason: explain_mistake(board.game(), &before, board.last_move()?, &correction),
            chances: self.tree().chances_round(self.at),
            severity: self.tree().severity(self.at)?,
            before,
            correction,
        })
    }

    /// The plies that the mistakes led to. They are those of the one person against the computer,
    /// and otherwise everybody's.
    pub fn own_mistakes(&self) -> Vec<usize> {
        let seats = &self.record.seats;
        let is_own = |player: Player| {
            seats[player].computer.is_none() || seats[player.opponent()].computer.is_some()
        };
        let all = self.verdicts().map_or(&[][..], |found| &found.mistakes);
        let mut plies = all.to_vec();
        plies.retain(|&ply| {
            let made = self.tree().move_to(self.main_line[ply]);
            made.is_some_and(|made| is_own(made.player))
        });
        plies
    }

    /// Sets up another try at one of [`Self::own_mistakes`].
    pub fn retry(&self, index: usize) -> Option<Retry> {
        let ply = *self.own_mistakes().get(index)?;
        let (id, history) = (self.main_line[ply], &self.record.history);
        Some(Retry {
            start: History::from_position(history.game().clone(), history.positions()[ply - 1]),
            played: self.tree().move_to(id)?.mv,
            correction: self.tree().notes(id).correction.clone()?,
            chances: self.tree().chances_round(id)?,
        })
    }
}
