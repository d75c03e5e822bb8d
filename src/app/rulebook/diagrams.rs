//! A small board beside each rule. It plays once when it comes into view, and again when it is
//! pointed at or pressed.

use std::collections::{HashMap, HashSet};

use bevy::prelude::*;
use bevy_egui::egui::{Color32, Rect, Sense, Ui, Vec2, WidgetInfo, WidgetType};

use crate::{
    app::{
        art::Icon,
        board::{BoardPainter, BoardProjection, Demo, Layout, Marks, suggestion},
        widgets::Gui,
    },
    rules::{Game, History},
    rules_file,
};

const SMALL: f32 = 128.0;
const MEDIUM: f32 = 170.0;
const LARGE: f32 = 260.0;
/// Of the card's width.
const MOST_SHARE: f32 = 0.55;
const BADGE_RADIUS: f32 = 12.0;

struct Script {
    /// Of the rule's heading.
    key: &'static str,
    side: f32,
    rules: &'static str,
    position: &'static str,
    /// They hold under every setting of the rule's switches. An illegal one is shown being refused.
    moves: &'static str,
}

const BARE: &str = r#"Eyvan(columns: 4, rows: 4, starts: ("b1", "d4"), goals: (["a4"], ["d1"]), cannons: [], horses: [])"#;
const WITH_CANNON: &str = r#"Eyvan(columns: 4, rows: 4, starts: ("b1", "d4"), goals: (["a4"], ["d1"]), cannons: ["b2"], horses: [])"#;
const WITH_HORSE: &str = r#"Eyvan(columns: 4, rows: 4, starts: ("a1", "d4"), goals: (["a4"], ["d1"]), cannons: [], horses: ["a2"])"#;
const CENTRAL_GOAL: &str = r#"Eyvan(columns: 4, rows: 4, starts: ("b1", "d4"), goals: (["b3"], ["d1"]), cannons: [], horses: [])"#;
const SURAKARTA: &str = "Surakarta()";

const SCRIPTS: [Script; 11] = [
    Script {
        key: "rule-goal",
        side: SMALL,
        rules: CENTRAL_GOAL,
        position: "b1 d4 0/0 0/0 - - - 1 -",
        moves: "b2 d3 b3",
    },
    Script {
        key: "rule-step",
        side: SMALL,
        rules: BARE,
        position: "b1 d4 0/0 0/0 - - - 1 -",
        moves: "b2 d3 c2 d4 c1",
    },
    Script {
        key: "rule-walls",
        side: SMALL,
        rules: BARE,
        position: "b2 d4 1/0 0/1 - - - 1 -",
        moves: "c3h b2hs b3 a2",
    },
    Script {
        key: "rule-jump",
        side: SMALL,
        rules: BARE,
        position: "b1 b2 0/0 0/0 a1vs,b1vs - - 1 -",
        moves: "b3",
    },
    Script {
        key: "rule-cannon",
        side: SMALL,
        rules: WITH_CANNON,
        position: "b1 d4 0/0 0/0 - - - 1 -",
        moves: "b2 d2",
    },
    Script {
        key: "rule-horse",
        side: SMALL,
        rules: WITH_HORSE,
        position: "a1 d4 0/0 0/0 b3h - - 1 -",
        moves: "a2 xb3h",
    },
    Script {
        key: "rule-eyvan-house",
        side: SMALL,
        rules: BARE,
        position: "b1 d4 0/0 0/0 - - - 1 -",
        moves: "b2 c4 b1 d4 b2 c4 b1 d4",
    },
    Script {
        key: "rule-last-stone",
        side: MEDIUM,
        rules: SURAKARTA,
        position: "6/6/6/3x2/2o3/1x2x1 1 0",
        moves: "b1xc2",
    },
    Script {
        key: "rule-stone-step",
        side: MEDIUM,
        rules: SURAKARTA,
        position: "6/4o1/6/6/1x4/6 1 0",
        moves: "b2-b3 e5-d4 b3-c2",
    },
    Script {
        key: "rule-capture",
        side: LARGE,
        rules: SURAKARTA,
        position: "o5/6/1x2o1/1x4/6/6 1 0",
        moves: "b3xe4",
    },
    Script {
        key: "rule-surakarta-house",
        side: MEDIUM,
        rules: SURAKARTA,
        position: "6/6/6/2x3/x5/ox4 1 0",
        moves: "c3-b2",
    },
];

impl Script {
    fn demo(&self) -> Demo {
        const SOUND: &str = "a test plays every script";
        let rules = rules_file::parse(self.rules).expect(SOUND);
        let position = rules.parse_position(self.position).expect(SOUND);
        let start = History::from_position(rules, position);
        let mut game = start.clone();
        let parse = |text| {
            let mv = game.parse_move(text).expect(SOUND);
            game.play(mv).ok();
            mv
        };
        let moves = self.moves.split(' ').map(parse).collect();
        Demo::new(start, moves)
    }
}

