//! What the status bar shows during a match.

use bevy::prelude::*;

use crate::{
    app::{
        art::{Emblem, Icon},
        base::Action,
        board::Held,
        table::{DeadDraw, Request, TableMode, Warnings},
        table_screen::{Look, Status, StatusButton, StatusParts, TableSystems},
        widgets::Symbol,
    },
    learn::{danger_text, hint_words},
    rules::{Figure, Move, Player},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        write_status
            .in_set(TableSystems::Status)
            .run_if(in_state(TableMode::Match)),
    );
}

fn write_status(
    mut status: ResMut<Status>,
    parts: StatusParts,
    warnings: Res<Warnings>,
    dead_draw: Res<DeadDraw>,
) {
    let (texts, rules) = (parts.gui.texts, &parts.game.rules);
    let most_pressing = if let Some(verdict) = rules.verdict() {
        let [outcome, reason] = texts.ending(rules.record(), verdict);
        // The result's dialog reads it aloud.
        Status::new(Icon::Trophy, outcome, reason).speaking([])
    } else {
        (parts.confirmation())
            .unwrap_or_else(|| parts.under_remark(under_way(&parts, &warnings, &dead_draw)))
    };
    *status = most_pressing.with(parts.gui.reads_aloud.then(StatusButton::say_again));
}

fn under_way(parts: &StatusParts, warnings: &Warnings, dead_draw: &DeadDraw) -> Status {
    let texts = parts.gui.texts;
    if warnings.offers_take_back {
        let keep = Action::new(|world| world.resource_mut::<Warnings>().offers_take_back = false);
        return Status::warning(texts.get("turns-the-game"), texts.get("ask-take-back")).with([
            StatusButton::new("keep-move", Look::IconOnly(Icon::Cross), keep),
            StatusButton::main("take-back", Icon::Undo, Action::send(Request::Undo)),
        ]);
    }
    if parts.game.table.is_paused() {
        let go_on = StatusButton::main("go-on", Icon::Play, Action::send(Request::Pause(false)));
        return Status::new(Icon::Pause, texts.get("paused"), String::new()).with([go_on]);
    }
    let warning = (warnings.danger.map(|danger| danger_text(danger, texts))).or_else(|| {
        warnings
            .way_home
            .is_some()
            .then(|| texts.get("danger-wrong-goal"))
    });
    let status = if let Some(hint) = &parts.coach.hint {
        let [headline, reason] = hint_words(hint, texts);
        Status::new(Icon::Hint, headline, reason)
    } else if let Some(warning) = warning {
        let turn = if parts.game.awaits_person() {
            "turn"
        } else {
            "thinking"
        };
        let detail = parts.countdown().unwrap_or_else(|| parts.about_mover(turn));
        Status::warning(warning.clone(), detail).speaking([warning])
    } else {
        whose_turn(parts, dead_draw)
    };
    status.with(parts.pass_button())
}

fn whose_turn(parts: &StatusParts, dead_draw: &DeadDraw) -> Status {
    let (texts, rules) = (parts.gui.texts, &parts.game.rules);
    let is_computer = rules.is_computer(rules.mover());
    let line = |symbol, headline_key, advice_key| {
        let advice = if is_computer {
            String::new()
        } else {
            texts.get(advice_key)
        };
        Status::new(
            symbol,
            parts.about_mover(headline_key),
            parts.countdown().unwrap_or(advice),
        )
    };
    if rules.bonus().is_none() && rules.history().check(Move::Pass).is_ok() {
        return Status::new(
            parts.mover_token(),
            parts.about_mover("must-pass"),
            texts.get("must-pass-why"),
        );
    }
    match (rules.bonus(), parts.selection.held) {
        (Some(Figure::Cannon), _) => line(
            Symbol::Emblem(Emblem::Cannon),
            "bonus-cannon",
            "bonus-cannon-how",
        ),
        (Some(Figure::Horse), _) => line(
            Symbol::Emblem(Emblem::Horse),
            "bonus-horse",
            "bonus-horse-how",
        ),
        (None, _) if is_computer => line(parts.mover_token(), "thinking", "").speaking([]),
        // It is a hint of a kind, so a game without hints is not told.
        (None, _) if dead_draw.is_proved() && parts.game.permissions().hints => {
            line(Icon::Handshake.into(), "turn", "dead-draw")
        }
        (None, held) => {
            let advice_key = match held {
                Some(Held::Wall(_)) => "how-wall",
                Some(Held::Piece(_)) => "how-destination",
                None => rules.info().advice_key,
            };
            let line = line(parts.mover_token(), "turn", advice_key);
            // Hearing how to move once is enough.
            if rules.history().cursor() < Player::BOTH.len() {
                line
            } else {
                line.speaking(
                    [parts.about_mover("turn")]
                        .into_iter()
                        .chain(parts.countdown()),
                )
            }
        }
    }
}
