//! Carries a layout over to a board of another size.

use std::cmp::Ordering;

use crate::rules::{ByPlayer, Eyvan, EyvanSpec, Player, Square};

/// Everything keeps its distance from the nearer edge, and what is in the middle stays there.
pub fn resized(old: &EyvanSpec, columns: u8, rows: u8) -> EyvanSpec {
    let carry = |index: u8, from: i64, to: u8| match (2 * i64::from(index) + 1).cmp(&from) {
        Ordering::Less => index.min(to - 1),
        Ordering::Equal => (to - 1) / 2,
        Ordering::Greater => to.saturating_sub(from as u8 - index),
    };
    let at = |file, rank| Square::new(file, rank).expect("the size is in range");
    let moved = |square: &Square| {
        at(
            carry(square.file(), old.columns, columns),
            carry(square.rank(), old.rows, rows),
        )
    };
    let all_moved = |squares: &[Square]| {
        let mut squares: Vec<_> = squares.iter().map(moved).collect();
        squares.sort();
        squares.dedup();
        squares
    };
    let moved_goals = |goals: Vec<Square>| {
        let is_whole_rank = goals.len() as i64 == old.columns
            && goals.iter().all(|goal| goal.rank() == goals[0].rank());
        if is_whole_rank {
            (0..columns)
                .map(|file| at(file, moved(&goals[0]).rank()))
                .collect()
        } else {
            all_moved(&goals)
        }
    };

    let mut spec = old.clone();
    (spec.columns, spec.rows) = (columns.into(), rows.into());
    spec.goals = old
        .goals
        .clone()
        .map(|goals| ByPlayer(goals.0.map(moved_goals)));
    (spec.cannons, spec.horses) = (all_moved(&old.cannons), all_moved(&old.horses));
    spec.horses.retain(|horse| !spec.cannons.contains(horse));
    // An even board has no middle file, and the castles must find it again on the next odd one.
    let centred = |start: Square| {
        let is_in_middle = i64::from(start.file()) == (old.columns - 1) / 2;
        if is_in_middle {
            at((columns - 1) / 2, moved(&start).rank())
        } else {
            moved(&start)
        }
    };
    spec.starts = ByPlayer(old.starts.0.map(centred));
    if let [one, two] = spec.starts.0
        && one == two
    {
        spec.starts = ByPlayer([
            at(one.file(), one.rank().saturating_sub(1)),
            at(one.file(), (one.rank() + 1).min(rows - 1)),
        ]);
    }
    if Eyvan::new(spec.clone()).is_err() {
        spec.starts = ByPlayer::from_fn(|player| {
            at(
                columns / 2,
                if player == Player::One { 0 } else { rows - 1 },
            )
        });
    }
    spec
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{rules::RulesSpec, rules_file};

    #[test]
    fn growing_a_step_at_a_time_keeps_the_castles_in_the_middle() {
        let grown = resized(&resized(&EyvanSpec::default(), 10, 9), 11, 9);
        assert_eq!(grown.starts.0.map(|start| start.to_string()), ["f4", "f6"]);
    }

    #[test]
    fn built_in_layouts_stay_playable_at_every_size() {
        for id in ["eyvan", "koridor", "eyvan-small"] {
            let Some(RulesSpec::Eyvan(spec)) = rules_file::built_in(id).map(|rules| rules.spec())
            else {
                panic!("{id}")
            };
            for (columns, rows) in
                (3..=11).flat_map(|columns| (3..=11).map(move |rows| (columns, rows)))
            {
                assert_eq!(
                    Eyvan::new(resized(&spec, columns, rows)).err(),
                    None,
                    "{id} at {columns}×{rows}"
                );
            }
        }
    }
}
