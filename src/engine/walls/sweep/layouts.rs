//! Every way in which the walls in hand could come to lie.

use std::collections::HashMap;

use foldhash::fast::FixedState;

use crate::engine::mirror;
use crate::engine::strategy::Strategy;
use crate::engine::walls::Walls;
use crate::engine::walls::survey::sizes_in;
use crate::rules::eyvan::{maze::Maze, wall_set::WallSet};
use crate::rules::square::Bits;
use crate::rules::{ByPlayer, Eyvan, EyvanPosition, Game, Hand, WallSize};

pub(super) type Hands = ByPlayer<Hand>;

/// The layout that a wall leads to, or its mirror image.
#[derive(Clone, Copy)]
pub(super) struct Child(u32);

impl Child {
    pub fn index(self) -> usize {
        self.0 as usize / 2
    }

    pub fn is_mirrored(self) -> bool {
        self.0 % 2 == 1
    }
}

pub(super) struct Layout {
    pub open: Maze,
    long_walls: [Bits; 2],
    /// The first position's.
    hands: Hands,
    /// The walls that both players together have left.
    left: Hand,
    /// How many more walls there can be room for.
    room: Hand,
}

impl Layout {
    pub fn first(game: &Eyvan, position: &EyvanPosition) -> Layout {
        let [one, two] = position.hands.0;
        let left = Hand {
            long: one.long + two.long,
            short: one.short + two.short,
        };
        Layout::new(game, *position, left)
    }

    fn new(game: &Eyvan, board: EyvanPosition, left: Hand) -> Layout {
        let [long_across, long_along, across, along] = game.free_places(&board).0;
        let room = Hand {
            long: (long_across | long_along).count_ones() as u8,
            short: (across.count_ones() + along.count_ones()) as u8,
        };
        let long_walls = [board.long_horizontal, board.long_vertical];
        Layout {
            open: board.open,
            long_walls,
            hands: board.hands,
            left,
            room,
        }
    }

    /// A position with its walls.
    #[inline(always)]
    fn board(&self, game: &Eyvan) -> EyvanPosition {
        let [long_horizontal, long_vertical] = self.long_walls;
        EyvanPosition {
            open: self.open,
            long_horizontal,
            long_vertical,
            hands: self.hands,
            ..game.start()
        }
    }

    fn mirrored_board(&self, game: &Eyvan) -> EyvanPosition {
        let mut board = EyvanPosition {
            hands: self.hands,
            ..game.start()
        };
        let walls = game.placed_walls(&self.board(game)).iter();
        walls.for_each(|wall| board.put_wall(mirror::of_wall(wall, game.columns())));
        board
    }

    /// If it is, only one of each two layouts that it leads to is listed.
    pub fn is_symmetric(&self, game: &Eyvan) -> bool {
        mirror::is_symmetric(game) && self.board(game) == self.mirrored_board(game)
    }

    pub fn places(&self, game: &Eyvan) -> WallSet {
        game.free_places(&self.board(game)) & sizes_in(self.left)
    }

    /// About the fewest layouts that this one leads to, since a wall takes up about four places.
    pub fn fewest_layouts(&self, game: &Eyvan) -> f32 {
        let places = self.places(game).len() as f32;
        let levels = (0..self.left.long + self.left.short).scan(1.0, |layouts, placed| {
            *layouts *= (places - 4.0 * f32::from(placed)).max(0.0) / f32::from(placed + 1);
            Some(*layouts)
        });
        1.0 + levels.sum::<f32>()
    }

    /// Walls that there is no room for make no difference.
    #[inline(always)]
    pub fn usable(&self, hands: Hands) -> Hands {
        ByPlayer(hands.0.map(|hand| Hand {
            long: hand.long.min(self.room.long),
            short: hand.short.min(self.room.short),
        }))
    }

    /// The ways in which the walls that are left can be shared between the players.
    fn shares(&self) -> impl Iterator<Item = Hands> {
        let [one, two] = self.hands.0;
        let of_first = move |size: WallSize| {
            self.left[size].saturating_sub(two[size])..=self.left[size].min(one[size])
        };
        of_first(WallSize::Long).flat_map(move |long| {
            of_first(WallSize::Short).map(move |short| {
                let rest = Hand {
                    long: self.left.long - long,
                    short: self.left.short - short,
                };
                self.usable(ByPlayer([Hand { long, short }, rest]))
            })
        })
    }
}

/// The layouts with one number of walls. A layer is a layout with one share of the walls in hand.
#[derive(Default)]
pub(super) struct Level {
    pub layouts: Vec<Layout>,
    /// The hands of each layer.
    pub layers: Vec<Hands>,
    /// For each layout, where its layers end.
    layer_ends: Vec<u32>,
    /// For each layout and each of its places in turn, the layout of the next level that it leads to.
    pub children: Vec<Child>,
}

impl Level {
    pub fn push(&mut self, layout: Layout) {
        let first = self.layers.len();
        for hands in layout.shares() {
            if !self.layers[first..].contains(&hands) {
                self.layers.push(hands);
            }
        }
        self.layer_ends.push(self.layers.len() as u32);
        self.layouts.push(layout);
    }

    #[inline(always)]
    pub fn layers_of(&self, layout: usize) -> std::ops::Range<usize> {
        let start = layout
            .checked_sub(1)
            .map_or(0, |last| self.layer_ends[last]);
        start as usize..self.layer_ends[layout] as usize
    }

    #[inline(always)]
    pub fn layer(&self, layout: usize, hands: Hands) -> usize {
        let hands = self.layouts[layout].usable(hands);
        let mut layers = self.layers_of(layout);
        let layer = layers.find(|&layer| self.layers[layer] == hands);
        layer.expect("every share is listed")
    }

    /// The level with one wall more, unless `is_affordable` refuses it as it grows.
    pub fn next(
        &mut self,
        walls: &Walls,
        is_symmetric: bool,
        is_affordable: impl Fn(&Level) -> bool,
    ) -> Option<Level> {
        const LAYOUTS_BETWEEN_CHECKS: usize = 16;
        let (mut next, mut indices) = (
            Level::default(),
            HashMap::with_hasher(FixedState::default()),
        );
        for layouts in self.layouts.chunks(LAYOUTS_BETWEEN_CHECKS) {
            for layout in layouts {
                for wall in layout.places(walls.game).iter() {
                    let (mut board, mut left) = (layout.board(walls.game), layout.left);
                    board.put_wall(wall);
                    left[wall.size] -= 1;
                    let key = walls.key(&board);
                    let child = indices.get(&key).copied().unwrap_or_else(|| {
                        let (new, number) = (
                            Layout::new(walls.game, board, left),
                            2 * next.layouts.len() as u32,
                        );
                        if is_symmetric {
                            indices.insert(
                                walls.key(&new.mirrored_board(walls.game)),
                                Child(number + 1),
                            );
                        }
                        indices.insert(key, Child(number));
                        next.push(new);
                        Child(number)
                    });
                    self.children.push(child);
                }
            }
            if !is_affordable(&next) {
                return None;
            }
        }
        Some(next)
    }
}
