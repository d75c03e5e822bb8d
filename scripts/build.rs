//! Cargo's build script: what the programs need from the linker on each system.

use std::{env, io, process::Command};

use winresource::WindowsResource;

const ICON: &str = "assets/icon/eyvan.ico";

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed=scripts/build.rs");
    match env::var("CARGO_CFG_TARGET_OS").as_deref() {
        Ok("windows") => link_icon_and_version()?,
        Ok("macos") => link_core_audio_weakly(),
        Ok("linux") => pack_relocations(),
        _ => {}
    }
    Ok(())
}

/// Packed relocations make the game 10 MB smaller, on disk and in memory. Only glibc 2.36 and later
/// can load them, so they are used only in a build for this very system.
fn pack_relocations() {
    let answer = Command::new("getconf").arg("GNU_LIBC_VERSION").output();
    let version = answer
        .map(|answer| String::from_utf8_lossy(&answer.stdout).into_owned())
        .unwrap_or_default();
    let minor = version
        .trim()
        .strip_prefix("glibc 2.")
        .and_then(|rest| rest.split('.').next()?.parse::<u32>().ok());
    if env::var("HOST") == env::var("TARGET") && minor >= Some(36) {
        println!("cargo::rustc-link-arg-bins=-Wl,-z,pack-relative-relocs");
    }
}

/// cpal names two functions that came with macOS 14.2, so an older system would refuse to start the
/// game. It calls them only to record what the computer plays, which the game never does.
fn link_core_audio_weakly() {
    println!("cargo::rustc-link-arg=-Wl,-weak_framework,CoreAudio");
}

fn link_icon_and_version() -> io::Result<()> {
    println!("cargo::rerun-if-changed={ICON}");
    // Windows shows the description as the program's name, in Task Manager and "Open with".
    for (program, description) in [("eyvan", "Eyvan"), ("eyvan-engine", "Eyvan engine")] {
        WindowsResource::new()
            .set_icon(ICON)
            .set("ProductName", "Eyvan")
            .set("FileDescription", description)
            .set("OriginalFilename", &format!("{program}.exe"))
            .set("LegalCopyright", "© 2026 The Eyvan developers")
            .compile_for(program)?;
    }
    Ok(())
}
