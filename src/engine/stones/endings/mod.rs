//! Exact results for Surakarta's endings of up to six stones.
//!
//! The table has a byte for each placement. The board is turned so that the stones of the side that
//! has fewer, the anchor, take the first of their equivalent places. The file is that table in deflated
//! blocks, each after its length as two bytes, and a block is inflated when it is first needed.

#[cfg(feature = "tools")]
mod solve;

use std::sync::{LazyLock, OnceLock};

use miniz_oxide::inflate::decompress_to_vec;

use super::{POINTS, Symmetry, number, point};
use crate::engine::score::{DRAW, Value, WIN, delayed};
use crate::rules::SurakartaPosition;
use crate::rules::square::squares;

#[cfg(feature = "tools")]
pub use solve::solve;

static BLOCKS: LazyLock<Vec<Block>> = LazyLock::new(|| {
    let mut file: &[u8] = include_bytes!("../../../../assets/weights/surakarta-endings.bin");
    let blocks = std::iter::from_fn(|| {
        let (length, rest) = file.split_first_chunk()?;
        let deflated;
        (deflated, file) = rest.split_at(u16::from_le_bytes(*length).into());
        Some(Block {
            deflated,
            bytes: OnceLock::new(),
        })
    });
    blocks.collect()
});
static LAYOUT: LazyLock<Layout> = LazyLock::new(Layout::new);

const MOST_STONES: u32 = 6;
const BLOCK_BYTES: usize = 1 << 15;
/// The mover's stones and the opponent's. A capture leads to an earlier entry.
const MATERIALS: [[(u32, u32); 2]; 9] = [
    [(1, 1), (1, 1)],
    [(1, 2), (2, 1)],
    [(1, 3), (3, 1)],
    [(2, 2), (2, 2)],
    [(1, 4), (4, 1)],
    [(2, 3), (3, 2)],
    [(1, 5), (5, 1)],
    [(2, 4), (4, 2)],
    [(3, 3), (3, 3)],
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
    ((one | two).count_ones() <= MOST_STONES).then(|| Ending(byte_at(LAYOUT.index_of(position))))
}

struct Block {
    deflated: &'static [u8],
    bytes: OnceLock<Vec<u8>>,
}

fn byte_at(index: usize) -> u8 {
    let Block { deflated, bytes } = &BLOCKS[index / BLOCK_BYTES];
    bytes.get_or_init(|| decompress_to_vec(deflated).expect("the built-in table is sound"))
        [index % BLOCK_BYTES]
}

/// Where each position's byte is.
struct Layout {
    /// For each size of anchor, its placements that no symmetry makes a smaller number.
    anchors: [Vec<Points>; 3],
    /// For each size of anchor and each of its placements, which of those it is, and under which
    /// symmetry.
    classes: [Vec<(u16, Symmetry)>; 3],
    /// By the mover's stones and the opponent's.
    starts: [[usize; MOST_STONES as usize]; MOST_STONES as usize],
    size: usize,
}

impl Layout {
    fn new() -> Layout {
        let mut layout = Layout {
            anchors: Default::default(),
            classes: Default::default(),
            starts: Default::default(),
            size: 0,
        };
        for ((anchors, classes), count) in
            layout.anchors.iter_mut().zip(&mut layout.classes).zip(1..)
        {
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
                classes.push((class as u16, symmetry));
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
        let (class, symmetry) = self.classes[anchor.count_ones() as usize - 1][rank(anchor, 0)];
        let per_class = choose(POINTS as u32 - anchor.count_ones(), rest.count_ones());
        let start = self.starts[own.count_ones() as usize][other.count_ones() as usize];
        start
            + usize::from(class) * per_class
            + rank(turned(rest, symmetry), turned(anchor, symmetry))
    }
}

/// A set's place among those of its size that avoid the `taken` points: the combinatorial number system.
fn rank(set: Points, taken: Points) -> usize {
    let free_below = |number: u32| number - (taken & ((1 << number) - 1)).count_ones();
    numbers(set)
        .zip(1..)
        .map(|(number, chosen)| choose(free_below(number), chosen))
        .sum()
}

fn choose(from: u32, count: u32) -> usize {
    static PASCAL: [[u32; MOST_STONES as usize]; POINTS] = {
        let (mut rows, mut from) = ([[0; _]; _], 0);
        while from < POINTS {
            rows[from][0] = 1;
            let mut count = 1;
            while from > 0 && count < MOST_STONES as usize {
                rows[from][count] = rows[from - 1][count - 1] + rows[from - 1][count];
                count += 1;
            }
            from += 1;
        }
        rows
    };
    PASCAL[from as usize][count as usize] as usize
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
