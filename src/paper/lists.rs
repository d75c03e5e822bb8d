//! A tournament's lists for the wall: a round's pairings, and the standings.

use super::document::Document;
use super::style::Style;
use super::table::Column;
use crate::rules::Player;
use crate::school::pairing::{Points, TieBreak};
use crate::school::tournaments::Tournament;
use crate::text::Texts;

const NAME: Style = Style::plain(12.0);
const FIGURE: Style = Style::plain(11.0).centred();
const STRONG_FIGURE: Style = Style::strong(12.0).centred();

/// Of the round with this index, with room to write in the results that are missing.
pub fn pairings(tournament: &Tournament, round: usize, texts: &'static Texts) -> Document {
    let (table, labels) = (&tournament.table, tournament.labels());
    let columns = [
        column(texts, "board", 8.0, STRONG_FIGURE),
        column(texts, "first", 38.0, NAME),
        column(texts, "result", 16.0, STRONG_FIGURE),
        column(texts, "second", 38.0, NAME),
    ];
    let boards = table.rounds()[round].boards.iter().enumerate();
    let boards = boards.map(|(index, board)| {
        let [one, two] = board.seats.0.map(|seat| labels[seat.index()].clone());
        let result = board.result.map_or("____ – ____".into(), |outcome| {
            let points = Player::BOTH.map(|seat| Points::of(outcome, seat).with_fraction());
            points.join(" – ")
        });
        vec![(index + 1).to_string(), one, result, two]
    });
    let byes = table.rounds()[round].byes.iter().map(|bye| {
        let points = table.system().bye_points().with_fraction();
        vec![
            String::new(),
            labels[bye.index()].clone(),
            points,
            texts.get("bye"),
        ]
    });
    let mut document = Document::new(tournament.name.as_str().into(), texts);
    let subtitle = subtitle(tournament, texts.round_of(round, table), texts);
    document.table(&subtitle, &columns, &Vec::from_iter(boards.chain(byes)));
    document
}

pub fn standings(tournament: &Tournament, texts: &'static Texts) -> Document {
    let (table, labels) = (&tournament.table, tournament.labels());
    let mut columns = vec![
        column(texts, "rank", 8.0, STRONG_FIGURE),
        column(texts, "name", 40.0, NAME),
        column(texts, "points", 9.0, STRONG_FIGURE),
    ];
    let tie_breaks = TieBreak::of(table.system()).iter();
    columns.extend(tie_breaks.map(|kind| {
        column(
            texts,
            kind.id(),
            if *kind == TieBreak::SonnebornBerger {
                19.0
            } else {
                15.0
            },
            FIGURE,
        )
    }));
    columns.push(column(texts, "games", 9.0, FIGURE));
    let rows = table.standings().into_iter().map(|standing| {
        let mut row = vec![
            standing.rank.to_string(),
            labels[standing.entrant.index()].clone(),
        ];
        let scores = [standing.points].into_iter().chain(standing.tie_breaks);
        row.extend(scores.map(Points::with_fraction));
        row.push(standing.games.to_string());
        row
    });
    let mut document = Document::new(tournament.name.as_str().into(), texts);
    let subtitle = subtitle(tournament, texts.standings_title(table), texts);
    document.table(&subtitle, &columns, &Vec::from_iter(rows));
    document
}

fn column(texts: &Texts, id: &str, share: f64, style: Style) -> Column {
    Column {
        heading: texts.get(&format!("column-{id}")),
        share,
        style,
    }
}

fn subtitle(tournament: &Tournament, subject: String, texts: &Texts) -> String {
    let (rules, system) = (tournament.rules(), tournament.table.system());
    [subject, texts.name_of(&rules), texts.get(system.id())].join(" · ")
}
