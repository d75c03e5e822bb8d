//! How light the window is. `scripts/benchmark` runs this on a virtual display; docs/performance.md
//! has the method.

mod crowd;
mod levels;
mod pairing;
mod process;
mod scenes;
mod study;

use std::{env, fs, path::Path};

use process::{Program, median};

const SIZE: [&str; 2] = ["--size", "1920x1080"];
const INTERFACES: [&str; 2] = ["vulkan", "gl"];
/// On a shared machine one round can be a tenth out, which matters only for the 2D targets.
const ROUNDS_2D: usize = 7;
const ROUNDS_3D: usize = 3;

fn main() {
    let arguments: Vec<String> = env::args()
        .skip(1)
        .filter(|argument| argument != "--bench")
        .collect();
    match arguments.iter().map(String::as_str).collect::<Vec<_>>()[..] {
        ["scene", name, ref options @ ..] => scenes::run(name, options),
        ref parts => {
            let all = [
                ("launch", launch as fn(&Path)),
                ("idle", idle),
                ("crowd", crowd::measure),
                ("frames", frames),
                ("study", study::measure),
                ("pairing", pairing::measure),
                ("levels", levels::measure),
                ("soak", soak),
            ];
            for (_, part) in all
                .into_iter()
                .filter(|(name, _)| parts.is_empty() || parts.contains(name))
            {
                part(tempfile::tempdir().expect("a temporary folder").path());
            }
        }
    }
}

fn launch(home: &Path) {
    for (name, options) in [
        ("the menu", &[][..]),
        ("a 2D game", &["--game", "eyvan", "--view", "2d"]),
        (
            "a 2D game on gl",
            &["--game", "eyvan", "--view", "2d", "--graphics", "gl"],
        ),
    ] {
        let time = |is_cached: bool| {
            let mut command = Program::eyvan(home, &[&SIZE, options].concat());
            Program::settled(command.env("MESA_SHADER_CACHE_DISABLE", (!is_cached).to_string()))
                .1
                .as_secs_f64()
        };
        let [first, later] = [false, true].map(|is_cached| median((0..5).map(|_| time(is_cached))));
        println!("launch to {name}: {first:.2} s with no shader cache, {later:.2} s with it");
    }
    for peer in env::var_os("EYVAN_PEERS").iter().flat_map(env::split_paths) {
        launch_beside(&peer, home);
    }
}

/// The two take turns, so that a busy moment slows both.
fn launch_beside(peer: &Path, home: &Path) {
    const ROUNDS: usize = 21;
    let other_home = tempfile::tempdir().expect("a temporary folder");
    let time = |mut command| Program::settled(&mut command).1.as_secs_f64();
    let round = |_| {
        time(Program::eyvan(home, &SIZE)) / time(Program::build_at(peer, other_home.path(), &SIZE))
    };
    let ratio = median((0..ROUNDS).map(round));
    println!(
        "launch to the menu: {ratio:.2} of the time of {}",
        peer.display()
    );
}

fn idle(home: &Path) {
    // Left to choose, the game looks at OpenGL before it settles for software on Vulkan.
    let runs = ["auto", "gl"].map(|graphics| ["2d", "3d"].map(|view| (graphics, view)));
    for (graphics, view) in runs.into_iter().flatten() {
        let (program, _) = Program::settled(&mut Program::eyvan(
            home,
            &[
                &SIZE[..],
                &["--game", "eyvan", "--view", view, "--graphics", graphics],
            ]
            .concat(),
        ));
        let share = process::resting_share(&program);
        println!(
            "waiting in {view} on {graphics}: {share:.2}% of a core, {} MB",
            process::megabytes(program.id())
        );
    }
}

fn frames(home: &Path) {
    let compare = |graphics: &str, baseline: &str, games: &[[&str; 4]], rounds: usize| {
        let rate = |options: &[&str]| {
            Program::scene(home, &[options, &["--graphics", graphics]].concat())
                .trim()
                .parse::<f64>()
                .expect("a frame rate")
        };
        let round = |_| {
            let game_rate = |&[scene, game, view, quality]: &[&str; 4]| {
                fs::write(home.join("settings.ron"), format!("(quality: {quality})"))
                    .expect("a writable home");
                rate(&[scene, "--game", game, "--view", view])
            };
            (
                rate(&[baseline]),
                games.iter().map(game_rate).collect::<Vec<_>>(),
            )
        };
        let rounds: Vec<_> = (0..rounds).map(round).collect();
        println!(
            "{baseline} scene on {graphics}: {:.1} frames a second",
            median(rounds.iter().map(|round| round.0))
        );
        for (index, [scene, game, view, quality]) in games.iter().enumerate() {
            let rate = median(rounds.iter().map(|round| round.1[index]));
            let shares = rounds.iter().map(|round| 100.0 * round.1[index] / round.0);
            let share = median(shares.clone());
            let shares: Vec<_> = shares.collect();
            println!(
                "  {scene} of {game} in {view}, {quality}: {rate:.1}, or {share:.0}% of that {shares:.0?}"
            );
        }
    };
    let flat = [
        ["moves", "eyvan", "2d", "Low"],
        ["moves", "surakarta", "2d", "Low"],
        ["tours", "surakarta", "2d", "Low"],
        ["moves-redrawn-whole", "eyvan", "2d", "Low"],
    ];
    for graphics in INTERFACES {
        compare(graphics, "empty", &flat, ROUNDS_2D);
    }
    let table = [
        ["moves", "eyvan", "3d", "Low"],
        ["moves", "surakarta", "3d", "Low"],
        ["moves", "eyvan", "3d", "Medium"],
        ["moves", "eyvan", "3d", "High"],
    ];
    compare("vulkan", "lit", &table, ROUNDS_3D);
    // OpenGL has only the lowest quality.
    compare("gl", "lit", &table[..2], ROUNDS_3D);
}

fn soak(home: &Path) {
    for (scene, view) in [
        ("games", "2d"),
        ("games", "3d"),
        ("themes", "2d"),
        ("themes", "3d"),
    ] {
        println!(
            "{scene} in {view}:\n{}",
            Program::scene(home, &[scene, "--game", "eyvan", "--view", view]).trim_end()
        );
    }
}
