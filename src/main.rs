//! The `eyvan` program.

#![windows_subsystem = "windows"]

fn main() -> std::process::ExitCode {
    eyvan::app::run()
}
