//! Who was ahead through a game, and the mistakes that mattered.

use std::sync::atomic::{AtomicBool, Ordering};

use super::adviser;
use super::grades::Severity;
use super::outlook::{Outlook, seen_by};
use super::workers::{Progress, share_out};
use crate::engine::prover::lead;
use crate::rules::{Game, History, Move, Player};

/// So many positions are searched with one table, last first, since the later help with the earlier.
const STRETCH: usize = 16;
/// A game of more positions has fewer nodes for each, down to the least.
const USUAL_POSITIONS: u64 = 80;
const LEAST_NODES: u64 = 2_000;
/// The share of the progress bar that the look at every position takes.
const SURVEY_SHARE: f32 = 0.3;
/// A move that seems to lose this much is examined.
const SUSPECT: f32 = 0.06;
/// What an examination finds can throw suspicion on earlier moves, so there is a second round. These
/// are how many moves of each player have been examined after each.
const EXAMINED_EACH: [usize; 2] = [4, 6];
/// Hindsight may blame a move for up to this many times what a search of it finds.
const MOST_HINDSIGHT: f32 = 2.0;
const LINE_PLIES: usize = 6;
/// A line goes on while there are captures, up to this length.
const LONGEST_LINE: usize = 16;
/// A player who goes a stone ahead with a smaller chance than this is going to give it back.
const A_STONE_AHEAD: f32 = 0.65;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Thoroughness {
    /// A first answer, in a second or two.
    Quick,
    Deep,
}

