//! Who was ahead through a game, and the mistakes that mattered.

use std::sync::atomic::{AtomicBool, Ordering};

use crate::engine::{Engine, win_chance};
use crate::rules::{Game, History, Move, Outcome, Player};

/// Shared among the positions. Beyond 750 of them each gets the least, and the work grows in line
/// with the game.
const NODES_PER_GAME: u64 = 3_000_000;
const NODES_PER_POSITION: (u64, u64) = (4_000, 100_000);
/// A suspect move is searched again with this many times the nodes before it is called a mistake.
const SECOND_LOOK: u64 = 3;
/// The share of the progress bar that the first look takes.
const FIRST_LOOK_SHARE: f32 = 0.7;
/// The least fall in the mover's chance that is worth showing.
const LEAST_LOSS: f32 = 0.1;
const MOST_MISTAKES_EACH: usize = 4;
const LONGEST_LINE: usize = 6;
/// A move that gives away a quarter of the chance is 37% accurate.
const ACCURACY_DECAY: f32 = 4.0;
const LEAST_WEIGHT: f32 = 0.1;

#[derive(Clone, Debug, PartialEq)]
pub struct Review {
    /// P1's chance, from 0 to 1, in each position of the line, the start included.
    pub chances: Vec<f32>,
    /// In the order of play.
    pub mistakes: Vec<Mistake>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Mistake {
    /// The index of the move in `History::moves`.
    pub ply: usize,
    pub correction: Correction,
    /// How much of their chance the mover gave away, from 0 to 1.
    pub loss: f32,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Correction {
    pub better: Move,
    /// The best play after the mistake.
    pub punishment: Vec<Move>,
}

/// From 0 to 1, given P1's chance before and after each of a player's moves. A move counts for less
/// in a game that is decided, unless it throws that away. `None` without moves.
pub fn accuracy(player: Player, moves: impl Iterator<Item = [f32; 2]>) -> Option<f32> {
    let (mut sum, mut weights) = (0.0, 0.0);
    for [before, after] in moves {
        let loss = (seen_by(player, before) - seen_by(player, after)).max(0.0);
        let weight = (4.0 * (before * (1.0 - before)).max(loss)).clamp(LEAST_WEIGHT, 1.0);
        sum += weight * (-ACCURACY_DECAY * loss).exp();
        weights += weight;
    }
    (weights > 0.0).then(|| sum / weights)
}

/// Reviews the whole line, wherever the cursor is. `progress` rises to 1. `None` if stopped.
pub fn review(
    history: &History,
    stop: &AtomicBool,
    progress: &mut dyn FnMut(f32),
) -> Option<Review> {
    let count = history.positions().len();
    let nodes = (NODES_PER_GAME / count as u64).clamp(NODES_PER_POSITION.0, NODES_PER_POSITION.1);
    let opinions = vec![
        Opinion {
            chance: 0.5,
            line: Vec::new()
        };
        count
    ];
    let mut reviewer = Reviewer {
        engine: super::adviser(),
        history: history.clone(),
        opinions,
        stop,
    };

    // Backwards, so that what the engine learns about later positions helps with earlier ones.
    for ply in (0..count).rev() {
        reviewer.look_at(ply, nodes)?;
        progress(FIRST_LOOK_SHARE * (count - ply) as f32 / count as f32);
    }
    let suspects = reviewer.worst_mistakes();
    for (done, suspect) in suspects.iter().rev().enumerate() {
        reviewer.look_at(suspect.ply + 1, nodes * SECOND_LOOK)?;
        reviewer.look_at(suspect.ply, nodes * SECOND_LOOK)?;
        progress(FIRST_LOOK_SHARE + (1.0 - FIRST_LOOK_SHARE) * done as f32 / suspects.len() as f32);
    }
    reviewer.trust_hindsight();
    let mut mistakes: Vec<_> = suspects
        .iter()
        .filter_map(|suspect| reviewer.mistake(suspect.ply))
        .collect();
    for mistake in &mut mistakes {
        reviewer.history.seek(mistake.ply + 1);
        let (engine, line) = (&mut reviewer.engine, &mut mistake.correction.punishment);
        super::lengthen(engine, &reviewer.history, line, LONGEST_LINE, stop);
    }
    progress(1.0);
    Some(Review {
        chances: reviewer
            .opinions
            .iter()
            .map(|opinion| opinion.chance)
            .collect(),
        mistakes,
    })
}

#[derive(Clone)]
struct Opinion {
    /// P1's, whoever is to move: a bonus means that the movers do not alternate.
    chance: f32,
    /// The best play from here.
    line: Vec<Move>,
}

struct Reviewer<'a> {
    engine: Engine,
    history: History,
    opinions: Vec<Opinion>,
    stop: &'a AtomicBool,
}

impl Reviewer<'_> {
    fn look_at(&mut self, ply: usize, nodes: u64) -> Option<()> {
        self.history.seek(ply);
        self.opinions[ply] = match self.history.verdict().map(|verdict| verdict.outcome) {
            Some(Outcome::Win(winner)) => Opinion {
                chance: seen_by(winner, 1.0),
                line: Vec::new(),
            },
            Some(Outcome::Draw) => Opinion {
                chance: 0.5,
                line: Vec::new(),
            },
            None => {
                let (score, mut line) =
                    super::best_line(&mut self.engine, &self.history, nodes, self.stop)?;
                line.truncate(LONGEST_LINE);
                let chance = win_chance(self.history.game(), score);
                Opinion {
                    chance: seen_by(self.history.mover(), chance),
                    line,
                }
            }
        };
        self.settle(ply);
        (!self.stop.load(Ordering::Relaxed)).then_some(())
    }

