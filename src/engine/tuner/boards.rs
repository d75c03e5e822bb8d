//! The mix of rules that self-play practises under.

use rand::RngExt;
use rand::seq::IndexedRandom;

use super::Random;
use crate::rules::{
    ByPlayer, CannonRide, Eyvan, EyvanSpec, FigureUse, HorseWall, Jump, Square, Stalled, Surakarta,
    SurakartaSpec, WallDirections,
};

/// The boxed game, Koridor, the box with another layout, or any board at all.
pub(super) fn wall_game(random: &mut Random) -> Eyvan {
    let kind = random.random_range(0..100);
    // A spec that puts two things on one square is drawn again.
    loop {
        let spec = match kind {
            ..22 => EyvanSpec::default(),
            22..55 => koridor(9, 9, 10),
            55..70 => edited(9, 9, random),
            70..96 => edited(side(random), side(random), random),
            _ => koridor(side(random), side(random), random.random_range(1..=10)),
        };
        if let Ok(game) = Eyvan::new(spec) {
            return game;
        }
    }
}

pub(super) fn surakarta(random: &mut Random) -> Surakarta {
    let (stalled, quiet_limit) = match random.random_range(0..10) {
        ..6 => (Stalled::MoreStones, 50),
        6..9 => (Stalled::Draw, 100),
        _ => (
            mostly(
                Stalled::MoreStones,
                &[Stalled::Draw, Stalled::PlayOn],
                random,
            ),
            random.random_range(10..=100),
        ),
    };
    let spec = SurakartaSpec {
        stalled,
        quiet_limit,
        ..SurakartaSpec::default()
    };
    Surakarta::new(spec).expect("the limit is in range")
}

fn side(random: &mut Random) -> u8 {
    mostly(7, &[3, 4, 5, 5, 5, 6, 8, 9, 9, 10, 11, 11], random)
}

/// `usual` a good half of the time.
fn mostly<T: Copy>(usual: T, others: &[T], random: &mut Random) -> T {
    match others.choose(random) {
        Some(&other) if random.random_bool(0.45) => other,
        _ => usual,
    }
}

fn koridor(columns: u8, rows: u8, long_walls: i64) -> EyvanSpec {
    let rank = |rank| (0..columns).map(|file| Square::at(file, rank)).collect();
    EyvanSpec {
        columns: columns.into(),
        rows: rows.into(),
        starts: ByPlayer([0, rows - 1].map(|rank| Square::at(columns / 2, rank))),
        goals: Some(ByPlayer([rank(rows - 1), rank(0)])),
        cannons: Vec::new(),
        horses: Vec::new(),
        long_walls,
        short_walls: 0,
        jump: Jump::Classic,
        ..EyvanSpec::default()
    }
}

/// A board that is the same for both players when turned half round.
fn edited(columns: u8, rows: u8, random: &mut Random) -> EyvanSpec {
    let turned = |square: Square| Square::at(columns - 1 - square.file(), rows - 1 - square.rank());
    let anywhere = |random: &mut Random| {
        Square::at(
            random.random_range(0..columns),
            random.random_range(0..rows),
        )
    };
    let figures = |random: &mut Random| {
        let pairs = (0..mostly(1, &[0, 1, 2], random)).map(|_| anywhere(random));
        pairs.flat_map(|square| [square, turned(square)]).collect()
    };
    let start = Square::at(
        mostly(columns / 2, &[columns / 2, anywhere(random).file()], random),
        mostly(rows / 2 - 1, &[0, anywhere(random).rank() / 2], random),
    );
    let far = |file| Square::at(file, rows - 1);
    let goals: Vec<Square> = match random.random_range(0..12) {
        0 | 1 => (0..columns).map(far).collect(),
        2 => vec![far(columns / 2)],
        3 => vec![far(anywhere(random).file()), anywhere(random)],
        _ => vec![far(0), far(columns - 1)],
    };
    let other_goals = goals.iter().copied().map(turned).collect();
    let usual_walls = i64::from(columns) * i64::from(rows) / 9;
    EyvanSpec {
        columns: columns.into(),
        rows: rows.into(),
        starts: ByPlayer([start, turned(start)]),
        goals: Some(ByPlayer([goals, other_goals])),
        cannons: figures(random),
        horses: figures(random),
        long_walls: usual_walls + random.random_range(-3..=3),
        short_walls: mostly(usual_walls / 3, &[0, 1, 2, 4, 6], random),
        wall_directions: if random.random_bool(0.08) {
            WallDirections::Across
        } else {
            WallDirections::Both
        },
        jump: mostly(Jump::InCorridor, &[Jump::Classic, Jump::Cornered], random),
        figure_use: mostly(FigureUse::OncePerSquare, &[FigureUse::OncePerKind], random),
        cannon_ride: mostly(CannonRide::Straight, &[CannonRide::AnyTwo], random),
        horse_wall: mostly(HorseWall::Keep, &[HorseWall::Discard], random),
        ..EyvanSpec::default()
    }
}
