//! The real window on each graphics interface, and on drivers that fail.

use std::{env, fs, path::Path, process::Command, thread::sleep, time::Duration};

use bevy::{
    prelude::*,
    render::renderer::{RenderAdapterInfo, RenderDevice},
    window::Monitor,
};
use eyvan::{
    app::{
        self,
        platform::{
            faults::explain_panics,
            graphics::{ActiveAdapter, Interface},
        },
    },
    storage::disk,
};
use tempfile::tempdir;

use crate::{
    headless::{prepare, saved_games},
    reference,
    script::{Screen, Script, new_game},
    window::{Desktop, SIZE, Window, wait_until},
};

/// Mesa then offers what an Intel HD 3000 does.
const BARE_GL_3_3: [(&str, &str); 3] = [
    ("MESA_GL_VERSION_OVERRIDE", "3.3"),
    ("MESA_GLSL_VERSION_OVERRIDE", "330"),
    (
        "MESA_EXTENSION_OVERRIDE",
        "-GL_ARB_compute_shader -GL_ARB_shader_storage_buffer_object -GL_ARB_shader_image_load_store",
    ),
];
/// Says how the device of [`the_game_on_a_failing_device`] fails, and in which view.
const FAILURE: &str = "EYVAN_TEST_FAILURE";

fn start<'a>(desktop: &'a Desktop, command: &mut Command) -> Script<Window<'a>> {
    Script::new(desktop.open(command, SIZE))
}

fn traced(desktop: &Desktop, home: &Path) -> Command {
    let mut command = desktop.eyvan(home);
    command.args(["--trace", "--size", &format!("{}x{}", SIZE[0], SIZE[1])]);
    command
}

fn renderers<S>(game: &Script<S>) -> Vec<&str> {
    let lines = game
        .log
        .iter()
        .filter_map(|line| line.split_once("renderer "));
    lines
        .filter_map(|(_, rest)| rest.split(' ').next())
        .collect()
}

#[test]
fn both_views_play_and_sleep_on_new_and_old_opengl() {
    let desktop = Desktop::new();
    for driver in [&[][..], &BARE_GL_3_3] {
        for (id, first, second) in [("eyvan", "d4", "c3h"), ("surakarta", "b2-b3", "e5-e4")] {
            let home = tempdir().unwrap();
            fs::write(home.path().join("settings.ron"), "(quality: High)").unwrap();
            let mut command = traced(&desktop, home.path());
            command.args(["--game", id, "--view", "2d", "--graphics", "gl"]);
            let (mut game, mut moves) =
                (start(&desktop, command.envs(driver.to_vec())), new_game(id));
            game.play(&mut moves, first);
            game.click_for("view-3d", "at view-2d");
            game.play(&mut moves, second);
            assert_eq!(renderers(&game), ["gl"]);
            assert!(
                !game.log.iter().any(|line| line.starts_with("notice")),
                "{:?}",
                game.log
            );
            game.screen.wait_until_asleep();
        }
    }
}

#[test]
fn opengl_serves_without_vulkan_and_after_a_start_that_died_in_it() {
    let (desktop, home) = (Desktop::new(), tempdir().unwrap());
    let run = |adjust: fn(&mut Command) -> &mut Command| {
        let game = start(&desktop, adjust(&mut traced(&desktop, home.path())));
        let is_told = game.log.contains(&"notice notice-other-graphics".into());
        (renderers(&game).join(" "), is_told)
    };
    assert_eq!(
        run(|game| game.env("VK_ICD_FILENAMES", "/none")),
        ("gl".into(), false)
    );
    assert_eq!(run(|game| game), ("vulkan".into(), false));
    fs::write(home.path().join(".starting"), "vulkan").unwrap();
    assert_eq!(run(|game| game), ("gl".into(), true));
    assert_eq!(run(|game| game), ("gl".into(), false));
    assert_eq!(
        run(|game| game.args(["--graphics", "vulkan"])),
        ("vulkan".into(), false)
    );
    assert_eq!(
        run(|game| game),
        ("vulkan".into(), false),
        "it has worked since"
    );
}