    fn trust_hindsight(&mut self) {
        (0..self.opinions.len())
            .rev()
            .for_each(|ply| self.settle(ply));
    }

    /// A position is worth at least what the move played from it led to, or a good move would look
    /// like a swing.
    fn settle(&mut self, ply: usize) {
        if self.loss(ply).is_some_and(|loss| loss < 0.0) {
            let mut next = self.opinions[ply + 1].clone();
            next.line.insert(0, self.history.moves()[ply]);
            next.line.truncate(LONGEST_LINE);
            self.opinions[ply] = next;
        }
    }

    fn worst_mistakes(&self) -> Vec<Mistake> {
        let mut all: Vec<Mistake> = (0..self.history.moves().len())
            .filter_map(|ply| self.mistake(ply))
            .collect();
        all.sort_by(|a, b| b.loss.total_cmp(&a.loss));
        let worst_of = |player| {
            all.iter()
                .filter(move |m| self.mover(m.ply) == player)
                .take(MOST_MISTAKES_EACH)
        };
        let mut worst: Vec<Mistake> = Player::BOTH
            .into_iter()
            .flat_map(worst_of)
            .cloned()
            .collect();
        worst.sort_by_key(|mistake| mistake.ply);
        worst
    }

    fn mistake(&self, ply: usize) -> Option<Mistake> {
        let best = self.opinions[ply].line.first();
        let better = *best.filter(|&&best| best != self.history.moves()[ply])?;
        let loss = self.loss(ply).filter(|&loss| loss >= LEAST_LOSS)?;
        let punishment = self.opinions[ply + 1].line.clone();
        Some(Mistake {
            ply,
            correction: Correction { better, punishment },
            loss,
        })
    }

    fn loss(&self, ply: usize) -> Option<f32> {
        let (before, after, mover) = (
            &self.opinions[ply],
            self.opinions.get(ply + 1)?,
            self.mover(ply),
        );
        Some(seen_by(mover, before.chance) - seen_by(mover, after.chance))
    }

    fn mover(&self, ply: usize) -> Player {
        self.history.game().mover(&self.history.positions()[ply])
    }
}

/// Turns P1's chance into the player's, and the player's into P1's.
fn seen_by(player: Player, chance: f32) -> f32 {
    if player == Player::One {
        chance
    } else {
        1.0 - chance
    }
}
