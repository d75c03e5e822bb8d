//! What the user is told when the game cannot start or go on: two plain sentences, never a
//! backtrace.

use std::{
    backtrace::Backtrace,
    io::IsTerminal,
    panic::PanicHookInfo,
    path::PathBuf,
    process::Command,
    sync::{Mutex, PoisonError},
};

use super::{
    ExitCause,
    graphics::{GraphicsFault, Interface},
    options::PlatformOptions,
};
use crate::{
    storage::{Folders, write_atomically},
    text::Texts,
    theme::is_panic_contained,
};

/// A panic in one of these crates is the adapter's failure.
const GRAPHICS_CRATES: [&str; 8] = [
    "wgpu",
    "naga",
    "ash-",
    "glow-",
    "khronos-egl-",
    "bevy_render-",
    "bevy_core_pipeline-",
    "bevy_pbr-",
];

#[derive(Debug, PartialEq, Eq)]
enum Fault {
    NoDisplay,
    NoKeyboardLibrary,
    NoAdapter(Option<Interface>),
    Graphics,
    Other,
}

impl Fault {
    fn of(panic: &PanicHookInfo) -> Self {
        match panic.payload().downcast_ref() {
            Some(&GraphicsFault::NoAdapter(interface)) => Self::NoAdapter(interface),
            Some(GraphicsFault::Failed(_)) => Self::Graphics,
            None => Self::in_library(
                panic.location().map_or("", |location| location.file()),
                panic.payload_as_str().unwrap_or_default(),
            ),
        }
    }

    /// Libraries report these only by panicking. The words alone could come from anywhere.
    fn in_library(file: &str, cause: &str) -> Self {
        let folder = file
            .rsplit(['/', '\\'])
            .skip_while(|&part| part != "src")
            .nth(1);
        let is_in = |name| folder.is_some_and(|folder| folder.starts_with(name));
        if is_in("bevy_winit-") && cause.starts_with("Failed to build event loop") {
            Self::NoDisplay
        } else if is_in("xkbcommon-dl-") {
            Self::NoKeyboardLibrary
        } else if GRAPHICS_CRATES.into_iter().any(is_in) {
            Self::Graphics
        } else {
            Self::Other
        }
    }

    /// `None` for a crash.
    fn advice(&self, texts: &Texts) -> Option<String> {
        Some(match self {
            Self::NoDisplay => texts.get("fault-no-display"),
            Self::NoKeyboardLibrary => texts.get("fault-no-keyboard-library"),
            Self::NoAdapter(Some(interface)) => {
                texts.with("fault-no-interface", [("name", interface.name().into())])
            }
            Self::NoAdapter(None) if cfg!(target_os = "linux") => texts.get("fault-no-mesa"),
            Self::NoAdapter(None) => texts.get("fault-no-adapter"),
            Self::Graphics | Self::Other => return None,
        })
    }
}

pub fn explain_panics(options: &PlatformOptions) {
    let (language, folders) = (options.language, options.folders.clone());
    let trial = options.trial.clone();
    let (scripted, stores) = (options.is_scripted, options.screenshot.is_none());
    let first = Mutex::new(());
    std::panic::set_hook(Box::new(move |panic| {
        if is_panic_contained() {
            return;
        }
        // A failing driver may bring down several threads at once.
        let _first = first.lock().unwrap_or_else(PoisonError::into_inner);
        let (texts, fault) = (language.texts(), Fault::of(panic));
        let message = fault.advice(texts).unwrap_or_else(|| {
            let cause = describe(panic);
            match write_log(&folders, &cause, trial.graphics()) {
                Some(log) => texts.with("fault-crash", [("log", log.display().to_string().into())]),
                None => texts.with("fault-crash-unlogged", [("cause", cause.into())]),
            }
        });
        if stores {
            ExitCause::Fault.log(Some(&describe(panic)), &folders);
        }
        if fault == Fault::Graphics
            && let Some(again) = trial.fail()
        {
            hand_over_to(again);
        }
        trial.end();
        eprintln!("{message}");
        if fault != Fault::NoDisplay && !scripted && !std::io::stderr().is_terminal() {
            let dialog = rfd::MessageDialog::new().set_level(rfd::MessageLevel::Error);
            dialog.set_title("Eyvan").set_description(message).show();
        }
        // Saves are atomic and done at each move, so there is nothing to unwind for.
        std::process::exit(1);
    }));
}

/// Returns only if the command could not be started.
pub fn hand_over_to(mut command: Command) {
    #[cfg(unix)]
    let _ = std::os::unix::process::CommandExt::exec(&mut command);
    #[cfg(not(unix))]
    if command.spawn().is_ok() {
        std::process::exit(0);
    }
}

fn describe(panic: &PanicHookInfo) -> String {
    match panic.payload().downcast_ref() {
        Some(GraphicsFault::Failed(cause)) => format!("rendering failed: {cause}"),
        Some(GraphicsFault::NoAdapter(_)) => "no graphics adapter could be started".into(),
        _ => panic.to_string(),
    }
}

fn write_log(folders: &Folders, cause: &str, graphics: Option<String>) -> Option<PathBuf> {
    let name = format!(
        "eyvan-crash-{}.log",
        chrono::Local::now().format("%Y-%m-%d-%H%M%S%.3f")
    );
    let report = format!(
        "Eyvan {}\nSystem: {}, {}\nGraphics: {}\n\n{cause}\n\n{}\n",
        env!("CARGO_PKG_VERSION"),
        os_info::get(),
        std::env::consts::ARCH,
        graphics.as_deref().unwrap_or("not started"),
        Backtrace::force_capture()
    );
    let places = [folders.logs(), std::env::temp_dir()].map(|folder| folder.join(&name));
    places
        .into_iter()
        .find(|path| write_atomically(path, report.as_bytes()).is_ok())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_panic_is_known_by_where_it_comes_from() {
        let unloaded = "Library libxkbcommon-x11.so could not be loaded.";
        let no_loop = "Failed to build event loop: Os(..)";
        for (file, cause, fault) in [
            (
                "/c/src/i/xkbcommon-dl-0.4.2/src/x11.rs",
                unloaded,
                Fault::NoKeyboardLibrary,
            ),
            (
                "src/app/art/mod.rs",
                "the picture could not be loaded",
                Fault::Other,
            ),
            (
                "/c/src/i/bevy_winit-0.19.1/src/lib.rs",
                no_loop,
                Fault::NoDisplay,
            ),
            (
                "/c/src/i/bevy_winit-0.19.1/src/state.rs",
                "no window",
                Fault::Other,
            ),
            (
                r"C:\src\i\wgpu-hal-29.0.4\src\gles\wgl.rs",
                "",
                Fault::Graphics,
            ),
            ("/home/wgpu/src/i/egui-0.35.0/src/ui.rs", "", Fault::Other),
        ] {
            assert_eq!(Fault::in_library(file, cause), fault, "{file}");
        }
    }
}
