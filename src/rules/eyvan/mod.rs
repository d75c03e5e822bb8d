//! Eyvan: race a castle to a goal, block with walls, use cannon and horse.

mod castle;
pub(crate) mod grid;
pub(crate) mod maze;
mod position;
mod setup;
mod spec;
pub(crate) mod wall_set;
mod walls;

pub use position::{EyvanPosition, Figure, Hand};
pub use setup::EyvanSetup;
pub use spec::{CannonRide, EyvanSpec, FigureUse, HorseWall, Jump, WallDirections};

use super::{
    ByPlayer, Game, Move, NotationError, Player, Reason, Refusal, Route, RulesError, SetupError,
    Square, Verdict, Wall, WallSize, fold,
    square::{Bits, set_of, squares},
};
use grid::Grid;

/// The rules of Eyvan on one board. The default is the boxed game.
///
/// ```
/// use eyvan::rules::{Eyvan, Figure, Game, Player};
///
/// let rules = Eyvan::default();
/// assert!(rules.is_goal(Player::One, "a9".parse()?));
/// assert_eq!(rules.figure("c8".parse()?), Some(Figure::Cannon));
/// assert_eq!(rules.shortest_path(&rules.start(), Player::One).len(), 10);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Eyvan {
    spec: EyvanSpec,
    pub(crate) grid: Grid,
    pub(crate) goals: ByPlayer<Bits>,
    pub(crate) cannons: Bits,
    pub(crate) horses: Bits,
}

impl Default for Eyvan {
    fn default() -> Self {
        Self::from_valid(EyvanSpec::default())
    }
}

impl Eyvan {
    /// Checks a layout and its switches.
    ///
    /// ```
    /// use eyvan::rules::{Eyvan, EyvanSpec, Jump};
    ///
    /// let mut spec = EyvanSpec::default();
    /// spec.jump = Jump::Classic;
    /// assert_eq!(Eyvan::new(spec.clone())?.spec().jump, Jump::Classic);
    ///
    /// spec.columns = 12;
    /// assert_eq!(Eyvan::new(spec).unwrap_err().field, "columns");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// The first field that cannot be played with. [`RulesFault`](super::RulesFault) lists the
    /// causes.
    pub fn new(spec: EyvanSpec) -> Result<Self, RulesError> {
        spec.validate()?;
        Ok(Self::from_valid(spec))
    }

    fn from_valid(spec: EyvanSpec) -> Self {
        Self {
            grid: Grid::new(spec.columns as u8, spec.rows as u8),
            goals: ByPlayer(spec.goals_or_corners().0.map(|goals| set_of(&goals))),
            cannons: set_of(&spec.cannons),
            horses: set_of(&spec.horses),
            spec,
        }
    }

    /// The layout and switches.
    pub fn spec(&self) -> &EyvanSpec {
        &self.spec
    }

    /// The number of files.
    pub fn columns(&self) -> u8 {
        self.spec.columns as u8
    }

    /// The number of ranks.
    pub fn rows(&self) -> u8 {
        self.spec.rows as u8
    }

    /// Whether a player wins on this square.
    #[inline]
    pub fn is_goal(&self, player: Player, square: Square) -> bool {
        square.is_in(self.goals[player])
    }

    /// The figure on a square.
    #[inline]
    pub fn figure(&self, square: Square) -> Option<Figure> {
        if square.is_in(self.cannons) {
            Some(Figure::Cannon)
        } else {
            square.is_in(self.horses).then_some(Figure::Horse)
        }
    }

    /// One shortest way from a player's castle to a goal, both ends included. Castles do not block
    /// it.
    pub fn shortest_path(&self, position: &EyvanPosition, player: Player) -> Vec<Square> {
        position
            .open
            .shortest_path(position.castles[player], self.goals[player])
    }

    #[inline]
    pub(crate) fn winner(&self, position: &EyvanPosition) -> Option<Player> {
        Player::BOTH
            .into_iter()
            .find(|&player| self.is_goal(player, position.castles[player]))
    }

    /// The bonus for having just landed where the mover stands, if it offers more than declining.
    #[inline]
    fn bonus_earned(&self, position: &EyvanPosition) -> Option<Figure> {
        let (mover, square) = (position.mover, position.castles[position.mover]);
        if square.is_in(position.spent[mover] | self.goals[mover]) {
            return None;
        }
        self.figure(square).filter(|figure| match figure {
            Figure::Cannon => self.single_moves(position) != 0,
            Figure::Horse => {
                position.open != self.grid.edges
                    || position.hands[mover.opponent()] != Hand::default()
            }
        })
    }

    #[inline]
    fn spent_by_using(&self, figure: Figure, square: Square) -> Bits {
        match (self.spec.figure_use, figure) {
            (FigureUse::OncePerSquare, _) => square.bit(),
            (FigureUse::OncePerKind, Figure::Cannon) => self.cannons,
            (FigureUse::OncePerKind, Figure::Horse) => self.horses,
        }
    }

    fn check_take(&self, position: &EyvanPosition, exists: bool) -> Result<(), Refusal> {
        match position.bonus {
            Some(Figure::Horse) if exists => Ok(()),
            Some(Figure::Horse) => Err(Refusal::NothingToTake),
            Some(Figure::Cannon) => Err(Refusal::CannonPending),
            None => Err(Refusal::NoHorse),
        }
    }
}

impl Game for Eyvan {
    type Position = EyvanPosition;

