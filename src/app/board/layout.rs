//! Where everything lies in board space: x to the right, y towards P2, z up, and one square to a
//! unit.

use std::f32::consts::FRAC_PI_2;

use bevy::prelude::*;
use tiny_skia::Pixmap;

use super::Pose;
use super::Target;
use crate::{
    app::{
        art::{self, Side, solids},
        base::{GameInfo, TrayKind},
    },
    rules::{ByPlayer, Direction, Player, Ruleset, Square, Wall, WallSize},
    theme::Theme,
};

const TRAY_GAP: f32 = 0.22;
/// So much of a tray's rim may lie outside of the picture.
const TRAY_MARGIN: f32 = 0.06;
const LONG_RACK: Vec2 = Vec2::new(1.55, 6.6);
const SHORT_RACK: Vec2 = Vec2::new(1.55, 1.6);
const DISH: Vec2 = Vec2::new(1.2, 9.7);
const PLATE_DEPTH: f32 = 0.9;
const SPACING: f32 = 0.12;
/// Racked walls are this much smaller, so that they lie across a rack that leaves the board its room.
const RACKED_SCALE: f32 = 0.66;
const RACK_PITCH: f32 = 0.75;
/// From a rack's end to its first wall.
const RACK_END: f32 = 0.38;
const DISH_SLOT_PITCH: f32 = 0.775;
/// Of twelve, counted from 0.
const MIDDLE_DISH_SLOT: f32 = 5.5;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Tray {
    pub owner: Player,
    pub kind: TrayKind,
    pub area: Rect,
}

