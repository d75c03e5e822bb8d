//! Gives a screen reader each frame and its announcements, and takes its requests.

use std::{collections::VecDeque, time::Duration};

use bevy::prelude::*;
use bevy_egui::egui::{
    Id, LayerId, Order, Stroke, StrokeKind,
    accesskit::{ActionRequest, NodeId, TreeUpdate},
};

use super::{
    CORNER, Gui,
    gui::finish_frame,
    narration::read_aloud,
    outline::{BoardOutline, Outline},
    reader_focus::Focus,
    reader_tree::{NodeIds, TreeBuilder},
};
use crate::app::base::{AppSystems, Redraw, Screen, Waker};

/// A screen reader may come for an announcement's words a little later.
const KEPT_ANNOUNCEMENTS: usize = 4;
/// A screen reader breaks off to say what has come into focus, so announcements wait this long.
const FOCUS_FIRST: Duration = Duration::from_millis(400);
/// It takes longer over a new screen.
const HEADING_FIRST: Duration = Duration::from_millis(1000);

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<ScreenReader>().add_systems(
        Update,
        (
            follow_reader
                .after(AppSystems::Prepare)
                .before(AppSystems::Shortcuts),
            publish
                .in_set(AppSystems::RequestRedraw)
                .after(read_aloud)
                .before(finish_frame),
        ),
    );
}

/// What has asked for the tree.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Client {
    Reader,
    /// Orca before version 45, which speaks no live region.
    OldOrca,
    /// A later one, which reads only the text of a heading, where AccessKit gives it a name.
    Orca,
    /// One that does not speak, such as a touch keyboard or voice control.
    Silent,
}

#[derive(Resource, Default)]
pub struct ScreenReader {
    pub client: Option<Client>,
    /// One is carried out in each frame.
    pub requests: VecDeque<ActionRequest>,
    /// The whole tree, until it has been passed on.
    pub update: Option<TreeUpdate>,
    pub root: u64,
    outline: Option<Outline>,
    focus: Focus,
    news: Vec<String>,
    announcements: VecDeque<(usize, String)>,
    /// With its name.
    in_focus: Option<(Id, String)>,
    quiet_until: Duration,
    /// The focus has not moved since the latest announcement.
    is_latest_here: bool,
    ids: NodeIds,
    alerts: Vec<String>,
}

fn follow_reader(
    mut reader: ResMut<ScreenReader>,
    mut gui: ResMut<Gui>,
    mut screens: MessageReader<StateTransitionEvent<Screen>>,
    mut redraw: ResMut<Redraw>,
) {
    let reader = &mut *reader;
    // A page's tabs enter it afresh. Only the table has then become something else.
    let is_new = |change: &&StateTransitionEvent<Screen>| {
        change.entered != change.exited
            || reader
                .outline
                .as_ref()
                .is_some_and(|last| last.board.is_some() || last.dialog.is_some())
    };
    if screens.read().filter(is_new).count() > 0 {
        (reader.outline, reader.focus) = default();
    }
    if gui.has_reader != reader.client.is_some() {
        gui.has_reader = !gui.has_reader;
        match gui.has_reader {
            true => gui.ctx.enable_accesskit(),
            false => gui.ctx.disable_accesskit(),
        }
        (reader.outline, reader.focus, reader.announcements) = default();
        redraw.request();
    }
    gui.board_request = reader.outline.as_ref().and_then(|outline| {
        let by_keys = reader.focus.follow_keys(outline, &gui);
        let Some(request) = reader.requests.pop_front() else {
            return by_keys;
        };
        redraw.request();
        let target = reader.ids.widget(request.target_node)?;
        reader
            .focus
            .obey(target, request, outline, &gui)
            .or(by_keys)
    });
}

