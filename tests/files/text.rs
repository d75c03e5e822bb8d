//! Decoding, size limits and atomic writing.

use std::path::Path;
use std::{fs, io};

use eyvan::storage::{Cause, FileError, text_file, write_atomically};
use eyvan::text::Language;

use crate::support::{Home, assert_presentable, encodings};

#[test]
fn every_encoding_gives_the_same_text() {
    let original = "Çığ İşçi “Öğün”\n\nşüphe ½–½…\n";
    for (name, bytes) in encodings(original) {
        assert_eq!(text_file::decode(&bytes).unwrap(), original, "{name}");
    }
}

#[test]
fn windows_1254_is_read_however_few_its_letters() {
    for original in [
        "İ",
        "½-½",
        "d4\u{a0}f6",
        "[P1 \"ĞÜŞİÖÇ\"]\n1. d4 f6",
        "Theme(name: “Çığ”)",
    ] {
        assert_eq!(
            text_file::decode(&encoding_rs::WINDOWS_1254.encode(original).0).unwrap(),
            original
        );
    }
}

#[test]
fn utf16_without_a_mark_is_refused_with_advice() {
    for order in [u16::to_le_bytes, u16::to_be_bytes] {
        let bytes: Vec<u8> = "1. d4 f6".encode_utf16().flat_map(order).collect();
        assert!(
            text_file::decode(&bytes)
                .unwrap_err()
                .to_string()
                .contains("save it as plain text in UTF-8")
        );
    }
}

#[test]
fn binary_data_and_broken_utf16_are_not_text() {
    let png = b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR";
    for bytes in [
        &png[..],
        &[0; 64],
        b"\xff\xfed\x004",
        b"\xff\xfe\0\0d\0\0\0",
    ] {
        assert_eq!(
            text_file::decode(bytes).unwrap_err().cause,
            Cause::NotText,
            "{bytes:?}"
        );
    }
}

#[test]
fn the_limit_is_one_mebibyte_exactly() {
    let home = Home::new();
    let path = home.write("big.txt", " ".repeat(1 << 20));
    assert!(text_file::read(&path).is_ok());
    for length in [(1 << 20) + 1, 1 << 26] {
        fs::File::options()
            .write(true)
            .open(&path)
            .unwrap()
            .set_len(length)
            .unwrap();
        assert_eq!(text_file::read(&path).unwrap_err().cause, Cause::TooLarge);
    }
}

#[test]
fn a_missing_file_and_a_folder_are_told_apart() {
    let home = Home::new();
    home.write("a.txt", "");
    assert_eq!(
        text_file::read(&home.path.join("b.txt")).unwrap_err().cause,
        Cause::NotFound
    );
    assert_eq!(
        text_file::read(&home.path).unwrap_err().cause,
        Cause::NotAFile
    );
}

#[cfg(unix)]
#[test]
fn pipes_and_devices_are_refused_without_waiting() {
    let home = Home::new();
    let pipe = home.write("a.txt", "").with_file_name("pipe");
    assert!(
        std::process::Command::new("mkfifo")
            .arg(&pipe)
            .status()
            .unwrap()
            .success()
    );
    for path in [&pipe, Path::new("/dev/zero")] {
        assert_eq!(text_file::read(path).unwrap_err().cause, Cause::NotAFile);
    }
    assert_eq!(
        write_atomically(&pipe, b"x").unwrap_err().cause,
        Cause::NotAFile
    );
}

#[test]
fn writing_makes_the_folder_and_leaves_only_the_file() {
    let home = Home::new();
    let path = home.path.join("a/b/c.txt");
    write_atomically(&path, b"first").unwrap();
    write_atomically(&path, b"second").unwrap();
    assert_eq!(home.read("a/b/c.txt"), "second");
    assert_eq!(fs::read_dir(path.parent().unwrap()).unwrap().count(), 1);
}

#[cfg(unix)]
#[test]
fn writing_follows_a_link() {
    let home = Home::new();
    let real = home.write("real.txt", "old");
    let link = home.path.join("link.txt");
    std::os::unix::fs::symlink(real, &link).unwrap();
    write_atomically(&link, b"new").unwrap();
    assert_eq!(home.read("real.txt"), "new");
}

#[test]
fn a_full_disk_and_a_read_only_folder_are_named() {
    let words = |kind: io::ErrorKind, language| {
        FileError::from_io(&kind.into(), Path::new("a")).describe(language)
    };
    assert_eq!(
        words(io::ErrorKind::StorageFull, Language::English),
        "a: the disk is full"
    );
    assert_eq!(
        words(io::ErrorKind::StorageFull, Language::Turkish),
        "a: disk dolu"
    );
    assert!(words(io::ErrorKind::ReadOnlyFilesystem, Language::English).contains("read-only"));
}

#[test]
fn a_message_stays_one_short_line_whatever_it_quotes() {
    let long = "ğ\n\u{1b}[2J".repeat(5000);
    let error = FileError::new(Cause::System(format!("cause {long}")));
    let error = error
        .at_line(7)
        .in_field(&long)
        .in_file(&Path::new(&long).join("last.ron"));
    assert_presentable(&error);
    assert!(
        ["last.ron: line 7: field", "cause"]
            .iter()
            .all(|part| error.to_string().contains(part)),
        "{error}"
    );
}
