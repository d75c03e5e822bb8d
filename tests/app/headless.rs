//! The whole game without a window. Time is the frame count, and every frame is checked.

use std::{
    collections::VecDeque,
    path::{Path, PathBuf},
    sync::Arc,
    time::{Duration, Instant},
};

use bevy::{prelude::*, time::TimeUpdateStrategy};
use bevy_egui::egui::{self, Event, Key, PointerButton, Pos2, Shape, TouchPhase};
use clap::Parser;
use eyvan::{
    app::{
        self,
        board::{AnyPiece, Piece, Prop, Spot},
        launch::{Launch, Options},
        platform::{Inbox, Incoming},
        table::{GamePosition, Practice, Rules, Table, TableMode},
        trace::Trace,
        widgets::{Gui, ScreenReader},
    },
    rules::{Player, Position, WallSize},
    saved_games,
    school::class_list::workbook,
    storage::Folders,
};

use crate::{
    listener::Listener,
    script::{Pixel, Screen, Script},
};

const PATIENCE: Duration = Duration::from_secs(60);
const FRAME: Duration = Duration::from_millis(100);

pub struct Headless {
    pub app: App,
    pub size: egui::Vec2,
    /// Whether the pointer is a finger, which is not there between touches.
    pub is_finger: bool,
    /// All the text of the last frame.
    pub text: String,
    /// Each text of the last frame as it was laid out.
    pub galleys: Vec<Arc<egui::Galley>>,
    pub clipboard: String,
    /// Whether something drawn by egui has asked for another frame.
    pub wants_repaint: bool,
    pub lines: VecDeque<String>,
    pub listener: Listener,
    pointer: Pos2,
    is_down: bool,
    frames: u32,
}

pub type Game = Script<Headless>;

/// In English, with these arguments.
pub fn prepare(home: &Path, arguments: &[&str]) -> Launch {
    workbook::READER.get_or_init(|| env!("CARGO_BIN_EXE_eyvan").into());
    let language: &[&str] = if arguments.contains(&"--lang") {
        &[]
    } else {
        &["--lang", "en"]
    };
    let options = Options::parse_from([&["eyvan", "--trace"], language, arguments].concat());
    Launch::new(options, Folders::at(home.into())).unwrap()
}

pub fn launch(home: &Path, arguments: &[&str]) -> Game {
    let mut app = app::headless(prepare(home, arguments));
    app.insert_resource(TimeUpdateStrategy::ManualDuration(FRAME));
    let (text, galleys, clipboard, lines, pointer) = Default::default();
    let size = egui::vec2(1100.0, 700.0);
    Script::new(Headless {
        app,
        size,
        is_finger: false,
        text,
        galleys,
        clipboard,
        wants_repaint: false,
        lines,
        listener: default(),
        pointer,
        is_down: false,
        frames: 0,
    })
}

pub fn saved_games(home: &Path) -> Vec<PathBuf> {
    saved_games::list(&Folders::at(home.into()))
        .into_iter()
        .map(|game| game.path)
        .collect()
}

impl Headless {
    pub fn get<T: Resource>(&self) -> &T {
        self.app.world().resource()
    }

    pub fn send(&mut self, message: impl Message) {
        self.app.world_mut().write_message(message);
        self.frame(Vec::new());
    }

