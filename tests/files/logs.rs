//! Players' logs: their format, the move from counters, damage, and a disk that goes away.

use std::fs;

use eyvan::engine::{Level, Rating};
use eyvan::players::keepsake::KeepsakeKind;
use eyvan::players::{Credit, Event, GameResult, Roster, Skill};
use eyvan::record::{ProfileId, Record};
use eyvan::rules::{GameKind, Player, Reason, Verdict};

use crate::profiles::{SAMPLE_FILE, add, finished, open, play, solve};
use crate::support::{Home, assert_fault, sample};

const SAMPLE_LOG: &str = "players/00c0ffee12345678.log";

fn tally(roster: &Roster) -> [u32; 3] {
    let tally = roster.present().progress().career(GameKind::Eyvan).tally;
    [tally.wins, tally.draws, tally.losses]
}

fn home_with(files: &[(&str, &str)]) -> Home {
    let home = Home::new();
    for (name, source) in files {
        home.write(name, sample(source));
    }
    home
}

#[test]
fn the_samples_of_a_profile_of_format_2_and_a_log_of_format_1_still_read() {
    let home = home_with(&[
        (SAMPLE_FILE, "player-2.ron"),
        (SAMPLE_LOG, "player.log"),
        ("players.ron", "players.ron"),
    ]);
    let mut roster = open(&home);
    let progress = roster.present().progress();
    let career = progress.career(GameKind::Eyvan);
    assert_eq!(
        (roster.present().name.as_str(), tally(&roster)),
        ("Ayşe", [2, 2, 2])
    );
    assert_eq!((career.stars(Level::ALL[1]), career.ratings.len()), (2, 4));
    assert!(progress.is_done("eyvan-step") && progress.is_done("eyvan-puzzle-3"));

    roster.change_present(eyvan::players::Change::FirstMove);
    roster.save().unwrap();
    assert_eq!(
        [SAMPLE_FILE, SAMPLE_LOG].map(|name| home.read(name)),
        [in_format_4("player-2.ron"), sample("player.log")]
    );
}

fn in_format_4(name: &str) -> String {
    sample(name)
        .replace("format: 2", "format: 4")
        .replace("format: 3", "format: 4")
        .replace(
            "show_threats: true,",
            "show_threats: true,\n        full_table: true,",
        )
}

#[test]
fn the_sample_of_a_profile_of_format_3_still_reads() {
    let home = home_with(&[
        (SAMPLE_FILE, "player-3.ron"),
        ("players.ron", "players.ron"),
    ]);
    let mut roster = open(&home);
    assert_eq!(roster.present().theme.as_deref(), Some("iznik"));
    roster.change_present(eyvan::players::Change::FirstMove);
    roster.save().unwrap();
    assert_eq!(home.read(SAMPLE_FILE), in_format_4("player-3.ron"));
}

#[test]
fn the_sample_of_a_profile_of_format_4_still_reads_and_its_keepsake_needs_its_stars() {
    let home = home_with(&[
        (SAMPLE_FILE, "player-4.ron"),
        ("players.ron", "players.ron"),
    ]);
    let mut roster = open(&home);
    let (id, flag) = (roster.present_id(), |roster: &Roster| {
        roster.present().outfit().get(KeepsakeKind::Flag)
    });
    for lesson in ["eyvan-step", "eyvan-goal", "surakarta-step"] {
        assert!(flag(&roster).is_none());
        solve(&mut roster, id, lesson);
    }
    assert_eq!(flag(&roster).unwrap().id, "kilim-flag");
    roster.change_present(eyvan::players::Change::FirstMove);
    roster.save().unwrap();
    assert_eq!(home.read(SAMPLE_FILE), sample("player-4.ron"));
}

#[test]
fn an_upgrade_keeps_every_number_and_an_unfinished_game_counts_once() {
    let game = "games/2026-04-24-101500-0badcafe.eyvan";
    let home = home_with(&[
        (SAMPLE_FILE, "player.ron"),
        ("players.ron", "players.ron"),
        (game, "record-players.eyvan"),
    ]);
    let before = open(&home).present().progress().clone();
    for _ in 0..2 {
        open(&home).upgrade();
    }
    assert_eq!(home.read(SAMPLE_FILE), in_format_4("player-2.ron"));
    let mut roster = open(&home);
    let after = roster.present().progress();
    assert_eq!((&after.done, &after.badges), (&before.done, &before.badges));
    for kind in [GameKind::Eyvan, GameKind::Surakarta] {
        assert_eq!(after.career(kind), before.career(kind));
    }
    let shown = |kind| after.career(kind).skill.shown();
    assert_eq!(
        [GameKind::Eyvan, GameKind::Surakarta].map(shown),
        [Some(Rating(612)), None]
    );

    let mut record = Record::parse(&home.read(game), None).unwrap();
    let credit = Credit::find(&record, &mut roster).unwrap();
    record.conclusion = Some(Verdict::win(Player::Two, Reason::Resignation));
    for _ in 0..2 {
        credit.follow(&record, &mut roster);
    }
    assert_eq!(tally(&roster), [1, 1, 2]);

    let later = home.write(
        "games/later.eyvan",
        sample("record-players.eyvan").replace("f6", "d6"),
    );
    open(&home).upgrade();
    assert_eq!(
        Credit::find(&Record::load(&later, None).unwrap(), &mut open(&home)),
        None
    );
}

