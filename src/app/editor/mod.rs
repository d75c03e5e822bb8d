//! The board and position editor. The `Rules` resource holds its work, so an impossible edit is
//! simply not made.

mod drafts;
mod edit;
mod eyvan;
mod panel;
mod resize;
mod save_rules;
mod status;
mod surakarta;
mod tool;
mod undo;

use bevy::prelude::*;

use super::{base::AppSystems, board::Target};

use crate::{
    app::{
        base::{Notices, UserFolders},
        board::{BoardTool, ToolClick},
        platform::{Inbox, Incoming, sound::PlaySound},
        play::BoxDiffers,
        table::{CurrentGame, GamePosition, Request, Rules, TableMode, UnsavedWork},
        table_screen::TableSystems,
        widgets::{Gui, is_not_typing},
    },
    record::Record,
    rules::{Game, GameKind, History, RulesFault, RulesSpec, Ruleset, SetupError},
    rules_file,
    theme::Cue,
};
use drafts::Drafts;
use undo::UndoStack;

pub use edit::Edit;
pub use resize::resized;
pub use surakarta::{position_of, stones_of};
pub use tool::{Tab, Tool};

pub(super) fn plugin(app: &mut App) {
    let open = |mut edits: MessageWriter<Edit>| {
        _ = edits.write(Edit::Load(Box::new(rules_file::boxed(GameKind::Eyvan))))
    };
    app.add_systems(
        Update,
        open.run_if(on_message::<BoxDiffers>)
            .in_set(AppSystems::Dialogs),
    );
    app.insert_resource(Editor::new(GameKind::Eyvan, String::new()))
        .add_message::<Edit>();
    app.add_plugins((drafts::plugin, save_rules::plugin, status::plugin));

    app.add_systems(
        Update,
        apply_edit
            .after(AppSystems::Input)
            .before(AppSystems::Referee),
    );
    app.add_systems(
        Update,
        take_pasted_position
            .after(AppSystems::Desktop)
            .before(AppSystems::Input)
            .run_if(in_state(TableMode::Editor)),
    );
    // The owner's own board is what they will want to play on.
    let prefer = |mut editor: ResMut<Editor>| editor.is_default = true;
    app.add_systems(
        Update,
        prefer
            .run_if(on_message::<BoxDiffers>)
            .in_set(AppSystems::Listen),
    );
    app.add_systems(Update, note_unsaved_work.in_set(AppSystems::Save));
    app.add_systems(
        Update,
        panel::show_editor_panel
            .in_set(TableSystems::Panel)
            .run_if(in_state(TableMode::Editor)),
    );
    app.add_systems(
        Update,
        hand_over_tool
            .after(AppSystems::Screens)
            .before(AppSystems::Input),
    );
    app.add_systems(
        Update,
        undo_keys
            .in_set(AppSystems::Shortcuts)
            .run_if(in_state(TableMode::Editor))
            .run_if(is_not_typing),
    );
}

#[derive(Resource)]
pub struct Editor {
    pub tab: Tab,
    pub tool: Tool,
    /// What the rules are called once they differ from those that were loaded.
    pub name: String,
    /// Whether saved rules become the ones that a new game starts with.
    pub is_default: bool,
    /// Why the last edit was not made.
    pub error: Option<EditError>,
    pub undo_stack: UndoStack,
    /// Rules that were loaded or saved, and so would not be lost.
    stored_rules: Vec<RulesSpec>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum EditError {
    Rules(RulesFault),
    Setup(SetupError),
}

impl Editor {
    fn new(kind: GameKind, name: String) -> Self {
        Self {
            tab: Tab::Board,
            tool: Tool::first(kind, Tab::Board),
            name,
            is_default: false,
            error: None,
            undo_stack: default(),
            stored_rules: Vec::new(),
        }
    }

    pub fn named(&self, mut spec: RulesSpec) -> RulesSpec {
        match &mut spec {
            RulesSpec::Eyvan(spec) => spec.name = self.name.trim().into(),
            RulesSpec::Surakarta(spec) => spec.name = self.name.trim().into(),
        }
        spec
    }

    /// The board as a game to start from. Rules that are not built in take the name as it is now.
    pub fn game(&self, rules: &Rules) -> History {
        self.renamed(rules.history())
    }

    fn renamed(&self, board: &History) -> History {
        let game = match Ruleset::new(self.named(board.game().spec())) {
            Ok(renamed) if rules_file::id_of(board.game()).is_none() => renamed,
            _ => board.game().clone(),
        };
        History::from_position(game, *board.position())
    }

    pub fn note_stored(&mut self, spec: RulesSpec) {
        self.stored_rules.push(spec);
    }

    /// A position cannot be saved, only played from.
    fn is_unsaved(&self, board: &History) -> bool {
        let spec = self.named(board.game().spec());
        *board.position() != board.game().start()
            || !self
                .stored_rules
                .iter()
                .any(|stored| self.named(stored.clone()) == spec)
    }

    fn unsaved_boards<'a>(&'a self, rules: &'a Rules) -> impl Iterator<Item = &'a History> {
        let boards = self
            .undo_stack
            .put_aside(rules.history())
            .chain([rules.history()]);
        boards.filter(|board| self.is_unsaved(board))
    }

