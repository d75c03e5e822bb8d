//! The way through each game, from its first lesson to the last opponent, and a player's next step
//! on it.

use std::sync::LazyLock;

use serde::Deserialize;

use super::{Career, Profile};
use crate::engine::Level;
use crate::learn::{Exercise, exercises};
use crate::rules::GameKind;
use crate::storage::ron_text;

/// After so many losses in a row, the next step is an easier game.
const LOSSES_BEFORE_EASIER: u8 = 2;

#[derive(Debug)]
pub enum Stage {
    Lesson(&'static Exercise),
    Puzzles(Vec<&'static Exercise>),
    Opponent(Level),
}

/// Something that can be started.
#[derive(Clone, Copy, Debug)]
pub enum Step {
    Exercise(&'static Exercise),
    Game(Challenge),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Challenge {
    Animal(Level),
    /// The animal gives up this many thirds of the walls or stones that it can.
    HeadStart(Level, u8),
    Even,
}

impl Challenge {
    /// `None` for an even game.
    pub fn level(self) -> Option<Level> {
        match self {
            Self::Animal(level) | Self::HeadStart(level, _) => Some(level),
            Self::Even => None,
        }
    }

    /// It grows with each further loss.
    pub fn head_start(level: Level, career: &Career) -> Self {
        let thirds = career.losses_to(level).saturating_sub(1);
        Self::HeadStart(level, thirds.clamp(1, 3))
    }

    /// What to offer in place of `level`: the gentler animal once, and then a head start.
    pub fn after_losses(level: Level, career: &Career) -> Option<Self> {
        match (career.losses_to(level), level.gentler()) {
            (..LOSSES_BEFORE_EASIER, _) => None,
            (LOSSES_BEFORE_EASIER, Some(gentler)) => Some(Self::Animal(gentler)),
            _ => Some(Self::head_start(level, career)),
        }
    }
}

impl Stage {
    pub fn exercises(&self) -> &[&'static Exercise] {
        match self {
            Self::Lesson(lesson) => std::slice::from_ref(lesson),
            Self::Puzzles(puzzles) => puzzles,
            Self::Opponent(_) => &[],
        }
    }

    pub fn most_stars(&self) -> usize {
        match self {
            Self::Opponent(_) => Career::MOST_STARS.into(),
            _ => self.exercises().len(),
        }
    }
}

/// One game's stages, as one player stands on them.
#[derive(Clone, Copy)]
pub struct LearningPath<'a> {
    pub kind: GameKind,
    profile: &'a Profile,
}

impl<'a> LearningPath<'a> {
    pub fn new(kind: GameKind, profile: &'a Profile) -> Self {
        Self { kind, profile }
    }

    /// That of the teacher's next assignment, or the one that the player took a step on last, or else
    /// the one with more stars.
    pub fn followed_by(profile: &'a Profile) -> Self {
        let [eyvan, surakarta] =
            [GameKind::Eyvan, GameKind::Surakarta].map(|kind| Self::new(kind, profile));
        let assigned = profile.progress().next_assignment().map(|(kind, _)| kind);
        match assigned.or(profile.path) {
            Some(kind) => Self::new(kind, profile),
            None if surakarta.all_stars() > eyvan.all_stars() => surakarta,
            None => eyvan,
        }
    }

    pub fn stages(self) -> &'static [Stage] {
        static ALL: LazyLock<[Vec<Stage>; 2]> = LazyLock::new(load);
        match self.kind {
            GameKind::Eyvan => &ALL[0],
            GameKind::Surakarta => &ALL[1],
        }
    }

    /// One for each exercise, and those of [`Career::stars`].
    pub fn stars(self, stage: &Stage) -> usize {
        match stage {
            Stage::Opponent(level) => self.career().stars(*level).into(),
            _ => stage
                .exercises()
                .iter()
                .filter(|one| self.is_done(one))
                .count(),
        }
    }

    /// Those earned, and the most that there are.
    pub fn all_stars(self) -> (usize, usize) {
        let stages = self.stages().iter();
        (
            stages.clone().map(|stage| self.stars(stage)).sum(),
            stages.map(Stage::most_stars).sum(),
        )
    }

    /// The index of the first stage left to do after the best opponent beaten. What was skipped is too easy
    /// to be a next step. `None` at the end of the path.
    pub fn next_stage(self) -> Option<usize> {
        let best = self.career().best_beaten();
        let is_best =
            |stage: &Stage| matches!(stage, Stage::Opponent(level) if Some(*level) == best);
        self.first_left_from(self.stages().iter().position(is_best).unwrap_or_default())
    }

    pub fn next_step(self) -> Step {
        self.assigned_step()
            .unwrap_or_else(|| self.suited_step(self.next_stage()))
    }

    /// What the teacher has set next, if it is in this game.
    pub fn assigned_step(self) -> Option<Step> {
        let (kind, step) = self.profile.progress().next_assignment()?;
        (kind == self.kind).then_some(step)
    }

    /// For a player who has jumped ahead to `exercise`, the path goes on from there.
    pub fn step_after(self, exercise: &Exercise) -> Step {
        let holds_it = |stage: &Stage| stage.exercises().iter().any(|one| one.id == exercise.id);
        let next = self.stages().iter().position(holds_it);
        self.suited_step(
            next.and_then(|index| self.first_left_from(index))
                .or(self.next_stage()),
        )
    }

    /// What choosing a stage starts.
    pub fn step_of(self, stage: &Stage) -> Step {
        match (stage, stage.exercises()) {
            (Stage::Opponent(level), _) => Step::Game(Challenge::Animal(*level)),
            (_, all) => {
                Step::Exercise(all.iter().find(|one| !self.is_done(one)).unwrap_or(&all[0]))
            }
        }
    }

    fn suited_step(self, stage: Option<usize>) -> Step {
        match stage.map(|index| self.step_of(&self.stages()[index])) {
            Some(Step::Game(usual @ Challenge::Animal(level))) => {
                Step::Game(Challenge::after_losses(level, self.career()).unwrap_or(usual))
            }
            step => step.unwrap_or(Step::Game(Challenge::Even)),
        }
    }

    fn first_left_from(self, start: usize) -> Option<usize> {
        (start..self.stages().len()).find(|&index| match &self.stages()[index] {
            Stage::Opponent(level) => self.career().best_beaten() < Some(*level),
            stage => self.stars(stage) < stage.most_stars(),
        })
    }

    fn is_done(self, exercise: &Exercise) -> bool {
        self.profile.progress().is_done(&exercise.id)
    }

    fn career(self) -> &'a Career {
        self.profile.progress().career(self.kind)
    }
}

/// Counts the stars on both games' paths.
pub fn stars_in_all(profile: &Profile) -> usize {
    let stars = |kind| LearningPath::new(kind, profile).all_stars().0;
    stars(GameKind::Eyvan) + stars(GameKind::Surakarta)
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct PathsData {
    eyvan: Vec<StageData>,
    surakarta: Vec<StageData>,
}

#[derive(Deserialize)]
enum StageData {
    Lesson(String),
    Puzzles(Vec<String>),
    Opponent(u8),
}

fn load() -> [Vec<Stage>; 2] {
    const SOUND: &str = "the built-in paths are sound";
    let exercise = |id: &String| exercises().iter().find(|one| one.id == *id).expect(SOUND);
    let stage = |data: &StageData| match data {
        StageData::Lesson(id) => Stage::Lesson(exercise(id)),
        StageData::Puzzles(ids) => Stage::Puzzles(ids.iter().map(exercise).collect()),
        StageData::Opponent(number) => Stage::Opponent(Level::new(*number).expect(SOUND)),
    };
    let data: PathsData =
        ron_text::parse(include_str!("../../assets/lessons/paths.ron")).expect(SOUND);
    [data.eyvan, data.surakarta].map(|stages| stages.iter().map(stage).collect())
}
