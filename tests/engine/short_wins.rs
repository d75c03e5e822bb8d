//! No pruning hides a short forced win.

use eyvan::engine::Score;
use eyvan::rules::Outcome;

use crate::support::{choose, engine, play_out, set_up};

const NODES: u64 = 300_000;

fn positions() -> impl Iterator<Item = &'static str> {
    let lines = include_str!("short-wins.txt")
        .lines()
        .filter(|line| !line.starts_with('#'));
    lines.map(|line| line.split('\t').next().unwrap())
}

#[test]
fn each_is_announced_and_won_within_the_plies_announced() {
    assert!(positions().count() > 60);
    for position in positions() {
        let (mut history, mut engines) = (set_up("eyvan", position), [engine(8, 0), engine(6, 0)]);
        let (winner, choice) = (history.mover(), choose(&mut engines[0], &history, NODES));
        let Score::Win(plies) = choice.score else {
            panic!("{position}: {choice:?}")
        };
        let outcome = play_out(&mut history, plies as usize, |history| {
            choose(
                &mut engines[usize::from(history.mover() != winner)],
                history,
                NODES,
            )
            .best
        });
        assert_eq!(outcome, Some(Outcome::Win(winner)), "{position}");
    }
}
