//! The pieces follow the position, whatever interrupts them. `Headless::frame` compares them on
//! every frame.

use bevy::prelude::*;
use eyvan::{
    app::{
        base::Animating,
        board::{Pose, RestPose, Spot},
        table::Request,
    },
    record::Record,
    rules::{History, Move},
    rules_file,
};
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus, seq::IndexedRandom};
use tempfile::tempdir;

use crate::{
    headless::launch,
    script::{Screen, new_game},
};

#[test]
fn any_sequence_of_moves_undos_and_new_games_leaves_every_piece_in_its_place() {
    let home = tempdir().unwrap();
    let mut game = launch(home.path(), &["--game", "eyvan"]);
    let mut dice = Xoshiro256PlusPlus::seed_from_u64(2);
    let mut starts: Vec<_> = rules_file::BUILT_IN.map(new_game).into();
    let discarding = r#"Eyvan(columns: 5, rows: 5, starts: ("c1", "c5"), cannons: ["b1", "d5"], horses: ["c2", "c4"], horse_wall: Discard)"#;
    starts.push(History::new(rules_file::parse(discarding).unwrap()));
    let mut kinds_played = Vec::new();
    for step in 0..2500 {
        let mut moves = game.rules().history().legal_moves();
        if dice.random_bool(0.7) {
            moves.retain(|mv| !matches!(mv, Move::Wall(_)));
        }
        let request = match (dice.random_range(0..100), moves.choose(&mut dice)) {
            (0..2, _) => Request::start(Record::new(starts.choose(&mut dice).unwrap().clone())),
            (2..10, _) => Request::Undo,
            (10..14, _) => Request::Redo,
            (14..16, _) => Request::Review(dice.random_range(0..40)),
            (16..30, _) => Request::Resume,
            (_, Some(&mv)) => {
                kinds_played.push(std::mem::discriminant(&mv));
                Request::Play(mv)
            }
            (_, None) => Request::Rematch,
        };
        game.screen.send(request);
        if step % 97 == 0 {
            game.screen.key("V");
        }
        if step % 25 == 0 {
            game.screen
                .run_until("rest", |game| !game.get::<Animating>().0);
            let world = game.screen.app.world_mut();
            for (spot, pose, rest) in world.query::<(&Spot, &Pose, &RestPose)>().iter(world) {
                assert!(
                    *spot != Spot::Gone && *pose == rest.0,
                    "{spot:?} is left at {pose:?}"
                );
            }
        }
    }
    let kinds: std::collections::HashSet<_> = kinds_played.into_iter().collect();
    assert_eq!(kinds.len(), 7, "every kind of move was tried");
}
