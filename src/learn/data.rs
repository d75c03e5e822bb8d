//! Reads the RON files of lessons and puzzles, and checks them against the rules.

use std::collections::HashMap;
use std::error::Error;
use std::sync::LazyLock;

use serde::Deserialize;

use super::asks::Ask;
use super::step::Step;
use super::{Exercise, Kind, Task, Translated};
use crate::engine::Rating;
use crate::engine::puzzle::{Goal, GradedPuzzle, Motif, Puzzle};
use crate::rules::{Eyvan, Game, GameKind, History, Ruleset, Square, Surakarta};
use crate::storage::ron_text;

pub const RETRY: &str = "retry";
pub const DRILL: &str = "drill";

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
    #[serde(default)]
    answer: String,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct PuzzleWords {
    pub motifs: HashMap<Motif, MotifWords>,
    pub goals: HashMap<Goal, GoalWords>,
    retry: OwnWords,
    drill: OwnWords,
    praise: Translated,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct MotifWords {
    title: Translated,
    pub idea: Translated,
    /// The id of the lesson that teaches it.
    pub lesson: String,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct GoalWords {
    pub title: Translated,
    pub terms: Translated,
    prompts: Vec<Translated>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct OwnWords {
    title: Translated,
    prompt: Translated,
    praise: Translated,
}

pub fn words() -> &'static PuzzleWords {
    static WORDS: LazyLock<PuzzleWords> = LazyLock::new(|| {
        ron_text::parse(asset!("puzzle-words.ron")).expect("the built-in words are sound")
    });
    &WORDS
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

/// The words for an exercise that comes from the player's own game or study.
pub fn own_exercise(id: &str, game: GameKind) -> &'static Exercise {
    static ALL: LazyLock<Vec<Exercise>> = LazyLock::new(|| {
        let kinds = [(RETRY, &words().retry), (DRILL, &words().drill)];
        let of_game = |(rules, ..): (Ruleset, _, _)| {
            kinds.map(|(id, words)| Exercise {
                id: id.into(),
                kind: Kind::Puzzle,
                game: rules.kind(),
                title: words.title.clone(),
                shows_ways: false,
                start: History::new(rules.clone()),
                task: Task::Own(words.prompt.clone()),
                praise: words.praise.clone(),
            })
        };
        games().into_iter().flat_map(of_game).collect()
    });

    let found = ALL.iter().find(|one| one.id == id && one.game == game);
    found.expect("every game has both")
}

pub fn read_lessons(rules: &Ruleset, source: &str) -> Loaded<Vec<Exercise>> {
    let all: Vec<LessonData> = ron_text::parse(source)?;
    all.into_iter()
        .map(|data| named(data.id.clone(), lesson(rules, data)))
        .collect()
}

pub fn read_puzzles(rules: &Ruleset, source: &str) -> Loaded<Vec<Exercise>> {
    let all: Vec<PuzzleData> = ron_text::parse(source)?;
    all.into_iter()
        .map(|data| named(data.id.clone(), puzzle(rules, data)))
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
        answer,
    }: PuzzleData,
) -> Loaded<Exercise> {
    let (words, goal, position) = (words(), motif.goal(), rules.parse_position(&position)?);
    let answer = (goal == Goal::Best)
        .then(|| rules.parse_move(&position, &answer))
        .transpose()?;
    let puzzle = Puzzle {
        position,
        goal,
        turns,
        answer,
    };
    let own_turns = if goal == Goal::Save {
        turns.min(1)
    } else {
        turns
    };
    let prompts = (words.goals[&goal].prompts.get(..own_turns.into()))
        .filter(|prompts| !prompts.is_empty())
        .ok_or("no prompt for so many turns")?
        .to_vec();
    Ok(Exercise {
        id,
        kind: Kind::Puzzle,
        game: rules.kind(),
        title: words.motifs[&motif].title.clone(),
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
