//! The ranked moves of the positions that were listed last. Each depth comes back to most of them,
//! and ranking them is the dearest part of a node.

use crate::engine::strategy::{Candidate, Candidates, MOST_CANDIDATES, MoveId};

#[derive(Clone, Copy, Default)]
struct Place {
    key: u64,
    /// How many candidates had been written before these.
    start: u32,
    length: u32,
}

/// One thread's lists, in a ring where the newest overwrites the oldest.
pub(super) struct Shortlists {
    places: Box<[Place]>,
    /// A list that starts near the end runs on into spare room.
    ring: Box<[Candidate]>,
    written: u32,
}

impl Shortlists {
    const USUAL_LENGTH: usize = 16;
    const FEWEST_PLACES: usize = 64;
    const MOST_PLACES: usize = 1 << 16;

    pub fn new() -> Shortlists {
        Shortlists::with_places(Self::FEWEST_PLACES)
    }

    fn with_places(count: usize) -> Shortlists {
        let length = count * Self::USUAL_LENGTH + MOST_CANDIDATES;
        Shortlists {
            places: vec![Place::default(); count].into(),
            ring: vec![Candidate::new(MoveId(0), 0); length].into(),
            written: 0,
        }
    }

    /// Makes room for a search of about `nodes` nodes.
    pub fn prepare(&mut self, nodes: u64, most_bytes: usize) {
        let place_bytes = size_of::<Place>() + Self::USUAL_LENGTH * size_of::<Candidate>();
        let most = (most_bytes / place_bytes).min(Self::MOST_PLACES);
        let wanted = (nodes / 4).clamp(1, most.max(1) as u64);
        if 1 << wanted.ilog2() > self.places.len() {
            *self = Shortlists::with_places(1 << wanted.ilog2());
        }
    }

    fn circumference(&self) -> u32 {
        (self.places.len() * Self::USUAL_LENGTH) as u32
    }

    fn stretch(&self, place: Place) -> std::ops::Range<usize> {
        let start = (place.start & (self.circumference() - 1)) as usize;
        start..start + place.length as usize
    }

    /// Fills the empty `list` from the ring, or else by `rank`.
    #[inline(always)]
    pub fn fill(&mut self, key: u64, list: &mut Candidates, rank: impl FnOnce(&mut Candidates)) {
        let index = key as usize & (self.places.len() - 1);
        let place = self.places[index];
        if place.key == key && self.written - place.start <= self.circumference() {
            list.try_extend_from_slice(&self.ring[self.stretch(place)])
                .expect("it was a list");
            return;
        }
        rank(list);
        if self.written > u32::MAX / 2 {
            *self = Shortlists::with_places(self.places.len());
        }
        let place = Place {
            key,
            start: self.written,
            length: list.len() as u32,
        };
        let stretch = self.stretch(place);
        self.ring[stretch].copy_from_slice(list);
        self.places[index] = place;
        self.written += place.length;
    }
}
