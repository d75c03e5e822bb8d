//! A child who cannot read, and who clicks what is lit and now and then something else.

use std::{collections::BTreeSet, fs, path::Path};

use eyvan::{
    app::{base::Players, table::Table, widgets::Gui},
    engine::Level,
    rules::{GameKind, Move},
};
use tempfile::tempdir;

use crate::headless::{Game, launch};

/// In frames. It is longer than the hesitation after which the game lights a way on.
const PATIENCE: u32 = 140;

pub fn buttons(game: &Game) -> BTreeSet<String> {
    let targets = game.screen.get::<Gui>().targets().iter();
    targets.map(|(name, _)| name.clone()).collect()
}

fn best_beaten(game: &Game) -> u8 {
    let progress = game.screen.get::<Players>().present().progress();
    let best =
        [GameKind::Eyvan, GameKind::Surakarta].map(|kind| progress.career(kind).best_beaten());
    best[0].max(best[1]).map_or(0, Level::number)
}

/// Tests if it is the child's turn against an animal that the path has reached.
fn is_playing_an_animal(game: &Game) -> bool {
    let rules = game.rules();
    let is_due = |(seat, level): (_, Level)| {
        rules.record().seats[seat].strength.is_none()
            && level.number() <= best_beaten(game) + 1
            && rules.mover() != seat
    };
    game.current_screen() == "game"
        && rules.verdict().is_none()
        && rules.animal().is_some_and(is_due)
}

fn is_on_the_path(game: &Game) -> bool {
    let is_practising =
        game.current_screen() == "exercise" && game.screen.get::<Table>().practice().is_some();
    is_practising || is_playing_an_animal(game)
}

/// Lets the screen come to rest, with whatever the computer and the coach have to do.
fn rest(game: &mut Game) {
    let since = game.log.len();
    game.screen.run(12);
    game.catch_up();
    let last = game.log[since.saturating_sub(8)..]
        .iter()
        .rfind(|line| !line.starts_with("highlight") && !line.starts_with("say"));
    if last.is_some_and(|line| line != "settled") {
        game.wait("settled");
        game.catch_up();
    }
    game.screen.run_until("the coach", |screen| {
        !screen.get::<eyvan::app::table::Coach>().is_finding_hint()
    });
    game.catch_up();
}

/// Waits for something to be lit.
#[track_caller]
fn lit(game: &mut Game) -> String {
    for _ in 0..2 {
        rest(game);
        match game.lines_since(0, "highlight ").pop() {
            Some(name) if name != "none" => return name,

            _ => game.screen.run(PATIENCE),
        }
    }
    panic!(
        "stranded on {} after {:?}",
        game.current_screen(),
        game.log.last_chunk::<12>()
    );
}

fn follow(game: &mut Game) {
    let name = lit(game);
    game.click(&name);
}

#[track_caller]
fn find_the_way_back(game: &mut Game, stray: &str) {
    for _ in 0..8 {
        let name = lit(game);
        if is_on_the_path(game) {
            return;
        }
        game.click(&name);
    }
    panic!(
        "nothing leads back from {stray}: {:?}",
        game.log.last_chunk::<12>()
    );
}

fn copy_folder(from: &Path, to: &Path) {
    for entry in walkdir::WalkDir::new(from).into_iter().flatten() {
        let copy = to.join(entry.path().strip_prefix(from).unwrap());
        match entry.file_type().is_dir() {
            true => fs::create_dir_all(copy).unwrap(),
            false => _ = fs::copy(entry.path(), copy).unwrap(),
        }
    }
}

/// Tries each button of the screen that `reach` leads to, from a copy of the home.
fn stray_everywhere(home: &Path, reach: impl Fn(&mut Game)) {
    let mut strays = None;
    loop {
        let copy = tempdir().unwrap();
        copy_folder(home, copy.path());
        let mut game = launch(copy.path(), &["--lang", "tr"]);
        reach(&mut game);
        rest(&mut game);
        let Some(stray) = strays.get_or_insert_with(|| buttons(&game)).pop_first() else {
            return;
        };
        if stray != "quit" && game.targets.contains_key(&stray) {
            game.press(&stray);
            find_the_way_back(&mut game, &stray);
        }
    }
}

