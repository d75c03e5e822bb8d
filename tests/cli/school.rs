//! `tournament`, `worksheet` and `print`.

use std::fs;
use std::path::Path;

use tempfile::{TempDir, tempdir};

use crate::program::command;

/// A folder with a class list in it, in which commands are run.
struct Desk(TempDir);

impl Desk {
    fn new() -> Self {
        let folder = tempdir().unwrap();
        fs::write(
            folder.path().join("list.txt"),
            "Ayşe\nIşıl\n=Can\nAyşe\nÖmer\n",
        )
        .unwrap();
        Self(folder)
    }

    fn path(&self) -> &Path {
        self.0.path()
    }

    fn run(&self, line: &str) -> (Option<i32>, String, String) {
        let output = command()
            .args(line.split(' '))
            .current_dir(self.path())
            .output()
            .unwrap();
        let [out, error] =
            [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
        (output.status.code(), out, error)
    }

    #[track_caller]
    fn ok(&self, line: &str) -> String {
        let (status, out, error) = self.run(line);
        assert_eq!(status, Some(0), "{line}: {error}");
        out
    }

    #[track_caller]
    fn refused(&self, line: &str, words: &str) {
        let (status, out, error) = self.run(line);
        assert_eq!(
            (status, out.as_str(), error.lines().count()),
            (Some(1), "", 1),
            "{line}: {error}"
        );
        assert!(error.contains(words), "{line}: {error}");
    }

    /// The first player wins on both boards. Returns the pairings.
    fn play_round(&self, file: &str) -> String {
        let pairings = self.ok(&format!("tournament pair {file}"));
        for board in 1..=2 {
            self.ok(&format!("tournament result {file} {board} 1-0"));
        }
        pairings
    }
}

#[test]
fn a_swiss_runs_from_its_list_to_its_standings_and_its_seed_repeats_it() {
    let desk = Desk::new();
    let [first, second] = ["a", "b"].map(|file| {
        desk.ok(&format!(
            "tournament new {file} --players list.txt --system swiss --rounds 3 --seed 7"
        ));
        [(); 3].map(|()| desk.play_round(file))
    });
    assert_eq!(first, second);
    let rows = Vec::from_iter(first[0].lines().map(|row| Vec::from_iter(row.split('\t'))));
    assert_eq!(
        Vec::from_iter(rows.iter().map(|row| (row[0], row.len()))),
        [("1", 3), ("2", 3), ("bye", 2)]
    );
    let mut names = Vec::from_iter(rows.iter().flat_map(|row| row[1..].to_vec()));
    names.sort();
    assert_eq!(names, ["=Can", "Ayşe", "Ayşe (2)", "Işıl", "Ömer"]);
    desk.refused("tournament pair a", "is over");

    let standings = desk.ok("tournament standings a");
    assert!(
        standings.starts_with("rank,name,points,") && standings.contains(",'=Can,"),
        "{standings}"
    );
    let points = standings
        .lines()
        .skip(1)
        .map(|row| row.split(',').nth(2).unwrap().parse::<f64>().unwrap());
    let points = Vec::from_iter(points);
    assert!(
        points.is_sorted_by(|a, b| a >= b) && points.iter().sum::<f64>() == 9.0,
        "{standings}"
    );

    desk.ok("tournament result a 1 1/2-1/2");
    desk.ok("tournament standings a --lang tr --out a.csv");
    let exported = fs::read_to_string(desk.path().join("a.csv")).unwrap();
    assert!(
        exported.starts_with("\u{feff}rank;name;") && exported.contains(",5;"),
        "{exported}"
    );
    assert!(desk.ok("check a").contains("players: 5"));
}

#[test]
fn players_come_and_go_and_a_round_is_paired_again() {
    let desk = Desk::new();
    desk.ok("tournament new t --players list.txt --system round-robin --seed 1");
    desk.ok("tournament pair t");
    desk.ok("tournament add t -Ece");
    desk.ok("tournament mark t ışıl left");
    let pairings = desk.ok("tournament pair t --again");
    assert!(
        pairings.contains("-Ece") && !pairings.contains("Işıl"),
        "{pairings}"
    );
    desk.refused("tournament mark t Veli away", "`Veli`");
    desk.ok("tournament result t 1 0-1");
    desk.refused("tournament end t", "board 2 of round 1");
    desk.ok("tournament result t 2 0-1");
    desk.ok("tournament end t");
    desk.refused("tournament pair t", "is over");
}

#[test]
fn what_cannot_be_done_gets_one_line_and_changes_nothing() {
    let desk = Desk::new();
    fs::write(desk.path().join("many.txt"), "Ali\n".repeat(257)).unwrap();
    fs::write(desk.path().join("two.txt"), "Ali\nEce").unwrap();
    for (line, words) in [
        ("tournament new t --players many.txt --system swiss", "256"),
        (
            "tournament new t --players two.txt --system swiss",
            "at least 3",
        ),
        (
            "tournament new t --players none.txt",
            "none.txt: there is no such file",
        ),
        (
            "tournament new t --players list.txt --system swiss --rounds 6",
            "1 to 5 rounds",
        ),
        (
            "tournament new t --players list.txt --system round-robin --rounds 3",
            "exactly 5",
        ),
        (
            "tournament new list.txt --players list.txt",
            "there already",
        ),
        ("tournament pair nowhere/t", "no such file"),
        ("tournament standings list.txt", "list.txt"),
        ("worksheet --game koridor --out t", "`koridor`"),
        ("worksheet --count 9999 --out t", "9999"),
        ("worksheet --kind loop --out t", "short-wall"),
        ("worksheet --count 9999 --out t --lang tr", "bulmaca"),
    ] {
        desk.refused(line, words);
    }
    assert_eq!(fs::read_dir(desk.path()).unwrap().count(), 3);

    desk.ok("tournament new t --players list.txt");
    desk.refused("tournament result t 1 1-0", "no round");
    desk.ok("tournament pair t");
    let before = fs::read(desk.path().join("t")).unwrap();
    desk.refused("tournament pair t", "board 1 of round 1");
    desk.refused("tournament result t 3 1-0", "1 to 2");
    desk.refused("tournament result t 0 1-0", "1 to 2");
    desk.refused("print certificates t --out c.pdf", "not over");
    for line in [
        "tournament result t 1 2-0",
        "worksheet --count 0 --out w.pdf",
    ] {
        assert_eq!(desk.run(line).0, Some(2));
    }
    assert_eq!(fs::read(desk.path().join("t")).unwrap(), before);
}

/// Poppler's tools, which `scripts/test` installs, read the PDFs.
#[cfg(target_os = "linux")]
#[test]
fn every_pdf_is_a4_with_its_fonts_inside_and_its_letters_readable() {
    let desk = Desk::new();
    desk.ok("tournament new t --players list.txt --system swiss --rounds 1");
    desk.play_round("t");
    let read = |tool: &str, last: &[&str]| {
        let mut tool = std::process::Command::new(tool);
        let output = tool
            .arg(desk.path().join("out.pdf"))
            .args(last)
            .output()
            .unwrap();
        assert!(
            output.status.success() && output.stderr.is_empty(),
            "{output:?}"
        );
        String::from_utf8(output.stdout).unwrap()
    };
    for (line, words) in [
        (
            "worksheet --game eyvan --count 7 --seed 1 --lang tr",
            "Yanıtlar",
        ),
        (
            "worksheet --game surakarta --count 2 --seed 1 --grade easy --kind free-stone",
            "Win a stone",
        ),
        ("print board --game eyvan-small --lang tr", "parçaları"),
        ("print rules --game surakarta", "Capturing"),
        ("print pairings t", "Ayşe (2)"),
        ("print standings t --lang tr", "Işıl"),
        ("print certificates t --lang tr", "Başarı Belgesi"),
    ] {
        desk.ok(&format!("{line} --out out.pdf"));
        assert!(read("pdfinfo", &[]).contains("(A4)"), "{line}");
        assert!(read("pdftotext", &["-"]).contains(words), "{line}");
        let fonts = read("pdffonts", &[]);
        let fonts = Vec::from_iter(fonts.lines().skip(2));
        assert!(
            !fonts.is_empty() && fonts.iter().all(|font| font.contains("yes yes yes")),
            "{fonts:?}"
        );
    }
}

#[test]
fn a_list_of_several_classes_or_of_unclear_columns_asks_which_are_meant() {
    let desk = Desk::new();
    fs::copy(
        "tests/school/lists/two-in-one.xlsx",
        desk.path().join("two.XLSX"),
    )
    .unwrap();
    assert_eq!(desk.ok("class-list two.XLSX").lines().count(), 6);
    assert_eq!(
        desk.ok("class-list two.XLSX --class 5-b"),
        "5/B\tDEFNE SU ERGÜVEN\n5/B\tKUZEY FINDIKLI\n5/B\tİPEK GÜNDOĞAR\n"
    );
    desk.refused("class-list two.XLSX --class 6/A", "it holds `5/A`, `5/B`");
    desk.refused("tournament new t.ron --players two.XLSX", "--class");
    assert!(
        desk.ok("tournament new t.ron --players two.XLSX --class all")
            .contains("players: 6")
    );

    fs::write(
        desk.path().join("a.csv"),
        "Kaya;Ece;Fatma\nÖz;Can;Hasan\nToplam: 2;;",
    )
    .unwrap();
    desk.refused("class-list a.csv", "1 `Kaya`, 2 `Ece`, 3 `Fatma`");
    desk.refused("class-list a.csv --columns 4", "nothing in column 4");
    let (_, names, left_out) = desk.run("class-list a.csv --columns 2,1");
    assert_eq!(
        (&*names, &*left_out),
        (
            "\tEce Kaya\n\tCan Öz\n",
            "Line 3 was not taken for a pupil: `Toplam: 2`\n"
        )
    );
}

#[test]
fn no_command_writes_over_its_input_by_any_path() {
    let desk = Desk::new();
    let inputs = [
        ("cup", "tournament.ron"),
        ("study.eyvan", "study.eyvan"),
        ("box.ron", "rules.ron"),
    ];
    let sample = |name| fs::read(Path::new("tests/files/samples").join(name)).unwrap();
    for (name, from) in inputs {
        fs::write(desk.path().join(name), sample(from)).unwrap();
        fs::hard_link(
            desk.path().join(name),
            desk.path().join(format!("{name}.link")),
        )
        .unwrap();
    }
    for (command, input) in [
        ("tournament standings cup", "cup"),
        ("print pairings cup", "cup"),
        ("print standings cup", "cup"),
        ("worksheet --positions study.eyvan", "study.eyvan"),
        ("print board --game box.ron", "box.ron"),
    ] {
        for out in [input.into(), format!("./{input}"), format!("{input}.link")] {
            desk.refused(&format!("{command} --out {out}"), "being read");
        }
    }
    desk.refused("print pairings cup --out box.ron", "there already");
    for (name, from) in inputs {
        assert_eq!(fs::read(desk.path().join(name)).unwrap(), sample(from));
    }
}

#[test]
fn a_letter_that_no_font_has_is_warned_of() {
    let desk = Desk::new();
    desk.ok("tournament new t.ron --players list.txt");
    assert_eq!(
        desk.run("print standings t.ron --out a.pdf"),
        (Some(0), String::new(), String::new())
    );
    desk.ok("tournament add t.ron Ali\u{10fffd}");
    let (status, _, warning) = desk.run("print standings t.ron --out a.pdf");
    assert!(
        status == Some(0) && warning.contains("boxes") && warning.contains("`Ali"),
        "{warning}"
    );
}

#[test]
fn two_classes_play_with_a_swap_forfeits_and_an_undo_and_their_best_meet_in_a_final() {
    let desk = Desk::new();
    let list = "Sınıf;Adı Soyadı\n5/A;Ece Su\n5/A;Can Ak\n5/A;Ali Er\n5/B;Nur Al\n5/B;Gül Öz\n5/B;Ata Şen\n";
    fs::write(
        desk.path().join("two.csv"),
        list.replace(" Su", "su").replace(" Ak", "ak"),
    )
    .unwrap();
    desk.ok(
        "tournament new t.ron --players two.csv --class all --system swiss --rounds 2 --seed 1",
    );
    desk.refused("tournament undo t.ron", "nothing to undo");
    let pairings = desk.ok("tournament pair t.ron");
    assert_ne!(desk.ok("tournament swap t.ron ecesu Canak"), pairings);
    assert!(desk.ok("tournament undo t.ron").contains("changed places"));
    desk.refused("tournament swap t.ron Ecesu Nobody", "Nobody");
    desk.ok("tournament add t.ron Geç --class 5-B");
    assert_eq!(
        desk.ok("tournament pair t.ron --again"),
        pairings + "bye\tGeç\n"
    );
    let (status, _, warning) = desk.run("tournament swap t.ron Ecesu bye");
    assert!(
        status == Some(0) && warning.contains("are classmates"),
        "{warning}"
    );
    for (board, result) in [(1, "+-"), (2, "-+"), (3, "0-0")] {
        desk.ok(&format!("tournament result t.ron {board} {result}"));
    }
    let teams = desk.ok("tournament standings t.ron --teams");
    let points = teams
        .lines()
        .skip(1)
        .map(|row| row.rsplit(',').next().unwrap().parse::<u32>().unwrap());
    assert!(
        teams.starts_with("rank,team,points") && teams.contains("5/A") && points.sum::<u32>() == 3,
        "{teams}"
    );

    desk.refused(
        "tournament new k.ron --from t.ron --top 2 --games 4",
        "1, 2, 3 or 5",
    );
    desk.ok("tournament new k.ron --system knockout --from t.ron --top 2 --games 3");
    for result in ["1-0", "1/2-1/2", "0-1", "1/2-1/2"] {
        desk.ok("tournament pair k.ron");
        desk.ok(&format!("tournament result k.ron 1 {result}"));
    }
    desk.refused("tournament pair k.ron", "is over");
    desk.refused("tournament standings k.ron --teams", "no classes");
    let best = |file| {
        desk.ok(&format!("tournament standings {file}"))
            .lines()
            .nth(1)
            .unwrap()
            .split(',')
            .nth(1)
            .map(String::from)
    };
    assert_eq!(best("k.ron"), best("t.ron"));
}

#[test]
fn a_backup_is_restored_once_and_an_erased_player_stays_out() {
    let folder = tempdir().unwrap();
    let run = |home: &str, line: &str| {
        let output = command()
            .args(line.split(' '))
            .env("EYVAN_HOME", folder.path().join(home))
            .current_dir(&folder)
            .output()
            .unwrap();
        (
            output.status.code().unwrap(),
            String::from_utf8([output.stdout, output.stderr].concat()).unwrap(),
        )
    };
    fs::copy(
        "tests/files/samples/backup.zip",
        folder.path().join("all.zip"),
    )
    .unwrap();
    assert!(
        run("a", "restore all.zip --dry-run").1.contains("Ayşe")
            && !folder.path().join("a").exists()
    );
    run("a", "restore all.zip");
    assert_eq!(
        run("a", "restore all.zip"),
        (0, "Nothing in it is new here.\n".into())
    );
    for line in ["backup one.zip --player ayşe", "backup one.zip --class 5/a"] {
        assert_eq!((run("a", line).0, run("b", "restore one.zip").0), (0, 0));
        assert_eq!(run("b", "players"), run("a", "players"));
    }
    assert_eq!(
        run("a", "backup x.zip --player Kim"),
        (1, "no player is called `Kim`\n".into())
    );
    run("a", "erase --player Ayşe");
    run("a", "restore one.zip");
    assert!(!run("a", "players").1.contains("Ayşe"));
}
