//! What the certificates say besides the places: the school, the date and who signs.

use bevy::prelude::*;
use chrono::{Local as LocalTime, NaiveDate};

use crate::{
    app::{
        base::{AppSystems, Dialog, Navigation},
        school::{OpenTournament, Output, School, screens::LETTERHEAD_DIALOG},
        widgets::Gui,
    },
    paper::read_date,
    school::classes::Letterhead,
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<CertificateDate>();
    app.add_systems(
        Update,
        ask_for_letterhead
            .run_if(in_state(LETTERHEAD_DIALOG))
            .in_set(AppSystems::Dialogs),
    );
}

/// Until one is typed it is today. It is not stored, since the next tournament has another.
#[derive(Resource, Default)]
pub struct CertificateDate(Option<NaiveDate>);

impl CertificateDate {
    fn get(&self) -> NaiveDate {
        self.0.unwrap_or(LocalTime::now().date_naive())
    }

    pub fn output(&self, open: &OpenTournament, school: &School) -> Output {
        Output::Certificates(
            open.copy(),
            school.classes.letterhead.clone().unwrap_or_default(),
            self.get(),
        )
    }
}

fn ask_for_letterhead(
    gui: Res<Gui>,
    dialog: Res<State<Dialog>>,
    mut typed: Local<[String; 4]>,
    mut date: ResMut<CertificateDate>,
    mut school: ResMut<School>,
    mut navigation: Navigation,
) {
    let today = date.get().format(&gui.texts.get("day-format")).to_string();
    if dialog.is_changed() {
        let Letterhead {
            school,
            signers: [teacher, head],
        } = school.classes.letterhead.clone().unwrap_or_default();
        *typed = [school, teacher, head, today.clone()];
    }
    let (cancel, save) = gui.dialog("letterhead", |ui| {
        gui.heading(ui, "letterhead");
        for (key, text) in [
            "school-name",
            "teacher-name",
            "head-name",
            "certificate-date",
        ]
        .into_iter()
        .zip(&mut *typed)
        {
            gui.field(ui, key, text, gui.texts.get(key));
        }
        let is_date = read_date(&typed[3]).is_some();
        gui.note(
            ui,
            if is_date {
                gui.texts.get("letterhead-kept")
            } else {
                gui.texts.with("date-example", [("date", today.into())])
            },
        );
        gui.cancel_or_save(ui, is_date)
    });
    if save {
        let [name, teacher, head, day] = typed.clone().map(|text| text.trim().to_owned());
        let letterhead = Letterhead {
            school: name,
            signers: [teacher, head],
        };
        date.0 = read_date(&day);
        school
            .classes
            .change(move |classes| classes.letterhead = Some(letterhead.clone()));
    }
    if cancel || save {
        navigation.close_dialog();
    }
}
