//! `settings.ron`.

use std::thread;

use eyvan::settings::{Quality, Settings, View};
use eyvan::storage::Cause;
use eyvan::text::Language;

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
    assert_eq!(Settings::load(&home.folders), (sample_settings(), None));
}

#[test]
fn the_samples_of_formats_2_and_3_still_read() {
    let home = Home::new();
    home.write("settings.ron", sample("settings-2.ron"));
    let settings = Settings {
        music_volume: 0.3,
        turn_to_mover: true,
        show_paths: false,
        show_threats: false,
        ..sample_settings()
    };
    assert_eq!(Settings::load(&home.folders), (settings.clone(), None));
    home.write("settings.ron", sample("settings-3.ron"));
    let settings = Settings {
        asked_about_box: true,
        ..settings
    };
    assert_eq!(Settings::load(&home.folders), (settings, None));
}

#[test]
fn a_missing_home_gives_the_defaults_and_is_made_on_saving() {
    let home = Home::new();
    assert_eq!(Settings::load(&home.folders), (Settings::default(), None));
    assert!(!home.path.exists());
    let settings = Settings {
        names: ["“a\" \\ (".into(), "b\nformat: 9".into()],
        ..sample_settings()
    };
    settings.save(&home.folders).unwrap();
    assert_eq!(Settings::load(&home.folders), (settings, None));
    assert!(home.read("settings.ron").contains("format: 3,"));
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
    assert_eq!(
        home.read("settings.damaged-1.ron"),
        "Settings(\n volme: 0.5)"
    );
    assert_eq!(home.read("settings.damaged-2.ron"), "Settings(");
    assert_eq!(Settings::load(&home.folders), (sample_settings(), None));
}

#[test]
fn files_of_a_newer_format_are_left_untouched() {
    let home = Home::new();
    let newer = "Future(\n    format: 4,\n    anything: <else>,\n)";
    home.write("settings.ron", newer);
    let (settings, fault) = Settings::load(&home.folders);
    assert_fault(&fault.unwrap(), 2, &["`4`", "newer"]);
    assert!(matches!(
        settings.save(&home.folders).unwrap_err().cause,
        Cause::NewerFormat(_)
    ));
    assert_eq!(home.read("settings.ron"), newer);
}

#[test]
fn numbers_are_brought_within_their_ranges() {
    let home = Home::new();
    home.write("settings.ron", "Settings(volume: NaN, text_scale: 40)");
    assert_eq!(
        Settings::load(&home.folders),
        (
            Settings {
                text_scale: 1.6,
                ..Settings::default()
            },
            None
        )
    );
}

#[test]
fn a_home_that_cannot_be_written_is_an_error_value() {
    let home = Home::new();
    std::fs::write(&home.path, "a file where the folder should be").unwrap();
    assert!(Settings::default().save(&home.folders).is_err());
}

#[test]
fn a_second_window_keeps_what_the_first_has_changed() {
    let (home, since) = (Home::new(), Settings::default());
    since.save(&home.folders).unwrap();
    sample_settings()
        .save_changes(&since, &home.folders)
        .unwrap();
    assert_eq!(Settings::load(&home.folders).0, sample_settings());

    let second = Settings {
        volume: 0.5,
        names: [String::new(), "Mert".into()],
        ..since.clone()
    };
    second.save_changes(&since, &home.folders).unwrap();
    let both = Settings {
        volume: 0.5,
        names: ["Ayşe".into(), "Mert".into()],
        ..sample_settings()
    };
    assert_eq!(Settings::load(&home.folders).0, both);
}

#[test]
fn windows_that_change_settings_at_once_keep_each_others_changes() {
    const ROUNDS: usize = 20;
    let home = Home::new();
    thread::scope(|scope| {
        for seat in 0..2 {
            let folders = &home.folders;
            scope.spawn(move || {
                let mut settings = Settings::default();
                for round in 0..ROUNDS {
                    let since = settings.clone();
                    settings.names[seat] = round.to_string();
                    settings.save_changes(&since, folders).unwrap();
                    assert_eq!(Settings::load(folders).0.names[seat], settings.names[seat]);
                }
            });
        }
    });
}

#[test]
fn changes_to_a_damaged_file_bring_the_other_settings_back_too() {
    let home = Home::new();
    home.write("settings.ron", "Settings(");
    let changed = Settings {
        volume: 0.5,
        ..sample_settings()
    };
    changed
        .save_changes(&sample_settings(), &home.folders)
        .unwrap();
    assert_eq!(Settings::load(&home.folders), (changed, None));
}

#[test]
fn default_rules_are_forgotten_only_once_their_file_is_gone() {
    let (home, mut settings) = (Home::new(), sample_settings());
    let damaged = home.write("rules/kutum.ron", "Eyvan(");
    settings.forget_missing_rules(&home.folders);
    assert_eq!(settings, sample_settings());
    std::fs::remove_file(damaged).unwrap();
    settings.forget_missing_rules(&home.folders);
    assert_eq!(
        settings,
        Settings {
            default_rules: None,
            ..sample_settings()
        }
    );
}

#[cfg(unix)]
#[test]
fn default_rules_on_a_drive_that_is_not_plugged_in_are_kept() {
    let (home, mut settings) = (Home::new(), sample_settings());
    std::fs::create_dir(&home.path).unwrap();
    std::os::unix::fs::symlink(home.path.join("stick/rules"), home.folders.rules()).unwrap();
    settings.forget_missing_rules(&home.folders);
    assert_eq!(settings, sample_settings());
}
