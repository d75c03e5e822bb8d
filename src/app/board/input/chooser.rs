//! What choosing a target does. Pointer and keys both end here, so they cannot differ in what they
//! play.

use bevy::{ecs::system::SystemParam, prelude::*};

use super::picking::PickMode;
use crate::{
    app::{
        base::Preferences,
        board::{GameBoard, Held, Layout, Selection, Target, game_board},
        table::{CurrentGame, LastRemark, Remark, Request, TableMode},
        widgets::Gui,
    },
    rules::{Figure, Move, Player, Position, WallSize},
};

/// The tool that the pointer holds while the board is being edited.
#[derive(Resource, Default)]
pub struct BoardTool {
    pub is_shown: bool,
    /// `None` for a tool that works on squares.
    pub wall_size: Option<WallSize>,
}

#[derive(Message)]
pub struct ToolClick(pub Target);

/// How a target came to be chosen.
#[derive(Clone, Copy, PartialEq)]
pub enum ChosenBy {
    /// The player has seen what will happen.
    KeyOrDrag,
    /// The mouse had rested there for at least a frame, and the move was shown.
    ClickAfterHover,
    ClickWithoutHover,
    Tap,
}

#[derive(SystemParam)]
pub struct Chooser<'w> {
    pub selection: ResMut<'w, Selection>,
    pub game: CurrentGame<'w>,
    remark: ResMut<'w, LastRemark>,
    tool: Res<'w, BoardTool>,
    pub gui: Res<'w, Gui>,
    preferences: Res<'w, Preferences>,
    pub requests: MessageWriter<'w, Request>,
    tool_clicks: MessageWriter<'w, ToolClick>,
}

