//! Why a class list cannot be read.

use serde::{Deserialize, Serialize};

use super::{MOST_CELLS, MOST_ROWS, MOST_WORKBOOK_MIB};
use crate::school::pairing::MOST_PLAYERS;
use crate::storage::Fault;
use crate::text::Texts;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum ListFault {
    NoNames,
    TooManyNames,
    TooManyCells,
    TooLongToPaste,
    OpenQuote,
    WorkbookTooLarge,
    /// Reading it takes more memory or time than any list needs.
    WorkbookTooHeavy,
    NotAWorkbook,
    WebPage,
}

impl Fault for ListFault {
    fn describe(&self, texts: &Texts) -> String {
        match self {
            Self::NoNames => texts.get("list-no-names"),
            Self::TooManyNames => texts.with("list-too-many", [("most", MOST_PLAYERS.into())]),
            Self::TooManyCells => texts.with(
                "list-too-many-cells",
                [("rows", MOST_ROWS.into()), ("cells", MOST_CELLS.into())],
            ),
            Self::TooLongToPaste => texts.get("list-too-long-to-paste"),
            Self::OpenQuote => texts.get("list-open-quote"),
            Self::WorkbookTooLarge => {
                texts.with("list-too-large", [("most", MOST_WORKBOOK_MIB.into())])
            }
            Self::WorkbookTooHeavy => texts.get("list-too-heavy"),
            Self::NotAWorkbook => texts.get("list-not-a-workbook"),
            Self::WebPage => texts.get("list-web-page"),
        }
    }
}
