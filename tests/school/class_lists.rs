//! Class lists as schools keep them.

use std::path::Path;

use eyvan::school::class_list::{ClassList, ListedPupil, workbook};
use eyvan::storage::FileError;
use eyvan::text::search_key;

use crate::support::{Home, assert_fault, assert_presentable, encodings, sample, sample_path};

const PUPILS: [&str; 4] = [
    "Ayşe Yılmaz",
    "Işıl Su Çağlar",
    "İbrahim Öğüt",
    "Ayşe Yılmaz",
];

#[track_caller]
fn names(list: Result<ClassList, FileError>) -> Vec<String> {
    let list = list.unwrap();
    assert!(list.unsure_row().is_none(), "{list:?}");
    let [class] = &list.classes().unwrap()[..] else {
        panic!("there is not one class: {list:?}")
    };
    class
        .pupils
        .iter()
        .map(|pupil| pupil.name.as_str().into())
        .collect()
}

/// Each class as `NAME: PUPIL, PUPIL #NUMBER`.
fn classes(list: Result<ClassList, FileError>) -> Vec<String> {
    let classes = list.unwrap().classes().unwrap().into_iter().map(|class| {
        let pupils = class.pupils.iter().map(
            |ListedPupil {
                 name,
                 school_number,
                 ..
             }| {
                format!(
                    "{}{}",
                    name.as_str(),
                    school_number
                        .map(|number| format!(" #{number}"))
                        .unwrap_or_default()
                )
            },
        );
        format!("{}: {}", class.name, Vec::from_iter(pupils).join(", "))
    });
    classes.collect()
}

fn load(path: &Path) -> Result<ClassList, FileError> {
    workbook::READER.get_or_init(|| env!("CARGO_BIN_EXE_eyvan-engine").into());
    ClassList::load(path)
}

fn school_file(name: &str) -> Result<ClassList, FileError> {
    load(&Path::new("tests/school/lists").join(name))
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
        ("2026 - 2027 Eğitim Öğretim Yılı\n", "#. F S", "4 öğrenci\n"),
        ("", "# F S 12.03.2016 Kız Yatılı", "Sayfa 1\n"),
        ("", "5/A F S", ""),
        ("Tarih;Kim katılıyor?\n", "1#.10.2026;F S", ""),
        ("Adı;;Soyadı;\n", ";F;;S", ""),
        ("Adı Soyadı\n", "F S", "\nSevgi Kurgu\nSınıf Öğretmeni\n"),
        ("", "#;F S", ";Sevgi Kurgu\n"),
        (
            "No;Adı Soyadı;Sınıfı\n",
            "#;F S;5/A",
            ";;\nAdı Soyadı;;\nSevgi Kurgu;;\n",
        ),
        ("", "Örnek İlkokulu;F S", ""),
        (
            "Timestamp,Your name,Child's full name\n",
            "1#.10.2026,Parent S,F S",
            "",
        ),
        (
            "Sıra;Öğrenci;;Veli;\n;Adı;Soyadı;Adı;Soyadı\n",
            "#;F;S;Ana;S",
            "",
        ),
        ("Sıra;Adı Soyadı;Masa\n", "#;F S;#A", ""),
        (
            "S.No\nAdı\nSoyadı\nCinsiyeti\n",
            "#\nF\nS\nKız",
            "Toplam: 4",
        ),
        ("", "[12.10.2026 19:0#] Veli S: F S ✅", ""),
        ("", "# 41# F\nS Kız", ""),
        ("", "F S - 0555 000 00 0#", ""),
        ("| No | Ad Soyad |\n|---|---|\n", "| # | F S |", ""),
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
        assert_eq!(names(load(&path)), PUPILS, "{encoding}");
    }
    // The xlsx has a cover sheet, and a stray dot in its very last cell.
    for file in ["class-list.xlsx", "class-list.xls"] {
        assert_eq!(names(load(&sample_path(file))), PUPILS, "{file}");
    }
}

