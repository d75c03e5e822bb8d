//! The idea that a puzzle turns on.

use std::cmp::Ordering;

use serde::{Deserialize, Serialize};

use super::{Decision, Goal};
use crate::engine::coach::with_mover;
use crate::rules::{Figure, Game, Move, Player, Position, Route, Ruleset, Travel, WallSize};

/// Within each game, the plainer ideas come first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Motif {
    /// Castle moves alone win.
    Race,
    /// The win needs a cannon ride.
    Cannon,
    /// The win needs a jump.
    Jump,
    /// The win needs a wall.
    Wall,
    /// The win needs a wall, and only a short one will do.
    ShortWall,
    /// The win needs a wall that costs the opponent no step.
    Guard,
    /// The win needs a horse.
    Horse,
    /// The last stone is captured at once, round one small loop.
    SmallLoop,
    /// The last stone is captured at once, round one large loop.
    LargeLoop,
    /// The last stone is captured at once, round two loops or more.
    SeveralLoops,
    /// The win starts with a capture.
    Hunt,
    /// The win starts with a step.
    Trap,
    /// The win starts with a capture, and costs a stone.
    Trade,
    /// The win starts with a step, and costs a stone.
    Sacrifice,
    /// One wall saves the game.
    SavingWall,
    /// One castle move saves the game.
    SavingStep,
    /// A cannon or a horse saves the game.
    SavingBonus,
    /// One step of a stone saves the game.
    Escape,
    /// One capture saves the game.
    CounterBlow,
    /// A stone is won at once.
    FreeStone,
    /// Winning a stone starts with a capture.
    Exchange,
    /// Winning a stone starts with a step.
    Threat,
    /// Winning a stone starts with a step, and costs a stone on the way.
    Bait,
    /// The best move is a wall that lengthens the opponent's way.
    Hindrance,
    /// The best move is a wall that costs the opponent no step yet.
    QuietWall,
    /// The best move takes the castle nearer to a goal.
    Advance,
    /// The best move takes the castle no nearer to a goal.
    Detour,
    /// The best move is a capture.
    RightCapture,
    /// The best move is a step, while the opponent threatens a capture.
    Parry,
    /// The best move is a step, while the opponent threatens none.
    Manoeuvre,
}

impl Motif {
    pub fn of(rules: &Ruleset, goal: Goal, solution: &[Decision]) -> Motif {
        match (goal, rules) {
            (Goal::Save, _) => saving_motif(solution),
            (Goal::Best, _) => judged_motif(rules, &solution[0]),
            (_, Ruleset::Eyvan(_)) => solution
                .iter()
                .map(|step| eyvan_motif(rules, step))
                .max()
                .unwrap_or(Motif::Race),
            (_, Ruleset::Surakarta(_)) => surakarta_motif(rules, goal, solution),
        }
    }

    /// Its name on the command line, such as `short-wall`.
    pub fn id(self) -> String {
        let name = format!("{self:?}");
        let letters = name.char_indices().flat_map(|(at, letter)| {
            let dash = (at > 0 && letter.is_ascii_uppercase()).then_some('-');
            dash.into_iter().chain([letter.to_ascii_lowercase()])
        });
        letters.collect()
    }

    pub fn goal(self) -> Goal {
        match self {
            Self::SavingWall | Self::SavingStep | Self::SavingBonus => Goal::Save,
            Self::Escape | Self::CounterBlow => Goal::Save,
            Self::FreeStone | Self::Exchange | Self::Threat | Self::Bait => Goal::Stone,
            Self::Hindrance | Self::QuietWall | Self::Advance | Self::Detour => Goal::Best,
            Self::RightCapture | Self::Parry | Self::Manoeuvre => Goal::Best,
            _ => Goal::Win,
        }
    }
}

fn saving_motif(solution: &[Decision]) -> Motif {
    match solution[0].answers[0] {
        _ if solution.len() > 1 => Motif::SavingBonus,
        Move::Wall(_) => Motif::SavingWall,
        Move::Step(..) => Motif::Escape,
        Move::Capture(..) => Motif::CounterBlow,
        _ => Motif::SavingStep,
    }
}

