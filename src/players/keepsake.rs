//! The castles, flags and stones that stars open.

use std::sync::LazyLock;

use serde::{Deserialize, Serialize};

use super::{Profile, learning_path::stars_in_all};
use crate::learn::Translated;
use crate::rules::GameKind;
use crate::storage::ron_text;
use crate::theme::Rgb;

/// `assets/keepsakes.ron` explains its numbers.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Keepsake {
    pub id: String,
    pub stars: usize,
    pub name: Translated,
    pub design: Design,
}

#[derive(Debug, Deserialize)]
pub enum Design {
    Castle(Vec<RoofPart>),
    Flag(Vec<Rgb>),
    Stone(Vec<Ring>),
}

pub type RoofPart = (Rgb, Vec<[f32; 2]>);
pub type Ring = (Rgb, RingShape, [f32; 2]);

#[derive(Clone, Copy, Debug, Deserialize)]
pub enum RingShape {
    Band,
    Beads(u8),
    Rays(u8),
}

/// A player uses one keepsake of each kind at most.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, strum::IntoStaticStr,
)]
#[strum(serialize_all = "lowercase", prefix = "keepsakes-")]
pub enum KeepsakeKind {
    Castle,
    Flag,
    Stone,
}

impl KeepsakeKind {
    pub const ALL: [Self; 3] = [Self::Castle, Self::Flag, Self::Stone];

    pub fn game(self) -> GameKind {
        match self {
            Self::Castle | Self::Flag => GameKind::Eyvan,
            Self::Stone => GameKind::Surakarta,
        }
    }
}

impl Keepsake {
    /// In the order in which they open.
    pub fn all() -> &'static [Self] {
        static ALL: LazyLock<Vec<Keepsake>> = LazyLock::new(|| {
            ron_text::parse(include_str!("../../assets/keepsakes.ron"))
                .expect("the built-in keepsakes are sound")
        });
        &ALL
    }

    /// The last that so many stars have opened.
    pub fn latest(stars: usize) -> Option<&'static Self> {
        Self::all().iter().rfind(|keepsake| keepsake.stars <= stars)
    }

    pub fn kind(&self) -> KeepsakeKind {
        match self.design {
            Design::Castle(_) => KeepsakeKind::Castle,
            Design::Flag(_) => KeepsakeKind::Flag,
            Design::Stone(_) => KeepsakeKind::Stone,
        }
    }
}

/// What somebody plays with, as an index among all the keepsakes for each kind.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Outfit([Option<usize>; KeepsakeKind::ALL.len()]);

impl Outfit {
    pub fn with(mut self, keepsake: &Keepsake) -> Self {
        self.0[keepsake.kind() as usize] =
            Keepsake::all().iter().position(|one| one.id == keepsake.id);
        self
    }

    pub fn get(self, kind: KeepsakeKind) -> Option<&'static Keepsake> {
        Some(&Keepsake::all()[self.0[kind as usize]?])
    }

    pub fn designs(self) -> impl Iterator<Item = &'static Design> {
        KeepsakeKind::ALL
            .into_iter()
            .filter_map(move |kind| Some(&self.get(kind)?.design))
    }
}

impl Profile {
    /// The last keepsake for that game that has opened since the player looked into the chest.
    pub fn new_keepsake(&self, game: GameKind) -> Option<&'static Keepsake> {
        let opened = self.chest_seen_at.unwrap_or(0) + 1..=stars_in_all(self);
        Keepsake::all()
            .iter()
            .rfind(|one| opened.contains(&one.stars) && one.kind().game() == game)
    }

    /// Only what the stars have opened counts, since stars can be given back.
    pub fn outfit(&self) -> Outfit {
        let chosen = Keepsake::all()
            .iter()
            .filter(|one| self.keepsakes.get(&one.kind()) == Some(&one.id));
        chosen
            .filter(|one| one.stars <= stars_in_all(self))
            .fold(Outfit::default(), Outfit::with)
    }
}
