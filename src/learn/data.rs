//! Reads the RON files of lessons and puzzles, and checks them against the rules.

use std::collections::HashMap;
use std::error::Error;

use serde::Deserialize;

use super::asks::Ask;
use super::step::Step;
use super::{Exercise, Kind, Task, Translated};
use crate::engine::Rating;
use crate::engine::puzzle::{Goal, GradedPuzzle, Motif, Puzzle, SOLVER};
use crate::rules::{Eyvan, Game, History, Ruleset, Square, Surakarta};
use crate::storage::ron_text;

type Loaded<T> = Result<T, Box<dyn Error>>;

macro_rules! asset {
    ($name:literal) => {
        include_str!(concat!("../../assets/lessons/", $name))
    };
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct LessonData {
    id: String,
    title: Translated,
    position: String,
    #[serde(default)]
    shows_ways: bool,
    steps: Vec<StepData>,
    praise: Translated,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct StepData {
    say: Translated,
    arrow: String,
    #[serde(default)]
    asks: Vec<Ask>,
    #[serde(default)]
    refused: bool,
    reply: Option<String>,
    ring: Option<Square>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct PuzzleData {
    id: String,
    turns: u8,
    motif: Motif,
    grade: u16,
    position: String,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct PuzzleWords {
    titles: HashMap<Motif, Translated>,
    prompts: HashMap<Goal, Vec<Translated>>,
    retry_title: Translated,
    retry_prompt: Translated,
    praise: Translated,
}

/// Each game's rules, lessons and puzzles.
fn games() -> [(Ruleset, &'static str, &'static str); 2] {
    [
        (
            Ruleset::Eyvan(Eyvan::default()),
            asset!("eyvan-lessons.ron"),
            asset!("eyvan-puzzles.ron"),
        ),
        (
            Ruleset::Surakarta(Surakarta::default()),
            asset!("surakarta-lessons.ron"),
            asset!("surakarta-puzzles.ron"),
        ),
    ]
}

pub fn load() -> Loaded<Vec<Exercise>> {
    let mut exercises = Vec::new();
    for (rules, lessons, puzzles) in games() {
        exercises.extend(read_lessons(&rules, lessons)?);
        exercises.extend(read_puzzles(&rules, puzzles)?);
    }
    Ok(exercises)
}

pub fn load_retries() -> Loaded<Vec<Exercise>> {
    let words: PuzzleWords = ron_text::parse(asset!("puzzle-words.ron"))?;
    let exercises = games().map(|(rules, ..)| Exercise {
        id: "retry".into(),
        kind: Kind::Puzzle,
        game: rules.kind(),
        title: words.retry_title.clone(),
        shows_ways: false,
        start: History::new(rules),
        task: Task::Improve(words.retry_prompt.clone()),
        praise: words.praise.clone(),
    });
    Ok(exercises.into())
}

pub fn read_lessons(rules: &Ruleset, source: &str) -> Loaded<Vec<Exercise>> {
    let all: Vec<LessonData> = ron_text::parse(source)?;
    all.into_iter()
        .map(|data| named(data.id.clone(), lesson(rules, data)))
        .collect()
}

pub fn read_puzzles(rules: &Ruleset, source: &str) -> Loaded<Vec<Exercise>> {
    let words: PuzzleWords = ron_text::parse(asset!("puzzle-words.ron"))?;
    let all: Vec<PuzzleData> = ron_text::parse(source)?;
    all.into_iter()
        .map(|data| named(data.id.clone(), puzzle(rules, data, &words)))
        .collect()
}

fn named(id: String, exercise: Loaded<Exercise>) -> Loaded<Exercise> {
    exercise.map_err(|cause| format!("{id}: {cause}").into())
}

fn lesson(
    rules: &Ruleset,
    LessonData {
        id,
        title,
        position,
        shows_ways,
        steps,
        praise,
    }: LessonData,
) -> Loaded<Exercise> {
    let start = History::from_position(rules.clone(), rules.parse_position(&position)?);
    let mut history = start.clone();
    let steps = steps
        .into_iter()
        .map(|data| step(&mut history, data))
        .collect::<Loaded<_>>()?;
    Ok(Exercise {
        id,
        kind: Kind::Lesson,
        game: rules.kind(),
        title,
        shows_ways,
        start,
        task: Task::Follow(steps),
        praise,
    })
}

fn step(history: &mut History, data: StepData) -> Loaded<Step> {
    let (before, arrow) = (history.clone(), history.parse_move(&data.arrow)?);
    let refusal = match (history.play(arrow), data.refused) {
        (Ok(_), true) => return Err(format!("{arrow} is legal, but is marked as refused").into()),
        (Err(refusal), false) => return Err(format!("{arrow} is illegal: {refusal}").into()),
        (played, _) => played.err(),
    };
    let step = Step {
        prompt: data.say,
        arrow,
        asks: data.asks,
        refusal,
        reply: data
            .reply
            .map(|text| history.play_text(&text))
            .transpose()?,
        ring: data.ring,
    };
    if step.accepts(&before, arrow) {
        Ok(step)
    } else {
        Err(format!("{arrow} does not do what its step asks").into())
    }
}

fn puzzle(
    rules: &Ruleset,
    PuzzleData {
        id,
        turns,
        motif,
        grade,
        position,
    }: PuzzleData,
    words: &PuzzleWords,
) -> Loaded<Exercise> {
    let puzzle = Puzzle {
        position: rules.parse_position(&position)?,
        goal: motif.goal(),
        turns,
    };
    if rules.mover(&puzzle.position) != SOLVER || turns == 0 {
        return Err("it needs a turn for the first player".into());
    }
    let own_turns = if puzzle.goal == Goal::Save { 1 } else { turns };
    let prompts = words
        .prompts
        .get(&puzzle.goal)
        .and_then(|prompts| prompts.get(..own_turns.into()))
        .ok_or("no prompt for so many turns")?
        .to_vec();
    Ok(Exercise {
        id,
        kind: Kind::Puzzle,
        game: rules.kind(),
        title: words
            .titles
            .get(&motif)
            .ok_or("no title for its motif")?
            .clone(),
        shows_ways: false,
        start: puzzle.start(rules),
        task: Task::Solve {
            graded: GradedPuzzle {
                puzzle,
                motif,
                grade: Rating(grade),
            },
            prompts,
        },
        praise: words.praise.clone(),
    })
}
