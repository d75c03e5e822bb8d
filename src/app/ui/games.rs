//! "My games": the saved games, with search, import and delete.

use bevy_egui::egui::{Color32, Rect, ScrollArea, Ui, Vec2, vec2};

use super::{
    Desk, Dialog, Kit,
    controls::turn_pages,
    style::{GAP, TARGET, plain, strong},
};
use crate::{
    app::{
        art::{self, Icon},
        play::{Exchange, sides},
    },
    files::{
        Language,
        record::Record,
        store::{self, Summary},
    },
    rules::{ByPlayer, Player},
};

const ROW_HEIGHT: f32 = 84.0;

pub struct Page {
    games: Vec<Summary>,
    query: String,
    /// The indices of the games that match the query.
    found: Vec<usize>,
}

pub(super) fn show(ui: &mut Ui, kit: &Kit, desk: &mut Desk, page: &mut Option<Page>) {
    let Page { games, query, found } = page.get_or_insert_with(|| {
        let games: Vec<_> = store::list(&desk.home).into_iter().map(|game| as_shown(kit, game)).collect();
        Page { found: (0..games.len()).collect(), games, query: String::new() }
    });
    let ui = &mut kit.page(ui, desk, &kit.words.get("games"), |ui, desk| {
        for (key, icon, exchange) in
            [("import", Icon::Import, Exchange::AskImport), ("paste", Icon::Paste, Exchange::AskClipboard)]
        {
            if kit.button(key).with(icon).show(ui) {
                desk.exchanges.write(exchange);
            }
        }
    });
    let before = query.clone();
    kit.field(ui, "search", query, kit.words.get("search"));
    if *query != before {
        *found = (0..games.len()).filter(|&index| games[index].matches(query)).collect();
    }
    if found.is_empty() {
        return kit
            .card(ui, |ui| _ = ui.label(kit.words.get(if games.is_empty() { "no-games" } else { "no-games-found" })));
    }
    ScrollArea::vertical().auto_shrink(false).show_rows(ui, ROW_HEIGHT, found.len(), |ui, rows| {
        turn_pages(ui);
        for row in rows {
            ui.horizontal(|ui| game_row(ui, kit, desk, &games[found[row]], row + 1));
        }
    });
}

/// The search should find the names that are seen, in the language in which they are seen.
fn as_shown(kit: &Kit, game: Summary) -> Summary {
    let names = ByPlayer::from_fn(|player| kit.words.seat(&game.names[player], game.computers[player], player));
    Summary { names, rules_name: kit.words.rules_name(&game.rules_name), ..game }
}

fn game_row(ui: &mut Ui, kit: &Kit, desk: &mut Desk, game: &Summary, number: usize) {
    let size = vec2(ui.available_width() - TARGET - GAP, ROW_HEIGHT);
    let response = kit.tile(ui, &format!("open-{number}"), size, kit.theme.menu.panel);
    let picture = Rect::from_min_size(response.rect.min, Vec2::splat(ROW_HEIGHT)).shrink(6.0);
    let name = |player: Player| game.names[player].clone();
    let (heading, details) = if game.fault.is_some() {
        kit.paint_icon(ui.painter(), picture.shrink(18.0), Icon::Warning, kit.colour(|menu| menu.warning));
        (game.path.file_name().unwrap_or_default().to_string_lossy().into(), kit.words.get("damaged"))
    } else {
        kit.paint_square(ui.painter(), picture, (&game.path, desk.navigation.visit), Color32::WHITE, |side| {
            match Record::load(&game.path, None) {
                Ok(record) => {
                    art::diagram(record.history.game(), record.history.position(), &kit.theme, sides(&record), side)
                }
                Err(_) => art::icon(Icon::Warning, side),
            }
        });
        let format = if kit.words.language == Language::Turkish { "%d.%m.%Y %H:%M" } else { "%Y-%m-%d %H:%M" };
        let outcome =
            game.outcome.map_or_else(|| kit.words.get("unfinished"), |outcome| kit.words.outcome(outcome, name));
        let parts =
            [Some(game.rules_name.clone()), game.date.map(|date| date.format(format).to_string()), Some(outcome)];
        (
            format!("{} – {}", name(Player::One), name(Player::Two)),
            parts.into_iter().flatten().collect::<Vec<_>>().join("  ·  "),
        )
    };
    let (at, width) = (picture.right_center() + vec2(14.0, 0.0), size.x - ROW_HEIGHT - 24.0);
    kit.write(ui, at - vec2(0.0, 13.0), &heading, (strong(18.0), kit.colour(|menu| menu.text)), width);
    kit.write(ui, at + vec2(0.0, 13.0), &details, (plain(15.0), kit.colour(|menu| menu.muted_text)), width);
    if response.clicked() {
        desk.exchanges.write(Exchange::Import(game.path.clone()));
    }
    if kit.named_button(&format!("delete-{number}"), kit.words.get("delete")).only(Icon::Trash).show(ui) {
        desk.navigation.dialog = Some(Dialog::Delete(game.path.clone()));
    }
}
