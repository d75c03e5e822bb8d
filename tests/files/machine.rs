//! What is remembered about the screen and the graphics.

use std::time::{Duration, SystemTime};

use eyvan::machine::{Machine, StartMark};

use crate::support::{Home, assert_fault, encodings, sample};

const DAY: Duration = Duration::from_secs(24 * 60 * 60);

fn stored(home: &Home) -> Machine {
    let (machine, fault) = Machine::load(&home.folders);
    assert_eq!(fault, None);
    machine
}

#[test]
fn the_first_format_opens_however_it_was_saved_and_survives_a_change() {
    let failed_at = SystemTime::UNIX_EPOCH + Duration::from_secs(1_798_156_800);
    for (encoding, bytes) in encodings(&sample("machine.ron")) {
        let home = Home::new();
        home.write("machine.ron", bytes);
        Machine::update(&home.folders, |machine| {
            machine.note_failure("gl", failed_at)
        })
        .unwrap();
        let machine = stored(&home);
        let place = machine.window.unwrap();
        assert_eq!(
            (
                place.window.x,
                place.screen.width,
                place.scale,
                place.maximised
            ),
            (-1700, 1920, 1.25, true),
            "{encoding}"
        );
        assert!(machine.avoids("vulkan", failed_at) && machine.avoids("gl", failed_at));
        assert_eq!(machine.slow_graphics.len(), 1);
    }
}

#[test]
fn graphics_that_fail_again_are_avoided_for_longer() {
    let (mut machine, now) = (Machine::default(), SystemTime::now());
    let days_avoided = |machine: &Machine| {
        (0..)
            .take_while(|&days| machine.avoids("vulkan", now + DAY * days))
            .count()
    };
    for days in [0, 1, 4, 16, 64, 256, 256] {
        assert_eq!(days_avoided(&machine), days);
        machine.note_failure("vulkan", now);
    }
    assert!(!machine.avoids("gl", now));
    assert!(
        !machine.avoids("vulkan", SystemTime::UNIX_EPOCH),
        "a clock that was reset"
    );
    assert!(machine.forget_failures("vulkan"));
    assert_eq!(days_avoided(&machine), 0);
}

#[test]
fn only_a_dead_programs_mark_is_reported() {
    let home = Home::new();
    let (mark, left) = StartMark::take(&home.folders).unwrap();
    assert_eq!(left, None);
    mark.set("vulkan");
    assert!(StartMark::take(&home.folders).is_none(), "a second window");
    let written = home.read(".starting");
    drop(mark);
    assert_eq!(StartMark::take(&home.folders).unwrap().1, None);
    home.write(".starting", written);
    assert_eq!(StartMark::take(&home.folders).unwrap().1.unwrap(), "vulkan");
}

#[test]
fn a_damaged_file_is_set_aside_with_its_cause() {
    let home = Home::new();
    home.write("machine.ron", "Machine(\nwindoe: None)");
    let (machine, fault) = Machine::load(&home.folders);
    assert_eq!(machine, Machine::default());
    assert_fault(&fault.unwrap(), 2, &["windoe", "machine.damaged-1.ron"]);
}
