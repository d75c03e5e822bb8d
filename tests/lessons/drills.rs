//! Practice of a study's lines.

use eyvan::learn::{Attempt, Drill, Judgement};
use eyvan::record::Record;
use eyvan::rules::{History, Player};

const STUDY: &str =
    "1. e5 (1. d4 d6 2. d5) (1. e3? e5 2. e2) 1... f6 (1... d6 2. e6) 2. e6 f5 3. e7 f4 *";

fn drill(side: Player) -> Drill {
    Drill::new(&Record::parse(STUDY, None).unwrap(), side).unwrap()
}

fn begin(drill: Drill) -> (Attempt, History) {
    let mut history = drill.start().clone();
    for mv in drill.moves_so_far() {
        history.play(mv).unwrap();
    }
    (Attempt::at_line(drill), history)
}

fn try_move((attempt, history): &mut (Attempt, History), text: &str) -> Judgement {
    let mv = history.parse_move(text).unwrap();
    let judgement = attempt.judge(history, mv);
    if let Judgement::Accepted { replies } = &judgement {
        assert!(
            [mv].iter()
                .chain(replies)
                .all(|&mv| history.play(mv).is_ok())
        );
    }
    judgement
}

/// Plays the line out, and returns it with the drill's next one.
fn finish(mut line: (Attempt, History)) -> (String, Option<Drill>) {
    while let Some(mv) = line.0.solution(&line.1) {
        try_move(&mut line, &mv.to_string());
    }
    let moves = Vec::from_iter(line.1.moves().iter().map(ToString::to_string));
    (moves.join(" "), line.0.drill().unwrap().next())
}

fn rest(mut next: Option<Drill>) -> Vec<String> {
    let lines = std::iter::from_fn(|| {
        let moves;
        (moves, next) = finish(begin(next.take()?));
        Some(moves)
    });
    lines.collect()
}

#[test]
fn each_side_gets_its_lines_but_never_its_own_marked_mistakes() {
    assert_eq!(
        rest(Some(drill(Player::One))),
        ["e5 f6 e6 f5 e7", "e5 d6 e6", "d4 d6 d5"]
    );
    assert_eq!(
        rest(Some(drill(Player::Two))),
        ["e5 f6 e6 f5 e7 f4", "e5 d6", "d4 d6", "e3 e5"]
    );
    let short = Record::parse("e5", None).unwrap();
    assert!(
        Drill::new(&short, Player::Two).is_none() && !Drill::has_lines(&short.tree, Player::Two)
    );
}

#[test]
fn a_missed_line_comes_back_after_the_others() {
    let mut line = begin(drill(Player::One));
    for wrong in ["f4", "e3"] {
        assert_eq!(
            try_move(&mut line, wrong),
            Judgement::Refuted { line: Vec::new() }
        );
    }
    let (_, next) = finish(line);
    assert_eq!(next.as_ref().unwrap().progress(), (0, 3));
    assert_eq!(rest(next), ["e5 d6 e6", "d4 d6 d5", "e5 f6 e6 f5 e7"]);
}

#[test]
fn another_move_of_the_study_takes_its_own_line_once() {
    let mut line = begin(drill(Player::One));
    try_move(&mut line, "d4");
    let (moves, next) = finish(line);
    assert_eq!(moves, "d4 d6 d5");
    let mut line = begin(next.unwrap());
    assert_eq!(try_move(&mut line, "d4"), Judgement::AlsoGood);
    assert_eq!(rest(finish(line).1), ["e5 d6 e6"]);
}
