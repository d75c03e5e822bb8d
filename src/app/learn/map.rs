//! A game's path as a way through Anatolia, along which the player's figure travels.

use std::{f32::consts::PI, time::Duration};

use bevy::prelude::*;
use bevy_egui::egui::{
    Align, Align2, Color32, Image, Pos2, Rect, ScrollArea, Sense, Stroke, Ui, Vec2, WidgetInfo,
    WidgetType, vec2,
};

use super::{
    GameToGoOn, STEP_BUTTON_HEIGHT, TakeStep,
    chest::CHEST_SCREEN,
    next_step_button,
    stars::{FLIGHT_SECONDS, INK, paint_flight, paint_star, star_count},
};
use crate::{
    app::{
        art::{self, Icon},
        base::{
            AppSystems, ChosenGame, GAMES, Navigation, Players, Preferences, Screen,
            reload_present_player,
        },
        widgets::{CORNER, GAP, Gui, Symbol, TOUCH_SIZE, strong},
    },
    players::learning_path::{Challenge, LearningPath, Stage, Step},
    record::ProfileId,
    rules::GameKind,
};

pub const MAP_SCREEN: Screen = Screen::page("map");

const SIDE_BUTTON_WIDTH: f32 = 116.0;
/// Below this the stops would be too close for a finger, so the map scrolls.
const SMALLEST_SCALE: f32 = 0.72;
/// The picture is made in such steps of width, so that resizing the window does not draw it in every frame.
const WIDTH_STEP: u32 = 128;
/// These are in the map's own units.
const STAR_SIDE: f32 = 16.0;
const FIGURE_SIDE: f32 = 50.0;
const HOP_HEIGHT: f32 = 22.0;
const HOP_SECONDS: f32 = 0.4;
const LONGEST_WALK_SECONDS: f32 = 3.0;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Journey>();
    app.add_systems(
        Update,
        show_map
            .in_set(AppSystems::Screens)
            .run_if(in_state(MAP_SCREEN)),
    );
    app.add_systems(Update, follow_player.in_set(AppSystems::Listen));
    app.add_systems(
        OnEnter(MAP_SCREEN),
        (reload_present_player, set_out).chain(),
    );
}

/// How far along one path a player is.
#[derive(Clone, Default)]
struct Standing {
    stars: Vec<usize>,
    stop: usize,
}

impl Standing {
    fn on(path: LearningPath) -> Self {
        Self {
            stars: path
                .stages()
                .iter()
                .map(|stage| path.stars(stage))
                .collect(),
            stop: path.next_stage().unwrap_or(path.stages().len() - 1),
        }
    }
}

/// The map shows what has changed since the player last saw it.
#[derive(Resource, Default)]
struct Journey {
    player: Option<ProfileId>,
    last_seen: [Standing; GAMES.len()],
    /// What the present visit starts from.
    from: Standing,
    since: Option<Duration>,
}

fn follow_player(mut journey: ResMut<Journey>, players: Res<Players>) {
    if journey.player.replace(players.present_id()) != Some(players.present_id()) {
        journey.last_seen =
            GAMES.map(|kind| Standing::on(LearningPath::new(kind, players.present())));
    }
}

fn set_out(mut journey: ResMut<Journey>, players: Res<Players>, chosen: Res<ChosenGame>) {
    let now = Standing::on(LearningPath::new(**chosen, players.present()));
    journey.from = std::mem::replace(&mut journey.last_seen[**chosen as usize], now);
    journey.since = None;
}

