//! Eyvan on the board: castles, walls, props, spent figures and the shortest ways.

use bevy::prelude::*;
use bevy_egui::egui::Color32;

use super::{
    GameBoard, Layout, Piece, Pose, Spot, Words, layout::facing, mark_painter::MarkPainter,
    marks::Label, pieces::Placement, words::edges,
};
use crate::{
    app::{
        art::{Prop, Side, Stride, pixels::colour},
        table::Rules,
    },
    players::Helpers,
    rules::{
        Eyvan, EyvanPosition, Figure, Game, Move, Outcome, Player, Reason, Square, Wall, WallSize,
    },
    text::Texts,
};

/// From a figure's middle to a player's token, along both axes.
const TOKEN_OFFSET: f32 = 0.27;
/// The two ways lie this far either side of the squares' middles, so that both show.
const PATH_OFFSET: f32 = 0.09;
/// From a castle to the prop beside it, which keeps clear of the squares that can be chosen.
const BESIDE: Vec2 = Vec2::new(0.6, -0.54);
const BONUS_SCALE: f32 = 0.9;
const FLAG_DISTANCE: f32 = 0.85;
const GATE_SCALE: f32 = 1.2;
const FLAG_SCALE: f32 = 1.6;
/// Of a castle that stands in its gate.
const HOME_SCALE: f32 = 0.75;

pub struct EyvanBoard<'a> {
    pub rules: &'a Rules,
    pub game: &'a Eyvan,
    pub position: &'a EyvanPosition,
}

impl EyvanBoard<'_> {
    /// Whose castle has moved onto its goal. One that the editor puts there has won nothing.
    fn home_player(&self) -> Option<Player> {
        let history = self.rules.history();
        let verdict = history.verdict()?;
        match (verdict.outcome, verdict.reason) {
            (Outcome::Win(winner), Reason::Goal) if history.cursor() > 0 => Some(winner),
            _ => None,
        }
    }

    fn props(&self, layout: &Layout) -> Vec<Placement> {
        let player = self.home_player().unwrap_or(self.rules.mover());
        let (square, side) = (self.position.castle(player), self.rules.sides()[player]);
        let castle = Pose::on_floor(layout.square(square));
        let inwards = if castle.at.x > 0.0 { -1.0 } else { 1.0 };
        let beside = |offset: Vec2, scale| {
            castle
                .moved(offset * Vec2::new(inwards, facing(player)))
                .turned((Vec2::X * inwards).to_angle())
                .scaled(scale)
        };
        let props = match self.rules.bonus() {
            Some(Figure::Cannon) => vec![(Prop::Cannon(side), beside(BESIDE, BONUS_SCALE))],
            Some(Figure::Horse) => {
                vec![(
                    Prop::Horse(side, Stride::Standing),
                    beside(BESIDE, BONUS_SCALE),
                )]
            }
            None if self.home_player().is_some() => vec![
                (Prop::Gate(side), castle.scaled(GATE_SCALE)),
                (
                    Prop::Flag(side),
                    beside(Vec2::X * FLAG_DISTANCE, FLAG_SCALE),
                ),
            ],
            None => Vec::new(),
        };
        let place = |(prop, pose)| Placement {
            piece: Piece::Prop(prop),
            spot: Spot::Square(square),
            pose,
        };
        props.into_iter().map(place).collect()
    }
}