    pub fn frame(&mut self, events: Vec<Event>) {
        let ctx = self.get::<Gui>().ctx.clone();
        self.frames += 1;
        let screen_rect = Some(egui::Rect::from_min_size(
            Pos2::ZERO,
            self.size / ctx.zoom_factor(),
        ));
        let time = Some((FRAME * self.frames).as_secs_f64());
        ctx.begin_pass(egui::RawInput {
            screen_rect,
            time,
            events,
            max_texture_side: Some(8192),
            ..default()
        });
        self.app.update();
        let output = ctx.end_pass();
        self.wants_repaint = ctx.has_requested_repaint();
        let texts = output.shapes.iter().filter_map(|clipped| {
            if let Shape::Text(text) = &clipped.shape {
                Some(text.galley.clone())
            } else {
                None
            }
        });
        self.galleys = texts.collect();
        self.text = self
            .galleys
            .iter()
            .map(|galley| galley.text())
            .collect::<Vec<_>>()
            .join("\n");
        for command in output.platform_output.commands {
            if let egui::OutputCommand::CopyText(text) = command {
                self.clipboard = text;
            }
        }
        self.lines
            .extend(self.app.world_mut().resource_mut::<Trace>().take_lines());
        if let Some(update) = self
            .app
            .world_mut()
            .resource_mut::<ScreenReader>()
            .update
            .take()
        {
            self.listener.follow(update);
        }
        assert!(!self.text.contains('⟦'), "a text is missing: {}", self.text);
        self.assert_entities_match();
    }

    pub fn run(&mut self, frames: u32) {
        (0..frames).for_each(|_| self.frame(Vec::new()));
    }

    /// For what another thread brings about.
    pub fn run_until(&mut self, what: &str, is_done: impl Fn(&Self) -> bool) {
        let start = Instant::now();
        for frames in 0.. {
            if is_done(self) {
                return;
            }
            assert!(
                start.elapsed() < PATIENCE,
                "waited in vain for {what}; the screen says:\n{}",
                self.text
            );
            if frames > 30 {
                std::thread::sleep(Duration::from_millis(5));
            }
            self.frame(Vec::new());
        }
    }

    fn assert_entities_match(&mut self) {
        let mut query = self
            .app
            .world_mut()
            .query_filtered::<(AnyPiece, &Spot), Without<Prop>>();
        let pieces = query
            .iter(self.app.world())
            .filter(|piece| *piece.1 != Spot::Gone);
        let mut found: Vec<_> = pieces
            .map(|(kinds, spot)| format!("{:?}", (Piece::from(kinds), spot)))
            .collect();
        let expected = if *self.get::<State<TableMode>>() == TableMode::Empty {
            Vec::new()
        } else {
            pieces_of(self.get())
        };
        let mut expected: Vec<_> = expected.iter().map(|piece| format!("{piece:?}")).collect();
        found.sort();
        expected.sort();
        assert_eq!(found, expected);
    }

    /// One frame, in which these touches happen. Each has its id first.
    pub fn touch(&mut self, touches: &[(u64, TouchPhase, Pixel)]) {
        let event = |&(id, phase, at)| touch_event(id, phase, self.to_points(at));
        self.frame(touches.iter().map(event).collect());
    }

    fn to_points(&self, [x, y]: Pixel) -> Pos2 {
        egui::pos2(x as f32, y as f32) / self.get::<Gui>().ctx.pixels_per_point()
    }

    /// Moves the pointer within the frame of the next press.
    pub fn jump_to(&mut self, at: Pixel) {
        self.pointer = self.to_points(at);
    }
}

fn touch_event(id: u64, phase: TouchPhase, pos: Pos2) -> Event {
    Event::Touch {
        device_id: egui::TouchDeviceId(0),
        id: egui::TouchId(id),
        phase,
        pos,
        force: None,
    }
}

fn pieces_of(rules: &Rules) -> Vec<(Piece, Spot)> {
    let mut pieces = Vec::new();
    for player in Player::BOTH {
        match rules.position() {
            Position::Eyvan(position) => {
                pieces.push((Piece::Castle(player), Spot::Square(position.castle(player))));
                for size in WallSize::BOTH {
                    pieces.extend(
                        (0..position.hand(player)[size])
                            .map(|index| (Piece::Wall(size), Spot::Tray(player, index))),
                    );
                }
            }
            Position::Surakarta(position) => {
                let places = position
                    .stones(player)
                    .map(Spot::Square)
                    .chain((0..).map(|index| Spot::Tray(player.opponent(), index)));
                let Position::Surakarta(start) = &rules.history().positions()[0] else {
                    unreachable!()
                };
                pieces.extend(
                    places
                        .take(start.stones(player).count())
                        .map(|spot| (Piece::Stone(player), spot)),
                );
            }
            _ => unreachable!(),
        }
    }
    if let GamePosition::Eyvan(game, position) = rules.game_position() {
        pieces.extend(
            game.walls(position)
                .into_iter()
                .map(|wall| (Piece::Wall(wall.size), Spot::Groove(wall))),
        );
    }
    pieces
}

