//! What must hold of each reader, whatever it is given. Each function says whether the input was
//! accepted.

use std::fs;
use std::sync::LazyLock;

use eyvan::learn::{Attempt, Judgement};
use eyvan::players::learning_path::LearningPath;
use eyvan::players::{Credit, Roster};
use eyvan::record::{ProfileId, Record};
use eyvan::rules::{Game, History, Outcome, Position, Ruleset};
use eyvan::school::class_list::{ClassList, workbook};
use eyvan::school::tournaments::Tournament;
use eyvan::settings::{Settings, TEXT_SCALES};
use eyvan::storage::{FileError, Folders, text_file};
use eyvan::text::Language;
use eyvan::theme::{Edit, Rgb, Theme};
use eyvan::{learn, rules_file, theme};
use tempfile::TempDir;

/// The built-in games, and the largest board.
static GAMES: LazyLock<Vec<Ruleset>> = LazyLock::new(|| {
    let largest =
        rules_file::parse("Eyvan(columns: 11, rows: 11, jump: Classic, cannon_ride: AnyTwo)")
            .unwrap();
    rules_file::BUILT_IN
        .into_iter()
        .filter_map(rules_file::built_in)
        .chain([largest])
        .collect()
});

/// The value, or else checks that the fault is one short line in both languages, and lies within
/// the input.
fn accepted<T>(result: Result<T, FileError>, input: &[u8]) -> Option<T> {
    let Err(error) = &result else {
        return result.ok();
    };
    for language in Language::ALL {
        let message = error.describe(language);
        assert!(
            message.len() < 1000 && !message.contains(char::is_control) && !message.contains('⟦'),
            "{message:?}"
        );
    }
    let lines = 1 + input
        .iter()
        .filter(|byte| matches!(byte, b'\n' | b'\r'))
        .count();
    assert!(
        error.line.is_none_or(|line| (1..=lines).contains(&line)),
        "{error}"
    );
    None
}

pub fn record(input: &[u8]) -> bool {
    let read = text_file::decode(input).and_then(|source| Record::parse(&source, None));
    let Some(record) = accepted(read, input) else {
        return false;
    };
    let written = record.to_string();
    let again =
        text_file::decode(written.as_bytes()).and_then(|source| Record::parse(&source, None));
    let again = again.unwrap_or_else(|error| panic!("{error}\n{written}"));
    assert_eq!(
        (again.history.game(), again.history.positions()),
        (record.history.game(), record.history.positions())
    );
    assert_eq!(
        (again.verdict(), again.date, again.clock),
        (record.verdict(), record.date, record.clock)
    );
    assert_eq!((&again.seats, &again.study), (&record.seats, &record.study));
    assert!(
        again.tree.covers(&record.tree) && record.tree.covers(&again.tree),
        "{written}"
    );
    assert_eq!(again.to_string(), written);
    true
}

pub fn notation(input: &[u8]) -> bool {
    let text = String::from_utf8_lossy(input);
    let is_move_of = |rules: &&Ruleset| {
        let history = History::new(Ruleset::clone(rules));
        let Ok(mv) = history.parse_move(&text) else {
            return false;
        };
        assert_eq!(history.parse_move(&mv.to_string()), Ok(mv));
        assert_eq!(
            history.check(mv).is_ok(),
            history.legal_moves().contains(&mv),
            "{mv} in {}",
            rules.name()
        );
        true
    };
    GAMES.iter().filter(is_move_of).count() > 0
}

pub fn position(input: &[u8]) -> bool {
    let text = String::from_utf8_lossy(input);
    let read = GAMES
        .iter()
        .filter_map(|rules| Some((rules, rules.parse_position(&text).ok()?)));
    read.inspect(|&(rules, position)| play_on(rules, position, input))
        .count()
        > 0
}

pub fn rules(input: &[u8]) -> bool {
    let read = text_file::decode(input).and_then(|source| rules_file::parse(&source));
    let Some(rules) = accepted(read, input) else {
        return false;
    };
    assert_eq!(
        rules_file::parse(&rules_file::to_ron(&rules.spec())).as_ref(),
        Ok(&rules)
    );
    assert!(record(
        Record::new(History::new(rules.clone()))
            .to_string()
            .as_bytes()
    ));
    play_on(&rules, rules.start(), input);
    true
}