impl Tray {
    pub fn picture(&self, theme: &Theme, sides: ByPlayer<Side>, resolution: f32) -> Pixmap {
        let paint = match self.kind {
            TrayKind::Plate => art::plate,
            TrayKind::Rack(_) | TrayKind::Dish => art::tray,
        };
        paint(
            theme,
            sides[self.owner],
            self.area.size().into(),
            resolution,
        )
        .pixmap
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Layout {
    trays: &'static [TrayKind],
    pub columns: u8,
    pub rows: u8,
    /// Half the board, frame included.
    pub half: Vec2,
}

impl Layout {
    pub fn of(rules: &Ruleset) -> Self {
        Self {
            trays: GameInfo::of(rules.kind()).trays,
            columns: rules.columns(),
            rows: rules.rows(),
            half: art::half_size(rules).into(),
        }
    }

    /// Half of the board and its trays together.
    pub fn extent(&self) -> Vec2 {
        self.trays()
            .map(|tray| tray.area.max.abs().max(tray.area.min.abs()))
            .fold(self.half, Vec2::max)
    }

    pub fn aspect(&self) -> f32 {
        self.extent().x / self.extent().y
    }

    /// The corners of what must be in the picture: the board, what stands on it, and the trays' floors.
    pub fn outline(&self) -> impl Iterator<Item = Vec3> + use<> {
        let trays = self
            .trays()
            .map(|tray| (tray.area.inflate(-TRAY_MARGIN), 0.0));
        trays.flat_map(corners).chain(self.board_outline())
    }

    pub fn board_outline(&self) -> impl Iterator<Item = Vec3> + use<> {
        let board = Rect::from_center_half_size(Vec2::ZERO, self.half);
        let castles = board.inflate(-art::FRAME - 0.2);
        let levels = [
            (board, solids::TABLE_LEVEL),
            (board, 0.0),
            (castles, solids::CASTLE_HEIGHT),
        ];
        levels.into_iter().flat_map(corners)
    }

    pub fn squares(&self) -> impl Iterator<Item = Square> + use<> {
        let columns = self.columns;
        (0..self.rows)
            .flat_map(move |rank| (0..columns).filter_map(move |file| Square::new(file, rank)))
    }

    pub fn contains(&self, square: Square) -> bool {
        square.file() < self.columns && square.rank() < self.rows
    }

    /// Every groove that a wall of this size could lie in.
    pub fn wall_places(&self, size: WallSize) -> impl Iterator<Item = Wall> + use<> {
        let layout = *self;
        let walls = self.squares().flat_map(move |square| {
            Direction::BOTH.map(|direction| Wall {
                square,
                direction,
                size,
            })
        });
        walls.filter(move |wall| {
            Some(wall.square) == layout.clamped(wall.square, wall.direction, size)
        })
    }

    fn first_square(&self) -> Vec2 {
        (Vec2::ONE - Vec2::new(self.columns.into(), self.rows.into())) / 2.0
    }

    pub fn square(&self, square: Square) -> Vec2 {
        self.first_square() + Vec2::new(square.file().into(), square.rank().into())
    }

    pub fn square_at(&self, point: Vec2) -> Option<Square> {
        let cell = (point - self.first_square()).round();
        let is_inside =
            cell.min_element() >= 0.0 && cell.x < self.columns.into() && cell.y < self.rows.into();
        if is_inside {
            Square::new(cell.x as u8, cell.y as u8)
        } else {
            None
        }
    }

    pub fn wall(&self, wall: Wall) -> Pose {
        let offset = Vec2::from(art::wall_offset(wall));
        let turn = if wall.direction == Direction::Vertical {
            FRAC_PI_2
        } else {
            0.0
        };
        Pose {
            turn,
            ..Pose::on_floor(self.square(wall.square) + offset)
        }
    }

    pub fn click_place(&self, wall: Wall) -> Vec3 {
        let along = match wall.direction {
            Direction::Horizontal => Vec3::X,
            Direction::Vertical => Vec3::Y,
        };
        // A long wall's middle is a crossing of two grooves, so its place lies a little way along.
        self.wall(wall).at
            + along
                * if wall.size == WallSize::Long {
                    0.25
                } else {
                    0.0
                }
    }

    /// The floor that a wall covers.
    pub fn footprint(&self, wall: Wall) -> Rect {
        let size = Vec2::new(art::wall_length(wall.size), art::WALL_THICKNESS);
        let size = if wall.direction == Direction::Horizontal {
            size
        } else {
            size.yx()
        };
        Rect::from_center_size(self.wall(wall).at.truncate(), size)
    }

    /// The wall in the groove nearest to a point on the squares, and how far that groove is.
    pub fn wall_near(&self, point: Vec2, size: WallSize) -> Option<(Wall, f32)> {
        self.square_at(point)?;
        let cell = point - self.first_square();
        let last_groove = Vec2::new(self.columns.into(), self.rows.into()) - 2.0;
        let groove = (cell - 0.5).round().clamp(Vec2::ZERO, last_groove);
        let distance = (cell - 0.5 - groove).abs();
        let direction = if distance.y <= distance.x {
            Direction::Horizontal
        } else {
            Direction::Vertical
        };
        let corner = match (size, direction) {
            (WallSize::Long, _) => groove,
            (WallSize::Short, Direction::Horizontal) => Vec2::new(cell.x.round(), groove.y),
            (WallSize::Short, Direction::Vertical) => Vec2::new(groove.x, cell.y.round()),
        };
        Some((
            Wall {
                square: Square::new(corner.x as u8, corner.y as u8)?,
                direction,
                size,
            },
            distance.min_element(),
        ))
    }

    /// The nearest square from which such a wall stays on the board.
    pub fn clamped(&self, square: Square, direction: Direction, size: WallSize) -> Option<Square> {
        let spare = |crossed| u8::from(size == WallSize::Long || direction == crossed);
        let file = square
            .file()
            .min(self.columns - 1 - spare(Direction::Vertical));
        Square::new(
            file,
            square
                .rank()
                .min(self.rows - 1 - spare(Direction::Horizontal)),
        )
    }

    /// Each player's trays are at their right hand.
    pub fn trays(&self) -> impl Iterator<Item = Tray> + use<> {
        let layout = *self;
        Player::BOTH.into_iter().flat_map(move |owner| {
            layout
                .trays
                .iter()
                .map(move |&kind| layout.tray(owner, kind))
        })
    }

    /// Empty in a game without walls.
    pub fn racks(&self, owner: Player) -> impl Iterator<Item = Target> + use<> {
        self.trays().filter_map(move |tray| match tray.kind {
            TrayKind::Rack(size) if tray.owner == owner => Some(Target::Rack(owner, size)),
            _ => None,
        })
    }

    pub fn rack(&self, owner: Player, size: WallSize) -> Rect {
        self.tray(owner, TrayKind::Rack(size)).area
    }

    fn tray(&self, owner: Player, kind: TrayKind) -> Tray {
        let depth = |&kind: &TrayKind| self.tray_size(kind).y + SPACING;
        let nearer = self.trays.iter().take_while(|&&other| other != kind);
        let above: f32 = nearer.map(depth).sum();
        let all = self.trays.iter().map(depth).sum::<f32>() - SPACING;
        let (size, near_edge) = (self.tray_size(kind), self.half.y.max(all / 2.0));
        let centre = Vec2::new(self.half.x + TRAY_GAP, above - near_edge) + size / 2.0;
        Tray {
            owner,
            kind,
            area: Rect::from_center_size(centre * facing(owner), size),
        }
    }

    fn tray_size(&self, kind: TrayKind) -> Vec2 {
        match kind {
            TrayKind::Rack(WallSize::Long) => LONG_RACK,
            TrayKind::Rack(WallSize::Short) => SHORT_RACK,
            TrayKind::Dish => DISH,
            TrayKind::Plate if self.trays.contains(&TrayKind::Dish) => DISH.with_y(PLATE_DEPTH),
            TrayKind::Plate => LONG_RACK.with_y(PLATE_DEPTH),
        }
    }

    /// Walls stand one behind the other, and close up when a rack holds more than it was made for.
    pub fn rack_slot(&self, owner: Player, size: WallSize, index: u8, count: u8) -> Pose {
        let area = self.rack(owner, size);
        let length = area.height() - 2.0 * RACK_END;
        let places = (length / RACK_PITCH)
            .ceil()
            .max(2.0)
            .max(f32::from(count) - 1.0);
        let offset = Vec2::Y * length * (f32::from(index) / places - 0.5);
        Pose::on_floor(area.center() + offset * facing(owner)).scaled(RACKED_SCALE)
    }

    pub fn dish_slot(&self, owner: Player, index: u8) -> Pose {
        let offset = Vec2::Y * (f32::from(index) - MIDDLE_DISH_SLOT) * DISH_SLOT_PITCH;
        Pose::on_floor(self.tray(owner, TrayKind::Dish).area.center() + offset * facing(owner))
    }
}

/// P2's side of the table is P1's turned half round.
pub fn facing(player: Player) -> f32 {
    if player == Player::One { 1.0 } else { -1.0 }
}

fn corners((Rect { min, max }, height): (Rect, f32)) -> [Vec3; 4] {
    [min, min.with_x(max.x), max, max.with_x(min.x)].map(|corner| corner.extend(height))
}
