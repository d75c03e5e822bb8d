//! Points, tie-breaks and places. docs/school.md says how rounds without a game count.

use std::cmp::Reverse;

use super::{BoardResult, Bracket, Entrant, Points, Round, System};
use crate::rules::Player;

pub const PODIUM_PLACES: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TieBreak {
    BuchholzCut1,
    Buchholz,
    SonnebornBerger,
}

impl TieBreak {
    /// In the order in which they apply. The direct game follows them.
    pub fn of(system: System) -> &'static [Self] {
        match system {
            System::Swiss => &[Self::BuchholzCut1, Self::Buchholz, Self::SonnebornBerger],
            System::RoundRobin => &[Self::SonnebornBerger],
            System::Knockout => &[],
        }
    }

    /// The key of its name, and its column's name for scripts.
    pub fn id(self) -> &'static str {
        match self {
            Self::BuchholzCut1 => "buchholz-cut-1",
            Self::Buchholz => "buchholz",
            Self::SonnebornBerger => "sonneborn-berger",
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Standing {
    pub entrant: Entrant,
    /// From 1. Those whom nothing separates share one.
    pub rank: usize,
    pub points: Points,
    /// In the order of [`TieBreak::of`].
    pub tie_breaks: Vec<Points>,
    pub games: usize,
    /// One for each round that counts.
    pub rounds: Vec<Turnout>,
    /// Over the next row, where the points do not show it.
    pub lead: Option<Lead>,
}

/// Why one player stands above the next.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lead {
    /// The other has points only from byes and forfeits.
    HasPlayed,
    TieBreak(TieBreak),
    DirectGames,
    /// A tie-break decides, but only by what stands in for a round without a game.
    UnplayedRounds,
    /// Nothing separates them.
    Shared,
}

/// What one player did in one round.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Turnout {
    Played(Entrant, Points),
    /// With a win for the one who came.
    Forfeit(Entrant, Points),
    StillPlaying(Entrant),
    Bye,
    Away,
}

impl Turnout {
    /// Chess calls such a round voluntarily unplayed.
    fn is_missed(self) -> bool {
        matches!(self, Self::Away | Self::Forfeit(_, Points::ZERO))
    }
}

struct Results {
    system: System,
    /// By entrant, then by round.
    turnouts: Vec<Vec<Turnout>>,
}

/// Best first.
pub(super) fn standings(system: System, entrants: usize, rounds: &[Round]) -> Vec<Standing> {
    let results = Results::new(system, entrants, rounds);
    let entrants = (0..entrants).map(Entrant::at);
    let strengths = Vec::from_iter(entrants.clone().map(|entrant| results.strength(entrant)));
    let mut rows = Vec::from_iter(entrants.map(|entrant| {
        let (tie_breaks, turnouts) = (
            TieBreak::of(system).iter(),
            &results.turnouts[entrant.index()],
        );
        Standing {
            entrant,
            rank: 0,
            points: results.points(entrant),
            tie_breaks: Vec::from_iter(
                tie_breaks.map(|&kind| results.tie_break(kind, entrant, &strengths)),
            ),
            games: turnouts
                .iter()
                .filter(|one| matches!(one, Turnout::Played(..)))
                .count(),
            rounds: turnouts.clone(),
            lead: None,
        }
    }));
    let merit = |row: &Standing| (row.points, row.games > 0, row.tie_breaks.clone());
    rows.sort_by_cached_key(|row| Reverse(merit(row)));
    // However many points a bye gives, the first place takes a game.
    if let Some(best) = rows.iter().position(|row| row.games > 0) {
        let tied = rows[best..]
            .iter()
            .take_while(|row| merit(row) == merit(&rows[best]))
            .count();
        rows[..best + tied].rotate_left(best);
    }
    let mut rank = 1;
    for tied in rows.chunk_by_mut(|one, other| merit(one) == merit(other)) {
        results.rank_by_direct_games(tied, rank);
        rank += tied.len();
    }
    for index in 1..rows.len() {
        rows[index - 1].lead = lead(system, [&rows[index - 1], &rows[index]], &strengths);
    }
    rows
}