#[test]
fn what_was_not_taken_for_a_pupil_is_told() {
    let list = school_file("not-pupils.xlsx").unwrap();
    let left_out = Vec::from_iter(list.left_out().map(|(line, text)| format!("{line} {text}")));
    assert_eq!(
        left_out[1..],
        [
            "8 `Sevgi Kurgu Metin Hayali`",
            "9 `Sınıf Öğretmeni Okul Müdürü`"
        ]
    );
}

#[test]
fn the_files_that_schools_keep_give_their_pupils() {
    let four = [
        "Nehir Altınkaya",
        "Ömer Asaf Boztepe",
        "Işıl Çamlıbel",
        "Yiğit Dereköylü",
    ]
    .map(search_key);
    for file in [
        "half-name.xlsx",
        "half-heading.csv",
        "pdf-paste.txt",
        "not-pupils.xlsx",
        "form-heading.csv",
    ] {
        assert_eq!(
            Vec::from_iter(names(school_file(file)).iter().map(|name| search_key(name))),
            four,
            "{file}"
        );
    }
    assert_eq!(
        classes(school_file("classes.xls")),
        [
            "5/A: NEHİR ALTINKAYA #107, ÖMER ASAF BOZTEPE #114, IŞIL ÇAMLIBEL #121, YİĞİT DEREKÖYLÜ #128",
            "5/B: DEFNE SU ERGÜVEN #107, KUZEY FINDIKLI #114, İPEK GÜNDOĞAR #121"
        ]
    );
    assert_eq!(
        classes(school_file("pdf-paste.txt"))[0],
        classes(school_file("classes.xls"))[0]
    );
    let second = "5/B: DEFNE SU ERGÜVEN, KUZEY FINDIKLI, İPEK GÜNDOĞAR";
    let first = "5/A: NEHİR ALTINKAYA, ÖMER ASAF BOZTEPE, IŞIL ÇAMLIBEL";
    assert_eq!(classes(school_file("two-in-one.xlsx")), [first, second]);
    assert_eq!(
        classes(school_file("class-column.xlsx")),
        [&format!("{first}, YİĞİT DEREKÖYLÜ"), second]
    );
    let school = school_file("WHOLE-SCHOOL.XLS").unwrap().classes().unwrap();
    assert_eq!(
        Vec::from_iter(school.iter().map(|class| class.pupils.len())),
        [30; 12]
    );
}

#[test]
fn classes_begin_where_a_title_a_cell_or_the_count_says() {
    let (a, b) = ("5/A: Ece Su, Can Öz", "5/B: Ali Er, Nur Ak");
    for (source, wanted) in [
        ("5/A\nEce Su\nCan Öz\n\n5/B\nAli Er\nNur Ak", [a, b]),
        ("Ece Su;5/A\nAli Er;5/B\nCan Öz;5-a\nNur Ak;5/B", [a, b]),
        (
            "Ad Soyad;Sınıf;Şube\nEce Su;5;A\nCan Öz;5;A\nAli Er;5;B\nNur Ak;5;B",
            [a, b],
        ),
        (
            "5/A;;5/B\nNo;Adı Soyadı;No;Adı Soyadı\n1;Ece Su;1;Ali Er\n2;Can Öz;2;Nur Ak",
            [a, b],
        ),
        (
            "5/A Sınıfı\n1. Ece Su\n5/A Sınıfı\n2. Can Öz\n5. Sınıf / B Şubesi\n1. Ali Er\n2. Nur Ak",
            [a, b],
        ),
        (
            "5/A\nNo;Ad;Soyad\n1;Ece;Su\n2;Can;Öz\n5/B\nAdı Soyadı;No\nAli Er;1\nNur Ak;2",
            [a, b],
        ),
        (
            "1 Ece Su\n2 Can Öz\n1 Ali Er\n2 Nur Ak",
            [": Ece Su, Can Öz", ": Ali Er, Nur Ak"],
        ),
        (
            "Mavi Sınıfı\nEce Su\nCan Öz\nSarı Sınıfı\nAli Er\nNur Ak",
            ["Mavi Sınıfı: Ece Su, Can Öz", "Sarı Sınıfı: Ali Er, Nur Ak"],
        ),
        ("Sıra;5/A;5/B\n1;Ece Su;Ali Er\n2;Can Öz;Nur Ak", [a, b]),
        (
            "5/A\nKızlar\n1. Ece Su\nErkekler\n1. Can Öz\n5/B\n1. Ali Er\n2. Nur Ak",
            [a, b],
        ),
        ("5/C\nEce Su\n5/Ç\nAli Er", ["5/C: Ece Su", "5/Ç: Ali Er"]),
    ] {
        assert_eq!(classes(ClassList::parse(source)), wanted, "{source}");
    }
}

