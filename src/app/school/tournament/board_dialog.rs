//! What else can happen at a board: a forfeit, or a swap of one of its players.

use bevy::prelude::*;
use bevy_egui::egui::{RichText, ScrollArea};

use crate::{
    app::{
        art::Icon,
        base::{AppSystems, Navigation},
        school::{
            Director,
            screens::{BOARD_DIALOG, SWAP_DIALOG},
        },
        widgets::{Answer, Gui, column_width, strong, turn_pages},
    },
    rules::{ByPlayer, Player},
    school::pairing::{BoardResult, Entrant, System},
};

/// What the swap's dialog needs for its heading and its button.
const FRAME_HEIGHT: f32 = 190.0;

pub(super) fn plugin(app: &mut App) {
    let dialogs = (
        show_board.run_if(in_state(BOARD_DIALOG)),
        show_swap.run_if(in_state(SWAP_DIALOG)),
    );
    app.add_systems(Update, dialogs.in_set(AppSystems::Dialogs));
}

/// Set by whoever opens `BOARD_DIALOG`. It holds the round's index.
#[derive(Resource)]
pub struct ChosenBoard(pub usize, pub ByPlayer<Entrant>);

#[derive(Resource)]
struct Swap {
    one: Entrant,
    /// The other, with the rules that it would break, while the teacher is asked.
    doubt: Option<(Entrant, String)>,
}

fn show_board(
    gui: Res<Gui>,
    chosen: Res<ChosenBoard>,
    mut director: Director,
    mut navigation: Navigation,
    mut commands: Commands,
) {
    let (&ChosenBoard(round, seats), open) = (&*chosen, &director.tournament);
    let rounds = open.table.rounds();
    let Some((number, board)) = rounds
        .get(round)
        .and_then(|round| round.board_of(seats[Player::One]))
    else {
        return navigation.close_dialog();
    };
    let may_swap = board.result.is_none()
        && round + 1 == rounds.len()
        && (open.table.system() != System::Knockout || round == 0);
    let about = |name: &str, seat: Player| {
        let text = gui
            .texts
            .with(name, [("name", open.label(seats[seat]).into())]);
        gui.named_button(&format!("{name}-{}", seat.number()), text)
    };
    let mut entered = None;
    gui.dialog("board", |ui| {
        ui.label(
            RichText::new(gui.texts.with("board-number", [("number", number.into())]))
                .font(strong(19.0)),
        );
        let width = ui.available_width();
        let absences =
            Player::BOTH.map(|seat| (about("did-not-come", seat), Some(seat.opponent())));
        for (button, winner) in absences
            .into_iter()
            .chain([(gui.button("nobody-came"), None)])
        {
            let result = Some(BoardResult::Forfeit(winner));
            if button.lit(board.result == result).width(width).show(ui) {
                entered = Some(result.filter(|_| board.result != result));
            }
        }
        gui.note(ui, gui.texts.get("forfeit-means"));
        for seat in Player::BOTH.into_iter().filter(|_| may_swap) {
            if about("swap", seat).beside(Icon::Flip).width(width).show(ui) {
                commands.insert_resource(Swap {
                    one: seats[seat],
                    doubt: None,
                });
                navigation.open_dialog(SWAP_DIALOG);
            }
        }
        if gui.button("cancel").main(true).width(width).show(ui) {
            navigation.close_dialog();
        }
    });
    if let Some(result) = entered {
        navigation.close_dialog();
        director.change(move |tournament| tournament.table.set_result(round, seats, result));
    }
}

fn show_swap(
    gui: Res<Gui>,
    mut swap: ResMut<Swap>,
    mut director: Director,
    mut navigation: Navigation,
) {
    let (one, open) = (swap.one, &director.tournament);
    let Some(round) = open
        .table
        .rounds()
        .last()
        .filter(|round| round.entrants().any(|entrant| entrant == one))
    else {
        return navigation.close_dialog();
    };
    if let Some((other, breaches)) = swap.doubt.clone() {
        if gui.question_with_note(
            "swap-anyway",
            gui.texts.get("ask-swap-anyway"),
            Some(breaches),
            Answer::No,
            &mut navigation,
        ) {
            director.change_round(move |table| table.swap(one, other).map(drop));
        }
        return;
    }
    let open_boards = round.numbered().filter(|(_, board)| board.result.is_none());
    let seated = open_boards
        .flat_map(|(number, board)| board.seats.0.map(|entrant| (entrant, number.to_string())));
    let byes = round
        .byes
        .iter()
        .map(|&entrant| (entrant, gui.texts.get("turnout-bye")));
    let others = Vec::from_iter(byes.chain(seated).filter(|(entrant, _)| *entrant != one));
    let mut chosen = None;
    gui.dialog("swap", |ui| {
        ui.label(
            RichText::new(
                gui.texts
                    .with("swap-with", [("name", open.label(one).into())]),
            )
            .font(strong(17.0)),
        );
        ScrollArea::vertical()
            .max_height(gui.ctx.content_rect().height() - FRAME_HEIGHT)
            .show(ui, |ui| {
                turn_pages(ui);
                let width = column_width(ui, 2);
                for row in others.chunks(2) {
                    ui.horizontal_top(|ui| {
                        for (other, place) in row {
                            if gui
                                .named_button(
                                    &format!("with-{other}"),
                                    format!("{place} · {}", open.label(*other)),
                                )
                                .width(width)
                                .show(ui)
                            {
                                chosen = Some(*other);
                            }
                        }
                    });
                }
            });
        if gui.button("cancel").width(ui.available_width()).show(ui) {
            navigation.close_dialog();
        }
    });
    let Some(other) = chosen else {
        return;
    };
    let breaches = open
        .table
        .clone()
        .swap(one, other)
        .unwrap_or_default()
        .into_iter();
    let breaches = Vec::from_iter(breaches.map(|breach| gui.texts.breach(breach, &open.labels)));
    if breaches.is_empty() {
        navigation.close_dialog();
        director.change_round(move |table| table.swap(one, other).map(drop));
    } else {
        swap.doubt = Some((other, breaches.join("\n")));
        navigation.open_dialog(SWAP_DIALOG);
    }
}
