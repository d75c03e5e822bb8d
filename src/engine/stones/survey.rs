//! Which parts of the circuits each player's stones command.

use std::cell::OnceCell;

use crate::engine::network::Inputs;
use crate::rules::surakarta::circuits::{LINE, SLOTS, SLOTS_OF};
use crate::rules::{ByPlayer, Player, Square, SurakartaPosition};

pub(in crate::engine) struct Survey {
    /// The slots that a player's stones could reach after a loop, up to and including the first stone.
    reach: ByPlayer<u64>,
    /// For each circuit, a bit for each of the eight ways into a loop that a player's stone is nearest to.
    pub loops: ByPlayer<[u8; 2]>,
    /// Worked out when the network is first asked.
    pub inputs: OnceCell<Inputs>,
}

impl Survey {
    #[inline(always)]
    pub(super) fn new(position: &SurakartaPosition) -> Survey {
        let (mut reach, mut loops) = (ByPlayer([0; 2]), ByPlayer([[0; 2]; 2]));
        for circuit in 0..2 {
            let [one, two] = position
                .slots
                .0
                .map(|slots| (slots >> (32 * circuit)) as u32);
            if one | two == 0 {
                continue;
            }
            for mouth in (0..SLOTS).step_by(LINE) {
                // With the ring turned, the loop lies between the last slot and the first.
                let occupied = turned(one | two, mouth);
                let (first, last) = (occupied & occupied.wrapping_neg(), 1 << occupied.ilog2());
                let (onwards, backwards) = (first | (first - 1), RING & !(last - 1));
                for (player, own) in Player::BOTH.into_iter().zip([one, two]) {
                    let own = turned(own, mouth);
                    let (has_first, has_last) = (own & first != 0, own & last != 0);
                    let rays = (onwards * u32::from(has_last)) | (backwards * u32::from(has_first));
                    reach[player] |= u64::from(turned(rays, SLOTS - mouth)) << (32 * circuit);
                    let ways = &mut loops[player][circuit];
                    *ways = *ways << 2 | u8::from(has_first) << 1 | u8::from(has_last);
                }
            }
        }
        Survey {
            reach,
            loops,
            inputs: OnceCell::new(),
        }
    }

    /// Below four: whether `player` commands the point, and whether the opponent does.
    #[inline(always)]
    pub(super) fn command_of(&self, point: Square, player: Player) -> usize {
        let commands = |player| usize::from(self.reach[player] & SLOTS_OF[point.index()] != 0);
        2 * commands(player) + commands(player.opponent())
    }

    /// How many of a set of slots `player` commands.
    #[inline(always)]
    pub(super) fn count_commanded(&self, slots: u64, player: Player) -> u32 {
        (self.reach[player] & slots).count_ones()
    }
}

const RING: u32 = (1 << SLOTS) - 1;

/// A ring's slots, counted from slot `first`.
#[inline(always)]
fn turned(slots: u32, first: usize) -> u32 {
    (slots >> first | slots << (SLOTS - first)) & RING
}
