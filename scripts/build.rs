//! Cargo's build script: links the icon into both programs on Windows, and does nothing elsewhere.

use std::error::Error;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs, io};

const ICON_FOLDER: &str = "assets/icon";
const LARGEST_WINDOWS_ICON: u32 = 256;

/// Windows' numbers for one picture of an icon, and for the list of its pictures.
const RT_ICON: u16 = 3;
const RT_GROUP_ICON: u16 = 14;

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed=scripts/build.rs");
    if env::var_os("CARGO_CFG_WINDOWS").is_none() {
        return Ok(());
    }
    println!("cargo::rerun-if-changed={ICON_FOLDER}");
    let mut resources =
        PathBuf::from(env::var_os("OUT_DIR").ok_or("OUT_DIR is not set")?).join("icon.res");
    fs::write(&resources, resource_file(&pictures()?))?;
    if env::var("CARGO_CFG_TARGET_ENV")? != "msvc" {
        resources = to_object_file(&resources)?;
    }
    println!("cargo::rustc-link-arg-bins={}", resources.display());
    Ok(())
}

/// The side in pixels and the bytes of each PNG that Windows can use, smallest first.
fn pictures() -> io::Result<Vec<(u32, Vec<u8>)>> {
    let mut pictures = Vec::new();
    for entry in fs::read_dir(ICON_FOLDER)? {
        let bytes = fs::read(entry?.path())?;
        if let (Some(b"PNG"), Some(&[a, b, c, d])) = (bytes.get(1..4), bytes.get(16..20)) {
            pictures.push((u32::from_be_bytes([a, b, c, d]), bytes));
        }
    }
    pictures.retain(|(side, _)| *side <= LARGEST_WINDOWS_ICON);
    pictures.sort();
    Ok(pictures)
}

/// A `.res` file is simple enough to write directly, which spares finding a resource compiler.
fn resource_file(pictures: &[(u32, Vec<u8>)]) -> Vec<u8> {
    // An empty resource marks the format.
    let mut file = resource(0, 0, &[]);
    let mut group = words(&[0, 1, pictures.len() as u16]);
    for (id, (side, png)) in (1..).zip(pictures) {
        file.extend(resource(RT_ICON, id, png));
        // Width and height (0 means 256), no palette, one plane of 32 bits, the length, the id.
        group.extend([*side as u8, *side as u8, 0, 0]);
        group.extend(words(&[1, 32]));
        group.extend((png.len() as u32).to_le_bytes());
        group.extend(id.to_le_bytes());
    }
    file.extend(resource(RT_GROUP_ICON, 1, &group));
    file
}

fn resource(kind: u16, id: u16, data: &[u8]) -> Vec<u8> {
    const HEADER_LENGTH: u32 = 32;
    const NUMBER_FOLLOWS: u16 = 0xffff;
    let mut bytes = [data.len() as u32, HEADER_LENGTH]
        .map(u32::to_le_bytes)
        .concat();
    bytes.extend(words(&[NUMBER_FOLLOWS, kind, NUMBER_FOLLOWS, id]));
    bytes.resize(HEADER_LENGTH as usize, 0);
    bytes.extend(data);
    bytes.resize(bytes.len().next_multiple_of(4), 0);
    bytes
}

fn words(values: &[u16]) -> Vec<u8> {
    values
        .iter()
        .flat_map(|value| value.to_le_bytes())
        .collect()
}

/// Microsoft's linker takes a `.res` file as it is; GNU's does not.
fn to_object_file(resources: &Path) -> Result<PathBuf, Box<dyn Error>> {
    let prefix = if cfg!(windows) {
        String::new()
    } else {
        env::var("CARGO_CFG_TARGET_ARCH")? + "-w64-mingw32-"
    };
    let (tool, object) = (prefix + "windres", resources.with_extension("o"));
    match Command::new(&tool).arg(resources).arg(&object).status() {
        Ok(status) if status.success() => Ok(object),
        failure => Err(format!(
            "{tool}, from MinGW's binutils, could not convert the icon: {failure:?}"
        )
        .into()),
    }
}
