//! Finds the names' columns by their headings, in Turkish or English.

use super::{ListFault, Row};
use crate::storage::FileError;
use crate::text::search_key;

/// Words for a pupil, which a heading may add, or be by itself.
const PUPIL: [&str; 12] = [
    "ogrenci",
    "ogrencinin",
    "ogrenciler",
    "oyuncu",
    "oyuncular",
    "katilimci",
    "pupil",
    "pupils",
    "student",
    "students",
    "player",
    "players",
];
const FILLERS: [&str; 7] = ["ve", "and", "s", "full", "tam", "of", "the"];
const NUMBER: [&str; 7] = ["no", "nr", "sira", "okul", "numara", "numarasi", "number"];
const FIRST_NAME: [&str; 9] = [
    "ad",
    "adi",
    "isim",
    "ismi",
    "isimler",
    "names",
    "firstname",
    "givenname",
    "forename",
];
const SURNAME: [&str; 7] = [
    "soyad",
    "soyadi",
    "soyisim",
    "soyismi",
    "surname",
    "lastname",
    "familyname",
];

#[derive(Clone, Copy, PartialEq)]
enum Heading {
    WholeName,
    FirstName,
    /// `Name` is the whole of it, unless a surname has a column too.
    Name,
    Surname,
    Pupil,
}

/// Lower case without accents, and without what stands between the words.
pub fn words(text: &str) -> Vec<String> {
    let plain = search_key(text);
    let words = plain.split(|c: char| !c.is_alphanumeric());
    Vec::from_iter(words.filter(|word| !word.is_empty()).map(String::from))
}

fn heading(cell: &str) -> Option<Heading> {
    const LONGEST: usize = 100;
    if cell.len() > LONGEST {
        return None;
    }
    let mut words = words(cell);
    if matches!(&words[..], [word] if PUPIL.contains(&word.as_str())) {
        return Some(Heading::Pupil);
    }
    // Where only spaces part the columns, the number's heading comes along.
    let adds_nothing = |word: &str| [&PUPIL[..], &FILLERS, &NUMBER].concat().contains(&word);
    let is_school = words.iter().any(|word| word == "okul") && words.len() == 2;
    words.retain(|word| !adds_nothing(word));
    let joined = words.concat();
    let is_first = |text: &str| FIRST_NAME.contains(&text) || text == "name";
    let is_whole = SURNAME.iter().any(|surname| {
        let rest = joined
            .strip_suffix(surname)
            .or(joined.strip_prefix(surname));
        rest.is_some_and(is_first)
    });
    match joined.as_str() {
        _ if is_school => None,
        _ if is_whole => Some(Heading::WholeName),
        "name" => Some(Heading::Name),
        text if is_first(text) => Some(Heading::FirstName),
        text if SURNAME.contains(&text) => Some(Heading::Surname),
        _ => None,
    }
}

fn headings(row: &Row) -> Vec<Option<Heading>> {
    // A pupil's row may say `Öğrenci` too.
    let has_number = row
        .cells
        .iter()
        .any(|cell| cell.trim().parse::<u64>().is_ok());
    let found = row.cells.iter().map(|cell| heading(cell));
    found
        .map(|one| one.filter(|&one| one != Heading::Pupil || !has_number))
        .collect()
}

pub fn is_header(row: &Row) -> bool {
    headings(row).iter().any(Option::is_some)
}

/// A header that speaks of names. `Öğrenciler` alone may be a title.
pub fn is_clear_header(row: &Row) -> bool {
    headings(row)
        .into_iter()
        .flatten()
        .any(|one| one != Heading::Pupil)
}

/// The indices of the cells that make up a name, in order. `None` if this row is no header.
pub fn name_columns(row: &Row) -> Result<Option<Vec<usize>>, FileError> {
    let headings = headings(row);
    let find = |wanted: Heading| {
        let mut found = (0..headings.len()).filter(|&at| headings[at] == Some(wanted));
        match (found.next(), found.next()) {
            (_, Some(second)) => {
                let fault = ListFault::RepeatedHeading(row.cells[second].as_str().into());
                Err(FileError::new(fault).at_line(row.line))
            }
            (first, None) => Ok(first),
        }
    };
    if let Some(whole) = find(Heading::WholeName)? {
        return Ok(Some(vec![whole]));
    }
    let first = find(Heading::FirstName)?.or(find(Heading::Name)?);
    let first = first.or(find(Heading::Pupil)?);
    let columns = Vec::from_iter(first.into_iter().chain(find(Heading::Surname)?));
    Ok((!columns.is_empty()).then_some(columns))
}
