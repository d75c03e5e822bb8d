//! What the explorer finds among the saved games.

use std::fs;

use eyvan::saved_games::Explorer;

use crate::support::{Home, game};

fn home_with(games: &[&str]) -> (Home, Explorer) {
    let home = Home::new();
    for (number, text) in games.iter().enumerate() {
        home.write(&format!("games/{number}.eyvan"), text);
    }
    let explorer = Explorer::default().refreshed(&home.folders, |_, _| true);
    (home, explorer)
}

/// Each move, with P1's wins, the draws and P2's wins.
fn found(explorer: &Explorer, id: &str, moves: &str) -> Vec<String> {
    let history = game(id, moves).history;
    let all = explorer.continuations(history.game(), history.position());
    all.iter()
        .map(|one| {
            format!(
                "{} {} {} {}",
                one.mv, one.wins.0[0], one.draws, one.wins.0[1]
            )
        })
        .collect()
}

#[test]
fn finished_games_count_once_by_whatever_moves_they_came() {
    let (home, explorer) = home_with(&[
        "d4 f6 d5 f5 d6 1-0",
        "e5 f6 d5 f5 d6 1/2-1/2",
        "d4 d6 e4 e6 d4 f6 0-1",
        "d4 f6 d5 f5 d6 *",
        "d4 zz 1-0",
    ]);
    assert_eq!(found(&explorer, "eyvan", ""), ["d4 1 0 1", "e5 0 1 0"]);
    assert_eq!(found(&explorer, "eyvan", "d4 f6 d5 f5"), ["d6 1 1 0"]);
    // Eyvan's figures are not the same in a mirror.
    assert!(found(&explorer, "eyvan", "f4").is_empty());
    let history = game("eyvan", "e5").history;
    let games = explorer.games_of(&explorer.continuations(history.game(), history.position())[0]);
    assert_eq!(
        Vec::from_iter(games),
        [(home.folders.games().join("1.eyvan"), 2)]
    );

    fs::remove_file(home.folders.games().join("0.eyvan")).unwrap();
    home.write("games/new.eyvan", "e5 0-1");
    let explorer = explorer.refreshed(&home.folders, |_, _| true);
    assert_eq!(found(&explorer, "eyvan", ""), ["e5 0 1 1", "d4 0 0 1"]);
}

#[test]
fn mirrored_games_count_where_the_board_is_symmetric() {
    let (_home, explorer) = home_with(&[
        "[Game \"koridor\"] d1 c3h a1v 1-0",
        "[Game \"koridor\"] f1 f3h h1v 0-1",
        "[Game \"surakarta\"] b2-b3 e5-d4 1-0",
        "[Game \"surakarta-count\"] b2-b3 a5-a4 1-0",
    ]);
    assert_eq!(found(&explorer, "koridor", "d1 c3h"), ["a1v 1 0 1"]);
    assert_eq!(found(&explorer, "koridor", "f1"), ["f3h 1 0 1"]);
    assert_eq!(found(&explorer, "surakarta", "e2-e3"), ["b5-c4 1 0 0"]);
}
