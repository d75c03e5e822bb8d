//! What the user is told when the game cannot start or go on: two plain sentences, never a
//! backtrace.

use std::{backtrace::Backtrace, io::IsTerminal, panic::PanicHookInfo, path::PathBuf};

use super::launch::Launch;
use crate::files::{Folders, write_atomically};

/// Bevy reports a missing display or adapter by panicking with these words.
const NO_DISPLAY: &str = "Failed to build event loop";
const NO_ADAPTER: [&str; 3] = [
    "Unable to find a GPU",
    "Failed to create wgpu surface",
    "RequestDeviceError",
];

pub fn explain_panics(launch: &Launch) {
    let (language, folders) = (launch.preferences.language(), launch.folders.clone());
    let scripted = launch.options.trace || launch.options.screenshot.is_some();
    std::panic::set_hook(Box::new(move |panic| {
        let texts = language.texts();
        let cause = panic.payload_as_str().unwrap_or_default();
        let no_display = cause.contains(NO_DISPLAY) || cause.contains("could not be loaded");
        let message = if no_display {
            texts.get("fault-no-display")
        } else if NO_ADAPTER.iter().any(|known| cause.contains(known)) {
            texts.get(if cfg!(target_os = "linux") {
                "fault-no-vulkan"
            } else {
                "fault-no-adapter"
            })
        } else {
            match write_log(&folders, panic) {
                Some(log) => texts.with("fault-crash", [("log", log.display().to_string().into())]),
                None => texts.with(
                    "fault-crash-unlogged",
                    [("cause", panic.to_string().into())],
                ),
            }
        };
        eprintln!("{message}");
        if !no_display && !scripted && !std::io::stderr().is_terminal() {
            let dialog = rfd::MessageDialog::new().set_level(rfd::MessageLevel::Error);
            dialog.set_title("Eyvan").set_description(message).show();
        }
        // Saves are atomic and done at each move, so there is nothing to unwind for.
        std::process::exit(1);
    }));
}

fn write_log(folders: &Folders, panic: &PanicHookInfo) -> Option<PathBuf> {
    let name = format!(
        "eyvan-crash-{}.log",
        chrono::Local::now().format("%Y-%m-%d-%H%M%S")
    );
    let (version, system) = (env!("CARGO_PKG_VERSION"), std::env::consts::OS);
    let report = format!(
        "Eyvan {version} on {system}\n{panic}\n\n{}\n",
        Backtrace::force_capture()
    );
    let places = [folders.logs(), std::env::temp_dir()].map(|folder| folder.join(&name));
    places
        .into_iter()
        .find(|path| write_atomically(path, report.as_bytes()).is_ok())
}
