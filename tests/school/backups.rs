//! A backup is untrusted input, and the bin and the shared folder keep what they are given.

use std::collections::BTreeMap;
use std::fs;
use std::io::Read;
use std::path::Path;

use eyvan::backup::{Backup, ErasedPupils, Scope};
use eyvan::pin::Pin;
use eyvan::players::Erased;
use eyvan::rules::Outcome;
use eyvan::storage::{
    BinEntry, Cause, FileError, Folders, ron_text, shared_folder, versioned, zipped,
};

use crate::support::{Home, assert_presentable, sample, sample_path};

type Files = BTreeMap<String, Vec<u8>>;

fn unzipped(path: &Path) -> Files {
    let mut zip = zip::ZipArchive::new(fs::File::open(path).unwrap()).unwrap();
    let files = (0..zip.len()).map(|index| {
        let (mut file, mut bytes) = (zip.by_index(index).unwrap(), Vec::new());
        file.read_to_end(&mut bytes).unwrap();
        (file.name().unwrap().into(), bytes)
    });
    files.collect()
}

fn restore(bytes: &[u8], home: &Home) -> Result<(), FileError> {
    let path = home.path.with_extension("zip");
    fs::write(&path, bytes).unwrap();
    Backup::open(&path)?
        .merge_into(&home.folders, ErasedPupils::StayOut)
        .map(drop)
}

#[test]
fn the_samples_open() {
    let home = Home::new();
    let summary = home.merge(&Backup::open(&sample_path("backup.zip")).unwrap());
    assert_eq!(
        (
            summary.classes.len(),
            summary.files["tournaments"],
            summary.files["games"]
        ),
        (1, 1, 1)
    );
    assert!(summary.new_players.contains(&"Ayşe".into()) && summary.results > 0);

    let pin: Pin = versioned::parse(&sample("pin.ron")).unwrap();
    assert!(pin.accepts("2304") && !pin.accepts("2305"));
    assert!(
        !ron_text::write(&Pin::new("19231923")).contains("19231923")
            && Pin::new("1111") != Pin::new("1111")
    );
    assert_eq!(
        versioned::parse::<Erased>(&sample("erased.ron"))
            .unwrap()
            .players
            .len(),
        1
    );
    home.write("sharing.ron", sample("sharing.ron"));
    assert_eq!(
        Folders::at(home.path.clone()).shared_folder(),
        Some(Path::new("/mnt/okul/Eyvan"))
    );
}

#[test]
fn a_bad_backup_is_refused_with_its_cause_and_changes_nothing() {
    let (source, class) = Home::with_class(&["Ece Su", "Can Ak"]);
    source.play([class.pupils[0], class.pupils[1]], Some(Outcome::Draw));
    let sound = unzipped(&source.zip(Scope::Everything));
    let (log, file) = (
        format!("players/{}.log", class.pupils[0]),
        format!("players/{}.ron", class.pupils[0]),
    );
    let edited = |name: &str, from: &str, to: &str| {
        (
            name.to_owned(),
            String::from_utf8_lossy(&sound[name])
                .replacen(from, to, 1)
                .into_bytes(),
        )
    };
    let added = |name: &str| (name.to_owned(), b"x".to_vec());
    let strangers = [
        "../out.eyvan",
        "games/../../out",
        "/games/a.eyvan",
        "games\\..\\..\\out",
        "games/C:a.eyvan",
        "games/con.eyvan",
        "games/a/b",
        "pin.ron",
        "sharing.ron",
        "players/me.ron",
    ];
    let faults = [
        (
            edited("backup.ron", "format: 1", "format: 2"),
            "newer Eyvan",
        ),
        (edited(&log, "Ended", "Ende"), "log"),
        (
            edited(&log, "file:\"", "file:\"../"),
            "outside the games folder",
        ),
        (edited(&log, "(id:", "(id:9"), "players/"),
        (edited(&file, "Ece Su", " "), "empty"),
        (edited("classes.ron", "pupils", "pupil"), "classes.ron"),
        (added("tournaments/a.ron"), "tournaments/a.ron"),
        (("games/big.eyvan".into(), vec![0; 65 << 20]), "too large"),
    ];
    let home = Home::with_class(&["Nur Al"]).0;
    let before = home.files();
    let assert_refused = |bytes: &[u8], words: &str| {
        let fault = restore(bytes, &home).unwrap_err();
        assert_presentable(&fault);
        assert!(fault.to_string().contains(words), "{fault}");
        assert_eq!(
            (
                home.files(),
                fs::read_dir(home.path.parent().unwrap()).unwrap().count()
            ),
            (before.clone(), 2)
        );
    };
    for (entry, words) in strangers
        .map(|name| (added(name), "no backup holds"))
        .into_iter()
        .chain(faults)
    {
        assert_refused(
            &zipped(&Files::from_iter(sound.clone().into_iter().chain([entry]))).unwrap(),
            words,
        );
    }
    let whole = zipped(&sound).unwrap();
    assert_refused(&whole[..whole.len() / 2], "cut short");
    assert_refused(
        &zipped(&Files::from([added("theme.ron")])).unwrap(),
        "not a backup",
    );
    let mut flipped = whole.clone();
    flipped[45] ^= 0x55;
    assert_refused(&flipped, "damaged");
}

