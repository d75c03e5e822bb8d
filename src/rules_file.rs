//! Rules files: the built-in ones, and the user's own.

use std::path::{Path, PathBuf};
use std::sync::LazyLock;

use crate::rules::{GameKind, RulesFault, RulesSpec, Ruleset, fold};
use crate::storage::disk::Lock;
use crate::storage::{
    Cause, Excerpt, Fault, FileError, Folders, disk, last_good, ron_text, text_file,
};
use crate::text::{Texts, plain_word, rule_faults, spelling};

pub const BUILT_IN: [&str; 6] = [
    "eyvan",
    "koridor",
    "surakarta",
    "surakarta-count",
    "eyvan-small",
    "surakarta-last-stone",
];

/// In the order of [`BUILT_IN`].
static BUILT_IN_RULES: LazyLock<[Ruleset; BUILT_IN.len()]> = LazyLock::new(|| {
    [
        include_str!("../assets/rules/eyvan.ron"),
        include_str!("../assets/rules/koridor.ron"),
        include_str!("../assets/rules/surakarta.ron"),
        include_str!("../assets/rules/surakarta-count.ron"),
        include_str!("../assets/rules/eyvan-small.ron"),
        include_str!("../assets/rules/surakarta-last-stone.ron"),
    ]
    .map(|source| parse(source).expect("the built-in rules are sound"))
});

/// No built-in rules have this id.
#[derive(Debug)]
pub struct UnknownGame(pub Excerpt);

impl Fault for UnknownGame {
    fn describe(&self, texts: &Texts) -> String {
        let (id, ids) = ((&self.0).into(), BUILT_IN.join(", ").into());
        texts.with("file-unknown-game", [("id", id), ("ids", ids)])
    }
}

#[derive(Debug)]
struct UnsoundRules {
    fault: RulesFault,
    /// The file leaves the field out, and its default does not suit the rest.
    in_default: bool,
}

impl Fault for UnsoundRules {
    fn describe(&self, texts: &Texts) -> String {
        let fault = rule_faults::rules_fault(&self.fault, texts);
        if self.in_default {
            texts.with("file-in-default", [("fault", fault.into())])
        } else {
            fault
        }
    }
}

/// The rules with this id, in either letter case.
pub fn built_in(id: &str) -> Option<Ruleset> {
    let id = fold(&plain_word(id));
    BUILT_IN
        .iter()
        .position(|known| *known == id)
        .map(|index| BUILT_IN_RULES[index].clone())
}

/// A game's rules as its box gives them.
pub fn boxed(kind: GameKind) -> Ruleset {
    let first = BUILT_IN_RULES.iter().find(|rules| rules.kind() == kind);
    first.expect("each game has built-in rules").clone()
}

/// The id of these rules, if they are built in, name and all.
pub fn id_of(rules: &Ruleset) -> Option<&'static str> {
    BUILT_IN_RULES
        .iter()
        .position(|known| known == rules)
        .map(|index| BUILT_IN[index])
}

pub fn parse(source: &str) -> Result<Ruleset, FileError> {
    check(ron_text::parse(source)?, source)
}

/// `source` is the text that the rules were read from.
pub fn check(spec: RulesSpec, source: &str) -> Result<Ruleset, FileError> {
    Ruleset::new(spec).map_err(|error| {
        let line = ron_text::line_of_field(source, error.field);
        let cause = UnsoundRules {
            fault: error.fault,
            in_default: line.is_none(),
        };
        FileError::new(cause).in_field(error.field).at_line(line)
    })
}

/// Built-in rules by their id, or else the file at a path.
pub fn load(id_or_path: &str) -> Result<Ruleset, FileError> {
    if let Some(rules) = built_in(id_or_path) {
        return Ok(rules);
    }
    let meant_as_id = !id_or_path.contains(|c| c == '.' || std::path::is_separator(c));
    load_file(Path::new(id_or_path)).map_err(|error| match error.cause {
        Cause::NotFound if meant_as_id => FileError::new(UnknownGame(id_or_path.into())),
        _ => error,
    })
}