/// Whatever was accepted can be played, and each position on the way reads back from its text.
fn play_on(rules: &Ruleset, start: Position, choices: &[u8]) {
    let mut history = History::from_position(rules.clone(), start);
    for &choice in choices.iter().take(8) {
        assert_eq!(
            rules
                .parse_position(&rules.position_text(history.position()))
                .as_ref(),
            Ok(history.position())
        );
        let moves = history.legal_moves();
        assert_eq!(moves.is_empty(), history.verdict().is_some());
        if moves.is_empty() {
            return;
        }
        history
            .play(moves[usize::from(choice) % moves.len()])
            .unwrap();
    }
}

/// An accepted exercise can be begun, and a lesson's own arrows lead to its end.
pub fn exercises(input: &[u8]) -> bool {
    let source = String::from_utf8_lossy(input);
    let mut readings = ["eyvan", "surakarta"]
        .into_iter()
        .filter_map(rules_file::built_in)
        .flat_map(|rules| {
            [learn::read_lessons, learn::read_puzzles].map(|read| read(&rules, &source).ok())
        });
    let Some(exercises) = readings.find_map(|reading| reading) else {
        return false;
    };
    // An attempt borrows its exercise for good.
    for exercise in Vec::leak(exercises).iter() {
        let mut attempt = Attempt::new(exercise);
        let mut history = attempt.history();
        while let Some(arrow) = attempt.arrow().map(|arrow| arrow.mv) {
            match attempt.judge(&history, arrow) {
                Judgement::Accepted { replies } => {
                    [arrow]
                        .into_iter()
                        .chain(replies)
                        .for_each(|mv| _ = history.play(mv).unwrap());
                }
                judgement => assert_eq!(judgement, Judgement::Refused),
            }
        }
        assert_eq!(attempt.is_done(), exercise.puzzle().is_none());
    }
    true
}

fn theme_of(source: &[u8], media: &[u8]) -> Option<Theme> {
    let home = TempDir::new().unwrap();
    let path = home.path().join("theme.ron");
    fs::write(&path, source).unwrap();
    fs::write(home.path().join("media"), media).unwrap();
    accepted(
        theme::load_file(&path, &Folders::at(home.path().into())),
        source,
    )
}

pub fn theme(input: &[u8]) -> bool {
    let Some(theme) = theme_of(input, b"") else {
        return false;
    };
    assert!(
        theme
            .fields()
            .iter()
            .all(|(_, value)| !["NaN", "inf", "-inf"].contains(&value.as_str()))
    );
    true
}

pub fn picture(input: &[u8]) -> bool {
    let Some(theme) = theme_of(b"Theme(images: (board: \"media\"))", input) else {
        return false;
    };
    let picture = theme.images.board.unwrap();
    assert!(
        !picture.rgba.is_empty()
            && picture.rgba.len() == (4 * picture.width * picture.height) as usize
    );
    true
}

pub fn sound(input: &[u8]) -> bool {
    let Some(theme) = theme_of(b"Theme(sounds: (win: \"media\"))", input) else {
        return false;
    };
    assert!(
        theme
            .sounds
            .win
            .unwrap()
            .samples
            .iter()
            .all(|sample| sample.abs() <= 1.0)
    );
    true
}

pub fn music(input: &[u8]) -> bool {
    let Some(theme) = theme_of(b"Theme(sounds: (music: \"media\"))", input) else {
        return false;
    };
    let samples = theme.sounds.music.unwrap().source().take(20_000);
    assert_eq!(samples.filter(|sample| sample.abs() <= 1.0).count(), 20_000);
    true
}

pub fn model(input: &[u8]) -> bool {
    let theme = theme_of(b"Theme(models: (stone: \"media\"))", input);
    let Some(model) = theme.and_then(|theme| theme.models.stone) else {
        return false;
    };
    assert!(model.parts.iter().any(|part| part.takes_player_colour));
    for part in &model.parts {
        let count = part.positions.len();
        assert_eq!(
            [part.normals.len(), part.uvs.len(), part.colours.len()],
            [count; 3]
        );
        assert!(!part.indices.is_empty() && part.indices.len() % 3 == 0);
        assert!(part.indices.iter().all(|&index| (index as usize) < count));
        let numbers = [
            part.positions.as_flattened(),
            part.normals.as_flattened(),
            part.uvs.as_flattened(),
            part.colours.as_flattened(),
        ];
        assert!(numbers.concat().iter().all(|number| number.is_finite()));
    }
    true
}

