//! A page for each player who has played: with the place for the first three, and for taking part.

use chrono::{Datelike, NaiveDate};
use kurbo::{Affine, Point, Rect, Shape};

use super::board::Grid;
use super::document::{A4, AREA, Document, Grey};
use super::style::Style;
use crate::rules::Game;
use crate::school::classes::Letterhead;
use crate::school::pairing::{PODIUM_PLACES, Standing};
use crate::school::tournaments::Tournament;
use crate::text::Texts;

const MIDDLE: f64 = A4.width / 2.0;
const TEXT_WIDTH: f64 = 150.0;

/// Takes a date as either language writes it, and the day first where that is unclear.
pub fn read_date(typed: &str) -> Option<NaiveDate> {
    let typed = typed.trim().replace(['.', '/'], "-");
    let dates = ["%Y-%m-%d", "%d-%m-%Y"]
        .into_iter()
        .filter_map(|form| NaiveDate::parse_from_str(&typed, form).ok());
    dates.into_iter().find(|date| date.year() > 1900)
}

pub fn certificates(
    tournament: &Tournament,
    letterhead: &Letterhead,
    day: NaiveDate,
    texts: &'static Texts,
) -> Document {
    let mut document = Document::new(texts.get("certificates"), texts);
    let rules = tournament.rules();
    let centred = |style: Style| style.centred().within(TEXT_WIDTH);
    let standings = tournament.table.standings().into_iter();
    let is_named =
        |standing: &Standing| !tournament.players()[standing.entrant.index()].is_erased();
    for standing in standings.filter(|standing| standing.games > 0 && is_named(standing)) {
        document.new_page();
        border(&mut document);
        let (title, deed) = if standing.rank <= PODIUM_PLACES {
            (
                texts.get("certificate-merit"),
                texts.with("certificate-place", [("place", standing.rank.into())]),
            )
        } else {
            (
                texts.get("certificate-taking-part"),
                texts.get("certificate-took-part"),
            )
        };
        let name = tournament.players()[standing.entrant.index()].name.as_str();
        let score = texts.with(
            "certificate-score",
            [
                ("game", texts.name_of(&rules).into()),
                ("games", standing.games.into()),
            ],
        );
        document.text(
            (MIDDLE, 36.0),
            &letterhead.school,
            centred(Style::strong(15.0)),
        );
        document.text((MIDDLE, 53.0), &title, centred(Style::title(34.0)));
        document.paragraph(
            (MIDDLE, 65.0),
            tournament.name.as_str(),
            centred(Style::plain(15.0)),
        );
        let style = centred(Style::title(if name.chars().count() > 40 {
            20.0
        } else {
            30.0
        }));
        let height = document.height(name, style);
        document.paragraph((MIDDLE, 113.0 - height), name, style);
        document.rule(MIDDLE - 65.0..MIDDLE + 65.0, 115.0, Grey::BLACK);
        document.text((MIDDLE, 127.0), &deed, centred(Style::strong(18.0)));
        document.text((MIDDLE, 138.0), &score, centred(Style::plain(12.0)));

        let room = Rect::from_center_size((MIDDLE, 181.0), (66.0, 66.0));
        let grid = Grid::fit(&rules, Grid::extent(&rules), room);
        document.position(grid, &rules, &rules.start());

        let date = day.format(&texts.get("day-format")).to_string();
        document.text((MIDDLE, 224.0), &date, centred(Style::plain(12.0)));
        let places = [(62.0, "certificate-teacher"), (148.0, "certificate-head")];
        for ((x, key), signer) in places.into_iter().zip(&letterhead.signers) {
            let style = Style::plain(11.0).centred().within(66.0);
            document.rule(x - 27.0..x + 27.0, 250.0, Grey::BLACK);
            let lines = [signer.clone(), texts.get(key)]
                .into_iter()
                .filter(|line| !line.is_empty());
            for (line, y) in lines.zip([254.5, 260.0]) {
                document.text((x, y), &line, style);
            }
        }
    }
    document
}

/// Two lines, with a row of eight-pointed stars between them.
fn border(document: &mut Document) {
    const BAND: f64 = 9.0;
    let outer = Rect::new(AREA.x0, AREA.y0, AREA.x1, A4.height - AREA.y0);
    document.stroke(&outer, Grey::BLACK, 0.8);
    document.stroke(&outer.inset(-BAND), Grey::BLACK, 0.3);
    let track = outer.inset(-BAND / 2.0);
    let corners = [
        (track.x0, track.y0),
        (track.x1, track.y0),
        (track.x1, track.y1),
        (track.x0, track.y1),
    ];
    let corners = corners.map(Point::from);
    let square = Rect::from_center_size(Point::ZERO, (4.6, 4.6)).to_path(0.1);
    let mut stars = kurbo::BezPath::new();
    for (index, &from) in corners.iter().enumerate() {
        let to = corners[(index + 1) % corners.len()];
        let count = (from.distance(to) / BAND).round() as u16;
        for step in 0..count {
            let place =
                Affine::translate(from.lerp(to, f64::from(step) / f64::from(count)).to_vec2());
            stars.extend(place * &square);
            stars.extend(place.pre_rotate(std::f64::consts::FRAC_PI_4) * &square);
        }
    }
    document.stroke(&stars, Grey::DARK, 0.25);
}
