//! Works out the table of endings.

use miniz_oxide::deflate::compress_to_vec;

use super::*;
use crate::rules::{ByPlayer, Game, Move, Player, Surakarta};

impl Layout {
    /// A position for each byte of one material, with P1 to move.
    fn positions(&self, (own, other): (u32, u32)) -> impl Iterator<Item = SurakartaPosition> {
        self.anchors[own.min(other) as usize - 1]
            .iter()
            .flat_map(move |&anchor| {
                let rests = placements(own.max(other)).filter(move |rest| rest & anchor == 0);
                rests.map(move |rest| {
                    position_of(if own <= other {
                        [anchor, rest]
                    } else {
                        [rest, anchor]
                    })
                })
            })
    }
}

fn position_of(sets: [Points; 2]) -> SurakartaPosition {
    let stones = sets.map(|set| {
        numbers(set)
            .map(|each| point(each as usize))
            .collect::<Vec<_>>()
    });
    SurakartaPosition::new(ByPlayer([&stones[0], &stones[1]]), Player::One)
        .expect("the stones are apart")
}

/// The file of the table.
pub fn solve() -> Vec<u8> {
    const SMALLEST: u8 = 10;
    let table = table();

    let blocks = table.chunks(BLOCK_BYTES).flat_map(|block| {
        let deflated = compress_to_vec(block, SMALLEST);
        (deflated.len() as u16)
            .to_le_bytes()
            .into_iter()
            .chain(deflated)
    });
    blocks.collect()
}

/// Works the table out afresh, a material at a time and the quickest results first. A position is
/// looked at only when one that it leads to has just been settled.
fn table() -> Vec<u8> {
    let (game, mut table) = (Surakarta::default(), vec![0; LAYOUT.size]);
    for materials in MATERIALS {
        let mut due = vec![Vec::new(); 1 << u8::BITS];
        for position in materials
            .into_iter()
            .flat_map(|material| LAYOUT.positions(material))
        {
            game.for_each_move(&position, |mv| {
                // A step leads to this material, where only a blockade has settled anything yet.
                let next = game.play_unchecked(&position, mv);
                if matches!(mv, Move::Step(..)) && game.decided(&next).is_none() {
                    return;
                }
                let value = value_of(&game, &next, &table);
                if value != DRAW {
                    due[(WIN - value.abs()) as usize + 1].push(position);
                }
            });
        }
        for plies in 1..u8::MAX {
            for position in std::mem::take(&mut due[usize::from(plies)]) {
                if table[LAYOUT.index_of(&position)] != 0
                    || backed_up(&game, &position, &table) != plies
                {
                    continue;
                }
                // A symmetric anchor gives one position several bytes.
                for symmetry in Symmetry::all() {
                    table[LAYOUT.index_of(&symmetry.turn_position(&position))] = plies;
                }
                // A step can be taken back by the opposite step.
                let reversed = game.play_unchecked(&position, Move::Pass);
                game.for_each_move(&reversed, |mv| {
                    let mut earlier = game.play_unchecked(&reversed, mv);
                    (earlier.mover, earlier.quiet) = (reversed.mover, 0);
                    if matches!(mv, Move::Step(..)) && table[LAYOUT.index_of(&earlier)] == 0 {
                        due[usize::from(plies) + 1].push(earlier);
                    }
                });
            }
        }
    }
    table
}

fn value_of(game: &Surakarta, position: &SurakartaPosition, table: &[u8]) -> Value {
    // Whoever is to move in a finished game has no stone or no move.
    game.decided(position).map_or_else(
        || Ending(table[LAYOUT.index_of(position)]).value(),
        |_| -WIN,
    )
}

/// A position's byte, from the bytes of the positions that follow it.
fn backed_up(game: &Surakarta, position: &SurakartaPosition, table: &[u8]) -> u8 {
    let mut best = -WIN;
    game.for_each_move(position, |mv| {
        best = best.max(delayed(
            -value_of(game, &game.play_unchecked(position, mv), table),
            1,
        ));
    });
    if best == DRAW {
        0
    } else {
        u8::try_from(WIN - best.abs()).expect("no ending is that long")
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Of the six-stone entries, which are nine in ten, it takes a sample.
    #[test]
    fn entries_follow_from_their_successors() {
        let table = Vec::from_iter((0..LAYOUT.size).map(byte_at));
        assert_eq!(BLOCKS.len(), table.len().div_ceil(BLOCK_BYTES));
        let (game, mut is_checked) = (Surakarta::default(), vec![false; table.len()]);
        for (own, other) in MATERIALS.concat() {
            let stride = if own + other < MOST_STONES { 1 } else { 37 };
            for position in LAYOUT.positions((own, other)).step_by(stride) {
                let index = LAYOUT.index_of(&position);
                if !std::mem::replace(&mut is_checked[index], true) {
                    assert_eq!(
                        table[index],
                        backed_up(&game, &position, &table),
                        "{position}"
                    );
                }
            }
        }
        assert!(!is_checked[..LAYOUT.starts[1][5]].contains(&false));
    }
}
