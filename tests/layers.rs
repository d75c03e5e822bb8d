//! Imports run one way, in the whole of `src`.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};

type Module = Vec<String>;

fn sources(folder: &Path) -> Vec<PathBuf> {
    let paths = fs::read_dir(folder)
        .unwrap()
        .map(|entry| entry.unwrap().path());
    let files = paths.flat_map(|path| {
        if path.is_dir() {
            sources(&path)
        } else {
            vec![path]
        }
    });
    files
        .filter(|path| path.extension().is_some_and(|extension| extension == "rs"))
        .collect()
}

/// Returns the paths that start with `crate` or `super`, with their groups spread out.
fn paths_in(source: &str) -> Vec<Vec<&str>> {
    let is_in_word = |letter: char| letter.is_alphanumeric() || letter == '_';
    let mut paths = Vec::new();
    for (at, _) in source
        .match_indices("crate::")
        .chain(source.match_indices("super::"))
    {
        if source[..at].ends_with(|letter| is_in_word(letter) || letter == ':') {
            continue;
        }
        let (mut path, mut groups, mut rest) = (Vec::new(), Vec::new(), &source[at..]);
        loop {
            let (word, after) = rest.split_at(
                rest.find(|letter| !is_in_word(letter))
                    .unwrap_or(rest.len()),
            );
            path.extend((!word.is_empty()).then_some(word));
            if let Some(after) = after.strip_prefix("::") {
                rest = after;
                continue;
            }
            paths.push(path.clone());
            match after.chars().next() {
                Some('{') if word.is_empty() => groups.push(path.len()),
                Some('}') if groups.len() > 1 => path.truncate(groups.pop().unwrap()),
                Some(',') if !groups.is_empty() => path.truncate(*groups.last().unwrap()),
                Some(letter) if letter != '}' && !groups.is_empty() => {}
                _ => break,
            }
            rest = &after[1..];
        }
    }
    paths
}

/// Returns each module, with all that it names outside its unit tests.
fn imports() -> BTreeMap<Module, BTreeSet<Module>> {
    let modules = sources(Path::new("src")).into_iter().map(|file| {
        let text = fs::read_to_string(&file).unwrap();
        let code = text.lines().take_while(|line| *line != "mod tests {");
        let code = Vec::from_iter(code.map(|line| line.split("//").next().unwrap())).join("\n");
        let stem = file.with_extension("");
        let parts = stem
            .iter()
            .skip(1)
            .map(|part| part.to_string_lossy().into_owned());
        let module = Vec::from_iter(parts.filter(|part| part != "mod"));
        let named = paths_in(&code).into_iter().map(|path| {
            let ups = path.iter().take_while(|word| **word == "super").count();
            let base = if ups == 0 {
                &[]
            } else {
                &module[..module.len() - ups]
            };
            let rest = path[ups.max(1)..].iter().map(|word| word.to_string());
            base.iter().cloned().chain(rest).collect()
        });
        let named = named.collect();
        (module, named)
    });
    modules.collect()
}

/// Returns which of a folder's children each of them imports.
fn graph(
    imports: &BTreeMap<Module, BTreeSet<Module>>,
    folder: &[String],
) -> BTreeMap<String, BTreeSet<String>> {
    let child = |path: &Module| path.strip_prefix(folder)?.first().cloned();
    let mut graph = BTreeMap::<_, BTreeSet<_>>::new();
    for (module, named) in imports {
        if let Some(own) = child(module) {
            let others =
                Vec::from_iter(named.iter().filter_map(child).filter(|other| *other != own));
            graph.entry(own).or_default().extend(others);
        }
    }
    graph
}

#[test]
fn no_subfolder_is_in_an_import_circle() {
    let imports = imports();
    let is_folder = |module: &&Module| Path::new("src").join(module.join("/")).is_dir();
    for subfolder in imports.keys().filter(is_folder) {
        let (name, folder) = subfolder.split_last().unwrap();
        let graph = graph(&imports, folder);
        let (mut reached, mut next) = (BTreeSet::new(), Vec::from_iter(&graph[name]));
        while let Some(child) = next.pop() {
            if reached.insert(child) {
                next.extend(graph.get(child).into_iter().flatten());
            }
        }
        assert!(
            !reached.contains(name),
            "{} is in a circle, among {reached:?}",
            subfolder.join("/")
        );
    }
}

#[test]
fn the_library_and_the_app_import_only_from_modules_declared_earlier() {
    let imports = imports();
    for (root, folder) in [
        ("src/lib.rs", vec![]),
        ("src/app/mod.rs", vec!["app".to_owned()]),
    ] {
        let (root, graph) = (fs::read_to_string(root).unwrap(), graph(&imports, &folder));
        let declared = root.lines().filter_map(|line| {
            line.trim_start_matches("pub ")
                .strip_prefix("mod ")?
                .strip_suffix(';')
        });
        let layers = Vec::from_iter(declared);
        for (index, layer) in layers.iter().enumerate() {
            for imported in &graph[*layer] {
                assert!(
                    layers[..index].contains(&imported.as_str()),
                    "{layer} imports {imported}"
                );
            }
        }
        assert!(
            graph.values().map(BTreeSet::len).sum::<usize>() > 2 * layers.len(),
            "the imports were not found"
        );
    }
}

#[test]
fn nothing_else_in_the_app_imports_the_school() {
    for (layer, imported) in graph(&imports(), &["app".to_owned()]) {
        assert!(!imported.contains("school"), "{layer}");
    }
}
