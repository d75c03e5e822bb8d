//! What lies at a point of the screen, and where on the screen each target lies.

use bevy::prelude::*;
use bevy_egui::egui::{self, Pos2, vec2};

use crate::{
    app::{
        art::solids::{CASTLE_HEIGHT, WALL_HEIGHT},
        base::TrayKind,
        board::{BoardProjection, Layout, Target, game_board},
        table::{CurrentGame, Rules},
    },
    rules::{Move, Player, Wall, WallSize},
};

/// How far from a groove's middle still counts as the groove.
const GROOVE_REACH: f32 = 0.17;
const GROOVE_REACH_WITH_A_WALL: f32 = 0.34;
const LAID_WALL_REACH: f32 = 0.2;
const CASTLE_RADIUS: f32 = 0.27;
/// Something that stands up is looked for at this many heights above the floor.
const HEIGHT_STEPS: u8 = 6;
/// How far from its middle a square's target may move, when a tower hides the middle.
const TARGET_SHIFT: f32 = 0.27;

/// What is being looked for.
#[derive(Clone, Copy, PartialEq)]
pub enum PickMode {
    Squares,
    /// Squares, and the grooves between them for a wall of this size.
    Either(WallSize),
    Grooves(WallSize),
    LaidWalls,
}

pub fn pick(
    projection: &BoardProjection,
    rules: &Rules,
    mode: PickMode,
    pointer: Pos2,
) -> Option<Target> {
    let (layout, board) = (Layout::of(rules.game()), game_board(rules));
    let floor = projection.unproject(pointer, 0.0);
    // The places that the pointer's ray passes over, from this height down.
    let ray = |top: f32| {
        let heights = (0..=HEIGHT_STEPS)
            .rev()
            .map(move |step| top * f32::from(step) / f32::from(HEIGHT_STEPS));
        heights.map(move |height| projection.unproject(pointer, height))
    };
    if let Some(tray) = layout
        .trays()
        .find(|tray| ray(WALL_HEIGHT).any(|point| tray.area.contains(point)))
        && let TrayKind::Rack(size) = tray.kind
    {
        return Some(Target::Rack(tray.owner, size));
    }
    let square = layout.square_at(floor).map(Target::Square);
    let groove = |size, reach| {
        let (wall, distance) = layout.wall_near(floor, size)?;
        (distance < reach).then_some(Target::Groove(wall))
    };
    // A tower hides what is behind it.
    let tower = ray(CASTLE_HEIGHT).find_map(|point| {
        let mut castles = Player::BOTH
            .into_iter()
            .filter_map(|player| board.castle(player));
        castles
            .find(|&castle| layout.square(castle).distance(point) < CASTLE_RADIUS)
            .map(Target::Square)
    });
    match mode {
        PickMode::Squares => tower.or(square),
        PickMode::Either(size) => tower.or(groove(size, GROOVE_REACH)).or(square),
        PickMode::Grooves(size) => groove(size, GROOVE_REACH_WITH_A_WALL).or(square),
        PickMode::LaidWalls => {
            let walls = board.laid_walls();
            let gap = |wall: Wall, point: Vec2| {
                let area = layout.footprint(wall);
                point.distance(point.clamp(area.min, area.max))
            };
            let struck = ray(WALL_HEIGHT)
                .find_map(|point| walls.iter().find(|&&wall| gap(wall, point) == 0.0));
            let near = walls
                .iter()
                .filter(|&&wall| gap(wall, floor) < LAID_WALL_REACH);
            let nearest =
                near.min_by(|&&one, &&other| gap(one, floor).total_cmp(&gap(other, floor)));
            struck.or(nearest).copied().map(Target::LaidWall).or(square)
        }
    }
}

/// The board's targets by name, each with a point in `area` at which a click finds it.
pub fn board_targets(
    projection: &BoardProjection,
    area: egui::Rect,
    game: &CurrentGame,
) -> Vec<(String, Pos2)> {
    let rules = &game.rules;
    let (layout, mover) = (Layout::of(rules.game()), rules.mover());
    let has_rack = |&size: &WallSize| rules.info().trays.contains(&TrayKind::Rack(size));
    let wall_sizes: Vec<_> = WallSize::BOTH.into_iter().filter(has_rack).collect();
    let mut targets = Vec::new();
    let mut add = |target: Target, mode, candidates: &[Vec3]| {
        // A script clicks whole pixels, so the point must be clear of whatever is next to it.
        let finds_it = |&point: &Pos2| {
            let finds_at =
                |slip| pick(projection, rules, mode, point + vec2(slip, slip)) == Some(target);
            area.contains(point) && [-1.0, 0.0, 1.0].into_iter().all(finds_at)
        };
        if let Some(point) = candidates
            .iter()
            .map(|&point| projection.project(point))
            .find(finds_it)
        {
            targets.push((target.name(rules), point));
        }
    };

    let square_mode = wall_sizes
        .first()
        .map_or(PickMode::Squares, |&size| PickMode::Either(size));
    for square in layout.squares() {
        let shifts = [[0, 0], [0, 1], [0, -1], [1, 1], [-1, 1], [1, -1], [-1, -1]]
            .map(|xy| IVec2::from(xy).as_vec2());
        let candidates =
            shifts.map(|shift| (layout.square(square) + shift * TARGET_SHIFT).extend(0.0));
        add(Target::Square(square), square_mode, &candidates);
    }
    let rack = |owner, size| [layout.rack(owner, size).center().extend(0.0)];
    for size in wall_sizes {
        add(
            Target::Rack(mover, size),
            PickMode::Squares,
            &rack(mover, size),
        );
        for wall in layout.wall_places(size) {
            add(
                Target::Groove(wall),
                PickMode::Grooves(size),
                &[layout.click_place(wall)],
            );
        }
    }
    let moves = if game.awaits_person() {
        rules.history().legal_moves()
    } else {
        Vec::new()
    };
    for mv in moves {
        match mv {
            Move::TakeWall(wall) => {
                let candidates =
                    [0.0, WALL_HEIGHT * 0.8].map(|height| layout.wall(wall).at.with_z(height));
                add(Target::LaidWall(wall), PickMode::LaidWalls, &candidates);
            }
            Move::TakeFromHand(size) => {
                let owner = mover.opponent();
                add(
                    Target::Rack(owner, size),
                    PickMode::LaidWalls,
                    &rack(owner, size),
                );
            }
            _ => {}
        }
    }
    targets
}
