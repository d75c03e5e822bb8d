//! The camera's own moves in 3D. Each leaves the player's viewpoint, and ends there again.

use std::f32::consts::PI;

use bevy::prelude::*;

use super::{Pose, Viewpoint, eye::Framing, playback::Playback};
use crate::{
    app::{
        base::{Animating, AppSystems, Preferences, RendererLoading, ScreenshotMode},
        table::{CurrentGame, GameStarted, Origin, PositionChanged, TableMode},
    },
    rules::Player,
    settings::View,
};

const OPENING_SECONDS: f32 = 2.0;
const TURN_SECONDS: f32 = 1.2;
/// How long the camera takes to leave its rest for a shot, and to come back.
const EASING_SECONDS: f32 = 0.5;
const GATE_EASING_SECONDS: f32 = 0.9;
/// How quickly the camera catches up with a moving piece, in shares of the gap a second.
const PURSUIT: f32 = 5.0;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<CameraMoves>().add_systems(
        Update,
        (play_shot, turn_to_mover)
            .chain()
            .after(AppSystems::Animate)
            .before(AppSystems::Mark)
            .in_set(CameraSystems),
    );
}

#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct CameraSystems;

/// Asks the camera to attend to something for so many seconds.
#[derive(Message, Clone, Copy, Debug)]
pub struct Shot {
    pub subject: Subject,
    pub seconds: f32,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Subject {
    Hall,
    /// The middle of a flight.
    Jump(Vec2),
    Tour(Entity),
    Gate(Vec2),
}

#[derive(Resource, Default)]
pub struct CameraMoves {
    shot: Option<Shot>,
    elapsed: f32,
    /// Trails the stone on a tour.
    pursued: Vec2,
    /// From 0 at the near player's seat to 1 at the other's.
    turn: f32,
    wanted_turn: f32,
    /// The revision of the position that it last turned for.
    turned_for: Option<u64>,
}

impl CameraMoves {
    pub fn is_moving(&self) -> bool {
        self.shot.is_some() || self.turn != self.wanted_turn
    }

    /// Tests if it is far from any seat, where what is written over the board would not fit it.
    pub fn is_roaming(&self) -> bool {
        self.shot
            .is_some_and(|shot| matches!(shot.subject, Subject::Hall | Subject::Gate(_)))
    }

    /// Puts the camera where it was going.
    pub fn finish(&mut self) {
        (self.shot, self.turn) = (None, self.wanted_turn);
    }

    /// How far round the table it has turned to the mover.
    pub fn seat(&self) -> f32 {
        PI * EaseFunction::SmootherStep.sample_clamped(self.turn)
    }

