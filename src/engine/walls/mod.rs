//! How to play Eyvan, on any board.

mod ids;
mod lattice;
mod policy;
mod race;
mod survey;
mod threats;
mod value;
mod weights;

use self::lattice::Lattice;
pub(super) use self::policy::{TRAITS, Traits};
use self::survey::Survey;
pub(super) use self::value::VALUE_PER_NAT;
pub(super) use self::weights::Weights;
use super::level::{Handicap, Ladder};
use super::score::Value;
use super::strategy::{Breadth, Candidates, MoveId, Pruning, Strategy, mix};
use crate::rules::cpu::accelerated;
use crate::rules::eyvan::maze::Maze;
use crate::rules::square::Bits;
use crate::rules::{Eyvan, EyvanPosition, Game, Move, Player, Wall};

pub(super) const LADDER: Ladder = [
    Handicap {
        nodes: 1,
        misjudgement: 80,
        oversight: 97,
    },
    Handicap {
        nodes: 20,
        misjudgement: 80,
        oversight: 78,
    },
    Handicap {
        nodes: 120,
        misjudgement: 60,
        oversight: 20,
    },
    Handicap {
        nodes: 300,
        misjudgement: 60,
        oversight: 0,
    },
    Handicap {
        nodes: 1_600,
        misjudgement: 30,
        oversight: 0,
    },
    Handicap {
        nodes: 9_000,
        misjudgement: 20,
        oversight: 0,
    },
    Handicap {
        nodes: 60_000,
        misjudgement: 10,
        oversight: 0,
    },
];

pub(super) struct Walls<'a> {
    game: &'a Eyvan,
    lattice: Lattice,
    weights: &'a Weights,
    /// The move policy suits any board, but a network only the one that it was fitted to.
    uses_network: bool,
}

impl<'a> Walls<'a> {
    /// A beginner counts steps and walls, and has no network's feel for a position.
    pub fn new(game: &'a Eyvan, is_beginner: bool) -> Self {
        let (weights, fit) = Weights::built_in_for(game);
        Walls {
            uses_network: fit && !is_beginner,
            ..Walls::with_weights(game, weights)
        }
    }

    /// The board must be one that [`Weights::can_describe`].
    pub fn with_weights(game: &'a Eyvan, weights: &'a Weights) -> Self {
        Walls {
            game,
            lattice: Lattice::new(game),
            weights,
            uses_network: true,
        }
    }

    /// The figures that a player can still use.
    #[inline(always)]
    fn live_figures(&self, position: &EyvanPosition, player: Player) -> Bits {
        (self.game.cannons | self.game.horses) & !position.spent[player]
    }

    /// A path search is needed only for a wall that joins two obstacles and lies across a shortest
    /// way.
    fn may_place(&self, position: &EyvanPosition, survey: &Survey, wall: Wall) -> bool {
        let edges = Maze::under(wall);
        let shuts_in = |player| {
            survey.ways[player].edges.meets(edges)
                && position
                    .open
                    .without(edges)
                    .distance(position.castles[player], self.game.goals[player])
                    .is_none()
        };
        !(survey.joining.contains(wall) && Player::BOTH.into_iter().any(shuts_in)
            || self.game.castles_touch(position) && self.game.takes_last_step(position, wall))
    }
}

#[inline(always)]
fn hash_of<const N: usize>(sets: [Bits; N]) -> u64 {
    (1..).zip(sets).fold(0, |hash, (lane, set)| {
        hash ^ mix(lane, set as u64, (set >> 64) as u64)
    })
}

impl Strategy for Walls<'_> {
    type Game = Eyvan;
    type Survey = Survey;

    const PRUNING: Pruning = Pruning {
        futility_margin: 45,
        fewest_moves: 3,
        moves_growth: 3,
        reduction: 0.7,
    };
    const HAS_CAPTURES: bool = false;

    fn game(&self) -> &Eyvan {
        self.game
    }

    fn move_of(&self, _: &EyvanPosition, id: MoveId) -> Move {
        ids::move_of(id)
    }

    fn key(&self, position: &EyvanPosition) -> u64 {
        let EyvanPosition {
            open,
            long_horizontal,
            long_vertical,
            spent,
            castles,
            hands,
            mover,
            bonus,
        } = *position;
        let [one, two] = Player::BOTH.map(|player| {
            [
                castles[player].index() as u8,
                hands[player].long,
                hands[player].short,
            ]
        });
        let rest = [
            one[0],
            one[1],
            one[2],
            two[0],
            two[1],
            two[2],
            mover as u8,
            u8::from(bonus.is_some()),
        ];
        let sets = [
            open.north,
            open.east,
            long_horizontal,
            long_vertical,
            spent.0[0],
            spent.0[1],
        ];
        hash_of(sets) ^ mix(0, u64::from_le_bytes(rest), 0)
    }

    fn reversible_plies(&self, _: &EyvanPosition) -> usize {
        // The position does not say, and longer cycles than this are not played in practice.
        24
    }

    fn is_mid_turn(&self, position: &EyvanPosition) -> bool {
        position.bonus.is_some()
    }

    fn survey(&self, position: &EyvanPosition) -> Survey {
        accelerated(
            #[inline(always)]
            || Survey::new(self.game, position),
        )
    }

    fn proof(&self, position: &EyvanPosition, survey: &Survey) -> Option<Value> {
        self.race_result(position, survey)
    }

    fn evaluate(&self, position: &EyvanPosition, survey: &Survey) -> Value {
        if !self.uses_network {
            return value::formula(position, survey);
        }
        accelerated(
            #[inline(always)]
            || self.network_value(position, survey),
        )
    }

    fn progress(&self, position: &EyvanPosition, survey: &Survey) -> Value {
        value::formula(position, survey)
    }

    fn candidates(
        &self,
        position: &EyvanPosition,
        survey: &Survey,
        breadth: Breadth,
        list: &mut Candidates,
    ) {
        accelerated(
            #[inline(always)]
            || self.list_candidates(position, survey, breadth, list),
        );
    }

    fn play(&self, position: &EyvanPosition, survey: &Survey, id: MoveId) -> Option<EyvanPosition> {
        match ids::move_of(id) {
            Move::Wall(wall) if !self.may_place(position, survey, wall) => None,
            mv => Some(self.game.play_unchecked(position, mv)),
        }
    }

    fn is_forcing(&self, _: &EyvanPosition, _: MoveId) -> bool {
        false
    }

    fn hard_part(&self, position: &EyvanPosition) -> u64 {
        hash_of([position.open.north, position.open.east])
    }

    /// A child thinks first of the walls right next to the other castle.
    fn obscurity(&self, position: &EyvanPosition, id: MoveId) -> u32 {
        let other = position.castles[position.mover.opponent()].bit();
        match ids::move_of(id) {
            Move::Wall(wall) if Maze::under(wall).neighbours(other) != 0 => 85,
            Move::Wall(_) => 100,
            Move::TakeWall(_) => 70,
            _ => 0,
        }
    }
}
