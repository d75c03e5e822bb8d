//! The round, for the whole room to read. Before the first one it is the roll call.

use bevy::prelude::*;
use bevy_egui::egui::{Align, Layout, Rect, Ui, UiBuilder, vec2};

use super::{
    board_dialog::ChosenBoard,
    boards::{Tap, show_boards},
    countdown::show_countdown,
    roll_call::roll_call,
};
use crate::{
    app::{
        art::Icon,
        base::{AppSystems, Navigation, Screen, UserFolders, Waker, shown_name},
        lock::TeacherLock,
        platform::DesktopRequest,
        school::{
            Director, OpenTournament, Output, game_request,
            screens::{
                BOARD_DIALOG, ENTRANTS_SCREEN, HISTORY_SCREEN, PAIR_AGAIN_DIALOG, PODIUM_SCREEN,
                ROUND_SCREEN, STANDINGS_SCREEN,
            },
        },
        table::Request,
        widgets::{GAP, Gui, plain, strong, title},
    },
    school::{
        pairing::{Crosstable, System},
        tournaments::{Fixture, Tournament},
    },
    text::Texts,
};

const MARGIN: f32 = 10.0;
const HEADER_HEIGHT: f32 = 64.0;
const NOTE_HEIGHT: f32 = 28.0;
const FOOTER_HEIGHT: f32 = 56.0;
const WIDEST_TOOL: f32 = 120.0;

pub(super) fn plugin(app: &mut App) {
    let show = show_round.run_if(in_state(ROUND_SCREEN));
    app.add_systems(Update, show.in_set(AppSystems::Screens));
}

