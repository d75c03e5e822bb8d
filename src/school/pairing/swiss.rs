//! Pairs a round of a Swiss, as the cheapest matching that keeps its rules.

use std::cmp::Reverse;

use super::lot::Lot;
use super::meetings::Meetings;
use super::{Board, Entrant, Points, Round, Team, matching};

/// The most by which first and second moves may differ.
pub const MOST_IMBALANCE: i32 = 2;

/// For the square of a gap in half points. It outweighs all the smaller costs of 128 boards.
const GAP_COST: u32 = 20_000;
/// Wider gaps cost no more, so that the matching's sums fit in 32 bits.
const WIDEST_GAP: u32 = 24;
/// With teams, a gap shares those 32 bits with the cost of two classmates, which outweighs it.
const WIDEST_TEAM_GAP: u32 = 12;
const CLASSMATES_COST: u32 = WIDEST_GAP.pow(2) - WIDEST_TEAM_GAP.pow(2);
/// For two players who are due the same seat, and again if it leaves one of them further out of
/// balance.
const SEAT_COST: u32 = 50;

/// How many other pairings by score are tried, each less close, if the best is a dead end.
const LOOSER_TRIES: u32 = 24;
/// How many ways of pairing the later rounds are tried.
const LOOKS_AHEAD: usize = 24;

pub struct Swiss<'a> {
    pub present: &'a [Entrant],
    /// By index.
    pub scores: &'a [Points],
    /// By index, or empty.
    pub teams: &'a [Option<Team>],
    pub meetings: Meetings,
    /// The index of the round to pair.
    pub round: usize,
    pub rounds: usize,
    /// The same for the whole tournament.
    pub lot: Lot,
    /// It changes when a round is drawn again.
    pub draw: Lot,
}

