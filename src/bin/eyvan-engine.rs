//! The program without a window: a UGI engine, and tools for files and matches.

fn main() -> std::process::ExitCode {
    eyvan::cli::run()
}
