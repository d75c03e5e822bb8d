//! Exact results for Surakarta's endings of up to five stones.
//!
//! The table has a byte for each placement. The board is turned so that the stones of the side that
//! has fewer, the anchor, take the first of their equivalent places.

#[cfg(feature = "tools")]
mod solve;

use std::sync::LazyLock;

use super::{POINTS, Symmetry, number, point};
use crate::engine::score::{DRAW, Value, WIN, delayed};
use crate::rules::SurakartaPosition;
use crate::rules::square::squares;

#[cfg(feature = "tools")]
pub use solve::solve;

static TABLE: &[u8] = include_bytes!("../../../../assets/weights/surakarta-endings.bin");
static LAYOUT: LazyLock<Layout> = LazyLock::new(Layout::new);

const MOST_STONES: u32 = 5;
/// The mover's stones and the opponent's. A capture leads to an earlier entry.
const MATERIALS: [[(u32, u32); 2]; 6] = [
    [(1, 1), (1, 1)],
    [(1, 2), (2, 1)],
    [(1, 3), (3, 1)],
    [(2, 2), (2, 2)],
    [(1, 4), (4, 1)],
    [(2, 3), (3, 2)],
];

/// Points as bits, by their numbers.
type Points = u64;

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

/// The game must not be over.
#[inline]
pub(super) fn look_up(position: &SurakartaPosition) -> Option<Ending> {
    let [one, two] = position.stones.0;
    ((one | two).count_ones() <= MOST_STONES).then(|| Ending(TABLE[LAYOUT.index_of(position)]))
}

/// Where each position's byte is.
struct Layout {
    /// For each size of anchor, its placements that no symmetry makes a smaller number.
    anchors: [Vec<Points>; 2],
    /// For an anchor's first and last point, which of those it is, and under which symmetry.
    classes: [[(usize, Symmetry); POINTS]; POINTS],
    /// By the mover's stones and the opponent's.
    starts: [[usize; MOST_STONES as usize]; MOST_STONES as usize],
    size: usize,
}

impl Layout {
    fn new() -> Layout {
        let mut layout = Layout {
            anchors: Default::default(),
            classes: [[(0, Symmetry(0)); POINTS]; POINTS],
            starts: Default::default(),
            size: 0,
        };
        for (anchors, count) in layout.anchors.iter_mut().zip(1..) {
            for anchor in placements(count) {
                let guises = Symmetry::all().map(|symmetry| (turned(anchor, symmetry), symmetry));
                let (first, symmetry) =
                    guises.min_by_key(|guise| guise.0).expect("there are eight");
                if first == anchor {
                    anchors.push(anchor);
                }
                let class = anchors
                    .binary_search(&first)
                    .expect("smaller numbers come first");
                layout.classes[anchor.trailing_zeros() as usize][anchor.ilog2() as usize] =
                    (class, symmetry);
            }
        }
        let mut materials = MATERIALS.concat();
        materials.dedup();
        for (own, other) in materials {
            layout.starts[own as usize][other as usize] = layout.size;
            let (few, many) = (own.min(other), own.max(other));
            layout.size +=
                layout.anchors[few as usize - 1].len() * choose(POINTS as u32 - few, many);
        }
        layout
    }

    fn index_of(&self, position: &SurakartaPosition) -> usize {
        let [own, other] = [position.mover, position.mover.opponent()].map(|player| {
            position
                .stones(player)
                .fold(0, |set: Points, stone| set | 1 << number(stone))
        });
        let (anchor, rest) = if own.count_ones() <= other.count_ones() {
            (own, other)
        } else {
            (other, own)
        };
        let (class, symmetry) =
            self.classes[anchor.trailing_zeros() as usize][anchor.ilog2() as usize];
        let anchor = turned(anchor, symmetry);
        // The combinatorial number system, over the points that the anchor leaves.
        let ranks = numbers(turned(rest, symmetry))
            .zip(1..)
            .map(|(number, chosen)| {
                choose(number - (anchor & ((1 << number) - 1)).count_ones(), chosen)
            });
        let per_class = choose(POINTS as u32 - anchor.count_ones(), rest.count_ones());
        let start = self.starts[own.count_ones() as usize][other.count_ones() as usize];
        start + class * per_class + ranks.sum::<usize>()
    }
}

fn choose(from: u32, count: u32) -> usize {
    (0..count).fold(1, |ways, taken| {
        ways * from.saturating_sub(taken) / (taken + 1)
    }) as usize
}

fn numbers(set: Points) -> impl Iterator<Item = u32> {
    squares(set.into()).map(|square| square.index() as u32)
}

fn turned(set: Points, symmetry: Symmetry) -> Points {
    numbers(set).fold(0, |turned, each| {
        turned | 1 << number(symmetry.turn(point(each as usize)))
    })
}

/// Every set of `count` points, in ascending order (Gosper's hack).
fn placements(count: u32) -> impl Iterator<Item = Points> {
    std::iter::successors(Some((1 << count) - 1), |&set: &Points| {
        let carried = set + (1 << set.trailing_zeros());
        let next = carried | (set ^ carried) >> (2 + set.trailing_zeros());
        (next < 1 << POINTS).then_some(next)
    })
}