#[test]
fn a_backup_that_was_unpacked_and_zipped_again_gives_the_same() {
    let source = Home::with_class(&["Ece Su", "Can Ak"]).0;
    source.write("themes/Deniz/theme.ron", "Theme()");
    source.write("themes/Deniz/resim/kale.png", [0, 1, 2]);
    let sound = unzipped(&source.zip(Scope::Everything));
    let litter = [
        "__MACOSX/yedek/._backup.ron",
        "yedek/.DS_Store",
        "yedek/players/Thumbs.db",
    ]
    .map(|name| (name.to_owned(), vec![0]));
    let again = sound
        .iter()
        .map(|(name, bytes)| (format!("yedek\\{}", name.replace('/', "\\")), bytes.clone()));
    let [clean, other] = [Home::new(), Home::new()];
    restore(&zipped(&sound).unwrap(), &clean).unwrap();
    restore(&zipped(&again.chain(litter).collect()).unwrap(), &other).unwrap();
    assert_eq!(clean.files(), other.files());
    assert_eq!(clean.files()["themes/Deniz/resim/kale.png"], [0, 1, 2]);
}

#[test]
fn a_deleted_player_comes_back_whole_from_the_bin_which_keeps_things_for_30_days() {
    let (home, class) = Home::with_class(&["Ece Su", "Can Ak"]);
    let game = home.play([class.pupils[0], class.pupils[1]], Some(Outcome::Draw));
    let progress = || {
        home.roster()
            .get(class.pupils[0])
            .map(|one| one.progress().clone())
    };
    let before = progress();
    home.roster()
        .delete(class.pupils.clone())
        .run(|_| {})
        .unwrap();
    assert!(progress().is_none() && !game.exists());
    let entry = BinEntry::list(&home.folders).remove(0);
    home.merge(&Backup::of_bin(&entry).unwrap());
    assert!(progress() == before && game.exists() && entry.days_left() == 30);

    let aged = |days| {
        let time = chrono::Local::now() - chrono::Days::new(days);
        home.write(
            &format!(
                "bin/{}-00000000/games/a.eyvan",
                time.format("%Y-%m-%d-%H%M%S")
            ),
            "*",
        )
    };
    let files = [aged(30), aged(31), home.write("bin/notes/mine.txt", "")];
    BinEntry::destroy_old(&home.folders);
    assert_eq!(files.map(|path| path.exists()), [true, false, true]);
}

#[test]
fn a_shared_folder_that_is_missing_at_the_start_is_away_and_is_not_made_anew() {
    let (home, lab) = (Home::new(), tempfile::tempdir().unwrap());
    let folder = shared_folder::prepare(lab.path()).unwrap();
    assert_eq!(
        shared_folder::prepare(&folder),
        Ok(lab.path().join("Eyvan"))
    );
    shared_folder::choose(Some(&folder), &home.folders).unwrap();
    let folders = Folders::at(home.path.clone());
    assert!(
        folders.players().starts_with(&folder) && folders.players_file().starts_with(&home.path)
    );

    fs::remove_dir_all(&folder).unwrap();
    let folders = Folders::at(home.path.clone());
    assert_eq!(
        Erased::update(&folders, |_| {}).unwrap_err().cause,
        Cause::Away
    );
    assert!(!folder.exists());
    shared_folder::choose(None, &folders).unwrap();
    assert_eq!(Folders::at(home.path.clone()).shared_folder(), None);
}