impl Screen for Headless {
    fn point(&mut self, at: Pixel) {
        self.jump_to(at);
        if !self.is_finger {
            self.frame(vec![Event::PointerMoved(self.pointer)]);
        } else if self.is_down {
            self.frame(vec![touch_event(0, TouchPhase::Move, self.pointer)]);
        }
    }

    fn button(&mut self, pressed: bool) {
        self.is_down = pressed;
        if !self.is_finger {
            let click = Event::PointerButton {
                pos: self.pointer,
                button: PointerButton::Primary,
                pressed,
                modifiers: default(),
            };
            self.frame(vec![Event::PointerMoved(self.pointer), click]);
        } else if pressed {
            self.frame(vec![touch_event(0, TouchPhase::Start, self.pointer)]);
        } else {
            self.frame(vec![touch_event(0, TouchPhase::End, self.pointer)]);
            // The pointer leaves with the finger, a frame later.
            self.run(1);
        }
    }

    fn key(&mut self, name: &str) {
        let modifiers = if name.starts_with("ctrl+") {
            egui::Modifiers::COMMAND
        } else {
            default()
        };
        let key = Key::from_name(name.trim_start_matches("ctrl+")).unwrap();
        for pressed in [true, false] {
            self.frame(vec![Event::Key {
                key,
                physical_key: None,
                pressed,
                repeat: false,
                modifiers,
            }]);
        }
    }

    fn line(&mut self) -> String {
        self.run_until("the trace", |game| !game.lines.is_empty());
        self.lines.pop_front().unwrap()
    }
}

impl Game {
    /// Lets a few frames pass, and reads whatever the trace has said.
    pub fn catch_up(&mut self) {
        self.screen.run(4);
        while let Some(line) = self.screen.lines.pop_front() {
            self.note(line);
        }
    }

    /// For a button that another thread's work brings.
    pub fn wait_for_target(&mut self, name: &str) {
        while !self.targets.contains_key(name) {
            self.wait("settled");
        }
    }

    pub fn press(&mut self, names: &str) {
        for name in names.split(' ') {
            self.click(name);
            self.catch_up();
        }
    }

    /// With this many frames between the first release and the second press.
    pub fn double_click(&mut self, name: &str, frames: u32) {
        self.click(name);
        self.screen.run(frames);
        self.screen.button(true);
        self.screen.button(false);
        self.screen.run(10);
        self.catch_up();
    }

    pub fn paste(&mut self, record: &str) {
        self.receive(Incoming::Text(record.into()));
    }

    /// Hands it over as the desktop does with what is pasted or dropped.
    pub fn receive(&mut self, incoming: Incoming) {
        self.screen
            .app
            .world_mut()
            .resource_mut::<Inbox>()
            .0
            .push(incoming);
        self.screen.run(1);
        self.catch_up();
    }

    pub fn practice(&self) -> &Practice {
        self.screen.get::<Table>().practice().unwrap()
    }

    pub fn resize(&mut self, width: f32, height: f32) {
        self.screen.size = egui::vec2(width, height);
        self.screen.run(4);
        self.catch_up();
    }

    pub fn rules(&self) -> &Rules {
        self.screen.get()
    }

    pub fn moves(&self) -> String {
        let history = self.rules().history();
        history.moves()[..history.cursor()]
            .iter()
            .map(ToString::to_string)
            .collect::<Vec<_>>()
            .join(" ")
    }

    #[track_caller]
    pub fn assert_shows(&self, text: &str) {
        assert!(
            self.screen.text.contains(text),
            "{text:?} is not in:\n{}",
            self.screen.text
        );
    }
}