    fn start(&self) -> EyvanPosition {
        EyvanPosition {
            open: self.grid.edges,
            long_horizontal: 0,
            long_vertical: 0,
            spent: ByPlayer::default(),
            castles: self.spec.starts,
            hands: ByPlayer(
                [Hand {
                    long: self.spec.long_walls as u8,
                    short: self.spec.short_walls as u8,
                }; 2],
            ),
            mover: Player::One,
            bonus: None,
        }
    }

    #[inline]
    fn mover(&self, position: &EyvanPosition) -> Player {
        position.mover
    }

    #[inline]
    fn for_each_move(&self, position: &EyvanPosition, mut visit: impl FnMut(Move)) {
        if self.winner(position).is_some() {
            return;
        }
        let destinations = self.destinations(position);
        squares(destinations).map(Move::Castle).for_each(&mut visit);
        match position.bonus {
            None => {
                let walls = self.legal_walls(position);
                walls.iter().map(Move::Wall).for_each(&mut visit);
                if destinations != 0 || !walls.is_empty() {
                    return;
                }
            }
            Some(Figure::Horse) => {
                let hand = position.hands[position.mover.opponent()];
                self.placed_walls(position)
                    .iter()
                    .map(Move::TakeWall)
                    .for_each(&mut visit);
                WallSize::BOTH
                    .into_iter()
                    .filter(|&size| hand[size] > 0)
                    .map(Move::TakeFromHand)
                    .for_each(&mut visit);
            }
            Some(Figure::Cannon) => {}
        }
        visit(Move::Pass);
    }

    #[inline(always)]
    fn count_moves(&self, position: &EyvanPosition) -> usize {
        if position.bonus.is_some() || self.winner(position).is_some() {
            let mut count = 0;
            self.for_each_move(position, |_| count += 1);
            return count;
        }
        (self.single_moves(position).count_ones() as usize + self.legal_walls(position).len())
            .max(1)
    }

    fn check(&self, position: &EyvanPosition, mv: Move) -> Result<Route, Refusal> {
        if self.winner(position).is_some() {
            return Err(Refusal::GameOver);
        }
        match (mv, position.bonus) {
            (Move::Step(..) | Move::Capture(..), _) => Err(Refusal::WrongGame),
            (Move::Castle(_) | Move::Wall(_), Some(Figure::Horse)) => Err(Refusal::HorsePending),
            (Move::Castle(to), _) => return self.check_castle_move(position, to),
            (Move::Wall(_), Some(Figure::Cannon)) => Err(Refusal::CannonPending),
            (Move::Wall(wall), None) => self.check_wall(position, wall),
            (Move::TakeWall(wall), _) => {
                self.check_take(position, self.placed_walls(position).contains(wall))
            }
            (Move::TakeFromHand(size), _) => self.check_take(
                position,
                position.hands[position.mover.opponent()][size] > 0,
            ),
            (Move::Pass, _) if self.legal_moves(position).contains(&Move::Pass) => Ok(()),
            (Move::Pass, _) => Err(Refusal::MustMove),
        }
        .map(|()| Route::new())
    }

    #[inline(always)]
    fn play_unchecked(&self, position: &EyvanPosition, mv: Move) -> EyvanPosition {
        let mover = position.mover;
        let mut next = EyvanPosition {
            bonus: None,
            ..*position
        };
        if mv != Move::Pass
            && let Some(figure) = position.bonus
        {
            next.spent[mover] |= self.spent_by_using(figure, position.castles[mover]);
        }
        let kept = u8::from(self.spec.horse_wall == HorseWall::Keep);
        match mv {
            Move::Castle(to) => {
                next.castles[mover] = to;
                next.bonus = self.bonus_earned(&next);
            }
            Move::Wall(wall) => {
                next.put_wall(wall);
                next.hands[mover][wall.size] -= 1;
            }
            Move::TakeWall(wall) => {
                next.lift_wall(wall);
                next.hands[mover][wall.size] += kept;
            }
            Move::TakeFromHand(size) => {
                next.hands[mover.opponent()][size] -= 1;
                next.hands[mover][size] += kept;
            }
            Move::Pass | Move::Step(..) | Move::Capture(..) => {}
        }
        if next.bonus.is_none() {
            next.mover = mover.opponent();
        }
        next
    }

    #[inline]
    fn decided(&self, position: &EyvanPosition) -> Option<Verdict> {
        self.winner(position)
            .map(|winner| Verdict::win(winner, Reason::Goal))
    }

    #[inline]
    fn stalled(&self, _: &EyvanPosition, occurrences: u32) -> Option<Verdict> {
        (occurrences >= 3).then_some(Verdict::draw(Reason::Repetition))
    }

    fn parse_move(&self, _: &EyvanPosition, text: &str) -> Result<Move, NotationError> {
        let folded = fold(text);
        let mv = match folded.as_str() {
            "pass" => Some(Move::Pass),
            "xlong" => Some(Move::TakeFromHand(WallSize::Long)),
            "xshort" => Some(Move::TakeFromHand(WallSize::Short)),
            other => match (other.strip_prefix('x'), Square::split_from(other)) {
                (Some(wall), _) => Wall::from_folded(wall).map(Move::TakeWall),
                (None, Some((square, ""))) => Some(Move::Castle(square)),
                (None, _) => Wall::from_folded(other).map(Move::Wall),
            },
        };
        mv.ok_or_else(|| {
            NotationError::new(text, "a move such as e5, e3h, e3vs, xe3h, xlong or pass")
        })
    }

    fn parse_position(&self, text: &str) -> Result<EyvanPosition, SetupError> {
        self.set_up(&EyvanSetup::from_text(text)?)
    }

    fn position_text(&self, position: &EyvanPosition) -> String {
        self.setup(position).to_text()
    }
}
