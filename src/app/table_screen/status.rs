//! What the status bar shows: its words, and the buttons that answer them.

use bevy::{ecs::system::SystemParam, prelude::*};

use crate::{
    app::{
        art::Icon,
        base::{Action, Preferences},
        board::{Selection, Words, game_board},
        table::{Coach, CurrentGame, LastRemark, Remark, Request},
        widgets::{Gui, Symbol},
    },
    rules::Move,
};

/// How many quiet moves before the limit the countdown starts.
const COUNTDOWN_FROM: i64 = 20;

/// The feature that has the table writes it in every frame, in `TableSystems::Status`.
#[derive(Resource, Clone)]
pub struct Status {
    pub symbol: Symbol,
    pub headline: String,
    pub detail: String,
    pub is_warning: bool,
    /// What is read aloud of it.
    pub spoken: Vec<String>,
    /// They stand from the right.
    pub buttons: Vec<StatusButton>,
}

#[derive(Clone)]
pub struct StatusButton {
    pub name: &'static str,
    /// The key of its caption.
    pub key: &'static str,
    pub look: Look,
    pub is_main: bool,
    pub is_enabled: bool,
    pub action: Action,
}

#[derive(Clone, Copy)]
pub enum Look {
    Text,
    IconOnly(Icon),
    Beside(Icon),
    /// The caption is left out in a narrow bar.
    Under(Icon),
}

impl StatusButton {
    pub fn new(name: &'static str, look: Look, action: Action) -> Self {
        Self {
            name,
            key: name,
            look,
            is_main: false,
            is_enabled: true,
            action,
        }
    }

    /// Makes the button that is the thing to press.
    pub fn main(name: &'static str, icon: Icon, action: Action) -> Self {
        Self {
            is_main: true,
            ..Self::new(name, Look::Beside(icon), action)
        }
    }

    pub fn enabled(self, is_enabled: bool) -> Self {
        Self { is_enabled, ..self }
    }

    pub fn say_again() -> Self {
        let action = Action::new(|world| world.resource::<Gui>().say_again());
        Self::new("say-again", Look::IconOnly(Icon::Speech), action)
    }
}

impl Default for Status {
    fn default() -> Self {
        Self::new(Icon::Hand, String::new(), String::new())
    }
}

impl Status {
    pub fn new(symbol: impl Into<Symbol>, headline: String, detail: String) -> Self {
        Self {
            symbol: symbol.into(),
            spoken: vec![headline.clone(), detail.clone()],
            headline,
            detail,
            is_warning: false,
            buttons: Vec::new(),
        }
    }

    pub fn warning(headline: String, detail: String) -> Self {
        Self {
            is_warning: true,
            ..Self::new(Icon::Warning, headline, detail)
        }
    }

    pub fn speaking(self, spoken: impl IntoIterator<Item = String>) -> Self {
        Self {
            spoken: spoken.into_iter().collect(),
            ..self
        }
    }

    pub fn with(mut self, buttons: impl IntoIterator<Item = StatusButton>) -> Self {
        self.buttons.extend(buttons);
        self
    }
}

/// The parts of a status that every use of the table shares.
#[derive(SystemParam)]
pub struct StatusParts<'w> {
    pub gui: Res<'w, Gui>,
    pub game: CurrentGame<'w>,
    pub coach: Res<'w, Coach>,
    pub selection: Res<'w, Selection>,
    pub words: Words<'w>,
    remark: Res<'w, LastRemark>,
}

impl StatusParts<'_> {
    /// Returns the question about a move that waits to be confirmed.
    pub fn confirmation(&self) -> Option<Status> {
        let (mv, texts) = (self.selection.pending?, self.gui.texts);
        let answer = |mv: Option<Move>| {
            Action::new(move |world| {
                world.resource_mut::<Selection>().pending = None;
                world.write_message_batch(mv.map(Request::Play));
            })
        };
        Some(
            Status::new(
                Icon::Hand,
                texts.get("confirm-move"),
                texts.get("confirm-move-how"),
            )
            .with([
                StatusButton::main("confirm", Icon::Check, answer(Some(mv))),
                StatusButton::new("cancel", Look::IconOnly(Icon::Cross), answer(None)),
            ]),
        )
    }

    /// Returns the button for a pass, where one is legal.
    pub fn pass_button(&self) -> Option<StatusButton> {
        let (game, is_forced) = (&self.game, self.game.rules.bonus().is_none());
        (game.awaits_person() && game.rules.history().check(Move::Pass).is_ok()).then(|| {
            StatusButton {
                key: if is_forced { "pass" } else { "decline" },
                is_main: is_forced || self.coach.advice(game) == Some(Move::Pass),
                ..StatusButton::new("pass", Look::Text, Action::new(pass))
            }
        })
    }

    /// Why the last attempt changed nothing takes the place of the words. The buttons stay.
    pub fn under_remark(&self, status: Status) -> Status {
        match self.remark() {
            Some(remark) => Status::warning(remark, String::new()).with(status.buttons),
            None => status,
        }
    }

    pub fn remark(&self) -> Option<String> {
        let texts = self.gui.texts;
        Some(match self.remark.0.as_ref()? {
            Remark::Refused(_, refusal) => texts.refusal(refusal, self.game.rules.game()),
            Remark::TryAgain => texts.get("try-again"),
            Remark::AlsoGood if self.game.allows(&Request::NextLine) => texts.get("also-in-study"),
            Remark::AlsoGood => texts.get("also-good"),
            Remark::NotYours => texts.get("not-yours"),
            Remark::DrawDeclined => texts.get("draw-declined"),
            Remark::LineTooDeep => texts.get("line-too-deep"),
            Remark::NoReviewYet => texts.get("no-review-yet"),
        })
    }

    /// The warning that a house rule is about to end the game.
    pub fn countdown(&self) -> Option<String> {
        let (texts, rules) = (self.gui.texts, &self.game.rules);
        let mut warnings = Vec::new();
        if let Some(left) = game_board(rules).quiet_moves_left()
            && left <= COUNTDOWN_FROM
        {
            warnings.push(texts.with("countdown-quiet", [("count", left.into())]));
        }
        if rules.history().occurrences() == 2 {
            warnings.push(texts.get("countdown-repetition"));
        }
        (!warnings.is_empty()).then(|| warnings.join(" "))
    }

    /// The text of `key`, with the mover as `$name`.
    pub fn about_mover(&self, key: &str) -> String {
        let (texts, rules) = (self.gui.texts, &self.game.rules);
        texts.about(key, rules.record(), rules.mover())
    }

    pub fn mover_token(&self) -> Symbol {
        let rules = &self.game.rules;
        Symbol::Token(rules.game().kind(), rules.sides()[rules.mover()])
    }
}

pub(super) fn pass(world: &mut World) {
    if world.resource::<Preferences>().settings.confirm_moves {
        world.resource_mut::<Selection>().pending = Some(Move::Pass);
    } else {
        world.write_message(Request::Play(Move::Pass));
    }
}
