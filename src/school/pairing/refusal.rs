//! Why a tournament cannot be made or changed as asked.

/// Rounds and boards are counted from 1 here, as people count them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    TooFewPlayers {
        count: usize,
        least: usize,
    },
    TooManyPlayers(usize),
    /// The number of rounds is not from `least` to `most`.
    Rounds {
        players: usize,
        least: usize,
        most: usize,
    },
    NotPairedYet,
    NoSuchBoard {
        last: usize,
    },
    ResultMissing {
        round: usize,
        board: usize,
    },
    /// It has a result, so it cannot be paired again.
    RoundHasBegun,
    TooFewPresent,
    /// Those who are present cannot be paired within the rules.
    NoPairing,
    IsOver,
    IsNotOver,
    /// The round has been paired anew since the game began.
    PairingChanged,
    /// The file has been replaced since the change was made.
    OtherTournament,
    /// A game on screen ends otherwise than has been entered for it.
    HasResult,
    /// One of two who are to change places is in neither a board nor the bye.
    NotInRound,
    /// One of them has a result in this round.
    HasPlayed,
    NothingToUndo,
    /// A tie is not the best of so many games.
    TieLength,
    /// A knockout's later games follow from what would change.
    BracketIsSet,
    NoTeams,
    /// In a file that was edited by hand, a player is unknown or is seated twice.
    UnsoundRound(usize),
    /// In such a file, the lists of players differ in length.
    UnsoundPlayers,
}
