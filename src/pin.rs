//! The PIN that keeps children out of a teacher's or a parent's pages. `pin.ron` holds only its hash.

use std::ops::RangeInclusive;

use argon2::{Argon2, PasswordHasher, PasswordVerifier};
use serde::{Deserialize, Serialize};

use crate::storage::versioned::{Format, Versioned};

pub const PIN_DIGITS: RangeInclusive<usize> = 4..=8;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Pin {
    format: Format<Self>,
    /// Argon2's, with its salt. `None` while there is no PIN.
    hash: Option<String>,
}

impl Versioned for Pin {
    const FORMAT: u32 = 1;
}

impl Pin {
    pub fn new(digits: &str) -> Self {
        let hash = Argon2::default().hash_password(digits.as_bytes());
        Self {
            hash: Some(hash.expect("the default parameters are sound").to_string()),
            ..Self::default()
        }
    }

    pub fn is_set(&self) -> bool {
        self.hash.is_some()
    }

    pub fn accepts(&self, digits: &str) -> bool {
        let verify = |hash: &str| Argon2::default().verify_password(digits.as_bytes(), hash);
        self.hash.as_deref().is_none_or(|hash| verify(hash).is_ok())
    }
}
