//! Why a backup is refused.

use super::archive::{MOST_FILE_MEGABYTES, MOST_FILES, MOST_MEGABYTES};
use crate::storage::{Excerpt, Fault};
use crate::text::Texts;

#[derive(Debug)]
pub enum BackupFault {
    NotABackup,
    Damaged,
    TooLarge,
    /// A file is of no kind that a backup holds, or its name could lead out of the home.
    Stranger,
    NoSuchPlayer(Excerpt),
    NoSuchClass(Excerpt),
    SeveralClasses(Excerpt),
}

impl Fault for BackupFault {
    fn describe(&self, texts: &Texts) -> String {
        match self {
            Self::NotABackup => texts.get("backup-is-none"),
            Self::Damaged => texts.get("backup-damaged"),
            Self::TooLarge => texts.with(
                "backup-too-large",
                [
                    ("files", MOST_FILES.into()),
                    ("total", MOST_MEGABYTES.into()),
                    ("each", MOST_FILE_MEGABYTES.into()),
                ],
            ),
            Self::SeveralClasses(name) => {
                texts.with("backup-several-classes", [("name", name.into())])
            }
            Self::Stranger => texts.get("backup-stranger"),
            Self::NoSuchPlayer(name) => {
                texts.with("backup-no-such-player", [("name", name.into())])
            }
            Self::NoSuchClass(name) => texts.with("backup-no-such-class", [("name", name.into())]),
        }
    }
}
