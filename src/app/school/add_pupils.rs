//! Takes a class list, and shows what was read before anybody is added.

use bevy::prelude::*;
use bevy_egui::egui::{Id, Margin, RichText, ScrollArea, TextEdit, Ui, UiBuilder};

use super::{
    LONGEST_LIST, PupilDraft, School,
    list_table::{ListTable, Tap},
    screens::{ADD_PUPILS_SCREEN, CLASS_SCREEN, CLASSES_SCREEN},
};
use crate::{
    app::{
        art::Icon,
        base::{AppSystems, Navigation, Players, Redraw, shown_name},
        platform::DesktopRequest,
        widgets::{GAP, Gui, column_width, plain, strong},
    },
    players::Roster,
    school::{class_list, classes::Intake},
    storage::FileError,
    text::Texts,
};

/// The choices take this share of the page's width, and the table the rest.
const CHOICES_SHARE: f32 = 0.36;
/// The field for the names keeps at least this height.
const FIELD_HEIGHT: f32 = 120.0;
const LEAVERS_HEIGHT: f32 = 76.0;

pub(super) fn plugin(app: &mut App) {
    let show = show_add_pupils.run_if(in_state(ADD_PUPILS_SCREEN));
    app.add_systems(Update, show.in_set(AppSystems::Screens));
    app.add_systems(
        OnExit(ADD_PUPILS_SCREEN),
        |mut draft: ResMut<PupilDraft>| draft.abandon(),
    );
}

/// What adding the draft would do, and how that is shown.
#[derive(Default)]
struct Preview {
    intakes: Vec<Intake>,
    table: ListTable,
    /// A line for each class whose pupils come back, with those who do not.
    leavers: Vec<String>,
}

impl Preview {
    fn update(&mut self, draft: &PupilDraft, school: &School, roster: &Roster, texts: &Texts) {
        self.intakes = draft.plan(school, roster, texts);
        self.table.lay_out(draft, &self.intakes);
        let leavers = Intake::leavers(&self.intakes, &school.classes, roster).into_iter();
        let lines = leavers.map(|(class, names)| {
            texts.with(
                "list-leavers",
                [
                    ("class", class.name.as_str().into()),
                    ("names", names.join(", ").into()),
                ],
            )
        });
        self.leavers = lines.collect();
    }
}