/// Built-in rules by their id, or else a file in the user's rules folder by its name.
pub fn find(id_or_file_name: &str, folders: &Folders) -> Result<Ruleset, FileError> {
    let path = folders.rules().join(id_or_file_name);
    built_in(id_or_file_name).map_or_else(
        || {
            last_good::load(&path, parse)
                .or_else(|fault| last_good_version(&path, &fault).ok_or(fault))
        },
        Ok,
    )
}

/// The damaged file stays in its place, since somebody may be editing it.
fn last_good_version(path: &Path, fault: &FileError) -> Option<Ruleset> {
    parse(&last_good::read(path).filter(|_| fault.is_damage())?).ok()
}

/// Whether a name that [`find`] takes is of a file that has been deleted, rather than one that
/// cannot be read just now.
pub fn is_gone(id_or_file_name: &str, folders: &Folders) -> bool {
    let folder = folders.rules();
    // A link to a drive that is not plugged in.
    let is_out_of_reach = folder.is_symlink() && !folder.exists();
    let is_missing = disk::exists(&folder.join(id_or_file_name)) == Ok(false);
    built_in(id_or_file_name).is_none() && is_missing && !is_out_of_reach
}

pub fn load_file(path: &Path) -> Result<Ruleset, FileError> {
    parse(&text_file::read(path)?).map_err(|error| error.in_file(path))
}

pub fn to_ron(spec: &RulesSpec) -> String {
    ron_text::write(spec)
}

/// The user's rules in the order of their names, and the faults of the files that cannot be used.
pub fn list(folders: &Folders) -> (Vec<(PathBuf, Ruleset)>, Vec<FileError>) {
    let (mut sound, mut faults) = (Vec::new(), Vec::new());
    for path in disk::files_in(&folders.rules(), &["ron"]) {
        match last_good::load(&path, parse) {
            Ok(rules) => sound.push((path, rules)),
            Err(fault) => {
                let rules = last_good_version(&path, &fault);
                faults.push(if rules.is_some() {
                    fault.with_last_good()
                } else {
                    fault
                });
                sound.extend(rules.map(|rules| (path, rules)));
            }
        }
    }
    sound.sort_by_cached_key(|(path, rules)| (spelling::unaccented(rules.name()), path.clone()));
    faults.sort_by(|one, other| one.path.cmp(&other.path));
    (sound, faults)
}

/// Saves sound rules in the user's folder, under a name that no other rules have.
pub fn save(folders: &Folders, spec: &RulesSpec) -> Result<PathBuf, FileError> {
    let source = to_ron(spec);
    let rules = parse(&source)?;
    let stem = file_stem(rules.name());
    // Two windows must not both find one name free.
    let _lock = Lock::wait_for(&folders.rules().join("saving")).ok();
    let names = (1..).map(|number: u32| {
        if number == 1 {
            format!("{stem}.ron")
        } else {
            format!("{stem}-{number}.ron")
        }
    });
    for path in names.map(|name| folders.rules().join(name)) {
        if !disk::exists(&path)? {
            return last_good::write(&path, &source).map(|()| path);
        }
        if load_file(&path).is_ok_and(|stored| stored == rules) {
            return Ok(path);
        }
    }
    unreachable!("there are more names than files")
}

/// Only ASCII letters, digits and dashes, so that a name can neither leave the folder nor upset any
/// file system.
fn file_stem(name: &str) -> String {
    const LONGEST: usize = 40;
    const WINDOWS_DEVICES: [&str; 6] = ["con", "prn", "aux", "nul", "com", "lpt"];
    let start: String = spelling::unaccented(name).chars().take(LONGEST).collect();
    let words: Vec<_> = start
        .split(|c: char| !c.is_ascii_alphanumeric())
        .filter(|word| !word.is_empty())
        .collect();
    match words[..] {
        [] => "rules".into(),
        [word] if WINDOWS_DEVICES.contains(&word.trim_end_matches(char::is_numeric)) => {
            format!("{word}-rules")
        }
        _ => words.join("-"),
    }
}
