//! The 3D camera, in board space, and how it frames the set.

use bevy::prelude::*;
use bevy_egui::egui;

use super::Layout;

/// Vertical, in radians. A long lens keeps the far squares nearly as large as the near ones.
const USUAL_FIELD_OF_VIEW: f32 = 0.4;
/// Round the set, as a share of the picture.
const MARGIN: f32 = 0.012;

/// Where a camera looks, and from where. Angles are in radians.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Framing {
    pub focus: Vec3,
    pub yaw: f32,
    pub pitch: f32,
    /// Half the height of what is seen at the focus, in squares.
    pub reach: f32,
    pub field_of_view: f32,
}

impl Framing {
    /// The closest from this direction that shows all of the set, below the `headroom`, which is a share of the height.
    pub fn of_set(layout: &Layout, yaw: f32, pitch: f32, aspect: f32, headroom: f32) -> Self {
        let forward = direction(yaw, pitch);
        let (right, up) = axes(forward);
        let half_angle = (USUAL_FIELD_OF_VIEW / 2.0).tan();
        // Along each axis of the picture, the eye lies where two planes that touch the set meet.
        let touch = |axis: Vec3, slopes: [f32; 2]| {
            let [one, other] = [(axis, slopes[0]), (-axis, slopes[1])].map(|(side, slope)| {
                layout
                    .outline()
                    .map(|corner| corner.dot(side - forward * slope))
                    .fold(f32::MIN, f32::max)
            });
            ((one - other) / 2.0, (one + other) / (slopes[0] + slopes[1]))
        };
        let slope = half_angle * (1.0 - MARGIN);
        let lost = 2.0 * headroom * half_angle;
        let ((aside, for_width), (above, for_height)) = (
            touch(right, [slope * aspect; 2]),
            touch(up, [slope - lost, slope]),
        );
        let back = for_width.max(for_height);
        let eye = right * aside + up * (above + back * lost / 2.0) - forward * back;
        let distance = eye.z / -forward.z;
        Self {
            focus: eye + forward * distance,
            yaw,
            pitch,
            reach: distance * half_angle,
            field_of_view: USUAL_FIELD_OF_VIEW,
        }
    }

    pub fn lerp(self, to: Self, share: f32) -> Self {
        Self {
            focus: self.focus.lerp(to.focus, share),
            yaw: self.yaw.lerp(to.yaw, share),
            pitch: self.pitch.lerp(to.pitch, share),
            reach: self.reach.lerp(to.reach, share),
            field_of_view: self.field_of_view.lerp(to.field_of_view, share),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Eye {
    pub at: Vec3,
    pub forward: Vec3,
    pub field_of_view: f32,
    /// The angle of the viewer's seat round the table: 0 for P1's, and half a turn for P2's.
    pub seat: f32,
    pub(super) rect: egui::Rect,
}

impl Eye {
    pub fn new(framing: Framing, seat: f32, rect: egui::Rect) -> Self {
        let forward = direction(framing.yaw, framing.pitch);
        Self {
            at: framing.focus - forward * framing.reach / (framing.field_of_view / 2.0).tan(),
            forward,
            field_of_view: framing.field_of_view,
            seat,
            rect,
        }
    }

    /// To the right and upwards in the picture.
    pub fn axes(&self) -> (Vec3, Vec3) {
        axes(self.forward)
    }

    pub(super) fn focal_length(&self) -> f32 {
        self.rect.height() / 2.0 / (self.field_of_view / 2.0).tan()
    }
}

fn direction(yaw: f32, pitch: f32) -> Vec3 {
    (Vec2::from_angle(yaw).rotate(Vec2::Y) * pitch.cos()).extend(-pitch.sin())
}

fn axes(forward: Vec3) -> (Vec3, Vec3) {
    let right = forward.cross(Vec3::Z).normalize();
    (right, right.cross(forward))
}
