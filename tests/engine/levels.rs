//! The handicapped levels: repeatable, varied, beatable at the bottom, and never idle when ahead.

use std::collections::HashSet;

use eyvan::engine::coach::Severity;
use eyvan::engine::{Engine, Options, book, win_chance};
use eyvan::rules::{Game, GameKind, History, Move, Outcome, Player, Position, Ruleset};

use crate::matches::{check_ratings_between_levels, check_tastes, check_the_walker, score_against};
use crate::support::{choose, engine, play_out, rules, set_up};

const GAMES: [&str; 2] = ["eyvan", "surakarta"];

fn moves_of(id: &str, level: u8, seed: u64) -> Vec<Move> {
    let (mut history, mut engine) = (History::new(rules(id)), engine(level, seed));
    play_out(&mut history, 12, |history| {
        choose(&mut engine, history, 1_000).best
    });
    history.moves().to_vec()
}

#[test]
fn the_seed_fixes_a_game_and_another_seed_varies_it() {
    for id in GAMES {
        for level in 1..=7 {
            let game = moves_of(id, level, 1);
            assert_eq!(game, moves_of(id, level, 1), "{id}, level {level}");
            assert!(
                (2..5).any(|seed| game != moves_of(id, level, seed)),
                "{id}, level {level}"
            );
        }
    }
}

/// How much of the mover's chance a move gives away beside the best, both searched alike.
fn fall(history: &History, mv: Move, nodes: u64) -> f32 {
    let judge = |history: &History| {
        let mut engine = Engine::new(Options {
            shuns_draws: false,
            ..Options::default()
        });
        choose(&mut engine, history, nodes)
    };
    let chance_after = |mv| {
        let mut after = history.clone();
        after.play(mv).unwrap();
        let chance = win_chance(after.game(), judge(&after).score);
        if after.mover() == history.mover() {
            chance
        } else {
            1.0 - chance
        }
    };
    match judge(history).best {
        best if best == mv => 0.0,
        best => chance_after(best) - chance_after(mv),
    }
}

#[test]
fn the_top_level_varies_its_opening_only_when_asked_and_only_among_good_moves() {
    for id in GAMES {
        let openings = |varies_opening| {
            let games = (0..8).map(|seed| {
                let mut history = History::new(rules(id));
                let mut engine = Engine::new(Options {
                    seed,
                    varies_opening,
                    ..Options::default()
                });
                play_out(&mut history, 6, |history| {
                    let best = choose(&mut engine, history, 30_000).best;
                    if varies_opening {
                        // Only a search as long as the book's can fault one of its moves.
                        let judge = |nodes| Severity::of(fall(history, best, nodes));
                        let mut fault = judge(150_000);
                        if fault.is_some() && !book::moves(history).is_empty() {
                            fault = judge(3_000_000);
                        }
                        assert_eq!(fault, None, "{best} after {:?}", history.moves());
                    }
                    best
                });
                history.moves().to_vec()
            });
            games.collect::<HashSet<_>>().len()
        };
        assert_eq!(openings(false), 1, "{id}");
        assert!(openings(true) >= 4, "{id}");
    }
}

/// Somebody who has grasped the rules: they count steps or stones one move ahead, and do not leave
/// a stone to be taken.
fn novice(history: &History, game: u64) -> Move {
    let (rules, me) = (history.game(), history.mover());
    let worth = |mv: Move| match (rules, rules.play_unchecked(history.position(), mv)) {
        (Ruleset::Eyvan(rules), Position::Eyvan(next)) => {
            let steps = |player| rules.shortest_path(&next, player).len() as i32;
            4 * (steps(me.opponent()) - steps(me)) - i32::from(matches!(mv, Move::Wall(_)))
        }
        (_, next) => {
            let is_capture = |mv: &Move| matches!(mv, Move::Capture(..));
            2 * i32::from(is_capture(&mv))
                - i32::from(rules.legal_moves(&next).iter().any(is_capture))
        }
    };
    let mut moves = history.legal_moves();
    let turn = (7 * history.cursor() + game as usize) % moves.len();
    moves.rotate_left(turn);
    moves.into_iter().max_by_key(|&mv| worth(mv)).unwrap()
}

#[test]
fn a_novice_beats_level_one_and_not_level_five() {
    for id in GAMES {
        let (easy, hard) = (
            score_against(id, 1, 200, novice),
            score_against(id, 5, 20, novice),
        );

        assert!(
            easy >= 0.8 && hard <= 0.2,
            "{id}: {easy} against level 1, {hard} against level 5"
        );
    }
}

#[test]
fn a_beginner_who_only_walks_beats_level_one_and_not_level_three() {
    check_the_walker(40);
}

#[test]
fn a_rating_between_two_levels_plays_between_them() {
    for id in GAMES {
        check_ratings_between_levels(id, 30);
    }
}

#[test]
fn every_level_heads_for_home_when_far_ahead() {
    // The limits are two turns more than the walk takes, and twice that for the level that dawdles.
    for level in 1..=8 {
        for (id, position, plies) in [
            ("koridor", "c3 h9 6/0 0/0 - - - 1 -", 15),
            ("eyvan", "a4 f9 5/2 0/0 - - g8 1 -", 13),
        ] {
            let mut engine = engine(level, 5);
            let plies = if level == 1 { 2 * plies } else { plies };
            let outcome = play_out(&mut set_up(id, position), plies, |history| {
                choose(&mut engine, history, 5_000).best
            });
            assert_eq!(
                outcome,
                Some(Outcome::Win(Player::One)),
                "{id}, level {level}"
            );
        }
    }
}

#[test]
fn the_higher_levels_hunt_down_the_last_stones() {
    for level in 5..=8 {
        let mut engines = [engine(level, 1), engine(4, 1)];
        let mut history = set_up("surakarta", "o4o/6/6/6/1xxxx1/2xx2 1 0");
        let outcome = play_out(&mut history, 120, |history| {
            choose(&mut engines[history.mover() as usize], history, 5_000).best
        });
        assert_eq!(outcome, Some(Outcome::Win(Player::One)), "level {level}");
    }
}

#[test]
fn a_level_with_a_stone_more_does_not_go_to_and_fro() {
    let (mut steps, mut returns) = (0, 0);
    for seed in 0..60 {
        let mut engines = [engine(5, seed), engine(5, seed + 1)];
        let mut history = set_up("surakarta", "1ooo2/1o2o1/6/6/1xx1x1/1xxx2 1 0");
        play_out(&mut history, 60, |history| {
            choose(&mut engines[history.mover() as usize], history, 5_000).best
        });
        for (position, moves) in history.positions()[2..]
            .iter()
            .zip(history.moves().windows(3))
            .step_by(2)
        {
            if let (
                Position::Surakarta(position),
                &[Move::Step(from, to), _, Move::Step(back, again)],
            ) = (position, moves)
                && position.stones(Player::One).count() > position.stones(Player::Two).count()
            {
                steps += 1;
                returns += usize::from((to, from) == (back, again));
            }
        }
    }
    assert!(steps > 50 && returns * 20 < steps, "{returns} of {steps}");
}

#[test]
fn no_animal_shows_a_taste_as_often_as_the_one_whose_card_names_it() {
    for kind in [GameKind::Eyvan, GameKind::Surakarta] {
        check_tastes(kind, 7, 40);
    }
}
