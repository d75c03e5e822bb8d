//! The two bare scenes, and the game with a system that keeps it busy.

use std::{fs, time::Duration};

use bevy::{core_pipeline::tonemapping::Tonemapping, prelude::*, winit::WinitSettings};
use clap::Parser;
use eyvan::{
    app::{
        self,
        base::{Animating, Preferences, UserFolders},
        launch::{Launch, Options},
        table::{LiveEngine, Request, Rules, Table},
        widgets::Gui,
    },
    record::Record,
    rules::{Game, History, Move},
    rules_file,
    storage::Folders,
    theme::Rgb,
};
use rand::{SeedableRng, rngs::Xoshiro256PlusPlus, seq::IndexedRandom};

use crate::process::megabytes;

const WARM_UP: Duration = Duration::from_secs(5);
const MEASURED: Duration = Duration::from_secs(6);
/// About as long as a step takes to show.
const LOOK: Duration = Duration::from_millis(300);
const REPEATS: u8 = 200;

#[derive(Resource)]
struct Dice(Xoshiro256PlusPlus);

pub fn run(name: &str, options: &[&str]) {
    let options = Options::parse_from([&["eyvan"], &crate::SIZE[..], options].concat());
    let launch = Launch::new(options, Folders::locate()).expect("the options are sound");
    let mut app = if matches!(name, "empty" | "lit") {
        let mut app = App::new();
        app.add_plugins(app::platform::window::bevy_plugins(&launch.platform()));
        app
    } else {
        app::windowed(launch)
    };
    app.insert_resource(WinitSettings::continuous())
        .insert_resource(Dice(SeedableRng::seed_from_u64(1)));
    match name {
        "empty" => app
            .add_systems(Startup, spawn_empty_scene)
            .add_systems(Last, count_frames),
        "lit" => app
            .add_systems(Startup, spawn_lit_scene)
            .add_systems(Last, count_frames),
        "moves" => app.add_systems(Last, (keep_moving, count_frames)),
        "moves-redrawn-whole" => {
            app.add_systems(Last, (keep_moving, count_frames, redraw_everything))
        }
        "tours" => app.add_systems(Last, (keep_touring, count_frames)),
        "steps" => app.add_systems(Last, (keep_stepping, count_frames)),
        "steps-with-engine" => app.add_systems(Last, (keep_engine_on, keep_stepping, count_frames)),
        "engine-memory" => app.add_systems(Last, watch_memory),
        "games" => app.add_systems(Last, play_games),
        _ => app.add_systems(Last, reload_themes),
    };
    app.run();
}

fn spawn_empty_scene(mut commands: Commands) {
    commands.spawn((Camera2d, Msaa::Off));
}

/// 81 tiles and a lamp, with no shadows, textures or antialiasing.
fn spawn_lit_scene(
    mut commands: Commands,
    mut meshes: ResMut<Assets<Mesh>>,
    mut materials: ResMut<Assets<StandardMaterial>>,
) {
    let tile = (
        Mesh3d(meshes.add(Cuboid::new(0.9, 0.2, 0.9))),
        MeshMaterial3d(materials.add(Color::srgb(0.8, 0.7, 0.5))),
    );
    for index in 0..81_u8 {
        commands.spawn((
            tile.clone(),
            Transform::from_xyz(f32::from(index % 9) - 4.0, 0.0, f32::from(index / 9) - 4.0),
        ));
    }
    let eye = Transform::from_xyz(0.0, 11.0, 8.0).looking_at(Vec3::ZERO, Vec3::Y);
    commands.spawn((DirectionalLight::default(), eye));
    commands.spawn((Camera3d::default(), Msaa::Off, Tonemapping::None, eye));
}

fn count_frames(time: Res<Time<Real>>, mut frames: Local<u32>, mut exit: MessageWriter<AppExit>) {
    if time.elapsed() > WARM_UP + MEASURED {
        println!("{}", f64::from(*frames) / MEASURED.as_secs_f64());
        exit.write(AppExit::Success);
    }
    *frames += u32::from(time.elapsed() > WARM_UP);
}

/// As on a GPU, where the game does not limit a frame to what has changed.
fn redraw_everything(mut preferences: ResMut<Preferences>) {
    preferences.graphics.is_software = false;
}

/// Asks for a move as soon as the last one has been shown: a capture if there is one.
fn keep_moving(
    rules: Res<Rules>,
    busy: Res<Animating>,
    mut dice: ResMut<Dice>,
    mut requests: MessageWriter<Request>,
) {
    let moves = rules.history().legal_moves();
    let capture = moves.iter().find(|mv| matches!(mv, Move::Capture(..)));
    if !busy.0 {
        requests.write(
            capture
                .or(moves.choose(&mut dice.0))
                .map_or(Request::Rematch, |&mv| Request::Play(mv)),
        );
    }
}