impl GameBoard for EyvanBoard<'_> {
    fn placements(&self, layout: &Layout) -> Vec<Placement> {
        let mut all = self.props(layout);
        for wall in self.laid_walls() {
            all.push(Placement {
                piece: Piece::Wall(wall.size),
                spot: Spot::Groove(wall),
                pose: layout.wall(wall),
            });
        }
        for player in Player::BOTH {
            let mut castle =
                Placement::on_square(Piece::Castle(player), self.position.castle(player), layout);
            if self.home_player() == Some(player) {
                castle.pose.scale = HOME_SCALE;
            }
            all.push(castle);
            for size in WallSize::BOTH {
                let count = self.walls_in_hand(player, size);
                all.extend((0..count).map(|index| Placement {
                    piece: Piece::Wall(size),
                    spot: Spot::Tray(player, index),
                    pose: layout.rack_slot(player, size, index, count),
                }));
            }
        }
        all
    }

    fn piece(&self, player: Player) -> Piece {
        Piece::Castle(player)
    }

    fn squares_of(&self, player: Player) -> Vec<Square> {
        vec![self.position.castle(player)]
    }

    fn move_between(&self, _from: Square, to: Square) -> Move {
        Move::Castle(to)
    }

    fn holding(&self, player: Player, texts: &Texts) -> String {
        let hand = self.position.hand(player);
        texts.with(
            "holding-walls",
            [("long", hand.long.into()), ("short", hand.short.into())],
        )
    }

    fn describe(&self, square: Square, words: &Words) -> Vec<String> {
        let texts = words.gui.texts;
        let mut parts = Vec::from_iter(
            self.owner(square)
                .map(|one| words.of(one, "said-castle", [])),
        );
        parts.extend(
            self.game
                .figure(square)
                .map(|figure| texts.get(figure_key(figure))),
        );
        for player in words.players() {
            if self.position.has_spent(player, square) {
                parts.push(words.of(player, "said-spent", []));
            }
            if self.game.is_goal(player, square) {
                parts.push(words.of(player, "said-goal", []));
            }
        }
        let shut = self.laid_walls().into_iter().filter_map(|wall| {
            let (step, squares) = edges(wall);
            let behind = square.offset(-step.x as i8, -step.y as i8);
            let is_beyond = behind.is_some_and(|behind| squares.contains(&behind));
            squares
                .contains(&square)
                .then_some(step)
                .or(is_beyond.then_some(-step))
        });
        let mut sides = Vec::from_iter(shut.map(|step| words.side(step)));
        sides.sort_unstable();
        if !sides.is_empty() {
            let sides = sides
                .into_iter()
                .map(|side| texts.with("said-side", [("side", side.into())]));
            parts.push(texts.with(
                "said-shut",
                [
                    ("count", sides.len().into()),
                    ("sides", words.list(sides).into()),
                ],
            ));
        }
        if parts.is_empty() {
            parts.push(texts.get("said-empty"));
        }
        parts
    }

    fn describe_pieces(&self, player: Player, words: &Words) -> String {
        let square = self.position.castle(player).to_string();
        words.of(player, "said-castle-at", [("square", square.into())])
    }

    fn describe_board(&self, words: &Words) -> Vec<String> {
        let layout = Layout::of(self.rules.game());
        let mut said = Vec::from(words.players().map(|player| {
            let goals = layout
                .squares()
                .filter(|&one| self.game.is_goal(player, one));
            words.of(
                player,
                "said-goals",
                [("squares", words.list(goals).into())],
            )
        }));
        for (figure, key) in [
            (Figure::Cannon, "said-cannons"),
            (Figure::Horse, "said-horses"),
        ] {
            let squares = layout
                .squares()
                .filter(|&one| self.game.figure(one) == Some(figure));
            said.push(
                words
                    .gui
                    .texts
                    .with(key, [("squares", words.list(squares).into())]),
            );
        }
        said
    }

    fn describe_prospects(&self, player: Player, words: &Words) -> String {
        let way = self.game.shortest_path(self.position, player);
        let steps = way.iter().skip(1);
        words.of(
            player,
            "said-way",
            [
                ("count", steps.len().into()),
                ("squares", words.list(steps).into()),
            ],
        )
    }

    fn describe_walls(&self, words: &Words) -> Vec<String> {
        let (texts, walls) = (words.gui.texts, self.laid_walls());
        let mut said = Vec::from_iter(walls.is_empty().then(|| texts.get("said-no-walls")));
        for size in WallSize::BOTH {
            let of_size = walls.iter().filter(|wall| wall.size == size);
            let grooves = Vec::from_iter(of_size.map(|&wall| words.groove(wall))).join("; ");
            if !grooves.is_empty() {
                said.push(texts.with(
                    "said-walls",
                    [
                        ("size", size.to_string().into()),
                        ("grooves", grooves.into()),
                    ],
                ));
            }
        }
        said.extend(words.players().map(|player| {
            let hand = self.position.hand(player);
            words.of(
                player,
                "said-hand",
                [("long", hand.long.into()), ("short", hand.short.into())],
            )
        }));
        said
    }

    fn mark_helpers(&self, painter: &mut MarkPainter, helpers: Helpers) {
        if !helpers.show_paths {
            return;
        }
        for (player, aside) in [(Player::One, -PATH_OFFSET), (Player::Two, PATH_OFFSET)] {
            let path = self.game.shortest_path(self.position, player);
            let points: Vec<_> = path
                .into_iter()
                .map(|square| painter.layout.square(square) + aside)
                .collect();
            let own = painter.rules.sides()[player].colour(painter.theme);
            painter
                .marks
                .line(points.clone(), 0.13, colour(own.offset(0.7)));
            painter.marks.line(points.clone(), 0.08, colour(own));
            // A dot for each step, to count.
            for &point in &points[1..] {
                painter.marks.disc(point, 0.135, colour(own.offset(0.7)));
                painter.marks.disc(point, 0.11, colour(own));
            }
        }
    }

    /// Both shortest ways, each with its length at its goal.
    fn mark_facts(&self, painter: &mut MarkPainter) {
        let ways = Helpers {
            show_paths: true,
            ..default()
        };
        self.mark_helpers(painter, ways);
        for (player, aside) in [(Player::One, -PATH_OFFSET), (Player::Two, PATH_OFFSET)] {
            if let [_, steps @ ..] = &self.game.shortest_path(self.position, player)[..]
                && let Some(&goal) = steps.last()
            {
                let own = painter.rules.sides()[player].colour(painter.theme);
                painter.marks.labels.push(Label {
                    at: painter.layout.square(goal) + aside,
                    text: steps.len().to_string(),
                    fill: own,
                    is_large: true,
                });
            }
        }
    }

    /// The steps that the opponent loses, less those that the mover does. A dot is a place that changes
    /// nothing. They are shown even for a mover who has no such wall left.
    fn mark_wall_places(&self, painter: &mut MarkPainter, size: WallSize) {
        let (mut start, mover) = (*self.position, self.rules.mover());
        (start.bonus, start.hands[mover][size]) = (None, 1);
        let lead = |position: &EyvanPosition| {
            let way = |player| {
                self.game
                    .shortest_path(position, player)
                    .len()
                    .cast_signed()
            };
            way(mover.opponent()) - way(mover)
        };
        for wall in self.game.legal_walls(&start).iter() {
            let gain = lead(&self.game.play_unchecked(&start, Move::Wall(wall))) - lead(&start);
            let (at, colours) = (
                painter.layout.click_place(wall).truncate(),
                &painter.theme.marks,
            );
            let tone = match gain.signum() {
                _ if wall.size != size => continue,
                1 => colours.legal,
                -1 => colours.refusal,
                _ => {
                    painter.marks.disc(at, 0.04, colour(colours.coordinates));
                    continue;
                }
            };
            painter.label(at, format!("{gain:+}"), tone);
        }
    }

    /// A player's token, in their side's shape, is crossed out in a corner of each figure they
    /// spent.
    fn mark_position(&self, painter: &mut MarkPainter) {
        for (player, corner) in [(Player::One, -TOKEN_OFFSET), (Player::Two, TOKEN_OFFSET)] {
            for square in painter
                .layout
                .squares()
                .filter(|&square| self.position.has_spent(player, square))
            {
                let (at, side) = (
                    painter.layout.square(square) + corner,
                    painter.rules.sides()[player],
                );
                let own = side.colour(painter.theme);
                for (reach, fill) in [(0.18, Color32::WHITE), (0.15, colour(own))] {
                    match side {
                        Side::First => painter.marks.disc(at, reach, fill),
                        Side::Second => {
                            painter.marks.patch(
                                Rect::from_center_half_size(at, Vec2::splat(reach - 0.015)),
                                fill,
                            );
                        }
                    }
                }
                painter.marks.cross(
                    at,
                    0.07,
                    if own.is_dark() {
                        Color32::WHITE
                    } else {
                        Color32::BLACK
                    },
                );
            }
        }
    }

    fn castle(&self, player: Player) -> Option<Square> {
        Some(self.position.castle(player))
    }

    fn landmarks(&self, layout: &Layout) -> Vec<Square> {
        let mover = self.rules.mover();
        let goals = layout
            .squares()
            .filter(|&square| self.game.is_goal(mover, square));
        goals
            .chain([self.position.castle(mover.opponent())])
            .collect()
    }

    fn laid_walls(&self) -> Vec<Wall> {
        self.game.walls(self.position)
    }

    fn walls_in_hand(&self, player: Player, size: WallSize) -> u8 {
        self.position.hand(player)[size]
    }
}

fn figure_key(figure: Figure) -> &'static str {
    match figure {
        Figure::Cannon => "said-cannon",
        Figure::Horse => "said-horse",
    }
}
