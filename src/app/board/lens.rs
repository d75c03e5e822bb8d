//! Between board space and the screen, for either view.

use std::f32::consts::PI;

use bevy::prelude::*;
use bevy_egui::egui::{self, Pos2};

use super::{Layout, Stage};
use crate::{
    app::{
        Step,
        play::{Rules, Sitting},
        preferences::Preferences,
        ui::Kit,
    },
    files::settings::View,
    rules::Player,
};

const MARGIN: f32 = 0.22;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Viewpoint>().insert_resource(Lens::Flat { centre: Pos2::ZERO, scale: 1.0, flipped: false });
    app.add_systems(Update, focus.after(Step::Menus).before(Step::Ask));
    app.add_systems(Update, (face_the_person, focus).chain().in_set(Step::Follow));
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
        Self { flipped: false, yaw: 0.0, pitch: 57_f32.to_radians(), zoom: 1.0 }
    }
}

impl Viewpoint {
    pub fn orbit(&mut self, drag: egui::Vec2) {
        const RADIANS_A_POINT: f32 = 0.007;
        self.yaw -= drag.x * RADIANS_A_POINT;
        self.pitch = (self.pitch + drag.y * RADIANS_A_POINT).clamp(25_f32.to_radians(), 88_f32.to_radians());
    }

    pub fn zoom_by(&mut self, factor: f32) {
        self.zoom = (self.zoom * factor).clamp(0.7, 2.0);
    }

    pub fn reset(&mut self) {
        *self = Self { flipped: self.flipped, ..default() };
    }
}

#[derive(Resource, Clone, Copy, Debug, PartialEq)]
pub enum Lens {
    /// `scale` is in points to a unit.
    Flat {
        centre: Pos2,
        scale: f32,
        flipped: bool,
    },
    Table(Eye),
}

/// A camera in board space.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Eye {
    pub at: Vec3,
    pub forward: Vec3,
    rect: egui::Rect,
}

impl Eye {
    /// Vertical, in radians.
    pub const FIELD_OF_VIEW: f32 = 0.5;

    /// The nearest place from which all of `extent` is seen, before zooming.
    fn fitted(extent: Vec2, viewpoint: &Viewpoint, rect: egui::Rect) -> Self {
        let yaw = viewpoint.yaw + if viewpoint.flipped { PI } else { 0.0 };
        let ahead = Vec2::from_angle(yaw).rotate(Vec2::Y);
        let forward = (ahead * viewpoint.pitch.cos()).extend(-viewpoint.pitch.sin());
        let mut eye = Self { at: Vec3::ZERO, forward, rect };
        let (right, up) = eye.axes();
        let slope = Vec2::new(rect.width(), rect.height()) / 2.0 / eye.focal_length();
        // The near edge looks larger, so the middle of the picture lies a little in front of the board's.
        let target = (-ahead * 0.07 * extent.y).extend(0.0);
        let corners = [extent, -extent, extent * Vec2::new(1.0, -1.0), extent * Vec2::new(-1.0, 1.0)];
        let needs = corners.into_iter().flat_map(|corner| [corner.extend(-0.3), corner.extend(0.4)]).map(|corner| {
            let offset = corner - target;
            (Vec2::new(offset.dot(right), offset.dot(up)).abs() / slope).max_element() - offset.dot(forward)
        });
        eye.at = target - forward * needs.fold(0.0, f32::max) / viewpoint.zoom;
        eye
    }

    fn axes(&self) -> (Vec3, Vec3) {
        let right = self.forward.cross(Vec3::Z).normalize();
        (right, right.cross(self.forward))
    }

    fn focal_length(&self) -> f32 {
        self.rect.height() / 2.0 / (Self::FIELD_OF_VIEW / 2.0).tan()
    }
}

impl Lens {
    pub fn project(&self, point: Vec3) -> Pos2 {
        match *self {
            Self::Flat { centre, scale, flipped } => {
                centre + egui::vec2(point.x, -point.y) * if flipped { -scale } else { scale }
            }
            Self::Table(eye) => {
                let ((right, up), offset) = (eye.axes(), point - eye.at);
                eye.rect.center() + egui::vec2(offset.dot(right), -offset.dot(up)) * self.scale_at(point)
            }
        }
    }

    /// The points on the screen that a unit takes up there.
    pub fn scale_at(&self, point: Vec3) -> f32 {
        match *self {
            Self::Flat { scale, .. } => scale,
            Self::Table(eye) => eye.focal_length() / (point - eye.at).dot(eye.forward).max(0.1),
        }
    }

    /// The place at this height that is seen at a point of the screen.
    pub fn unproject(&self, seen: Pos2, height: f32) -> Vec2 {
        match *self {
            Self::Flat { centre, scale, flipped } => {
                Vec2::new(seen.x - centre.x, centre.y - seen.y) / if flipped { -scale } else { scale }
            }
            Self::Table(eye) => {
                let ((right, up), offset) = (eye.axes(), (seen - eye.rect.center()) / eye.focal_length());
                let ray = eye.forward + right * offset.x - up * offset.y;
                (eye.at + ray * (height - eye.at.z) / ray.z.min(-0.01)).truncate()
            }
        }
    }
}

fn face_the_person(
    mut viewpoint: ResMut<Viewpoint>,
    mut serial: Local<u64>,
    (rules, sitting, preferences): (Res<Rules>, Res<Sitting>, Res<Preferences>),
) {
    if std::mem::replace(&mut *serial, sitting.serial) != sitting.serial {
        let person = sitting.practice().map(|_| rules.mover()).or(rules.lone_person());
        // Face to face, nobody should have to walk round the table for a rematch.
        let stays_seated = preferences.settings.face_to_face && sitting.seats_changed;
        viewpoint.flipped = person.map_or(stays_seated, |person| person == Player::Two);
    }
}

fn focus(
    mut lens: ResMut<Lens>,
    (stage, viewpoint, rules): (Res<Stage>, Res<Viewpoint>, Res<Rules>),
    (preferences, kit): (Res<Preferences>, Res<Kit>),
) {
    let Some(rect) = stage.rect else { return };
    let extent = Layout::of(rules.game()).extent() + MARGIN;
    *lens = match preferences.view() {
        View::Table => Lens::Table(Eye::fitted(extent, &viewpoint, rect)),
        View::Flat => {
            // Whole pixels to a square keep every groove equally sharp.
            let pixels = kit.ctx.pixels_per_point();
            let fitting = (Vec2::new(rect.width(), rect.height()) / extent / 2.0).min_element();
            let centre = (rect.center() * pixels).round() / pixels;
            Lens::Flat { centre, scale: (fitting * pixels).floor().max(4.0) / pixels, flipped: viewpoint.flipped }
        }
    };
}
