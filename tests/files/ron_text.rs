//! RON as people write it, and the faults that they make.

use eyvan::storage::{Cause, ron_text};
use serde::Deserialize;

use crate::support::assert_fault;

#[derive(Debug, Default, PartialEq, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Lamp {
    name: String,
    angle: f32,
    count: u8,
    shade: Option<Shade>,
    spares: Vec<Lamp>,
}

#[derive(Debug, PartialEq, Deserialize)]
enum Shade {
    Paper,
    Glass,
}

#[test]
fn a_word_processors_quotes_dashes_and_spaces_are_forgiven() {
    let read: Lamp =
        ron_text::parse("\u{feff}Lamp(\u{200b}name:\u{a0}“Gece – 2”, angle: –1.5, shade: Glass)")
            .unwrap();
    assert_eq!(
        read,
        Lamp {
            name: "Gece – 2".into(),
            angle: -1.5,
            shade: Some(Shade::Glass),
            ..Lamp::default()
        }
    );
}

#[test]
fn text_and_comments_are_left_as_they_are() {
    let brackets = "(".repeat(100);
    for (written, meant) in [
        ("\"a “b” // c\"".to_owned(), "a “b” // c"),
        (r##"r#"a "b" \"#"##.to_owned(), r#"a "b" \"#),
        (format!("\"{brackets}\""), &brackets),
        (
            format!("/* \" /* {brackets} */ */ \"a\" // “{brackets}\n"),
            "a",
        ),
    ] {
        assert_eq!(
            ron_text::parse::<Lamp>(&format!("(name: {written})"))
                .unwrap()
                .name,
            meant
        );
    }
}

#[test]
fn faults_name_the_line_the_field_and_the_text() {
    let cases: [(&str, usize, &[&str]); 12] = [
        (
            "Lamp(\n angel: 1.0)",
            2,
            &["`angel`", "did you mean `angle`"],
        ),
        ("Lamp(\n\n renk: 1)", 3, &["`renk`", "name, angle, count"]),
        (
            "Lamp(\n shade: glass)",
            2,
            &["`shade`", "`glass`", "`Glass`"],
        ),
        ("Lamp(count: 1,\n count: 2)", 2, &["`count`", "twice"]),
        ("Lamp(\n count: 300,\n)", 2, &["`count`", "`300`"]),
        (
            "Lamp(\n count: \"3\")",
            2,
            &["`count`", "whole number", "`\"3\"`"],
        ),
        (
            "Lamp(\n name: Gece)",
            2,
            &["`name`", "double quotes", "`Gece`"],
        ),
        ("Lamp(count: 1\n angle: 2.0)", 2, &["`,`", "`angle`"]),
        (
            "Lamp(name: \"Gece,\n spares: [(name: \"b\")])",
            1,
            &["Gece", "closing quote"],
        ),
        ("Lamp(\n count: 1,\n", 2, &["ends too early"]),
        ("Lamp()\nLamp()", 2, &["end of the file", "`Lamp`"]),
        ("// A torch\nTorch()", 2, &["`Lamp(…)`", "`Torch`"]),
    ];
    for (source, line, words) in cases {
        assert_fault(&ron_text::parse::<Lamp>(source).unwrap_err(), line, words);
    }
}

#[test]
fn nested_fields_are_named_by_their_paths() {
    let source = "Lamp(spares: [(\n count: 1), (\n angle: true)],\n count: 2)";
    let lines =
        ["spares.count", "count", "angle"].map(|path| ron_text::line_of_field(source, path));
    assert_eq!(lines, [Some(2), Some(4), None]);
    assert_fault(
        &ron_text::parse::<Lamp>(source).unwrap_err(),
        3,
        &["`spares.angle`", "`true`"],
    );
}

#[test]
fn a_fraction_in_a_whole_number_is_named_whichever_way_it_is_written() {
    for number in ["7.5", "7,5", "1,000"] {
        let error = ron_text::parse::<Lamp>(&format!("Lamp(\n count: {number})")).unwrap_err();
        assert_fault(
            &error,
            2,
            &[&format!(
                "field `count`: expected a whole number, found `{number}`"
            )],
        );
    }
}

#[test]
fn a_missing_comma_names_the_field_before_it() {
    for (source, field) in [
        ("Lamp(count: 1\n angle: 2.0)", "field `count`:"),
        ("Lamp(spares: [(count: 1)]\n angle: 2.0)", "field `spares`:"),
        (
            "Lamp(spares: [(shade: Glass\n angle: 2.0)])",
            "field `spares.shade`:",
        ),
    ] {
        assert_fault(
            &ron_text::parse::<Lamp>(source).unwrap_err(),
            2,
            &[field, "expected `,`, found `angle`"],
        );
    }
}

#[test]
fn a_field_is_found_past_any_value_and_any_line_end() {
    let huge = "9".repeat(60);
    let source = format!(
        "Lamp(name: “count: 1”,\r angle: {huge},\r\n spares: Some([Lamp(\n count:\n 1)]), shade: Glass)"
    );
    let lines = ["angle", "spares.count", "shade", "count"]
        .map(|path| ron_text::line_of_field(&source, path));
    assert_eq!(lines, [Some(2), Some(4), Some(5), None]);
}

#[test]
fn deep_nesting_is_refused() {
    let nested = |levels| format!("{}{}", "(spares: [".repeat(levels), "])".repeat(levels));
    assert!(ron_text::parse::<Lamp>(&nested(ron_text::MAX_DEPTH / 2)).is_ok());
    assert_fault(
        &ron_text::parse::<Lamp>(&nested(80_000)).unwrap_err(),
        1,
        &["nested"],
    );
}

#[test]
fn a_file_of_nothing_but_comments_is_empty() {
    assert_eq!(
        ron_text::parse::<Lamp>(" // later\n").unwrap_err().cause,
        Cause::Empty
    );
}
