//! Surakarta: step to a neighbouring point, or capture round the loops.

pub(crate) mod circuits;
mod position;
mod spec;

use std::cmp::Ordering;

use arrayvec::ArrayVec;
pub use position::SurakartaPosition;
pub use spec::{Stalled, SurakartaSpec};

use super::{
    ByPlayer, Game, Leg, Move, NotationError, Player, Reason, Refusal, Route, RulesError,
    SetupError, Square, Travel, Verdict, fold,
    square::{STRIDE, block, squares},
};

const SIDE: u8 = 6;
pub(crate) const BOARD: u64 = block(SIDE, SIDE) as u64;
/// The four lines through a point, as bitboard shifts.
const STEP_SHIFTS: [u8; 4] = [1, STRIDE - 1, STRIDE, STRIDE + 1];

/// The rules of Surakarta with one stalling rule.
///
/// ```
/// use eyvan::rules::{Game, History, Player, Reason, Stalled, Surakarta, SurakartaSpec, Verdict};
///
/// let mut spec = SurakartaSpec::default();
/// spec.stalled = Stalled::MoreStones;
/// spec.quiet_limit = 2;
/// let rules = Surakarta::new(spec)?;
///
/// let start = rules.parse_position("o5/6/6/6/6/x4x 1 0")?;
/// let mut game = History::from_position(rules, start);
/// game.play_text("a1-a2")?;
/// game.play_text("a6-a5")?;
/// assert_eq!(game.verdict(), Some(Verdict::win(Player::One, Reason::QuietLimit)));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Surakarta {
    spec: SurakartaSpec,
}

impl Surakarta {
    /// Checks a stalling rule.
    ///
    /// # Errors
    ///
    /// `quiet_limit` is not from 2 to 1000.
    pub fn new(spec: SurakartaSpec) -> Result<Self, RulesError> {
        let (least, most) = SurakartaSpec::QUIET_LIMITS;
        RulesError::check_range("quiet_limit", spec.quiet_limit, least, most)?;
        Ok(Self { spec })
    }

    /// The stalling rule.
    pub fn spec(&self) -> &SurakartaSpec {
        &self.spec
    }

    /// Whether the small circuit runs through a point, and whether the large one does.
    #[cfg(feature = "gui")]
    pub(crate) fn circuits_through(point: Square) -> [bool; 2] {
        circuits::RINGS.map(|ring| ring.contains(&point))
    }

    pub(crate) fn columns(&self) -> u8 {
        SIDE
    }

    pub(crate) fn rows(&self) -> u8 {
        SIDE
    }

    /// The captures that a player would have if it were their move, each once.
    #[inline(always)]
    pub(crate) fn captures(
        position: &SurakartaPosition,
        player: Player,
    ) -> ArrayVec<(Square, Square), 16> {
        let mut captures = ArrayVec::new();
        circuits::for_each_capture(
            position.slots[player],
            position.slots[player.opponent()],
            |from, to| {
                if !captures.contains(&(from, to)) {
                    captures.push((from, to));
                }
            },
        );
        captures
    }

    #[inline]
    pub(crate) fn empty_points(position: &SurakartaPosition) -> u64 {
        BOARD & !(position.stones[Player::One] | position.stones[Player::Two])
    }

    /// The points next to any point of a set.
    #[inline]
    pub(crate) fn neighbours(points: u64) -> u64 {
        STEP_SHIFTS
            .into_iter()
            .fold(0, |set, shift| set | points << shift | points >> shift)
            & BOARD
    }

    #[inline(always)]
    pub(crate) fn count_steps(position: &SurakartaPosition, player: Player) -> u32 {
        let (own, empty) = (position.stones[player], Self::empty_points(position));
        STEP_SHIFTS
            .into_iter()
            .map(|shift| (own << shift & empty).count_ones() + (own >> shift & empty).count_ones())
            .sum()
    }

    /// The shortest open route of a capture, or the stone that stands in the way of the most nearly
    /// open one.
    fn check_capture(
        position: &SurakartaPosition,
        from: Square,
        to: Square,
    ) -> Result<Route, Refusal> {
        let is_blocked = |leg: &Leg| leg.to != from && position.owner(leg.to).is_some();
        let blockers = |route: &Route| {
            route[..route.len() - 1]
                .iter()
                .filter(|leg| is_blocked(leg))
                .count()
        };
        let mut route = circuits::routes(from, to)
            .filter(|route| route[..route.len() - 1].iter().all(|leg| leg.to != to))
            .min_by(|a, b| {
                blockers(a)
                    .cmp(&blockers(b))
                    .then(circuits::length(a).total_cmp(&circuits::length(b)))
            })
            .ok_or(Refusal::NoLoop)?;
        let stop = route.iter().position(is_blocked).unwrap_or_default();
        route.truncate(stop + 1);
        match route[stop].to {
            by if by != to => Err(Refusal::Blocked { by, route }),
            _ => Ok(route),
        }
    }
}

impl Game for Surakarta {
    type Position = SurakartaPosition;

    fn start(&self) -> SurakartaPosition {
        let mut position = SurakartaPosition {
            stones: ByPlayer::default(),
            slots: ByPlayer::default(),
            mover: Player::One,
            quiet: 0,
        };
        for (player, first_rank) in [(Player::One, 0), (Player::Two, SIDE - 2)] {
            squares(block(SIDE, 2) << (first_rank * STRIDE))
                .for_each(|point| position.toggle(player, point));
        }
        position
    }

