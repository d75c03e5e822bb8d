//! Takes a class list, and shows what was read before anybody is added.

use bevy::prelude::*;
use bevy_egui::egui::{Margin, RichText, ScrollArea, TextEdit, Ui, vec2};

use super::{
    LONGEST_LIST, PupilDraft, School,
    screens::{ADD_PUPILS_SCREEN, CLASS_SCREEN},
};
use crate::{
    app::{
        art::Icon,
        base::{AppSystems, Navigation, Notices, Players, Redraw, Screen, shown_name},
        platform::DesktopRequest,
        widgets::{GAP, Gui, TOUCH_SIZE, column_width, plain, strong, turn_pages},
    },
    players::Name,
    school::{
        class_list,
        classes::{Class, Intake, Known},
    },
    text::Texts,
};

const ROW_HEIGHT: f32 = 22.0;

pub(super) fn plugin(app: &mut App) {
    let show = show_add_pupils.run_if(in_state(ADD_PUPILS_SCREEN));
    app.add_systems(Update, show.in_set(AppSystems::Screens));
}

/// What adding the draft would do.
#[derive(Default)]
struct Preview {
    intakes: Vec<Intake>,
    revision: u64,
}

fn show_add_pupils(
    gui: Res<Gui>,
    screen: Res<State<Screen>>,

    mut draft: ResMut<PupilDraft>,
    mut preview: Local<Preview>,
    mut school: ResMut<School>,
    mut players: ResMut<Players>,
    mut notices: ResMut<Notices>,
    mut redraw: ResMut<Redraw>,
    mut navigation: Navigation,
    mut desktop: MessageWriter<DesktopRequest>,
) {
    if screen.is_changed() || preview.revision != draft.revision {
        *preview = Preview {
            intakes: Intake::plan(&draft.list.names, school.chosen, &school.classes, &players),
            revision: draft.revision,
        };
    }
    let (class, mut is_confirmed) = (school.chosen_class().cloned(), false);
    let heading = if class.is_some() {
        "add-pupils"
    } else {
        "new-class"
    };
    let page = &mut gui.page(heading, &mut navigation, |ui, _| {
        let count = preview
            .intakes
            .iter()
            .filter(|one| !one.is_in_class())
            .count();
        let text = gui.texts.with("add-them", [("count", count.into())]);
        let add = gui.named_button("add-them", text).beside(Icon::Check);
        is_confirmed = add.main(count > 0).enabled(count > 0).show(ui);
    });
    let number = school.classes.classes.len() + 1;
    let usual_name = gui.texts.with("class-unnamed", [("number", number.into())]);
    page.columns(2, |columns| {
        columns[0].vertical(|ui| {
            if class.is_none() {
                gui.field(
                    ui,
                    "class-name",
                    &mut draft.class_name,
                    gui.texts.get("class-name"),
                );
            }
            desktop.write_batch(source_buttons(ui, &gui));
            if names_field(ui, &gui, &mut draft.text) {
                draft.read_text();
                redraw.request();
            }
        });
        columns[1].vertical(|ui| {
            gui.card(ui, |ui| {
                show_preview(ui, &gui, &draft, &mut preview.intakes)
            })
        });
    });
    if !is_confirmed {
        return;
    }
    let name = Name::new(&draft.class_name).or(Name::new(&usual_name));
    let class = class.unwrap_or_else(|| Class::new(name.expect("the usual name is one")));
    let admitted = Intake::admit(
        &mut preview.intakes,
        &class,
        &mut school.classes,
        &mut players,
    );
    if admitted.is_ok() {
        school.chosen = Some(class.id);
        draft.clear();
        navigation.go(CLASS_SCREEN);
    }
    notices.report("notice-pupils-not-added", admitted);
}

fn source_buttons(ui: &mut Ui, gui: &Gui) -> Option<DesktopRequest> {
    let (width, mut request) = (column_width(ui, 2), None);
    ui.horizontal_top(|ui| {
        for (key, icon, asked) in [
            ("paste", Icon::Paste, DesktopRequest::ReadClipboard),
            (
                "open-list",
                Icon::Import,
                DesktopRequest::open_file(Some((
                    gui.texts.get("file-kind-list"),
                    class_list::EXTENSIONS.into(),
                ))),
            ),
        ] {
            if gui.button(key).beside(icon).width(width).show(ui) {
                request = Some(asked);
            }
        }
    });
    request
}

/// It takes the height that is left. Returns whether the text was changed.
fn names_field(ui: &mut Ui, gui: &Gui, text: &mut String) -> bool {
    let height = ui.available_height();
    let edit = TextEdit::multiline(text)
        .id_salt("names")
        .hint_text(gui.texts.get("names-hint"))
        .char_limit(LONGEST_LIST)
        .margin(Margin::symmetric(12, 10));
    let shown = ScrollArea::vertical().id_salt("names").show(ui, |ui| {
        let rows =
            ((height - 24.0) / ui.fonts_mut(|fonts| fonts.row_height(&plain(16.0)))) as usize;
        ui.add(
            edit.desired_rows(rows.max(1))
                .desired_width(ui.available_width()),
        )
    });
    let mut response = shown.inner;
    response.rect = response.rect.intersect(shown.inner_rect);
    gui.register(ui, "names", &response);
    response.changed()
}

fn show_preview(ui: &mut Ui, gui: &Gui, draft: &PupilDraft, intakes: &mut [Intake]) {
    let count = gui
        .texts
        .with("names-read", [("count", intakes.len().into())]);
    ui.label(RichText::new(count).font(strong(17.0)));
    let area = ScrollArea::vertical().id_salt("preview").auto_shrink(false);
    area.show(ui, |ui| {
        turn_pages(ui);
        if let Some(fault) = &draft.fault {
            let cause = RichText::new(fault.describe(gui.texts.language()));
            ui.label(cause.color(gui.colour(|menu| menu.warning)));
        } else if intakes.is_empty() {
            gui.note(ui, gui.texts.get("names-preview-hint"));
        } else if !draft.list.left_out.is_empty() {
            gui.note(ui, gui.texts.left_out(&draft.list.left_out));
        }
        ui.spacing_mut().item_spacing.y = GAP / 2.0;
        for (index, intake) in intakes.iter_mut().enumerate() {
            let (_, row) = ui.allocate_space(vec2(ui.available_width(), ROW_HEIGHT));
            let text = format!("{}.  {}", index + 1, shown_name(intake.name.as_str()));
            let ink = gui.colour(|menu| menu.text);
            gui.paint_fitted_line(ui, row.left_center(), &text, plain(16.0), ink, row.width());
            if let Some(text) = namesake_text(intake, gui.texts) {
                let button = gui.named_button(&format!("namesake-{}", index + 1), text);
                let button = button.beside(Icon::Flip).width(row.width());
                intake.is_namesake ^= button.height(TOUCH_SIZE).show(ui);
            }
        }
    });
}

fn namesake_text(intake: &Intake, texts: &Texts) -> Option<String> {
    Some(match &intake.namesake.as_ref()?.1 {
        _ if !intake.is_namesake => texts.get("namesake-new"),
        Known::InThisClass => texts.get("namesake-in-this-class"),
        Known::InNoClass => texts.get("namesake-player"),
        Known::InClass(class) => texts.with(
            "namesake-in-class",
            [("class", shown_name(class.as_str()).into())],
        ),
    })
}