fn publish(
    mut reader: ResMut<ScreenReader>,
    gui: Res<Gui>,
    time: Res<Time<Real>>,
    waker: Res<Waker>,
) {
    let reader = &mut *reader;
    let Some(outline) = gui.take_outline().filter(|_| !gui.is_measuring()) else {
        return;
    };
    reader.focus.follow(&outline, &gui);
    let item = &outline.items[reader.focus.index()];
    let cursor = outline
        .board
        .as_ref()
        .filter(|_| item.id == BoardOutline::id());
    let (focus, name) = match cursor.and_then(BoardOutline::cursor) {
        Some(place) => (place.id, &*place.name),
        None => (item.id, item.name()),
    };
    if reader.focus.is_by_keys && !item.takes_keys && focus == item.id {
        let ring = Stroke::new(2.0, gui.colour(|menu| menu.accent));
        let painter = gui.ctx.layer_painter(LayerId::new(Order::Tooltip, item.id));
        painter.rect_stroke(item.rect, CORNER / 2.0, ring, StrokeKind::Outside);
    }
    reader.gather_news(&outline);
    if reader
        .in_focus
        .as_ref()
        .is_none_or(|last| (last.0, &*last.1) != (focus, name))
    {
        reader.in_focus = Some((focus, name.into()));
        let wait = if reader.focus.index() == 0 {
            HEADING_FIRST
        } else {
            FOCUS_FIRST
        };
        (reader.quiet_until, reader.is_latest_here) = (time.elapsed() + wait, false);
    }
    if !reader.news.is_empty() && waker.is_due(reader.quiet_until, &time) {
        reader.announce_news();
    }

    let mut tree = TreeBuilder::new(&outline, &mut reader.ids, &gui);
    for (number, words) in &reader.announcements {
        tree.add_announcement(*number, words);
    }
    if reader.client == Some(Client::Orca) {
        tree.disguise_headings();
    }
    if reader.client == Some(Client::OldOrca)
        && let Some((number, words)) = reader
            .announcements
            .back()
            .filter(|_| reader.is_latest_here)
    {
        // It does speak a new description of what is in focus. The space makes a repeat new.
        tree.set_description(focus, words.clone() + &" ".repeat(number % 2));
    }
    reader.update = Some(tree.finish(NodeId(reader.root), focus));
    reader.outline = Some(outline);
}

impl ScreenReader {
    pub(super) fn announce(&mut self, sentences: Vec<String>) {
        self.news.extend(sentences);
    }

    fn gather_news(&mut self, outline: &Outline) {
        let alerts = outline.items.iter().filter(|item| item.is_alert);
        let alerts = Vec::from_iter(alerts.map(|item| item.name().to_owned()));
        let is_new = |alert: &&String| !self.alerts.contains(alert) && !self.news.contains(alert);
        self.news
            .extend(Vec::from_iter(alerts.iter().filter(is_new).cloned()));
        self.alerts = alerts;
        // A screen reader reads a new screen's heading by itself, and all of a new dialog's text.
        let is_new_dialog = outline.dialog.is_some_and(|dialog| {
            self.outline
                .as_ref()
                .is_none_or(|last| last.dialog != Some(dialog))
        });
        let read = &outline.items[..if is_new_dialog {
            outline.items.len()
        } else {
            1
        }];
        let is_read = |news: &String| {
            read.iter()
                .any(|item| item.is_text() && item.name().trim_matches(['“', '”']) == news)
        };
        self.news.retain(|news| !is_read(news));
    }

    fn announce_news(&mut self) {
        let sentences = Vec::from_iter(self.news.drain(..).map(with_full_stop));
        let number = self.announcements.back().map_or(0, |last| last.0 + 1);
        self.announcements.push_back((number, sentences.join(" ")));
        if self.announcements.len() > KEPT_ANNOUNCEMENTS {
            self.announcements.pop_front();
        }
        self.is_latest_here = true;
    }
}

/// A voice pauses only at punctuation.
pub fn with_full_stop(sentence: String) -> String {
    match sentence.ends_with(['.', '!', '?', '…', ':']) {
        true => sentence,
        false => sentence + ".",
    }
}