fn show_map(
    gui: Res<Gui>,
    players: Res<Players>,
    left: Res<GameToGoOn>,
    preferences: Res<Preferences>,
    time: Res<Time<Real>>,
    mut journey: ResMut<Journey>,
    mut navigation: Navigation,
    mut steps: MessageWriter<TakeStep>,
) {
    let (kind, profile) = (navigation.chosen_game(), players.present());
    let path = LearningPath::new(kind, profile);
    let page = &mut gui.page("map", &mut navigation, |ui, navigation| {
        gui.game_tabs(ui, navigation, MAP_SCREEN)
    });
    page.horizontal(|ui| {
        let width = ui.available_width() - 2.0 * (SIDE_BUTTON_WIDTH + GAP);
        // A child is led to what the stars have opened, before the next step.
        let is_chest_next = profile.new_keepsake(kind).is_some() && !profile.helpers.full_table;
        let (button, step) = next_step_button(ui, &gui, path, &left, !is_chest_next, width);
        steps.write_batch(button.clicked().then_some(step));
        let button = |key, icon: Icon| {
            gui.button(key)
                .under(icon)
                .width(SIDE_BUTTON_WIDTH)
                .height(STEP_BUTTON_HEIGHT)
        };
        if button("chest", Icon::Chest).main(is_chest_next).show(ui) {
            navigation.go(CHEST_SCREEN);
        }
        if button("even-game", Icon::Scales).show(ui) {
            steps.write(TakeStep(kind, Step::Game(Challenge::Even)));
        }
    });

    let is_first_frame = journey.since.is_none();
    let seconds = match preferences.settings.reduced_motion {
        true => f32::INFINITY,
        false => (time.elapsed() - journey.since.unwrap_or(time.elapsed())).as_secs_f32(),
    };
    journey.since.get_or_insert(time.elapsed());
    let (size, room) = (Vec2::from(art::map_size()), page.available_size());
    let scale = ((room - Vec2::splat(1.0)) / size)
        .min_elem()
        .max(SMALLEST_SCALE);
    ScrollArea::both().auto_shrink(false).show(page, |ui| {
        let (_, whole) = ui.allocate_space((size * scale).max(room - Vec2::splat(1.0)));
        let map = Map {
            gui: &gui,
            kind,
            frame: Align2::CENTER_TOP.align_size_within_rect(size * scale, whole),
            scale,
        };
        let (now, from) = (Standing::on(path), &journey.from);
        map.paint(ui, path);
        // The stars land first, and then the figure walks on.
        let is_flying = seconds < FLIGHT_SECONDS;
        for (index, stage) in path.stages().iter().enumerate() {
            let before = from
                .stars
                .get(index)
                .map_or(now.stars[index], |&stars| stars.min(now.stars[index]));
            let stars = if is_flying { before } else { now.stars[index] };
            if map.stop(ui, index, stage, stars, path.next_stage() == Some(index)) {
                steps.write(TakeStep(kind, path.step_of(stage)));
            }
            paint_flight(
                &gui,
                now.stars[index] - stars,
                map.frame.center(),
                map.disc(index).center_bottom(),
                seconds / FLIGHT_SECONDS,
            );
        }
        let wait = if from.stars == now.stars {
            0.0
        } else {
            FLIGHT_SECONDS
        };
        let face = if players.is_guest() {
            Symbol::Dressed(kind, profile.outfit())
        } else {
            profile.into()
        };
        map.figure(
            ui,
            face,
            [from.stop.min(now.stop), now.stop],
            seconds - wait,
        );
        if is_first_frame {
            ui.scroll_to_rect(map.disc(now.stop), Some(Align::Center));
        }
    });
}

struct Map<'a> {
    gui: &'a Gui,
    kind: GameKind,
    frame: Rect,
    /// In points to a unit of the drawing.
    scale: f32,
}

