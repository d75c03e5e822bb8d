//! A review marks the moves that changed the result, and no others.

use std::sync::atomic::{AtomicBool, Ordering};

use eyvan::engine::coach::{Review, review};
use eyvan::rules::History;

use crate::game;

fn reviewed(history: &History) -> Review {
    let mut steps = Vec::new();
    let review = review(history, &AtomicBool::new(false), &mut |share| {
        steps.push(share)
    })
    .unwrap();
    assert!(steps.is_sorted() && steps.last() == Some(&1.0), "{steps:?}");
    assert_eq!(review.chances.len(), history.positions().len());
    review
}

fn marks(review: &Review) -> Vec<(usize, String)> {
    review
        .mistakes
        .iter()
        .map(|mistake| (mistake.ply, mistake.better.to_string()))
        .collect()
}

#[test]
fn each_thrown_race_is_marked_wherever_the_cursor_is() {
    let mut history = game("a7 i3 0/0 0/0 - - - 1 -", "a6 i4 a7 i3 a8 i2 a9");
    history.seek(1);
    let review = reviewed(&history);
    assert_eq!(marks(&review), [(0, "a8".to_owned()), (1, "i2".to_owned())]);
    assert_eq!(review.chances[..3], [1.0, 0.0, 1.0]);
}

#[test]
fn a_bad_move_in_a_lost_game_did_not_matter() {
    assert_eq!(
        marks(&reviewed(&game("a5 i3 0/0 0/0 - - - 1 -", "a4 i2 a3 i1"))),
        []
    );
}

#[test]
fn a_wasted_bonus_is_blamed_on_the_player_who_moved_twice() {
    let review = reviewed(&game("d8 i3 0/0 0/0 - - - 1 -", "c8 c6 i2 c7 i1"));
    assert_eq!(marks(&review), [(1, "a8".to_owned())]);
    assert_eq!(review.chances[..3], [1.0, 1.0, 0.0]);
}

#[test]
fn a_stone_left_to_be_taken_is_marked() {
    let review = reviewed(&game("6/6/6/3o2/6/1x4 1 0", "b1-c1 d3xc1"));
    assert_eq!(
        review
            .mistakes
            .iter()
            .map(|mistake| mistake.ply)
            .collect::<Vec<_>>(),
        [0],
        "{review:?}"
    );
}

#[test]
fn a_game_without_moves_has_one_chance_and_no_mistakes() {
    assert_eq!(
        reviewed(&game("a8 e5 0/0 0/0 - - - 1 -", "")),
        Review {
            chances: vec![1.0],
            mistakes: Vec::new()
        }
    );
}

#[test]
fn a_review_can_be_stopped_part_way() {
    let stop = AtomicBool::new(false);
    let history = game("a5 i3 0/0 0/0 - - - 1 -", "a4 i2 a3 i1");
    assert_eq!(
        review(&history, &stop, &mut |_| stop
            .store(true, Ordering::Relaxed)),
        None
    );
}