fn lead(system: System, [upper, lower]: [&Standing; 2], strengths: &[Points]) -> Option<Lead> {
    // The sum of the real opponents' strengths, each weighed by the result if that counts.
    let opposition = |row: &Standing, kind| {
        let games = row.rounds.iter().filter_map(|&turnout| match turnout {
            Turnout::Played(other, points) if kind == TieBreak::SonnebornBerger => {
                Some(strengths[other.index()] * points)
            }
            Turnout::Played(other, _) => Some(strengths[other.index()]),
            _ => None,
        });
        games.sum::<Points>()
    };
    let have_played_all = [upper, lower]
        .iter()
        .all(|row| row.games == row.rounds.len());
    let is_earned = |kind| {
        have_played_all
            || opposition(upper, kind).times(lower.games.max(1))
                > opposition(lower, kind).times(upper.games.max(1))
    };
    let differs = |&(index, _): &(usize, _)| upper.tie_breaks[index] != lower.tie_breaks[index];
    let deciding = TieBreak::of(system)
        .iter()
        .copied()
        .enumerate()
        .find(differs);
    Some(match deciding {
        _ if upper.points > lower.points || upper.rounds.is_empty() => return None,
        _ if upper.games > 0 && lower.games == 0 => Lead::HasPlayed,
        Some((_, kind)) if is_earned(kind) => Lead::TieBreak(kind),
        Some(_) => Lead::UnplayedRounds,
        None if upper.rank == lower.rank => Lead::Shared,
        None => Lead::DirectGames,
    })
}

/// Those who went out in one stage share a place, and so do those who are still in. After an early
/// end, that is the place that these were sure of.
pub(super) fn rank_by_bracket(rows: &mut [Standing], bracket: &Bracket, is_ended: bool) {
    rows.sort_by_cached_key(|row| (Reverse(bracket.reach(row.entrant)), row.entrant));
    let reaches = Vec::from_iter(rows.iter().map(|row| bracket.reach(row.entrant)));
    for (row, reach) in rows.iter_mut().zip(&reaches) {
        (row.rank, row.lead) = (1 + reaches.partition_point(|other| other > reach), None);
        if is_ended && row.rank == 1 {
            row.rank = reaches.partition_point(|other| other == reach);
        }
    }
}

impl Results {
    fn new(system: System, entrants: usize, rounds: &[Round]) -> Self {
        let mut turnouts = vec![vec![Turnout::Away; rounds.len()]; entrants];
        for (index, round) in rounds.iter().enumerate() {
            for board in &round.boards {
                for seat in Player::BOTH {
                    let other = board.seats[seat.opponent()];
                    turnouts[board.seats[seat].index()][index] = match board.result {
                        Some(result @ BoardResult::Played(_)) => {
                            Turnout::Played(other, result.points(seat))
                        }
                        Some(result) => Turnout::Forfeit(other, result.points(seat)),
                        None => Turnout::StillPlaying(other),
                    };
                }
            }
            for bye in &round.byes {
                turnouts[bye.index()][index] = Turnout::Bye;
            }
        }
        Self { system, turnouts }
    }

    /// In a round robin a forfeit counts as a game.
    fn games(&self, entrant: Entrant) -> impl Iterator<Item = (Entrant, Points)> {
        let turnouts = self.turnouts[entrant.index()].iter();
        turnouts.filter_map(|&turnout| match turnout {
            Turnout::Played(opponent, points) => Some((opponent, points)),
            Turnout::Forfeit(opponent, points) if self.system == System::RoundRobin => {
                Some((opponent, points))
            }
            _ => None,
        })
    }

    fn earned(&self, turnout: Turnout) -> Points {
        match turnout {
            Turnout::Played(_, points) | Turnout::Forfeit(_, points) => points,
            Turnout::Bye => self.system.bye_points(),
            Turnout::StillPlaying(_) | Turnout::Away => Points::ZERO,
        }
    }

