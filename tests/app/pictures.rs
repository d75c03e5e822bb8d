//! Every screen and dialog in a real window, against the pictures in `pictures/`.

use std::{
    fs,
    path::Path,
    thread::sleep,
    time::{Duration, Instant},
};

use image::{Rgb, RgbImage};
use tempfile::{TempDir, tempdir};

use crate::{
    reference,
    script::{Pixel, Screen, Script},
    teacher::class_list,
    window::{Desktop, SIZE, Window},
};

/// How long a frame may take to reach the screen.
const PATIENCE: Duration = Duration::from_secs(4);
const POLL: Duration = Duration::from_millis(100);

const EYVAN_MOVES: &str = "d4v e5 e4vs a5hs e6 e4 e7 e3 e8 e2 d8 d2";
const SURAKARTA_MOVES: &str = "a2-a3 f5-f4 a3-a4 e5-e4";

/// One run of the game, and the pictures that did not match.
struct Album<'a> {
    game: Script<Window<'a>>,
    faults: Vec<String>,
    _home: TempDir,
}

impl<'a> Album<'a> {
    fn open(desktop: &'a Desktop, settings: &str, arguments: &[&str]) -> Self {
        Self::open_in(desktop, tempdir().unwrap(), SIZE, settings, arguments)
    }

    /// Whatever the game would choose to suit the machine is fixed here.
    fn open_in(
        desktop: &'a Desktop,
        home: TempDir,
        size: Pixel,
        settings: &str,
        arguments: &[&str],
    ) -> Self {
        let settings =
            format!("(view: Flat, quality: Low, reduced_motion: true, muted: true, {settings})");
        fs::write(home.path().join("settings.ron"), settings).unwrap();
        Self {
            game: desktop.launch_sized(home.path(), size, arguments),
            faults: Vec::new(),
            _home: home,
        }
    }

    fn check(&mut self, name: &str) {
        self.game.screen.move_pointer_away();
        let start = Instant::now();
        loop {
            let photograph = self.game.screen.photograph();
            if reference::matches(name, &photograph) {
                return;
            }
            if start.elapsed() > PATIENCE {
                return self
                    .faults
                    .extend(reference::report_or_refresh(name, &photograph).err());
            }
            sleep(POLL);
        }
    }

    /// Clicks a target, waits for a line of the trace, and checks the picture.
    fn visit(&mut self, target: &str, line: &str, name: &str) {
        self.game.click_for(target, line);
        self.check(name);
    }

    fn close(self) {
        assert!(self.faults.is_empty(), "{}", self.faults.join("\n"));
    }
}

fn write_saved_games(home: &Path) {
    let games = [
        (
            "a",
            "[Game \"eyvan\"]\n[P1 \"Ayşe\"]\n[P2Level \"3\"]\n[Date \"2026.04.23\"]\n[Time \"14:05:00\"]\nd4 f6 c3h *",
        ),
        (
            "b",
            "[Game \"surakarta\"]\n[P1 \"Işık\"]\n[P2 \"Çağrı\"]\n[Date \"2026.04.22\"]\n[Time \"09:30:00\"]\nb2-b3 1-0",
        ),
    ];
    fs::create_dir(home.join("games")).unwrap();
    for (name, text) in games {
        fs::write(home.join(format!("games/{name}.eyvan")), text).unwrap();
    }
}

