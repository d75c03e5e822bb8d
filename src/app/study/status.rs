//! What the status bar shows on the study board.

use bevy::prelude::*;

use crate::{
    app::{
        art::Icon,
        base::Action,
        table::{Explanation, Request, Study, StudyTools, TableMode},
        table_screen::{Look, Status, StatusButton, StatusParts, TableSystems},
    },
    engine::coach::{MistakeReason, Severity, is_astray},
    learn::mistake_text,
    record::MoveMark,
    rules::{Figure, Game, Player},
};

/// More characters of a comment than this would not fit anyway.
const LONGEST_COMMENT: usize = 300;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        write_status
            .in_set(TableSystems::Status)
            .run_if(in_state(TableMode::Study)),
    );
}

fn write_status(mut status: ResMut<Status>, parts: StatusParts, tools: Res<StudyTools>) {
    let Some(study) = parts.game.study() else {
        return;
    };
    let usual = || {
        let lines = parts
            .game
            .table
            .explanation()
            .map(line_buttons)
            .into_iter()
            .flatten();
        let buttons = parts
            .pass_button()
            .map_or_else(|| lines.collect(), |pass| vec![pass]);
        parts.under_remark(about_position(&parts, study, &tools).with(buttons))
    };
    *status = parts.confirmation().unwrap_or_else(usual);
    status.spoken.retain(|_| parts.gui.describes);
}

/// Either button adds its moves to the study as a side line.
fn line_buttons(Explanation { correction, .. }: &Explanation) -> [StatusButton; 2] {
    [
        ("show-better", Icon::Hint, true, vec![correction.better]),
        (
            "show-punishment",
            Icon::Branch,
            false,
            correction.punishment.clone(),
        ),
    ]
    .map(|(name, icon, replaces_last_move, moves)| {
        let has_moves = !moves.is_empty();
        let request = Request::ShowLine {
            replaces_last_move,
            moves,
        };
        StatusButton::new(name, Look::Under(icon), Action::send(request)).enabled(has_moves)
    })
}

/// The move is named as the list names it.
fn about_position(parts: &StatusParts, study: &Study, tools: &StudyTools) -> Status {
    let (texts, rules) = (parts.gui.texts, &parts.game.rules);

    let names = |first: Player| {
        [first, first.opponent()].map(|player| texts.player(rules.record(), player))
    };
    let headline = match study.tree().move_to(study.at()) {
        Some(made) => texts.numbered(made) + study.notes().mark.map_or("", MoveMark::text),
        None => texts.study_title(study.record()),
    };
    let comment = study.notes().comment();
    let comment = comment.map(|text| text.chars().take(LONGEST_COMMENT).collect());
    if tools.pen.is_some() && comment.is_none() {
        return Status::new(Icon::Edit, headline, texts.get("how-to-draw"));
    }
    if tools.wall_map.is_some() && comment.is_none() {
        return Status::new(parts.mover_token(), headline, texts.get("wall-map"));
    }
    if let Some(explanation) = parts.game.table.explanation() {
        let better = match parts.gui.describes {
            true => parts.words.plain_move(explanation.correction.better),
            false => texts.notation(explanation.correction.better),
        };
        let better = texts.with("mistake-better", [("move", better.into())]);
        let mover = rules.game().mover(&explanation.before);

        let severity = texts.get(match explanation.severity {
            Severity::Inaccuracy => "severity-inaccuracy",
            Severity::Mistake => "severity-mistake",
            Severity::Blunder => "severity-blunder",
        });
        let mut reasons = vec![mistake_text(explanation.reason, names(mover), texts)];
        reasons.extend(explanation.chances.map(|chances| {
            let [before, after] = chances.map(|chance| (100.0 * chance).round() as u8);
            texts.with(
                "chance-falls",
                [("before", before.into()), ("after", after.into())],
            )
        }));
        let detail = Vec::from_iter(comment.into_iter().chain(reasons)).join(" ");
        let verdict = format!("{severity} {better}");
        return Status::warning(format!("{headline}  {verdict}"), detail.clone())
            .speaking([verdict, detail]);
    }
    if let Some(verdict) = rules.verdict().or(study.conclusion()) {
        let name = |player| texts.player(rules.record(), player);
        let outcome = texts.outcome(verdict.outcome, name);
        let detail = comment.unwrap_or_else(|| texts.reason(verdict, name));
        return Status::new(
            Icon::Trophy,
            format!("{headline}  {outcome}"),
            detail.clone(),
        )
        .speaking([outcome, detail]);
    }
    let turn = match rules.bonus() {
        Some(Figure::Cannon) => "bonus-cannon",
        Some(Figure::Horse) => "bonus-horse",
        None => "turn",
    };
    let last_mover = study.tree().move_to(study.at()).map(|made| made.player);
    let astray = last_mover
        .filter(|&player| study.verdicts().is_some() && is_astray(rules.history(), player));
    let remark = astray.map(|player| mistake_text(MistakeReason::WrongGoal, names(player), texts));
    let detail = comment
        .or(remark)
        .unwrap_or_else(|| parts.about_mover(turn));
    // The move itself is announced in words.
    Status::new(parts.mover_token(), headline, detail.clone()).speaking([detail])
}