/// Plays a tour of two loops, and takes it back as soon as it has been shown.
fn keep_touring(rules: Res<Rules>, busy: Res<Animating>, mut requests: MessageWriter<Request>) {
    const POSITION: &str = "o2oo1/o5/1x2o1/1x3x/6/x1xx1x 1 0";
    if busy.0 {
        return;
    }
    let (game, history) = (rules.game(), rules.history());
    let start = game
        .parse_position(POSITION)
        .expect("the game is Surakarta");
    requests.write(if history.positions()[0] != start {
        Request::start(Record::new(History::from_position(game.clone(), start)))
    } else if history.cursor() > 0 {
        Request::Undo
    } else {
        Request::Play(history.clone().play_text("b3xe4").expect("it is legal"))
    });
}

/// Goes a move on after a short look at each position, and from the end back to the start.
fn keep_stepping(
    rules: Res<Rules>,
    busy: Res<Animating>,
    time: Res<Time<Real>>,
    mut moved_at: Local<Duration>,
    mut requests: MessageWriter<Request>,
) {
    if busy.0 {
        *moved_at = time.elapsed();
    } else if time.elapsed() - *moved_at >= LOOK {
        *moved_at = time.elapsed();
        let history = rules.history();
        requests.write(Request::Review(
            (history.cursor() + 1) % history.positions().len(),
        ));
    }
}

fn keep_engine_on(table: Res<Table>, mut requests: MessageWriter<Request>) {
    if !table.engine_is_on() {
        requests.write(Request::Engine(true));
    }
}

/// Lets the engine finish in every tenth position. Prints the memory before it, and the most since.
fn watch_memory(
    rules: Res<Rules>,
    engine: Res<LiveEngine>,
    busy: Res<Animating>,
    time: Res<Time<Real>>,
    mut memory: Local<Option<[u64; 2]>>,
    mut requests: MessageWriter<Request>,
    mut exit: MessageWriter<AppExit>,
) {
    let (now, history) = (megabytes(std::process::id()), rules.history());
    if time.elapsed() < WARM_UP {
        return;
    }
    let Some([before, most]) = &mut *memory else {
        *memory = Some([now; 2]);
        requests.write(Request::Engine(true));
        return;
    };
    *most = now.max(*most);
    if engine.is_thinking() || engine.lines.is_empty() || busy.0 {
        return;
    }
    if history.cursor() + 10 < history.moves().len() {
        requests.write(Request::Review(history.cursor() + 10));
    } else {
        println!("{before} {most}");
        exit.write(AppExit::Success);
    }
}

/// Each game arrives with random moves played, gets two more in mid-animation, and is resigned.
fn play_games(world: &mut World, mut frame: Local<u32>) {
    let (game, step) = (*frame / 5, *frame % 5);
    *frame += 1;
    let mut history = match step {
        0 => History::new(
            rules_file::built_in(["eyvan", "surakarta"][game as usize % 2])
                .expect("they are built in"),
        ),
        _ => world.resource::<Rules>().history().clone(),
    };
    let mut dice = world.resource_mut::<Dice>();
    let mut any_move = |history: &History| history.legal_moves().choose(&mut dice.0).copied();
    let request = match step {
        0 => {
            (0..30).for_each(|_| _ = any_move(&history).map(|mv| history.play(mv)));
            Some(Request::start(Record::new(history)))
        }
        1 | 2 => any_move(&history).map(Request::Play),
        3 => Some(Request::Resign),
        _ => None,
    };
    world.write_message_batch(request);
    if step == 4 {
        report(world, game as u8 + 1);
    }
}

/// Rewrites the theme's file each time that the game has taken up the last one.
fn reload_themes(world: &mut World, mut count: Local<u8>) {
    let folder = world.resource::<UserFolders>().themes();
    if *count == 0 || world.resource::<Gui>().theme.board == Rgb([200, 160, *count]) {
        report(world, *count);
        *count += 1;
        let theme = format!("Theme(board: \"{}\")", Rgb([200, 160, *count]));
        fs::create_dir_all(&folder)
            .and_then(|()| fs::write(folder.join("soak.ron"), theme))
            .expect("a writable home");
        world.resource_mut::<Preferences>().set_theme("soak".into());
    }
}

#[derive(Resource, Default)]
struct MemorySamples(Vec<u64>);

/// A single reading swings by tens of megabytes, as pictures are painted and freed.
fn report(world: &mut World, count: u8) {
    const AVERAGED: usize = 20;
    let entities = world.query::<()>().iter(world).count();
    let samples = &mut world.get_resource_or_init::<MemorySamples>().0;
    samples.push(megabytes(std::process::id()));
    if count > 0 && count.is_multiple_of(40) {
        let mean = samples.iter().rev().take(AVERAGED).sum::<u64>() / AVERAGED as u64;
        println!("  after {count}: {mean} MB, {entities} entities");
    }
    if count == REPEATS {
        world.write_message(AppExit::Success);
    }
}
