//! Tells what a heading or a title says, in Turkish or English.

use std::sync::LazyLock;

use serde::Deserialize;

use crate::storage::ron_text;
use crate::text::search_key;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Vocabulary {
    first_name: Vec<String>,
    middle: Vec<String>,
    surname: Vec<String>,
    pub pupil: Vec<String>,
    pub other_person: Vec<String>,
    filler: Vec<String>,
    number: Vec<String>,
    other_number: Vec<String>,
    pub class: Vec<String>,
    pub section: Vec<String>,
    pub title: Vec<String>,
    pub part: Vec<String>,
    pub total: Vec<String>,
    pub role: Vec<String>,
    pub sex: Vec<String>,
}

pub static KNOWN: LazyLock<Vocabulary> = LazyLock::new(|| {
    ron_text::parse(include_str!("../../../assets/class-list-words.ron"))
        .expect("the built-in words are sound")
});

/// A text's words, in small letters and without accents.
pub struct Words(pub Vec<String>);

impl Words {
    pub fn of(text: &str) -> Self {
        let plain = search_key(text);
        let words = plain.split(|c: char| !c.is_alphanumeric());
        Self(
            words
                .filter(|word| !word.is_empty())
                .map(String::from)
                .collect(),
        )
    }

    pub fn has(&self, known: &[String]) -> bool {
        self.0.iter().any(|word| known.contains(word))
    }

    pub fn is_of_numbers(&self) -> bool {
        self.has(&KNOWN.number) || self.has(&KNOWN.other_number)
    }

    pub fn without(&self, lists: &[&[String]]) -> Self {
        let is_other = |word: &&String| lists.iter().all(|list| !list.contains(word));
        Self(self.0.iter().filter(is_other).cloned().collect())
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Heading {
    WholeName,
    /// `Name` or `Adı` is the whole of it, unless the surname has a column too.
    Name,
    MiddleName,
    Surname,
    Pupil,
    OtherPerson,
    SchoolNumber,
    Class,
}

impl Heading {
    pub fn of(cell: &str) -> Option<Self> {
        const LONGEST: usize = 100;
        if cell.len() > LONGEST
            || cell.contains(|c: char| c.is_ascii_digit())
            || cell.trim_end_matches(':').contains(':')
        {
            return None;
        }
        let (words, known) = (Words::of(cell), &*KNOWN);
        let own = words.without(&[&known.pupil, &known.filler]);
        // Where only spaces part the columns, the number's heading comes along.
        let joined = own
            .without(&[&known.number, &known.other_number])
            .0
            .concat();
        let is_both = |surname: &String| {
            let rest = joined
                .strip_suffix(surname)
                .or(joined.strip_prefix(surname));
            rest.is_some_and(|rest| known.first_name.iter().any(|first| first == rest))
        };
        let is_class = own.without(&[&known.class, &known.section]).0.is_empty();
        Some(match () {
            () if words.has(&known.other_person) => Self::OtherPerson,
            () if words.has(&known.first_name) && words.has(&known.surname)
                || known.surname.iter().any(is_both) =>
            {
                Self::WholeName
            }
            () if words.has(&known.middle) && words.has(&known.first_name) => Self::MiddleName,
            () if known.first_name.contains(&joined) => Self::Name,
            () if known.surname.contains(&joined) => Self::Surname,
            () if words.has(&known.number) && !words.has(&known.other_number) => Self::SchoolNumber,
            () if own.0.is_empty() => words.has(&known.pupil).then_some(Self::Pupil)?,
            () => is_class.then_some(Self::Class)?,
        })
    }

    /// `Öğrenciler` alone may be a title, or stand in each pupil's row.
    pub fn is_of_names(self) -> bool {
        matches!(self, Self::WholeName | Self::Name | Self::Surname)
    }
}

/// Tests if a text in the names' column is a title, a total or a line such as `Teacher: …`.
pub fn is_remark(text: &str) -> bool {
    let (words, known) = (Words::of(text), &*KNOWN);
    let lists = [
        &known.title,
        &known.class,
        &known.section,
        &known.part,
        &known.total,
        &known.role,
    ];
    text.contains(": ")
        || text.ends_with(':')
        || text.starts_with("# ")
        || text.starts_with("sep=")
        || words.0 == ["t", "c"]
        || words.has(&known.pupil) && words.without(&[&known.pupil]).0.is_empty()
        || lists.into_iter().any(|list| words.has(list))
}
