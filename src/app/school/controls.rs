//! What several of the teacher's screens share.

use bevy_egui::egui::{Key, Rect, Ui, Vec2, vec2};

use super::{
    Output,
    screens::{CLASSES_SCREEN, KEEPING_SCREEN, PAPER_SCREEN, TOURNAMENTS_SCREEN},
};
use crate::{
    app::{
        art::Icon,
        base::{Navigation, Screen},
        platform::DesktopRequest,
        widgets::{Gui, Symbol},
    },
    players::Name,
    school::pairing::TIE_LENGTHS,
    storage::spreadsheet::{Dialect, Spreadsheet},
};

const TILE_HEIGHT: f32 = 68.0;

/// The page of one of the tabs.
pub fn home_page(
    gui: &Gui,
    mut tab: Screen,
    navigation: &mut Navigation,
    actions: impl FnOnce(&mut Ui, &mut Navigation),
) -> Ui {
    let mut page = gui.page("teacher", navigation, actions);
    let tabs = [
        ("classes", CLASSES_SCREEN),
        ("tournaments", TOURNAMENTS_SCREEN),
        ("paper", PAPER_SCREEN),
        ("keeping", KEEPING_SCREEN),
    ];
    if gui.choice(&mut page, &mut tab, &tabs) {
        navigation.go(tab);
    }
    page
}

/// A row of a list, with a heading and a line below it. Returns whether it was pressed.
pub fn list_tile(
    ui: &mut Ui,
    gui: &Gui,
    name: &str,
    width: f32,
    symbol: Symbol,
    [heading, details]: [&str; 2],
) -> bool {
    let response = gui.tile(ui, name, vec2(width, TILE_HEIGHT), gui.theme.menu.panel);
    let picture = Rect::from_min_size(response.rect.min, Vec2::splat(TILE_HEIGHT)).shrink(12.0);
    gui.paint_symbol(ui, picture, symbol, gui.colour(|menu| menu.accent));
    gui.paint_two_lines(ui, picture, response.rect, [heading, details]);
    response.clicked()
}

/// Asks for a new name. Returns it once it is saved.
pub fn ask_for_name(
    gui: &Gui,
    [heading, field]: [&str; 2],
    typed: &mut String,
    has_just_opened: bool,
    navigation: &mut Navigation,
) -> Option<Name> {
    let (cancel, save) = gui.dialog(heading, |ui| {
        gui.heading(ui, heading);
        let field = gui.field(ui, field, typed, gui.texts.get(field));
        if has_just_opened {
            field.request_focus();
        }
        let is_named = Name::new(typed).is_ok();
        let is_entered = is_named && field.lost_focus() && gui.take_key(Key::Enter);
        let (cancel, save) = gui.cancel_or_save(ui, is_named);
        (cancel, save || is_entered)
    });
    if cancel || save {
        navigation.close_dialog();
    }
    Name::new(typed).ok().filter(|_| save)
}

/// Chooses of how many games a knockout's tie is the best.
pub fn tie_length_choice(ui: &mut Ui, gui: &Gui, games: &mut usize) {
    let option = |count: usize| {
        (
            format!("best-of-{count}"),
            gui.texts.with("best-of", [("count", count.into())]),
            count,
        )
    };
    gui.choice_with_texts(ui, games, &TIE_LENGTHS.map(option));
    gui.note(ui, gui.texts.get("decider-means"));
}

/// `key` says what the table is. In English there is a second button, for a Turkish Excel.
pub fn export_buttons(
    ui: &mut Ui,
    gui: &Gui,
    key: &'static str,
    sheet: impl Fn() -> Spreadsheet,
) -> Option<DesktopRequest> {
    let own = Dialect::of(gui.texts.language());
    let turkish = (own != Dialect::Turkish).then_some(("export-turkish-csv", Dialect::Turkish));
    let mut request = None;
    for (button, dialect) in [("export-csv", own)].into_iter().chain(turkish) {
        if gui.button(button).beside(Icon::Export).show(ui) {
            request = Some(Output::Table(key, sheet(), dialect).save_dialog(gui.texts));
        }
    }
    request
}
