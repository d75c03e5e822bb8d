//! Pairs a round of a round robin: by the Berger tables, and round those who are away or came late.

use super::lot::Lot;
use super::meetings::Meetings;
use super::{Board, Entrant, MOST_PLAYERS, Round, matching};

pub struct RoundRobin<'a> {
    /// Everybody, in the order of the tables.
    pub order: &'a [Entrant],
    /// All who have not left.
    pub staying: &'a [Entrant],
    pub present: &'a [Entrant],
    pub meetings: Meetings,
    /// The index of the round to pair.
    pub round: usize,
    pub lot: Lot,
}

impl RoundRobin<'_> {
    /// `None` if those who are present have all met.
    pub fn pair(&self) -> Option<Round> {
        let mut boards = self.scheduled();
        boards.retain(|board| {
            let [one, two] = board.seats.0;
            let are_here = self.present.contains(&one) && self.present.contains(&two);
            are_here && !self.meetings.have_met(one, two)
        });
        // With one player away, the table still holds for the others.
        let idle = self.present.len() - 2 * boards.len();
        let is_table_sound = self.round < self.order.len().next_multiple_of(2) - 1 && idle <= 1;
        if !is_table_sound {
            boards = self.catching_up(&boards);
        }
        let mut byes = self.present.to_vec();
        byes.retain(|entrant| !boards.iter().any(|board| board.seats.0.contains(entrant)));
        (!boards.is_empty()).then_some(Round::new(boards, byes))
    }

    fn scheduled(&self) -> Vec<Board> {
        // One place stays put, and the others turn round it. With an odd number it is empty.
        let turning = self.order.len().next_multiple_of(2) - 1;
        let pivot = self.round * turning.div_ceil(2) % turning;
        let first = if self.round.is_multiple_of(2) {
            [pivot, turning]
        } else {
            [turning, pivot]
        };
        let others = (1..=turning / 2)
            .map(|step| [pivot + step, pivot + turning - step].map(|place| place % turning));
        let seated = [first].into_iter().chain(others).filter_map(|[one, two]| {
            Some(Board::new([*self.order.get(one)?, *self.order.get(two)?]))
        });
        seated.collect()
    }

    /// As many games as can be played, first for those with the most left, and then by the table.
    fn catching_up(&self, scheduled: &[Board]) -> Vec<Board> {
        let games_left = |&entrant| self.meetings.games_left(entrant, self.staying);
        let games_left = Vec::from_iter(self.present.iter().map(games_left));
        let by_table = |[one, two]: [Entrant; 2]| {
            let is_theirs = |board: &&Board| [[one, two], [two, one]].contains(&board.seats.0);
            scheduled.iter().find(is_theirs).copied()
        };
        let pairs = matching::cheapest(self.present.len(), |one, two| {
            let pair = [self.present[one], self.present[two]];
            if self.meetings.have_met(pair[0], pair[1]) {
                return None;
            }
            let lead = 2 * MOST_PLAYERS - games_left[one] - games_left[two];
            Some((lead * MOST_PLAYERS) as u32 + u32::from(by_table(pair).is_none()))
        });
        let pairs = pairs
            .into_iter()
            .map(|pair| pair.map(|at| self.present[at]));
        pairs
            .map(|pair| by_table(pair).unwrap_or_else(|| self.meetings.seat(pair, self.lot)))
            .collect()
    }
}

/// The fewest rounds in which these players could all meet.
pub fn rounds_left(meetings: &Meetings, staying: &[Entrant]) -> usize {
    let mut left = Vec::from_iter(staying.iter().map(|&one| meetings.games_left(one, staying)));
    left.retain(|&games| games > 0);
    let (games, boards) = (left.iter().sum::<usize>() / 2, (left.len() / 2).max(1));
    left.into_iter().fold(games.div_ceil(boards), usize::max)
}