/// Not a test by itself: the tests below start it as a program. A failure is set off by F9, or by
/// the first frame.
#[test]
#[ignore = "run by other tests"]
fn the_game_on_a_failing_device() {
    let Ok(failure) = env::var(FAILURE) else {
        return;
    };
    let [kind, view, graphics] = failure
        .split(' ')
        .map(String::from)
        .collect::<Vec<_>>()
        .try_into()
        .unwrap();
    let size = format!("{}x{}", SIZE[0], SIZE[1]);
    let options = [
        "--game",
        "eyvan",
        "--size",
        &size,
        "--view",
        &view,
        "--graphics",
        &graphics,
    ];
    let launch = prepare(Path::new(&env::var_os("EYVAN_HOME").unwrap()), &options);
    explain_panics(&launch.platform());
    let fail = move |device: Res<RenderDevice>,
                     adapter: Res<RenderAdapterInfo>,
                     mut active: ResMut<ActiveAdapter>,
                     mut commands: Commands,
                     monitors: Query<Entity, With<Monitor>>,
                     keys: Res<ButtonInput<KeyCode>>| {
        let is_asked = keys.just_pressed(KeyCode::F9);
        match kind.as_str() {
            "lost" if is_asked => device.wgpu_device().destroy(),
            "error" if is_asked => drop(device.create_buffer(&wgpu::BufferDescriptor {
                label: None,
                size: 4,
                usage: wgpu::BufferUsages::empty(),
                mapped_at_creation: false,
            })),
            "vulkan" if adapter.backend == wgpu::Backend::Vulkan => device.wgpu_device().destroy(),
            // Here that interface gives no new device, just as it gives none on Windows.
            "dx12" if is_asked => {
                active.interface = Interface::Dx12;
                device.wgpu_device().destroy()
            }
            "unplugged" if is_asked => {
                for monitor in monitors {
                    commands
                        .entity(monitor)
                        .clone_and_spawn_with_opt_in(|only| _ = only.allow::<Monitor>());
                    commands.entity(monitor).despawn();
                }
            }
            "all" => device.wgpu_device().destroy(),
            _ => return,
        }
        device.poll(wgpu::PollType::wait_indefinitely()).ok();
    };
    app::windowed(launch).add_systems(Update, fail).run();
}

fn failing(desktop: &Desktop, home: &Path, failure: &str) -> Command {
    let mut command = desktop.program(&env::current_exe().unwrap(), home);
    command
        .args(["the_game_on_a_failing_device", "--ignored", "--nocapture"])
        .env(FAILURE, failure);
    command
}

#[test]
fn a_lost_device_leaves_the_game_and_its_picture_as_they_were() {
    let desktop = Desktop::new();
    for (failure, quality) in [
        ("lost 2d vulkan", "Low"),
        ("lost 3d vulkan", "Low"),
        ("lost 3d vulkan", "Medium"),
        ("lost 3d gl", "Low"),
    ] {
        let home = tempdir().unwrap();
        let settings = format!("(quality: {quality}, reduced_motion: true)");
        fs::write(home.path().join("settings.ron"), settings).unwrap();
        let mut game = start(&desktop, &mut failing(&desktop, home.path(), failure));
        let mut moves = new_game("eyvan");
        for mv in ["d4", "c3h"] {
            game.play(&mut moves, mv);
            game.screen.move_pointer_away();
            let before = game.screen.still_picture();
            game.screen.key("F9");
            game.wait("settled");
            let after = game.screen.still_picture();
            // With antialiasing, a sample where two meshes meet goes to whichever is drawn last.
            let differing = before
                .pixels()
                .zip(after.pixels())
                .filter(|(one, other)| one != other);
            assert!(
                differing.count() <= if quality == "Low" { 0 } else { 30 },
                "{failure} at {quality}: {:?}",
                reference::save_side_by_side("lost-device", &[before, after])
            );
        }
        game.screen.wait_until_asleep();
    }
}

