//! The rules on one page, with a picture of the start and small ones of the moves.

use kurbo::{Affine, BezPath, Line, Point, Rect};

use super::board::Grid;
use super::document::{AREA, Document, Grey};
use super::style::Style;
use crate::rules::{Figure, Game, Player, Ruleset, Square};
use crate::rules_file;
use crate::text::Texts;
use crate::text::rule_wording::RuleSection;

const START_SIDE: f64 = 70.0;
const TEXT: Style = Style::plain(11.0);
const HEADING: Style = Style::strong(12.5);

const SMALL_BOARD: &str = r#"Eyvan(columns: 3, rows: 3, starts: ("b1", "b3"), goals: (["a3"], ["c1"]), cannons: [], horses: [])"#;
/// From b2 down the file, round the small loop and along the second rank.
const CAPTURE_ROUTE: &str = "M-1.5 1.9V2.5A1 1 0 1 1 -2.5 1.5H-2.2";

pub fn rules_sheet(rules: &Ruleset, texts: &'static Texts) -> Document {
    let name = texts.name_of(rules);
    let mut document = Document::new(name.clone(), texts);
    let top = document.headed_page(&name, &texts.get("rules"));

    let room = Rect::from_origin_size((AREA.x0 + 4.0, top), (START_SIDE - 4.0, START_SIDE - 4.0));
    let grid = Grid::fit(rules, Grid::extent(rules), room);
    document.position(grid, rules, &rules.start());
    document.coordinates(grid, 8.0);
    let (start, notation, picture_side) = match rules {
        Ruleset::Eyvan(_) => (texts.rules_summary(rules), "notation-eyvan", 20.0),
        Ruleset::Surakarta(_) => (texts.get("paper-stones-start"), "notation-surakarta", 52.0),
    };
    let start = format!("{start} {}", texts.get("paper-white-starts"));
    let x = AREA.x0 + START_SIDE + 6.0;
    let y = section(
        &mut document,
        (x, top),
        &texts.get("first-position"),
        &start,
    );
    section(
        &mut document,
        (x, y + 4.0),
        &texts.get("paper-notation"),
        &texts.get(notation),
    );

    let mut y = top + START_SIDE + 4.0;
    for (rule, particulars) in texts.rule_sections(rules) {
        // Some of the screen's words speak of colours or of the editor.
        let on_screen = format!("{}-text", rule.key());
        let on_paper = format!("paper-{on_screen}");
        let words = texts.get(if texts.has(&on_paper) {
            &on_paper
        } else {
            &on_screen
        });
        let place = Rect::from_origin_size((AREA.x0, y), (picture_side, picture_side));
        let has_picture = picture(&mut document, place, rule);
        let words = format!("{words} {particulars}");
        let bottom = section(
            &mut document,
            (place.x1 + 6.0, y),
            &texts.get(rule.key()),
            &words,
        );
        y = bottom.max(if has_picture { place.y1 } else { y }) + 4.0;
    }
    document
}

/// Returns its bottom.
fn section(document: &mut Document, (x, y): (f64, f64), heading: &str, words: &str) -> f64 {
    let y = document.paragraph((x, y), heading, HEADING.within(AREA.x1 - x));
    document.paragraph((x, y), words, TEXT.within(AREA.x1 - x))
}

/// Returns whether the rule has one.
fn picture(document: &mut Document, place: Rect, rule: RuleSection) -> bool {
    let (centre, symbol) = (place.center(), place.width() * 0.7);
    match rule {
        RuleSection::Goal => document.goal(centre, symbol, &[Player::One]),
        RuleSection::Cannon => document.figure(centre, symbol, Figure::Cannon),
        RuleSection::Horse => document.figure(centre, symbol, Figure::Horse),
        RuleSection::Step => {
            example(
                document,
                place,
                SMALL_BOARD,
                "b2 c3 0/0 0/0 - - - 1 -",
                "b2 a2 c2 b1 b3",
            );
        }
        RuleSection::Walls => {
            example(
                document,
                place,
                SMALL_BOARD,
                "b1 b3 0/0 0/0 b2h,a1hs - - 1 -",
                "",
            );
        }
        RuleSection::Jump => {
            example(
                document,
                place,
                SMALL_BOARD,
                "b1 b2 0/0 0/0 a1vs,b1vs - - 1 -",
                "b1 b3",
            );
        }
        RuleSection::StoneStep => {
            let steps = "c3 b2 b3 b4 c2 c4 d2 d3 d4";
            example(document, place, "Surakarta()", "6/4o1/6/2x3/6/6 1 0", steps);
        }
        RuleSection::Capture => {
            let grid = example(document, place, "Surakarta()", "6/6/6/6/1x2o1/6 1 0", "");
            let route = BezPath::from_svg(CAPTURE_ROUTE).expect("our path text is well formed");
            let on_page = Affine::translate(grid.centre.to_vec2()).pre_scale(grid.pitch);
            document.stroke(&(on_page * route), Grey::BLACK, grid.pitch * 0.2);
            let last_leg = Line::new(Point::new(-2.2, 1.5), Point::new(1.1, 1.5));
            document.arrow(on_page * last_leg, grid.pitch * 0.2);
        }
        RuleSection::LastStone | RuleSection::EyvanHouse | RuleSection::SurakartaHouse => {
            return false;
        }
    }
    true
}

/// `arrows` lead from its first square to each of the others.
fn example(
    document: &mut Document,
    place: Rect,
    rules: &str,
    position: &str,
    arrows: &str,
) -> Grid {
    let rules = rules_file::parse(rules).expect("the examples are sound");
    let position = rules
        .parse_position(position)
        .expect("the examples are sound");
    let grid = Grid::fit(&rules, Grid::extent(&rules), place);
    document.position(grid, &rules, &position);
    let mut squares = arrows
        .split(' ')
        .flat_map(str::parse::<Square>)
        .map(|square| grid.at(square));
    if let Some(from) = squares.next() {
        for to in squares {
            let start = from + (to - from).normalize() * grid.pitch * 0.42;
            document.arrow(Line::new(start, to), grid.pitch * 0.1);
        }
    }
    grid
}
