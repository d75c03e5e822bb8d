//! The two circuits, each a ring of 24 slots: four lines of six points, with a loop after every
//! line.
//!
//! Where two lines of one circuit cross, the point fills two slots.

use crate::rules::{Leg, Route, Square, Travel};

pub(crate) const SLOTS: usize = 24;
pub(crate) const LINE: usize = 6;

/// For each circuit, small loops first, the point in each slot.
pub(crate) const RINGS: [[Square; SLOTS]; 2] = [ring(1), ring(2)];

/// For each point, its slots: the small circuit in bits 0 to 23 and the large one in bits 32 to 55.
pub(crate) const SLOTS_OF: [u64; 64] = {
    let mut table = [0; 64];
    let mut index = 0;
    while index < 2 * SLOTS {
        let (circuit, slot) = (index / SLOTS, index % SLOTS);
        table[RINGS[circuit][slot].index()] |= 1 << (32 * circuit + slot);
        index += 1;
    }
    table
};

const fn ring(inset: u8) -> [Square; SLOTS] {
    let mut points = [Square::at(0, 0); SLOTS];
    let mut step = 0;
    while step < LINE {
        let (along, back, far) = (step as u8, 5 - step as u8, 5 - inset);
        points[step] = Square::at(inset, along);
        points[LINE + step] = Square::at(along, far);
        points[2 * LINE + step] = Square::at(far, back);
        points[3 * LINE + step] = Square::at(back, inset);
        step += 1;
    }
    points
}

/// Calls `visit` with the two points of each capture, perhaps more than once, given both sides'
/// slots.
///
/// Every capture has a first loop, and its stone is the nearest one on that side of the loop. So it
/// is enough to look both ways from each of the eight loops.
#[inline(always)]
pub(crate) fn for_each_capture(own: u64, other: u64, mut visit: impl FnMut(Square, Square)) {
    for (circuit, points) in RINGS.iter().enumerate() {
        let on_ring = |slots: u64| (slots >> (32 * circuit)) as u32;
        let (own, other) = (on_ring(own), on_ring(other));
        if own == 0 || other == 0 {
            continue;
        }
        let occupied = own | other;
        for mouth in (0..SLOTS).step_by(LINE) {
            let (before, after) = (last_before(occupied, mouth), first_from(occupied, mouth));
            let without = |slot: usize| occupied & !on_ring(SLOTS_OF[points[slot].index()]);
            if own >> before & 1 == 1 {
                let met = first_from(without(before), mouth);
                if other >> met & 1 == 1 {
                    visit(points[before], points[met]);
                }
            }
            if own >> after & 1 == 1 {
                let met = last_before(without(after), mouth);
                if other >> met & 1 == 1 {
                    visit(points[after], points[met]);
                }
            }
        }
    }
}

/// How many more of the sixteen ways into a loop have an own stone nearest to them than an opposing
/// one.
#[inline(always)]
pub(crate) fn loop_balance(own: u64, other: u64) -> i32 {
    let mut balance = 0;
    for circuit in 0..RINGS.len() {
        let (own, occupied) = (
            (own >> (32 * circuit)) as u32,
            ((own | other) >> (32 * circuit)) as u32,
        );
        if occupied == 0 {
            continue;
        }
        for mouth in (0..SLOTS).step_by(LINE) {
            let held = (own >> last_before(occupied, mouth) & 1)
                + (own >> first_from(occupied, mouth) & 1);
            balance += 2 * held as i32 - 2;
        }
    }
    balance
}

/// The fewest slots between two points along a circuit that both are on.
pub(crate) fn slots_between(from: Square, to: Square) -> u32 {
    let slots =
        |point: Square| (0..64u32).filter(move |slot| SLOTS_OF[point.index()] >> slot & 1 == 1);
    let pairs = slots(from).flat_map(|a| {
        slots(to)
            .filter(move |b| a / 32 == b / 32)
            .map(move |b| a.abs_diff(b))
    });
    pairs
        .map(|apart| apart.min(SLOTS as u32 - apart))
        .min()
        .unwrap_or_default()
}

#[inline]
fn first_from(slots: u32, mouth: usize) -> usize {
    let ahead = slots >> mouth << mouth;
    if ahead != 0 { ahead } else { slots }.trailing_zeros() as usize
}

#[inline]
fn last_before(slots: u32, mouth: usize) -> usize {
    let behind = slots & ((1 << mouth) - 1);
    (if behind != 0 { behind } else { slots } | 1).ilog2() as usize
}

/// Every way from one point to another that goes round a loop, on an empty board.
pub(crate) fn routes(from: Square, to: Square) -> impl Iterator<Item = Route> {
    let starts = RINGS
        .iter()
        .flat_map(|points| (0..SLOTS).map(move |slot| (points, slot)));
    starts
        .filter(move |(points, slot)| points[*slot] == from)
        .flat_map(move |(points, start)| {
            [1, SLOTS - 1].into_iter().flat_map(move |stride| {
                let slot = move |steps: usize| (start + steps * stride) % SLOTS;
                let leg = move |steps: usize| Leg {
                    from: points[slot(steps)],
                    to: points[slot(steps + 1)],
                    travel: if slot(steps) / LINE == slot(steps + 1) / LINE {
                        Travel::Slide
                    } else {
                        Travel::Loop
                    },
                };
                (1..SLOTS)
                    .filter(move |&steps| points[slot(steps)] == to)
                    .map(move |steps| (0..steps).map(leg).collect::<Route>())
                    .filter(|route| route.iter().any(|leg| leg.travel == Travel::Loop))
            })
        })
}

/// The length of a route in board units, arcs included.
pub(crate) fn length(route: &Route) -> f32 {
    let leg_length = |leg: &Leg| match leg.travel {
        Travel::Loop => {
            1.5 * std::f32::consts::PI * f32::from(leg.from.file().abs_diff(leg.to.file()))
        }
        Travel::Slide | Travel::Jump => 1.0,
    };
    route.iter().map(leg_length).sum()
}
