//! A move's mark and comment, and the pens.

use bevy_egui::egui::{
    Id, Key, Margin, ScrollArea, Stroke, TextEdit, Ui, WidgetInfo, WidgetType, vec2,
};

use super::context::PanelContext;
use crate::{
    app::{
        art::{Icon, pixels::colour},
        board::ink_colour,
        table::{Request, Study, StudyEdit, StudyTools},
        widgets::{Gui, TOUCH_SIZE, column_width, plain},
    },
    record::{Ink, MoveMark, NodeId},
};

const LONGEST_COMMENT: usize = 4000;
const FIELD_HEIGHT: f32 = 84.0;

/// The comment as it is being typed, which may end in a space.
#[derive(Default)]
pub struct CommentField {
    about: NodeId,
    text: String,
}

pub fn show(
    ui: &mut Ui,
    context: &PanelContext,
    study: &Study,
    tools: &mut StudyTools,
    comment: &mut CommentField,
    requests: &mut Vec<Request>,
) {
    pens(ui, context, tools, requests);
    marks(ui, context, study, requests);
    requests.extend(comment.show(ui, &context.gui, study));
}

fn marks(ui: &mut Ui, context: &PanelContext, study: &Study, requests: &mut Vec<Request>) {
    let (width, given) = (column_width(ui, MoveMark::ALL.len()), study.notes().mark);
    ui.horizontal(|ui| {
        for mark in MoveMark::ALL {
            let edit = StudyEdit::Mark(Some(mark).filter(|&mark| Some(mark) != given));
            let name = format!("mark-{}", <&str>::from(mark));
            let button = context.gui.named_button(&name, mark.text().into());
            let button = button
                .spoken(context.gui.texts.get(&name))
                .width(width)
                .lit(given == Some(mark));
            if button.enabled(study.allows(&edit)).show(ui) {
                requests.push(Request::EditStudy(edit));
            }
        }
    });
}

/// Pressing the pen that is in hand puts it down.
fn pens(ui: &mut Ui, context: &PanelContext, tools: &mut StudyTools, requests: &mut Vec<Request>) {
    let (gui, width) = (&context.gui, column_width(ui, Ink::ALL.len() + 1));
    ui.horizontal(|ui| {
        for ink in Ink::ALL {
            let (key, is_held) = (format!("pen-{}", <&str>::from(ink)), tools.pen == Some(ink));
            let menu = &gui.theme.menu;
            let fill = if is_held { menu.accent } else { menu.button };
            let response = gui.tile(ui, &key, vec2(width, TOUCH_SIZE), fill);
            let (rect, tone) = (response.rect, ink_colour(ink, &gui.theme));
            let rim = Stroke::new(2.0, colour(menu.panel));
            ui.painter().circle(rect.center(), 16.0, colour(tone), rim);
            let frame = rect.shrink2((rect.size() - vec2(18.0, 18.0)) / 2.0);
            gui.paint_icon(ui.painter(), frame, Icon::Edit, colour(tone.offset(1.0)));
            let text = gui.texts.get(&key);
            response.widget_info(|| WidgetInfo::selected(WidgetType::Button, true, is_held, &text));
            if response.on_hover_text(text).clicked() {
                (tools.pen, tools.stroke) = (Some(ink).filter(|_| !is_held), None);
            }
        }
        let clear = Request::EditStudy(StudyEdit::ClearDrawings);
        let button = gui
            .button("clear-drawings")
            .icon_only(Icon::Trash)
            .width(width);
        if button.enabled(context.game.allows(&clear)).show(ui) {
            requests.push(clear);
        }
    });
}

impl CommentField {
    /// A comment is one line, so Enter ends it.
    fn show(&mut self, ui: &mut Ui, gui: &Gui, study: &Study) -> Option<Request> {
        let id = Id::new("comment");
        if self.about != study.at() || !ui.memory(|memory| memory.has_focus(id)) {
            gui.forget_typing(id);
            self.about = study.at();
            self.text = study.notes().comment().unwrap_or_default().into();
        }
        let edit = TextEdit::multiline(&mut self.text)
            .id(id)
            .font(plain(15.0))
            .hint_text(gui.texts.get("comment-hint"))
            .char_limit(LONGEST_COMMENT)
            .return_key(None)
            .desired_rows(3)
            .margin(Margin::symmetric(10, 8));
        let area = ScrollArea::vertical()
            .id_salt(id)
            .min_scrolled_height(FIELD_HEIGHT);
        let shown = area
            .max_height(FIELD_HEIGHT)
            .show(ui, |ui| ui.add(edit.desired_width(ui.available_width())));
        let mut response = shown.inner;
        response.rect = response.rect.intersect(shown.inner_rect);
        gui.register(ui, "comment", &response);
        if response.has_focus() && gui.take_key(Key::Enter) {
            response.surrender_focus();
        }
        let edit = || Request::EditStudy(StudyEdit::Comment(self.about, self.text.clone()));
        response.changed().then(edit)
    }
}
