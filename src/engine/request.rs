//! One request for a move, which is solved outright if it can be, and otherwise searched.

use super::book::{self, BookMove};
use super::lapses::{Lapses, Variety};
use super::level::Handicap;
use super::limits::Budget;
use super::line;
use super::network::Features;
use super::options::Options;
use super::report::{Choice, Info};
use super::reporter::Reporter;
use super::score::{DRAW, Score, Value};
use super::search::{LONGEST_CYCLE, Memory, Style, Task};
use super::solver::Solution;
use super::strategy::{PositionOf, Proof, Strategy, mix};
use super::taste::Liking;
use crate::rules::History;

/// With [`Options::varies_opening`], the moves of this many plies can be this much worse than the
/// best.
const VARIED_PLIES: usize = 12;
pub(super) const VARIETY: Value = 30;
/// Below full strength a game that goes on matters more than half a point, so a draw is shunned this
/// many times as much.
const HANDICAPPED_BOLDNESS: Value = 9;
/// Enough for a search to keep hold of a win that has been proved.
pub(super) const NODES_TO_FINISH: u32 = 50_000;

pub(super) struct Request<'a> {
    pub history: &'a History,
    pub options: Options,
    pub handicap: Option<Handicap>,
    pub budget: Budget<'a>,
    pub memory: &'a mut Memory,
    pub report: &'a mut dyn FnMut(&Info),
}

