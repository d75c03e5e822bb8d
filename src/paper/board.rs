//! Boards and pieces in black and white. The first player is white.

use kurbo::{Affine, BezPath, Circle, Line, Point, Rect, Size, Vec2};

use super::document::{Document, Grey};
use super::outlines;
use super::style::Style;
use crate::rules::{
    Direction, Eyvan, Figure, GameKind, Player, Position, Ruleset, Square, Wall, WallSize,
};

/// In pitches, as are the others.
const GROOVE: f64 = 0.18;
const WALL_THICKNESS: f64 = 0.22;
pub const PIECE_WIDTH: f64 = 0.72;
/// From the outermost points to the edge of the large loops.
const LOOPS: f64 = 2.1;

/// Where a board lies on the page, seen from the first player's seat.
#[derive(Clone, Copy, Debug)]
pub struct Grid {
    pub centre: Point,
    /// From one square's middle to the next.
    pub pitch: f64,
    /// The whole board, in pitches.
    extent: Size,
    columns: u8,
    rows: u8,
}

impl Grid {
    /// The size of a board on paper, in pitches.
    pub fn extent(rules: &Ruleset) -> Size {
        let beyond = match rules.kind() {
            GameKind::Eyvan => GROOVE,
            GameKind::Surakarta => 2.0 * LOOPS - 1.0,
        };
        Size::new(rules.columns().into(), rules.rows().into()) + Size::new(beyond, beyond)
    }

    /// As large as fits, in the middle of `area`.
    pub fn fit(rules: &Ruleset, extent: Size, area: Rect) -> Self {
        Self {
            centre: area.center(),
            pitch: (area.width() / extent.width).min(area.height() / extent.height),
            extent,
            columns: rules.columns(),
            rows: rules.rows(),
        }
    }

    pub fn bounds(self) -> Rect {
        Rect::from_center_size(self.centre, self.extent * self.pitch)
    }

    pub fn at(self, square: Square) -> Point {
        self.place(square.file(), square.rank())
    }

    pub fn wall(self, wall: Wall) -> Rect {
        let Size { width, height } = wall_size(wall.size) * self.pitch;
        let along = if wall.size == WallSize::Long {
            0.5
        } else {
            0.0
        };
        let (offset, size) = match wall.direction {
            Direction::Horizontal => (Vec2::new(along, -0.5), (width, height)),
            Direction::Vertical => (Vec2::new(0.5, -along), (height, width)),
        };
        Rect::from_center_size(self.at(wall.square) + offset * self.pitch, size)
    }

    fn place(self, file: u8, rank: u8) -> Point {
        let from_middle = |index: u8, count: u8| f64::from(index) - f64::from(count - 1) / 2.0;
        let (right, up) = (
            from_middle(file, self.columns),
            from_middle(rank, self.rows),
        );
        self.centre + Vec2::new(right, -up) * self.pitch
    }

    pub fn squares(self) -> impl Iterator<Item = Square> {
        let ranks = 0..self.rows;
        ranks
            .flat_map(move |rank| (0..self.columns).filter_map(move |file| Square::new(file, rank)))
    }
}

impl Document {
    /// Letters below the board, and numbers to its left.
    pub(super) fn coordinates(&mut self, grid: Grid, points: f64) {
        let style = Style::strong(points).centred();
        let (bounds, gap) = (grid.bounds(), style.em() * 0.8);
        for file in 0..grid.columns {
            let letter = char::from(b'a' + file).to_string();
            self.text((grid.place(file, 0).x, bounds.y1 + gap), &letter, style);
        }
        for rank in 0..grid.rows {
            let number = (rank + 1).to_string();
            self.text((bounds.x0 - gap, grid.place(0, rank).y), &number, style);
        }
    }

    pub(super) fn empty_board(&mut self, grid: Grid, rules: &Ruleset) {
        match rules {
            Ruleset::Eyvan(game) => self.squares(grid, game),
            Ruleset::Surakarta(_) => self.circuits(grid),
        }
    }

    pub(super) fn position(&mut self, grid: Grid, rules: &Ruleset, position: &Position) {
        self.empty_board(grid, rules);
        let width = PIECE_WIDTH * grid.pitch;
        for player in Player::BOTH {
            let squares = match position {
                Position::Eyvan(position) => vec![position.castle(player)],
                Position::Surakarta(position) => position.stones(player).collect(),
            };
            for square in squares {
                self.piece(grid.at(square), width, rules.kind(), player);
            }
        }
        if let (Ruleset::Eyvan(game), Position::Eyvan(position)) = (rules, position) {
            for wall in game.walls(position) {
                self.placed_wall(grid, wall);
            }
        }
    }

    fn squares(&mut self, grid: Grid, game: &Eyvan) {
        let (side, line) = ((1.0 - GROOVE) * grid.pitch, line_width(grid));
        self.stroke(
            &grid.bounds().to_rounded_rect(line * 4.0),
            Grey::BLACK,
            line * 1.5,
        );
        for square in grid.squares() {
            let centre = grid.at(square);
            let tile = Rect::from_center_size(centre, (side, side)).to_rounded_rect(side * 0.08);
            let mut owners = Vec::from(Player::BOTH);
            owners.retain(|&player| game.is_goal(player, square));
            if !owners.is_empty() {
                self.fill(&tile, Grey::LIGHT);
                self.goal(centre, side * 0.85, &owners);
            }
            self.stroke(&tile, Grey::DARK, line * 0.7);
            match game.figure(square) {
                Some(figure) if owners.is_empty() => self.figure(centre, side * 0.85, figure),
                Some(figure) => {
                    let above = centre - Vec2::new(0.0, side * 0.22);
                    self.fill(&Circle::new(above, side * 0.26), Grey::WHITE);
                    self.figure(above, side * 0.45, figure);
                }
                None => {}
            }
        }
    }

