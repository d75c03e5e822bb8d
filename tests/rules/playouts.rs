//! What must hold throughout any game, checked under seeded random play.

use std::collections::BTreeSet;

use eyvan::rules::{
    Direction, Game, History, HorseWall, Move, Player, Position, Ruleset, Square, Travel, Wall,
    WallSize,
};
use proptest::{prelude::*, sample::Index, test_runner::RngSeed};

fn any_rules() -> impl Strategy<Value = Ruleset> {
    let built_in = prop::sample::select(vec!["eyvan", "koridor", "surakarta", "surakarta-count"])
        .prop_map(String::from);
    let odd_board = (1..=16).prop_map(|number| format!("boards/{number:02}.ron"));
    prop_oneof![built_in, odd_board].prop_map(|name| crate::rules(&name))
}

/// Plays the choices, half of them among the moves of pieces, which walls would otherwise crowd
/// out.
fn play_out(rules: Ruleset, choices: &[(bool, Index)]) -> History {
    let mut history = History::new(rules);
    for (avoid_walls, choice) in choices {
        let mut moves = history.legal_moves();
        if *avoid_walls
            && moves
                .iter()
                .any(|mv| !matches!(mv, Move::Wall(_) | Move::Step(..)))
        {
            moves.retain(|mv| !matches!(mv, Move::Wall(_) | Move::Step(..)));
        }
        if moves.is_empty() {
            break;
        }
        history.play(*choice.get(&moves)).unwrap();
    }
    history
}

fn any_game() -> impl Strategy<Value = History> {
    (
        any_rules(),
        prop::collection::vec(any::<(bool, Index)>(), 0..120),
    )
        .prop_map(|(rules, choices)| play_out(rules, &choices))
}

fn every_conceivable_move() -> Vec<Move> {
    let squares = |side| {
        (0..side).flat_map(move |file| (0..side).filter_map(move |rank| Square::new(file, rank)))
    };
    let mut moves = vec![
        Move::Pass,
        Move::TakeFromHand(WallSize::Long),
        Move::TakeFromHand(WallSize::Short),
    ];
    for square in squares(11) {
        moves.push(Move::Castle(square));
        for (direction, size) in Direction::BOTH
            .into_iter()
            .flat_map(|d| WallSize::BOTH.map(|size| (d, size)))
        {
            let wall = Wall {
                square,
                direction,
                size,
            };
            moves.extend([Move::Wall(wall), Move::TakeWall(wall)]);
        }
    }
    for (from, to) in squares(7).flat_map(|from| squares(7).map(move |to| (from, to))) {
        moves.extend([Move::Step(from, to), Move::Capture(from, to)]);
    }
    moves
}

/// Walls of one size, or stones of one player, that are still in the game.
fn material(rules: &Ruleset, position: &Position) -> [usize; 2] {
    match (rules, position) {
        (Ruleset::Eyvan(game), Position::Eyvan(position)) => WallSize::BOTH.map(|size| {
            let held: u8 = Player::BOTH
                .map(|player| position.hand(player)[size])
                .iter()
                .sum();
            usize::from(held)
                + game
                    .walls(position)
                    .iter()
                    .filter(|wall| wall.size == size)
                    .count()
        }),
        (_, Position::Surakarta(position)) => {
            Player::BOTH.map(|player| position.stones(player).count())
        }
        _ => unreachable!(),
    }
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 200, rng_seed: RngSeed::Fixed(7), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn undo_restores_and_redo_returns(mut history in any_game()) {
        let (end, verdict) = (*history.position(), history.verdict());
        let moves = history.moves().to_vec();
        while history.undo().is_some() {}
        prop_assert_eq!(*history.position(), history.game().start());
        while history.redo().is_some() {}
        prop_assert_eq!(*history.position(), end);

        // Playing the undone moves again must not count their positions twice.
        history.seek(0);
        for mv in moves {
            prop_assert!(history.play(mv).is_ok());
        }
        prop_assert_eq!((*history.position(), history.verdict()), (end, verdict));
    }

    #[test]
    fn notation_round_trips(history in any_game()) {
        let rules = history.game();
        for position in history.positions() {
            prop_assert_eq!(rules.parse_position(&rules.position_text(position)), Ok(*position));
        }
        for mv in history.legal_moves() {
            prop_assert_eq!(history.parse_move(&mv.to_string()), Ok(mv));
            prop_assert_eq!(history.parse_move(&mv.to_string().to_uppercase().replace('I', "İ")), Ok(mv));
        }
    }

    #[test]
    fn the_referee_agrees_with_the_generator(history in any_game()) {
        let (rules, position) = (history.game(), history.position());
        let generated = rules.legal_moves(position);
        let accepted: BTreeSet<Move> = every_conceivable_move().into_iter().filter(|&mv| rules.check(position, mv).is_ok()).collect();
        prop_assert_eq!(generated.len(), accepted.len());
        prop_assert_eq!(rules.count_moves(position), accepted.len());
        prop_assert_eq!(generated.into_iter().collect::<BTreeSet<_>>(), accepted);
    }

    #[test]
    fn routes_are_unbroken(history in any_game()) {
        for mv in history.legal_moves() {
            let route = history.check(mv).unwrap();
            prop_assert!(route.windows(2).all(|legs| legs[0].to == legs[1].from));
            match mv {
                Move::Castle(to) | Move::Step(_, to) | Move::Capture(_, to) => prop_assert_eq!(route.last().unwrap().to, to),
                _ => prop_assert!(route.is_empty()),
            }
            prop_assert_eq!(route.iter().any(|leg| leg.travel == Travel::Loop), matches!(mv, Move::Capture(..)));
        }
    }

    #[test]
    fn no_castle_is_ever_shut_in(history in any_game()) {
        for position in history.positions() {
            if let (Ruleset::Eyvan(game), Position::Eyvan(position)) = (history.game(), position) {
                for player in Player::BOTH {
                    let path = game.shortest_path(position, player);
                    prop_assert!(path.last().is_some_and(|&end| game.is_goal(player, end)));
                }
            }
        }
    }

    #[test]
    fn walls_and_stones_are_conserved(history in any_game()) {
        let rules = history.game();
        let discards = matches!(rules, Ruleset::Eyvan(game) if game.spec().horse_wall == HorseWall::Discard);
        for (&mv, pair) in history.moves().iter().zip(history.positions().windows(2)) {
            let mut expected = material(rules, &pair[0]);
            match mv {
                Move::Capture(..) => expected[rules.mover(&pair[1]) as usize] -= 1,
                Move::TakeWall(Wall { size, .. }) | Move::TakeFromHand(size) if discards => expected[size as usize] -= 1,
                _ => {}
            }
            prop_assert_eq!(material(rules, &pair[1]), expected);
        }
    }
}
