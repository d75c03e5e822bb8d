//! The words for a tournament, and for what it refuses.

use super::Tournament;
use crate::school::pairing::{
    Attendance, BoardResult, Bracket, Breach, Change, Crosstable, Entrant, Lead, MOST_PLAYERS,
    Points, Refusal, System, Turnout,
};
use crate::storage::{Fault, FileError};
use crate::text::Texts;

impl From<Refusal> for FileError {
    fn from(refusal: Refusal) -> Self {
        Self::new(refusal)
    }
}

impl Texts {
    /// For the round with this index.
    pub fn round_of(&self, round: usize, table: &Crosstable) -> String {
        if let Some(bracket) = table.bracket() {
            return self.game_of(round, &bracket);
        }
        let (number, total) = (round + 1, table.total_rounds());
        self.with(
            "round-of",
            [("number", number.into()), ("total", total.into())],
        )
    }

    fn game_of(&self, round: usize, bracket: &Bracket) -> String {
        let (stage, game) = bracket.rounds.get(round).copied().unwrap_or_default();
        let stage = self.stage(stage, bracket);
        match bracket.tie_length {
            length if game >= length => self.with("stage-decider", [("stage", stage.into())]),
            1 => stage,
            length => self.with(
                "stage-game",
                [
                    ("stage", stage.into()),
                    ("number", (game + 1).into()),
                    ("length", length.into()),
                ],
            ),
        }
    }

    pub fn stage(&self, stage: usize, bracket: &Bracket) -> String {
        self.with(
            "stage",
            [("players", (2 * bracket.stages[stage].len()).into())],
        )
    }

    /// A round of one player: what it gave, and against whom or why.
    pub fn turnout(
        &self,
        turnout: Turnout,
        system: System,
        name: impl Fn(Entrant) -> String,
    ) -> [String; 2] {
        match turnout {
            Turnout::Played(other, points) => [points.with_fraction(), name(other)],
            Turnout::Forfeit(other, Points::WIN) => ["+".into(), name(other)],
            Turnout::Forfeit(other, _) => ["−".into(), name(other)],
            Turnout::StillPlaying(other) => ["…".into(), name(other)],
            Turnout::Bye if system == System::Swiss => {
                [Points::WIN.with_fraction(), self.get("turnout-bye")]
            }
            Turnout::Bye => [String::new(), self.get("turnout-bye")],
            Turnout::Away => Default::default(),
        }
    }

    /// Says why a player stands above the one of that name.
    pub fn lead(&self, lead: Lead, below: &str) -> String {
        let id = match lead {
            Lead::HasPlayed => "has-played",
            Lead::TieBreak(kind) => kind.id(),
            Lead::DirectGames => "direct-games",
            Lead::Shared => "shared",
            Lead::UnplayedRounds => "unplayed-rounds",
        };
        self.with(&format!("lead-{id}"), [("name", below.into())])
    }

    /// `labels` go by entrant.
    pub fn breach(&self, breach: Breach, labels: &[String]) -> String {
        let (key, pair) = match breach {
            Breach::Rematch(pair) => ("breach-rematch", pair),
            Breach::Classmates(pair) => ("breach-classmates", pair),
            Breach::SecondBye(one) => ("breach-second-bye", [one; 2]),
            Breach::Imbalance(one) => ("breach-imbalance", [one; 2]),
        };
        self.about_two(key, pair, labels)
    }

    pub fn change(&self, change: &Change, labels: &[String]) -> String {
        match *change {
            Change::Result(_, before, after) => {
                let pair = self.about_two("change-pair", after.seats.0, labels);
                let [old, new] = [before, after].map(|board| board.result.map(BoardResult::score));
                let key = match (&old, &new) {
                    (None, _) => "change-result",
                    (_, None) => "change-cleared",
                    _ => "change-corrected",
                };
                let [old, new] = [old, new].map(Option::unwrap_or_default);
                self.with(
                    key,
                    [
                        ("pair", pair.into()),
                        ("old", old.into()),
                        ("new", new.into()),
                    ],
                )
            }
            Change::Attendance(one, _, Attendance::Present) => {
                self.about_two("change-present", [one; 2], labels)
            }
            Change::Attendance(one, _, Attendance::Away) => {
                self.about_two("change-away", [one; 2], labels)
            }
            Change::Attendance(one, _, Attendance::Left) => {
                self.about_two("change-left", [one; 2], labels)
            }
            Change::Entered(one) => self.about_two("change-entered", [one; 2], labels),
            Change::Swapped(one, other) => self.about_two("change-swapped", [one, other], labels),
            Change::Paired(round) => self.with(
                "change-paired",
                [("number", round.saturating_add(1).into())],
            ),
            Change::PairedAgain(..) => self.get("change-paired-again"),
            Change::Rounds(old, new) => {
                self.with("change-rounds", [("old", old.into()), ("new", new.into())])
            }
            Change::Ended(_) => self.get("change-ended"),
            Change::Reopened => self.get("change-reopened"),
            Change::Undone => self.get("undo"),
        }
    }

