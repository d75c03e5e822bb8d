//! Built-in rules, and the user's rules files.

use eyvan::rules::{
    ByPlayer, CannonRide, EyvanSpec, FigureUse, Game, HorseWall, Jump, Player, RulesSpec, Ruleset,
    Square, Stalled, WallDirections,
};
use eyvan::rules_file;
use eyvan::rules_file::UnknownGame;
use eyvan::storage::Cause;

use crate::support::{Home, assert_fault, assert_presentable, encodings, rules, sample};

fn eyvan_spec(rules: &Ruleset) -> EyvanSpec {
    let RulesSpec::Eyvan(spec) = rules.spec() else {
        panic!("{} is not Eyvan", rules.name())
    };
    spec
}

fn squares(text: &str) -> Vec<Square> {
    text.split_whitespace()
        .map(|square| square.parse().unwrap())
        .collect()
}

fn named(name: &str, long_walls: i64) -> RulesSpec {
    let mut spec = EyvanSpec::default();
    (spec.name, spec.long_walls) = (name.into(), long_walls);
    RulesSpec::Eyvan(spec)
}

#[test]
fn the_built_in_rules_are_the_published_ones() {
    for (id, first_moves) in [("eyvan", 276), ("koridor", 131), ("surakarta", 16)] {
        assert_eq!(
            rules(id).count_moves(&rules(id).start()),
            first_moves,
            "{id}"
        );
    }
    let mut boxed = eyvan_spec(&rules("eyvan"));
    assert_eq!(
        boxed.goals.take(),
        Some(ByPlayer([squares("a9 i9"), squares("a1 i1")]))
    );
    assert_eq!(boxed, EyvanSpec::default());
    assert_eq!(
        rules("surakarta"),
        rules_file::parse("Surakarta()").unwrap()
    );
    let RulesSpec::Surakarta(count) = rules("surakarta-count").spec() else {
        panic!("not Surakarta")
    };
    assert_eq!(
        (count.stalled, count.quiet_limit),
        (Stalled::MoreStones, 50)
    );
}

#[test]
fn the_small_board_is_the_same_for_both_players() {
    let Ruleset::Eyvan(small) = rules("eyvan-small") else {
        panic!("not Eyvan")
    };
    assert_eq!((small.columns(), small.rows()), (7, 7));
    for (file, rank) in (0..7).flat_map(|file| (0..7).map(move |rank| (file, rank))) {
        let (square, opposite) = (
            Square::new(file, rank).unwrap(),
            Square::new(6 - file, 6 - rank).unwrap(),
        );
        assert_eq!(small.figure(square), small.figure(opposite));
        assert_eq!(
            small.is_goal(Player::One, square),
            small.is_goal(Player::Two, opposite)
        );
        assert_eq!(
            small.spec().starts[Player::One] == square,
            small.spec().starts[Player::Two] == opposite
        );
    }
}

#[test]
fn each_id_names_its_own_rules_and_they_read_back() {
    for id in rules_file::BUILT_IN {
        let rules = rules_file::load(&id.to_uppercase()).unwrap();
        assert_eq!(rules_file::id_of(&rules), Some(id));
        assert_eq!(
            rules_file::parse(&rules_file::to_ron(&rules.spec())).unwrap(),
            rules
        );
    }
    assert!(
        rules_file::load("chess")
            .unwrap_err()
            .fault::<UnknownGame>()
            .is_some()
    );
    assert_eq!(
        rules_file::load("chess.ron").unwrap_err().cause,
        Cause::NotFound
    );
}

