//! A review's results, as they are read back from a study's notes.

use crate::{
    app::table::Study,
    engine::coach::{Correction, MistakeReason, Retry, accuracy, explain_mistake},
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
}

impl Verdicts {
    pub(super) fn of(tree: &Tree, line: &[NodeId]) -> Option<Self> {
        let chances = line.iter().map(|&id| Some(tree.notes(id).chance?.share()));
        let chances: Vec<f32> = chances.collect::<Option<_>>()?;
        let plies = 1..line.len();
        let accuracy = ByPlayer::from_fn(|player| {
            let is_own = |&ply: &usize| {
                tree.move_to(line[ply])
                    .is_some_and(|to| to.player == player)
            };
            let own = plies.clone().filter(is_own);
            accuracy(player, own.map(|ply| [chances[ply - 1], chances[ply]]))
        });
        let mistakes = plies.filter(|&ply| tree.notes(line[ply]).correction.is_some());
        Some(Self {
            mistakes: mistakes.collect(),
            chances,
            accuracy,
        })
    }
}

impl Study {
    /// `board` is the line on the board.
    pub fn explanation(&self, board: &History) -> Option<Explanation> {
        let correction = self.notes().correction.clone()?;
        let before = board.positions()[board.cursor().checked_sub(1)?];
        Some(Explanation {
            reason: explain_mistake(board.game(), &before, board.last_move()?, &correction),
            chances: self.chances_round(self.at),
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
            chances: self.chances_round(id)?,
        })
    }

    fn chances_round(&self, id: NodeId) -> Option<[f32; 2]> {
        let tree = self.tree();
        let own = |at| {
            let share = tree.notes(at).chance?.share();
            Some(match tree.move_to(id)?.player {
                Player::One => share,
                Player::Two => 1.0 - share,
            })
        };
        Some([own(tree.parent(id)?)?, own(id)?])
    }
}
