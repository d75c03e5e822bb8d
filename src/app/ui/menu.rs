//! The main menu.

use bevy::prelude::AppExit;
use bevy_egui::egui::{Align, Align2, Layout, Rect, Ui, UiBuilder, Vec2, vec2};

use super::{
    Desk, Kit, Screen,
    button::centred,
    controls::{game_key, share},
    style::{GAP, TARGET, plain, title},
};
use crate::{
    app::{
        art::{Icon, Side},
        editor::Edit,
        play::Exchange,
    },
    files::{
        Language, rules_file,
        store::{self, Summary},
    },
    rules::{GameKind, History, Player},
};

const TITLE_HEIGHT: f32 = 92.0;
const CAPTION_HEIGHT: f32 = 92.0;
const TOOLS_HEIGHT: f32 = 56.0;

pub struct Page {
    unfinished: Option<Summary>,
}

pub(super) fn show(ui: &mut Ui, kit: &Kit, desk: &mut Desk, page: &mut Option<Page>) {
    let page = page.get_or_insert_with(|| Page { unfinished: store::latest_unfinished(&desk.home) });
    kit.paint_backdrop(ui);
    let window = ui.max_rect().shrink(14.0);
    let continue_height = if page.unfinished.is_some() { TARGET + GAP } else { 0.0 };
    let fixed_height = TITLE_HEIGHT + CAPTION_HEIGHT + TOOLS_HEIGHT + continue_height + 4.0 * GAP;
    let picture = (window.height() - fixed_height - 12.0).min(window.width() / 2.0 - 40.0).clamp(40.0, 340.0);
    let size = vec2((2.0 * picture + 72.0).max(600.0).min(window.width()), fixed_height + picture + 12.0);
    let column = &mut ui.new_child(UiBuilder::new().max_rect(Rect::from_center_size(window.center(), size)));

    let (_, top) = column.allocate_space(vec2(size.x, TITLE_HEIGHT));
    let (ink, muted) = (kit.colour(|menu| menu.text), kit.colour(|menu| menu.muted_text));
    column.painter().text(top.center_top() - vec2(0.0, 12.0), Align2::CENTER_TOP, "Eyvan", title(56.0), ink);
    column.painter().text(
        top.center_bottom() - vec2(0.0, 6.0),
        Align2::CENTER_BOTTOM,
        kit.words.get("tagline"),
        plain(17.0),
        muted,
    );
    if let Some(game) = &page.unfinished {
        let [one, two] = Player::BOTH.map(|player| kit.words.seat(&game.names[player], game.computers[player], player));
        let rules = kit.words.rules_name(&game.rules_name);
        let text = kit.words.with("continue", [("rules", rules.into()), ("one", one.into()), ("two", two.into())]);
        if kit.named_button("continue", text).with(Icon::Play).lit(true).width(size.x).show(column) {
            desk.exchanges.write(Exchange::Import(game.path.clone()));
        }
    }
    let card = vec2(share(column, 2), picture + CAPTION_HEIGHT + 16.0);
    column.horizontal(|ui| {
        for kind in [GameKind::Eyvan, GameKind::Surakarta] {
            if game_card(ui, kit, kind, card, picture) {
                desk.go(Screen::NewGame(kind));
            }
        }
    });
    tools(column, kit, desk);
    corner(&mut ui.new_child(UiBuilder::new().max_rect(window).layout(Layout::right_to_left(Align::Min))), kit, desk);
}

fn game_card(ui: &mut Ui, kit: &Kit, kind: GameKind, size: Vec2, picture: f32) -> bool {
    let key = game_key(kind);
    let response = kit.tile(ui, key, size, kit.theme.menu.panel);
    let frame = Align2::CENTER_TOP.anchor_size(response.rect.center_top() + vec2(0.0, 16.0), Vec2::splat(picture));
    kit.paint_diagram(ui.painter(), frame, &sample_game(kind), Side::USUAL);
    let ink = kit.colour(|menu| menu.text);
    ui.painter().text(frame.center_bottom() + vec2(0.0, 3.0), Align2::CENTER_TOP, kit.words.get(key), title(28.0), ink);
    let about = centred(
        &kit.words.get(&format!("{key}-about")),
        plain(14.5),
        kit.colour(|menu| menu.muted_text),
        size.x - 24.0,
    );
    ui.painter().galley(frame.center_bottom() + vec2(0.0, 43.0), ui.painter().layout_job(about), ink);
    response.clicked()
}

/// A game in progress, which shows more of what it is about than its first position does.
pub fn sample_game(kind: GameKind) -> History {
    let moves = match kind {
        GameKind::Eyvan => "d4 f6 d5 c6h e3h f5 g4v b5vs f2hs e7v",
        GameKind::Surakarta => "b2-b3 e5-e4 c2-c3 d5-d4 a2-a3 f5-f4",
    };
    let mut history = History::new(rules_file::built_in(game_key(kind)).expect("each game has built-in rules"));
    moves.split(' ').for_each(|mv| _ = history.play_text(mv).expect("the sample is legal"));
    history
}

fn tools(ui: &mut Ui, kit: &Kit, desk: &mut Desk) {
    let width = share(ui, 5);
    ui.horizontal(|ui| {
        let mut pressed = |key, icon: Icon| kit.button(key).under(icon).width(width).show(ui);
        if pressed("learn", Icon::Learn) {
            desk.go(Screen::Learn(GameKind::Eyvan));
        }
        if pressed("rules", Icon::Book) {
            desk.go(Screen::Rules(GameKind::Eyvan));
        }
        if pressed("games", Icon::Folder) {
            desk.go(Screen::Games);
        }
        if pressed("editor", Icon::Edit) {
            desk.editor.name = kit.words.get("my-board");
            desk.edits.write(Edit::Load(Box::new(desk.preferences.default_rules(GameKind::Eyvan, &desk.home))));
        }
        if pressed("settings", Icon::Gear) {
            desk.go(Screen::Settings);
        }
    });
}

fn corner(ui: &mut Ui, kit: &Kit, desk: &mut Desk) {
    if kit.button("quit").only(Icon::Quit).show(ui) {
        desk.exits.write(AppExit::Success);
    }
    let (key, other) = match kit.words.language {
        Language::Turkish => ("english", Language::English),
        Language::English => ("turkish", Language::Turkish),
    };
    if kit.button(key).with(Icon::Globe).show(ui) {
        desk.preferences.set_language(other);
    }
}