    fn about_two(&self, key: &str, pair: [Entrant; 2], labels: &[String]) -> String {
        let [one, two] =
            pair.map(|entrant| labels.get(entrant.index()).cloned().unwrap_or_default());
        self.with(key, [("one", one.into()), ("two", two.into())])
    }

    pub fn standings_title(&self, table: &Crosstable) -> String {
        let begun = table.begun_rounds();
        let number = [("number", begun.len().into())];
        match begun.last() {
            _ if table.is_over() => self.get("standings-final"),
            None => self.get("standings"),
            _ if table.system() == System::Knockout => self.get("bracket"),
            Some(last) if last.open_board().is_some() => self.with("standings-during", number),
            Some(_) => self.with("standings-after", number),
        }
    }

    pub fn tournament_summary(&self, tournament: &Tournament) -> String {
        let table = &tournament.table;
        self.with(
            "tournament-summary",
            [
                ("system", self.get(table.system().id()).into()),
                ("players", table.entrants().len().into()),
                ("rounds", table.total_rounds().into()),
            ],
        )
    }
}

impl Fault for Refusal {
    fn describe(&self, texts: &Texts) -> String {
        match *self {
            Refusal::TooFewPlayers { count, least } => texts.with(
                "tournament-too-few",
                [("count", count.into()), ("least", least.into())],
            ),
            Refusal::TooManyPlayers(count) => texts.with(
                "tournament-too-many",
                [("count", count.into()), ("most", MOST_PLAYERS.into())],
            ),
            Refusal::Rounds {
                players,
                least,
                most,
            } if least == most => texts.with(
                "tournament-exact-rounds",
                [("players", players.into()), ("most", most.into())],
            ),
            Refusal::Rounds {
                players,
                least,
                most,
            } => texts.with(
                "tournament-rounds-range",
                [
                    ("players", players.into()),
                    ("least", least.into()),
                    ("most", most.into()),
                ],
            ),
            Refusal::NotPairedYet => texts.get("tournament-not-paired"),
            Refusal::NoSuchBoard { last } => {
                texts.with("tournament-no-such-board", [("boards", last.into())])
            }
            Refusal::ResultMissing { round, board } => texts.with(
                "tournament-result-missing",
                [("round", round.into()), ("board", board.into())],
            ),
            Refusal::RoundHasBegun => texts.get("tournament-round-begun"),
            Refusal::TooFewPresent => texts.get("tournament-too-few-present"),
            Refusal::NoPairing => texts.get("tournament-no-pairing"),
            Refusal::IsNotOver => texts.get("tournament-is-not-over"),
            Refusal::HasResult => texts.get("tournament-has-result"),
            Refusal::NotInRound => texts.get("tournament-not-in-round"),
            Refusal::HasPlayed => texts.get("tournament-has-played"),
            Refusal::NothingToUndo => texts.get("tournament-nothing-to-undo"),
            Refusal::TieLength => texts.get("tournament-tie-length"),
            Refusal::BracketIsSet => texts.get("tournament-bracket-is-set"),
            Refusal::NoTeams => texts.get("tournament-no-teams"),
            Refusal::IsOver => texts.get("tournament-is-over"),
            Refusal::OtherTournament => texts.get("tournament-replaced"),
            Self::PairingChanged => texts.get("tournament-pairing-changed"),
            Refusal::UnsoundRound(round) => {
                texts.with("tournament-unsound-round", [("round", round.into())])
            }
            Refusal::UnsoundPlayers => texts.get("tournament-unsound-players"),
        }
    }
}
