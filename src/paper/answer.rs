//! A puzzle's answer, drawn on its board and said in a sentence.

use kurbo::{Arc, BezPath, Circle, Line, Point, Rect, Shape, Vec2};

use super::Problem;
use super::board::Grid;
use super::document::{Document, Grey};
use super::style::Style;
use crate::rules::{Game, GameKind, History, Leg, Move, Position, Travel, WallSize};
use crate::text::Texts;

/// The radius of the disc that holds a move's number.
const DISC: f64 = 2.1;

struct Step {
    mv: Move,
    route: Vec<Leg>,
    /// It is the solver's, and not a reply.
    is_own: bool,
    is_bonus: bool,
}

fn steps(problem: &Problem) -> Vec<Step> {
    let (rules, start) = (&problem.diagram.rules, &problem.diagram.position);
    let mut history = History::from_position(rules.clone(), *start);
    let played = problem.line.iter().map(|&mv| {
        let is_own = history.mover() == rules.mover(start);
        let is_bonus =
            matches!(history.position(), Position::Eyvan(position) if position.bonus().is_some());
        let route = history.check(mv).expect("the line is legal");
        history.play(mv).expect("the line is legal");
        Step {
            mv,
            route,
            is_own,
            is_bonus,
        }
    });
    played.collect()
}

pub fn sentence(problem: &Problem, texts: &Texts) -> String {
    let parts = steps(problem).into_iter().enumerate().map(
        |(
            index,
            Step {
                mv,
                is_own,
                is_bonus,
                ..
            },
        )| {
            let (what, from, to) = match mv {
                Move::Castle(to) if is_bonus => ("ride", None, Some(to)),
                Move::Castle(to) => ("castle", None, Some(to)),
                Move::Wall(wall) if wall.size == WallSize::Long => ("long", None, None),
                Move::Wall(_) => ("short", None, None),
                Move::TakeWall(_) => ("take", None, None),
                Move::TakeFromHand(_) => ("hand", None, None),
                Move::Pass => ("pass", None, None),
                Move::Step(from, to) => ("step", Some(from), Some(to)),
                Move::Capture(from, to) => ("capture", Some(from), Some(to)),
            };
            let [from, to] = [from, to]
                .map(|square| square.map(|square| square.to_string()).unwrap_or_default());
            let deed = texts.with(
                "answer-deed",
                [
                    ("what", what.into()),
                    ("from", from.into()),
                    ("to", to.into()),
                ],
            );
            let key = match index {
                0 => "answer-first",
                _ if is_own => "answer-then",
                _ => "answer-reply",
            };
            texts.with(key, [("deed", deed.into())])
        },
    );
    let mut sentence = String::from_iter(parts) + ".";
    if !problem.others.is_empty() {
        let others = Vec::from_iter(problem.others.iter().take(4).map(|&mv| texts.notation(mv)));
        let rest = if problem.others.len() > others.len() {
            "…"
        } else {
            ""
        };
        sentence += &format!(
            " {}{rest}",
            texts.with("answer-others", [("moves", others.join(", ").into())])
        );
    }
    sentence
}

