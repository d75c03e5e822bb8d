//! Adds, renames and deletes a player.

use bevy::prelude::*;
use bevy_egui::egui::{Key, Ui};

use super::{
    Deletions, ERASE_DIALOG, PLAYER_SCREEN, PLAYERS_SCREEN, ToErase, handover::CLAIM_DIALOG,
};
use crate::{
    app::{
        base::{AppSystems, Dialog, Navigation, Players, Screen},
        widgets::{Answer, Gui, Symbol, column_width},
    },
    players::{Change, Helper, Name, NameFault, Picture},
    storage::Fault,
};

pub const EDIT_PLAYER_DIALOG: Dialog = Dialog("edit-player");
pub const DELETE_PLAYER_DIALOG: Dialog = Dialog("delete-player");

const PICTURES_IN_A_ROW: usize = 6;

pub(super) fn plugin(app: &mut App) {
    let dialogs = (
        edit_player.run_if(in_state(EDIT_PLAYER_DIALOG)),
        ask_to_delete.run_if(in_state(DELETE_PLAYER_DIALOG)),
    );
    app.init_resource::<PlayerForm>()
        .add_systems(Update, dialogs.in_set(AppSystems::Dialogs));
}

/// Set by whoever opens `EDIT_PLAYER_DIALOG`.
#[derive(Resource, Default)]
pub struct PlayerForm {
    is_new: bool,
    name: String,
    picture: Picture,
    reads_aloud: bool,
}

impl PlayerForm {
    pub fn for_new(players: &Players) -> Self {
        Self {
            is_new: true,
            name: String::new(),
            picture: players.spare_picture(),
            reads_aloud: players.is_guest() && players.present().helpers.read_aloud,
        }
    }

    pub fn for_present(players: &Players) -> Self {
        let profile = players.present();
        Self {
            is_new: false,
            name: profile.name.clone(),
            picture: profile.picture,
            reads_aloud: profile.helpers.read_aloud,
        }
    }

    /// A child who cannot type is named after the picture.
    fn name(&self, gui: &Gui) -> Result<Name, NameFault> {
        match Name::new(&self.name) {
            Err(NameFault::Empty) => Name::new(&gui.texts.get(&self.picture.key())),
            name => name,
        }
    }
}

fn edit_player(
    gui: Res<Gui>,
    dialog: Res<State<Dialog>>,
    mut form: ResMut<PlayerForm>,
    mut players: ResMut<Players>,
    mut navigation: Navigation,
) {
    let (is_cancelled, is_saved) = gui.dialog("edit-player", |ui| {
        fill_in(ui, &gui, &mut form, dialog.is_changed())
    });
    if is_cancelled {
        navigation.close_dialog();
    }
    let (true, Ok(name)) = (is_saved, form.name(&gui)) else {
        return;
    };
    if form.is_new {
        let id = players.add(name, form.picture);
        players.choose(id);
        navigation.go(Screen::HOME);
        if players.can_claim(id) {
            navigation.open_dialog(CLAIM_DIALOG);
        }
    } else if !players.is_guest() {
        players.change_present(Change::Rename(name, form.picture));
        navigation.go(PLAYER_SCREEN);
    }
    players.change_present(Change::Switch(Helper::ReadAloud, form.reads_aloud));
}

/// Returns whether it was cancelled, and whether it was saved.
fn fill_in(ui: &mut Ui, gui: &Gui, form: &mut PlayerForm, has_opened: bool) -> (bool, bool) {
    gui.heading(ui, "name-and-picture");
    gui.narrate([gui.texts.get("name-and-picture")]);
    // The field gives up the keys as it takes Enter, so this is asked first.
    let is_entered = gui.ctx.text_edit_focused() && ui.input(|input| input.key_pressed(Key::Enter));
    let field = gui.field(
        ui,
        "player-name",
        &mut form.name,
        gui.texts.get(&form.picture.key()),
    );
    gui.name(&field, || gui.texts.get("player-name"));
    if has_opened {
        field.request_focus();
    }
    let side = column_width(ui, PICTURES_IN_A_ROW);
    ui.horizontal_wrapped(|ui| {
        for &picture in Picture::ALL {
            let (key, is_chosen) = (picture.key(), picture == form.picture);
            let caption = gui.texts.get(&key);
            let response =
                gui.medallion(ui, Symbol::Picture(picture), [side; 2], is_chosen, caption);
            gui.register(ui, &key, &response);
            if response.clicked() {
                form.picture = picture;
            }
        }
    });
    gui.switch(ui, "read-aloud", &mut form.reads_aloud);
    let fault = form.name(gui).err();
    if let Some(fault) = fault {
        gui.note(ui, fault.describe(gui.texts));
    }
    let (is_cancelled, is_saved) = gui.cancel_or_save(ui, fault.is_none());
    (is_cancelled, is_saved || is_entered)
}

fn ask_to_delete(
    gui: Res<Gui>,
    mut players: ResMut<Players>,
    mut deletions: ResMut<Deletions>,
    mut commands: Commands,
    mut navigation: Navigation,
) {
    let Some(id) = players.present_id().named() else {
        return navigation.close_dialog();
    };
    let name = gui.texts.profile(players.present());
    let question = gui.texts.with("ask-delete-player", [("name", name.into())]);
    let mut erases = false;
    let is_confirmed = gui.question_with(
        "delete-player",
        question,
        Answer::No,
        &mut navigation,
        |ui| {
            gui.note(ui, gui.texts.get("delete-player-note"));
            erases = gui
                .button("erase-instead")
                .width(ui.available_width())
                .show(ui);
        },
    );
    if is_confirmed {
        let mut deletion = players.delete([id]);
        deletions.start(move |report| deletion.run(report));
        navigation.go(PLAYERS_SCREEN);
    } else if erases {
        let name = gui.texts.profile(players.present());
        commands.insert_resource(ToErase {
            ids: [id].into(),
            name,
            then: PLAYERS_SCREEN,
        });
        navigation.open_dialog(ERASE_DIALOG);
    }
}
