//! `settings.ron` and `progress.ron`.

use std::thread;

use eyvan::files::Cause;
use eyvan::files::progress::Progress;
use eyvan::files::settings::{Language, Quality, Settings, View};

use crate::support::{Home, assert_fault, sample};

fn sample_settings() -> Settings {
    Settings {
        language: Some(Language::Turkish),
        view: Some(View::Table),
        quality: Some(Quality::Medium),
        theme: "iznik".into(),
        volume: 0.25,
        muted: true,
        coordinates: false,
        confirm_moves: true,
        face_to_face: true,
        reduced_motion: true,
        fullscreen: true,
        show_paths: true,
        show_threats: true,
        text_scale: 1.2,
        default_rules: Some("kutum.ron".into()),
        default_surakarta_rules: Some("surakarta-count".into()),
        names: ["Ayşe".into(), "Işık".into()],
        ..Settings::default()
    }
}

#[test]
fn the_samples_of_format_1_still_read() {
    let home = Home::new();
    home.write("settings.ron", sample("settings.ron"));
    home.write("progress.ron", sample("progress.ron"));
    assert_eq!(Settings::load(&home.folders), (sample_settings(), None));
    let (progress, fault) = Progress::load(&home.folders);
    assert_eq!(fault, None);
    assert!(progress.is_done("eyvan-step") && progress.is_done("surakarta-step") && !progress.is_done("eyvan-jump"));
}

#[test]
fn a_missing_home_gives_the_defaults_and_is_made_on_saving() {
    let home = Home::new();
    assert_eq!(Settings::load(&home.folders), (Settings::default(), None));
    assert!(!home.path.exists());
    let settings = Settings { names: ["“a\" \\ (".into(), "b\nformat: 9".into()], ..sample_settings() };
    settings.save(&home.folders).unwrap();
    assert_eq!(Settings::load(&home.folders), (settings, None));
    assert!(home.read("settings.ron").contains("format: 1,"));
}

#[test]
fn each_damaged_file_is_set_aside_whole() {
    let home = Home::new();
    home.write("settings.ron", "Settings(\n volme: 0.5)");
    let (settings, fault) = Settings::load(&home.folders);
    assert_eq!(settings, Settings::default());
    assert_fault(&fault.unwrap(), 2, &["`volme`", "settings.damaged-1.ron"]);

    // This one is damaged while the program runs.
    home.write("settings.ron", "Settings(");
    sample_settings().save(&home.folders).unwrap();
    assert_eq!(home.read("settings.damaged-1.ron"), "Settings(\n volme: 0.5)");
    assert_eq!(home.read("settings.damaged-2.ron"), "Settings(");
    assert_eq!(Settings::load(&home.folders), (sample_settings(), None));
}

#[test]
fn files_of_a_newer_format_are_left_untouched() {
    let home = Home::new();
    let newer = "Future(\n    format: 2,\n    anything: <else>,\n)";
    home.write("settings.ron", newer);
    home.write("progress.ron", newer);
    let (settings, fault) = Settings::load(&home.folders);
    assert_fault(&fault.unwrap(), 2, &["`2`", "newer"]);
    assert!(matches!(settings.save(&home.folders).unwrap_err().cause, Cause::NewerFormat(_)));

    let (mut progress, fault) = Progress::load(&home.folders);
    assert_fault(&fault.unwrap(), 2, &["`2`", "newer"]);
    assert!(progress.mark_done("a", &home.folders).is_err());
    assert!(progress.is_done("a"));
    assert_eq!([home.read("settings.ron"), home.read("progress.ron")], [newer; 2]);
}

#[test]
fn numbers_are_brought_within_their_ranges() {
    let home = Home::new();
    home.write("settings.ron", "Settings(volume: NaN, text_scale: 40)");
    assert_eq!(Settings::load(&home.folders), (Settings { text_scale: 1.6, ..Settings::default() }, None));
}

#[test]
fn a_home_that_cannot_be_written_is_an_error_value() {
    let home = Home::new();
    std::fs::write(&home.path, "a file where the folder should be").unwrap();
    assert!(Settings::default().save(&home.folders).is_err());
    assert!(Progress::default().mark_done("a", &home.folders).is_err());
}

#[test]
fn windows_that_finish_lessons_at_once_keep_each_others_progress() {
    let home = Home::new();
    let ids = |window| (0..8).map(move |lesson| format!("{window}-{lesson}"));
    thread::scope(|scope| {
        for window in 0..3 {
            let folders = &home.folders;
            scope.spawn(move || {
                let mut progress = Progress::default();
                ids(window).for_each(|id| progress.mark_done(&id, folders).unwrap());
            });
        }
    });
    let (progress, _) = Progress::load(&home.folders);
    assert!((0..3).flat_map(ids).all(|id| progress.is_done(&id)), "{progress:?}");
}
