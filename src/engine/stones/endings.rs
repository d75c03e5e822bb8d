//! Exact results for Surakarta's endings of one stone against up to three.
//!
//! The table has a byte for each placement, with the board turned so that the lone stone is in one
//! eighth of it.

use super::{POINTS, number, point};
use crate::engine::score::{DRAW, Value, WIN, delayed};
use crate::rules::{ByPlayer, Game, Player, Square, Surakarta, SurakartaPosition};

static TABLE: &[u8] = include_bytes!("../../../assets/weights/surakarta-endings.bin");

const MOST_HUNTERS: usize = 3;
/// The points with `rank <= file < 3`, which the board's symmetries reach from everywhere.
const LONE_POINTS: [usize; 6] = [0, 1, 2, 7, 8, 14];
/// Where the placements of one, two and three hunters start, and end.
const PLACEMENTS: [usize; MOST_HUNTERS + 1] = [0, 36, 36 + 630, 36 + 630 + 7140];
const SIZE: usize = 2 * LONE_POINTS.len() * PLACEMENTS[MOST_HUNTERS];

/// The plies to the end with best play, which are odd if the mover wins; zero is a draw.
#[derive(Clone, Copy)]
pub(super) struct Ending(u8);

impl Ending {
    pub fn plies(self) -> Option<u8> {
        (self.0 > 0).then_some(self.0)
    }

    pub fn value(self) -> Value {
        self.plies().map_or(DRAW, |plies| {
            delayed(if plies % 2 == 1 { WIN } else { -WIN }, plies.into())
        })
    }
}

#[inline]
pub(super) fn look_up(position: &SurakartaPosition) -> Option<Ending> {
    let has_one_stone = |player| position.stones[player].is_power_of_two();
    if !Player::BOTH.into_iter().any(has_one_stone) {
        return None;
    }
    Some(Ending(TABLE[index_of(position)?]))
}

fn index_of(position: &SurakartaPosition) -> Option<usize> {
    let count = |player| position.stones[player].count_ones() as usize;
    let lone = [position.mover, position.mover.opponent()]
        .into_iter()
        .find(|&player| count(player) == 1)?;
    let hunters = count(lone.opponent());
    if !(1..=MOST_HUNTERS).contains(&hunters) {
        return None;
    }
    let lone_point = position.stones(lone).next()?;
    let turn = symmetry_for(lone_point);
    let mut turned = position
        .stones(lone.opponent())
        .fold(0u64, |set, stone| set | 1 << turn(stone));
    let mut placement = PLACEMENTS[hunters - 1];
    for chosen in 1..=hunters {
        // The combinatorial number system.
        let number = turned.trailing_zeros() as usize;
        placement += (0..chosen).fold(1, |ways, taken| {
            ways * number.saturating_sub(taken) / (taken + 1)
        });
        turned &= turned - 1;
    }
    let class = LONE_POINTS
        .iter()
        .position(|&number| number == turn(lone_point))?;
    Some((2 * class + usize::from(lone == position.mover)) * PLACEMENTS[MOST_HUNTERS] + placement)
}

/// The symmetry that takes `lone` to one of [`LONE_POINTS`], as a function from a point to its new
/// number.
fn symmetry_for(lone: Square) -> impl Fn(Square) -> usize {
    let flipped = move |stone: Square| {
        let flip = |own: u8, lone: u8| if lone > 2 { 5 - own } else { own };
        (
            flip(stone.file(), lone.file()),
            flip(stone.rank(), lone.rank()),
        )
    };
    let is_transposed = flipped(lone).1 > flipped(lone).0;
    move |stone| {
        let (file, rank) = flipped(stone);
        number(if is_transposed {
            Square::at(rank, file)
        } else {
            Square::at(file, rank)
        })
    }
}

/// Works the table out afresh. Pass `n` settles the positions that end in `n` plies.
pub fn solve() -> Vec<u8> {
    let mut table = vec![0; SIZE];
    let mut open = positions();
    for plies in 1..u8::MAX {
        let (settled, rest): (Vec<_>, _) = open
            .into_iter()
            .partition(|(_, position)| backed_up(position, &table) == plies);
        if settled.is_empty() {
            break;
        }
        for (index, _) in settled {
            table[index] = plies;
        }
        open = rest;
    }
    table
}

/// A position's byte, from the bytes of the positions that follow it.
fn backed_up(position: &SurakartaPosition, table: &[u8]) -> u8 {
    let game = Surakarta::default();
    let mut best = -WIN;
    game.for_each_move(position, |mv| {
        let next = index_of(&game.play_unchecked(position, mv));
        best = best.max(delayed(
            next.map_or(WIN, |index| -Ending(table[index]).value()),
            1,
        ));
    });
    if best == DRAW {
        0
    } else {
        (WIN - best.abs()) as u8
    }
}

/// Every position of the table, with its index.
fn positions() -> Vec<(usize, SurakartaPosition)> {
    let mut groups: Vec<Vec<Square>> = vec![Vec::new()];
    for stone in (0..POINTS).map(point) {
        let with_room = groups.iter().filter(|group| group.len() < MOST_HUNTERS);
        let larger: Vec<_> = with_room
            .map(|group| [&group[..], &[stone]].concat())
            .collect();
        groups.extend(larger);
    }
    let mut positions = Vec::new();
    for lone in LONE_POINTS.map(point) {
        for hunters in &groups {
            let placed = Player::BOTH
                .map(|mover| SurakartaPosition::new(ByPlayer([&[lone][..], hunters]), mover));
            let placed = placed.into_iter().flatten();
            positions.extend(placed.filter_map(|position| Some((index_of(&position)?, position))));
        }
    }
    positions
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_entry_follows_from_its_successors() {
        assert_eq!(TABLE.len(), SIZE);
        assert!(TABLE.iter().any(|&plies| plies > 5));
        for (index, position) in positions() {
            assert_eq!(TABLE[index], backed_up(&position, TABLE), "{position}");
        }
    }
}
