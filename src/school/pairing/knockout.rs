//! A knockout's bracket, as it follows from its first lines and its results. Each of the crosstable's
//! rounds is one game of every tie that is still open in a stage.

use std::cmp::Ordering;

use super::{Board, Entrant, Points, Round};
use crate::rules::{ByPlayer, Player};

/// A tie is the best of so many games.
pub const TIE_LENGTHS: [usize; 4] = [1, 2, 3, 5];

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Tie {
    /// The upper line first. One is empty for a bye, or until an earlier tie is decided.
    pub players: [Option<Entrant>; 2],
    pub points: [Points; 2],
    /// Those that have a result.
    pub games: usize,
    pub winner: Option<Entrant>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Bracket {
    /// The first stage first. Each has half the ties of the one before.
    pub stages: Vec<Vec<Tie>>,
    /// For each round, the indices of its stage and of its game in that stage.
    pub rounds: Vec<(usize, usize)>,
    pub tie_length: usize,
}

/// Places the seeds, best first, so that the best meet last and have the byes.
pub fn lines(seeds: &[Entrant]) -> Vec<Option<Entrant>> {
    let mut order = vec![0];
    while order.len() < seeds.len() {
        let last = 2 * order.len() - 1;
        order = order
            .into_iter()
            .flat_map(|seed| [seed, last - seed])
            .collect();
    }
    order
        .into_iter()
        .map(|seed| seeds.get(seed).copied())
        .collect()
}

impl Tie {
    pub fn loser(&self) -> Option<Entrant> {
        let winner = self.winner?;
        self.players
            .into_iter()
            .flatten()
            .find(|&one| one != winner)
    }

    /// The better seed starts, and then they take turns. In the decider the better seed moves second.
    fn next_board(&self, length: usize) -> Option<Board> {
        let ([Some(one), Some(two)], None) = (self.players, self.winner) else {
            return None;
        };
        let (better, other) = (one.min(two), one.max(two));
        let better_starts = self.games.is_multiple_of(2) && self.games < length;
        Some(Board::new(if better_starts {
            [better, other]
        } else {
            [other, better]
        }))
    }

    fn add(&mut self, board: &Board, length: usize) {
        let Some(result) = board.result else {
            return;
        };
        let earned = ByPlayer::from_fn(|seat| result.points(seat));
        for seat in Player::BOTH {
            self.points[usize::from(self.players[1] == Some(board.seats[seat]))] += earned[seat];
        }
        self.games += 1;
        let [upper, lower] = self.points;
        let reach = upper.min(lower) + Points::WIN.times(length.saturating_sub(self.games));
        self.winner = match upper.cmp(&lower) {
            // Whoever starts the decider has to win it.
            Ordering::Equal => (self.games > length).then_some(board.seats[Player::Two]),
            order => self.players[usize::from(order.is_lt())].filter(|_| upper.max(lower) > reach),
        };
    }
}

impl Bracket {
    /// `None` if a round holds other games than the bracket asks for.
    pub(super) fn new(
        lines: &[Option<Entrant>],
        tie_length: usize,
        rounds: &[Round],
    ) -> Option<Self> {
        if lines.len() < 2 || !lines.len().is_power_of_two() {
            return None;
        }
        let first = lines.chunks(2).map(|pair| Tie {
            players: [pair[0], pair[1]],
            winner: pair[0].xor(pair[1]),
            ..Tie::default()
        });
        let mut stages = vec![Vec::from_iter(first)];
        for stage in 1..lines.len().ilog2() {
            stages.push(vec![Tie::default(); lines.len() >> (stage + 1)]);
        }
        let mut bracket = Self {
            stages,
            rounds: Vec::new(),
            tie_length,
        };
        bracket.advance_winners();
        for round in rounds {
            let seats =
                |round: &Round| Vec::from_iter(round.boards.iter().map(|board| board.seats));
            if seats(&bracket.next_round()?) != seats(round) {
                return None;
            }
            let stage = bracket.open_stage()?;
            let game = bracket
                .rounds
                .iter()
                .filter(|place| place.0 == stage)
                .count();
            bracket.rounds.push((stage, game));
            let open = bracket.stages[stage]
                .iter_mut()
                .filter(|tie| tie.winner.is_none());
            open.zip(&round.boards)
                .for_each(|(tie, board)| tie.add(board, tie_length));
            bracket.advance_winners();
        }
        Some(bracket)
    }

    fn advance_winners(&mut self) {
        for stage in 1..self.stages.len() {
            for index in 0..self.stages[stage].len() {
                self.stages[stage][index].players =
                    [0, 1].map(|line| self.stages[stage - 1][2 * index + line].winner);
            }
        }
    }

    /// `None` once the final is decided.
    pub fn open_stage(&self) -> Option<usize> {
        let is_open = |ties: &Vec<Tie>| ties.iter().any(|tie| tie.winner.is_none());
        self.stages.iter().position(is_open)
    }

    pub fn champion(&self) -> Option<Entrant> {
        self.stages.last()?[0].winner
    }

    pub(super) fn next_round(&self) -> Option<Round> {
        let ties = &self.stages[self.open_stage()?];
        let open = ties.iter().filter(|tie| tie.winner.is_none());
        let boards = open
            .map(|tie| tie.next_board(self.tie_length))
            .collect::<Option<_>>()?;
        let has_bye = |tie: &&Tie| self.rounds.is_empty() && tie.players.contains(&None);
        let byes = ties.iter().filter(has_bye).filter_map(|tie| tie.winner);
        Some(Round::new(boards, byes.collect()))
    }

    /// Counts the stages that a player has not gone out in. `None` for one who is not in the bracket.
    pub(super) fn reach(&self, entrant: Entrant) -> Option<usize> {
        self.stages[0]
            .iter()
            .find(|tie| tie.players.contains(&Some(entrant)))?;
        let has_lost = |ties: &Vec<Tie>| ties.iter().any(|tie| tie.loser() == Some(entrant));
        Some(
            self.stages
                .iter()
                .position(has_lost)
                .unwrap_or(self.stages.len()),
        )
    }
}