    pub fn apply(&self, rest: Framing) -> Framing {
        let Some(Shot { subject, seconds }) = self.shot else {
            return rest;
        };
        let there_and_back =
            |easing: f32| self.elapsed.min(seconds - self.elapsed) / easing.min(seconds / 2.0);
        let towards = |point: Vec2, share: f32, reach: f32, dip: f32| Framing {
            focus: rest.focus.lerp(point.extend(0.4), share),
            reach: rest.reach * reach,
            pitch: rest.pitch * dip,
            ..rest
        };
        let (framing, share) = match subject {
            Subject::Hall => {
                let hall = Framing {
                    focus: Vec3::Z * 1.3 * rest.reach,
                    yaw: rest.yaw + 0.12,
                    pitch: -0.03,
                    reach: 3.2 * rest.reach,
                    field_of_view: 1.1,
                };
                (hall, 1.0 - self.elapsed / seconds)
            }
            Subject::Jump(middle) => (
                towards(middle, 0.25, 0.92, 0.93),
                there_and_back(EASING_SECONDS),
            ),
            Subject::Tour(_) => (
                towards(self.pursued, 0.5, 0.8, 0.88),
                there_and_back(EASING_SECONDS),
            ),
            Subject::Gate(at) => {
                // It comes from over the board, and drifts a little while it waits.
                let inwards = at.dot(Vec2::from_angle(rest.yaw)).signum();
                let gate = Framing {
                    focus: at.extend(0.7),
                    yaw: rest.yaw - inwards * (0.2 + 0.2 * self.elapsed / seconds),
                    pitch: 0.2,
                    reach: 2.3,
                    field_of_view: 0.7,
                };
                (gate, there_and_back(GATE_EASING_SECONDS))
            }
        };
        rest.lerp(framing, EaseFunction::SmoothStep.sample_clamped(share))
    }
}

fn play_shot(
    mut camera: ResMut<CameraMoves>,
    mut shots: MessageReader<Shot>,
    mut starts: MessageReader<GameStarted>,
    mut changes: MessageReader<PositionChanged>,
    poses: Query<&Pose>,
    mut playback: ResMut<Playback>,
    mut animating: ResMut<Animating>,
    game: CurrentGame,
    preferences: Res<Preferences>,
    loading: Res<RendererLoading>,
    screenshot_mode: Option<Res<ScreenshotMode>>,
) {
    let is_new = starts
        .read()
        .last()
        .is_some_and(|start| start.0 == Origin::New);
    let opening = (is_new && game.mode() == TableMode::Match && game.rules.history().cursor() == 0)
        .then_some(Shot {
            subject: Subject::Hall,
            seconds: OPENING_SECONDS,
        });
    if changes.read().count() > 0 || playback.is_skipping {
        camera.shot = None;
    }
    if let Some(shot) = opening.or(shots.read().last().copied()) {
        (camera.shot, camera.elapsed, camera.pursued) = (Some(shot), 0.0, Vec2::ZERO);
    }
    let may_move =
        preferences.view() == View::Table && !playback.is_reduced && screenshot_mode.is_none();
    let Some(shot) = camera
        .shot
        .take()
        .filter(|_| may_move && game.mode() != TableMode::Empty)
    else {
        return;
    };
    // The glide waits until there is a hall to see.
    if shot.subject != Subject::Hall || camera.elapsed > 0.1 || !loading.is_under_way() {
        camera.elapsed += playback.seconds;
    }
    if let Subject::Tour(stone) = shot.subject
        && let Ok(pose) = poses.get(stone)
    {
        camera
            .pursued
            .smooth_nudge(&pose.floor(), PURSUIT, playback.seconds);
    }
    camera.shot = (camera.elapsed < shot.seconds).then_some(shot);
    // The clocks and the computer wait for the opening. A move's shot ends before the move does.
    animating.0 |= camera.shot.is_some() && shot.subject == Subject::Hall;
    playback.is_playing = true;
}

fn turn_to_mover(
    mut camera: ResMut<CameraMoves>,
    mut starts: MessageReader<GameStarted>,
    mut playback: ResMut<Playback>,
    mut animating: ResMut<Animating>,
    viewpoint: Res<Viewpoint>,
    game: CurrentGame,
    preferences: Res<Preferences>,
) {
    let (settings, rules, has_started) = (
        &preferences.settings,
        &game.rules,
        starts.read().count() > 0,
    );
    let turns = settings.turn_to_mover
        && !settings.face_to_face
        && preferences.view() == View::Table
        && game.mode() == TableMode::Match
        && !Player::BOTH
            .into_iter()
            .any(|player| rules.is_computer(player));
    // A move is shown to its maker first, and the last one stays so.
    let waits = turns && !has_started && (animating.0 || rules.verdict().is_some());
    // It turns once for each position, so a flip holds until the next move.
    let position = turns.then(|| rules.revision());
    if !waits && camera.turned_for != position {
        camera.turned_for = position;
        camera.wanted_turn = f32::from(turns && rules.mover() != viewpoint.near_player());
    }
    let gap = camera.wanted_turn - camera.turn;
    if gap == 0.0 {
        return;
    }
    let step = playback.seconds / TURN_SECONDS;
    if !turns || has_started || playback.is_reduced || playback.is_skipping || gap.abs() <= step {
        camera.turn = camera.wanted_turn;
    } else {
        camera.turn += step.copysign(gap);
        animating.0 = true;
    }
    playback.is_playing = true;
}
