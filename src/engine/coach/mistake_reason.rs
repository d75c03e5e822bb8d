//! Why a move was a mistake. Like a hint's reason, it is read off the board and not from the score.

use super::Correction;
use crate::engine::prover::{Prover, lead};
use crate::rules::{
    Eyvan, EyvanPosition, Figure, Game, Move, Player, Position, Ruleset, Surakarta,
    SurakartaPosition,
};

const PROVED_TURNS: u8 = 3;
const WORK: u64 = 30_000;

/// Each but the first three is a fact about the punishing line, or about the better move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MistakeReason {
    /// The better move won by force in so many turns, and this one does not.
    MissesWin { turns: u8 },
    /// The opponent now wins by force in so many turns.
    AllowsWin { turns: u8 },
    /// The better move won a stone by force, and this one does not.
    MissesStone,
    /// Once the captures are over, the player is this many stones worse off.
    LosesStones { count: u8 },
    /// The opponent's walls make the player's way this much longer.
    AllowsWalls { steps: u8 },
    /// The better move was a wall that made the opponent's way this much longer than this one does.
    MissesWall { steps: u8 },
    /// The wall makes the opponent's way no longer.
    IdleWall,
    /// The better move left the player's own way this much shorter.
    LosesSteps { steps: u8 },
    /// The opponent gets to use this figure.
    AllowsBonus(Figure),
    /// Nothing plainer is true.
    WorsePosition,
}

/// `played` and the correction's moves must be legal.
pub fn explain_mistake(
    rules: &Ruleset,
    before: &Position,
    played: Move,
    correction: &Correction,
) -> MistakeReason {
    let mover = rules.mover(before);
    let mut line = vec![rules.play_unchecked(before, played)];
    for &mv in &correction.punishment {
        line.push(rules.play_unchecked(&line[line.len() - 1], mv));
    }
    let mut own = Prover::with_budget(rules, mover, WORK);
    let missed = (1..=PROVED_TURNS)
        .find(|&turns| own.wins_after(before, correction.better, turns))
        .filter(|_| !own.wins_after(before, played, PROVED_TURNS) && !own.gave_up());
    if let Some(turns) = missed {
        return MistakeReason::MissesWin { turns };
    }
    let mut other = Prover::with_budget(rules, mover.opponent(), WORK);
    if let Some(turns @ 1..) = other.quickest_win(&line[0], PROVED_TURNS) {
        return MistakeReason::AllowsWin { turns };
    }
    let better = rules.play_unchecked(before, correction.better);
    let plain = match (rules, before, better, line[line.len() - 1]) {
        (Ruleset::Eyvan(game), Position::Eyvan(start), Position::Eyvan(better), _) => {
            let line = line.iter().filter_map(|position| match position {
                Position::Eyvan(position) => Some(*position),
                Position::Surakarta(_) => None,
            });
            let moves = [played, correction.better];
            race_reason(game, start, moves, &better, &Vec::from_iter(line))
        }
        (Ruleset::Surakarta(game), Position::Surakarta(start), _, Position::Surakarta(end)) => {
            let mut hunter = Prover::with_budget(rules, mover, WORK).for_a_stone(before);
            let mut wins_one = |mv| hunter.wins_after(before, mv, PROVED_TURNS);
            let misses = wins_one(correction.better) && !wins_one(played) && !hunter.gave_up();
            stones_lost(game, start, &end).or(misses.then_some(MistakeReason::MissesStone))
        }
        _ => None,
    };
    plain.unwrap_or(MistakeReason::WorsePosition)
}

fn stones_lost(
    rules: &Surakarta,
    start: &SurakartaPosition,
    end: &SurakartaPosition,
) -> Option<MistakeReason> {
    let (player, lead) = (start.mover, lead::of(start, start.mover));
    let count = (0..=SurakartaPosition::FULL_SET as u8)
        .find(|&lost| lead::outlasts_captures(rules, end, player, lead - i32::from(lost)))?;
    (count > 0).then_some(MistakeReason::LosesStones { count })
}

/// `line` begins with the position after the move that was played.
fn race_reason(
    rules: &Eyvan,
    before: &EyvanPosition,
    [played, better_move]: [Move; 2],
    better: &EyvanPosition,
    line: &[EyvanPosition],
) -> Option<MistakeReason> {
    let (mover, opponent, after) = (before.mover, before.mover.opponent(), &line[0]);
    let way = |position: &EyvanPosition, player: Player| {
        let steps = position
            .open
            .distance(position.castles[player], rules.goals[player]);
        steps.unwrap_or(u8::MAX)
    };
    let their_moves = || line.windows(2).filter(|pair| pair[0].mover == opponent);
    let walled: u8 = their_moves()
        .map(|pair| way(&pair[1], mover).saturating_sub(way(&pair[0], mover)))
        .fold(0, u8::saturating_add);
    let missed = match better_move {
        Move::Wall(_) => way(better, opponent).saturating_sub(way(after, opponent)),
        _ => 0,
    };
    let is_idle = matches!(played, Move::Wall(_)) && way(after, opponent) == way(before, opponent);
    let lost = way(after, mover).saturating_sub(way(better, mover));
    // A single step is a weak reason beside the others.
    let facts = [
        (walled > 1 && walled >= missed).then_some(MistakeReason::AllowsWalls { steps: walled }),
        (missed > 1).then_some(MistakeReason::MissesWall { steps: missed }),
        is_idle.then_some(MistakeReason::IdleWall),
        (lost > 0).then_some(MistakeReason::LosesSteps { steps: lost }),
        their_moves().find_map(|pair| {
            let is_used = pair[0].spent != pair[1].spent;
            pair[0]
                .bonus
                .filter(|_| is_used)
                .map(MistakeReason::AllowsBonus)
        }),
        (missed > 0).then_some(MistakeReason::MissesWall { steps: missed }),
        (walled > 0).then_some(MistakeReason::AllowsWalls { steps: walled }),
    ];
    facts.into_iter().flatten().next()
}
