//! The editor's panel: three tabs, each filled in by the game on the board, and what to do next.

mod controls;
mod eyvan;
mod surakarta;

use bevy::prelude::*;
use bevy_egui::egui::{Ui, UiBuilder};

use super::{Edit, Editor, Tab, Tool, save_rules::SAVE_RULES_DIALOG};
use crate::{
    app::{
        art::Icon,
        base::{GAMES, GameInfo, Navigation, Preferences},
        play::{NEW_GAME_SCREEN, SetUpPosition},
        table::{GamePosition, Request, Rules},
        table_screen::{BUTTON_ROW_HEIGHT, TableLayout},
        widgets::{GAP, Gui, column_width, scrolled},
    },
    record::Record,
    rules::Game,
};

const TABS: [(&str, Tab); 3] = [
    ("tab-board", Tab::Board),
    ("tab-rules", Tab::Rules),
    ("tab-position", Tab::Position),
];

pub fn show_editor_panel(
    gui: Res<Gui>,
    mut layout: ResMut<TableLayout>,
    rules: Res<Rules>,
    preferences: Res<Preferences>,
    mut editor: ResMut<Editor>,
    mut navigation: Navigation,
    mut edits: MessageWriter<Edit>,
    mut set_up: ResMut<SetUpPosition>,
    mut requests: MessageWriter<Request>,
) {
    let ui = &mut gui.ui_in(layout.panel, "editor-panel");
    let kind = rules.game().kind();
    if gui.choice(ui, &mut editor.tab, &TABS) {
        editor.tool = Tool::first(kind, editor.tab);
    }
    let room = ui.available_rect_before_wrap();
    let (body, foot) = room.split_top_bottom_at_y(room.bottom() - BUTTON_ROW_HEIGHT);
    layout.notice_bottom = foot.top() - GAP;
    let body = UiBuilder::new()
        .max_rect(gui.above_notice(body.with_max_y(body.bottom() - GAP)))
        .id_salt(editor.tab);
    scrolled(&mut ui.new_child(body), |ui| {
        let mut chosen = kind;
        if editor.tab == Tab::Board {
            gui.choice(
                ui,
                &mut chosen,
                &GAMES.map(|kind| (GameInfo::of(kind).id, kind)),
            );
        }
        if chosen != kind {
            edits.write(Edit::Load(Box::new(preferences.default_rules(chosen))));
        }
        edits.write_batch(match rules.game_position() {
            GamePosition::Eyvan(game, position) => {
                eyvan::show_tab(ui, &gui, &mut editor, game, position)
            }
            GamePosition::Surakarta(game, position) => {
                surakarta::show_tab(ui, &gui, &mut editor, game, position)
            }
        });
        if editor.tab == Tab::Position {
            let width = column_width(ui, 2);
            let button = |key, icon: Icon| gui.button(key).under(icon).width(width);
            ui.horizontal_top(|ui| {
                if button("first-position", Icon::Reset).show(ui) {
                    edits.write(Edit::Position(Ok(rules.game().start())));
                }
                if button("save-position", Icon::Folder).show(ui) {
                    let record = Record::new(editor.game(&rules));
                    requests.write(Request::SavePosition(Box::new(record)));
                }
            });
        }
    });
    let foot = &mut ui.new_child(UiBuilder::new().max_rect(foot));
    actions(
        foot,
        &gui,
        &rules,
        &editor,
        &mut set_up,
        &mut navigation,
        &mut requests,
    );
}

fn actions(
    ui: &mut Ui,
    gui: &Gui,
    rules: &Rules,
    editor: &Editor,
    set_up: &mut SetUpPosition,
    navigation: &mut Navigation,
    requests: &mut MessageWriter<Request>,
) {
    let is_playable = rules.verdict().is_none();
    ui.horizontal_top(|ui| {
        if gui
            .button("save-rules")
            .under(Icon::Folder)
            .width(column_width(ui, 3).max(gui.caption_width("save-rules")))
            .show(ui)
        {
            navigation.open_dialog(SAVE_RULES_DIALOG);
        }
        let width = column_width(ui, 2);
        if gui
            .button("analyse")
            .under(Icon::Hint)
            .width(width)
            .enabled(is_playable)
            .show(ui)
        {
            requests.write(Request::Analyse(Box::new(Record::new(editor.game(rules)))));
        }
        if gui
            .button("play")
            .under(Icon::Play)
            .width(width)
            .lit(true)
            .enabled(is_playable)
            .show(ui)
        {
            set_up.0 = Some(editor.game(rules));
            navigation.go_for_game(NEW_GAME_SCREEN, rules.game().kind());
        }
    });
}
