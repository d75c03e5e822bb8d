//! The fitted weights of a wall game: its network and its move policy.

use std::sync::LazyLock;

use super::policy::TRAITS;
use crate::engine::network::{Network, layout};
use crate::rules::square::{STRIDE, block};
use crate::rules::{Eyvan, WallDirections};

static EYVAN: LazyLock<Weights> =
    LazyLock::new(|| Weights::compiled_in(include_bytes!("../../../assets/weights/eyvan.bin")));
static KORIDOR: LazyLock<Weights> =
    LazyLock::new(|| Weights::compiled_in(include_bytes!("../../../assets/weights/koridor.bin")));

pub(in crate::engine) struct Weights {
    pub(super) network: Network,
    pub(super) policy: [i16; TRAITS],
}

impl Weights {
    /// A weights file is this many little-endian 16-bit numbers: the network's, then the policy's.
    pub const COUNT: usize = layout::TOTAL + TRAITS;

    /// `None` if the file has the wrong length.
    pub fn numbers_in(file: &[u8]) -> Option<Vec<i16>> {
        (file.len() == 2 * Self::COUNT).then(|| {
            file.as_chunks()
                .0
                .iter()
                .copied()
                .map(i16::from_le_bytes)
                .collect()
        })
    }

    pub fn new(numbers: &[i16]) -> Weights {
        let (network, policy) = numbers
            .split_last_chunk()
            .expect("there are `COUNT` numbers");
        Weights {
            network: Network::new(network),
            policy: *policy,
        }
    }

    fn compiled_in(file: &[u8]) -> Weights {
        Weights::new(&Weights::numbers_in(file).expect("the built-in weights match the network"))
    }

    /// Whether the network's features have room for this board.
    pub fn can_describe(game: &Eyvan) -> bool {
        game.columns() <= 9 && game.rows() <= 9
    }

    /// The weights of the built-in game that is most like this one, and whether it is like enough
    /// for their network.
    pub(super) fn built_in_for(game: &Eyvan) -> (&'static Weights, bool) {
        let (boxed, spec) = (Eyvan::default(), game.spec());
        let is_usual = game.grid == boxed.grid && spec.wall_directions == WallDirections::Both;
        let far_rows = [
            block(game.columns(), 1) << ((game.rows() - 1) * STRIDE),
            block(game.columns(), 1),
        ];
        if game.goals.0 == far_rows {
            (
                &KORIDOR,
                is_usual
                    && game.cannons | game.horses == 0
                    && spec.long_walls <= 10
                    && spec.short_walls == 0,
            )
        } else {
            let has_usual_figures =
                game.cannons & !boxed.cannons | game.horses & !boxed.horses == 0;
            let has_usual_hands = spec.long_walls <= 10 && spec.short_walls <= 4;
            (
                &EYVAN,
                is_usual && game.goals == boxed.goals && has_usual_figures && has_usual_hands,
            )
        }
    }
}
