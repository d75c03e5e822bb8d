//! The languages, their messages, and the plain forms of typed text.

mod characters;
mod language;
pub mod rule_faults;
pub mod rule_wording;
mod search;
pub mod spelling;
mod texts;

pub use characters::{
    is_dash, is_double_quote, is_invisible, is_space, plain_word, turkish_lowercase,
    with_line_feeds,
};
pub use language::Language;
pub use search::search_key;
pub use texts::Texts;