    /// One circuit is a plain line and the other a double one, since neither has a colour.
    fn circuits(&mut self, grid: Grid) {
        let line = line_width(grid);
        let edge = Rect::from_points(
            grid.place(0, 0),
            grid.place(grid.columns - 1, grid.rows - 1),
        );
        self.stroke(&edge, Grey::DARK, line * 0.7);
        let [small, large] = outlines::CIRCUIT_QUARTERS.map(|quarter| {
            let turned = (0..4).map(|turn| std::f64::consts::FRAC_PI_2 * f64::from(turn));
            let place = Affine::translate(grid.centre.to_vec2()).pre_scale(grid.pitch);
            BezPath::from_iter(turned.flat_map(|angle| place.pre_rotate(angle) * outline(quarter)))
        });
        self.stroke(&large, Grey::BLACK, line * 4.0);
        self.stroke(&large, Grey::WHITE, line * 2.2);
        self.stroke(&small, Grey::BLACK, line * 2.0);
        for point in grid.squares() {
            self.fill(&Circle::new(grid.at(point), grid.pitch * 0.09), Grey::DARK);
        }
    }

    pub(super) fn piece(&mut self, centre: Point, width: f64, kind: GameKind, player: Player) {
        let disc = Circle::new(centre, width / 2.0);
        self.fill(&disc, colour(player));
        self.stroke(&disc, Grey::BLACK, (width * 0.06).min(0.5));
        if kind == GameKind::Eyvan {
            let tower = in_box(centre, width * 0.66) * outline(outlines::TOWER);
            self.stroke(&tower, colour(player.opponent()), width * 0.05);
        }
    }

    /// A gate, with a dot of its owner's colour in the arch.
    pub(super) fn goal(&mut self, centre: Point, width: f64, owners: &[Player]) {
        let place = in_box(centre, width);
        self.fill(&(place * outline(outlines::GATE)), Grey::MIDDLE);
        for (index, &owner) in owners.iter().enumerate() {
            let x = 40.0 * index as f64 - 20.0 * (owners.len() - 1) as f64;
            let dot = Circle::new(place * Point::new(x, 22.0), width * 0.19);
            self.fill(&dot, colour(owner));
            self.stroke(&dot, Grey::BLACK, width * 0.04);
        }
    }

    pub(super) fn figure(&mut self, centre: Point, width: f64, figure: Figure) {
        let place = in_box(centre, width);
        match figure {
            Figure::Horse => self.fill(&(place * outline(outlines::HORSE)), Grey::DARK),
            Figure::Cannon => {
                let raised = place.pre_translate((3.0, -12.0).into()).pre_rotate(-0.42);
                self.fill(&(place * outline(outlines::CARRIAGE)), Grey::DARK);
                self.fill(&(raised * outline(outlines::BARREL)), Grey::DARK);
                let rings = [
                    (0.28, Grey::WHITE),
                    (0.23, Grey::DARK),
                    (0.15, Grey::WHITE),
                    (0.07, Grey::DARK),
                ];
                for (radius, grey) in rings {
                    self.fill(
                        &Circle::new(place * Point::new(-3.0, 18.0), width * radius),
                        grey,
                    );
                }
            }
        }
    }

    /// Where a castle starts, pointing away from its owner.
    pub(super) fn start_arrow(&mut self, grid: Grid, square: Square, player: Player) {
        let turn = std::f64::consts::PI * f64::from(player.number() - 1);
        let place = in_box(grid.at(square), grid.pitch * 0.6).pre_rotate(turn);
        let arrow = place * outline(outlines::ARROW);
        self.fill(&arrow, colour(player));
        self.stroke(&arrow, Grey::BLACK, line_width(grid));
    }

    fn placed_wall(&mut self, grid: Grid, wall: Wall) {
        self.fill(
            &grid
                .wall(wall)
                .to_rounded_rect(WALL_THICKNESS * grid.pitch / 3.0),
            Grey::BLACK,
        );
    }

    /// A line with a head at its end.
    pub(super) fn arrow(&mut self, line: Line, width: f64) {
        let back = (line.p0 - line.p1).normalize() * width * 3.5;
        let side = Vec2::new(back.y, -back.x) * 0.55;
        let mut head = BezPath::new();
        head.move_to(line.p1);
        head.line_to(line.p1 + back + side);
        head.line_to(line.p1 + back - side);
        head.close_path();
        self.stroke(&Line::new(line.p0, line.p1 + back), Grey::BLACK, width);
        self.fill(&head, Grey::BLACK);
    }
}

/// Lying across, in pitches.
pub fn wall_size(size: WallSize) -> Size {
    let squares = if size == WallSize::Long { 2.0 } else { 1.0 };
    Size::new(squares - GROOVE, WALL_THICKNESS)
}

fn line_width(grid: Grid) -> f64 {
    (grid.pitch * 0.025).clamp(0.17, 0.4)
}

fn colour(player: Player) -> Grey {
    match player {
        Player::One => Grey::WHITE,
        Player::Two => Grey::BLACK,
    }
}

fn in_box(centre: Point, width: f64) -> Affine {
    Affine::translate(centre.to_vec2()).pre_scale(width / 100.0)
}

fn outline(svg: &str) -> BezPath {
    BezPath::from_svg(svg).expect("our path text is well formed")
}