impl Map<'_> {
    fn disc(&self, index: usize) -> Rect {
        let (middle, radius) = art::map_stop(index);
        Rect::from_center_size(
            self.frame.min + Vec2::from(middle) * self.scale,
            Vec2::splat(2.0 * radius * self.scale),
        )
    }

    fn paint(&self, ui: &Ui, path: LearningPath) {
        let width =
            ((self.frame.width() * ui.pixels_per_point()) as u32).next_multiple_of(WIDTH_STEP);
        let picture = self.gui.picture("map", width, || art::map(width));
        Image::new(&picture)
            .corner_radius(CORNER)
            .paint_at(ui, self.frame);
        let (earned, most) = path.all_stars();
        let plate = Align2::LEFT_TOP
            .anchor_size(self.frame.min + Vec2::splat(GAP), vec2(130.0, TOUCH_SIZE));
        star_count(ui, self.gui, plate, format!("{earned} / {most}"));
    }

    /// Returns whether it was pressed.
    fn stop(&self, ui: &Ui, index: usize, stage: &Stage, stars: usize, is_next: bool) -> bool {
        let (gui, disc, name) = (self.gui, self.disc(index), format!("stage-{}", index + 1));
        let reach = Rect::from_center_size(disc.center(), disc.size().max(Vec2::splat(TOUCH_SIZE)));
        let mut response = ui.interact(reach, ui.id().with(&name), Sense::click());
        gui.forgive_slip(&mut response);
        gui.register(ui, &name, &response);

        let (symbol, caption) = match stage {
            Stage::Lesson(lesson) => (
                Icon::Learn.into(),
                lesson.title.get(gui.texts.language()).into(),
            ),
            Stage::Puzzles(_) => (Icon::Puzzle.into(), gui.texts.get("step-puzzles")),
            Stage::Opponent(level) => {
                let taste = gui.texts.taste(self.kind, *level);
                (
                    Symbol::Portrait(*level),
                    format!("{}. {taste}", gui.texts.level(*level)),
                )
            }
        };
        response.widget_info(|| WidgetInfo::labeled(WidgetType::Button, true, &caption));
        gui.add_detail(&response, || {
            let counts = [("done", stars.into()), ("total", stage.most_stars().into())];
            let next = is_next.then(|| gui.texts.get("said-next"));
            Vec::from_iter(
                next.into_iter()
                    .chain([gui.texts.with("stars-earned", counts)]),
            )
            .join(", ")
        });
        let accent = gui.colour(|menu| menu.accent);
        let (middle, radius) = (disc.center(), disc.width() / 2.0);
        if response.has_focus() {
            ui.painter().circle(
                middle,
                radius + 10.0,
                Color32::WHITE,
                Stroke::new(4.0, Color32::BLACK),
            );
        }
        if is_next {
            ui.painter().circle(
                middle,
                radius + 4.0,
                accent,
                Stroke::new(2.0, Color32::WHITE),
            );
        } else if response.hovered() || response.has_focus() {
            ui.painter()
                .circle(middle, radius + 2.0, Color32::WHITE, Stroke::new(2.0, INK));
        }
        let ink = if is_next {
            gui.colour(|menu| menu.on_accent)
        } else {
            INK
        };
        let inset = if matches!(symbol, Symbol::Icon(_)) {
            0.2 * disc.width()
        } else {
            -1.0
        };
        gui.paint_symbol(ui, disc.shrink(inset), symbol, ink);

        let (side, most) = (STAR_SIDE * self.scale, stage.most_stars());
        for star in 0..most {
            let offset = vec2(0.88 * (star as f32 - (most - 1) as f32 / 2.0), 0.45) * side;
            paint_star(
                ui,
                gui,
                Rect::from_center_size(disc.center_bottom() + offset, Vec2::splat(side)),
                star < stars,
            );
        }
        if let Stage::Opponent(level) = stage {
            self.signpost(
                ui,
                disc.center_bottom() + Vec2::Y * 1.1 * side,
                gui.texts.get(&format!("home-{}", level.number())),
            );
        }
        response.on_hover_text(caption).clicked()
    }

    fn signpost(&self, ui: &Ui, top: Pos2, place: String) {
        let galley = ui.painter().layout_no_wrap(
            place,
            strong((13.0 * self.scale).round().max(12.0)),
            Color32::WHITE,
        );
        let sign = Align2::CENTER_TOP.anchor_size(top, galley.size() + vec2(14.0, 3.0));
        ui.painter().rect_filled(sign, 6.0, INK);
        ui.painter()
            .galley(sign.center() - galley.size() / 2.0, galley, Color32::WHITE);
    }

    /// It hops from stop to stop.
    fn figure(&self, ui: &Ui, face: Symbol, [from, to]: [usize; 2], seconds: f32) {
        let hops = (to - from) as f32;
        let hopped = (seconds.max(0.0) / HOP_SECONDS.min(LONGEST_WALK_SECONDS / hops)).min(hops);
        if hopped < hops {
            self.gui.ctx.request_repaint();
        }
        let [last, next] =
            [hopped.floor(), hopped.ceil()].map(|hop| self.disc(from + hop as usize).center_top());
        let foot = last.lerp(next, hopped.fract())
            + Vec2::Y * (6.0 - HOP_HEIGHT * self.scale * (PI * hopped.fract()).sin());
        let frame = Align2::CENTER_BOTTOM.anchor_size(foot, Vec2::splat(FIGURE_SIDE * self.scale));
        ui.painter().circle(
            frame.center(),
            frame.width() / 2.0 + 2.5,
            Color32::WHITE,
            Stroke::new(1.5, INK),
        );
        self.gui.paint_symbol(ui, frame, face, INK);
    }
}