#[test]
fn a_render_error_in_3d_draws_more_simply() {
    let (desktop, home) = (Desktop::new(), tempdir().unwrap());
    fs::write(home.path().join("settings.ron"), "(quality: Medium)").unwrap();
    let mut game = start(
        &desktop,
        &mut failing(&desktop, home.path(), "error 3d vulkan"),
    );
    for offered_view in ["view-2d", "view-3d"] {
        game.screen.key("F9");
        game.expect("notice notice-3d-failed");
        assert!(game.targets.contains_key(offered_view));
    }
    game.play(&mut new_game("eyvan"), "d4");
}

#[test]
fn an_adapter_that_cannot_draw_gives_way_in_the_same_run() {
    let (desktop, home) = (Desktop::new(), tempdir().unwrap());
    let mut command = failing(&desktop, home.path(), "vulkan 2d auto");
    let game = Script::new(desktop.spawn(&mut command, SIZE));
    assert_eq!(renderers(&game), ["vulkan", "gl"]);
    drop(game);
    let mut logs = disk::files_in(&home.path().join("logs"), &["log"]);
    logs.retain(|path| !path.ends_with("exits.log"));
    let log = fs::read_to_string(&logs[0]).unwrap();
    assert!(
        log.contains("Graphics: vulkan ") && log.contains("DeviceLost"),
        "{log}"
    );
    sleep(Duration::from_millis(200));
    assert_eq!(renderers(&start(&desktop, &mut command)), ["gl"]);
}

#[test]
fn when_every_adapter_fails_the_game_says_so_even_where_it_can_store_nothing() {
    let (desktop, folder) = (Desktop::new(), tempdir().unwrap());
    fs::write(folder.path().join("a file"), "").unwrap();
    let mut command = failing(&desktop, folder.path(), "all 2d auto");
    command
        .env("EYVAN_HOME", folder.path().join("a file/home"))
        .env("TMPDIR", folder.path());
    let output = command.output().unwrap();
    let message = String::from_utf8_lossy(&output.stderr);
    assert_eq!(output.status.code(), Some(1));
    assert!(
        message.contains("Eyvan found no graphics driver"),
        "{message}"
    );
}

#[test]
fn a_device_that_cannot_be_made_again_restarts_the_game_where_it_was_and_blames_nobody() {
    let (desktop, home) = (Desktop::new(), tempdir().unwrap());
    let mut game = start(
        &desktop,
        &mut failing(&desktop, home.path(), "dx12 2d vulkan"),
    );
    game.play(&mut new_game("eyvan"), "d4 c3h");
    game.screen.key("F9");
    game.expect("notice notice-restarted");
    game.screen.find();
    assert_eq!(
        (game.current_screen(), renderers(&game)),
        ("game", vec!["vulkan"; 2])
    );

    let mut moves = new_game("eyvan");
    for text in ["d4", "c3h"] {
        moves.play_text(text).unwrap();
    }
    game.play(&mut moves, "d5");
    assert_eq!(saved_games(home.path()).len(), 1);
    assert!(
        !fs::read_to_string(home.path().join("machine.ron"))
            .unwrap_or_default()
            .contains("vulkan")
    );
    assert!(
        fs::read_to_string(home.path().join("logs/exits.log"))
            .unwrap()
            .contains("starts again")
    );
}

#[test]
fn the_window_outlives_its_monitor_and_comes_back_into_view() {
    let (desktop, home) = (Desktop::new(), tempdir().unwrap());
    let mut game = start(
        &desktop,
        &mut failing(&desktop, home.path(), "unplugged 2d vulkan"),
    );
    let mut moves = new_game("eyvan");
    game.play(&mut moves, "d4");
    game.screen.key("F9");
    game.play(&mut moves, "f6");
    game.screen.manage("windowmove", &["5000", "100"]);
    wait_until("the window to leave the screen", || {
        game.screen.frame().0[0] > 1000
    });
    game.screen.key("F9");
    wait_until("the window to come back", || {
        game.screen.frame().0[0] < 1000
    });
}
