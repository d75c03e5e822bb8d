//! Keeps the editor's unsaved boards on disk, since ⌘Q, a log-off and a crash ask nothing.

use bevy::prelude::*;

use super::Editor;
use crate::{
    app::{
        base::{AppSystems, Stored, UserFolders, keep_saved},
        table::{Request, Rules, TableMode, UnsavedWork},
    },
    record::Record,
    rules::History,
    saved_games::{self, GameFile},
    storage::{FileError, Folders, disk},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Drafts>()
        .add_plugins(keep_saved::<Drafts>);
    app.add_systems(Update, follow_editor.in_set(AppSystems::Listen));
}

/// There is at most one for each game.
#[derive(Resource, Default)]
pub struct Drafts {
    drafts: Vec<Draft>,
    /// Drafts that are no longer needed, until their files are deleted.
    dropped: Vec<GameFile>,
}

struct Draft {
    file: GameFile,
    board: History,
    has_changed: bool,
}

impl Drafts {
    /// Takes over what an earlier window has left. Returns its boards, the newest last.
    pub fn recover(&mut self, folders: &Folders) -> Vec<History> {
        for (file, record) in saved_games::free_drafts(folders) {
            if self.of_kind(&record.history).is_none() {
                self.drafts.insert(
                    0,
                    Draft {
                        file,
                        board: record.history,
                        has_changed: false,
                    },
                );
            }
        }
        self.drafts
            .iter()
            .map(|draft| draft.board.clone())
            .collect()
    }

    fn of_kind(&mut self, board: &History) -> Option<&mut Draft> {
        self.drafts
            .iter_mut()
            .find(|draft| draft.board.game().kind() == board.game().kind())
    }

    fn keep_only(&mut self, boards: Vec<History>, folders: &Folders) {
        let is_needless = |draft: &mut Draft| {
            boards
                .iter()
                .all(|board| board.game().kind() != draft.board.game().kind())
        };
        self.dropped.extend(
            self.drafts
                .extract_if(.., is_needless)
                .map(|draft| draft.file),
        );
        for board in boards {
            match self.of_kind(&board) {
                Some(draft) => {
                    draft.has_changed |= (draft.board.game(), draft.board.position())
                        != (board.game(), board.position());
                    draft.board = board;
                }
                None => self.drafts.push(Draft {
                    file: GameFile::fresh(folders.drafts()),
                    board,
                    has_changed: true,
                }),
            }
        }
    }
}

impl Stored for Drafts {
    const FAILURE_KEY: Option<&'static str> = Some("notice-draft-unsaved");

    fn has_unsaved_changes(&self) -> bool {
        !self.dropped.is_empty() || self.drafts.iter().any(|draft| draft.has_changed)
    }

    fn save(&mut self) -> Result<(), FileError> {
        for draft in self.drafts.iter_mut().filter(|draft| draft.has_changed) {
            draft.file.save(&Record::new(draft.board.clone()))?;
            draft.has_changed = false;
        }
        self.dropped
            .iter()
            .try_for_each(|file| disk::delete(file.path()))?;
        self.dropped.clear();
        Ok(())
    }
}

impl Drop for Drafts {
    fn drop(&mut self) {
        self.save_last();
    }
}

fn follow_editor(
    mut drafts: ResMut<Drafts>,
    mut requests: MessageReader<Request>,
    unsaved: Res<UnsavedWork>,
    editor: Res<Editor>,
    rules: Res<Rules>,
    mode: Res<State<TableMode>>,
    folders: Res<UserFolders>,
) {
    // The user has agreed to lose the work, and if that was to quit, no frame follows. While
    // other files are unsaved, the question was about those.
    let is_given_up = requests
        .read()
        .filter(|request| matches!(request, Request::DiscardingWork(_)))
        .count()
        > 0;
    let mut boards = Vec::<History>::new();
    if *mode == TableMode::Editor && (!is_given_up || unsaved.files) {
        for board in editor.unsaved_boards(&rules) {
            boards.retain(|earlier| earlier.game().kind() != board.game().kind());
            boards.push(editor.renamed(board));
        }
    }
    drafts.keep_only(boards, &folders);
}