    #[inline]
    fn mover(&self, position: &SurakartaPosition) -> Player {
        position.mover
    }

    #[inline]
    fn for_each_move(&self, position: &SurakartaPosition, mut visit: impl FnMut(Move)) {
        if position.stones[position.mover.opponent()] == 0 {
            return;
        }
        for (from, to) in Self::captures(position, position.mover) {
            visit(Move::Capture(from, to));
        }
        let empty = Self::empty_points(position);
        for from in position.stones(position.mover) {
            for to in squares((Self::neighbours(1 << from.index()) & empty).into()) {
                visit(Move::Step(from, to));
            }
        }
    }

    #[inline(always)]
    fn count_moves(&self, position: &SurakartaPosition) -> usize {
        if position.stones[position.mover.opponent()] == 0 {
            return 0;
        }
        Self::count_steps(position, position.mover) as usize
            + Self::captures(position, position.mover).len()
    }

    fn check(&self, position: &SurakartaPosition, mv: Move) -> Result<Route, Refusal> {
        let (Move::Step(from, to) | Move::Capture(from, to)) = mv else {
            return Err(Refusal::WrongGame);
        };
        if self.decided(position).is_some() {
            return Err(Refusal::GameOver);
        }
        if !from.is_in(BOARD.into()) || !to.is_in(BOARD.into()) {
            return Err(Refusal::OffBoard);
        }
        if position.owner(from) != Some(position.mover) {
            return Err(Refusal::NotYourStone(from));
        }
        match (mv, position.owner(to)) {
            (Move::Capture(..), Some(owner)) if owner != position.mover => {
                Self::check_capture(position, from, to)
            }
            (_, Some(_)) => Err(Refusal::Occupied(to)),
            (Move::Capture(..), None) => Err(Refusal::NothingToTake),
            _ if to.is_in(Self::neighbours(1 << from.index()).into()) => Ok(vec![Leg {
                from,
                to,
                travel: Travel::Slide,
            }]),
            _ => Err(Refusal::TooFar),
        }
    }

    #[inline(always)]
    fn play_unchecked(&self, position: &SurakartaPosition, mv: Move) -> SurakartaPosition {
        let mover = position.mover;
        let mut next = SurakartaPosition {
            mover: mover.opponent(),
            quiet: position.quiet.saturating_add(1),
            ..*position
        };
        if let Move::Step(from, to) | Move::Capture(from, to) = mv {
            next.toggle(mover, from);
            next.toggle(mover, to);
        }
        if let Move::Capture(_, to) = mv {
            next.toggle(mover.opponent(), to);
            next.quiet = 0;
        }
        next
    }

    #[inline]
    fn decided(&self, position: &SurakartaPosition) -> Option<Verdict> {
        if let Some(loser) = Player::BOTH
            .into_iter()
            .find(|&player| position.stones[player] == 0)
        {
            return Some(Verdict::win(loser.opponent(), Reason::NoStones));
        }
        let can_step =
            Self::neighbours(position.stones[position.mover]) & Self::empty_points(position) != 0;
        let stuck = !can_step && Self::captures(position, position.mover).is_empty();
        stuck.then_some(Verdict::win(position.mover.opponent(), Reason::NoMove))
    }

    #[inline]
    fn stalled(&self, position: &SurakartaPosition, occurrences: u32) -> Option<Verdict> {
        let reason = if occurrences >= 3 {
            Reason::Repetition
        } else if i64::from(position.quiet) >= self.spec.quiet_limit {
            Reason::QuietLimit
        } else {
            return None;
        };
        let [one, two] = position.stones.0.map(u64::count_ones);
        match (self.spec.stalled, one.cmp(&two)) {
            (Stalled::PlayOn, _) => None,
            (Stalled::Draw, _) | (Stalled::MoreStones, Ordering::Equal) => {
                Some(Verdict::draw(reason))
            }
            (Stalled::MoreStones, Ordering::Greater) => Some(Verdict::win(Player::One, reason)),
            (Stalled::MoreStones, Ordering::Less) => Some(Verdict::win(Player::Two, reason)),
        }
    }

    #[inline]
    fn identity(&self, position: &SurakartaPosition) -> SurakartaPosition {
        SurakartaPosition {
            quiet: 0,
            ..*position
        }
    }

    /// The board, not the sign between the points, decides whether the move is a capture.
    fn parse_move(&self, position: &SurakartaPosition, text: &str) -> Result<Move, NotationError> {
        let folded = fold(text);
        let points = Square::split_from(&folded).and_then(|(from, rest)| {
            Some((
                from,
                Square::split_from(rest.strip_prefix(['-', 'x']).unwrap_or(rest))?,
            ))
        });
        match points {
            Some((from, (to, ""))) if position.owner(to).is_some() => Ok(Move::Capture(from, to)),
            Some((from, (to, ""))) => Ok(Move::Step(from, to)),
            _ => Err(NotationError::new(text, "a move such as b2-b3 or b2xe5")),
        }
    }

    fn parse_position(&self, text: &str) -> Result<SurakartaPosition, SetupError> {
        SurakartaPosition::from_text(text)
    }

    fn position_text(&self, position: &SurakartaPosition) -> String {
        position.to_string()
    }
}