#[test]
fn the_menu_and_its_pages_look_as_they_should() {
    let (desktop, home) = (Desktop::new(), tempdir().unwrap());
    write_saved_games(home.path());
    let mut album = Album::open_in(&desktop, home, SIZE, "language: tr", &[]);
    album.check("menu");
    album.visit("games", "screen games", "games");
    album.visit("delete-2", "screen delete", "delete");
    album.game.click_for("no", "screen games");
    album.visit("paste", "notice", "notice");
    album.game.click_for("dismiss", "gone dismiss");
    album.game.click_for("back", "screen menu");
    album.visit("rules", "screen rules", "rules-eyvan");
    album.game.click_for("back", "screen menu");
    album.visit("eyvan", "screen new-game", "new-game-eyvan");
    album.close();

    let iznik = "language: en, theme: \"iznik\"";
    // On OpenGL the settings offer fewer 3D qualities.
    let mut album = Album::open(&desktop, iznik, &["--graphics", "vulkan"]);
    album.visit("settings", "screen settings", "settings");
    album.visit("change-theme", "screen theme-editor", "theme-editor");
    album.game.click_for("back", "screen settings");
    album.game.click_for("back", "screen menu");
    album.close();

    let mut album = Album::open(&desktop, iznik, &[]);
    album.visit("learn", "screen learn", "learn");
    album.visit("eyvan-step", "screen exercise", "exercise");
    album.close();

    let mut album = Album::open(&desktop, "language: en, theme: \"night\"", &[]);
    album.game.click_for("rules", "screen rules");
    album.game.click("surakarta");
    album.check("rules-surakarta");
    album.game.click_for("back", "screen menu");
    album.game.click_for("surakarta", "screen new-game");
    album.game.click_for("computer-2", "at level-2-2");
    album.visit("clocks", "at minutes-more", "new-game-surakarta");
    album.game.click_for("clocks", "gone minutes-more");
    album.game.click("starts-1");
    album.game.click_for("start", "screen game");
    album.game.click_for("resign", "screen resign");
    album.visit("yes", "screen result", "loss");
    album.close();
}

#[test]
fn the_players_and_their_path_look_as_they_should() {
    let (desktop, home) = (Desktop::new(), tempdir().unwrap());
    for (file, text) in [
        ("players.ron", include_str!("../files/samples/players.ron")),
        (
            "players/00c0ffee12345678.ron",
            include_str!("../files/samples/player.ron"),
        ),
        (
            "players/00c0ffee87654321.ron",
            "(name: \"Mert\", picture: Rocket)",
        ),
    ] {
        fs::create_dir_all(home.path().join("players")).unwrap();
        fs::write(home.path().join(file), text).unwrap();
    }
    let mut album = Album::open_in(&desktop, home, SIZE, "language: tr", &[]);
    album.visit("map", "screen map", "map");
    album.game.click_for("back", "screen menu");
    album.visit("players", "screen players", "players");
    album.visit("add-player", "screen edit-player", "edit-player");
    album.game.click_for("cancel", "screen players");
    album.game.click_for("back", "screen menu");
    album.visit("player-page", "screen player", "player");
    album.visit("delete-player", "screen delete-player", "delete-player");
    album.game.click_for("no", "screen player");
    album.game.click_for("back", "screen menu");
    album.game.click_for("eyvan", "screen new-game");
    album.visit("who-1", "screen seat-player", "seat-player");
    album.close();
}

#[test]
fn a_childs_screens_look_as_they_should() {
    let desktop = Desktop::new();
    let mut album = Album::open(&desktop, "language: tr", &[]);
    album.game.do_lesson("eyvan-step");
    album.game.click_for("map", "screen map");
    album.visit("chest", "screen chest", "chest");
    album.game.click_for("back", "screen map");
    album.visit("stage-11", "screen game", "simple-table");
    album.game.click_for("menu", "screen menu");
    album.game.click_for("players", "screen players");
    album.game.click_for("add-player", "screen edit-player");
    album.visit("save", "screen claim-stars", "claim-stars");
    album.game.click_for("yes", "screen menu");
    album.game.click_for("player-page", "screen player");
    album.visit("give-back", "screen give-back", "give-back");
    album.close();
}