#[test]
fn something_lit_leads_back_from_every_button_of_the_paths_screens() {
    let home = tempdir().unwrap();
    let stray_after = |way: &'static str| {
        stray_everywhere(home.path(), |game| {
            way.split_whitespace().for_each(|name| game.press(name))
        })
    };
    stray_after("");
    stray_after("next-step");
    let mut game = launch(home.path(), &[]);
    game.press("eyvan starts-1 start e4 d4 e6 f6 menu");
    game.click_for("next-step", "screen exercise");
    game.follow_highlights_to("next");
    drop(game);
    for way in [
        "",
        "map",
        "map stage-3",
        "map stage-11",
        "map stage-11 resign yes",
    ] {
        stray_after(way);
    }
    stray_everywhere(home.path(), |game| {
        game.press("map");
        game.click_for("stage-3", "screen exercise");
        game.follow_highlights_to("next");
    });
}

/// Steps aimlessly, and waves the coach away, until the animal has won.
fn lose(game: &mut Game) {
    while game.current_screen() != "result" {
        let history = game.rules().history().clone();
        if game.targets.contains_key("keep-move") {
            game.click("keep-move");
        } else if is_playing_an_animal(game) {
            let is_aimless = |&mv: &Move| {
                let mut after = history.clone();
                matches!(mv, Move::Castle(_) | Move::Pass)
                    && after.play(mv).is_ok()
                    && after.verdict().is_none()
            };
            let moves = history.legal_moves();
            game.ask(
                &history,
                moves.iter().copied().find(is_aimless).unwrap_or(moves[0]),
            );
        }
        rest(game);
    }
}

#[test]
fn a_child_gets_from_the_first_launch_to_a_win_over_the_rabbit_with_losses_strays_and_a_restart() {
    let home = tempdir().unwrap();
    let start = || {
        let mut game = launch(home.path(), &["--lang", "tr"]);
        game.screen.is_finger = true;
        game
    };
    let losses = |game: &Game| {
        game.screen
            .get::<Players>()
            .present()
            .progress()
            .career(GameKind::Eyvan)
            .tally
            .losses
    };
    let (mut game, mut has_restarted, mut place, mut strays) = (start(), false, String::new(), 0);
    for clicks in 0.. {
        assert!(clicks < 3000, "{:?}", game.log.last_chunk::<30>());
        let next = lit(&mut game);
        if best_beaten(&game) >= 2 {
            break;
        }
        // Each new lesson, puzzle, game and result gets a stray click, and so does every tenth move of a game.
        let exercise = game
            .screen
            .get::<Table>()
            .practice()
            .map(|practice| &practice.exercise.id);
        let here = format!(
            "{} {exercise:?} {}",
            game.current_screen(),
            game.rules().history().cursor() / 20
        );
        let is_against_rabbit = is_playing_an_animal(&game)
            && game
                .rules()
                .animal()
                .is_some_and(|(_, level)| level.number() == 2);
        if (is_on_the_path(&game) || game.current_screen() == "result") && place != here {
            let others = Vec::from_iter(buttons(&game).into_iter().filter(|name| *name != next));
            game.press(&others[strays % others.len()]);
            (place, strays) = (here, strays + 1);
            find_the_way_back(&mut game, &place);
        } else if is_against_rabbit && losses(&game) < 2 {
            lose(&mut game);
        } else if is_against_rabbit && !has_restarted && game.rules().history().cursor() >= 4 {
            let moves = game.moves();
            drop(game);
            (game, has_restarted) = (start(), true);
            follow(&mut game);
            rest(&mut game);
            assert_eq!(game.moves(), moves, "the lit button goes on with the game");
        } else {
            // A stray click may have asked for help already.
            let before = game.rules().record().clone();
            game.click(&next);
            let after = game.rules().record();
            assert!(
                after.id != before.id || after.is_helped == before.is_helped,
                "the lit {next} was not free"
            );
        }
    }
    assert!(
        has_restarted && losses(&game) >= 2 && strays >= 20,
        "{strays} strays"
    );
    assert_eq!(game.current_screen(), "result");
    game.assert_shows("Kazandın!");

    follow(&mut game);
    rest(&mut game);
    assert_eq!(game.current_screen(), "map");
}
