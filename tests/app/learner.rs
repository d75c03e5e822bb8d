//! What a child does, on any screen that takes clicks.

use crate::script::{Screen, Script};

impl<S: Screen> Script<S> {
    /// The latest, if it has not been clicked yet, and else the next.
    fn next_highlight(&mut self, since: usize) -> String {
        loop {
            let mut names = self.log[since..]
                .iter()
                .filter_map(|line| line.strip_prefix("highlight "));
            match names.next_back() {
                Some(name) if name != "none" => return name.into(),
                _ => self.wait("highlight "),
            };
        }
    }

    /// Clicks nothing but the highlighted thing, until it is `last`.
    pub fn follow_highlights_to(&mut self, last: &str) {
        let mut since = 0;
        loop {
            let name = self.next_highlight(since);
            if name == last {
                return;
            }
            since = self.log.len();
            self.click(&name);
        }
    }

    /// From the first lesson to the result of a win over level 1.
    pub fn walk_the_path(&mut self) {
        let start = self.log.len();
        while !self.log[start..].iter().any(|line| line == "screen result") {
            let name = self.next_highlight(0);
            let since = self.log.len();
            self.click(&name);
            self.next_highlight(since);
        }
        let results = self.log.iter().rfind(|line| line.starts_with("result "));
        assert_eq!(results.unwrap(), "result p1win");
    }

    /// From the menu, and back to it.
    pub fn add_player(&mut self, picture: &str) {
        self.click_for("players", "screen players");
        self.click_for("add-player", "screen edit-player");
        self.click(picture);
        self.click_for("save", "screen menu");
    }

    pub fn choose_player(&mut self, tile: &str) {
        self.click_for("players", "screen players");
        self.click_for(tile, "screen menu");
    }

    pub fn do_lesson(&mut self, id: &str) {
        self.click_for("learn", "screen learn");
        self.click_for(id, "screen exercise");
        self.follow_highlights_to("next");
        self.click_for("back", "screen learn");
        self.click_for("back", "screen menu");
    }

    /// Those of Eyvan's lessons.
    pub fn ticks(&mut self) -> Vec<String> {
        let since = self.log.len();
        self.click_for("learn", "screen learn");
        let ticks = self.lines_since(since, "ticked ");
        self.click_for("back", "screen menu");
        ticks
    }

    /// What follows `start` in each line that has it.
    pub fn lines_since(&self, since: usize, start: &str) -> Vec<String> {
        let lines = self.log[since..]
            .iter()
            .filter_map(|line| line.strip_prefix(start));
        lines.map(String::from).collect()
    }
}

/// `launch` starts the game anew, in one home.
pub fn two_children_keep_separate_progress<S: Screen>(launch: impl Fn(&[&str]) -> Script<S>) {
    let mut game = launch(&[]);
    game.add_player("picture-frog");
    game.do_lesson("eyvan-step");
    game.add_player("picture-bear");
    assert_eq!(game.ticks(), [""; 0]);
    game.do_lesson("eyvan-goal");
    drop(game);

    let mut game = launch(&[]);
    assert_eq!(game.ticks(), ["eyvan-goal"]);
    game.choose_player("player-2");
    assert_eq!(game.ticks(), ["eyvan-step"]);
    game.choose_player("guest");
    assert_eq!(game.ticks(), [""; 0]);
    drop(game);
    assert_eq!(launch(&["--player", "bear"]).ticks(), ["eyvan-goal"]);
}
