//! Class lists as schools keep them.

use eyvan::school::class_list::ClassList;
use eyvan::storage::FileError;
use eyvan::text::Language;

use crate::support::{Home, assert_fault, assert_presentable, encodings, sample, sample_path};

const PUPILS: [&str; 4] = [
    "Ayşe Yılmaz",
    "Işıl Su Çağlar",
    "İbrahim Öğüt",
    "Ayşe Yılmaz",
];

#[track_caller]
fn names(list: Result<ClassList, FileError>) -> Vec<String> {
    list.unwrap().names.into_iter().map(String::from).collect()
}

/// `row` has `#` for the number, `F` for the first name and `S` for the surname.
fn list(head: &str, row: &str, foot: &str) -> String {
    let rows = PUPILS.iter().enumerate().map(|(index, pupil)| {
        let (first, surname) = pupil.rsplit_once(' ').unwrap();
        let filled = row.chars().map(|sign| match sign {
            '#' => (index + 1).to_string(),
            'F' => first.into(),
            'S' => surname.into(),
            other => other.into(),
        });
        filled.collect::<String>() + "\n"
    });
    format!("{head}{}{foot}", rows.collect::<String>())
}

#[test]
fn every_usual_layout_gives_the_same_names() {
    for (head, row, foot) in [
        ("", "F S", ""),
        ("\n\n", "  F \u{a0} S \n", "\n"),
        ("", "#. F S", ""),
        ("", "#) F S", ""),
        ("", "#-F S", ""),
        ("", "• F S", ""),
        ("", "#\tF\tS", ""),
        ("", "F,S", ""),
        ("", "#;41#;F;S;5/A;Kız", ""),
        ("", "\"F S\",", ""),
        ("5-A Sınıf Listesi\n\n", "F S", "Toplam 4 öğrenci\n"),
        ("Atatürk\n2026 - 2027\n", "# 41# F S", ""),
        ("sep=;\n", "F;S", ""),
        ("Adı Soyadı\n", "F S", ""),
        ("No Adı Soyadı\n", "# F S", ""),
        ("Name\n", "F S", ""),
        (
            "5-A, sabah;;\n;;\nSıra No;ADI;SOYADI\n",
            "#;F;S\n;;",
            "5;;\n;Kız Öğrenci Sayısı: 3;\n",
        ),
        ("Soyadı,Adı,No\n", "S,F,#", ""),
        (
            "Okul Adı;Öğrenci No;Öğrencinin Adı-Soyadı;Veli Adı\n",
            "Örnek;#;F S;Veli",
            "Öğretmen: Örnek\n",
        ),
        (
            "Student ID\tFirst name\tLast name\tClass\n",
            "#\tF\tS\tBlue",
            "",
        ),
        ("Öğrenciler\n5-A\nAdı;Soyadı;Görevi\n", "F;S;Öğrenci", ""),
        ("No;Öğrenci;Not\n", "#;F S;iyi", ""),
        ("No;Ad;Soyad\n", "#;F;S\nno;ad;soyad", ""),
        ("No;\"Adı\nSoyadı\"\n", "#;\"F\nS\"", ""),
    ] {
        let source = list(head, row, foot);
        assert_eq!(names(ClassList::parse(&source)), PUPILS, "{source}");
    }
    assert_eq!(names(ClassList::parse(&PUPILS.join(", "))), PUPILS);
}

#[test]
fn every_encoding_and_workbook_gives_the_same_names() {
    let home = Home::new();
    for (encoding, bytes) in encodings(&sample("class-list.csv").replace(',', ";")) {
        let path = home.write("liste.csv", bytes);
        assert_eq!(names(ClassList::load(&path)), PUPILS, "{encoding}");
    }
    // The xlsx has a cover sheet, and a stray dot in its very last cell.
    for file in ["class-list.xlsx", "class-list.xls"] {
        assert_eq!(names(ClassList::load(&sample_path(file))), PUPILS, "{file}");
    }
}

#[test]
fn what_was_not_taken_for_a_pupil_is_told() {
    let list = ClassList::load(&sample_path("class-list.xlsx")).unwrap();
    assert_eq!(
        Language::English.texts().left_out(&list.left_out),
        "Not taken for pupils: `Örnek İlkokulu 5-A Sınıf Listesi`, `Toplam Öğrenci Sayısı: 4`, `[Kapak]`"
    );
}

#[test]
fn odd_names_stay_as_they_are() {
    let odd = [
        "=1+1",
        "-Ali",
        "+90 Can",
        "@SUM(A1)",
        "Yılmaz, Ayşe",
        "Öğrenci 12",
        "O'Neil",
        "محمد الأحمد",
        "Ada",
    ];
    assert_eq!(names(ClassList::parse(&odd.join("\n"))), odd);
}

#[test]
fn an_unclear_list_is_refused_at_its_line() {
    let long = format!("Ali\n\n\n{}", "a".repeat(101));
    for (source, line, words) in [
        (
            "Ayşe;Yılmaz;Fatma\nAli;Kaya;Hasan",
            1,
            "unclear which part of `Ayşe Yılmaz Fatma`",
        ),
        (
            "\nAdı;Soyadı;Adı\nAyşe;Yılmaz;Ali",
            2,
            "two columns are headed `Adı`",
        ),
        (
            "No;Adı Soyadı;Veli\n1;Ayşe;Fatma\n2;;Hasan",
            3,
            "nothing in the column of names",
        ),
        ("Ali\n\"Ayşe\nCan\nEce", 2, "never closed"),
        (&long, 4, "at most 100"),
    ] {
        assert_fault(&ClassList::parse(source).unwrap_err(), line, &[words]);
    }
}

#[test]
fn a_list_without_names_or_past_a_limit_is_refused() {
    let home = Home::new();
    let many = |count| String::from_iter((0..count).map(|number| format!("Öğrenci {number}\n")));
    assert_eq!(names(ClassList::parse(&many(256))).len(), 256);
    for (file, contents, words) in [
        ("a.txt", many(257).into_bytes(), "at most 256"),
        ("a.txt", Vec::new(), "no names"),
        ("a.csv", "No;Adı\n1;\n".into(), "no names"),
        ("a.xlsx", "Ali\nAyşe".into(), "damaged"),
        ("a.xlsx", vec![0; 9 << 20], "8 MiB"),
    ] {
        let fault = ClassList::load(&home.write(file, contents)).unwrap_err();
        assert_presentable(&fault);
        assert!(fault.to_string().contains(words), "{fault}");
    }
}