impl Chooser<'_> {
    pub fn board(&self) -> Box<dyn GameBoard + '_> {
        game_board(&self.game.rules)
    }

    pub fn is_editing(&self) -> bool {
        self.game.mode() == TableMode::Editor
    }

    pub fn can_act(&self) -> bool {
        if self.is_editing() {
            self.tool.is_shown
        } else {
            self.game.awaits_person()
        }
    }

    pub fn pick_mode(&self) -> PickMode {
        if self.is_editing() {
            return self
                .tool
                .wall_size
                .map_or(PickMode::Squares, PickMode::Grooves);
        }
        match (self.game.rules.bonus(), self.selection.held) {
            (Some(Figure::Horse), _) => PickMode::LaidWalls,
            (Some(Figure::Cannon), _) => PickMode::Squares,
            (None, Some(Held::Wall(size))) => PickMode::Grooves(size),
            (None, _) if self.selection.dragged.is_some() => PickMode::Squares,
            (None, _) => {
                let is_in_hand = |&size: &WallSize| {
                    self.board().walls_in_hand(self.game.rules.mover(), size) > 0
                };
                WallSize::BOTH
                    .into_iter()
                    .find(is_in_hand)
                    .map_or(PickMode::Squares, PickMode::Either)
            }
        }
    }

    /// All that can be pointed at now.
    pub fn reachable(&self) -> Vec<Target> {
        let layout = Layout::of(self.game.rules.game());
        let mut all = Vec::from_iter(layout.squares().map(Target::Square));
        all.extend(
            Player::BOTH
                .into_iter()
                .flat_map(|owner| layout.racks(owner)),
        );
        match self.pick_mode() {
            _ if !self.can_act() => {}
            PickMode::Grooves(size) => all.extend(layout.wall_places(size).map(Target::Groove)),
            PickMode::LaidWalls => {
                let choices = self.horse_choices().into_iter();
                all.extend(choices.filter(|target| matches!(target, Target::LaidWall(_))))
            }
            PickMode::Squares | PickMode::Either(_) => {}
        }
        all
    }

    pub fn horse_choices(&self) -> Vec<Target> {
        let rules = &self.game.rules;
        // This is asked in every frame, and listing the legal walls is slow.
        if !matches!(rules.position(), Position::Eyvan(at) if at.bonus() == Some(Figure::Horse)) {
            return Vec::new();
        }
        let target = |mv| match mv {
            Move::TakeWall(wall) => Some(Target::LaidWall(wall)),
            Move::TakeFromHand(size) => Some(Target::Rack(rules.mover().opponent(), size)),
            _ => None,
        };
        rules
            .history()
            .legal_moves()
            .into_iter()
            .filter_map(target)
            .collect()
    }

    pub fn point_at(&mut self, target: Option<Target>) {
        self.selection.pointed = if self.can_act() { target } else { None };
        self.selection.pointed_move = self
            .selection
            .pointed
            .and_then(|target| self.move_to(target))
            .filter(|&mv| !self.game.rules_out_wall(mv));
    }

    /// What the mover would pick up there.
    pub fn liftable(&self, target: Target) -> Option<Held> {
        let (mover, bonus) = (self.game.rules.mover(), self.game.rules.bonus());
        if self.is_editing() || bonus == Some(Figure::Horse) {
            return None;
        }
        match target {
            Target::Square(square) if self.board().owner(square) == Some(mover) => {
                Some(Held::Piece(square))
            }
            Target::Rack(owner, size) if owner == mover && bonus.is_none() => {
                Some(Held::Wall(size))
            }
            _ => None,
        }
    }

    /// The move, legal or not, that a target stands for with what is held now.
    pub fn move_to(&self, target: Target) -> Option<Move> {
        if self.is_editing() || self.liftable(target).is_some() {
            return None;
        }
        let (mover, bonus) = (self.game.rules.mover(), self.game.rules.bonus());
        match (target, self.selection.held) {
            (Target::Groove(wall), _) => Some(Move::Wall(wall)),
            (Target::LaidWall(wall), _) => Some(Move::TakeWall(wall)),
            (Target::Rack(owner, size), _) if bonus == Some(Figure::Horse) && owner != mover => {
                Some(Move::TakeFromHand(size))
            }
            (Target::Square(to), Some(Held::Piece(from))) => {
                Some(self.board().move_between(from, to))
            }
            (Target::Square(to), _) if bonus.is_some() => Some(Move::Castle(to)),
            (Target::Rack(..) | Target::Square(_), _) => None,
        }
    }

    pub fn lift(&mut self, held: Held) {
        self.selection.held = Some(held);
        self.selection.pending = None;
        self.remark.0 = None;
    }

    pub fn choose(&mut self, target: Target, chosen_by: ChosenBy) {
        self.gui.ignore_double_click();
        if self.is_editing() {
            self.tool_clicks.write(ToolClick(target));
        } else if let Some(held) = self.liftable(target) {
            self.lift(held);
        } else if let Some(mv) = self.move_to(target) {
            self.propose(mv, chosen_by);
        } else {
            self.choose_nothing(target);
        }
    }

    /// A wall that the player may not have meant is only shown, and waits to be confirmed.
    pub fn propose(&mut self, mv: Move, chosen_by: ChosenBy) {
        self.gui.ignore_double_click();
        let is_meant = match (mv, self.selection.held, chosen_by) {
            (_, _, ChosenBy::KeyOrDrag) => true,
            (Move::Wall(_), _, ChosenBy::Tap) | (Move::Wall(_), Some(Held::Piece(_)), _) => false,
            (Move::Wall(_), None, _) => chosen_by == ChosenBy::ClickAfterHover,
            _ => true,
        };
        let must_ask =
            self.preferences.settings.confirm_moves && self.game.rules.history().check(mv).is_ok();
        // Nobody is asked to confirm a wall that a lesson will refuse.
        if self.selection.pending == Some(mv)
            || (is_meant && !must_ask)
            || self.game.rules_out_wall(mv)
        {
            self.selection.pending = None;
            self.requests.write(Request::Play(mv));
        } else {
            self.selection.pending = Some(mv);
            self.remark.0 = None;
        }
    }

    /// A click beside the castle only picks it up, since it may have been meant for a groove.
    fn choose_nothing(&mut self, target: Target) {
        self.selection.pending = None;
        let rules = &self.game.rules;
        let castle = self.board().castle(rules.mover());
        let is_empty_square =
            matches!(target, Target::Square(square) if self.board().owner(square).is_none());
        if let (Target::Square(to), Some(castle)) = (target, castle)
            && rules.history().check(Move::Castle(to)).is_ok()
        {
            self.lift(Held::Piece(castle));
        } else if !is_empty_square && rules.bonus().is_none() {
            self.remark.0 = Some(Remark::NotYours);
        } else if self.gui.describes {
            self.gui.answer(self.gui.texts.get(rules.info().advice_key));
        }
    }
}
