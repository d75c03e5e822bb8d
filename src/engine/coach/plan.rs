//! Where a run of hints is taking a castle or a stone.

use crate::rules::square::squares;
use crate::rules::{
    Eyvan, EyvanPosition, Figure, History, Move, Player, Position, Ruleset, Square,
};

/// A stone's plan is read from the engine's line, which is not sure for longer than this.
const MOST_OWN_MOVES: usize = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Aim {
    Goal,
    Figure(Figure),
    /// A better place for a stone.
    Point,
    /// The opposing stone on this point, to be captured once the way has been walked.
    Stone(Square),
    /// Both sides capture on this point in turn.
    Exchange(Square),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Plan {
    pub aim: Aim,
    /// From where the piece stands to where it is going.
    pub way: Vec<Square>,
}

impl Plan {
    /// A castle's shortest way to a goal.
    pub fn home(history: &History, player: Player) -> Option<Self> {
        let (rules, position) = eyvan(history)?;
        Some(Self {
            aim: Aim::Goal,
            way: rules.shortest_path(position, player),
        })
    }

    pub fn destination(&self) -> Square {
        *self.way.last().expect("a way starts at its piece")
    }

    /// The point on which a stone is to be captured.
    pub fn prey(&self) -> Option<Square> {
        match self.aim {
            Aim::Stone(point) | Aim::Exchange(point) => Some(point),
            Aim::Goal | Aim::Figure(_) | Aim::Point => None,
        }
    }

    /// The plan that the first move of the engine's `line` begins, if it begins one.
    pub(super) fn from_line(history: &History, line: &[Move]) -> Option<Self> {
        let own_moves = own_moves(history, line);
        match (eyvan(history), *line.first()?) {
            (Some((rules, position)), Move::Castle(to)) => {
                castle_plan(rules, position, to, &own_moves)
            }
            (None, Move::Step(from, _)) => stone_plan(history, from, &own_moves),
            (None, Move::Capture(from, point)) => {
                let goes_on =
                    matches!(own_moves.get(1), Some(&Move::Capture(_, to)) if to == point);
                goes_on.then(|| Self::exchange(from, point))
            }
            _ => None,
        }
    }

    fn exchange(captor: Square, point: Square) -> Self {
        Self {
            aim: Aim::Exchange(point),
            way: vec![captor],
        }
    }

    /// Where a castle was going, unless it is there or has spent the figure.
    pub(super) fn unreached_destination(&self, history: &History) -> Option<Square> {
        let (position, end) = (eyvan(history)?.1, self.destination());
        let mover = position.mover;
        (position.castle(mover) != end && !position.has_spent(mover, end)).then_some(end)
    }

    /// An earlier plan as it stands at the cursor. `None` once it is fulfilled or out of reach.
    pub(super) fn updated(&self, history: &History) -> Option<Self> {
        let way = match (eyvan(history), history.position()) {
            (Some((rules, position)), _) => {
                let (mover, end) = (position.mover, self.destination());
                let is_open = self.aim == Aim::Goal || !position.has_spent(mover, end);
                let way = position
                    .open
                    .shortest_path(position.castle(mover), end.bit());
                let is_worthwhile = way.len() <= rules.shortest_path(position, mover).len()
                    || way.len() <= self.way.len();
                (is_open && is_worthwhile).then_some(way)?
            }
            (None, Position::Surakarta(position)) => {
                if self.prey().is_some_and(|prey| !is_theirs(history, prey)) {
                    return None;
                }
                match self.way[..] {
                    [_] => self.way.clone(),
                    // The stone has made the hinted step, or else the plan has been dropped.
                    [_, next, ..] if position.owner(next) == Some(history.mover()) => {
                        self.way[1..].to_vec()
                    }
                    _ => return None,
                }
            }
            _ => return None,
        };
        let has_more = way.len() > 1 || self.prey().is_some();
        has_more.then_some(Self { aim: self.aim, way })
    }

    /// The legal moves that take the plan further.
    pub(super) fn next_moves(&self, history: &History) -> Vec<Move> {
        let distance = |from| {
            eyvan(history)?
                .1
                .open
                .distance(from, self.destination().bit())
        };
        let mut moves = history.legal_moves();
        moves.retain(|&mv| match mv {
            Move::Castle(to) => distance(to) < distance(self.way[0]),
            Move::Step(from, to) => self.way.starts_with(&[from, to]),
            Move::Capture(_, to) => self.prey() == Some(to),
            _ => false,
        });
        moves
    }

    /// The plan with its way led through `mv`. `None` if the move gives the plan up, or takes the
    /// stone that it was after. A wall or a bonus declined leaves it as it is.
    pub(super) fn with_move(&self, history: &History, mv: Move) -> Option<Self> {
        let is_next = self.next_moves(history).contains(&mv);
        match (mv, eyvan(history)) {
            (Move::Castle(to), Some((_, position))) if is_next => {
                Some(way_through(position, to, self.destination(), self.aim))
            }
            (Move::Capture(from, to), _) => {
                (self.aim == Aim::Exchange(to)).then(|| Self::exchange(from, to))
            }
            (Move::Castle(_) | Move::Step(..), _) if !is_next => None,
            _ => Some(self.clone()),
        }
    }
}

fn eyvan(history: &History) -> Option<(&Eyvan, &EyvanPosition)> {
    match (history.game(), history.position()) {
        (Ruleset::Eyvan(rules), Position::Eyvan(position)) => Some((rules, position)),
        _ => None,
    }
}

fn is_theirs(history: &History, point: Square) -> bool {
    let opponent = Some(history.mover().opponent());
    matches!(history.position(), Position::Surakarta(position) if position.owner(point) == opponent)
}

fn own_moves(history: &History, line: &[Move]) -> Vec<Move> {
    let mut ahead = history.clone();
    let played = line.iter().map_while(|&mv| {
        let mover = ahead.mover();
        ahead.play(mv).ok().map(|_| (mover, mv))
    });
    played
        .filter(|&(mover, _)| mover == history.mover())
        .map(|(_, mv)| mv)
        .collect()
}

/// Of the goals and unspent figures that the move to `to` comes nearer to, the one that the line
/// comes nearest to.
fn castle_plan(
    rules: &Eyvan,
    position: &EyvanPosition,
    to: Square,
    own_moves: &[Move],
) -> Option<Plan> {
    let mover = position.mover;
    let distance = |from, end: Square| position.open.distance(from, end.bit());
    let visited = own_moves.iter().filter_map(|&mv| match mv {
        Move::Castle(square) => Some(square),
        _ => None,
    });
    let figures = (rules.cannons | rules.horses) & !position.spent[mover];
    let end = squares(figures | rules.goals[mover])
        .filter(|&end| distance(to, end) < distance(position.castle(mover), end))
        .min_by_key(|&end| {
            let nearest = visited.clone().map(|square| distance(square, end)).min();
            (nearest, distance(to, end))
        })?;
    let aim = match rules.figure(end) {
        Some(figure) if !rules.is_goal(mover, end) => Aim::Figure(figure),
        _ => Aim::Goal,
    };
    Some(way_through(position, to, end, aim))
}

fn way_through(position: &EyvanPosition, to: Square, end: Square, aim: Aim) -> Plan {
    let mut way = position
        .open
        .shortest_path(position.castle(position.mover), to.bit());
    way.pop();
    way.extend(position.open.shortest_path(to, end.bit()));
    Plan { aim, way }
}

/// The stone's steps in the line that take it further from where it began, up to the first capture.
fn stone_plan(history: &History, start: Square, own_moves: &[Move]) -> Option<Plan> {
    let reach = |point: Square| {
        (point.file().abs_diff(start.file())).max(point.rank().abs_diff(start.rank()))
    };
    let mut plan = Plan {
        aim: Aim::Point,
        way: vec![start],
    };
    for &mv in own_moves.iter().take(MOST_OWN_MOVES) {
        match mv {
            Move::Step(from, to) if from == plan.destination() && reach(to) > reach(from) => {
                plan.way.push(to)
            }
            Move::Step(from, _) if from != plan.destination() => {}
            Move::Capture(_, prey) if is_theirs(history, prey) => {
                plan.aim = Aim::Stone(prey);
                break;
            }
            _ => break,
        }
    }
    (plan.way.len() > 2 || plan.aim != Aim::Point).then_some(plan)
}
