//! The study board's panel: five tabs of tools, the tree of moves, and the ways on from here.

use bevy::prelude::*;
use bevy_egui::egui::{ScrollArea, Ui, UiBuilder};

use super::{
    context::PanelContext, engine_tab, explorer_tab::ExplorerTab, lines_tab, notes_tab, review_tab,
    tree_list,
};
use crate::app::{
    art::Icon,
    base::{AppSystems, Navigation, Notices, Redraw},
    board::{Selection, Viewpoint},
    table::{
        CurrentGame, GameStarted, Origin, Request, Study, StudyChanged, StudyEdit, StudyTools,
    },
    table_screen::{BUTTON_ROW_HEIGHT, ROW_HEIGHT, TableLayout},
    widgets::{GAP, Gui, TOUCH_SIZE, column_width},
};

const TABS: [(&str, Icon, StudyTab); 5] = [
    ("tab-review", Icon::Chart, StudyTab::Review),
    ("tab-engine", Icon::Computer, StudyTab::Engine),
    ("tab-explorer", Icon::Book, StudyTab::Explorer),
    ("tab-notes", Icon::Edit, StudyTab::Notes),
    ("tab-lines", Icon::Branch, StudyTab::Lines),
];
/// In one column, the tools scroll rather than leave the moves fewer rows than this: beside the engine and
/// the explorer, and in a low panel or beside the tools that change a study.
const ROWS_TO_READ: f32 = 5.0;
const FEWEST_ROWS: f32 = 2.0;
/// The tools' share of the width, in two columns.
const TOOLS_SHARE: f32 = 0.55;
/// In a lower panel, rows of buttons lose their captions.
const ROOMY_HEIGHT: f32 = 480.0;
const TWO_LINE_BUTTON_HEIGHT: f32 = 72.0;

/// A way out of the study board, with its button's name and icon.
type Way = (&'static str, Icon, Request);

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<StudyTab>()
        .add_systems(Update, follow_study.in_set(AppSystems::Follow));
}

#[derive(Resource, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum StudyTab {
    #[default]
    Review,
    Engine,
    Explorer,
    Notes,
    Lines,
}

#[derive(Default)]
pub struct PanelState {
    rows: tree_list::Rows,
    comment: notes_tab::CommentField,
}

pub fn show_study_panel(
    context: PanelContext,
    mut layout: ResMut<TableLayout>,
    mut tab: ResMut<StudyTab>,
    mut tools: ResMut<StudyTools>,
    mut state: Local<PanelState>,
    mut explorer: ExplorerTab,
    mut navigation: Navigation,
    mut writer: MessageWriter<Request>,
    mut redraw: ResMut<Redraw>,
) {
    let (gui, Some(study)) = (&context.gui, context.game.study()) else {
        return;
    };
    let (ui, requests) = (&mut gui.ui_in(layout.panel, "study-panel"), &mut Vec::new());
    let before = *tab;
    let is_low = ui.available_height() < ROOMY_HEIGHT;
    tabs(ui, gui, &mut tab, is_low);
    if *tab != before {
        (tools.pen, tools.wall_map) = (None, None);
        requests.extend((*tab == StudyTab::Explorer).then(|| explorer.open()));
        redraw.request();
    }
    if context.game.table.engine_is_on() {
        engine_tab::chance_bar(ui, &context);
    }
    tools.pointed_line = None;
    let (ways, way_height) = ways_on(&context, is_low);
    let PanelState { rows, comment } = &mut *state;
    let mut show_tools = |ui: &mut Ui, height: f32, requests: &mut Vec<Request>| {
        let body = ScrollArea::vertical()
            .id_salt(*tab)
            .min_scrolled_height(0.0);
        body.max_height(height.max(TOUCH_SIZE))
            .show(ui, |ui| match *tab {
                StudyTab::Review => review_tab::show(ui, &context, study, requests),
                StudyTab::Engine => engine_tab::show(ui, &context, &mut tools, requests),
                StudyTab::Explorer => explorer.show(ui, &context, &mut navigation, requests),
                StudyTab::Notes => {
                    notes_tab::show(ui, &context, study, &mut tools, comment, requests)
                }
                StudyTab::Lines => lines_tab::show(ui, &context, study, &mut navigation, requests),
            });
    };
    if layout.has_two_columns() {
        let room = ui.available_rect_before_wrap();
        let (left, right) = room.split_left_right_at_fraction(TOOLS_SHARE);
        let (top, foot) = left
            .with_max_x(left.right() - GAP)
            .split_top_bottom_at_y(left.bottom() - way_height);
        let [top, foot, list] =
            &mut [top, foot, right].map(|rect| ui.new_child(UiBuilder::new().max_rect(rect)));
        show_tools(
            top,
            gui.above_notice(top.max_rect()).height() - GAP,
            requests,
        );
        way_buttons(foot, &context, ways, way_height, requests);
        rows.show(list, &context, study, TOUCH_SIZE, requests);
        step_buttons(list, &context, requests);
        layout.notice_bottom = top.max_rect().bottom() - GAP;
    } else {
        let foot = TOUCH_SIZE + GAP + way_height;
        let is_reading = !is_low && matches!(*tab, StudyTab::Engine | StudyTab::Explorer);
        let list_height = if is_reading {
            ROWS_TO_READ
        } else {
            FEWEST_ROWS
        } * ROW_HEIGHT
            + GAP;
        show_tools(
            ui,
            ui.available_height() - foot - list_height - 2.0 * GAP,
            requests,
        );
        layout.notice_bottom = rows.show(ui, &context, study, foot, requests);
        step_buttons(ui, &context, requests);
        way_buttons(ui, &context, ways, way_height, requests);
    }
    writer.write_batch(requests.drain(..));
}

