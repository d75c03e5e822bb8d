//! What differs between learning the wall games and learning Surakarta.

use rand::RngExt;
use serde::Serialize;
use serde::de::DeserializeOwned;

use super::lessons::Lesson;
use super::{Random, boards};
use crate::engine::network::{Features, Network};
use crate::engine::stones::{Stones, Symmetry};
use crate::engine::walls::Walls;
use crate::rules::{Eyvan, EyvanSpec, Game, Surakarta, SurakartaSpec};

/// A game that a network can be fitted to.
pub(super) trait Subject: Game + PartialEq + 'static {
    type Strategy<'a>: Features<Game = Self>;
    type Spec: Serialize + DeserializeOwned;

    fn strategy<'a>(&'a self, network: &'a Network) -> Self::Strategy<'a>;
    fn spec(&self) -> &Self::Spec;
    fn from_spec(spec: Self::Spec) -> Option<Self>;

    /// Rules to practise under.
    fn any(random: &mut Random) -> Self;

    /// The same lesson in another guise, where the features do not see through it themselves.
    fn disguise(_lesson: &mut Lesson<Self>, _random: &mut Random) {}
}

impl Subject for Eyvan {
    type Strategy<'a> = Walls<'a>;
    type Spec = EyvanSpec;

    fn strategy<'a>(&'a self, network: &'a Network) -> Walls<'a> {
        Walls::with_network(self, network)
    }

    fn spec(&self) -> &EyvanSpec {
        self.spec()
    }

    fn from_spec(spec: EyvanSpec) -> Option<Eyvan> {
        Eyvan::new(spec).ok()
    }

    fn any(random: &mut Random) -> Eyvan {
        boards::wall_game(random)
    }
}

impl Subject for Surakarta {
    type Strategy<'a> = Stones<'a>;
    type Spec = SurakartaSpec;

    fn strategy<'a>(&'a self, network: &'a Network) -> Stones<'a> {
        Stones::with_network(self, network)
    }

    fn spec(&self) -> &SurakartaSpec {
        self.spec()
    }

    fn from_spec(spec: SurakartaSpec) -> Option<Surakarta> {
        Surakarta::new(spec).ok()
    }

    fn any(random: &mut Random) -> Surakarta {
        boards::surakarta(random)
    }

    fn disguise(lesson: &mut Lesson<Self>, random: &mut Random) {
        let symmetry = Symmetry(random.random_range(0..Symmetry::COUNT));
        lesson.position = symmetry.turn_position(&lesson.position);
        lesson.best = lesson.best.map(|best| symmetry.turn_move(best));
    }
}
