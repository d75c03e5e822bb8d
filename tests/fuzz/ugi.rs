//! Damaged commands for the real engine: it answers each, and a refused one changes nothing.

use std::fs::{self, File};
use std::process::Command;

use crate::{damaged, samples};

/// Follows each command. The last word is no command, and the complaint about it divides the
/// answers.
const PROBE: &[u8] = b"\nstop\nquery fen\nquery moves\nend-of-case\n";
const DIVIDER: &str = "info string error: unknown command `end-of-case`\n";

#[test]
fn commands() {
    let one_line = |bytes: Vec<u8>| {
        bytes
            .into_iter()
            .map(|byte| if byte == b'\n' { b' ' } else { byte })
            .collect()
    };
    let mut commands: Vec<Vec<u8>> = vec![b"setoption name Hash value 1".into()];
    commands.extend(damaged(samples::commands(), 4000).map(one_line));
    let folder = tempfile::tempdir().unwrap();
    let script = folder.path().join("script");
    fs::write(&script, [&commands.join(PROBE), PROBE].concat()).unwrap();
    let mut engine = Command::new(env!("CARGO_BIN_EXE_eyvan-engine"));
    let output = engine
        .current_dir(&folder)
        .stdin(File::open(script).unwrap())
        .output()
        .unwrap();
    assert!(
        output.status.success() && output.stderr.is_empty(),
        "{}",
        String::from_utf8_lossy(&output.stderr)
    );

    let output = String::from_utf8(output.stdout).unwrap();
    let answers: Vec<_> = output.split_terminator(DIVIDER).collect();
    assert_eq!(answers.len(), commands.len());
    let (mut before, mut refused, mut searched) = (None, 0, 0);
    for (command, answer) in commands.iter().zip(answers) {
        let case = format!("b\"{}\" gave {answer:?}", command.escape_ascii());
        let [ref said @ .., position, moves] =
            answer.split_terminator('\n').collect::<Vec<_>>()[..]
        else {
            panic!("{case}")
        };
        assert!(
            said.iter()
                .all(|line| line.len() < 1000 && !line.contains(char::is_control)),
            "{case}"
        );
        let last = said.last().copied().unwrap_or_default();
        if last.starts_with("info string error: ") {
            assert_eq!((said.len(), before), (1, Some((position, moves))), "{case}");
            refused += 1;
        } else if let Some(best) = last.strip_prefix("bestmove ") {
            assert!(
                moves.split(' ').any(|mv| mv == best) || (best, moves) == ("none", "response"),
                "{case}"
            );
            searched += 1;
        }
        before = Some((position, moves));
    }
    println!(
        "{} accepted, {searched} of them searches, {refused} refused",
        commands.len() - refused
    );
    assert!(refused > 0 && searched > 0);
}
