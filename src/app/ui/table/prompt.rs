//! The strip beside the board that talks to the players, with the buttons that answer it.

use std::f32::consts::PI;

use bevy_egui::egui::{
    Align, Layout, Rect, Stroke, TextFormat, Ui, UiBuilder, Vec2, epaint::TextShape, text::LayoutJob, vec2,
};

use super::{Desk, Kit, talk};
use crate::{
    app::{
        art::Icon,
        pixels::colour,
        play::Request,
        ui::style::{plain, strong},
    },
    files::lessons::exercises,
    rules::{Move, Player},
};

/// Face to face, each `reader` has a strip of their own, and only the mover's has buttons.
pub fn show(ui: &mut Ui, kit: &Kit, desk: &mut Desk, rect: Rect, reader: Option<Player>, is_upside_down: bool) {
    ui.painter().rect_filled(rect, 0, kit.colour(|menu| menu.panel));
    let is_addressed = reader.is_none_or(|reader| reader == desk.rules.mover());
    let talk =
        if is_addressed || desk.rules.verdict().is_some() { talk::now(kit, desk) } else { talk::waiting(kit, desk) };
    let edge = match desk.rules.verdict() {
        None if is_addressed && desk.sitting.is_match() => {
            colour(desk.rules.sides()[desk.rules.mover()].colour(&kit.theme))
        }
        _ => kit.colour(|menu| menu.border),
    };
    ui.painter().hline(
        rect.x_range(),
        if is_upside_down { rect.bottom() - 2.0 } else { rect.top() + 2.0 },
        Stroke::new(4.0, edge),
    );

    let inside = rect.shrink2(vec2(14.0, 0.0));
    let layout =
        if is_upside_down { Layout::left_to_right(Align::Center) } else { Layout::right_to_left(Align::Center) };
    let row = &mut ui.new_child(UiBuilder::new().max_rect(inside).layout(layout));
    if is_addressed {
        answers(row, kit, desk, is_upside_down);
    }
    let room = row.available_width() - 58.0;

    let (sign, start, angle) =
        if is_upside_down { (-1.0, inside.right_center(), PI) } else { (1.0, inside.left_center(), 0.0) };
    let ink = if talk.is_warning { kit.colour(|menu| menu.warning) } else { kit.colour(|menu| menu.text) };
    let frame = Rect::from_center_size(start + vec2(21.0, 2.0) * sign, Vec2::splat(40.0));
    kit.paint_symbol(ui, frame, talk.symbol, if talk.is_warning { ink } else { kit.colour(|menu| menu.accent) });
    // Long sentences in a narrow window are set smaller, since the board must not move to make room.
    let set = |(large, small): (f32, f32)| {
        let mut job = LayoutJob::simple(talk.headline.clone(), strong(large), ink, room.max(40.0));
        if !talk.detail.is_empty() {
            let format = TextFormat::simple(plain(small), kit.colour(|menu| menu.muted_text));
            job.append(&format!("\n{}", talk.detail), 0.0, format);
        }
        job.wrap.max_rows = 4;
        ui.painter().layout_job(job)
    };
    let fitting =
        [(20.0, 15.0), (17.0, 14.0)].into_iter().map(set).find(|galley| galley.size().y <= rect.height() - 8.0);
    let galley = fitting.unwrap_or_else(|| set((14.0, 12.0)));
    let corner = start + vec2(54.0, 2.0 - galley.size().y / 2.0) * sign;
    ui.painter().add(TextShape::new(corner, galley, ink).with_angle(angle));
}

fn answers(ui: &mut Ui, kit: &Kit, desk: &mut Desk, is_upside_down: bool) {
    let button = |name, key| kit.named_button(name, kit.words.get(key)).upside_down(is_upside_down);
    let can_pass =
        desk.sitting.awaits_person(&desk.rules) && desk.rules.history().check(Move::Pass).is_ok() && !desk.busy.0;
    if let Some(mv) = desk.grip.pending {
        let is_confirmed = button("confirm", "confirm").with(Icon::Check).lit(true).show(ui);
        if is_confirmed {
            desk.ask(Request::Play(mv));
        }
        if button("cancel", "cancel").only(Icon::Cross).show(ui) || is_confirmed {
            desk.grip.pending = None;
        }
    } else if can_pass {
        let is_forced = desk.rules.bonus().is_none();
        if button("pass", if is_forced { "pass" } else { "decline" }).lit(is_forced).show(ui) {
            desk.ask(Request::Play(Move::Pass));
        }
    } else if desk.sitting.is_match() && desk.sitting.paused && desk.rules.verdict().is_none() {
        if button("go-on", "go-on").with(Icon::Play).lit(true).show(ui) {
            desk.ask(Request::Pause(false));
        }
    } else if let Some(practice) = desk.sitting.practice().filter(|practice| practice.finished.is_some()) {
        let next = exercises().iter().skip_while(|other| other.id != practice.exercise.id).nth(1);
        let next = next.filter(|next| next.game == practice.exercise.game);
        if button("next", "next").with(Icon::Play).lit(true).show(ui) {
            match next {
                Some(next) => desk.ask(Request::Practise(next)),
                None => desk.go_back(),
            }
        }
    }
}
