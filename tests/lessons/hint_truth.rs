//! Whatever move is explained, the reason holds when checked through the public rules alone.

use std::collections::HashSet;
use std::mem::discriminant;

use eyvan::engine::coach::HintReason::*;
use eyvan::engine::coach::{HintReason, explain};
use eyvan::learn::hint_text;
use eyvan::rules::{
    ByPlayer, Eyvan, EyvanPosition, Game, History, Move, Player, Position, Ruleset, Square,
    Surakarta, SurakartaPosition,
};
use eyvan::rules_file;
use eyvan::text::Language;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

/// To one of a player's goals.
fn steps_to(rules: &Eyvan, position: &EyvanPosition, player: Player, goal: Square) -> Option<u8> {
    let mut spec = rules.spec().clone();
    let goals = ByPlayer::from_fn(|each| {
        let squares = (0..rules.rows())
            .flat_map(|rank| (0..rules.columns()).filter_map(move |file| Square::new(file, rank)));
        squares
            .filter(|&square| rules.is_goal(each, square) && (each != player || square == goal))
            .collect()
    });
    spec.goals = Some(goals);
    let path = Eyvan::new(spec).unwrap().shortest_path(position, player);
    (path.len() as u8).checked_sub(1)
}

fn holds_in_eyvan(
    rules: &Eyvan,
    before: &EyvanPosition,
    mv: Move,
    reason: HintReason,
) -> Option<bool> {
    let (own, after) = (rules.mover(before), &rules.play_unchecked(before, mv));
    let their = own.opponent();
    let way =
        |position: &EyvanPosition, player| rules.shortest_path(position, player).len() as u8 - 1;
    let held =
        |position: &EyvanPosition, player| position.hand(player).long + position.hand(player).short;
    let ways_after_a_wall = |position, builder: Player| {
        let mut setup = rules.setup(position);
        setup.mover = builder;
        let position = rules.set_up(&setup).unwrap();
        let walls = rules
            .legal_moves(&position)
            .into_iter()
            .filter(|mv| matches!(mv, Move::Wall(_)));
        walls.map(move |wall| way(&rules.play_unchecked(&position, wall), builder.opponent()))
    };
    Some(match reason {
        LengthensTheirWay { steps } => steps > 0 && way(after, their) == way(before, their) + steps,
        PreparesWall { steps } => {
            ways_after_a_wall(after, own).any(|longer| longer == way(before, their) + steps)
        }
        ShutsTheirGoal { goal } => {
            steps_to(rules, before, their, goal).is_some()
                && steps_to(rules, after, their, goal).is_none()
        }
        PutsOffTheirGoal { goal, steps } => {
            steps > 0
                && steps_to(rules, after, their, goal)
                    == steps_to(rules, before, their, goal).map(|near| near + steps)
        }
        ForestallsWall { steps } => {
            let costly = |position| {
                ways_after_a_wall(position, their)
                    .filter(|&longer| longer == way(position, own) + steps)
                    .count()
            };
            steps > 0 && costly(before) > 0
        }
        GuardsOwnWay => {
            ways_after_a_wall(after, their).max() < ways_after_a_wall(before, their).max()
        }
        ShortensOwnWay { left } => left == way(after, own) && left < way(before, own),
        OpensOwnWay { steps } => steps > 0 && way(after, own) + steps == way(before, own),
        GainsWall => held(after, own) == held(before, own) + 1,
        TakesTheirWall => held(after, their) + 1 == held(before, their),
        ReachesCannon | ReachesHorse => rules.mover(after) == own,
        KeepsBonus => rules.setup(after).spent == rules.setup(before).spent,
        _ => return None,
    })
}

