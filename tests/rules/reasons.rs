//! A refusal names its cause, and a played move its route.

use eyvan::rules::{Game, Travel};

use crate::{history, rules};

const BEFORE_CANNON: &str = "startpos moves d4 f6 d5 f5 d6 f4 d7 e4 d8 d4 c8";

fn route(name: &str, position: &str, text: &str) -> Result<String, String> {
    let history = history(name, position);
    let route = history
        .check(history.parse_move(text).unwrap())
        .map_err(|refusal| refusal.to_string())?;
    let sign = |travel| match travel {
        Travel::Slide => '-',
        Travel::Jump => '^',
        _ => '@',
    };
    Ok(route.iter().fold(route[0].from.to_string(), |text, leg| {
        format!("{text}{}{}", sign(leg.travel), leg.to)
    }))
}

#[test]
fn refusals_name_their_cause() {
    for (name, position, text, cause) in [
        ("eyvan", "startpos", "e6", "e6 is taken"),
        ("eyvan", "startpos", "d5", "neighbouring square"),
        ("eyvan", "startpos", "j4", "not on the board"),
        ("eyvan", "startpos", "i4h", "not on the board"),
        ("eyvan", "startpos", "pass", "may not pass"),
        ("eyvan", "startpos", "xlong", "only a horse"),
        (
            "eyvan",
            "startpos moves e5",
            "e4",
            "not hemmed in enough to jump over e5",
        ),
        (
            "eyvan",
            "startpos moves d5h",
            "e5",
            "the wall d5h is in the way",
        ),
        (
            "eyvan",
            "startpos moves b4h",
            "c4hs",
            "the wall b4h is already there",
        ),
        ("eyvan", "startpos moves b4h", "b4v", "cross the wall b4h"),
        (
            "eyvan",
            "startpos moves d4vs e4vs e3hs a5h",
            "e4hs",
            "shut in the castle on e4",
        ),
        ("eyvan", BEFORE_CANNON, "a9", "the cannon must ride"),
        (
            "eyvan",
            "startpos moves d4 a5h c4 h2vs c3 f6 c2",
            "xa5hs",
            "no such wall",
        ),
        ("koridor", "startpos", "a1hs", "no short wall is left"),
        (
            "Eyvan(wall_directions: Across)",
            "startpos",
            "a1v",
            "only lie across",
        ),
        (
            r#"Eyvan(starts: ("a1", "a2"), jump: Cornered)"#,
            "startpos moves a1vs",
            "a2hs",
            "castle on a1 no move",
        ),
        ("surakarta", "startpos", "b5-b4", "no stone on b5"),
        ("surakarta", "startpos", "b2-b4", "neighbouring square"),
        ("surakarta", "startpos", "b2xa6", "round a loop"),
        (
            "surakarta",
            "fen 6/6/6/6/x1o2x/1x4 1 0",
            "b1xc2",
            "the stone on a2 blocks",
        ),
    ] {
        let refusal = route(name, position, text).unwrap_err();
        assert!(
            refusal.contains(cause),
            "{text} after {position}: {refusal}"
        );
    }
}

#[test]
fn routes_are_the_shortest() {
    for (name, position, text, expected) in [
        ("eyvan", "startpos moves e5 d6vs e6vs", "e4", "e6^e4"),
        ("eyvan", BEFORE_CANNON, "a8", "c8-b8-a8"),
        ("surakarta", "fen 6/6/6/6/o5/1x4 1 0", "b1xa2", "b1@a2"),
        (
            "surakarta",
            "fen 6/6/6/6/5o/1x4 1 0",
            "b1xf2",
            "b1@a2-b2-c2-d2-e2-f2",
        ),
    ] {
        assert_eq!(route(name, position, text).as_deref(), Ok(expected));
    }
}

#[test]
fn impossible_positions_are_refused() {
    for (name, text, cause) in [
        ("eyvan", "e4 e4 9/3 9/3 - - - 1 -", "share e4"),
        ("eyvan", "e4 k6 9/3 9/3 - - - 1 -", "k6 is off the board"),
        ("eyvan", "e4 e6 9/3 9/3 a1h,a1v - - 1 -", "a1v does not fit"),
        ("eyvan", "a1 e6 9/3 9/3 a1hs,a1vs - - 1 -", "a1 is shut in"),
        ("eyvan", "e4 e6 40/3 9/3 - - - 1 -", "more than 40"),
        ("eyvan", "e4 e6 9/3 9/3 - e5 - 1 -", "e5 has no figure"),
        ("eyvan", "e4 e6 9/3 9/3 - - - 1 bonus", "no bonus"),
        ("eyvan", "a9 a1 9/3 9/3 - - - 1 -", "both players"),
        ("surakarta", "6/6/6/6/6/6 1 0", "both players"),
        ("surakarta", "o5/6/6/x5/xxxxxx/xxxxxx 1 0", "more than 12"),
        ("surakarta", "o5/6/6/6/6/x6 1 0", "six points"),
        ("surakarta", "o5/6/6/6/x5 1 0", "six ranks"),
        ("surakarta", "o5/6/6/6/6/x5 3 0", "1 or 2"),
    ] {
        let error = rules(name).parse_position(text).unwrap_err().to_string();
        assert!(error.contains(cause), "{text}: {error}");
    }
}
