//! Plays moments in the real window, a fixed time to a frame, and keeps a picture of each frame.

use std::{collections::VecDeque, time::Duration};

use bevy::{
    prelude::*,
    render::view::screenshot::{Screenshot, ScreenshotCaptured},
    time::TimeUpdateStrategy,
    winit::WinitSettings,
};
use bevy_egui::egui;
use eyvan::{
    app::{
        base::{Animating, Preferences, RendererLoading},
        board::{BoardArea, BoardProjection, CameraMoves, Effect},
        table::{Request, Rules},
        widgets::Gui,
    },
    record::Record,
    rules::{Game, History},
    rules_file,
};
use image::{RgbImage, imageops};

use crate::moments::Moment;

pub const FRAME: Duration = Duration::from_millis(40);
/// Frames: for a new game to be drawn, between two moves, and for the last pictures to arrive.
const SETTLING: u32 = 8;
const PAUSE: u32 = 4;

pub struct Film {
    pub name: &'static str,
    pub frames: Vec<RgbImage>,
}

#[derive(Resource)]
struct Shoot {
    waiting: VecDeque<&'static Moment>,
    films: Vec<Film>,
    /// The moment that is on the board, and its moves that are still to come.
    take: Option<(&'static Moment, VecDeque<&'static str>)>,
    is_rolling: bool,
    still_frames: u32,
    develop: fn(Vec<Film>),
}

/// `develop` is given the films at the end.
pub fn shoot(app: &mut App, moments: VecDeque<&'static Moment>, develop: fn(Vec<Film>)) {
    app.insert_resource(WinitSettings::continuous())
        .insert_resource(TimeUpdateStrategy::ManualDuration(FRAME))
        .insert_resource(Shoot {
            waiting: moments,
            films: Vec::new(),
            take: None,
            is_rolling: false,
            still_frames: 0,
            develop,
        })
        .add_systems(PostUpdate, (direct, take_picture).chain());
}

fn direct(
    mut shoot: ResMut<Shoot>,
    effects: Query<(), With<Effect>>,
    animating: Res<Animating>,
    camera: Res<CameraMoves>,
    loading: Res<RendererLoading>,
    rules: Res<Rules>,
    mut preferences: ResMut<Preferences>,
    mut requests: MessageWriter<Request>,
    mut exit: MessageWriter<AppExit>,
) {
    // Each picture needs a whole frame, not only what has changed.
    preferences.graphics.is_software = false;
    let is_still =
        !animating.0 && !camera.is_moving() && effects.is_empty() && !loading.is_under_way();
    shoot.still_frames = if is_still { shoot.still_frames + 1 } else { 0 };
    // The result opens while the camera is still on its way back.
    let is_over =
        rules.verdict().is_some() && shoot.is_rolling && !animating.0 && effects.is_empty();
    if shoot.still_frames < if shoot.is_rolling { PAUSE } else { SETTLING } && !is_over {
        return;
    }
    shoot.still_frames = 0;
    let shoot = &mut *shoot;
    if let Some((_, moves)) = &mut shoot.take {
        match moves.pop_front() {
            Some(text) => {
                let mv = rules
                    .history()
                    .parse_move(text)
                    .expect("the moment is sound");
                requests.write(Request::Play(mv));
                shoot.is_rolling = true;
            }
            None => (shoot.take, shoot.is_rolling) = (None, false),
        }
    } else if let Some(moment) = shoot.waiting.pop_front() {
        let game = rules_file::built_in(moment.game).expect("the moment is sound");
        let position = game
            .parse_position(moment.position)
            .expect("the moment is sound");
        requests.write(Request::start(Record::new(History::from_position(
            game, position,
        ))));
        shoot.take = Some((moment, moment.moves.split_whitespace().collect()));
        shoot.is_rolling = moment.moves.is_empty();
        preferences.settings.turn_to_mover = moment.name == "turn";
        shoot.films.push(Film {
            name: moment.name,
            frames: Vec::new(),
        });
    } else {
        (shoot.develop)(std::mem::take(&mut shoot.films));
        exit.write(AppExit::Success);
    }
}

fn take_picture(
    mut commands: Commands,
    mut shoot: ResMut<Shoot>,
    projection: Res<BoardProjection>,
    area: Res<BoardArea>,
    loading: Res<RendererLoading>,
    gui: Res<Gui>,
) {
    let is_rolling = shoot.is_rolling && !loading.is_under_way();
    let (Some((moment, _)), true, Some(board)) = (&shoot.take, is_rolling, area.rect) else {
        return;
    };
    let (middle, reach) = (Vec2::from(moment.focus.0).extend(0.0), moment.focus.1);
    let side = 2.0 * reach * projection.scale_at(middle);
    // In 3D the camera's own moves belong in the film.
    let view = match *projection {
        BoardProjection::Flat { .. } => {
            egui::Rect::from_center_size(projection.project(middle), [side; 2].into())
        }
        BoardProjection::Perspective(_) => board,
    };
    let view = view.intersect(board) * gui.ctx.pixels_per_point();
    let film = shoot.films.len() - 1;
    // Pictures may arrive out of order, so each has its place made now.
    let frame = shoot.films[film].frames.len();
    shoot.films[film].frames.push(default());
    let keep = move |shot: On<ScreenshotCaptured>, mut shoot: ResMut<Shoot>| {
        let whole = shot
            .image
            .clone()
            .try_into_dynamic()
            .expect("a picture")
            .into_rgb8();
        let [x, y, width, height] =
            [view.left(), view.top(), view.width(), view.height()].map(|pixels| pixels as u32);
        shoot.films[film].frames[frame] =
            imageops::crop_imm(&whole, x, y, width, height).to_image();
    };
    commands.spawn(Screenshot::primary_window()).observe(keep);
}
