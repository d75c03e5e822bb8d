//! Every screen and dialog, as a screen reader finds it. `Listener` fails at any nameless control.

use std::{collections::BTreeSet, fs, path::Path};

use bevy::prelude::State;
use bevy_egui::egui::accesskit::{Action, Point, Role};
use eyvan::app::{
    base::{Dialog, Screen},
    widgets::Gui,
};
use tempfile::tempdir;
use walkdir::WalkDir;

use crate::{
    headless::{Game, launch},
    script::Screen as _,
    teacher::class_list,
};

struct Tour {
    game: Game,
    seen: BTreeSet<&'static str>,
}

impl Tour {
    fn go(&mut self, targets: &str) {
        for target in targets.split(' ') {
            self.game.unfold_for(target);
            self.game.wait_for_target(target);
            self.game.press(target);
            self.check();
        }
    }

    fn check(&mut self) {
        let screen = &self.game.screen;
        let name = match *screen.get::<State<Dialog>>().get() {
            Dialog::NONE => screen.get::<State<Screen>>().name,
            Dialog(name) => name,
        };
        let (nodes, page) = (screen.listener.nodes(), screen.listener.page());
        assert!(
            matches!(nodes[0].role(), Role::Heading | Role::Dialog),
            "{name}:\n{page}"
        );
        if self.seen.insert(name) {
            let focus = screen.listener.focus();
            assert!(
                focus.id() == nodes[0].id() || focus.is_text_input(),
                "{name}:\n{page}"
            );
        }
        for (target, rect) in screen.get::<Gui>().targets() {
            let [x, y] =
                <[f32; 2]>::from(rect.center() * screen.get::<Gui>().ctx.pixels_per_point());
            let point = Point::new(x.into(), y.into());
            let is_there = nodes.iter().any(|node| {
                node.role() != Role::Dialog
                    && node
                        .bounding_box()
                        .is_some_and(|bounds| bounds.contains(point))
            });
            // The bar is empty until the engine has a chance to show.
            assert!(
                is_there || target == "chance-bar",
                "{target} is not in the tree of {name}:\n{page}"
            );
        }
    }

    fn paste(&mut self, text: &str, target: &str) {
        self.game.paste(text);
        self.game.wait_for_target(target);
        self.game.catch_up();
        self.check();
    }

    fn players_and_lessons(&mut self) {
        self.go("rules surakarta back learn eyvan-step back back puzzles back");
        self.game.do_lesson("eyvan-step");
        self.go("map chest back back players add-player save yes");
        self.go("player-page give-back no delete-player no back");
    }

    fn games(&mut self) {
        self.go("eyvan who-1 cancel by-lot start");
        self.game.wait("screen game");
        self.game.catch_up();
        self.check();
        self.game.screen.key("F1");
        self.game.catch_up();
        self.check();
        self.go("close e4 d4 share close draw no resign yes see-board move-1");
        self.go("tab-engine engine tab-notes tab-lines name-study cancel menu");
        self.go("games delete-1 no studies back");
        self.paste(
            "[Game \"koridor\"] 1. d1 d9 2. e1 e9 3. d1 d9 4. e1 e9 5. e2",
            "no",
        );
        self.go("no");
        self.paste(
            "[Game \"eyvan\"] e5 e7 1-0\n\n[Game \"eyvan\"] e5 d6 0-1",
            "import-chosen",
        );
        self.game.click_for("import-chosen", "screen games");
        self.paste("[Study \"x\"] *", "tab-explorer");
        self.go("tab-explorer explore-games-1 back menu");
        self.go("editor tab-rules tab-position save-rules cancel d2 menu yes");
    }

    fn school(&mut self, folder: &Path) {
        self.go("teacher new-class");
        self.paste(&class_list(6), "add-them");
        self.go("add-them rename-class cancel delete-class no work choose-work back back");
        self.go("pupil-3 rename-pupil cancel pupil-3 move-pupil cancel");
        self.go("pupil-3 remove-pupil no pupil-3 erase-pupil no");
        self.go("new-tournament swiss start pair-round pair-again no board-1-more swap-1 cancel");
        self.go("board-1-win-1 board-2-draw board-3-win-2 history back standings back");
        self.go("entrants add-latecomer cancel end-tournament yes letterhead cancel");
        self.go("play-final start bracket back back delete-1 no paper keeping");
        let backup = folder.join("all.eyvan-backup");
        self.game.save_through("back-up", &backup);
        self.game.answer_save("merge-backup", &backup);
        self.game.wait_for_target("cancel");
        self.game.catch_up();
        self.check();
        self.go("cancel set-pin cancel");
        self.game.set_pin();
        self.go("lock teacher cancel");
    }

    fn settings(&mut self, folder: &Path) {
        self.go("settings change-theme back");
        self.game.request(
            Action::Focus,
            &self
                .game
                .screen
                .get::<Gui>()
                .texts
                .get("choose-shared-folder"),
            None,
        );
        self.game.screen.run(10);
        self.game.catch_up();
        self.game.answer_save("choose-shared-folder", folder);
        self.game.catch_up();
        self.check();
        self.go("no back");
    }
}

/// As the source declares them.
fn all_screens() -> BTreeSet<String> {
    let files = WalkDir::new("src/app").into_iter();
    let texts = files.filter_map(|file| fs::read_to_string(file.unwrap().path()).ok());
    let source = String::from_iter(texts);
    let starts = ["Screen::page(\"", "Screen::fitted(\"", " Dialog(\""];
    let tails = starts.iter().flat_map(|start| source.split(start).skip(1));
    let names = tails.map(|tail| tail.split('"').next().unwrap().to_owned());
    names.chain([Screen::HOME.name.into()]).collect()
}

#[test]
fn every_screen_begins_with_its_heading_and_has_no_nameless_control() {
    for language in ["en", "tr"] {
        let (home, folder) = (tempdir().unwrap(), tempdir().unwrap());
        let mut tour = Tour {
            game: launch(home.path(), &["--lang", language]).with_reader(),
            seen: BTreeSet::new(),
        };
        tour.check();
        tour.players_and_lessons();
        tour.games();
        tour.settings(folder.path());
        tour.school(folder.path());
        let mut missed = all_screens();
        assert!(missed.len() > 50);
        missed.retain(|name| !tour.seen.contains(name.as_str()));
        assert!(missed.is_empty(), "the tour misses {missed:?}");
    }
}
