//! What can be wrong with a record.

use super::tags::Tag;
use crate::files::language::say;
use crate::files::{Cause, Excerpt, Language, rule_words};
use crate::rules::{GameKind, Move, Refusal, SetupError};

#[derive(Clone, Debug, PartialEq)]
pub enum RecordFault {
    MalformedTag(Excerpt),
    MisspeltTag(Excerpt, &'static str),
    RepeatedTag(Tag),
    BadValue(Tag, Excerpt),
    /// The first tag makes no sense without the second.
    MissingTag(Tag, Tag),
    TagsDisagree(Tag, Tag),
    Position(SetupError),
    Unclosed(Excerpt),
    NestedTooDeep,
    /// A semicolon that could as well split moves as start a comment.
    Semicolon(Excerpt),
    NotAMove(Excerpt, GameKind),
    Illegal {
        number: u32,
        mv: Move,
        refusal: Box<Refusal>,
        rules: Excerpt,
    },
    WrongNumber {
        found: u32,
        expected: u32,
    },
    AfterTheEnd(Excerpt),
    SecondGame(Excerpt),
    ResultAgainstMoves {
        stated: &'static str,
        played: &'static str,
    },
    ResultsDisagree {
        tag: &'static str,
        closing: &'static str,
    },
}

impl From<RecordFault> for Cause {
    fn from(fault: RecordFault) -> Self {
        Self::Record(fault)
    }
}

impl RecordFault {
    pub(in crate::files) fn describe(&self, language: Language) -> String {
        match self {
            Self::MalformedTag(text) => say!(
                language,
                "{text} is not a tag of the form [Name \"value\"]",
                "{text}, [Ad \"değer\"] biçiminde bir etiket değil",
            ),
            Self::MisspeltTag(found, meant) => say!(
                language,
                "unknown tag {found}; did you mean `{meant}`?",
                "{found} diye bir etiket yok; doğrusu `{meant}` olabilir",
            ),
            Self::RepeatedTag(tag) => say!(
                language,
                "the tag `{tag}` is given twice; a file holds one game",
                "`{tag}` etiketi iki kez verilmiş; bir dosyada tek oyun bulunur",
            ),
            Self::BadValue(tag, value) => {
                let examples = tag.examples();
                say!(
                    language,
                    "the tag `{tag}` cannot be {value}; examples: {examples}",
                    "`{tag}` etiketi {value} olamaz; örnekler: {examples}",
                )
            }
            Self::MissingTag(tag, missing) => say!(
                language,
                "this `{tag}` tag needs a `{missing}` tag as well",
                "bu `{tag}` etiketi için bir de `{missing}` etiketi gerekli",
            ),
            Self::TagsDisagree(one, other) => say!(
                language,
                "the tags `{one}` and `{other}` contradict each other",
                "`{one}` ve `{other}` etiketleri birbiriyle çelişiyor",
            ),
            Self::Position(error) => {
                let cause = rule_words::setup_error(error, language);
                say!(language, "the starting position is impossible: {cause}", "başlangıç konumu olanaksız: {cause}")
            }
            Self::Unclosed(start) => {
                say!(language, "the bracket at {start} is never closed", "{start} ile açılan parantez kapanmıyor")
            }
            Self::NestedTooDeep => say!(language, "brackets are nested too deep", "parantezler çok fazla iç içe"),
            Self::Semicolon(text) => say!(
                language,
                "{text} may be moves or a comment; split moves with spaces, and put comments in {{ }}",
                "{text} hamle de olabilir yorum da; hamleleri boşlukla ayırın, yorumları {{ }} içine alın",
            ),
            Self::NotAMove(text, kind) => {
                let examples = match kind {
                    GameKind::Eyvan => "e5, e3h, e3vs, xe3h, xlong, pass",
                    GameKind::Surakarta => "b2-b3, b2xe5",
                };
                say!(
                    language,
                    "{text} is not a move; examples: {examples}",
                    "{text} bir hamle değil; örnekler: {examples}"
                )
            }
            Self::Illegal { number, mv, refusal, rules } => {
                let cause = rule_words::refusal(refusal, language);
                say!(
                    language,
                    "move {number}, `{mv}`, is illegal in {rules}: {cause}",
                    "{number}. hamle (`{mv}`) {rules} kurallarına aykırı: {cause}",
                )
            }
            Self::WrongNumber { found, expected } => say!(
                language,
                "move number `{found}` stands where {expected} is due; are moves missing?",
                "hamle numarası {expected} olmalıyken `{found}` yazılmış; eksik hamle mi var?",
            ),
            Self::AfterTheEnd(text) => {
                say!(language, "{text} comes after the end of the game", "{text} oyun bittikten sonra geliyor")
            }
            Self::SecondGame(text) => say!(
                language,
                "{text} begins a second game; a file holds one, with its tags before its moves",
                "{text} ile ikinci bir oyun başlıyor; bir dosyada tek oyun bulunur ve etiketler hamlelerden önce gelir",
            ),
            Self::ResultAgainstMoves { stated, played } => say!(
                language,
                "the result is given as `{stated}`, but the moves end the game {played}",
                "sonuç `{stated}` yazılmış, ama hamlelere göre oyun {played} bitiyor",
            ),
            Self::ResultsDisagree { tag, closing } => say!(
                language,
                "the moves close with the result `{closing}`, but the Result tag says `{tag}`",
                "hamleler `{closing}` sonucuyla bitiyor, ama Result etiketinde `{tag}` yazıyor",
            ),
        }
    }
}
