//! A diagram with its answer, from a built-in puzzle or from a study.

use std::sync::atomic::AtomicBool;

use super::Diagram;
use crate::engine::puzzle::Judge;
use crate::engine::{Engine, Limits, Options, Score};
use crate::learn::{Attempt, Exercise};
use crate::record::{NodeId, Record};
use crate::rules::{History, Move};
use crate::text::Texts;

const MOST_PLIES: usize = 16;
/// Beyond so many, the other right first moves are only counted.
const MOST_ALTERNATIVES: usize = 12;
const ENGINE_NODES: u64 = 200_000;

#[derive(Clone, Debug)]
pub struct Problem {
    pub diagram: Diagram,
    pub answer: String,
    /// A puzzle's solution, with the other side's replies.
    pub line: Vec<Move>,
    /// The other first moves that are right.
    pub others: Vec<Move>,
}

impl Problem {
    /// `None` for a lesson.
    pub fn of_puzzle(exercise: &'static Exercise, texts: &Texts) -> Option<Self> {
        let (puzzle, attempt) = (exercise.puzzle()?.puzzle, Attempt::new(exercise));
        let start = attempt.history();
        let mut judge = Judge::new(start.game(), puzzle);
        let line = judge.line()?;
        let mut others = start.legal_moves();
        others.retain(|&mv| Some(&mv) != line.first() && judge.is_right(&start, mv));

        let mut answer = line_text(&start, &line, texts);
        if !others.is_empty() {
            let shown = others.iter().take(MOST_ALTERNATIVES);
            let mut shown = Vec::from_iter(shown.map(|&mv| texts.notation(mv)));
            shown.extend((others.len() > MOST_ALTERNATIVES).then(|| "…".into()));
            answer += "\n";
            answer += &texts.with("answer-others", [("moves", shown.join(", ").into())]);
        }
        let task = attempt.prompt().get(texts.language()).into();
        Some(Self {
            line,
            others,
            ..Self::new(&start, task, answer, texts)
        })
    }

    /// A position that was set up is taken as it was set up, and a whole game where it was left.
    /// The comment there is the task, and the moves that follow are the answer.
    pub fn of_study(record: &Record, texts: &Texts) -> Self {
        let (tree, rules) = (&record.tree, record.history.game());
        let mut start = History::from_position(rules.clone(), record.history.positions()[0]);
        let is_set_up = start.position() != History::new(rules.clone()).position();
        let node = if is_set_up {
            NodeId::ROOT
        } else {
            tree.bookmark
        };
        let before = tree.moves_to(node);
        for &mv in &before {
            start.play(mv).expect("a tree holds only legal moves");
        }
        let name = record.study.as_ref().map(|study| study.name.as_str());
        let mut own_words = [tree.notes(node).comment(), name].into_iter().flatten();
        let task = own_words.find(|words| !words.trim().is_empty());
        let task = task.map_or_else(|| texts.get("task-best-move"), String::from);
        let answer = match &tree.moves_to(tree.last_after(node))[before.len()..] {
            [] => engines_answer(&start, texts),
            moves => line_text(&start, moves, texts),
        };
        Self::new(&start, task, answer, texts)
    }

    fn new(start: &History, task: String, answer: String, texts: &Texts) -> Self {
        let (rules, position) = (start.game().clone(), *start.position());
        let diagram = Diagram::on_paper(rules, position, task, texts);
        Self {
            diagram,
            answer,
            line: Vec::new(),
            others: Vec::new(),
        }
    }
}

fn engines_answer(start: &History, texts: &Texts) -> String {
    let limits = Limits {
        nodes: Some(ENGINE_NODES),
        ..Limits::default()
    };
    let options = Options {
        shuns_draws: false,
        ..Options::default()
    };
    let stop = AtomicBool::new(false);
    let Some(choice) = Engine::new(options).search(start, &limits, &stop, &mut |_| {}) else {
        return texts.get("refusal-game-over");
    };
    let best = texts.notation(choice.best);
    match choice.score {
        Score::Win(_) => texts.with("answer-proved", [("move", best.into())]),
        _ => texts.with("answer-unproved", [("move", best.into())]),
    }
}

/// The other side's moves are in brackets. Moves of one turn, as with a bonus, are joined by a plus.
fn line_text(start: &History, moves: &[Move], texts: &Texts) -> String {
    let mut history = start.clone();
    let movers = moves.iter().take(MOST_PLIES).map(|&mv| {
        let mover = history.mover();
        history.play(mv).expect("the line is legal");
        (mover, texts.notation(mv))
    });
    let plies = Vec::from_iter(movers);
    let turns = plies.chunk_by(|one, other| one.0 == other.0).map(|turn| {
        let text = Vec::from_iter(turn.iter().map(|(_, mv)| mv.as_str())).join(" + ");
        if turn[0].0 == start.mover() {
            text
        } else {
            format!("({text})")
        }
    });
    let rest = (moves.len() > MOST_PLIES).then(|| "…".into());
    Vec::from_iter(turns.chain(rest)).join(" ")
}