/// The solver's moves are black, and the replies grey. Several are numbered.
pub fn draw(document: &mut Document, grid: Grid, problem: &Problem) {
    let (mut moves, pen) = (steps(problem), grid.pitch * 0.11);
    // Several ways round the loops would be a tangle.
    if problem.diagram.rules.kind() == GameKind::Surakarta {
        moves.truncate(1);
    }
    let mut labels = Vec::new();
    for Step {
        mv, route, is_own, ..
    } in &moves
    {
        let ink = if *is_own { Grey::BLACK } else { Grey::MIDDLE };
        let at = match (*mv, &route[..]) {
            (Move::Wall(wall), _) => {
                let bar = grid.wall(wall).inflate(pen * 0.4, pen * 0.4);
                document.fill(&bar, Grey::WHITE);
                document.stroke(&bar, ink, pen * 0.7);
                Some(bar.origin())
            }
            (Move::TakeWall(wall), _) => {
                let cross = Rect::from_center_size(
                    grid.wall(wall).center(),
                    (grid.pitch * 0.55, grid.pitch * 0.55),
                );
                let strokes = [
                    Line::new((cross.x0, cross.y0), (cross.x1, cross.y1)),
                    Line::new((cross.x0, cross.y1), (cross.x1, cross.y0)),
                ];
                outlined(
                    document,
                    &BezPath::from_iter(strokes.iter().flat_map(|line| line.path_elements(0.1))),
                    ink,
                    pen,
                );
                Some(cross.origin())
            }
            (_, []) => None,
            (_, route) => Some(draw_route(document, grid, route, ink, pen)),
        };
        labels.push(at.map(|at| (at, ink)));
    }
    let mut taken = Vec::<Point>::new();
    for (number, label) in (1..).zip(labels).filter(|_| moves.len() > 1) {
        if let Some((mut at, ink)) = label {
            while taken.iter().any(|other| other.distance(at) < 2.0 * DISC) {
                at.y -= DISC / 2.0;
            }
            taken.push(at);
            let disc = Circle::new(at, DISC);
            document.fill(&disc, Grey::WHITE);
            document.stroke(&disc, ink, 0.4);
            document.text(at, &number.to_string(), Style::strong(8.5).centred());
        }
    }
}

fn outlined(document: &mut Document, path: &BezPath, ink: Grey, pen: f64) {
    document.stroke(path, Grey::WHITE, pen * 1.9);
    document.stroke(path, ink, pen);
}

/// Returns a place for its number.
fn draw_route(document: &mut Document, grid: Grid, route: &[Leg], ink: Grey, pen: f64) -> Point {
    let mut points = Vec::from_iter(route.iter().flat_map(|leg| leg_points(grid, leg)));
    points.dedup_by(|one, other| one.distance(*other) < 0.01);
    // It starts at the edge of the piece, and its head takes the end.
    let (start, end) = (points[0], points[points.len() - 1]);
    let direction = (points[1] - start).normalize();
    let back = (points[points.len() - 2] - end).normalize() * pen * 3.2;
    points[0] = start + direction * (grid.pitch * 0.3).min(start.distance(points[1]));
    while points.len() > 1
        && points
            .last()
            .is_some_and(|last| last.distance(end) < back.length())
    {
        points.pop();
    }
    let mut path = BezPath::new();
    path.move_to(points[0]);
    points[1..]
        .iter()
        .chain([&(end + back)])
        .for_each(|&point| path.line_to(point));
    outlined(document, &path, ink, pen);
    let side = Vec2::new(back.y, -back.x) * 0.6;
    let head = kurbo::Triangle::new(end, end + back + side, end + back - side);
    document.stroke(&head, Grey::WHITE, pen * 0.7);
    document.fill(&head, ink);
    start + (direction * 0.45 + Vec2::new(direction.y, -direction.x) * 0.4) * grid.pitch
}

fn leg_points(grid: Grid, leg: &Leg) -> Vec<Point> {
    let (from, to) = (grid.at(leg.from), grid.at(leg.to));
    if leg.travel != Travel::Loop {
        return vec![from, to];
    }
    // A loop goes three quarters round the corner that is nearest to both its mouths.
    let corners = [Point::new(from.x, to.y), Point::new(to.x, from.y)];
    let centre =
        corners[usize::from(corners[1].distance(grid.centre) > corners[0].distance(grid.centre))];
    let (start, radius) = (from - centre, from.distance(centre));
    let sweep = -start.cross(to - centre).signum() * 1.5 * std::f64::consts::PI;
    let arc = Arc::new(centre, (radius, radius), start.atan2(), sweep, 0.0);
    let mut points = Vec::new();
    kurbo::flatten(arc.path_elements(0.01), 0.01, |element| {
        points.extend(element.end_point())
    });
    points
}
