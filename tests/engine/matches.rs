//! Matches that measure the levels and the even games. The tests play short ones, and the benchmark
//! long ones.

use eyvan::engine::{Engine, Level, Options, Rating, Strength, rating, taste};
use eyvan::players::{GameResult, Skill};
use eyvan::rules::{Game, GameKind, History, Move, Outcome, Player, Position, Ruleset};
use eyvan::rules_file;

use super::support::{choose, engine, play_out, rules};

const NODES: u64 = 500;

const GAMES: u64 = 10;

/// The share of the points that `player` takes from a level. It is given the game's number.
pub fn score_against(
    id: &str,
    level: u8,
    games: u16,
    mut player: impl FnMut(&History, u64) -> Move,
) -> f32 {
    let points = (0..games.into()).map(|game| {
        let (seat, mut opponent) = (Player::BOTH[game as usize % 2], engine(level, game));
        let outcome = play_out(&mut History::new(rules(id)), 400, |history| {
            if history.mover() == seat {
                player(history, game)
            } else {
                choose(&mut opponent, history, NODES).best
            }
        });
        match outcome {
            Some(Outcome::Win(winner)) => f32::from(winner == seat),
            _ => 0.5,
        }
    });
    points.sum::<f32>() / f32::from(games)
}

/// The share of the points in games 11 to 20, over so many newcomers. `play` is given the
/// computer's strength and a number for the game.
pub fn later_score(
    kind: GameKind,
    newcomers: u64,
    mut play: impl FnMut(Rating, u64) -> GameResult,
) -> f32 {
    let mut points = 0.0;
    for newcomer in 0..newcomers {
        let mut skill = Skill::default();
        for game in 0..2 * GAMES {
            let (strength, _) = skill.even_opponent(kind);
            let score = play(strength, newcomer * 2 * GAMES + game);
            skill = skill.after(Skill::of_engine(strength), score);
            points += match score {
                _ if game < GAMES => 0.0,
                GameResult::Win => 1.0,
                GameResult::Draw => 0.5,
                GameResult::Loss => 0.0,
            };
        }
    }
    points / (newcomers * GAMES) as f32
}

#[track_caller]
pub fn assert_even(what: String, score: f32) {
    println!("{what}: {:.1}%", 100.0 * score);
    assert!((0.35..=0.65).contains(&score), "{what}: {score}");
}

/// Always a step along a shortest way, with no walls and no bonuses.
fn walker(history: &History, game: u64) -> Move {
    let Ruleset::Eyvan(rules) = history.game() else {
        panic!("not Eyvan")
    };
    let Position::Eyvan(position) = history.position() else {
        panic!("not Eyvan")
    };
    let mut moves = history.legal_moves();
    let turn = (7 * history.cursor() + game as usize) % moves.len();
    moves.rotate_left(turn);
    let steps_left = |&mv: &Move| match mv {
        Move::Pass => 0,
        Move::Castle(_) => rules
            .shortest_path(&rules.play_unchecked(position, mv), history.mover())
            .len(),
        _ => usize::MAX,
    };
    moves.into_iter().min_by_key(steps_left).unwrap()
}

pub fn check_the_walker(games: u16) {
    let [easy, middling, hard] =
        [1, 2, 3].map(|level| score_against("eyvan", level, games, walker));
    println!("the walker scores {easy}, {middling} and {hard} against levels 1, 2 and 3");
    assert!((0.6..0.95).contains(&easy) && middling < easy && hard < 0.2);
}

pub fn check_ratings_between_levels(id: &str, games: u16) {
    let [low, high] = [2, 4].map(|level| rating(rules(id).kind(), Level::new(level).unwrap()).0);
    let [weaker, stronger] = [(3 * low + high) / 4, (low + 3 * high) / 4].map(|rating| {
        score_against(id, 3, games, |history, game| {
            let mut engine = Engine::new(Options {
                strength: Strength::Rated(Rating(rating)),
                seed: game + 1000,
                ..Options::default()
            });
            choose(&mut engine, history, NODES).best
        })
    });
    println!("{id}: {weaker} from below level 3, and {stronger} from above it");
    assert!(weaker < 0.45 && stronger > 0.55);
}

pub fn check_even_games(kind: GameKind, strengths: &[u16], newcomers: u64) {
    for &own in strengths {
        let score = later_score(kind, newcomers, |computer, game| {
            let seat = Player::BOTH[game as usize % 2];
            let mut engines =
                [(Rating(own), 2 * game), (computer, 2 * game + 1)].map(|(rating, seed)| {
                    Engine::new(Options {
                        strength: Strength::Rated(rating),
                        seed,
                        ..Options::default()
                    })
                });
            let outcome = play_out(&mut History::new(rules_file::boxed(kind)), 400, |history| {
                let engine = &mut engines[usize::from(history.mover() != seat)];
                choose(engine, history, u64::MAX).best
            });
            match outcome {
                Some(Outcome::Win(winner)) if winner == seat => GameResult::Win,
                Some(Outcome::Win(_)) => GameResult::Loss,
                _ => GameResult::Draw,
            }
        });
        assert_even(format!("{kind:?}, the engine at {own}"), score);
    }
}

/// Returns, for each of the first `levels` levels, how often a game's first twelve turns show each level's taste.
/// All play the same opponent, so that only they differ.
fn count_tastes(kind: GameKind, levels: usize, games: u16) -> Vec<Vec<f32>> {
    const TURNS: usize = 12;
    let tastes = Vec::from_iter(
        Level::ALL
            .into_iter()
            .filter_map(|level| taste(kind, level)),
    );
    let row = |level: &Level| {
        let mut counts = vec![0.0; tastes.len()];
        for game in 0..games.into() {
            let seat = Player::BOTH[game as usize % 2];
            let (mut animal, mut opponent) = (engine(level.number(), game), engine(3, game + 1000));
            play_out(
                &mut History::new(rules_file::boxed(kind)),
                2 * TURNS,
                |history| {
                    if history.mover() != seat {
                        return choose(&mut opponent, history, NODES).best;
                    }
                    let mv = choose(&mut animal, history, 30_000).best;
                    for (count, taste) in counts.iter_mut().zip(&tastes) {
                        *count += f32::from(taste.is_shown_by(history, mv)) / f32::from(games);
                    }
                    mv
                },
            );
        }
        println!(
            "{kind:?}, level {}: {:.1?}",
            level.number(),
            Vec::from_iter(tastes.iter().zip(&counts))
        );
        counts
    };
    Level::ALL[..levels].iter().map(row).collect()
}

pub fn check_tastes(kind: GameKind, levels: usize, games: u16) {
    let counts = count_tastes(kind, levels, games);
    for own in 0..counts[0].len() {
        let keenest =
            (0..counts[0].len()).max_by(|&a, &b| counts[a][own].total_cmp(&counts[b][own]));
        assert_eq!(keenest, Some(own), "{kind:?}: {counts:.1?}");
    }
}
