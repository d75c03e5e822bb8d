//! Plays by the trace, as a user's script would, on any screen that takes clicks.

use std::collections::HashMap;

use eyvan::rules::{History, Move, Position};

pub type Pixel = [i32; 2];

/// A long wall, a short one, a jump, a cannon and a horse. `!` marks a move that is refused.
pub const EYVAN_GAME: &str = "d4v e5 e4vs !d4h a5hs e6 e4 e7 e3 e8 e2 d8 d2 c8 a8 c2 xd4v a9";

pub trait Screen {
    fn point(&mut self, at: Pixel);
    fn button(&mut self, is_down: bool);
    /// By its name in egui, such as `Enter` or `Left`.
    fn key(&mut self, name: &str);
    /// Waits for the next line of the trace.
    fn line(&mut self) -> String;
}

pub struct Script<S> {
    pub screen: S,
    pub targets: HashMap<String, Pixel>,
    /// Every line read so far, but for the targets.
    pub log: Vec<String>,
}

impl<S: Screen> Script<S> {
    pub fn new(screen: S) -> Self {
        let mut script = Self {
            screen,
            targets: HashMap::new(),
            log: Vec::new(),
        };
        script.wait("settled");
        script
    }

    pub fn note(&mut self, line: String) {
        match line.split(' ').collect::<Vec<_>>()[..] {
            ["at", name, x, y] => {
                _ = self
                    .targets
                    .insert(name.into(), [x, y].map(|number| number.parse().unwrap()))
            }
            ["gone", name] => _ = self.targets.remove(name),
            _ => self.log.push(line),
        }
    }

    /// Reads up to a line that starts so, and returns it.
    pub fn wait(&mut self, start: &str) -> String {
        loop {
            let line = self.screen.line();
            self.note(line.clone());
            if line.starts_with(start) {
                return line;
            }
        }
    }

    pub fn at(&self, name: &str) -> Pixel {
        *self
            .targets
            .get(name)
            .unwrap_or_else(|| panic!("no target {name} after {:?}", self.log))
    }

    pub fn click_at(&mut self, at: Pixel) {
        self.screen.point(at);
        self.screen.button(true);
        self.screen.button(false);
    }

    /// Unfolds the screen, if that is where the target is.
    pub fn unfold_for(&mut self, name: &str) {
        if !self.targets.contains_key(name) && self.targets.contains_key("more") {
            self.click_at(self.at("more"));
            self.expect("gone more");
        }
    }

    pub fn click(&mut self, name: &str) {
        self.unfold_for(name);
        self.click_at(self.at(name));
    }

    /// Clicks, and waits for that line and then for the screen to keep still.
    pub fn click_for(&mut self, name: &str, line: &str) {
        self.click(name);
        self.expect(line);
    }

    pub fn expect(&mut self, line: &str) {
        self.wait(line);
        self.wait("settled");
    }

    pub fn drag(&mut self, from: Pixel, to: Pixel) {
        self.screen.point(from);
        self.screen.button(true);
        self.screen
            .point([0, 1].map(|axis| (from[axis] + to[axis]) / 2));
        self.screen.point(to);
        self.screen.button(false);
    }

    /// The clicks that ask for a move at the end of `game`.
    pub fn ask(&mut self, game: &History, mv: Move) {
        let first = match (mv, game.position()) {
            (Move::Castle(_), Position::Eyvan(position)) if position.bonus().is_none() => {
                Some(position.castle(game.mover()).to_string())
            }
            (Move::Wall(wall), _) => Some(format!("rack-{}", wall.size)),
            (Move::Step(from, _) | Move::Capture(from, _), _) => Some(from.to_string()),
            _ => None,
        };
        first.into_iter().for_each(|name| self.click(&name));
        match mv {
            Move::Step(_, to) | Move::Capture(_, to) => self.click(&to.to_string()),
            _ => self.click(&mv.to_string()),
        }
    }

    /// Plays moves on the screen and in `game`. One marked with `!` must be refused.
    pub fn play(&mut self, game: &mut History, moves: &str) {
        for text in moves.split_whitespace() {
            let mv = game.parse_move(text.trim_start_matches('!')).unwrap();
            self.ask(game, mv);
            let word = if game.play(mv).is_ok() {
                "played"
            } else {
                "refused"
            };
            assert_eq!(word == "refused", text.starts_with('!'), "{text}");
            let (since, line) = (self.log.len(), format!("{word} {mv}"));
            self.expect(&line);
            assert_eq!(self.moves_since(since), [line]);
        }
    }

    pub fn moves_since(&self, start: usize) -> Vec<String> {
        self.log[start..]
            .iter()
            .filter(|line| line.starts_with("played") || line.starts_with("refused"))
            .cloned()
            .collect()
    }

    pub fn current_screen(&self) -> &str {
        self.log
            .iter()
            .rev()
            .find_map(|line| line.strip_prefix("screen "))
            .unwrap()
    }
}

pub fn new_game(id: &str) -> History {
    History::new(eyvan::rules_file::built_in(id).unwrap())
}