#[test]
fn the_teachers_screens_look_as_they_should() {
    let (desktop, home) = (Desktop::new(), tempdir().unwrap());
    fs::create_dir(home.path().join("tournaments")).unwrap();
    fs::copy(
        "tests/files/samples/tournament.ron",
        home.path().join("tournaments/a.ron"),
    )
    .unwrap();
    let _clipboard = desktop.copy(&class_list(9));
    let mut album = Album::open_in(&desktop, home, SIZE, "language: tr", &[]);
    album.game.click_for("teacher", "screen classes");
    album.game.click_for("new-class", "screen add-pupils");
    album.visit("paste", "at add-them", "add-pupils");
    album.visit("add-them", "screen class", "class");
    for (target, dialog, close) in [
        ("pupil-3", "pupil", "close"),
        ("rename-class", "rename-class", "cancel"),
        ("delete-class", "delete-class", "no"),
    ] {
        album.visit(target, &format!("screen {dialog}"), dialog);
        album.game.click_for(close, "screen class");
    }
    album.visit("work", "screen work", "work");
    album.visit("choose-work", "screen choose-work", "choose-work");
    album.game.click_for("back", "screen work");
    album.game.click_for("back", "screen class");
    for (target, dialog, close) in [
        ("rename-pupil", "rename-pupil", "cancel"),
        ("move-pupil", "move-pupil", "cancel"),
        ("remove-pupil", "remove-pupil", "no"),
        ("erase-pupil", "erase", "no"),
    ] {
        album.game.click_for("pupil-3", "screen pupil");
        album.visit(target, &format!("screen {dialog}"), dialog);
        album.game.click_for(close, "screen class");
    }
    album.visit("back", "screen classes", "classes");
    album.visit("keeping", "screen keeping", "keeping");
    album.visit("set-pin", "screen new-pin", "new-pin");
    album.game.click_for("cancel", "screen keeping");
    album.visit("paper", "screen paper", "paper");
    album.visit("tournaments", "screen tournaments", "tournaments");
    album.visit("new-tournament", "screen new-tournament", "new-tournament");
    album.game.click_for("back", "screen tournaments");
    album.visit("delete-1", "screen remove-tournament", "remove-tournament");
    album.game.click_for("no", "screen tournaments");
    album.visit("open-1", "screen round", "round");
    album.game.click_for("board-2-win-1", "at pair-round");
    album.game.click_for("pair-round", "at board-1-screen");
    album.visit("pair-again", "screen pair-again", "pair-again");
    album.game.click_for("no", "screen round");
    album.visit("board-1-more", "screen board", "board");
    album.visit("swap-1", "screen swap", "swap");
    album.game.click_for("cancel", "screen round");
    album.visit("history", "screen history", "history");
    album.game.click_for("back", "screen round");
    album.visit("standings", "screen standings", "standings");
    album.game.click_for("back", "screen round");
    album.visit("entrants", "screen entrants", "entrants");
    album.visit("add-latecomer", "screen latecomer", "latecomer");
    album.game.click_for("cancel", "screen entrants");
    album.visit("end-tournament", "screen end-tournament", "end-tournament");
    album.visit("yes", "screen podium", "podium");
    album.visit("play-final", "screen final", "final");
    album.game.click("finalists-more");
    album.game.click_for("start", "screen round");
    album.visit("bracket", "screen standings", "bracket");
    album.close();
}

#[test]
fn both_games_look_as_they_should_in_both_views() {
    let desktop = Desktop::new();
    let tables = [
        ("eyvan", EYVAN_MOVES, "2d", "wood", "en", "e8"),
        ("eyvan", EYVAN_MOVES, "3d", "iznik", "tr", "rack-short"),
        ("surakarta", SURAKARTA_MOVES, "2d", "playful", "tr", "b2"),
        ("surakarta", SURAKARTA_MOVES, "3d", "night", "en", "b2"),
    ];
    for (game, moves, view, theme, language, target) in tables {
        let arguments = [
            "--game", game, "--moves", moves, "--view", view, "--theme", theme, "--lang", language,
        ];
        let mut album = Album::open(&desktop, "show_paths: true, show_threats: true", &arguments);
        album.game.click(target);
        album.check(&format!("{game}-{view}"));
        album.close();
    }
}

#[test]
fn the_horse_and_the_winners_gate_look_as_they_should() {
    let desktop = Desktop::new();
    for (name, moves, view) in [
        ("horse-offer", "c8 a8 c2", "2d"),
        ("gate", "c8 a8 c2 pass a9", "3d"),
    ] {
        let moves = format!("{EYVAN_MOVES} {moves}");
        let arguments = ["--game", "eyvan", "--moves", &moves, "--view", view];
        let mut album = Album::open(&desktop, "language: tr", &arguments);
        if album.game.current_screen() == "result" {
            album.game.click_for("see-board", "screen game");
        }
        album.check(name);
        album.close();
    }
}

