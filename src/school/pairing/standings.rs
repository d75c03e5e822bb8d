//! Points, tie-breaks and places. docs/teachers.md says how rounds without a game count.

use std::cmp::Reverse;

use super::{Entrant, Points, Round, System};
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
}

/// What one player did in one round.
#[derive(Clone, Copy, PartialEq)]
enum Turnout {
    Played(Entrant, Points),
    StillPlaying,
    Bye,
    Away,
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
        let tie_breaks = TieBreak::of(system).iter();
        Standing {
            entrant,
            rank: 0,
            points: results.points(entrant),
            tie_breaks: Vec::from_iter(
                tie_breaks.map(|&kind| results.tie_break(kind, entrant, &strengths)),
            ),
            games: results.games(entrant).count(),
        }
    }));
    rows.sort_by_cached_key(|row| Reverse((row.points, row.tie_breaks.clone())));
    let mut rank = 1;
    for tied in rows.chunk_by_mut(|a, b| (a.points, &a.tie_breaks) == (b.points, &b.tie_breaks)) {
        results.rank_by_direct_games(tied, rank);
        rank += tied.len();
    }
    rows
}

impl Results {
    fn new(system: System, entrants: usize, rounds: &[Round]) -> Self {
        let mut turnouts = vec![vec![Turnout::Away; rounds.len()]; entrants];
        for (index, round) in rounds.iter().enumerate() {
            for board in &round.boards {
                for seat in Player::BOTH {
                    turnouts[board.seats[seat].index()][index] = match board.result {
                        Some(outcome) => {
                            Turnout::Played(board.seats[seat.opponent()], Points::of(outcome, seat))
                        }
                        None => Turnout::StillPlaying,
                    };
                }
            }
            for bye in &round.byes {
                turnouts[bye.index()][index] = Turnout::Bye;
            }
        }
        Self { system, turnouts }
    }

    fn games(&self, entrant: Entrant) -> impl Iterator<Item = (Entrant, Points)> {
        let turnouts = self.turnouts[entrant.index()].iter();
        turnouts.filter_map(|&turnout| match turnout {
            Turnout::Played(opponent, points) => Some((opponent, points)),
            _ => None,
        })
    }

    fn earned(&self, turnout: Turnout) -> Points {
        match turnout {
            Turnout::Played(_, points) => points,
            Turnout::Bye => self.system.bye_points(),
            Turnout::StillPlaying | Turnout::Away => Points::ZERO,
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
                .take_while(|&&one| one == Turnout::Away)
                .count(),
            System::RoundRobin => 0,
        };
        self.points(entrant) + Points::DRAW.times(since_leaving)
    }

    fn tie_break(&self, kind: TieBreak, entrant: Entrant, strengths: &[Points]) -> Points {
        let turnouts = &self.turnouts[entrant.index()];
        // It stands in for the opponent of a round without a game.
        let stand_in = self.points(entrant).min(Points::DRAW.times(turnouts.len()));
        let mut met = Vec::from_iter(turnouts.iter().filter_map(|&turnout| match turnout {
            Turnout::Played(opponent, _) => Some((turnout, strengths[opponent.index()])),
            Turnout::Bye | Turnout::Away => Some((turnout, stand_in)),
            Turnout::StillPlaying => None,
        }));
        // A missed round is cut before the weakest opponent.
        met.sort_by_key(|&(turnout, strength)| (turnout != Turnout::Away, strength));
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
                System::RoundRobin => 0,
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
