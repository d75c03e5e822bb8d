//! Why a class list cannot be read.

use crate::players::NameFault;
use crate::school::pairing::MOST_PLAYERS;
use crate::storage::{Excerpt, Fault};
use crate::text::Texts;

pub(super) const MOST_WORKBOOK_MIB: usize = 8;

#[derive(Clone, Debug, PartialEq)]
pub enum ListFault {
    NoNames,
    TooManyNames,
    Name(NameFault),
    /// This row has several cells that could be the name, and no header says which.
    WhichColumn(Excerpt),
    /// Two columns have this heading.
    RepeatedHeading(Excerpt),
    /// This row has a pupil's number, but nothing under the name's heading.
    NameMissing(Excerpt),
    OpenQuote,
    WorkbookTooLarge,
    NotAWorkbook,
}

impl Fault for ListFault {
    fn describe(&self, texts: &Texts) -> String {
        match self {
            Self::NoNames => texts.get("list-no-names"),
            Self::TooManyNames => texts.with("list-too-many", [("most", MOST_PLAYERS.into())]),
            Self::Name(fault) => fault.describe(texts),
            Self::WhichColumn(row) => texts.with("list-which-column", [("row", row.into())]),
            Self::RepeatedHeading(heading) => {
                texts.with("list-repeated-heading", [("heading", heading.into())])
            }
            Self::NameMissing(row) => texts.with("list-name-missing", [("row", row.into())]),
            Self::OpenQuote => texts.get("list-open-quote"),
            Self::WorkbookTooLarge => {
                texts.with("list-too-large", [("most", MOST_WORKBOOK_MIB.into())])
            }
            Self::NotAWorkbook => texts.get("list-not-a-workbook"),
        }
    }
}
