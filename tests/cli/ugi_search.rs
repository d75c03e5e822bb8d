//! UGI while the engine is busy.

use crate::program::{Conversation, WIN_IN_ONE, answers, script};

#[test]
fn every_kind_of_limit_ends_in_a_move() {
    for limit in [
        "depth 2",
        "nodes 500",
        "movetime 0",
        "movetime 20",
        "p1time 300 p2time 300 p1inc 10 p2inc 10",
    ] {
        assert_eq!(
            answers(format!("{WIN_IN_ONE}\ngo {limit}")),
            ["bestmove a9"],
            "{limit}"
        );
    }
}

#[test]
fn progress_lines_carry_the_agreed_fields() {
    let lines = script("go depth 2");
    let [.., info, best] = &lines[..] else {
        panic!("{lines:?}")
    };
    let words: Vec<&str> = info.split(' ').collect();
    let [
        "info",
        "depth",
        "2",
        "score",
        "cp",
        _,
        "nodes",
        _,
        "nps",
        _,
        "time",
        _,
        "pv",
        first,
        ..,
    ] = words[..]
    else {
        panic!("{info}")
    };
    assert_eq!(*best, format!("bestmove {first}"));
}

#[test]
fn a_forced_end_is_scored_as_mate() {
    assert!(
        script(format!("{WIN_IN_ONE}\ngo depth 3"))
            .iter()
            .any(|line| line.contains("score mate 1 "))
    );
    let lost = script("position fen a8 e5 0/0 0/0 - - - 2 -\ngo depth 3");
    assert!(
        lost.iter().any(|line| line.contains("score mate -1 ")),
        "{lost:?}"
    );
}

#[test]
fn a_piped_script_is_answered_in_order() {
    let input = format!(
        "{WIN_IN_ONE}\ngo depth 3\nquery p1turn\nposition fen e5 i2 9/3 9/3 - - - 2 -\ngo nodes 900\nquery p1turn\n\
         setoption name Game value surakarta\ngo perft 3\nquery result\n"
    );
    assert_eq!(
        answers(input),
        [
            "bestmove a9",
            "response true",
            "bestmove i1",
            "response false",
            "nodes 5382",
            "response none"
        ]
    );
}

#[test]
fn the_end_of_input_finishes_a_bounded_search_and_stops_an_infinite_one() {
    assert!(
        script("go depth 4")
            .iter()
            .any(|line| line.starts_with("info depth 4 "))
    );
    let lines = answers("go infinite\ngo infinite");
    assert!(
        lines.len() == 2 && lines.iter().all(|line| line.starts_with("bestmove ")),
        "{lines:?}"
    );
}

#[test]
fn an_infinite_search_keeps_even_a_certain_move_until_stop() {
    let mut engine = Conversation::start();
    engine.send(&format!(
        "setoption name Level value 1\n{WIN_IN_ONE}\ngo infinite"
    ));
    assert!(engine.line().starts_with("info depth"));
    for _ in 0..200 {
        engine.send("query p1turn");
        assert_eq!(engine.answer(), "response true");
    }
    engine.send("stop");
    assert_eq!(engine.answer(), "bestmove a9");
}

#[test]
fn isready_stop_and_quit_are_heard_during_any_long_job() {
    for (job, ending) in [
        ("infinite", "bestmove "),
        ("movetime 100000000", "bestmove "),
        ("perft 9", "info string perft stopped"),
    ] {
        let mut engine = Conversation::start();
        engine.send(&format!("go {job}\nisready"));
        assert_eq!(engine.answer(), "readyok");
        engine.send("stop");
        assert!(engine.answer().starts_with(ending), "{job}");
        engine.send(&format!("go {job}\nquit"));
        assert!(engine.rest().last().unwrap().starts_with(ending), "{job}");
    }
}

#[test]
fn a_stop_does_not_reach_the_next_search() {
    assert!(
        script("stop\ngo infinite\nstop\ngo depth 3")
            .iter()
            .rev()
            .nth(1)
            .unwrap()
            .starts_with("info depth 3 ")
    );
}

#[test]
fn a_low_level_stops_at_its_own_budget_and_follows_the_seed() {
    let moves = || {
        let searches: String = (0..12)
            .map(|seed| format!("setoption name Seed value {seed}\ngo depth 60\n"))
            .collect();
        answers(format!(
            "setoption name Game value surakarta\nsetoption name Level value 1\n{searches}"
        ))
    };
    let first = moves();
    assert_eq!(first, moves());
    assert!(first.iter().any(|line| *line != first[0]), "{first:?}");
}

#[test]
fn a_clock_that_has_run_out_still_gets_a_move() {
    for clocks in ["p1time 800 p2time -7", "p1time -7 p2time 800"] {
        let lines = answers(format!("{WIN_IN_ONE}\ngo {clocks}"));
        assert_eq!(lines, ["bestmove a9"], "{clocks}");
    }
}

#[test]
fn multipv_ranks_that_many_different_first_moves() {
    for game in ["eyvan", "surakarta"] {
        let lines = script(format!(
            "setoption name Game value {game}\nsetoption name MultiPV value 3\ngo depth 5"
        ));
        let [.., first, second, third, best] = &lines[..] else {
            panic!("{lines:?}")
        };
        let fields = |name: &str| {
            [first, second, third].map(|line| {
                line.split(' ')
                    .skip_while(|&word| word != name)
                    .nth(1)
                    .unwrap()
            })
        };
        assert_eq!(
            (fields("depth"), fields("multipv")),
            (["5"; 3], ["1", "2", "3"])
        );
        let scores = fields("cp").map(|score| score.parse::<i32>().unwrap());
        assert!(scores.is_sorted_by(|a, b| a >= b), "{lines:?}");
        let [a, b, c] = fields("pv");
        assert!(a != b && b != c && a != c, "{lines:?}");
        assert_eq!(*best, format!("bestmove {a}"));
    }
}

#[test]
fn a_rating_takes_the_place_of_the_level_until_it_is_zero() {
    let reaches_depth = |rating| {
        let input = format!(
            "setoption name Rating value 1\nsetoption name Rating value {rating}\ngo depth 4"
        );
        script(input)
            .iter()
            .any(|line| line.starts_with("info depth 4 "))
    };
    assert_eq!([1, 0, 4000].map(reaches_depth), [false, true, true]);
}

#[test]
fn with_its_own_book_the_seed_varies_the_opening() {
    let first_move = |seed| {
        answers(format!(
            "setoption name Game value surakarta\nsetoption name OwnBook value true\nsetoption name Seed value {seed}\ngo nodes 1"
        ))
    };
    assert!((1..20).any(|seed| first_move(seed) != first_move(0)));
    assert!(answers("setoption name OwnBook value maybe")[0].contains("true or false"));
}