/// Those that have been in view, by their keys.
#[derive(Resource, Default)]
pub struct Diagrams {
    demos: HashMap<&'static str, Demo>,
    /// Those that have come far enough into view to play.
    seen: HashSet<&'static str>,
    pointed: Option<&'static str>,
}

pub fn forget(mut diagrams: ResMut<Diagrams>) {
    *diagrams = default();
}

impl Diagrams {
    pub fn advance(&mut self, elapsed: f32, gui: &Gui, is_reduced: bool) {
        for demo in self.demos.values_mut() {
            demo.advance(elapsed, &gui.theme, is_reduced);
        }
    }

    /// Shows nothing for a section that is no rule.
    pub fn show(&mut self, ui: &mut Ui, gui: &Gui, key: &str, is_reduced: bool) {
        let Some(script) = SCRIPTS.iter().find(|script| script.key == key) else {
            return;
        };
        let side = script.side.min(ui.available_width() * MOST_SHARE).round();
        let (rect, mut response) = ui.allocate_exact_size(Vec2::splat(side), Sense::click());
        gui.forgive_slip(&mut response);
        gui.mark_focus(ui, &response);
        gui.register(ui, key, &response);
        response.widget_info(|| WidgetInfo::labeled(WidgetType::Button, true, gui.texts.get(key)));
        if !ui.is_rect_visible(rect) {
            return;
        }
        let was_pointed = self
            .pointed
            .take_if(|&mut pointed| pointed == key)
            .is_some();
        if response.hovered() {
            self.pointed = Some(script.key);
        }
        let comes_into_view =
            ui.clip_rect().contains(rect.center()) && self.seen.insert(script.key);
        let is_noticed = comes_into_view || (response.hovered() && !was_pointed);
        let demo = self
            .demos
            .entry(script.key)
            .or_insert_with(|| script.demo());
        if response.clicked() || (is_noticed && !is_reduced && !demo.is_playing()) {
            demo.play();
        }
        if demo.is_playing() {
            gui.ctx.request_repaint();
        }
        paint(ui, gui, key, rect, demo, is_reduced);
    }
}

/// At rest, and with reduced motion, an arrow shows the next move.
fn paint(ui: &Ui, gui: &Gui, name: &str, rect: Rect, demo: &mut Demo, is_reduced: bool) {
    let pieces = demo.pieces();
    let pixels = gui.ctx.pixels_per_point();
    let resolution = (rect.width() / 2.0 / Layout::of(demo.rules().game()).half.x * pixels)
        .floor()
        .max(1.0);
    let painter = ui.painter_at(rect);
    let board = BoardPainter {
        name,
        painter: &painter,
        outfits: default(),
        gui,
        projection: &BoardProjection::Flat {
            centre: rect.center(),
            scale: resolution / pixels,
            flipped: false,
        },
        rules: demo.rules(),
        resolution,
    };
    let marks = match demo.next_move() {
        Some(mv) if is_reduced || !demo.is_playing() => {
            suggestion(demo.rules().history().clone(), mv, &gui.theme)
        }
        _ => Marks::default(),
    };
    board.board();
    board.contents(&marks, demo.effects(), pieces);
    if !demo.is_playing() {
        let centre = rect.right_bottom() - Vec2::splat(BADGE_RADIUS + 2.0);
        painter.circle_filled(centre, BADGE_RADIUS + 1.5, Color32::WHITE);
        painter.circle_filled(centre, BADGE_RADIUS, gui.colour(|menu| menu.accent));
        let icon = Rect::from_center_size(centre, Vec2::splat(BADGE_RADIUS * 1.3));
        gui.paint_icon(
            &painter,
            icon,
            Icon::Play,
            gui.colour(|menu| menu.on_accent),
        );
    }
}

#[cfg(test)]
mod tests {
    use std::sync::Arc;

    use super::*;
    use crate::{rules::Reason, theme};

    #[test]
    fn every_diagram_shows_its_rule_and_ends_where_it_began() {
        let theme = Arc::new(theme::standard());
        for script in &SCRIPTS {
            let mut demo = script.demo();
            let mut last = demo.rules().history().clone();
            demo.play();
            for _ in 0..1000 {
                demo.advance(0.05, &theme, false);
                if demo.is_playing() {
                    last = demo.rules().history().clone();
                }
            }
            assert!(!demo.is_playing() && demo.rules().history().moves().is_empty());
            let (refused, end) = match script.key {
                "rule-walls" => (1, None),
                "rule-goal" => (0, Some(Reason::Goal)),
                "rule-eyvan-house" => (0, Some(Reason::Repetition)),
                "rule-last-stone" => (0, Some(Reason::NoStones)),
                "rule-surakarta-house" => (0, Some(Reason::NoMove)),
                _ => (0, None),
            };
            assert_eq!(
                (
                    last.moves().len() + refused,
                    last.verdict().map(|verdict| verdict.reason)
                ),
                (script.moves.split(' ').count(), end),
                "{}",
                script.key
            );
        }
    }
}