#[test]
fn the_lit_3d_view_looks_as_it_should() {
    let (desktop, home) = (Desktop::new(), tempdir().unwrap());
    fs::write(
        home.path().join("settings.ron"),
        "(view: Table, quality: Medium, language: en)",
    )
    .unwrap();
    let game = desktop.launch(
        home.path(),
        &[
            "--game",
            "eyvan",
            "--moves",
            EYVAN_MOVES,
            "--graphics",
            "vulkan",
        ],
    );
    let mut album = Album {
        game,
        faults: Vec::new(),
        _home: home,
    };
    album.check("eyvan-3d-lit");
    album.close();
}

#[test]
fn the_largest_text_fits_a_small_window() {
    let desktop = Desktop::new();
    let settings = "language: tr, theme: \"contrast\", text_scale: 1.6, face_to_face: true";
    let arguments = ["--game", "eyvan", "--moves", "e3 e7 e2 e8 f2 f8 g2"];
    let mut album = Album::open_in(
        &desktop,
        tempdir().unwrap(),
        [800, 600],
        settings,
        &arguments,
    );
    album.check("large-text");
    album.close();
}

#[test]
fn the_dialogs_the_review_and_the_editor_look_as_they_should() {
    let desktop = Desktop::new();
    let arguments = ["--game", "eyvan", "--moves", EYVAN_MOVES];
    let mut album = Album::open(&desktop, "language: en, theme: \"playful\"", &arguments);
    album.visit("share", "screen share", "share");
    album.game.click_for("close", "screen game");
    album.game.screen.key("F1");
    album.game.wait("screen keys");
    album.game.wait("settled");
    album.check("keys");
    album.game.click_for("close", "screen game");
    album.visit("draw", "screen draw", "draw");
    album.game.click_for("no", "screen game");
    album.visit("resign", "screen resign", "resign");
    album.visit("yes", "screen result", "result");
    album.game.click_for("see-board", "screen game");
    // Without the engine's graph, which would change with the engine.
    album.visit("move-5", "screen review", "review");
    album.close();

    let mut album = Album::open(&desktop, "language: tr, theme: \"night\"", &[]);
    album.visit("editor", "screen editor", "editor-board");
    album.visit("tab-rules", "at jump-classic", "editor-rules");
    album.visit("tab-position", "at tool-castle-1", "editor-position");
    album.visit("save-rules", "screen save-rules", "save-rules");
    album.game.click_for("cancel", "screen editor");
    album.game.click_for("d2", "at undo");
    album.visit("menu", "screen leave", "leave");
    album.close();
}

#[test]
fn a_study_and_its_tools_look_as_they_should() {
    let desktop = Desktop::new();
    let sample = concat!(
        env!("CARGO_MANIFEST_DIR"),
        "/tests/files/samples/study.eyvan"
    );
    let mut album = Album::open(&desktop, "language: tr", &[sample]);
    for step in ["first-move", "next-move", "next-move"] {
        album.game.click(step);
        album.game.wait("settled");
    }
    album.check("study-mistake");
    album.game.click_for("tab-notes", "at pen-red");
    album.game.click("previous-move");
    album.game.wait("settled");
    album.check("study-notes");
    album.game.click_for("tab-engine", "at engine");
    album.game.click("wall-map-long");
    album.check("study-walls");
    album.visit("tab-lines", "at name-study", "study-lines");
    album.visit("name-study", "screen name-study", "name-study");
    album.game.click_for("cancel", "screen review");
    album.game.click_for("menu", "screen menu");
    album.game.click_for("games", "screen games");
    album.visit("studies", "screen studies", "studies");
    album.close();
}

#[test]
fn a_timed_game_and_a_record_that_runs_on_look_as_they_should() {
    let desktop = Desktop::new();
    let records = [
        (
            "clocks",
            "[Game \"eyvan\"] [P1 \"Ayşe Nur Çağlayan\"] [P2Level \"8\"] [TimeControl \"600+5\"] d4 f6 *",
        ),
        (
            "open-part",
            "[Game \"koridor\"] 1. d1 d9 2. e1 e9 3. d1 d9 4. e1 e9 5. e2",
        ),
    ];
    for (name, text) in records {
        let home = tempdir().unwrap();
        fs::write(home.path().join("oyun.txt"), text).unwrap();
        let mut album = Album::open_in(&desktop, home, SIZE, "language: tr", &["oyun.txt"]);
        album.check(name);
        album.close();
    }
}