fn show_add_pupils(
    gui: Res<Gui>,
    mut draft: ResMut<PupilDraft>,
    mut preview: Local<Preview>,
    mut school: ResMut<School>,
    mut players: ResMut<Players>,
    mut redraw: ResMut<Redraw>,
    mut navigation: Navigation,
    mut desktop: MessageWriter<DesktopRequest>,
) {
    if draft.is_changed() || school.is_changed() {
        preview.update(&draft, &school, &players, gui.texts);
    }
    let mut has_changed = false;
    let fault = draft.fault.clone().or_else(|| {
        preview
            .intakes
            .iter()
            .find_map(|intake| intake.check(&players).err())
    });
    let count: usize = preview.intakes.iter().map(Intake::count).sum();
    let heading = if school.chosen_class().is_some() {
        "add-pupils"
    } else {
        "new-class"
    };
    let mut is_confirmed = false;
    let page = &mut gui.page(heading, &mut navigation, |ui, _| {
        let text = gui.texts.with("add-them", [("count", count.into())]);
        let (add, can_add) = (
            gui.named_button("add-them", text).beside(Icon::Check),
            count > 0 && fault.is_none(),
        );
        is_confirmed = add.main(can_add).enabled(can_add).show(ui);
    });
    let room = page.available_rect_before_wrap();
    let (left, right) = room.split_left_right_at_fraction(CHOICES_SHARE);

    let ui = &mut page.new_child(UiBuilder::new().max_rect(left.with_max_x(left.right() - GAP)));
    desktop.write_batch(source_buttons(ui, &gui));
    let height = ui.available_height()
        - if draft.file.is_none() {
            FIELD_HEIGHT
        } else {
            0.0
        };
    ScrollArea::vertical()
        .id_salt("choices")
        .max_height(height)
        .show(ui, |ui| {
            has_changed |= source_choices(ui, &gui, &mut draft);
            has_changed |= class_choices(ui, &gui, &mut draft, &school, &mut preview.table);
            has_changed |= surname_switch(ui, &gui, &mut draft);
            has_changed |= namesake_switch(ui, &gui, &mut draft, &preview.intakes);
        });
    if draft.file.is_none() && names_field(ui, &gui, &mut draft.text) {
        draft.read_text();
        has_changed = true;
    }

    if has_changed {
        preview.update(&draft, &school, &players, gui.texts);
    }

    gui.card(
        &mut page.new_child(UiBuilder::new().id_salt("table").max_rect(right)),
        |ui| {
            show_summary(ui, &gui, &draft, &school, fault);
            if !preview.leavers.is_empty() {
                ScrollArea::vertical()
                    .id_salt("leavers")
                    .max_height(LEAVERS_HEIGHT)
                    .show(ui, |ui| {
                        ui.label(RichText::new(preview.leavers.join("\n")).font(strong(14.0)))
                    });
            }

            let Some(tap) = preview.table.show(ui, &gui, &draft) else {
                return;
            };
            match tap {
                Tap::Column(table, column) => {
                    draft.change_list(|list| list.toggle_column(table, column))
                }
                Tap::Pupil(place) => draft.change_list(|list| list.toggle_pupil(place)),
                Tap::Beginning(place) => draft.change_list(|list| list.toggle_beginning(place)),
                Tap::Namesake(id, is_namesake) => _ = draft.is_namesake.insert(id, is_namesake),
            }
            gui.ignore_double_click();
            preview.update(&draft, &school, &players, gui.texts);
            has_changed = true;
        },
    );
    if has_changed {
        redraw.request();
    } else if is_confirmed {
        let admit = |intake: Intake| intake.admit(&mut school.classes, &mut players);
        let classes = Vec::from_iter(preview.intakes.drain(..).map(admit));
        school.chosen = classes.first().copied();
        *draft = default();
        navigation.go(if classes.len() == 1 {
            CLASS_SCREEN
        } else {
            CLASSES_SCREEN
        });
    }
}

fn source_buttons(ui: &mut Ui, gui: &Gui) -> Option<DesktopRequest> {
    let (width, mut request) = (column_width(ui, 2), None);
    let lists = (
        gui.texts.get("file-kind-list"),
        class_list::EXTENSIONS.into(),
    );
    ui.horizontal_top(|ui| {
        for (key, icon, asked) in [
            ("paste", Icon::Paste, DesktopRequest::ReadClipboard),
            (
                "open-list",
                Icon::Import,
                DesktopRequest::open_file(Some(lists)),
            ),
        ] {
            if gui.button(key).under(icon).width(width).show(ui) {
                request = Some(asked);
            }
        }
    });
    request
}

/// Offers to close the file, or to bring an abandoned list back. Returns whether either was done.
fn source_choices(ui: &mut Ui, gui: &Gui, draft: &mut PupilDraft) -> bool {
    let width = ui.available_width();
    if let Some(file) = &draft.file {
        let is_closed = gui
            .named_button("close-list", shown_name(file))
            .beside(Icon::Cross)
            .width(width)
            .show(ui);
        if is_closed {
            draft.read_text();
        }
        is_closed
    } else if draft.is_empty()
        && draft.abandoned.is_some()
        && gui
            .button("last-list")
            .beside(Icon::Undo)
            .width(width)
            .show(ui)
    {
        *draft = *draft.abandoned.take().unwrap_or_default();
        true
    } else {
        false
    }
}