fn tabs(ui: &mut Ui, gui: &Gui, chosen: &mut StudyTab, is_low: bool) {
    let width = column_width(ui, TABS.len());
    let has_captions = !is_low
        && TABS
            .iter()
            .all(|(key, ..)| gui.caption_width(key) - GAP <= width);
    ui.horizontal_top(|ui| {
        for (key, icon, tab) in TABS {
            let button = gui.button(key).width(width).lit(*chosen == tab);
            let button = if has_captions {
                button.under(icon)
            } else {
                button.icon_only(icon)
            };
            if button.show(ui) {
                *chosen = tab;
            }
        }
    });
}

fn step_buttons(
    ui: &mut Ui,
    PanelContext { gui, game, .. }: &PanelContext,
    requests: &mut Vec<Request>,
) {
    let history = game.rules.history();
    let (ply, end) = (history.cursor(), history.moves().len());
    let steps = [
        ("first-move", Icon::First, 0),
        ("previous-move", Icon::Previous, ply.saturating_sub(1)),
        ("next-move", Icon::Next, end.min(ply + 1)),
        ("last-move", Icon::Last, end),
    ];
    let width = column_width(ui, steps.len());
    ui.horizontal(|ui| {
        for (key, icon, goal) in steps {
            let button = gui.button(key).icon_only(icon).width(width);
            if button.enabled(goal != ply).show(ui) {
                requests.push(Request::Review(goal));
            }
        }
    });
}

/// Also returns the height of their buttons.
fn ways_on(context: &PanelContext, is_low: bool) -> (Vec<Way>, f32) {
    let game = &context.game;
    let mut ways = vec![("play-on", Icon::Play, Request::PlayOn(None))];
    if game
        .rules
        .record()
        .seats
        .0
        .iter()
        .all(|seat| seat.computer.is_none())
    {
        let kind = game.rules.game().kind();
        let (_, level) = context
            .players
            .present()
            .progress()
            .career(kind)
            .skill
            .even_opponent(kind);
        ways.push((
            "play-computer",
            Icon::Computer,
            Request::PlayOn(Some(level)),
        ));
    }
    if game.allows(&Request::Resume) {
        ways.push(("back-to-game", Icon::Back, Request::Resume));
    }
    let height = match ways.len() {
        2 if !is_low => BUTTON_ROW_HEIGHT,
        3 if !is_low => TWO_LINE_BUTTON_HEIGHT,
        _ => TOUCH_SIZE,
    };
    (ways, height)
}

fn way_buttons(
    ui: &mut Ui,
    context: &PanelContext,
    ways: Vec<Way>,
    height: f32,
    requests: &mut Vec<Request>,
) {
    let (count, width) = (ways.len(), column_width(ui, ways.len()));
    ui.horizontal_top(|ui| {
        for (key, icon, request) in ways {
            let is_way_back = matches!(request, Request::Resume) && context.players.is_led();
            let button = context
                .gui
                .button(key)
                .main(is_way_back)
                .width(width)
                .height(height);
            let button = match count {
                1 => button.beside(icon),
                _ if height > TOUCH_SIZE => button.under(icon),
                _ => button.icon_only(icon),
            };
            if button.enabled(context.game.allows(&request)).show(ui) {
                requests.push(request);
            }
        }
    });
}

/// Each visit to the study board begins with its usual tools. A study keeps which side is near.
fn follow_study(
    mut was_open: Local<bool>,
    mut started: MessageReader<GameStarted>,
    mut changes: MessageReader<StudyChanged>,
    mut tab: ResMut<StudyTab>,
    mut tools: ResMut<StudyTools>,
    mut selection: ResMut<Selection>,
    mut notices: ResMut<Notices>,
    viewpoint: Res<Viewpoint>,
    game: CurrentGame,
    mut requests: MessageWriter<Request>,
) {
    let origin = started.read().last().map(|GameStarted(origin)| origin);
    let is_new = origin.is_some() || !*was_open;
    // The tab stays on the way back to a study, and the explorer also on the way to one of its games.
    let keeps_tab =
        matches!(origin, Some(Origin::Reopened(_))) || *was_open && *tab == StudyTab::Explorer;
    *was_open = game.study().is_some();
    let Some(study) = game.study() else { return };
    if is_new {
        (*tools, selection.by_keys) = default();
        if !keeps_tab {
            *tab = first_tab(study);
        } else if *tab == StudyTab::Explorer {
            requests.write(Request::Explore);
        }
        return;
    }
    if changes.read().any(|change| change.has_become_study) {
        notices.confirm("notice-new-study", Ok(()));
    }
    let flip = Request::EditStudy(StudyEdit::Flip(viewpoint.flipped));
    if viewpoint.is_changed() && game.allows(&flip) {
        requests.write(flip);
    }
}

fn first_tab(study: &Study) -> StudyTab {
    if study.name().is_some() && study.verdicts().is_none() {
        StudyTab::Engine
    } else {
        StudyTab::Review
    }
}
