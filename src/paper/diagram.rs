//! A position with all that is needed to solve it: coordinates, what each side holds and has
//! spent, who is to move, and the task.

use kurbo::{BezPath, Point, Rect, Size};

use super::board::Grid;
use super::document::{Document, Mark};
use super::style::Style;
use crate::rules::{
    ByPlayer, Eyvan, EyvanSpec, Figure, Game, Player, Position, Ruleset, Square, Stalled, Surakarta,
};
use crate::storage::FileError;
use crate::text::Texts;

/// It leaves the board room.
const MOST_TASK_LINES: usize = 3;
const MOST_TASK_LETTERS: usize = 400;
const COORDINATE_POINTS: f64 = 7.5;
const COORDINATE_ROOM: f64 = 4.0;
const TOKEN: f64 = 4.5;

#[derive(Clone, Debug)]
pub struct Diagram {
    pub rules: Ruleset,
    pub position: Position,
    pub names: ByPlayer<String>,
    pub task: String,
}

/// The places that the words have left for the board and for a piece beside each name.
pub struct Placement {
    pub board: Rect,
    pub tokens: ByPlayer<Rect>,
    grid: Grid,
}

impl Diagram {
    /// It fits a sixth of a page.
    pub const SIZE: Size = Size::new(88.0, 70.0);

    pub(super) fn on_paper(
        rules: Ruleset,
        position: Position,
        task: String,
        texts: &Texts,
    ) -> Self {
        Self {
            rules,
            position,
            names: ByPlayer([texts.get("side-white"), texts.get("side-black")]),
            task,
        }
    }

    /// The outlines of the words alone, to be filled by the non-zero rule, round a board of `extent`
    /// pitches that somebody else draws. Any warning of missing letters comes last.
    pub fn words_alone(
        &self,
        extent: Size,
        texts: &'static Texts,
    ) -> (BezPath, Placement, Option<FileError>) {
        let mut document = Document::new(String::new(), texts);
        let placement = self.words(&mut document, Self::SIZE.to_rect(), extent);
        let letters = document.pages()[0].iter().filter_map(|mark| match mark {
            Mark::Text(text) => Some(document.outline(text)),
            Mark::Fill(..) | Mark::Stroke(..) => None,
        });
        (
            letters.flatten().collect(),
            placement,
            document.missing_letters(),
        )
    }

    pub(super) fn draw(&self, document: &mut Document, area: Rect) {
        let placement = self.words(document, area, Grid::extent(&self.rules));
        document.position(placement.grid, &self.rules, &self.position);
        for player in Player::BOTH {
            let centre = placement.tokens[player].center();
            document.piece(centre, TOKEN, self.rules.kind(), player);
        }
    }

    fn words(&self, document: &mut Document, area: Rect, extent: Size) -> Placement {
        const SIDE_WIDTH: f64 = 23.0;
        let top = self.heading(document, area);
        let (left, right) = (area.x0 + COORDINATE_ROOM, area.x1 - SIDE_WIDTH - 2.0);
        let room = Rect::new(left, top + 1.0, right, area.y1 - COORDINATE_ROOM);
        let grid = Grid::fit(&self.rules, extent, room);
        document.coordinates(grid, COORDINATE_POINTS);

        // Each side's facts stand at its own end of the board.
        let (x, texts) = (grid.bounds().x1 + 2.0, document.texts);
        let width = area.x1 - x;
        let style = Style::plain(7.5).within(width);
        let tokens = ByPlayer::from_fn(|player| {
            let facts = self.facts(player, texts);
            let lines = facts.iter().flat_map(|fact| document.wrap(fact, style));
            let lines = Vec::from_iter(lines);
            let most_height = room.height() / 2.0 - TOKEN - 2.0;
            let spacing = style.line_height().min(most_height / lines.len() as f64);
            let style = style.scaled(spacing / style.line_height());
            let y = match player {
                Player::One => room.y1 - TOKEN - 1.0 - spacing * lines.len() as f64,
                Player::Two => room.y0,
            };
            let token = Rect::from_origin_size((x, y), (TOKEN, TOKEN));
            let name = Style::strong(8.0).within(width - TOKEN - 1.2);
            document.text(
                (token.x1 + 1.2, token.center().y),
                &self.names[player],
                name,
            );
            for (index, line) in lines.iter().enumerate() {
                document.text(
                    (x, token.y1 + 1.0 + spacing * (index as f64 + 0.5)),
                    line,
                    style,
                );
            }
            token
        });
        Placement {
            board: grid.bounds(),
            tokens,
            grid,
        }
    }

