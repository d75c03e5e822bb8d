//! `Castle`, `Wall` and `Stone` entities, which follow the position.

use bevy::prelude::*;

use super::{Layout, Pose, motion::Motion};
use crate::{
    app::{
        Step,
        play::{Change, Rules, Sitting},
    },
    rules::{self, Player, Position, Square, SurakartaPosition, WallSize},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, follow_position.in_set(Step::Follow));
}

#[derive(Component)]
pub struct Castle(pub Player);

#[derive(Component)]
pub struct Wall(pub WallSize);

#[derive(Component)]
pub struct Stone(pub Player);

/// Queries whichever of the three an entity is.
pub type Kinds = AnyOf<(&'static Castle, &'static Wall, &'static Stone)>;

/// What a piece looks like. Pieces that look the same are interchangeable.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Piece {
    Castle(Player),
    Wall(WallSize),
    Stone(Player),
}

impl From<(Option<&Castle>, Option<&Wall>, Option<&Stone>)> for Piece {
    fn from(kinds: (Option<&Castle>, Option<&Wall>, Option<&Stone>)) -> Self {
        match kinds {
            (Some(castle), ..) => Self::Castle(castle.0),
            (_, Some(wall), _) => Self::Wall(wall.0),
            (.., stone) => Self::Stone(stone.expect("the query matches one of the three").0),
        }
    }
}

/// Where the position has a piece.
#[derive(Component, Clone, Copy, Debug, PartialEq, Eq)]
pub enum Spot {
    Square(Square),
    Groove(rules::Wall),
    /// In this player's rack or dish, counted from the first put there.
    Tray(Player, u8),
    /// Out of the game. The entity lasts until it has flown away.
    Gone,
}

/// The pose that a piece has when it stands still on its spot.
#[derive(Component, Clone, Copy)]
pub struct Rest(pub Pose);

type Follower = (Entity, Kinds, &'static mut Spot, &'static mut Rest, &'static mut Pose, Has<Motion>);
type Placement = (Piece, Spot, Pose);

fn placements(rules: &Rules) -> Vec<Placement> {
    let layout = Layout::of(rules.game());
    let standing = |piece, square| (piece, Spot::Square(square), Pose::on_floor(layout.square(square)));
    let mut all = Vec::new();
    if let Some((game, position)) = rules.eyvan() {
        let laid = game.walls(position).into_iter();
        all.extend(laid.map(|wall| (Piece::Wall(wall.size), Spot::Groove(wall), layout.wall(wall))));
        for player in Player::BOTH {
            all.push(standing(Piece::Castle(player), position.castle(player)));
            for size in WallSize::BOTH {
                let count = position.hand(player)[size];
                let slot = |index| layout.rack_slot(player, size, index, count);
                all.extend((0..count).map(|index| (Piece::Wall(size), Spot::Tray(player, index), slot(index))));
            }
        }
    } else if let Position::Surakarta(position) = rules.position() {
        for player in Player::BOTH {
            all.extend(position.stones(player).map(|point| standing(Piece::Stone(player), point)));
            let (captor, lost) = (player.opponent(), SurakartaPosition::FULL_SET - position.stones(player).count());
            let taken = |index| (Piece::Stone(player), Spot::Tray(captor, index), layout.dish_slot(captor, index));
            all.extend((0..lost as u8).map(taken));
        }
    }
    all
}

fn follow_position(
    mut commands: Commands,
    mut pieces: Query<Follower>,
    mut followed: Local<(u64, u64)>,
    (rules, sitting): (Res<Rules>, Res<Sitting>),
) {
    let (serial, revision) = std::mem::replace(&mut *followed, (sitting.serial, rules.revision()));
    if (serial, revision) == *followed {
        return;
    }
    let mut wanted = if sitting.is_idle() { Vec::new() } else { placements(&rules) };
    let is_fresh = serial != sitting.serial || matches!(rules.change(), Change::Replaced);
    // A route says nothing about two changes at once.
    let change = if rules.revision() == revision + 1 { rules.change() } else { &Change::Shifted };

    let mut displaced = Vec::new();
    for (entity, kinds, spot, mut rest, mut pose, is_moving) in &mut pieces {
        if is_fresh || *spot == Spot::Gone {
            commands.entity(entity).despawn();
            continue;
        }
        if is_moving {
            *pose = rest.0;
            commands.entity(entity).remove::<Motion>();
        }
        match wanted.iter().position(|&(piece, place, _)| (piece, place) == (kinds.into(), *spot)) {
            Some(index) => rest.0 = wanted.swap_remove(index).2,
            None => displaced.push(entity),
        }
    }

    let layout = Layout::of(rules.game());
    let mut displaced = pieces.iter_many_mut(displaced);
    while let Some((entity, kinds, mut spot, mut rest, pose, _)) = displaced.fetch_next() {
        let distance = |index: &usize| wanted[*index].2.at.distance(rest.0.at);
        let alike = (0..wanted.len()).filter(|&index| wanted[index].0 == kinds.into());
        (*spot, rest.0) = match alike.min_by(|one, other| distance(one).total_cmp(&distance(other))) {
            Some(index) => {
                let (_, spot, pose) = wanted.swap_remove(index);
                (spot, pose)
            }
            None => (Spot::Gone, Pose { at: pose.at.with_z(2.0), scale: 0.0, ..*pose }),
        };
        commands.entity(entity).insert(Motion::after(change, *spot, *pose, rest.0, &layout));
    }

    for (piece, spot, pose) in wanted {
        let mut entity = commands.spawn((spot, Rest(pose), pose));
        match piece {
            Piece::Castle(player) => entity.insert(Castle(player)),
            Piece::Wall(size) => entity.insert(Wall(size)),
            Piece::Stone(player) => entity.insert(Stone(player)),
        };
    }
}
