//! Puts each pupil on a line of their own again, where a PDF or a chat has laid the lines out otherwise.

use super::row::{Kind, Row, ends_in_sex, split_numbers};

/// A pattern must hold for so many rows.
const FEWEST: usize = 3;

const MOST_PAGE_COLUMNS: usize = 3;

pub fn mend(rows: Vec<Row>) -> Vec<Row> {
    if rows.iter().any(|row| row.filled().count() > 1) {
        return rows;
    }
    let rows = Vec::from_iter(rows.into_iter().map(without_chat_stamp));
    join_cells(&rows).unwrap_or_else(|| join_wrapped(split_columns(rows, MOST_PAGE_COLUMNS)))
}

/// Drops `[12.10.2026 19:00] Sender:` or `12.10.2026 19:00 - Sender:`.
fn without_chat_stamp(row: Row) -> Row {
    let text = row.text();
    let mut words = text
        .split(' ')
        .map(|word| word.trim_matches(['[', ']', ',']));
    let stamp = [words.next(), words.next()].map(Option::unwrap_or_default);
    let is_stamp = stamp.iter().all(|word| Kind::of(word) == Kind::Number)
        && stamp.iter().any(|word| word.contains(':'));
    match text.split_once(": ") {
        Some((_, message)) if is_stamp => Row::new(row.line, [message]),
        _ => row,
    }
}

/// Some readers of PDF copy each cell to a line. The count then stands alone, and begins each row.
fn join_cells(rows: &[Row]) -> Option<Vec<Row>> {
    let (mut starts, mut has_name) = (Vec::new(), true);
    for (at, text) in rows.iter().map(Row::text).enumerate() {
        has_name |= Kind::of(&text) == Kind::Text;
        if has_name && text.parse() == Ok(starts.len() + 1) {
            starts.push(at);
            has_name = false;
        }
    }
    let lengths = starts.windows(2).map(|pair| pair[1] - pair[0]);
    let length = lengths.min().filter(|_| starts.len() >= FEWEST)?;
    let header = starts[0]
        .checked_sub(length)
        .filter(|&at| rows[at..starts[0]].iter().any(Row::heads_names));
    starts.splice(0..0, header);
    let (mut joined, mut at) = (Vec::new(), 0);
    while let Some(row) = rows.get(at) {
        let end = if starts.binary_search(&at).is_ok() {
            rows.len().min(at + length)
        } else {
            at + 1
        };
        joined.push(Row::new(row.line, rows[at..end].iter().map(Row::text)));
        at = end;
    }
    Some(joined)
}

/// A page in two columns gives `1 Ece Su 9 Can Öz`. The later column goes below the first.
fn split_columns(mut rows: Vec<Row>, most: usize) -> Vec<Row> {
    if most == 1 {
        return rows;
    }
    let cut = |row: &Row| {
        let text = row.text();
        let (_, name) = Some(split_numbers(&text)).filter(|(numbers, _)| !numbers.is_empty())?;
        let at = text.len() - name.len() + name.find(|c: char| c.is_ascii_digit())?;
        let (numbers, other) = split_numbers(&text[at..]);
        let number: u32 = numbers
            .first()?
            .parse()
            .ok()
            .filter(|_| Kind::of(other) == Kind::Text)?;
        Some((
            number,
            [&text[..at], &text[at..]].map(|half| Row::new(row.line, [half])),
        ))
    };
    let cuts = Vec::from_iter(
        rows.iter()
            .enumerate()
            .filter_map(|(at, row)| Some((at, cut(row)?))),
    );
    let counts = cuts
        .windows(2)
        .all(|pair| matches!(pair[1].1.0.checked_sub(pair[0].1.0), Some(1..=3)));
    if cuts.len() < FEWEST || !counts {
        return rows;
    }
    let end = rows
        .iter()
        .rposition(is_numbered)
        .map_or(0, |last| last + 1);
    let later = Vec::from_iter(cuts.into_iter().map(|(at, (_, [first, second]))| {
        rows[at] = first;
        second
    }));
    rows.splice(end..end, split_columns(later, most - 1));
    rows
}

fn is_numbered(row: &Row) -> bool {
    !split_numbers(&row.text()).0.is_empty()
}

/// A long name runs on into a line of one word, or of the sex that its own line lacks.
fn join_wrapped(rows: Vec<Row>) -> Vec<Row> {
    let mut joined = Vec::<Row>::new();
    for (at, row) in rows.iter().enumerate() {
        let text = row.text();
        let goes_on = |next: &Row| {
            split_numbers(&next.text())
                .0
                .first()
                .is_some_and(|&number| number != "1")
        };
        let runs_on = |last: &&mut Row| {
            let is_one_word = !text.contains(' ')
                && rows.get(at + 1).is_some_and(goes_on)
                && split_numbers(&last.text()).1.contains(' ');
            is_numbered(last)
                && !ends_in_sex(&last.text())
                && !text.contains(|c: char| c.is_ascii_digit())
                && (is_one_word || ends_in_sex(&text))
        };
        match joined.last_mut().filter(runs_on) {
            Some(last) => *last = Row::new(last.line, [format!("{} {text}", last.text())]),
            None => joined.push(row.clone()),
        }
    }
    joined
}