impl Request<'_> {
    /// The game must not be over.
    pub fn answer<S: Features>(mut self, strategy: &S) -> Choice {
        let positions = recent_positions::<S>(self.history);
        self.open_by_the_book(strategy)
            .or_else(|| self.solve(strategy, &positions))
            .or_else(|| self.sweep(strategy, &positions))
            .unwrap_or_else(|| self.deepen(strategy, &positions))
    }

    fn open_by_the_book<S: Features>(&mut self, strategy: &S) -> Option<Choice> {
        if !self.options.varies_opening || self.handicap.is_some() || self.options.lines > 1 {
            return None;
        }
        let moves = book::moves(self.history);
        let BookMove { mv: best, value } =
            moves[self.seed(strategy).checked_rem(moves.len() as u64)? as usize];
        let score = Score::Centi(value);
        let reporter = Reporter::new(strategy, self.history, &self.budget);
        (self.report)(&reporter.info(1, 1, score, vec![best]));
        Some(Choice { best, score })
    }

    fn seed<S: Strategy>(&self, strategy: &S) -> u64 {
        let root = S::own_position(self.history.position()).map_or(0, |root| strategy.key(&root));
        mix(self.history.cursor() as u64, self.options.seed, root)
    }

    fn solve<S: Features>(&mut self, strategy: &S, positions: &[PositionOf<S>]) -> Option<Choice> {
        if self.handicap.is_some_and(Handicap::is_beginner) {
            return None;
        }
        let solution = Solution::find(strategy, positions, &self.budget)?;
        let lines = solution.lines(self.options.lines.max(1))?;
        let reporter = Reporter::new(strategy, self.history, &self.budget);
        for (rank, (score, line)) in (1..).zip(&lines) {
            let pv = line::legal_start(self.history, line.iter().copied());
            (self.report)(&reporter.info(rank, pv.len() as u32, *score, pv));
        }
        let (score, line) = lines.first()?;
        Some(Choice {
            best: line[0],
            score: *score,
        })
    }

    /// A sweep tells only who wins, so a short search looks for a quicker win or the best defence.
    fn sweep<S: Features>(&mut self, strategy: &S, positions: &[PositionOf<S>]) -> Option<Choice> {
        let root = positions.last()?;
        let is_wanted =
            self.handicap.is_none() && self.options.lines <= 1 && !self.budget.has_depth_limit();
        if !is_wanted || strategy.proof(root, &strategy.survey(root)).is_some() {
            return None;
        }
        let most_bytes = self.options.hash_mb.saturating_mul(1 << 20);
        let proof = strategy.sweep(positions, &self.budget, most_bytes)?;
        self.budget.tighten(NODES_TO_FINISH.into());
        let searched = self.deepen(strategy, positions);
        let (best, score, plies) = match (proof, searched.score) {
            (Proof::Win { .. }, Score::Win(_)) | (Proof::Loss { .. }, Score::Loss(_)) => {
                return Some(searched);
            }
            (Proof::Win { best, plies }, _) => {
                (strategy.move_of(root, best), Score::Win(plies), plies)
            }
            (Proof::Loss { plies }, _) => (searched.best, Score::Loss(plies), plies),
        };
        let reporter = Reporter::new(strategy, self.history, &self.budget);
        (self.report)(&reporter.info(1, plies, score, vec![best]));
        Some(Choice { best, score })
    }

    fn deepen<S: Features>(&mut self, strategy: &S, positions: &[PositionOf<S>]) -> Choice {
        let mut threads = self.options.threads.clamp(1, Options::MOST_THREADS);
        if let Some(handicap) = self.handicap {
            threads = 1;
            self.budget.tighten(handicap.nodes.into());
        }
        self.memory.prepare(
            self.budget.expected_nodes(threads),
            threads,
            self.options.hash_mb,
        );

        let root = positions
            .last()
            .expect("the strategy is for the history's game");
        let is_drawn = is_known_draw(strategy, root);
        let score_of = |value| match Score::from_value(value) {
            Score::Centi(_) if is_drawn => Score::Draw,
            score => score,
        };
        let task = Task {
            strategy,
            positions,
            budget: &self.budget,
            pruning: S::pruning(),
            rules: self.handicap.is_none().then(|| self.history.game()),
            style: self.style(strategy),
        };
        let reporter = Reporter::new(strategy, self.history, &self.budget);
        let finding = task.run(self.memory, &mut |index, finding, line| {
            let pv = line::legal_start(self.history, line.take(finding.depth as usize + 1));
            (self.report)(&reporter.info(index + 1, finding.depth, score_of(finding.value), pv));
        });
        Choice {
            best: strategy.move_of(root, finding.best),
            score: score_of(finding.value),
        }
    }

    fn style<S: Strategy>(&self, strategy: &S) -> Style {
        let (ply, seed) = (self.history.cursor(), self.seed(strategy));
        let is_varied = self.options.varies_opening && ply < VARIED_PLIES;
        let mut variety = Variety {
            margin: if is_varied { VARIETY } else { 0 },
            seed,
            ..Variety::default()
        };
        if let Some(Liking(taste, worth)) = self.handicap.and_then(|handicap| handicap.liking) {
            variety.favour = worth;
            for mv in self.history.legal_moves() {
                if taste.likes(self.history, mv) {
                    variety.add_favourite(strategy.id_of(mv));
                }
            }
        }
        Style {
            lapses: self.handicap.map(|handicap| Lapses { handicap, seed }),
            variety,
            contempt: match (self.options.shuns_draws, self.handicap) {
                (false, _) => 0,
                (true, None) => S::CONTEMPT,
                (true, Some(_)) => S::CONTEMPT * HANDICAPPED_BOLDNESS,
            },
            other_lines: self.options.lines.saturating_sub(1),
        }
    }
}

/// Whether neither player can force a win at the history's cursor, as far as that can be solved.
pub(super) fn is_drawn<S: Strategy>(strategy: &S, history: &History, budget: &Budget) -> bool {
    let positions = recent_positions::<S>(history);
    Solution::find(strategy, &positions, budget).is_some_and(|solution| solution.is_drawn())
        || positions
            .last()
            .is_some_and(|root| is_known_draw(strategy, root))
}

fn is_known_draw<S: Strategy>(strategy: &S, position: &PositionOf<S>) -> bool {
    strategy.proof(position, &strategy.survey(position)) == Some(DRAW)
}

fn recent_positions<S: Strategy>(history: &History) -> Vec<PositionOf<S>> {
    let recent = (history.cursor() + 1).saturating_sub(LONGEST_CYCLE)..=history.cursor();
    history.positions()[recent]
        .iter()
        .filter_map(S::own_position)
        .collect()
}
