//! A hint is a good move, and its reason is true.

use std::sync::atomic::AtomicBool;

use eyvan::engine::coach::HintReason::*;
use eyvan::engine::coach::{explain, hint};
use eyvan::rules::Figure;

use crate::game;

#[test]
fn each_reason_is_given_where_it_is_true() {
    let at = |name: &str| name.parse().unwrap();
    for (position, mv, reason) in [
        ("a8 e5 9/3 9/3 - - - 1 -", "a9", Wins),
        ("a1 e5 0/0 0/0 a1vs - - 1 -", "a2", OnlyMove),
        ("e5 a2 9/3 9/3 - - - 1 -", "a1h", StopsTheirWin),
        (
            "e5 a3 9/3 9/3 - - - 1 -",
            "a2h",
            LengthensTheirWay { steps: 4 },
        ),
        ("a7 e5 1/0 1/0 a7v - - 1 -", "b8h", GuardsOwnWay),
        ("g7 g4 9/3 9/3 - - - 2 -", "f7h", PreparesWall { steps: 4 }),
        ("e4 e6 9/3 9/3 - - - 1 -", "d4", ShortensOwnWay { left: 8 }),
        ("e4 e5 9/3 9/3 d4v,e4v - - 1 -", "e6", Jumps),
        ("d8 e5 9/3 9/3 - - - 1 -", "c8", ReachesCannon),
        ("d8 e5 9/3 9/3 - c8 - 1 -", "c8", ShortensOwnWay { left: 3 }),
        ("f8 e5 9/3 9/3 - - - 1 -", "g8", ReachesHorse),
        (
            "g8 e5 9/3 9/3 g8v - - 1 bonus",
            "xg8v",
            OpensOwnWay { steps: 2 },
        ),
        ("g8 e5 9/3 9/3 - - - 1 bonus", "xlong", TakesTheirWall),
        ("g8 e5 9/3 9/3 - - - 1 bonus", "pass", KeepsBonus),
        ("e4 e6 9/3 9/3 - - - 1 -", "e3", HeadsFor(Figure::Cannon)),
        ("e4 e6 9/3 9/3 - g2,c2 - 1 -", "e3", Prepares),
        ("e4 e6 1/0 0/0 - - - 1 -", "a8h", Prepares),
        ("e4 e6 1/0 0/0 - - - 1 -", "h4h", NarrowsTheirWay),
        (
            "5o/6/6/6/2o3/1x3x 1 0",
            "b1xc2",
            Captures { stone: at("c2") },
        ),
        (
            "1o3o/6/6/6/x5/5x 1 0",
            "a2-a1",
            EscapesCapture { stone: at("a2") },
        ),
        ("1o3o/6/6/6/x5/5x 1 0", "a2-b2", TakesLoop),
        ("oooooo/oooooo/6/6/xxxxxx/xxxxxx 1 0", "a2-a3", MakesRoom),
        ("5o/6/6/3o2/6/1x3x 1 0", "b1-c1", NearsMiddle),
        ("5o/6/6/3o2/6/1x3x 1 0", "b1-a1", Prepares),
        (
            "4o1/oox1o1/1x4/1o4/1x4/6 1 0",
            "b2-c3",
            Guards { stone: at("b2") },
        ),
        (
            "4o1/o5/x5/6/6/6 2 1",
            "e6-d5",
            OffersTrade { stone: at("e6") },
        ),
        (
            "6/o5/6/oox2x/6/2o3 1 2",
            "c3-c4",
            Threatens { stone: at("c1") },
        ),
        ("6/6/6/3oo1/6/5x 1 2", "f1-f2", LeavesCorner),
    ] {
        let history = game(position, "");
        let mv = history.parse_move(mv).unwrap();
        assert_eq!(history.check(mv).err(), None, "{position}: {mv}");
        assert_eq!(explain(&history, mv), reason, "{position}: {mv}");
    }
}

#[test]
fn a_hint_takes_a_win_and_stops_a_loss() {
    for (position, reason) in [
        ("a8 a2 9/3 9/3 - - - 1 -", Wins),
        ("a7 a2 9/3 0/0 - - - 1 -", StopsTheirWin),
        ("6/6/6/6/2o3/1x3x 1 0", Wins),
    ] {
        assert_eq!(
            hint(&game(position, ""), None, &AtomicBool::new(false))
                .unwrap()
                .reason,
            reason,
            "{position}"
        );
    }
}

#[test]
fn there_is_no_hint_after_the_end_or_a_stop() {
    assert_eq!(
        hint(
            &game("a8 e5 9/3 9/3 - - - 1 -", "a9"),
            None,
            &AtomicBool::new(false)
        ),
        None
    );
    assert_eq!(
        hint(
            &game("a8 e5 9/3 9/3 - - - 1 -", ""),
            None,
            &AtomicBool::new(true)
        ),
        None
    );
}
