//! The first three places, at the end.

use std::time::Duration;

use bevy::prelude::*;
use bevy_egui::egui::{Align2, Color32, CornerRadius, Rect, Ui, Vec2, pos2, vec2};

use crate::{
    app::{
        art::Icon,
        base::{AppSystems, Navigation, Players, Preferences, shown_name},
        platform::{DesktopRequest, sound::PlaySound},
        school::{
            OpenTournament, Output,
            screens::{PODIUM_SCREEN, STANDINGS_SCREEN},
        },
        widgets::{GAP, Gui, Symbol, TOUCH_SIZE, centred, column_width, plain, strong},
    },
    school::pairing::{PODIUM_PLACES, Standing},
    theme::Cue,
};

/// From left to right: which of the three steps stands there, and its share of the height.
const STEPS: [(usize, f32); PODIUM_PLACES] = [(1, 0.29), (0, 0.39), (2, 0.21)];
/// Gold, silver and bronze.
const METALS: [Color32; PODIUM_PLACES] = [
    Color32::from_rgb(232, 185, 58),
    Color32::from_rgb(196, 202, 210),
    Color32::from_rgb(205, 140, 86),
];
const ON_METAL: Color32 = Color32::from_rgb(45, 32, 12);
/// Any more who share a step are only counted.
const MOST_NAMES: usize = 4;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<EnteredAt>()
        .add_systems(OnEnter(PODIUM_SCREEN), celebrate);
    let show = show_podium.run_if(in_state(PODIUM_SCREEN));
    app.add_systems(Update, show.in_set(AppSystems::Screens));
}

#[derive(Resource, Default)]
struct EnteredAt(Duration);

fn celebrate(
    open: Res<OpenTournament>,
    time: Res<Time<Real>>,
    mut entered_at: ResMut<EnteredAt>,
    mut players: ResMut<Players>,
    mut sounds: MessageWriter<PlaySound>,
) {
    entered_at.0 = time.elapsed();
    sounds.write(PlaySound(Cue::Win));
    for standing in steps(&open.standings).into_iter().flatten() {
        if let Some(id) = open.players()[standing.entrant.index()].profile {
            players.fetch(id);
        }
    }
}

/// Those who share a place share a step.
fn steps(standings: &[Standing]) -> Vec<&[Standing]> {
    let places = standings.chunk_by(|one, other| one.rank == other.rank);
    places
        .take_while(|tied| tied[0].rank <= PODIUM_PLACES)
        .collect()
}

fn show_podium(
    gui: Res<Gui>,
    open: Res<OpenTournament>,
    players: Res<Players>,
    preferences: Res<Preferences>,
    entered_at: Res<EnteredAt>,
    time: Res<Time<Real>>,
    mut navigation: Navigation,
    mut desktop: MessageWriter<DesktopRequest>,
) {
    let title = shown_name(open.name.as_str());
    let page = &mut gui.titled_page("podium", &title, &mut navigation, |_, _| {});
    let (_, stage) = page.allocate_space(page.available_size() - Vec2::Y * (TOUCH_SIZE + GAP));
    let steps = steps(&open.standings);
    let width = stage.width() / PODIUM_PLACES as f32;
    // Ties can leave fewer than three steps.
    let margin = (stage.width() - width * steps.len() as f32) / 2.0;
    let taken = STEPS
        .iter()
        .filter_map(|&(step, share)| Some((steps.get(step)?, share)));
    for (slot, (tied, share)) in taken.enumerate() {
        let corner = stage.min + Vec2::X * (margin + width * slot as f32);
        let column =
            Rect::from_min_size(corner, vec2(width, stage.height())).shrink2(vec2(2.0, 0.0));
        paint_step(page, &gui, &open, &players, column, share, tied);
    }
    let places = steps.into_iter().flatten().take(2 * MOST_NAMES);
    gui.narrate(places.map(|one| format!("{}. {}", one.rank, open.label(one.entrant))));

    let width = column_width(page, 2);
    page.horizontal(|ui| {
        if gui
            .button("standings")
            .beside(Icon::Chart)
            .width(width)
            .show(ui)
        {
            navigation.go(STANDINGS_SCREEN);
        }
        if gui
            .button("certificates")
            .beside(Icon::Printer)
            .main(true)
            .width(width)
            .show(ui)
        {
            desktop.write(Output::Certificates(open.copy()).save_dialog(gui.texts));
        }
    });
    if !preferences.settings.reduced_motion {
        gui.confetti(time.elapsed() - entered_at.0);
    }
}

fn paint_step(
    ui: &Ui,
    gui: &Gui,
    open: &OpenTournament,
    players: &Players,
    column: Rect,
    share: f32,
    tied: &[Standing],
) {
    let (painter, unit) = (ui.painter(), column.height().min(column.width() * 1.7));
    let block = column.with_min_y(column.bottom() - column.height() * share);
    let corners = CornerRadius {
        nw: 12,
        ne: 12,
        ..CornerRadius::ZERO
    };
    painter.rect_filled(block, corners, METALS[tied[0].rank - 1]);
    let at = block.center_top() + Vec2::Y * unit * 0.015;
    let number = painter.text(
        at,
        Align2::CENTER_TOP,
        tied[0].rank,
        strong(unit * 0.11),
        ON_METAL,
    );
    let points = gui.texts.with(
        "points",
        [("points", tied[0].points.with_fraction().into())],
    );
    painter.text(
        number.center_bottom(),
        Align2::CENTER_TOP,
        points,
        plain((unit * 0.04).max(13.0)),
        ON_METAL,
    );

    let mut names = Vec::from_iter(
        tied.iter()
            .take(MOST_NAMES)
            .map(|one| open.label(one.entrant).to_owned()),
    );
    names.extend((tied.len() > MOST_NAMES).then(|| format!("+{}", tied.len() - MOST_NAMES)));
    let size = unit * if tied.len() == 1 { 0.068 } else { 0.046 };
    let ink = gui.colour(|menu| menu.text);
    let galley = painter.layout_job(centred(
        &names.join("\n"),
        strong(size),
        ink,
        column.width() - GAP,
    ));
    let top = pos2(column.center().x, block.top() - GAP - galley.size().y);
    painter.galley(top, galley, ink);

    let shown = tied.len().min(MOST_NAMES);
    let side = (unit * 0.24)
        .min(column.width() / shown as f32)
        .min(top.y - column.top() - GAP)
        .max(0.0);
    for (index, standing) in tied.iter().take(shown).enumerate() {
        let id = open.players()[standing.entrant.index()].profile;
        let symbol = id
            .and_then(|id| players.get(id))
            .map_or(Icon::Trophy.into(), Symbol::from);
        let corner = top + vec2(side * (index as f32 - shown as f32 / 2.0), -side - GAP);
        let frame = Rect::from_min_size(corner, Vec2::splat(side));
        gui.paint_symbol(ui, frame, symbol, gui.colour(|menu| menu.accent));
    }
}