/// Which of the list's classes are added, and what becomes of them. Returns whether that has changed.
fn class_choices(
    ui: &mut Ui,
    gui: &Gui,
    draft: &mut PupilDraft,
    school: &School,
    table: &mut ListTable,
) -> bool {
    let mut has_changed = false;
    if draft.classes.len() > 1 {
        gui.heading(ui, "choose-classes");
        ui.horizontal_wrapped(|ui| {
            let is_all = draft.unchosen.is_empty();
            if gui.button("all-classes").lit(is_all).show(ui) {
                draft.unchosen = draft
                    .classes
                    .iter()
                    .filter(|_| is_all)
                    .map(|class| class.begins)
                    .collect();
                has_changed = true;
            }
            for (index, class) in draft.classes.iter().enumerate() {
                let button = gui.named_button(
                    &format!("list-class-{}", index + 1),
                    ListTable::label(index, class),
                );
                if button.lit(draft.is_chosen(class)).show(ui) {
                    if draft.unchosen.remove(&class.begins) {
                        table.scroll_to(class.begins);
                    } else {
                        draft.unchosen.insert(class.begins);
                    }
                    has_changed = true;
                }
            }
        });
    }
    if school.chosen_class().is_some() {
        return has_changed;
    }
    if draft.chosen().count() > 1 {
        has_changed |= gui.switch(ui, "one-class", &mut draft.is_one_class);
    }
    if draft.makes_one_class() {
        let only = draft
            .chosen()
            .next()
            .filter(|class| !class.name.is_empty() && draft.chosen().count() == 1);
        let (hint, before) = (
            only.map_or_else(|| gui.texts.get("class-name"), |class| class.name.clone()),
            draft.class_name.clone(),
        );
        gui.field(ui, "class-name", &mut draft.class_name, hint);
        has_changed |= draft.class_name != before;
    }
    if draft.has_known_name(school, gui.texts) {
        has_changed |= gui.switch(ui, "join-known-class", &mut draft.joins_known);
    }
    has_changed
}

fn surname_switch(ui: &mut Ui, gui: &Gui, draft: &mut PupilDraft) -> bool {
    let Some(table) = draft
        .list
        .tables()
        .iter()
        .find(|table| table.columns.name.len() > 1)
    else {
        return false;
    };
    let mut is_first = table.columns.is_surname_first();
    let is_switched = gui.switch(ui, "surname-first", &mut is_first);
    if is_switched {
        draft.change_list(|list| list.set_surname_first(is_first));
    }
    is_switched
}

/// Answers for all the namesakes at once. Returns whether it was switched.
fn namesake_switch(ui: &mut Ui, gui: &Gui, draft: &mut PupilDraft, intakes: &[Intake]) -> bool {
    let namesakes = || {
        intakes
            .iter()
            .flat_map(|intake| &intake.newcomers)
            .filter(|one| one.namesake.is_some())
    };
    let (count, mut are_known) = (namesakes().count(), namesakes().all(|one| one.is_namesake));
    let text = gui.texts.with("all-namesakes", [("count", count.into())]);
    let is_switched = count > 0 && gui.named_switch(ui, "all-namesakes", text, &mut are_known);
    if is_switched {
        draft
            .is_namesake
            .extend(namesakes().filter_map(|one| Some((one.namesake.as_ref()?.0, are_known))));
    }
    is_switched
}

/// It takes the height that is left. Returns whether the text was changed.
fn names_field(ui: &mut Ui, gui: &Gui, text: &mut String) -> bool {
    let height = ui.available_height();
    let edit = TextEdit::multiline(text)
        .id(Id::new("names"))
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

fn show_summary(
    ui: &mut Ui,
    gui: &Gui,
    draft: &PupilDraft,
    school: &School,
    fault: Option<FileError>,
) {
    let count: usize = draft.classes.iter().map(|class| class.pupils.len()).sum();
    let read = gui.texts.with("names-read", [("count", count.into())]);
    ui.label(RichText::new(read).font(strong(17.0)));
    let warning = match fault {
        Some(fault) => fault.describe(gui.texts.language()),
        None if draft.is_empty() => return gui.note(ui, gui.texts.get("names-preview-hint")),
        None if count == 0 => gui.texts.get("list-mark-names"),
        None if draft.chosen().next().is_none() => gui
            .texts
            .with("list-choose", [("count", draft.classes.len().into())]),
        None if draft.list.unsure_row().is_some() => gui.texts.get("list-check-columns"),
        None if !draft.joins_known && draft.has_known_name(school, gui.texts) => {
            gui.texts.get("list-class-known")
        }
        None => return gui.note(ui, gui.texts.get("list-how")),
    };
    ui.label(
        RichText::new(warning)
            .font(plain(14.0))
            .color(gui.colour(|menu| menu.warning)),
    );
}
