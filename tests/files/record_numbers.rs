//! Move numbers are held against whose turn it is. Walls are legal for either player, so nothing
//! else would tell.

use eyvan::record::Record;

use crate::support::{moves_of, refuses};

const P2_FIRST: &str = "[Position \"e4 e6 9/3 9/3 - - - 2 -\"] ";

#[track_caller]
fn reads(source: &str, moves: &str) {
    assert_eq!(
        moves_of(&Record::parse(source, None).unwrap_or_else(|error| panic!("{source}: {error}"))),
        moves
    );
}

#[test]
fn a_lost_move() {
    refuses("1. d1 f9\n2. b2v\n3. g7v c5h", 3, &["missing from turn 2"]);
    refuses("1. a1h c1h\n2. a3h\n3. a5h", 3, &["missing from turn 2"]);
    refuses("1. b2v\n2. g7v c5h", 2, &["missing from turn 1"]);
    refuses("1. d1\n2. d2 f8", 2, &["missing from turn 1"]);
    refuses("1. a1h c1h\n2... a3h", 2, &["missing from turn 2"]);
    refuses("1. … a1h", 1, &["missing from turn 1"]);
    refuses(
        "1. d4 f6 2. c4 g6 3. c3 h6 4. c2 xlong\n5. a1h a3h",
        2,
        &["missing from turn 4"],
    );
    refuses(
        &format!("{P2_FIRST}7... a1h 8. a3h\n9. a5h a7h"),
        2,
        &["missing from turn 8"],
    );
    refuses("1. a1h 2. a3h 3. a5h\n5. a7h", 2, &["`5`", "4 is due"]);
    refuses("1. a1h 2. a3h 3. a5h\na7h", 2, &["`a7h`", "no number"]);
    refuses(
        "1. a1h c1h\n3. a3h c3h\n5. a5h c5h",
        2,
        &["`3`", "2 is due"],
    );
}

#[test]
fn a_move_too_many() {
    refuses("1. a1h c1h e1h\n2. a3h c3h", 2, &["`2`", "too late"]);
    refuses("1. a1h c1h 2. a3h c3h\n2. a5h c5h", 2, &["`2`", "turn 3"]);
}

#[test]
fn a_second_game_however_short_the_first() {
    for first in ["1. b2v g7v", "1. b2v", "b2v g7v", "1. b2v 2. g7v"] {
        for second in ["1. c5h", "1. c5h a1h", "1. d4 f6"] {
            refuses(&format!("{first}\n\n{second}"), 3, &["second game"]);
        }
    }
    refuses(
        &format!("{P2_FIRST}7. a1h 8. a3h a5h\n7. a7h"),
        2,
        &["second game"],
    );
}

#[test]
fn a_fault_is_given_the_number_that_the_record_uses() {
    refuses("1. d4 2. f6 3. d5\n4. f4", 2, &["move 4", "illegal"]);
    refuses(
        &format!("{P2_FIRST}7... f6\n8. e7"),
        2,
        &["move 8", "illegal"],
    );
}

#[test]
fn a_bonus_shares_its_moves_number_or_has_its_own() {
    for source in [
        "1. e3 e7 2. e2 f7 3. d2 g7 4. c2 xlong g8 xshort 5. d2",
        "1. e3 1. e7 2. e2 2. f7 3. d2 3. g7 4. c2 xlong 4. g8 xshort 5. d2",
        "1. e3 e7 2. e2 f7 3. d2 g7 4. c2 4. xlong 4... g8 4... xshort 5. d2",
        "1. e3 2. e7 3. e2 4. f7 5. d2 6. g7 7. c2 xlong 8. g8 xshort 9. d2",
        "1. e3 2. e7 3. e2 4. f7 5. d2 6. g7 7. c2 8. xlong 9. g8 10. xshort 11. d2",
    ] {
        reads(source, "e3 e7 e2 f7 d2 g7 c2 xlong g8 xshort d2");
    }
}

#[test]
fn a_set_up_position_starts_with_either_player_and_any_number() {
    for moves in [
        "1... f6 2. d4 f5",
        "1. f6 2. d4 f5",
        "1. f6 d4 2. f5",
        "23... f6 24. d4 f5",
        "5. f6 6. d4 7. f5",
    ] {
        reads(&format!("{P2_FIRST}{moves}"), "f6 d4 f5");
    }
    reads(
        "[Position \"e4 g8 9/3 9/3 - - - 2 bonus\"] 1... xlong 2. d4 g7",
        "xlong d4 g7",
    );
}

#[test]
fn a_number_with_no_move_after_it_is_harmless() {
    reads("1. d4 f6 2.", "d4 f6");
    reads("1. d4 f6 2. ...", "d4 f6");
}