fn holds_in_surakarta(
    rules: &Surakarta,
    before: &SurakartaPosition,
    mv: Move,
    reason: HintReason,
) -> Option<bool> {
    let (own, after) = (rules.mover(before), &rules.play_unchecked(before, mv));
    let their = own.opponent();
    let after_captures = |position: &SurakartaPosition, hunter, stone| -> Vec<SurakartaPosition> {
        let stones = Player::BOTH.map(|player| position.stones(player).collect::<Vec<Square>>());
        let position = SurakartaPosition::new(ByPlayer([&stones[0], &stones[1]]), hunter).unwrap();
        let captures = position
            .stones(hunter)
            .filter_map(|from| rules.play(&position, Move::Capture(from, stone)).ok());
        captures.map(|(next, _)| next).collect()
    };
    let can_take = |position: &SurakartaPosition, hunter, stone| {
        !after_captures(position, hunter, stone).is_empty()
    };
    let now = |stone| {
        if let Move::Step(from, to) = mv
            && from == stone
        {
            to
        } else {
            stone
        }
    };
    Some(match reason {
        Captures { stone } => before.owner(stone) == Some(their) && after.owner(stone) == Some(own),
        EscapesCapture { stone } => {
            can_take(before, their, stone) && !can_take(after, their, now(stone))
        }
        Guards { stone } | OffersTrade { stone } => {
            let losses = after_captures(after, their, now(stone));
            !losses.is_empty() && losses.iter().all(|next| can_take(next, own, now(stone)))
        }
        Threatens { stone } => {
            can_take(after, own, stone)
                && after
                    .stones(own)
                    .all(|stone| !can_take(after, their, stone))
        }
        LeavesCorner => ["a1", "a6", "f1", "f6"]
            .iter()
            .any(|corner| mv.to_string().starts_with(corner)),
        ReachesCrossing => "b2 e2 b5 e5 c3 d3 c4 d4"
            .split(' ')
            .any(|point| mv.to_string().ends_with(point)),
        JoinsBothCircuits => "c2 d2 b3 e3 b4 e4 c5 d5"
            .split(' ')
            .any(|point| mv.to_string().ends_with(point)),
        _ => return None,
    })
}

/// The reason given for a move, if this file can check it.
fn checked_reason(history: &History, mv: Move) -> Option<HintReason> {
    let reason = explain(history, mv);
    let stone = reason
        .stone()
        .map(|stone| stone.to_string())
        .unwrap_or_default();
    let [tr, en] =
        [Language::Turkish, Language::English].map(|language| hint_text(reason, language.texts()));
    assert!(
        tr != en && tr.contains(&stone) && en.contains(&stone),
        "{tr} {en}"
    );
    let holds = match (history.game(), history.position()) {
        (Ruleset::Eyvan(rules), Position::Eyvan(before)) => {
            holds_in_eyvan(rules, before, mv, reason)
        }
        (Ruleset::Surakarta(rules), Position::Surakarta(before)) => {
            holds_in_surakarta(rules, before, mv, reason)
        }
        _ => unreachable!(),
    }?;
    assert!(
        holds,
        "{}: {mv}: {reason:?}",
        history.game().position_text(history.position())
    );
    Some(reason)
}

#[test]
fn reasons_in_random_games_are_true_and_have_words() {
    let mut random = Xoshiro256PlusPlus::seed_from_u64(1);
    let mut met = HashSet::new();
    let odd_board = r#"Eyvan(columns: 4, rows: 6, starts: ("b1", "c6"), cannons: ["a2", "c3"], horses: ["b3", "d4"],
        long_walls: 2, jump: Classic, cannon_ride: AnyTwo, horse_wall: Discard, figure_use: OncePerKind)"#;
    let games = ["Eyvan()", "Surakarta()", odd_board].map(|text| rules_file::parse(text).unwrap());
    for rules in games.iter().cycle().take(90) {
        let mut history = History::new(rules.clone());
        while history.verdict().is_none() && history.cursor() < 150 {
            let moves = history.legal_moves();
            // Castle moves are listed first, and would be lost among the walls.
            let choices = if random.random_bool(0.7) {
                &moves[..moves.len().min(4)]
            } else {
                &moves
            };
            let mv = *choices.choose(&mut random).unwrap();
            let explained = if moves.contains(&Move::Pass) {
                moves
            } else {
                vec![mv]
            };
            met.extend(
                explained
                    .iter()
                    .filter_map(|&mv| checked_reason(&history, mv))
                    .map(|why| discriminant(&why)),
            );
            history.play(mv).unwrap();
        }
    }
    assert_eq!(met.len(), 21, "some reason was never met: {met:?}");
}

#[test]
fn english_counts_one_step_and_several_steps() {
    let english = Language::English.texts();
    assert_eq!(
        hint_text(LengthensTheirWay { steps: 1 }, english),
        "This wall makes their way 1 step longer."
    );
    assert_eq!(
        hint_text(LengthensTheirWay { steps: 4 }, english),
        "This wall makes their way 4 steps longer."
    );
}
