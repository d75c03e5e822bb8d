//! What the tests of files share.

use std::fs;
use std::path::{Path, PathBuf};

use eyvan::record::Record;
use eyvan::rules::{History, Ruleset};
use eyvan::rules_file;
use eyvan::storage::{FileError, Folders};
use eyvan::text::Language;
use tempfile::TempDir;

/// An empty home whose path has a space and Turkish letters in it.
pub struct Home {
    pub folders: Folders,
    pub path: PathBuf,
    _root: TempDir,
}

impl Home {
    pub fn new() -> Self {
        let root = tempfile::tempdir().unwrap();
        let path = root.path().join("Işık'ın çantası");
        Self {
            folders: Folders::at(path.clone()),
            path,
            _root: root,
        }
    }

    pub fn write(&self, name: &str, contents: impl AsRef<[u8]>) -> PathBuf {
        let path = self.path.join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(&path, contents).unwrap();
        path
    }

    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path.join(name)).unwrap()
    }
}

pub fn sample_path(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR"))
        .join("tests/files/samples")
        .join(name)
}

pub fn sample(name: &str) -> String {
    eyvan::storage::text_file::read(&sample_path(name)).unwrap()
}

/// The same text as different editors save it.
pub fn encodings(text: &str) -> Vec<(&'static str, Vec<u8>)> {
    let crlf = text.replace('\n', "\r\n");
    let marked = format!("\u{feff}{crlf}");
    let utf16 =
        |text: &str, order: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(order).collect();
    vec![
        ("UTF-8", text.into()),
        ("UTF-8 with a mark", marked.clone().into()),
        ("CRLF", crlf.clone().into()),
        ("lone CR", text.replace('\n', "\r").into()),
        ("UTF-16LE with a mark", utf16(&marked, u16::to_le_bytes)),
        ("UTF-16BE with a mark", utf16(&marked, u16::to_be_bytes)),
        (
            "Windows-1254",
            encoding_rs::WINDOWS_1254.encode(&crlf).0.into_owned(),
        ),
        ("a closing Ctrl-Z", format!("{crlf}\u{1a}").into()),
    ]
}

/// Every message is one short line, in each language.
#[track_caller]
pub fn assert_presentable(error: &FileError) {
    for language in Language::ALL {
        let message = error.describe(language);
        assert!(
            message.len() < 1000 && !message.contains(char::is_control) && !message.contains('⟦'),
            "{message:?}"
        );
    }
    assert_ne!(
        error.describe(Language::English),
        error.describe(Language::Turkish)
    );
}

/// The error lies on `line` and its English message holds all of `words`.
#[track_caller]
pub fn assert_fault(error: &FileError, line: usize, words: &[&str]) {
    assert_presentable(error);
    let message = error.to_string();
    assert_eq!(error.line, Some(line), "{message}");
    assert!(
        words.iter().all(|word| message.contains(word)),
        "{words:?} are not all in: {message}"
    );
}

pub fn rules(id: &str) -> Ruleset {
    rules_file::built_in(id).unwrap()
}

/// A record of these moves under built-in rules.
pub fn game(id: &str, moves: &str) -> Record {
    let mut history = History::new(rules(id));
    for text in moves.split_whitespace() {
        history.play_text(text).unwrap();
    }
    Record::new(history)
}

pub fn moves_of(record: &Record) -> String {
    record
        .history
        .moves()
        .iter()
        .map(ToString::to_string)
        .collect::<Vec<_>>()
        .join(" ")
}

#[track_caller]
pub fn read(source: &str) -> Record {
    Record::parse(source, None).unwrap_or_else(|error| panic!("{source:?}: {error}"))
}

#[track_caller]
pub fn refuses(source: &str, line: usize, words: &[&str]) {
    assert_fault(&Record::parse(source, None).expect_err(source), line, words);
}
