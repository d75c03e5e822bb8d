//! Finds the columns in lines that have only spaces between them, as when copied from a PDF.

use super::row::{Kind, Row, ends_in_sex, split_numbers};
use super::{class_name, words};

/// Returns rows of numbers, a name, a class and a sex, without the columns that no line has.
pub fn split(rows: Vec<Row>) -> Vec<Row> {
    if rows.iter().any(|row| row.filled().count() > 1) {
        return rows;
    }
    let texts = Vec::from_iter(rows.iter().map(Row::text));
    // A dash between spaces parts the name from a note, if most lines have one.
    let dashed = Vec::from_iter(texts.iter().map(|text| text.replace(" – ", " - ")));
    let has_note = |text: &&String| split_numbers(text).1.contains(" - ");
    if 2 * dashed.iter().filter(has_note).count() > rows.len() {
        return rows
            .iter()
            .zip(&dashed)
            .map(|(row, text)| Row::new(row.line, text.split(" - ")))
            .collect();
    }
    let is_title = |at: usize| {
        rows[at].is_header()
            || words::is_remark(&texts[at]) && class_name::in_title(&texts[at]).is_some()
    };
    let mut lines = Vec::from_iter((0..rows.len()).map(|at| Parts::of(&texts[at], is_title(at))));
    // In a few lines only, such a word is part of the name: `Ali Erkek`, or `Ali (5/A)` beside a namesake.
    let plain = lines.iter().filter(|line| line.may_be_pupil).count();
    let is_usual = |has: fn(&Parts) -> bool| {
        2 * lines
            .iter()
            .filter(|line| line.may_be_pupil && has(line))
            .count()
            > plain
    };
    let (has_classes, has_sexes) = (
        is_usual(|line| line.class().is_some()),
        is_usual(|line| line.sex().is_some()),
    );
    let most_numbers = lines
        .iter()
        .map(|line| line.numbers.len())
        .max()
        .unwrap_or(0);
    if most_numbers == 0 && !has_classes && !has_sexes {
        return rows;
    }
    let split = rows.iter().zip(&mut lines).map(|(row, line)| {
        let class = line
            .class()
            .filter(|_| has_classes)
            .map(|at| line.words.remove(at));
        let rest = line
            .sex()
            .filter(|_| has_sexes)
            .map(|at| line.words.split_off(at).join(" "));
        let mut cells = Vec::from_iter(
            (0..most_numbers)
                .map(|at| line.numbers.get(at).copied().unwrap_or_default().to_owned()),
        );
        cells.push(line.words.join(" "));
        cells.extend(has_classes.then(|| class.map_or("", unbracketed).to_owned()));
        cells.extend(rest);
        Row::new(row.line, cells)
    });
    split.collect()
}

struct Parts<'a> {
    numbers: Vec<&'a str>,
    words: Vec<&'a str>,
    may_be_pupil: bool,
}

impl<'a> Parts<'a> {
    fn of(text: &'a str, is_title: bool) -> Self {
        const MOST_NUMBERS: usize = 4;
        let (numbers, rest) = Some(split_numbers(text))
            .filter(|(numbers, _)| !is_title && numbers.len() <= MOST_NUMBERS)
            .unwrap_or((Vec::new(), text));
        let may_be_pupil = !is_title
            && Kind::of(rest) == Kind::Text
            && (!words::is_remark(rest) || !numbers.is_empty() && ends_in_sex(rest));
        Self {
            numbers,
            words: rest.split_whitespace().collect(),
            may_be_pupil,
        }
    }

    fn class(&self) -> Option<usize> {
        let found = self
            .words
            .iter()
            .position(|word| Kind::of(unbracketed(word)) == Kind::Class);
        found.filter(|_| self.may_be_pupil)
    }

    /// Returns where the sex begins, with any date or number before it.
    fn sex(&self) -> Option<usize> {
        let at = self
            .words
            .iter()
            .rposition(|word| Kind::of(word) == Kind::Sex)?;
        let last_of_name = self.words[..at]
            .iter()
            .rposition(|word| Kind::of(word) != Kind::Number)?;
        self.may_be_pupil.then_some(last_of_name + 1)
    }
}

fn unbracketed(word: &str) -> &str {
    word.trim_matches(['(', ')'])
}
