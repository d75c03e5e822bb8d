//! The field in the status bar into which a move is typed.

use bevy::{ecs::system::SystemParam, prelude::*};
use bevy_egui::egui::{Key, Ui, vec2};

use crate::{
    app::{
        base::{AppSystems, Redraw},
        board::{LastAnswer, Question, Selection},
        table::{CurrentGame, Request, TableMode},
        widgets::{Gui, TOUCH_SIZE, is_not_typing},
    },
    record::notation::{direction_last, examples},
    rules::{History, Move, WallSize},
    text::{Texts, spelling::unaccented},
};

pub const KEY: Key = Key::T;
const WIDTH: f32 = 150.0;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<MoveField>().add_systems(
        Update,
        open_by_key
            .after(AppSystems::Screens)
            .before(AppSystems::Input)
            .run_if(is_not_typing),
    );
}

/// It stays open, move after move, while it has the keys.
#[derive(Resource, Default)]
pub struct MoveField {
    text: Option<String>,
    has_just_opened: bool,
}

impl MoveField {
    pub fn open(&mut self) {
        (self.text, self.has_just_opened) = (Some(String::new()), true);
    }
}

pub fn takes_moves(game: &CurrentGame) -> bool {
    game.mode() != TableMode::Editor
}

/// It runs after the screen has been drawn, or the key's own letter would land in the field.
fn open_by_key(
    gui: Res<Gui>,
    game: CurrentGame,
    mut field: ResMut<MoveField>,
    mut redraw: ResMut<Redraw>,
) {
    if game.board_is_open() && takes_moves(&game) && gui.take_key(KEY) {
        field.open();
        redraw.request();
    }
}

#[derive(SystemParam)]
pub struct TypedMove<'w> {
    field: ResMut<'w, MoveField>,
    pub answer: ResMut<'w, LastAnswer>,
    questions: MessageWriter<'w, Question>,
    requests: MessageWriter<'w, Request>,
}

impl TypedMove<'_> {
    pub fn show(&mut self, ui: &mut Ui, gui: &Gui, game: &CurrentGame, commands: &mut Commands) {
        let MoveField {
            text: Some(text),
            has_just_opened,
        } = &mut *self.field
        else {
            return;
        };
        // The buttons beside it come and go, and must not change its id.
        let room = ui.allocate_space(vec2(WIDTH, TOUCH_SIZE)).1;
        let ui = &mut gui.ui_in(room, "typed-move");
        let field = gui.field(ui, "typed-move", text, gui.texts.get("type-move"));
        if std::mem::take(has_just_opened) {
            field.request_focus();
            commands.queue(|world: &mut World| world.resource_mut::<Selection>().by_keys = true);
            if gui.reads_aloud {
                gui.answer(gui.texts.get("type-move"));
            }
        } else if field.lost_focus() && gui.take_key(Key::Enter) {
            field.request_focus();
            let typed = std::mem::take(text);
            self.enter(typed.trim(), gui, game);
        } else if !gui.ctx.memory(|memory| memory.has_focus(field.id)) {
            self.field.text = None;
        }
    }

    fn enter(&mut self, typed: &str, gui: &Gui, game: &CurrentGame) {
        let (texts, history) = (gui.texts, game.rules.history());
        let is_asked = |one: &Question| one.key().name().eq_ignore_ascii_case(typed);
        if let Some(question) = Question::all_for(history.game().kind()).find(is_asked) {
            self.questions.write(question);
            return;
        }
        let complaint = match read_move(typed, history, texts) {
            _ if typed.is_empty() => {
                self.field.text = None;
                return;
            }
            Some(mv) if game.awaits_person() => {
                self.requests.write(Request::Play(mv));
                return;
            }
            Some(_) if game.rules.verdict().is_some() => texts.get("refusal-game-over"),
            Some(_) if game.table.is_paused() => texts.get("paused"),
            Some(_) => texts.get("not-your-turn"),
            None => texts.with(
                "not-a-move",
                [
                    ("text", typed.into()),
                    ("examples", examples(history.game()).into()),
                ],
            ),
        };
        gui.answer(complaint.clone());
        self.answer.0 = Some(complaint);
        gui.ctx.request_repaint();
    }
}

/// Takes a move as a record does, as the list of moves shows it, and with spaces anywhere.
fn read_move(typed: &str, history: &History, texts: &Texts) -> Option<Move> {
    let bare = |text: &str| String::from_iter(unaccented(text).split_whitespace());
    let typed = bare(typed);
    let in_words = WallSize::BOTH
        .map(Move::TakeFromHand)
        .into_iter()
        .chain([Move::Pass]);
    let canonical = (in_words
        .into_iter()
        .find(|&mv| bare(&texts.notation(mv)) == typed))
    .map(|mv| mv.to_string());
    [canonical, Some(typed.clone()), direction_last(&typed)]
        .into_iter()
        .flatten()
        .find_map(|text| history.parse_move(&text).ok())
}