impl Thoroughness {
    /// The nodes for every position, and for each of the three searches of a suspect move.
    fn nodes(self) -> (u64, u64) {
        match self {
            Self::Quick => (6_000, 25_000),
            Self::Deep => (40_000, 300_000),
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Review {
    /// P1's chance, from 0 to 1, in each position of the line, the start included.
    pub chances: Vec<f32>,
    /// In the order of play.
    pub mistakes: Vec<Mistake>,
    pub thoroughness: Thoroughness,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Mistake {
    /// The index of the move in `History::moves`.
    pub ply: usize,
    pub correction: Correction,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Correction {
    pub better: Move,
    /// The best play after the mistake.
    pub punishment: Vec<Move>,
}

/// Reviews the whole line, wherever the cursor is. The number of threads does not change the result.
/// `progress` rises to 1. `None` if stopped.
pub fn review(
    history: &History,
    thoroughness: Thoroughness,
    threads: usize,
    stop: &AtomicBool,
    progress: &mut (dyn FnMut(f32) + Send),
) -> Option<Review> {
    let (nodes, deep_nodes) = thoroughness.nodes();
    let (count, progress) = (history.positions().len(), Progress::new(progress));
    let nodes = (nodes * USUAL_POSITIONS / count as u64).clamp(LEAST_NODES, nodes);
    let plies = Vec::from_iter(0..count);
    let stretches = share_out(&Vec::from_iter(plies.chunks(STRETCH)), threads, |plies| {
        let (mut engine, mut history) = (adviser(), history.clone());
        let outlooks = plies.iter().rev().map(|&ply| {
            history.seek(ply);
            let outlook = Outlook::of(&mut engine, &history, nodes, stop)?;
            progress.add(SURVEY_SHARE / count as f32);
            Some(outlook)
        });
        outlooks.collect::<Option<Vec<_>>>()
    })?;
    let outlooks = Vec::from_iter(
        stretches
            .into_iter()
            .flat_map(|each| each.into_iter().rev()),
    );
    let mut game = Reviewed::new(history, &outlooks);

    let most_examined = 2 * EXAMINED_EACH[EXAMINED_EACH.len() - 1];
    for quota in EXAMINED_EACH {
        let suspects = game.suspects(quota);
        let comparisons = share_out(&suspects, threads, |&ply| {
            let comparison = examine(history, ply, deep_nodes, stop)?;
            progress.add((1.0 - SURVEY_SHARE) / most_examined as f32);
            Some(comparison)
        })?;
        for (ply, comparison) in suspects.into_iter().zip(comparisons) {
            game.moves[ply] = comparison;
        }
    }
    progress.finish();
    let chances = game.chances();
    let mistakes = (0..count - 1).filter_map(|ply| {
        let is_marked = Severity::of(game.fall(&chances, ply)).is_some();
        let correction = game.moves[ply].correction.clone().filter(|_| is_marked)?;
        Some(Mistake { ply, correction })
    });
    let review = Review {
        mistakes: mistakes.collect(),
        chances,
        thoroughness,
    };
    (!stop.load(Ordering::Relaxed)).then_some(review)
}

/// A move that was played beside the best, both searched alike.
#[derive(Clone)]
struct Comparison {
    mover: Player,
    /// The mover's chance after the best move.
    best: f32,
    /// How much less it is after the one played.
    loss: f32,
    is_examined: bool,
    /// Only an examination that finds a loss worth marking gives one.
    correction: Option<Correction>,
}

struct Reviewed {
    moves: Vec<Comparison>,
    /// P1's chance in the last position.
    end: f32,
}

impl Reviewed {
    fn new(history: &History, outlooks: &[Outlook]) -> Reviewed {
        let moves = history
            .moves()
            .iter()
            .zip(history.positions())
            .zip(outlooks.windows(2));
        let moves = moves.map(|((played, position), pair)| {
            let mover = history.game().mover(position);
            let [best, after] = [0, 1].map(|index| pair[index].chance_of(mover));
            let is_best = pair[0].line.first() == Some(played);
            let loss = if is_best {
                0.0
            } else {
                (best - after).max(0.0)
            };
            Comparison {
                mover,
                best,
                loss,
                is_examined: false,
                correction: None,
            }
        });
        Reviewed {
            moves: moves.collect(),
            end: outlooks[outlooks.len() - 1].chance_of(Player::One),
        }
    }

    /// P1's. Each position is worth what the move played from it led to, unless another move was
    /// better, so what the end shows is carried back through the best moves.
    fn chances(&self) -> Vec<f32> {
        let mut chances = vec![self.end];
        for &Comparison {
            mover, best, loss, ..
        } in self.moves.iter().rev()
        {
            let after = seen_by(mover, chances[chances.len() - 1]);
            chances.push(seen_by(
                mover,
                best.clamp(after, after + MOST_HINDSIGHT * loss),
            ));
        }
        chances.reverse();
        chances
    }

    /// How much of their chance the mover gave away.
    fn fall(&self, chances: &[f32], ply: usize) -> f32 {
        let mover = self.moves[ply].mover;
        seen_by(mover, chances[ply]) - seen_by(mover, chances[ply + 1])
    }

    /// The worst moves that have not been examined, until `quota` of each player's have been.
    fn suspects(&self, quota: usize) -> Vec<usize> {
        let chances = self.chances();
        let of = |player| {
            let own = (0..self.moves.len()).filter(|&ply| self.moves[ply].mover == player);
            let (done, mut open): (Vec<_>, Vec<_>) =
                own.partition(|&ply| self.moves[ply].is_examined);
            // A move that only seemed best is found out by what followed it.
            let suspicion = |&ply: &usize| {
                let hindsight = self.moves[ply].best - seen_by(player, chances[ply + 1]);
                self.fall(&chances, ply).max(hindsight / 4.0)
            };
            open.retain(|ply| suspicion(ply) >= SUSPECT);
            open.sort_by(|a, b| suspicion(b).total_cmp(&suspicion(a)));
            open.into_iter().take(quota - done.len())
        };
        Player::BOTH.into_iter().flat_map(of).collect()
    }
}

/// Finds the best move deeply, and then searches it and the one played with a fresh table each.
fn examine(history: &History, ply: usize, nodes: u64, stop: &AtomicBool) -> Option<Comparison> {
    let (played, mut before) = (history.moves()[ply], history.clone());
    before.seek(ply);
    let (mover, first) = (
        before.mover(),
        Outlook::of(&mut adviser(), &before, nodes, stop)?,
    );
    let mut comparison = Comparison {
        mover,
        best: first.chance_of(mover),
        loss: 0.0,
        is_examined: true,
        correction: None,
    };
    let better = first.line[0];
    if better == played {
        return Some(comparison);
    }
    let after = |mv| Outlook::after(&mut adviser(), &before, mv, nodes, stop);
    let (best, outcome) = (after(better)?, after(played)?);
    comparison.best = best.chance_of(mover);
    comparison.loss = (comparison.best - outcome.chance_of(mover)).max(0.0);
    // Two searches have to find the better move better.
    let surest_loss = comparison
        .loss
        .min(first.chance_of(mover) - outcome.chance_of(mover));
    if Severity::of(surest_loss).is_some() {
        before.seek(ply + 1);
        let punishment = punishing_line(&before, outcome, stop);
        comparison.correction = Some(Correction { better, punishment });
    } else {
        comparison.loss = comparison.loss.min(Severity::LEAST_FALL / MOST_HINDSIGHT);
    }
    Some(comparison)
}

/// It does not break off in the middle of an exchange, and goes on to the stone that it wins.
fn punishing_line(after: &History, outlook: Outlook, stop: &AtomicBool) -> Vec<Move> {
    let (rules, punisher, mut position) = (after.game(), after.mover(), *after.position());
    let (chance, mut line) = (outlook.chance_of(punisher), outlook.line);
    super::lengthen(&mut adviser(), after, &mut line, LONGEST_LINE, stop);
    let first_lead = lead::in_any_game(&position, punisher);
    let settled = (1..).zip(&line).filter_map(|(plies, &mv)| {
        position = rules.play_unchecked(&position, mv);
        let lead = lead::in_any_game(&position, punisher);
        let is_borrowed = lead > first_lead.max(0) && chance < A_STONE_AHEAD;
        (lead::is_settled(rules, &position) && !is_borrowed).then_some((plies, lead))
    });
    let (long, short): (Vec<_>, Vec<_>) = settled.partition(|&(plies, _)| plies >= LINE_PLIES);
    let gainful = long.iter().find(|&&(_, lead)| lead > first_lead);
    let end = gainful.or(long.first()).or(short.last());
    line.truncate(end.map_or(LONGEST_LINE, |&(plies, _)| plies));
    line
}