#[test]
fn the_sample_still_reads_in_every_encoding() {
    let home = Home::new();
    for (name, bytes) in encodings(&sample("rules.ron").replace("i2", "İ2").replace("i8", "ı8")) {
        let spec = eyvan_spec(&rules_file::load_file(&home.write("a.ron", bytes)).unwrap());
        assert_eq!(
            (spec.name.as_str(), spec.columns, spec.rows),
            ("Işık'ın kutusu", 9, 8),
            "{name}"
        );
        assert_eq!(
            (spec.starts.0.to_vec(), spec.cannons, spec.horses),
            (squares("e3 e6"), squares("i2 a7"), squares("c2"))
        );
        assert_eq!(
            spec.goals,
            Some(ByPlayer([squares("a8 i8"), squares("e1")]))
        );
        assert_eq!(
            (spec.long_walls, spec.short_walls, spec.wall_directions),
            (8, 4, WallDirections::Across)
        );
        assert_eq!(
            (spec.jump, spec.figure_use),
            (Jump::Cornered, FigureUse::OncePerKind)
        );
        assert_eq!(
            (spec.cannon_ride, spec.horse_wall),
            (CannonRide::AnyTwo, HorseWall::Discard)
        );
    }
}

#[test]
fn faults_name_the_field_and_the_cause() {
    let cases: [(&str, usize, &[&str]); 8] = [
        ("Eyvan(\n colums: 7)", 2, &["`colums`", "`columns`"]),
        (
            "Eyvan(\n // rows: 5\n rows: 12)",
            3,
            &["`rows`", "12", "3 to 11"],
        ),
        (
            "Eyvan(\n starts: (\"e4\", \"E4\"))",
            2,
            &["`starts`", "both castles", "e4"],
        ),
        (
            "Eyvan(\n horses: [\"c2\",\n \"z9\"])",
            3,
            &["`horses`", "z9"],
        ),
        (
            "Eyvan(\n goals: ([], [\"a1\"]))",
            2,
            &["`goals`", "no goal"],
        ),
        (
            "Eyvan(\n jump: Clasic)",
            2,
            &["`jump`", "`Clasic`", "`Classic`"],
        ),
        (
            "Surakarta(\n\n quiet_limit: -1)",
            3,
            &["`quiet_limit`", "-1"],
        ),
        ("Mangala()", 1, &["`Mangala`", "Eyvan, Surakarta"]),
    ];
    for (source, line, words) in cases {
        assert_fault(&rules_file::parse(source).unwrap_err(), line, words);
    }
    let error = rules_file::parse("Eyvan(rows: 7)").unwrap_err();
    assert_presentable(&error);
    assert!(
        ["`cannons`", "c8 is off the board", "default"]
            .iter()
            .all(|word| error.to_string().contains(word))
    );
}

#[test]
fn saving_never_overwrites_other_rules() {
    let home = Home::new();
    home.write("rules/kutum.ron", "Eyvan(half written");
    let paths =
        [5, 6, 5].map(|walls| rules_file::save(&home.folders, &named("Kutum", walls)).unwrap());
    assert_eq!(
        paths,
        ["kutum-2.ron", "kutum-3.ron", "kutum-2.ron"].map(|name| home.folders.rules().join(name))
    );
    assert_eq!(home.read("rules/kutum.ron"), "Eyvan(half written");
    assert_eq!(
        rules_file::find("kutum-3.ron", &home.folders)
            .unwrap()
            .spec(),
        named("Kutum", 6)
    );

    let (sound, faults) = rules_file::list(&home.folders);
    assert_eq!(
        sound.into_iter().map(|(path, _)| path).collect::<Vec<_>>(),
        paths[..2]
    );
    assert_eq!(
        faults
            .into_iter()
            .map(|fault| fault.path)
            .collect::<Vec<_>>(),
        [Some(home.path.join("rules/kutum.ron"))]
    );
}

#[test]
fn a_name_never_steers_the_path() {
    let home = Home::new();
    for (name, file) in [
        ("../../settings", "settings.ron"),
        ("/C:\\Işık'ın \"çiçeği\"\n", "c-isik-in-cicegi.ron"),
        ("..", "rules.ron"),
        ("COM1", "com1-rules.ron"),
        (&"a".repeat(5000), &format!("{}.ron", "a".repeat(40))),
    ] {
        let path = rules_file::save(&home.folders, &named(name, 9)).unwrap();
        assert_eq!(path, home.folders.rules().join(file));
        assert_eq!(rules_file::load_file(&path).unwrap().name(), name);
    }
}

#[test]
fn impossible_rules_are_not_saved() {
    let home = Home::new();
    assert!(rules_file::save(&home.folders, &named("Çok", 21)).is_err());
    assert!(!home.path.exists());
}