    /// Returns its bottom.
    fn heading(&self, document: &mut Document, area: Rect) -> f64 {
        let task = String::from_iter(self.task.chars().take(MOST_TASK_LETTERS));
        let strong = Style::strong(9.5).within(area.width());
        let mut sizes = [1.0, 0.85, 0.75]
            .map(|share| strong.scaled(share))
            .into_iter();
        let style = sizes.find(|&style| document.wrap(&task, style).len() < MOST_TASK_LINES);
        let style = style.unwrap_or(strong.scaled(0.7));
        let mut lines = document.wrap(&task, style);
        if lines.len() > MOST_TASK_LINES {
            lines.truncate(MOST_TASK_LINES);
            lines[MOST_TASK_LINES - 1].push('…');
        }
        let mut y = area.y0;
        for line in lines {
            document.text((area.x0, y + style.line_height() / 2.0), &line, style);
            y += style.line_height();
        }
        let texts = document.texts;
        let plain = Style::plain(8.5).within(area.width());
        y = document.paragraph((area.x0, y), &self.turn(texts), plain);
        let rules = self.own_rules(texts).join(" ");
        document.paragraph(Point::new(area.x0, y), &rules, plain.scaled(0.75))
    }

    fn mover(&self) -> Option<Player> {
        let is_over = self.rules.decided(&self.position).is_some();
        (!is_over).then(|| self.rules.mover(&self.position))
    }

    pub(super) fn turn(&self, texts: &Texts) -> String {
        let Some(mover) = self.mover() else {
            return texts.get("refusal-game-over");
        };
        let name = self.names[mover].as_str();
        let turn = texts.with("turn", [("name", name.into())]);
        match self.position {
            Position::Eyvan(position) => match position.bonus() {
                Some(Figure::Cannon) => texts.with("diagram-cannon", [("name", name.into())]),
                Some(Figure::Horse) => texts.with("diagram-horse", [("name", name.into())]),
                None => turn,
            },
            Position::Surakarta(position) if position.quiet_moves() > 0 => {
                let quiet = texts.with("quiet-limit", [("count", position.quiet_moves().into())]);
                format!("{turn} · {quiet}")
            }
            Position::Surakarta(_) => turn,
        }
    }

    /// The rules that differ from the box's and that the board does not show.
    fn own_rules(&self, texts: &Texts) -> Vec<String> {
        match &self.rules {
            Ruleset::Eyvan(game) => {
                let has_figures =
                    !(game.spec().cannons.is_empty() && game.spec().horses.is_empty());
                let sentences = |spec: &EyvanSpec| {
                    let mut all = vec![texts.switch(spec.jump), texts.switch(spec.wall_directions)];
                    if has_figures {
                        all.push(texts.switch(spec.cannon_ride));
                        all.push(texts.switch(spec.horse_wall));
                        all.push(texts.switch(spec.figure_use));
                    }
                    all
                };
                let (mut own, boxed) = (sentences(game.spec()), sentences(&EyvanSpec::default()));
                own.retain(|sentence| !boxed.contains(sentence));
                own
            }
            Ruleset::Surakarta(game) => {
                let (spec, boxed) = (game.spec(), Surakarta::default());
                let is_boxed =
                    spec.stalled == Stalled::Draw && spec.quiet_limit == boxed.spec().quiet_limit;
                Vec::from_iter((!is_boxed).then(|| texts.rules_summary(&self.rules)))
            }
        }
    }

    pub(super) fn facts(&self, player: Player, texts: &Texts) -> Vec<String> {
        match (&self.rules, &self.position) {
            (Ruleset::Eyvan(game), Position::Eyvan(position)) => {
                let hand = position.hand(player);
                let mut facts = vec![
                    texts.with("long-walls", [("count", hand.long.into())]),
                    texts.with("short-walls", [("count", hand.short.into())]),
                ];
                let is_spent = |square| position.has_spent(player, square);
                facts.extend(spent(game, is_spent, texts));
                // A castle hides what it stands on.
                let castle = position.castle(player);
                facts.extend(game.figure(castle).map(|figure| match figure {
                    Figure::Cannon => texts.get("diagram-on-cannon"),
                    Figure::Horse => texts.get("diagram-on-horse"),
                }));
                facts
            }
            (_, Position::Surakarta(position)) => {
                let count = position.stones(player).count();
                vec![texts.with("holding-stones", [("count", count.into())])]
            }
            (_, Position::Eyvan(_)) => unreachable!("a position goes with its own rules"),
        }
    }
}

/// `None` on a board without figures.
fn spent(game: &Eyvan, is_spent: impl Fn(Square) -> bool, texts: &Texts) -> Option<String> {
    let EyvanSpec {
        cannons, horses, ..
    } = game.spec();
    let kinds = [("diagram-cannons", cannons), ("diagram-horses", horses)];
    let lists = kinds.into_iter().filter_map(|(key, squares)| {
        let spent = squares.iter().filter(|&&square| is_spent(square));
        let spent = Vec::from_iter(spent.map(Square::to_string));
        // The figure's name stays on one line with its first square.
        (!spent.is_empty()).then(|| format!("{}\u{a0}{}", texts.get(key), spent.join(" ")))
    });
    match Vec::from_iter(lists).join(", ") {
        _ if cannons.is_empty() && horses.is_empty() => None,
        none if none.is_empty() => Some(texts.get("diagram-none-spent")),
        list => Some(texts.with("diagram-spent", [("figures", list.into())])),
    }
}