#[test]
fn a_pupil_inside_the_run_needs_no_number_and_one_in_it_may_be_called_anything() {
    assert_eq!(
        names(ClassList::parse(
            "1. Ece Su\nCan Öz\n2. Franz List\n3. Ali Erkek"
        )),
        ["Ece Su", "Can Öz", "Franz List", "Ali Erkek"]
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
        "Ali Erkek",
        "Ali (5/A)",
        "Name1 Surname1",
    ];
    assert_eq!(names(ClassList::parse(&odd.join("\n"))), odd);
}

#[test]
fn where_other_columns_could_be_the_name_the_guess_is_unsure() {
    for source in [
        "Ayşe;Yılmaz;Fatma\nAli;Kaya;Hasan",
        "Adı;Soyadı;Adı\nAyşe;Yılmaz;Ali",
        "Ece Su;Fatma Su\nCan Öz;Ali Öz",
        "Adı;Aile\nEce;Su\nCan;Öz",
    ] {
        assert!(
            ClassList::parse(source).unwrap().unsure_row().is_some(),
            "{source}"
        );
    }
}

#[test]
fn a_fault_is_told_with_its_line() {
    let long = format!("Ali\n\n\n{}", "a".repeat(101));
    for (source, line, words) in [
        ("Ali\n\"Ayşe\nCan\nEce", 2, "never closed"),
        (&long, 4, "at most 100"),
    ] {
        assert_fault(
            &ClassList::parse(source)
                .and_then(|list| list.classes())
                .unwrap_err(),
            line,
            &[words],
        );
    }
}

#[test]
fn a_file_is_taken_for_what_it_holds_and_refused_past_a_limit() {
    let home = Home::new();
    assert_eq!(
        names(load(&home.write("text.xls", PUPILS.join("\n")))),
        PUPILS
    );
    assert_eq!(
        names(load(&home.write(
            "book.csv",
            std::fs::read(sample_path("class-list.xlsx")).unwrap()
        ))),
        PUPILS
    );
    assert_eq!(names(school_file("blank-rows.xlsx")), ["Ece Su", "Can Öz"]);
    for (read, words) in [
        (
            load(&home.write("a.txt", "Ali\n".repeat(10_001))),
            "at most 10000 rows",
        ),
        (load(&home.write("a.txt", "")), "no names"),
        (load(&home.write("a.xlsx", vec![0; 9 << 20])), "8 MiB"),
        (school_file("text-as-xls.xls"), "web page"),
        (school_file("one-byte-changed.xls"), "damaged"),
        (school_file("far-cell.ods"), "too much memory or time"),
    ] {
        let fault = read.unwrap_err();
        assert_presentable(&fault);
        assert!(fault.to_string().contains(words), "{fault}");
    }
}

#[test]
fn a_page_in_two_columns_and_a_middle_name_are_read_whole() {
    assert_eq!(
        names(ClassList::parse(
            "1 Ece Su 4 Nur Ak\n2 Can Öz 5 Efe Al\n3 Ali Er 6 Oya Ay"
        )),
        ["Ece Su", "Can Öz", "Ali Er", "Nur Ak", "Efe Al", "Oya Ay"]
    );
    assert_eq!(
        names(ClassList::parse(
            "Adı;İkinci Adı;Soyadı\nEce;Nur;Su\nCan;;Öz\nAli;;Er"
        )),
        ["Ece Nur Su", "Can Öz", "Ali Er"]
    );
}

#[test]
fn a_class_on_a_sheet_for_each_month_is_read_once_and_a_timetable_is_no_class() {
    assert_eq!(
        classes(school_file("register.xlsx")),
        ["5/A: Ece Su #101, Can Öz #102, Ali Er #103"]
    );
}
