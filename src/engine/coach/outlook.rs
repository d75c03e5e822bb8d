//! What a search makes of a position, as a chance.

use std::sync::atomic::{AtomicBool, Ordering};

use crate::engine::{Engine, win_chance};
use crate::rules::{History, Move, Outcome, Player};

pub struct Outlook {
    /// P1's, whoever is to move: a bonus means that the movers do not alternate.
    chance: f32,
    /// The best play from here. It is empty only once the game is over.
    pub line: Vec<Move>,
}

impl Outlook {
    /// Of the position at the cursor. `None` if stopped.
    pub fn of(
        engine: &mut Engine,
        history: &History,
        nodes: u64,
        stop: &AtomicBool,
    ) -> Option<Outlook> {
        let (chance, line) = match history.verdict().map(|verdict| verdict.outcome) {
            Some(Outcome::Win(winner)) => (seen_by(winner, 1.0), Vec::new()),
            Some(Outcome::Draw) => (0.5, Vec::new()),
            None => {
                let (score, line) = super::best_line(engine, history, nodes, stop)?;
                (
                    seen_by(history.mover(), win_chance(history.game(), score)),
                    line,
                )
            }
        };
        (!stop.load(Ordering::Relaxed)).then_some(Outlook { chance, line })
    }

    /// `None` too if the move is illegal.
    pub fn after(
        engine: &mut Engine,
        history: &History,
        mv: Move,
        nodes: u64,
        stop: &AtomicBool,
    ) -> Option<Outlook> {
        let mut after = history.clone();
        after.play(mv).ok()?;
        Outlook::of(engine, &after, nodes, stop)
    }

    pub fn chance_of(&self, player: Player) -> f32 {
        seen_by(player, self.chance)
    }
}

/// Turns P1's chance into the player's, and the player's into P1's.
pub fn seen_by(player: Player, chance: f32) -> f32 {
    if player == Player::One {
        chance
    } else {
        1.0 - chance
    }
}
