//! The long detours that a single wall could force, measured four walls at a time.

use arrayvec::ArrayVec;

use super::ids;
use super::survey::{Way, sizes_in};
use crate::rules::eyvan::{maze::Maze, wall_set::WallSet};
use crate::rules::square::{Bits, STRIDE, squares};
use crate::rules::{ByPlayer, Eyvan, EyvanPosition, Player, Wall};

const LANES: usize = 4;
const MOST_WALLS: usize = 2 * LANES;

/// The walls that join two obstacles across a narrow part of a castle's way.
#[derive(Default)]
pub(in crate::engine) struct Threats {
    walls: ArrayVec<Wall, MOST_WALLS>,
    /// For each wall, the steps that it adds to the castle's way less those that it adds to its
    /// owner's, or [`Threats::ILLEGAL`].
    damages: [i8; MOST_WALLS],
    pub worst: i32,
    pub second_worst: i32,
    pub worst_wall: Option<Wall>,
    /// How many of the walls are illegal, which is to say how well the way is protected by being
    /// the only one.
    pub illegal: usize,
}

impl Threats {
    const ILLEGAL: i8 = -1;

    #[inline(always)]
    pub fn against(
        victim: Player,
        game: &Eyvan,
        position: &EyvanPosition,
        ways: &ByPlayer<Way>,
        places: WallSet,
    ) -> Self {
        let attacker = victim.opponent();
        let mut places = places
            & sizes_in(position.hands[attacker])
            & WallSet::over(ways[victim].narrow_edges());
        // A short wall adds little to a long one in the same place.
        let under_long = WallSet([places.0[0], places.0[1], 0, 0]).edges();
        places.0[2] &= !under_long.north;
        places.0[3] &= !under_long.east;

        let mut threats = Threats::default();
        for (kind, set) in places.0.into_iter().enumerate() {
            for square in squares(set).take(threats.walls.remaining_capacity()) {
                threats.walls.push(ids::wall(kind, square));
            }
        }
        for first in (0..threats.walls.len()).step_by(LANES) {
            let batch = &threats.walls[first..threats.walls.len().min(first + LANES)];
            let steps = steps_with_each(
                batch,
                position.open,
                position.castles[victim].bit(),
                game.goals[victim],
            );
            for (index, steps) in (first..first + batch.len()).zip(steps) {
                let wall = threats.walls[index];
                let mut damage = (steps != CUT_OFF).then(|| steps as i32 - ways[victim].steps);
                if damage > Some(threats.worst) && ways[attacker].edges.meets(Maze::under(wall)) {
                    let open = position.open.without(Maze::under(wall));
                    let own_steps = open.distance(position.castles[attacker], game.goals[attacker]);
                    damage = damage
                        .zip(own_steps)
                        .map(|(damage, own)| damage - i32::from(own) + ways[attacker].steps);
                }
                threats.note(index, damage);
            }
        }
        threats
    }

    #[inline(always)]
    fn note(&mut self, index: usize, damage: Option<i32>) {
        self.damages[index] = damage.map_or(Self::ILLEGAL, |damage| damage.max(0) as i8);
        self.illegal += usize::from(damage.is_none());
        let damage = damage.unwrap_or(0);
        self.second_worst = self.second_worst.max(damage.min(self.worst));
        if damage > self.worst {
            (self.worst, self.worst_wall) = (damage, Some(self.walls[index]));
        }
    }

    #[inline(always)]
    pub fn damage_of(&self, wall: Wall) -> Option<i8> {
        self.walls
            .iter()
            .position(|&known| known == wall)
            .map(|index| self.damages[index])
    }
}

const CUT_OFF: u64 = u64::MAX;

/// One bitboard in each lane, split into halves that fill a vector register each.
#[derive(Clone, Copy)]
struct Boards {
    low: [u64; LANES],
    high: [u64; LANES],
}

impl Boards {
    #[inline(always)]
    fn splat(set: Bits) -> Boards {
        Boards {
            low: [set as u64; LANES],
            high: [(set >> 64) as u64; LANES],
        }
    }

    #[inline(always)]
    fn remove(&mut self, lane: usize, set: Bits) {
        self.low[lane] &= !(set as u64);
        self.high[lane] &= !((set >> 64) as u64);
    }
}

/// The steps from `start` to a goal, or [`CUT_OFF`], with each of up to four walls in turn added to
/// the maze.
#[inline(always)]
fn steps_with_each(walls: &[Wall], open: Maze, start: Bits, goals: Bits) -> [u64; LANES] {
    let (mut north, mut east) = (Boards::splat(open.north), Boards::splat(open.east));
    for (lane, &wall) in walls.iter().enumerate() {
        north.remove(lane, Maze::under(wall).north);
        east.remove(lane, Maze::under(wall).east);
    }
    flood_lanes(&north, &east, &Boards::splat(start), &Boards::splat(goals))
}

#[inline(always)]
fn flood_lanes(north: &Boards, east: &Boards, start: &Boards, goals: &Boards) -> [u64; LANES] {
    let mut reached = *start;
    let mut steps = [0; LANES];
    let mut is_short_of_goal = [0; LANES];
    loop {
        let mut growth = [0; LANES];
        for lane in 0..LANES {
            let (low, high) = (reached.low[lane], reached.high[lane]);
            is_short_of_goal[lane] =
                u64::from(low & goals.low[lane] | high & goals.high[lane] == 0).wrapping_neg();
            let (up, right) = (low & north.low[lane], low & east.low[lane]);
            let new_low = (up << STRIDE | right << 1)
                | (low >> STRIDE | high << (64 - STRIDE)) & north.low[lane]
                | (low >> 1 | high << 63) & east.low[lane];
            let new_high = ((high & north.high[lane]) << STRIDE | up >> (64 - STRIDE))
                | ((high & east.high[lane]) << 1 | right >> 63)
                | (high >> STRIDE & north.high[lane] | high >> 1 & east.high[lane]);
            growth[lane] = (new_low & !low | new_high & !high) & is_short_of_goal[lane];
            steps[lane] += is_short_of_goal[lane] & 1;
            (reached.low[lane], reached.high[lane]) = (low | new_low, high | new_high);
        }
        if growth == [0; LANES] {
            return std::array::from_fn(|lane| steps[lane] | is_short_of_goal[lane]);
        }
    }
}