pub fn pack(input: &[u8]) -> bool {
    let home = TempDir::new().unwrap();
    let (path, folders) = (
        home.path().join("pack.zip"),
        Folders::at(home.path().into()),
    );
    fs::write(&path, input).unwrap();
    let name = theme::import(&path, &folders).map_err(|error| error.at_line(None));
    let Some(name) = accepted(name, input) else {
        return false;
    };
    let [given, copy] = [
        theme::load_file(&path, &folders),
        theme::load(&name, &folders),
    ]
    .map(Result::unwrap);
    assert_eq!((given.images, given.sounds), (copy.images, copy.sounds));
    true
}

pub fn edited_theme(input: &[u8]) -> bool {
    let Some(theme) = theme_of(input, b"") else {
        return false;
    };
    let change = |path, value: &str| (path, Edit::Value(value.into()));
    let changes = [
        change("players.1", "\"#fff\""),
        change("marks.hint", "\"#000\""),
        change("materials.walls.metallic", "0.5"),
    ];
    let edited = theme.with(&changes).unwrap();
    assert_eq!(edited.players, [theme.players[0], Rgb::WHITE]);
    assert_eq!((edited.marks.hint, edited.light), (Rgb::BLACK, theme.light));
    assert_eq!(edited.materials.walls.metallic, 0.5);
    true
}

pub fn player(input: &[u8]) -> bool {
    let home = TempDir::new().unwrap();
    let folders = Folders::at(home.path().into());
    let file = folders.player_file(ProfileId::GUEST);
    fs::create_dir(folders.players()).unwrap();
    fs::write(&file, input).unwrap();
    let (mut roster, fault) = Roster::load(&folders);
    let mut record = Record::parse("[P2Level \"1\"] *", None).unwrap();
    let credit = Credit::begin(&mut record, false, &mut roster).unwrap();
    credit.follow(&Record::parse("d4 f6 1-0", None).unwrap(), &mut roster);
    LearningPath::followed_by(roster.present()).next_step();
    assert_eq!(roster.save().is_ok(), fault.is_none());
    assert!(
        fault.is_none() || fs::read(file).unwrap() == input,
        "a damaged file is left alone"
    );
    accepted(fault.map_or(Ok(()), Err), input).is_some()
}

pub fn settings(input: &[u8]) -> bool {
    let home = TempDir::new().unwrap();
    let folders = Folders::at(home.path().into());
    fs::write(folders.settings_file(), input).unwrap();
    let (settings, fault) = Settings::load(&folders);
    assert!((0.0..=1.0).contains(&settings.volume) && TEXT_SCALES.contains(&settings.text_scale));
    let mut files = fs::read_dir(home.path())
        .unwrap()
        .map(|entry| fs::read(entry.unwrap().path()).unwrap());
    assert!(
        files.any(|contents| contents == input),
        "the file is kept, under some name"
    );
    accepted(fault.map_or(Ok(()), Err), input).is_some()
}

pub fn class_list(input: &[u8]) -> bool {
    let read = text_file::decode(input).and_then(|source| ClassList::parse(&source));
    let Some(mut list) = accepted(read, input) else {
        return false;
    };
    let (place, _) = list.rows().last().unwrap();
    list.toggle_beginning(place);
    list.toggle_pupil(place);
    list.toggle_column(place.table, 0);
    accepted(list.classes(), input).is_some()
}

pub fn workbook(input: &[u8]) -> bool {
    let folder = TempDir::new().unwrap();
    workbook::READER.get_or_init(|| env!("CARGO_BIN_EXE_eyvan-engine").into());
    let path = folder.path().join("list.xlsx");
    fs::write(&path, input).unwrap();
    // A row's number is not a line of the bytes.
    accepted(
        ClassList::load(&path).map_err(|error| error.at_line(None)),
        input,
    )
    .is_some()
}

pub fn tournament(input: &[u8]) -> bool {
    let read = text_file::decode(input).and_then(|source| Tournament::parse(&source));
    let Some(mut tournament) = accepted(read, input) else {
        return false;
    };
    assert_eq!(
        tournament.table.standings().len(),
        tournament.labels().len()
    );
    tournament.countdown.start(chrono::Utc::now());
    for (index, round) in tournament.table.rounds().to_vec().iter().enumerate() {
        for board in &round.boards {
            let entered =
                tournament
                    .table
                    .set_result(index, board.seats, Some(Outcome::Draw.into()));
            assert!(entered.is_ok() || tournament.table.bracket().is_some());
        }
    }
    tournament.pair_next_round().ok();
    tournament.table.pair_again().ok();
    tournament.table.check().unwrap();
    while let Ok(change) = tournament.undo() {
        Language::English
            .texts()
            .change(&change, &tournament.labels());
        tournament.team_standings(&tournament.table.standings());
    }
    true
}
