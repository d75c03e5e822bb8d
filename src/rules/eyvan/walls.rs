//! Where walls stand and where they may be placed.

use super::{Eyvan, EyvanPosition, WallDirections, maze::Maze, wall_set::WallSet};
use crate::rules::{
    Direction, Player, Refusal, Wall,
    square::{Bits, STRIDE},
};

impl Eyvan {
    /// The walls on the board.
    pub fn walls(&self, position: &EyvanPosition) -> Vec<Wall> {
        self.placed_walls(position).iter().collect()
    }

    #[inline]
    pub(crate) fn placed_walls(&self, position: &EyvanPosition) -> WallSet {
        let shut = self.grid.edges.without(position.open);
        let (horizontal, vertical) = (position.long_horizontal, position.long_vertical);
        WallSet([
            horizontal,
            vertical,
            shut.north & !(horizontal | horizontal << 1),
            shut.east & !(vertical | vertical << STRIDE),
        ])
    }

    /// Every place for a wall on an empty board, whichever ways the rules allow.
    pub(crate) fn wall_places(&self) -> WallSet {
        WallSet([
            self.grid.crossings,
            self.grid.crossings,
            self.grid.edges.north,
            self.grid.edges.east,
        ])
    }

    /// The places where a wall lies the right way and collides with none.
    #[inline]
    pub(crate) fn free_places(&self, position: &EyvanPosition) -> WallSet {
        let Maze { north, east } = position.open;
        let east = east & all_if(self.spec.wall_directions == WallDirections::Both);
        WallSet([
            north & north >> 1 & self.grid.crossings & !position.long_vertical,
            east & east >> STRIDE & self.grid.crossings & !position.long_horizontal,
            north,
            east,
        ])
    }

    /// The free places for the sizes that the mover holds. Some may still shut a castle in.
    #[inline]
    pub(crate) fn wall_candidates(&self, position: &EyvanPosition) -> WallSet {
        let hand = position.hands[position.mover];
        let (long, short) = (all_if(hand.long > 0), all_if(hand.short > 0));
        self.free_places(position) & WallSet([long, long, short, short])
    }

    #[inline(always)]
    pub(crate) fn legal_walls(&self, position: &EyvanPosition) -> WallSet {
        self.legal_among(
            self.wall_candidates(position),
            position,
            WallSet([Bits::MAX; 4]),
        )
    }

    /// The legal ones of some candidates, given that only the `suspects` can shut a castle in.
    #[inline(always)]
    pub(crate) fn legal_among(
        &self,
        mut legal: WallSet,
        position: &EyvanPosition,
        suspects: WallSet,
    ) -> WallSet {
        if legal.is_empty() {
            return legal;
        }
        let closers = legal & suspects & self.grid.circuit_closers(&position.open);
        if !closers.is_empty() {
            self.remove_shutting(position, closers, &mut legal);
        }
        if self.castles_touch(position) {
            let [one, two] = position.castles.0;
            (legal & WallSet::beside(one.bit() | two.bit()))
                .iter()
                .filter(|&wall| self.takes_last_step(position, wall))
                .for_each(|wall| legal.remove(wall));
        }
        legal
    }

    #[inline(never)]
    fn remove_shutting(&self, position: &EyvanPosition, suspects: WallSet, legal: &mut WallSet) {
        for player in Player::BOTH {
            let is_shut_in = |edges| {
                position
                    .open
                    .without(edges)
                    .distance(position.castles[player], self.goals[player])
                    .is_none()
            };
            // A castle that can get past all the suspects together can get past each.
            if is_shut_in(suspects.edges()) {
                suspects
                    .iter()
                    .filter(|&wall| is_shut_in(Maze::under(wall)))
                    .for_each(|wall| legal.remove(wall));
            }
        }
    }

    /// Whether the other castle is one open step away. Only then can a castle with a path lack a
    /// move.
    #[inline]
    fn castles_touch(&self, position: &EyvanPosition) -> bool {
        position.castles[Player::Two].is_in(
            position
                .open
                .neighbours(position.castles[Player::One].bit()),
        )
    }

    /// The player whom a wall would leave without a path to a goal.
    #[inline]
    pub(crate) fn shut_in_by(&self, position: &EyvanPosition, wall: Wall) -> Option<Player> {
        let open = position.open.without(Maze::under(wall));
        [position.mover.opponent(), position.mover]
            .into_iter()
            .find(|&player| {
                open.distance(position.castles[player], self.goals[player])
                    .is_none()
            })
    }

    /// An opponent who already has no castle move has none to lose.
    #[inline]
    fn takes_last_step(&self, position: &EyvanPosition, wall: Wall) -> bool {
        let (own, other) = (
            position.castles[position.mover].bit(),
            position.castles[position.mover.opponent()].bit(),
        );
        let can_move = |open| self.castle_moves(&open, other, own) != 0;
        !can_move(position.open.without(Maze::under(wall))) && can_move(position.open)
    }

    /// The first wall on the board that shuts one of these edges.
    pub(super) fn wall_on(&self, position: &EyvanPosition, edges: Maze) -> Option<Wall> {
        self.placed_walls(position)
            .iter()
            .find(|&wall| Maze::under(wall).meets(edges))
    }

    pub(super) fn check_wall(&self, position: &EyvanPosition, wall: Wall) -> Result<(), Refusal> {
        if !self.wall_places().contains(wall) {
            return Err(Refusal::OffBoard);
        }
        if position.hands[position.mover][wall.size] == 0 {
            return Err(Refusal::NoWallLeft(wall.size));
        }
        if wall.direction == Direction::Vertical
            && self.spec.wall_directions == WallDirections::Across
        {
            return Err(Refusal::OnlyAcross);
        }
        if let Some(other) = self.wall_on(position, Maze::under(wall)) {
            return Err(Refusal::Overlaps(other));
        }
        if !self.free_places(position).contains(wall) {
            let direction = Direction::BOTH[1 - wall.direction as usize];
            return Err(Refusal::Crosses(Wall { direction, ..wall }));
        }
        if let Some(player) = self.shut_in_by(position, wall) {
            return Err(Refusal::ShutsIn(position.castles[player]));
        }
        if self.takes_last_step(position, wall) {
            return Err(Refusal::TakesLastStep(
                position.castles[position.mover.opponent()],
            ));
        }
        Ok(())
    }
}

#[inline]
fn all_if(condition: bool) -> Bits {
    if condition { Bits::MAX } else { 0 }
}
