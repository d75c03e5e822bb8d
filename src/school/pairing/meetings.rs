//! What the earlier rounds mean for the next: who has met whom, who started, and who sat out.

use std::cmp::Ordering;

use super::lot::Lot;
use super::{Board, BoardResult, Entrant, Round};
use crate::rules::Player;

#[derive(Clone)]
pub struct Meetings(Vec<Past>);

#[derive(Clone)]
struct Past {
    /// By index.
    has_met: Vec<bool>,
    /// First moves less second moves.
    balance: i32,
    last_seat: Option<Player>,
    has_had_bye: bool,
    has_won_by_forfeit: bool,
}

impl Meetings {
    pub fn new(entrants: usize, rounds: &[Round]) -> Self {
        let past = Past {
            has_met: vec![false; entrants],
            balance: 0,
            last_seat: None,
            has_had_bye: false,
            has_won_by_forfeit: false,
        };
        let mut meetings = Self(vec![past; entrants]);
        for round in rounds {
            meetings.add(round);
        }
        meetings
    }

    /// As in chess, two whose game was forfeited have not met.
    pub fn add(&mut self, round: &Round) {
        for board in &round.boards {
            if let Some(BoardResult::Forfeit(winner)) = board.result {
                if let Some(seat) = winner {
                    self.0[board.seats[seat].index()].has_won_by_forfeit = true;
                }
                continue;
            }
            for seat in Player::BOTH {
                let past = &mut self.0[board.seats[seat].index()];
                past.has_met[board.seats[seat.opponent()].index()] = true;
                past.balance += if seat == Player::One { 1 } else { -1 };
                past.last_seat = Some(seat);
            }
        }
        for bye in &round.byes {
            self.0[bye.index()].has_had_bye = true;
        }
    }

    /// In a round robin a forfeited game is not made up.
    pub fn counting_forfeits(mut self, rounds: &[Round]) -> Self {
        for board in rounds.iter().flat_map(|round| &round.boards) {
            let [one, two] = board.seats.0.map(Entrant::index);
            (self.0[one].has_met[two], self.0[two].has_met[one]) = (true, true);
        }
        self
    }

    pub fn have_met(&self, one: Entrant, other: Entrant) -> bool {
        self.0[one.index()].has_met[other.index()]
    }

    /// How many of `others` this player has yet to meet.
    pub fn games_left(&self, one: Entrant, others: &[Entrant]) -> usize {
        let is_new = |&&other: &&Entrant| other != one && !self.have_met(one, other);
        others.iter().filter(is_new).count()
    }

    pub fn has_had_bye(&self, entrant: Entrant) -> bool {
        self.0[entrant.index()].has_had_bye
    }

    pub fn has_won_by_forfeit(&self, entrant: Entrant) -> bool {
        self.0[entrant.index()].has_won_by_forfeit
    }

    pub fn balance(&self, entrant: Entrant) -> i32 {
        self.0[entrant.index()].balance
    }

    /// Above 0 for a player who should move second next, and below for one who should start.
    pub fn leaning(&self, entrant: Entrant) -> i32 {
        let past = &self.0[entrant.index()];
        let last = match past.last_seat {
            Some(Player::One) => 1,
            Some(Player::Two) => -1,
            None => 0,
        };
        3 * past.balance + last
    }

    /// Whoever has started less often starts; then whoever moved second last; then the lot decides.
    pub fn seat(&self, [one, other]: [Entrant; 2], lot: Lot) -> Board {
        let order = self.leaning(one).cmp(&self.leaning(other));
        let one_starts = match order {
            Ordering::Equal => lot.with(one.index()).below(2) == 0,
            _ => order.is_lt(),
        };
        Board::new(if one_starts {
            [one, other]
        } else {
            [other, one]
        })
    }
}
