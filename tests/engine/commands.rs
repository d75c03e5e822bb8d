//! The subcommands `bench` and `tune`.

#[cfg(feature = "tools")]
use std::fs;
use std::path::Path;
use std::process::Command;

/// Standard output on success, and standard error otherwise.
fn run(folder: &Path, arguments: &str) -> Result<String, String> {
    let mut command = Command::new(env!("CARGO_BIN_EXE_eyvan-engine"));
    let output = command
        .current_dir(folder)
        .args(arguments.split(' '))
        .output()
        .unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    if output.status.success() {
        Ok(text(output.stdout))
    } else {
        Err(text(output.stderr))
    }
}

#[test]
fn bench_counts_and_searches_each_game() {
    let printed = run(Path::new("."), "bench --nodes 500").unwrap();
    assert!(printed.contains("247569030 leaves"), "{printed}");
    assert_eq!(
        printed
            .lines()
            .filter(|line| line.contains("search"))
            .count(),
        3,
        "{printed}"
    );
}

#[cfg(feature = "tools")]
#[test]
fn tune_learns_from_nothing_and_resumes_from_its_files() {
    // Surakarta's first guess, the count of stones, already agrees with a small search.
    for (subject, gain) in [("walls", 0.9), ("stones", 1.0)] {
        let folder = tempfile::tempdir().unwrap();
        let tune = &format!(
            "tune {subject} weights --archive games --rounds 1 --games 20 --nodes 50 --draws 400000"
        );
        let printed = run(folder.path(), tune).unwrap();
        let errors: Vec<f32> = printed
            .split([' ', ')'])
            .filter(|word| word.contains('.'))
            .flat_map(str::parse)
            .collect();
        let [value_before, moves_before, value_after, moves_after] = errors[..] else {
            panic!("{printed}")
        };
        assert!(value_after < gain * value_before, "{printed}");
        assert!(moves_after < 0.9 * moves_before, "{printed}");

        let weights = fs::read(folder.path().join("weights")).unwrap();
        run(folder.path(), tune).unwrap();
        assert_ne!(fs::read(folder.path().join("weights")).unwrap(), weights);
        assert_eq!(
            fs::read_to_string(folder.path().join("games"))
                .unwrap()
                .lines()
                .count(),
            40
        );
    }
}

#[cfg(feature = "tools")]
#[test]
fn tune_makes_a_book_and_moves_the_numbers_of_the_search() {
    let folder = tempfile::tempdir().unwrap();
    let read = |name| fs::read_to_string(folder.path().join(name)).unwrap();
    run(folder.path(), "tune book book --positions 4 --nodes 2000").unwrap();
    assert_eq!(
        read("book")
            .lines()
            .filter(|line| line.contains('\t'))
            .count(),
        4
    );

    let numbers = include_str!("../../assets/weights/walls-search.ron");
    fs::write(folder.path().join("numbers"), numbers).unwrap();
    fs::write(
        folder.path().join("weights"),
        include_bytes!("../../assets/weights/walls.bin"),
    )
    .unwrap();
    run(
        folder.path(),
        "tune walls weights --rounds 1 --games 0 --nodes 100 --search numbers --pairs 20",
    )
    .unwrap();
    assert_ne!(read("numbers"), numbers);
    assert_eq!(read("numbers").lines().count(), numbers.lines().count());
}

#[cfg(feature = "tools")]
#[test]
fn tune_reads_both_versions_of_the_archive() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(
        folder.path().join("games"),
        include_str!("../files/samples/self-play.games"),
    )
    .unwrap();
    let printed = run(
        folder.path(),
        "tune walls weights --archive games --rounds 1 --games 0 --draws 1",
    )
    .unwrap();
    assert!(printed.contains(": 59 positions"), "{printed}");
}

#[cfg(feature = "tools")]
#[test]
fn tune_names_a_bad_file_and_leaves_it_alone() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("notes"), "d4\nd4 zebra\n").unwrap();
    fs::write(folder.path().join("newer"), "3\tEyvan()\td4\n").unwrap();
    for (arguments, cause) in [
        ("tune walls notes", "notes: a weights file has"),
        (
            "tune walls weights --archive notes",
            "notes: line 2: \"zebra\"",
        ),
        ("tune walls weights --game surakarta", "not a wall game"),
        ("tune stones weights --game koridor", "not Surakarta"),
        (
            "tune walls weights --archive newer",
            "\"3\" is not a version",
        ),
    ] {
        let error = run(folder.path(), arguments).unwrap_err();
        assert!(error.contains(cause), "{arguments}: {error}");
    }
    assert_eq!(
        fs::read_to_string(folder.path().join("notes")).unwrap(),
        "d4\nd4 zebra\n"
    );
    assert!(!folder.path().join("weights").exists());
}
