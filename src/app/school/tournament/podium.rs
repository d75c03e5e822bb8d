//! The first three places, at the end.

use std::time::Duration;

use bevy::prelude::*;
use bevy_egui::egui::{Align2, Color32, CornerRadius, Rect, RichText, Ui, Vec2, pos2, vec2};

use super::{certificates::CertificateDate, standings::teams_line};
use crate::{
    app::{
        art::Icon,
        base::{AppSystems, Navigation, Players, Preferences, shown_name},
        platform::{DesktopRequest, sound::PlaySound},
        school::{
            OpenTournament, School,
            screens::{FINAL_SCREEN, LETTERHEAD_DIALOG, PODIUM_SCREEN, STANDINGS_SCREEN},
        },
        widgets::{GAP, Gui, Symbol, TOUCH_SIZE, column_width, plain, strong},
    },
    school::pairing::{PODIUM_PLACES, Standing, System, Turnout},
    theme::Cue,
};

/// From left to right, the indices of the steps that stand there.
const ORDER: [usize; PODIUM_PLACES] = [1, 0, 2];
/// By place, as shares of the stage. The names are written on the steps, so that none can rise above a better one.
const HEIGHTS: [f32; PODIUM_PLACES] = [0.74, 0.62, 0.5];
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
        .take_while(|tied| {
            tied[0].rank <= PODIUM_PLACES
                && tied[0].rounds.iter().any(|&round| round != Turnout::Away)
        })
        .collect()
}

fn show_podium(
    gui: Res<Gui>,
    open: Res<OpenTournament>,
    players: Res<Players>,
    preferences: Res<Preferences>,
    entered_at: Res<EnteredAt>,
    school: Res<School>,
    date: Res<CertificateDate>,
    time: Res<Time<Real>>,
    mut navigation: Navigation,
    mut desktop: MessageWriter<DesktopRequest>,
) {
    let title = shown_name(open.name.as_str());
    let page = &mut gui.titled_page("podium", &title, &mut navigation, |ui, navigation| {
        if open.table.system() != System::Knockout
            && gui.button("play-final").beside(Icon::Bracket).show(ui)
        {
            navigation.go(FINAL_SCREEN);
        }
    });
    if let Some(line) = teams_line(&open, gui.texts) {
        gui.card(page, |ui| {
            _ = ui.label(RichText::new(line).font(strong(22.0)))
        });
    }
    let (_, stage) = page.allocate_space(page.available_size() - Vec2::Y * (TOUCH_SIZE + GAP));
    let steps = steps(&open.standings);
    let width = stage.width() / PODIUM_PLACES as f32;
    // Ties can leave fewer than three steps.
    let margin = (stage.width() - width * steps.len() as f32) / 2.0;
    for (slot, tied) in ORDER.iter().filter_map(|&step| steps.get(step)).enumerate() {
        let corner = stage.min + Vec2::X * (margin + width * slot as f32);
        let column =
            Rect::from_min_size(corner, vec2(width, stage.height())).shrink2(vec2(2.0, 0.0));
        paint_step(page, &gui, &open, &players, column, tied);
    }
    let places = steps.into_iter().flatten().take(2 * MOST_NAMES);
    gui.narrate(places.map(|one| format!("{}. {}", one.rank, open.label(one.entrant))));

    let width = column_width(page, 3);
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
            .button("letterhead")
            .beside(Icon::Edit)
            .width(width)
            .show(ui)
        {
            navigation.open_guarded_dialog(LETTERHEAD_DIALOG);
        }
        if gui
            .button("certificates")
            .beside(Icon::Printer)
            .main(true)
            .width(width)
            .show(ui)
            && navigation.passes_lock()
        {
            desktop.write(date.output(&open, &school).save_dialog(gui.texts));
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

    tied: &[Standing],
) {
    let (painter, unit) = (ui.painter(), column.height().min(column.width() * 1.7));
    let block = column.with_min_y(column.bottom() - column.height() * HEIGHTS[tied[0].rank - 1]);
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

    let mut names = Vec::from_iter(
        tied.iter()
            .take(MOST_NAMES)
            .map(|one| open.label(one.entrant).to_owned()),
    );
    names.extend((tied.len() > MOST_NAMES).then(|| format!("+{}", tied.len() - MOST_NAMES)));
    let points = gui.texts.with(
        "points",
        [("points", tied[0].points.with_fraction().into())],
    );
    gui.describe(ui, column, || {
        let names = Vec::from_iter(tied.iter().map(|one| open.label(one.entrant))).join(", ");
        let has_points = open.table.system() != System::Knockout;
        format!(
            "{}. {names}. {}",
            tied[0].rank,
            if has_points { &points } else { "" }
        )
    });
    if open.table.system() != System::Knockout {
        painter.text(
            block.center_bottom() - Vec2::Y * GAP,
            Align2::CENTER_BOTTOM,
            points,
            plain((unit * 0.04).max(13.0)),
            ON_METAL,
        );
    }
    let room = block.bottom() - number.bottom() - unit * 0.08;
    let spacing = (room / names.len() as f32).min(unit * 0.085);
    for (index, name) in names.iter().enumerate() {
        let font = strong((spacing * 0.78).round().max(1.0));
        let width = gui
            .text_width(name, font.clone())
            .min(column.width() - 2.0 * GAP);
        let at = pos2(
            column.center().x - width / 2.0,
            number.bottom() + spacing * (index as f32 + 0.5),
        );
        gui.paint_fitted_line(ui, at, name, font, ON_METAL, width + 1.0);
    }

    let (shown, top) = (tied.len().min(MOST_NAMES), block.center_top());
    let side = (column.height() * 0.22).min(column.width() / shown as f32);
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