/// The lot is left to chance and soon gives way to the game, so it is drawn again until the
/// reference's side wins.
#[test]
fn the_lot_looks_as_it_should() {
    const DRAWS: usize = 20;
    let desktop = Desktop::new();
    let mut album = Album::open(&desktop, "language: tr, theme: \"contrast\"", &[]);
    let mut first = None;
    for _ in 0..DRAWS {
        album.game.click_for("eyvan", "screen new-game");
        album.game.click("start");
        album.game.wait("screen lot");
        album.game.screen.move_pointer_away();
        let mut seen = Vec::new();
        loop {
            seen.push(album.game.screen.photograph());
            if let Ok(line) = album.game.screen.lines.recv_timeout(POLL) {
                album.game.note(line);
                break;
            }
        }
        if seen
            .iter()
            .any(|photograph| reference::matches("lot", photograph))
        {
            return;
        }
        first.get_or_insert(seen.swap_remove(seen.len() / 2));
        album.game.wait("settled");
        album.game.click_for("menu", "screen menu");
    }
    reference::report_or_refresh("lot", &first.unwrap()).unwrap();
}

#[test]
fn a_hidden_piece_and_a_clipped_label_are_noticed_but_another_shade_is_not() {
    let desktop = Desktop::new();
    let arguments = [
        "--game",
        "surakarta",
        "--moves",
        SURAKARTA_MOVES,
        "--theme",
        "playful",
        "--lang",
        "tr",
    ];
    let mut album = Album::open(&desktop, "show_paths: true, show_threats: true", &arguments);
    album.game.click("b2");
    album.check("surakarta-2d");
    album.game.screen.move_pointer_away();
    let photograph = album.game.screen.photograph();
    let covered = |[left, top]: Pixel, [width, height]: [u32; 2], [from_x, from_y]: Pixel| {
        let mut copy = photograph.clone();
        let patch =
            image::imageops::crop_imm(&photograph, from_x as u32, from_y as u32, width, height)
                .to_image();
        image::imageops::replace(&mut copy, &patch, left.into(), top.into());
        copy
    };
    let beside = |name, [right, down]: Pixel| {
        [
            album.game.at(name)[0] + right,
            album.game.at(name)[1] + down,
        ]
    };

    let without_a_stone = covered(beside("d1", [-20, -20]), [40, 40], beside("d3", [-20, -20]));
    assert!(!reference::matches("surakarta-2d", &without_a_stone));
    // The last letter of a button's caption, which is the smallest text that there is.
    let without_a_letter = covered(beside("hint", [9, 5]), [9, 16], beside("hint", [22, 5]));
    assert!(!reference::matches("surakarta-2d", &without_a_letter));
    assert!(reference::matches(
        "surakarta-2d",
        &image::imageops::brighten(&photograph, 10)
    ));
    album.close();
}

#[test]
fn redrawing_only_what_changed_leaves_the_same_picture_as_redrawing_everything() {
    let (desktop, home) = (Desktop::new(), tempdir().unwrap());
    let mut game = desktop.launch(home.path(), &["--game", "eyvan", "--view", "2d"]);
    let compare = |game: &mut Script<Window>, name: &str| {
        game.screen.move_pointer_away();
        let partial = game.screen.still_picture();
        // A window that comes back from being minimised is drawn afresh.
        game.screen.manage("windowminimize", &[]);
        game.screen.manage("windowactivate", &[]);
        let full = game.screen.still_picture();
        let differs = |x, y| partial[(x, y)] != full[(x, y)];
        let marked = RgbImage::from_fn(full.width(), full.height(), |x, y| {
            Rgb([255 * u8::from(differs(x, y)); 3])
        });
        let count = marked.pixels().filter(|pixel| pixel[0] > 0).count();
        assert!(
            count == 0,
            "{count} stray pixels: {:?}",
            reference::save_side_by_side(name, &[full, partial, marked])
        );
    };
    game.play(
        &mut crate::script::new_game("eyvan"),
        "d4v e5 e4vs !d4h a5hs e6 e4",
    );
    compare(&mut game, "moves");
    game.click_for("resign", "screen resign");
    game.click_for("yes", "screen result");
    compare(&mut game, "confetti");
}
