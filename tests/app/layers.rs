//! The children of `app` import one way: from those that `app/mod.rs` declares before them.

use std::{
    fs,
    path::{Path, PathBuf},
};

fn sources(path: &Path) -> Vec<PathBuf> {
    match fs::read_dir(path) {
        Ok(folder) => folder
            .flat_map(|entry| sources(&entry.unwrap().path()))
            .collect(),
        Err(_) => vec![path.with_extension("rs")]
            .into_iter()
            .filter(|file| file.exists())
            .collect(),
    }
}

/// The paths that a file's `use` declarations name, with their groups spread out.
fn imports(source: &str) -> Vec<Vec<&str>> {
    let mut paths = Vec::new();
    for declaration in source.split("\nuse ").skip(1) {
        let (mut path, mut group_starts) = (Vec::new(), vec![0]);
        for piece in declaration
            .split(';')
            .next()
            .unwrap()
            .split_inclusive(['{', '}', ','])
        {
            path.extend(
                piece
                    .split(|letter: char| !letter.is_alphanumeric() && letter != '_')
                    .filter(|word| !word.is_empty()),
            );
            paths.push(path.clone());
            match piece.chars().last() {
                Some('{') => group_starts.push(path.len()),
                Some('}') => path.truncate(group_starts.pop().unwrap()),
                _ => path.truncate(*group_starts.last().unwrap()),
            }
        }
    }
    paths
}

#[test]
fn no_part_of_the_app_imports_from_a_later_one() {
    let app = Path::new(env!("CARGO_MANIFEST_DIR")).join("src/app");
    let root = fs::read_to_string(app.join("mod.rs")).unwrap();
    let declared = root.lines().filter_map(|line| {
        line.trim_start_matches("pub ")
            .strip_prefix("mod ")?
            .strip_suffix(';')
    });
    let layers: Vec<_> = declared.collect();
    let mut imports_seen = 0;
    for (index, layer) in layers.iter().enumerate() {
        for file in sources(&app.join(layer)) {
            let is_top = [
                app.join(layer).join("mod.rs"),
                app.join(layer).with_extension("rs"),
            ]
            .contains(&file);
            for path in imports(&fs::read_to_string(&file).unwrap()) {
                let imported = match path[..] {
                    ["crate", "app", name, ..] => name,
                    ["super", name, ..] if is_top => name,
                    _ => continue,
                };
                assert!(
                    layers[..=index].contains(&imported),
                    "{} imports {imported}",
                    file.display()
                );
                imports_seen += 1;
            }
        }
    }
    assert!(imports_seen > layers.len(), "the imports were not found");
}