    /// Starts afresh from these rules, and then from any drafts. Returns the board to show.
    fn open(&mut self, rules: Ruleset, drafts: Vec<History>, name: String) -> History {
        *self = Self::new(rules.kind(), name);
        self.note_stored(rules.spec());
        let mut board = History::new(rules);
        for draft in drafts {
            if rules_file::id_of(draft.game()).is_none() {
                self.name = draft.game().name().into();
            }
            self.undo_stack.push(&std::mem::replace(&mut board, draft));
        }
        self.tool = Tool::first(board.game().kind(), self.tab);
        board
    }

    /// `None` if the edit changes nothing.
    fn edited(&mut self, edit: Edit, rules: &Rules) -> Result<Option<History>, EditError> {
        match edit {
            Edit::Undo => Ok(self.undo_stack.undo(rules.history())),
            Edit::Redo => Ok(self.undo_stack.redo(rules.history())),
            Edit::Load(game) => {
                self.note_stored(game.spec());
                Ok(Some(History::new(*game)))
            }
            Edit::Rules(spec) => {
                let game = Ruleset::new(self.named(spec))
                    .map_err(|error| EditError::Rules(error.fault))?;
                // A position that has been set up is kept, if the new rules allow it.
                let position =
                    match game.parse_position(&rules.game().position_text(rules.position())) {
                        Ok(kept) if *rules.position() != rules.game().start() => kept,
                        _ => game.start(),
                    };
                Ok(Some(History::from_position(game, position)))
            }
            Edit::Position(position) => Ok(Some(History::from_position(
                rules.game().clone(),
                position.map_err(EditError::Setup)?,
            ))),
            Edit::Click(target) => self
                .click(target, rules)
                .map_or(Ok(None), |edit| self.edited(edit, rules)),
        }
    }

    fn click(&self, target: Target, rules: &Rules) -> Option<Edit> {
        match rules.game_position() {
            GamePosition::Eyvan(game, position) => eyvan::click(self.tool, target, game, position),
            GamePosition::Surakarta(_, position) => {
                surakarta::click(self.tool, target, position, rules.mover())
            }
        }
    }
}

fn note_unsaved_work(
    editor: Res<Editor>,
    rules: Res<Rules>,
    mode: Res<State<TableMode>>,
    mut unsaved: ResMut<UnsavedWork>,
) {
    unsaved.edits = *mode == TableMode::Editor && editor.unsaved_boards(&rules).next().is_some();
}

fn apply_edit(
    mut edits: MessageReader<Edit>,
    mut clicks: MessageReader<ToolClick>,
    mut editor: ResMut<Editor>,
    rules: Res<Rules>,
    mut requests: MessageWriter<Request>,
    mut sounds: MessageWriter<PlaySound>,
    mut drafts: ResMut<Drafts>,
    mut notices: ResMut<Notices>,
    mode: Res<State<TableMode>>,
    folders: Res<UserFolders>,
    gui: Res<Gui>,
) {
    let clicks = clicks.read().map(|ToolClick(target)| Edit::Click(*target));
    let Some(edit) = edits.read().cloned().chain(clicks).last() else {
        return;
    };
    if *mode != TableMode::Editor
        && let Edit::Load(first) = edit
    {
        let drafts = drafts.recover(&folders);
        if !drafts.is_empty() {
            notices.confirm("notice-draft-back", Ok(()));
        }
        let board = editor.open(*first, drafts, gui.texts.get("my-board"));
        requests.write(Request::Edit(Box::new(board)));
        return;
    }
    match editor.edited(edit.clone(), &rules) {
        Ok(Some(history)) => {
            if history.game().kind() != rules.game().kind() {
                editor.tool = Tool::first(history.game().kind(), editor.tab);
            }
            let is_different =
                history.game() != rules.game() || history.position() != rules.position();
            if is_different && !matches!(edit, Edit::Undo | Edit::Redo) {
                editor.undo_stack.push(rules.history());
            }
            editor.error = None;
            requests.write(Request::Edit(Box::new(history)));
        }
        Ok(None) => {}
        Err(error) => {
            editor.error = Some(error);
            sounds.write(PlaySound(Cue::Refusal));
        }
    }
}

fn hand_over_tool(editor: Res<Editor>, mut tool: ResMut<BoardTool>) {
    *tool = BoardTool {
        is_shown: editor.tab != Tab::Rules,
        wall_size: editor.tool.wall_size(),
    };
}

fn undo_keys(gui: Res<Gui>, game: CurrentGame, mut edits: MessageWriter<Edit>) {
    if game.board_is_open() {
        edits.write_batch(gui.take_undo_key([Edit::Undo, Edit::Redo]));
    }
}

/// A position that fits the board is set up on it. Anything else opens as it would elsewhere.
fn take_pasted_position(
    mut inbox: ResMut<Inbox>,
    game: CurrentGame,
    mut edits: MessageWriter<Edit>,
) {
    let rules = game.rules.game();
    inbox.0.retain(|incoming| match incoming {
        Incoming::Text(text)
            if let Some(Ok(study)) = Record::of_position(text, Some(rules))
                && study.history.game() == rules =>
        {
            edits.write(Edit::Position(Ok(*study.history.position())));
            false
        }
        _ => true,
    });
}
