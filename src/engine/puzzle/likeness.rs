//! Tells when two puzzles would feel like one.

use super::{Decision, Motif, Puzzle};
use crate::engine::stones::Symmetry;
use crate::rules::{Direction, Game, Move, Player, Position, Ruleset, Square, Wall, WallSize};

/// A puzzle as each of its board's symmetries shows it, the puzzle itself first.
pub struct Likeness {
    motif: Motif,
    /// A beginner learns by meeting one idea again and again.
    is_for_beginners: bool,
    images: Vec<Image>,
}

struct Image {
    /// Castles or stones, each with whether it is the solver's.
    pieces: Vec<(bool, Square)>,
    walls: Vec<Wall>,
    /// The solver's.
    moves: Vec<Move>,
}

impl Likeness {
    pub fn of(rules: &Ruleset, puzzle: Puzzle, motif: Motif, solution: &[Decision]) -> Self {
        let image = Image::of(rules, solution);
        let images = match rules {
            // The figures are not mirrored with the board, but the eye passes over that.
            Ruleset::Eyvan(_) => {
                let mirrored =
                    |square: Square| Square::at(rules.columns() - 1 - square.file(), square.rank());
                vec![image.turned(|square| square), image.turned(mirrored)]
            }
            Ruleset::Surakarta(_) => Symmetry::all()
                .map(|symmetry| image.turned(|point| symmetry.turn(point)))
                .collect(),
        };
        Self {
            motif,
            is_for_beginners: puzzle.is_for_beginners(rules),
            images,
        }
    }

    /// The indices of two that are alike.
    pub fn first_pair(all: &[Self]) -> Option<(usize, usize)> {
        (0..all.len()).find_map(|later| {
            let earlier = all[..later].iter().position(|one| one.is_like(&all[later]));
            Some((earlier?, later))
        })
    }

    /// Whether, mirrored or not, they have the same board, or the same motif and a like layout.
    pub fn is_like(&self, other: &Self) -> bool {
        // What counts as near a wall is not quite the same in the mirror.
        self.is_an_image_of(other) || other.is_an_image_of(self)
    }

    fn is_an_image_of(&self, other: &Self) -> bool {
        let own = &self.images[0];
        other.images.iter().any(|image| {
            let repeats = match self.is_for_beginners || other.is_for_beginners {
                true => own.pieces == image.pieces && own.moves == image.moves,
                false => self.motif == other.motif && own.has_the_idea_of(image),
            };
            repeats || (own.pieces == image.pieces && own.walls == image.walls)
        })
    }
}

impl Image {
    fn of(rules: &Ruleset, solution: &[Decision]) -> Self {
        let (mut pieces, mut walls) = (Vec::new(), Vec::new());
        for player in Player::BOTH {
            let is_own = player == rules.mover(&solution[0].position);
            match &solution[0].position {
                Position::Eyvan(position) => pieces.push((is_own, position.castle(player))),
                Position::Surakarta(position) => {
                    pieces.extend(position.stones(player).map(|point| (is_own, point)))
                }
            }
        }
        if let (Ruleset::Eyvan(rules), Position::Eyvan(position)) = (rules, &solution[0].position) {
            walls = rules.walls(position);
        }
        let moves = solution.iter().map(|step| step.answers[0]).collect();
        Self {
            pieces,
            walls,
            moves,
        }
    }

    /// A board with walls can only be mirrored from left to right.
    fn turned(&self, turn: impl Fn(Square) -> Square) -> Self {
        let turn_wall = |wall: Wall| {
            let spans_two_files =
                wall.size == WallSize::Long || wall.direction == Direction::Vertical;
            let right = Square::at(
                wall.square.file() + u8::from(spans_two_files),
                wall.square.rank(),
            );
            Wall {
                square: turn(wall.square).min(turn(right)),
                ..wall
            }
        };
        let turn_move = |mv: &Move| match *mv {
            Move::Castle(to) => Move::Castle(turn(to)),
            Move::Wall(wall) => Move::Wall(turn_wall(wall)),
            Move::TakeWall(wall) => Move::TakeWall(turn_wall(wall)),
            Move::Step(from, to) => Move::Step(turn(from), turn(to)),
            Move::Capture(from, to) => Move::Capture(turn(from), turn(to)),
            Move::TakeFromHand(_) | Move::Pass => *mv,
        };
        let mut pieces = Vec::from_iter(self.pieces.iter().map(|&(owner, at)| (owner, turn(at))));
        let mut walls = Vec::from_iter(self.walls.iter().copied().map(turn_wall));
        pieces.sort();
        walls.sort();
        Self {
            pieces,
            walls,
            moves: self.moves.iter().map(turn_move).collect(),
        }
    }

    /// Three quarters of the pieces stand alike; or half do, and the key move is the same, among
    /// like walls; or a solution of several moves is the same.
    fn has_the_idea_of(&self, other: &Self) -> bool {
        let shared = self
            .pieces
            .iter()
            .filter(|piece| other.pieces.contains(piece))
            .count();
        let all = self.pieces.len().max(other.pieces.len());
        4 * shared >= 3 * all
            || (2 * shared >= all && self.has_the_key_of(other))
            || (self.moves.len() > 1 && self.moves == other.moves)
    }

    /// Half of the walls round it must be the same too.
    fn has_the_key_of(&self, other: &Self) -> bool {
        let key = self.key_move();
        let centre = match key {
            _ if key != other.key_move() => return false,
            Move::Castle(square) | Move::Wall(Wall { square, .. }) => square,
            _ => return true,
        };
        let [own, others] = [self, other]
            .map(|image| Vec::from_iter(image.walls.iter().filter(|wall| is_near(wall, centre))));
        let shared = own.iter().filter(|wall| others.contains(wall)).count();
        2 * shared >= own.len().min(others.len())
    }

    /// The first wall, or else the first move.
    fn key_move(&self) -> Move {
        let wall = self.moves.iter().find(|mv| matches!(mv, Move::Wall(_)));
        *wall.unwrap_or(&self.moves[0])
    }
}

pub(super) fn is_near(wall: &Wall, square: Square) -> bool {
    wall.square.file().abs_diff(square.file()) <= 2
        && wall.square.rank().abs_diff(square.rank()) <= 2
}
