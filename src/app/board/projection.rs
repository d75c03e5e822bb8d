//! Between board space and the screen, for either view.

use std::f32::consts::PI;

use bevy::prelude::*;
use bevy_egui::egui::{self, Pos2};

use super::{CameraMoves, Eye, Layout, camera::CameraSystems, eye::Framing};
use crate::{
    app::{
        base::{AppSystems, Preferences, Redraw},
        platform::graphics::Shows3d,
        table::{CurrentGame, GameStarted, Rules, SeriesScore},
        widgets::Gui,
    },
    rules::Player,
    settings::View,
};

/// Round the board and its trays, in squares.
const MARGIN: f32 = 0.22;
const FEWEST_PIXELS_TO_A_SQUARE: f32 = 4.0;
/// In 2D, each square of height moves a thing this far towards the light and enlarges it so much.
/// The sideways part makes an arc of a jump that goes straight up the screen.
const LIFT: egui::Vec2 = egui::vec2(-0.3, -0.36);
const GROWTH: f32 = 0.24;
/// In radians.
const WIDE_LENS_PITCH: f32 = 0.65;
const STEEPEST: f32 = 88_f32.to_radians();
const WIDE_ASPECT: f32 = 1.4;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<BoardArea>()
        .init_resource::<Viewpoint>();
    app.insert_resource(BoardProjection::Flat {
        centre: Pos2::ZERO,
        scale: 1.0,
        flipped: false,
    });
    app.add_systems(Update, clear_area.in_set(AppSystems::Prepare));
    // Once for picking, and again for drawing, since the referee may have changed the board.
    app.add_systems(
        Update,
        fit_projection
            .after(AppSystems::Notices)
            .before(AppSystems::Input),
    );
    app.add_systems(
        Update,
        face_the_person
            .run_if(on_message::<GameStarted>)
            .in_set(AppSystems::Follow),
    );
    app.add_systems(
        Update,
        fit_projection.after(CameraSystems).before(AppSystems::Mark),
    );
    app.add_systems(
        Update,
        note_view.after(AppSystems::Mark).before(AppSystems::Draw),
    );
}

/// What the screen leaves to the board in this frame.
#[derive(Resource, Default)]
pub struct BoardArea {
    /// `None` on a screen without the board.
    pub rect: Option<egui::Rect>,
    /// So much of its top is left free for the animal.
    pub headroom: f32,
    /// The pointer, if it is over the board and nothing lies between.
    pub pointer: Option<Pos2>,
    /// Whether the button is down, and went down on the board.
    pub is_pressed: bool,
}

/// From where the players have chosen to look.
#[derive(Resource, Clone, Copy, Debug, PartialEq)]
pub struct Viewpoint {
    /// From P2's seat.
    pub flipped: bool,
    yaw: f32,
    pitch: f32,
    zoom: f32,
}

impl Default for Viewpoint {
    fn default() -> Self {
        Self {
            flipped: false,
            yaw: 0.0,
            pitch: 55_f32.to_radians(),
            zoom: 1.0,
        }
    }
}

impl Viewpoint {
    /// Who sits at the bottom of the screen.
    pub fn near_player(&self) -> Player {
        if self.flipped {
            Player::Two
        } else {
            Player::One
        }
    }

    pub fn orbit(&mut self, drag: egui::Vec2) {
        const RADIANS_A_POINT: f32 = 0.007;
        self.yaw -= drag.x * RADIANS_A_POINT;
        self.pitch = (self.pitch + drag.y * RADIANS_A_POINT).clamp(14_f32.to_radians(), STEEPEST);
    }

    pub fn zoom_by(&mut self, factor: f32) {
        self.zoom = (self.zoom * factor).clamp(0.5, 2.5);
    }

    fn eye(&self, layout: &Layout, camera: &CameraMoves, rect: egui::Rect, headroom: f32) -> Eye {
        let seat = camera.seat() + if self.flipped { PI } else { 0.0 };
        // A narrow picture has height to spare, which a steeper look gives to the squares.
        let steeper =
            (WIDE_ASPECT - rect.width() / (rect.height() - headroom)).clamp(0.0, 0.5) * 0.45;
        let pitch = (self.pitch + steeper).min(STEEPEST);
        let mut rest = Framing::of_set(
            layout,
            seat + self.yaw,
            pitch,
            rect.aspect_ratio(),
            headroom / rect.height(),
        );
        rest.reach /= self.zoom;
        // A low camera takes a wider lens and looks over the board, which shows the place.
        let lowness = (WIDE_LENS_PITCH - self.pitch).max(0.0);
        rest.field_of_view += lowness;
        rest.reach *= 1.0 + 0.6 * lowness;
        rest.focus.z += rest.reach * lowness;

        Eye::new(camera.apply(rest), seat, rect)
    }

    pub fn reset(&mut self) {
        *self = Self {
            flipped: self.flipped,
            ..default()
        };
    }
}

#[derive(Resource, Clone, Copy, Debug, PartialEq)]
pub enum BoardProjection {
    /// `scale` is in points to a unit.
    Flat {
        centre: Pos2,
        scale: f32,
        flipped: bool,
    },
    Perspective(Eye),
}

