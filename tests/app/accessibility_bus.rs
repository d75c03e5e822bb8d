//! The real window on an accessibility bus of its own, as Linux's screen readers reach it.

use std::{
    fs,
    io::{BufRead, BufReader},
    path::Path,
    process::{Command, Stdio},
};

use tempfile::tempdir;

use crate::{
    script::Script,
    window::{Desktop, Process, SIZE, wait_until},
};

const ACCESSIBLE: &str = "org.a11y.atspi.Accessible";
const PROPERTIES: &str = "org.freedesktop.DBus.Properties";

/// A program's name on the bus, and an object's path in it.
type Object = [String; 2];

/// Returns the strings of the reply.
fn call(bus: &str, [program, path]: &Object, method: &str, arguments: &[&str]) -> Vec<String> {
    let output = Command::new("dbus-send")
        .args([&format!("--bus={bus}"), &format!("--dest={program}")])
        .args(["--print-reply", path, method])
        .args(arguments)
        .output()
        .unwrap();
    let reply = String::from_utf8(output.stdout).unwrap();
    reply
        .split('"')
        .skip(1)
        .step_by(2)
        .map(String::from)
        .collect()
}

fn find(bus: &str, parent: &Object, start: &str) -> Option<Object> {
    let children = call(bus, parent, &format!("{ACCESSIBLE}.GetChildren"), &[]);
    children.as_chunks::<2>().0.iter().find_map(|child| {
        let arguments = [&format!("string:{ACCESSIBLE}"), "string:Name"];
        let name = call(bus, child, &format!("{PROPERTIES}.Get"), &arguments).concat();
        let is_it = name.starts_with(start);
        is_it
            .then(|| child.clone())
            .or_else(|| find(bus, child, start))
    })
}

/// Returns it with its address. The accessibility bus ends with it.
fn start_session_bus(folder: &Path) -> (Process, String) {
    let mut daemon = Command::new("dbus-daemon");
    daemon
        .args(["--session", "--print-address"])
        .env_clear()
        .envs([("HOME", folder), ("XDG_RUNTIME_DIR", folder)])
        .env("GSETTINGS_BACKEND", "memory")
        .stdout(Stdio::piped())
        .stderr(Stdio::null());
    let mut daemon = Process::start(&mut daemon);
    let mut lines = BufReader::new(daemon.0.stdout.as_mut().unwrap()).lines();
    let address = lines.next().unwrap().unwrap();
    (daemon, address)
}

#[test]
fn a_reader_that_comes_late_wakes_the_window_plays_and_lets_it_sleep() {
    let (desktop, home, folder) = (Desktop::new(), tempdir().unwrap(), tempdir().unwrap());
    fs::write(
        home.path().join("settings.ron"),
        "(view: Flat, muted: true)",
    )
    .unwrap();
    let (_daemon, session) = start_session_bus(folder.path());
    let launcher = ["org.a11y.Bus", "/org/a11y/bus"].map(String::from);
    let switch_reader = |is_on: bool| {
        let value = format!("variant:boolean:{is_on}");
        let arguments = [
            "string:org.a11y.Status",
            "string:ScreenReaderEnabled",
            &value,
        ];
        call(
            &session,
            &launcher,
            &format!("{PROPERTIES}.Set"),
            &arguments,
        );
    };
    let bus = call(&session, &launcher, "org.a11y.Bus.GetAddress", &[]).concat();
    assert!(
        bus.starts_with("unix:"),
        "scripts/test installs at-spi2-core"
    );
    let registry = ["org.a11y.atspi.Registry", "/org/a11y/atspi/accessible/root"].map(String::from);
    let click = |start: &str| {
        let mut found = None;
        wait_until(start, || {
            found = find(&bus, &registry, start);
            found.is_some()
        });
        call(
            &bus,
            &found.unwrap(),
            "org.a11y.atspi.Action.DoAction",
            &["int32:0"],
        );
    };

    let mut command = desktop.eyvan(home.path());
    command
        .args([
            "--trace", "--size", "960x640", "--lang", "en", "--game", "eyvan",
        ])
        .env("DBUS_SESSION_BUS_ADDRESS", &session);
    let mut game = Script::new(desktop.open(&mut command, SIZE));
    game.screen.wait_until_asleep();
    assert_eq!(find(&bus, &registry, "e4"), None);

    switch_reader(true);
    click("d4, empty");
    game.wait("played d4");
    game.screen.wait_until_asleep();
    assert!(find(&bus, &registry, "d4, Player 1’s castle").is_some());
    assert!(find(&bus, &registry, "Player 1: castle to d4.").is_some());

    switch_reader(false);
    game.click("e6");
    game.click_for("f6", "played f6");
    switch_reader(true);
    click("Menu");
    game.wait("screen menu");
    click("Surakarta");
    game.wait("screen new-game");
}
