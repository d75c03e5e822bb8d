//! Pairs as many as can be paired, at the least total cost.

use mwmatching::{Matching, SENTINEL};

/// `cost` is asked for each pair of indices, the lower first. `None` forbids the pair.
pub fn cheapest(count: usize, cost: impl Fn(usize, usize) -> Option<u32>) -> Vec<[usize; 2]> {
    let pairs = (0..count).flat_map(|one| (one + 1..count).map(move |two| (one, two)));
    let allowed = pairs.filter_map(|(one, two)| Some((one, two, cost(one, two)?)));
    let allowed = Vec::from_iter(allowed);
    let Some(dearest) = allowed.iter().map(|&(_, _, cost)| cost).max() else {
        return Vec::new();
    };
    let weighted = allowed
        .into_iter()
        .map(|(one, two, cost)| (one, two, (dearest - cost + 1) as i32));
    let mates = Matching::new(weighted.collect()).max_cardinality().solve();
    let pairs = mates.into_iter().enumerate();
    pairs
        .filter(|&(one, two)| two != SENTINEL && one < two)
        .map(|(one, two)| [one, two])
        .collect()
}
