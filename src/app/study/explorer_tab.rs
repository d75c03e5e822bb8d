//! The moves that the book and the saved games have for this position.

use bevy::{ecs::system::SystemParam, prelude::*};
use bevy_egui::egui::{Align2, ProgressBar, Rect, Ui, Vec2, WidgetInfo, WidgetType, lerp, vec2};

use super::context::PanelContext;
use crate::{
    app::{
        art::{Icon, pixels::colour},
        base::{Navigation, Screen, UserFolders, Waker},
        games::GameIndex,
        table::Request,
        widgets::{GAP, Gui, plain, strong},
    },
    engine::book,
    rules::{Move, Player},
    saved_games::Continuation,
};

const ROW_HEIGHT: f32 = 36.0;
const GAMES_WIDTH: f32 = 76.0;
const NOTATION_WIDTH: f32 = 84.0;
const ICON_SIDE: f32 = 16.0;
const BAR_HEIGHT: f32 = 20.0;

#[derive(SystemParam)]
pub struct ExplorerTab<'w, 's> {
    index: ResMut<'w, GameIndex>,
    folders: Res<'w, UserFolders>,
    waker: Res<'w, Waker>,
    screen: Res<'w, State<Screen>>,
    commands: Commands<'w, 's>,
}

impl ExplorerTab<'_, '_> {
    pub fn open(&mut self) -> Request {
        self.index.refresh(&self.folders, &self.waker);
        Request::Explore
    }

    /// The book's moves come first.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        context: &PanelContext,
        navigation: &mut Navigation,
        requests: &mut Vec<Request>,
    ) {
        // Games may have been imported or deleted meanwhile.
        if self.screen.is_changed() {
            self.index.refresh(&self.folders, &self.waker);
        }
        let (gui, rules, progress) = (&context.gui, &context.game.rules, self.index.progress());
        let in_book = Vec::from_iter(book::moves(rules.history()).iter().map(|entry| entry.mv));
        let played = self.index.continuations(rules);
        let others = played
            .iter()
            .map(|one| one.mv)
            .filter(|mv| !in_book.contains(mv));
        let (moves, mut chosen) = (Vec::from_iter(in_book.iter().copied().chain(others)), None);
        ui.spacing_mut().item_spacing.y = 3.0;
        for (number, &mv) in (1..).zip(&moves) {
            let games = played.iter().find(|one| one.mv == mv);
            ui.horizontal(|ui| {
                if move_tile(ui, context, number, mv, in_book.contains(&mv), games) {
                    requests.push(Request::Play(mv));
                }
                if games.is_some_and(|games| games_tile(ui, gui, number, games.count())) {
                    chosen = games.cloned();
                }
            });
        }
        match progress {
            Some(share) => _ = ui.add(ProgressBar::new(share).desired_height(6.0)),
            None if played.is_empty() => gui.note(ui, gui.texts.get("explorer-no-games")),
            None => {}
        }
        if let Some(games) = chosen {
            self.index
                .show_games(&games, &mut self.commands, navigation);
        }
    }
}

/// Returns whether it was pressed.
fn move_tile(
    ui: &mut Ui,
    context: &PanelContext,
    number: usize,
    mv: Move,
    is_in_book: bool,
    games: Option<&Continuation>,
) -> bool {
    let (gui, size) = (
        &context.gui,
        vec2(ui.available_width() - GAMES_WIDTH - GAP, ROW_HEIGHT),
    );
    let tile = gui.tile(
        ui,
        &format!("explore-{number}"),
        size,
        gui.theme.menu.button,
    );
    let (text, ink) = (gui.texts.notation(mv), gui.colour(|menu| menu.text));
    gui.name(&tile, || {
        let mut parts = vec![context.words.plain_move(mv)];
        parts.extend(is_in_book.then(|| gui.texts.get("book")));
        parts.extend(games.map(|games| {
            gui.texts.with(
                "said-results",
                [
                    ("first", games.wins[Player::One].into()),
                    ("draws", games.draws.into()),
                    ("second", games.wins[Player::Two].into()),
                ],
            )
        }));
        parts.join(", ")
    });
    let (name, rest) = tile
        .rect
        .shrink2(vec2(8.0, 0.0))
        .split_left_right_at_x(tile.rect.left() + NOTATION_WIDTH);
    let room = name.width() - if is_in_book { ICON_SIDE + 4.0 } else { 0.0 };
    gui.paint_fitted_line(ui, name.left_center(), &text, strong(15.0), ink, room);
    if is_in_book {
        let frame = Align2::RIGHT_CENTER
            .anchor_size(name.right_center() - vec2(4.0, 0.0), Vec2::splat(ICON_SIDE));
        gui.paint_icon(
            ui.painter(),
            frame,
            Icon::Book,
            gui.colour(|menu| menu.accent),
        );
    }
    match games {
        Some(games) => results_bar(
            ui,
            context,
            Rect::from_center_size(rest.center(), vec2(rest.width(), BAR_HEIGHT)),
            games,
        ),
        None => {
            let muted = gui.colour(|menu| menu.muted_text);
            gui.paint_fitted_line(
                ui,
                rest.left_center(),
                &gui.texts.get("book"),
                plain(13.0),
                muted,
                rest.width(),
            );
        }
    }
    tile.clicked()
}

/// Each player's wins in their colour, and the draws between them.
fn results_bar(ui: &Ui, context: &PanelContext, bar: Rect, games: &Continuation) {
    let (gui, mut before) = (&context.gui, 0);
    let wins = |player| {
        (
            games.wins[player],
            context.game.rules.sides()[player].colour(&gui.theme),
        )
    };
    for (count, fill) in [
        wins(Player::One),
        (games.draws, gui.theme.menu.border),
        wins(Player::Two),
    ] {
        let [left, right] = [before, before + count]
            .map(|games_so_far| lerp(bar.x_range(), games_so_far as f32 / games.count() as f32));
        let (part, text) = (
            Rect::from_x_y_ranges(left..=right, bar.y_range()),
            count.to_string(),
        );
        ui.painter()
            .with_clip_rect(part.intersect(ui.clip_rect()))
            .rect_filled(bar, 4, colour(fill));
        if gui.text_width(&text, strong(12.0)) < part.width() {
            ui.painter().text(
                part.center(),
                Align2::CENTER_CENTER,
                text,
                strong(12.0),
                colour(fill.offset(1.0)),
            );
        }
        before += count;
    }
}

/// Returns whether it was pressed.
fn games_tile(ui: &mut Ui, gui: &Gui, number: usize, count: usize) -> bool {
    let tile = gui.tile(
        ui,
        &format!("explore-games-{number}"),
        vec2(GAMES_WIDTH - 0.1, ROW_HEIGHT),
        gui.theme.menu.button,
    );
    let (start, ink) = (
        tile.rect.left_center() + vec2(7.0, 0.0),
        gui.colour(|menu| menu.text),
    );
    gui.paint_icon(
        ui.painter(),
        Align2::LEFT_CENTER.anchor_size(start, Vec2::splat(ICON_SIDE)),
        Icon::Folder,
        ink,
    );
    let at = start + vec2(ICON_SIDE + 5.0, 0.0);
    gui.paint_fitted_line(
        ui,
        at,
        &count.to_string(),
        plain(15.0),
        ink,
        tile.rect.right() - at.x - 3.0,
    );
    let text = gui.texts.with("explorer-games", [("count", count.into())]);
    tile.widget_info(|| WidgetInfo::labeled(WidgetType::Button, true, &text));
    tile.on_hover_text(text).clicked()
}
