//! The terms of a match, which are fixed when it starts.

use crate::{
    engine::Level,
    players::{Credit, Profile, Roster},
    record::{ProfileId, Record, TournamentBoard},
    rules::{GameKind, Player},
};

#[derive(Clone, Debug, PartialEq)]
pub struct Terms {
    pub permissions: Permissions,
    /// Whom the game counts for.
    pub credit: Option<Credit>,
    pub board: Option<TournamentBoard>,
}

/// What the players may use before the game has ended.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Permissions {
    /// This covers redo too.
    pub undo: bool,
    pub hints: bool,
    /// Earlier positions may be looked at, with the engine's opinion of them.
    pub review: bool,
    /// The Hint is lit, and so costs nothing. Only a beginner's game against level 1 gets this.
    pub guided: bool,
}

impl Permissions {
    pub const ALL: Self = Self {
        undo: true,
        hints: true,
        review: true,
        guided: false,
    };
    pub const GUIDED: Self = Self {
        guided: true,
        ..Self::ALL
    };
    pub const NONE: Self = Self {
        undo: false,
        hints: false,
        review: false,
        guided: false,
    };
}

impl Terms {
    /// Settles the terms of a game that begins now, and enters it in its players' logs.
    pub(super) fn for_new(record: &mut Record, asked: Permissions, roster: &mut Roster) -> Self {
        let guided = asked.guided && is_beginners_game(record, roster);
        let credit = Credit::begin(record, guided, roster);
        Self::new(record, Permissions { guided, ..asked }, credit)
    }

    /// A game from the games folder goes on under the terms that its players' logs have for it.
    pub(super) fn for_saved(record: &mut Record, roster: &mut Roster) -> Self {
        let credit = Credit::find(record, roster);
        record.id = credit.map(|credit| credit.game);
        let logged = credit.and_then(|credit| credit.any_logged(roster));
        let guided = logged.is_some_and(|game| game.entry.is_guided);
        Self::new(
            record,
            Permissions {
                guided,
                ..Permissions::ALL
            },
            credit,
        )
    }

    pub(super) fn new(record: &Record, asked: Permissions, credit: Option<Credit>) -> Self {
        let board = record.board.clone();
        let permissions = match board {
            Some(_) => Permissions::NONE,
            // A review would stop the clocks.
            None => Permissions {
                review: asked.review && record.clock.is_none(),
                ..asked
            },
        };
        Self {
            permissions,
            credit,
            board,
        }
    }

    pub fn allows_rematch(&self) -> bool {
        self.board.is_none()
    }

    /// Returns the key of the button that leaves the table.
    pub fn way_out(&self) -> &'static str {
        match self.board {
            Some(_) => "back-to-round",
            None => "menu",
        }
    }
}

/// Tests if the coach shows this player what to press, which it does until their first win.
pub(super) fn is_beginner(profile: &Profile, kind: GameKind) -> bool {
    let career = profile.progress().career(kind);
    profile.helpers.coach && career.best_beaten().is_none() && career.tally.wins == 0
}

fn is_beginners_game(record: &Record, roster: &Roster) -> bool {
    Player::BOTH.into_iter().any(|seat| {
        let person = roster.get(record.seats[seat].profile.unwrap_or(ProfileId::GUEST));
        let opponent = &record.seats[seat.opponent()];
        (opponent.computer, opponent.strength) == (Some(Level::ALL[0]), None)
            && person.is_some_and(|person| is_beginner(person, record.history.game().kind()))
    })
}
