//! Bad input to UGI is named, and changes nothing.

use std::io::Write;
use std::process::Stdio;

use crate::program::{answers, command};

/// The cause given for one bad line, having checked that the state outlived it.
fn cause(line: &[u8]) -> String {
    let lines = answers(
        [
            b"position startpos moves e5\nquery fen\n",
            line,
            b"\nquery fen\n",
        ]
        .concat(),
    );
    let [before, error, after] = &lines[..] else {
        panic!("{lines:?}")
    };
    assert_eq!(before, after);
    assert!(error.len() < 1000);
    error
        .strip_prefix("info string error: ")
        .unwrap_or_else(|| panic!("{error}"))
        .to_owned()
}

#[test]
fn each_error_names_what_is_wrong() {
    for (line, named) in [
        ("dance", "dance"),
        ("dan\u{1b}ce", "dan\\u{1b}ce"),
        ("isready now", "now"),
        ("query weather", "weather"),
        ("position", "startpos"),
        ("position fen", "fen"),
        ("position startpos e5", "e5"),
        ("position fen nonsense", "nonsense"),
        ("position fen e4 e4 9/3 9/3 - - - 1 -", "e4"),
        ("position startpos moves d4 d6 a9", "move 3"),
        ("position startpos moves d4 zz", "zz"),
        ("setoption name Level", "value"),
        ("setoption name Colour value red", "Colour"),
        ("setoption name Level value 0", "1 to 8"),
        ("setoption name Level value 9", "1 to 8"),
        ("setoption name Threads value 0", "Threads"),
        ("setoption name Hash value 99999999999999999999", "Hash"),
        ("setoption name Seed value -1", "Seed"),
        (
            "setoption name Game value no such file.ron",
            "no such file.ron",
        ),
        ("go", "movetime"),
        ("go depth", "depth"),
        ("go nodes many", "many"),
        ("go movetime 18446744073709551615", "movetime"),
        ("go sideways", "sideways"),
        ("go p1time 1000", "p2time"),
        ("go perft -1", "-1"),
        ("go perft 1 2", "1 2"),
    ] {
        let cause = cause(line.as_bytes());
        assert!(cause.contains(named), "{line}: {cause}");
    }
}

#[test]
fn bytes_that_are_not_text_are_refused() {
    assert!(cause(b"position \xff\xfe").contains("UTF-8"));
}

#[test]
fn long_input_gets_a_short_answer() {
    assert!(cause(&vec![b'x'; 3 << 20]).contains("1 MiB"));
    for start in [
        "",
        "position fen ",
        "position startpos moves ",
        "setoption name Game value ",
        "go ",
    ] {
        assert!(
            cause(format!("{start}{}", "ğ".repeat(100_000)).as_bytes()).contains('ğ'),
            "{start}"
        );
    }
}

#[test]
fn a_closed_output_ends_the_program_quietly() {
    let mut child = command()
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    drop(child.stdout.take());
    child
        .stdin
        .as_ref()
        .unwrap()
        .write_all(b"ugi\ngo infinite\n")
        .unwrap();
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), output.stderr), (Some(0), Vec::new()));
}
