//! Finds each of a backup's files its place in a home. No file is replaced but by a later state of itself.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use super::{Files, collect, plain_folders};
use crate::record::Record;
use crate::saved_games::goes_on_from;
use crate::school::tournaments::{Shelf, Tournament};
use crate::storage::{
    FileError, Folders, checksum, disk, last_good, ron_text, text_file, write_atomically,
};

/// A file, or a theme's folder, that is to be written.
pub struct Placed {
    /// The name of its folder in the backup.
    pub kind: &'static str,
    /// It is kept beside another of its name, or another state of its tournament.
    pub is_twin: bool,
    path: PathBuf,
    contents: Contents,
}

enum Contents {
    /// By their paths below the folder. A file has one, whose path is empty.
    Bytes(Files),
    Tournament(Box<Tournament>),
}

impl Placed {
    pub fn write(&self) -> Result<(), FileError> {
        match &self.contents {
            Contents::Bytes(files) => {
                files
                    .iter()
                    .try_for_each(|(inner, bytes)| match inner.as_str() {
                        "" => write_atomically(&self.path, bytes),
                        _ => write_atomically(&self.path.join(inner), bytes),
                    })
            }
            Contents::Tournament(new) if !disk::exists(&self.path)? => {
                last_good::write(&self.path, &ron_text::write(new))
            }
            Contents::Tournament(new) => Tournament::update(&self.path, |stored| {
                // Another program may have changed it since the plan was made.
                if new.table.descends_from(&stored.table) {
                    let known = stored.players().to_vec();
                    stored.clone_from(new);
                    stored.restore_names(&known);
                }
                Ok(())
            })
            .map(drop),
        }
    }
}

/// Returns those that the home lacks.
pub fn place(files: Files, folders: &Folders) -> Result<Vec<Placed>, FileError> {
    let mut units = BTreeMap::<_, Files>::new();
    for (name, bytes) in files {
        let mut parts = name.splitn(3, '/').map(String::from);
        let [kind, name, inner] = std::array::from_fn(|_| parts.next().unwrap_or_default());
        units.entry((kind, name)).or_default().insert(inner, bytes);
    }
    let mut shelf = Shelf::new(folders);
    shelf.reload()?;
    let mut tournaments = Vec::from_iter(
        shelf
            .list()
            .into_iter()
            .filter_map(|one| Some((one.tournament.ok()?, one.path))),
    );
    let mut placed = Vec::<Placed>::new();
    for ((kind, name), unit) in units {
        let Some((kind, folder)) = plain_folders(folders)
            .into_iter()
            .find(|(known, _)| *known == kind)
        else {
            let path = folders.settings_file();
            if !disk::exists(&path)? {
                placed.push(Placed {
                    kind: "settings",
                    is_twin: false,
                    path,
                    contents: Contents::Bytes(unit),
                });
            }
            continue;
        };
        let text = unit.get("").and_then(|bytes| text_file::decode(bytes).ok());
        let places = places_for(&folder, &name, &unit);
        // Windows and macOS take two names for one if only their letter case differs.
        let is_free = |path: &PathBuf| {
            let is_planned = kind != "games"
                && placed
                    .iter()
                    .any(|other| other.path.as_os_str().eq_ignore_ascii_case(path));
            disk::exists(path) == Ok(false) && !is_planned
        };
        let free = places.iter().position(is_free).unwrap_or(places.len() - 1);
        let (mut path, mut is_twin) = (places[free].clone(), free > 0);

        let contents = if kind == "tournaments" {
            let new = Tournament::parse(&text.unwrap_or_default())?;
            let copies = || tournaments.iter().filter(|(known, _)| known.id == new.id);
            if copies().any(|(known, _)| known.table.descends_from(&new.table)) {
                continue;
            }
            let earlier = copies()
                .find(|(known, path)| new.table.descends_from(&known.table) && shelf.is_own(path));
            is_twin = earlier.is_none() && copies().next().is_some();
            path = earlier.map_or(path.with_extension("ron"), |(_, path)| path.clone());
            tournaments.retain(|(_, other)| *other != path);
            tournaments.push((new.clone(), path.clone()));
            Contents::Tournament(new.into())
        } else {
            let stored = Vec::from_iter(places.iter().map(|path| (path, stored_unit(path))));
            if stored.iter().any(|(_, stored)| *stored == unit) {
                continue;
            }
            let parse =
                |unit: &Files| Record::parse(&text_file::decode(unit.get("")?).ok()?, None).ok();
            let known = Vec::from_iter(
                stored
                    .iter()
                    .filter_map(|(path, stored)| Some((*path, parse(stored)?))),
            );
            if let Some(new) = (!known.is_empty()).then(|| parse(&unit)).flatten() {
                if known.iter().any(|(_, known)| goes_on_from(known, &new)) {
                    continue;
                }
                if let Some((earlier, _)) =
                    known.iter().find(|(_, known)| goes_on_from(&new, known))
                {
                    (path, is_twin) = ((*earlier).clone(), false);
                }
            }
            Contents::Bytes(unit)
        };
        placed.push(Placed {
            kind,
            is_twin,
            path,
            contents,
        });
    }
    Ok(placed)
}

/// The name without any checksum that an earlier merge gave it, the name as it is, and the name with the
/// checksum of these contents.
fn places_for(folder: &Path, name: &str, unit: &Files) -> [PathBuf; 3] {
    let (stem, extension) = name.split_at(name.rfind('.').unwrap_or(name.len()));
    let is_sum = |(_, sum): &(&str, &str)| {
        sum.len() == 8 && sum.bytes().all(|digit| digit.is_ascii_hexdigit())
    };
    let stem = stem
        .rsplit_once('~')
        .filter(|parts| is_sum(parts) && !parts.0.is_empty())
        .map_or(stem, |(stem, _)| stem);
    let sum = checksum(unit.values().flatten().copied()) as u32;
    [
        format!("{stem}{extension}"),
        name.into(),
        format!("{stem}~{sum:08x}{extension}"),
    ]
    .map(|name| folder.join(name))
}

fn stored_unit(path: &Path) -> Files {
    let mut files = Files::new();
    if path.is_dir() {
        collect::add_folder(&mut files, path, "");
    } else {
        files.extend(collect::read(path).map(|bytes| (String::new(), bytes)));
    }
    files
}
