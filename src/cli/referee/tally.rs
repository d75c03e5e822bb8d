//! The score of a match, and how sure it is.

use std::collections::BTreeMap;
use std::fmt;
use std::time::Duration;

use super::table::{Ending, Played, Side};
use crate::rules::{Outcome, Player};

/// The standard deviations on each side of the mean that hold 95% of a normal distribution.
const Z_95: f64 = 1.96;

#[derive(Default)]
pub struct Tally {
    wins: u32,
    draws: u32,
    losses: u32,
    first_player_wins: u32,
    too_long: u32,
    plies: usize,
    /// A's points in the games of each opening.
    points: BTreeMap<usize, Vec<f64>>,
    conduct: [Conduct; 2],
}

#[derive(Default)]
struct Conduct {
    moves: u32,
    total_time: Duration,
    longest_time: Duration,
    forfeits: u32,
}

impl Tally {
    pub fn add(&mut self, game: &Played) {
        let (count, points) = match game.outcome() {
            Outcome::Draw => (&mut self.draws, 0.5),
            Outcome::Win(winner) if winner == game.fixture.seat_of_a() => (&mut self.wins, 1.0),
            Outcome::Win(_) => (&mut self.losses, 0.0),
        };
        *count += 1;
        self.points
            .entry(game.fixture.index / 2)
            .or_default()
            .push(points);
        self.first_player_wins += u32::from(game.outcome() == Outcome::Win(Player::One));
        self.too_long += u32::from(matches!(game.ending, Ending::TooLong));
        self.plies += game.moves.len();
        if let Some(side) = game.forfeited_by() {
            self.conduct[side as usize].forfeits += 1;
        }
        for &(side, time) in &game.thinking {
            let conduct = &mut self.conduct[side as usize];
            conduct.moves += 1;
            conduct.total_time += time;
            conduct.longest_time = conduct.longest_time.max(time);
        }
    }

    pub fn standing(&self) -> String {
        let error = error_95(&self.points)
            .map(|error| format!(" ± {:.1}%", 100.0 * error))
            .unwrap_or_default();
        format!(
            "A scores {:.1}%{error} (+{} ={} -{})",
            100.0 * self.score(),
            self.wins,
            self.draws,
            self.losses
        )
    }

    fn games(&self) -> f64 {
        f64::from(self.wins + self.draws + self.losses)
    }

    fn score(&self) -> f64 {
        (f64::from(self.wins) + f64::from(self.draws) / 2.0) / self.games()
    }
}

/// The two games of an opening are not independent, so each opening counts as one sample.
fn error_95(points: &BTreeMap<usize, Vec<f64>>) -> Option<f64> {
    let samples: Vec<f64> = points
        .values()
        .map(|games| games.iter().sum::<f64>() / games.len() as f64)
        .collect();
    let count = samples.len() as f64;
    let mean = samples.iter().sum::<f64>() / count;
    let variance = samples
        .iter()
        .map(|sample| (sample - mean).powi(2))
        .sum::<f64>()
        / (count - 1.0);
    // Where all samples agree, the rule of three bounds the share of openings that would go
    // otherwise.
    (samples.len() > 1).then(|| {
        if variance > 0.0 {
            Z_95 * (variance / count).sqrt()
        } else {
            (3.0 / count).min(1.0)
        }
    })
}

impl fmt::Display for Tally {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let share = |count: u32| 100.0 * f64::from(count) / self.games();
        for (side, conduct) in Side::BOTH.iter().zip(&self.conduct) {
            let mean = conduct.total_time.as_secs_f64() * 1000.0 / f64::from(conduct.moves.max(1));
            let (longest, forfeits) = (conduct.longest_time.as_millis(), conduct.forfeits);
            writeln!(
                f,
                "{side:?} took {mean:.1} ms a move, at most {longest} ms; forfeits: {forfeits}"
            )?;
        }
        writeln!(
            f,
            "first player wins {:.1}%, draws {:.1}% ({} at the ply limit), {:.0} plies a game",
            share(self.first_player_wins),
            share(self.draws),
            self.too_long,
            self.plies as f64 / self.games()
        )?;
        f.write_str(&self.standing())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_error_comes_from_the_spread_of_the_pairs() {
        let error = |pairs: &[[f64; 2]]| {
            error_95(&pairs.iter().map(|pair| pair.to_vec()).enumerate().collect())
        };
        assert_eq!(error(&[[1.0, 0.0]]), None);
        assert_eq!(error(&[[1.0, 1.0]; 100]), Some(0.03));
        assert_eq!(
            error(&[[1.0, 0.0], [0.0, 1.0], [0.5, 0.5]].repeat(10)),
            Some(0.1)
        );
        // Samples 1, 0, 1, 0 have a variance of 1/3, so their mean has a standard error of
        // sqrt(1/12).
        let spread = error(&[[1.0, 1.0], [0.0, 0.0], [1.0, 1.0], [0.0, 0.0]]).unwrap();
        assert!((spread - 0.5658).abs() < 1e-4, "{spread}");
    }
}