#[test]
fn a_home_from_before_there_were_players_keeps_its_ticks_and_its_unfinished_game() {
    let home = home_with(&[
        ("progress.ron", "progress.ron"),
        ("settings.ron", "settings.ron"),
    ]);
    let game = home.write(
        "games/old.eyvan",
        "[Game \"eyvan\"] [P2Level \"3\"] d4 f6 *",
    );
    open(&home).upgrade();
    let mut roster = open(&home);
    assert!(
        roster.present().progress().is_done("surakarta-step")
            && roster.present().helpers.show_threats
    );
    let credit = Credit::find(&Record::load(&game, None).unwrap(), &mut roster).unwrap();
    assert_eq!(credit.players.0, [Some(ProfileId::GUEST), None]);
}

#[test]
fn a_record_that_is_edited_or_copied_loses_its_id() {
    let text = sample("record-with-id.eyvan");
    let record = Record::parse(&text, None).unwrap();
    assert!(record.id.is_some() && record.to_string() == text);
    assert!(!record.copy().to_string().contains("GameId"));
    for (old, new) in [("f6", "d6"), ("P2Level \"2", "P2Level \"8"), ("*", "1-0")] {
        assert_eq!(
            Record::parse(&text.replace(old, new), None).unwrap().id,
            None,
            "{new}"
        );
    }
}

#[test]
fn facts_that_are_doubled_or_out_of_order_change_nothing() {
    let home = home_with(&[
        (SAMPLE_FILE, "player-2.ron"),
        (SAMPLE_LOG, "player.log"),
        ("players.ron", "players.ron"),
    ]);
    let (before, text) = (
        open(&home).present().progress().clone(),
        sample("player.log"),
    );
    let facts = Vec::from_iter(text.lines().skip(1));
    let reversed = Vec::from_iter(facts.iter().rev().chain(&facts).copied());
    home.write(
        SAMPLE_LOG,
        format!("\u{feff}(format: 1)\r\n{}", reversed.join("\r\n\r\n")),
    );
    assert_eq!(*open(&home).present().progress(), before);
}

#[test]
fn a_damaged_line_is_reported_and_kept_and_a_newer_log_is_left_alone() {
    let home = Home::new();
    let mut roster = open(&home);
    solve(&mut roster, ProfileId::GUEST, "eyvan-step");
    roster.save().unwrap();
    let log = "players/guest.log";
    home.write(log, home.read(log) + "(id: 7, oops");
    solve(&mut roster, ProfileId::GUEST, "eyvan-goal");
    roster.save().unwrap();
    let (again, fault) = Roster::load(&home.folders);
    assert_fault(&fault.unwrap(), 3, &["guest.log"]);
    assert!(again.present().progress().done.len() == 2 && home.read(log).contains("oops\n"));

    home.write(log, "(format: 2)\n");
    solve(&mut roster, ProfileId::GUEST, "surakarta-step");
    assert_fault(&roster.save().unwrap_err(), 1, &["newer"]);
    assert_eq!(home.read(log), "(format: 2)\n");
}

#[test]
fn a_home_that_is_away_is_not_made_anew_and_gets_its_game_once_when_it_is_back() {
    let home = Home::new();
    let mut roster = open(&home);
    let ayse = add(&mut roster, "Ayşe");
    roster.choose(ayse);
    roster.save().unwrap();
    let away = home.path.with_file_name("away");
    fs::rename(&home.path, &away).unwrap();
    play(&mut roster, ayse, &finished(Player::One));
    assert!(roster.save().is_err() && roster.reload(ayse).is_err() && !home.path.exists());
    fs::rename(&away, &home.path).unwrap();
    for _ in 0..2 {
        roster.save().unwrap();
    }
    assert_eq!(tally(&open(&home)), [1, 0, 0]);
}

#[test]
fn a_correction_gives_the_rating_that_the_right_result_would_have_given() {
    let (home, guest) = (Home::new(), ProfileId::GUEST);
    let (mut wrong, mut right) = (open(&home), open(&home));
    play(&mut wrong, guest, &finished(Player::One));
    let (game, _) = wrong.present().progress().games().next().unwrap();
    play(&mut right, guest, &finished(Player::Two));
    for roster in [&mut wrong, &mut right] {
        play(roster, guest, &finished(Player::Two));
    }
    wrong.add_fact(guest, Event::Corrected(game, Some(GameResult::Loss)));
    let [wrong, right] = [&wrong, &right].map(|roster| roster.present().progress());
    assert_eq!(
        (wrong.career(GameKind::Eyvan), &wrong.badges),
        (right.career(GameKind::Eyvan), &right.badges)
    );
}

#[test]
fn a_result_moves_a_rating_by_150_at_most_but_for_a_newcomer_who_keeps_winning() {
    let mut largest_climb = 0;
    for number in 0..3_usize.pow(6) {
        for opponent in [400, 1200, 2600] {
            let (mut skill, mut has_only_won) = (Skill::default(), true);
            for game in 0..6 {
                let result = [GameResult::Win, GameResult::Draw, GameResult::Loss]
                    [number / 3_usize.pow(game) % 3];
                let next = skill.after(Skill::of_engine(Rating(opponent)), result);
                let step = next.rating().0.abs_diff(skill.rating().0);
                has_only_won &= result == GameResult::Win;
                assert!(has_only_won || step <= 150, "{step}");
                assert_eq!(next.shown().is_some(), game >= 4);
                (skill, largest_climb) = (next, largest_climb.max(step));
            }
        }
    }
    assert!(largest_climb > 150);
}