fn show_round(
    gui: Res<Gui>,
    screen: Res<State<Screen>>,
    folders: Res<UserFolders>,
    waker: Res<Waker>,
    mut looked_at: Local<Option<usize>>,
    mut lock: ResMut<TeacherLock>,
    mut commands: Commands,
    mut director: Director,
    mut navigation: Navigation,
    mut requests: MessageWriter<Request>,
    mut desktop: MessageWriter<DesktopRequest>,
) {
    if screen.is_changed() {
        *looked_at = None;
    }
    let present = director.tournament.table.present_round().ok();
    let shown = present.map(|present| looked_at.map_or(present, |round| round.min(present)));

    let mut ui = gui.backdrop("round");
    let window = gui.above_notice(ui.max_rect()).shrink(MARGIN);
    let (header, rest) = window.split_top_bottom_at_y(window.top() + HEADER_HEIGHT);
    let (rest, footer) = rest.split_top_bottom_at_y(rest.bottom() - FOOTER_HEIGHT);
    let (body, note) = rest.split_top_bottom_at_y(rest.bottom() - NOTE_HEIGHT - GAP);
    let mut row = |rect: Rect, layout| ui.new_child(UiBuilder::new().max_rect(rect).layout(layout));

    let left = &mut row(header, Layout::left_to_right(Align::Center));
    if gui.button("back").icon_only(Icon::Back).show(left) {
        navigation.go_back();
    }
    lock.button(left, &gui, &mut navigation);
    let right = &mut row(header, Layout::right_to_left(Align::Center));
    if shown.is_some() && shown == present && !director.tournament.table.is_over() {
        show_countdown(right, &gui, &mut director, &waker);
    }
    let between = Rect::from_x_y_ranges(
        left.cursor().left()..=right.cursor().right(),
        header.y_range(),
    );
    paint_title(left, &gui, between, &director.tournament, shown);

    let body = &mut row(
        body.shrink2(vec2(0.0, GAP / 2.0)),
        Layout::top_down(Align::Min),
    );
    match shown {
        None => roll_call(body, &gui, &mut director),
        Some(round) => match show_boards(body, &gui, &director.tournament, round) {
            Some(Tap::Result(seats, result)) => {
                director
                    .change(move |tournament| tournament.table.set_result(round, seats, result));
                gui.ignore_double_click();
            }
            Some(Tap::PlayOnScreen(seats)) if director.may_act() => {
                let open = &director.tournament;
                director.shelf.play_from(&open.path, open.id);
                requests.write(game_request(
                    Fixture::new(open, round, seats),
                    open,
                    &folders,
                ));
            }
            Some(Tap::More(seats)) => {
                commands.insert_resource(ChosenBoard(round, seats));
                navigation.open_guarded_dialog(BOARD_DIALOG);
            }
            Some(Tap::PlayOnScreen(_)) | None => {}
        },
    }
    paint_note(&gui, note, &director.tournament, shown);

    let footer = &mut row(footer, Layout::left_to_right(Align::Center));
    let tools = tools(&director.tournament, shown);
    let width =
        ((footer.available_width() + GAP) / (tools.len() + 2) as f32 - GAP).min(WIDEST_TOOL);
    for (tool, is_enabled) in tools {
        let (key, icon) = tool.key_and_icon();
        let is_due = tool == Tool::PairAgain && director.tournament.is_pairing_outdated;
        let button = gui
            .button(key)
            .under(icon)
            .width(width)
            .height(FOOTER_HEIGHT);
        if !button
            .main(is_due && is_enabled)
            .enabled(is_enabled)
            .show(footer)
        {
            continue;
        }
        match tool {
            Tool::Earlier => *looked_at = shown.map(|round| round - 1),
            Tool::Standings | Tool::Bracket => navigation.go(STANDINGS_SCREEN),
            Tool::History => navigation.go(HISTORY_SCREEN),
            Tool::Print if !navigation.passes_lock() => {}
            Tool::Entrants => navigation.go(ENTRANTS_SCREEN),
            Tool::Print => {
                let output = shown.map(|round| Output::Pairings(director.tournament.copy(), round));
                desktop.write_batch(output.map(|output| output.save_dialog(gui.texts)));
            }
            Tool::PairAgain if is_due => director.change_round(Crosstable::pair_again),
            Tool::PairAgain => navigation.open_guarded_dialog(PAIR_AGAIN_DIALOG),
        }
    }
    if onward_button(footer, &gui, &director.tournament, shown) {
        if shown != present {
            *looked_at = shown
                .map(|round| round + 1)
                .filter(|&round| Some(round) != present);
        } else if director.tournament.table.is_over() {
            navigation.go(PODIUM_SCREEN);
        } else {
            director.change(Tournament::pair_next_round);
        }
        gui.ignore_double_click();
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Tool {
    Earlier,
    Standings,
    Entrants,
    Print,
    PairAgain,
    Bracket,
    History,
}

impl Tool {
    fn key_and_icon(self) -> (&'static str, Icon) {
        match self {
            Self::Earlier => ("earlier-round", Icon::Previous),
            Self::Standings => ("standings", Icon::Chart),
            Self::Entrants => ("entrants", Icon::People),
            Self::Bracket => ("bracket", Icon::Bracket),
            Self::History => ("history", Icon::Undo),
            Self::Print => ("print", Icon::Printer),
            Self::PairAgain => ("pair-again", Icon::Reset),
        }
    }
}

/// Each with whether it can be used now.
fn tools(open: &OpenTournament, shown: Option<usize>) -> Vec<(Tool, bool)> {
    let is_knockout = open.table.system() == System::Knockout;
    let Some(round) = shown else {
        let bracket = is_knockout.then_some(Tool::Bracket);
        return [Tool::Entrants, Tool::History]
            .into_iter()
            .chain(bracket)
            .map(|tool| (tool, true))
            .collect();
    };
    let rounds = open.table.rounds();
    let may_pair_again =
        round + 1 == rounds.len() && (open.is_pairing_outdated || !rounds[round].has_results());
    let mut tools = vec![
        (Tool::Earlier, round > 0),
        (
            if is_knockout {
                Tool::Bracket
            } else {
                Tool::Standings
            },
            true,
        ),
        (Tool::Entrants, true),
        (Tool::Print, true),
        (Tool::History, true),
    ];
    tools.extend((!is_knockout).then_some((Tool::PairAgain, may_pair_again)));
    tools
}

/// It fills the rest of the row.
fn onward_button(ui: &mut Ui, gui: &Gui, open: &OpenTournament, shown: Option<usize>) -> bool {
    let (table, texts) = (&open.table, gui.texts);
    let pair = match table.system() {
        System::Knockout => texts.get(if shown.is_some() {
            "pair-next-games"
        } else {
            "pair-first-games"
        }),
        _ => texts.with(
            "pair-round",
            [("number", (table.rounds().len() + 1).into())],
        ),
    };
    let boards = shown.map_or(&[][..], |round| &table.rounds()[round].boards);
    let missing = boards.iter().filter(|board| board.result.is_none()).count();
    let (name, text, icon, is_ready) = match shown {
        Some(round) if round + 1 < table.rounds().len() => {
            ("later-round", texts.get("later-round"), Icon::Next, true)
        }
        _ if missing > 0 => {
            let text = texts.with("results-missing", [("count", missing.into())]);
            ("pair-round", text, Icon::Play, false)
        }
        _ if table.is_over() => ("podium", texts.get("podium"), Icon::Trophy, true),
        _ => ("pair-round", pair, Icon::Play, true),
    };
    let button = gui
        .named_button(name, text)
        .beside(icon)
        .main(is_ready)
        .enabled(is_ready);
    button
        .width(ui.available_width())
        .height(FOOTER_HEIGHT)
        .show(ui)
}

fn paint_title(ui: &Ui, gui: &Gui, room: Rect, open: &OpenTournament, shown: Option<usize>) {
    let heading = match shown {
        Some(round) => gui.texts.round_of(round, &open.table),
        None => gui.texts.get("who-is-here"),
    };
    let (at, width) = (
        room.left_center() + vec2(GAP / 2.0, 0.0),
        room.width() - GAP,
    );
    let (ink, muted) = (
        gui.colour(|menu| menu.text),
        gui.colour(|menu| menu.muted_text),
    );
    gui.paint_fitted_line(ui, at - vec2(0.0, 10.0), &heading, title(36.0), ink, width);
    let name = shown_name(open.name.as_str());
    gui.paint_line(ui, at + vec2(0.0, 20.0), &name, plain(16.0), muted, width);
    gui.describe_heading(ui, room, &format!("{heading}, {name}"));
    gui.narrate([heading]);
}

/// Who sits out, and in the room that is left, how the screen is used.
fn paint_note(gui: &Gui, mut room: Rect, open: &OpenTournament, shown: Option<usize>) {
    let ui = &gui.ui_in(room, "round-note");
    room.max.y -= GAP;
    let (byes, advice) = notes(gui.texts, open, shown);
    if let Some(byes) = byes {
        let ink = gui.colour(|menu| menu.text);
        gui.paint_fitted_line(
            ui,
            room.left_center(),
            &byes,
            strong(24.0),
            ink,
            room.width(),
        );
        room.min.x += gui.text_width(&byes, strong(24.0)) + 3.0 * GAP;
    }
    if gui.text_width(&advice, plain(12.0)) < room.width() {
        let muted = gui.colour(|menu| menu.muted_text);
        gui.paint_fitted_line(
            ui,
            room.left_center(),
            &advice,
            plain(17.0),
            muted,
            room.width(),
        );
    }
}

fn notes(texts: &Texts, open: &OpenTournament, shown: Option<usize>) -> (Option<String>, String) {
    let Some(round) = shown else {
        return (None, texts.get("roll-call-how"));
    };
    let byes = open.table.rounds()[round].byes.iter();
    let names = Vec::from_iter(byes.map(|&bye| open.label(bye))).join(", ");
    let byes = (!names.is_empty()).then(|| texts.with("sitting-out", [("names", names.into())]));
    let advice = if open.is_pairing_outdated {
        "pairing-outdated"
    } else if open
        .table
        .bracket()
        .is_some_and(|bracket| bracket.rounds[round].1 >= bracket.tie_length)
    {
        "decider-how"
    } else {
        "round-how"
    };
    (byes, texts.get(advice))
}