fn judged_motif(rules: &Ruleset, Decision { position, answers }: &Decision) -> Motif {
    let (mv, mover) = (answers[0], rules.mover(position));
    let is_capture = |mv: &Move| matches!(mv, Move::Capture(..));
    let threats = || rules.legal_moves(&with_mover(position, mover.opponent()));
    match mv {
        Move::Wall(_) if delays_opponent(rules, position, mv) => Motif::Hindrance,
        Move::Wall(_) => Motif::QuietWall,
        Move::Capture(..) => Motif::RightCapture,
        Move::Step(..) if threats().iter().any(is_capture) => Motif::Parry,
        Move::Step(..) => Motif::Manoeuvre,
        _ if change_of_way(rules, position, mv, mover).is_lt() => Motif::Advance,
        _ => Motif::Detour,
    }
}

fn eyvan_motif(rules: &Ruleset, Decision { position, answers }: &Decision) -> Motif {
    let all = |test: &dyn Fn(Move) -> bool| answers.iter().all(|&mv| test(mv));
    let needed_bonus = match position {
        Position::Eyvan(position) if !answers.contains(&Move::Pass) => position.bonus(),
        _ => None,
    };
    match needed_bonus {
        Some(Figure::Horse) => Motif::Horse,
        _ if all(&|mv| matches!(mv, Move::Wall(_)) && !delays_opponent(rules, position, mv)) => {
            Motif::Guard
        }
        _ if all(&|mv| matches!(mv, Move::Wall(wall) if wall.size == WallSize::Short)) => {
            Motif::ShortWall
        }
        _ if all(&|mv| matches!(mv, Move::Wall(_))) => Motif::Wall,
        _ if all(&|mv| !legs(rules, position, mv, Travel::Jump).is_empty()) => Motif::Jump,
        Some(Figure::Cannon) => Motif::Cannon,
        None => Motif::Race,
    }
}

fn delays_opponent(rules: &Ruleset, position: &Position, mv: Move) -> bool {
    change_of_way(rules, position, mv, rules.mover(position).opponent()).is_gt()
}

/// How the player's shortest way after the move compares with that before it.
fn change_of_way(rules: &Ruleset, position: &Position, mv: Move, player: Player) -> Ordering {
    let (Ruleset::Eyvan(rules), Position::Eyvan(before)) = (rules, position) else {
        return Ordering::Equal;
    };
    let way = |position| rules.shortest_path(position, player).len();
    way(&rules.play_unchecked(before, mv)).cmp(&way(before))
}

fn surakarta_motif(rules: &Ruleset, goal: Goal, solution: &[Decision]) -> Motif {
    let own_stones = |step: &Decision| match step.position {
        Position::Surakarta(position) => position.stones(position.mover).count(),
        Position::Eyvan(_) => 0,
    };
    let (first, last) = (&solution[0], &solution[solution.len() - 1]);
    let loops = legs(rules, &first.position, first.answers[0], Travel::Loop);
    let costs_a_stone = own_stones(last) < own_stones(first);
    if goal == Goal::Stone {
        return match loops[..] {
            [] if costs_a_stone => Motif::Bait,
            [] => Motif::Threat,
            _ if solution.len() > 1 => Motif::Exchange,
            _ => Motif::FreeStone,
        };
    }
    match loops[..] {
        [] if costs_a_stone => Motif::Sacrifice,
        [] => Motif::Trap,
        _ if costs_a_stone => Motif::Trade,
        _ if solution.len() > 1 => Motif::Hunt,
        [only] if only.from.file().abs_diff(only.to.file()) == 1 => Motif::SmallLoop,
        [_] => Motif::LargeLoop,
        _ => Motif::SeveralLoops,
    }
}

fn legs(rules: &Ruleset, position: &Position, mv: Move, travel: Travel) -> Route {
    rules
        .check(position, mv)
        .unwrap_or_default()
        .into_iter()
        .filter(|leg| leg.travel == travel)
        .collect()
}
