//! The engine's claims of a win or a loss, against every position of small games solved by brute
//! force.

use std::collections::HashMap;

use eyvan::engine::Score;
use eyvan::rules::{Game, History, Move, Outcome, Player, Position, Ruleset};
use eyvan::rules_file;

use crate::support::{choose, engine, set_up};

/// Who wins with best play, and in how many plies.
type Ending = (Player, u32);

struct Solution {
    rules: Ruleset,
    positions: Vec<Position>,
    numbers: HashMap<Position, usize>,
    endings: Vec<Option<Ending>>,
}

impl Solution {
    /// Solves every position that can follow from the history's.
    fn new(history: &History) -> Solution {
        let rules = history.game().clone();
        let mut positions = vec![*history.position()];
        let mut numbers = HashMap::from([(positions[0], 0)]);
        let mut successors: Vec<Vec<usize>> = Vec::new();
        while let Some(&position) = positions.get(successors.len()) {
            let number_after = |mv| {
                *numbers
                    .entry(rules.play_unchecked(&position, mv))
                    .or_insert_with_key(|&next| {
                        positions.push(next);
                        positions.len() - 1
                    })
            };
            successors.push(
                rules
                    .legal_moves(&position)
                    .into_iter()
                    .map(number_after)
                    .collect(),
            );
        }
        let at_once = |position| match rules.decided(position)?.outcome {
            Outcome::Win(winner) => Some((winner, 0)),
            Outcome::Draw => None,
        };
        let mut endings: Vec<_> = positions.iter().map(at_once).collect();
        for plies in 1.. {
            let winner = |number: usize| {
                let mover = rules.mover(&positions[number]);
                let mut winners = successors[number]
                    .iter()
                    .map(|&next| endings[next].map(|(winner, _)| winner));
                let can_win = winners.clone().any(|winner| winner == Some(mover));
                if can_win {
                    Some(mover)
                } else {
                    winners
                        .all(|winner| winner.is_some())
                        .then_some(mover.opponent())
                }
            };
            let open = (0..positions.len()).filter(|&number| endings[number].is_none());
            let settled: Vec<_> = open
                .filter_map(|number| Some((number, winner(number)?)))
                .collect();
            if settled.is_empty() {
                break;
            }
            settled
                .into_iter()
                .for_each(|(number, winner)| endings[number] = Some((winner, plies)));
        }
        Solution {
            rules,
            positions,
            numbers,
            endings,
        }
    }

    /// About `count` unfinished positions, evenly spread.
    fn sample(&self, count: usize) -> impl Iterator<Item = History> {
        let positions = self.positions.iter().step_by(self.positions.len() / count);
        let histories =
            positions.map(|&position| History::from_position(self.rules.clone(), position));
        histories.filter(|history| history.verdict().is_none())
    }

    fn ending(&self, position: &Position) -> Option<Ending> {
        self.endings[self.numbers[position]]
    }

    fn winner_after(&self, history: &History, mv: Move) -> Option<Player> {
        self.ending(&self.rules.play_unchecked(history.position(), mv))
            .map(|(winner, _)| winner)
    }

    /// Checks what the engine claims of a position, and says whether it claimed anything.
    fn check_claim(&self, history: &History, nodes: u64) -> bool {
        let (choice, text) = (
            choose(&mut engine(8, 0), history, nodes),
            self.rules.position_text(history.position()),
        );
        let (claimed, within) = match choice.score {
            Score::Win(plies) => (history.mover(), plies),
            Score::Loss(plies) => (history.mover().opponent(), plies),
            Score::Centi(_) => return false,
            Score::Draw => {
                assert_eq!(self.ending(history.position()), None, "{text}");
                assert_eq!(self.winner_after(history, choice.best), None, "{text}");
                return true;
            }
        };
        let truth = self.ending(history.position());
        assert!(
            truth.is_some_and(|(winner, plies)| winner == claimed && plies <= within),
            "{text}: {choice:?}, {truth:?}"
        );
        assert_eq!(
            self.winner_after(history, choice.best),
            Some(claimed),
            "{text}: {choice:?}"
        );
        true
    }
}

#[test]
fn claims_are_true_on_small_boards_with_walls_and_figures() {
    let boards = [
        r#"columns: 3, rows: 4, cannons: ["c2"], horses: [], long_walls: 1, short_walls: 0, jump: Classic"#,
        r#"columns: 3, rows: 4, cannons: [], horses: ["a2"], long_walls: 1, short_walls: 0, jump: InCorridor"#,
        r#"columns: 3, rows: 4, cannons: [], horses: [], long_walls: 0, short_walls: 1, jump: Cornered"#,
    ];
    for board in boards {
        let rules = rules_file::parse(&format!(r#"Eyvan(starts: ("b1", "b4"), {board})"#)).unwrap();
        let solution = Solution::new(&History::new(rules));
        // One node leaves everything to the race proof, and more bring in the search.
        for nodes in [1, 1_000] {
            let claims = solution
                .sample(600)
                .filter(|history| solution.check_claim(history, nodes))
                .count();
            assert!(
                claims > 50,
                "only {claims} claims with {nodes} nodes on {board}"
            );
        }
    }
}

#[test]
fn races_without_walls_in_hand_are_solved_exactly() {
    let mazes = [
        (
            "koridor",
            "e1 e9 0/0 0/0 a3h,c3h,e3h,g3h,b6h,d6h,f6h,h6h,d4v,f7v - - 1 -",
        ),
        (
            "eyvan",
            "e4 e6 0/0 0/0 a3h,c3h,e3h,g3h,b6h,d6h,f6h,h6h,d4vs c2,g8,c8 c2,g8,g2 1 -",
        ),
    ];
    for (id, maze) in mazes {
        let solution = Solution::new(&set_up(id, maze));
        for history in solution.sample(60) {
            let text = history.game().position_text(history.position());
            assert!(solution.check_claim(&history, 300_000), "{id}: {text}");
        }
    }
}

#[test]
fn every_won_position_of_a_small_board_without_figures_is_proved() {
    for board in [
        "columns: 3, rows: 4, long_walls: 2, short_walls: 0, jump: Classic",
        "columns: 4, rows: 4, long_walls: 1, short_walls: 0, jump: InCorridor",
        "columns: 3, rows: 4, long_walls: 0, short_walls: 1, jump: Cornered",
    ] {
        let text = format!(r#"Eyvan(starts: ("b1", "b4"), cannons: [], horses: [], {board})"#);
        let solution = Solution::new(&History::new(rules_file::parse(&text).unwrap()));
        for history in solution.sample(300) {
            let is_proved = solution.check_claim(&history, 8_000);
            let is_won = solution.ending(history.position()).is_some();
            assert!(
                is_proved || !is_won,
                "{board}: {}",
                history.game().position_text(history.position())
            );
        }
    }
}
