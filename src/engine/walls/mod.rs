//! How to play Eyvan, on any board.

mod features;
mod ids;
mod lattice;
mod policy;
mod race;
mod survey;
mod sweep;
mod threats;
mod value;
mod whims;

use std::sync::LazyLock;

use self::lattice::Lattice;
use self::survey::Survey;
use super::level::{Handicap, Ladder, Rating};
use super::limits::Budget;
use super::network::{self, Features, Inputs, Network};
use super::pruning::Pruning;
use super::score::Value;
use super::strategy::{Breadth, Candidates, Evaluation, Fancy, MoveId, Proof, Strategy, mix};
use super::taste::Taste::{Building, Cannon, Guarding, Horse, Hunting, Running, ShortWalls};
use crate::rules::cpu::accelerated;
use crate::rules::eyvan::maze::Maze;
use crate::rules::square::Bits;
use crate::rules::{Eyvan, EyvanPosition, Figure, Game, Hand, Move, Player, Position};

/// Nodes, misjudgement, oversight, feel and dawdling. The first level needs no liking, since it dawdles to the horse.
#[rustfmt::skip]
pub(super) const LADDER: Ladder = Ladder([
    (Rating(400), Handicap::new(1, 80, 99, 0, 35).liking(Horse, 0)),
    (Rating(780), Handicap::new(10, 80, 90, 0, 0).liking(Running, 300)),
    (Rating(1140), Handicap::new(80, 65, 42, 10, 0).liking(ShortWalls, 70)),
    (Rating(1410), Handicap::new(140, 52, 4, 60, 0).liking(Building, 70)),
    (Rating(1680), Handicap::new(340, 48, 0, 100, 0).liking(Hunting, 40)),
    (Rating(1940), Handicap::new(4_000, 14, 0, 100, 0).liking(Cannon, 60)),
    (Rating(2240), Handicap::new(16_000, 10, 0, 100, 0).liking(Guarding, 50)),
    (Rating(2560), Handicap::flawless(200_000)),
]);

static NETWORK: LazyLock<Network> = LazyLock::new(|| {
    Network::compiled_in(
        Walls::SHAPE,
        include_bytes!("../../../assets/weights/walls.bin"),
    )
});

static PRUNING: LazyLock<Pruning> = LazyLock::new(|| {
    Pruning::compiled_in(include_str!("../../../assets/weights/walls-search.ron"))
});

pub(super) struct Walls<'a> {
    game: &'a Eyvan,
    lattice: Lattice,
    rule_features: [usize; 3],
    network: &'a Network,
}

impl<'a> Walls<'a> {
    pub fn new(game: &'a Eyvan) -> Self {
        Walls::with_network(game, &NETWORK)
    }

    pub fn with_network(game: &'a Eyvan, network: &'a Network) -> Self {
        Walls {
            game,
            lattice: Lattice::new(game),
            rule_features: features::of_rules(game),
            network,
        }
    }

    fn inputs<'s>(&self, position: &EyvanPosition, survey: &'s Survey) -> &'s Inputs {
        survey
            .inputs
            .get_or_init(|| network::inputs(self, position, survey))
    }

    /// The figures that a player can still use.
    #[inline(always)]
    fn live_figures(&self, position: &EyvanPosition, player: Player) -> Bits {
        (self.game.cannons | self.game.horses) & !position.spent[player]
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

    const WON: Value = 800;
    const CONTEMPT: Value = 50;
    const HAS_CAPTURES: bool = false;

    fn game(&self) -> &Eyvan {
        self.game
    }

    fn pruning() -> Pruning {
        *PRUNING
    }

    fn any_position(position: &EyvanPosition) -> Position {
        (*position).into()
    }

    fn own_position(position: &Position) -> Option<EyvanPosition> {
        match position {
            Position::Eyvan(position) => Some(*position),
            _ => None,
        }
    }

    fn move_of(&self, _: &EyvanPosition, id: MoveId) -> Move {
        ids::move_of(id)
    }

    fn id_of(&self, mv: Move) -> MoveId {
        ids::id_of(mv)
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

    /// Only a horse can change a wall now.
    fn is_ending(&self, position: &EyvanPosition) -> bool {
        position.hands.0 == [Hand::default(); 2] && position.bonus != Some(Figure::Horse)
    }

    fn sweep(
        &self,
        positions: &[EyvanPosition],
        budget: &Budget,
        most_bytes: usize,
    ) -> Option<Proof> {
        self.sweep_layouts(positions, budget, most_bytes)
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

    fn evaluate(&self, position: &EyvanPosition, survey: &Survey) -> Evaluation {
        network::evaluate(self, self.inputs(position, survey))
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
        self.list_candidates(position, survey, breadth, list);
    }

    fn win_at_once(&self, position: &EyvanPosition) -> Option<MoveId> {
        self.winning_step(position).map(ids::castle)
    }

    fn pass(&self, position: &EyvanPosition) -> Option<EyvanPosition> {
        (position.hands[position.mover] != Hand::default())
            .then(|| self.game.play_unchecked(position, Move::Pass))
    }

    fn can_play_on(&self, position: &EyvanPosition) -> bool {
        position.hands.0 != [Hand::default(); 2]
    }

    fn is_forcing(&self, _: &EyvanPosition, _: MoveId) -> bool {
        false
    }

    fn structure(&self, position: &EyvanPosition) -> u64 {
        hash_of([position.open.north, position.open.east])
    }

    fn whim(&self, position: &EyvanPosition, survey: &Survey, fancy: Fancy) -> Option<MoveId> {
        self.follow_whim(position, survey, fancy)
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