impl Swiss<'_> {
    /// The pairing with the closest scores that leaves the later rounds possible. If none does, the
    /// closest of all.
    pub fn pair(&self) -> Option<Round> {
        let best = self.closest()?;
        let mut round = if self.has_room() || self.is_hopeless() || self.leads_on(&best) {
            best
        } else {
            let looser = (1..=LOOSER_TRIES)
                .filter_map(|step| self.by_score(self.draw.with(step as usize), step * step));
            // The last round was chosen because one of these plans went on from it.
            let planned = (0..LOOKS_AHEAD)
                .filter_map(|look| self.plan(self.meetings.clone(), self.round, look)?.pop());
            let mut others = looser.filter(|round| self.leads_on(round)).chain(planned);
            others.next().unwrap_or(best)
        };
        round.boards.sort_by_key(|board| {
            let [one, two] = board.seats.0.map(|seat| self.scores[seat.index()]);
            Reverse((one.max(two), one + two))
        });
        Some(round)
    }

    /// The pairing with the closest scores, whatever it leaves for later rounds.
    pub fn closest(&self) -> Option<Round> {
        self.by_score(self.draw, 0)
    }

    /// Whether so many have left that somebody will run out of opponents in any case.
    fn is_hopeless(&self) -> bool {
        self.present.iter().any(|&entrant| {
            let may_sit_out = self.present.len() % 2 == 1 && !self.meetings.has_had_bye(entrant);
            let games = self.meetings.games_left(entrant, self.present);
            self.round + games + usize::from(may_sit_out) < self.rounds
        })
    }

    /// With so many players, each has two thirds of the others to choose from to the end.
    fn has_room(&self) -> bool {
        self.present.len() > 3 * self.rounds
    }

    fn leads_on(&self, round: &Round) -> bool {
        let mut meetings = self.meetings.clone();
        meetings.add(round);
        (0..LOOKS_AHEAD).any(|look| self.plan(meetings.clone(), self.round + 1, look).is_some())
    }

    /// All the rounds from `first` on, the last one first. Scores play no part, so the same plan is
    /// found again whatever the results are.
    fn plan(&self, mut meetings: Meetings, first: usize, look: usize) -> Option<Vec<Round>> {
        let mut rounds = Vec::new();
        for index in first..self.rounds {
            let lot = self.lot.with(look).with(index);
            let round = self.cheapest(&meetings, lot, |_| true, |_, _| 0)?;
            meetings.add(&round);
            rounds.insert(0, round);
        }
        Some(rounds)
    }

    /// The bye goes to the lowest score that lets the others be paired, with the fewest classmates
    /// together. Whoever has won by forfeit is the last to get it. `noise` blurs the gaps.
    fn by_score(&self, lot: Lot, noise: u32) -> Option<Round> {
        let score = |entrant: Entrant| self.scores[entrant.index()];
        let widest = if self.teams.is_empty() {
            WIDEST_GAP
        } else {
            WIDEST_TEAM_GAP
        };
        let gap_cost = |one: Entrant, two: Entrant| {
            let gap = score(one).half_points_from(score(two)).min(widest);
            let blur = lot.with(two.index()).with(one.index()).below(noise / 4 + 1);
            let together = CLASSMATES_COST * u32::from(Team::is_shared(self.teams, [one, two]));
            (gap * gap + blur + together) * GAP_COST
        };
        if self.present.len().is_multiple_of(2) {
            return self.cheapest(&self.meetings, lot, |_| false, gap_cost);
        }
        let level = |entrant| (self.meetings.has_won_by_forfeit(entrant), score(entrant));
        let mut levels = Vec::from_iter(self.present.iter().map(|&entrant| level(entrant)));
        levels.sort();
        levels.dedup();
        let mut rounds = levels.into_iter().filter_map(|wanted| {
            self.cheapest(
                &self.meetings,
                lot,
                |entrant| level(entrant) == wanted,
                gap_cost,
            )
        });
        if self.teams.is_empty() {
            return rounds.next();
        }
        let is_of_one_class = |board: &&Board| Team::is_shared(self.teams, board.seats.0);
        rounds.min_by_key(|round| round.boards.iter().filter(is_of_one_class).count())
    }

    /// `None` unless everybody has a board or the bye.
    fn cheapest(
        &self,
        meetings: &Meetings,
        lot: Lot,
        may_sit_out: impl Fn(Entrant) -> bool,
        gap_cost: impl Fn(Entrant, Entrant) -> u32,
    ) -> Option<Round> {
        // With an odd number, the last place stands for the bye.
        let places = self.present.len().next_multiple_of(2);
        let pairs = matching::cheapest(places, |one, two| {
            let one = self.present[one];
            let chance = |other: usize| lot.with(one.index()).with(other).below(SEAT_COST);
            match self.present.get(two) {
                None if may_sit_out(one) && !meetings.has_had_bye(one) => Some(chance(one.index())),
                Some(&two) if !meetings.have_met(one, two) => {
                    Some(seat_cost(meetings, one, two)? + gap_cost(one, two) + chance(two.index()))
                }
                _ => None,
            }
        });
        if pairs.len() * 2 < places {
            return None;
        }
        let mut round = Round::default();
        for [one, two] in pairs {
            let one = self.present[one];
            match self.present.get(two) {
                Some(&two) => round.boards.push(meetings.seat([one, two], lot)),
                None => round.byes.push(one),
            }
        }
        Some(round)
    }
}

/// `None` if either way round would put one of them too far out of balance.
fn seat_cost(meetings: &Meetings, one: Entrant, two: Entrant) -> Option<u32> {
    let balances = [one, two].map(|entrant| meetings.balance(entrant));
    if balances[0] == balances[1] && balances[0].abs() >= MOST_IMBALANCE {
        return None;
    }
    let want_one_seat = meetings.leaning(one) * meetings.leaning(two) > 0;
    let both_lean = balances[0] * balances[1] > 0;
    Some(SEAT_COST * (u32::from(want_one_seat) + u32::from(both_lean)))
}
