//! What the status bar shows during a lesson or a puzzle.

use bevy::prelude::*;

use super::{ChosenFrom, LEARN_SCREEN, TakeStep};
use crate::{
    app::{
        art::{Emblem, Icon},
        base::{Action, GoBack, Players},
        table::{CurrentGame, Practice, Request, TableMode},
        table_screen::{Status, StatusButton, StatusParts, TableSystems},
        widgets::Symbol,
    },
    engine::puzzle::Goal,
    learn::{Kind, exercises, hint_text},
    players::{ExerciseStatus, learning_path::LearningPath},
    rules::{Figure, Outcome},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        write_status
            .in_set(TableSystems::Status)
            .run_if(in_state(TableMode::Practice)),
    );
}

fn write_status(mut status: ResMut<Status>, parts: StatusParts, players: Res<Players>) {
    let Some(practice) = parts.game.practice() else {
        return;
    };
    let shown = if practice.is_refuted() {
        refuted(&parts, practice)
    } else {
        practising(&parts, practice, &players)
    };
    *status = shown.with([StatusButton::say_again()]);
}

fn refuted(parts: &StatusParts, practice: &Practice) -> Status {
    let (texts, goal) = (
        parts.gui.texts,
        practice.exercise.puzzle().map(|one| one.puzzle.goal),
    );
    let has_lost = parts.game.rules.verdict().is_some_and(|end| {
        end.outcome == Outcome::Win(practice.attempt.history().mover().opponent())
    });
    let why = match goal {
        _ if practice.is_replying() => texts.get("refuted-watch"),
        _ if has_lost => texts.get("refuted-loss"),
        Some(Goal::Win) => texts.get("refuted-win"),
        Some(Goal::Stone) => texts.get("refuted-stone"),
        Some(Goal::Save) | None => texts.get("refuted-no-better"),
    };
    let again = StatusButton::main("take-back", Icon::Undo, Action::send(Request::Undo));
    Status::warning(texts.get("refuted"), why).with([StatusButton {
        key: "try-once-more",
        is_main: !practice.is_replying(),
        ..again
    }])
}

fn practising(parts: &StatusParts, practice: &Practice, players: &Players) -> Status {
    let texts = parts.gui.texts;

    let standing = players.present().progress().status(practice.exercise);
    let symbol = match parts.game.rules.bonus() {
        _ if practice.attempt.is_done() => Icon::Star.into(),
        Some(Figure::Cannon) => Symbol::Emblem(Emblem::Cannon),
        Some(Figure::Horse) => Symbol::Emblem(Emblem::Horse),
        None => parts.mover_token(),
    };
    let (detail, buttons) = if let Some(question) = parts.confirmation() {
        (question.headline, question.buttons)
    } else if practice.finished.is_some() {
        let next = Action::new(|world| _ = world.run_system_cached(go_on));
        let detail =
            (standing == ExerciseStatus::SolvedWithHints).then(|| texts.get("solved-with-hints"));
        (
            detail.unwrap_or_default(),
            vec![StatusButton::main("next", Icon::Play, next)],
        )
    } else {
        let hint = parts
            .coach
            .hint
            .as_ref()
            .map(|hint| hint_text(hint.reason, texts));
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

/// Starts whatever follows the exercise that has just been finished.
fn go_on(
    game: CurrentGame,
    players: Res<Players>,
    chosen_from: Res<ChosenFrom>,
    mut requests: MessageWriter<Request>,
    mut steps: MessageWriter<TakeStep>,
    mut back: MessageWriter<GoBack>,
) {
    let Some(practice) = game.practice() else {
        return;
    };
    let done = practice.exercise;
    if let Some(place) = practice.place {
        requests.write(match place.index + 1 {
            next if next < place.count => Request::Retry(next),
            _ => Request::BackToStudy,
        });
    } else if chosen_from.0 != LEARN_SCREEN {
        let path = LearningPath::new(done.game, players.present());
        steps.write(TakeStep(done.game, path.step_after(done)));
    } else {
        let next = match done.kind {
            Kind::Lesson => exercises()
                .iter()
                .skip_while(|other| other.id != done.id)
                .nth(1),
            Kind::Puzzle => players.present().progress().next_puzzle(done.game),
        };
        match next {
            Some(next) if next.game == done.game => _ = requests.write(Request::Practise(next)),
            _ => _ = back.write(GoBack),
        }
    }
}
