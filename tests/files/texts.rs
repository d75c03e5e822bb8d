//! The languages have the same texts, and the code asks only for texts that exist.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

use eyvan::learn::Translated;
use eyvan::rules::{
    Game, History, Move, Player, Refusal, RulesFault, SetupError, Square, WallSize,
};
use eyvan::storage::ron_text;
use eyvan::text::{Language, rule_faults};

use crate::support::{assert_fault, rules};

const ROOT: &str = env!("CARGO_MANIFEST_DIR");
/// The argument that holds a library's English wording, which other languages do without.
const ENGLISH_ONLY: &str = "english";
const PLURAL_FORMS: [&str; 6] = ["zero", "one", "two", "few", "many", "other"];

/// What a message must share with its translations.
#[derive(Debug, Default, PartialEq)]
struct Shape {
    arguments: BTreeSet<String>,
    /// A selector's choices, apart from numbers and plural forms, which differ between languages.
    choices: BTreeSet<String>,
}

fn first_name(text: &str) -> &str {
    text.split(|c: char| !c.is_ascii_alphanumeric() && c != '-' && c != '_')
        .next()
        .unwrap()
}

fn shapes_in(source: &str) -> BTreeMap<String, Shape> {
    let (mut shapes, mut key) = (BTreeMap::<String, Shape>::new(), "");
    for line in source
        .lines()
        .filter(|line| !line.is_empty() && !line.starts_with('#'))
    {
        if line.starts_with(char::is_alphabetic) {
            key = first_name(line);
        }
        let shape = shapes.entry(key.into()).or_default();
        shape
            .arguments
            .extend(line.split('$').skip(1).map(|rest| first_name(rest).into()));
        if let Some(choice) = line
            .trim_start_matches([' ', '*'])
            .strip_prefix('[')
            .map(first_name)
            && !PLURAL_FORMS.contains(&choice)
            && choice.parse::<u32>().is_err()
        {
            shape.choices.insert(choice.into());
        }
    }
    shapes
}

fn shapes(language: Language) -> BTreeMap<String, Shape> {
    shapes_in(&fs::read_to_string(format!("{ROOT}/assets/locales/{}.ftl", language.tag())).unwrap())
}

#[test]
fn a_shape_covers_every_line_of_a_message() {
    let shapes = shapes_in(
        "a =\n    {$one} and\n    { $size ->\n  [long] { $two }\n  [1] x\n *[other] y\n}\nb = c",
    );
    assert_eq!(
        Vec::from_iter(&shapes["a"].arguments),
        ["one", "size", "two"]
    );
    assert_eq!(Vec::from_iter(&shapes["a"].choices), ["long"]);
    assert_eq!(shapes["b"], Shape::default());
}

#[test]
fn every_language_has_every_text_with_the_same_arguments() {
    let english = shapes(Language::English);
    for language in Language::ALL {
        let translated = shapes(language);
        assert_eq!(
            Vec::from_iter(translated.keys().filter(|key| !english.contains_key(*key))),
            [""; 0]
        );
        for (key, shape) in &english {
            assert!(language.texts().has(key), "{language:?} lacks {key}");
            if !shape.arguments.contains(ENGLISH_ONLY) {
                assert_eq!(translated[key], *shape, "{language:?}: {key}");
            }
        }
    }
}

/// The key and the argument names of each `texts.get("…")` and `texts.with("…", […])` in a folder's
/// code.
fn calls_in(folder: &Path) -> Vec<(String, BTreeSet<String>)> {
    let mut calls = Vec::new();
    for path in fs::read_dir(folder)
        .unwrap()
        .map(|entry| entry.unwrap().path())
    {
        if path.is_dir() {
            calls.extend(calls_in(&path));
            continue;
        }
        let code = fs::read_to_string(&path)
            .unwrap()
            .replace(char::is_whitespace, "")
            .replace("texts()", "texts");
        calls.extend(
            code.split("texts.get(\"")
                .skip(1)
                .map(|call| (first_name(call).into(), BTreeSet::new())),
        );
        for call in code.split("texts.with(\"").skip(1) {
            let list = call.replace("],)", "])");
            let names = list
                .split("])")
                .next()
                .unwrap()
                .split("(\"")
                .skip(1)
                .map(first_name);
            calls.push((first_name(call).into(), names.map(String::from).collect()));
        }
    }
    calls
}

#[test]
fn the_code_names_texts_that_exist_and_gives_their_arguments() {
    let calls = [
        "text", "storage", "record", "theme", "learn", "players", "school", "paper", "cli",
    ]
    .map(|folder| calls_in(&Path::new(ROOT).join("src").join(folder)))
    .concat();
    assert!(calls.len() > 100, "only {} calls were found", calls.len());
    for language in Language::ALL {
        let shapes = shapes(language);
        for (key, given) in &calls {
            assert!(
                shapes
                    .get(key)
                    .is_some_and(|shape| shape.arguments.is_subset(given)),
                "{language:?}: {key}"
            );
        }
    }
}

#[test]
fn a_missing_text_or_argument_shows_as_its_key() {
    let texts = Language::Turkish.texts();
    assert_eq!(texts.language(), Language::Turkish);
    assert_eq!(
        texts.with("file-line", [("line", 1234.into())]),
        "satır 1234"
    );
    assert_eq!(
        [texts.get("file-line"), texts.get("no-such")],
        ["⟦file-line⟧", "⟦no-such⟧"]
    );
}

#[test]
fn a_language_is_found_by_its_tag_or_a_locale() {
    for tag in ["tr", "TR", "tr-TR", "tr_TR.UTF-8"] {
        assert_eq!(Language::from_tag(tag), Some(Language::Turkish), "{tag}");
    }
    assert_eq!(["", "C", "trv", "de_TR"].map(Language::from_tag), [None; 4]);
    assert_eq!(
        Language::ALL.map(|language| Language::from_tag(language.tag())),
        Language::ALL.map(Some)
    );
}

#[test]
fn a_lesson_text_needs_each_language_once() {
    let fault = |source| ron_text::parse::<Translated>(source).unwrap_err();
    assert_fault(&fault("(tr: \"a\")"), 1, &["`en` is missing"]);
    assert_fault(
        &fault("(tr: \"a\",\ntr: \"b\")"),
        2,
        &["`tr` is given twice"],
    );
    assert_fault(&fault("(xx: \"a\")"), 1, &["unknown field `xx`"]);
}

#[test]
fn in_english_the_rules_errors_read_as_they_display() {
    let english = Language::English.texts();
    let square: Square = "e3".parse().unwrap();
    let Ok(Move::Wall(wall)) = History::new(rules("eyvan")).parse_move("e3h") else {
        panic!("e3h is a wall")
    };
    let out_of_range = RulesFault::OutOfRange {
        value: 40,
        least: 3,
        most: 11,
    };
    for fault in [
        out_of_range,
        RulesFault::StartOnGoal(square),
        RulesFault::NoGoal(Player::Two),
    ] {
        assert_eq!(rule_faults::rules_fault(&fault, english), fault.to_string());
    }
    let notation = rules("eyvan").parse_position("nonsense").unwrap_err();
    for error in [
        notation,
        SetupError::WallDoesNotFit(wall),
        SetupError::TooManyStones(Player::One),
    ] {
        assert_eq!(rule_faults::setup_error(&error, english), error.to_string());
    }
    for refusal in [
        Refusal::Crosses(wall),
        Refusal::NoJumpHere { over: square },
        Refusal::NoWallLeft(WallSize::Short),
    ] {
        assert_eq!(rule_faults::refusal(&refusal, english), refusal.to_string());
    }
}