    fn points(&self, entrant: Entrant) -> Points {
        let turnouts = self.turnouts[entrant.index()].iter();
        turnouts.map(|&turnout| self.earned(turnout)).sum()
    }

    /// What a player counts for in an opponent's tie-breaks. In a Swiss, the rounds after leaving
    /// count as draws, so that those who met a leaver do not suffer.
    fn strength(&self, entrant: Entrant) -> Points {
        let latest_first = self.turnouts[entrant.index()].iter().rev();
        let since_leaving = match self.system {
            System::Swiss => latest_first
                .take_while(|one| one.is_missed())
                .filter(|&&one| one == Turnout::Away)
                .count(),
            System::RoundRobin | System::Knockout => 0,
        };
        self.points(entrant) + Points::DRAW.times(since_leaving)
    }

    fn tie_break(&self, kind: TieBreak, entrant: Entrant, strengths: &[Points]) -> Points {
        let turnouts = &self.turnouts[entrant.index()];
        // It stands in for the opponent of a round without a game.
        let stand_in = |most: Points| self.points(entrant).min(most);
        let mut met = Vec::from_iter(turnouts.iter().filter_map(|&turnout| match turnout {
            Turnout::Played(opponent, _) => Some((turnout, strengths[opponent.index()])),
            Turnout::Forfeit(opponent, _) if self.system == System::RoundRobin => {
                Some((turnout, strengths[opponent.index()]))
            }
            Turnout::Forfeit(opponent, _) => Some((turnout, stand_in(strengths[opponent.index()]))),
            Turnout::Bye | Turnout::Away => {
                Some((turnout, stand_in(Points::DRAW.times(turnouts.len()))))
            }
            Turnout::StillPlaying(_) => None,
        }));
        // A missed round is cut before the weakest opponent.
        met.sort_by_key(|&(turnout, strength)| (!turnout.is_missed(), strength));
        let met = met.into_iter();
        match kind {
            TieBreak::BuchholzCut1 => met.skip(1).map(|(_, strength)| strength).sum(),
            TieBreak::Buchholz => met.map(|(_, strength)| strength).sum(),
            TieBreak::SonnebornBerger => met
                .map(|(turnout, strength)| self.earned(turnout) * strength)
                .sum(),
        }
    }

    /// Orders tied players by their games against each other, and again within what stays tied.
    fn rank_by_direct_games(&self, tied: &mut [Standing], first_rank: usize) {
        let group = Vec::from_iter(tied.iter().map(|row| row.entrant));
        // The points from those games, and the most that they would be had all been played.
        let reach = |row: &Standing| {
            let direct = self
                .games(row.entrant)
                .filter(|game| group.contains(&game.0));
            let points = Vec::from_iter(direct.map(|(_, points)| points));
            let unplayed = match self.system {
                System::Swiss => (group.len() - 1).saturating_sub(points.len()),
                System::RoundRobin | System::Knockout => 0,
            };
            let least: Points = points.into_iter().sum();
            (least, least + Points::WIN.times(unplayed))
        };
        tied.sort_by_cached_key(|row| Reverse(reach(row)));
        let reaches = Vec::from_iter(tied.iter().map(reach));
        let sizes = if reaches.iter().all(|(least, most)| least == most) {
            Vec::from_iter(reaches.chunk_by(|a, b| a == b).map(<[_]>::len))
        } else {
            let is_clear = |&at: &usize| reaches[at + 1..].iter().all(|one| one.1 < reaches[at].0);
            let clear = (0..tied.len() - 1).take_while(is_clear).count();
            [vec![1; clear], vec![tied.len() - clear]].concat()
        };
        if sizes.len() == 1 {
            tied.sort_by_key(|row| row.entrant);
            tied.iter_mut().for_each(|row| row.rank = first_rank);
            return;
        }
        let mut start = 0;
        for size in sizes {
            self.rank_by_direct_games(&mut tied[start..start + size], first_rank + start);
            start += size;
        }
    }
}
