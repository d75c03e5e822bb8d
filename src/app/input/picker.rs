//! What lies at a point of the screen, and where on the screen each target lies.

use bevy::{ecs::system::SystemParam, prelude::*};
use bevy_egui::egui::{Pos2, vec2};

use super::{Grip, Held, Target};
use crate::{
    app::{
        art::solids::{CASTLE_HEIGHT, WALL_HEIGHT},
        board::{Layout, Lens, Stage},
        editor::Editor,
        play::{Rules, Sitting},
    },
    rules::{Direction, Figure, Move, Player, Wall, WallSize},
};

/// How far from a groove's middle still counts as the groove: with nothing in hand, and with a wall.
const GROOVE_REACH: [f32; 2] = [0.17, 0.34];
const CASTLE_RADIUS: f32 = 0.27;

/// What is being looked for.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Aim {
    Squares,
    /// Squares, and the grooves between them for a wall of this size.
    Either(WallSize),
    Grooves(WallSize),
    LaidWalls,
}

impl Aim {
    pub fn of(rules: &Rules, sitting: &Sitting, grip: &Grip, editor: &Editor) -> Self {
        let Some((_, position)) = rules.eyvan() else { return Self::Squares };
        let in_hand = WallSize::BOTH.into_iter().find(|&size| position.hand(rules.mover())[size] > 0);
        match (rules.bonus(), grip.held) {
            _ if sitting.is_editor() => editor.tool.wall_size().map_or(Self::Squares, Self::Grooves),
            (Some(Figure::Horse), _) => Self::LaidWalls,
            (Some(Figure::Cannon), _) => Self::Squares,
            (None, Some(Held::Wall(size))) => Self::Grooves(size),
            (None, _) if grip.carried.is_some() => Self::Squares,
            (None, _) => in_hand.map_or(Self::Squares, Self::Either),
        }
    }
}

pub(super) fn pick(lens: &Lens, rules: &Rules, aim: Aim, seen: Pos2) -> Option<Target> {
    let (layout, floor) = (Layout::of(rules.game()), lens.unproject(seen, 0.0));
    let heights = |top: f32| (0..=6_u8).rev().map(move |step| lens.unproject(seen, top * f32::from(step) / 6.0));
    let rack = layout.trays().find(|tray| heights(WALL_HEIGHT).any(|point| tray.area.contains(point)));
    if let Some((owner, size)) = rack.and_then(|tray| Some((tray.owner, tray.walls?))) {
        return Some(Target::Rack(owner, size));
    }
    let square = layout.square_at(floor).map(Target::Square);
    let Some((game, position)) = rules.eyvan() else { return square };
    let groove =
        |size, reach| layout.wall_near(floor, size).filter(|near| near.1 < reach).map(|near| Target::Groove(near.0));
    // A tower hides what is behind it.
    let tower = heights(CASTLE_HEIGHT).find_map(|point| {
        let mut castles = Player::BOTH.into_iter().map(|player| position.castle(player));
        castles.find(|&castle| layout.square(castle).distance(point) < CASTLE_RADIUS).map(Target::Square)
    });
    match aim {
        Aim::Squares => tower.or(square),
        Aim::Either(size) => tower.or(groove(size, GROOVE_REACH[0])).or(square),
        Aim::Grooves(size) => groove(size, GROOVE_REACH[1]).or(square),
        Aim::LaidWalls => {
            let walls = game.walls(position);
            let gap = |wall: Wall, point: Vec2| {
                let area = layout.footprint(wall);
                point.distance(point.clamp(area.min, area.max))
            };
            let struck = heights(WALL_HEIGHT).find_map(|point| walls.iter().find(|&&wall| gap(wall, point) == 0.0));
            let near = walls.iter().filter(|&&wall| gap(wall, floor) < 0.2);
            struck
                .or(near.min_by(|&&one, &&other| gap(one, floor).total_cmp(&gap(other, floor))))
                .copied()
                .map(Target::Laid)
                .or(square)
        }
    }
}

#[derive(SystemParam)]
pub struct Picker<'w> {
    lens: Res<'w, Lens>,
    stage: Res<'w, Stage>,
    rules: Res<'w, Rules>,
    sitting: Res<'w, Sitting>,
}

impl Picker<'_> {
    /// The board's targets by their names in the trace, each with a point at which a click finds it.
    pub fn targets(&self) -> Vec<(String, Pos2)> {
        let (layout, mover) = (Layout::of(self.rules.game()), self.rules.mover());
        let mut targets = Vec::new();
        let mut add = |name: String, target, aim, points: &[Vec3]| {
            // The trace rounds to whole pixels, so the point must be clear of whatever is next to it.
            let finds = |&seen: &Pos2| {
                let finds_at = |rise| pick(&self.lens, &self.rules, aim, seen + vec2(rise, rise)) == Some(target);
                self.stage.rect.is_some_and(|rect| rect.contains(seen)) && [-1.0, 0.0, 1.0].into_iter().all(finds_at)
            };
            targets.extend(points.iter().map(|&point| self.lens.project(point)).find(finds).map(|seen| (name, seen)));
        };
        for square in layout.squares() {
            let offsets =
                [[0, 0], [0, 1], [0, -1], [1, 1], [-1, 1], [1, -1], [-1, -1]].map(|xy| IVec2::from(xy).as_vec2());
            let points = offsets.map(|offset| (layout.square(square) + offset * 0.27).extend(0.0));
            add(square.to_string(), Target::Square(square), Aim::Either(WallSize::Long), &points);
        }
        if self.rules.eyvan().is_none() {
            return targets;
        }
        let rack = |owner, size| [layout.tray(owner, Some(size)).area.center().extend(0.0)];
        for size in WallSize::BOTH {
            add(format!("rack-{size}"), Target::Rack(mover, size), Aim::Squares, &rack(mover, size));
            for wall in layout.wall_places(size) {
                // A long wall's middle is a crossing of two grooves, so its target lies a little way along it.
                let along = if wall.direction == Direction::Horizontal { Vec3::X } else { Vec3::Y };
                let point = layout.wall(wall).at + along * if size == WallSize::Long { 0.25 } else { 0.0 };
                add(wall.to_string(), Target::Groove(wall), Aim::Grooves(size), &[point]);
            }
        }
        let takes = self.rules.history().legal_moves().into_iter().filter(|_| self.sitting.awaits_person(&self.rules));
        for mv in takes {
            match mv {
                Move::TakeWall(wall) => {
                    let points = [0.0, WALL_HEIGHT * 0.8].map(|height| layout.wall(wall).at.with_z(height));
                    add(mv.to_string(), Target::Laid(wall), Aim::LaidWalls, &points);
                }
                Move::TakeFromHand(size) => {
                    add(
                        mv.to_string(),
                        Target::Rack(mover.opponent(), size),
                        Aim::LaidWalls,
                        &rack(mover.opponent(), size),
                    );
                }
                _ => {}
            }
        }
        targets
    }
}
