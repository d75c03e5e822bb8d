//! The subcommands `bench` and `tune`.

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

#[test]
fn tune_learns_from_nothing_and_resumes_from_its_files() {
    let folder = tempfile::tempdir().unwrap();
    let tune = "tune walls weights --game eyvan-small --archive games --rounds 1 --games 20 --nodes 50 --draws 100000";
    let printed = run(folder.path(), tune).unwrap();
    let errors: Vec<f32> = printed
        .split_whitespace()
        .filter(|word| word.contains('.'))
        .flat_map(str::parse)
        .collect();
    assert!(errors[1] < 0.9 * errors[0], "{printed}");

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

#[test]
fn tune_names_a_bad_file_and_leaves_it_alone() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("notes"), "d4\nd4 zebra\n").unwrap();
    fs::write(folder.path().join("wide.ron"), "Eyvan(columns: 11)").unwrap();
    for (arguments, cause) in [
        ("tune walls notes", "notes: a weights file has"),
        (
            "tune walls weights --archive notes",
            "notes: line 2: \"zebra\"",
        ),
        ("tune walls weights --game surakarta", "not a wall game"),
        ("tune walls weights --game wide.ron", "up to 9×9"),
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
