//! Collects a theme's files, wherever they lie, under the names that they take in a pack.

use std::collections::BTreeMap;
use std::path::Path;

use super::location::Location;
use super::media::{MOST_MEGABYTES, Named};
use super::names::plain_file_name;
use super::pack::{MOST_UNPACKED_MEGABYTES, Pack, THEME_FILE};
use super::resolve::Layer;
use super::{Theme, pack, resolve};
use crate::storage::{Cause, FileError, Folders, ron_text};

/// What a pack holds, by name.
pub type Files = BTreeMap<String, Vec<u8>>;

/// Loads the theme file or pack at a path. The files make a pack that gives the same theme.
pub fn gather(path: &Path, folders: &Folders) -> Result<(Theme, Files), FileError> {
    let (file, mut chain) = (Location::of_theme(path)?, Vec::new());
    let theme = resolve::from_text(file.clone(), file.text()?, folders, &mut chain)?;
    let text = &mut chain[0].text;
    // The name would otherwise change with the file's.
    if ron_text::value_of(text, "name").is_none() {
        *text = ron_text::with_field(text, "name", &format!("{:?}", theme.name));
    }
    let files = match file.pack() {
        Some(pack) => all_of(pack, text),
        None => brought_together(&chain),
    };
    Ok((theme, files.map_err(|error| error.in_file(path))?))
}

/// What the theme does not name comes along too, since it may be a licence.
fn all_of(pack: &Pack, text: &str) -> Result<Files, FileError> {
    let mut files = Files::from([(THEME_FILE.into(), text.into())]);
    for name in pack.names().filter(|name| pack::key(name) != THEME_FILE) {
        files.insert(name.into(), pack.read(name, MOST_UNPACKED_MEGABYTES << 20)?);
    }
    Ok(files)
}

fn brought_together(chain: &[Layer]) -> Result<Files, FileError> {
    let layer_name = |depth| match depth {
        0 => THEME_FILE.to_owned(),
        _ => format!("base-{depth}.ron"),
    };
    let mut taken: Taken = (0..chain.len())
        .map(|depth| (layer_name(depth), Some(Vec::new())))
        .collect();
    for (depth, layer) in chain.iter().enumerate() {
        let mut text = layer.text.clone();
        if depth + 1 < chain.len() {
            text = ron_text::with_field(&text, "base", &format!("{:?}", layer_name(depth + 1)));
        }
        for named in &layer.named {
            let name = bring(named, &mut taken)?;
            text = ron_text::with_field(&text, &named.field, &format!("{name:?}"));
        }
        taken[depth].1 = Some(text.into());
    }
    let found = taken.into_iter();
    Ok(found
        .filter_map(|(name, bytes)| Some((name, bytes?)))
        .collect())
}

/// A missing file holds its name too, so that no other is taken for it.
type Taken = Vec<(String, Option<Vec<u8>>)>;

/// Puts a file, and its neighbours where it expects them, as near the top as there is room.
fn bring(named: &Named, taken: &mut Taken) -> Result<String, FileError> {
    let read = |file: &Location| match file.read(MOST_MEGABYTES << 20) {
        Err(error) if error.cause == Cause::NotFound => Ok(None),
        read => read.map(Some),
    };
    let contents = named.files().map(read).collect::<Result<Vec<_>, _>>()?;
    let names_at = |depth| {
        let own = "files/".repeat(depth) + &plain_file_name(&named.file.path());
        let neighbours = named.neighbours.iter();
        let others = neighbours.map(|(name, _)| pack::within(&own, name));
        [Some(own.clone())].into_iter().chain(others).collect()
    };
    let holder = |name: &str, taken: &Taken| {
        let mut others = taken.iter();
        others.position(|(other, _)| pack::key(other) == pack::key(name))
    };
    let has_room = |names: &Vec<String>| {
        let mut wanted = names.iter().zip(&contents);
        wanted.all(|(name, bytes)| holder(name, taken).is_none_or(|at| taken[at].1 == *bytes))
    };
    let names = (0..)
        .filter_map(names_at)
        .find(has_room)
        .expect("some depth is free");
    for (name, bytes) in names.iter().zip(contents) {
        if holder(name, taken).is_none() {
            taken.push((name.clone(), bytes));
        }
    }
    let sizes = taken.iter().flat_map(|(_, bytes)| bytes).map(Vec::len);
    pack::check_limits(taken.len(), sizes.sum::<usize>() as u64)?;
    Ok(names[0].clone())
}
