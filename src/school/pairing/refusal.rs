//! Why a tournament cannot be made or changed as asked.

/// Rounds and boards are counted from 1 here, as people count them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    TooFewPlayers(usize),
    TooManyPlayers(usize),
    /// The number of rounds is not from `least` to `most`.
    Rounds {
        players: usize,
        least: usize,
        most: usize,
    },
    NotPairedYet,
    NoSuchBoard {
        boards: usize,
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
    /// In a file that was edited by hand, a player is unknown or is seated twice.
    UnsoundRound(usize),
    /// In such a file, the lists of players differ in length.
    UnsoundPlayers,
}
