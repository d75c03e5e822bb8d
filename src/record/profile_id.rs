//! What a record or a file name calls a player, whatever they are named.

use std::fmt;

use serde::{Deserialize, Serialize};

/// It is written as 16 hex digits, or as `guest`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct ProfileId(u64);

impl ProfileId {
    /// Whoever plays without choosing a player. No record names it.
    pub const GUEST: Self = Self(0);

    const GUEST_TEXT: &str = "guest";
    const DIGITS: usize = 16;

    pub fn random() -> Self {
        Self(rand::random::<u64>().max(1))
    }

    /// `None` for the guest.
    pub fn named(self) -> Option<Self> {
        (self != Self::GUEST).then_some(self)
    }

    pub fn read(text: &str) -> Option<Self> {
        if text == Self::GUEST_TEXT {
            return Some(Self::GUEST);
        }
        let id = Self(u64::from_str_radix(text, 16).ok()?);
        (id.to_string() == text).then_some(id)
    }
}

impl fmt::Display for ProfileId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::GUEST => f.write_str(Self::GUEST_TEXT),
            Self(number) => write!(f, "{number:0width$x}", width = Self::DIGITS),
        }
    }
}

impl TryFrom<String> for ProfileId {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        Self::read(&text).ok_or("a player's id is 16 hex digits")
    }
}

impl From<ProfileId> for String {
    fn from(id: ProfileId) -> Self {
        id.to_string()
    }
}
