//! Finds the name of a class, such as `5/A`, in a cell or a title.

use super::words::{Heading, KNOWN, Words};
use crate::text::{is_dash, is_space, turkish_lowercase};

/// Tests if two names are one but for their spelling, as `5-A` and `5/a` are. `5/C` is not `5/Ç`.
pub fn is_same(one: &str, other: &str) -> bool {
    !key(one).is_empty() && key(one) == key(other)
}

pub(super) fn key(name: &str) -> String {
    turkish_lowercase(&name.replace(|c: char| !c.is_alphanumeric(), ""))
}

/// Splits off a grade and a letter, such as `5A`, `5-A` or `5 / A`, and drops their spaces.
pub fn split(text: &str) -> Option<(String, &str)> {
    let after_grade = text.trim_start_matches(|c: char| c.is_ascii_digit());
    let grade = &text[..text.len() - after_grade.len()];
    let spaced = after_grade.trim_start_matches(is_space);
    let after_mark = spaced
        .strip_prefix(|c| c == '/' || is_dash(c))
        .unwrap_or(spaced);
    let mut letters = after_mark.trim_start_matches(is_space).chars();
    let (letter, rest) = (letters.next()?, letters.as_str());
    // In `1 A. Yılmaz` the letter is an initial.
    let stands_alone =
        letter.is_alphabetic() && !rest.starts_with(|c: char| c.is_alphanumeric() || c == '.');
    let mark = &spaced[..spaced.len() - after_mark.len()];
    (is_grade(grade) && stands_alone).then(|| (format!("{grade}{mark}{letter}"), rest))
}

fn is_grade(word: &str) -> bool {
    word.parse()
        .is_ok_and(|grade: u8| (1..=13).contains(&grade))
}

/// Returns the class that a title names, if it names just one.
pub fn in_title(title: &str) -> Option<String> {
    let spelt = Vec::from_iter(
        title
            .split(|c: char| !c.is_alphanumeric())
            .filter(|word| !word.is_empty()),
    );
    let is_class_word = |word: &str| Words::of(word).has(&KNOWN.class);
    let is_letter = |word: &str| word.chars().count() == 1 && word.starts_with(char::is_alphabetic);
    // e-Okul writes `5. Sınıf / A Şubesi` and `Anasınıfı / A Şubesi`.
    let written_out =
        (1..spelt.len()).find(|&at| is_class_word(spelt[at - 1]) && is_letter(spelt[at]));
    if let Some(at) = written_out {
        let grade = spelt[..at - 1].last().filter(|word| is_grade(word));
        return Some(format!("{}/{}", grade.unwrap_or(&spelt[at - 1]), spelt[at]));
    }
    let starts_word = |at: usize| !title[..at].ends_with(|c: char| c.is_alphanumeric());
    let starts = title
        .char_indices()
        .filter(|&(at, c)| c.is_ascii_digit() && starts_word(at));
    let found = Vec::from_iter(starts.filter_map(|(at, _)| Some(split(&title[at..])?.0)));
    match &found[..] {
        [] => in_words(title),
        [first, others @ ..] => others
            .iter()
            .all(|other| is_same(first, other))
            .then(|| first.clone()),
    }
}

/// A short title such as `Mavi Sınıfı` is the name itself.
fn in_words(title: &str) -> Option<String> {
    const MOST_WORDS: usize = 3;
    let (words, known) = (Words::of(title), &*KNOWN);
    let is_named = !words.without(&[&known.class, &known.title]).0.is_empty();
    let is_other = title.contains(':')
        || words.has(&known.role)
        || words.has(&known.total)
        || Heading::of(title).is_some();
    (words.0.len() <= MOST_WORDS && words.has(&known.class) && is_named && !is_other)
        .then(|| title.trim().into())
}