impl BoardProjection {
    /// The angle of the viewer's seat round the table.
    pub fn seat(&self) -> f32 {
        match *self {
            Self::Flat { flipped, .. } => PI * f32::from(flipped),
            Self::Perspective(eye) => eye.seat,
        }
    }

    pub fn project(&self, point: Vec3) -> Pos2 {
        match *self {
            Self::Flat {
                centre,
                scale,
                flipped,
            } => centre + egui::vec2(point.x, -point.y) * if flipped { -scale } else { scale },
            Self::Perspective(eye) => {
                let ((right, up), offset) = (eye.axes(), point - eye.at);
                eye.rect.center()
                    + egui::vec2(offset.dot(right), -offset.dot(up)) * self.scale_at(point)
            }
        }
    }

    /// Where a thing is drawn, and how many points a unit of it takes up. Unlike
    /// [`Self::project`], it shows height in 2D too.
    pub fn appearance(&self, point: Vec3) -> (Pos2, f32) {
        let (at, scale) = (self.project(point), self.scale_at(point));
        match self {
            Self::Flat { .. } => (
                at + LIFT * point.z * scale,
                scale * (1.0 + GROWTH * point.z),
            ),
            Self::Perspective(_) => (at, scale),
        }
    }

    /// The direction along a file or a rank that leads most nearly up the screen.
    pub fn board_axis_upwards(&self) -> IVec2 {
        match *self {
            Self::Flat { flipped: true, .. } => IVec2::NEG_Y,
            Self::Flat { flipped: false, .. } => IVec2::Y,
            Self::Perspective(Eye { forward, .. }) if forward.x.abs() > forward.y.abs() => {
                IVec2::X * forward.x.signum() as i32
            }
            Self::Perspective(Eye { forward, .. }) => IVec2::Y * forward.y.signum() as i32,
        }
    }

    /// The points on the screen that a unit takes up there.
    pub fn scale_at(&self, point: Vec3) -> f32 {
        match *self {
            Self::Flat { scale, .. } => scale,
            Self::Perspective(eye) => {
                eye.focal_length() / (point - eye.at).dot(eye.forward).max(0.1)
            }
        }
    }

    /// The place at this height that is seen at a point of the screen.
    pub fn unproject(&self, seen: Pos2, height: f32) -> Vec2 {
        match *self {
            Self::Flat {
                centre,
                scale,
                flipped,
            } => {
                Vec2::new(seen.x - centre.x, centre.y - seen.y)
                    / if flipped { -scale } else { scale }
            }
            Self::Perspective(eye) => {
                let ((right, up), offset) =
                    (eye.axes(), (seen - eye.rect.center()) / eye.focal_length());
                let ray = eye.forward + right * offset.x - up * offset.y;
                (eye.at + ray * (height - eye.at.z) / ray.z.min(-0.01)).truncate()
            }
        }
    }
}

fn clear_area(mut area: ResMut<BoardArea>) {
    *area = default();
}

fn face_the_person(
    mut viewpoint: ResMut<Viewpoint>,
    game: CurrentGame,
    score: Res<SeriesScore>,
    preferences: Res<Preferences>,
) {
    viewpoint.flipped = match game.person() {
        _ if let Some(study) = &game.document().study => study.is_flipped,
        Some(person) => person == Player::Two,
        // Face to face, nobody should have to walk round the table for a rematch.
        None => preferences.settings.face_to_face && score.seats_swapped,
    };
}

fn fit_projection(
    mut projection: ResMut<BoardProjection>,
    area: Res<BoardArea>,
    viewpoint: Res<Viewpoint>,
    camera: Res<CameraMoves>,
    rules: Res<Rules>,
    preferences: Res<Preferences>,
    gui: Res<Gui>,
    mut redraw: ResMut<Redraw>,
) {
    let Some(rect) = area.rect else { return };
    let layout = Layout::of(rules.game());
    let fitted = match preferences.view() {
        View::Table => {
            BoardProjection::Perspective(viewpoint.eye(&layout, &camera, rect, area.headroom))
        }
        View::Flat => {
            let rect = rect.with_min_y(rect.top() + area.headroom);
            // Whole pixels to a square keep every groove equally sharp.
            let (pixels, extent) = (gui.ctx.pixels_per_point(), layout.extent() + MARGIN);
            let fitting = (Vec2::new(rect.width(), rect.height()) / extent / 2.0).min_element();
            let scale = (fitting * pixels).floor().max(FEWEST_PIXELS_TO_A_SQUARE) / pixels;
            let centre = (rect.center() * pixels).round() / pixels;
            BoardProjection::Flat {
                centre,
                scale,
                flipped: viewpoint.flipped,
            }
        }
    };
    if projection.set_if_neq(fitted) {
        redraw.request();
    }
}

fn note_view(
    area: Res<BoardArea>,
    projection: Res<BoardProjection>,
    mut shows_3d: ResMut<Shows3d>,
) {
    shows_3d.0 = area.rect.is_some() && matches!(*projection, BoardProjection::Perspective(_));
}
