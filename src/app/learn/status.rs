//! What the status bar shows during a lesson or a puzzle.

use bevy::prelude::*;

use super::{
    Rewards,
    series::{Order, Series, go_on},
};
use crate::{
    app::{
        art::{Emblem, Icon},
        base::{Action, Players},
        platform::speech::MissingVoices,
        table::{Clue, Practice, Request, TableMode},
        table_screen::{Status, StatusButton, StatusParts, TableSystems},
        widgets::Symbol,
    },
    engine::puzzle::Goal,
    learn::{Kind, Run, hint_text},
    players::ExerciseStatus,
    rules::{Figure, Move, Outcome},
    text::Texts,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        write_status
            .in_set(TableSystems::Status)
            .run_if(in_state(TableMode::Practice)),
    );
}

fn write_status(
    mut status: ResMut<Status>,
    parts: StatusParts,
    players: Res<Players>,
    series: Res<Series>,
    rewards: Res<Rewards>,
    missing: Res<MissingVoices>,
) {
    let Some(practice) = parts.game.practice() else {
        return;
    };
    let shown = if practice.is_refuted() {
        refuted(
            &parts,
            practice,
            series.run().filter(|_| practice.is_unaided),
        )
    } else {
        practising(&parts, practice, &players, &rewards, &series)
    };
    *status =
        shown.with((!missing.contains(parts.gui.texts.language())).then(StatusButton::say_again));
}

fn refuted(parts: &StatusParts, practice: &Practice, run: Option<&Run>) -> Status {
    let (texts, goal) = (
        parts.gui.texts,
        practice.exercise.puzzle().map(|one| one.puzzle.goal),
    );
    let has_lost = parts
        .game
        .rules
        .verdict()
        .is_some_and(|end| end.outcome == Outcome::Win(practice.attempt.learner().opponent()));
    let why = match goal {
        _ if practice.is_replying() => texts.get("refuted-watch"),
        _ if let Some(drill) = practice.attempt.drill() => drill
            .objection()
            .map_or_else(|| texts.get("refuted-not-in-study"), String::from),
        _ if has_lost => texts.get("refuted-loss"),
        Some(Goal::Win) => texts.get("refuted-win"),
        Some(Goal::Stone) => texts.get("refuted-stone"),
        Some(Goal::Best) => texts.get("refuted-best"),
        Some(Goal::Save) | None => texts.get("refuted-no-better"),
    };
    if let Some(run) = run {
        let status = match run.is_over() {
            true => Status::new(
                Icon::Trophy,
                texts.with("run-over", [("count", run.score().into())]),
                why,
            ),
            false => Status::warning(texts.get("refuted"), why),
        };
        return status.with([next_button()]);
    }
    let again = StatusButton::main("take-back", Icon::Undo, Action::send(Request::Undo));
    Status::warning(texts.get("refuted"), why).with([StatusButton {
        key: "try-once-more",
        is_main: !practice.is_replying(),
        ..again
    }])
}

fn practising(
    parts: &StatusParts,
    practice: &Practice,
    players: &Players,
    rewards: &Rewards,
    series: &Series,
) -> Status {
    let texts = parts.gui.texts;
    let keepsake = rewards
        .keepsake(players, texts)
        .map(|(keepsake, news)| (Symbol::from(keepsake), news));
    let badge = || {
        rewards
            .badge(players)
            .map(|badge| (badge.into(), texts.new_badges(&[badge])))
    };
    let (reward, news) = keepsake.or_else(badge).unzip();
    let symbol = match parts.game.rules.bonus() {
        _ if practice.attempt.is_done() => reward.unwrap_or(Icon::Star.into()),
        Some(Figure::Cannon) => Symbol::Emblem(Emblem::Cannon),
        Some(Figure::Horse) => Symbol::Emblem(Emblem::Horse),
        None => parts.mover_token(),
    };
    let (detail, buttons) = if let Some(question) = parts.confirmation() {
        (question.headline, question.buttons)
    } else if practice.finished.is_some() {
        (
            news.or(last_words(practice, players, series, texts))
                .unwrap_or_default(),
            vec![next_button()],
        )
    } else {
        let drill = practice.attempt.drill().filter(|_| !practice.is_replying());
        let comments = drill.map(|drill| Vec::from_iter(drill.comments()).join(" "));
        let hint = hint_words(parts, practice).or(comments);
        (
            parts.remark().or(hint).unwrap_or_default(),
            Vec::from_iter(parts.pass_button()),
        )
    };
    // A lesson's instruction is in the panel.
    let headline = match practice.exercise.kind {
        Kind::Puzzle => practice.attempt.prompt().get(texts.language()).into(),
        Kind::Lesson if practice.attempt.is_done() => texts.get("lesson-done"),
        Kind::Lesson if practice.is_replying() => texts.get("lesson-reply"),
        Kind::Lesson => texts.get("lesson-your-move"),
    };
    // The next instruction is for the position after the reply.
    let prompt = practice.attempt.prompt().get(texts.language());
    let spoken = [detail.clone(), prompt.into()]
        .into_iter()
        .filter(|_| !practice.is_replying());
    Status::new(symbol, headline, detail)
        .speaking(spoken)
        .with(buttons)
}

fn next_button() -> StatusButton {
    StatusButton::main(
        "next",
        Icon::Play,
        Action::new(|world| _ = world.run_system_cached(go_on)),
    )
}

/// The step of a hint that has been reached.
fn hint_words(parts: &StatusParts, practice: &Practice) -> Option<String> {
    let texts = parts.gui.texts;
    Some(match parts.coach.clue {
        None => hint_text(parts.coach.hint.as_ref()?.reason, texts),
        Some(Clue::Idea) => practice.exercise.idea()?.get(texts.language()).into(),
        Some(Clue::Place(mv)) => texts.get(match mv {
            Move::Castle(_) => "clue-castle",
            Move::Wall(_) => "clue-wall",
            Move::TakeWall(_) => "clue-take-wall",
            Move::TakeFromHand(_) => "clue-take-from-hand",
            Move::Step(..) | Move::Capture(..) => "clue-stone",
            Move::Pass => "clue-pass",
        }),
    })
}

fn last_words(
    practice: &Practice,
    players: &Players,
    series: &Series,
    texts: &Texts,
) -> Option<String> {
    if let Some(drill) = practice.attempt.drill() {
        let (learnt, count) = drill.progress();
        let news = match drill.is_missed() {
            true => Some(texts.get("line-comes-back")),
            false => (learnt == count).then(|| texts.get("lines-learnt")),
        };
        return Some(Vec::from_iter(news.as_deref().into_iter().chain(drill.comments())).join(" "));
    }
    let standing = players.present().progress().status(practice.exercise);
    // The path invites hints, and goes on without the puzzle.
    (standing == ExerciseStatus::SolvedWithHints && !matches!(series.order, Order::Path))
        .then(|| texts.get("solved-with-hints"))
}
