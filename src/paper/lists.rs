//! A tournament's lists for the wall: a round's pairings, and the standings.

use super::document::Document;
use super::style::Style;
use super::table::Column;
use crate::players::short_name;
use crate::school::pairing::{BoardResult, Entrant};
use crate::school::tournaments::Tournament;
use crate::text::Texts;

const ROUNDS_ON_A_PAGE: usize = 7;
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
    let boards = table.rounds()[round].numbered().map(|(number, board)| {
        let [one, two] = board.seats.0.map(|seat| labels[seat.index()].clone());
        let result = board
            .result
            .map_or("____ : ____".into(), BoardResult::score);
        vec![number.to_string(), one, result, two]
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

/// With every round, and why each is above the next. A knockout's are its bracket.
pub fn standings(tournament: &Tournament, texts: &'static Texts) -> Document {
    let (table, labels) = (&tournament.table, tournament.labels());
    let mut document = Document::new(tournament.name.as_str().into(), texts);
    let subtitle = subtitle(tournament, texts.standings_title(table), texts);
    if let Some(bracket) = table.bracket() {
        document.bracket(&subtitle, &bracket, &labels);
        return document;
    }
    let (standings, played) = (table.standings(), table.begun_rounds().len());
    for first in (0..played.max(1)).step_by(ROUNDS_ON_A_PAGE) {
        let rounds = first..played.min(first + ROUNDS_ON_A_PAGE);
        let mut columns = vec![
            column(texts, "rank", 7.0, STRONG_FIGURE),
            column(texts, "name", 56.0, NAME),
            column(texts, "points", 8.0, STRONG_FIGURE),
        ];
        columns.extend(rounds.clone().map(|round| Column {
            heading: texts.with("column-round", [("number", (round + 1).into())]),
            share: 11.0,
            style: FIGURE,
        }));
        let rows = standings.iter().enumerate().map(|(index, standing)| {
            let mut name = labels[standing.entrant.index()].clone();
            name.extend(
                tournament
                    .team_of(standing.entrant)
                    .map(|team| format!(" · {}", team.as_str())),
            );
            name.extend(standing.lead.map(|lead| {
                format!(
                    "\n{}",
                    texts.lead(
                        lead,
                        &short_name(&labels[standings[index + 1].entrant.index()])
                    )
                )
            }));
            let turnouts = standing.rounds[rounds.clone()].iter();
            let opponent = |other: Entrant| short_name(&labels[other.index()]);
            let cells = turnouts
                .map(|&turnout| texts.turnout(turnout, table.system(), opponent).join("\n"));
            [
                standing.rank.to_string(),
                name,
                standing.points.with_fraction(),
            ]
            .into_iter()
            .chain(cells)
            .collect()
        });
        document.table(&subtitle, &columns, &Vec::from_iter(rows));
    }
    if tournament.has_teams() {
        let columns = [
            column(texts, "rank", 8.0, STRONG_FIGURE),
            column(texts, "team", 60.0, NAME),
            column(texts, "points", 12.0, STRONG_FIGURE),
        ];
        let rows = tournament
            .team_standings(&standings)
            .into_iter()
            .map(|team| {
                vec![
                    team.rank.to_string(),
                    team.name.into(),
                    team.points.with_fraction(),
                ]
            });
        document.table(&subtitle, &columns, &Vec::from_iter(rows));
    }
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
